"""What is read, what is not, and what bad input costs."""

import pytest

from paperlens.audit.files import source_files

GOOD, WRONG = "lr: 0.0003\nepochs: 10\n", "lr: 0.9\nepochs: 9\n"


def test_ignored_secret_and_linked_files_are_not_listed(project, tmp_path):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside" / "imdb.yaml").write_text(WRONG)
    unread = [".env", "prod.env.sh", "secrets.yaml", "api_key.py", "runs/a.yaml", "src/old.py", "env/lib.py"]
    project.write(dict.fromkeys([*unread, "src/kept.py", "tokenizer.py", "env/pyvenv.cfg"], ""))
    project.write({".gitignore": "runs/\n!\n", "src/.gitignore": "*.py\n!kept.py\n"})
    project.write({"cloud.json": '{"k": "-----BEGIN ' + 'PRIVATE KEY-----"}'})
    (project.root / "file.yaml").symlink_to(tmp_path / "outside" / "imdb.yaml")
    (project.root / "folder").symlink_to(tmp_path / "outside")
    (project.root / "loop").symlink_to(project.root)
    files = source_files(project.root)
    assert files.names == ["src/kept.py", "tokenizer.py"]
    assert files.skipped == {"file.yaml": "linked outside", "folder": "linked outside"}


def test_a_subfolder_keeps_its_repositorys_rules(project):
    project.write({".git/HEAD": "", ".gitignore": "local.yaml\n", "src/local.yaml": "", "src/a.yaml": ""})
    assert source_files(project.root / "src").names == ["a.yaml"]


def test_a_config_outside_the_folder_is_not_opened(project, tmp_path):
    (tmp_path / "base.yaml").write_text("batch_size: 5\n")
    assert "batch_size" not in project.audit({"imdb.yaml": f"_base_: ../base.yaml\n{GOOD}"})


def test_bad_files_are_skipped_and_counted(project):
    levels = "".join(f"k{n + 1}: &k{n + 1} [{', '.join([f'*k{n}'] * 9)}]\n" for n in range(30))
    project.write(
        {"imdb.yaml": GOOD, "bomb.yaml": f"k0: &k0 [1]\n{levels}", "deep.yaml": "[" * 50 + "]" * 50}
    )
    project.write(
        {"broken.yaml": "a: [1", "broken.toml": "a = =", "train.py": "def (", "big.py": "#" * 1_100_000}
    )
    (project.root / "blob.json").write_bytes(b"\0\1")
    assert {each["file"]: each["reason"] for each in project.report()["skipped"]} == {
        "big.py": "huge",
        "blob.json": "binary",
        "bomb.yaml": "huge",
        "broken.toml": "unparsable",
        "broken.yaml": "unparsable",
        "deep.yaml": "huge",
        "train.py": "unparsable",
    }
    assert "Skipped 3 huge, 1 binary, 3 unparsable" in project.run().stderr


def test_nothing_is_run(project, tmp_path):
    trace = tmp_path / "ran"
    files = {
        "train.py": f"open({str(trace)!r}, 'w').close()\n",
        "imdb.yaml": f"{GOOD}x: !!python/object/apply:os.mkdir [{trace}]\n",
        "go.sh": f"python train.py --config imdb.yaml --out $(touch {trace})\n",
    }
    assert project.audit(files)["epochs"] == "agrees 10 imdb.yaml:2"
    assert not trace.exists()


@pytest.mark.parametrize(
    "source",
    [
        "def f(): f(); f()\nf()",
        "x = 9 ** 9 ** 9\ny = 1 / 0\nz = (-8) ** 0.5",
        "x = 'ab'\n" + "x = x + x\n" * 200,
        "x = {}\nx['x'] = x\ngo(x, **x)",
        "class A(A): pass\nclass B(A): pass\nB()()",
        "x = " + " + ".join(["1"] * 900),
        "from train import *\nfrom . import train\nfrom .... import up\nup.x(missing)",
    ],
    ids=["recursion", "arithmetic", "doubling", "circular", "bases", "deep", "imports"],
)
def test_awkward_python_ends_and_keeps_what_was_found(project, source):
    found = project.audit({"train.py": f"fit(lr=3e-4)\n{source}\n"}, "--run", "imdb")
    assert found["learning_rate"] == "agrees 0.0003 train.py:1"


def test_text_from_code_cannot_steer_the_terminal(project):
    project.write({"imdb\x1b[2J\n.yaml": WRONG})
    assert project.run(expect=1).stdout.startswith("imdb[2J .yaml:1: differs")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("absent", "does not exist"),
        ("a.txt", "not a source file"),
        (".env", "secret"),
        ("a.yaml", "unparsable"),
    ],
)
def test_a_wrong_path_gets_one_line(project, name, cause):
    project.write({"a.txt": "", ".env": "", "a.yaml": "a: [1"})
    [line] = project.run(path=name, expect=1).stderr.splitlines()
    assert line.startswith("audit failed: ")
    assert cause in line


def test_an_empty_folder_says_that_nothing_was_compared(project):
    assert "nothing was compared" in project.run().stderr
