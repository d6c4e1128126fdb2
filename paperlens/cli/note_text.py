"""A note as lines of Markdown."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from paperlens.cli.catalogue import short_authors
from paperlens.render.prose import plain, rich
from paperlens.render.wording import counted, written_by
from paperlens.schema.base import parts_of
from paperlens.schema.claims import Claim, Evidence, Topic, places, shorten
from paperlens.schema.findings import Setting
from paperlens.schema.guide import RULES
from paperlens.schema.notes import Difference, Note, Side
from paperlens.text.lines import one_line

_COLOURS = {"paper-stated": "green", "inferred": "yellow", "assumed": "red"}
_MOST_VALUES = 3
_HEADINGS = {
    ("component", "changed"): "Components changed",
    ("component", "added"): "Components added",
    ("component", "removed"): "Components removed",
    ("component", "same"): "Components unchanged",
    ("setting", "changed"): "Settings changed",
    ("setting", "added"): "Settings found only in [2]",
    ("setting", "removed"): "Settings found only in [1]",
    ("setting", "same"): "Settings unchanged",
    ("concept", "added"): "Concepts named only in [2]",
    ("concept", "removed"): "Concepts named only in [1]",
    ("concept", "same"): "Concepts in both",
}


class Line(NamedTuple):
    text: str = ""
    style: str | None = None
    label: str | None = None  # stands in the text after its last bracket, and takes its own colour

    @property
    def label_colour(self) -> str | None:
        return _COLOURS.get(self.label or "")


class NoteText:
    def __init__(self, note: Note, *, escaped: bool) -> None:
        """A terminal shows text as it is. In a file it is `escaped`, so that it cannot become markup."""
        self._note = note
        self._plain = plain if escaped else one_line
        self._rich = rich if escaped else one_line
        self._numbers = {source.id: number for number, source in enumerate(note.sources, 1)}

    def lines(self) -> Iterator[Line]:
        note = self._note
        yield Line(f"# {self._plain(note.title)}", "bold")
        yield Line()
        yield from (Line(f"- {name}: {self._plain(value)}") for name, value in self._metadata() if value)
        if note.remarks:
            yield from (Line(), Line(str(self._plain(" ".join(note.remarks))), "italic"))
        for topic in note.topics:
            if not topic.folded:
                yield from self._topic(topic)
        for topic in note.found:
            yield from self._topic(topic)
        for (kind, change), items in groupby(note.differences, lambda item: (item.kind, item.change)):
            yield from _heading(_HEADINGS[kind, change])
            yield from (line for item in items for line in self._difference(item))
        if note.kind in ("search", "research"):
            yield from _heading("References")
            yield from (Line(f"- [{n}] {self._plain(text)}") for n, text in enumerate(self._references(), 1))
        if failed := sum(claim.provenance == "unverified" for claim in parts_of(note, Claim)):
            left_out = f"Left out: {counted(failed, 'unverified statement')}. Add --json to see why."
            yield from (Line(), Line(left_out, "red"))

    def _metadata(self) -> list[tuple[str, str | None]]:
        note, source = self._note, self._note.sources[0]
        made = [("Written by", written_by(note.reader)), ("Improved with", "; ".join(note.feedback))]
        if note.kind == "summary":
            authors = shorten(", ".join(source.authors), 300)
            return [
                ("ID", source.id),
                ("Authors", authors),
                ("Date", source.date),
                ("Style", note.query),
                *made,
            ]
        if note.kind == "comparison":
            return [*zip(("From [1]", "To [2]"), self._references(), strict=True), *made]
        return [*made]

    def _references(self) -> list[str]:
        return [
            " · ".join(filter(None, (source.id, source.title, short_authors(source.authors), source.date)))
            for source in self._note.sources
        ]

    def _topic(self, topic: Topic) -> Iterator[Line]:
        yield from _heading(str(self._plain(topic.title)))
        lines = [line for claim in topic.claims for line in self._claim(claim)]
        yield from lines or [Line("Nothing was found for this heading.", "dim")]

    def _claim(self, claim: Claim, indent: str = "") -> Iterator[Line]:
        if claim.provenance == "unverified":
            return
        text = f"“{self._plain(claim.text)}”" if claim.verbatim else self._rich(claim.text)
        yield self._labelled(f"{indent}- {text}", claim.provenance, claim.evidence)
        if claim.provenance == "paper-stated" and not claim.verbatim:
            yield from self._quotes(claim.evidence, indent)
        for name, words in (("Why", claim.reasoning), ("Otherwise", claim.alternative)):
            if words:
                yield Line(f"{indent}  - {name}: {self._rich(words)}", "dim")

    def _labelled(self, text: str, label: str, evidence: list[Evidence]) -> Line:
        by_paper = [[item for item in evidence if item.paper == paper] for paper in self._numbers]
        cited = [
            f"[{n}] {places(items, with_paper=False)}" for n, items in enumerate(by_paper, 1) if items
        ] or [places(evidence)]
        where = self._plain("; ".join(cited))
        return Line(f"{text} ({label}, {where})" if where else f"{text} ({label})", label=label)

    def _quotes(self, evidence: list[Evidence], indent: str) -> Iterator[Line]:
        return (Line(f"{indent}  > {self._plain(item.quote)}", "dim") for item in evidence)

    def _difference(self, item: Difference) -> Iterator[Line]:
        subject = self._plain(item.subject)
        if item.kind != "setting":
            yield Line(f"- {subject}", "bold" if item.change == "changed" else None)
            if item.change != "same":
                count = None if self._note.reader != RULES else 1
                for claim in item.first.claims[:count] + item.second.claims[:count]:
                    yield from self._claim(claim, "  ")
        elif item.change == "changed":
            yield Line(f"- {subject}: {self._values(item.first)} → {self._values(item.second)}", "bold")
            for row in item.first.settings[:_MOST_VALUES] + item.second.settings[:_MOST_VALUES]:
                yield from self._setting(row)
        else:
            yield Line(f"- {subject}: {self._values(item.second if item.second.settings else item.first)}")

    def _values(self, side: Side) -> str:
        """A value that is not paper-stated says so."""
        rows = [row for row in side.settings if row.provenance != "unverified"]
        values = [f"{row.value}{' (inferred)' if row.provenance == 'inferred' else ''}" for row in rows]
        more = f" and {len(values) - _MOST_VALUES} more" if len(values) > _MOST_VALUES else ""
        return f"{self._plain(' / '.join(values[:_MOST_VALUES]))}{more}"

    def _setting(self, row: Setting) -> Iterator[Line]:
        if row.provenance != "unverified":
            value = f"{row.value}, for {row.experiment}" if row.experiment else row.value
            yield self._labelled(f"  - {self._plain(value)}", row.provenance, row.evidence[:1])
            yield from self._quotes(row.evidence[:1], "  ")


def _heading(title: str) -> list[Line]:
    return [Line(), Line(f"## {title}", "bold"), Line()]
