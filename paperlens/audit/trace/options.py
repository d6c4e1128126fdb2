"""A launch's options: what its script declares, under what its command gives."""

from collections.abc import Iterator
from dataclasses import replace

from paperlens.audit.launches import Launch
from paperlens.audit.things import Items, Known, Mention, Source, Table, Thing, plain, scalar, text_of
from paperlens.audit.trace.objects import Call

_SWITCHES = {"store_true": False, "store_false": True}


class Options:
    def __init__(self, launch: Launch) -> None:
        self.table = Table(dict(launch.options), partial=True)  # as the code sees them
        self._given = dict(launch.options)
        self._positionals = list(launch.positionals)
        self._values = dict(launch.options)  # as they are reported
        self._help: dict[str, str] = {}

    def declare(self, name: str, default: Thing | None, help_text: str = "", *spellings: str) -> None:
        self._help[name] = help_text
        typed = next((spelling for spelling in (name, *spellings) if spelling in self._given), None)
        if typed:
            thing = self._given[typed]
            self._values.pop(typed, None)
        else:
            thing = sourced(default, Source.OPTION, name)
            before = self._values.get(name)
            if isinstance(before, Known) and isinstance(thing, Known) and before.value != thing.value:
                thing = replace(thing, sure=False)  # two subcommands, each with its own default
        self.table.entries[name] = self._values[name] = thing

    def add_argument(self, call: Call) -> None:
        """As argparse, optparse and click declare one."""
        flags = [text for text in map(text_of, call.positional) if text]
        if not flags:
            return
        spellings = [flag.partition("/")[0].lstrip("-").replace("-", "_") for flag in flags]
        longest = next(
            (s for s, flag in zip(spellings, flags, strict=True) if flag[:2] == "--"), spellings[0]
        )
        name, action = text_of(call.named.get("dest")) or longest, text_of(call.named.get("action")) or ""
        default = call.named.get("default", Known(_SWITCHES.get(action), call.place))
        if not flags[0].startswith("-") and self._positionals:
            self._given[name] = replace(self._positionals.pop(0), name=name)
        elif action == "store_false" and any(spelling in self._given for spelling in spellings):
            self._given[name] = Known(False, call.place, Source.COMMAND, name)
        self.declare(name, default, text_of(call.named.get("help")) or "", *spellings)

    def set_default(self, name: str, thing: Thing | None) -> None:
        if not self.was_typed(name):
            self.table.entries[name] = self._values[name] = sourced(thing, Source.OPTION, name)

    def was_typed(self, name: str) -> bool:
        value = self._values.get(name)
        return name in self._given or (isinstance(value, Known) and value.source is Source.COMMAND)

    def overwrite(self, name: str, thing: Thing | None) -> None:
        """A literal replaces the option's value. After anything else, that value is in doubt."""
        before = self._values.get(name)
        if isinstance(thing, Known) and thing.sure and not thing.derived:
            source = before.source if isinstance(before, Known) else Source.OPTION
            self._values[name] = replace(thing, source=min(source, thing.source), name=name)
        elif isinstance(before, Known):
            self._values[name] = replace(before, sure=False)

    def mentions(self) -> Iterator[Mention]:
        for dotted, thing in self._values.items():
            *within, name = dotted.split(".")
            yield Mention(name, plain(thing), tuple(within), True, self._help.get(dotted, ""))


def sourced(thing: Thing | None, source: Source, name: str) -> Thing | None:
    """The thing as an option's or a config's value."""
    if isinstance(thing, Items):
        return Items([sourced(m, source, name) if isinstance(m, Known) else None for m in thing.members])
    if not isinstance(thing, Known):
        return thing
    number = scalar(thing.value) if isinstance(thing.value, str) else None
    value = number if isinstance(number, int | float) else thing.value  # argparse converts "1e-3"
    return replace(thing, value=value, source=min(source, thing.source), name=name, derived=False)
