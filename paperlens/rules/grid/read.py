"""Reads a paper's settings with no model."""

from paperlens.knowledge.load import Knowledge
from paperlens.knowledge.vocabulary import Vocabulary
from paperlens.rules.grid.choices import read_choices, read_denials
from paperlens.rules.grid.experiments import Namer
from paperlens.rules.grid.gaps import find_gaps
from paperlens.rules.grid.hits import Hit
from paperlens.rules.grid.prose import read_values
from paperlens.rules.grid.rows import make_rows, worth_showing
from paperlens.rules.grid.sentence import Sentence, without_citations
from paperlens.rules.grid.stance import Stance
from paperlens.rules.grid.symbols import Meaning, read_meanings
from paperlens.rules.grid.tables import SettingsTable
from paperlens.schema.findings import Setting
from paperlens.schema.paper import Paper

_PROSE = ("sentence", "footnote", "caption", "algorithm_line")


def read_settings(paper: Paper, knowledge: Knowledge) -> list[Setting]:
    """The values that the paper gives, with what matters most first, and then the gaps."""
    vocabulary = knowledge.vocabulary
    stances = _stances(paper, vocabulary)
    meanings = read_meanings((stance.passage, stance.sentence) for stance in stances)
    namer = Namer(paper, vocabulary)
    hits = [
        hit
        for table in paper.elements
        for hit in SettingsTable(paper, table, vocabulary, meanings, namer).hits()
    ]
    for stance in stances:
        hits += _read_sentence(stance, meanings, namer)
    hits = worth_showing(hits, vocabulary)
    gaps = sorted(find_gaps(paper, vocabulary, hits, stances), key=lambda row: row.provenance == "missing")
    return [*make_rows(paper, hits, vocabulary), *gaps]


def settings_tables(paper: Paper, knowledge: Knowledge) -> list[str]:
    """The IDs of the tables that give the method's settings."""
    vocabulary = knowledge.vocabulary
    namer = Namer(paper, vocabulary)
    return [
        table.id
        for table in paper.elements
        if len(
            {
                hit.key
                for hit in SettingsTable(paper, table, vocabulary, {}, namer).hits()
                if hit.role in ("main", "search")
            }
        )
        > 1
    ]


def _stances(paper: Paper, vocabulary: Vocabulary) -> list[Stance]:
    stances = []
    for passage in paper.passages:
        if passage.kind in _PROSE:
            headings = [section.title for section in paper.section_path(passage.section)]
            headings += [passage.run_in] if passage.run_in else []
            sentence = Sentence(without_citations(passage.text), vocabulary, passage.run_in or "")
            stances.append(Stance(passage, sentence, [] if passage.kind == "caption" else headings))
    return stances


def _read_sentence(stance: Stance, meanings: dict[str, Meaning], namer: Namer) -> list[Hit]:
    hits = [*read_values(stance, meanings, namer), *read_choices(stance, namer), *read_denials(stance, namer)]
    headings = [name for name in map(namer.of_heading, stance.headings) if name] if hits else []
    for hit in hits:
        if headings and not hit.experiment and not hit.option and not stance.sentence.says("everywhere"):
            hit.experiment = headings[-1:]
        elif headings and (hit.experiment or hit.option):
            hit.heading = headings[-1]
    return hits
