"""The pages of a guide, and where each is in the site."""

from pathlib import Path

from paperlens.library.folder import PaperFolder
from paperlens.schema.notes import Note
from paperlens.text.slugs import slug

PAGES = {
    "index": "Orientation",
    "architecture": "Architecture",
    "implementation": "Implementation",
    "ambiguities": "Ambiguities",
    "training": "Training",
    "hyperparameters": "Hyperparameters",
    "background": "Background",
    "notes": "Notes and downloads",
}


def comparison_name(note: Note) -> str:
    return f"side-by-side-{slug(note.id)}"


def guide_page(folder: PaperFolder) -> Path:
    return folder.workspace.site / folder.path.name / "index.html"


def note_page(folder: PaperFolder, note: Note) -> Path:
    """A comparison has a page of its own. Other notes share one."""
    return guide_page(folder).with_stem(comparison_name(note) if note.kind == "comparison" else "notes")
