from paperlens.pdf.parse import parse_pdf
from paperlens.schema.claims import Topic
from paperlens.schema.findings import EquationNote, Findings, Orientation
from paperlens.schema.paper import Region
from tests.provenance.papers import GREEN, assembled, claim, gated, paper_of, stage, table_of

SENTENCE = "Each gate has 12 arms; every arm is a small convolution."


def test_evidence_follows_its_sentence_in_a_real_pdf_that_was_renumbered(typst_pdf):
    old, new = (
        parse_pdf(typst_pdf(f"= 1 Method\n{extra}{SENTENCE}")) for extra in ("", "Gates are cheap to run. ")
    )
    [before], [after] = ([p for p in paper.passages if "12 arms" in p.text] for paper in (old, new))
    checked = gated(new, claim(old, "A gate is made of 12 arms.", before.id))
    assert before.id != after.id
    assert (checked.provenance, checked.evidence[0].passage) == (GREEN, after.id)
    assert checked.evidence[0].boxes == [region.box for region in after.regions]


def test_a_sentence_that_was_split_is_cited_in_its_pieces():
    old, new = paper_of(SENTENCE), paper_of("Each gate has 12 arms;", "every arm is a small convolution.")
    new.passages[0].regions = [Region(page=2, box=(72, 20, 250, 32))]
    new.passages[1].regions = [Region(page=2, box=(250, 20, 500, 32))]
    checked = gated(new, claim(old, "A gate's 12 arms are convolutions.", "p1"))
    assert (checked.provenance, [e.passage for e in checked.evidence]) == (GREEN, ["p1", "p2"])


def test_a_row_whose_text_changed_is_found_by_its_box():
    old, new = paper_of("Batch size 16 32"), table_of(["Harbor", "Meadow"], (["Batch size"], ["16", "32"]))
    checked = gated(new, claim(old, "Meadow has batch size 32.", "p1"))
    assert (checked.provenance, checked.evidence[0].quote) == (GREEN, new.passages[0].text)


def test_of_two_equal_sentences_the_one_in_the_same_place_is_taken():
    old = paper_of("We use 5 arms.", "We use 5 arms.")
    new = old.model_copy(deep=True)
    new.passages[0].id, new.passages[1].id = "p2", "p3"
    assert gated(new, claim(old, "There are 5 arms.", "p2")).evidence[0].passage == "p3"


def test_an_id_that_now_means_another_passage_is_not_evidence():
    old, new = paper_of(SENTENCE), paper_of("Results follow below.", "Each gate has 12 arms.", page=3)
    for cited in ("p1", "p2"):  # the old paper had no p2
        checked = gated(new, claim(old, "A gate has 12 arms.", cited))
        assert (checked.provenance, checked.evidence) == ("unverified", [])


def test_elements_that_have_gone_are_dropped():
    findings = Findings(
        orientation=Orientation(main_figure="figure-9"),
        equations=[EquationNote(element="equation-1"), EquationNote(element="equation-u4")],
        recipe=[Topic(title="Data", elements=["figure-1", "table-5"])],
        settings_tables=["table-5"],
    )
    guide = assembled(paper_of(SENTENCE), None, stage("comprehension", findings))
    assert [note.element for note in guide.equations] == ["equation-1"]
    assert (guide.orientation.main_figure, guide.recipe[0].elements, guide.settings_tables) == (
        None,
        ["figure-1"],
        [],
    )
