"""Text that is safe to show: it cannot steer a terminal, turn the page around or hide letters."""

import re

# A joiner belongs in an emoji and in some scripts, but after a Latin letter it only disguises a word.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ud800-\udfff\ufeff"
    "\ufff9-\ufffb\ufffe\uffff\U000e0000-\U000e007f]|(?<=[ -~])[\u200c\u200d]+"
)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", re.sub(r"[\v\f\r]", " ", text))


def one_line(text: object) -> str:
    return " ".join(printable(str(text)).split())


def whole_characters(text: str) -> str:
    """Joins an emoji that JSON wrote in two halves. A lone half, as a stray byte becomes, is replaced."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
