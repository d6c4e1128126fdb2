"""Small phrases that the pages and the exports share."""

import re
import shlex

from paperlens.render.spans import split_spans
from paperlens.schema.guide import RULES, Guide
from paperlens.schema.paper import Paper
from paperlens.text.latex import plain_text
from paperlens.text.lines import one_line, printable

DECIDED = "your decision"
_REPOSITORY = re.compile(r"(?:(?:github|gitlab)\.com|bitbucket\.org|codeberg\.org)/[\w.-]+/[\w.-]*\w")
OCR_WARNING = "This paper's only text is an OCR layer. Check each number against the page before you use it."


def unbroken(value: object) -> str:
    """As `one_line`, but a space at either end stays, so that a template may print `", " if more`."""
    return re.sub(r"\s+", " ", printable("" if value is None else str(value)))


def unmarked(text: str) -> str:
    """A reader's words for a place that cannot typeset: `$\\beta_1$` becomes `β_1`."""
    spans = split_spans(one_line(text))
    return "".join(plain_text(f"${content}$") if kind == "maths" else content for kind, content in spans)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def written_by(reader: str) -> str:
    return "rules only, no model" if reader == RULES else reader


def paper_name(paper: Paper) -> str:
    return f"arXiv {paper.id}" if paper.from_arxiv else paper.id


def paper_warnings(paper: Paper) -> list[str]:
    """What could not be read, without saying twice that the text is OCR."""
    return [warning for warning in paper.warnings if not (paper.ocr and "OCR" in warning)]


def code_command(paper: Paper, guide: Guide) -> str:
    """For the first link that leads into a repository."""
    found = next(filter(None, (_REPOSITORY.search(link.url) for link in guide.code_links)), None)
    return shlex.join(["paperlens", "build", paper.id, "--code", f"https://{found[0]}"]) if found else ""
