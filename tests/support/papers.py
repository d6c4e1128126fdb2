"""Small papers for tests that are about something other than parsing."""

import json
import shutil


def paper_source(
    title, stamp=None, body="We train with Adam, a learning rate of 0.001 and a batch size of 256."
):
    margin = f"#place(left + top, dx: -50pt, dy: 200pt, rotate(-90deg, reflow: true, text(20pt)[{stamp}]))"
    return f"""
#set heading(numbering: "1")
{margin if stamp else ""}
#align(center)[#text(18pt, weight: "bold")[{title}] \\ First Author]
#heading(numbering: none)[Abstract]
We propose a small network that sorts short texts into classes, and we describe how it is trained.
= Method
The network embeds each token, averages the embeddings and applies a linear layer to the average.
It is trained to minimize the cross-entropy between its prediction and the label of the text.
= Experiments
{body}
"""


def put_on_arxiv(paperlens, paper_id, pdf=None, **metadata):
    """With no PDF, the version is a withdrawn one."""
    stem = paper_id.replace("/", "_")
    (paperlens.arxiv.folder / f"{stem}.json").write_text(json.dumps(metadata))
    if pdf:
        shutil.copy(pdf, paperlens.arxiv.folder / f"{stem}.pdf")


def stored_ids(paperlens):
    return [row["id"] for row in json.loads(paperlens("list", "--json").stdout)]


def files_under(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
