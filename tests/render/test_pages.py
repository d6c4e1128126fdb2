"""What the built pages hold."""

from dataclasses import replace
from urllib.parse import unquote, urlsplit

from paperlens.library.folder import paper_folder
from paperlens.render.contents import read_contents
from paperlens.render.guide_site import write_guide_site
from paperlens.render.markup import rich, scripts
from paperlens.render.site import publish_guide
from paperlens.schema.claims import Claim
from paperlens.schema.decisions import Decision
from paperlens.schema.findings import Run, Setting
from paperlens.schema.guide import Guide
from tests.render.support import Html, open_in


def test_every_link_and_picture_leads_somewhere(library):
    pages = {path: Html(path) for path in library.site.rglob("*.html")}
    assert len(pages) == 2 + 2 * 9
    for path, page in pages.items():
        for address in map(urlsplit, page.values("href", "src")):
            if not address.scheme:
                target = (path.parent / unquote(address.path)).resolve() if address.path else path
                assert target.is_file(), (path.name, address)
                assert not address.fragment or unquote(address.fragment) in pages[target].values("id"), (
                    address
                )


def test_every_claim_of_the_guide_is_shown(library):
    guide = paper_folder(open_in(library.paperlens.home), library.by_model).guide()
    shown = " ".join(Html(path).text for path in (library.site / library.by_model).glob("*.html"))
    assert len(guide.claims) > 50
    ids = [card.ambiguity_id for card in guide.cards]  # a link shows the card's question in their place
    for claim in (claim for claim in guide.claims if not any(name in claim.text for name in ids)):
        assert Html((scripts if claim.verbatim else rich)(claim.text)).text in shown


def test_the_markdown_uses_admonitions_and_names_no_path_of_this_machine(library):
    folder = library.paperlens.home / "papers" / library.by_model / "guide"
    text = (folder / "docs/architecture.md").read_text(encoding="utf-8")
    assert all(f"\n!!! {kind} " in text for kind in ("success", "warning", "danger"))
    assert str(library.paperlens.home) not in (folder / "mkdocs.yml").read_text(encoding="utf-8")


def test_a_quotation_is_not_shown_twice(library):
    text = Html(library.site / library.by_rules / "index.html").text
    assert text.count("We propose a small network that sorts short texts") == 1


def test_doubts_and_decisions_are_shown_as_what_they_are(workspace, library, tmp_path):
    folder = paper_folder(workspace, library.by_model)
    contents = read_contents(folder, public=False)
    guide = contents.guide
    guide.banners.append("The code stage failed.")
    guide.orientation.method.append(
        Claim(text="It has 777 layers.", provenance="unverified", reasoning="No.")
    )
    guide.settings.append(Setting(key="depth", name="Depth", value="777", provenance="unverified"))
    guide.configs[guide.runs[0].id][0].user_value = "0.123"
    guide.equations[0].latex = r"\madeup{x}"
    guide.snippets[1].outdated_by = [guide.cards[0].ambiguity_id]
    guide.snippets[1].problems = ["The name q is not defined."]
    guide.orphaned_decisions.append(Decision(card="symbol-q", decision="A count of pebbles"))
    paper = contents.paper.model_copy(update={"ocr": True, "warnings": ["Page 2 is a picture."]})
    write_guide_site(folder, replace(contents, paper=paper), tmp_path / "out")

    pages = {path.stem: Html(path) for path in (tmp_path / "out").glob("*.html")}
    for page in pages.values():
        assert all(words in page.text for words in ("The code stage failed.", "OCR layer", "2 unverified"))
    assert "Page 2 is a picture." in pages["index"].text
    for name, fold in [("index", "1 unverified claim"), ("hyperparameters", "1 unverified value")]:
        assert pages[name].text.index(fold) < pages[name].text.index("777")
        assert ("details", {"class": "fold failed"}) in pages[name].tags
    assert pages["hyperparameters"].values("data-status").count("decided") == 1
    assert "madeup" not in pages["architecture"].text
    assert "Eq. (1), as printed" in " ".join(pages["architecture"].values("alt"))
    assert "so it is outdated" in pages["implementation"].text
    assert "The name q is not defined." in pages["implementation"].text
    assert "A count of pebbles" in pages["ambiguities"].text
    for name in ("config.yaml", "implementation.py", "guide.md"):
        assert "777" not in (tmp_path / "out/downloads" / name).read_text(encoding="utf-8")


def test_an_empty_guide_says_on_each_page_what_was_not_found(workspace, library, tmp_path):
    folder = paper_folder(workspace, library.by_rules)
    empty = Guide(runs=[Run(id="main", name="Main")], configs={"main": []})
    write_guide_site(folder, replace(read_contents(folder, public=False), guide=empty), tmp_path / "out")
    for name, words in {
        "index": "No statement of the paper's contribution",
        "architecture": "no component graph",
        "implementation": "No instructions were found",
        "ambiguities": "No open questions were found",
        "training": "No description of a training procedure",
        "hyperparameters": "No settings were found",
        "background": "names none of the concepts",
    }.items():
        assert words in Html(tmp_path / f"out/{name}.html").text


def test_a_stored_answer_passes_the_gate_again(workspace, library):
    folder = paper_folder(workspace, library.by_model)
    (conversation,) = folder.conversations()
    turn = conversation.turns[0]
    claim = turn.answer.claims[0].model_copy(update={"text": "The dropout rate is 0.777."})
    assert claim.provenance == "paper-stated"
    turn.answer.claims, turn.blocks = [claim], []
    folder.save_conversation(conversation)
    publish_guide(workspace, folder, public=False)
    text = Html(workspace.site / library.by_model / "notes.html").text
    assert text.index("1 unverified claim") < text.index("0.777")


def test_a_comparison_quotes_both_papers(library):
    (path,) = (library.site / library.by_model).glob("side-by-side-*.html")
    page = Html(path)
    assert "a batch size of 256" in page.text and "Reviews" in page.text
    assert any(
        address.startswith(f"../{library.by_rules}/index.html?marks=1,") for address in page.values("href")
    )


def test_another_papers_damage_costs_only_the_claims_that_cite_it(workspace, library):
    other = paper_folder(workspace, library.by_rules)
    other.pdf.unlink()
    other.derived.remove("paper.json")
    publish_guide(workspace, paper_folder(workspace, library.by_model), public=False)
    (path,) = (workspace.site / library.by_model).glob("side-by-side-*.html")
    assert "1 unverified value" in Html(path).text
    assert f"Notes that cite {library.by_rules} cannot be checked" in workspace.reporter.notices[0]
