"""The constants in generated code, and whether they agree with the grid and with their labels."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from paperlens.knowledge.checking import load_checking
from paperlens.knowledge.load import Knowledge
from paperlens.schema.claims import Claim
from paperlens.schema.runs import Line, field_name
from paperlens.text.clauses import split_clauses
from paperlens.text.latex import plain_text
from paperlens.text.lists import pairs_off
from paperlens.text.numbers import find_numbers, same_number
from paperlens.text.terms import plain_symbol, words

STRUCTURAL = (-2, -1, 0, 1, 2, 3, 0.5)  # axes, squares and roots, which code needs whatever the paper says
_FIRST_ARGUMENT = {
    "Dropout": "dropout",
    "Dropout1d": "dropout",
    "Dropout2d": "dropout",
    "manual_seed": "seed",
}
_SECOND_ARGUMENT = {"dropout": "dropout", "clip_grad_norm_": "max_norm"}


@dataclass(frozen=True)
class Constant:
    name: str  # what it is assigned to or passed as; empty inside an expression
    value: float
    line: int
    statement: int  # the line on which its statement starts


def setting_keys(name: str, knowledge: Knowledge) -> list[str]:
    """The settings that a name in code may stand for."""
    plain = name.strip("_").lower()
    own = [plain] if plain in knowledge.vocabulary.settings else []
    return [*own, *load_checking(knowledge.custom).code_names.get(plain, [])]


def find_constants(tree: ast.Module) -> list[Constant]:
    constants = []
    pending: list[tuple[ast.AST, str, int]] = [(tree, "", 1)]
    while pending:
        node, name, statement = pending.pop()
        statement = node.lineno if isinstance(node, ast.stmt) else statement
        if isinstance(node, ast.expr) and (value := _literal(node)) is not None:
            constants.append(Constant(name, value, node.lineno, statement))
        else:
            names = dict(_named_children(node, name))
            pending += [(child, names.get(child, ""), statement) for child in ast.iter_child_nodes(node)]
    return sorted(constants, key=lambda constant: (constant.line, constant.name, constant.value))


def _literal(node: ast.expr) -> float | None:
    match node:
        case ast.Constant(value=int() | float() as value) if (
            not isinstance(value, bool) and abs(value) < 1e300
        ):
            return float(value)
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant() as operand):
            return None if (positive := _literal(operand)) is None else -positive
    return None


def _name_of(node: ast.expr) -> str:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def _named_children(node: ast.AST, name: str) -> list[tuple[ast.AST | None, str]]:
    match node:
        case ast.Assign(targets=[ast.Tuple(elts=targets), *_], value=ast.Tuple() as value):
            return [(value, ",".join(map(_name_of, targets)))]
        case ast.Assign(targets=[target, *_], value=value) | ast.AnnAssign(target=target, value=value):
            return [(value, _name_of(target))]
        case ast.keyword(arg=str(keyword), value=value):
            return [(value, keyword)]
        case ast.arguments():
            positional = zip(reversed(node.defaults), reversed(node.posonlyargs + node.args), strict=False)
            pairs = [*positional, *zip(node.kw_defaults, node.kwonlyargs, strict=True)]
            return [(default, argument.arg) for default, argument in pairs]
        case ast.Dict(keys=keys, values=values):
            return [
                (v, str(k.value)) for k, v in zip(keys, values, strict=True) if isinstance(k, ast.Constant)
            ]
        case ast.Tuple(elts=items) | ast.List(elts=items):
            names = ["beta1", "beta2"] if name == "betas" else name.split(",") if "," in name else []
            return list(zip(items, names, strict=False))
        case ast.Call(func=function, args=arguments):
            called = _name_of(function)
            return list(
                zip(
                    arguments,
                    (_FIRST_ARGUMENT.get(called, ""), _SECOND_ARGUMENT.get(called, "")),
                    strict=False,
                )
            )
    return []


class ConstantChecks:
    def __init__(self, configs: dict[str, list[Line]], knowledge: Knowledge, configured: bool) -> None:
        self._knowledge = knowledge
        self._configured = configured  # whether the code should take its settings from a config
        self._rows = [line for config in configs.values() for line in config]

    def typed_in(self, constants: list[Constant]) -> Iterator[str]:
        """The settings that a user's `set` could not change. A counter starts at 0, and so is none."""
        for constant in constants if self._configured else ():
            keys = self._keys(constant)
            row = next((row for row in self._rows if row.key in keys and row.value), None)
            if row and constant.value not in (-1, 0, 1):
                yield f"`{_written(constant)}` is typed in. Read `config.{field_name(row.config_key)}`."

    def contradiction(self, note: Claim, constants: list[Constant]) -> str | None:
        """Why a line does not do what its paper-stated note says."""
        text = plain_text(note.text)
        stated = _values(text)
        if not stated:
            return None
        quoted = [value for evidence in note.evidence for value in _values(evidence.quote)]
        unused = [value for value in stated if not _among(value, [constant.value for constant in constants])]
        for constant in constants:
            meant = self._value_in(text, constant)
            if meant and not _among(constant.value, meant):
                return f"The line has `{_written(constant)}`, which is not what its paper-stated note says."
            stray = not _among(constant.value, [*stated, *quoted]) and constant.value not in STRUCTURAL
            alone = len(constants) == 1 and constant.name != "" and constant.name != "dim"
            if (
                len(unused) == len(stated)
                and (stray or alone)
                and any(value not in STRUCTURAL for value in unused)
            ):
                return f"The line has `{_written(constant)}`, but its paper-stated note gives {unused[0]:g}."
        return None

    def unlabelled(self, constants: list[Constant], green: Claim | None = None) -> Iterator[str]:
        """The settings that neither agree with the grid nor are spoken for by the line's green note."""
        for constant in constants:
            keys = self._keys(constant)
            if (
                self._configured
                or not keys
                or (green and _among(constant.value, _values(plain_text(green.text))))
            ):
                continue
            rows = [row for row in self._rows if row.key in keys]
            given = [text for row in rows if (row.is_read or row.user_value) and (text := row.value)]
            if not _among(constant.value, [value for text in given for value in _values(text)]):
                grid = (
                    f"the grid has {', '.join(list(dict.fromkeys(given))[:4])}"
                    if given
                    else "the grid has no value for it"
                )
                yield f"`{_written(constant)}` has no label of its own, and {grid}. Correct it or label it."

    def _keys(self, constant: Constant) -> list[str]:
        own = [row.key for row in self._rows if row.key == constant.name.strip("_").lower()]
        return [*own, *setting_keys(constant.name, self._knowledge)] if constant.name else []

    def _value_in(self, text: str, constant: Constant) -> list[float]:
        """The values that a note gives in the clauses that name the constant."""
        keys, vocabulary = self._keys(constant), self._knowledge.vocabulary
        symbol = plain_symbol(constant.name).casefold()
        if not constant.name or pairs_off(text):
            return []
        return [
            value
            for clause in split_clauses(text)
            if any(term.id in keys for term in vocabulary.find_settings(clause.text))
            or symbol in (plain_symbol(word).casefold() for word in clause.text.replace("=", " ").split())
            or constant.name.lower() in words(clause.text)
            for value in _values(clause.text)
        ]


def _values(text: str) -> list[float]:
    numbers = [number for number in find_numbers(text) if number.text.lower() != "one"]
    return [value for number in numbers for value in (number.value, *number.parts)]


def _among(value: float, values: list[float]) -> bool:
    return any(same_number(value, other) for other in values)


def _written(constant: Constant) -> str:
    return f"{constant.name} = {constant.value:g}" if constant.name else f"{constant.value:g}"
