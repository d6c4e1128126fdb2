"""CPU time that the rules take to read a parsed paper: python -m benchmarks.reading_speed FOLDER"""

import statistics
import sys
import time
from pathlib import Path

from paperlens.knowledge.load import load_knowledge
from paperlens.pdf.parse import parse_pdf
from paperlens.rules.reader import read_grid, read_paper
from paperlens.rules.reading import Reading


def seconds(read, paper):
    start = time.process_time()
    read(Reading(paper, load_knowledge()))
    return time.process_time() - start


def main(folder):
    papers = [parse_pdf(path) for path in sorted(Path(folder).glob("*.pdf"))]
    if not papers:
        sys.exit(f"no PDFs in {folder}")
    print(f"first paper, with loading the data: {seconds(read_paper, papers[0]):.2f} s")
    for name, read in (("all the rules", read_paper), ("the grid alone", read_grid)):
        times = [seconds(read, paper) for paper in papers]
        print(f"{name}: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")


if __name__ == "__main__":
    main(sys.argv[1])
