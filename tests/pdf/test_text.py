"""The cleaned text: numbers, marks, line breaks and sentences."""

import pymupdf
import pytest
from hypothesis import given
from hypothesis import strategies as st

from paperlens.pdf.passages.sentences import sentence_ranges


def texts(paper, kind="sentence"):
    return [p.text for p in paper.passages if p.kind == kind and p.section != "section-abstract"]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("We train for $60 times 10^4$ steps.", "We train for 60 × 10^4 steps."),
        ("The rate is $3 times 10^(-4)$ at first.", "The rate is 3 × 10^-4 at first."),
        ("We set $beta_1 = 0.9$ throughout.", "We set β_1 = 0.9 throughout."),
        ("The next layer is $x^(l+1)$ here.", "The next layer is x^{l+1} here."),
        ("We keep $1/2$ of the data.", "We keep 1/2 of the data."),
        ("The rate is 10⁻³ at the end.", "The rate is 10^-3 at the end."),
        ("An efficient offline workflow.", "An efficient offline workflow."),
    ],
)
def test_numbers_and_symbols_keep_their_meaning(typeset, source, expected):
    assert texts(typeset(f"= Training\n{source}")) == [expected]


def test_a_footnote_mark_on_a_number_is_not_an_exponent(sheet):
    sheet.line("We use a batch size of 256", "2", " and a vocabulary of 2", "16", " tokens.")
    sheet.y = 720
    sheet.line("", "2", "Larger batches did not fit.", size=8)
    paper = sheet.parse()
    assert "We use a batch size of 256 and a vocabulary of 2^16 tokens." in texts(paper)
    assert texts(paper, "footnote") == ["Larger batches did not fit."]
    assert not any(passage.doubt for passage in paper.passages)


def test_a_raised_digit_that_could_be_either_is_doubted(sheet):
    sheet.line("Pictures have 224", "2", " pixels.")
    sheet.line("We use a batch size of 256", "2", " throughout.")
    sheet.y = 720
    sheet.line("", "2", "Larger ones did not fit.", size=8)
    doubted = [passage.text for passage in sheet.parse().passages if passage.doubt]
    assert doubted == ["Pictures have 224^2 pixels.", "We use a batch size of 256^2 throughout."]


def test_raised_citations_are_not_powers(sheet):
    for number in range(11, 22):
        sheet.line("Pebbles have been sorted before", str(number), ", though never by us.")
    assert "Pebbles have been sorted before [11], though never by us." in texts(sheet.parse())


def test_line_breaks_leave_words_and_addresses_whole(typeset):
    paper = typeset(
        r"""= Training
        The learn-\ ing rate of the shape-\ aware model is fixed.
        Code is at #"https://example.org/"\ pebbles/code and stays there."""
    )
    assert texts(paper) == [
        "The learning rate of the shape-aware model is fixed.",
        "Code is at https://example.org/pebbles/code and stays there.",
    ]


def test_a_sentence_runs_past_a_footnote_a_running_head_and_a_float(typeset):
    paper = typeset(
        """#set page(header: [Proceedings of the Beach], numbering: "1")
        = Training
        We start slowly.#footnote[Very slowly indeed.] We then train the network with a batch size of
        #pagebreak()
        #figure(rect(width: 5cm, height: 3cm), caption: [A pebble.])
        sixty pebbles for a week. Then we stop.
        #pagebreak()
        That is all that we did."""
    )
    body = [p for p in paper.passages if p.section == "section-1"]
    assert [p.text for p in body[:5]] == [
        "We start slowly.",
        "We then train the network with a batch size of sixty pebbles for a week.",
        "Then we stop.",
        "Very slowly indeed.",
        "Figure 1: A pebble.",
    ]
    assert [region.page for region in body[1].regions] == [2, 3]
    assert "Proceedings" not in paper.model_dump_json()


def test_two_columns_are_read_one_after_the_other(typeset):
    sentences = [f"This is sentence {number} of a long account of the pebbles." for number in range(120)]
    assert texts(typeset("#set page(columns: 2)\n= Account\n" + " ".join(sentences))) == sentences


def test_a_box_holds_its_own_sentence_and_no_more(sheet):
    sheet.line("The rate is 0.1. The momentum is 0.9. We stop early.")
    passage = next(p for p in sheet.parse().passages if "momentum" in p.text)
    (found,) = pymupdf.open(sheet.path)[0].search_for("The momentum is 0.9.")
    assert passage.regions[0].box == pytest.approx(tuple(found), abs=3)


def test_line_numbers_stay_out(sheet):
    for number in range(10, 18):
        sheet.page.insert_text((44, sheet.y), f"{number:03}", fontsize=7)
        sheet.line("Every line of this page says that the batch size is 256.")
    assert set(texts(sheet.parse())[1:]) == {"Every line of this page says that the batch size is 256."}


@pytest.mark.parametrize("heading", ["*Optimizer.*", "*Optimizer* #h(1em)"])
def test_a_run_in_heading_names_its_paragraph(typeset, heading):
    last = typeset(f"= Training\n{heading} A small rate is used.").passages[-1]
    assert (last.run_in, last.text) == ("Optimizer", "A small rate is used.")


@pytest.mark.parametrize(
    "sentences",
    [
        ["See Fig. 2 and Eq. (3), i.e. the loss.", "It is 0.5.", "We stop."],
        ["Doe et al. (2020) agree.", "So do Roe et al.", "The rest do not."],
        ["Is it fast?", "It takes 3 ms.", "That is fast (see Sec. 4)."],
    ],
)
def test_sentences_end_where_a_reader_ends_them(sentences):
    text = " ".join(sentences)
    assert [text[start:end] for start, end in sentence_ranges(text)] == sentences


@given(st.lists(st.text("aAbe.;?()1", min_size=1, max_size=8), max_size=200))
def test_cutting_into_sentences_loses_nothing(words):
    text = " ".join(words)
    assert " ".join(text[start:end] for start, end in sentence_ranges(text)) == text


def test_digits_that_the_font_draws_raised_or_lowered(typeset):
    paper = typeset(
        "= Training\nWe use 256#footnote[Or fewer.] pebbles, 10#super[−4] of them with x#sub[2] set."
    )
    assert texts(paper) == ["We use 256 pebbles, 10^-4 of them with x_2 set."]
    assert texts(paper, "footnote") == ["Or fewer."]


@pytest.mark.parametrize(
    ("groups", "expected"), [(("56", "355"), "56,355"), (("10", "000"), "10,000"), (("64", "128"), "64, 128")]
)
def test_a_comma_set_as_mathematics_splits_no_number(typeset, groups, expected):
    paper = typeset(f"= Training\nWe try {groups[0]}$,$#h(0.17em){groups[1]} pebbles.")
    assert texts(paper) == [f"We try {expected} pebbles."]
