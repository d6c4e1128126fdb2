"""The limit on a paper's size, for files and downloads alike."""

from paperlens.schema.errors import InputError

_MEGABYTE = 1024 * 1024


def check_size(name: str, size: int, max_size_mb: float) -> None:
    if size > max_size_mb * _MEGABYTE:
        raise InputError(f"{name} is larger than {max_size_mb:g} MB", "Raise MAX_PAPER_SIZE_MB to allow it")
