"""The ways in which a folder's code is started: its documented commands, and its configs and scripts."""

import math
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from paperlens.audit.files import DATA, PROSE, PYTHON, SHELL, SourceFiles
from paperlens.audit.lexicon import spaced, wording
from paperlens.audit.read.prose import snippets
from paperlens.audit.read.python import PythonFiles
from paperlens.audit.read.shell import UNKNOWN, Shell, ShellCommand, Word
from paperlens.audit.things import Items, Known, Place, Source, Thing, scalar, text_of

_PYTHON = re.compile(r"(?i)\$?i?python[\d.]*|torchrun|deepspeed|accelerate|horovodrun|mpirun|mpiexec|srun")
_SPREADS = re.compile(r"torchrun|distributed|deepspeed|accelerate|horovod|mpi(run|exec)|srun")
_LAUNCHER_MODULES = ("torch.distributed", "accelerate", "deepspeed", "paddle.distributed")
_NOT_PROGRAMS = re.compile(
    r"pip\d?|conda|git|wget|curl|echo|printf|cat|cp|mv|rm|ls|sed|grep|chmod|docker|apt(-get)?|sudo|pytest|vim?"
    r"|tensorboard|paperlens|(ba|z)?sh|sbatch|[-#].*"
)
_OPTION = re.compile(r"--?[A-Za-z].*", re.DOTALL)
_OVERRIDE = re.compile(r"\+{0,2}([A-Za-z_][\w./]*)=(.*)", re.DOTALL)
_SLURM_GPUS = re.compile(r"(?m)^#SBATCH +--(?:gres[= ]gpu:(?:\w+:)?|gpus-per-node[= ](?:\w+:)?)(\d{1,4})\b")
_SLURM_NODES = re.compile(r"(?m)^#SBATCH +(?:--nodes[= ]|-N ?)(\d{1,4})\b")
_IMPORTED = re.compile(r"(?m)^[ \t]*(?:from +([\w.]+) +import +\(?([\w, ]*)|import +([\w., ]+))")
Options = dict[str, Thing | None]


@dataclass
class Launch:
    name: str
    file: str
    lines: tuple[int, int] | None = None  # of its command
    script: str | None = None  # the Python file that it starts, if the folder has it
    program: str = ""  # as the command names it
    folder: str = ""
    options: Options = field(default_factory=dict)
    positionals: list[Known] = field(default_factory=list)
    config: str | None = None  # a config file that is the launch, with no command of its own
    section: tuple[str, ...] = ()  # the part of that file that is for this launch alone
    devices: int | None = None  # if its launcher, or the script's heading, gives a count
    spread: bool = False  # it is started by a launcher for several devices
    about: str = ""  # the prose around it


def documented_launches(files: SourceFiles, python: PythonFiles) -> list[Launch]:
    launches = []
    for name in filter(lambda name: may_launch(name, files), files.ending((*SHELL, *PROSE))):
        try:
            found = list(_launches_in(name, files, python))
        except RecursionError:
            files.skipped[name] = "unparsable"
            continue
        launches += found if len(found) == 1 else [_numbered(launch) for launch in found]
    return launches


def may_launch(name: str, files: SourceFiles) -> bool:
    return files.single or not wording().not_launches.search(name)


def bare_scripts(files: SourceFiles) -> list[Launch]:
    """The Python files that speak of training, and that no other file imports."""
    imported, training = set(), []
    for name in filter(lambda name: may_launch(name, files), files.ending(PYTHON)):
        text = files.text(name)
        own = posixpath.basename(name)[:-3]
        imported |= {
            w for groups in _IMPORTED.findall(text) for w in re.findall(r"\w+", " ".join(groups))
        } - {own}
        named = files.single or wording().training_script.search(spaced(own))
        if own != "__init__" and (named or wording().trains.search(text)):
            training.append((name, own, "__main__" in text and (named or own == "main")))
    return [
        Launch(name, name, script=name, program=name, folder=posixpath.dirname(name))
        for name, own, starts in training
        if starts or own not in imported
    ]


def named_configs(launch: Launch, files: SourceFiles) -> Iterator[tuple[str, str | None, str]]:
    """Each config in a command: its option, its file if the folder has it, and what follows a colon."""
    for option, thing in [*launch.options.items(), *(("config", known) for known in launch.positionals)]:
        written, _, argument = (text_of(thing) or "").partition(":")
        is_config = wording().config.search(spaced(option)) is not None
        if written.lower().endswith((*DATA, *PYTHON) if is_config else (".yaml", ".yml", ".toml")):
            yield option, files.find(written.rpartition(UNKNOWN)[2], launch.folder), argument


def _numbered(launch: Launch) -> Launch:
    return replace(launch, name=f"{launch.file}:{launch.lines[0]}") if launch.lines else launch


def _launches_in(name: str, files: SourceFiles, python: PythonFiles) -> Iterator[Launch]:
    text, shell = files.text(name), Shell()
    if name.lower().endswith(SHELL):
        commands = [(command, "") for command in shell.commands(text)]
    else:
        commands = [(c, s.about) for s in snippets(name, text) for c in shell.commands(s.text, s.line)]
    for command, about in commands:
        if launch := _launch(name, command, files, python):
            launch.about = about
            if launch.devices is None and (gpus := _SLURM_GPUS.search(text)):
                nodes = _SLURM_NODES.search(text)
                launch.devices = int(gpus[1]) * int(nodes[1] if nodes else 1)
            yield launch


def _launch(name: str, command: ShellCommand, files: SourceFiles, python: PythonFiles) -> Launch | None:
    words = command.words
    if _NOT_PROGRAMS.fullmatch(words[0].text):
        return None
    folder = posixpath.normpath(posixpath.join(posixpath.dirname(name), command.folder)).removeprefix(".")
    at = _program_at(words)
    program = words[at].text
    if program.endswith(PYTHON):
        script = files.find(re.sub(r"^.*\$\w*/?", "", program), folder)
    else:
        module = python.find(program, folder) if re.fullmatch(r"\w+(\.\w+)*", program) else None
        script = module and (python.file_of(f"{module}/__main__") or (at and python.file_of(module)) or None)
    options, positionals = _arguments(name, words[at + 1 :])
    if (not script and len(options) < 2) or not options.keys().isdisjoint(("h", "help")):
        return None
    launch = Launch(name, name, command.lines, script, program, folder, options, positionals)
    launch.spread = any(_SPREADS.search(word.text) for word in words[:at])
    launch.devices = _devices(name, words[:at], command.visible_devices)
    return launch


def _program_at(words: list[Word]) -> int:
    """Where the program is named, after any interpreter and launcher."""
    for index, word in enumerate(words):
        started = any(_PYTHON.fullmatch(posixpath.basename(before.text)) for before in words[: min(index, 8)])
        if word.text.endswith(PYTHON) and (started or not index or words[0].text.startswith(UNKNOWN)):
            return index
        if started and words[index - 1].text == "-m" and not word.text.startswith(_LAUNCHER_MODULES):
            return index
    return 0


def _devices(name: str, launcher: list[Word], visible: str) -> int | None:
    options, _ = _arguments(name, launcher)
    counts = [
        thing.number if isinstance(thing, Known) else None
        for option, thing in options.items()
        if wording().devices.search(spaced(option)) or wording().nodes.search(spaced(option))
    ]
    if counts:
        return int(math.prod(filter(None, counts))) if all(counts) else None
    if re.fullmatch(r"\d+(,\d+)+", visible):
        return visible.count(",") + 1
    return 1 if visible.isdigit() else None


def _arguments(file: str, words: list[Word]) -> tuple[Options, list[Known]]:
    given: dict[str, list[Word]] = {}
    flags: dict[str, Word] = {}
    positionals: list[Word] = []
    values = positionals
    for word in words:
        override = _OVERRIDE.fullmatch(word.text)
        if _OPTION.fullmatch(word.text):
            option, equals, value = word.text.lstrip("-").partition("=")
            option = option.replace("-", "_")
            flags[option], given[option] = word, [replace(word, text=value)] if equals else []
            values = positionals if equals else given[option]
        elif override:
            given[override[1]] = [replace(word, text=override[2])]
        else:
            values.append(word)
    options: Options = {
        option: _value(file, option, words or [replace(flags[option], text="true")])
        for option, words in given.items()
    }
    return options, [_known(file, "", word) for word in positionals]


def _value(file: str, option: str, words: list[Word]) -> Thing:
    listed = [replace(word, text=part) for word in words for part in re.findall(r"[^\[\](),]+", word.text)]
    if len(listed) > 1 and not any(isinstance(scalar(word.text), str) for word in listed):
        return Items([_known(file, option, word) for word in listed])
    return _known(file, option, words[0])


def _known(file: str, option: str, word: Word) -> Known:
    sure = word.sure and not word.text.startswith(UNKNOWN)
    return Known(scalar(word.text), Place(file, word.line), Source.COMMAND, option, sure)
