"""Of all the values that a launch gives to a setting, the one that wins."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from paperlens.audit.lexicon import Lexicon, Meaning, chosen_by_call, naming_of, spaced, wording
from paperlens.audit.things import Known, Mention, Source, text_of
from paperlens.audit.trace.tracer import Trace
from paperlens.schema.findings import config_key
from paperlens.schema.runs import Line

SEVERAL = "the code has several values for it"
_UNDECIDED = "a branch, a loop or later code may change it"
_UNSEEN = "it may be set where we could not read"
_ONE_OF_MANY = "it may belong to another part of the model"


@dataclass(frozen=True)
class Assigned:
    """A value that the code gives to a setting."""

    key: str
    slot: str  # the key with its part, as a config has it
    known: Known
    mention: Mention
    numbers: tuple[float, ...] = ()  # if it is a list
    option: str | None = None  # if it is a choice
    unit: str | None = None
    qualified: bool = False  # named for some part that the paper does not name
    doubt: str = ""  # why a mismatch with the paper may be none

    @property
    def identity(self) -> object:
        return self.numbers or self.option or self.known.value, self.unit

    @property
    def words(self) -> str:
        """All that the code says of it."""
        return spaced(f"{self.mention.name} {self.known.name} {self.mention.help}")


class Settings:
    """`lines` holds a line of the guide for each of its config keys."""

    def __init__(self, trace: Trace, lexicon: Lexicon, lines: Mapping[str, Line], *, exported: bool) -> None:
        self._trace, self._lexicon, self._lines, self._exported = trace, lexicon, lines, exported
        self._unknown: set[str] = set()  # the slots that are given a value that we cannot work out
        self._units = {
            (mention.within, mention.name.removesuffix("_unit")): text_of(mention.value)
            for mention in trace.mentions
            if mention.name.endswith("_unit") and isinstance(mention.value, Known)
        }
        self.unnamed: list[Mention] = []  # a command's numbers that are no setting that we know
        offered = defaultdict(list)
        for mention in trace.mentions:
            for assigned in self._assigned(mention):
                offered[assigned.slot].append(assigned)
        winners = {slot: self._winners(found) for slot, found in offered.items()}
        optimizers = {assigned.option for assigned in winners.get("optimizer", [])}
        self.by_slot = {
            slot: found for slot, found in winners.items() if exported or _applies(found[0].key, optimizers)
        }

    def number(self, slot: str) -> float | None:
        found = self.by_slot.get(slot, [])
        return found[0].known.number if found else None

    def _assigned(self, mention: Mention) -> Iterator[Assigned]:
        if self._exported and mention.declared and (line := self._lines.get(mention.name)):
            meanings = [Meaning(line.key, line.part or "")]
        else:
            meanings = self._lexicon.meanings(mention.name, mention.within, mention.declared, mention.help)
        if not meanings and _is_a_commands_number(mention):
            self.unnamed.append(mention)
        for meaning in meanings:
            parts = [meaning.qualifier, *(mention.within[::-1] if mention.declared else ())]
            slots = (config_key(meaning.key, part) for part in parts if part)
            slot = next((slot for slot in slots if slot in self._lines), meaning.key)
            value = mention.value
            if isinstance(value, tuple) and meaning.member is not None:
                value = value[meaning.member] if len(value) == 2 else None
            if value is None or (isinstance(value, Known) and value.derived):
                self._unknown.add(slot)
            elif assigned := self._typed(meaning, slot, mention, value):
                yield assigned

    def _typed(
        self, meaning: Meaning, slot: str, mention: Mention, value: Known | tuple[Known, ...]
    ) -> Assigned | None:
        key, known = meaning.key, value[0] if isinstance(value, tuple) else value
        if known.value is None or (not mention.declared and self._is_another_settings(known, key)):
            return None
        assigned = Assigned(key, slot, known, mention, unit=self._unit(key, mention, known))
        assigned = replace(assigned, qualified=bool(meaning.qualifier) and slot == key)
        if isinstance(value, tuple) and len(value) > 1:
            numbers = tuple(member.number for member in value if member.number is not None)
            return replace(assigned, numbers=numbers) if mention.declared and numbers else None
        kind = self._lexicon.vocabulary.settings.get(key)
        option = self._lexicon.option_of(key, text_of(known) or "") if kind and kind.choices else None
        if option or (self._exported and mention.declared):
            return replace(assigned, option=option)
        if known.number is None or (kind and kind.choices):
            return None
        if kind is None or kind.allows(known.number):
            return assigned
        # Out of range, a default means "unused", but what someone typed may be their mistake.
        return assigned if known.source <= Source.CONFIG and kind.standard and known.number > 0 else None

    def _is_another_settings(self, known: Known, key: str) -> bool:
        """`batch_size=args.eval_batch_size` does not make it the training batch."""
        if not known.name:
            return False
        own = self._lexicon.meanings(known.name, (), True, "")
        is_other = bool(own) and not any(meaning.key == key and not meaning.qualifier for meaning in own)
        return is_other or wording().other_uses.search(spaced(known.name)) is not None

    def _unit(self, key: str, mention: Mention, known: Known) -> str | None:
        if stated := self._units.get((mention.within, mention.name)):
            return stated
        words = spaced(f"{known.name} {mention.name}").split()
        forms = naming_of(key).forms
        return next((unit for word in words for unit, form in forms.items() if form.fullmatch(word)), None)

    def _winners(self, found: list[Assigned]) -> list[Assigned]:
        found = [assigned for assigned in found if not assigned.qualified] or found
        best = min(assigned.known.source for assigned in found)
        top = [assigned for assigned in found if assigned.known.source == best]
        top = [assigned for assigned in top if assigned.mention.declared] or top
        fixed = [assigned for assigned in found if _is_fixed_in_the_optimizer(assigned)]
        if fixed and best < Source.LITERAL and not any(a.known.place in self._trace.used for a in top):
            top = fixed  # the option is declared, and nothing reads it
        if len({assigned.unit for assigned in top}) > 1:  # a warmup of 0 steps and of 5 epochs
            top = [assigned for assigned in top if assigned.known.value] or top
        top.sort(key=lambda assigned: not (assigned.known.sure and assigned.mention.sure))
        distinct: dict[object, Assigned] = {}
        for assigned in top:
            distinct.setdefault(assigned.identity, assigned)
        return [replace(a, doubt=SEVERAL if len(distinct) > 1 else self._doubt(a)) for a in distinct.values()]

    def _doubt(self, assigned: Assigned) -> str:
        source = assigned.known.source
        if not (assigned.known.sure and assigned.mention.sure):
            return _UNDECIDED
        if assigned.qualified or (source >= Source.LITERAL and naming_of(assigned.key).many):
            return _ONE_OF_MANY
        unseen = source >= Source.LITERAL and assigned.slot in self._unknown
        if (unseen and not _is_fixed_in_the_optimizer(assigned)) or (
            source >= Source.OPTION and self._trace.blind
        ):
            return _UNSEEN
        return ""


def _is_fixed_in_the_optimizer(assigned: Assigned) -> bool:
    """0 and 1 are left out, as they stand in for what a schedule or a parameter group sets."""
    mention, known = assigned.mention, assigned.known
    chosen = chosen_by_call(mention.within[0]) if mention.within and not mention.declared else None
    literal = known.source is Source.LITERAL and known.number not in (None, 0, 1)
    return chosen is not None and chosen[0] == "optimizer" and literal and known.sure and mention.sure


def _applies(key: str, optimizers: set[str | None]) -> bool:
    needed = naming_of(key).optimizers
    return not (needed and optimizers) or not optimizers.isdisjoint(needed)


def _is_a_commands_number(mention: Mention) -> bool:
    known, words = mention.value, spaced(mention.name)
    typed = isinstance(known, Known) and known.source is Source.COMMAND and known.number is not None
    return (
        typed
        and mention.declared
        and not (wording().plumbing.search(words) or wording().other_uses.search(words))
    )
