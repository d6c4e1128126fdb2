"""A value is read as the page shows it, or it is doubted."""

import pymupdf
import pytest

from paperlens.pdf.parse import parse_pdf


def last(paper):
    return paper.passages[-1].text, bool(paper.passages[-1].doubt)


def with_sign(sheet, font, code, before, after):
    """A line whose × is drawn by a font of that name, and mapped to that character."""
    writer = pymupdf.TextWriter(sheet.page.rect)
    at = (72, sheet.y)
    for text, name in ((before, "tiro"), ("×", "symb"), (after, "tiro")):
        at = writer.append(at, text, font=pymupdf.Font(name), fontsize=10)[1]
    writer.write_text(sheet.page)
    document, glyph = sheet.document, pymupdf.Font("symb").has_glyph(ord("×"))
    xref = next(found[0] for found in sheet.page.get_fonts() if "Symbol" in found[3])
    inner = int(document.xref_get_key(xref, "DescendantFonts")[1].strip("[]").split()[0])
    for owner in (xref, inner):
        document.xref_set_key(owner, "BaseFont", f"/{font}")
    document.xref_set_key(inner, "FontDescriptor/FontName", f"/{font}")
    cmap = (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap 1 begincodespacerange <0000> <FFFF> "
        f"endcodespacerange 1 beginbfchar <{glyph:04X}> <{ord(code):04X}> endbfchar endcmap end end"
    )
    document.update_stream(int(document.xref_get_key(xref, "ToUnicode")[1].split()[0]), cmap.encode())
    return sheet.parse()


@pytest.mark.parametrize(
    ("code", "sign"), [("\uf0b4", "×"), ("´", "×"), ("\uf02d", "−"), ("\uf0d7", "·"), ("\uf062", "β")]
)
def test_signs_of_the_symbol_font(sheet, code, sign):
    paper = with_sign(sheet, "SymbolMT", code, "The size is 4 ", " 10 in all.")
    assert last(paper) == (f"The size is 4 {sign} 10 in all.", False)


@pytest.mark.parametrize(
    ("before", "code", "after"),
    [
        ("2 ", "3", " 10"),
        ("1e", "2", "4"),
        ("0", ":", "001"),
        ("0", "1", "001"),
        ("2 ", "Â", " 10"),
        ("2 ", "\uf0b4", " 10"),
        ("2 ", "\x02", " 10"),
        ("1e", " ", "4"),
    ],
)
def test_a_sign_with_a_wrong_character_casts_doubt(sheet, before, code, after):
    paper = with_sign(sheet, "AdvP0001", code, f"The rate is {before}", f"{after} at first.")
    assert [bool(passage.doubt) for passage in paper.passages] == [False, True]


def test_full_width_digits(sheet):
    sheet.line("The rate is ０．００２，and the size is １２８．")
    assert last(sheet.parse()) == ("The rate is 0.002, and the size is 128.", False)


def test_script_letters_stay_apart_from_plain_ones(typeset):
    paper = typeset("= Loss\nThe loss $cal(L)$ of $L$ layers on $cal(D)$ is in $RR$ for $bold(x)$ too.")
    assert last(paper) == ("The loss ℒ of L layers on 𝒟 is in ℝ for x too.", False)


def test_script_letters_of_tex(sheet):
    paper = with_sign(sheet, "CMSY10", "L", "The loss ", " is small.")
    assert last(paper) == ("The loss ℒ is small.", False)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("#strike[32]48", "48"),
        ("48 #strike[or maybe 32]", "48"),
        ("#text(red, strike[0.01]) #text(blue, underline[0.004])", "0.004"),
        ("#strike[10#super(typographic: false)[−3]] 0.5", "0.5"),
    ],
)
def test_struck_out_text_is_left_out(typeset, source, expected):
    paper = typeset(f"= Training\nWe use {source} here.")
    assert last(paper) == (f"We use {expected} here.", False)
    assert paper.warnings == ["Struck-out text on page 1 was left out."]


def test_a_stroke_inside_a_number_casts_doubt(typeset):
    assert last(typeset("= Training\nWe use 0.0#strike[1]5 here."))[1]


def test_a_value_that_a_reader_struck_out_is_doubted(sheet):
    sheet.line("The batch size is 32 for now.")
    sheet.page.add_strikeout_annot(sheet.page.search_for("32"))
    assert last(sheet.parse()) == ("The batch size is 32 for now.", True)


def test_a_few_raised_citations_are_enough_to_doubt_a_power(sheet):
    sheet.line("Others", "1,2", " sorted stones", "3", " too.")
    sheet.line("The batch size is 48", "2", " here.")
    sheet.line("There are 10", "4", " epochs.")
    sheet.line("The dropout is 0.2", "4,5", " here.")
    sheet.line("The rate is 10", "−3", " here.")
    assert [(p.text, bool(p.doubt)) for p in sheet.parse().passages[1:]] == [
        ("Others [1,2] sorted stones [3] too.", False),
        ("The batch size is 48^2 here.", True),
        ("There are 10^4 epochs.", True),
        ("The dropout is 0.2 [4,5] here.", False),
        ("The rate is 10^-3 here.", False),
    ]


@pytest.mark.parametrize(
    ("mark", "opening"), [("2)", "#super[2)]"), ("2", "#super[2]"), ("2", "2"), ("a", "#super[a]")]
)
def test_the_marks_of_a_tables_notes_are_not_powers(typeset, mark, opening):
    paper = typeset(f"""= Training
        #set super(typographic: false)
        #show figure: set figure.caption(position: top)
        #figure(caption: [Settings.], kind: table)[#table(columns: 2, [Setting], [Value],
        [Batch size], [24#super[{mark}]], [Rate], [10#super[−3]])
        #text(8pt)[{opening} On each device.]]""")
    rows = paper.elements_by_id["table-1"].rows
    assert [cell.text for row in rows for cell in row.cells] == ["24", "10^-3"]


@pytest.mark.parametrize(
    "sentence",
    [
        "Wir trainieren das Netz mit einer Lernrate von 0,1 und hören nach einer Woche auf.",
        "Opetamme verkkoa pienellä oppimisnopeudella kunnes virhe jää, ja sitten me lopetamme koko työn.",
        "Мы обучаем сеть с небольшой скоростью обучения в течение недели.",
    ],
)
def test_pages_in_another_language_are_unread(typeset, sentence):
    paper = typeset(f"#pagebreak()\n= Versuche\n{sentence} {sentence}")
    assert (paper.unread_pages, last(paper)[1], paper.passages[0].doubt) == ([2], True, None)
    assert len(paper.warnings) == 1
    assert "page 2 is not in English" in paper.warnings[0]


def test_a_quotation_in_another_language_is_no_unread_page(typeset):
    assert typeset("= Data\nOne example follows.\n\nDas ist ein Stein, und das auch.").unread_pages == []


def test_build_warns_once_and_names_the_pages(typst_pdf, paperlens):
    pdf = typst_pdf(
        "= Piedras\n\n" + "Entrenamos la red con una tasa de aprendizaje de 0.002 en la playa. " * 9
    )
    assert parse_pdf(pdf).unread_pages == [1]
    assert paperlens("build", str(pdf), "--no-model").stderr.count("page 1 is not in English") == 1
    assert "not in English" not in paperlens("build", str(pdf), "--no-model").stderr


def test_a_tick_of_the_dingbats_font_is_no_digit(sheet):
    paper = with_sign(sheet, "ZapfDingbats", "3", "Dropout is marked ", " in the list.")
    assert last(paper)[0] == "Dropout is marked ✓ in the list."
