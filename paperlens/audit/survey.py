"""Finds a folder's launches and follows each one."""

import posixpath
from collections.abc import Iterator
from dataclasses import replace

from paperlens.audit.files import DATA
from paperlens.audit.launches import Launch, bare_scripts, documented_launches, may_launch, named_configs
from paperlens.audit.lexicon import wording
from paperlens.audit.pairing import Pairer, Pairing, said_by
from paperlens.audit.things import Known, Place, Source, Table, leaves
from paperlens.audit.trace.options import Options
from paperlens.audit.trace.tracer import Codebase, Trace, trace_launch
from paperlens.schema.findings import Run

_MOST_STEPS = 1_000_000  # for the whole folder
_MOST_LAUNCHES = 2000
_CONFIGS_SETTINGS = 2  # a file with fewer is about something else
_TRAINING = ("learning_rate", "batch_size", "epochs", "optimizer")


class Survey:
    def __init__(self, code: Codebase, pairer: Pairer, runs: list[Run]) -> None:
        self._code, self._pairer = code, pairer
        self._run_names = {name: run for run in runs for name in (run.id, run.name)}
        self._steps = 0
        self.traced: list[tuple[Launch, Trace]] = []
        self.sections: dict[str, Run] = {}  # by the name of a launch that is one run's section of a config
        self.unfollowed = 0
        documented = documented_launches(code.files, code.python)
        self._follow(documented)
        reached = self._reached()
        scripts = [launch for launch in bare_scripts(code.files) if launch.file not in reached]
        # Beside documented commands, a script that none of them starts must name its run.
        self._follow(list(filter(self._names_a_run, scripts)) if self._trains() else scripts)
        self._follow(self._config_launches())

    def _follow(self, launches: list[Launch]) -> None:
        """The likeliest go first, in case there are too many."""
        ordered = sorted(launches, key=lambda launch: -len(self._paired(launch).matched))
        room = max(_MOST_LAUNCHES - len(self.traced), 0)
        self.unfollowed += len(ordered[room:])
        for launch in ordered[:room]:
            follow = self._steps < _MOST_STEPS and not self._code.python.is_spent
            self.unfollowed += bool(launch.script) and not follow
            trace = trace_launch(launch, self._code, follow_script=follow)
            self._steps += trace.steps
            self.traced.append((launch, trace))

    def _names_a_run(self, launch: Launch) -> bool:
        return self._paired(launch).by_name

    def _paired(self, launch: Launch) -> Pairing:
        """By its command alone."""
        return self._pairer.pair(said_by(launch, Options(launch).mentions()))

    def _reached(self) -> set[str]:
        return {file for _, trace in self.traced for file in trace.files}

    def _trains(self) -> bool:
        meanings = self._code.lexicon.meanings
        return any(
            meaning.key == "learning_rate"
            for launch, trace in self.traced
            for mention in (trace.mentions if launch.script else ())
            for meaning in meanings(mention.name, mention.within, mention.declared, mention.help)
        )

    def _config_launches(self) -> list[Launch]:
        """Configs that nothing names. One that lies beside a documented one is launched as that one is."""
        files, reached = self._code.files, self._reached()
        templates = {
            posixpath.dirname(file): (launch, option)
            for launch, _ in reversed(self.traced)
            for option, file, _ in named_configs(launch, files)
            if file and option in launch.options
        }
        unread = [name for name in files.ending(DATA) if name not in reached and may_launch(name, files)]
        tables = {name: table for name in unread if (table := self._settings_file(name))}
        launches = []
        for name in (name for name in tables if name not in self._code.configs.bases):
            launch = Launch(name, name, config=name)
            if posixpath.dirname(name) in self._code.configs.groups and not self._names_a_run(launch):
                continue
            if template := templates.get(posixpath.dirname(name)):
                like, option = template
                options = {option: Known(name, Place(name, 1), Source.COMMAND, option)}
                launch = replace(
                    like, name=name, file=name, lines=None, config=name, options={**options}, about=""
                )
            launches += list(self._sections(launch, tables[name])) or [launch]
        return launches

    def _settings_file(self, name: str) -> Table | None:
        files, meanings = self._code.files, self._code.lexicon.meanings
        if name.endswith(".json") and not files.single and not wording().trains.search(files.text(name)):
            return None
        table = self._code.configs.load(name)
        if table is None or files.single or self._pairer.by_id(name, files.text(name)):
            return table
        keys = {m.key for (*within, key), _ in leaves(table) for m in meanings(key, tuple(within), True, "")}
        return table if len(keys) >= _CONFIGS_SETTINGS or not keys.isdisjoint(_TRAINING) else None

    def _sections(self, launch: Launch, table: Table) -> Iterator[Launch]:
        for outer, group in table.entries.items():
            for name, section in group.entries.items() if isinstance(group, Table) else ():
                if isinstance(section, Table) and (run := self._run_names.get(name)):
                    self.sections[f"{launch.name} ({run.id})"] = run
                    yield replace(launch, name=f"{launch.name} ({run.id})", section=(outer, name))
