"""Folders of files that are written whole or not at all."""

import itertools
import json
import os
import re
import uuid
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from paperlens.library.fingerprints import digest
from paperlens.schema.base import FORMAT, Record
from paperlens.schema.errors import InputError
from paperlens.schema.progress import Reporter

Kind = TypeVar("Kind", bound=Record)


def write_atomically(path: Path, data: bytes, *, durable: bool = True) -> None:
    """`durable` also waits for the disk, so that the file outlasts a power cut."""
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        blocker = next((above for above in path.parents if above.exists() and not above.is_dir()), None)
        if blocker:
            raise InputError(
                f"{blocker} is a file, and {path.name} needs a folder there", "Move it away"
            ) from error
        raise InputError(
            f"cannot write {path} ({error.strerror})",
            "Free some space or fix the permissions, then run it again",
        ) from error


def refuse_merge_conflict(path: Path, data: bytes) -> None:
    if re.search(rb"(?m)^(?:<{7}|>{7})(?: |\r?$)", data):
        raise InputError(f"{path} has conflict markers", "Resolve the merge conflict, then run it again")


def refuse_newer_format(path: Path, version: object) -> None:
    if isinstance(version, int) and version > FORMAT:
        raise InputError(
            f"{path} has format {version}, and this PaperLens reads format {FORMAT}", "Upgrade PaperLens"
        )


@dataclass(frozen=True)
class Store:
    root: Path
    reporter: Reporter

    def path(self, name: str) -> Path:
        return self.root / name

    def names(self, pattern: str) -> list[str]:
        return sorted(path.relative_to(self.root).as_posix() for path in self.root.glob(pattern))

    def read_bytes(self, name: str) -> bytes | None:
        try:
            return self.path(name).read_bytes()
        except FileNotFoundError:
            return None

    def remove(self, name: str) -> None:
        self.path(name).unlink(missing_ok=True)


class KeptStore(Store):
    """What cost quota or was typed by a person. A damaged file is set aside, never overwritten."""

    def write(self, name: str, record: Record) -> None:
        write_atomically(self.path(name), (record.model_dump_json(indent=1) + "\n").encode())

    def read(self, name: str, kind: type[Kind]) -> Kind | None:
        data = self.read_bytes(name)
        if data is None:
            return None
        try:
            content = json.loads(data)
            refuse_newer_format(self.path(name), content.get("format") if isinstance(content, dict) else None)
            return kind.model_validate(content)
        except ValueError:
            refuse_merge_conflict(self.path(name), data)
            self.set_aside(name)
            return None

    def read_all(self, pattern: str, kind: type[Kind]) -> list[Kind]:
        return [record for name in self.names(pattern) if (record := self.read(name, kind))]

    def set_aside(self, name: str) -> None:
        path = self.path(name)
        spare_names = (path.with_name(f"{path.name}.damaged-{number}") for number in itertools.count(1))
        spare = next(candidate for candidate in spare_names if not candidate.exists())
        path.rename(spare)
        self.reporter.notice(f"{path} is damaged, and was set aside as {spare.name}.")


class DerivedStore(Store):
    """What can be made again. A `key` is a fingerprint of all that a file was made from."""

    def write_bytes(self, name: str, data: bytes, key: str | None = None) -> None:
        if key is not None:
            self.remove(f"{name}.key")  # or a kill between the two writes would look like damage
        write_atomically(self.path(name), data, durable=False)
        if key is not None:
            write_atomically(self.path(f"{name}.key"), f"{key} {digest(data)}".encode(), durable=False)

    def write(self, name: str, record: Record, key: str | None = None) -> None:
        self.write_bytes(name, record.model_dump_json().encode(), key)

    def read_fresh(self, name: str, key: str) -> bytes | None:
        """The file, if it was written with this key and has not changed since."""
        stored_key, _, checksum = (self.read_bytes(f"{name}.key") or b"").partition(b" ")
        data = self.read_bytes(name) if stored_key == key.encode() else None
        if data is not None and digest(data).encode() != checksum:
            self._report_damage(name)
            return None
        return data

    def read(self, name: str, kind: type[Kind], key: str | None = None) -> Kind | None:
        data = self.read_bytes(name) if key is None else self.read_fresh(name, key)
        try:
            return None if data is None else kind.model_validate_json(data)
        except ValidationError:
            self._report_damage(name)
            return None

    def replace_all(self, files: Mapping[str, bytes]) -> None:
        """Writes these files, and removes those that the last call wrote and this one does not."""
        earlier = set((self.read_bytes(".written") or b"").decode(errors="replace").splitlines())
        for name, data in files.items():
            self.write_bytes(name, data)
        for name in earlier.intersection(self.names("**/*")).difference(files):
            self.remove(name)
        self.write_bytes(".written", "\n".join(sorted(files)).encode())

    def _report_damage(self, name: str) -> None:
        self.reporter.notice(f"{self.path(name)} is damaged, and will be made again.")
        self.remove(f"{name}.key")
