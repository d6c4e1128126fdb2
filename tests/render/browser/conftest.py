import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
PATIENCE = 30_000  # milliseconds; a busy machine must not fail a test
CHEAP_DRAWING = ["--disable-gpu", "--disable-software-rasterizer"]  # emulating a GPU doubles the CPU time


@pytest.fixture(scope="module")
def chromium():
    executable = next(filter(None, map(shutil.which, NAMES)), None)
    if executable is None:
        pytest.skip("needs Chromium on PATH")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable, args=CHEAP_DRAWING)


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def sub_path(library):
    """The site's address on a server whose root is a folder above it."""
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(QuietHandler, directory=library.site.parent)
    ) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/site"
        server.shutdown()


@pytest.fixture
def visit(chromium, library):
    """Opens a page of the model's guide. Any console error or request outside the site fails the test."""
    contexts, faults = [], []

    def open_page(name, *, site=None, guide=library.by_model, width=1440, search=False, **options):
        site = site or library.site.as_uri()
        context = chromium.new_context(viewport={"width": width, "height": 900}, **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        if not search:  # indexing the guide is most of the cost of opening a page
            context.add_init_script("window.Worker = class extends EventTarget { postMessage() {} }")
        context.route(
            lambda address: not address.startswith((f"{site}/", "blob:")),
            lambda route: (faults.append(route.request.url), route.abort()),
        )
        page = context.new_page()
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.goto("/".join(filter(None, (site, guide, name))))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
