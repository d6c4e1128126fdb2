"""The library's page, and the files that all guides share."""

from collections.abc import Sequence
from importlib.metadata import distribution
from pathlib import Path

from paperlens.render.output import OUR_PAGE
from paperlens.render.pages import page_environment
from paperlens.render.templating import existing, template_errors
from paperlens.schema.conversation import TutorStage
from paperlens.schema.library import Entry

Shelf = list[tuple[str, Entry, TutorStage | None]]  # each guide's folder, entry and conversation stage


def library_files(shelf: Shelf, public: bool, templates: Sequence[Path]) -> dict[str, bytes]:
    """The page comes last, so that what it needs is in place before it."""
    with template_errors():
        template = page_environment(existing(templates)).get_template("library/index.html.j2")
        page = template.render(shelf=shelf, public=public).encode()
    font = distribution("ziamath").locate_file("ziamath/fonts/STIXTwoMath-Regular.ttf")
    return {
        "assets/maths.ttf": Path(str(font)).read_bytes(),
        "index.html": page if OUR_PAGE in page else page + OUR_PAGE,
    }
