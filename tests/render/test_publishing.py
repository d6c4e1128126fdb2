"""What happens to `site/`: public builds, other people's files, failures and overrides."""

import errno
import shutil
import subprocess
import sys
from pathlib import Path

import pymupdf
import pytest
from PIL import Image

from paperlens.library.folder import paper_folder
from paperlens.render.site import check_site, is_public, publish_guide, publish_library
from paperlens.schema.errors import InputError
from tests.render.support import Html
from tests.support.command_line import ROOT
from tests.support.papers import files_under, paper_source


def publish(workspace, paper_id, public=False):
    publish_guide(workspace, paper_folder(workspace, paper_id), public=public)
    publish_library(workspace, public=public)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def run_python(paperlens, source):
    return subprocess.run([sys.executable, "-c", source], env=paperlens.env, capture_output=True, text=True)


def test_the_same_library_gives_the_same_bytes_in_another_place(workspace, library):
    shutil.rmtree(workspace.site)
    for paper_id in (library.by_model, library.by_rules):
        shutil.rmtree(paper_folder(workspace, paper_id).derived.path("pages"))
        publish(workspace, paper_id)
    assert files_under(workspace.site) == files_under(library.site)


def test_an_unchanged_site_is_not_touched_and_loads_nothing_heavy(workspace, library, paperlens):
    before = {path: path.stat().st_mtime_ns for path in workspace.site.rglob("*")}
    result = run_python(
        paperlens,
        f"""
import sys
from paperlens.library.folder import paper_folder
from paperlens.library.workspace import open_workspace
from paperlens.render import exports, site
from paperlens.schema.progress import Reporter
workspace = open_workspace(Reporter())
site.publish_guide(workspace, paper_folder(workspace, "{library.by_model}"), public=False)
site.publish_library(workspace, public=False)
print([name for name in ("mkdocs", "jinja2", "pymupdf") if name in sys.modules])
""",
    )
    assert result.stdout == "[]\n", result.stderr
    assert {path: path.stat().st_mtime_ns for path in workspace.site.rglob("*")} == before


def test_a_lost_file_comes_back_from_the_stored_page_images(workspace, library):
    image = workspace.site / library.by_rules / "pages/1.png"
    stored = paper_folder(workspace, library.by_rules).derived.path("pages/1.png")
    drawn_at = stored.stat().st_mtime_ns
    image.unlink()
    (workspace.site / "index.html").unlink()
    publish(workspace, library.by_rules)
    assert files_under(workspace.site) == files_under(library.site)
    assert stored.stat().st_mtime_ns == drawn_at


def test_public_covers_earlier_guides_too(workspace, library):
    assert b"secret project" in (workspace.site / library.by_model / "notes.html").read_bytes()
    assert not is_public(workspace)
    publish(workspace, library.by_rules, public=True)
    files = files_under(workspace.site)
    assert is_public(workspace)
    assert not [name for name in files if name.suffix == ".pdf" or "pages" in name.parts]
    assert not [name for name, data in files.items() if b"secret project" in data]
    assert "Conversation" not in Html(workspace.site / "index.html").text
    architecture = Html(workspace.site / library.by_model / "architecture.html")
    assert "crops/figure-1.webp" in architecture.values("src")
    assert Path(library.by_model, "crops/figure-1.webp") in files
    assert not [address for address in architecture.values("href") if address.startswith("#page-")]
    grid = Html(workspace.site / library.by_rules / "hyperparameters.html")
    assert f"https://arxiv.org/pdf/{library.by_rules}#page=1" in grid.values("href")
    assert "a batch size of 256" in grid.text

    publish_guide(workspace, paper_folder(workspace, library.by_rules), public=False)
    assert not is_public(workspace)


def test_a_guide_that_cannot_be_made_public_leaves_the_site(workspace, library):
    paper_folder(workspace, library.by_model).pdf.unlink()
    publish_library(workspace, public=True)
    assert not (workspace.site / library.by_model).exists()
    assert "was taken out of the public site" in workspace.reporter.notices[-1]
    assert library.by_model not in Html(workspace.site / "index.html").text


def test_a_guide_that_has_lost_its_stamp_is_not_passed_as_public(workspace, library):
    (workspace.site / library.by_model / "paperlens.json").unlink()
    with pytest.raises(InputError, match=f"not from PaperLens, such as {library.by_model}"):
        publish_library(workspace, public=True)
    assert not is_public(workspace)


def test_a_deleted_paper_takes_only_our_files_with_it(workspace, library):
    write(workspace.site / library.by_rules / "mine.txt", "Mine")
    shutil.rmtree(paper_folder(workspace, library.by_rules).path)
    publish_library(workspace, public=False)
    assert set(map(str, files_under(workspace.site / library.by_rules))) == {"mine.txt", "paperlens.json"}
    assert library.by_rules not in Html(workspace.site / "index.html").text


def test_files_added_to_our_site_are_kept(workspace, library):
    added = [workspace.site / "about.html", workspace.site / library.by_rules / "pages/mine.txt"]
    for path in added:
        write(path, "Mine")
    (workspace.site / library.by_rules / "index.html").unlink()
    publish(workspace, library.by_rules)
    assert [path.read_text() for path in added] == ["Mine", "Mine"]


@pytest.mark.parametrize("name", ["index.html", "blog/post.html"])
def test_somebody_elses_site_is_refused(workspace, library, name):
    shutil.rmtree(workspace.site)
    for hosting in ("CNAME", ".git/HEAD"):
        write(workspace.site / hosting, "Hosting")
    check_site(workspace)
    write(workspace.site / name, "Theirs")
    before = files_under(workspace.site)
    for attempt in (lambda: check_site(workspace), lambda: publish(workspace, library.by_rules)):
        with pytest.raises(InputError, match=f"not from PaperLens, such as {name.split('/')[0]}"):
            attempt()
    assert files_under(workspace.site) == before


def test_a_full_disk_leaves_the_old_site(workspace, library, monkeypatch):
    write_bytes = Path.write_bytes

    def fill_up(path, data):
        if path.suffix == ".csv":
            raise OSError(errno.ENOSPC, "No space left on device")
        return write_bytes(path, data)

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(InputError, match=r"No space left on device.*Free some space"):
        publish(workspace, library.by_rules, public=True)
    assert files_under(workspace.site) == files_under(library.site)
    assert not list(workspace.home.glob(".site-*"))


def test_a_kill_in_the_middle_of_the_swap_is_undone_by_any_later_build(workspace, library, paperlens):
    killed = run_python(
        paperlens,
        f"""
import os, sys
from paperlens.library.folder import paper_folder
from paperlens.library.workspace import open_workspace
from paperlens.render import output
from paperlens.render.site import publish_guide
from paperlens.schema.progress import Reporter
output.exchange = lambda first, second: False  # as on a system that needs two renames
sys.addaudithook(lambda event, about: event == "os.rename" and ".site-new-" in str(about[0]) and os._exit(9))
workspace = open_workspace(Reporter())
publish_guide(workspace, paper_folder(workspace, "{library.by_rules}"), public=True)
""",
    )
    assert killed.returncode == 9, killed.stderr
    publish(workspace, library.by_model)
    assert files_under(workspace.site) == files_under(library.site)
    assert not list(workspace.home.glob(".site-*"))


def test_templates_styles_and_settings_can_be_overridden(workspace, library):
    custom = workspace.papers / "custom"
    write(custom / "templates/pages/training.md.j2", "# Training\n\nOurs for {{ paper.title }}")
    write(custom / "templates/assets/mine.css", "body { color: teal }")
    write(custom / "mkdocs.yml", "theme:\n  direction: rtl")
    publish(workspace, library.by_rules)
    page = Html(workspace.site / library.by_rules / "training.html")
    assert "Ours for Averaged Embeddings" in page.text
    assert [name for name in page.values("href") if name.endswith(".css")][-1] == "assets/mine.css"
    assert page.values("dir") == ["rtl"]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("templates/pages/index.md.j2", "# A\n{% if %}", r"line 2 of .*index\.md\.j2 is wrong"),
        ("templates/pages/index.md.j2", "# A\n\n{{ nothing }}", r"line 3 of .*index\.md\.j2.*'nothing'"),
        ("templates/pages/index.md.j2", "[a](gone.md)", r"MkDocs could not build.*gone\.md"),
        ("mkdocs.yml", "theme: [", r"mkdocs\.yml is not plain YAML"),
        ("mkdocs.yml", "plugins: [absent]", r"MkDocs could not build.*absent"),
    ],
)
def test_a_wrong_override_is_named_and_the_site_is_kept(workspace, library, name, text, message):
    write(workspace.papers / "custom" / name, text)
    with pytest.raises(InputError, match=message):
        publish(workspace, library.by_rules)
    assert files_under(workspace.site) == files_under(library.site)


def test_a_plain_mkdocs_build_leaves_the_site_alone(tmp_path):
    shutil.copy(ROOT / "mkdocs.yml", tmp_path)
    write(tmp_path / "docs/index.md", "# Manual")
    write(tmp_path / "site/index.html", "A guide")
    subprocess.run(
        [sys.executable, "-m", "mkdocs", "build", "-q"], cwd=tmp_path, check=True, capture_output=True
    )
    assert (tmp_path / "site/index.html").read_text() == "A guide"
    assert (tmp_path / "build/manual/index.html").exists()


def test_a_readers_annotations_are_in_no_page_image(paperlens, typst_pdf, tmp_path):
    with pymupdf.open(typst_pdf(paper_source("Marked Up"))) as document:
        page = document[0]
        page.add_highlight_annot(page.search_for("learning rate"))
        page.add_freetext_annot((50, 400, 300, 450), "My own note", fill_color=(1, 0, 0))
        document.save(tmp_path / "marked.pdf")
    image = Image.open(paperlens.home / "site" / paperlens.build(tmp_path / "marked.pdf") / "pages/1.png")
    saturation, brightness = image.convert("RGB").convert("HSV").getextrema()[1:]
    assert saturation == (0, 0) and brightness == (0, 255)


def test_a_fifteen_page_guide_is_under_six_megabytes(paperlens, shared):
    guide = paperlens.home / "site" / paperlens.build(shared / "papers/labelled/transformer.pdf")
    assert len(list(guide.glob("pages/*"))) == 15
    served = [*guide.rglob("*"), *(guide.parent / "assets").iterdir()]
    assert sum(path.stat().st_size for path in served if path.name != "paper.pdf") < 6_000_000
