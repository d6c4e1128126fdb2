import pytest

from paperlens.sources.reading_list import read_reading_list

LIST = """# À lire

- 2101.00001  A title
* [ ] https://arxiv.org/abs/2101.00002v3#page=2   # for Monday
3. arXiv:2101.00003 — another title
• my papers/étude #2.pdf
"my papers\\étude #2.pdf" the same file
[notes](https://example.com/a.pdf)
---
just a title
2101.00004 2101.00005
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_list_reads_the_same_however_it_is_saved(tmp_path, encoding, ending):
    pdf = tmp_path / "my papers" / "étude #2.pdf"
    pdf.parent.mkdir()
    pdf.touch()
    (tmp_path / "list.txt").write_bytes(LIST.replace("\n", ending).encode(encoding))
    lines = read_reading_list(tmp_path / "list.txt")
    assert {line.number: line.source and str(line.source) for line in lines} == {
        3: "2101.00001",
        4: "2101.00002v3",
        5: "2101.00003",
        6: str(pdf),
        7: str(pdf),
        8: "https://example.com/a.pdf",
        10: None,
        11: None,
    }
