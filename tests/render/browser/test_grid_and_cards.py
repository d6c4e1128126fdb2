import csv
import json
import shlex

import yaml
from playwright.sync_api import expect

from paperlens.library.folder import paper_folder

AWKWARD = """-it's "$(echo x)" `y` \\ ! <b>é</b>"""


def column(page, number):
    return page.locator(f".settings tbody tr:visible td:nth-child({number})").all_inner_texts()


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path()


def test_the_grid_shows_one_run_and_filters_by_status_and_synonym(visit, sub_path):
    page = visit("hyperparameters.html", site=sub_path)
    assert len(set(column(page, 1))) == len(column(page, 1))
    assert column(page, 4)[0] == "paper-stated"
    expect(page.locator(".suggested").first).to_have_css("font-style", "italic")
    page.locator("select[name=run]").select_option(label="Topics")
    everything = column(page, 1)
    config = yaml.safe_load(downloaded(page, page.get_by_role("link", name="Config as YAML")).read_bytes())
    assert config["batch_size"] == 64
    table = downloaded(page, page.get_by_role("link", name="Grid as CSV")).read_text("utf-8")
    assert [row["value"] for row in csv.DictReader(table.splitlines()) if row["key"] == "batch_size"] == [
        "64"
    ]
    page.get_by_role("searchbox", name="Text").fill("MINI-batch size")
    assert column(page, 2) == ["64"]
    expect(page.locator("#row-count")).to_have_text(f"1 of {len(everything)} rows")
    expect(page.locator("#elsewhere")).to_contain_text("Reviews")
    page.get_by_role("button", name="Show all").click()
    assert column(page, 1) == everything
    page.get_by_label("Status").select_option("missing")
    assert set(column(page, 4)) == {"missing"}


def test_values_sort_as_numbers_and_a_users_own_is_handed_to_set(visit, workspace, library, paperlens):
    page = visit("hyperparameters.html", site=workspace.site.as_uri())
    page.get_by_role("button", name="Value").click()
    numbers = page.locator(".settings tr[data-number]:visible").evaluate_all(
        "rows => rows.map(r => +r.dataset.number)"
    )
    assert len(numbers) > 5 and numbers == sorted(numbers)
    row = page.locator("tr[data-key=batch_size]:visible")
    row.get_by_role("button", name="change").click()
    row.get_by_label("Your value").fill("2,000")
    row.get_by_role("button", name="Save").click()
    paperlens(*shlex.split(page.locator(".handover code").text_content())[1:])
    page.reload()
    expect(row.locator(".status")).to_have_text("your decision")
    expect(page.locator(".handover")).to_be_hidden()


def test_a_decision_is_kept_and_its_command_records_it(visit, workspace, library, paperlens):
    page = visit("ambiguities.html", site=workspace.site.as_uri())
    card = page.locator("#card-setting-weight_decay")
    card.get_by_label("Your decision").fill(AWKWARD)
    card.get_by_label("Value of").fill("0.05")
    card.get_by_label("Value of").press("Enter")
    page.reload()
    expect(card.locator(".check")).to_be_visible()
    expect(card.locator("summary")).to_contain_text(f"{AWKWARD} (value: 0.05) · in this browser only")

    command = page.locator(".handover .command code").text_content()
    assert command.endswith("""'-it'\\''s "$(echo x)" `y` \\ ! <b>é</b>'""")
    program, *words = shlex.split(command)
    assert program == "paperlens"
    paperlens(*words)
    (decision,) = paper_folder(workspace, library.by_model).decisions()
    assert (decision.decision, decision.value) == (AWKWARD, "0.05")
    page.reload()
    expect(page.locator(".handover")).to_be_hidden()
    expect(card.locator("[data-shown]")).to_have_text(f"{AWKWARD} (value: 0.05)")
    page.locator(".stages").get_by_text("Hyperparameters").click()
    expect(page.locator("tr[data-key=weight_decay]:visible .status")).to_have_text("your decision")


def test_accepted_proposals_can_be_undone_or_handed_over_as_a_file(visit, workspace, library, paperlens):
    page = visit("ambiguities.html")
    for name in ("setting-weight_decay", "symbol-tau", "component-loss-gate-mean"):
        page.locator(f"#card-{name}").get_by_role("button", name="Accept the proposal").click()
    page.locator("#card-setting-weight_decay").get_by_role("button", name="Undo").click()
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
        link.inner_text(): downloaded(page, link).read_text("utf-8", "replace")
        for link in page.locator(".downloads a").all()
    }
    assert json.loads(files["JSON"]) == library.paperlens.export(library.by_model)
    assert "class Gate(" in files["Annotated code"] and "class Gate(" in files["Whole guide"]
    assert files["Architecture"].startswith("# Architecture: ")
    assert files["Ambiguity report"].startswith("# Ambiguity report: ")
    assert files["Grid"].startswith("name,value,source,status")
    assert yaml.safe_load(files["Config"])["dropout"] == 0.1


def test_a_double_click_accepts_one_card_keeps_the_typed_value_and_shows_the_command(visit):
    page = visit("ambiguities.html")
    card = page.locator("#card-symbol-tau")
    card.get_by_label("Value of").fill("0.7")
    card.get_by_role("button", name="Accept the proposal").dblclick()
    expect(page.locator(".card.resolved")).to_have_count(1)
    expect(card.locator(".command code")).to_contain_text("--value=0.7")
    expect(card.locator(".command code")).to_be_visible()


def test_a_second_tab_leaves_half_typed_text_alone(visit, sub_path):
    page = visit("ambiguities.html", site=sub_path)
    typed = page.locator("#card-symbol-tau").get_by_label("Your decision")
    typed.fill("I was about to")
    other = page.context.new_page()
    other.goto(page.url)
    other.locator("#card-setting-weight_decay").get_by_role("button", name="Accept the proposal").click()
    expect(page.locator(".card.resolved")).to_have_count(1)
    expect(typed).to_have_value("I was about to")


def test_a_recorded_decision_shows_when_served_and_can_be_undone_for_good(visit, workspace, paperlens):
    with paperlens.start("serve", "--port", "0") as server:
        try:
            page = visit("ambiguities.html", site=server.stdout.readline().strip("/\n"))
            card, command = page.locator("#card-symbol-tau"), page.locator(".handover .command code")
            card.get_by_role("button", name="Accept the proposal").click()
            paperlens(*shlex.split(command.text_content())[1:])
            page.locator(".stages").get_by_text("Training").click()
            page.locator(".stages").get_by_text("Ambiguities").click()
            expect(card.locator("[data-shown]")).to_be_visible()
            card.locator("summary").first.click()
            card.get_by_role("button", name="Undo").click()
            paperlens(*shlex.split(command.text_content())[1:])
            page.reload()
            expect(page.locator(".card.resolved")).to_have_count(0)
            expect(page.locator(".handover")).to_be_hidden()
            page.context.close()
        finally:
            server.kill()
