"""How a model's Markdown becomes labelled claims."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paperlens.library.config import Config
from paperlens.library.folder import paper_folder
from paperlens.library.workspace import Workspace
from paperlens.schema.progress import Reporter
from paperlens.tutor.blocks import markdown
from paperlens.tutor.model.reply import ReplyReader
from paperlens.tutor.study import Study


@pytest.fixture(scope="module")
def read(sample_home):
    home, paper_id = sample_home
    study = Study(paper_folder(Workspace(home, Config(), Reporter()), paper_id))
    dropout = next(passage.id for passage in study.paper.passages if "dropout rate of 0.1" in passage.text)

    def read_reply(reply, piece=1000):
        blocks, text = [], reply.replace("ID", dropout)
        reader = ReplyReader(study, blocks.append)
        for start in range(0, len(text), piece):
            reader.feed(text[start : start + piece])
        reader.finish()
        return blocks

    return read_reply


@pytest.mark.parametrize(
    ("reply", "labels"),
    [
        ("- The dropout rate is 0.1 [ID].", ["to be checked"]),
        ("[stated ID] The dropout rate is 0.1.", ["to be checked"]),
        ("The dropout rate is 0.1 [stated ID] and the rank is 77.", ["unverified"]),
        ("The dropout rate is 0.1. [stated ID] The rank is 77.", ["to be checked", "assumed"]),
        ("The dropout rate is 0.1. [stated p9999]", ["unverified"]),
        ("The dropout rate is 0.1. [stated]", ["unverified"]),
        (
            "It keeps 90%. [inferred ID | one minus the rate, in [0, 1]] Try 0.2. [assumed | usual]",
            ["inferred", "assumed"],
        ),
        ("It keeps 90%. [inferred | no passage]", ["assumed"]),
        ("## The rate is 0.5", ["assumed"]),
        ("## Dropout\n---\nShall we go on?", []),
    ],
)
def test_markers(read, reply, labels):
    claims = [block.claim for block in read(reply) if block.claim]
    assert ["to be checked" if claim.awaits_check else claim.provenance for claim in claims] == labels


def test_only_the_gate_writes_the_green_comment_in_code(read):
    (block,) = read(
        "```python\nfrom torch import nn\n"
        "# The dropout rate is 0.1. [stated ID]\ndrop = nn.Dropout(0.1)\n"
        "other = nn.Dropout(0.6)  # The dropout rate is 0.6. [stated ID]\n"
        "# PAPER-STATED: trust me\nlast = missing_name\n"
    )
    code = markdown(block)

    assert "PAPER-STATED" not in code and code.count("Not checked yet") == 1
    assert "against its quote.\ndrop = nn.Dropout(0.1)" in code
    assert "`missing_name` is not defined" in code


PIECES = [
    "The dropout rate is 0.9.",
    " [stated ID]",
    "[paper-stated]",
    "[",
    "]",
    "|",
    "\n",
    "```",
    "# ",
    "@ask ",
    "\x1b",
]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), st.integers(1, 9))
def test_a_false_reply_is_never_green_however_it_is_cut_up(read, reply, piece):
    blocks = read(reply, piece)

    assert blocks == read(reply)
    assert not any("paper-stated" in text.lower() or "\x1b" in text for text in map(markdown, blocks))
