"""Python's own kinds of thing: functions, classes, modules and the scopes that hold them."""

import ast
from dataclasses import dataclass, field

from paperlens.audit.things import Place, Table, Thing


@dataclass(eq=False)
class Scope:
    file: str
    parent: "Scope | None" = None
    names: Table = field(default_factory=Table)
    stars: list[str] = field(default_factory=list)  # the modules of `from module import *`
    doubt: int = 0  # how many undecided branches we are in
    returned: list[Thing | None] = field(default_factory=list)
    function: "Function | None" = None

    def holding(self, name: str) -> "Scope":
        """The nearest scope that has the name, or else the module's."""
        scope = self
        while name not in scope.names.entries and scope.parent:
            scope = scope.parent
        return scope

    def place(self, node: ast.expr | ast.stmt) -> Place:
        return Place(self.file, node.lineno)


@dataclass(frozen=True)
class Outside(Thing):
    """Something from a library, known only by its dotted name."""

    name: str


@dataclass(frozen=True)
class Module(Thing):
    path: str


@dataclass(frozen=True)
class Imported(Thing):
    """A name from one of the folder's modules, which is read when the name is first used."""

    module: str
    name: str


@dataclass(eq=False)
class Class(Thing):
    node: ast.ClassDef
    scope: Scope
    bases: list[Thing | None]

    def lineage(self) -> list["Class"]:
        found = [self]
        for ancestor in found:
            found += [base for base in ancestor.bases if isinstance(base, Class) and base not in found]
        return found

    def outside_base(self) -> Outside | None:
        bases = (base for ancestor in self.lineage() for base in ancestor.bases)
        return next((base for base in bases if isinstance(base, Outside) and base.name != "object"), None)


@dataclass(eq=False)
class Instance(Table):
    of: Class | None = None


@dataclass(frozen=True)
class Function(Thing):
    node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
    scope: Scope
    owner: Class | None = None
    receiver: Thing | None = None  # `self`, once it is bound

    @property
    def name(self) -> str:
        return "" if isinstance(self.node, ast.Lambda) else self.node.name


@dataclass(frozen=True)
class Method(Thing):
    """A built-in method of a string, a list or a mapping."""

    receiver: Thing
    name: str


@dataclass(frozen=True)
class Super(Thing):
    owner: Class
    receiver: Thing | None


@dataclass
class Call:
    place: Place
    positional: list[Thing | None] = field(default_factory=list)
    named: dict[str, Thing | None] = field(default_factory=dict)
    partial: bool = False  # it may pass more than we know of

    def argument(self, index: int, name: str = "") -> Thing | None:
        return self.positional[index] if index < len(self.positional) else self.named.get(name)
