"""Mends the Unicode maps of a document's fonts, in memory."""

import re
from contextlib import suppress

import pymupdf

from paperlens.pdf.document import DAMAGE

# Glyph names that MuPDF cannot read: TeX's large signs, by how their names begin.
_SIGNS = {
    "summation": "Σ", "product": "Π", "integral": "∫", "radical": "√", "union": "⋃", "intersection": "⋂",
    "parenleft": "(", "parenright": ")", "bracketleft": "[", "bracketright": "]", "braceleft": "｛",
    "braceright": "｝", "vextendsingle": "∣", "vextenddouble": "‖", "hat": "ˆ", "tilde": "˜",
    "bracehtipup": "︸", "bracehtipdown": "︷", "floorleft": "⌊", "floorright": "⌋", "ceilingleft": "⌈",
    "ceilingright": "⌉", "angbracketleft": "⟨", "angbracketright": "⟩",
}  # fmt: skip
_SIGN = re.compile(
    rf"({'|'.join(_SIGNS)})(?:display|text|[bB]igg?|wide[rst]*|left|right|(?<=[gb]le))(?:\.\d)?"
)
_LIGATURE = re.compile(r"[A-Za-z](?:_[A-Za-z])+")
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Mended def /CMapType 2 def
1 begincodespacerange <00> <FF> endcodespacerange {count} beginbfchar {entries} endbfchar
endcmap CMapName currentdict /CMap defineresource pop end end"""


def repair_font_maps(document: pymupdf.Document, fonts: list[int]) -> None:
    """Make MuPDF trust glyph names, which survive the re-saving that spoils Unicode maps."""
    for font in fonts:
        with suppress(*DAMAGE):  # the page that uses it reports it
            _repair(document, font)


def _repair(document: pymupdf.Document, font: int) -> None:
    kind, differences = document.xref_get_key(font, "Encoding/Differences")
    if kind == "null":
        return
    names = _glyph_names(differences)
    numbered = sum(re.fullmatch(r"[A-Za-z]{1,5}\d+", name) is not None for name in names.values())
    if numbered > len(names) / 2 and not any(name.startswith("u") for name in names.values()):
        return  # names such as "g42" say nothing, so the map is all there is
    texts = {code: text for code, name in names.items() if (text := _text_of(name))}
    if not texts:
        document.xref_set_key(font, "ToUnicode", "null")
        return
    entries = " ".join(f"<{code:02X}> <{text.encode('utf-16-be').hex()}>" for code, text in texts.items())
    stream = document.get_new_xref()
    document.update_object(stream, "<<>>")
    document.update_stream(stream, _CMAP.format(count=len(texts), entries=entries).encode())
    document.xref_set_key(font, "ToUnicode", f"{stream} 0 R")


def _glyph_names(differences: str) -> dict[int, str]:
    names, code = {}, 0
    for name, number in re.findall(r"/([^\s/\]]+)|(\d+)", differences):
        if number:
            code = int(number)
        else:
            names[code] = name
            code += 1
    return {code: name for code, name in names.items() if code < 256}


def _text_of(name: str) -> str:
    if match := _SIGN.fullmatch(name):
        return _SIGNS[match[1]]
    return name.replace("_", "") if _LIGATURE.fullmatch(name) else ""
