"""Keeps a model's own citations out of its prose. Only PaperLens numbers a source, from the evidence."""

import re

# Maths and code are matched first, so that an interval or an index inside them is left alone.
_MARKER = re.compile(r"\$[^$]*\$|`[^`]*`|(?P<marker>(?:\s+|^)(?:\[[1-9]\d{0,2}(?:\s*[,;–-]\s*\d{1,3})*\])+)")
_SURNAME = r"[A-Z][^\W\d_]+(?:-[^\W\d_]+)?"
_YEAR = r"(?:19[5-9]|20[0-3])\d"
_WORKS = (
    re.compile(rf"({_SURNAME}) et al\b"),
    re.compile(rf"({_SURNAME}) \(({_YEAR})[a-z]?\)"),
    re.compile(rf"({_SURNAME}), ({_YEAR})[a-z]?[);\]]"),
    re.compile(r"(?<![\d.])(\d\d(?:0[1-9]|1[0-2])\.\d{4,5})(?!\d)"),  # an arXiv ID
    re.compile(r"(?:https?://|doi:\s?)([^\s)\]]*[^\s.,;)\]])"),
)


def without_markers(text: str, quotes: str) -> str:
    """Removes "[3]" and "[1, 2]". A list of numbers that the cited passages print is data, and stays."""

    def kept(match: re.Match[str]) -> str:
        marker = "".join((match["marker"] or "").split())
        is_data = "," in marker and marker in "".join(quotes.split())
        return match[0] if not marker or is_data else ""

    return _MARKER.sub(kept, text).strip()


def unknown_work(text: str, known: str) -> str | None:
    """The first author, year, arXiv ID or link in `text` that `known` does not have."""
    for match in (match for pattern in _WORKS for match in pattern.finditer(text)):
        if not all(re.search(rf"(?<![^\W\d]){re.escape(part)}(?![A-Z])", known) for part in match.groups()):
            return match[0].rstrip(");]") if "(" not in match[0] else match[0]
    return None
