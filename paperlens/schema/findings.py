"""What a reader finds. Both readers hand over these types, and a model stage stores them."""

import re
from typing import Literal

from pydantic import Field

from paperlens.schema.base import Record
from paperlens.schema.claims import Basis, Claim, Evidence, Provenance, Topic

Role = Literal["main", "ablation", "search", "baseline"]
CardType = Literal[
    "missing_hyperparameter",
    "undefined_notation",
    "underspecified_architecture",
    "missing_training_detail",
    "ambiguous_loss_function",
    "contradiction",
    "easy_to_misread",
]
ValueKind = Literal["number", "list", "range", "set", "name", "not used"]
Confidence = Literal["low", "medium", "high"]
Damage = Literal["wrong output", "wrong score", "minor"]


class Setting(Record):
    """One row of the grid: one experiment's value."""

    key: str
    name: str
    experiment: str | None = None  # None: all of them
    runs: list[str] = Field(default_factory=list)  # the runs that it holds for
    everywhere: bool = False  # a model's word that it holds for every run
    part: str | None = None  # "critic"; None for the whole model
    role: Role = "main"
    value: str | None = None  # None in a gap, and where the text names the setting but was not read
    listed: str | None = None  # the whole list that `value` is a member of
    unsure: bool = False  # the rules may have misread it, so it is only a candidate
    number: float | None = None
    kind: ValueKind | None = None  # this and the numbers are read from `value` by the gate
    numbers: list[float] | None = None  # of a list, a range or a set
    unit: str | None = None
    provenance: Provenance
    basis: Basis | None = None
    awaits_check: bool = False
    evidence: list[Evidence] = Field(default_factory=list)
    note: str = ""  # reasoning, a failed check, a disagreement, or the citation that holds the detail
    searched: list[str] = Field(default_factory=list)  # for a missing one
    suggested: str | None = None  # for a missing one: our default, shown as assumed
    suggested_reason: str = ""
    card: str | None = None
    user_value: str | None = None

    @property
    def config_key(self) -> str:
        return config_key(self.key, self.part)


def config_key(key: str, part: str | None) -> str:
    return "_".join([*re.findall(r"\w+", (part or "").lower()), key])


class Run(Record):
    """One job that reproduces a result with the paper's own method."""

    id: str
    name: str
    aliases: list[str] = Field(default_factory=list)  # other names, such as a table's headings
    inherits: str | None = None  # the run whose values it takes, unless it has its own
    evidence: list[Evidence] = Field(default_factory=list)
    targets: list[Claim] = Field(default_factory=list)  # the score that it should reach


class Objection(Record):
    """The model's word that a row of the rules misreads its passage."""

    key: str
    value: str
    evidence: list[Evidence]
    reason: str


class Card(Record):
    """An ambiguity. Its description, impact and resolution are a reader's judgement, never paper-stated."""

    ambiguity_id: str  # names the subject: "setting-weight_decay", "symbol-alpha", "component-encoder-norm"
    type: CardType
    question: str  # one line
    description: str
    section: str | None = None
    implementation_impact: str
    agent_resolution: str
    resolution_reasoning: str = ""
    resolution_confidence: Confidence = "low"
    resolution_label: Literal["inferred", "assumed"] = "assumed"
    damage: Damage = "wrong score"
    routine: bool = False
    passed_over: bool = False  # a pattern found it, and the model that read the paper left it alone
    symptom: str = ""
    test: str = ""
    says: list[Claim] = Field(default_factory=list)  # what the paper does say on the subject
    setting: str | None = None  # the key that a decision's value sets
    experiment: str | None = None
    runs: list[str] = Field(default_factory=list)  # those that a value is for; none means all
    choices: list[str] = Field(default_factory=list)  # a cited paper's runs, of which a value picks one
    proposed_value: str | None = None  # the value that accepting the resolution sets
    user_resolution: str | None = None
    user_value: str | None = None


class Orientation(Record):
    task: list[Claim] = Field(default_factory=list)
    problem: list[Claim] = Field(default_factory=list)
    method: list[Claim] = Field(default_factory=list)
    novelty: list[Claim] = Field(default_factory=list)
    pitfalls: list[Claim] = Field(default_factory=list)  # the things most likely to cost a day
    route: list[Claim] = Field(default_factory=list)  # what to read, in order
    main_figure: str | None = None


class CodeLink(Record):
    url: str
    evidence: list[Evidence] = Field(default_factory=list)


class Component(Record):
    id: str  # a slug
    name: str
    depends_on: list[str] = Field(default_factory=list)
    claims: list[Claim] = Field(default_factory=list)
    elements: list[str] = Field(default_factory=list)


class Symbol(Record):
    symbol: str  # the paper's text, or $LaTeX$
    meaning: Claim | None = None  # None: no definition found
    shape: str = ""


class EquationNote(Record):
    element: str  # empty for one inside a sentence or an algorithm, which `evidence` then shows
    evidence: list[Evidence] = Field(default_factory=list)
    background: bool = False  # there is nothing in it to implement
    latex: str = ""  # a model's reading of the print, without dollar signs
    implement_latex: str = ""  # the form to implement, where it differs; always inferred
    before: list[Claim] = Field(default_factory=list)
    after: list[Claim] = Field(default_factory=list)
    symbols: list[Symbol] = Field(default_factory=list)


class FigureNote(Record):
    element: str
    claims: list[Claim] = Field(default_factory=list)


class Acronym(Record):
    short: str
    long: str
    evidence: list[Evidence] = Field(default_factory=list)


class CodeLine(Record):
    code: str  # with its indent and any unlabelled comment, such as a shape or "Eq. (3)"
    note: Claim | None = None
    comment: str = ""  # `note` as a labelled Python comment. Only the gate writes it.


class Snippet(Record):
    id: str  # its component's ID, a building block's ID, "imports" or "checks"
    title: str
    origin: Literal["model", "standard"]  # standard: the usual form, not this paper's
    lines: list[CodeLine]
    why: list[Claim] = Field(default_factory=list)
    problems: list[str] = Field(default_factory=list)  # static checks that it fails
    outdated_by: list[str] = Field(default_factory=list)  # cards decided since it was written


class Prerequisite(Record):
    """Background. Only `why_here` speaks of this paper."""

    id: str
    name: str
    problem_before: str
    what_it_does: str
    explanation: str = ""  # for a practitioner
    first_principles: str = ""  # for a student
    pitfalls: list[str] = Field(default_factory=list)
    rests_on: list[str] = Field(default_factory=list)
    why_here: list[Claim] = Field(default_factory=list)  # empty when another concept merely rests on it
    origin: Literal["knowledge", "model"] = "knowledge"


class CitedWork(Record):
    title: str  # a landmark's title, else the reference as printed
    label: str
    landmark: str | None = None  # None: not among the built-in papers
    idea: str = ""
    how_to_implement: str = ""
    cited_in: list[Claim] = Field(default_factory=list)


class Findings(Record):
    orientation: Orientation = Field(default_factory=Orientation)
    code_links: list[CodeLink] = Field(default_factory=list)
    acronyms: list[Acronym] = Field(default_factory=list)
    components: list[Component] = Field(default_factory=list)
    figures: list[FigureNote] = Field(default_factory=list)
    equations: list[EquationNote] = Field(default_factory=list)
    inline_equations: list[EquationNote] = Field(default_factory=list)
    instructions: list[Topic] = Field(default_factory=list)  # the implementation checklist
    snippets: list[Snippet] = Field(default_factory=list)  # in dependency order
    cards: list[Card] = Field(default_factory=list)
    targets: list[Topic] = Field(default_factory=list)  # the score to hit, and how it was measured
    recipe: list[Topic] = Field(default_factory=list)
    runs: list[Run] = Field(default_factory=list)  # the main one first
    settings: list[Setting] = Field(default_factory=list)
    fallbacks: list[Setting] = Field(default_factory=list)  # what the code needs, and a run has no value for
    objections: list[Objection] = Field(default_factory=list)
    settings_tables: list[str] = Field(default_factory=list)
    prerequisites: list[Prerequisite] = Field(default_factory=list)  # in learning order
    cited_works: list[CitedWork] = Field(default_factory=list)
