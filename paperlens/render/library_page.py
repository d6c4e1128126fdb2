"""The library's page, and the files that all guides share."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import quote

from paperlens.render.citations import marks_of
from paperlens.render.output import OUR_PAGE
from paperlens.render.pages import page_environment
from paperlens.render.templating import existing, template_errors
from paperlens.schema.conversation import TutorStage
from paperlens.schema.handovers import MainRun
from paperlens.schema.library import Entry
from paperlens.schema.runs import Line

Shelf = list[tuple[str, Entry, TutorStage | None]]  # each guide's folder, entry and conversation stage


_MOST_COLUMNS = 16


@dataclass(frozen=True)
class RunRow:
    folder: str
    entry: Entry
    run: MainRun
    public: bool

    def address(self, line: Line) -> str:
        grid = f"{quote(self.folder)}/hyperparameters.html"
        if self.public or not line.evidence:
            return f"{grid}?found={quote(line.name)}"
        return f"{grid}?marks={marks_of(line.evidence[0]).replace(' ', '+')}#page-{line.evidence[0].page}"


def _columns(rows: list[RunRow]) -> dict[str, str]:
    """The names of the settings that most papers give, by key."""
    lines = [line for row in rows for line in row.run.lines if not line.part]
    names = {line.key: re.sub(r" \(.*", "", line.name) for line in reversed(lines)}
    return {key: names[key] for key, _ in Counter(line.key for line in lines).most_common(_MOST_COLUMNS)}


def library_files(
    shelf: Shelf, rows: list[RunRow], public: bool, templates: Sequence[Path]
) -> dict[str, bytes]:
    """The page comes last, so that what it needs is in place before it."""
    with template_errors():
        template = page_environment(existing(templates)).get_template("library/index.html.j2")
        page = template.render(shelf=shelf, public=public).encode()
        template = page_environment(existing(templates)).get_template("library/settings.html.j2")
        settings = template.render(rows=rows, columns=_columns(rows)).encode()
    font = distribution("ziamath").locate_file("ziamath/fonts/STIXTwoMath-Regular.ttf")
    return {
        "assets/maths.ttf": Path(str(font)).read_bytes(),
        "settings.html": settings,
        "index.html": page if OUR_PAGE in page else page + OUR_PAGE,
    }
