"""Numbers in sentences, captions, footnotes and the lines of algorithms, as settings."""

import re
from collections.abc import Iterator
from itertools import groupby

from paperlens.rules.paper.sentence import SYMBOL, Sentence
from paperlens.rules.paper.stance import Stance
from paperlens.rules.settings.experiments import Namer
from paperlens.rules.settings.hits import Hit, as_one
from paperlens.rules.settings.prose.lists import bind_sentence
from paperlens.rules.settings.symbols import Meaning
from paperlens.rules.settings.values import Binding
from paperlens.schema.findings import Role
from paperlens.text.clauses import clause_at, is_compared, is_negated
from paperlens.text.lists import pairs_off

_RANGE = re.compile(r"[{∈]|(?<![\d-])\d+[-–]\d+(?![\d-])|\b(?:rang\w+|between|vary\w*|varied|from \S+ to)\b")
_MEASURE = re.compile(r"[ -]?(?:warm-? ?up )?(?!dim|unit)([A-Za-z]+)")
_SOME_OF = re.compile(r"\b(?:the|all|into|over|across|from|(?:one|two|each) of) $", re.IGNORECASE)
_HAVING = re.compile(r"\b(?:for|with|has|use[sd]?) (?:only )?$")
_RELATIVE = re.compile(r" (?:per (?:second|day|hour)|of the|later|earlier|ago|apart)\b")
_FORMULA = re.compile(r"[Σ∑Π∏∫∀|∥]|\^\{")
_REST_OF_PHRASE = re.compile(r"(?: \w+)? per \w+")
_LAYERS = re.compile(r"[ -]([\w -]{0,30}?)layers?(?: of (?:\S+ )??(?=conv|recur)(\w+))?")
_DENSE = 3  # so many values make a sentence a list of settings, whatever its verb


def read_values(stance: Stance, meanings: dict[str, Meaning], namer: Namer) -> Iterator[Hit]:
    bindings = bind_sentence(stance.sentence, meanings)
    kept = (binding for binding in bindings if _is_a_setting(stance, binding))
    for _, listed in groupby(kept, lambda binding: (binding.setting.id, binding.start)):
        members = list(listed)
        hits = [_hit(stance, binding, bindings, namer) for binding in members]
        yield from as_one(hits, _whole_list(stance.sentence.text, members))


def _hit(stance: Stance, binding: Binding, bindings: list[Binding], namer: Namer) -> Hit:
    sentence = stance.sentence
    experiment = namer.of_value(sentence, binding, bindings)
    return Hit(
        key=binding.setting.id,
        name=_name(sentence, binding),
        value=_value(sentence.text, binding),
        number=binding.number.value,
        passage=stance.passage,
        role="baseline" if namer.is_rival(stance, experiment) else _role(stance, binding),
        experiment=experiment,
        support=[binding.definition] if binding.definition else [],
        doubt=stance.passage.doubt or _doubt(stance, binding, len({b.setting.id for b in bindings})),
    )


def _whole_list(text: str, members: list[Binding]) -> str:
    first, last = members[0].number, members[-1].number
    listed = text[first.start : last.start] + _value(text, members[-1])
    brackets = text[first.start - 1 : first.start] + text[last.end : last.end + 1]
    if brackets in ("{}", "[]", "()"):
        return brackets[0] + listed + brackets[1]
    return f"between {listed}" if text.endswith("between ", 0, first.start) else listed


def _name(sentence: Sentence, binding: Binding) -> str:
    """With what the value counts, where that matters: "Layers (convolutional)", "Batch size (per GPU)"."""
    text, cue, part = sentence.text, sentence.vocabulary.cue, None
    if binding.setting.id == "batch_size":
        after = _REST_OF_PHRASE.match(text, binding.end)
        part = cue("scope").search(text, max(0, binding.start - 11), after.end() if after else binding.end)
    elif binding.setting.id == "num_layers" and (layers := _LAYERS.match(text, binding.number.end)):
        part = cue("layer_kind").search(layers[2] or layers[1]) or cue("layer_kind").match(
            text, layers.end() + 1
        )
    elif binding.setting.share_of:  # "warmup steps: 500"
        part = re.compile("|".join(binding.setting.measures)).search(
            text, binding.start, binding.number.start
        )
    return f"{binding.setting.name} ({part[0]})" if part else binding.setting.name


def _value(text: str, binding: Binding) -> str:
    """The value as printed, with its measure where the number alone could be misread."""
    number = binding.number
    measure = _MEASURE.match(text, number.end)
    measures = [word.lower() for word in binding.setting.measures]
    if measure and measure[1].lower() in measures and not number.percent:
        return f"{number.text} {measure[1]}"
    return number.text


def _is_a_setting(stance: Stance, binding: Binding) -> bool:
    """Whether the number is worth a row at all, even an unsure one."""
    text = stance.sentence.text
    if is_negated(text, binding.number.start, binding.number.end) or is_compared(text, binding.start):
        return False
    if binding.form in ("own", "count"):
        if len(_FORMULA.findall(text)) > 1 or stance.supposes(binding.start):
            return False
        return stance.chooses or _is_described(stance, binding) or _is_assigned(stance, binding)
    if binding.form == "unit":
        return _is_a_whole_count(stance, binding) and (_is_sure_count(stance, binding) or stance.chooses)
    return True


def _is_described(stance: Stance, binding: Binding) -> bool:
    loose = binding.number.percent or binding.number.spelled
    return len(binding.setting.name) > 3 and stance.describes_setup and (stance.in_setup or not loose)


def _is_assigned(stance: Stance, binding: Binding) -> bool:
    """With no verb of choosing: any value in a recipe, or elsewhere "λ = 0.1" and "the ratio r is 4"."""
    sentence, name = stance.sentence, binding.setting.name
    equated = "=" in sentence.text[binding.start : binding.end]
    if not (equated or sentence.says("firm_link", binding.start, binding.end)):
        return False
    if stance.passage.kind != "sentence" or stance.in_talk or stance.reports_outcome:
        return False
    if stance.in_setup and stance.under("recipe_heading"):
        return True
    if " " in name:
        return re.fullmatch(SYMBOL, name.rpartition(" ")[2]) is not None and binding.number.value not in (
            0,
            1,
        )
    explained = sentence.text.endswith(("where ", "with "), 0, binding.start)
    return explained and binding.number.value % 1 != 0 and not stance.under("analysis_heading")


def _is_a_whole_count(stance: Stance, binding: Binding) -> bool:
    text, number = stance.sentence.text, binding.number
    if number.spelled and _SOME_OF.search(text, 0, number.start):
        return text.startswith("-", number.end)
    if number.text.lower() == "one" and not _HAVING.search(text, 0, number.start):
        return False
    return not _RELATIVE.match(text, binding.end)


def _is_sure_count(stance: Stance, binding: Binding) -> bool:
    text, setting = stance.sentence.text, binding.setting
    clause = clause_at(text, binding.start)
    if setting.mistaken_for(text[max(clause.start, binding.start - 50) : min(clause.end, binding.end + 15)]):
        return False
    return not setting.before_unit or setting.unit_lead.search(text, 0, binding.start) is not None


def _role(stance: Stance, binding: Binding) -> Role:
    sentence, role = stance.sentence, stance.role(binding.start)
    if role == "baseline" or binding.siblings == 1:
        return role
    if sentence.says("search"):
        return "search"
    if role != "main" or pairs_off(sentence.text) or binding.form == "lead":
        return role
    if _is_changed(sentence, binding):
        return role
    words = sentence.text[binding.start : binding.end]
    scheduled = any(choice.key == "lr_schedule" for choice in sentence.choices)
    bare = binding.setting.tuned and not re.search(r" (?:and|to) |/", words)
    return "search" if (bare or _RANGE.search(words)) and not scheduled else role


def _doubt(stance: Stance, binding: Binding, settings: int) -> str:
    if binding.form == "unit" and not _is_sure_count(stance, binding):
        return "The count may be of something else, or of a part of the run."
    if binding.place == 0 and _is_changed(stance.sentence, binding):
        return "This is the value before a change, so it may belong to another experiment."
    if binding.setting.tells == "a model" and stance.sentence.text.endswith(
        "up to ", 0, binding.number.start
    ):
        return "This is the largest of several."
    threshold = binding.form == "lead" and "exceed" in stance.sentence.text[binding.start : binding.end]
    if threshold:
        return ""
    if stance.supposes(binding.start):
        return "The sentence may give an example, and not the value that was used."
    if settings >= _DENSE or stance.passage.kind == "algorithm_line":
        return ""
    if stance.reports_outcome:
        return "The sentence reports a result, so this may not be the value that was used."
    stated = binding.form in ("name", "lead") and stance.sentence.says(
        "firm_link", binding.start, binding.end
    )
    if not (stance.tells_practice or stance.in_setup or stated):
        return "The sentence does not say that this value was used."
    return ""


def _is_changed(sentence: Sentence, binding: Binding) -> bool:
    """Whether it is one of the two in "we increase the width from 512 to 768"."""
    moves = binding.form == "name" and " from " in sentence.text[binding.start : binding.end]
    return moves and binding.siblings == 2 and sentence.says("changing", 0, binding.end)
