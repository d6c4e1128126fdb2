import pytest
from hypothesis import given
from hypothesis import strategies as st

from paperlens.sources.references import read_arxiv_reference

FORMS = [
    "{}",
    "arXiv:{} [cs.LG]",
    "arXiv preprint arXiv:{}, 2020.",
    "https://arxiv.org/abs/{}?context=cs",
    "<https://arxiv.org/pdf/{}.pdf>",
    "[a title](https://arxiv.org/abs/{})",
    "\u200b{}\u00a0",
    "{} A title, with code at https://example.com/code",
    "A title: arxiv.org/abs/{}",
]
MONTHS = st.integers(1, 12)
NEW_IDS = st.builds("{:02}{:02}.{:05}".format, st.integers(15, 40), MONTHS, st.integers(1, 99999))
EARLY_IDS = st.builds("{:02}{:02}.{:04}".format, st.integers(8, 14), MONTHS, st.integers(1, 9999))
ARCHIVES = st.sampled_from(["cs", "hep-th", "solv-int"])
OLD_IDS = st.builds("{}/{:02}{:02}{:03}".format, ARCHIVES, st.integers(0, 6), MONTHS, st.integers(1, 999))


def test_every_form_in_the_shared_table(shared):
    table = (shared / "inputs" / "references.tsv").read_text(encoding="utf-8")
    wanted = dict(line.rsplit("\t", 1) for line in table.split("\n") if "\t" in line)
    assert len(wanted) > 60
    assert {typed: str(read_arxiv_reference(typed) or "error") for typed in wanted} == wanted


@given(NEW_IDS | EARLY_IDS | OLD_IDS, st.sampled_from(["", "v1", "v12"]), st.sampled_from(FORMS))
def test_an_id_survives_any_wrapping(base, version, form):
    assert str(read_arxiv_reference(form.format(base + version))) == base + version


@given(st.text() | st.text("0123456789./v:[]htps arxiog"))
def test_whatever_is_read_reads_back_as_itself(text):
    reference = read_arxiv_reference(text)
    assert reference is None or read_arxiv_reference(str(reference)) == reference


@pytest.mark.parametrize(
    "typed",
    [
        "2101.0001",
        "1301.00001",
        "2113.00001",
        "2101.00001 2101.00002",
        "https://arxiv.org/abs/2101.00001 https://arxiv.org/abs/2101.00002",
        "https://notarxiv.org/abs/2101.00001",
        "https://huggingface.co/datasets/2101.00001",
        "downloads/2101.00001.pdf",
    ],
)
def test_a_near_miss_is_not_guessed(typed):
    assert read_arxiv_reference(typed) is None
