"""The commands of a shell script, with their variables filled in."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

UNKNOWN = "$"  # starts the part of a word that we could not fill in
_MOST_ROUNDS = 16  # of one loop
_MOST_NODES = 50_000
_LONGEST_WORD = 4000
_BRANCHES = ("if_statement", "case_statement")
_FALLBACK = re.compile(r"\$\{(\w+)(?:\[[@*]\])?(?::?[-=](.*))?\}", re.DOTALL)
_PRODUCT = re.compile(r"\$\(\(\s*\$?\{?(\w+)\}?\s*([*/])\s*\$?\{?(\w+)\}?\s*\)\)")


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    line: int  # where its value is written
    sure: bool = True  # otherwise it is one of several: in a loop, or in a branch


@dataclass(frozen=True)
class ShellCommand:
    words: list[Word]
    lines: tuple[int, int]
    folder: str  # after any `cd`, from where the script starts
    visible_devices: str


@cache
def _parser() -> Parser:
    return Parser(Language(tree_sitter_bash.language()))


class Shell:
    """Variables last from one text to the next, as they do for someone who follows a README."""

    def __init__(self) -> None:
        self._variables: dict[str, list[Word]] = {}
        self._folder, self._first_line, self._nodes_left = "", 1, _MOST_NODES

    def commands(self, text: str, first_line: int = 1) -> list[ShellCommand]:
        self._first_line, self._folder = first_line, ""
        tree = _parser().parse(re.sub(r"\\[ \t]+\n", "\\\\\n", text).encode(errors="replace"))
        return list(self._walk(tree.root_node, sure=True))

    def _walk(self, node: Node, *, sure: bool) -> Iterator[ShellCommand]:
        self._nodes_left -= 1
        if self._nodes_left < 0:
            return
        if node.type == "variable_assignment":
            self._assign(node, sure=sure)
        elif node.type == "command":
            yield from self._command(node)
        elif node.type == "for_statement":
            yield from self._loop(node, sure=sure)
        else:
            for child in node.named_children:
                yield from self._walk(child, sure=sure and node.type not in _BRANCHES)

    def _assign(self, node: Node, *, sure: bool) -> None:
        name, value = _text(node.child_by_field_name("name")), node.child_by_field_name("value")
        words = self._words(value) if value else []
        if any(child.type == "+=" for child in node.children):
            words = [*self._variables.get(name, []), *words]
        self._variables[name] = [replace(word, sure=word.sure and sure) for word in words[:_LONGEST_WORD]]

    def _loop(self, node: Node, *, sure: bool) -> Iterator[ShellCommand]:
        name, body = _text(node.child_by_field_name("variable")), node.child_by_field_name("body")
        values = [word for value in node.children_by_field_name("value") for word in self._words(value)]
        for word in values[:_MOST_ROUNDS]:
            self._variables[name] = [replace(word, sure=len(values) == 1)]
            yield from self._walk(body, sure=sure) if body else ()

    def _command(self, node: Node) -> Iterator[ShellCommand]:
        before = dict(self._variables)
        words = []
        for child in node.named_children:
            if child.type == "variable_assignment":
                self._assign(child, sure=True)
            elif child.type != "comment" and not child.type.endswith("redirect"):
                words += self._words(child)
        visible = "".join(word.text for word in self._variables.get("CUDA_VISIBLE_DEVICES", []))
        self._variables = before
        if len(words) == 2 and words[0].text == "cd" and UNKNOWN not in words[1].text:
            self._folder = posixpath.join(self._folder, words[1].text)
        elif words:
            lines = self._line(node), node.end_point[0] + self._first_line
            yield ShellCommand(words, lines, self._folder, visible)

    def _words(self, node: Node) -> list[Word]:
        """Text in quotes is split too, since scripts keep whole lists of options in one string."""
        words: list[Word] = []
        joins = False
        for piece in self._pieces(node):
            if piece.text.isspace():
                joins = False
            elif joins:
                last = words[-1]
                # In `--lr=$LR`, the value's line is the one to show.
                line = piece.line if last.text.endswith("=") else last.line
                words[-1] = Word((last.text + piece.text)[:_LONGEST_WORD], line, last.sure and piece.sure)
            else:
                words.append(piece)
                joins = True
            if len(words) > _LONGEST_WORD:
                break
        return words

    def _pieces(self, node: Node) -> Iterator[Word]:
        line = self._line(node)
        if node.type in ("simple_expansion", "expansion"):
            yield from self._expanded(_text(node), line)
        elif node.type == "arithmetic_expansion":
            yield self._product(_text(node), line)
        elif node.type == "command_substitution":
            yield Word(UNKNOWN, line)
        elif node.type in ("string", "array", "concatenation", "command_name"):
            yield from self._parts(node)
        elif node.type != "comment":
            yield from _split(_text(node).strip("'") if node.type == "raw_string" else _text(node), line)

    def _parts(self, node: Node) -> Iterator[Word]:
        end = node.start_byte
        for child in node.children:
            if child.start_byte > end or _text(child)[:1].isspace():
                yield Word(" ", 0)
            end = child.end_byte
            if child.is_named:
                yield from self._pieces(child)

    def _expanded(self, written: str, line: int) -> Iterator[Word]:
        written = written.strip()
        match = _FALLBACK.fullmatch(written)
        name = match[1] if match else written.removeprefix("$")
        if name in self._variables:
            for index, word in enumerate(self._variables[name]):
                yield from [Word(" ", 0), word] if index else [word]
        elif match and match[2] is not None:
            yield from _split(match[2].strip("\"'"), line)
        else:
            yield Word(UNKNOWN + name.strip("${}"), line)  # the name may still tell which run it is

    def _product(self, written: str, line: int) -> Word:
        if match := _PRODUCT.fullmatch(written.strip()):
            sides = [self._variables.get(side) or [Word(side, line)] for side in (match[1], match[3])]
            if all(len(side) == 1 and re.fullmatch(r"[1-9][0-9]{0,11}", side[0].text) for side in sides):
                left, right = (int(side[0].text) for side in sides)
                value = left * right if match[2] == "*" else left // right
                return Word(str(value), line, all(side[0].sure for side in sides))
        return Word(UNKNOWN, line)

    def _line(self, node: Node) -> int:
        return node.start_point[0] + self._first_line


def _split(text: str, line: int) -> Iterator[Word]:
    for piece in re.findall(r"\s+|\S+", text.replace("\\\n", " \n")):
        yield Word(piece, line)
        line += piece.count("\n")


def _text(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""
