import json
import shutil
import subprocess
import sys

from tests.support.command_line import ROOT


def test_the_scorer_reads_labels_from_a_folder_of_their_own(paperlens, typst_pdf, tmp_path):
    pdfs, labels = tmp_path / "pdfs", tmp_path / "labels"
    pdfs.mkdir()
    labels.mkdir()
    source = (
        "= A Short Paper\n" + "In our experiments we train a neural network with a batch size of 24. " * 8
    )
    shutil.copy(typst_pdf(source), pdfs / "1234.5v1.pdf")
    (pdfs / "unlabelled.pdf").write_text("never opened")
    given = [{"key": key, "value": 24, "role": "main"} for key in ("batch_size", "epochs")]
    (labels / "1234.5v1.json").write_text(json.dumps({"hyperparameters": given, "absent": ["random_seed"]}))

    command = [
        sys.executable,
        "-m",
        "benchmarks.score",
        pdfs,
        "--labels",
        labels,
        "--at-least",
        "value_recall=0.9",
    ]
    done = subprocess.run(command, cwd=ROOT, env=paperlens.env, capture_output=True, encoding="utf-8")

    figures = {line.split()[0]: line.split()[-1] for line in done.stdout.splitlines()[:-1]}
    assert (figures["value_recall"], figures["stated_precision"], figures["gap_recall"]) == (
        "(1/2)",
        "(1/1)",
        "(1/1)",
    )
    assert done.returncode == 1
