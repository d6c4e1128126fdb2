"""The pieces of an answer, and how each reads as Markdown."""

import re
import textwrap
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from paperlens.provenance.code.listing import snippet_source
from paperlens.schema.base import parts_of
from paperlens.schema.claims import Claim, Evidence, places
from paperlens.schema.conversation import Answer, Block
from paperlens.schema.findings import Snippet
from paperlens.text.lines import one_line

Show = Callable[[Block, str], None]  # a block, and its Markdown

BACKGROUND = "General background, not from the paper."
_BRIEF = 70  # characters
_GREEN = re.compile(r"paper ?[-‐‑–—_] ?stated|(?<=\[)\s*paper\s*stated", re.IGNORECASE)


def heading(text: str) -> Block:
    return Block(text=text, heading=True)


def remark(text: str) -> Block:
    return Block(text=text)


def said(claims: Iterable[Claim]) -> list[Block]:
    """Stored claims. One that failed its check is left out, as the site folds it away."""
    return [Block(claim=claim) for claim in claims if claim.provenance != "unverified"]


def titled(title: str, blocks: list[Block]) -> list[Block]:
    return [heading(title), *blocks] if blocks else []


def background(text: str) -> Claim:
    return Claim(text=text, provenance="assumed", reasoning=BACKGROUND)


@dataclass
class Sheet:
    """An answer as it is written. Each block is shown as soon as it is added."""

    show: Show
    reader: str
    blocks: list[Block] = field(default_factory=list)
    found: bool = False
    lead: list[Evidence] = field(default_factory=list)  # evidence that comes before the claims' own
    _texts: list[str] = field(default_factory=list)

    def add(self, *blocks: Block) -> None:
        for block in blocks:
            self._texts.append(markdown(block, self.blocks[-1] if self.blocks else None))
            self.blocks.append(block)
            self.show(block, self._texts[-1])

    @property
    def claims(self) -> list[Claim]:
        return list(parts_of(self.blocks, Claim))

    @property
    def evidence(self) -> list[Evidence]:
        sound = (claim for claim in self.claims if claim.provenance != "unverified")
        cited = [*self.lead, *(evidence for claim in sound for evidence in claim.evidence)]
        kept: list[Evidence] = []
        for evidence in cited:  # an excerpt stands for the passages inside it
            if evidence.quote and not any(
                e.page == evidence.page and evidence.quote in e.quote for e in kept
            ):
                kept.append(evidence)
        return kept

    def answer(self) -> Answer:
        return Answer(
            answer="\n\n".join(self._texts),
            found=self.found,
            evidence=self.evidence,
            claims=self.claims,
            reader=self.reader,
        )


def markdown(block: Block, previous: Block | None = None, *, in_brief: bool = False) -> str:
    if block.claim and in_brief:
        opening = textwrap.shorten(block.claim.text, _BRIEF, placeholder=" …")
        return _claim_markdown(block.claim.model_copy(update={"text": opening}), with_quotes=False)
    if block.claim:
        above = previous.claim if previous else None
        repeated = above and (above.basis or above.awaits_check) and above.evidence == block.claim.evidence
        return _claim_markdown(block.claim, with_quotes=not repeated)
    if block.snippet:
        return _code_markdown(block.snippet)
    return f"## {unlabelled(block.text)}" if block.heading else unlabelled(block.text)


def unlabelled(text: str) -> str:
    """Text that can neither steer a terminal nor wear the green label."""
    return _GREEN.sub("stated", one_line(text))


def _claim_markdown(claim: Claim, *, with_quotes: bool) -> str:
    text = f"“{claim.text}”" if claim.verbatim else claim.text
    where = f" ({place})" if (place := places(claim.evidence)) else ""
    lines = [f"- [{claim.provenance}] {unlabelled(text + where)}"]
    if with_quotes and (claim.basis or claim.awaits_check) and not claim.verbatim:
        lines += [f"  > {unlabelled(evidence.quote)}" for evidence in claim.evidence]
    if claim.reasoning:
        why = "Failed the check" if claim.provenance == "unverified" else "Why"
        lines.append(f"  {why}: {unlabelled(claim.reasoning)}")
    if claim.alternative:
        lines.append(f"  Otherwise: {unlabelled(claim.alternative)}")
    return "\n".join(lines)


def _code_markdown(snippet: Snippet) -> str:
    source = snippet_source(snippet)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", source))])
    origin = "The usual form, not this paper's" if snippet.origin == "standard" else "Written by the model"
    faults = [f"Problem: {unlabelled(problem)}" for problem in snippet.problems]
    return "\n".join([f"{fence}python\n{source}{fence}", f"{origin}. Not run.", *faults])
