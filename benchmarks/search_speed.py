"""Times `search` over 10 indexed papers and over 100, through the command line and with no model.

python -m benchmarks.search_speed FOLDER_OF_PDFS
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import fmean

from paperlens.commands.ingest import ingest
from paperlens.library.config import read_config
from paperlens.library.folder import PaperFolder, paper_folder, paper_folders
from paperlens.library.workspace import Workspace
from paperlens.notes.shelf import Shelf
from paperlens.schema.progress import Reporter

QUERIES = (
    "learning rate warmup",
    "How are the weights initialised?",
    "ways to keep a large model from overfitting a small dataset",
)
REPEATS = 3
MOST = 2


def indexed_library(home: Path, pdfs: list[Path]) -> list[PaperFolder]:
    workspace = Workspace(home, read_config(), Reporter())
    shelf = Shelf(workspace, [ingest(workspace, pdf) for pdf in pdfs])
    if shelf.encoder is None:
        sys.exit("The embedding model could not be loaded, so this would not time a search by meaning.")
    return [volume.folder for volume in shelf.passages]


def fill_with_copies(home: Path, originals: list[PaperFolder], count: int) -> None:
    """Each copy has its own ID and its own index. It starts from its original's vectors, to save time."""
    workspace = Workspace(home, read_config(), Reporter())
    for number in range(count):
        original, copy = originals[number % len(originals)], paper_folder(workspace, f"copy-{number}")
        shutil.copytree(original.path, copy.path)
        copy.store_pdf(original.pdf, original.origin().model_copy(update={"id": copy.id}), original.paper())
    if len(Shelf(workspace, paper_folders(workspace)).passages) != count:
        sys.exit("Some papers could not be indexed.")


def time_search(home: Path, query: str) -> tuple[float, float]:
    """Seconds on the clock and of CPU, from the start of the program to its end."""
    command = [sys.executable, "-m", "paperlens", "search", "--no-model", "--json", query]
    before, started = os.times(), time.perf_counter()
    run = subprocess.run(
        command, env={**os.environ, "PAPERLENS_HOME": str(home)}, capture_output=True, check=True
    )
    seconds, after = time.perf_counter() - started, os.times()
    if not json.loads(run.stdout)["found"]:
        sys.exit(f"Nothing was found for '{query}', so its time would say little.")
    return seconds, sum(after[2:4]) - sum(before[2:4])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    pdfs = sorted(parser.parse_args().folder.resolve().glob("*.pdf"))[:10]
    if not pdfs:
        parser.error("the folder holds no PDF")
    with tempfile.TemporaryDirectory() as scratch:
        originals = indexed_library(Path(scratch, "originals"), pdfs)
        homes = {count: Path(scratch, str(count)) for count in (10, 100)}
        for count, home in homes.items():
            fill_with_copies(home, originals, count)
        runs: dict[tuple[int, str], list[tuple[float, float]]] = {}
        for query in QUERIES * REPEATS:  # in turns, so that a busy spell slows both sizes
            for count, home in homes.items():
                runs.setdefault((count, query), []).append(time_search(home, query))
    clock, cpu = (
        {count: fmean(min(run[part] for run in runs[count, query]) for query in QUERIES) for count in homes}
        for part in (0, 1)
    )
    for count in homes:
        print(f"{count:3} papers: {clock[count]:.2f} s ({cpu[count]:.2f} s of CPU)")
    ratio = clock[100] / clock[10]
    print(f"100 against 10: {ratio:.2f} times, {'ok' if ratio <= MOST else 'MISSED'} (at most {MOST})")
    return 0 if ratio <= MOST else 1


if __name__ == "__main__":
    sys.exit(main())
