"""What is already known about a paper, as compact text for a prompt, without what failed the gate."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from paperlens.knowledge.load import Knowledge
from paperlens.schema.claims import Claim, Topic
from paperlens.schema.decisions import Decision
from paperlens.schema.findings import Setting
from paperlens.schema.guide import Guide
from paperlens.schema.runs import Line, field_name

MAX_GRID_LINES = 200
MAX_EXPERIMENTS = 4
MAX_CARDS = 30
MAX_RUNS = 12


def setting_keys(knowledge: Knowledge) -> str:
    return ", ".join(knowledge.vocabulary.settings)


def overview(guide: Guide) -> str:
    parts = guide.orientation
    return _sentences([*parts.task, *parts.problem, *parts.method, *parts.novelty])


def figures(guide: Guide) -> str:
    return "\n".join(
        f"- {note.element}: {text}" for note in guide.figures if (text := _sentences(note.claims))
    )


def equations(guide: Guide) -> str:
    lines = []
    for note in (n for n in (*guide.equations, *guide.inline_equations) if n.latex and not n.background):
        change = f" To implement: ${note.implement_latex}$." if note.implement_latex else ""
        name = note.element or note.evidence[0].passage
        lines.append(f"- {name}: ${note.latex}$.{change} {_sentences(note.after)}".rstrip())
    return "\n".join(lines)


def components(guide: Guide) -> str:
    return "\n".join(
        f"- {component.id} ({component.name}); uses: {', '.join(component.depends_on) or 'nothing'}"
        for component in guide.components
    )


def grid(guide: Guide, *, main_only: bool = False) -> str:
    """One line for each value of a setting, however many experiments share it."""
    groups: dict[str, list[Setting]] = defaultdict(list)
    for row in sorted(guide.settings, key=lambda row: row.role != "main"):
        if row.provenance != "unverified" and (row.role == "main" or not main_only):
            groups[f"{row.key} {_value(row)}"].append(row)
    lines = [f"- {value}{_where(rows)}" for value, rows in groups.items()]
    rest = [f"- and {len(lines) - MAX_GRID_LINES} more"] if len(lines) > MAX_GRID_LINES else []
    return "\n".join(lines[:MAX_GRID_LINES] + rest)


def run_ids(names: Mapping[str, str]) -> str:
    return "\n".join(f"- {run_id}: {name}" for run_id, name in names.items())


def runs(guide: Guide) -> str:
    """Each run with what it adds to the main one, which comes first and whole."""
    main = guide.configs[guide.runs[0].id]
    lines: list[str] = []
    for run in guide.runs[:MAX_RUNS]:
        own = [line for line in guide.configs[run.id] if line.value and (not lines or line not in main)]
        lines.append(f"- {run.id} ({run.name}): {'; '.join(f'{ln.config_key} {_line(ln)}' for ln in own)}")
    return "\n".join(lines)


def config(guide: Guide) -> str:
    """The main run's fields as Python has them, then the other runs."""
    fields = [
        f"config.{field_name(key)} = {value!r}  # {line.name}: {_line(line)}"
        for line in guide.configs[guide.runs[0].id]
        for key, value in line.config_values.items()
    ]
    others = runs(guide).partition("\n")[2]
    main = f"The main run is {guide.runs[0].id} ({guide.runs[0].name})."
    return "\n".join([main, *fields, *(["Other runs:", others] if others else [])])


def _line(line: Line) -> str:
    if line.value is None:
        return " or ".join(item.value for item in line.candidates if item.value) or "not found"
    chosen = " (the reader's decision)" if line.user_value else "" if line.is_read else " (assumed)"
    in_code = "".join(f" (the authors' code has {code.value})" for code in line.in_code)
    return f"{line.value}{'' if line.from_code else chosen}{in_code}"


def cards(guide: Guide) -> str:
    return "\n".join(
        f"- {card.ambiguity_id}: {card.question} Proposed ({card.resolution_label}): {card.agent_resolution}"
        for card in [card for card in guide.cards if not card.passed_over][:MAX_CARDS]
    )


def card_ids(guide: Guide, in_use: Sequence[str], decided: Sequence[Decision]) -> str:
    questions = dict.fromkeys(in_use, "")
    questions |= {card.ambiguity_id: card.question for card in guide.cards}
    questions |= {decision.card: decision.question for decision in decided if decision.by == "resolve"}
    return "\n".join(f"- {card_id} {question}".rstrip() for card_id, question in questions.items())


def decisions(decided: Sequence[Decision]) -> str:
    return "\n".join(f"- {item.card}: {item.question} Decision: {item.summary}" for item in decided)


def topics(items: Iterable[Topic]) -> str:
    return "\n".join(f"- {topic.title}: {_sentences(topic.claims)}" for topic in items if not topic.folded)


def prerequisites(guide: Guide) -> str:
    return "\n".join(
        f"- {concept.id} ({concept.name}){', NEW' if concept.origin == 'model' else ''}"
        for concept in guide.prerequisites
        if concept.why_here or concept.origin == "model"
    )


def landmarks(guide: Guide) -> str:
    return "\n".join(
        f"- [{work.label}] {work.title}: {work.idea} {work.how_to_implement}"
        for work in guide.cited_works
        if work.landmark
    )


def _sentences(claims: Iterable[Claim]) -> str:
    return " ".join(
        f"{claim.text} (assumed)" if claim.provenance == "assumed" else claim.text
        for claim in claims
        if claim.provenance != "unverified"
    )


def _value(row: Setting) -> str:
    if row.user_value is not None:
        return f"= {row.user_value} (the reader's decision)"
    if row.provenance == "missing":
        return f"not found (suggested: {row.suggested})" if row.suggested else "not found"
    label = "paper-stated" if row.awaits_check else row.provenance
    remarks = [remark for remark in (row.role, label) if remark not in ("main", "paper-stated")]
    return f"= {row.value}" + (f" ({', '.join(remarks)})" if remarks else "")


def _where(rows: list[Setting]) -> str:
    experiments = list(dict.fromkeys(row.experiment for row in rows if row.experiment))
    passages = list(dict.fromkeys(evidence.passage for row in rows for evidence in row.evidence[:1]))
    more = len(experiments) - MAX_EXPERIMENTS
    named = "; ".join(experiments[:MAX_EXPERIMENTS]) + (f"; and {more} more" if more > 0 else "")
    return (f" for {named}" if named else "") + (
        f" [{', '.join(passages[:MAX_EXPERIMENTS])}]" if passages else ""
    )
