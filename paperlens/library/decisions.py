"""The decisions file: YAML that a person may edit and commit."""

import re
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import yaml

from paperlens.library.store import refuse_merge_conflict, refuse_newer_format, write_atomically
from paperlens.schema.base import FORMAT
from paperlens.schema.decisions import Decision, own_value
from paperlens.schema.errors import InputError
from paperlens.schema.progress import Reporter
from paperlens.text.lines import whole_characters
from paperlens.text.typed_files import read_typed_file

_GLUED_COMMENT = re.compile(r" #| +#\S")  # a remark stands two spaces away, and has one after its mark
_NULLS = ("", "~", "null")
_FIELDS = tuple(name for name in Decision.model_fields if name != "by")


class _Mistake(Exception):
    def __init__(self, node: yaml.Node, problem: str) -> None:
        self.line, self.problem = node.start_mark.line + 1, problem


@dataclass(frozen=True)
class _Item:
    decision: Decision
    node: yaml.MappingNode


def read_decisions(path: Path, paper_id: str, reporter: Reporter) -> list[Decision]:
    text = read_typed_file(path)
    items = _read_items(text, path, paper_id)
    for item in items:
        for key, value in item.node.value:
            cut = _text(key) in ("decision", "value") and not value.style
            if cut and _GLUED_COMMENT.match(text, value.end_mark.index):
                line = value.end_mark.line + 1
                reporter.notice(
                    f"On line {line} of {path}, the text after # is left out. Put it in quotes to keep it."
                )
    return [item.decision for item in items]


def change_decisions(path: Path, paper_id: str, changes: Mapping[str, Decision | None]) -> None:
    """Sets each card's decision, or removes it for None. The rest of the file keeps its comments."""
    text = read_typed_file(path, to_rewrite=True) if path.exists() else ""
    for card, decision in changes.items():
        items = _read_items(text, path, paper_id)
        by_card: dict[str, Decision | None] = {item.decision.card.casefold(): item.decision for item in items}
        wanted = [kept for kept in (by_card | {card.casefold(): decision}).values() if kept]
        if items and not items[0].node.flow_style:
            text = _edit_in_place(text, items, card, decision)
        else:
            comments = "".join(f"{line}\n" for line in text.split("\n") if line.lstrip().startswith("#"))
            text = f"{comments}format: {FORMAT}\ndecisions:\n{_dump(wanted)}"
    _read_items(text, path, paper_id)  # never write what would not open
    write_atomically(path, text.encode())


def _edit_in_place(text: str, items: list[_Item], card: str, decision: Decision | None) -> str:
    text = text if text.endswith("\n") else text + "\n"
    old = next((item for item in items if item.decision.card.casefold() == card.casefold()), None)
    node = (old or items[-1]).node
    dash = text.rindex("-", 0, node.start_mark.index)
    start = text.rfind("\n", 0, dash) + 1
    end = text.index("\n", node.value[-1][1].end_mark.index - 1) + 1
    new = textwrap.indent(_dump([decision] if decision else []), " " * (dash - start))
    return text[: start if old else end] + new + text[end:]


def _dump(decisions: list[Decision]) -> str:
    items = [decision.model_dump(exclude_defaults=True) for decision in decisions]
    for position, item in enumerate(items):
        if item.pop("by", None):
            del item["card"]
            items[position] = {"setting": item["setting"]} | item
    return yaml.safe_dump(items, allow_unicode=True, sort_keys=False, width=100_000) if items else ""


def _read_items(text: str, path: Path, paper_id: str) -> list[_Item]:
    refuse_merge_conflict(path, text.encode())
    try:
        # Nodes keep every value as it was typed (1e-4, no, 010), and know their lines.
        return _items_of(yaml.compose(text, yaml.BaseLoader), path, paper_id)
    except _Mistake as mistake:
        line, problem = mistake.line, mistake.problem
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "scanning" in (error.context or "") else error.problem_mark
        line, problem = (mark or error.problem_mark).line + 1, f"is not valid YAML ({error.problem})"  # type: ignore[union-attr]
    except yaml.reader.ReaderError as error:
        line, problem = text.count("\n", 0, error.position) + 1, "holds a control character"
    raise InputError(f"line {line} of {path} {problem}", "Correct that line; the file was left as it is")


def _items_of(root: yaml.Node | None, path: Path, paper_id: str) -> list[_Item]:
    listed = root
    if isinstance(root, yaml.MappingNode):
        for key, value in root.value:  # first, as a newer format may have other fields
            if (_text(key) or "").casefold() == "format" and (version := _text(value) or "").isdecimal():
                refuse_newer_format(path, int(version))
        fields = _fields(root, ("format", "paper", "decisions"))
        if (paper := _text(fields.get("paper"))) and paper.casefold() != paper_id.casefold():
            raise _Mistake(fields["paper"], f"names the paper {paper}, not {paper_id}")
        listed = fields.get("decisions")
    if listed is None or (isinstance(listed, yaml.ScalarNode) and _text(listed) is None):
        return []
    if not isinstance(listed, yaml.SequenceNode):
        raise _Mistake(listed, "should be a list whose items start with '- card:'")
    items: dict[str, _Item] = {}
    for item in map(_item, listed.value):
        if items.setdefault(item.decision.card.casefold(), item) is not item:
            raise _Mistake(item.node, f"decides {item.decision.card} a second time")
    return list(items.values())


def _item(node: yaml.Node) -> _Item:
    if not isinstance(node, yaml.MappingNode):
        raise _Mistake(node, "should start with '- card:'")
    values = {name: _text(value) for name, value in _fields(node, _FIELDS).items()}
    if not values.get("card") and (key := values.get("setting")):
        value, dropped = values.get("value"), (values.get("drop") or "").casefold() in ("true", "yes")
        if bool(value) == dropped:
            raise _Mistake(node, f"must give {key} either a 'value' or 'drop: true'")
        why = values.get("decision") or ""
        return _Item(own_value(key, value, why, values.get("run"), values.get("experiment")), node)
    if values.get("drop"):
        raise _Mistake(node, "has 'drop', which goes with a 'setting' and no 'card'")
    if not values.get("decision") and values.get("value"):
        values["decision"] = f"Use {values['value']}"
    if absent := [name for name in ("card", "decision") if not values.get(name)]:
        raise _Mistake(node, f"starts an item with no '{absent[0]}'")
    return _Item(Decision.model_validate({name: value for name, value in values.items() if value}), node)


def _fields(node: yaml.MappingNode, allowed: tuple[str, ...]) -> dict[str, yaml.Node]:
    fields: dict[str, yaml.Node] = {}
    for key, value in node.value:
        name = (_text(key) or "").casefold()
        if name not in allowed:
            raise _Mistake(key, f"has '{name}', which is not one of {', '.join(allowed)}")
        if fields.setdefault(name, value) is not value:
            raise _Mistake(key, f"gives '{name}' a second time")
    return fields


def _text(node: yaml.Node | None) -> str | None:
    if node is None:
        return None
    if not isinstance(node, yaml.ScalarNode):
        raise _Mistake(node, "has a list or a mapping where text belongs (put the text in quotes)")
    text = whole_characters(node.value).strip()
    return None if not node.style and text.casefold() in _NULLS else text
