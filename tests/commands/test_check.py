import json

import pytest

from tests.support.papers import paper_source


def test_an_honest_guide_passes_with_its_counts(paperlens, sample):
    green = sum(item["provenance"] == "paper-stated" for item in paperlens.export(sample)["hyperparameters"])
    line = paperlens("check").stdout
    assert int(line.split()[1]) >= green > 0
    assert line.endswith("0 failed\n")


@pytest.mark.parametrize("change", [{"value": "48", "number": 48}, {"experiment": "Topics"}])
def test_a_changed_row_fails(paperlens, sample, change):
    path = paperlens.home / "papers" / sample / "derived" / "guide.json"
    guide = json.loads(path.read_bytes())
    next(row for row in guide["settings"] if (row["key"], row["number"]) == ("batch_size", 32)).update(change)
    path.write_text(json.dumps(guide))
    assert "1 failed" in paperlens("check", sample, expect=1).stdout
    paperlens("build", sample)
    paperlens("check", sample)


def test_a_swapped_pdf_fails(paperlens, sample, typst_pdf):
    other = typst_pdf(paper_source("Another Paper"))
    (paperlens.home / "papers" / sample / "paper.pdf").write_bytes(other.read_bytes())
    assert "damaged or was changed" in paperlens("check", expect=1).stdout
