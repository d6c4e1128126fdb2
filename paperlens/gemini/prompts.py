"""Loads the versioned Markdown prompts and fills their {{variables}}."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from paperlens.library.workspace import Workspace
from paperlens.schema.errors import InputError
from paperlens.text.typed_files import read_typed_file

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
    newest = [
        max(versions)
        for folder in workspace.resource_folders("prompts")
        if (versions := [(int(m[1]), p) for p in folder.glob("*.md") if (m := pattern.fullmatch(p.name))])
    ]
    if newest:
        (version, path), (our_version, ours) = newest[0], newest[-1]
        if version < our_version:
            workspace.reporter.notice(f"Your prompt {path.name} is used in place of the newer {ours.name}.")
        return Prompt(path.stem, read_typed_file(path).strip())
    raise InputError(f"the prompt {name} is missing", "Install PaperLens again")
