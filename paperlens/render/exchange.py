"""Swaps two folders in one step, where the system can."""

import ctypes
import os
import sys
from pathlib import Path

_FROM_CURRENT_FOLDER, _EXCHANGE = -100, 2  # AT_FDCWD, RENAME_EXCHANGE


def exchange(first: Path, second: Path) -> bool:
    """False if nothing moved: Python has no call for this, and only some systems and disks offer it."""
    rename = getattr(ctypes.CDLL(None), "renameat2", None) if sys.platform == "linux" else None
    if rename is None:
        return False
    here = _FROM_CURRENT_FOLDER
    return not rename(here, os.fsencode(first), here, os.fsencode(second), _EXCHANGE)
