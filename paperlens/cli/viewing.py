"""`open` and `serve`."""

from contextlib import suppress
from typing import Annotated

import typer

from paperlens.cli.arguments import PaperArgument, chosen_paper, workspace
from paperlens.cli.terminal import say, tell


def open_paper(
    paper: PaperArgument, pdf: Annotated[bool, typer.Option("--pdf", help="Open the PDF instead.")] = False
) -> None:
    """Open a guide in the system's viewer, and print its path."""
    from paperlens.commands.viewing import file_to_open, has_display

    path = file_to_open(chosen_paper(paper), pdf)
    say(str(path))
    if has_display():
        typer.launch(str(path))


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")] = 8000,
) -> None:
    """Serve the site to this machine only."""
    from paperlens.commands.viewing import site_server

    with site_server(workspace(), port) as server, suppress(KeyboardInterrupt):
        say(f"http://127.0.0.1:{server.server_port}/")
        tell("Press Ctrl-C to stop.", "dim")
        server.serve_forever()
