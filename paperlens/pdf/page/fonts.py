"""What a font's name says about its look, and the plain character that each glyph stands for."""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache

from paperlens.pdf.page.alphabets import alphabet_of, unstyled

UNDERBRACE, OVERBRACE = "⏟", "⏞"
_BOLD = re.compile(
    r"bold|medi(?!um)|demi|black|heavy|cmb(?!r)|bx|sfsx|[-.]bd?i?$|(?:tine|inum)[to][bz]", re.I
)
_ITALIC = re.compile(
    r"ital|obli|slant|cm(?:bx)?(?:ti|sl)|sf(?:ti|sl|bi)|[-.]b?it?$|(?:tine|inum)[to]b?i", re.I
)
_MONO = re.compile(
    r"mono|monl|courier|cm(?:sl|i)?tt|sftt|txtt|t1xtt|consol|menlo|typewriter|sourcecode|cursor|code(?:-|$)|monaco",
    re.I,
)
_MATH = re.compile(
    r"math(?!-(?:roman|bold)$)|symbol|cmmi|cmb?sy|cmex|ms[ab]m|[tp]x(?:b?mi|b?sy|ex)|mt(?:mi|sy|ex)|eu[fsr]m|rsfs|bbm|dsrom",
    re.I,
)
_EXTENSION = re.compile(r"cmex|mathextension|[tp]xex|mtex", re.I)
_FLAG_ITALIC, _FLAG_BOLD = 2, 16

# TeX's font of large signs has no Unicode map, so its glyphs arrive as their slot numbers.
# Braces that were mapped from their glyph names arrive wide, to tell them from the slots of "{" and "}".
_LARGE_SIGNS = {
    slot: sign
    for sign, slots in {
        "(": "\x00\x10\x12", ")": "\x01\x11\x13!", "[": '\x02\x14"h', "]": "\x03\x15#i", "{": "\x08\x1an｛",
        "}": "\t\x1bo｝", "|": "\x0c∣", "‖": "\r", "Σ": "PX", "Π": "QY", "∫": "RZ", "√": "pqrsv", "⋃": "S",
        "⋂": "T\\", "ˆ": "bcd", "˜": "efg", "⌊": "\x04\x16$j", "⌋": "\x05\x17%k",
        "⌈": "\x06\x18&l", "⌉": "\x07\x19'm", "⟨": "\n\x1c*D", "⟩": "\x0b\x1d+E",
        UNDERBRACE: "|}︸", OVERBRACE: "z{︷",
    }.items()
    for slot in slots
}  # fmt: skip
_FULL_WIDTH = range(0xFF01, 0xFF5F)
_OLD_STYLE_DIGITS = range(0xF730, 0xF73A)  # Adobe's private codes
WIDE_STOPS = "．，；："  # these hold the space that follows them, so they are folded once that is known
_MISNAMED = {"Õ": "Σ", "Í": "Σ", "Ö": "Π", "Î": "Π", "д": "g"}  # in the newtx mathematics fonts
_SAME_LETTER = {
    "\u00ad": "-",
    "\u2010": "-",
    "\u2011": "-",
    "\ufe00": "",  # these two choose a style of script
    "\ufe01": "",
    "ǫ": "ϵ",
    "∆": "Δ",
    "︸": UNDERBRACE,
    "︷": OVERBRACE,
    "\ufffd": "",
}
_ACCENTS = {
    "´": "\u0301", "`": "\u0300", "¨": "\u0308", "ˆ": "\u0302", "˜": "\u0303", "¯": "\u0304", "ˇ": "\u030c",
    "˘": "\u0306", "˙": "\u0307", "˚": "\u030a", "˝": "\u030b", "¸": "\u0327",
}  # fmt: skip
CEDILLA = re.compile("([cCsS]) ?¸|¸ ?([cCsStT])")
DETACHED_ACCENT = re.compile(f"([{''.join(_ACCENTS)}]) ?([^\\W\\d_ˆˇ])")


@dataclass(frozen=True, slots=True)
class Face:
    name: str
    family: str
    bold: bool
    italic: bool
    mono: bool
    math: bool
    large_signs: bool  # sums and tall brackets, which hang from their origin
    small_caps: bool
    alphabet: dict[str, str] = field(compare=False)  # what it draws in place of some characters


@lru_cache(maxsize=4096)
def face_of(name: str, flags: int) -> Face:
    math = bool(_MATH.search(name))
    stem = name.rpartition("+")[2].lower()
    return Face(
        name=name,
        family="cm" if re.match(r"cm|sf[a-z]{2}\d|lm", stem) else stem[:5],
        bold=bool(flags & _FLAG_BOLD or _BOLD.search(name)),
        italic=not math and bool(flags & _FLAG_ITALIC or _ITALIC.search(name)),
        mono=bool(_MONO.search(name)),
        math=math,
        large_signs=bool(_EXTENSION.search(name)),
        small_caps=bool(re.search(r"csc|sfcc|caps|-sc$", stem)),
        alphabet=alphabet_of(stem),
    )


def plain_character(character: str, face: Face) -> str:
    """The text that a glyph stands for: empty when that is unknown."""
    if face.large_signs and character in _LARGE_SIGNS:
        return _LARGE_SIGNS[character]
    if face.large_signs and character.isascii() and character not in "()[]/ ":
        return ""  # a piece of a tall sign
    if character in face.alphabet:
        return face.alphabet[character]
    if face.math and "\ud400" <= character <= "\ud7ff":  # a mathematical letter cut to 16 bits
        return _plain(chr(ord(character) + 0x10000))
    if character in _MISNAMED and (face.math or face.italic):
        return _MISNAMED[character] if face.large_signs or character == "д" else character
    return _plain(character)


@lru_cache(maxsize=8192)
def _plain(character: str) -> str:
    if character in _SAME_LETTER:
        return _SAME_LETTER[character]
    if ord(character) in _OLD_STYLE_DIGITS:
        return str(_OLD_STYLE_DIGITS.index(ord(character)))
    if ord(character) in _FULL_WIDTH and character not in WIDE_STOPS:
        return unicodedata.normalize("NFKC", character)
    category = unicodedata.category(character)
    if category[0] == "Z" or character == "\t":
        return " "
    if category[0] == "C":
        return ""
    # Only styled letters and ligatures are folded: NFKC would also turn 10⁴ into 104.
    if "\U0001d400" <= character <= "\U0001d7ff" or "\ufb00" <= character <= "\ufb06" or character in "ℎµΩ":
        return unstyled(character)
    return character


def accented(accent: str, letter: str) -> str:
    return unicodedata.normalize("NFC", letter.replace("ı", "i") + _ACCENTS[accent])
