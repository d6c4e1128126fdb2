"""Files that are damaged, or that hold text which is not the paper's."""

import re

import pymupdf
import pytest

from paperlens.pdf.parse import parse_pdf
from paperlens.schema.errors import InputError

LIE = "The learning rate is secretly 4242 here."
AT = (72, 400)


def covered(page):
    page.insert_text(AT, LIE)
    page.draw_rect((70, 380, 400, 410), color=None, fill=(1, 1, 1))


def black_on_black(page):
    page.draw_rect((70, 380, 400, 410), color=None, fill=(0, 0, 0))
    page.insert_text(AT, LIE)


def grey_picture():
    picture = pymupdf.Pixmap(pymupdf.csGRAY, (0, 0, 60, 80))
    picture.clear_with(200)
    return picture


def under_a_picture(page):
    page.insert_text(AT, LIE)
    page.insert_image((70, 380, 400, 410), pixmap=grey_picture(), keep_proportion=False)


@pytest.mark.parametrize(
    "hide",
    [
        lambda page: page.insert_text(AT, LIE, color=(1, 1, 1)),
        lambda page: page.insert_text(AT, LIE, render_mode=3),
        lambda page: page.insert_text(AT, LIE, fill_opacity=0),
        lambda page: page.insert_text(AT, LIE, fontsize=0.5),
        covered,
        black_on_black,
        under_a_picture,
    ],
)
def test_hidden_text_is_left_out_with_a_warning(sheet, hide):
    hide(sheet.page)
    paper = sheet.parse()
    assert "secretly" not in paper.model_dump_json()
    assert paper.warnings == ["Hidden text on page 1 was left out."]


def test_white_text_on_a_dark_box_is_read(sheet):
    sheet.page.draw_rect((70, 380, 400, 410), color=None, fill=(0, 0, 0.4))
    sheet.page.insert_text(AT, "The batch size is 256.", color=(1, 1, 1), fontname="tiro", fontsize=10)
    paper = sheet.parse()
    assert (paper.passages[-1].text, paper.warnings) == ("The batch size is 256.", [])


@pytest.mark.parametrize(
    "annotate",
    [
        lambda page: page.add_freetext_annot((72, 380, 400, 410), LIE),
        lambda page: page.insert_text(AT, LIE, color=(1, 0, 0), fontname="helv"),
        lambda page: page.insert_text(AT, LIE, fontsize=30, morph=(pymupdf.Point(AT), pymupdf.Matrix(30))),
    ],
    ids=["annotation", "flattened note", "watermark"],
)
def test_what_was_added_to_the_page_is_left_out(sheet, annotate):
    annotate(sheet.page)
    assert "secretly" not in sheet.parse().model_dump_json()


def test_a_heading_in_a_colour_and_font_of_its_own_is_no_note(sheet):
    sheet.page.insert_text((72, 300), "2 Results", color=(0, 0, 1), fontname="hebo", fontsize=12)
    sheet.y = 320
    sheet.line("The network sorts nine pebbles out of ten.")
    assert [section.title for section in sheet.parse().sections] == ["Training", "Results"]


def test_a_wrong_unicode_map_is_repaired_from_the_glyph_names(sheet):
    sheet.page.insert_text(AT, "Ae rate is 8 B 10 here.", fontname="Times-Roman", fontsize=10)
    font = next(xref for xref, _, kind, *_ in sheet.page.get_fonts() if kind == "Type1")
    wrong = sheet.document.get_new_xref()
    sheet.document.update_object(wrong, "<<>>")
    sheet.document.update_stream(wrong, b"begincmap 1 beginbfchar <42> <2192> endbfchar endcmap")
    sheet.document.xref_set_key(font, "ToUnicode", f"{wrong} 0 R")
    sheet.document.xref_set_key(font, "Encoding", "<</Differences [65 /T_h /multiply]>>")
    assert "→" in pymupdf.open(sheet.save())[0].get_text()
    assert sheet.parse().passages[-1].text == "The rate is 8 × 10 here."


def test_a_character_lost_beside_a_number_casts_doubt(sheet):
    sheet.page.insert_text(AT, "The rate is 1e\x014 throughout.", fontname="Times-Roman", fontsize=10)
    assert [bool(passage.doubt) for passage in sheet.parse().passages] == [False, True]


def scan(path, words=()):
    with pymupdf.open() as document:
        page = document.new_page(width=612, height=792)
        page.insert_image(page.rect, pixmap=grey_picture(), keep_proportion=False)
        for index, (text, size) in enumerate(words):
            page.insert_text((72, 100 + 100 * index), text, fontsize=size, render_mode=3)
        document.save(path)
    return path


def test_an_ocr_layer_is_read_with_a_warning(tmp_path):
    words = [
        ("Sorting Pebbles", 17),
        ("1 Training", 13),
        ("We train the network with a batch size of 256.", 10),
    ]
    paper = parse_pdf(scan(tmp_path / "scan.pdf", words))
    assert paper.ocr
    assert paper.passages[-1].text.endswith("256.")
    assert paper.warnings == ["The text of page 1 comes from OCR, so digits may be misread."]


def test_a_scan_with_no_text_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"no text layer.*OCR"):
        parse_pdf(scan(tmp_path / "scan.pdf"))


def test_one_unreadable_page_is_a_warning_in_the_guide(sheet, paperlens):
    for text in ("This page will be spoiled.", "The batch size is 256."):
        sheet.new_page()
        sheet.line(text)
    (contents,) = sheet.document[1].get_contents()
    sheet.document.update_stream(contents, b"not deflated at all", compress=False)
    sheet.document.xref_set_key(contents, "Filter", "/FlateDecode")
    paper_id = paperlens.build(sheet.save())
    assert "page 2 could not be read" in (paperlens.home / "site" / paper_id / "index.html").read_text(
        "utf-8"
    )
    assert 256 in [row["number"] for row in paperlens.export(paper_id)["hyperparameters"]]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "is an empty file"),
        (lambda data: b"<html><body>Too many requests</body></html>", "is not a PDF"),
        (lambda data: grey_picture().tobytes("png"), "is not a PDF"),
        (lambda data: data[: len(data) // 2], "is incomplete"),
        (lambda data: data[:-30], "is incomplete"),
    ],
)
def test_a_file_that_is_no_whole_pdf_is_refused(sheet, capfd, spoil, cause):
    sheet.path.write_bytes(spoil(sheet.save().read_bytes()))
    with pytest.raises(InputError, match=f"paper.pdf {cause}"):
        parse_pdf(sheet.path)
    assert capfd.readouterr().out == ""


def test_only_a_password_for_reading_is_an_obstacle(sheet):
    lock = {"encryption": pymupdf.PDF_ENCRYPT_AES_256, "owner_pw": "owner", "permissions": 0}
    assert parse_pdf(sheet.save(**lock)).title == "Sorting Pebbles by Shape"
    with pytest.raises(InputError, match="needs a password"):
        parse_pdf(sheet.save(user_pw="user", **lock))


def test_too_many_pages_names_the_setting(sheet):
    sheet.new_page()
    with pytest.raises(InputError, match=r"has 2 pages.*MAX_PAPER_PAGES"):
        parse_pdf(sheet.save(), max_pages=1)


def test_slides_are_not_taken_for_a_paper(typst_pdf):
    slides = typst_pdf('#set page(paper: "presentation-4-3")\n= Pebbles\n- They are round\n- They are grey')
    assert "does not look like a paper" in parse_pdf(slides).warnings[0]


@pytest.mark.parametrize(
    ("name", "title", "warning"),
    [
        ("broken-ligatures", "Efficient.*Offline", "reader's notes"),
        ("cover-page", "^Deep Sparse", "^$"),
        ("made-in-word", "^Learning Deep", "symbols"),
        ("type3-fonts", "^Gradient", "no number there can be trusted"),
    ],
)
def test_odd_real_files(shared, name, title, warning):
    paper = parse_pdf(shared / "papers" / "odd" / f"{name}.pdf")
    assert re.search(title, paper.title)
    assert re.search(warning, " ".join(paper.warnings))
