import pytest

from paperlens.gemini.code_lines import to_lines
from paperlens.schema.paper import Paper, Passage, Region

PAPER = Paper(
    id="toy",
    title="Toy",
    passages=[
        Passage(id="p1", kind="sentence", text="The width is 8.", regions=[Region(page=1, box=(0, 0, 9, 9))])
    ],
)


def test_a_label_above_a_line_becomes_its_note():
    first, second = to_lines(PAPER, "def f():\n    # STATED [p1]: The width is 8.\n    return 8  # Eq. (1)")
    assert (first.note, second.code) == (None, "    return 8  # Eq. (1)")
    assert (second.note.provenance, second.note.text) == ("claimed", "The width is 8.")
    assert [evidence.quote for evidence in second.note.evidence] == ["The width is 8."]


def test_an_assumption_keeps_its_reason_and_its_alternative_apart():
    [line] = to_lines(PAPER, "b = 0  # (d,); ASSUMED: Zero. Why: none is given. Otherwise: 1 opens it.")
    assert line.code == "b = 0  # (d,)"
    assert (line.note.text, line.note.reasoning, line.note.alternative) == (
        "Zero.",
        "none is given.",
        "1 opens it.",
    )


@pytest.mark.parametrize("comment", ["# PAPER-STATED (§2, p. 1): It is 8.", "# STATED: It is 8."])
def test_a_model_cannot_write_the_green_label_itself(comment):
    [line] = to_lines(PAPER, f"width = 8  {comment}")
    assert (line.code, line.note.provenance, line.note.evidence) == ("width = 8", "claimed", [])


def test_two_labels_for_one_line_are_both_kept():
    lines = to_lines(PAPER, "if a:\n  # STATED [p1]: One.\n  # INFERRED [p1]: Two. Why: so.\n  b = 1")
    assert [(line.code, line.note.text) for line in lines[1:]] == [("  ", "One."), ("  b = 1", "Two.")]


def test_a_hash_in_a_string_is_not_a_comment():
    [line] = to_lines(PAPER, 'title = "# ASSUMED: nothing"')
    assert (line.code, line.note) == ('title = "# ASSUMED: nothing"', None)


def test_fenced_and_broken_code_still_gives_up_its_labels():
    [line] = to_lines(PAPER, "```python\r\nf(8  # STATED [p1]: The width is 8.\r\n```")
    assert (line.code, line.note.provenance) == ("f(8", "claimed")
