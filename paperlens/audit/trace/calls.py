"""Follows calls into the folder's own functions and classes."""

import ast
from abc import abstractmethod
from collections import Counter
from dataclasses import replace
from functools import reduce

from paperlens.audit.read.python import PythonFiles
from paperlens.audit.things import Items, Known, Source, Table, Thing
from paperlens.audit.trace import folding
from paperlens.audit.trace.expressions import either, name_of
from paperlens.audit.trace.objects import Call, Class, Function, Instance, Method, Outside, Scope
from paperlens.audit.trace.statements import Statements

_DEEPEST = 14
_MOST_VISITS = 4  # to one function
_SHARE_OF_STEPS = 0.8  # what one call may use of those that are left, so that its caller can go on
# The methods that a framework calls on the user's subclass.
_HOOKS = ("setup", "build", "configure_optimizers", "train_dataloader", "forward", "call", "__call__")


class Calls(Statements):
    def __init__(self, python: PythonFiles, folder: str, most_steps: int) -> None:
        super().__init__(python, folder, most_steps)
        self.visits: Counter[ast.AST] = Counter()
        self._depth = 0

    @abstractmethod
    def call_library(self, name: str, call: Call, scope: Scope) -> Thing | None: ...

    @abstractmethod
    def note_call(self, name: str, call: Call) -> None: ...

    def call(self, callee: Thing | None, call: Call, scope: Scope) -> Thing | None:
        callee = self.settled(callee)
        if isinstance(callee, Method):
            return folding.call_method(callee.receiver, callee.name, call)
        if isinstance(callee, Function | Class):
            self.note_call(name_of(callee), call)
            return self.enter(callee, call) if isinstance(callee, Function) else self.construct(callee, call)
        if isinstance(callee, Instance):
            return self.call(self.attribute(callee, "__call__"), call, scope)
        return self.call_library(callee.name if isinstance(callee, Outside) else "", call, scope)

    def enter(self, function: Function, call: Call) -> Thing | None:
        node = function.node
        if self._depth > _DEEPEST or self.visits[node] >= _MOST_VISITS or self.steps > self.last_step:
            return None
        self.visits[node] += 1
        # A method sees the names around its class, and not those in it.
        around = function.scope.parent if function.owner else function.scope
        scope = Scope(function.scope.file, around, function=function)
        self._bind(function, call, scope)
        last_step = self.last_step
        self.last_step = self.steps + int((last_step - self.steps) * _SHARE_OF_STEPS)
        self._depth += 1
        if isinstance(node, ast.Lambda):
            scope.returned.append(self.value(node.body, scope))
        else:
            self.block(node.body, scope)
        self._depth -= 1
        self.last_step = last_step
        return reduce(either, scope.returned) if scope.returned else None

    def call_back(self, thing: Thing | None, call: Call) -> None:
        """What is handed to a library is called by it, with arguments that we do not know."""
        function = self.attribute(thing, "__call__") if isinstance(thing, Instance) else thing
        if isinstance(function, Function) and not self.visits[function.node]:
            self.enter(function, Call(call.place, partial=True))

    def construct(self, made: Class, call: Call) -> Thing | None:
        instance = Instance(of=made)
        if isinstance(initialiser := self.attribute(instance, "__init__"), Function):
            self.enter(initialiser, call)
        else:
            fields = self.fields(made)
            given = dict(zip(fields, call.positional, strict=False)) | call.named
            instance.entries = {name: _as_default(thing, call) for name, thing in fields.items()} | given
            for name, thing in instance.entries.items():
                self.note(name, thing, made.node.name)
            self.call_back(self.attribute(instance, "__post_init__"), call)
        for hook in _HOOKS if made.outside_base() else ():
            self.call_back(self.attribute(instance, hook), call)
        return instance

    def fields(self, made: Class) -> dict[str, Thing | None]:
        """A dataclass's, with their defaults."""
        return {
            node.target.id: owner.scope.names.entries.get(node.target.id)
            for owner in reversed(made.lineage())
            for node in owner.node.body
            if isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name)
        }

    def _bind(self, function: Function, call: Call, scope: Scope) -> None:
        signature, names = function.node.args, scope.names.entries
        ordered = [parameter.arg for parameter in (*signature.posonlyargs, *signature.args)]
        by_name = [parameter.arg for parameter in signature.kwonlyargs]
        positional = [function.receiver, *call.positional] if function.receiver else call.positional
        defaults = dict(zip(reversed(ordered), reversed(signature.defaults), strict=False))
        written = defaults | dict(zip(by_name, signature.kw_defaults, strict=True))
        given = dict(zip(ordered, positional, strict=False)) | call.named
        within = function.owner.node.name if function.owner else function.name
        for name in (*ordered, *by_name):
            if name in given:
                names[name] = given.pop(name)
            else:
                names[name] = _as_default(self.value(written.get(name), function.scope), call)
            self.note(name, names[name], within)
        if signature.vararg:
            names[signature.vararg.arg] = None if call.partial else Items(positional[len(ordered) :])
        if signature.kwarg:
            names[signature.kwarg.arg] = Table(given, call.partial)
            for name, thing in given.items():
                self.note(name, thing, within)


def _as_default(thing: Thing | None, call: Call) -> Thing | None:
    if isinstance(thing, Items):
        return Items([_as_default(m, call) if isinstance(m, Known) else None for m in thing.members])
    if not isinstance(thing, Known):
        return thing
    source = Source.DEFAULT if thing.source is Source.LITERAL else thing.source
    return replace(thing, source=source, sure=thing.sure and not call.partial)
