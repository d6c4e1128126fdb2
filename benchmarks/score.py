"""Scores PaperLens against labelled papers, through its command line alone.

    python -m benchmarks.score FOLDER [--labels FOLDER] [--ask] [--misses] [--at-least FIGURE=FLOOR ...]

NAME.json holds the labels of NAME.pdf. They lie beside the PDFs, or in the folder that --labels names;
then only the papers that have labels there are scored. A figure is printed only if some label bears on it.
"""

import argparse
import json
import os
import shlex
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pymupdf

from benchmarks.scoring.questions import score_ambiguities, score_answers
from benchmarks.scoring.runs import score_runs
from benchmarks.scoring.settings import score_gaps, score_values
from benchmarks.scoring.structure import score_boxes, score_structure
from benchmarks.scoring.tally import Json, Tally
from benchmarks.scoring.wording import squash

MISS_CHARS = 260


@dataclass(frozen=True)
class Product:
    command: list[str]
    home: str
    model: bool

    def build(self, pdfs: list[Path]) -> None:
        self._run("build", *map(str, pdfs), *self._reader)

    def export(self, pdf: Path) -> Json:
        return json.loads(self._run("export", str(pdf), "--format", "json"))

    def ask(self, pdf: Path, question: str) -> Json:
        return json.loads(self._run("ask", str(pdf), question, "--new", "--json", *self._reader))

    @property
    def _reader(self) -> list[str]:
        return [] if self.model else ["--no-model"]

    def _run(self, *words: str) -> str:
        env = {**os.environ, "PAPERLENS_HOME": self.home}
        done = subprocess.run([*self.command, *words], env=env, capture_output=True, encoding="utf-8")
        if done.returncode:
            sys.exit(f"paperlens {words[0]} exited {done.returncode}: {done.stderr.strip()[-300:]}")
        return done.stdout


def labelled_papers(folder: Path, labels: Path | None) -> dict[Path, Json]:
    named = sorted(labels.glob("*.json") if labels else folder.glob("*.pdf"))
    if not named:
        sys.exit(f"no labels in {labels}" if labels else f"no PDFs in {folder}")
    pairs = {folder.resolve() / f"{path.stem}.pdf": path.with_suffix(".json") for path in named}
    for path in (path for pair in pairs.items() for path in pair if not path.is_file()):
        sys.exit(f"{path} is missing")
    return {pdf: json.loads(path.read_text(encoding="utf-8")) for pdf, path in pairs.items()}


def score_paper(tally: Tally, labels: Json, guide: Json, pdf: Path) -> None:
    if "sections" in labels:
        score_structure(tally, labels, guide)
    elif "figures" in labels:
        score_boxes(tally, labels, guide)
    if "hyperparameters" in labels:
        with pymupdf.open(pdf) as document:
            pages = [squash(page.get_text()) for page in document]
        score_values(tally, labels, guide, pages)
        score_gaps(tally, labels, guide)
    if "runs" in labels:
        score_runs(tally, labels, guide)
    if "ambiguities" in labels:
        score_ambiguities(tally, labels, guide)


def score_papers(papers: dict[Path, Json], product: Product, *, ask: bool) -> Tally:
    tally = Tally()
    product.build(list(papers))
    for pdf, labels in papers.items():
        tally.paper = pdf.stem
        score_paper(tally, labels, product.export(pdf), pdf)
        if ask and "questions" in labels:
            score_answers(tally, labels, partial(product.ask, pdf))
    return tally


def report(tally: Tally, floors: dict[str, float], *, misses: bool) -> int:
    figures = tally.figures()
    for name, value in figures.items():
        print(f"{name:20} {value:.3f}  ({tally.hits[name]}/{tally.tries[name]})")
        for line in tally.misses[name] if misses else ():
            print(f"    {line}"[:MISS_CHARS])
    short = {name: floor for name, floor in floors.items() if figures.get(name, 0.0) < floor}
    if floors:
        print("; ".join(f"{n} {figures.get(n, 0.0):.3f} (wants {f})" for n, f in (short or floors).items()))
    return 1 if short else 0


def floor(text: str) -> tuple[str, float]:
    name, value = text.split("=")
    return name, float(value)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path, help="the PDFs")
    parser.add_argument("--labels", type=Path, help="the labels, if they are not beside the PDFs")
    parser.add_argument(
        "--paperlens",
        type=shlex.split,
        default=[sys.executable, "-m", "paperlens"],
        help="the command to score",
    )
    parser.add_argument("--home", help="a PAPERLENS_HOME to reuse (default: a new, empty one)")
    parser.add_argument("--model", action="store_true", help="use the model that the environment names")
    parser.add_argument("--ask", action="store_true", help="also score `ask`")
    parser.add_argument("--misses", action="store_true", help="list every miss")
    parser.add_argument(
        "--at-least", nargs="*", type=floor, default=[], metavar="FIGURE=FLOOR", help="exit 1 below a floor"
    )
    args = parser.parse_args()
    pymupdf.TOOLS.mupdf_display_errors(False)
    papers = labelled_papers(args.folder, args.labels)
    with tempfile.TemporaryDirectory() as scratch:
        tally = score_papers(papers, Product(args.paperlens, args.home or scratch, args.model), ask=args.ask)
    return report(tally, dict(args.at_least), misses=args.misses)


if __name__ == "__main__":
    sys.exit(main())
