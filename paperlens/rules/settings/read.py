"""Reads a paper's settings with no model."""

from paperlens.knowledge.load import Knowledge
from paperlens.knowledge.vocabulary import Vocabulary
from paperlens.rules.paper.sentence import Sentence
from paperlens.rules.paper.stance import Stance
from paperlens.rules.settings.experiments import Namer
from paperlens.rules.settings.hits import Hit
from paperlens.rules.settings.prose.choices import read_choices, read_denials
from paperlens.rules.settings.prose.numbers import read_values
from paperlens.rules.settings.rows import make_rows, worth_showing
from paperlens.rules.settings.symbols import read_meanings
from paperlens.rules.settings.tables.table import SettingsTable
from paperlens.schema.findings import Role, Setting
from paperlens.schema.paper import Element, Paper
from paperlens.text.speaker import without_citations

_SENTENCES_BACK = 8
_PROSE = ("sentence", "footnote", "caption", "algorithm_line")


def read_settings(paper: Paper, knowledge: Knowledge) -> list[Setting]:
    """The values that the paper gives, with what matters most first."""
    vocabulary = knowledge.vocabulary
    stances = _stances(paper, vocabulary)
    meanings = read_meanings((stance.passage, stance.sentence) for stance in stances)
    namer = Namer(paper, vocabulary)
    hits = [
        hit
        for table in _tables(paper)
        for hit in SettingsTable(paper, table, vocabulary, meanings, namer).hits()
    ]
    for index, stance in enumerate(stances):
        if stance.under("theory_heading"):
            continue
        found = [
            *read_values(stance, meanings, namer),
            *read_choices(stance, namer),
            *read_denials(stance, namer),
        ]
        if found and not stance.sentence.says("everywhere"):
            _name_from_paragraph(found, stance, stances[max(0, index - _SENTENCES_BACK) : index], namer)
        hits += found
    return make_rows(paper, worth_showing(hits, vocabulary), vocabulary)


def settings_tables(paper: Paper, knowledge: Knowledge) -> list[str]:
    """The IDs of the tables that give at least two of the method's settings."""
    namer = Namer(paper, knowledge.vocabulary)

    def keys(table: Element) -> set[str]:
        hits = SettingsTable(paper, table, knowledge.vocabulary, {}, namer).hits()
        return {hit.key for hit in hits if hit.role in ("main", "search")}

    return [table.id for table in _tables(paper) if len(keys(table)) > 1]


def _tables(paper: Paper) -> list[Element]:
    return [element for element in paper.elements if element.rows]


def _stances(paper: Paper, vocabulary: Vocabulary) -> list[Stance]:
    stances = []
    for passage in paper.passages:
        if passage.kind in _PROSE:
            titles = [section.title for section in paper.section_path(passage.section)]
            headings = () if passage.kind == "caption" else tuple(filter(None, [*titles, passage.run_in]))
            sentence = Sentence(without_citations(passage.text), vocabulary, passage.run_in or "")
            stances.append(Stance(passage, sentence, headings))
    return stances


def _name_from_paragraph(hits: list[Hit], stance: Stance, earlier: list[Stance], namer: Namer) -> None:
    """A sentence with no subject of its own goes on about the one that its paragraph last named."""
    if namer.turns_elsewhere(stance.sentence):
        return
    paragraph = [other for other in earlier if other.passage.paragraph == stance.passage.paragraph]
    (names, passage), role = _topic(paragraph, namer) or ([], None), _role(paragraph, namer)
    for hit in hits:
        hit.experiment, hit.role = [*names, *hit.experiment], role or hit.role
        hit.support += [passage] if passage else []


def _topic(paragraph: list[Stance], namer: Namer) -> tuple[list[str], str] | None:
    for stance in reversed(paragraph):
        if names := namer.handed_on(stance.sentence):
            return names, stance.passage.id
        if stance.sentence.says("everywhere"):
            break
    return None


def _role(paragraph: list[Stance], namer: Namer) -> Role | None:
    """After "For the baselines, ..." or "For the ablations, ...", the paragraph goes on about those."""
    for stance in reversed(paragraph):
        sentence = stance.sentence
        if sentence.text.startswith("For "):
            opening = sentence.text.find(",")
            if sentence.says("with_ours", 0, opening):
                return None
            if sentence.says("others", 0, opening) or namer.is_rival(stance, [namer.topic(sentence)]):
                return "baseline"
            return "ablation" if sentence.says("ablation", 0, opening) else None
    return None
