"""`build --code`: audits the authors' code, and keeps what it has for each run."""

from paperlens.audit.report import audit_code
from paperlens.guide.maker import GuideMaker
from paperlens.library.folder import PaperFolder
from paperlens.schema.audit import AuthorsCode, AuthorsValue
from paperlens.sources.repository import Checkout


def keep_authors_code(folder: PaperFolder, checkout: Checkout) -> None:
    maker = GuideMaker(folder)
    stages = folder.stages() if folder.build_options().use_stages else []
    guide = maker.undecided(stages, folder.inherited().papers)
    report = audit_code(guide, maker.reading, checkout.path)
    paired = {launch.name: launch.runs for launch in report.launches if launch.sure}
    values = [
        AuthorsValue(run=run.id, run_name=run.name, finding=finding)
        for finding in report.findings
        for run in guide.runs
        if finding.code and run.id in paired.get(finding.launch, ())
    ]
    folder.save_authors_code(AuthorsCode(source=checkout.name, commit=checkout.commit, values=values))
    if not values:
        folder.workspace.reporter.notice(
            f"Nothing in {checkout.name} could be paired with a run. `paperlens audit` shows what was found."
        )
