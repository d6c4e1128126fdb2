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


def measure(*command: str, home: Path | None = None) -> Cost:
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
    if code:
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
    alone = build(scratch / "alone", pdfs, "--jobs", "1").seconds
    print(f"For comparison, --jobs 1 takes {alone:.1f} s: {peer / alone:.2f} times faster than pymupdf4llm")
    return [
        report("Times faster than pymupdf4llm", peer / first, f"{first:.1f} s against {peer:.1f} s", least=4),
        report("Building again, % of the first build", 100 * again / first, f"{again:.2f} s", most=5),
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
    pdfs = sorted(parser.parse_args().folder.resolve().glob("*.pdf"))
    if not pdfs:
        parser.error("the folder holds no PDF")
    smallest = min(pdfs, key=lambda pdf: pdf.stat().st_size)
    with tempfile.TemporaryDirectory() as scratch:
        results = [*against_peer(pdfs, Path(scratch)), *at_scale(smallest, Path(scratch))]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
