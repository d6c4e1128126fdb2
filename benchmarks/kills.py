"""Kills each command that writes at seeded points, and checks that nothing typed or paid for is lost.

python -m benchmarks.kills [--kills 200]

The model is the tests' scripted stand-in. A point is the Nth change to the disk.
"""

import argparse
import json
import os
import random
import shutil
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.support.command_line import SAMPLE, CommandLine, command_line_in
from tests.support.sabotage import sabotage
from tests.support.scripted_model import scripted_model

TYPED = "The earlier decision"
NO_KEY = {"GEMINI_API_KEY": None}
# Each command, whether it asks the model, and its share of the kills.
COMMANDS = [
    (["build", SAMPLE], True, 8),
    (["resolve", SAMPLE, "setting-adam_epsilon", "--accept"], False, 2),
    (["set", SAMPLE, "dropout", "0.3"], False, 2),
    (["ask", SAMPLE, "next"], False, 2),
    (["summarize", SAMPLE, "--style", "overview"], False, 2),
    (["save"], False, 1),
    (["reindex", SAMPLE], False, 1),
    (["build", SAMPLE, "--public"], False, 2),
]


def faults_of(paperlens: CommandLine, words: list[object], asks: bool, kills: int) -> Counter[str]:
    env, faults = {} if asks else NO_KEY, Counter(kills=kills)
    paperlens.use_key(scripted_model)
    paperlens("build", SAMPLE, env=NO_KEY)
    paperlens("resolve", SAMPLE, "setting-weight_decay", TYPED, env=NO_KEY)
    paperlens("search", "gate penalty", env=NO_KEY)
    before, log = paperlens.home.with_name("before"), paperlens.home.with_name("changes")
    shutil.copytree(paperlens.home, before)
    paperlens(*words, env=env | sabotage(f"count:{log}"))
    changes, chance = log.read_text().splitlines(), random.Random(str(words[0]))
    # Most changes are pages of the site, so half of the kills go to what cannot be made again.
    kept = [at for at, change in enumerate(changes, 1) if "/kept/" in change or "decisions" in change]
    for turn in range(kills):
        point = chance.choice(kept) if kept and turn % 2 else chance.randint(1, len(changes))
        shutil.rmtree(paperlens.home)
        shutil.copytree(before, paperlens.home)
        paperlens.gemini.log.clear()
        paperlens.gemini.checks.clear()
        paperlens(*words, env=env | sabotage(f"kill:{point}"), expect=137)
        paperlens(*words, env=env)
        asked = [json.dumps(entry["body"]) for entry in (*paperlens.gemini.log, *paperlens.gemini.checks)]
        arriving = "/kept/replies/" in changes[point - 1]
        faults["killed while a reply was being written" if arriving else "paid twice"] += len(asked) - len(
            set(asked)
        )
        faults["lost decisions"] += (
            TYPED not in next(paperlens.home.glob("papers/*/decisions.yaml")).read_text()
        )
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    each = parser.parse_args().kills / sum(share for *_, share in COMMANDS)

    def run(command: tuple[list[object], bool, int]) -> Counter[str]:
        with tempfile.TemporaryDirectory() as scratch, command_line_in(Path(scratch)) as paperlens:
            return faults_of(paperlens, *command[:2], round(each * command[2]))

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        total = sum(pool.map(run, COMMANDS), Counter())
    for name in ("kills", "lost decisions", "paid twice", "killed while a reply was being written"):
        print(f"{name:40} {total[name]}")
    return 1 if total["lost decisions"] or total["paid twice"] else 0


if __name__ == "__main__":
    sys.exit(main())
