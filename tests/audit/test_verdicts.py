"""Like is compared with like, and whatever is unsure is no difference."""

import re

import pytest

from tests.audit.conftest import Project

EXACT = "lr: 0.0003\nbatch_size: 64\n"


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("torchrun --nnodes 2 --nproc_per_node=4 train.py --batch_size 32", "agrees 256"),
        ("torchrun --nproc_per_node=4 train.py --batch_size 256", "agrees 256"),
        ("torchrun --nproc_per_node=4 train.py --per_device_batch_size 256", "differs 1024"),
        ("CUDA_VISIBLE_DEVICES=0,1 python train.py --micro_batch_size 32 --grad_accum 4", "agrees 256"),
        ("#SBATCH --gres=gpu:8\nsrun python train.py --batch_size 32", "agrees 256"),
        ("torchrun --nproc_per_node=$N train.py --batch_size 32", "unclear 32"),
        ("python train.py --batch_size 32", "differs 32"),
    ],
)
def test_the_batch_is_a_total(project, command, expected):
    found = project.audit({"train.py": "", "yelp.sh": command}, expect=expected.startswith("differs"))
    assert found["batch_size"].startswith(expected)


@pytest.mark.parametrize(
    ("config", "key", "expected"),
    [
        ("warmup_ratio: 0.1\nmax_steps: 4000", "warmup", "agrees 400"),
        ("warmup_epochs: 5", "warmup", "unclear 5"),
        ("warmup_steps: 5", "warmup", "differs 5"),
        ("keep_prob: 0.8", "dropout", "agrees 0.2"),
        ("keep_prob: 0.2", "dropout", "differs 0.8"),
        ("head_dropout: 0.5", "dropout", "unclear 0.5"),
        ("optimizer: sgd", "optimizer", "differs sgd"),
        ("max_grad_norm: 1.0", "gradient_clipping", "paper-silent 1"),
    ],
)
def test_units_and_names(project, config, key, expected):
    found = project.audit({"imdb.yaml": EXACT + config}, expect=expected.startswith("differs"))
    assert found[key].startswith(expected)


def test_with_no_run_named_only_what_holds_for_all_is_firm(project):
    found = project.audit({"config.yaml": "lr: 0.0005\ndropout: 0.3\n"}, expect=1)
    assert found == {"learning_rate": "unclear 0.0005 config.yaml:1", "dropout": "differs 0.3 config.yaml:2"}
    assert project.audit({}, "--run", "imdb", expect=1)["learning_rate"].startswith("differs")
    assert "Choose one of" in project.run("--run", "nothing", expect=1).stderr


def test_run_leaves_out_the_launches_of_other_runs(project):
    found = project.audit({"imdb.yaml": EXACT, "yelp.yaml": "lr: 0.7\n"}, "--run", "imdb")
    assert found["learning_rate"] == "agrees 0.0003 imdb.yaml:1"


@pytest.mark.parametrize(
    "files",
    [
        {"imdb.sh": "for lr in 0.1 0.2; do python train.py --lr $lr; done"},
        {"README.md": "A toy demo on IMDB:\n```\npython train.py --lr 0.1\n```"},
        {"imdb.sh": "python train.py --lr 0.0003", "imdb_fast.sh": "python train.py --lr 0.1"},
        {"imdb.sh": "python train.py --lr 0.0003", "mnist.sh": "python train.py --dropout 0.7"},
        {"imdb.sh": "python train.py --config absent.yaml", "train.py": "fit(lr=0.1)"},
        {"imdb.sh": "python train.py", "train.py": "lr = 0.1\nif big():\n    lr = 0.2\nfit(lr=lr)"},
    ],
    ids=["sweep", "demonstration", "variant", "other data", "unread config", "undecided branch"],
)
def test_what_is_unsure_is_unclear(project, files):
    project.write({"train.py": ""} | files)
    assert "unclear" in {finding["verdict"] for finding in project.report()["findings"]}


@pytest.mark.parametrize(
    "evaluation",
    ["evaluate.py", "train.py --eval_only", "train.py --do_train=False", "train.py --is-training false"],
)
def test_an_evaluation_is_not_the_training_run(project, evaluation):
    files = {
        "train.py": "",
        "evaluate.py": "",
        "imdb.sh": f"python train.py --lr 3e-4\npython {evaluation} --batch_size 1",
    }
    assert project.audit(files) == {"learning_rate": "agrees 0.0003 imdb.sh:1"}


def test_a_marked_line_is_intended(project):
    project.write(
        {
            "imdb.yaml": "lr: 0.1  # paperlens: ok\nepochs: 3\n",
            "yelp.sh": "# paperlens: ok\npython train.py \\\n  --lr 0.1 --epochs 3\n",
        }
    )
    findings = project.report(expect=1)["findings"]
    assert [(f["launch"], f["key"]) for f in findings if f["verdict"] == "differs"] == [
        ("imdb.yaml", "epochs")
    ]
    assert sum(finding["marked"] for finding in findings) == 3


def test_a_decision_is_intended(paperlens, heron_pdf, tmp_path):
    project = Project(paperlens, paperlens.build(heron_pdf), tmp_path / "code")
    paperlens("set", project.paper, "learning_rate", "0.1")
    paperlens("set", project.paper, "epochs", "--drop")
    assert project.audit({"imdb.yaml": "lr: 0.1\nepochs: 3\n"}) == {"learning_rate": "agrees 0.1 imdb.yaml:1"}
    project.write({"imdb.yaml": EXACT})
    assert "differs: Learning rate is 0.0003; you decided on 0.1" in project.run(expect=1).stdout


def test_the_report_has_differences_first_and_folds_the_rest(project):
    options = " ".join(f"--knob{letter} 3" for letter in "abcdefghijklm")
    project.write(
        {"train.py": "", "imdb.sh": f"python train.py --seed 1 {options} --epochs 10 \\\n --lr 0.1"}
    )
    lines = project.run(expect=1).stdout.splitlines()
    assert lines[0].startswith(
        "imdb.sh:2: differs: Learning rate is 0.1; the paper gives 0.0003 (Table 1, p. 1) for"
    )
    assert lines[1] == "imdb.sh:1: paper-silent: Random seed is 1"
    assert "… and 3 more unclear; --all lists them" in lines
    assert lines[-1].startswith("1 differs, 1 paper-silent, 13 unclear,")
    assert not any(": agrees:" in line for line in lines)
    assert "imdb.sh:1: agrees: Epochs is 10" in project.run("--all", expect=1).stdout


def test_json_has_both_sides(project):
    project.write({"yelp.sh": "torchrun --nproc_per_node 8 train.py --lr 5e-4 --per_device_batch_size 16"})
    first = project.report(expect=1)["findings"][0]
    assert (first["key"], first["launch"], first["verdict"]) == ("batch_size", "yelp.sh", "differs")
    assert "yelp" in first["run"]
    assert (first["paper"]["number"], first["paper"]["evidence"][0]["page"]) == (256, 1)
    assert first["code"] == {
        "value": "128",
        "number": 128,
        "file": "yelp.sh",
        "line": 1,
        "how": "16 on each of 8 devices",
        "quote": "",
    }


def test_an_exported_project_is_clean_until_a_value_changes(project):
    project.paperlens("export", project.paper, "--format", "project", "-o", project.root / "ours")
    assert {finding["verdict"] for finding in project.report()["findings"]} <= {"agrees", "paper-silent"}
    changed = {
        (config.relative_to(project.root).as_posix(), line)
        for config in project.root.glob("ours/configs/*.yaml")
        for line in change_stated_numbers(config)
    }
    assert len(changed) >= 10
    assert places_that_differ(project) == changed


@pytest.mark.parametrize("run", [["--run", "yelp"], []], ids=["one run", "all runs"])
def test_an_exported_config_is_clean_until_a_value_changes(project, run):
    config = project.paperlens("export", project.paper, "--format", "config", *run).stdout
    project.write({"ours.yaml": config})
    assert {finding["verdict"] for finding in project.report()["findings"]} <= {"agrees", "paper-silent"}
    changed = {("ours.yaml", line) for line in change_stated_numbers(project.root / "ours.yaml")}
    assert len(changed) >= 10
    assert places_that_differ(project) == changed


def change_stated_numbers(config):
    lines = config.read_text(encoding="utf-8").splitlines()
    stated = {n for n, line in enumerate(lines, 1) if re.search(r": [\d.]+ +# PAPER-STATED", line)}
    changed = [line.replace("  #", "1  #") if n in stated else line for n, line in enumerate(lines, 1)]
    config.write_text("\n".join(changed), encoding="utf-8")
    return stated


def places_that_differ(project):
    findings = project.report(expect=1)["findings"]
    return {(f["code"]["file"], f["code"]["line"]) for f in findings if f["verdict"] == "differs"}
