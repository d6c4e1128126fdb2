"""Title, authors, sections, floats, equations and references."""

import pytest

from paperlens.pdf.parse import parse_pdf

PROSE = (
    "Pebbles come in many shapes, and people have sorted them by hand for as long as there have been "
    "beaches. We think that a small network could do this work, and leave the people free to swim.\n\n"
)


def outline(paper):
    return [(section.label, section.title) for section in paper.sections[1:]]


def test_front_matter(typst_pdf):
    paper = parse_pdf(
        typst_pdf(f"""
        #place(left + top, dx: -50pt, dy: 200pt, rotate(-90deg, reflow: true,
          text(20pt)[arXiv:2401.01234v2 [cs.LG] 5 Mar 2024]))
        #align(center)[#text(17pt, weight: "bold")[Sorting Pebbles \\ by Their Shape] \\
          First Author#super[1], Second van Author#super[2] and Third Author#super[1] \\
          #super[1]University of Nowhere, Sandy Bay \\ #super[2]Pebble Works \\
          #"https://example.org/code"]
        = Abstract
        We sort pebbles. It works.
        = Introduction
        {PROSE}""")
    )
    assert (paper.id, paper.date, paper.from_arxiv) == ("2401.01234v2", "2024-03-05", True)
    assert paper.title == "Sorting Pebbles by Their Shape"
    assert paper.authors == ["First Author", "Second van Author", "Third Author"]
    assert paper.abstract == "We sort pebbles. It works."
    assert "https://example.org/code" in [passage.text for passage in paper.passages]


def test_a_paper_with_no_stamp_is_named_for_its_title_and_bytes(typeset):
    first, second = typeset("= One\nWe sort."), typeset("= Two\nWe sort.")
    assert first.id.startswith("sorting-pebbles-by-shape-")
    assert first.id != second.id


def test_the_section_tree_has_appendices_and_no_list_items(typeset):
    paper = typeset(f"""
        = Method\n{PROSE}== Loss\n{PROSE}
        *2. Wash the pebbles*\n\n{PROSE}
        = Results\n{PROSE}
        #counter(heading).update(0)
        #set heading(numbering: "A.1")
        = Details\n{PROSE}== Seeds\n{PROSE}""")
    assert [(s.label, s.title, s.parent, s.appendix) for s in paper.sections[1:]] == [
        ("1", "Method", None, False),
        ("1.1", "Loss", "section-1", False),
        ("2", "Results", None, False),
        ("A", "Details", None, True),
        ("A.1", "Seeds", "section-A", True),
    ]


def test_roman_sections_have_lettered_parts(typeset):
    paper = typeset(f"""
        #align(center)[I. INTRODUCTION]\n{PROSE}
        #align(center)[II. OUR METHOD]\n{PROSE}
        _A. The Loss_\n\n{PROSE}_B. The Data_\n\n{PROSE}""")
    assert outline(paper) == [
        ("I", "Introduction"),
        ("II", "Our Method"),
        ("A", "The Loss"),
        ("B", "The Data"),
    ]
    assert (paper.sections[-1].parent, paper.sections[-1].appendix) == ("section-II", False)


def test_a_table_of_contents_adds_no_sections(typeset):
    paper = typeset(f"#outline(title: none)\n= Method\n{PROSE}= Results\n{PROSE}")
    assert outline(paper) == [("1", "Method"), ("2", "Results")]


def test_a_figure_has_its_own_box_and_its_labels_are_not_prose(typeset):
    paper = typeset(f"""= Method\n{PROSE}
        #figure(rect(width: 200pt, height: 100pt)[rate = 7], caption: [The network. It is small.])
        Figure 1 shows the network. {PROSE}""")
    (figure,) = paper.elements
    x0, y0, x1, y1 = figure.bbox
    assert (figure.id, figure.title) == ("figure-1", "The network. It is small.")
    assert (x1 - x0, y1 - y0) == pytest.approx((200, 100), abs=3)
    assert "Figure 1 shows the network." in [p.text for p in paper.passages if p.kind == "sentence"]
    assert "rate = 7" not in paper.model_dump_json()


def test_figures_side_by_side_keep_apart(typeset):
    paper = typeset(f"""= Method\n{PROSE}
        #grid(columns: (2fr, 1fr),
          figure(rect(width: 280pt, height: 80pt), caption: [Wide.]),
          figure(rect(width: 90pt, height: 80pt), caption: [Narrow.]))
        {PROSE}""")
    assert [e.bbox[2] - e.bbox[0] for e in paper.elements] == pytest.approx([280, 90], abs=3)


def test_a_caption_with_no_figure_swallows_no_text(sheet):
    sheet.line("The learning rate of every run is 0.001")
    sheet.line("Figure 1: A picture that is missing.")
    assert any("0.001" in passage.text for passage in sheet.parse().passages)


def test_equations_numbered_or_not(typeset):
    paper = typeset(f"""= Method\n{PROSE}The gate is
        #math.equation(block: true, numbering: "(1)", $g = (a + b) / c$)
        where nothing is defined, as in Eq. (1) of many papers. The output is then
        $ y = x + g $
        {PROSE}""")
    assert [(e.id, e.title) for e in paper.elements] == [
        ("equation-1", "g = (a + b)/c"),
        ("equation-u1", "y = x + g"),
    ]


def test_algorithms_and_listings_are_read_by_line(typeset):
    paper = typeset(f"""= Method\n{PROSE}
        #table(columns: 1fr, stroke: (x: none), [*Algorithm 1* Sorting], [1: pick a pebble \\ 2: put it down])
        {PROSE}
```
for pebble in beach:
    sort(pebble)
```
        {PROSE}""")
    lines = [(p.kind, p.text) for p in paper.passages if p.kind.endswith("_line")]
    assert lines == [
        ("algorithm_line", "1: pick a pebble"),
        ("algorithm_line", "2: put it down"),
        ("code_line", "for pebble in beach:"),
        ("code_line", "    sort(pebble)"),
    ]


@pytest.mark.parametrize("heading", ["#heading(numbering: none)[References]", ""])
def test_numbered_citations_are_linked(typeset, heading):
    paper = typeset(f"""= Method\nWe follow [1, 3], with values in [0, 2]. So did [1–2].\n\n{heading}
        [1] F. Author. On gravel. 2019.\n\n[2] S. Author. On sand. 2020.\n\n[3] T. Author. On silt. 2021.""")
    assert [(r.label, r.text) for r in paper.references][1] == ("2", "S. Author. On sand. 2020.")
    assert [passage.citations for passage in paper.passages[-2:]] == [["r1", "r3"], ["r1", "r2"]]


def test_citations_by_name_and_year_are_linked(typeset):
    paper = typeset("""= Method\nWe follow First et al. (2019) and others (Second and Third, 2020a).
        #heading(numbering: none)[References]
        Ann First, Bo Second, and Cy Third. On gravel. Beach Press, 2019.

        Second, B. and Third, C. On sand. Beach Press, 2020a.""")
    assert [r.label for r in paper.references] == ["First et al., 2019", "Second and Third, 2020a"]
    assert paper.passages[-1].citations == ["r1", "r2"]
