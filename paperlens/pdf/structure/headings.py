"""Chooses the headings of a paper: numbered ones must count up, and the others must look like them."""

import re
from dataclasses import dataclass

from paperlens.pdf.page.layout import Layout
from paperlens.pdf.page.model import Line
from paperlens.pdf.structure.heading_lines import (
    NUMBERED,
    Look,
    is_contents_entry,
    is_known_heading,
    is_placed_like_heading,
    look_of,
    plain_name,
    stands_out,
    styled_opening,
)
from paperlens.pdf.structure.numbering import Numbered, best_sequence
from paperlens.pdf.words import words

_RUN_IN_ABSTRACT = re.compile(r"(?:Abstract|ABSTRACT) ?[.:—–-]")


@dataclass(eq=False)
class Heading:
    label: str | None
    lines: list[Line]  # its own words
    covers: list[Line]  # the lines that it was found in
    rest: Line | None  # the text that runs on after it
    look: Look
    level: int = 1
    appendix: bool = False
    skip: int = 0  # the length of its number
    implied: str | None = None  # its title, if the paper prints none

    @property
    def name(self) -> str:
        return plain_name(self.implied or " ".join(line.text for line in self.lines)[self.skip :])


def find_headings(lines: list[Line], layout: Layout) -> list[Heading]:
    candidates = [found for index in range(len(lines)) if (found := _candidate(lines, index, layout))]
    numbered = _choose_numbered(_without_list_items([h for h in candidates if h.label], layout), layout)
    levels = {heading.look: heading.level for heading in reversed(numbered)}
    kept, covered = set(numbered), {line for heading in numbered for line in heading.covers}
    plain = []
    for heading in candidates:
        if (
            heading not in kept
            and heading.covers[0] not in covered
            and _is_plain_heading(heading, levels, layout)
        ):
            heading.label, heading.skip = None, 0
            plain.append(heading)
            covered.update(heading.covers)
    kept.update(plain)
    headings = [heading for heading in candidates if heading in kept]
    _place_unnumbered(headings, levels)
    return headings


def _candidate(lines: list[Line], index: int, layout: Layout) -> Heading | None:
    line = lines[index]
    if (match := _RUN_IN_ABSTRACT.match(line.text)) and not is_contents_entry(line):
        return _run_in_abstract(line, match.end())
    match = NUMBERED.match(line.text)
    above = lines[index - 1] if index else None
    inside = above is not None and layout.follows(above, line)
    if not match and (len(line.text) > 90 or not line.text[:1].isupper()):
        return None
    look = look_of(line)
    if (
        inside
        and above
        and (look_of(above) == look or not (look.bold or above.text[-1:] in ".:"))
        and not (match and NUMBERED.match(above.text))
    ):
        return None
    spaced = match is not None and "." in match["label"] and not inside and line.widest_gap > 0.7
    if not (stands_out(look, layout) or spaced or is_known_heading(line.text)) or is_contents_entry(line):
        return None
    if line.widest_gap > 3.5 or not is_placed_like_heading(line, layout):
        return None
    heading = _extend(lines, index, look, layout, bare=bool(match and match.end() == len(line.text)))
    if (
        heading
        and match
        and (
            match["word"]
            or (look.bold and not inside and "." in match["label"])
            or look.size > 1.09 * layout.size
            or re.match(r"[^a-z=]|\w+[A-Z\d-]", heading_text(heading)[match.end() :].strip())
        )
    ):
        heading.label, heading.skip = match["label"] + (")" if match["stop"] == ")" else ""), match.end()
        heading.appendix = (match["word"] or "").lower() == "appendix"
    return heading if heading and re.search(r"[^\W\d_]{2}", heading_text(heading)) else None


def heading_text(heading: Heading) -> str:
    return " ".join(line.text for line in heading.lines)


def _run_in_abstract(line: Line, end: int) -> Heading:
    if end >= len(line.text):
        return Heading(None, [line], [line], None, look_of(line))
    x = line.written.xs[end + (line.text[end] == " ")] - 0.01
    head, rest = [], []
    for span in line.spans:
        count = sum(start < x for start in span.xs)
        if count:
            head.append(span.cut(0, len(span.text[:count].rstrip())))
        if count < len(span.text):
            rest.append(span.cut(count, len(span.text)))
    own = Line(head or line.spans, line.page)
    return Heading(None, [own], [line], Line(rest, line.page) if rest else None, look_of(line))


def _extend(lines: list[Line], index: int, look: Look, layout: Layout, *, bare: bool) -> Heading | None:
    """A heading runs over the lines that keep its look, and may end in the middle of one."""
    heading = Heading(None, [], [], None, look)
    for line in lines[index : index + 4]:
        if heading.lines and not _carries_on(heading, line, layout, bare=bare):
            return heading
        heading.covers.append(line)
        count = styled_opening(line, layout)
        if 0 < count < len(line.spans):
            own, heading.rest = line.split(count)
            heading.lines.append(own)
            return heading
        heading.lines.append(line)
    return heading if len(heading.lines) < 4 else None


def _carries_on(heading: Heading, line: Line, layout: Layout, *, bare: bool) -> bool:
    last, look = heading.lines[-1], look_of(line)
    if bare and len(heading.lines) == 1:
        return 0 < line.baseline - last.baseline < 2.2 * last.size and stands_out(look, layout)
    if not layout.follows(last, line) or not stands_out(look, layout) or is_known_heading(last.text):
        return False
    match = NUMBERED.match(line.text)
    if match and (match["stop"] or "." in match["label"] or line.widest_gap > 0.6):
        return False
    same_size = abs(look.size - heading.look.size) < 0.6 or (look.capitals and look.size < heading.look.size)
    same = same_size and (look.bold, look.italic) == (heading.look.bold, heading.look.italic)
    first_word = (line.x1 - line.x0) * (len(line.text.partition(" ")[0]) + 1) / max(len(line.text), 1)
    left, right = layout.margins(last)
    wrapped = right * layout.size < first_word + 3 * layout.size or line.x0 > last.x0 + 3 or left > 2.6
    return same and wrapped


def _without_list_items(candidates: list[Heading], layout: Layout) -> list[Heading]:
    """If "1 Introduction" is in large type, a "3." or a "B" in ordinary type is an item of a list."""
    firsts = [heading for heading in candidates if heading.label in ("1", "2") and heading.rest is None]
    sizes = [max((h.look.size for h in firsts if h.label == label), default=0.0) for label in ("1", "2")]
    if min(sizes) < 1.09 * layout.size:
        return candidates
    return [h for h in candidates if "." in (h.label or "") or h.appendix or h.look.size > 1.05 * layout.size]


def _choose_numbered(candidates: list[Heading], layout: Layout) -> list[Heading]:
    entries = [
        Numbered(h.label or "", _weight(h, layout), h.appendix, h.look.capitals or h.look.bold)
        for h in candidates
    ]
    chosen = []
    for index, place in best_sequence(entries):
        heading = candidates[index]
        heading.label, heading.level, heading.appendix = place.label, place.level, place.appendix
        chosen.append(heading)
    return chosen


def _weight(heading: Heading, layout: Layout) -> float:
    """How much a candidate looks like a heading. Items of lists and theorems weigh little or nothing."""
    look, text, label = heading.look, heading_text(heading), heading.label or ""
    large = look.size > 1.09 * layout.size
    weight = 1.0 + 2 * large + look.bold + look.capitals + ("." in label) + is_known_heading(heading.name)
    if "." not in label and not label.endswith(")"):
        weight -= 2.5 * (heading.rest is not None) + 1.5 * text.endswith((".", ":", ","))
        if label in ("A", "I") and text[1] == " " and heading.lines[0].widest_gap < 0.5:
            weight -= 1.5  # probably the word
    return weight - 2 * (len(text) > 140) - 1.5 * (look.size < 0.88 * layout.size and not look.capitals)


def _is_plain_heading(heading: Heading, levels: dict[Look, int], layout: Layout) -> bool:
    text, look = heading_text(heading), heading.look
    if plain_name(text) == "abstract":
        return True
    if heading.rest or len(text) > 110 or heading.lines[0].widest_gap > 1.5:
        return False
    if is_known_heading(text):
        return stands_out(look, layout) or plain_name(text) in words("reference_headings")
    if (
        text.endswith((".", ",", ":", ";"))
        or not text[0].isupper()
        or heading.lines[0].share(layout.is_math) > 0.3
    ):
        return False
    if re.match(
        r"(?:Theorem|Lemma|Proof|Definition|Proposition|Corollary|Remark|Algorithm|Table|Figure)\b", text
    ):
        return False
    if look.size > 1.09 * layout.size and (look.bold or look.capitals or look.family == layout.family):
        return True
    at_margin = abs(layout.margins(heading.lines[0])[0]) < 0.3
    return at_margin and look.size > 0.88 * layout.size and (look.bold or (look.capitals and look in levels))


def _place_unnumbered(headings: list[Heading], levels: dict[Look, int]) -> None:
    """Give each unnumbered heading a level, and mark all that follows the references as appendix."""
    top = max((look.size for look, level in levels.items() if level == 1), default=None)
    sizes = sorted({h.look.size for h in headings if not is_known_heading(h.name)}, reverse=True)
    depth, in_appendix = 0, False
    for heading in headings:
        opens_appendix = any(heading.name.startswith(name) for name in words("appendix_headings"))
        if heading.label:
            depth = heading.level
        elif top is None:
            heading.level = min(3, 1 + sum(size > heading.look.size for size in sizes[:2]))
            heading.level = 1 if is_known_heading(heading.name) else heading.level
        elif levels.get(heading.look) == 1 or heading.look.size > top or opens_appendix or _is_outer(heading):
            heading.level = depth = 1
        else:
            heading.level = depth + 1
        in_appendix = in_appendix or opens_appendix or heading.appendix
        is_references = heading.name in words("reference_headings")
        heading.appendix = in_appendix and not is_references
        in_appendix = in_appendix or is_references


def _is_outer(heading: Heading) -> bool:
    return heading.name in words("reference_headings") or heading.name.startswith(("abstract", "acknowledg"))
