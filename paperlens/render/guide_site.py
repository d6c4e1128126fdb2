"""Writes one guide's whole site into an empty folder."""

from collections.abc import Iterable
from pathlib import Path

from paperlens.library.folder import PDF, PaperFolder
from paperlens.render.citations import Citations
from paperlens.render.contents import Contents
from paperlens.render.downloads import download_files
from paperlens.render.generator import run_mkdocs
from paperlens.render.pages import markdown_pages
from paperlens.render.pictures import crop_pictures, page_pictures
from paperlens.render.project import CONFIG, project_files


def write_guide_site(folder: PaperFolder, contents: Contents, output: Path) -> None:
    templates = folder.workspace.resource_folders("templates")
    citations = Citations(contents.paper, contents.public)
    pages = markdown_pages(contents, citations, templates)
    folder.markdown.replace_all(
        project_files(contents, pages, templates, folder.workspace.resource_folders(CONFIG))
    )
    run_mkdocs(folder.markdown.path(CONFIG), output)
    _write(output, download_files(contents.guide, contents.paper, templates).items())
    if contents.public:
        _write(output, crop_pictures(folder, citations.crops))
    else:
        _write(output, page_pictures(folder, len(contents.paper.page_sizes)))
        _write(output, [(PDF, folder.all_pages().read_bytes())])


def _write(output: Path, files: Iterable[tuple[str, bytes]]) -> None:
    for name, data in files:
        (output / name).parent.mkdir(exist_ok=True)
        (output / name).write_bytes(data)
