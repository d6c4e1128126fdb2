"""Holds the manual to the code."""

import re
import shutil
import subprocess

import pytest
import typer
from markdown.extensions.toc import slugify

from paperlens.cli.main import app
from paperlens.library.config import Config
from tests.support.command_line import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")


def first_table_after(heading):
    table = re.search(r"(^\|.*\n)+", MANUAL.partition(f"\n## {heading}\n")[2], re.MULTILINE)[0]
    return [[re.findall(r"`(.+?)`", cell) for cell in row.split("|")[1:-1]] for row in table.splitlines()[2:]]


def test_every_command_and_option_is_listed():
    commands = typer.main.get_command(app).commands
    in_code = {
        name: {flag for parameter in command.params for flag in parameter.opts if flag.startswith("-")}
        for name, command in commands.items()
        if not command.hidden
    }
    assert {usage.split()[0]: set(flags) for (usage,), flags, _ in first_table_after("Commands")} == in_code
    assert all(f"`{name}`" in MANUAL for name, command in commands.items() if command.hidden)


def test_every_setting_is_listed_with_its_default():
    in_code = {"PAPERLENS_HOME": []}
    for field in Config.model_fields.values():
        for name in getattr(field.validation_alias, "choices", [field.validation_alias]):
            in_code[name] = [] if field.default is None else [str(field.default)]
    assert {name: default for names, default, _ in first_table_after("Settings") for name in names} == in_code


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [slugify(heading, "-") for heading in headings]


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint")
def test_the_workflow_passes_actionlint():
    done = subprocess.run(
        ["actionlint", ROOT / "docs" / "guides-workflow.yml"], capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (0, "")
