import json
import shlex
from dataclasses import replace

import yaml
from playwright.sync_api import expect

from paperlens.library.folder import paper_folder
from paperlens.render.contents import read_contents
from paperlens.render.guide_site import write_guide_site
from paperlens.schema.findings import Setting

AWKWARD = """-it's "$(echo x)" `y` \\ ! <b>é</b>"""


def column(page, number):
    return page.locator(f".settings tbody tr:visible td:nth-child({number})").all_inner_texts()


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path()


def test_the_grid_filters_by_experiment_status_and_text(visit, sub_path):
    page = visit("hyperparameters.html", site=sub_path)
    everything = column(page, 1)
    assert column(page, 5)[0] == "missing"
    expect(page.locator(".suggested").first).to_have_css("font-style", "italic")
    page.get_by_label("Experiment").select_option(label="Topics")
    assert set(column(page, 3)) == {"Topics", "all"}
    config = yaml.safe_load(downloaded(page, page.get_by_role("link", name="Config as YAML")).read_bytes())
    assert config["batch_size"] == 64
    page.get_by_role("searchbox", name="Text").fill("BATCH size")
    assert column(page, 2) == ["64"]
    expect(page.locator("#row-count")).to_have_text(f"1 of {len(everything)} rows")
    page.get_by_role("button", name="Show all").click()
    assert column(page, 1) == everything
    page.get_by_label("Status").select_option("missing")
    assert set(column(page, 5)) == {"missing"}


def test_a_long_grid_opens_on_one_experiment_and_sorts_values_as_numbers(visit, workspace, library):
    folder = paper_folder(workspace, library.by_rules)
    contents = read_contents(folder, public=False)
    rows = [
        Setting(
            key=name,
            name=name,
            experiment=f"Run {run}",
            value=value,
            number=float(value),
            provenance="inferred",
        )
        for run in range(100)
        for name, value in [("b", "0.01"), ("a", "12"), ("d", "5e-4"), ("c", "3")]
    ]
    guide = contents.guide.model_copy(update={"settings": rows})
    write_guide_site(folder, replace(contents, guide=guide), workspace.site / "long")
    page = visit("hyperparameters.html", site=workspace.site.as_uri(), guide="long")
    expect(page.locator("#row-count")).to_have_text("4 of 400 rows")
    for values in (["5e-4", "0.01", "3", "12"], ["12", "3", "0.01", "5e-4"], ["0.01", "12", "5e-4", "3"]):
        page.get_by_role("button", name="Value").click()
        assert column(page, 2) == values
    page.get_by_role("button", name="Name").click()
    assert column(page, 1) == ["a", "b", "c", "d"]


def test_a_decision_is_kept_and_its_command_records_it(visit, workspace, library, paperlens):
    page = visit("ambiguities.html", site=workspace.site.as_uri())
    card = page.locator("#card-setting-weight_decay")
    card.get_by_label("Your decision").fill(AWKWARD)
    card.get_by_label("Value of").fill("-0.05")
    card.get_by_label("Value of").press("Enter")
    page.reload()
    expect(card.locator(".check")).to_be_visible()
    expect(card.locator("form")).to_be_hidden()
    expect(card.locator("summary")).to_contain_text(f"{AWKWARD} (value: -0.05) · in this browser only")

    command = page.locator(".handover .command code").text_content()
    assert command.endswith("""'-it'\\''s "$(echo x)" `y` \\ ! <b>é</b>'""")
    program, *words = shlex.split(command)
    assert program == "paperlens"
    paperlens(*words)
    (decision,) = paper_folder(workspace, library.by_model).decisions()
    assert (decision.decision, decision.value) == (AWKWARD, "-0.05")
    page.reload()
    expect(page.locator(".handover")).to_be_hidden()
    expect(card.locator("[data-shown]")).to_have_text(f"{AWKWARD} (value: -0.05)")
    page.locator(".stages").get_by_text("Hyperparameters").click()
    expect(page.locator("tr[data-key=weight_decay] .status")).to_have_text("your decision")


def test_accepted_proposals_can_be_undone_or_handed_over_as_a_file(visit, workspace, library, paperlens):
    page = visit("ambiguities.html#card-setting-random_seed")
    for name in ("setting-random_seed", "symbol-tau", "component-loss-gate-mean"):
        page.locator(f"#card-{name}").get_by_role("button", name="Accept the proposal").click()
    page.locator("#card-setting-random_seed summary").first.click()
    page.locator("#card-setting-random_seed").get_by_role("button", name="Undo").click()
    expect(page.locator(".card.resolved")).to_have_count(2)
    file = downloaded(page, page.get_by_role("button", name="Download as a file"))
    paperlens("resolve", library.by_model, "--from", file)
    decisions = paper_folder(workspace, library.by_model).decisions()
    assert {item.card: item.value for item in decisions} == {
        "symbol-tau": "1",
        "component-loss-gate-mean": None,
    }


def test_every_export_downloads(visit, sub_path, library):
    page = visit("notes.html", site=sub_path)
    files = {
        link.inner_text(): downloaded(page, link).read_text("utf-8")
        for link in page.locator(".downloads a").all()
    }
    assert json.loads(files["JSON"]) == library.paperlens.export(library.by_model)
    assert "class Gate(" in files["Annotated code"] and "class Gate(" in files["Whole guide"]
    assert files["Architecture"].startswith("# Architecture: ")
    assert files["Ambiguity report"].startswith("# Ambiguity report: ")
    assert files["Grid"].startswith("name,value,source,status")
    assert yaml.safe_load(files["Config"])["dropout"] == 0.1
