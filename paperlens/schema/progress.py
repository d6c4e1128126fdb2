"""How work that takes time tells the user about itself."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

Advance = Callable[[int], None]


class Reporter:
    """Says nothing. The command line passes a subclass that writes to stderr."""

    def notice(self, message: str) -> None:
        """One line of news or warning."""

    @contextmanager
    def task(self, title: str, total: int | None = None) -> Iterator[Advance]:
        """A progress bar for as long as the block runs."""
        yield lambda amount: None
