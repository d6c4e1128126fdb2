"""A paper as the rules see it: its sentences, what each is for, and who is speaking."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property

from paperlens.knowledge.load import Knowledge
from paperlens.rules.paper.acronyms import acronyms
from paperlens.rules.paper.outline import Purpose, section_purposes
from paperlens.rules.paper.scopes import scopes
from paperlens.rules.settings.read import settings_tables
from paperlens.schema.claims import Claim, cite, quotation
from paperlens.schema.findings import Acronym
from paperlens.schema.paper import Element, Paper, Passage, Section
from paperlens.text.clauses import is_negated
from paperlens.text.speaker import speaks_of_us
from paperlens.text.terms import Term, TermFinder

LONGEST_QUOTE = 600  # characters; anything longer is a run of text that the parser could not split
_DISCUSSING = ("comparison", "option", "problem", "custom")
_OWN = ("method", "setup", "experiments", "appendix")
Mention = tuple[Passage, Term]


def is_whole(passage: Passage) -> bool:
    """Whether it reads alone, as the halves of a sentence around an equation do not."""
    text = passage.text
    ends = text.rstrip("”)").endswith(".") or (text.startswith(("•", "–")) and not text.endswith(":"))
    return ends and not text[0].islower() and text.count(" ") >= 4


class Reading:
    def __init__(self, paper: Paper, knowledge: Knowledge) -> None:
        self.paper = paper
        self.knowledge = knowledge
        self.wording = knowledge.background.wording
        self.purposes = section_purposes(paper, self.wording)
        self.lower = {passage.id: passage.text.lower() for passage in paper.passages}
        self.position = {passage.id: index for index, passage in enumerate(paper.passages)}
        self._cues_seen: dict[tuple[str, str], bool] = {}

    def cue(self, name: str) -> re.Pattern[str]:
        return self.wording.cues[name].in_lower_case

    def has(self, passage: Passage, *cues: str) -> bool:
        """Whether the passage has any of these cues."""
        for name in cues:
            if (passage.id, name) not in self._cues_seen:
                self._cues_seen[passage.id, name] = self._finds(passage, name)
            if self._cues_seen[passage.id, name]:
                return True
        return False

    def _finds(self, passage: Passage, cue: str) -> bool:
        first_person = cue == "ours" and speaks_of_us(passage.text)
        return first_person or bool(self.cue(cue).search(self.lower[passage.id]))

    def falls_under(self, passage: Passage, *headings: str) -> bool:
        return any(
            self.wording.headings[name].in_lower_case.search(self.lower[passage.id]) for name in headings
        )

    def purpose(self, part: Passage | Element) -> Purpose:
        # Text before the first heading opens the paper; with no headings at all, it is all we have.
        return self.purposes.get(part.section or "", "introduction" if self.purposes else "method")

    def in_appendix(self, part: Passage | Element) -> bool:
        return any(section.appendix for section in self.paper.section_path(part.section))

    def sections(self, *purposes: Purpose) -> list[Section]:
        return [section for section in self.paper.sections if self.purposes[section.id] in purposes]

    @cached_property
    def prose(self) -> list[Passage]:
        """The sentences and footnotes that are fit to quote."""
        return [
            passage
            for passage in self.paper.passages
            if passage.kind in ("sentence", "footnote") and len(passage.text) <= LONGEST_QUOTE
        ]

    def sentences(self, *purposes: Purpose) -> list[Passage]:
        return [passage for passage in self.prose if self.purpose(passage) in purposes]

    @cached_property
    def own(self) -> list[Passage]:
        """The sentences that say what this paper did, as against what others did or what might be done."""
        return [
            passage
            for passage in self.prose
            if (self.purpose(passage) in _OWN or self._is_about_the_method(passage))
            and passage.text.count(" ") >= 4
            and not self._is_aside(passage)
        ]

    @cached_property
    def scopes(self) -> dict[str, str]:
        return scopes(self.prose, self.wording)

    def describes_method(self, passage: Passage) -> bool:
        """Papers also describe it among the baselines, and under "Architecture" in an experiment."""
        if self.purpose(passage) == "method" or self._is_about_the_method(passage):
            return True
        return self.purpose(passage) in ("experiments", "setup") and bool(
            self.cue("layout-table").search((passage.run_in or "").lower())
        )

    def is_setup(self, passage: Passage | Element) -> bool:
        """Whether it is in a section on the set-up, wherever that section stands."""
        section = self.paper.sections_by_id.get(passage.section or "")
        return self.purpose(passage) == "setup" or bool(
            section and self.cue("title-setup").search(section.title.lower())
        )

    @cached_property
    def instructions(self) -> list[Passage]:
        """Those of its own sentences that tell of a step taken."""
        return [passage for passage in self.own if self._tells_of_a_step(passage)]

    def is_step(self, passage: Passage) -> bool:
        return passage.id in self._step_ids

    @cached_property
    def _step_ids(self) -> set[str]:
        return {passage.id for passage in self.instructions}

    @cached_property
    def in_use(self) -> list[Passage]:
        """The passages in which to name a technique is to use it."""
        abstract = [passage for passage in self.sentences("abstract") if self.has(passage, "ours")]
        described = [
            passage
            for passage in self.own
            if self.is_step(passage)
            or (self.purpose(passage) in ("method", "setup") and not self.has(passage, *_DISCUSSING))
        ]
        lines = [passage for passage in self.paper.passages if passage.kind == "algorithm_line"]
        return [
            *described,
            *(p for p in abstract if not self.has(p, "comparison")),
            *lines,
            *self.settings_rows,
        ]

    def uses(self, finder: TermFinder) -> dict[str, list[Mention]]:
        """Where the paper uses each term, unless it denies it ("no dropout") at least as often."""
        # An acronym is the paper's own when it spells it out as something else.
        redefined = {acronym.short for acronym in self.acronyms if not finder.find(acronym.long)}
        found = defaultdict(list)
        denials: Counter[str] = Counter()
        for passage in self.in_use:
            for term in finder.find(passage.text):
                if is_negated(passage.text, term.start, term.end):
                    denials[term.id] += passage.id not in self.scopes  # one model may go without it
                elif self.cue("other-thing").match(self.lower[passage.id], term.end + 1):
                    continue
                elif term.text not in redefined or len(term.text) > 2:
                    found[term.id].append((passage, term))
        return {term: mentions for term, mentions in found.items() if len(mentions) > denials[term]}

    @cached_property
    def acronyms(self) -> list[Acronym]:
        return acronyms(self.paper, self.prose)

    def neighbour(self, passage: Passage, step: int) -> Passage | None:
        """The sentence before (-1) or after (1), in the same section. Floats in between are skipped."""
        index = self.position[passage.id] + step
        while 0 <= index < len(self.paper.passages):
            other = self.paper.passages[index]
            if other.kind == "sentence":
                return other if other.section == passage.section else None
            index += step
        return None

    def quotes(self, passages: Iterable[Passage]) -> list[Claim]:
        return [quotation(self.paper, passage_id) for passage_id in dict.fromkeys(p.id for p in passages)]

    def leads_a_list(self, passage: Passage) -> bool:
        after = self.neighbour(passage, 1) if passage.text.endswith(":") else None
        return after is not None and self.has(after, "list-item")

    def with_antecedents(self, passages: Iterable[Passage]) -> list[Passage]:
        """A sentence that opens with "This ..." brings the one before it."""
        kept = list(passages)
        for passage in [p for p in kept if self.has(p, "refers-back")]:
            before = self.neighbour(passage, -1)
            if before and before.paragraph == passage.paragraph and is_whole(before):
                kept.append(before)
        return self.in_order(kept)

    def inference(self, text: str, reasoning: str, passages: Iterable[Passage]) -> Claim:
        evidence = cite(self.paper, [passage.id for passage in passages][:3])
        return Claim(text=text, provenance="inferred", reasoning=reasoning, evidence=evidence)

    def in_order(self, passages: Iterable[Passage]) -> list[Passage]:
        return sorted({p.id: p for p in passages}.values(), key=lambda passage: self.position[passage.id])

    def passages_of(self, element: Element) -> list[Passage]:
        return [self.paper.passages_by_id[passage_id] for passage_id in element.passages]

    def where(self, passage: Passage) -> str:
        """Such as "§4.1, p. 4"."""
        return ", ".join(filter(None, (self.paper.place(passage), f"p. {passage.page}")))

    def section_label(self, passage: Passage) -> str | None:
        return next((s.label for s in reversed(self.paper.section_path(passage.section)) if s.label), None)

    @cached_property
    def settings_tables(self) -> list[str]:
        return settings_tables(self.paper, self.knowledge)

    @cached_property
    def settings_rows(self) -> list[Passage]:
        tables = self.settings_tables
        return [p for p in self.paper.passages if p.kind == "table_row" and p.element in tables]

    def _is_about_the_method(self, passage: Passage) -> bool:
        """Whether it is in a paragraph on other methods that is headed by this paper's own name."""
        name = (passage.run_in or "").lower().strip(" .:")
        is_own_name = name == self.paper.title.lower().partition(":")[0].strip()
        return is_own_name and self.purpose(passage) == "related"

    def _is_aside(self, passage: Passage) -> bool:
        scope = self.scopes.get(passage.id, "").lower()
        if self.cue("others-scope").search(scope) or self.cue("comparison-scope").search(scope):
            return True
        if passage.run_in and self.cue("title-related").search(passage.run_in.lower().strip(" .:")):
            return True
        if self.has(passage, "speculation"):
            return True
        return not self.has(passage, "ours") and (
            len(passage.citations) > 3 or self.has(passage, "other-work")
        )

    def _tells_of_a_step(self, passage: Passage) -> bool:
        if self.falls_under(passage, "decisive"):
            return True
        if not self.has(passage, "action") or self.has(passage, "commentary", "comparison", "option"):
            return False
        return self.has(passage, "ours") or not self.has(passage, "custom")
