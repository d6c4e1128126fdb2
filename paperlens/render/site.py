"""Keeps `site/` in step with the library. What has not changed is neither loaded nor built."""

from contextlib import suppress
from functools import cache
from importlib.metadata import version

from filelock import Timeout

from paperlens.guide.current import update_guide
from paperlens.library.fingerprints import code_digest, digest, tree_digest
from paperlens.library.folder import PDF, PaperFolder, paper_folder, paper_folders
from paperlens.library.privacy import read_privacy
from paperlens.library.workspace import Workspace
from paperlens.render.addresses import guide_page
from paperlens.render.contents import other_sources, read_contents
from paperlens.render.output import Output, Stamp, disk_errors, is_current, read_stamp
from paperlens.schema.conversation import TutorStage
from paperlens.schema.errors import PaperLensError
from paperlens.schema.handovers import MainRun


def check_site(workspace: Workspace) -> None:
    """Refuses a `site/` that holds somebody else's pages. Cheap enough to ask before a build starts."""
    Output(workspace.site).require_ours()


def is_public(workspace: Workspace) -> bool:
    """Whether the last build was `--public`. A command that only refreshes the site keeps it so."""
    stamps = [read_stamp(workspace.site)]
    if stamps == [None]:  # the site's own stamp has gone, and its guides' are left to go by
        stamps = [read_stamp(workspace.site / name) for name in Output(workspace.site).guides()]
    return any(stamp and stamp.public for stamp in stamps)


def publish_guide(workspace: Workspace, folder: PaperFolder, *, public: bool) -> None:
    output, name = Output(workspace.site), folder.path.name
    with disk_errors(workspace.site), folder.lock():
        output.recover(name)
        output.require_ours()
        output.require_our_guide(name)
        update_guide(folder)
        if public and read_privacy(folder).private:
            if read_stamp(workspace.site / name):
                output.remove(name)
            workspace.reporter.notice(f"{folder.id} is private, so the public site leaves it out.")
            return
        fingerprint = _guide_fingerprint(folder, public)
        if is_current(workspace.site / name, fingerprint) and folder.markdown.path("docs/index.md").exists():
            return
        from paperlens.render.guide_site import write_guide_site

        contents = read_contents(folder, public=public)
        with output.replacing(name, Stamp(public=public, fingerprint=fingerprint)) as new:
            write_guide_site(folder, contents, new)
            _claim_site(workspace, output, public)


def publish_library(workspace: Workspace, *, public: bool) -> None:
    """Writes the library's page. With `public`, first makes every guide public. Hold no paper's lock."""
    output = Output(workspace.site)
    with disk_errors(workspace.site):
        output.require_ours()
        for name in output.interrupted():
            with suppress(Timeout), paper_folder(workspace, name).lock().acquire(blocking=False):
                output.recover(name)
        if public:  # a guide that has lost its stamp would keep its PDF unnoticed
            for folder in paper_folders(workspace):
                output.require_our_guide(folder.path.name)
        for name in output.guides():
            _review_guide(paper_folder(workspace, name), output, public)
        with workspace.lock("site"):
            _write_library(workspace, output, public)


def _claim_site(workspace: Workspace, output: Output, public: bool) -> None:
    """The site counts as public only once all of it is, and no longer once any of it is not."""
    with workspace.lock("site"):
        stamp = read_stamp(workspace.site)
        if stamp is None or (stamp.public and not public):
            output.write_stamp(Stamp())


def _review_guide(folder: PaperFolder, output: Output, public: bool) -> None:
    name, workspace = folder.path.name, folder.workspace
    if not folder.exists() or (public and read_privacy(folder).private):
        with folder.lock():
            if read_stamp(output.root / name):
                output.remove(name)
    elif public and not _is_surely_public(folder, output):
        try:
            publish_guide(workspace, folder, public=True)
        except PaperLensError as error:
            with folder.lock():
                output.remove(name)
            workspace.reporter.notice(f"{folder.id} was taken out of the public site: {error}")


def _is_surely_public(folder: PaperFolder, output: Output) -> bool:
    """A damaged stamp vouches for nothing, and a paper that a note quotes may have become private."""
    stamp = read_stamp(output.root / folder.path.name) or Stamp()
    return stamp.public and bool(stamp.fingerprint) and not other_sources(folder, folder.notes())


def _write_library(workspace: Workspace, output: Output, public: bool) -> None:
    shelf = [
        (folder.path.name, entry, None if public else _conversation_stage(folder))
        for folder in paper_folders(workspace)
        if _is_published(folder, output) and (entry := folder.entry())
    ]
    rows = (f"{name} {entry.model_dump_json()} {stage}" for name, entry, stage in shelf)
    runs = [paper_folder(workspace, name).derived.read_bytes("main-run.json") for name, _, _ in shelf]
    fingerprint = digest(_look(workspace), str(public), *rows, *runs)
    if is_current(workspace.site, fingerprint):
        return
    from paperlens.render.library_page import RunRow, library_files

    _claim_site(workspace, output, public)
    across = [
        RunRow(name, entry, run, public)
        for name, entry, _ in shelf
        if (run := paper_folder(workspace, name).derived.read("main-run.json", MainRun))
    ]
    files = library_files(shelf, across, public, workspace.resource_folders("templates"))
    for name, data in files.items():
        output.write_file(name, data)
    sizes = {name: len(data) for name, data in files.items()}
    output.write_stamp(Stamp(public=public, fingerprint=fingerprint, files=sizes))


def _is_published(folder: PaperFolder, output: Output) -> bool:
    return guide_page(folder).exists() or folder.path.name in output.interrupted()


def _conversation_stage(folder: PaperFolder) -> TutorStage | None:
    conversations = folder.conversations()
    return conversations[-1].stage if conversations else None


def _guide_fingerprint(folder: PaperFolder, public: bool) -> str:
    return digest(
        _look(folder.workspace),
        folder.paper_key(),
        folder.derived.read_bytes("guide.json"),
        tree_digest(folder.workspace.knowledge_folder),
        folder.kept.read_bytes("verdicts.json"),
        *map(_source_key, other_sources(folder, folder.notes())),
        tree_digest(folder.kept.path("notes"), "*.json"),
        "public" if public else tree_digest(folder.kept.path("conversations"), "*.json"),
    )


def _source_key(other: PaperFolder) -> str:
    return f"{other.paper_key()} {read_privacy(other).private}" if (other.path / PDF).exists() else "no PDF"


def _look(workspace: Workspace) -> str:
    """All that decides how a guide looks."""
    templates = [tree_digest(folder) for folder in workspace.resource_folders("templates")]
    configs = [tree_digest(path.parent, path.name) for path in workspace.resource_folders("mkdocs.yml")]
    return digest(_our_code(), *templates, *configs)


@cache
def _our_code() -> str:
    return digest(
        code_digest("render", "guide", "provenance", "knowledge"),
        *map(version, ("mkdocs", "mkdocs-material", "math-core")),
    )
