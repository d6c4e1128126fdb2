"""Settings that belong to one method, and so are in no vocabulary."""

import re

from paperlens.rules.paper.sentence import SYMBOL, Sentence
from paperlens.rules.settings.own.actions import name_by_action
from paperlens.rules.settings.own.counts import bind_count
from paperlens.rules.settings.own_names import name_ending_at, own_setting
from paperlens.rules.settings.symbols import Meaning
from paperlens.rules.settings.values import Binding, assigned_symbol, is_complete, is_operand
from paperlens.text.numbers import Number
from paperlens.text.terms import plain_symbol

_LINK = re.compile(
    rf"(?<=\w)(?:,? \(?(?P<symbol>{SYMBOL})[),]?)?"
    r"(?: (?:used )?(?:for|in|on) (?:[\w-]+ ){0,5}?[\w-]+(?= (?:is|was|are|were|to) ))?"
    r"(?:, which(?: we)?(?= ))?"
    r"(?:(?P<set>(?: (?:is|was|are|were))?(?: \w+ly)? (?:set|fixed|chosen) (?:to be|to|at|as))"
    r"|(?P<to> to be| to| as)"
    rf"| (?:is|was|of|at(?= {SYMBOL} ?=))| ?[=:]|(?= $)) (?:(?P<equated>{SYMBOL}) ?= ?)?[(\[{{]?$"
)
_SETS = re.compile(
    r"\b(?:[Ss]et|[Ss]etting|[Ff]ix|fixed|choose|chose|limit(?:ed)?)(?: (?:the|an?|our))?(?: max\w*"
    r"| min\w*)? $"
)
_SETS_ANOTHER = re.compile(r"\b(?:set|fix|fixed) .* to \S*\d\S*,? (?:and )?(?:the )?(?:max\w* |min\w* )?$")
_GIVEN = re.compile(r"\b(?:with|use[sd]?|using) an? $")  # "with a lookahead of 3"
_IDENTIFIER = re.compile(r"(?:(?<=[,:] )|(?<=\()|(?<=and ))(?P<symbol>[A-Za-z]{2,8}) = $")
_OWNED = re.compile(r" (?:has|have|had|gets?|receives?) an? (?P<quantity>\w+) of $")
_AFTER = re.compile(r" ((?:[A-Za-z][\w-]* ){1,3}[a-z]+)(?=[,.;]| (?:in|for|and|on|with)\b)")
_PER = re.compile(r" ((?:[a-z-]+ )?[a-z]+s per [a-z]+)\b")
_OF_OWNER = re.compile(
    rf"\b[Tt]he (?P<dial>[a-z]+)(?: (?P<symbol>{SYMBOL}))? (?:of|for|on) the "
    r"(?P<owner>(?:[\w-]+ ){0,2}?[\w-]+)"
    r" (?:(?:is|was)(?: \w+ly)?(?: (?:set|fixed) (?:to|at|as))?|to) $"
)
_TERMS = ("loss", "term", "objective", "penalty", "regularizer")
_WEIGHTED = re.compile(
    r"(?P<verb> (?:is|was) (?:down-?)?(?:weighted|scaled|multiplied)| with a (?=weight|coeff))?"
    r" ?(?:(?:by|with)(?: an? (?:factor|weight|coefficient) of)?|(?:weight|coefficient) of) $"
)
_WITH_DIAL = re.compile(
    r"(?<=\w)(?: (?:on|over|to) (?:[\w-]+ ){0,3}?[\w-]+)?"
    r" with an? (?P<dial>weight|coefficient|strength)(?: of)? $"
)
_SUBJECT = re.compile(
    rf"(?:^|\b(?:[Ww]here|[Hh]ere,?|and|parameter) |, )(?P<symbol>{SYMBOL})(?P<between> [^=;\d]{{3,90}}?)"
    r"(?:,? (?:and|which|that))?(?: is| was| we)?(?: \w+ly)? (?:set|fixed)(?: it)? (?:to|as) $"
)
_INDICES = frozenset("ijtxyzfl")


def bind_own(sentence: Sentence, number: Number, meanings: dict[str, Meaning]) -> Binding | None:
    """A value that the sentence sets by a name or a symbol of the paper's own."""
    if is_operand(sentence, number) or re.match(r" ?[×x] ?\d", sentence.text[number.end :]):
        return None
    if number.spelled and not sentence.text.endswith(" to ", 0, number.start):
        return bind_count(sentence, number)
    if name := _name_after(sentence, number):
        setting = own_setting(name, sentence.vocabulary)
        return Binding(setting, number, "own", number.start, number.end + 1 + len(name))
    if counted := bind_count(sentence, number):
        return counted
    name, start = (
        name_by_action(sentence, number)
        or _weighted_before(sentence, number)
        or _owned_before(sentence, number)
        or _term_before(sentence, number)
        or _apposed(sentence, number)
        or _name_before(sentence, number)
        or _symbol_before(sentence, number)
        or _symbol_as_subject(sentence, number)
        or ("", 0)
    )
    if not name:
        return None
    meaning = meanings.get(plain_symbol(name))
    setting = meaning.setting if meaning and meaning.own else own_setting(name, sentence.vocabulary)
    share = sentence.text.startswith(" of ", number.end) and name.startswith(
        ("share", "probability of being")
    )
    if not share and not is_complete(setting, sentence, number):
        return None
    definition = meaning.passage if meaning and meaning.own else None
    return Binding(setting, number, "own", start, number.end, definition=definition)


def _name_before(sentence: Sentence, number: Number) -> tuple[str, int] | None:
    if owned := _OWNED.search(sentence.text, 0, number.start):  # "the text loss has a weight of 0.3"
        owner, _ = name_ending_at(sentence, owned.start())
        if owner.endswith(_TERMS) and sentence.follows("quantity", owned.end("quantity")):
            return f"{owner} {owned['quantity']}", owned.start() - len(owner)
    link = _LINK.search(sentence.text, max(0, number.start - 80), number.start)
    if not link:
        return None
    name, is_quantity = name_ending_at(sentence, link.start())
    start = link.start() - len(name)
    told = bool(_SETS.search(sentence.text, 0, start) or _SETS_ANOTHER.search(sentence.text, 0, start))
    if not name or (link["to"] and not told):
        return None
    is_subject = re.search(r"(?:^|[,;:] |\bwhere |\bwhile )(?:[Tt]he |and the )?$", sentence.text[:start])
    is_set = (link["set"] and is_subject) or (link["to"] and told)
    symbol = link["symbol"] or link["equated"] or ""
    telling = symbol or link["set"] or " " in name or sentence.only("dial", name)
    given = link[0] == " of " and _GIVEN.search(sentence.text, 0, start) and sentence.says("choosing")
    if not (is_set or given) and not (is_quantity and telling):
        return None
    return f"{name} {symbol}".strip(), start


def _owned_before(sentence: Sentence, number: Number) -> tuple[str, int] | None:
    """The form "the weight λ of the text loss is 3"."""
    match = _OF_OWNER.search(sentence.text, max(0, number.start - 90), number.start)
    if (
        not match
        or not sentence.only("dial", match["dial"])
        or sentence.says("phrase_end", *match.span("owner"))
    ):
        return None
    return f"{match['owner']} {match['dial']} {match['symbol'] or ''}".strip(), match.start("dial")


def _weighted_before(sentence: Sentence, number: Number) -> tuple[str, int] | None:
    """The forms "we weight the text loss by 3" and "the text loss is scaled by 3"."""
    link = _WEIGHTED.search(sentence.text, max(0, number.start - 50), number.start)
    name = name_ending_at(sentence, link.start())[0] if link else ""
    if not link or not name.endswith(_TERMS):
        return None
    start = link.start() - len(name)
    told = link["verb"] or re.search(r"\b(?:weigh|scal|multipl)\w* the $", sentence.text[:start])
    return (f"{name} weight", start) if told else None


def _term_before(sentence: Sentence, number: Number) -> tuple[str, int] | None:
    """The form "a smoothness penalty on the outputs with a coefficient of 0.2"."""
    link = _WITH_DIAL.search(sentence.text, max(0, number.start - 80), number.start)
    name = name_ending_at(sentence, link.start())[0] if link else ""
    return (f"{name} {link['dial']}", link.start() - len(name)) if link and name.endswith(_TERMS) else None


def _apposed(sentence: Sentence, number: Number) -> tuple[str, int] | None:
    """The form "a larger loss weight, 3.0, on the text"."""
    if not (sentence.text.endswith(", ", 0, number.start) and sentence.text.startswith(", ", number.end)):
        return None
    name, _ = name_ending_at(sentence, number.start - 2)
    is_dial = " " in name and sentence.only("dial", name.split()[-1])
    return (name, number.start - 2 - len(name)) if is_dial else None


def _symbol_as_subject(sentence: Sentence, number: Number) -> tuple[str, int] | None:
    """The form "λ balances the two terms and is set to 0.5", with no other symbol in the way."""
    if not sentence.text.endswith((" to ", " as "), 0, number.start):
        return None
    match = _SUBJECT.search(sentence.text, 0, number.start)
    if not match or match["symbol"] in ("a", "A", "I"):
        return None
    if set(re.findall(SYMBOL, match["between"])) - {"a"}:
        return None
    if any(name.is_firm and match.start() < name.term.start < number.start for name in sentence.names):
        return None
    return match["symbol"], match.start("symbol")


def _name_after(sentence: Sentence, number: Number) -> str:
    """The name in "use a 0.01 bias update rate" and "use 20 labels per class"."""
    if not re.search(r"\b(?:use[sd]?|using|with|and)(?: an?)? $", sentence.text[: number.start]):
        return ""
    if per := _PER.match(sentence.text, number.end):
        return "" if re.search(r"per (?:second|minute|hour|day)", per[1]) else per[1]
    after = _AFTER.match(sentence.text, number.end)
    if not after or number.value == int(number.value):
        return ""
    name, is_quantity = name_ending_at(sentence, after.end())
    return name if is_quantity and name == after[1] else ""


def _symbol_before(sentence: Sentence, number: Number) -> tuple[str, int] | None:
    match = assigned_symbol(sentence, number) or _IDENTIFIER.search(sentence.text, 0, number.start)
    if not match:
        return None
    symbol, before = plain_symbol(match["symbol"]), sentence.text[: match.start()]
    index = match["symbol"][0] in _INDICES and len(symbol) <= 2
    if index or re.fullmatch(r".[ijt],?[ijk]?", symbol):
        return None
    if sentence.text[number.end : number.end + 1].isalpha():  # "d = 4s" is a product
        return None
    if "∈" in match[0] and not sentence.says("search"):
        return None
    if (
        "=" not in match[0]
        and "∈" not in match[0]
        and not re.search("set|chosen|fixed", match[0])
        and not _SETS.search(before)
    ):
        return None
    if re.search(r"\b(?i:for|if|when|at|from|until|corresponds to)(?: the)? $", before):
        return None
    if sentence.vocabulary.cue("not_a_setting").fullmatch(match["symbol"]):
        return None
    return match["symbol"], match.start()
