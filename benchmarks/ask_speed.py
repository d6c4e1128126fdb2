"""Times `ask` with no key: the first against a repeat, and a long paper against a short one.

python -m benchmarks.ask_speed LABELLED_FOLDER
"""

import argparse
import itertools
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import fmean

import pymupdf

from benchmarks.build_speed import distinct_copies, report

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


def ten_times(pdf: Path, folder: Path) -> Path:
    """A paper with an ID of its own, made ten times as long with the pages of others."""
    with pymupdf.open(distinct_copies(pdf, 1, folder)[0]) as document:
        wanted = 10 * document.page_count
        for other in itertools.cycle(sorted(pdf.parent.glob("*.pdf"))):
            with pymupdf.open(other) as more:
                document.insert_pdf(more, from_page=1, to_page=min(7, more.page_count - 2), start_at=1)
            if document.page_count >= wanted:
                break
        document.save(folder / "long.pdf")
    return folder / "long.pdf"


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
    times: dict[str, list[tuple[float, float]]] = {
        "first ask": [],
        "repeat ask": [],
        "import": [],
        "long": [],
    }
    with tempfile.TemporaryDirectory() as home:
        run(home, "-m", "paperlens", "build", "--no-model", *map(str, pdfs))
        for pdf in pdfs:
            labels = json.loads(pdf.with_suffix(".json").read_text(encoding="utf-8"))["questions"]
            ask = ("-m", "paperlens", "ask", str(pdf), "--no-model")
            times["first ask"].append(run(home, *ask, labels[-1]["q"]))
            for label in labels[:REPEATS]:  # in turn, so that a busy spell slows both
                times["repeat ask"].append(run(home, *ask, label["q"]))
                times["import"].append(run(home, "-c", "import langchain_google_genai"))
        for pdf in pdfs[:1]:
            run(home, "-m", "paperlens", "build", "--no-model", long := str(ten_times(pdf, Path(home))))
            times["long"].append(run(home, "-m", "paperlens", "ask", long, "--no-model", "What is the loss?"))
    means = {name: [fmean(column) for column in zip(*pairs, strict=True)] for name, pairs in times.items()}
    for name, (wall, cpu) in means.items():
        print(f"{name:12} {wall:6.2f} s  ({cpu:.2f} s of CPU)")
    held = [
        report(
            "Repeat ask against the import",
            means["repeat ask"][0] / means["import"][0],
            "LangChain's",
            most=1,
        ),
        report(
            "First ask against a repeat", means["first ask"][0] / means["repeat ask"][0], "means", most=1.5
        ),
        report(
            "Ten times as long, first ask", means["long"][0] / times["first ask"][0][0], pdfs[0].stem, most=4
        ),
    ]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
