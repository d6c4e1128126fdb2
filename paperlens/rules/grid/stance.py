"""Whose value a sentence gives, and whether it tells what was done."""

import re
from dataclasses import dataclass
from functools import cached_property

from paperlens.rules.grid.sentence import Sentence, has_citation
from paperlens.schema.findings import Role
from paperlens.schema.paper import Passage
from paperlens.text.clauses import bracket_depths

_OURS = re.compile(r"\b(?:[Ww]e|[Oo]urs?|us)\b")
_CITED_SUBJECT = re.compile(
    r"^(?:(?:In|While|Although|Recently,|However,) )?(?:\[\d[\d, ]*\]|[A-Z][\w-]+ (?:et al\.?|(?:and|&) [A-Z]\w+ [(\[]))"
)


@dataclass(frozen=True)
class Stance:
    passage: Passage
    sentence: Sentence
    headings: list[str]  # outermost first, then the run-in

    def under(self, cue: str) -> bool:
        return any(self.sentence.vocabulary.cue(cue).search(heading) for heading in self.headings)

    @cached_property
    def in_setup(self) -> bool:
        return self.under("setup_heading") and not self.under("others_heading")

    @cached_property
    def in_talk(self) -> bool:
        return self.under("talk_heading") and not self.in_setup

    @cached_property
    def chooses(self) -> bool:
        return self.sentence.says("choosing")

    @cached_property
    def tells_practice(self) -> bool:
        return self.sentence.says("practice")

    def role(self, start: int) -> Role:
        if self._is_others(start):
            return "baseline"
        if self.sentence.says("ablation", 0, start) or self.under("ablation_heading"):
            return "ablation"
        return "main"

    def supposes(self, start: int) -> bool:
        """Whether the words before `start` make it an example or a condition."""
        text = self.sentence.text
        if re.search(r"\b(?:this|the) example\b", text):
            return True
        for cue in self.sentence.vocabulary.cue("supposing").finditer(text, 0, start + 12):
            depths = bracket_depths(text)[cue.start() : start + 1]
            if depths and min(depths) == depths[0] and not self.sentence.says("choosing", cue.end(), start):
                return True
        return False

    def reports_outcome(self) -> bool:
        return self.sentence.says("outcome") and not self.chooses

    def _is_others(self, start: int) -> bool:
        text = self.sentence.text
        ours = [match.start() for match in _OURS.finditer(text, 0, start)]
        if self.under("others_heading"):
            return not ours or self.sentence.says("others")
        theirs = list(self.sentence.vocabulary.cue("others").finditer(text, 0, start))
        if theirs and theirs[-1][0].lower().startswith("baseline"):
            return not re.search(
                r"\b(?:all|both|and|including|as|our)\b(?: \w+)? $", text[: theirs[-1].start()], re.I
            )
        if ours or self.sentence.says("deferral", 0, start):
            return False
        if _CITED_SUBJECT.match(self.passage.text):
            return True
        return bool(theirs or self.in_talk) and has_citation(self.passage.text)
