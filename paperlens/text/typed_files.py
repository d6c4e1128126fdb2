"""Reads a file that a person typed, however their editor saved it."""

import json
import unicodedata
from pathlib import Path

from paperlens.schema.errors import InputError


def read_typed_file(path: Path) -> str:
    """The file's text, composed (NFC), with no byte order mark and with Unix line endings."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read {path} ({error.strerror})", "Check the path") from error
    try:
        text = data.decode(json.detect_encoding(data))  # UTF-8, -16 or -32
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")  # what Windows editors call ANSI
    if "\0" in text:
        raise InputError(f"{path} is not a text file", "Save it as UTF-8 text")
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")
