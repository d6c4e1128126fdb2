"""The code stage: PyTorch for each component, with one repair of what fails the static checks."""

from paperlens.gemini import notes
from paperlens.gemini.code_lines import to_lines
from paperlens.gemini.replies import CodeReply, SnippetItem
from paperlens.gemini.run import StageRun
from paperlens.gemini.statements import item_id, to_claims
from paperlens.schema.errors import ServiceError
from paperlens.schema.findings import Findings, Snippet
from paperlens.schema.paper import Paper

FIRST, LAST = "imports", "checks"


def write_code(run: StageRun) -> Findings:
    guide = run.inputs.guide
    context = {
        "components": notes.components(guide),
        "equations": notes.equations(guide),
        "grid": notes.grid(guide, main_only=True),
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
    repair = {"draft": draft.model_dump_json(include={"snippets"}), "problems": "\n".join(problems)}
    try:
        changes = _tidied(run.ask(CodeReply, context | repair, follow_up="code-repair"))
    except ServiceError as error:
        run.warnings.append(f"The code could not be repaired: {error.cause}.")
        return draft
    changed = {item.id: item for item in changes.snippets}
    known = {item.id for item in draft.snippets}
    # A new snippet can only be there to define what the others lack, so it goes before them.
    snippets = [item for item in changes.snippets if item.id not in known]
    snippets += [changed.get(item.id, item) for item in draft.snippets]
    mended = _tidied(CodeReply(snippets=snippets, left_out=draft.left_out))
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
    ordered = sorted(snippets.values(), key=lambda item: (item.id != FIRST, item.id == LAST))
    return CodeReply(snippets=ordered, left_out=reply.left_out)


def _findings(paper: Paper, draft: CodeReply) -> Findings:
    snippets = [
        Snippet(id=item.id, title=item.title, origin="model", lines=to_lines(paper, item.code))
        for item in draft.snippets
    ]
    if snippets:
        snippets[-1].why = to_claims(paper, draft.left_out)
    return Findings(snippets=snippets)
