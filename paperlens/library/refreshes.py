"""Remembers how far a `--refresh` got, so that repeating a stopped command pays for no stage twice."""

from paperlens.library.folder import PaperFolder
from paperlens.library.store import write_atomically


def record_refresh(folder: PaperFolder, stage: str) -> None:
    write_atomically(folder.derived.path(f"refreshed/{stage}"), b"")


def finished_refreshes(folder: PaperFolder) -> set[str]:
    return {name.removeprefix("refreshed/") for name in folder.derived.names("refreshed/[a-z]*")}


def forget_refreshes(folder: PaperFolder) -> None:
    for stage in finished_refreshes(folder):
        folder.derived.remove(f"refreshed/{stage}")
