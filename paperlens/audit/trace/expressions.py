"""What an expression stands for."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from paperlens.audit.things import LONGEST_TEXT, Items, Known, Table, Thing
from paperlens.audit.trace import folding
from paperlens.audit.trace.objects import (
    Call,
    Class,
    Function,
    Imported,
    Instance,
    Method,
    Module,
    Outside,
    Scope,
    Super,
)


class Expressions(ABC):
    def __init__(self) -> None:
        self.steps = 0
        self.doubt = 0  # how many undecided branches we are in, through all calls

    @abstractmethod
    def call(self, callee: Thing | None, call: Call, scope: Scope) -> Thing | None: ...

    @abstractmethod
    def member_of(self, module: str, name: str) -> Thing | None: ...

    @abstractmethod
    def note(self, name: str, thing: Thing | None, within: str = "") -> None:
        """The code uses `thing` under this name."""

    @abstractmethod
    def outside(self, name: str) -> Thing: ...

    @abstractmethod
    def preset(self, table: Table, key: Thing | None) -> Thing | None:
        """What a lookup gives when its key is not known, or not there."""

    @contextmanager
    def undecided(self, scope: Scope) -> Iterator[None]:
        scope.doubt += 1
        self.doubt += 1
        yield
        scope.doubt -= 1
        self.doubt -= 1

    def value(self, node: ast.expr | None, scope: Scope) -> Thing | None:
        self.steps += 1
        read = getattr(self, f"_{type(node).__name__.lower()}", None)
        return read(node, scope) if read else None

    def lookup(self, name: str, scope: Scope) -> Thing | None:
        scope = scope.holding(name)
        if name in scope.names.entries:
            return self.settled(scope.names.entries[name])
        starred = (self.member_of(module, name) for module in reversed(scope.stars))
        return next(filter(None, starred), None) or Outside(name)

    def settled(self, thing: Thing | None) -> Thing | None:
        return self.member_of(thing.module, thing.name) if isinstance(thing, Imported) else thing

    def attribute(self, owner: Thing | None, name: str) -> Thing | None:
        if isinstance(owner, Outside):
            return self.outside(f"{owner.name}.{name}"[-LONGEST_TEXT:])
        if isinstance(owner, Module):
            return self.member_of(owner.path, name)
        if isinstance(owner, Table):
            return self._entry(owner, name)
        if isinstance(owner, Class):
            return self._inherited(owner.lineage(), name, owner)
        if isinstance(owner, Super):
            base = owner.owner.outside_base()
            found = self._inherited(owner.owner.lineage()[1:], name, owner.receiver)
            return found or (base if name == "__init__" else None)
        return Method(owner, name) if isinstance(owner, Known | Items) else None

    def _entry(self, table: Table, name: str) -> Thing | None:
        if name in table.entries:
            return self.settled(table.entries[name])
        if name == "__dict__":
            return table
        if isinstance(table, Instance) and table.of:
            return self._inherited(table.of.lineage(), name, table)
        return Method(table, name) if name in folding.TABLE_METHODS else None

    def _inherited(self, lineage: list[Class], name: str, receiver: Thing | None) -> Thing | None:
        owner = next((each for each in lineage if name in each.scope.names.entries), None)
        found = owner.scope.names.entries[name] if owner else None
        if not isinstance(found, Function) or isinstance(found.node, ast.Lambda):
            return found
        marks = {mark.id for mark in found.node.decorator_list if isinstance(mark, ast.Name)}
        if "property" in marks:
            return None
        if "classmethod" in marks:
            receiver = receiver.of if isinstance(receiver, Instance) else receiver
        elif "staticmethod" in marks or isinstance(receiver, Class):
            receiver = None
        return replace(found, owner=owner, receiver=receiver)

    def _constant(self, node: ast.Constant, scope: Scope) -> Thing | None:
        value = node.value
        if isinstance(value, str):
            return Known(value[:LONGEST_TEXT], scope.place(node))
        small = value is None or (isinstance(value, int | float) and abs(value) < 1e30)
        return Known(value, scope.place(node)) if small else None  # type: ignore[arg-type]

    def _name(self, node: ast.Name, scope: Scope) -> Thing | None:
        return self._used(node.id, self.lookup(node.id, scope))

    def _attribute(self, node: ast.Attribute, scope: Scope) -> Thing | None:
        return self._used(node.attr, self.attribute(self.value(node.value, scope), node.attr))

    def _used(self, name: str, thing: Thing | None) -> Thing | None:
        if isinstance(thing, Known | Items):
            self.note(name, thing)
        return thing

    def _subscript(self, node: ast.Subscript, scope: Scope) -> Thing | None:
        whole, key = self.value(node.value, scope), self.value(node.slice, scope)
        if isinstance(whole, Table):
            key = key if isinstance(key, Known) and key.sure else None
            if key and (name := str(key.value)) in whole.entries:
                return self._used(name, self.settled(whole.entries[name]))
            return self.preset(whole, key)
        if isinstance(whole, Items) and isinstance(key, Known) and isinstance(key.value, int):
            return whole.members[key.value] if -len(whole.members) <= key.value < len(whole.members) else None
        return None

    def _tuple(self, node: ast.Tuple | ast.List | ast.Set, scope: Scope) -> Thing:
        return Items([self._member(member, scope) for member in node.elts])

    _list = _set = _tuple

    def _member(self, node: ast.expr | None, scope: Scope) -> Thing | None:
        """A list of a library's every class must not make us read them all."""
        if isinstance(node, ast.Name) and not node.id.isupper():
            found = scope.holding(node.id).names.entries.get(node.id)
            if isinstance(found, Imported):
                return found
        return self.value(node, scope)

    def _dict(self, node: ast.Dict, scope: Scope) -> Thing:
        table = Table()
        for key_node, value_node in zip(node.keys, node.values, strict=True):
            key, thing = self._member(key_node, scope), self._member(value_node, scope)
            if isinstance(key, Known):
                table.entries[str(key.value)] = thing
            elif key_node is None and isinstance(thing, Table):
                table.entries |= thing.entries
                table.partial |= thing.partial
            else:
                table.partial = True
        return table

    def _listcomp(self, node: ast.ListComp | ast.GeneratorExp, scope: Scope) -> None:
        inner = Scope(scope.file, scope, function=scope.function)
        targets = (name for loop in node.generators for name in ast.walk(loop.target))
        inner.names.entries = {name.id: None for name in targets if isinstance(name, ast.Name)}
        self.value(node.elt, inner)

    _generatorexp = _listcomp

    def _lambda(self, node: ast.Lambda, scope: Scope) -> Thing:
        return Function(node, scope)

    def _joinedstr(self, node: ast.JoinedStr, scope: Scope) -> Thing | None:
        parts = (part.value if isinstance(part, ast.FormattedValue) else part for part in node.values)
        return folding.joined([self.value(part, scope) for part in parts])

    def _binop(self, node: ast.BinOp, scope: Scope) -> Thing | None:
        return folding.binary(node.op, self.value(node.left, scope), self.value(node.right, scope))

    def _unaryop(self, node: ast.UnaryOp, scope: Scope) -> Thing | None:
        operand = self.value(node.operand, scope)
        if isinstance(node.op, ast.Not):
            holds = folding.truth(operand)
            return None if holds is None else Known(not holds, scope.place(node))
        if isinstance(node.op, ast.USub) and isinstance(operand, Known) and operand.number is not None:
            return folding.made_from(-operand.number, [operand])
        return None

    def _compare(self, node: ast.Compare, scope: Scope) -> Thing | None:
        left, right = self.value(node.left, scope), self.value(node.comparators[0], scope)
        holds = folding.compare(node.ops[0], left, right) if len(node.ops) == 1 else None
        return None if holds is None else Known(holds, scope.place(node))

    def _boolop(self, node: ast.BoolOp, scope: Scope) -> Thing | None:
        ends_at, open_before = isinstance(node.op, ast.Or), False
        for operand in node.values:
            thing = self.value(operand, scope)
            holds = folding.truth(thing)
            if holds is ends_at:
                return Known(ends_at, scope.place(node)) if open_before else thing
            open_before |= holds is None
        return None if open_before else thing

    def _ifexp(self, node: ast.IfExp, scope: Scope) -> Thing | None:
        holds = folding.truth(self.value(node.test, scope))
        if holds is not None:
            return self.value(node.body if holds else node.orelse, scope)
        with self.undecided(scope):
            return either(self.value(node.orelse, scope), self.value(node.body, scope))

    def _call(self, node: ast.Call, scope: Scope) -> Thing | None:
        callee = self.value(node.func, scope)
        if callee is None and isinstance(node.func, ast.Attribute):
            callee = Outside(f".{node.func.attr}")
        return self.call(callee, self.arguments(node, scope), scope)

    def arguments(self, node: ast.Call, scope: Scope) -> Call:
        call = Call(scope.place(node))
        for argument in node.args:
            if isinstance(argument, ast.Starred):
                spread = self.value(argument.value, scope)
                call.positional += spread.members[:LONGEST_TEXT] if isinstance(spread, Items) else []
                call.partial |= not isinstance(spread, Items)
            elif not call.partial:
                call.positional.append(self.value(argument, scope))
        for keyword in node.keywords:
            thing = self.value(keyword.value, scope)
            if keyword.arg:
                call.named[keyword.arg] = thing
                if isinstance(thing, Outside | Function | Class):
                    self.note(keyword.arg, Known(name_of(thing), scope.place(keyword.value)))
            else:
                call.named |= thing.entries if isinstance(thing, Table) else {}
                call.partial |= not isinstance(thing, Table) or thing.partial
        return call


def name_of(thing: Outside | Function | Class) -> str:
    return thing.node.name if isinstance(thing, Class) else thing.name


def either(old: Thing | None, new: Thing | None) -> Thing | None:
    """What a name stands for when it may be one or the other."""
    if isinstance(old, Known) and isinstance(new, Known) and old.value == new.value:
        return old
    kept = old if new is None or (isinstance(new, Known) and new.value is None and old) else new
    return replace(kept, sure=False) if isinstance(kept, Known) else kept
