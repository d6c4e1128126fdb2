"""Walks statements in order: a loop's body once, and both sides of a branch that we cannot decide."""

import ast
import posixpath
from abc import abstractmethod
from dataclasses import replace

from paperlens.audit.read.python import PythonFiles
from paperlens.audit.things import Items, Known, Place, Table, Thing
from paperlens.audit.trace import folding
from paperlens.audit.trace.expressions import Expressions, either
from paperlens.audit.trace.objects import Class, Function, Imported, Module, Scope


class Statements(Expressions):
    def __init__(self, python: PythonFiles, folder: str, most_steps: int) -> None:
        super().__init__()
        self.python, self.folder = python, folder
        self.last_step = most_steps
        self.modules: dict[str, Scope] = {}  # by file
        self.registry: dict[str, Thing] = {}  # what decorators have registered, by name
        self._seeking: set[tuple[str, str]] = set()

    @abstractmethod
    def stored(self, table: Table, name: str, thing: Thing | None) -> Thing | None:
        """What a table holds once the code has put `thing` in it."""

    def load(self, file: str, name: str = "") -> Scope:
        if file not in self.modules:
            scope = self.modules[file] = Scope(file)
            scope.names.entries["__name__"] = Known(name, Place(file, 1))
            # A module is the same whichever branch first needs it.
            doubt, self.doubt = self.doubt, 0
            tree = self.python.tree(file)
            self.block(tree.body if tree else [], scope)
            self.doubt = doubt
        return self.modules[file]

    def member_of(self, module: str, name: str) -> Thing | None:
        inner, file = posixpath.join(module, name), self.python.file_of(module)
        found = None
        affordable = file in self.modules or self.steps < self.last_step
        if file and affordable and (module, name) not in self._seeking:
            self._seeking.add((module, name))
            scope = self.load(file)
            if name in scope.names.entries:
                found = self.settled(scope.names.entries[name])
            else:
                found = next(filter(None, (self.member_of(star, name) for star in scope.stars)), None)
            self._seeking.remove((module, name))
        return found or (Module(inner) if self.python.exists(inner) else None)

    def block(self, body: list[ast.stmt], scope: Scope) -> bool:
        """Whether it ends the function, or the loop's round, for certain."""
        for node in body:
            self.steps += 1
            if scope.function and self.steps > self.last_step:
                scope.returned.append(None)
                return True
            walk = getattr(self, f"_on_{type(node).__name__.lower()}", None)
            if walk and walk(node, scope):
                return True
        return False

    def assign(self, target: ast.expr, thing: Thing | None, scope: Scope) -> None:
        if isinstance(target, ast.Name):
            self._put(scope.names, target.id, thing, scope.doubt)
        elif isinstance(target, ast.Tuple | ast.List):
            members = thing.members if isinstance(thing, Items) else []
            for index, inner in enumerate(target.elts):
                self.assign(inner, members[index] if len(members) == len(target.elts) else None, scope)
        elif isinstance(target, ast.Attribute | ast.Subscript):
            table = self.value(target.value, scope)
            key = self.value(target.slice, scope) if isinstance(target, ast.Subscript) else None
            name = target.attr if isinstance(target, ast.Attribute) else isinstance(key, Known) and key.value
            if isinstance(table, Table) and isinstance(name, str):
                self._put(table, name, thing, scope.doubt)
            elif isinstance(table, Table):
                table.partial = True

    def _put(self, table: Table, name: str, thing: Thing | None, doubt: int) -> None:
        if doubt and name in table.entries:
            thing = either(table.entries[name], thing)
        table.entries[name] = self.stored(table, name, thing)

    def _on_expr(self, node: ast.Expr, scope: Scope) -> None:
        self.value(node.value, scope)

    def _on_assign(self, node: ast.Assign, scope: Scope) -> None:
        thing = self.value(node.value, scope)
        for target in node.targets:
            self.assign(target, thing, scope)

    def _on_annassign(self, node: ast.AnnAssign, scope: Scope) -> None:
        if node.value:
            self.assign(node.target, self.value(node.value, scope), scope)

    def _on_augassign(self, node: ast.AugAssign, scope: Scope) -> None:
        """It may be a counter in a loop, so its value is no longer known."""
        self.value(node.value, scope)
        old = self.value(node.target, scope)
        self.assign(
            node.target, replace(old, sure=False, derived=True) if isinstance(old, Known) else None, scope
        )

    def _on_return(self, node: ast.Return, scope: Scope) -> bool:
        scope.returned.append(self.value(node.value, scope))
        return True

    def _on_raise(self, node: ast.stmt, scope: Scope) -> bool:
        return True

    _on_break = _on_continue = _on_raise

    def _on_if(self, node: ast.If, scope: Scope) -> bool:
        holds = folding.truth(self.value(node.test, scope))
        if holds is not None:
            return self.block(node.body if holds else node.orelse, scope)
        with self.undecided(scope):
            return all([self.block(node.body, scope), self.block(node.orelse, scope)])

    def _on_match(self, node: ast.Match, scope: Scope) -> None:
        with self.undecided(scope):
            for case in node.cases:
                self.block(case.body, scope)

    def _on_for(self, node: ast.For, scope: Scope) -> None:
        self.value(node.iter, scope)
        match node:
            case ast.For(ast.Name("epoch"), ast.Call(ast.Name("range"), [ast.Constant() as count])):
                self.note("epochs", self.value(count, scope))
        self.assign(node.target, None, scope)
        self.block(node.body, scope)

    def _on_while(self, node: ast.While, scope: Scope) -> None:
        self.value(node.test, scope)
        self.block(node.body, scope)

    def _on_with(self, node: ast.With, scope: Scope) -> bool:
        for item in node.items:
            thing = self.value(item.context_expr, scope)
            if item.optional_vars:
                self.assign(item.optional_vars, thing, scope)
        return self.block(node.body, scope)

    def _on_try(self, node: ast.Try, scope: Scope) -> bool:
        return self.block([*node.body, *node.orelse, *node.finalbody], scope)

    def _on_functiondef(self, node: ast.FunctionDef, scope: Scope) -> None:
        self._define(node, Function(node, scope), scope)

    def _on_classdef(self, node: ast.ClassDef, scope: Scope) -> None:
        made = Class(node, Scope(scope.file, scope), [self.value(base, scope) for base in node.bases])
        self.block(node.body, made.scope)
        self._define(node, made, scope)

    def _define(self, node: ast.FunctionDef | ast.ClassDef, thing: Thing, scope: Scope) -> None:
        scope.names.entries[node.name] = thing
        for mark in node.decorator_list:
            named, arguments = (mark.func, mark.args) if isinstance(mark, ast.Call) else (mark, [])
            if "register" in getattr(named, "id", getattr(named, "attr", "")):
                given = [argument.value for argument in arguments if isinstance(argument, ast.Constant)]
                self.registry[str(given[-1]) if given else node.name] = thing

    def _on_import(self, node: ast.Import, scope: Scope) -> None:
        for alias in node.names:
            first = alias.name.partition(".")[0]
            self._import(self.find_module(alias.name, scope))
            dotted = alias.name if alias.asname else first
            module = self.find_module(dotted, scope)
            scope.names.entries[alias.asname or first] = (
                self.outside(dotted) if module is None else Module(module)
            )

    def _on_importfrom(self, node: ast.ImportFrom, scope: Scope) -> None:
        dotted = node.module or ""
        if node.level:
            above = posixpath.normpath(posixpath.join(scope.file, *[".."] * node.level, *dotted.split(".")))
            module: str | None = above.removeprefix(".")
        else:
            module = self.find_module(dotted, scope)
        self._import(module)
        for alias in node.names:
            if module is None:
                scope.names.entries[alias.asname or alias.name] = self.outside(f"{dotted}.{alias.name}")
            elif alias.name == "*":
                scope.stars.append(module)
            else:
                self._import(posixpath.join(module, alias.name))
                scope.names.entries[alias.asname or alias.name] = Imported(module, alias.name)

    def find_module(self, dotted: str, scope: Scope) -> str | None:
        return self.python.find(dotted, self.folder, posixpath.dirname(scope.file))

    def _import(self, module: str | None) -> None:
        file = self.python.file_of(module) if module else None
        if file and self.steps < self.last_step and self.python.acts_on_import(file):
            self.load(file)
