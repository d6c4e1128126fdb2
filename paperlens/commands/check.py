"""Verifies stored guides against their PDFs, trusting nothing that was cached."""

from dataclasses import dataclass

from paperlens.commands.parsing import parse_file
from paperlens.guide.current import shown_guide
from paperlens.guide.maker import GuideMaker
from paperlens.library.folder import PaperFolder
from paperlens.provenance.recheck import recheck
from paperlens.schema.errors import InputError


@dataclass(frozen=True)
class Checked:
    labels: dict[str, int]  # empty if the paper could not be checked
    failures: list[str]


def check_paper(folder: PaperFolder) -> Checked:
    try:
        folder.require_intact_pdf()
        guide = shown_guide(folder)
        paper = parse_file(folder.workspace, folder.pdf, folder.id)
    except InputError as error:
        return Checked({}, [str(error)])
    failures = recheck(guide, GuideMaker(folder, folder.completed(paper)).as_built())
    return Checked(guide.label_counts(), [str(failure) for failure in failures])
