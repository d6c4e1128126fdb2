"""The tutor's tools. Each returns what is stored before it spends a request.

The docstrings are what the model reads about them.
"""

from dataclasses import dataclass

from langchain_core.tools import BaseTool, StructuredTool

from paperlens.gemini.paper_text import as_data
from paperlens.retrieval.store import paper_index
from paperlens.retrieval.words import stems
from paperlens.schema.conversation import Block
from paperlens.schema.paper import Element
from paperlens.tutor import items, lookups
from paperlens.tutor.exchange import Exchange
from paperlens.tutor.model.maker import Maker
from paperlens.tutor.model.notation import notes
from paperlens.tutor.study import Study

BEST_PASSAGES = 8
MOST_MATCHES = 3


@dataclass
class Toolbox:
    exchange: Exchange
    maker: Maker

    def tools(self) -> list[BaseTool]:
        functions = (
            self.paper_section_lookup,
            self.equation_decoder,
            self.prerequisite_expander,
            self.background_knowledge_lookup,
            self.code_snippet_generator,
            self.hyperparameter_extractor,
            self.ambiguity_detector,
            self.figure_interpreter,
        )
        mistake = "The tool takes one text argument. Answer without it."
        return [
            StructuredTool.from_function(function, handle_validation_error=mistake) for function in functions
        ]

    def paper_section_lookup(self, section: str) -> str:
        """The passages of a section, given its number or title; else those that best match some words."""
        paper = self._study.paper
        if found := lookups.section_named(self._study, section):
            passages = [p for p in paper.passages if found in paper.section_path(p.section)]
        else:
            scores = paper_index(self._study.folder, None).word_scores(stems(section))
            passages = [
                paper.passages[n] for n in (-scores).argsort(kind="stable")[:BEST_PASSAGES] if scores[n]
            ]
        return as_data("\n".join(f"[{p.id}] {p.text}" for p in passages)) or "No passage matches."

    def equation_decoder(self, equation: str) -> str:
        """An equation read from its print, with every symbol decoded. Give its ID, as "equation-3"."""
        element = self._element("equation", equation)
        if element is None:
            return "The paper has no such equation."
        decoded = any(note.element == element.id and note.latex for note in self._study.guide.equations)
        return self._explained("equation_decoder", element, stored=decoded)

    def prerequisite_expander(self, concept: str) -> str:
        """A concept that the paper takes for granted: the problem, the idea, and why it is used here."""
        found = lookups.concept_called(self._study, concept)
        if found is None:
            return notes(self.maker.stored_or_made("prerequisite_expander", concept))
        self.exchange.mark_explained(found.id)
        return notes(items.concept_blocks(found, self.exchange.level))

    def background_knowledge_lookup(self, work: str) -> str:
        """An earlier paper's idea and implementation. Give its title, or its first author and year."""
        works = lookups.cited_works_named(self._study, work)[:MOST_MATCHES]
        stored = [block for found in works for block in items.cited_work_blocks(found)]
        return self._or_made(stored, "background_knowledge_lookup", work)

    def code_snippet_generator(self, component: str) -> str:
        """PyTorch for one component, with a label on each choice. Give its ID or a few words."""
        snippets = lookups.snippets_named(self._study, component)[:MOST_MATCHES]
        stored = [block for snippet in snippets for block in items.snippet_blocks(snippet)]
        return self._or_made(stored, "code_snippet_generator", component)

    def hyperparameter_extractor(self, setting: str) -> str:
        """One setting's value in each run, or the gap where the paper gives none. Give its name."""
        rows = lookups.settings_named(self._study, setting)
        guide = self._study.guide
        lines = items.run_blocks(guide, {row.key for row in rows}, guide.runs)
        lines += [items.setting_blocks(row) for row in rows if row.value and not row.runs]
        stored = [block for line in lines for block in line]
        return self._or_made(stored, "hyperparameter_extractor", setting)

    def ambiguity_detector(self, subject: str) -> str:
        """What the paper leaves open about a subject, with a proposal and any decision of the user's."""
        cards = lookups.cards_named(self._study, subject)[:MOST_MATCHES]
        stored = [block for card in cards for block in items.card_blocks(card)]
        return self._or_made(stored, "ambiguity_detector", subject)

    def figure_interpreter(self, figure: str) -> str:
        """What a figure shows, read from its picture. Give its ID, as "figure-2"."""
        element = self._element("figure", figure)
        if element is None:
            return "The paper has no such figure."
        claims = [c for note in self._study.guide.figures if note.element == element.id for c in note.claims]
        read = any(not claim.verbatim and claim.provenance != "unverified" for claim in claims)
        return self._explained("figure_interpreter", element, stored=read)

    @property
    def _study(self) -> Study:
        return self.exchange.study

    def _element(self, kind: str, text: str) -> Element | None:
        return lookups.element_named(self._study, text) or lookups.element_named(
            self._study, f"{kind} {text}"
        )

    def _explained(self, tool: str, element: Element, *, stored: bool) -> str:
        made = [] if stored else self.maker.stored_or_made(tool, element.id, element)
        return notes([*items.element_blocks(self._study, element), *made])

    def _or_made(self, stored: list[Block], tool: str, subject: str) -> str:
        return notes(stored or self.maker.stored_or_made(tool, subject))
