"""Times the parser beside pymupdf4llm, paper by paper, in processor time.

python -m benchmarks.parse_speed FOLDER_OF_PDFS
"""

import argparse
import contextlib
import importlib.util
import io
import os
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

LEAST_RATIO = 10


def parse_with_paperlens(pdf: Path) -> None:
    importlib.import_module("paperlens.pdf.parse").parse_pdf(pdf)


def parse_with_peer(pdf: Path) -> None:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    with contextlib.redirect_stdout(io.StringIO()):
        importlib.import_module("pymupdf4llm").to_markdown(str(pdf))


def seconds(parse: Callable[[Path], None], pdf: Path) -> float:
    start = time.process_time()
    parse(pdf)
    return time.process_time() - start


def page_count(pdf: Path) -> int:
    with importlib.import_module("pymupdf").open(pdf) as document:
        return len(document)


def timings(pdfs: list[Path]) -> Iterator[tuple[Path, float, float]]:
    """Each parser has a process of its own, because the peer changes PyMuPDF's global settings."""
    spawn = get_context("spawn")
    with ProcessPoolExecutor(1, spawn) as ours, ProcessPoolExecutor(1, spawn) as theirs:
        parsers = ((ours, parse_with_paperlens), (theirs, parse_with_peer))
        for process, parse in parsers:  # imports and model loading are not counted
            process.submit(seconds, parse, min(pdfs, key=page_count)).result()
        for pdf in pdfs:
            own, peer = (process.submit(seconds, parse, pdf).result() for process, parse in parsers)
            yield pdf, own, peer


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    pdfs = sorted(parser.parse_args().folder.glob("*.pdf"))
    if not pdfs:
        parser.error("there is no PDF in that folder")
    if not importlib.util.find_spec("pymupdf4llm"):
        parser.error("the peer is missing: pip install pymupdf4llm")
    print(f"{'paper':24}{'pages':>6}{'PaperLens s':>13}{'pymupdf4llm s':>15}{'ratio':>7}")
    own_total = peer_total = 0.0
    for pdf, own, peer in timings(pdfs):
        own_total, peer_total = own_total + own, peer_total + peer
        print(f"{pdf.stem[:23]:24}{page_count(pdf):6}{own:13.2f}{peer:15.2f}{peer / own:7.1f}", flush=True)
    ratio = peer_total / own_total
    print(f"{'all':24}{sum(map(page_count, pdfs)):6}{own_total:13.2f}{peer_total:15.2f}{ratio:7.1f}")
    return 0 if ratio >= LEAST_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
