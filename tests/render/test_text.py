"""Text from a paper, a model or a user stays text."""

import re
from dataclasses import replace

import markdown
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from paperlens.library.folder import paper_folder
from paperlens.render import markup, prose
from paperlens.render.contents import read_contents
from paperlens.render.guide_site import write_guide_site
from paperlens.schema.base import Record, replace_parts
from paperlens.schema.claims import Claim
from paperlens.text.lines import one_line
from tests.render.support import Html

PIECES = [
    *(
        "<script>alert(1)</script>",
        "<img src=x onerror=y>",
        "<b",
        "</div>",
        "<!--",
        "-->",
        "&amp;",
        "&#60;",
        "&",
    ),
    *("[a](javascript:b)", "![a](b)", "[a]: b", "<a@b.org>", "<http://a.b>", "[TOC]", "[", "]", "(", ")"),
    *("{{ 7*7 }}", "{% raw %}", "{: onclick=x}", '--8<-- "mkdocs.yml"', '!!! note "a"', "```", "~~~", "---"),
    *(
        "*",
        "**",
        "_",
        "__",
        "`",
        "\\",
        "$",
        "$$",
        "|",
        "#",
        "1.",
        "-",
        "+",
        ">",
        '"',
        "'",
        "=",
        "^",
        "{",
        "}",
    ),
    *("\n", "\n\n", "    ", " ", "\x02", "\x03", "\u2028", "a", "b1", "β", r"\text{", r"\href{"),
]
awkward = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)
OWN_MARKUP = {"code", "em", "strong", "sub", "sup", "span"}
PLACES = [
    ('!!! success "label"\n    <span>{}</span>', ["div", "p", "p", "span"]),
    ("<div><p>{}</p></div>", ["div", "p"]),
]


def squeezed(text):
    return "".join(text.split())


@given(awkward, st.sampled_from(PLACES))
@settings(max_examples=150)
def test_plain_text_reaches_the_page_unchanged(text, place):
    source, tags = place
    page = Html(markdown.markdown(source.format(markup.plain(text)), extensions=["admonition", "toc"]))
    assert page.names == tags
    assert squeezed(page.text).removeprefix("label") == squeezed(one_line(text))


@given(awkward, st.sampled_from(PLACES))
@settings(max_examples=150)
def test_a_models_text_brings_only_emphasis_code_and_maths(text, place):
    source, tags = place
    html = markup.rich(text)
    page = Html(markdown.markdown(source.format(html), extensions=["admonition", "toc"]))
    assert page.names == tags + Html(html).names
    assert all(name in OWN_MARKUP or name.startswith("m") for name in Html(html).names)
    assert not page.values("href", "src", "onclick", "onerror")


@given(awkward, st.sampled_from(["{}", "- {}", "# {}", "| a |\n|---|\n| {} |"]))
@settings(max_examples=200)
def test_exported_markdown_reads_back_as_the_same_text(text, place):
    reader = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    expected = Html(reader.render(place.format("x")))
    page = Html(reader.render(place.format(prose.plain(f"{text} x"))))
    assert page.names == expected.names
    assert squeezed(page.text) == squeezed(expected.text[: expected.text.rindex("x")] + one_line(text) + "x")
    rich = Html(reader.render(place.format(prose.rich(f"{text} x"))))
    assert not {"a", "img", "script", "b", "div"} & set(rich.names)


def test_exported_markdown_leaves_ordinary_prose_alone():
    text = "We set d_model = 512 (see [13]), with p < 0.5 & a 10% warm-up; it's R&D."
    assert prose.plain(text) == text


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("β_1 = 0.9", "β<sub>1</sub> = 0.9"),
        ("3 × 10^-4.", "3 × 10<sup>−4</sup>."),
        ("d_model^{-0.5}", "d<sub>model</sub><sup>-0.5</sup>"),
        ("x_{i,j} and head_i", "x<sub>i,j</sub> and head<sub>i</sub>"),
        ("e^{x_1}", "e<sup>x<sub>1</sub></sup>"),
        ("NET_large", "NET<sub>large</sub>"),
        ("weight_decay, n_hidden_units", "weight_decay, n_hidden_units"),
        ("https://example.org/a_1", "https://example.org/a_1"),
    ],
)
def test_raised_and_lowered_runs_are_set_again(text, html):
    assert markup.scripts(text) == html


@pytest.mark.parametrize("text", ["$5 and $6", "a*b*c", "__init__", r"C:\temp\new", "<eos>"])
def test_what_only_looks_like_markup_is_kept(text):
    page = Html(markup.rich(text))
    assert (page.names, page.text) == ([], text)


@pytest.mark.parametrize(
    "text", [r"$\beta_1$", r"\(\beta\)", r"\beta_t", r"$\madeup{\beta}$", r"$\frac{\beta$"]
)
def test_raw_latex_never_shows_in_a_sentence(text):
    shown = Html(markup.rich(f"Use {text} here")).text
    assert "β" in shown and not set(shown) & set("\\${}")


@pytest.mark.parametrize(
    "latex",
    [
        r"\begin{align} a &= b \tag{7} \\ c &= d \nonumber \end{align}",
        r"\begin{equation} a \label{eq:a} \end{equation}",
        r"a &= b \\ &= c",
        r"\argmax_{\substack{a \\ b}} \mathbbm{1}[\widetilde{x}]",
        r"\text{if $x$ is warm_up} 5% + y",
    ],
)
def test_the_ways_that_papers_write_equations_are_typeset_without_a_number(latex):
    page = Html(markup.display_maths(latex))
    assert page.names[0] == "math"
    assert not re.search(r"\(\d\)|\\", page.text)


# These choose what is shown, or name one of our own files. Every other string is somebody's words.
NOT_WORDS = {"id", "element", "elements", "main_figure", "settings_tables", "depends_on", "rests_on", "paper"}
MARK = "\"'><hostile onload=x>[a](hostile)</div>\n\n# {{ 7*7 }}"


def spoiled(value, mark, spared=NOT_WORDS, annotation=str):
    if isinstance(value, Record):
        fields = type(value).model_fields
        changed = {
            name: spoiled(getattr(value, name), mark, spared, field.annotation)
            for name, field in fields.items()
            if name not in spared or field.annotation not in (str, str | None, list[str])
        }
        return type(value).model_construct(**{name: getattr(value, name) for name in fields} | changed)
    if isinstance(value, dict):
        return {key: spoiled(item, mark, spared) for key, item in value.items()}
    if isinstance(value, list):
        return [spoiled(item, mark, spared) for item in value]
    return value + mark if isinstance(value, str) and "Literal" not in str(annotation) else value


def test_no_field_of_a_guide_can_add_markup_to_any_page(workspace, library, tmp_path):
    folder = paper_folder(workspace, library.by_model)
    real = read_contents(folder, public=False)
    parts = {
        name: spoiled(getattr(real, name), MARK) for name in ("guide", "paper", "notes", "conversations")
    }
    write_guide_site(folder, replace(real, **parts), tmp_path / "out")
    pages = sorted((tmp_path / "out").glob("*.html"))
    assert len(pages) == 9
    for path in pages:
        page = Html(path)
        assert "hostile" not in page.names and not page.values("onload"), path.name
        assert "hostile" not in page.values("href"), path.name
        assert "{{ 7*7 }}" in page.text and page.names.count("h1") == 1, path.name
    for path in (tmp_path / "out/downloads").glob("*.md"):
        page = Html(MarkdownIt("commonmark").enable("table").render(path.read_text(encoding="utf-8")))
        assert not {"hostile", "a", "div"} & set(page.names), path.name


def test_latex_in_any_of_a_models_fields_is_typeset(workspace, library, tmp_path):
    folder = paper_folder(workspace, library.by_model)
    real = read_contents(folder, public=False)
    not_a_models = {"quote", "place", "code", "comment", "reader", "model", "prompt", "ambiguity_id", "label"}
    not_a_models |= {"second_reading", "authors_code", "numbers", "unit", "user_value", "setting"}
    guide = replace_parts(real.guide, Claim, lambda claim: claim.model_copy(update={"verbatim": False}))
    guide.cited_works = []
    guide = spoiled(guide, r" $\zeta_1$", NOT_WORDS | not_a_models)
    write_guide_site(folder, replace(real, guide=guide, notes=[], conversations=[]), tmp_path / "out")
    for path in (tmp_path / "out").glob("*.html"):
        text = Html(re.sub(r"(?s)<pre\b.*?</pre>", "", path.read_text("utf-8"))).text  # code stays as typed
        assert "ζ" in text and not re.findall(r".{0,40}\\zeta", text), path.name


def test_a_paper_full_of_markup_stays_text(paperlens, shared):
    site = paperlens.home / "site"
    guide = site / paperlens.build(shared / "inputs/markup.pdf")
    for path in [site / "index.html", *guide.glob("*.html")]:
        source = path.read_text(encoding="utf-8")
        assert "<script>alert" not in source and "site_dir" not in source
        assert "missing.md" not in Html(path).values("href") and not Html(path).values("onclick")
        assert "<script>alert(1)</script> {{ 7*7 }}" in Html(path).text


def test_a_table_row_stays_readable_in_exported_markdown():
    assert prose.plain("Batch size | Small: 32") == r"Batch size \| Small: 32"
