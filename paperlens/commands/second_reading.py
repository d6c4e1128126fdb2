"""When the second reading runs, and where its verdicts are kept."""

from collections.abc import Sequence

from paperlens.library.fingerprints import digest
from paperlens.library.folder import PaperFolder
from paperlens.schema.stages import Stage


def awaits_second_reading(folder: PaperFolder) -> bool:
    """Only a change in the stages asks again by itself: a newer parser or gate never costs a request."""
    stages = folder.stages()
    return bool(stages) and folder.checks().stages != _fingerprint(stages)


def check_stages(folder: PaperFolder, *, again: bool) -> int:
    """Sends what has no verdict, or everything `again`. Returns how many requests that took."""
    from paperlens.gemini.check import SecondReading
    from paperlens.guide.maker import GuideMaker

    maker, stages, stored = GuideMaker(folder), folder.stages(), folder.checks()
    questions = [q for q in maker.assemble(stages).questions if again or q.key not in stored.verdicts]
    reading = SecondReading(folder, [maker.paper])
    finished = reading.read(questions)
    new = reading.checks if reading.checks.trials else stored
    update = {"verdicts": stored.verdicts | new.verdicts, "stages": _fingerprint(stages) if finished else ""}
    if finished or reading.checks.trials:
        folder.save_checks(new.model_copy(update=update))
    folder.replies("check").forget()
    return reading.requests_sent


def _fingerprint(stages: Sequence[Stage]) -> str:
    return digest(*(stage.findings.model_dump_json(exclude_defaults=True) for stage in stages))
