"""Keeps a paper's stored guide in step with its PDF, stages, decisions and our own code."""

import re

from paperlens.library.fingerprints import code_digest, digest, tree_digest
from paperlens.library.folder import AUTHORS_CODE, INHERITED, PaperFolder
from paperlens.schema.guide import Guide
from paperlens.schema.handovers import MainRun
from paperlens.schema.library import Entry
from paperlens.schema.paper import Paper
from paperlens.text.terms import squash


def current_guide(folder: PaperFolder) -> Guide:
    return folder.derived.read("guide.json", Guide, _guide_key(folder)) or remake_guide(folder)


def update_guide(folder: PaperFolder) -> Entry:
    """As `current_guide`, without the cost of loading a guide that is up to date."""
    key = _guide_key(folder)
    entry = folder.derived.read_fresh("guide.json", key) and folder.derived.read("entry.json", Entry, key)
    return entry or _entry(remake_guide(folder), folder.paper())


def shown_guide(folder: PaperFolder) -> Guide:
    """The guide as it is stored, even if it was tampered with, unless what it was made from has changed."""
    return folder.guide() if guide_is_current(folder) else remake_guide(folder)


def guide_is_current(folder: PaperFolder) -> bool:
    return folder.derived.read_fresh("entry.json", _guide_key(folder)) is not None


def remake_guide(folder: PaperFolder) -> Guide:
    # A guide that is up to date needs neither the readers nor the gate.
    from paperlens.guide.maker import GuideMaker

    with folder.lock():
        maker = GuideMaker(folder)
        key = _guide_key(folder)
        guide = maker.as_built()
        folder.derived.write("guide.json", guide, key)
        folder.derived.write("main-run.json", _main_run(guide))
        folder.derived.write("entry.json", _entry(guide, maker.paper), key)
    return guide


def _guide_key(folder: PaperFolder) -> str:
    return digest(
        folder.rules_key(),
        code_digest("guide", "provenance"),
        tree_digest(folder.kept.path("stages"), "*.json"),
        folder.kept.read_bytes(INHERITED),
        folder.kept.read_bytes(AUTHORS_CODE),
        tree_digest(folder.path, folder.decisions_file.name),
        folder.build_options().model_dump_json(),
    )


def _entry(guide: Guide, paper: Paper) -> Entry:
    return Entry(
        id=paper.id,
        title=paper.title,
        authors=paper.authors,
        date=paper.date,
        reader=guide.reader,
        open_cards=len(guide.open_cards),
        labels=guide.label_counts(),
        second_reading=guide.second_reading,
        handed_to=guide.handed_to,
        short_names=_short_names(guide, paper),
    )


def _main_run(guide: Guide) -> MainRun:
    lines = [line for line in guide.configs[guide.runs[0].id] if line.is_read or line.user_value]
    return MainRun(
        name=guide.runs[0].name, lines=[line.model_copy(update={"candidates": []}) for line in lines]
    )


def _short_names(guide: Guide, paper: Paper) -> list[str]:
    """The abstract's names with a capital inside, and the acronyms of what the title spells out."""
    in_title = [item.short for item in guide.acronyms if squash(item.long).rstrip("s") in squash(paper.title)]
    return list(dict.fromkeys([*in_title, *re.findall(r"\b\w+[A-Z][\w-]*", paper.abstract)]))
