"""The base of every type, and ways to visit all the parts of one kind inside a record."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Annotated, Any, TypeVar, cast, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict

FORMAT = 2  # it only adds fields and files to format 1, which therefore opens as it is


class Record(BaseModel):
    # Validators are built on first use, which keeps start-up short.
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Stored(Record):
    """The whole content of one file in the library."""

    format: Annotated[int, AfterValidator(lambda older: FORMAT)] = FORMAT  # once read, it is in ours


Part = TypeVar("Part", bound=Record)
Whole = TypeVar("Whole")


def parts_of(whole: object, kind: type[Part]) -> Iterator[Part]:
    """Every `kind` at any depth of `whole`, in field order."""
    if isinstance(whole, kind):
        yield whole
    elif isinstance(whole, Record):
        for name in _fields_that_may_hold(type(whole), kind):
            yield from parts_of(getattr(whole, name), kind)
    elif isinstance(whole, list):
        for item in whole:
            yield from parts_of(item, kind)


def replace_parts(whole: Whole, kind: type[Part], change: Callable[[Part], Part]) -> Whole:
    """A copy of `whole` in which `change` has replaced every `kind`."""
    changed: Any = whole
    if isinstance(whole, kind):
        changed = change(whole)
    elif isinstance(whole, Record):
        fields = _fields_that_may_hold(type(whole), kind)
        changed = whole.model_copy(update={n: replace_parts(getattr(whole, n), kind, change) for n in fields})
    elif isinstance(whole, list):
        changed = [replace_parts(item, kind, change) for item in whole]
    return cast(Whole, changed)


@cache
def _fields_that_may_hold(record: type[Record], kind: type[Record]) -> tuple[str, ...]:
    """Most fields are texts and boxes, and visiting them all took a tenth of a build."""
    return tuple(name for name, field in record.model_fields.items() if _may_hold(field.annotation, kind))


def _may_hold(annotation: object, kind: type[Record]) -> bool:
    if isinstance(annotation, type) and issubclass(annotation, Record):
        return issubclass(annotation, kind) or bool(_fields_that_may_hold(annotation, kind))
    return any(_may_hold(part, kind) for part in get_args(annotation))
