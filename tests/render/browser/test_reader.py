import re

import pymupdf
import pytest
from playwright.sync_api import expect

from paperlens.render.addresses import PAGES
from paperlens.render.site import publish_library
from tests.support.command_line import SAMPLE

MARKS_IN_POINTS = """marks => marks.map(mark => {
  const box = mark.getBoundingClientRect(), sheet = mark.parentElement.getBoundingClientRect();
  const scale = mark.parentElement.firstChild.getAttribute("width") / sheet.width;
  return [box.left - sheet.left, box.top - sheet.top, box.right - sheet.left, box.bottom - sheet.top]
    .map(edge => edge * scale);
})"""

# The lowest WCAG contrast of any text in the page, against the backgrounds beneath it.
WORST_CONTRAST = """() => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const light = (...layers) => {
    for (const colour of layers) { pen.fillStyle = colour; pen.fillRect(0, 0, 1, 1); }
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map(value => value / 255)
      .map(value => value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  let worst = [21, ""];
  for (const element of document.querySelectorAll(":is(main, .stages) *")) {
    if (![...element.childNodes].some(node => node.data?.trim()) || !element.checkVisibility()) continue;
    const layers = [];
    for (let at = element; at; at = at.parentElement) layers.unshift(getComputedStyle(at).backgroundColor);
    const back = light("#fff", ...layers), front = light("#fff", ...layers, getComputedStyle(element).color);
    const ratio = Math.max(back, front) / Math.min(back, front);
    if (ratio < worst[0]) worst = [ratio, element.outerHTML.slice(0, 120)];
  }
  return worst;
}"""


def dropout_citation(page):
    return page.locator("tr[data-key=dropout] a.cite").first


def test_a_citation_shows_its_quote_and_marks_those_words_on_the_page(visit):
    page = visit("hyperparameters.html")
    quote = page.locator("tr[data-key=dropout] .peek").first
    expect(quote).to_be_hidden()
    dropout_citation(page).hover()
    expect(quote).to_be_visible()
    expect(quote).to_contain_text("dropout rate of 0.1")
    dropout_citation(page).click()
    expect(page.locator("#page-2 .mark").first).to_be_in_viewport()
    expect(page.get_by_role("spinbutton", name="Page")).to_have_value("2")
    words = pymupdf.open(SAMPLE)[1].get_text("words")
    boxes = [pymupdf.Rect(box) for box in page.locator(".mark").evaluate_all(MARKS_IN_POINTS)]
    centres = [((x0 + x1) / 2, (y0 + y1) / 2, word) for x0, y0, x1, y1, word, *_ in words]
    marked = " ".join(word for x, y, word in centres if any((x, y) in box for box in boxes))
    assert marked == quote.text_content()


def test_a_quote_near_the_bottom_of_the_window_opens_upward(visit):
    page = visit("hyperparameters.html")
    dropout_citation(page).evaluate("link => link.scrollIntoView({block: 'end'})")
    dropout_citation(page).hover()
    expect(page.locator("tr[data-key=dropout] .peek").first).to_be_in_viewport(ratio=1)


def test_the_keyboard_alone_reaches_a_quote_and_its_passage(visit):
    page = visit("index.html")
    for _ in range(40):
        page.keyboard.press("Tab")
        if page.locator(".cite:focus + .peek").count():
            break
    expect(page.locator(".cite:focus + .peek")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".cite:focus + .peek")).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page.locator(".mark").first).to_be_in_viewport()


def test_pages_turn_and_the_place_is_kept_from_stage_to_stage(visit):
    page = visit("index.html")
    number = page.get_by_role("spinbutton", name="Page")
    assert set(page.locator(".sheet img").evaluate_all("images => images.map(image => image.loading)")) == {
        "lazy"
    }
    page.get_by_role("button", name="Zoom").click()
    assert page.locator("#page-1").bounding_box()["width"] > page.locator(".paper").bounding_box()["width"]
    number.fill("99")
    number.press("Enter")
    expect(number).to_have_value("2")
    page.get_by_role("button", name="Previous page").click()
    expect(page.locator("#page-2")).not_to_be_in_viewport()
    page.get_by_role("button", name="Next page").click()
    expect(page.locator("#page-1")).not_to_be_in_viewport()

    page.locator(".turn [rel=next]").click()
    expect(page.locator(".stages [aria-current]")).to_contain_text("Architecture")
    expect(number).to_have_value("2")
    page.locator(".stages").get_by_text("Training").click()
    page.locator(".turn [rel=prev]").click()
    expect(page.locator("h1")).to_have_text("Ambiguities")
    page.get_by_text("Legend").click()
    expect(page.get_by_text("The paper is silent, and this is a choice.")).to_be_visible()


def test_without_javascript_quotes_and_page_links_work(visit):
    page = visit("hyperparameters.html", java_script_enabled=False)
    expect(page.locator(".filters")).to_be_hidden()
    dropout_citation(page).hover()
    expect(page.locator("tr[data-key=dropout] .peek").first).to_be_visible()
    dropout_citation(page).click()
    expect(page.locator("#page-2")).to_be_in_viewport(ratio=0.8)


def test_on_a_phone_the_paper_is_folded_until_a_citation_opens_it(visit):
    page = visit("hyperparameters.html", width=390)
    expect(page.locator("#page-1")).to_be_hidden()
    dropout_citation(page).click()
    expect(page.locator(".mark").first).to_be_in_viewport(ratio=1)
    paper = page.locator(".paper").bounding_box()
    assert dropout_citation(page).bounding_box()["y"] > paper["y"] + paper["height"]
    page.locator(".paper summary").click()
    expect(page.locator("#page-2")).to_be_hidden()


@pytest.mark.parametrize(("width", "scheme"), [(390, "light"), (1440, "dark")])
def test_every_page_fits_the_screen_and_can_be_read(visit, library, width, scheme):
    page = visit("index.html", width=width, color_scheme=scheme)
    for path in [*sorted((library.site / library.by_model).glob("*.html")), library.site / "index.html"]:
        page.goto(path.as_uri())
        page.evaluate("document.querySelectorAll('article details').forEach(fold => fold.open = true)")
        expect(page.locator("body")).to_have_attribute(
            "data-md-color-scheme", "slate" if scheme == "dark" else "default"
        )
        assert page.evaluate("document.documentElement.scrollWidth") <= width, path.name
        page.evaluate("document.getAnimations().forEach(animation => animation.finish())")
        ratio, element = page.evaluate(WORST_CONTRAST)
        assert ratio >= 4.5, (path.name, element)


@pytest.mark.parametrize("served", [False, True])
def test_search_works_from_disk_and_from_a_sub_path(visit, sub_path, served):
    page = visit("index.html", site=sub_path if served else None, search=True)
    page.get_by_role("textbox", name="Search").press_sequentially("logistic")
    page.locator(".md-search-result__link[href*='architecture.html']").first.click()
    expect(page.locator("h1")).to_have_text("Architecture")
    assert page.evaluate("document.fonts.load('1em \"Guide Maths\"').then(fonts => fonts.length)") == 1


def test_paperlens_serve_serves_the_reader(visit, library):
    with library.paperlens.start("serve", "--port", "0") as server:
        try:
            page = visit("hyperparameters.html", site=server.stdout.readline().strip("/\n"), search=True)
            dropout_citation(page).click()
            expect(page.locator("#page-2 img")).not_to_have_js_property("naturalWidth", 0)
            page.get_by_role("textbox", name="Search").press_sequentially("logistic")
            page.locator(".md-search-result__link").first.wait_for()
            page.context.close()
        finally:
            server.kill()


def test_a_node_leads_to_its_explanation_its_code_and_on_to_an_equation(visit, sub_path):
    page = visit("architecture.html", site=sub_path, permissions=["clipboard-read", "clipboard-write"])
    expect(page.locator(".arrow[data-from=gating][data-to=encoder-layer]")).to_have_count(1)
    page.locator(".graph").get_by_role("link", name="Gate", exact=True).click()
    expect(page.locator("#component-gating")).to_be_in_viewport()
    page.get_by_role("link", name="Code of Gate", exact=True).click()
    expect(page.locator("#code-gating")).to_be_in_viewport()

    snippet = page.locator("#code-gating ~ .snippet").first
    expect(snippet.locator(".snippet-bar .tag")).to_have_text("assumed")
    expect(snippet.locator(".line.assumed").first).to_contain_text("# ASSUMED:")
    snippet.get_by_text("Notes on this code").click()
    expect(snippet.locator(".claim.assumed")).to_be_visible()
    snippet.get_by_role("button", name="Copy").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    whole = page.request.get(page.url.replace("implementation.html", "downloads/implementation.py")).text()
    assert copied.startswith("class Gate(") and copied.strip() in whole
    page.get_by_role("button", name="Copy all").click()
    assert {"import torch", "class Gate(nn.Module):"} <= set(
        page.evaluate("navigator.clipboard.readText()").split("\n")
    )

    snippet.get_by_role("link", name="Eq. (2)").first.click()
    expect(page.locator("#equation-2 .crop")).to_be_in_viewport()
    expect(page.locator("#equation-2 .maths math")).to_be_visible()


def test_another_papers_citation_opens_that_paper_at_the_passage(visit, library):
    page = visit("notes.html")
    page.locator("article a[href^='side-by-side']").click()
    page.locator(f".contrast [data-paper='{library.by_rules}'] a.cite").first.click()
    expect(page).to_have_url(re.compile(re.escape(f"{library.by_rules}/index.html")))
    expect(page.locator(".mark").first).to_be_in_viewport()


def test_the_library_filters_and_shares_its_colours_with_the_guides(visit, library, sub_path):
    page = visit("index.html", site=sub_path, guide=None)
    expect(page.locator("tbody tr", has_text="Gated")).to_contain_text("architecture")
    page.get_by_role("searchbox").fill("AVERAGED first")
    row = page.locator("tbody tr:visible")
    expect(row).to_contain_text(re.compile(rf"{library.by_rules}\s+2025-01-03\s+rules\s+\d+"))
    page.get_by_role("button", name="Dark mode").click()
    row.get_by_role("link", name="Averaged Embeddings").click()
    expect(page.locator(".masthead")).to_contain_text(f"arXiv {library.by_rules} · Written by rules only")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.get_by_title("Switch to light mode").click()
    page.locator(".md-header .md-logo").click()
    expect(page.get_by_role("button", name="Dark mode")).to_be_visible()


def test_printing_leaves_out_the_frame_and_opens_the_folds(visit):
    page = visit("ambiguities.html", color_scheme="dark")
    page.emulate_media(media="print")
    for part in (".paper", ".stages", ".decide"):
        expect(page.locator(part).first).to_be_hidden()
    routine = page.locator("#defaults code").last.text_content()
    text = "".join(sheet.get_text() for sheet in pymupdf.open(stream=page.pdf()))
    assert routine in text.replace("\n", "")
    assert page.evaluate(WORST_CONTRAST)[0] >= 4.5
    expect(page.locator("#defaults")).not_to_have_attribute("open", "")


def test_a_public_guide_shows_its_crops_and_quotes_without_the_paper(visit, workspace):
    publish_library(workspace, public=True)
    page = visit("architecture.html", site=workspace.site.as_uri())
    expect(page.locator(".stages a")).to_have_count(len(PAGES))
    expect(page.locator(".paper")).to_have_count(0)
    page.locator("#figure-1").scroll_into_view_if_needed()
    expect(page.locator("#figure-1 img")).not_to_have_js_property("naturalWidth", 0)
    page.locator(".cite:has(+ .peek)").first.focus()
    expect(page.locator(".peek").first).to_be_visible()
