"""Tables, formulas, listings and columns that are not laid out in the plainest way."""

import json

import pytest

RULE = "table.hline(),"
STYLE = """#set table(stroke: none, inset: (x: 7pt, y: 3pt))
#show figure.where(kind: table): set figure.caption(position: top)
"""
PROSE = (
    "We sort the pebbles by their shape, and then we sort them again by their colour and their weight. " * 3
)
READ = ["Rate | Small: 0.1 | Large: 0.2", "Epochs | Small: 9 | Large: 12"]
PICTURE = "rect(width: 5cm, height: 3cm, circle())"


def settings(small="Small"):
    body = "[Rate], [0.1], [0.2], [Epochs], [9], [12],"
    return f"table(columns: 3, {RULE} [Setting], [{small}], [Large], {RULE} {body} {RULE})"


@pytest.fixture
def laid_out(typeset):
    return lambda source: typeset(f"{STYLE}= Training\n{PROSE}\n\n{source}\n\n{PROSE}")


def tables(paper):
    return [
        [paper.passages_by_id[row.passage].text for row in element.rows]
        for element in paper.elements
        if element.kind == "table"
    ]


@pytest.mark.parametrize(
    "source",
    [
        f"#rotate(-90deg, reflow: true, figure({settings()}, caption: [Settings.]))",
        f"#rotate(90deg, reflow: true, figure({settings()}, caption: [Settings.]))",
        f"#figure(rotate(-90deg, reflow: true, {settings()}), kind: table, caption: [Settings.])",
        f"#rotate(-90deg, reflow: true, {settings()})",
    ],
)
def test_a_sideways_table_on_an_upright_page(laid_out, source):
    paper = laid_out(source)
    assert tables(paper) == [READ]
    x0, y0, x1, y1 = paper.passages_by_id[paper.elements[0].rows[0].passage].regions[0].box
    assert y1 - y0 > 5 * (x1 - x0)


@pytest.mark.parametrize("stroke", ["none", "0.4pt"])
@pytest.mark.parametrize("repeat", ["true", "false"])
@pytest.mark.parametrize("position", ["top", "bottom"])
def test_a_table_over_several_pages_is_one_table(laid_out, repeat, stroke, position):
    rows = "".join(f"[Item {n}], [{n}], [0.{n}]," for n in range(1, 120))
    paper = laid_out(f"""#show figure: set block(breakable: true)
        #show figure.where(kind: table): set figure.caption(position: {position})
        #figure(table(columns: 3, stroke: {stroke}, table.header(repeat: {repeat}, {RULE}
        [*Setting*], [*Small*], [*Large*], {RULE}), {rows} {RULE}), caption: [Settings.])""")
    assert tables(paper) == [[f"Item {n} | Small: {n} | Large: 0.{n}" for n in range(1, 120)]]
    (table,) = paper.elements
    assert (table.label, len(table.continued)) == ("1", 2)
    assert paper.passages_by_id[table.rows[-1].passage].page == 3


@pytest.mark.parametrize(
    "line",
    [
        "Table 1 (continued)",
        "Table 1: Settings (cont.)",
        "*Table 1.* _Cont._",
        "TABLE 1 – continued from previous page",
    ],
)
def test_a_continued_caption(laid_out, line):
    paper = laid_out(f"#figure({settings()}, caption: [Settings.])\n#pagebreak()\n{line}\n#{settings()}")
    assert tables(paper) == [READ + READ]


def test_a_new_table_on_the_next_page_is_no_continuation(laid_out):
    paper = laid_out(
        f"#figure({settings()}, caption: [Settings.])\n#pagebreak()\n#align(center, {settings('Tiny')})"
    )
    assert [rows[0] for rows in tables(paper)] == [READ[0], "Rate | Tiny: 0.1 | Large: 0.2"]


@pytest.mark.parametrize(
    "source", [settings(), settings().replace(RULE, ""), settings().replace(RULE, "stroke: 1pt,", 1)]
)
def test_a_table_with_no_caption(laid_out, source):
    assert tables(laid_out(f"#{source}")) == [READ]


def test_a_name_that_spans_rows(laid_out):
    paper = laid_out(f"""#figure(table(columns: 3, align: horizon, {RULE} [Parameter], [Data], [Value],
        {RULE} table.cell(rowspan: 2)[Batch size], [Sand], [8], [Rock], [4], [Epochs], [All], [9],
        [Rate], [All], [0.1], {RULE}), caption: [Settings.])""")
    rows = paper.elements[0].rows
    assert [row.headings[0] for row in rows] == ["Batch size", "Batch size", "Epochs", "Rate"]
    assert rows[1].heading_titles == ["Parameter", "Data"]


def test_a_figure_beside_a_table(laid_out):
    figures = f"figure({PICTURE}, caption: [A pebble.]), figure({settings()}, caption: [Settings.])"
    paper = laid_out(f"#grid(columns: (1fr, 1fr), {figures})")
    assert tables(paper) == [READ]
    assert paper.elements_by_id["figure-1"].bbox[2] < paper.elements_by_id["table-1"].bbox[0]


@pytest.mark.parametrize("side", ["top", "bottom"])
@pytest.mark.parametrize("caption", ["none", "[Settings.]"])
def test_a_figure_ends_above_the_table_under_it(laid_out, side, caption):
    paper = laid_out(f"""#show figure: set figure.caption(position: {side})
        #figure({PICTURE}, caption: [A pebble.]) #figure({settings()}, caption: {caption})""")
    assert tables(paper) == [READ]
    figure, table = sorted(paper.elements, key=lambda element: element.kind)
    assert figure.bbox[3] <= table.bbox[1]


def test_subtables_in_rows_keep_their_own_headings(laid_out):
    parts = ", ".join(f"[#{settings(name * 2)} ({name}) Part.]" for name in "abcd")
    paper = laid_out(f"#figure(grid(columns: 2, gutter: 14pt, {parts}), kind: table, caption: [Settings.])")
    assert tables(paper)[0][::2] == [
        f"({name}) Part. | Rate | {name * 2}: 0.1 | Large: 0.2" for name in "abcd"
    ]


@pytest.mark.parametrize("stroke", ["none", "0.4pt"])
def test_a_table_of_paragraphs(laid_out, stroke):
    names = ["Purpose", "Data", "Limits", "Uses"]
    text = "Pebbles are sorted by shape, and afterwards they are photographed in daylight by volunteers."
    cells = "".join(f"[{name}], [{text}]," for name in names)
    paper = laid_out(f"""#set text(hyphenate: true)
        #figure(table(columns: (2cm, 6cm), align: left, stroke: {stroke}, {RULE} {cells} {RULE}),
        caption: [A card.])""")
    assert tables(paper) == [[f"{name} | {text}" for name in names]]


def test_a_word_broken_in_a_cell_is_joined(laid_out):
    paper = laid_out(rf"""#figure(table(columns: 2, align: left, {RULE} [Setting], [Value], {RULE}
        [Changes], [random rota-\ tions], [Epochs], [9], {RULE}), caption: [Settings.])""")
    assert tables(paper)[0][0] == "Changes | Value: random rotations"


def test_a_number_at_the_top_of_a_drawing_is_no_page_number(sheet):
    for _ in range(3):
        sheet.new_page()
        sheet.page.draw_rect((150, 50, 450, 200))
        sheet.page.insert_text((200, 62), "0", fontsize=9)
        sheet.y = 220
        sheet.line(f"Figure {len(sheet.document) - 1}: A pebble.", x=250)
        sheet.line("We sort the pebbles by their shape, and then again by their colour and their weight.")
    assert [round(figure.bbox[1], -1) for figure in sheet.parse().elements] == [50] * 3


def test_an_equation_with_braces_is_one_element(laid_out):
    paper = laid_out("""#set math.equation(numbering: "(1)")
        $ L = underbrace((x - y)^2 + z, "fit to the data") + overbrace(w + b, "small penalty") + c $""")
    (equation,) = paper.elements
    assert equation.title == "L = (x − y)^2 + z ⏟(fit to the data) + w + b ⏞(small penalty) + c"
    assert equation.bbox[3] - equation.bbox[1] > 30
    assert sum("penalty" in passage.text for passage in paper.passages) == 1


@pytest.mark.parametrize(
    "numbers", ["", "#show raw.line: it => [#box(width: 2em, text(6pt, str(it.number)))#it.body]"]
)
@pytest.mark.parametrize("frame", ["{}", "#figure(caption: [A step.])[{}]"])
def test_a_listing_is_kept_as_typed(laid_out, numbers, frame):
    code = [
        "def step(x_in):",
        "    for i in range(3):",
        "        x_in = x_in * 2  # twice",
        "    return x_in",
    ]
    paper = laid_out(numbers + "\n" + frame.format("```python\n" + "\n".join(code) + "\n```"))
    (listing,) = paper.elements
    assert listing.kind == "listing"
    assert [p.text for p in paper.passages if p.kind == "code_line"] == code


def test_appendices_numbered_with_a_letter_and_a_digit(typeset):
    labels = ["A1", "A1.1", "A2", "A3"]
    appendix = "".join(f"#heading(numbering: none)[{label} More Results]\n{PROSE}\n" for label in labels)
    paper = typeset(f"= Training\n{PROSE}\n= Results\n{PROSE}\n{appendix}")
    assert [(s.label, s.appendix) for s in paper.sections[3:]] == [(label, True) for label in labels]


@pytest.mark.parametrize("count", [2, 3])
@pytest.mark.parametrize("drop", [0, 5])
def test_columns_that_the_file_stores_row_by_row(sheet, count, drop):
    lines = [
        "The pebbles of column {} are",
        "sorted by a small network that",
        "is trained for a week on what",
        "we found at the beach today.",
    ]
    for row, line in enumerate(lines):
        for column in range(count):
            at = (72 + 150 * column, sheet.y + 12 * row + drop * column)
            sheet.page.insert_text(at, line.format(column), fontname="tiro", fontsize=10)
    expected = [" ".join(lines).format(column) for column in range(count)]
    assert [passage.text for passage in sheet.parse().passages[1:]] == expected


@pytest.mark.parametrize("align", ["horizon", "top"])
def test_settings_beside_a_column_of_data_sets_reach_the_grid(typst_pdf, paperlens, align):
    pdf = typst_pdf(f"""{STYLE}= Sorting Pebbles\n{PROSE}\n== Training\n{PROSE}
        #figure(table(columns: 3, align: {align}, {RULE} [Parameter], [Data set], [Value], {RULE}
        table.cell(rowspan: 2)[Batch size], [Sand], [8], [Rock], [4], [Epochs], [All], [9],
        [Dropout], [All], [0.1], {RULE}), caption: [Training settings.])""")
    paperlens("build", pdf, "--no-model")
    rows = json.loads(paperlens("export", pdf, "--format", "json").stdout)["hyperparameters"]
    green = {(r["key"], r["experiment"], r["value"]) for r in rows if r["provenance"] == "paper-stated"}
    assert green == {
        ("batch_size", "Sand", "8"),
        ("batch_size", "Rock", "4"),
        ("epochs", None, "9"),
        ("dropout", None, "0.1"),
    }
