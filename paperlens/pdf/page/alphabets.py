"""Fonts that draw other signs than their codes say: Symbol, Dingbats, and TeX's styled letters."""

import re
import unicodedata
from functools import cache
from string import ascii_letters, ascii_uppercase

# Adobe's Symbol encoding, by the first code of each run.
_SYMBOL_RUNS = {
    0x20: " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_",
    0x61: "αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼",
    0xA1: "ϒ′≤/∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…",
    0xC0: "ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√·¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑",
    0xF1: "⟩∫",
}
_SYMBOL = {code: sign for first, run in _SYMBOL_RUNS.items() for code, sign in enumerate(run, first)}
_PRIVATE = 0xF000  # Word adds this to the code of every sign
_DINGBATS = 0x2700 - 0x20  # Unicode keeps that font's order
_ABSENT_FROM_SYMBOL = ascii_letters + "¢£¥³´¶¸¹»Î"
_SYMBOL_FONT = re.compile(r"(?:itc)?(?:symbol(?:mt|std|ps|neu)?|standardsym\w*|euclidsymbol)(?![a-z])")
_STYLES = {
    "SCRIPT": (re.compile(r"cmb?sy\d*$|lmmathsymbols|[tp]xb?sys?$|rsfs|eus[mb]"), ascii_uppercase),
    "DOUBLE-STRUCK": (re.compile(r"msbm|bbm|dsrom|[tp]xsyb"), ascii_uppercase),
    "FRAKTUR": (re.compile(r"euf[mb]"), ascii_letters),
}


@cache
def alphabet_of(font: str) -> dict[str, str]:
    """What a font draws for the characters that it does not draw as they are."""
    if _SYMBOL_FONT.match(font):
        private = {chr(_PRIVATE + code): sign for code, sign in _SYMBOL.items()}
        return private | {character: _SYMBOL[ord(character)] for character in _ABSENT_FROM_SYMBOL}
    if "dingbats" in font:  # its tick and its cross have the codes of 3 and 7
        return {chr(code): chr(_DINGBATS + code) for code in range(0x21, 0x7F)}
    for style, (fonts, letters) in _STYLES.items():
        if fonts.match(font):
            return {letter: _styled(letter, style) for letter in letters}
    return {}


def unstyled(character: str) -> str:
    """Bold and italic letters become plain. Script, Fraktur and blackboard ones are symbols of their own."""
    plain, name = unicodedata.normalize("NFKC", character), unicodedata.name(character, "")
    style = next((style for style in _STYLES if style in name), None)
    return _styled(plain, style) if style and plain in ascii_letters else plain


def _styled(letter: str, style: str) -> str:
    name = f"{'CAPITAL' if letter.isupper() else 'SMALL'} {letter.upper()}"
    try:
        return unicodedata.lookup(f"MATHEMATICAL {style} {name}")
    except KeyError:  # the commonest were in Unicode before the rest
        return unicodedata.lookup(f"{style.replace('FRAKTUR', 'BLACK-LETTER')} {name}")
