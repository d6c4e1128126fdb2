"""YAML, JSON and TOML, with the line of each value."""

import posixpath
import re
import tomllib
from collections.abc import Iterator
from dataclasses import replace

import yaml

from paperlens.audit.files import DATA, SourceFiles
from paperlens.audit.things import Items, Known, Place, Source, Table, Thing, merged, nested, scalar, text_of

MOST_VALUES = 20_000  # with every alias expanded
_DEEPEST = 40
_MOST_BASES = 40
_BASE_KEYS = (
    "_base_",
    "_BASE_",
    "base",
    "BASE",
    "base_config",
    "extends",
    "inherit",
    "inherit_from",
    "include",
)
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TOML_KEY = re.compile(r"""\s*(?:\[+(?P<table>[^\]=]+)\]|(?P<key>[\w."' -]+)=)""")
_REFERENCE = re.compile(r"\$\{([\w.]+)\}")


class _TooLargeError(Exception):
    pass


class Configs:
    """Reads config files over those that they build on. What cannot be read is counted as skipped."""

    def __init__(self, files: SourceFiles) -> None:
        self._files = files
        self._parsed: dict[str, Table | None] = {}
        self.bases: set[str] = set()  # the files that another one builds on
        self.groups: set[str] = set()  # the folders from which Hydra takes one file

    def load(self, name: str, groups: dict[str, str] | None = None) -> Table | None:
        """A copy that the caller may change. `groups` are a command's choices among Hydra's defaults."""
        table = self._over_bases(name, groups or {}, [])
        return table and _resolved(table, table)

    def _over_bases(self, name: str, groups: dict[str, str], seen: list[str]) -> Table | None:
        if name in seen or len(seen) > _MOST_BASES or (own := self._parse(name)) is None:
            return None
        seen.append(name)
        whole = Table()
        for section, written in _bases(own, groups):
            paths = [written] if written.endswith(DATA) else [f"{written}.yaml", f"{written}.yml"]
            found = next(filter(None, (self._files.find(p, posixpath.dirname(name)) for p in paths)), None)
            if found and (base := self._over_bases(found, groups, seen)):
                self.bases.add(found)
                self.groups.update([posixpath.dirname(found)] if section else [])
                is_global = "@package _global_" in self._files.text(found)
                whole = merged(whole, nested(section.split("/"), base) if section and not is_global else base)
        return merged(whole, own)

    def _parse(self, name: str) -> Table | None:
        if name not in self._parsed:
            self._parsed[name] = None
            text = self._files.text(name)
            try:
                top = _toml(name, text) if name.lower().endswith(".toml") else _Yaml(name, text).document()
                self._parsed[name] = top if isinstance(top, Table) else None
            except (_TooLargeError, RecursionError):
                self._files.skipped[name] = "huge"
            except (yaml.YAMLError, ValueError):
                self._files.skipped[name] = "unparsable"
        return self._parsed[name]


class _Yaml:
    """Builds from the parser's events, so that no tag is acted on and an alias costs nothing."""

    def __init__(self, name: str, text: str) -> None:
        if name.lower().endswith(".json"):  # it is YAML, but for its tabs and escaped surrogates
            text = re.sub(r"\\u[dD]\w{3}", "?", text.replace("\t", " "))
        self._name, self._size = name, 0
        self._events: Iterator[yaml.Event] = yaml.parse(text, _Loader)
        self._anchors: dict[str, tuple[Thing | None, int]] = {}

    def document(self) -> Thing | None:
        first = next((event for event in self._events if isinstance(event, yaml.NodeEvent)), None)
        return self._node(first, 0) if first else None

    def _node(self, event: yaml.NodeEvent, depth: int) -> Thing | None:
        before = self._size
        thing: Thing | None
        if isinstance(event, yaml.AliasEvent):
            thing, size = self._anchors.get(event.anchor or "", (None, 1))
            self._grow(size, depth)
            return thing
        self._grow(1, depth)
        if isinstance(event, yaml.ScalarEvent):
            line = event.start_mark.line + 1 if event.start_mark else 1
            thing = Known(scalar(event.value), Place(self._name, line), Source.CONFIG)
        else:
            members = [self._node(inner, depth + 1) for inner in self._until_the_end()]
            thing = Items(members) if isinstance(event, yaml.SequenceStartEvent) else _mapping(members)
        if event.anchor:
            self._anchors[event.anchor] = thing, self._size - before
        return thing

    def _until_the_end(self) -> Iterator[yaml.NodeEvent]:
        while isinstance(event := next(self._events), yaml.NodeEvent):
            yield event

    def _grow(self, size: int, depth: int) -> None:
        self._size += size
        if self._size > MOST_VALUES or depth > _DEEPEST:
            raise _TooLargeError


def _mapping(members: list[Thing | None]) -> Table:
    pairs = zip(members[::2], members[1::2], strict=True)
    entries = {str(key.value): thing for key, thing in pairs if isinstance(key, Known)}
    shared = entries.pop("<<", None)
    for base in shared.members if isinstance(shared, Items) else [shared]:
        if isinstance(base, Table):
            entries = base.entries | entries
    return Table(entries)


def _toml(name: str, text: str) -> Thing | None:
    """tomllib gives no lines, so each key is looked for under its table's heading."""
    lines: dict[tuple[str, ...], int] = {}
    table: tuple[str, ...] = ()
    for number, line in enumerate(text.split("\n"), 1):
        if match := _TOML_KEY.match(line[:200]):
            parts = tuple(part.strip(" \"'") for part in (match["table"] or match["key"]).split("."))
            table = parts if match["table"] else table
            lines.setdefault(table if match["table"] else (*table, *parts), number)

    def convert(value: object, path: tuple[str, ...], line: int) -> Thing:
        line = lines.get(path, line)
        if isinstance(value, dict):
            return Table({key: convert(inner, (*path, key), line) for key, inner in value.items()})
        if isinstance(value, list):
            return Items([convert(inner, path, line) for inner in value])
        return Known(scalar(str(value)), Place(name, line), Source.CONFIG)

    return convert(tomllib.loads(text), (), 1)


def _bases(table: Table, groups: dict[str, str]) -> Iterator[tuple[str, str]]:
    """The files that a config builds on, each with the section that it fills."""
    for key in (*_BASE_KEYS, "defaults"):
        listed = table.entries.get(key)
        for entry in listed.members if isinstance(listed, Items) else [listed]:
            if written := text_of(entry):
                yield "", written
            elif key == "defaults" and isinstance(listed, Items) and isinstance(entry, Table):
                for written, choice in entry.entries.items():
                    group = written.removeprefix("override ").strip("/")
                    yield group, f"{group}/{groups.get(group) or text_of(choice)}"


def _resolved(table: Table, top: Table) -> Table:
    """A copy in which each value knows its key, and `${a.b}` is what it refers to."""
    entries: dict[str, Thing | None] = {}
    for key, thing in table.entries.items():
        if isinstance(thing, Table):
            thing = _resolved(thing, top)
        elif "${" in (text := text_of(thing) or ""):
            thing = _referred_to(text, top)
        entries[key] = replace(thing, name=key) if isinstance(thing, Known) else thing
    return Table(entries)


def _referred_to(text: str, top: Table) -> Known | None:
    reference = _REFERENCE.fullmatch(text)
    thing: Thing | None = top
    for key in reference[1].split(".") if reference else ():
        thing = thing.entries.get(key) if isinstance(thing, Table) else None
    return thing if isinstance(thing, Known) and "${" not in str(thing.value) else None
