"""What the calls into Python's own library, option parsers and config loaders give back."""

import ast
import posixpath
import re
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace

from paperlens.audit.files import DATA
from paperlens.audit.launches import Launch
from paperlens.audit.read.python import PythonFiles
from paperlens.audit.things import Items, Known, Table, Thing, scalar, text_of
from paperlens.audit.trace import folding
from paperlens.audit.trace.calls import Calls
from paperlens.audit.trace.objects import Call, Class, Function, Module, Scope, Super
from paperlens.audit.trace.options import Options

Handler = Callable[[Call, Scope], Thing | None]
_TABLES = (
    r"dict|(Ordered|Config|Easy|Attr|FrozenConfig)Dict|edict|(Simple)?Namespace|Munch|CfgNode|CN|HParams"
)
_LOADERS = r"(yaml|json|toml|tomli|tomllib|OmegaConf)\.(safe_|full_|unsafe_)?loads?|load_hyperpyyaml"


class Libraries(Calls):
    def __init__(self, launch: Launch, python: PythonFiles, most_steps: int) -> None:
        super().__init__(python, posixpath.dirname(launch.script or ""), most_steps)
        self.options = Options(launch)
        handlers: dict[str, Handler] = {
            r"add_argument|add_option|click\.option": lambda call, _: self._add_argument(call),
            r"DEFINE_(string|integer|float|bool|boolean|enum|list)": self._define_flag,
            r"set_defaults": self._set_defaults,
            r"parse_args": lambda *_: self.options.table,
            r"parse_known_args": lambda *_: Items([self.options.table, None]),
            r"HfArgumentParser|tyro\.cli|(simple_parsing|draccus|pyrallis)\.parse": self._parse_dataclasses,
            r"parse_args_into_dataclasses": lambda *_: Items([self.options.table] * self._dataclasses),
            r"dataclasses\.field|pydantic\.Field|typer\.Option": self._field,
            r"(fire\.Fire|typer\.run)": self._run_with_options,
            _TABLES: self._table,
            _LOADERS: self._load,
            r"^(open|vars|str|tuple|list)|Path|deepcopy|copy\.copy|asdict|abspath": lambda c, _: c.argument(
                0
            ),
            r"^(int|float)": self._number,
            r"path\.join": self._join,
            r"^getattr": self._getattr,
            r"^super": self._super,
            r"import_module": self._import_module,
            r"functools\.partial": self._partial,
        }
        self._handlers = list(handlers.values())
        self._handled = re.compile("|".join(rf"(?P<h{i}>(?:.*\.)?(?:{p}))" for i, p in enumerate(handlers)))
        self._dataclasses = 0

    @abstractmethod
    def load_config(self, written: str | None) -> Table | None: ...

    def call(self, callee: Thing | None, call: Call, scope: Scope) -> Thing | None:
        """A copy of one of these in the folder means what the library's does."""
        if isinstance(callee, Class) and re.fullmatch(rf"HfArgumentParser|{_TABLES}", callee.node.name):
            return self.call_library(callee.node.name, call, scope)
        return super().call(callee, call, scope)

    def call_library(self, name: str, call: Call, scope: Scope) -> Thing | None:
        if handled := self._handled.fullmatch(name):
            return self._handlers[int((handled.lastgroup or "")[1:])](call, scope)
        self.note_call(name, call)
        self.note_arguments(name, call)
        registered = self.registry.get(text_of(call.argument(0)) or "")
        if registered and re.search(r"(?i)create|build|get|make", name):
            return self.call(registered, Call(call.place, named=call.named, partial=call.partial), scope)
        for thing in (*call.positional, *call.named.values()):
            self.call_back(thing, call)
        return None

    @abstractmethod
    def note_arguments(self, name: str, call: Call) -> None: ...

    def enter(self, function: Function, call: Call) -> Thing | None:
        """click's decorators declare options, and pass them in."""
        marks = [] if isinstance(function.node, ast.Lambda) else function.node.decorator_list
        declared = [m for m in marks if isinstance(m, ast.Call) and getattr(m.func, "attr", "") == "option"]
        for mark in declared:
            self.options.add_argument(self.arguments(mark, function.scope))
        if declared:
            call = Call(call.place, named=dict(self.options.table.entries))
        return super().enter(function, call)

    def _add_argument(self, call: Call) -> None:
        self.options.add_argument(call)

    def _define_flag(self, call: Call, scope: Scope) -> None:
        if name := text_of(call.argument(0, "name")):
            self.options.declare(name, call.argument(1, "default"), text_of(call.argument(2, "help")) or "")

    def _set_defaults(self, call: Call, scope: Scope) -> None:
        for name, thing in call.named.items():
            self.options.set_default(name, thing)

    def _parse_dataclasses(self, call: Call, scope: Scope) -> Thing | None:
        given = call.argument(0)
        classes = given.members if isinstance(given, Items) else [given]
        self._dataclasses = len(classes)
        for made in (each for each in map(self.settled, classes) if isinstance(each, Class)):
            for name, default in self.fields(made).items():
                self.options.declare(name, default)
        self._run_with_options(call, scope)
        return self.options.table

    def _field(self, call: Call, scope: Scope) -> Thing | None:
        factory = call.named.get("default_factory")
        return self.call(factory, Call(call.place), scope) if factory else call.argument(0, "default")

    def _run_with_options(self, call: Call, scope: Scope) -> None:
        """The function's parameters are the options."""
        if isinstance(function := call.argument(0), Function):
            signature = function.node.args
            for parameter, default in zip(
                reversed(signature.args), reversed(signature.defaults), strict=False
            ):
                self.options.declare(parameter.arg, self.value(default, function.scope))
            self.enter(function, Call(call.place, named=dict(self.options.table.entries)))

    def _table(self, call: Call, scope: Scope) -> Thing:
        first = call.argument(0)
        if isinstance(first, Table):
            return Table(first.entries | call.named, first.partial or call.partial)
        return Table(dict(call.named), call.partial or bool(call.positional))

    def _load(self, call: Call, scope: Scope) -> Thing | None:
        written = text_of(call.argument(0))
        return self.load_config(written if written and written.lower().endswith(DATA) else None)

    def _number(self, call: Call, scope: Scope) -> Thing | None:
        known = call.argument(0)
        if isinstance(known, Known) and isinstance(known.value, str):
            known = replace(known, value=scalar(known.value))
        return known if isinstance(known, Known) and known.number is not None else None

    def _join(self, call: Call, scope: Scope) -> Thing | None:
        """The end of a path is enough to find its file."""
        last_unknown = max((i for i, part in enumerate(call.positional) if not text_of(part)), default=-1)
        return folding.joined(call.positional[last_unknown + 1 :], "/")

    def _getattr(self, call: Call, scope: Scope) -> Thing | None:
        owner, name = call.argument(0), text_of(call.argument(1))
        if name and folding.truth(call.argument(1)):
            thing = self.attribute(owner, name)
            if thing is None and isinstance(owner, Table) and name not in owner.entries:
                fallback = call.argument(2)
                thing = replace(fallback, sure=False) if isinstance(fallback, Known) else fallback
            self.note(name, thing)
            return thing
        file = self.python.file_of(owner.path) if isinstance(owner, Module) else None
        return self.preset(self.load(file).names, None) if file else None

    def _super(self, call: Call, scope: Scope) -> Thing | None:
        method = scope.function
        return Super(method.owner, method.receiver) if method and method.owner else None

    def _import_module(self, call: Call, scope: Scope) -> Thing | None:
        module = self.find_module(dotted, scope) if (dotted := text_of(call.argument(0))) else None
        return Module(module) if module else None

    def _partial(self, call: Call, scope: Scope) -> None:
        """It is followed at once, with the arguments that it has so far."""
        self.call(call.argument(0), Call(call.place, call.positional[1:], call.named, partial=True), scope)
