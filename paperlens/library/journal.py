"""Replies that were paid for, kept from when they arrive until what they were for is stored."""

from dataclasses import dataclass

from paperlens.library.store import KeptStore
from paperlens.schema.base import Stored
from paperlens.schema.checks import Usage


class Received(Stored):
    model: str
    text: str
    whole: bool
    usage: Usage = Usage()


@dataclass(frozen=True)
class Journal:
    store: KeptStore
    job: str  # so that one command does not forget the replies of another that is under way

    def recall(self, request: str) -> Received | None:
        return self.store.read(self._name(request), Received)

    def keep(self, request: str, reply: Received) -> None:
        self.store.write(self._name(request), reply)

    def forget(self) -> None:
        for name in self.store.names(self._name("*")):
            self.store.remove(name)

    def _name(self, request: str) -> str:
        return f"replies/{self.job}.{request[:32]}.json"
