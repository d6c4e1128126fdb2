"""Labels generated code and checks it, without running it."""

import ast
import warnings
from collections.abc import Iterator

from pyflakes import checker, messages

from paperlens.knowledge.load import Knowledge
from paperlens.provenance.code.comments import comment_for, without_forged_labels
from paperlens.provenance.code.constants import Constant, ConstantChecks, find_constants
from paperlens.provenance.code.contract import (
    GIVEN_NAMES,
    TOYS,
    entry_point_problems,
    field_problems,
    trains_from_config,
)
from paperlens.provenance.code.listing import line_owners, source_of
from paperlens.provenance.evidence.references import References
from paperlens.schema.findings import CodeLine, Snippet
from paperlens.schema.guide import Guide
from paperlens.schema.paper import Paper
from paperlens.text.cross_references import find_references

_NAME_FAULTS = (messages.UndefinedName, messages.UndefinedLocal, messages.ImportStarUsed)

Problem = tuple[int, str]  # a snippet's position, and what is wrong with it


def finish_code(
    snippets: list[Snippet], guide: Guide, paper: Paper, knowledge: Knowledge, *, whole: bool = False
) -> list[Snippet]:
    """`whole` is for a guide's own code, which a project is made of."""
    configured = whole and trains_from_config(snippets)
    snippets = [s.model_copy(update={"lines": [_labelled(line) for line in s.lines]}) for s in snippets]
    problems, sound = _syntax_problems(snippets)
    tree, owners = _parse(source_of(sound)), line_owners(sound)
    if isinstance(tree, ast.Module):
        problems += _name_problems(tree, owners, snippets)
        checks = ConstantChecks(guide.configs, knowledge, configured)
        problems += _constant_problems(find_constants(tree), owners, snippets, checks)
    else:
        problems.append(
            (owners.get(tree.lineno or 1, (0, 0))[0], f"The joined file does not parse: {tree.msg}.")
        )
    if configured:
        problems += [*field_problems(snippets, guide), *entry_point_problems(snippets)]
    problems += _equation_problems(snippets, References([paper]))
    return [
        snippet.model_copy(update={"problems": list(dict.fromkeys(text for at, text in problems if at == n))})
        for n, snippet in enumerate(snippets)
    ]


def _labelled(line: CodeLine) -> CodeLine:
    comment = comment_for(line.note) if line.note else line.comment
    return line.model_copy(update={"code": without_forged_labels(line.code), "comment": comment})


def _parse(source: str) -> ast.Module | SyntaxError:
    try:
        with warnings.catch_warnings(action="ignore"):
            # Compiling finds what parsing lets through, such as a `return` outside a function.
            compile(source, "guide", "exec", dont_inherit=True)
            return ast.parse(source)
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError):
        return SyntaxError("it is nested too deeply or holds a forbidden character")


def _syntax_problems(snippets: list[Snippet]) -> tuple[list[Problem], list[Snippet]]:
    """The snippets that do not parse, and the list with those emptied, so that the rest can be checked."""
    problems, sound = [], list(snippets)
    for position, snippet in enumerate(snippets):
        if isinstance(error := _parse(source_of([snippet])), SyntaxError):
            near = f" near `{error.text.strip()}`" if error.text and error.text.strip() else ""
            problems.append((position, f"It does not parse{near}: {error.msg}."))
            sound[position] = snippet.model_copy(update={"lines": []})
    return problems, sound


def _name_problems(
    tree: ast.Module, owners: dict[int, tuple[int, int]], snippets: list[Snippet]
) -> Iterator[Problem]:
    parsed = {position for position, _ in owners.values()}
    broken = source_of([snippet for position, snippet in enumerate(snippets) if position not in parsed])
    try:
        faults = [
            fault
            for fault in checker.Checker(tree, builtins=GIVEN_NAMES).messages
            if isinstance(fault, _NAME_FAULTS)
        ]
    except RecursionError:
        yield 0, "Its names could not be checked: it is nested too deeply."
        return
    for fault in sorted(faults, key=lambda fault: (fault.lineno, fault.col)):
        name, position = fault.message_args[0], owners[fault.lineno][0]
        if isinstance(fault, messages.ImportStarUsed):
            yield position, f"`from {name} import *` hides whether names are defined."
        elif f"def {name}" not in broken and f"class {name}" not in broken:
            yield position, f"The name `{name}` is not defined."


def _equation_problems(snippets: list[Snippet], references: References) -> Iterator[Problem]:
    for position, snippet in enumerate(snippets):
        for line in snippet.lines:
            # `torch.eq(1)` is no reference.
            cited = (
                r
                for r in find_references(line.code)
                if line.code[r.start] == "E" or "#" in line.code[: r.start]
            )
            for label in (label for r in cited if r.kind == "equation" for label in r.labels):
                if not references.exists("equation", label):
                    yield position, f"It cites Eq. ({label}), which was not found in the paper."


def _constant_problems(
    constants: list[Constant],
    owners: dict[int, tuple[int, int]],
    snippets: list[Snippet],
    checks: ConstantChecks,
) -> Iterator[Problem]:
    """Also takes the green from a note that its own line contradicts."""
    by_line: dict[tuple[int, int], list[Constant]] = {}
    for constant in constants:
        position, index = owners[constant.line]
        lines = snippets[position].lines
        opening = owners[constant.statement][1]
        by_line.setdefault((position, _labelling_line(lines, index, opening)), []).append(constant)
    for (position, index), found in by_line.items():
        snippet = snippets[position]
        line = snippet.lines[index]
        stated = line.note if line.note and (line.note.basis or line.note.awaits_check) else None
        if stated and (reason := checks.contradiction(stated, found)):
            failed = {"provenance": "unverified", "reasoning": reason, "basis": None, "awaits_check": False}
            snippet.lines[index] = _labelled(
                line.model_copy(update={"note": stated.model_copy(update=failed)})
            )
            yield position, reason
        elif snippet.origin == "model" and snippet.id not in TOYS:
            yield from ((position, text) for text in checks.typed_in(found))
            if stated or not line.note:
                yield from ((position, text) for text in checks.unlabelled(found, stated))


def _labelling_line(lines: list[CodeLine], index: int, opening: int) -> int:
    """The line whose note speaks for a constant: its own, its statement's first, or a bare note above."""
    for candidate in (index, opening):
        if lines[candidate].note:
            return candidate
        above = lines[candidate - 1]
        if candidate and above.note and not above.code.partition("#")[0].strip():
            return candidate - 1
    return index
