"""Times whole builds with no key, through the command line, and compares them with their floors.

python -m benchmarks.build_speed FOLDER_OF_PDFS
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import psutil
import pymupdf

PEER = "import sys, pymupdf4llm\nfor path in sys.argv[1:]: pymupdf4llm.to_markdown(path)"
REPEATS = 3


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float  # the largest process at its peak


def measure(*command: str, home: Path | None = None, expect: int = 0) -> Cost:
    env = {**os.environ, "ORT_DISABLE_TELEMETRY": "1", "PAPERLENS_HOME": str(home or "")}
    started, peak = time.perf_counter(), 0
    with psutil.Popen([sys.executable, *command], env=env, stdout=subprocess.DEVNULL) as process:
        while True:
            try:
                peak = max(peak, *(one.memory_info().rss for one in [process, *process.children()]))
                code = process.wait(0.1)
                break
            except (psutil.TimeoutExpired, psutil.NoSuchProcess):
                continue
    if code != expect:
        sys.exit(f"{' '.join(command[:3])} exited with {code}")
    return Cost(time.perf_counter() - started, peak / 1e6)


def build(home: Path, pdfs: list[Path], *options: str) -> Cost:
    return measure("-m", "paperlens", "build", "--no-model", *options, *map(str, pdfs), home=home)


def distinct_copies(pdf: Path, count: int, folder: Path) -> list[Path]:
    """Copies of one paper with IDs of their own, so that only the size of the library varies."""
    with pymupdf.open(pdf) as document:
        first_page = document[0]
        for stamp in first_page.search_for("arXiv:"):
            first_page.add_redact_annot(stamp)
        first_page.apply_redactions()
        for number in range(count):
            document.set_metadata({"subject": f"copy {number}"})
            document.save(folder / f"copy-{number}.pdf")
    return [folder / f"copy-{number}.pdf" for number in range(count)]


def report(work: str, figure: float, detail: str, *, least: float = 0, most: float = float("inf")) -> bool:
    holds = least <= figure <= most
    floor = f"at least {least:g}" if least else f"at most {most:g}"
    print(f"{work:44} {figure:7.3g}  {'ok' if holds else 'MISSED'} ({floor}; {detail})", flush=True)
    return holds


def against_peer(pdfs: list[Path], scratch: Path) -> list[bool]:
    peer = measure("-c", PEER, *map(str, pdfs)).seconds
    first = build(scratch / "first", pdfs).seconds
    again = min(build(scratch / "first", pdfs).seconds for _ in range(REPEATS))
    return [
        report("Times faster than pymupdf4llm", peer / first, f"{first:.1f} s against {peer:.1f} s", least=6),
        report("Building again, % of the first build", 100 * again / first, f"{again:.2f} s", most=5),
    ]


def one_paper(pdf: Path, scratch: Path) -> list[bool]:
    peer = measure("-c", PEER, str(pdf)).seconds
    first = min(build(scratch / f"one-{turn}", [pdf]).seconds for turn in range(REPEATS))
    changes = (("-m", "paperlens", "set", str(pdf), "random_seed", str(turn)) for turn in range(REPEATS))
    decided = min(measure(*words, home=scratch / "one-0").seconds for words in changes)
    return [
        report("One paper, times faster", peer / first, f"{first:.1f} s against {peer:.1f} s", least=5),
        report("A decision, % of the first build", 100 * decided / first, f"{decided:.1f} s", most=20),
    ]


def at_scale(pdf: Path, scratch: Path) -> list[bool]:
    copies = distinct_copies(pdf, 100 + REPEATS, scratch)
    ten, hundred = build(scratch / "ten", copies[:10]), build(scratch / "hundred", copies[:100])
    to_empty = min(build(scratch / copy.stem, [copy]).seconds for copy in copies[100:])
    to_full = min(build(scratch / "hundred", [copy]).seconds for copy in copies[100:])
    times = f"{hundred.seconds:.0f} s against {ten.seconds:.1f} s"
    return [
        report("Adding to 100, against to none", to_full / to_empty, f"{to_full:.1f} s", most=1.3),
        report("100 papers against 10", hundred.seconds / ten.seconds, times, most=11),
        report("Largest process, MB", max(ten.megabytes, hundred.megabytes), "10 and 100 papers", most=600),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take every Nth paper")
    parser.add_argument("--scale", action="store_true", help="also time libraries of 10 and 100 papers")
    arguments = parser.parse_args()
    pdfs = sorted(arguments.folder.resolve().glob("*.pdf"))[:: arguments.every]
    if not pdfs:
        parser.error("the folder holds no PDF")
    by_size = sorted(pdfs, key=lambda pdf: pdf.stat().st_size)
    with tempfile.TemporaryDirectory() as scratch:
        results = [*against_peer(pdfs, Path(scratch)), *one_paper(by_size[len(pdfs) // 2], Path(scratch))]
        results += at_scale(by_size[0], Path(scratch)) if arguments.scale else []
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
