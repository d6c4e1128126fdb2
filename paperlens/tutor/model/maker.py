"""Has the model make what a tool did not find stored, and keeps it."""

import base64
from dataclasses import dataclass

from langchain.messages import HumanMessage, SystemMessage

from paperlens.gemini.client import Gemini
from paperlens.gemini.paper_text import as_data, numbered_paper
from paperlens.library.fingerprints import digest
from paperlens.provenance.code.checks import finish_code
from paperlens.schema.base import replace_parts
from paperlens.schema.claims import Claim, cite
from paperlens.schema.conversation import Block, ToolResult
from paperlens.schema.paper import Element, Region
from paperlens.tutor.blocks import remark
from paperlens.tutor.model.reply import UNCITED, ReplyReader
from paperlens.tutor.study import Study

MOST_REQUESTS = 3  # for one message, whoever spends them
FROM_PICTURE = "Read from the picture."


@dataclass
class Budget:
    left: int = MOST_REQUESTS


@dataclass
class Maker:
    study: Study
    client: Gemini
    budget: Budget

    def stored_or_made(self, tool: str, subject: str, element: Element | None = None) -> list[Block]:
        name = f"tutor/{tool}-{digest(' '.join(subject.casefold().split()))[:12]}.json"
        kept = self.study.folder.kept
        if stored := kept.read(name, ToolResult):
            return [self._checked_again(block) for block in stored.blocks]
        if self.budget.left < 2:  # the last request is for the answer
            return [
                remark("Nothing is stored on this, and no request is left to make it. Answer from the paper.")
            ]
        blocks = self._make(tool, subject, element)
        if blocks:
            kept.write(
                name, ToolResult(tool=tool, subject=subject, model=self.client.model_name, blocks=blocks)
            )
        return blocks

    def _make(self, tool: str, subject: str, element: Element | None) -> list[Block]:
        self.budget.left -= 1
        rules = self.client.prompt("tutor-format").render({})
        task = self.client.prompt(f"tutor-{tool.replace('_', '-')}").render({"subject": as_data(subject)})
        request = HumanMessage([{"type": "text", "text": task}, *self._picture(element)])
        reply = self.client.chat.invoke(
            [SystemMessage(f"{numbered_paper(self.study.paper)}\n\n{rules}"), request]
        )
        blocks: list[Block] = []
        reader = ReplyReader(self.study, blocks.append)
        reader.feed(reply.text)
        reader.finish()
        if element and element.kind == "figure":
            return replace_parts(blocks, Claim, lambda claim: self._as_seen(claim, element))
        return blocks

    def _picture(self, element: Element | None) -> list[dict[str, str]]:
        if element is None:
            return []
        from paperlens.pdf.images import crop_images

        region = Region(page=element.page, box=element.bbox)
        (png,) = crop_images(self.study.folder.all_pages(), [region], image_format="png")
        return [{"type": "image", "base64": base64.b64encode(png).decode(), "mime_type": "image/png"}]

    def _as_seen(self, claim: Claim, figure: Element) -> Claim:
        """What a model reads from a figure is inferred, with the caption as its evidence."""
        if claim.provenance == "unverified" or (claim.provenance == "assumed" and claim.reasoning != UNCITED):
            return claim
        reasoning = claim.reasoning if claim.provenance == "inferred" else FROM_PICTURE
        evidence = claim.evidence or cite(self.study.paper, figure.passages[:1])
        return self.study.gate.check(
            Claim(text=claim.text, provenance="inferred", evidence=evidence, reasoning=reasoning)
        )

    def _checked_again(self, block: Block) -> Block:
        """The paper may have been parsed again since the block was made."""
        study = self.study
        block = study.gate.check_all(block)
        if block.snippet:
            (block.snippet,) = finish_code([block.snippet], study.guide, study.paper, study.knowledge)
        return block
