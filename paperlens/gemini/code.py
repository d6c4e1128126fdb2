"""The code stage: PyTorch for each component, with one repair of what fails the static checks."""

import re

from paperlens.gemini import notes
from paperlens.gemini.code_lines import to_lines
from paperlens.gemini.paper_text import excerpt, numbered_paper
from paperlens.gemini.replies import CodeReply, NeededItem, SnippetItem
from paperlens.gemini.run import StageRun
from paperlens.gemini.runs import ALL, run_ids
from paperlens.gemini.statements import item_id, prose, to_claims
from paperlens.gemini.tables import setting_key
from paperlens.schema.errors import ServiceError
from paperlens.schema.findings import Findings, Setting, Snippet
from paperlens.schema.paper import Paper

FIRST, LAST = "imports", ("training", "smoke", "checks")


def write_code(run: StageRun) -> Findings:
    guide = run.inputs.guide
    context = {
        "components": notes.components(guide),
        "equations": notes.equations(guide),
        "grid": notes.grid(guide, main_only=True),
        "config": notes.config(guide),
        "figures": notes.figures(guide),
        "recipe": notes.topics(guide.recipe),
        "cards": notes.cards(guide),
        "checklist": notes.topics(guide.instructions),
        "decisions": notes.decisions(run.inputs.decisions),
    }
    draft = _tidied(run.ask(CodeReply, context, essential="snippets"))
    if run.requests_left > 0 and (problems := _problems(run, draft)):
        draft = _repaired(run, draft, problems, context)
    return _findings(run.inputs.paper, draft)


def _repaired(run: StageRun, draft: CodeReply, problems: list[str], context: dict[str, str]) -> CodeReply:
    """The draft is paid for, so it stays if the repair fails or makes it worse."""
    run.client.reporter.notice("The code fails a static check; asking for one repair.")
    repair = {
        "draft": draft.model_dump_json(include={"snippets", "settings"}),
        "problems": "\n".join(problems),
    }
    cited = numbered_paper(excerpt(run.inputs.paper, set(re.findall(r"\bp\d+\b", repair["draft"]))))
    brief = dict.fromkeys(context, "") | {name: context[name] for name in ("config", "grid", "decisions")}
    try:
        changes = _tidied(run.ask(CodeReply, brief | repair, follow_up="code-repair", paper_text=cited))
    except ServiceError as error:
        run.warnings.append(f"The code could not be repaired: {error.cause}.")
        return draft
    changed = {item.id: item for item in changes.snippets}
    known = {item.id for item in draft.snippets}
    # A new snippet can only be there to define what the others lack, so it goes before them.
    snippets = [item for item in changes.snippets if item.id not in known]
    snippets += [changed.get(item.id, item) for item in draft.snippets]
    mended = _tidied(
        CodeReply(snippets=snippets, settings=draft.settings + changes.settings, left_out=draft.left_out)
    )
    return mended if len(_problems(run, mended)) <= len(problems) else draft


def _problems(run: StageRun, draft: CodeReply) -> list[str]:
    reviewed = run.inputs.review(run.record(_findings(run.inputs.paper, draft)))
    return [f"- {snippet.id}: {problem}" for snippet in reviewed.snippets for problem in snippet.problems]


def _tidied(reply: CodeReply) -> CodeReply:
    """One snippet for each ID, with the imports first and the checks last."""
    snippets: dict[str, SnippetItem] = {}
    for item in (item for item in reply.snippets if item.code):
        name = item_id(item.id) or item_id(item.title) or "code"
        code = f"{snippets[name].code}\n\n\n{item.code}" if name in snippets else item.code
        snippets[name] = SnippetItem(id=name, title=item.title, code=code)
    ordered = sorted(snippets.values(), key=lambda item: _place(item.id))
    return reply.model_copy(update={"snippets": ordered})


def _place(snippet_id: str) -> int:
    return -1 if snippet_id == FIRST else LAST.index(snippet_id) + 1 if snippet_id in LAST else 0


def _findings(paper: Paper, draft: CodeReply) -> Findings:
    snippets = [
        Snippet(id=item.id, title=item.title, origin="model", lines=to_lines(paper, item.code))
        for item in draft.snippets
    ]
    if snippets:
        snippets[-1].why = to_claims(paper, draft.left_out)
    return Findings(snippets=snippets, fallbacks=[_fallback(item) for item in draft.settings if item.value])


def _fallback(item: NeededItem) -> Setting:
    return Setting(
        key=setting_key(item.key),
        name=item.name,
        runs=run_ids(item.runs),
        everywhere=ALL in item.runs,
        provenance="missing",
        suggested=item.value,
        suggested_reason=prose(item.why),
    )
