"""What a reader looks for ends up in view: a search's term, a marked passage, a tapped claim."""

import json

import pytest
from playwright.sync_api import expect


def search(page, term):
    if page.viewport_size["width"] < 900:
        page.locator(".md-header label[for=__search]").first.click()
    page.get_by_role("textbox", name="Search").press_sequentially(term)


@pytest.mark.parametrize(
    ("start", "width", "term", "target"),
    [
        ("index", 1440, "sigmoid", "implementation"),  # after a dot
        ("index", 1440, "0.05", "hyperparameters"),  # in another run
        ("index", 1440, "seed:", "ambiguities"),  # in a fold, and with a colon
        ("architecture", 390, "logistic", "architecture"),
    ],
)
def test_a_search_opens_at_its_term(visit, start, width, term, target):
    page = visit(f"{start}.html", width=width, search=True)
    search(page, term)
    page.locator(f".md-search-result__link[href*='{target}.html']:visible").last.click()
    expect(page.locator("mark.found")).to_contain_text(term.rstrip(":"), ignore_case=True)
    expect(page.locator("mark.found")).to_be_in_viewport()


def test_excerpts_are_short_and_keep_their_labels_and_their_spaces(library):
    index = json.loads((library.site / library.by_model / "search/search_index.json").read_bytes())
    parts = [part for section in index["docs"] for part in section["text"].split("</p>")]
    assert max(map(len, parts)) < 320
    assert any(part.startswith("<p>[assumed] ") for part in parts)
    assert any("Batch size 32 " in part for part in parts)


def test_the_mark_has_an_outline_and_stays_in_view_when_zoomed_and_the_zoom_lasts(visit, sub_path):
    page = visit("hyperparameters.html", site=sub_path)
    page.locator("tr[data-key=dropout] a.cite").first.click()
    mark = page.locator(".mark").first
    assert (
        mark.evaluate("m => [getComputedStyle(m).outlineStyle, getComputedStyle(m).boxShadow]")
        != ["none"] * 2
    )
    page.get_by_role("button", name="Zoom").click()
    expect(mark).to_be_in_viewport()
    page.locator(".paper summary").click(position={"x": 5, "y": 5})
    page.locator(".stages").get_by_text("Training").click()
    expect(page.locator("[data-zoom]")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".paper")).not_to_have_attribute("open", "")


def test_a_passage_that_crosses_a_page_shows_that_it_goes_on(visit):
    page = visit("index.html?marks=1,72,700,300,712+2,72,80,300,92")
    page.get_by_role("button", name="goes on").click()
    expect(page.locator("#page-2 .mark")).to_be_in_viewport()


def test_the_next_column_is_pointed_to_and_a_caption_above_a_row_is_not(visit):
    for second, signs in (("320,360,540,372", 1), ("72,360,300,372", 0)):
        page = visit(f"index.html?marks=1,72,400,300,412+1,{second}")
        expect(page.locator(".mark")).to_have_count(2)
        expect(page.get_by_role("button", name="goes on")).to_have_count(signs)


def is_uncovered(element):
    return element.evaluate(
        """element => { const box = element.getClientRects()[0];
        const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        return element.contains(top); }"""
    )


def test_on_a_phone_nothing_tapped_or_focused_is_behind_the_panel(visit):
    page = visit("architecture.html", width=390, reduced_motion="reduce")
    citation = page.locator("article a.cite:visible").last
    citation.click()
    assert is_uncovered(citation)
    page.locator(".graph").get_by_role("link", name="Gate", exact=True).click()
    assert is_uncovered(page.locator("#component-gating"))
    citation.focus()
    for _ in range(12):
        page.keyboard.press("Shift+Tab")
        assert page.locator(":focus").bounding_box()["y"] >= page.locator(".paper").bounding_box()["height"]
    expect(page.locator(".maths").first).to_have_css("overflow-x", "auto")
    assert "gradient" in page.locator(".graph > div").evaluate("box => getComputedStyle(box).backgroundImage")


def test_on_a_phone_the_grids_headings_stand_over_their_values(visit):
    page = visit("hyperparameters.html", width=390)
    row = page.locator("tr[data-key=dropout]").first
    for heading, cell in (("Value", row.locator("td").nth(1)), ("Status", row.locator(".status"))):
        above = page.locator(".settings th", has_text=heading).first.bounding_box()
        assert above["x"] == pytest.approx(cell.bounding_box()["x"], abs=2)


def test_the_librarys_filter_ignores_hyphens_knows_short_names_and_outlasts_back(visit, sub_path):
    page = visit("index.html", site=sub_path, guide=None)
    for typed in ("aver-aged’", "GRM"):
        page.get_by_role("searchbox").fill(typed)
        expect(page.locator("tbody tr:visible")).to_have_count(1)
    page.locator("tbody tr:visible a").first.click()
    page.go_back()
    expect(page.locator("tbody tr:visible")).to_have_count(1)


def test_a_cell_of_the_librarys_settings_leads_to_its_quote(visit):
    page = visit("settings.html", guide=None)
    page.get_by_role("link", name="256").first.click()
    expect(page.locator(".mark").first).to_be_in_viewport()
