"""A summary made of the paper's own sentences."""

from paperlens.schema.claims import Topic
from paperlens.schema.guide import RULES, Guide
from paperlens.schema.notes import Note, SummaryStyle
from paperlens.schema.paper import Paper, Passage
from paperlens.tutor.notes.making import source_of
from paperlens.tutor.notes.sentences import (
    Picker,
    abstract,
    cue,
    main_text,
    one_per_section,
    saying,
    standing_alone,
    under,
)

_REMARK = "No model was used: this summary is made of the paper's own sentences, chosen by rules."
_NOT_THE_METHOD = (
    "introduction",
    "conclusion",
    "related_section",
    "background_section",
    "experiments_section",
)


def summary_id(style: SummaryStyle) -> str:
    return f"summary-{style}"


def extract_summary(paper: Paper, guide: Guide, style: SummaryStyle) -> Note:
    """Its claims have yet to pass the gate."""
    return Note(
        id=summary_id(style),
        kind="summary",
        title=paper.title,
        query=style,
        reader=RULES,
        sources=[source_of(paper)],
        remarks=[_REMARK],
        topics=_overview(paper) if style == "overview" else _for_implementer(paper, guide),
    )


def results(paper: Paper) -> list[Passage]:
    """What the paper says that it achieved, the abstract's account first."""
    later = under(paper, "conclusion") + under(paper, "introduction")[::-1]
    own = [passage for passage in standing_alone(later) if not passage.citations]
    return saying(abstract(paper) + own, "result")


def _for_implementer(paper: Paper, guide: Guide) -> list[Topic]:
    picker = Picker(paper)
    ideas = picker.pick(4, _proposal(paper), saying(_introduction(paper), "proposal"), abstract(paper))
    method = picker.pick(6, *_method(paper)) + picker.pick(4, _with_settings(paper, guide))
    setups = saying(standing_alone(under(paper, "experiments_section")), "evaluation")
    experiments = picker.pick(2, one_per_section(setups), setups) + picker.pick(3, results(paper))
    return [
        Topic(title="Key ideas", claims=ideas),
        Topic(title="Implementation", claims=method),
        Topic(title="Experiments", claims=experiments),
        Topic(title="Related work", claims=picker.pick(4, *_related(paper))),
    ]


def _overview(paper: Paper) -> list[Topic]:
    picker, opening = Picker(paper), abstract(paper)
    subject = picker.pick(3, opening[:1], _proposal(paper)[:2], opening)
    contributions = picker.pick(
        4, _listed_contributions(paper), saying(_introduction(paper), "contribution"), opening
    )
    closing = standing_alone(under(paper, "conclusion"))
    significance = picker.pick(2, results(paper)) + picker.pick(2, saying(closing, "significance"), closing)
    return [
        Topic(title="What the research is", claims=subject),
        Topic(title="Contributions", claims=contributions),
        Topic(title="How it works", claims=picker.pick(5, _proposal(paper)[:3], *_method(paper))),
        Topic(title="Related work", claims=picker.pick(3, *_related(paper))),
        Topic(title="Significance", claims=significance),
    ]


def _proposal(paper: Paper) -> list[Passage]:
    """The abstract from where it turns to the paper's own work, without the results."""
    sentences = abstract(paper)
    start = sentences.index(proposals[0]) if (proposals := saying(sentences, "proposal")) else 0
    rest = [sentence for sentence in sentences[start + 1 :] if not cue("result").search(sentence.text)]
    return sentences[start : start + 1] + rest


def _introduction(paper: Paper) -> list[Passage]:
    return standing_alone(under(paper, "introduction"))


def _listed_contributions(paper: Paper) -> list[Passage]:
    """From the sentence that announces the contributions, the opening of each paragraph or list item."""
    sentences = under(paper, "introduction")
    start = next((n for n, sentence in enumerate(sentences) if "contribution" in sentence.text.lower()), None)
    if start is None:
        return []
    openings = {sentence.paragraph: sentence for sentence in reversed(sentences[start:])}
    return standing_alone(reversed(openings.values()))


def _method(paper: Paper) -> list[list[Passage]]:
    """A sentence from each part of the method before a second from any."""
    elsewhere = {passage.id for passage in under(paper, *_NOT_THE_METHOD) + abstract(paper)}
    sentences = standing_alone(passage for passage in main_text(paper) if passage.id not in elsewhere)
    steps = saying(sentences, "method")
    return [one_per_section(steps), steps, one_per_section(sentences)]


def _with_settings(paper: Paper, guide: Guide) -> list[Passage]:
    """The sentences that give the settings which matter most."""
    rows = [row for row in guide.settings if row.provenance == "paper-stated" and row.role == "main"]
    firsts: dict[str, Passage] = {}
    for row in rows:
        passage = paper.passages_by_id.get(row.evidence[0].passage)
        if passage and passage.kind == "sentence":
            firsts.setdefault(row.key, passage)
    return list(firsts.values())


def _related(paper: Paper) -> list[list[Passage]]:
    """How the paper places itself among others, then the works that it cites."""
    section = standing_alone(under(paper, "related_section"))
    opening = standing_alone(under(paper, "introduction", "background_section"))
    cited = [passage for passage in section or opening if passage.citations]
    openings = {passage.paragraph: passage for passage in reversed(cited)}
    return [saying(section or cited, "relation")[:2], list(reversed(openings.values())), cited]
