"""The main reading path in Firefox. Playwright cannot drive a stock build, so Marionette does."""

import shutil
import socket

import pytest
from marionette_driver import Wait
from marionette_driver.errors import NoSuchElementException
from marionette_driver.marionette import Marionette

IN_VIEW = """const box = document.querySelector(arguments[0])?.getBoundingClientRect();
return !!box && box.height > 0 && box.top >= 0 && box.bottom <= window.innerHeight;"""


@pytest.fixture
def firefox(tmp_path):
    executable = shutil.which("firefox-esr")
    if executable is None:
        pytest.skip("needs firefox-esr on PATH")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    browser = Marionette(bin=executable, port=port, headless=True, gecko_log=str(tmp_path / "gecko.log"))
    browser.start_session()
    browser.set_window_rect(width=1440, height=900)
    yield browser
    browser.cleanup()


def test_a_reader_checks_a_value_decides_a_card_and_searches(firefox, library):
    wait = Wait(firefox, timeout=30, ignored_exceptions=NoSuchElementException)
    guide = (library.site / library.by_model).as_uri()

    def find(selector):
        return wait.until(lambda browser: browser.find_element("css selector", selector), message=selector)

    def comes_into_view(selector):
        return wait.until(lambda browser: browser.execute_script(IN_VIEW, [selector]), message=selector)

    firefox.navigate(f"{guide}/hyperparameters.html")
    find("tr[data-key=dropout] a.cite").click()
    assert comes_into_view("#page-2 .mark")

    firefox.navigate(f"{guide}/ambiguities.html#card-setting-weight_decay")
    find("#card-setting-weight_decay [name=decision]").send_keys("As usual")
    find("#card-setting-weight_decay form button").click()
    firefox.refresh()
    assert "As usual" in find("#card-setting-weight_decay summary").text

    find(".md-search__input").send_keys("logistic")
    find(".md-search-result__link[href*='architecture.html']").click()
    assert comes_into_view("mark.found")
    assert find("h1").text == "Architecture"
