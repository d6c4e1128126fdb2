"""What each section of a paper is for, judged by its title and its place."""

from typing import Literal

from paperlens.knowledge.wording import Wording
from paperlens.schema.paper import Paper, Section

Purpose = Literal[
    "abstract",
    "introduction",
    "related",
    "background",
    "method",
    "setup",
    "experiments",
    "analysis",
    "proof",
    "closing",
    "appendix",
]
_BY_TITLE: tuple[Purpose, ...] = (
    "abstract",
    "introduction",
    "related",
    "proof",
    "background",
    "analysis",
    "setup",
    "experiments",
    "closing",
)
# What a subsection can be, other than what its parent is.
_WITHIN: dict[Purpose, tuple[Purpose, ...]] = {
    "introduction": ("related",),
    "background": ("related",),
    "method": ("related", "proof", "experiments"),
    "setup": ("related", "analysis"),
    "experiments": ("related", "setup", "analysis"),
    "analysis": ("related", "setup"),
    "appendix": ("related", "proof", "setup", "analysis", "experiments"),
}


def section_purposes(paper: Paper, wording: Wording) -> dict[str, Purpose]:
    purposes: dict[str, Purpose] = {}
    experiments_begun = False
    for section in paper.sections:
        titled = [
            p for p in _BY_TITLE if wording.cues[f"title-{p}"].in_lower_case.search(section.title.lower())
        ]
        if "evaluation" in paper.title.lower() and "evaluation" in section.title.lower():
            titled = [purpose for purpose in titled if purpose != "experiments"]  # it is the paper's subject
        if parent := purposes.get(section.parent or ""):
            motivates = wording.cues["title-motivation"].in_lower_case.search(section.title.lower())
            plain = "background" if motivates and parent == "method" else parent
            purposes[section.id] = next((p for p in titled if p in _WITHIN.get(parent, ())), plain)
            continue
        purposes[section.id] = titled[0] if titled else _by_place(section, experiments_begun)
        has_method = "method" in purposes.values()
        experiments_begun |= has_method and purposes[section.id] in ("experiments", "closing")
    return _with_a_method(paper, purposes | _hollow_methods(paper, purposes))


def section_name(section: Section) -> str:
    return f"§{section.label} {section.title}" if section.label else section.title


def _by_place(section: Section, experiments_begun: bool) -> Purpose:
    if section.appendix:
        return "appendix"
    return "experiments" if experiments_begun else "method"


def _hollow_methods(paper: Paper, purposes: dict[str, Purpose]) -> dict[str, Purpose]:
    """A section with no text of its own, and only motivation and related work inside, is background."""
    with_text = {passage.section for passage in paper.passages}
    return {
        section.id: "background"
        for section in paper.sections
        if purposes[section.id] == "method"
        and section.id not in with_text
        and (inside := {purposes[child.id] for child in paper.sections if child.parent == section.id})
        and inside <= {"background", "related"}
    }


def _with_a_method(paper: Paper, purposes: dict[str, Purpose]) -> dict[str, Purpose]:
    """A paper with no section of its own for the method describes it in the nearest thing to one."""
    body = [section.id for section in paper.sections if not section.appendix or not section.parent]
    for stand_in in ("method", "analysis", "background", "setup", "appendix"):
        if chosen := [section for section in body if purposes[section] == stand_in]:
            return purposes | dict.fromkeys(chosen, "method")
    return purposes
