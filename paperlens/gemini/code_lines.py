"""Splits a model's code into lines, and lifts each labelled comment out as a claim for the gate."""

import io
import re
import tokenize

from paperlens.gemini.statements import Statement, to_claim
from paperlens.schema.claims import Claim
from paperlens.schema.findings import CodeLine
from paperlens.schema.paper import Paper

_LABELLED = re.compile(r"\b(?:PAPER-)?(STATED|INFERRED|ASSUMED)\b\s*(?:[\[(]([^\])]*)[\])])?\s*:?\s*(.*)")
_PARTS = re.compile(r"(?P<text>.*?)(?:\s+Why:\s*(?P<why>.*?))?(?:\s+Otherwise:\s*(?P<otherwise>.*))?")
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)


def to_lines(paper: Paper, code: str) -> list[CodeLine]:
    """A label on a line of its own goes to the next line of code, unless that line has one already."""
    source = _FENCE.sub("", re.sub(r"\r\n?", "\n", code)).strip("\n")
    comments = _comment_columns(source)
    lines: list[CodeLine] = []
    for number, text in enumerate(source.split("\n"), 1):
        line = _split(paper, text, comments.get(number))
        above = lines[-1] if lines else None
        if above and above.note and not above.code.strip() and not line.note and line.code.strip():
            line.note = lines.pop().note
        lines.append(line)
    return lines


def _comment_columns(source: str) -> dict[int, int]:
    try:
        tokens = tokenize.generate_tokens(io.StringIO(source).readline)
        return dict(token.start for token in tokens if token.type == tokenize.COMMENT)
    except (tokenize.TokenError, SyntaxError):
        # Broken code is still shown, with a warning, and its labels must still pass the gate.
        return {number: text.find("#") for number, text in enumerate(source.split("\n"), 1) if "#" in text}


def _split(paper: Paper, text: str, comment_column: int | None) -> CodeLine:
    label = None if comment_column is None else _LABELLED.search(text, comment_column)
    if comment_column is None or label is None:
        return CodeLine(code=text.rstrip())
    code, remark = text[:comment_column], text[comment_column : label.start()].rstrip("#;,.- \t")
    kept = (code + remark).rstrip() or code  # a label on a line of its own keeps its indent
    return CodeLine(code=kept, note=_note(paper, label))


def _note(paper: Paper, label: re.Match[str]) -> Claim:
    parts = _PARTS.fullmatch(label[3].strip())
    fields = parts.groupdict("") if parts else {"text": label[3]}
    cites = re.findall(r"\bp\d+\b", label[2] or "")
    return to_claim(paper, Statement.model_validate({**fields, "label": label[1].lower(), "cites": cites}))
