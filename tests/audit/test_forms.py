"""Each form in which code holds a setting is read, at the line that wins."""

import pytest

TRAIN = """
    import argparse
    import torch

    parser = argparse.ArgumentParser()
    parser.add_argument("--dataset", default="imdb")
    parser.add_argument("--lr", type=float, default=3e-4)
    parser.add_argument("--batch-size", type=int, default=64)
    parser.add_argument("--eval-batch-size", type=int, default=7)
    parser.add_argument("--momentum", default=0.9)
    parser.add_argument("--wieght-decay", default=0.05, help="weight decay")
    args = parser.parse_args()
    optimizer = torch.optim.AdamW([], lr=args.lr, weight_decay=args.wieght_decay)
"""


def test_a_script_alone_is_its_defaults(project):
    assert project.audit({"train.py": TRAIN}) == {
        "learning_rate": "agrees 0.0003 train.py:6",
        "batch_size": "agrees 64 train.py:7",
        "weight_decay": "agrees 0.05 train.py:10",
        "optimizer": "agrees AdamW train.py:12",
        "adam_beta1": "paper-silent 0.9 train.py:12",
        "adam_beta2": "paper-silent 0.999 train.py:12",
        "adam_epsilon": "paper-silent 1e-08 train.py:12",
    }


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        (
            "README.md",
            "Run:\n\n```sh\n$ python train.py --dataset imdb \\\n  --lr 0.01 --out <dir>\n```\n",
            5,
        ),
        ("README.md", "Run `python train.py --lr=0.01` to train.\n", 1),
        ("README.rst", "Use\n---\nRun::\n\n    python train.py --dataset imdb\n    --lr 0.01\n", 6),
        ("go.sh", "LR=0.01\npython -u train.py --lr $LR > log.txt\n", 1),
        ("go.sh", 'LR=${1:-0.01}\npython -m train --lr="${LR}"\n', 1),
        ("go.sh", 'ARGS="--dataset imdb \\\n  --lr 0.01"\npython train.py $ARGS\n', 2),
        ("go.sh", 'ARGS=(\n  --dataset imdb\n  --lr 0.01\n)\npython train.py "${ARGS[@]}"\n', 3),
        ("jobs/go.slurm", "#!/bin/bash\ncd ..\nsrun python train.py --lr 1e-2\n", 3),
    ],
)
def test_a_command_wins_over_a_default(project, name, text, line):
    found = project.audit({"train.py": TRAIN, name: text}, expect=1)
    assert found["learning_rate"] == f"differs 0.01 {name}:{line}"
    assert found["batch_size"] == "agrees 64 train.py:7"


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("imdb.yaml", "eval:\n  epochs: 1\noptimizer:\n  name: adamw\n  lr: 1e-2\n", 5),
        ("imdb.yaml", "shared: &s\n  lr: 1e-2\ntrain:\n  <<: *s\n", 2),
        ("imdb.json", '{\n\t"optimizer": {\n\t\t"learningRate": 1e-2\n\t}\n}', 3),
        ("imdb.toml", "[eval]\nlr = 5\n[train]\nepochs = 10\nlr = 0.01\n", 5),
        ("imdb.py", "config = dict(\n    epochs=10,\n    lr=0.01,\n)\n", 3),
        (
            "imdb.py",
            "from dataclasses import dataclass\n@dataclass\nclass Config:\n    lr: float = 0.01\n",
            4,
        ),
    ],
)
def test_one_config_file(project, name, text, line):
    found = project.audit({name: text}, path=name, expect=1)
    assert found["learning_rate"] == f"differs 0.01 {name}:{line}"


@pytest.mark.parametrize(
    "source",
    [
        "import tensorflow as tf\ntf.app.flags.DEFINE_float('learning_rate', 0.01, 'The rate.')\n",
        "import click\n@click.option('--lr', default=0.01)\ndef main(lr): pass\nmain()\n",
        "import fire\ndef train(lr=0.01): pass\nfire.Fire(train)\n",
        "import torch\nRATE = 1 * 1e-2\ntorch.optim.AdamW([], RATE, weight_decay=0.05)\n",
        "import os\nsettings = {'lr': 0.01}\nfit(**settings)\n",
        "print 'old'\nfit(learning_rate=0.01)\n",
        "class A:\n    lr: float = 0.01\nimport tyro\ntyro.cli(A)\n",
    ],
)
def test_python(project, source):
    found = project.audit({"train.py": source}, "--run", "imdb", expect=1)
    assert found["learning_rate"] == "differs 0.01 train.py:2"


def test_hydra_composes_its_groups_under_the_command(project):
    files = {
        "train.py": "import hydra\n@hydra.main('conf', config_name='config')\ndef main(cfg): pass\nmain()\n",
        "conf/config.yaml": "defaults:\n  - optim: fast\n  - _self_\ndataset: yelp\nepochs: 1\n",
        "conf/optim/fast.yaml": "lr: 0.5\n",
        "conf/optim/slow.yaml": "lr: 5e-4\n",
        "README.md": "```\npython train.py optim=slow epochs=4\n```\n",
    }
    assert project.audit(files) == {
        "learning_rate": "agrees 0.0005 conf/optim/slow.yaml:1",
        "epochs": "agrees 4 README.md:2",
    }


def test_a_config_is_read_over_its_base(project):
    files = {"base.yaml": "lr: 0.5\nbatch_size: 32\n", "agnews.yaml": "_base_: base.yaml\nlr: 0.001\n"}
    assert project.audit(files) == {
        "learning_rate": "agrees 0.001 agnews.yaml:2",
        "batch_size": "agrees 32 base.yaml:2",
    }


def test_a_python_config_takes_the_commands_argument(project):
    files = {
        "train.py": "",
        "conf.py": """
            PRESETS = {"yelp": {"epochs": 4}, "imdb": {"epochs": 10}}
            def get_config(data):
                config = dict(lr=0.5, epochs=1)
                config.update(PRESETS[data])
                if data == "yelp":
                    config["lr"] = 5e-4
                return config
        """,
        "go.sh": "python train.py --config=conf.py:yelp\n",
    }
    assert project.audit(files) == {
        "learning_rate": "agrees 0.0005 conf.py:6",
        "epochs": "agrees 4 conf.py:1",
    }


def test_only_what_the_launch_reaches_counts(project):
    files = {
        "train.py": """
            import argparse
            from lib import make
            parser = argparse.ArgumentParser()
            parser.add_argument("--kind", default="old")
            make(parser.parse_args().kind, weight_decay=0.05)
        """,
        "lib.py": '''
            """For example, make(lr=0.7)."""
            from torch import optim
            def unused():
                return optim.Adagrad([], lr=0.9)
            def make(kind, weight_decay=0.3):
                if kind == "old":
                    return optim.SGD([], lr=0.1)
                return optim.AdamW([], lr=3e-4, weight_decay=weight_decay)
        ''',
        "tests/test_lib.py": "fit(lr=0.8)\n",
        "imdb.sh": "python train.py --kind new\n",
    }
    found = project.audit(files)
    assert [found[key] for key in ("optimizer", "learning_rate", "weight_decay")] == [
        "agrees AdamW lib.py:8",
        "agrees 0.0003 lib.py:8",
        "agrees 0.05 train.py:5",
    ]


def test_a_literal_in_the_optimiser_wins_over_an_option_that_nothing_reads(project):
    found = project.audit({"train.py": TRAIN.replace("lr=args.lr", "lr=0.02")}, expect=1)
    assert found["learning_rate"] == "differs 0.02 train.py:12"


def test_an_omitted_argument_has_the_librarys_default(project):
    project.write({"train_imdb.py": "import torch\ntorch.optim.AdamW([], lr=3e-4)\n"})
    assert "Weight decay is 0.01 (not passed, so it is PyTorch's default)" in project.run(expect=1).stdout
