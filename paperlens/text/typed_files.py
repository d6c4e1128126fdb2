"""Reads a file that a person typed, however their editor saved it."""

import unicodedata
from pathlib import Path

from paperlens.schema.errors import InputError


def read_typed_file(path: Path) -> str:
    """The file's text, composed (NFC), with no byte order mark and with Unix line endings."""
    from charset_normalizer import from_bytes

    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read {path} ({error.strerror})", "Check the path") from error
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    if match is None or "\0" in str(match):
        raise InputError(f"{path} is not a text file", "Save it as UTF-8 text")
    text = unicodedata.normalize("NFC", str(match)).lstrip("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n")
