"""Times a repeat `ask` with no key against importing langchain_google_genai.

python -m benchmarks.ask_speed LABELLED_FOLDER
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import fmean

REPEATS = 3


def run(home: str, *words: str) -> tuple[float, float]:
    """Wall and CPU seconds. Windows does not count a child's CPU time."""
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    before, started = os.times(), time.perf_counter()
    done = subprocess.run([sys.executable, *words], env=env | {"PAPERLENS_HOME": home}, capture_output=True)
    seconds, after = time.perf_counter() - started, os.times()
    if done.returncode or b"words alone" in done.stderr:
        sys.exit(done.stderr.decode(errors="replace"))
    return (
        seconds,
        after.children_user + after.children_system - before.children_user - before.children_system,
    )


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--papers", type=int, default=4, help="how many of the folder's papers to ask about")
    arguments = parser.parse_args()
    pdfs = sorted(arguments.folder.resolve().glob("*.pdf"))[: arguments.papers]
    if not pdfs:
        sys.exit(f"There is no PDF in {arguments.folder}.")
    times: dict[str, list[tuple[float, float]]] = {"first ask": [], "repeat ask": [], "import": []}
    with tempfile.TemporaryDirectory() as home:
        run(home, "-m", "paperlens", "build", "--no-model", *map(str, pdfs))
        for pdf in pdfs:
            labels = json.loads(pdf.with_suffix(".json").read_text(encoding="utf-8"))["questions"]
            ask = ("-m", "paperlens", "ask", str(pdf), "--no-model")
            times["first ask"].append(run(home, *ask, labels[-1]["q"]))
            for label in labels[:REPEATS]:  # in turn, so that a busy spell slows both
                times["repeat ask"].append(run(home, *ask, label["q"]))
                times["import"].append(run(home, "-c", "import langchain_google_genai"))
    means = {name: [fmean(column) for column in zip(*pairs, strict=True)] for name, pairs in times.items()}
    for name, (wall, cpu) in means.items():
        print(f"{name:12} {wall:6.2f} s  ({cpu:.2f} s of CPU)")
    ratio = means["repeat ask"][0] / means["import"][0]
    print(f"repeat ask / import: {ratio:.2f}  {'ok' if ratio < 1 else 'MISSED'} (below 1)")
    return 0 if ratio < 1 else 1


if __name__ == "__main__":
    sys.exit(main())
