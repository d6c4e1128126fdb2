"""A guide as the Markdown pages that MkDocs builds."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment
from markupsafe import Markup

from paperlens.render import graph, markup
from paperlens.render.addresses import PAGES, comparison_name
from paperlens.render.arrange import element_homes
from paperlens.render.citations import Citations
from paperlens.render.contents import Contents
from paperlens.render.downloads import FILES, Choice
from paperlens.render.templating import existing, new_environment, template_errors
from paperlens.render.wording import slug
from paperlens.schema.findings import Snippet
from paperlens.schema.guide import Guide
from paperlens.schema.paper import Paper


def markdown_pages(
    contents: Contents, citations: Citations, choices: list[Choice], templates: Sequence[Path]
) -> dict[str, str]:
    """Each page's text, by its name."""
    environment = page_environment(existing(templates))
    values = {
        **vars(contents),
        "citations": citations,
        "choices": choices,
        "equation_addresses": _equation_addresses(contents.guide, contents.paper, contents.public),
    }
    with template_errors():
        pages = {name: environment.get_template(f"pages/{name}.md.j2").render(values) for name in PAGES}
        for note in contents.notes:
            if note.kind == "comparison":
                template = environment.get_template("pages/comparison.md.j2")
                pages[comparison_name(note)] = template.render(values, note=note)
    return {name: text.strip() + "\n" for name, text in pages.items()}


def _equation_addresses(guide: Guide, paper: Paper, public: bool) -> dict[str, str]:
    """An equation's place on the Architecture page or, if it is not shown there, its page of the paper."""
    shown = {element for elements in element_homes(guide, paper).values() for element in elements}
    citations = Citations(paper, public)
    addresses = {
        element.label: f"architecture.html#{slug(element.id)}"
        if element.id in shown
        else citations.locate(element).address
        for element in reversed(paper.elements)
        if element.kind == "equation" and element.label
    }
    return {label: address for label, address in addresses.items() if address}


def _highlighted(snippet: Snippet, equations: dict[str, str]) -> list[tuple[Markup, str | None]]:
    from paperlens.render.highlight import highlighted_lines  # many guides have no code

    return highlighted_lines(snippet, equations)


@cache
def page_environment(folders: tuple[Path, ...]) -> Environment:
    environment = new_environment(folders, markup.plain)
    environment.filters |= {
        "scripts": markup.scripts,
        "rich": markup.rich,
        "display_maths": markup.display_maths,
        "joined_lines": markup.joined_lines,
        "highlighted": _highlighted,
    }
    environment.globals |= {
        "lay_out": graph.lay_out,
        "NODE_WIDTH": graph.NODE_WIDTH,
        "NODE_HEIGHT": graph.NODE_HEIGHT,
        "DOWNLOADS": FILES,
        "comparison_name": comparison_name,
    }
    return environment
