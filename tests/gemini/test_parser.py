import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paperlens.gemini import replies
from paperlens.gemini.errors import EmptyReplyError
from paperlens.gemini.parser import ReplyParser, response_schema
from paperlens.gemini.replies import CodeReply, FiguresReply, TeachingReply

TEACHING = ReplyParser(shape=TeachingReply)


def point(text):
    return {"text": text, "label": "inferred", "cites": ["p1"], "why": "it follows"}


def texts(statements):
    return [statement.text for statement in statements]


@pytest.mark.parametrize(
    "command",
    ["beta", "theta", "frac{1}{2}", "nabla", "rho", "alpha", "nu", "neq 1", "underline{x}", "{x\\}"],
)
@pytest.mark.parametrize("backslash", ["\\", "\\\\"])
def test_latex_survives_with_one_backslash_or_two(command, backslash):
    reply = TEACHING.parse(f'{{"route": [{{"text": "So ${backslash}{command}$.", "label": "assumed"}}]}}')
    assert texts(reply.value.route) == [f"So $\\{command}$."]


def test_an_equation_is_maths_without_dollar_signs():
    reply = ReplyParser(shape=FiguresReply).parse(
        r'{"equations": [{"element": "e", "latex": "\nu \times 2"}]}'
    )
    assert reply.value.equations[0].latex == r"\nu \times 2"


def test_line_breaks_and_tabs_in_code_are_not_latex():
    code = 'if x:\n\tbeta = 1\nu = "\\n"\neq = 2'
    reply = ReplyParser(shape=CodeReply).parse(
        json.dumps({"snippets": [{"id": "a", "title": "A", "code": code}]})
    )
    assert reply.value.snippets[0].code == code


@pytest.mark.parametrize(
    "bad",
    [
        '{"text": "x", "label": "certain"}',
        '{"label": "stated"}',
        '"just words"',
        "null",
        '{"text": "the "best" layer", "label": "stated", "cites": ["p1"]}',
        '{"text": "x" "label": "stated"}',
    ],
)
@pytest.mark.parametrize("position", [0, 1, 2])
@pytest.mark.parametrize("after", ["", ', "main_figure": "figure-1"'])
def test_one_bad_item_does_not_cost_the_reply(bad, position, after):
    items = [json.dumps(point("one")), json.dumps(point("two"))]
    items.insert(position, bad)
    reply = TEACHING.parse(f'{{"route": [{", ".join(items)}]{after}}}')
    assert (texts(reply.value.route), reply.dropped, reply.whole) == (["one", "two"], 1, True)


def test_a_bad_point_does_not_cost_its_lesson():
    reply = TEACHING.parse(json.dumps({"lessons": [{"id": "a", "points": [point("kept"), {"text": "x"}]}]}))
    assert (texts(reply.value.lessons[0].points), reply.dropped) == (["kept"], 1)


def test_fences_nulls_extra_keys_and_half_characters_are_tolerated():
    text = '```json\n{"route": [{"text": "a \\ud835", "label": "assumed", "why": null, "mood": 1},]}\n```'
    reply = TEACHING.parse(text)
    assert (texts(reply.value.route), reply.dropped, reply.whole) == (["a ?"], 0, True)


def test_a_reply_cut_anywhere_is_not_whole_and_keeps_only_whole_items():
    lessons = [{"id": name, "points": [point("a } b"), point("c ] d")]} for name in "xy"]
    text = json.dumps({"route": [point("one"), point("two")], "main_figure": "figure-1", "lessons": lessons})
    whole = TEACHING.parse(text).value
    for end in range(text.index("[") + 1, len(text)):
        reply = TEACHING.parse(text[:end])
        assert (reply.whole, reply.dropped) == (False, 0), text[:end]
        assert reply.value.route == whole.route[: len(reply.value.route)]
        assert reply.value.lessons == whole.lessons[: len(reply.value.lessons)]
    assert reply.value == whole


@settings(max_examples=150)
@given(st.lists(st.sampled_from(['{"route":', '{"text":', '"label":', '"stated"', *'[]{},"\\', "1", "null"])))
def test_any_text_gives_a_reply_or_our_own_error(pieces):
    try:
        assert isinstance(TEACHING.parse("".join(pieces)).value, TeachingReply)
    except EmptyReplyError as error:
        assert "not the JSON" in error.cause


@pytest.mark.parametrize("name", ["FiguresReply", "ComprehensionReply", "TeachingReply", "CodeReply"])
def test_schemas_use_only_what_gemini_documents(name):
    def check(node):
        assert set(node) <= {"type", "properties", "required", "items", "enum", "description"}
        assert set(node.get("required", [])) <= set(node.get("properties", {}))
        for child in [*node.get("properties", {}).values(), *filter(None, [node.get("items")])]:
            check(child)

    check(response_schema(getattr(replies, name)))
