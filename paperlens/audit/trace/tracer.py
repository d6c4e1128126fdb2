"""Gathers every value that one launch gives to a name that may be a setting's."""

import ast
import posixpath
from collections.abc import Iterator
from dataclasses import dataclass

from paperlens.audit.files import PYTHON, SourceFiles
from paperlens.audit.launches import Launch, named_configs
from paperlens.audit.lexicon import Lexicon, chosen_by_call, library_call, spaced, wording
from paperlens.audit.read.data import Configs
from paperlens.audit.read.python import PythonFiles
from paperlens.audit.things import (
    Items,
    Known,
    Mention,
    Place,
    Source,
    Table,
    Thing,
    leaves,
    merged,
    nested,
    plain,
    text_of,
)
from paperlens.audit.trace.libraries import Libraries
from paperlens.audit.trace.objects import Call, Class, Function, Outside
from paperlens.audit.trace.options import sourced

MOST_STEPS = 25_000  # nodes of the syntax trees, for one launch


@dataclass(frozen=True)
class Codebase:
    files: SourceFiles
    python: PythonFiles
    configs: Configs
    lexicon: Lexicon


@dataclass(frozen=True)
class Trace:
    mentions: list[Mention]
    files: frozenset[str]  # the configs and the Python that it reached
    used: frozenset[Place]  # the options and the config's values that the code reads
    blind: bool  # it takes settings from a file that we could not read
    distributed: bool
    steps: int


def trace_launch(launch: Launch, code: Codebase, *, follow_script: bool = True) -> Trace:
    tracer = _Tracer(launch, code)
    try:
        tracer.read_configs()
        if launch.script and follow_script:
            tracer.start(launch.script)
    except RecursionError:
        tracer.blind = True
    files = frozenset([*tracer.modules, *tracer.configs])
    return Trace(
        list(tracer.mentions()), files, frozenset(tracer.used), tracer.blind, tracer.distributed, tracer.steps
    )


class _Tracer(Libraries):
    def __init__(self, launch: Launch, code: Codebase) -> None:
        super().__init__(launch, code.python, MOST_STEPS)
        self._launch, self._code = launch, code
        self._noted: dict[Mention, None] = {}
        self.configs: dict[str, Table] = {}
        self.used: set[Place] = set()
        self.blind = self.distributed = False

    def read_configs(self) -> None:
        named = list(named_configs(self._launch, self._code.files))
        if self._launch.config and not named:
            named = [("config", self._launch.config, "")]
        for option, file, argument in named:
            table = self._config(file, argument) if file else None
            self.blind |= table is None
            if file and table and file.endswith(PYTHON):
                self.options.declare(option, None)
                self.options.table.entries[option] = table

    def start(self, script: str) -> None:
        config = next(iter(self.configs.values()), None)
        held = self.options.table.entries.get("config")
        scope = self.load(script, "__main__")
        defined = [thing for thing in scope.names.entries.values() if isinstance(thing, Function | Class)]
        call = Call(Place(script, 1), partial=True)
        self.call_back(scope.names.entries.get("main"), call)  # as `app.run()` does
        if config is None and held is None and not self._launch.lines and not any(self.visits.values()):
            # Nothing calls what this file defines, so each part of it stands for itself.
            for thing in defined:
                self.call(thing, Call(call.place), scope)
            self._note_table(scope.names, "")

    def mentions(self) -> Iterator[Mention]:
        yield from self.options.mentions()
        for table in self.configs.values():
            for (*within, name), thing in leaves(table):
                value = plain(sourced(self._at_the_start(name, thing), Source.CONFIG, name))
                yield Mention(name, value, tuple(within), declared=True)
        yield from self._noted

    def enter(self, function: Function, call: Call) -> Thing | None:
        marks = [] if isinstance(function.node, ast.Lambda) else function.node.decorator_list
        for mark in marks:
            if isinstance(mark, ast.Call) and self.value(mark.func, function.scope) == Outside("hydra.main"):
                call = Call(call.place, [self._hydra_config(self.arguments(mark, function.scope))])
        return super().enter(function, call)

    def load_config(self, written: str | None) -> Table | None:
        file = self._code.files.find(written, self._launch.folder, self.folder) if written else None
        if file and (file in self.configs or wording().trains.search(self._code.files.text(file))):
            return self._config(file)
        if written is None:
            return next(iter(self.configs.values()), None)
        self.blind |= file is None and (not written.endswith(".json") or "config" in written)
        return None

    def outside(self, name: str) -> Thing:
        return self.options.table if name.endswith(".FLAGS") else Outside(name)

    def stored(self, table: Table, name: str, thing: Thing | None) -> Thing | None:
        if table is self.options.table:
            self.options.overwrite(name, thing)
        return thing

    def preset(self, table: Table, key: Thing | None) -> Thing | None:
        """A registered name, or else the one preset that the words around the command name."""
        if key is not None:
            return self.registry.get(text_of(key) or "")
        said = f" {spaced(self._launch.about)} "
        named = [
            thing for name, thing in table.entries.items() if len(name) > 3 and f" {spaced(name)} " in said
        ]
        return named[0] if len(named) == 1 and isinstance(named[0], Function | Table) else None

    def note(self, name: str, thing: Thing | None, within: str = "") -> None:
        if isinstance(thing, Known) and thing.source < Source.LITERAL:
            self.used.add(thing.place)
        if self._code.lexicon.may_be_setting(name):
            value = plain(self._at_the_start(name, thing))
            self._noted[Mention(name, value, (within,) if within else (), sure=not self.doubt)] = None

    def note_call(self, name: str, call: Call) -> None:
        self.distributed |= wording().distributed.search(name) is not None
        if chosen := chosen_by_call(name):
            key, option = chosen
            spread = call.named.get("std") or call.named.get("stddev")
            known = Known(option, call.place)
            if isinstance(spread, Known) and spread.number:
                known = Known(f"{option} (std {spread.number:g})", spread.place)
            self._noted[Mention(key, known, (name,), declared=False, sure=not self.doubt)] = None

    def note_arguments(self, name: str, call: Call) -> None:
        known = library_call(name)
        given = dict(zip(known.positions if known else [], call.positional, strict=False)) | call.named
        for argument, thing in given.items():
            self.note(argument, thing, name)
        for thing in (*call.positional, *call.named.values()):
            for table in thing.members if isinstance(thing, Items) else [thing]:
                if type(table) is Table and table is not self.options.table:
                    self._note_table(table, name)
        for argument, default in known.defaults.items() if known else ():
            if argument not in given:
                numbers = default if isinstance(default, list) else [default]
                values = [Known(n, call.place, Source.FRAMEWORK, sure=not call.partial) for n in numbers]
                self.note(argument, Items(list(values)) if len(values) > 1 else values[0], name)

    def _note_table(self, table: Table, within: str) -> None:
        self.steps += len(table.entries)
        for name, thing in list(table.entries.items()):
            if isinstance(thing, Known | Items):
                self.note(name, thing, within)
            elif not within and type(thing) is Table and thing is not self.options.table:
                self._note_table(thing, name)

    def _at_the_start(self, name: str, thing: Thing | None) -> Thing | None:
        """`lambda left: 3e-4 * left` is a schedule that starts at 3e-4."""
        node = thing.node if isinstance(thing, Function) else None
        if isinstance(thing, Function) and isinstance(node, ast.Lambda) and len(node.args.args) == 1:
            match node.body:
                case ast.BinOp(ast.Constant() as start, ast.Mult(), ast.Name()) | ast.BinOp(
                    ast.Name(), ast.Mult(), ast.Constant() as start
                ):
                    return self.value(start, thing.scope)
        return thing

    def _config(self, file: str, argument: str = "", groups: dict[str, str] | None = None) -> Table | None:
        if file not in self.configs:
            table = self._python_config(file, argument) if file.endswith(PYTHON) else None
            table = table or (None if file.endswith(PYTHON) else self._code.configs.load(file, groups))
            if table is None:
                return None
            self.configs[file] = self._with_overrides(_for_section(table, self._launch.section))
        return self.configs[file]

    def _with_overrides(self, table: Table) -> Table:
        for dotted, thing in self._launch.options.items():
            path = dotted.removeprefix("config.").split(".")
            if (len(path) > 1 or path[0] in table.entries) and not isinstance(
                table.entries.get(dotted), Table
            ):
                table = merged(table, nested(path, thing))
        return table

    def _python_config(self, file: str, argument: str) -> Table | None:
        """What its `get_config` returns, or else its own names over those of its `_base_`."""
        fresh = file not in self.modules
        scope = self.load(file)
        if isinstance(make := scope.names.entries.get("get_config"), Function):
            given: list[Thing | None] = [Known(argument, Place(file, 1))] if argument else []
            made = self.enter(make, Call(Place(file, 1), given))
            self._noted.clear()  # what it read on the way may since have been replaced
            return made if isinstance(made, Table) else None
        whole, bases = Table(), scope.names.entries.get("_base_")
        for written in map(text_of, bases.members if isinstance(bases, Items) else [bases]):
            base = self._code.files.find(written, posixpath.dirname(file)) if written and fresh else None
            if base and base.endswith(PYTHON):
                whole = merged(whole, self._python_config(base, "") or Table())
        return merged(whole, scope.names)

    def _hydra_config(self, mark: Call) -> Table | None:
        options = {name: text_of(thing) or "" for name, thing in self._launch.options.items()}
        name = options.get("config_name") or text_of(mark.argument(1, "config_name")) or "config"
        folder = options.get("config_path") or text_of(mark.argument(0, "config_path")) or ""
        file = self._code.files.find(
            posixpath.join(folder, f"{name.removesuffix('.yaml')}.yaml"), self.folder
        )
        self.blind |= file is None
        return self._config(file, groups=options) if file else None


def _for_section(table: Table, section: tuple[str, ...]) -> Table:
    """One run's part of a file that holds several, over what they share."""
    own: Thing | None = table
    for key in section:
        own = own.entries.get(key) if isinstance(own, Table) else None
    if not section or not isinstance(own, Table):
        return table
    return merged(Table({key: thing for key, thing in table.entries.items() if key != section[0]}), own)
