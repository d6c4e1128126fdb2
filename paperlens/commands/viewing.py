"""Shows a guide: in the system's viewer, or from a server on loopback."""

import os
import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from paperlens.library.folder import PaperFolder
from paperlens.library.workspace import Workspace
from paperlens.render.addresses import guide_page
from paperlens.schema.errors import InputError


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        """A line for each page image would bury the address."""

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")  # or a recorded decision would still look open
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # a browser drops what it is loading when the reader moves on
            super().handle()


def file_to_open(folder: PaperFolder, pdf: bool) -> Path:
    if pdf:
        return folder.pdf
    if not guide_page(folder).is_file():
        raise InputError(f"the guide to {folder.id} is not in the site", f"Run `paperlens build {folder.id}`")
    return guide_page(folder)


def has_display() -> bool:
    return sys.platform in ("darwin", "win32") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def site_server(workspace: Workspace, port: int) -> ThreadingHTTPServer:
    if not (workspace.site / "index.html").is_file():
        raise InputError(f"there is no site in {workspace.home}", "Run `paperlens build` first")
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(_QuietHandler, directory=str(workspace.site)))
    except OSError as error:
        raise InputError(
            f"cannot listen on port {port} ({error.strerror})", "Choose another with --port"
        ) from error
