"""What each stage asks for. The prompts explain the fields.

The shapes stay shallow and free of bounds, because Gemini rejects a schema with too many states.
Every top-level field has a default, so that the whole items of a cut-off reply can be kept.
"""
# ruff: noqa: RUF012 (Pydantic copies a default for each instance)

from typing import Literal

from paperlens.gemini.statements import Item, Label, Statement, always_asked
from paperlens.schema.findings import CardType, Confidence, Damage, Role


class FigureItem(Item):
    element: str
    points: list[Statement]


class SymbolItem(Item):
    model_config = always_asked("symbol", "text", "label", "cites", "why", "shape")

    symbol: str
    text: str
    label: Label
    cites: list[str] = []
    why: str = ""
    shape: str = ""


class EquationItem(Item):
    model_config = always_asked("element", "latex", "purpose", "symbols")

    element: str
    latex: str = ""
    purpose: list[Statement] = []
    symbols: list[SymbolItem] = []
    implement_latex: str = ""
    remarks: list[Statement] = []
    background: bool = False


class TableRow(Item):
    passage: str
    key: str = ""
    name: str = ""
    experiment: str = ""
    role: Role = "main"


class TableColumn(Item):
    table: str
    column: int
    key: str = ""
    name: str = ""
    experiment: str = ""
    role: Role = "main"


class FiguresReply(Item):
    figures: list[FigureItem] = []
    equations: list[EquationItem] = []
    table_rows: list[TableRow] = []
    table_columns: list[TableColumn] = []


class ComponentItem(Item):
    model_config = always_asked("id", "name", "depends_on", "elements")

    id: str
    name: str
    depends_on: list[str] = []
    elements: list[str] = []


class RunItem(Item):
    model_config = always_asked("id", "name", "cites", "aliases", "score")

    id: str
    name: str
    cites: list[str] = []
    aliases: list[str] = []
    inherits: str = ""
    score: list[Statement] = []


class SettingItem(Item):
    model_config = always_asked("key", "name", "value", "runs", "role", "cites")

    key: str
    name: str
    value: str
    runs: list[str] = []
    part: str = ""
    experiment: str = ""
    role: Role
    cites: list[str]
    inferred_because: str = ""


class GapItem(Item):
    model_config = always_asked("key", "name", "runs", "suggested", "why")

    key: str
    name: str
    runs: list[str] = []
    experiment: str = ""
    suggested: str
    why: str


class MisreadingItem(Item):
    key: str
    value: str
    cites: list[str]
    why: str


class Fact(Item):
    text: str
    cites: list[str]


class CardItem(Item):
    id: str
    type: CardType
    question: str
    description: str
    says: list[Fact] = []
    impact: str
    resolution: str
    why: str
    label: Literal["assumed", "inferred"]
    confidence: Confidence
    damage: Damage
    symptom: str = ""
    test: str = ""
    setting: str = ""
    value: str = ""
    runs: list[str] = []
    experiment: str = ""


class TopicItem(Item):
    title: str
    runs: list[str] = []
    experiment: str = ""
    points: list[Statement]
    elements: list[str] = []


class PrerequisiteItem(Item):
    model_config = always_asked("id", "name", "why_here")

    id: str
    name: str
    why_here: list[Statement] = []
    problem_before: str = ""
    what_it_does: str = ""
    rests_on: list[str] = []


class AcronymItem(Item):
    short: str
    long: str
    cites: list[str] = []


class ComprehensionReply(Item):
    task: list[Statement] = []
    problem: list[Statement] = []
    method: list[Statement] = []
    novelty: list[Statement] = []
    components: list[ComponentItem] = []
    runs: list[RunItem] = []
    settings: list[SettingItem] = []
    misreadings: list[MisreadingItem] = []
    gaps: list[GapItem] = []
    cards: list[CardItem] = []
    recipe: list[TopicItem] = []
    prerequisites: list[PrerequisiteItem] = []
    acronyms: list[AcronymItem] = []


class Lesson(Item):
    id: str
    points: list[Statement]


class Explanation(Item):
    id: str
    explanation: str


class TeachingReply(Item):
    pitfalls: list[Statement] = []
    route: list[Statement] = []
    main_figure: str = ""
    lessons: list[Lesson] = []
    checklist: list[TopicItem] = []
    targets: list[TopicItem] = []
    concepts: list[Explanation] = []
    cards: list[CardItem] = []


class SnippetItem(Item):
    id: str
    title: str
    code: str


class NeededItem(Item):
    key: str
    name: str
    value: str
    why: str
    runs: list[str] = []


class CodeReply(Item):
    settings: list[NeededItem] = []
    snippets: list[SnippetItem] = []
    left_out: list[Statement] = []
