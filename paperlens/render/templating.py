"""Jinja environments in which every value is text unless a filter says otherwise."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateError, TemplateSyntaxError
from markupsafe import Markup

from paperlens.library.workspace import BUNDLED
from paperlens.render import arrange, code_file, config_class, run_grid, wording
from paperlens.render.compiled import CompiledTemplates
from paperlens.schema.claims import places, shorten
from paperlens.schema.errors import InputError
from paperlens.text.slugs import slug

_HELPERS = (
    *(arrange.dependencies, arrange.element_homes, arrange.equation_notes, arrange.gaps_first),
    *(arrange.is_its_quote, arrange.element_text, arrange.your_decisions, config_class.with_config),
    *(run_grid.grid_lines, run_grid.rows_of_no_run, run_grid.runs_side_by_side, run_grid.synonyms),
    *(code_file.how_checked, code_file.line_label, code_file.snippet_badge, code_file.snippet_text),
    *(wording.code_command, wording.counted, wording.paper_name, wording.paper_warnings, wording.written_by),
)


def existing(folders: Sequence[Path]) -> tuple[Path, ...]:
    """Workspaces with no templates of their own share one environment, and so compile them once."""
    return tuple(folder for folder in folders if folder.is_dir()) or (BUNDLED / "templates",)


def new_environment(folders: Sequence[Path], escape: Callable[[object], Markup]) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(folders),
        bytecode_cache=CompiledTemplates(escape.__module__),
        autoescape=True,
        finalize=escape,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals |= {helper.__name__: helper for helper in _HELPERS}
    environment.globals["OCR_WARNING"] = wording.OCR_WARNING
    environment.filters |= {"places": places, "shorten": shorten, "slug": slug}
    return environment


@contextmanager
def template_errors() -> Iterator[None]:
    """Names the file and line of a mistake in a template, which a user may have written."""
    try:
        yield
    except TemplateError as error:
        frames = traceback.extract_tb(error.__traceback__)
        spots = [(frame.filename, frame.lineno) for frame in frames if not frame.filename.endswith(".py")]
        if isinstance(error, TemplateSyntaxError):
            spots.append((error.filename or "a template", error.lineno))
        spot = "line {1} of {0}".format(*spots[-1]) if spots else "a template"
        raise InputError(
            f"{spot} is wrong ({str(error.message).rstrip('.')})",
            "Correct or remove your copy under papers/custom/templates",
        ) from error
