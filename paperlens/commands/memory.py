"""Python's collector goes through every live object again and again, which costs a tenth of a build."""

import atexit
import gc


def collect_rarely() -> None:
    gc.set_threshold(200_000, 20, 20)
    atexit.register(gc.freeze)
