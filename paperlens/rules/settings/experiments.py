"""Names the experiment that a value belongs to, in the paper's own words."""

import re

from paperlens.knowledge.vocabulary import Vocabulary
from paperlens.rules.paper.names import ProperNames
from paperlens.rules.paper.sentence import Sentence
from paperlens.rules.paper.stance import Stance
from paperlens.rules.settings.turns import in_turn
from paperlens.rules.settings.values import Binding
from paperlens.schema.paper import Paper
from paperlens.text.clauses import is_negated
from paperlens.text.lists import pairs_off
from paperlens.text.speaker import speaks_of_us

_WORD = re.compile(r"[^\s,;:()]+|\((?i:base|big|large|small)\)")
_TRAILING = re.compile(r"(?: [a-z-]+){0,2}?,? (?:for|on|in|during|when) | \((?:for |on )?(?=[^()]+\))")
_OPENING = re.compile(
    r"(?:^|[,;:] (?:and |while |but |whereas )?|\b(?:and|while|whereas|but) )(?:[Ff]or|[Oo]n|[Ii]n"
    r"|[Dd]uring|[Ww]hen|[Aa]t(?= test| inference)) "
)
_LABEL = re.compile(
    r"(?:\bfor ((?:[^\s:;]+ ){0,5}[^\s:;]+)|([^\s(:,]+)):(?= )|((?:[A-Z]\S* )?[^\s(]+) \((?=[^()]*$)"
)
_TRAINED = re.compile(
    r"\b(?:train|fine-?tun|pre-?train)(?:e|ed|ing)? (?:(?:[\w-]+ ){0,3}?on )?|\b(?:models?|trained) on "
    r"|\b(?:epochs|steps|iterations),? and (?=(?:[^\s,]+ ){1,3}for \d)"
)
_SUBJECT = re.compile(
    r"(?:^|; |\b(?:and|while|whereas) (?:thus )?)(?:[Tt]he |[Oo]ur |All )?(?=(?:[^\s,]+ ){1,5}(?:is|are"
    r"|was|were|has|have|had|uses?|used|consists?|contains?) )"
)
_TWO_SUBJECTS = re.compile(r"The (?:[a-z]+ )?[\w-]+ and the ")
_DETERMINERS = re.compile(
    r"^(?:(?:the|our|a|an|either|both|all|each|every|different"
    r"|i\.e\.,?|of|training|experiments?|case|on|with|using) )+",
    re.IGNORECASE,
)
_TURN = re.compile(
    r"^(?:For|On|In|When|During|With|Unlike|However|Finally|By comparison)\b"
    r"|\b(?:other|another|also|all|both)\b"
)
_RUN = re.compile(
    r"(?:\w+, )?[Ww]e (?:\w+ )?(?:pre-?train|train|fine-?tun)(?:e|ed)?\b(?P<on> (?:[\w-]+ ){0,3}?on )?"
)
_OTHER_TIME = re.compile(r"\b(?:[Aa]fter|[Bb]efore|[Pp]rior to) (?:the )?$")
_NEXT_SETTING = re.compile(r"(?:,|,? and) (?:an? |the )?")
_SIZE = re.compile(r"\d+(?:\.\d+)?[MB]")
_MAX_WORDS = 7


class Namer:
    def __init__(self, paper: Paper, vocabulary: Vocabulary) -> None:
        self._names, self._vocabulary = ProperNames(paper, vocabulary), vocabulary

    def of_value(self, sentence: Sentence, binding: Binding, others: list[Binding]) -> list[str]:
        """The names that the sentence gives: those that open it, then the one beside the value."""
        if turn := in_turn(sentence, binding, self.is_name):
            shared = self.before(sentence, binding.start, particular=False)
            return [*(name for name in shared if turn not in name), turn]
        own = self._kept(binding.qualifier) or self._after(sentence, binding, others)
        names = [*self.before(sentence, binding.start, particular=not own), own]
        if binding.siblings > 1 and pairs_off(sentence.text) and not own:
            names = self.stages(sentence.text[: binding.start])[-1:]  # one name cannot be that of them all
        return [*filter(None, [*names, self._part(sentence, binding)])]

    def _part(self, sentence: Sentence, binding: Binding) -> str:
        """The "critic" of "the critic learning rate", or the "decoder" of "4 decoder layers"."""
        if binding.form == "unit":
            part = self._vocabulary.cue("part").search(sentence.text, binding.number.end, binding.end)
            return part[0] if part else ""
        parts = self._vocabulary.cue("part").finditer(
            sentence.text, max(0, binding.start - 30), binding.start
        )
        return next((p[0] for p in parts if p.end() + 1 == binding.start and binding.form == "name"), "")

    def before(self, sentence: Sentence, position: int, *, particular: bool = True) -> list[str]:
        text = sentence.text
        if re.search(r"\bexcept\b", text[:position]):
            return []  # the value may be the rule's or the exception's
        stage = self.stages(text[:position])[-1:]
        if measured := self._vocabulary.cue("measured").search(text, 0, position):
            stage.append(measured[0].lower())
        names = [self._kept(next(filter(None, m.groups()))) for m in _LABEL.finditer(text, 0, position)]
        if not any(names):
            openings = [m.end() for m in _OPENING.finditer(text, 0, position) if self._opens(text, m)]
            names = [self.phrase(text, start) for start in openings]
        if not any(names) and particular and (topic := self.topic(sentence)):
            names = [topic]
        if not any(names) and particular:
            starts = [
                m.end()
                for pattern in (_SUBJECT, _TRAINED)
                for m in pattern.finditer(text)
                if m.end() <= position
            ]
            found = [self.phrase(text, start) for start in sorted(starts)]
            names = [name for name in found if not any(name != other and name in other for other in found)]
            if _TWO_SUBJECTS.match(text):  # the value is not for one of them alone
                names = [name for name in names if " and " in name]
        return [*stage, *[name for name in names if name][-1:]]

    def topic(self, sentence: Sentence) -> str:
        """What a sentence sets out to speak of: "For X, ..." or "The X model is ..."."""
        opening = re.match(
            r"(?:For|On|In(?= our)) |The (?=(?:\S+ ){1,3}(?:model|network|system)s?\b)", sentence.text
        )
        return self.phrase(sentence.text, opening.end()) if opening else ""

    def handed_on(self, sentence: Sentence) -> list[str]:
        """What the sentences after this one go on to speak of."""
        if topic := self.topic(sentence):
            return [topic]
        text = sentence.text
        if subject := re.match(r"(\S+) (?:is|was) (?:trained|optimi)", text):
            return [subject[1]] if self.has_proper_name(subject[1]) else []
        run, stages = _RUN.match(text), self.stages(text)
        if not run or len(set(stages)) > 1:
            return []
        data = self.phrase(text, run.end()) if run["on"] else ""
        return [
            *self.stages(run[0])[:1],
            *([data] if all(map(self._names.has, data.split() or [""])) else []),
        ]

    def turns_elsewhere(self, sentence: Sentence) -> bool:
        """Whether a sentence has a subject of its own, even one that we cannot name."""
        return bool(_TURN.search(sentence.text) or self.before(sentence, len(sentence.text)))

    def phrase(self, text: str, start: int) -> str:
        """The name of an experiment that begins at `start`, if there is one."""
        skipped = _DETERMINERS.match(text[start:])
        end = start = start + (skipped.end() if skipped else 0)
        for count, word in enumerate(_WORD.finditer(text, start)):
            gap = text[end : word.start()]
            listed = gap == ", " and self._continues_list(text, word)
            numbered = re.fullmatch(r"(?i:stage|phase) \d", text[start : word.end()].rstrip("."))
            if (
                count >= _MAX_WORDS
                or (gap.strip() and not listed)
                or (self._ends_phrase(text, word) and not numbered)
            ):
                break
            end = word.end()
        half = (
            skipped
            and "both" in skipped[0]
            and " and " not in text[start:end]
            and " and " in text[end : end + 20]
        )
        return "" if half else self._kept(text[start:end])

    def of_heading(self, heading: str) -> str:
        """The names in a heading: "ImageNet" in "Further evaluation on ImageNet"."""
        heading = re.sub(r" ?\([^()]*\)| \d{1,3} .*", "", heading)
        spans = [match.span() for match in self._vocabulary.cue("variant").finditer(heading)]
        spans += [
            word.span()
            for word in _WORD.finditer(heading)
            if self._names.has(word[0]) and self._kept(word[0])
        ]
        if not spans or re.search(r"[,=?]| vs| [Ww]e ", heading):
            return ""
        start, end = min(spans)[0], max(end for _, end in spans)
        plain = self._vocabulary.cue("plain_heading")
        while (word := re.search(r"(?<![\w-])([A-Za-z][\w-]*) $", heading[:start])) and not (
            plain.fullmatch(word[1]) or word[1].endswith("ing")
        ):
            start = word.start()
        version = re.match(r" (?:v\d[\d.]*|\d+\.\d+|\d{4}|\d+[MB])\b", heading[end:])
        name = heading[start : end + (version.end() if version else 0)].strip(". ")
        if self._vocabulary.cue("model_family").fullmatch(name):
            return ""
        noun = self._vocabulary.cue("experiment_noun").match(heading, end + 1)
        whole = heading[start : noun.end()] if noun else name
        return name if len(name.split()) < _MAX_WORDS - 1 and self._kept(whole) else ""

    def is_name(self, text: str) -> bool:
        """Whether the words pick out a model, a data set or a stage."""
        return bool(self._variants(text)) or self.has_proper_name(text)

    def _variants(self, text: str) -> list[re.Match[str]]:
        return [match for cue in ("variant", "part") for match in self._vocabulary.cue(cue).finditer(text)]

    def has_proper_name(self, text: str) -> bool:
        return any(map(self._names.has, _WORD.findall(text)))

    def is_ours(self, heading: str) -> bool:
        return self._names.is_ours(heading)

    def stages(self, text: str) -> list[str]:
        """Which of pre-training and fine-tuning the text speaks of, in order."""
        matches = self._vocabulary.cue("stage").finditer(text)
        current = (match for match in matches if not _OTHER_TIME.search(text, 0, match.start()))
        found = (match[0].lower() for match in current if not is_negated(text, *match.span()))
        return ["pre-training" if word.startswith("pre") else "fine-tuning" for word in found]

    def is_rival(self, stance: Stance, experiment: list[str]) -> bool:
        """Whether the value is given for another method alone."""
        named = (
            [word for word in _WORD.findall(experiment[-1]) if self._names.has(word)] if experiment else []
        )
        if not named:
            return False
        if all(map(self._names.is_rival, named)):
            return True
        subject = re.match(rf"(?:The |In )?{re.escape(experiment[-1])}", stance.sentence.text)
        ours = stance.in_setup or speaks_of_us(stance.sentence.text)
        return bool(subject) and not ours and all(map(self._names.is_cited, named))

    def _after(self, sentence: Sentence, binding: Binding, others: list[Binding]) -> str:
        text = sentence.text
        later = [other for other in others if other.start >= binding.end]
        if later and _NEXT_SETTING.fullmatch(text, binding.end, later[0].start):
            # "A rate of 2 and a size of 8 for B" gives both for B, unless the size goes on to another case.
            alone = all(other.setting.id != later[0].setting.id for other in [binding, *later[1:]])
            return self._after(sentence, later[0], others) if alone else ""
        match = _TRAILING.match(text, binding.end)
        if not match or any(binding.end <= other.start < match.end() for other in others):
            return ""
        return self.phrase(text, match.end())

    def _opens(self, text: str, match: re.Match[str]) -> bool:
        return (
            match.start() == 0
            or re.match(r"(?:[^\s,;]+ ){0,5}[^\s,;]+,? (?:we|the|it|an?)\b", text[match.end() :]) is not None
        )

    def _continues_list(self, text: str, word: re.Match[str]) -> bool:
        following = _WORD.search(text, word.end()) if word[0] == "and" else word
        return following is not None and self._names.has(following[0])

    def _ends_phrase(self, text: str, word: re.Match[str]) -> bool:
        if word[0] in ("the", "a", "an"):
            return not text.endswith((" and ", " or ", " of "), 0, word.start())
        if word[0] in ("and", "or"):
            following = re.match(r" (?:the )?([^\s,;:()]+(?: net\w*)?)", text[word.end() :])
            previous = text[: word.start()].split()[-1:]
            pair = [following[1], *previous] if following else [""]
            return not all(self.is_name(name) or _SIZE.fullmatch(name) for name in pair)
        return bool(
            self._vocabulary.cue("phrase_end").fullmatch(word[0]) or re.fullmatch(r"[\d.e−^×-]+|=", word[0])
        )

    def _ends_like_a_name(self, name: str) -> bool:
        """True of "large Alpha models", but not of "the Alpha loss"."""
        stem = re.sub(r"(?: v?\d[\d.]*)+$", "", name)
        stem = re.sub(rf"(?: {self._vocabulary.cue('experiment_noun').pattern})+$", "", stem)
        ends = (match.end() for match in self._variants(name))
        return self.has_proper_name(stem.rpartition(" ")[2]) or any(end > stem.rfind(" ") for end in ends)

    def _kept(self, phrase: str) -> str:
        name = _DETERMINERS.sub("", phrase.strip(" .,"))
        name = re.sub(r" (?:experiments?|settings?|and|or)$", "", name)
        if not self._ends_like_a_name(name) or self._vocabulary.cue("not_an_experiment").search(name):
            return ""
        if self._vocabulary.find_choices(name) or any(
            naming.is_name for _, namings in self._vocabulary.find_names(name) for naming in namings
        ):
            return ""
        return name
