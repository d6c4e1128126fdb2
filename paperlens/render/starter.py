"""A project to start from: the runs' configs, and the model's code around them."""

import io
import re
import symtable
import textwrap
import zipfile
from collections.abc import Sequence
from pathlib import Path

from markupsafe import Markup

from paperlens.provenance.code.contract import (
    CHECKS,
    IMPORTS,
    SMOKE,
    TRAINING,
    fields_read,
    trains_from_config,
)
from paperlens.render.code_file import code_header, code_part
from paperlens.render.config_class import config_fields, written_code
from paperlens.render.config_file import config_yaml
from paperlens.render.documents import document
from paperlens.render.templating import existing, new_environment, template_errors
from paperlens.schema.findings import Run, Snippet
from paperlens.schema.guide import Guide
from paperlens.schema.paper import Paper
from paperlens.schema.runs import field_name
from paperlens.text.slugs import slug


def starter_files(guide: Guide, paper: Paper, run: Run | None, templates: Sequence[Path]) -> dict[str, str]:
    run = run or guide.runs[0]
    files = {config_path(each): config_yaml(guide, paper, each) for each in guide.runs}
    files |= _code_files(guide, paper, run, templates)
    if any(element.kind in ("algorithm", "listing") for element in paper.elements):
        files["ALGORITHMS.md"] = document("project/ALGORITHMS", templates, paper=paper)
    files["requirements.txt"] = "pyyaml\n" + ("pytest\ntorch\n" if "model.py" in files else "")
    values = {"guide": guide, "paper": paper, "run": run, "files": list(files), "config_path": config_path}
    return files | {"README.md": document("project/README", templates, **values)}


def config_path(run: Run) -> str:
    return f"configs/{slug(run.id)}.yaml"


def zipped(files: dict[str, str]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for name, text in files.items():
            entry = zipfile.ZipInfo(name)  # with no date of its own, so that a site is the same each time
            entry.external_attr = 0o644 << 16
            writer.writestr(entry, text, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def _code_files(guide: Guide, paper: Paper, run: Run, templates: Sequence[Path]) -> dict[str, str]:
    written = written_code(guide)
    keys = (key for config in guide.configs.values() for line in config for key in line.config_values)
    files = {
        "config.py": _python(
            "config",
            templates,
            fields=config_fields(guide),
            needed=fields_read(written),
            renamed={key: field_name(key) for key in keys if key != field_name(key)},
            default=config_path(run),
        )
    }
    if not written:
        return files
    imports, checks = _source(written, IMPORTS), _source(written, CHECKS)
    model = _source(written, *({s.id for s in written} - {IMPORTS, TRAINING, SMOKE, CHECKS}))
    training = _source(written, TRAINING, SMOKE) if trains_from_config(written) else ""
    model = model if training else _source(written, *({s.id for s in written} - {IMPORTS, CHECKS}))
    modules = {"config": "Config = default_config = ...", "model": model, "train": training}
    if checks and "def test_" not in checks:
        checks = f"def test_checks():\n{textwrap.indent(checks, '    ')}"
    files["model.py"] = _module(code_header(guide, paper), imports, model, modules, "config")
    if training:
        main = _python("main", templates)
        files["train.py"] = _module("", imports, f"{training}\n\n\n{main}", modules, "config", "model")
    if checks:
        files["test_model.py"] = _module("", imports, checks, modules, *modules)
    return files


def _source(snippets: list[Snippet], *ids: str) -> str:
    return "\n\n\n".join(code_part(snippet) for snippet in snippets if snippet.id in ids)


def _module(header: str, imports: str, body: str, modules: dict[str, str], *used: str) -> str:
    """The body, under an import of each name that it takes from the project's other modules."""
    words, own = set(re.findall(r"\w+", body)), _defined(body)
    taken = {name: sorted((_defined(modules[name]) & words) - own) for name in used}
    local = "\n".join(f"from {module} import {', '.join(names)}" for module, names in taken.items() if names)
    return "\n\n".join(filter(None, [header, imports, local])) + f"\n\n\n{body.rstrip()}\n"


def _defined(source: str) -> set[str]:
    try:
        symbols = symtable.symtable(source, "<generated>", "exec").get_symbols()
    except (SyntaxError, ValueError):
        return set()  # its snippet carries a warning
    return {symbol.get_name() for symbol in symbols if symbol.is_assigned()}


def _python(name: str, templates: Sequence[Path], **values: object) -> str:
    """Its values are names and literals that we made, never a paper's or a model's words."""
    environment = new_environment(existing(templates), lambda value: Markup(str(value)))
    with template_errors():
        return environment.get_template(f"project/{name}.py.j2").render(values)
