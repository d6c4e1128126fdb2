"""Settings in sentences, captions, footnotes and the lines of algorithms."""

import re
from collections.abc import Iterator

from paperlens.rules.grid.binding import Binding
from paperlens.rules.grid.experiments import Namer
from paperlens.rules.grid.hits import Hit
from paperlens.rules.grid.lists import bind_sentence
from paperlens.rules.grid.stance import Stance
from paperlens.rules.grid.symbols import Meaning
from paperlens.schema.findings import Role
from paperlens.text.clauses import clause_at, is_negated

_RANGE = re.compile(r"[{∈]|(?<![\d-])\d+[-–]\d+(?![\d-])|\b(?:range|ranging|between|vary\w*|varied)\b")


def read_values(stance: Stance, meanings: dict[str, Meaning], namer: Namer) -> Iterator[Hit]:
    sentence = stance.sentence
    bindings = bind_sentence(sentence, meanings)
    for binding in bindings:
        if not _is_a_setting(stance, binding):
            continue
        experiment = namer.of_value(sentence, binding, bindings)
        yield Hit(
            key=binding.setting.id,
            name=binding.setting.name,
            value=value_text(sentence.text, binding),
            number=binding.number.value,
            passage=stance.passage,
            role="baseline" if namer.is_rival(stance, experiment) else _role(stance, binding),
            experiment=experiment,
            support=[binding.definition] if binding.definition else [],
            doubt=_doubt(stance, binding, len(bindings)),
        )


def value_text(text: str, binding: Binding) -> str:
    """The value as printed, with its measure where the number alone could be misread."""
    number, setting = binding.number, binding.setting
    measure = re.match(r"[ -]?(?:warm-? ?up )?([A-Za-z]+)", text[number.end :])
    if measure and measure[1] in setting.measures and not number.percent:
        return f"{number.text} {measure[1]}"
    return number.text


def _is_a_setting(stance: Stance, binding: Binding) -> bool:
    """Whether the number is worth a row at all, even an unsure one."""
    if is_negated(stance.sentence.text, binding.number.start, binding.number.end):
        return False
    if binding.form == "own":
        named = len(binding.setting.name) > 3 and _is_about_setup(stance)
        return (stance.chooses or named) and not stance.supposes(binding.start)
    if binding.form == "count":
        return (stance.chooses or _is_about_setup(stance)) and not stance.supposes(binding.start)
    if binding.form == "unit":
        return _is_a_whole_count(stance, binding) and (_is_sure_count(stance, binding) or stance.chooses)
    return True


def _is_a_whole_count(stance: Stance, binding: Binding) -> bool:
    sentence, number = stance.sentence, binding.number
    if number.spelled and re.search(
        r"\b(?:the|all|into|over|across|from|one of|two of|each of) $", sentence.text[: number.start], re.I
    ):
        return sentence.text.startswith("-", number.end) or sentence.text[: number.start].endswith(
            "consists of "
        )
    if number.text.lower() == "one" and not re.search(
        r"\b(?:for|with|has|use[sd]?) (?:only )?$", sentence.text[: number.start]
    ):
        return False
    return not re.match(
        r" (?:per (?:second|day|hour)|of the|later|earlier|ago|apart)\b", sentence.text[binding.end :]
    )


def _role(stance: Stance, binding: Binding) -> Role:
    role = stance.role(binding.start)
    if role == "baseline" or binding.siblings == 1:
        return role
    sentence = stance.sentence
    if sentence.says("search"):
        return "search"
    if role != "main" or "respectively" in sentence.text:
        return role
    words = sentence.text[binding.start : binding.end]
    scheduled = any(choice.key == "lr_schedule" for choice in sentence.vocabulary.find_choices(sentence.text))
    bare = binding.setting.tuned and not re.search(r" (?:and|to) ", words)
    return "search" if (bare or _RANGE.search(words)) and not scheduled else role


def _doubt(stance: Stance, binding: Binding, values: int) -> str:
    if stance.passage.doubt:
        return stance.passage.doubt
    if binding.form == "unit" and not _is_sure_count(stance, binding):
        return "The count may be of something else, or of a part of the run."
    if stance.supposes(binding.start):
        return "The sentence may give an example, and not the value that was used."
    if binding.form in ("unit", "symbol") and values < 3:
        if stance.reports_outcome():
            return "The sentence reports a result, so this may not be the value that was used."
        if not stance.tells_practice and not stance.in_setup:
            return "The sentence does not say that this value was used."
    return ""


def _is_sure_count(stance: Stance, binding: Binding) -> bool:
    text, setting = stance.sentence.text, binding.setting
    clause = clause_at(text, binding.start)
    if setting.mistaken_for(text[max(clause.start, binding.start - 50) : min(clause.end, binding.end + 15)]):
        return False
    return not setting.before_unit or setting.unit_lead.search(text, 0, binding.start) is not None


def _is_about_setup(stance: Stance) -> bool:
    told = stance.tells_practice and not stance.in_talk and not stance.reports_outcome()
    return told and stance.passage.kind != "caption"
