"""Values that come in lists: "0.1, 0.2 or 0.3", "8 for A and 4 for B", "x and y are 1 and 2"."""

import re
from dataclasses import replace

from paperlens.knowledge.vocabulary import SettingType
from paperlens.rules.paper.sentence import SYMBOL, Sentence
from paperlens.rules.settings.own.binding import bind_own
from paperlens.rules.settings.own.counts import bind_count
from paperlens.rules.settings.own_names import name_ending_at, own_setting
from paperlens.rules.settings.prose.binding import bind_number
from paperlens.rules.settings.prose.links import read_link
from paperlens.rules.settings.symbols import Meaning
from paperlens.rules.settings.values import Binding, fitted, is_complete, is_operand, name_after
from paperlens.text.lists import joined
from paperlens.text.numbers import Number
from paperlens.text.terms import plain_symbol

_SEPARATOR = re.compile(r" ?[,/] ?|,? (?:and|or|to) |-,? (?:and |or )?| ?[–-] ?")
_CHAIN = re.compile(r"(?<![\w.-])\d+(?: ?[×→-] ?\d+){2,}|[(\[]\d{2,4}(?:, ?\d{2,4})+[)\]]")
_BEFORE_COUNTS = re.compile(
    r"(?:^|[(\[{]|(?:\b(?:with|for|use[sd]?|using|ha(?:s|ve|d)|either|between|from|run|sample|an?|respectively)"
    r"|[^e]s of) )$"
)
_NARROWEST = 16
_AND = re.compile(r"(?:, ?|,? and |/)(?:the |an? )?")
_NEXT_CASE = re.compile(
    r"(?: [\w-]+)? (?:(?:for|on|in|when|during|with) [^;:=]{1,70}?|\([^()]{1,40}\))(?:[,;]|[,;]? and"
    r"|,? or|,? but)(?: (?:to|of)(?: an? (?:[a-z]+ ){0,2}value of)?)? "
)
_RESUMED = re.compile(
    r"[,;] (?:and |while |whereas |but )?(?:for|on|in|during) (?:[^\s,;]+ ){0,3}?[^\s,;]+,? "
    r"(?:it (?:is|was) (?:\w+ to )?|we used? )"
)
_EXCEPTION = re.compile(r" \((?:or |and )?")  # the second value of "0.1 (0.2 for B)"
_CASE = re.compile(r"(?: [\w-]+)? (?:(?:for|on|in|when|during|with|otherwise|afterwards|thereafter)\b|\()")
_ARE = re.compile(r"(?: (?:are|were)(?: \w+ly)?(?: (?:set|fixed)(?: to be| to| as| at))?| to(?: be)?| as) $")
_LAST_SYMBOL = re.compile(rf" \(?{SYMBOL}\)?$")
_LAST_AND = re.compile(r"(?:,? and|,) (?:the )?$")
_SHARED_HEAD = re.compile(r"\b(weight|coefficient|threshold)s (?:of|for) (?:the )?$")
_SYMBOL_LIST = re.compile(
    rf"(?:{SYMBOL}(?:, ?|,? and ))+{SYMBOL}\)?(?= ?=| (?:are|were|to|of|as|values|set|parameters)\b)"
)


def bind_sentence(sentence: Sentence, meanings: dict[str, Meaning]) -> list[Binding]:
    """Every value in the sentence that belongs to a setting."""
    bindings = _layer_sizes(sentence)
    for run in joined(sentence.numbers, sentence.text, _SEPARATOR):
        if any(binding.start <= run[0].start < binding.end and binding.siblings > 1 for binding in bindings):
            continue
        paired = _paired(sentence, run, meanings)
        bindings += paired if paired is not None else _bind_run(sentence, run, meanings, bindings)
    return bindings


def _layer_sizes(sentence: Sentence) -> list[Binding]:
    """The widths in "an MLP of 512-256-128". Outputs and the like are too narrow to count."""
    chain = _CHAIN.search(sentence.text)
    if not chain or not sentence.says("layer_sizes", max(0, chain.start() - 60), chain.end() + 25):
        return []
    setting = sentence.vocabulary.settings["hidden_size"]
    sizes = [n for n in sentence.numbers if chain.start() <= n.start < chain.end() and n.value >= _NARROWEST]
    if len(sizes) < 2 or not all(setting.allows(size.value) for size in sizes):
        return []
    return [
        Binding(setting, size, "name", *chain.span(), siblings=len(sizes), place=n)
        for n, size in enumerate(sizes)
    ]


def _bind_run(
    sentence: Sentence, run: list[Number], meanings: dict[str, Meaning], earlier: list[Binding]
) -> list[Binding]:
    bound = [bind_number(sentence, number, meanings) for number in run]
    if bound[0] and bound[0].form == "lead" and bound[-1] and bound[-1].form == "unit" and len(run) > 1:
        between = sentence.text[run[-2].end : run[-1].start]
        bound[-1] = None if "," not in between else bound[-1]  # "at 30k and 40k steps" are both moments
    bound[0] = bound[0] or _next_case(sentence, run[0], earlier) or bind_own(sentence, run[0], meanings)
    bound[1:] = [binding or bind_count(sentence, n) for n, binding in zip(run[1:], bound[1:], strict=True)]
    groups: list[list[Binding]] = []
    for index, (number, binding) in enumerate(zip(run, bound, strict=True)):
        if binding and binding.form in ("unit", "count") and not groups and binding.start == number.start:
            groups.append([*_sharing_unit(sentence, run[:index], binding), binding])
        elif binding:
            groups.append([binding])
        elif groups and groups[-1][-1].end == run[index - 1].end:
            groups[-1] += _inherited(sentence, number, groups[-1][-1])
    return [
        replace(binding, siblings=len(group), place=place, start=group[0].start, end=group[-1].end)
        for group in groups
        for place, binding in enumerate(group)
    ]


def _inherited(sentence: Sentence, number: Number, head: Binding) -> list[Binding]:
    if re.search(r"\d (?:for|if|when)(?: the)? $", sentence.text[: head.start]):
        return []  # in "1 for H = 2 and 3 for H = 4", the 3 is no H
    value = None if is_operand(sentence, number) else fitted(head.setting, sentence, number)
    if not value or not is_complete(head.setting, sentence, value):
        return []
    return [replace(head, number=value, end=value.end)]


def _sharing_unit(sentence: Sentence, numbers: list[Number], last: Binding) -> list[Binding]:
    """The 18 of "18 and 34 layers", but not the 64 of "size 64 and 3 layers"."""
    if not numbers or not _BEFORE_COUNTS.search(sentence.text, 0, numbers[0].start):
        return []
    if sentence.follows("part_of_run", numbers[0].start):
        return []
    values = [fitted(last.setting, sentence, number) for number in numbers]
    return [replace(last, number=value, start=value.start) for value in values if value]


def _next_case(sentence: Sentence, number: Number, earlier: list[Binding]) -> Binding | None:
    """The 4 of "a rank of 8 for A and 4 for B"."""
    cases = (b for b in reversed(earlier[-2:]) if _NEXT_CASE.fullmatch(sentence.text, b.end, number.start))
    excepted = (b for b in earlier[-1:] if _EXCEPTION.fullmatch(sentence.text, b.end, number.start))
    resumed = next((b for b in earlier[-1:] if _RESUMED.fullmatch(sentence.text, b.end, number.start)), None)
    if not (last := next(cases, None) or next(excepted, None) or resumed):
        return None
    between = [name for name in sentence.names if last.end <= name.term.start < number.start]
    if any(name.is_firm for name in between):
        return None
    alone = resumed and len({b.setting.id for b in earlier}) == 1 and sentence.text[number.end :] in ("", ".")
    if not (alone or _CASE.match(sentence.text, number.end)) or number.spelled:
        return None
    found = _inherited(sentence, number, replace(last, qualifier=""))
    return replace(found[0], start=number.start) if found else None


def _paired(sentence: Sentence, run: list[Number], meanings: dict[str, Meaning]) -> list[Binding] | None:
    """Values given to a list of names in turn. None if no such list stands before the run."""
    listed = _listed_symbols(sentence, run[0], meanings) or _listed_phrases(sentence, run)
    settings, start = listed or _listed_names(sentence, run) or ([], 0)
    if len(settings) < 2 or len(run) == 1:
        return None
    if len(settings) != len(run):
        return []
    pairs = ((s, fitted(s, sentence, number)) for s, number in zip(settings, run, strict=True) if s)
    known = sentence.vocabulary.settings
    return [
        Binding(s, value, "name" if s.id in known else "own", start, run[-1].end)
        for s, value in pairs
        if value
    ]


def _listed_symbols(
    sentence: Sentence, first: Number, meanings: dict[str, Meaning]
) -> tuple[list[SettingType | None], int] | None:
    match = _SYMBOL_LIST.search(sentence.text, max(0, first.start - 60), first.start)
    if not match or not sentence.only("link", sentence.text[match.end() : first.start]):
        return None
    settings: list[SettingType | None] = []
    for symbol in re.findall(SYMBOL, match[0]):
        usual = [
            s for s in sentence.vocabulary.settings_for_symbol(symbol) if s.symbol_fits(sentence.context)
        ]
        meaning = meanings.get(plain_symbol(symbol))
        settings.append(
            usual[0] if usual else meaning.setting if meaning else own_setting(symbol, sentence.vocabulary)
        )
    return settings, match.start()


def _listed_phrases(sentence: Sentence, run: list[Number]) -> tuple[list[SettingType | None], int] | None:
    """As many names as values, some of them the paper's own: "the radius r and the batch size are"."""
    link = _ARE.search(sentence.text, max(0, run[0].start - 40), run[0].start) if len(run) > 1 else None
    if not link:
        return None
    items: list[tuple[SettingType | str, bool]] = []
    end = start = link.start()
    while len(items) < len(run):
        symbol = _LAST_SYMBOL.search(sentence.text, max(0, end - 25), end)
        stop = symbol.start() if symbol else end
        known = next((name for name in sentence.names if name.term.end == stop and name.is_firm), None)
        phrase, is_quantity = name_ending_at(sentence, stop)
        start = min(stop - len(phrase), known.term.start if known else stop)
        joint = _LAST_AND.search(sentence.text, max(0, start - 12), start)
        if start == stop or (not joint and len(items) + 1 < len(run)):
            return None
        own = sentence.text[start:end]
        items.insert(0, (known.namings[0].setting, True) if known else (own, is_quantity))
        end = joint.start() if joint else start
    head = _SHARED_HEAD.search(sentence.text, 0, start)
    if not any(isinstance(name, str) for name, _ in items) or not (head or all(sure for _, sure in items)):
        return None
    suffix = f" {head[1]}" if head else ""
    return [
        own_setting(name + suffix, sentence.vocabulary) if isinstance(name, str) else name
        for name, _ in items
    ], start


def _listed_names(sentence: Sentence, run: list[Number]) -> tuple[list[SettingType | None], int] | None:
    names = [name for name in sentence.names if name.term.end <= run[0].start]
    while names and not names[-1].is_firm:
        names.pop()
    if len(names) > 2 and re.search(r"\b(?:for|of|in) (?:the )?$", sentence.text[: names[-1].term.start]):
        names.pop()  # it only qualifies the names before it
    link = sentence.text[names[-1].term.end : run[0].start] if names else ";"
    if read_link(sentence, link) is None:
        return None
    listed = [names.pop()]
    while names and _AND.fullmatch(sentence.text, names[-1].term.end, listed[0].term.start):
        if any(name_after(sentence, number) is names[-1] for number in sentence.numbers):
            break  # it has its own value: "4 layers, a width of 256 and 8 heads"
        listed.insert(0, names.pop())
    start = listed[0].term.start
    settings: list[SettingType | None] = [
        next((naming.setting for naming in name.namings if not naming.unit), None) for name in listed
    ]
    plural = re.search(r"\b(?:are|were)\b", link) and not listed[-1].term.text.endswith("s")
    if len(listed) == 1 and plural and re.search(r"(?:,|\band)(?: the)? $", sentence.text[:start]):
        settings.insert(0, None)  # a name that we do not know comes first
    return settings, start
