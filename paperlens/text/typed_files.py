"""Reads a file that a person typed, however their editor saved it."""

import unicodedata
from pathlib import Path

from charset_normalizer import from_bytes

from paperlens.schema.errors import InputError

LARGEST_MB = 10
_CERTAIN = ["utf_8", "utf_16", "utf_32"]  # text that decodes as one of these is no guess
_GUESSED = ["utf_16_le", "utf_16_be", "cp1252"]
_ANY_TEXT = 10  # the library's limit on odd characters would turn away a page of symbols


def read_typed_file(path: Path, *, to_rewrite: bool = False) -> str:
    """The file's text, composed (NFC), with no byte order mark and with Unix line endings.

    A file that we are `to_rewrite` is refused unless its encoding is certain.
    """
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_MB * 2**20 + 1)
    except OSError as error:
        raise InputError(f"cannot read {path} ({error.strerror})", "Check the path") from error
    if len(data) > LARGEST_MB * 2**20:
        raise InputError(f"{path} is larger than {LARGEST_MB} MB", "Check that it is the right file")
    encodings = _CERTAIN if to_rewrite else _CERTAIN + _GUESSED
    matches = from_bytes(data, threshold=_ANY_TEXT, cp_isolation=encodings, preemptive_behaviour=False)
    # The library ranks by how natural a text looks, and a rare character can make valid UTF-8 lose.
    match = min(matches, key=lambda each: each.encoding not in _CERTAIN or "\0" in str(each), default=None)
    if match is None or "\0" in str(match):
        kept = "; it was left as it is" if to_rewrite else ""
        raise InputError(f"{path} is not UTF-8 text", f"Save it as UTF-8{kept}")
    return unicodedata.normalize("NFC", str(match)).replace("\r\n", "\n").replace("\r", "\n")
