"""Whose value a sentence gives, and whether it tells what was done."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from paperlens.rules.paper.sentence import Sentence
from paperlens.schema.findings import Role
from paperlens.schema.paper import Passage
from paperlens.text.clauses import bracket_depths
from paperlens.text.speaker import AUTHOR_YEAR, FIRST_PERSON, cited_subject, has_citation, speaks_of_us

_SHARED = re.compile(r"\b(?:all|both|and|including|as|our|to|from|than|with)\b(?: \w+)? $", re.IGNORECASE)
_CONTRAST = re.compile(r"(?:While|Whereas|Although) [A-Z][^,]{5,120}, (?=we |our )")
_CITED_NAME = re.compile(
    rf"(?:[A-Z\d][\w-]+ ){{1,4}}(?:\[\d+\]|\({AUTHOR_YEAR}\)),? "
    r"(?:(?P<trained>(?:was|were) (?:pre-?)?trained|(?:relie|require)[sd] )|(?!is |was |are |were ))"
)


@dataclass(frozen=True)
class Stance:
    passage: Passage
    sentence: Sentence
    headings: tuple[str, ...]  # outermost first, then the run-in

    def under(self, cue: str) -> bool:
        return _any_says(self.headings, self.sentence.vocabulary.cue(cue))

    @cached_property
    def in_setup(self) -> bool:
        return self.under("setup_heading") and not (
            self.under("others_heading") or self.under("background_heading")
        )

    @cached_property
    def in_talk(self) -> bool:
        return self.under("talk_heading") and not self.in_setup

    @cached_property
    def chooses(self) -> bool:
        return self.sentence.says("choosing")

    @cached_property
    def tells_practice(self) -> bool:
        return self.sentence.says("practice")

    @cached_property
    def is_ours(self) -> bool:
        return self.chooses or speaks_of_us(self.sentence.text)

    def role(self, start: int) -> Role:
        if self._is_others(start):
            return "baseline"
        varied = self.sentence.vocabulary.cue("ablation").search(self.sentence.text)
        for_ablation = re.search(r"\b(?:for|in) (?:the |our |all )?ablation[\w ]*\.$", self.sentence.text)
        sole = for_ablation and not re.search(
            r"\d (?:for|in|on) .*\d|, (?:and|but|while) ", self.sentence.text
        )
        if (varied and varied.start() < start) or sole or self.under("ablation_heading"):
            return "ablation"
        return "main"

    def supposes(self, start: int) -> bool:
        """Whether the words before `start` make it an example or a condition."""
        text = self.sentence.text
        if re.search(r"\b(?:this|the) example\b", text):
            return True
        for cue in self.sentence.vocabulary.cue("supposing").finditer(text, 0, start + 12):
            depths = bracket_depths(text)[cue.start() : start + 1]
            if (
                depths
                and min(depths) == depths[0]
                and not re.search(r"\bwe (?:\w+ )?(?:use|set|train|cho|fix)", text[cue.end() : start])
            ):
                return True
        return False

    @cached_property
    def describes_setup(self) -> bool:
        told = (self.tells_practice or self.in_setup) and not self.in_talk and not self.reports_outcome
        return told and self.passage.kind != "caption"

    @cached_property
    def reports_outcome(self) -> bool:
        return self.sentence.says("outcome") and not self.chooses

    @cached_property
    def _is_background(self) -> bool:
        """A background section tells of earlier work, wherever the authors do not speak of themselves."""
        if not self.under("background_heading") or self.under("own_work_heading"):
            return False
        return not speaks_of_us(self.sentence.text)

    def _is_others(self, start: int) -> bool:
        text = self.sentence.text
        ours = [match.start() for match in FIRST_PERSON.finditer(text, 0, start)]
        cited = _CITED_NAME.match(self.passage.text)
        if (contrast := _CONTRAST.match(text)) and start < contrast.end():
            return True
        if cited and (cited["trained"] or not (self.in_setup or self.chooses)):
            return True
        if self._is_background:
            return True
        if self.sentence.says("all_baselines", 0, start):
            return not self.sentence.says("shared_recipe")
        if self.under("others_heading"):
            about_baselines = any("baseline" in heading.lower() for heading in self.headings)
            shared = re.search(r"\b(?:all|both|our|same)\b", text, re.IGNORECASE)
            return not shared if about_baselines else not ours or self.sentence.says("others")
        theirs = list(self.sentence.vocabulary.cue("others").finditer(text, 0, start))
        if theirs and theirs[-1][0].lower().startswith("baseline"):
            between = text[theirs[-1].end() : start]
            return not _SHARED.search(text, 0, theirs[-1].start()) and not re.search(
                ", (?:while|whereas|but) ", between
            )
        if ours or self.sentence.says("deferral", 0, start):
            return False
        if cited_subject(self.passage.text) or self.sentence.vocabulary.cue("others_subject").match(text):
            return True
        if re.search(r"\bcompared (?:against|with|to) [A-Z]", text[:start]):
            return True
        return bool(theirs or self.in_talk) and has_citation(self.passage.text)


@lru_cache(maxsize=1024)
def _any_says(headings: tuple[str, ...], cue: re.Pattern[str]) -> bool:
    return any(map(cue.search, headings))
