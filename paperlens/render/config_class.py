"""The typed `Config` that a model's code is written against, generated from the resolved runs."""

from paperlens.provenance.code.contract import IMPORTS, fields_read, trains_from_config
from paperlens.render.config_file import line_comment
from paperlens.schema.findings import CodeLine, Run, Snippet
from paperlens.schema.guide import Guide
from paperlens.schema.runs import ConfigValue, field_name
from paperlens.text.lines import one_line

CONFIG = "config"


def config_fields(guide: Guide) -> dict[str, str]:
    """The type of each setting that some run has, or that the code reads."""
    runs = [
        {field_name(key): value for ln in config if not ln.dropped for key, value in ln.config_values.items()}
        for config in guide.configs.values()
    ]
    names = dict.fromkeys([*(name for run in runs for name in run), *fields_read(written_code(guide))])
    return {name: _type([run.get(name) for run in runs]) for name in names}


def written_code(guide: Guide) -> list[Snippet]:
    return [snippet for snippet in guide.snippets if snippet.origin == "model"]


def with_config(guide: Guide, run: Run | None = None) -> list[Snippet]:
    """The guide's code, with one run's settings after the imports if the code reads them."""
    if not trains_from_config(guide.snippets):
        return guide.snippets
    imports = [snippet for snippet in guide.snippets if snippet.id == IMPORTS]
    rest = [snippet for snippet in guide.snippets if snippet.id != IMPORTS]
    return [*imports, _config_snippet(guide, run or guide.runs[0]), *rest]


def _config_snippet(guide: Guide, run: Run) -> Snippet:
    types = config_fields(guide)
    opening = ["import dataclasses", "", "", "@dataclasses.dataclass(frozen=True)", "class Config:"]
    lines = [CodeLine(code=code) for code in opening]
    for line in (line for line in guide.configs[run.id] if not line.dropped):
        for key, value in line.config_values.items():
            if kind := types.pop(field_name(key), None):
                default = repr(tuple(value) if isinstance(value, list) else value)
                comment = f"# {one_line(line_comment(line))}" if key == line.config_key else ""
                lines.append(CodeLine(code=f"    {field_name(key)}: {kind} = {default}", comment=comment))
    lacking = (name for name in fields_read(guide.snippets) if name in types)
    lines += [CodeLine(code=f"    {name}: {types[name]} = None") for name in lacking]
    lines += [CodeLine(code=code) for code in ("", "", "def default_config():", "    return Config()")]
    return Snippet(id=CONFIG, title=f"Settings: {run.name}", origin="model", lines=lines)


def _type(values: list[ConfigValue]) -> str:
    kinds = {
        "tuple" if isinstance(value, list) else type(value).__name__ for value in values if value is not None
    }
    named = sorted(kinds - {"int"} if "float" in kinds else kinds)
    return " | ".join([*named, *(["None"] if None in values else [])]) if named else "object"
