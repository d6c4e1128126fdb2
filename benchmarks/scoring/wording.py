"""Loose comparisons of a label's words with the product's. They share no code with the product."""

import re
import unicodedata
from difflib import SequenceMatcher


def squash(text: str) -> str:
    """Keep letters and digits only, so that spacing, case, accents and ligatures don't count."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", text).lower())


def mentions(text: str, stem: str) -> bool:
    """Whether `text` holds `stem`; three letters must start a word, and fewer must be the whole word."""
    short = squash(stem)
    if len(short) > 3:
        return short in squash(text)
    if not short:  # a symbol such as √
        return stem in text
    plain = unicodedata.normalize("NFKC", text).lower()
    plain += " " + plain.replace("_", "").replace("tpuv", "tpu v")  # d_k is dk; a TPUv3 is a TPU
    word = re.escape(unicodedata.normalize("NFKC", stem).lower().strip())
    ending = "" if len(short) == 3 else "s?(?![a-z])"
    return re.search(rf"(?<![a-z]){word}{ending}", plain) is not None


def alike(a: str, b: str) -> bool:
    return SequenceMatcher(None, squash(a), squash(b)).ratio() >= 0.9
