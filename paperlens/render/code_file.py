"""Snippets as Python text, alone and joined into one file."""

import re
import textwrap

from paperlens.provenance.code.listing import line_source, snippet_source
from paperlens.render.arrange import element_text
from paperlens.render.config_class import with_config
from paperlens.render.wording import paper_name, unmarked, written_by
from paperlens.schema.claims import Claim, places
from paperlens.schema.findings import CodeLine, Run, Snippet
from paperlens.schema.guide import Guide
from paperlens.schema.paper import Paper
from paperlens.text.lines import one_line

_WEAKEST_FIRST = ("assumed", "inferred", "paper-stated")
_WIDTH = 108


def line_label(line: CodeLine) -> str | None:
    """A line whose note failed its check is left with nothing behind it, which makes it an assumption."""
    if line.note is None:
        return None
    return line.note.provenance if line.note.provenance in _WEAKEST_FIRST else "assumed"


def snippet_badge(snippet: Snippet) -> str:
    """The weakest label in it. Code with no label at all, and a standard block, are not the paper's."""
    labels = {line_label(line) for line in snippet.lines}
    if snippet.origin == "standard":
        return "assumed"
    return next((label for label in _WEAKEST_FIRST if label in labels), "inferred")


def labelled_lines(snippet: Snippet) -> list[tuple[str, str | None]]:
    """Each line of the snippet's text, with its label."""
    return [(text, line_label(line)) for line in snippet.lines for text in line_source(line).split("\n")]


def snippet_text(snippet: Snippet) -> str:
    return snippet_source(snippet).strip("\n")


def how_checked(guide: Guide) -> str:
    written = [snippet for snippet in guide.snippets if snippet.origin == "model"]
    if not written:
        return "No code was written for this paper's own method. Standard blocks are not the paper's."
    failing = sum(bool(snippet.problems) for snippet in written)
    result = f"{failing} of {len(written)} parts fail, and carry a warning" if failing else "All parts pass"
    return (
        "Checked by reading it: syntax, undefined names, equation numbers, and constants against the grid. "
        f"{result}. The code has not been run."
    )


def code_file(guide: Guide, paper: Paper, run: Run | None = None) -> str:
    written = [snippet for snippet in with_config(guide, run) if snippet.origin == "model"]
    parts = [code_header(guide, paper), *([] if written else _checklist(guide, paper))]
    parts += map(code_part, written or guide.snippets)
    if tests := re.findall(r"^def (test_\w+)\(\)", "\n".join(map(snippet_text, written)), re.MULTILINE):
        parts.append("\n".join(['if __name__ == "__main__":', *(f"    {name}()" for name in tests)]))
    return "\n\n\n".join(parts) + "\n"


def code_header(guide: Guide, paper: Paper) -> str:
    decisions = [
        f"YOUR DECISION ({card.ambiguity_id}): {card.user_resolution}"
        + (f" (value: {card.user_value})" if card.user_value is not None else "")
        for card in guide.cards
        if card.user_resolution is not None
    ]
    decisions += [f"YOUR DECISION ({gone.card}): {gone.summary}" for gone in guide.orphaned_decisions]
    # Python looks for an encoding in the first two lines, so they hold none of the paper's text.
    return _comments(
        "Written by PaperLens. Only what is marked PAPER-STATED was checked against the paper.",
        "",
        f"{paper.title} ({paper_name(paper)}). Reader: {written_by(guide.reader)}.",
        how_checked(guide),
        *guide.banners,
        *decisions,
    )


def _checklist(guide: Guide, paper: Paper) -> list[str]:
    parts = []
    for topic in guide.instructions:
        steps = [_instruction(claim) for claim in topic.claims if claim.provenance != "unverified"]
        lines = [_comments(topic.title, *steps)]
        for element in filter(None, map(paper.elements_by_id.get, topic.elements)):
            text = [f"#     {line}".rstrip() for line in element_text(element, paper).split("\n")]
            lines += [_comments(f"{element.name}, p. {element.page}, as extracted:"), *text]
        parts.append("\n".join(lines))
    return parts


def _instruction(claim: Claim) -> str:
    source = f" ({places(claim.evidence)})" if places(claim.evidence) else ""
    return f"{claim.provenance.upper()}{source}: {claim.text if claim.verbatim else unmarked(claim.text)}"


def code_part(snippet: Snippet) -> str:
    remarks = [f"---- {snippet.title} ----"]
    if snippet.origin == "standard":
        remarks.append("ASSUMED: the standard form of this block, not this paper's.")
    if snippet.outdated_by:
        cards = ", ".join(snippet.outdated_by)
        remarks.append(f"OUTDATED by your decision on {cards}. `paperlens build --refresh code` rewrites it.")
    remarks += [f"WARNING: {problem}" for problem in snippet.problems]
    return f"{_comments(*remarks)}\n{snippet_text(snippet)}"


def _comments(*texts: str) -> str:
    return "\n".join(
        textwrap.fill(
            one_line(text), _WIDTH, initial_indent="# ", subsequent_indent="#   ", break_on_hyphens=False
        )
        or "#"
        for text in texts
    )
