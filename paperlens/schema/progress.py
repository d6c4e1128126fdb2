"""How work that takes time tells the user about itself."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

Advance = Callable[[int], None]


class Reporter:
    """Says nothing. The command line passes a subclass that writes to stderr."""

    debug = False  # whether an unexpected error should show its traceback

    def notice(self, message: str) -> None:
        """One line of news or warning."""

    @contextmanager
    def task(self, title: str, total: int | None = None) -> Iterator[Advance]:
        """A progress bar for as long as the block runs."""
        yield lambda amount: None

    def in_worker(self) -> "Reporter":
        """The reporter to hand to another process, which must not draw on our terminal."""
        return self
