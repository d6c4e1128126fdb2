"""Reads the model's Markdown as it arrives, and puts each statement through the gate.

A statement ends in a marker such as `[stated p12 p13]` or `[inferred p12 | why]`. A line that starts
with `@` is a note to the program. prompts/tutor-format-v1.md describes both to the model.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from paperlens.provenance.code.checks import finish_code
from paperlens.schema.claims import Claim, Provenance, cite
from paperlens.schema.conversation import Block
from paperlens.schema.findings import CodeLine, Snippet
from paperlens.tutor.blocks import BACKGROUND, heading
from paperlens.tutor.study import Study

_IDS = r"(?:[\s,;:]*p\d+\b)"
_MARKER = re.compile(
    rf"\[(?:(?P<label>(?:paper.)?stated|inferred|assumed|background)\b|(?=p\d))(?P<ids>{_IDS}*)\s*"
    rf"(?:[|:](?P<notes>(?:[^\[\]]|\[[^\[\]]*\])*))?\](?P<more>(?:\s*\[{_IDS}+\])*)(?P<stop>\.(?!\w))?",
    re.IGNORECASE,
)
_DIRECTIVE = re.compile(r"@(found|stage|component|level|explained|ask|summary)\b:?\s*(.*)", re.IGNORECASE)
_BULLET = re.compile(r"^(?:[-*+>]|\d{1,2}[.)])\s+")
_PLAIN_HEADING = re.compile(r"#{1,6}\s+((?:[^\W\d]|[-'’,:() ]){1,40})")  # too short and bare to hold a value
_LABELS: dict[str, Provenance] = {"inferred": "inferred", "assumed": "assumed", "background": "assumed"}
UNCITED = "The model gave no source for this."


@dataclass
class ReplyReader:
    study: Study
    emit: Callable[[Block], None]
    directives: dict[str, str] = field(default_factory=dict)  # the first of each name
    _partial: str = ""
    _code: list[str] | None = None  # the lines of the fence that is open
    _python: bool = True

    def feed(self, text: str) -> None:
        *lines, self._partial = (self._partial + text).split("\n")
        for line in lines:
            self._read(line.rstrip())

    def finish(self) -> None:
        self.feed("\n")
        self._close_fence()

    def _read(self, line: str) -> None:
        bare = line.strip()
        if bare.startswith("```"):
            if self._code is None:
                self._code, self._python = [], bare.strip("` ").lower() in ("python", "py", "python3")
            else:
                self._close_fence()
        elif self._code is not None:
            self._code.append(line)
        elif directive := _DIRECTIVE.fullmatch(bare):
            self.directives.setdefault(directive[1].lower(), directive[2].strip())
        elif title := _PLAIN_HEADING.fullmatch(bare):
            self.emit(heading(title[1]))
        elif bare.endswith("?") and not (bare.startswith("#") or _MARKER.search(bare)):
            self.directives.setdefault("ask", _BULLET.sub("", bare))
        else:
            for claim in self._claims(_BULLET.sub("", bare.lstrip("# "))):
                self.emit(Block(claim=claim))

    def _claims(self, line: str) -> Iterator[Claim]:
        markers = list(_MARKER.finditer(line))
        start = 0
        for marker in markers:
            text, start = line[start : marker.start()].strip(), marker.end()
            if len(markers) == 1 and (rest := line[start:]).strip() and not text.endswith((".", "!", "?")):
                # A marker at the start or in the middle of a sentence answers for all of it.
                text, start = f"{text}{rest}".strip(), len(line)
            if _has_words(text):
                yield self._checked(text + (marker["stop"] or "") * (not text.endswith(".")), marker)
        if _has_words(rest := line[start:].strip()):
            yield self.study.gate.check(Claim(text=rest, provenance="assumed", reasoning=UNCITED))

    def _checked(self, text: str, marker: re.Match[str]) -> Claim:
        label = (marker["label"] or "").lower()
        reasoning, _, alternative = (marker["notes"] or "").partition(" | ")
        if label != "assumed":
            reasoning, alternative = marker["notes"] or "", ""
        claim = Claim(
            text=text,
            provenance=_LABELS.get(label, "claimed"),
            evidence=cite(self.study.paper, passage_ids(marker["ids"] + marker["more"])),
            reasoning=BACKGROUND if label == "background" else reasoning.strip(),
            alternative=alternative.strip(),
        )
        return self.study.gate.check(claim)

    def _close_fence(self) -> None:
        lines, self._code = self._code, None
        if not lines:
            return
        study = self.study
        snippet = Snippet(id="answer", title="Code", origin="model", lines=self._code_lines(lines))
        (snippet,) = finish_code([snippet], study.guide, study.paper, study.knowledge)
        self.emit(Block(snippet=snippet if self._python else snippet.model_copy(update={"problems": []})))

    def _code_lines(self, lines: list[str]) -> list[CodeLine]:
        """A marked comment becomes the note of its own line, or of the next one if it stands alone."""
        read: list[CodeLine] = []
        for line in lines:
            code, note = self._split_comment(line)
            waiting = read[-1] if read and read[-1].note and not read[-1].code.strip() else None
            if waiting and not note and code.strip():
                read[-1] = CodeLine(code=code, note=waiting.note)
            else:
                read.append(CodeLine(code=code, note=note))
        return read

    def _split_comment(self, line: str) -> tuple[str, Claim | None]:
        marker = next((m for m in _MARKER.finditer(line) if m.end() == len(line)), None)
        code, hash_mark, comment = line[: marker.start() if marker else 0].rpartition("# ")
        if not (marker and hash_mark and _has_words(comment)):
            return line, None
        return code.rstrip() or code, self._checked(comment.strip(), marker)


def passage_ids(text: str) -> list[str]:
    return re.findall(r"\bp\d+\b", text.lower())


def _has_words(text: str) -> bool:
    return any(char.isalnum() for char in text)
