"""Loads the versioned Markdown prompts and fills their {{variables}}."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from paperlens.library.workspace import Workspace
from paperlens.schema.errors import InputError

VARIABLE = re.compile(r"\{\{\s*([a-z_]+)\s*\}\}")


@dataclass(frozen=True)
class Prompt:
    name: str  # with its version: "teaching-v1"
    text: str

    def render(self, variables: Mapping[str, str]) -> str:
        """Fills in one pass, so that braces in a paper stay text."""
        if unknown := sorted(set(VARIABLE.findall(self.text)) - set(variables)):
            raise InputError(
                f"the prompt {self.name}.md uses an unknown variable, {unknown[0]}",
                f"Use only these: {', '.join(sorted(variables)) or 'none'}",
            )
        return VARIABLE.sub(lambda match: variables[match[1]], self.text)


def load_prompt(workspace: Workspace, name: str) -> Prompt:
    """The highest version of `name`. Any version of the user's own comes before ours."""
    pattern = re.compile(rf"{re.escape(name)}-v(\d+)\.md")
    for folder in workspace.resource_folders("prompts"):
        versions = {int(m[1]): path for path in folder.glob("*.md") if (m := pattern.fullmatch(path.name))}
        if versions:
            return _read(versions[max(versions)])
    raise InputError(f"the prompt {name} is missing", "Install PaperLens again")


def _read(path: Path) -> Prompt:
    try:
        return Prompt(path.stem, path.read_text(encoding="utf-8-sig").strip())
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text", "Save it as UTF-8") from error
