"""Reads one kind of entry from the built-in data files, and then from the user's."""

from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import ValidationError

from paperlens.schema.base import Record
from paperlens.schema.errors import InputError
from paperlens.text.typed_files import read_typed_file

BUILT_IN = Path(__file__).parent / "data"
TRUSTED = "built in"  # its patterns are compiled by the tests, and not at every start
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Entry(Record):
    id: str


Kind = TypeVar("Kind", bound=Entry)


def read_entries(name: str, kind: type[Kind], custom: Path | None = None) -> dict[str, Kind]:
    """The entries of `NAME.yaml` and `NAME/*.yaml`, by ID. A user's entry replaces one with its ID."""
    entries: dict[str, Kind] = {}
    for root in filter(None, (BUILT_IN, custom)):
        for path in [*root.glob(f"{name}.yaml"), *sorted(root.glob(f"{name}/*.yaml"))]:
            entries.update((entry.id, entry) for entry in _read_file(path, kind))
    return entries


def read_yaml(path: Path) -> Any:
    """By the C parser where PyYAML has it, which is much faster."""
    return yaml.load(path.read_bytes() if path.is_relative_to(BUILT_IN) else read_typed_file(path), _Loader)


def _read_file(path: Path, kind: type[Kind]) -> list[Kind]:
    try:
        items = read_yaml(path) or []
    except yaml.YAMLError as error:
        where = f" at line {error.problem_mark.line + 1}" if getattr(error, "problem_mark", None) else ""  # type: ignore[attr-defined]
        raise InputError(f"{path} is not valid YAML{where}", "Correct it") from error
    if not isinstance(items, list):
        raise InputError(f"{path} is not a list of entries", "Start each entry with '- id:'")
    context = TRUSTED if path.is_relative_to(BUILT_IN) else None
    return [_validate(item, kind, f"entry {n} of {path}", context) for n, item in enumerate(items, 1)]


def _validate(item: object, kind: type[Kind], where: str, context: str | None) -> Kind:
    try:
        return kind.model_validate(item, context=context)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        raise InputError(f"{where} is wrong ({field}: {first['msg']})", "Correct that entry") from error
