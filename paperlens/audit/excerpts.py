"""Chooses the source files that are likeliest to hold the method, and takes the keys out of them."""

import math
import re
from collections import Counter
from pathlib import Path

from paperlens.audit.files import PYTHON, source_files
from paperlens.retrieval.words import stems
from paperlens.schema.paper import Paper

MOST_FILES, MOST_CHARACTERS = 12, 200_000
_CAMEL = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")
_TEST = re.compile(r"(?:^|/)(?:tests?/|test_)|_test\.py$")
_COMPUTES = re.compile(r"(?m)^\s*(?:def|for|while) ")  # unlike a config, or a list of imports
_SECRET = re.compile(
    r"(?i:key|secret|passw(?:or)?d|token|credential)\w*['\"\]]*\s*[:=,]\s*['\"](?=[^'\"\s]*\d)[^'\"\s]{12,}"
    r"|(?i:passw(?:or)?d)\w*['\"\]]*\s*[:=]\s*['\"][^'\"]|://[^/\s:@]+:[^/\s@]+@"
    r"|\b(?:AIza|AKIA|sk-|hf_|gh[pous]_|xox[bp]-)[\w-]*\d[\w-]{10,}|\b[A-Za-z0-9]{32,}\b"
)


def relevant_files(path: Path, paper: Paper, method: str, own_key: str | None) -> dict[str, list[str]]:
    """Each file's lines, the best first. A word counts by how much the paper uses it and few files do.

    In a large repository that holds other methods too, the files that name this one lead.
    """
    files = source_files(path, PYTHON)
    texts = {name: files.text(name) for name in files.names if files.single or not _TEST.search(name)}
    texts = {name: text for name, text in texts.items() if files.single or _COMPUTES.search(text)}
    counts = {name: Counter(_stems(" ".join([*[name] * 10, text]))) for name, text in texts.items()}
    in_files = Counter(word for counted in counts.values() for word in counted)
    in_paper = Counter(stems(" ".join([*[paper.title] * 10, *(passage.text for passage in paper.passages)])))
    weights = {
        word: count * math.log(1 + len(texts) / in_files[word])
        for word, count in in_paper.items()
        if word in in_files and len(word) > 2 and word.isalpha()
    }

    def score(name: str) -> float:
        shared = sum(weights.get(word, 0) * math.log1p(count) for word, count in counts[name].items())
        naming = " ".join([*[name] * 10, texts[name]]).lower().count(method.lower()) if method else 0
        return shared * (1 + math.log1p(naming)) / math.log(100 + counts[name].total()) ** 2

    chosen: dict[str, list[str]] = {}
    room = MOST_CHARACTERS
    for name in sorted(filter(score, texts), key=score, reverse=True):
        if len(chosen) < MOST_FILES and len(texts[name]) <= room:
            chosen[name] = [_without_keys(line, own_key) for line in texts[name].split("\n")]
            room -= len(texts[name])
    return chosen


def _stems(code: str) -> list[str]:
    return stems(_CAMEL.sub(" ", code))


def _without_keys(line: str, own_key: str | None) -> str:
    return (
        "# (withheld: it may hold a key)" if _SECRET.search(line) or (own_key and own_key in line) else line
    )
