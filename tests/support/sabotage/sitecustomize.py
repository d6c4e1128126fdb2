"""On PYTHONPATH, stops a real command at its Nth change to the disk.

SABOTAGE is "kill:N" (the process dies), "full:N" (from then on no file can be created),
or "count:FILE" (each change adds a line to FILE).
"""

import errno
import os
import sys

MODE, _, ARGUMENT = os.environ["SABOTAGE"].partition(":")
HOME = os.environ["PAPERLENS_HOME"]
LOG = os.open(ARGUMENT, os.O_WRONLY | os.O_CREAT) if MODE == "count" else None
changes = 0


def watch(event, arguments):
    global changes
    creates = event == "open" and isinstance(arguments[2], int) and arguments[2] & os.O_CREAT
    if not (creates or event == "os.rename"):
        return
    path = str(arguments[0 if creates else 1])
    if not path.startswith(HOME) or path.endswith(".lock"):
        return
    changes += 1
    if LOG is not None:
        os.write(LOG, f"{event} {path}\n".encode())
    elif MODE == "kill" and changes == int(ARGUMENT):
        os._exit(137)
    elif MODE == "full" and changes >= int(ARGUMENT) and creates:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), path)


sys.addaudithook(watch)
