"""Builds labelled papers with a model, scores their runs, and runs each exported project.

    python -m benchmarks.model FOLDER [NAME ...] --labels FOLDER [--home DIR] [--misses]

The model is whichever GEMINI_API_KEY and GEMINI_BASE_URL name. Stages stay in the home folder, so after a
day's quota has ended the same command goes on, and a finished paper costs no further request.
The product never runs generated code. This benchmark does, with your rights and no sandbox.
"""

import argparse
import importlib.util
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from paperlens.library.config import load_env_file, read_config
from paperlens.library.folder import paper_folder
from paperlens.library.workspace import Workspace
from paperlens.schema.progress import Reporter
from paperlens.schema.stages import STAGES

ROOT = Path(__file__).parents[1]
PAPERLENS = [sys.executable, "-m", "paperlens"]
FLOORS = {
    "run_green_right": 0.99,
    "run_lines_right": 0.98,
    "main_clean": 1.0,
    "run_recall": 0.93,
    "main_recall": 0.92,
    "run_own_recall": 0.85,
}
MAX_REQUESTS = 6
MAX_REPLY_TOKENS = 30_000
PASSED = "passed"
_PLAIN_ENVIRONMENT = ("PATH", "SYSTEMROOT", "TEMP", "TMP", "TMPDIR")


@dataclass(frozen=True)
class Result:
    pdf: Path
    model: str
    requests: int
    reply_tokens: int  # the largest stage's output, thinking and repairs included: no reply was larger
    unverified: str
    problems: int
    project: dict[str, str]  # how its tests, its smoke run and its audit went


def run_generated(project: Path, words: list[str], timeout: float) -> str:
    """`PASSED`, or why not. The code gets an environment without keys."""
    env = {name: os.environ[name] for name in _PLAIN_ENVIRONMENT if name in os.environ}
    try:
        done = subprocess.run(
            [sys.executable, *words],
            cwd=project,
            env=env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=timeout,
        )
    except subprocess.TimeoutExpired:
        return f"no end after {timeout:g} s"
    said = (done.stderr.strip() or done.stdout.strip() or "failed").splitlines()[-1]
    if done.returncode:
        return said[:100]
    return PASSED if "--smoke" not in words or learns(done.stdout) else "it does not learn"


def learns(printed: str) -> bool:
    """Whether the return rises, or else the loss falls, from a smoke run's first third to its last."""
    reports = [json.loads(line) for line in printed.splitlines() if line.startswith('{"step"')]
    for name, sign in (("return", 1), ("loss", -1)):
        values = [
            value
            for report in reports
            for key, value in report.items()
            if key.removeprefix("episode_") == name
        ]
        if third := len(values) // 3:
            return sign * (fmean(values[-third:]) - fmean(values[:third])) > 0
    return False


def try_project(paper_id: str, timeout: float) -> dict[str, str]:
    """The audit holds the code to the config."""
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(
            [*PAPERLENS, "export", paper_id, "--format", "project", "-o", scratch],
            check=True,
            capture_output=True,
        )
        audit = subprocess.run(
            [*PAPERLENS, "audit", paper_id, scratch], capture_output=True, encoding="utf-8"
        )
        return {
            "tests": run_generated(Path(scratch), ["-m", "pytest", "-q", "test_model.py"], timeout),
            "smoke": run_generated(Path(scratch), ["train.py", "--smoke"], timeout),
            "audit": audit.stdout.partition("\n")[0][:100] if audit.returncode else PASSED,
        }


def measure(pdf: Path, workspace: Workspace, timeout: float) -> Result | None:
    """None if the model has not finished this paper, whose guide would then be the rules'."""
    built = subprocess.run([*PAPERLENS, "build", pdf, "--require-model", "--json"], stdout=subprocess.PIPE)
    if built.returncode:
        return None
    folder = paper_folder(workspace, json.loads(built.stdout)["id"])
    guide = folder.guide()
    if len(guide.stages) < len(STAGES):
        return None
    labels = guide.label_counts()
    return Result(
        pdf=pdf,
        model=guide.reader,
        requests=sum(stage.usage.requests for stage in guide.stages if stage.name in STAGES),
        reply_tokens=max(stage.usage.output_tokens for stage in guide.stages),
        unverified=f"{labels['unverified']}/{labels['unverified'] + labels['paper-stated']}",
        problems=sum(len(snippet.problems) for snippet in guide.snippets),
        project=try_project(folder.id, timeout),
    )


def report(results: list[Result]) -> bool:
    print(f"{'paper':16} {'requests':>8} {'reply tokens':>12} {'unverified':>10} {'static':>6}  project")
    for r in results:
        cost = f"{r.requests:8} {r.reply_tokens:12,}"
        print(f"{r.pdf.stem:16} {cost} {r.unverified:>10} {r.problems:6}  {r.project}")
    passed = sum(set(result.project.values()) == {PASSED} for result in results)
    print(f"Projects that pass: {passed} of {len(results)}")
    models = ", ".join(sorted({result.model for result in results}))
    print(f"Model, as the server named it: {models}", flush=True)
    return passed == len(results) and all(
        result.requests <= MAX_REQUESTS and result.reply_tokens < MAX_REPLY_TOKENS for result in results
    )


def score(pdfs: list[Path], labels: Path, home: Path, misses: bool) -> bool:
    with tempfile.TemporaryDirectory() as chosen:
        for pdf in pdfs:
            shutil.copy(pdf, chosen)
            shutil.copy(labels / f"{pdf.stem}.json", chosen)
        command = [sys.executable, "-m", "benchmarks.score", chosen, "--model", "--home", str(home)]
        command += ["--paperlens", shlex.join(PAPERLENS), *(["--misses"] if misses else [])]
        command += ["--at-least", *(f"{figure}={floor}" for figure, floor in FLOORS.items())]
        return subprocess.run(command, cwd=ROOT).returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path, help="holds NAME.pdf")
    parser.add_argument("--labels", type=Path, required=True, help="holds the runs, as NAME.json")
    parser.add_argument("names", nargs="*", metavar="NAME", help="default: every paper in the folder")
    parser.add_argument("--home", type=Path, default=ROOT / "build" / "model-benchmark")
    parser.add_argument(
        "--timeout", type=float, default=60, help="seconds for the tests, and for the smoke run"
    )
    parser.add_argument("--misses", action="store_true", help="list each of the scorer's misses")
    args = parser.parse_args()

    pdfs = [args.folder / f"{name}.pdf" for name in args.names] or sorted(args.folder.glob("*.pdf"))
    lacking = [path for pdf in pdfs for path in (pdf, args.labels / f"{pdf.stem}.json") if not path.is_file()]
    if lacking or not pdfs:
        parser.error(f"there is no {lacking[0]}" if lacking else f"there is no PDF in {args.folder}")
    if importlib.util.find_spec("torch") is None:
        parser.error("running the generated code needs PyTorch: pip install torch")

    load_env_file(Path(".env"))
    workspace = Workspace(args.home.resolve(), read_config(), Reporter())
    os.environ.update(PAPERLENS_HOME=str(workspace.home), GEMINI_BASE_URL=workspace.config.gemini_base_url)
    results = [result for pdf in pdfs if (result := measure(pdf.resolve(), workspace, args.timeout))]
    if len(results) < len(pdfs):
        print(f"{len(pdfs) - len(results)} of {len(pdfs)} papers are unfinished, and are not scored.")
    if not results:
        return 1
    within_limits = report(results)
    above_floors = score([result.pdf for result in results], args.labels, workspace.home, args.misses)
    return 0 if within_limits and above_floors and len(results) == len(pdfs) else 1


if __name__ == "__main__":
    sys.exit(main())
