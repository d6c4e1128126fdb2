import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paperlens.library.decisions import change_decisions, read_decisions
from paperlens.schema.decisions import Decision
from paperlens.schema.errors import InputError
from paperlens.schema.progress import Reporter

TYPED = """# Agreed on Monday
Decisions:
  - Card: setting-dropout   # first
    Decision: no
    VALUE: 1e-4

  # The long one
  - card: symbol-tau
    decision: |
      Café rules:
      keep it at 010
# The end
"""
DECISIONS = [
    Decision(card="setting-dropout", decision="no", value="1e-4"),
    Decision(card="symbol-tau", decision="Café rules:\nkeep it at 010"),
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_it_reads_the_same_however_it_is_saved(tmp_path, encoding, ending):
    text = TYPED if encoding == "cp1252" else unicodedata.normalize("NFD", TYPED)
    (tmp_path / "d").write_bytes(text.replace("\n", ending).encode(encoding))
    assert read_decisions(tmp_path / "d", "id", Reporter()) == DECISIONS


def test_a_change_keeps_the_comments_around_it(tmp_path):
    (path := tmp_path / "d").write_text(TYPED, encoding="utf-8")
    added, changed = Decision(card="new", decision="yes"), Decision(card="symbol-tau", decision="1")
    change_decisions(path, "id", {"new": added, "SYMBOL-TAU": changed})
    assert read_decisions(path, "id", Reporter()) == [DECISIONS[0], changed, added]
    change_decisions(path, "id", {"setting-dropout": None, "new": None, "symbol-tau": None})
    change_decisions(path, "id", {"new": added})
    assert read_decisions(path, "id", Reporter()) == [added]
    assert all(
        comment in path.read_text() for comment in ("# Agreed on Monday", "# The long one", "# The end")
    )


@given(
    st.lists(st.text().map(lambda text: unicodedata.normalize("NFC", text).strip()).filter(bool), min_size=1)
)
def test_any_text_comes_back(tmp_path_factory, texts):
    path = tmp_path_factory.mktemp("decisions") / "d"
    made = [
        Decision(card=f"card-{number % 3}", decision=text, value=text)
        for number, text in enumerate(texts[:6])
    ]
    for decision in made:
        change_decisions(path, "id", {decision.card: decision})
    assert read_decisions(path, "id", Reporter()) == list(
        {decision.card: decision for decision in made}.values()
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- card: a\n  decision: use: this\n", "line 2 "),
        ("- card: a\n\tdecision: b\n", "line 2 "),
        ("- card: a\n  decision: b\n- card: A\n  decision: c\n", "line 3 .* a second time"),
        ("- card: a\n  decision: [b]\n", "line 2 .* quotes"),
        ("- card: a\n", "line 1 .* no 'decision'"),
        ("paper: other\ndecisions:\n", "names the paper other"),
        ("format: 99\nsomething: new\n", "format 99.* Upgrade"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, message):
    (tmp_path / "d").write_text(text)
    with pytest.raises(InputError, match=message):
        read_decisions(tmp_path / "d", "id", Reporter())
