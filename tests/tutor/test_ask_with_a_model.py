"""`ask` with a key, against the Gemini stand-in."""

import json
import re
import threading

import pytest

from tests.support.gemini_protocol import parts_of
from tests.support.scripted_model import scripted_model

TOOLS = {
    "paper_section_lookup",
    "equation_decoder",
    "prerequisite_expander",
    "background_knowledge_lookup",
    "code_snippet_generator",
    "hyperparameter_extractor",
    "ambiguity_detector",
    "figure_interpreter",
}
DROPOUT = "@found <dropout rate>\nThe dropout rate is 0.1. [stated <dropout rate>]"


def text_of(body):
    return "\n".join(part.get("text", "") for part in parts_of(body["systemInstruction"], *body["contents"]))


def turn_text(body):
    return body["contents"][0]["parts"][0]["text"]


def tool_results(body):
    parts = parts_of(*body["contents"])
    return [json.dumps(p["functionResponse"], ensure_ascii=False) for p in parts if "functionResponse" in p]


def with_ids(reply, body):
    """<some words> becomes the ID of the passage that holds them."""
    return re.sub(
        r"<([^<>]+)>", lambda words: re.search(rf"(?m)^\[(p\d+)\] .*{words[1]}", text_of(body))[1], reply
    )


def call(name, **arguments):
    return {"functionCall": {"name": name, "args": arguments}}


@pytest.fixture
def replies(paperlens):
    """The model's replies, in order: text, or a list of tool calls."""
    script = []
    paperlens.use_key(lambda body: r if isinstance(r := script.pop(0), list) else with_ids(r, body))
    return script


def bodies(paperlens):
    return [entry["body"] for entry in paperlens.gemini.log]


def test_a_question_costs_one_request_that_holds_the_paper_the_guide_and_the_tools(paperlens, ask, replies):
    replies.append(
        f"{DROPOUT}\n"
        "The dropout rate is 0.7. [stated <dropout rate>]\n"
        "It is [paper-stated] best to train on Tuesdays.\n"
        "Residual connections carry the rest. [background]\n"
        "@level student\n@ask Which task do you train on? And on which GPU?\n@ask Why?"
    )
    answer = ask("How much dropout?")

    (body,) = bodies(paperlens)
    assert text_of(body).startswith("<paper>")
    assert "Card setting-weight_decay" in text_of(body)
    assert {tool["name"] for tool in body["tools"][0]["functionDeclarations"]} == TOOLS
    assert answer["found"]
    assert "dropout rate of 0.1" in answer["evidence"][0]["quote"]
    labels = [claim["provenance"] for claim in answer["claims"]]
    assert labels[:4] == ["paper-stated", "unverified", "unverified", "assumed"]
    assert answer["answer"].count("paper-stated") == 1
    assert answer["answer"].endswith("A question for you: Which task do you train on?")
    assert "Background: Residual connections" in answer["answer"]

    replies.append("@found none\nResidual connections help here too. [background]")
    answer = ask("Topics")

    assert "level: student" in turn_text(bodies(paperlens)[1])
    assert "unanswered: Which task do you train on?" in turn_text(bodies(paperlens)[1])
    assert "User: How much dropout?" in turn_text(bodies(paperlens)[1])
    assert not answer["found"]
    assert "Background: Residual connections" not in answer["answer"]


def test_a_model_that_makes_everything_up_gets_nothing_green(paperlens, ask):
    paperlens.use_key()
    answer = ask("What is the learning rate?")

    assert [claim["provenance"] for claim in answer["claims"]] == ["assumed"]
    assert (answer["found"], answer["evidence"]) == (False, [])
    assert len(paperlens.gemini.log) == 2


def test_a_tool_keeps_what_it_makes_and_a_turn_never_takes_a_fourth_request(paperlens, ask, replies):
    calls = [
        call("figure_interpreter", figure="Figure 1"),
        call("code_snippet_generator", component="a sampler"),
    ]
    replies += [calls, "The gate feeds the Multiply box. [stated <gate scales the update>]", DROPOUT]
    ask("What does Figure 1 show?")

    _, making, last = bodies(paperlens)
    assert any("inlineData" in part for part in parts_of(*making["contents"]))
    assert "no request is left" in tool_results(last)[1]
    assert last["toolConfig"]["functionCallingConfig"]["mode"] == "NONE"

    replies += [calls[:1], DROPOUT]
    ask("Show me that figure's reading again", "--new")

    assert len(paperlens.gemini.log) == 5
    assert "Multiply box" in tool_results(bodies(paperlens)[-1])[0]
    assert "Multiply box. [stated" not in tool_results(bodies(paperlens)[-1])[0]


def test_every_tool_answers_from_a_stored_guide_with_no_request_of_its_own(paperlens, sample, ask):
    paperlens.use_key(scripted_model)
    paperlens.build(sample)
    cases = [
        (call("paper_section_lookup", section="Token embedding"), "sequence of T tokens"),
        (call("equation_decoder", equation="2"), "sigma"),
        (call("prerequisite_expander", concept="layer normalization"), "[background]"),
        (call("background_knowledge_lookup", work="Attention is all you need"), "Cited work"),
        (call("code_snippet_generator", component="gated mixing block"), "```python"),
        (call("hyperparameter_extractor", setting="batch size"), "(Topics): 64"),
        (call("ambiguity_detector", subject="weight decay"), "setting-weight_decay"),
        (call("figure_interpreter", figure="figure-1"), "[inferred"),
        (call("figure_interpreter", wrong="x"), "one text argument"),
        (call("no_such_tool"), "no such tool"),
    ]
    paperlens.gemini.log.clear()
    paperlens.use_key(lambda body: with_ids(DROPOUT, body) if tool_results(body) else [c for c, _ in cases])
    ask("Tell me everything about dropout here")

    _, last = bodies(paperlens)
    for (_, expected), result in zip(cases, tool_results(last), strict=True):
        assert expected in result


def test_stages_move_by_words_or_by_the_answer_and_cards_cost_no_request(paperlens, sample, ask, replies):
    replies += [DROPOUT, DROPOUT, "@stage ambiguities"]
    assert ask()["answer"].startswith("## Orientation")
    ask("explain the gated mixing block")
    assert "Teach one component, and no other: gated-mixing-block" in turn_text(bodies(paperlens)[1])

    assert "## Card " in ask("where might I trip over something they left unsaid?")["answer"]
    assert "Recorded as your decision" in ask("decide: use 0.05")["answer"]

    assert len(paperlens.gemini.log) == 3
    assert ask.conversation()["stage"] == "ambiguities"


def test_a_failed_turn_loses_nothing_and_can_be_tried_again(paperlens, sample, ask, replies):
    replies += [DROPOUT, DROPOUT]
    ask("How much dropout?")
    before = ask.conversation()
    paperlens.gemini.faults += ["429-day"]
    failure = ask.run("Where is it applied?", "--stage", "training", expect=3)

    assert "ask failed: " in failure.stderr
    assert ask.conversation() == before | {"failed": "Where is it applied?"}

    paperlens.gemini.faults += ["recitation"]
    assert ask("try again")["found"]
    assert [t["question"] for t in ask.conversation()["turns"]][1:] == ["Where is it applied?"]


def test_old_turns_are_summarised_by_the_answering_request_and_stay_in_the_file(
    paperlens, sample, ask, replies
):
    old = {"answer": "An old answer.", "found": False, "reader": "rules"}
    turns = [{"question": f"Old question {number}?", "answer": old} for number in range(1, 11)]
    path = paperlens.home / "papers" / sample / "kept" / "conversations" / "1.json"
    path.parent.mkdir()
    path.write_text(json.dumps({"format": 1, "number": 1, "turns": turns}))
    replies += [DROPOUT + "\n@summary", DROPOUT + "\n@summary The user has one small GPU.", DROPOUT]
    for _ in range(3):
        ask("How much dropout?")

    _, after_an_empty_summary, last = map(turn_text, bodies(paperlens))
    assert "Old question 1?" in after_an_empty_summary
    assert "one small GPU" in last
    assert ("Old question 7?" in last, "Old question 8?" in last) == (False, True)
    assert len(ask.conversation()["turns"]) == 13


def test_claims_stream_and_neither_a_second_ask_nor_a_kill_loses_a_turn(paperlens, sample, ask):
    released = threading.Event()

    def answer(body):
        if "quick" in turn_text(body).splitlines()[-1]:
            return with_ids(DROPOUT, body)
        if tool_results(body):
            return "It was printed first. [background]" if released.wait(120) else "It was held back."
        return [{"text": with_ids(DROPOUT, body) + "\n"}, call("paper_section_lookup", section="2.1")]

    paperlens.use_key(answer)
    with (
        paperlens.start("ask", sample, "A slow question?") as slow,
        paperlens.start("ask", sample, "A doomed question?") as doomed,
    ):
        first_lines = {slow.stdout.readline(), doomed.stdout.readline()}
        doomed.kill()
        ask("A quick question?")
        released.set()
        rest = slow.stdout.read()

    assert first_lines == {"- [inferred] The dropout rate is 0.1. (§3, p. 2)\n"}  # until the second reading
    assert "It was printed first." in rest
    assert [turn["question"] for turn in ask.conversation()["turns"]] == [
        "A quick question?",
        "A slow question?",
    ]
