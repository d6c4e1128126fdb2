"""Writes the labels in generated code, and takes out those that a model wrote itself."""

import re
import unicodedata

from paperlens.schema.base import Whole, replace_parts
from paperlens.schema.claims import Claim, places
from paperlens.schema.findings import CodeLine
from paperlens.text.latex import plain_text
from paperlens.text.lines import one_line

_GREEN = re.compile(r"paper[\W_]{0,3}stated", re.IGNORECASE)
_OTHER_LABELS = re.compile(
    r"\b(?:INFERRED|ASSUMED|(?:YOUR|USER)[ _-]DECISION)\b"
    r"|(?i:(?<=#)\s*(?:inferred|assumed|your decision)(?=\s*[:(]))"
)
_INVISIBLE = ("Cc", "Cf", "Cs", "Zl", "Zp")
UNCHECKED = "unchecked"


def comment_for(note: Claim) -> str:
    if note.provenance == "unverified":
        return "# ASSUMED: the source given for this line failed its check, so treat the line as a guess."
    text = comment_text(note.text if note.verbatim else plain_text(note.text))
    if note.provenance == "paper-stated":
        return f"# PAPER-STATED ({comment_text(places(note.evidence))}): {text}"
    reason = comment_text(plain_text(note.reasoning))
    reason = f" Why: {reason}" if reason and reason not in text else ""
    return f"# {'INFERRED' if note.provenance == 'inferred' else 'ASSUMED'}: {text}{reason}"


def finish_comments(whole: Whole) -> Whole:
    """Writes each labelled comment again, after its note has passed the gate again."""

    def commented(line: CodeLine) -> CodeLine:
        return line.model_copy(update={"comment": comment_for(line.note)}) if line.note else line

    return replace_parts(whole, CodeLine, commented)


def comment_text(text: str) -> str:
    """Text that cannot leave its comment, nor carry a label of its own."""
    return _OTHER_LABELS.sub(lambda label: label[0].lower(), _GREEN.sub(UNCHECKED, one_line(text)))


def without_forged_labels(code: str) -> str:
    lines = code.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return "\n".join(map(_neutralised, lines))


def _neutralised(line: str) -> str:
    line = "".join(char for char in line if char == "\t" or unicodedata.category(char) not in _INVISIBLE)
    return _OTHER_LABELS.sub(
        lambda label: f" {UNCHECKED}" if label[0][0].isspace() else UNCHECKED, _GREEN.sub(UNCHECKED, line)
    )
