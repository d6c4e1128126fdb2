"""The figures stage: figures, equations and settings tables, read from their pictures in one request."""

from paperlens.gemini import notes
from paperlens.gemini.client import Picture
from paperlens.gemini.replies import EquationItem, FiguresReply, SymbolItem
from paperlens.gemini.run import StageRun
from paperlens.gemini.statements import Statement, evidence, to_claim, to_claims
from paperlens.gemini.tables import expand_tables, table_layouts
from paperlens.gemini.tokens import IMAGE_TOKENS, stage_tokens
from paperlens.pdf.images import crop_images
from paperlens.schema.claims import Evidence
from paperlens.schema.findings import EquationNote, FigureNote, Findings, Symbol
from paperlens.schema.guide import Guide
from paperlens.schema.paper import Element, Paper, Region

MAX_PICTURES = 40


def read_figures(run: StageRun) -> Findings:
    paper, knowledge = run.inputs.paper, run.inputs.knowledge
    if not any(element.kind in ("figure", "equation", "table") for element in paper.elements):
        return Findings()
    shown = _elements_to_show(run)
    reply = run.ask(
        FiguresReply,
        {"keys": notes.setting_keys(knowledge), "tables": table_layouts(paper)},
        pictures=_pictures(run, shown),
    )
    # A description of a picture that was not sent is invented.
    figures = {element.id for element in shown if element.kind != "equation"}
    equations = {element.id for element in paper.elements if element.kind == "equation"}
    settings = expand_tables(paper, reply.table_rows, reply.table_columns)
    tables = (paper.passages_by_id[row.evidence[0].passage].element for row in settings if row.role == "main")
    return Findings(
        figures=[
            FigureNote(element=item.element, claims=to_claims(paper, item.points))
            for item in reply.figures
            if item.element in figures
        ],
        equations=[_equation(paper, item) for item in reply.equations if item.element in equations],
        inline_equations=[
            _equation(paper, item).model_copy(update={"element": "", "evidence": shown_in})
            for item in reply.equations
            if item.element not in equations and (shown_in := _inline_place(paper, item.element))
        ],
        settings=settings,
        settings_tables=list(dict.fromkeys(filter(None, tables))),
    )


def _elements_to_show(run: StageRun) -> list[Element]:
    """As many as the quota has room for, in the paper's order."""
    paper, guide = run.inputs.paper, run.inputs.guide
    wanted = [
        e for e in paper.elements if e.kind not in ("table", "listing") or e.id in guide.settings_tables
    ]
    spare_tokens = run.client.workspace.config.tokens_per_minute - stage_tokens(run.paper_text)
    room = min(MAX_PICTURES, spare_tokens // IMAGE_TOKENS)
    chosen = {element.id for element in sorted(wanted, key=lambda e: _rank(e, paper, guide))[:room]}
    if len(chosen) < len(wanted):
        run.client.reporter.notice(
            f"Gemini sees {len(chosen)} of the paper's {len(wanted)} pictures, and the text of all of them."
        )
    return [element for element in wanted if element.id in chosen]


def _rank(element: Element, paper: Paper, guide: Guide) -> tuple[bool, bool, bool]:
    """The main figure and the settings first; proofs in the appendix and unnumbered displays last."""
    vital = element.kind in ("table", "algorithm") or element.id == guide.orientation.main_figure
    in_appendix = any(section.appendix for section in paper.section_path(element.section))
    return not vital, in_appendix, element.label is None


def _pictures(run: StageRun, elements: list[Element]) -> list[Picture]:
    regions = [Region(page=element.page, box=element.bbox) for element in elements]
    crops = crop_images(run.inputs.folder.all_pages(), regions, image_format="png")
    return [
        Picture(f"Picture of {element.id} ({element.name}, page {element.page}):", crop)
        for element, crop in zip(elements, crops, strict=True)
    ]


def _inline_place(paper: Paper, name: str) -> list[Evidence]:
    """A sentence or an algorithm's line, or the first passage of the algorithm."""
    element = paper.elements_by_id.get(name)
    return [found for found in evidence(paper, element.passages[:1] if element else [name]) if found.quote]


def _equation(paper: Paper, item: EquationItem) -> EquationNote:
    latex, implement_latex = item.latex.strip("$ "), item.implement_latex.strip("$ ")
    return EquationNote(
        element=item.element,
        background=item.background,
        latex=latex,
        implement_latex="" if implement_latex == latex else implement_latex,
        before=to_claims(paper, item.purpose),
        after=to_claims(paper, item.remarks),
        symbols=[_symbol(paper, symbol) for symbol in item.symbols if symbol.symbol.strip("$ ")],
    )


def _symbol(paper: Paper, item: SymbolItem) -> Symbol:
    meaning = Statement(text=item.text, label=item.label, cites=item.cites, why=item.why)
    return Symbol(
        symbol=f"${item.symbol.strip('$ ')}$",
        meaning=to_claim(paper, meaning) if item.text else None,
        shape=item.shape,
    )
