"""A summary made of the paper's own sentences."""

from functools import cached_property

from paperlens.knowledge.load import Knowledge
from paperlens.notes.making import source_of, summary_id
from paperlens.notes.sentences import (
    Picker,
    abstract,
    one_per_section,
    saying,
    says,
    sentences_cited,
    standing_alone,
)
from paperlens.retrieval.words import stems
from paperlens.rules.reading import Reading
from paperlens.schema.claims import Topic
from paperlens.schema.guide import RULES, Guide
from paperlens.schema.notes import Note, SummaryStyle
from paperlens.schema.paper import Paper, Passage

_REMARK = "No model was used: this summary is made of the paper's own sentences, chosen by rules."
_ENOUGH_SHARED_WORDS = 5


class Candidates:
    """A paper's sentences by what they are good for, the best first."""

    def __init__(self, paper: Paper, guide: Guide, knowledge: Knowledge) -> None:
        self.paper, self.guide = paper, guide
        self.reading = Reading(paper, knowledge)

    @cached_property
    def problem(self) -> list[Passage]:
        sentences = sentences_cited(self.paper, self.guide.orientation.problem)
        return sorted(sentences, key=lambda sentence: not self.reading.has(sentence, "problem"))

    @cached_property
    def own_abstract(self) -> list[Passage]:
        """The abstract from where it turns to the paper's own work."""
        sentences = abstract(self.paper)
        cues = ("proposal", "undertaking", "ours")
        turns = (n for cue in cues for n, item in enumerate(sentences) if self.reading.has(item, cue))
        return sentences[next(turns, 0) :]

    @cached_property
    def proposal(self) -> list[Passage]:
        announced = sentences_cited(self.paper, self.guide.orientation.method)
        return announced + [sentence for sentence in self.own_abstract if not says(sentence, "gain")]

    @cached_property
    def contributions(self) -> list[Passage]:
        stated = saying(standing_alone(self.own_abstract + self.reading.sentences("introduction")), "finding")
        return sentences_cited(self.paper, self.guide.orientation.novelty) + stated

    @cached_property
    def method(self) -> list[Passage]:
        """A sentence from each part of the method before a second from any."""
        subject = set(stems(" ".join([self.paper.title, *(item.text for item in self.proposal[:3])])))
        described = {item.id for item in sentences_cited(self.paper, self.guide.components)}

        def merit(sentence: Passage) -> float:
            on_subject = min(len(subject.intersection(stems(sentence.text))) / _ENOUGH_SHARED_WORDS, 1)
            signs = (
                self.reading.is_step(sentence),
                self.reading.has(sentence, "ours"),
                sentence.id in described,
            )
            return 2 * on_subject + 0.6 * sum(signs) - bool(sentence.citations) / 2

        own = [item for item in self.reading.own if self.reading.purpose(item) == "method"]
        ranked = sorted(standing_alone(own), key=merit, reverse=True)
        return one_per_section(ranked)[:4] + ranked

    @cached_property
    def settings(self) -> list[Passage]:
        """The sentences that give the settings which matter most."""
        firsts: dict[str, Passage] = {}
        for row in self.guide.settings:
            if row.provenance == "paper-stated" and row.role == "main":
                for sentence in sentences_cited(self.paper, row.evidence[:1]):
                    firsts.setdefault(row.key, sentence)
        return list(firsts.values())

    @cached_property
    def evaluation(self) -> list[Passage]:
        sentences = saying(standing_alone(self.reading.sentences("experiments", "setup")), "evaluation")
        return one_per_section(sentences) + sentences

    @cached_property
    def closing(self) -> list[Passage]:
        sections = self.reading.sections("closing")[:1]  # later ones are thanks and statements
        return [item for item in self.reading.prose if sections and item.section == sections[0].id]

    @cached_property
    def results(self) -> list[Passage]:
        later = standing_alone(self.closing + self.reading.sentences("introduction")[::-1])
        own = [item for item in later if self.reading.has(item, "ours") and not item.citations]
        gains = saying(self.own_abstract + own, "gain")
        return [item for item in gains if not self.reading.has(item, "speculation")]

    @cached_property
    def related(self) -> list[Passage]:
        """How the paper places itself among others, then the first work that each paragraph cites."""
        section = standing_alone(self.reading.sentences("related"))
        opening = standing_alone(self.reading.sentences("introduction", "background"))
        cited = [item for item in section or opening if item.citations]
        firsts = {item.paragraph: item for item in reversed(cited) if not self.reading.has(item, "ours")}
        return [*saying(cited, "relation")[:2], *reversed(firsts.values()), *cited]


def extract_summary(candidates: Candidates, style: SummaryStyle) -> Note:
    """Its claims have yet to pass the gate."""
    return Note(
        id=summary_id(style),
        kind="summary",
        title=candidates.paper.title,
        query=style,
        reader=RULES,
        sources=[source_of(candidates.paper)],
        remarks=[_REMARK],
        topics=_overview(candidates) if style == "overview" else _for_implementer(candidates),
    )


def _for_implementer(of: Candidates) -> list[Topic]:
    pick = Picker(of.paper).pick
    ideas = pick(1, of.problem) + pick(3, of.proposal[:3], saying(of.contributions, "finding"))
    return [
        Topic(title="Key ideas", claims=ideas),
        Topic(title="Implementation", claims=pick(6, of.method) + pick(3, of.settings)),
        Topic(title="Experiments", claims=pick(2, of.evaluation) + pick(3, of.results)),
        Topic(title="Related work", claims=pick(4, of.related)),
    ]


def _overview(of: Candidates) -> list[Topic]:
    pick = Picker(of.paper).pick
    subject = pick(2, of.problem) + pick(2, of.proposal[:2])
    headline = pick(1, of.results)  # before the contributions can take it
    contributions = pick(4, of.contributions, of.proposal)
    outlook = pick(2, saying(of.closing, "significance"), of.results, standing_alone(of.closing))
    return [
        Topic(title="What the research is", claims=subject),
        Topic(title="Contributions", claims=contributions),
        Topic(title="How it works", claims=pick(5, of.method)),
        Topic(title="Related work", claims=pick(3, of.related)),
        Topic(title="Significance", claims=headline + outlook),
    ]
