"""A guide as the Markdown pages that MkDocs builds."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment

from paperlens.render import graph, markup
from paperlens.render.addresses import PAGES, comparison_name
from paperlens.render.citations import Citations
from paperlens.render.contents import Contents
from paperlens.render.cross_links import CrossLinks, cross_links
from paperlens.render.downloads import FILES, PROJECT, experiment_choices, run_file
from paperlens.render.search_index import spaced
from paperlens.render.templating import existing, new_environment, template_errors
from paperlens.render.wording import unmarked
from paperlens.schema.findings import Snippet


def markdown_pages(contents: Contents, citations: Citations, templates: Sequence[Path]) -> dict[str, str]:
    """Each page's text, by its name."""
    environment = page_environment(existing(templates))
    values = {
        **vars(contents),
        "citations": citations,
        "choices": experiment_choices(contents.guide),
        "links": cross_links(contents.guide, citations),
    }
    with template_errors():
        pages = {name: environment.get_template(f"pages/{name}.md.j2").render(values) for name in PAGES}
        for note in contents.notes:
            if note.kind == "comparison":
                template = environment.get_template("pages/comparison.md.j2")
                pages[comparison_name(note)] = template.render(values, note=note)
    return {name: spaced(text).strip() + "\n" for name, text in pages.items()}


def _highlighted(snippet: Snippet, links: CrossLinks) -> Sequence[object]:
    from paperlens.render.highlight import highlighted_lines  # many guides have no code

    return highlighted_lines(snippet, links)


@cache
def page_environment(folders: tuple[Path, ...]) -> Environment:
    environment = new_environment(folders, markup.plain)
    environment.filters |= {
        "scripts": markup.scripts,
        "unmarked": unmarked,
        "as_typed": markup.as_typed,
        "rich": markup.rich,
        "display_maths": markup.display_maths,
        "joined_lines": markup.joined_lines,
        "highlighted": _highlighted,
    }
    environment.globals |= {
        "lay_out": graph.lay_out,
        "NODE_WIDTH": graph.NODE_WIDTH,
        "NODE_HEIGHT": graph.NODE_HEIGHT,
        "DOWNLOADS": dict[str, str](project=PROJECT, **FILES),
        "comparison_name": comparison_name,
        "run_file": run_file,
    }
    return environment
