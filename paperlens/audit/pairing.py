"""Which of the paper's runs a launch is. A difference is reported only when that is sure."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from paperlens.audit.launches import Launch
from paperlens.audit.lexicon import spaced, wording
from paperlens.audit.terms import FINETUNING, Atom, atoms, phase, sizes, spellings
from paperlens.audit.things import Known, Mention, Source, text_of
from paperlens.schema.findings import Run

UNNAMED = "we cannot tell which run this is; name it with --run"
FOREIGN = "this launch does not seem to be one of the paper's runs"


@dataclass(frozen=True)
class Said:
    """The words of a launch: `own` in its command, files and config, and `near` in the prose around it."""

    own: frozenset[str]
    near: frozenset[str]
    phase: str | None
    sizes: frozenset[str]

    def weight(self, atom: Atom) -> int:
        return 2 if atom.spellings & self.own else 1 if atom.spellings & self.near else 0


@dataclass
class Pairing:
    runs: list[Run]  # those that it may be
    said: Said
    doubt: str = ""
    by_name: bool = False  # it names what tells these runs from the others
    exact: bool = False  # by a run's ID, or by the user's word
    exported: bool = False  # its config is one that PaperLens wrote
    guessed: bool = False  # nothing names a run, and the paper may have more than were read
    matched: set[Atom] = field(default_factory=set)


def said_by(launch: Launch, mentions: Iterable[Mention]) -> Said:
    own = [launch.program, launch.config or "", *(str(known.value) for known in launch.positionals)]
    near, starts_from_weights = [launch.about], False
    (near if launch.about else own).append(posixpath.splitext(launch.file)[0])
    for mention in mentions:
        known, words = mention.value, spaced(mention.name)
        if not mention.declared or not isinstance(known, Known) or known.value in (None, False):
            continue
        typed, text = known.source is Source.COMMAND, text_of(known) or ""
        if wording().checkpoint.search(words) or wording().weights_file.search(text):
            starts_from_weights |= (
                typed and bool(text) and "resume" not in words and not wording().output.search(words)
            )
        elif typed and wording().output.search(words):
            near.append(text)
        elif typed:
            own += [mention.name, text]
        elif wording().identity.search(words):
            own.append(text)
    told = phase(" ".join(own)) or phase(launch.about) or (FINETUNING if starts_from_weights else None)
    told_sizes = (sizes(texts, by_letter=letter) for texts in (own, near) for letter in (False, True))
    return Said(spellings(own), spellings(near), told, next(filter(None, told_sizes), frozenset()))


class Pairer:
    def __init__(self, runs: list[Run]) -> None:
        self._runs = runs
        self._atoms = {run.id: [atoms(name) for name in (run.name, *run.aliases)] for run in runs}
        counts = Counter(atom.text for run in runs for atom in atoms(run.name))
        self.telling = {text for text, count in counts.items() if count < len(runs) or count == 1}
        self._telling_atoms = {atom for run in runs for atom in atoms(run.name) if atom.text in self.telling}
        self._common = {text for text, count in counts.items() if count > len(runs) / 2}

    def pair(self, said: Said) -> Pairing:
        possible = [run for run in self._runs if not self._contradicts(said, run)]
        in_phase = [run for run in possible if said.phase == phase(run.name) == FINETUNING]
        scores = {run.id: self._score(said, run) for run in in_phase or possible}
        best = max(scores.values(), default=0)
        runs = [run for run in self._runs if scores.get(run.id) == best]
        if not runs:
            return Pairing(self._runs, said, FOREIGN)
        matched = {atom for run in runs for name in self._atoms[run.id] for atom in name if said.weight(atom)}
        names = {atom.text for atom in matched if not atom.is_size} & self.telling
        by_name = bool(names - self._common or (names and not all(self._lacking(said, run) for run in runs)))
        sure = by_name and not self._is_a_run_that_was_not_read(said, runs, matched)
        return Pairing(runs, said, "" if sure else UNNAMED, by_name, matched=matched)

    def by_id(self, file: str, text: str) -> Run | None:
        """A config is named for its run, or says so in its heading."""
        heading = re.search(r"(?m)^# Run: .* \(([\w.-]+)\)$", text[:2000])
        wanted = heading[1] if heading else posixpath.splitext(posixpath.basename(file))[0]
        return next((run for run in self._runs if run.id == wanted), None)

    def _score(self, said: Said, run: Run) -> float:
        by_words = max(sum(map(said.weight, name)) for name in self._atoms[run.id])
        own_phase = phase(run.name)
        return by_words + (own_phase is not None and own_phase == said.phase)

    def _contradicts(self, said: Said, run: Run) -> bool:
        """Another phase, another size, or another number after the same word."""
        if said.phase and phase(run.name) not in (None, said.phase):
            return True
        own = {atom.text for atom in atoms(run.name) if atom.is_size}
        if own and said.sizes and own.isdisjoint(said.sizes):
            return True
        numbered = (atom for atom in atoms(run.name) if len(atom.stem) > 1 and not said.weight(atom))
        return any(re.match(rf"{atom.stem}\d", word) for atom in numbered for word in said.own)

    def _is_a_run_that_was_not_read(self, said: Said, runs: list[Run], matched: set[Atom]) -> bool:
        """It names something of other runs, and lacks something of these."""
        spelt = frozenset().union(*(atom.spellings | {atom.text} for atom in matched))
        others = (atom for atom in self._telling_atoms if not (atom.spellings | {atom.text}) & spelt)
        return any(said.weight(atom) == 2 for atom in others) and any(
            self._lacking(said, run) for run in runs
        )

    def _lacking(self, said: Said, run: Run) -> bool:
        return any(not said.weight(atom) for atom in atoms(run.name) if atom.text in self.telling)

    def weigh_together(self, pairings: list[Pairing]) -> None:
        """What the folder's other launches tell of each one."""
        if not any(pairing.by_name or pairing.exact for pairing in pairings):
            for pairing in (pairing for pairing in pairings if pairing.doubt == UNNAMED):
                pairing.doubt = ""  # any of its runs: a verdict must then hold for them all
                pairing.guessed = len(self._runs) > 1
            return
        # A baseline's script names the model and the data, and only the paper's own names the method too.
        method: dict[str, set[Atom]] = defaultdict(set)
        for pairing in (pairing for pairing in pairings if pairing.by_name and not pairing.doubt):
            for run in pairing.runs:
                common = (atom for atom in atoms(run.name) if atom.text in self._common and not atom.is_size)
                method[run.id].update(atom for atom in common if pairing.said.weight(atom) == 2)
        for pairing in (pairing for pairing in pairings if not pairing.exact):
            lacks = any(not pairing.said.weight(atom) for run in pairing.runs for atom in method[run.id])
            if lacks if pairing.by_name else not (pairing.matched or pairing.said.phase):
                pairing.doubt = FOREIGN
