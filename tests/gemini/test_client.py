"""The real LangChain client against the stand-in, one fault at a time."""

import json
import threading
import traceback
from http.server import BaseHTTPRequestHandler
from socketserver import BaseRequestHandler

import pytest
from langchain.agents import create_agent
from langchain_core.messages import HumanMessage
from pydantic import BaseModel

from paperlens.gemini.errors import BlockedError, CutOffError, EmptyReplyError, OverTokenQuotaError
from paperlens.schema.errors import InputError, ModelUnavailableError, ServiceError
from tests.support.command_line import KEY
from tests.support.gemini_protocol import Refusal
from tests.support.scripted_model import request_text

NAMES = [f"layer {number}" for number in range(12)]


class Layers(BaseModel):
    names: list[str]


def write_prompt(client, name, text):
    path = client.workspace.resource_folders("prompts")[0] / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def ask(client, text="a paper", **options):
    write_prompt(client, "layers-v1.md", 'List the layers of {{text}} as {"names": []}.')
    return client.structured("layers", {"text": text}, Layers, **options).value.names


def refuse(code, message, **details):
    def answer(body):
        raise Refusal(code, message, **details)

    return answer


@pytest.fixture(autouse=True)
def good_answers(server):
    server.answer = lambda body: json.dumps({"names": NAMES})


def test_an_answer_is_counted_under_the_model_that_gave_it(connect, server):
    client = connect()
    assert ask(client) == NAMES
    assert (client.usage.requests, client.model_name) == (1, "gemini-3.8-flash")
    assert client.usage.input_tokens > client.usage.output_tokens > 0
    assert "temperature" not in server.log[0]["body"]["generationConfig"]


def test_a_per_minute_refusal_waits_as_long_as_it_is_told(connect, server):
    server.faults = ["429-minute", "429-minute"]
    client = connect()
    assert ask(client) == NAMES
    assert (client.reporter.waits, client.usage.requests) == ([2, 2], 1)


def test_a_refusal_with_no_details_waits_a_minute_and_gives_up_in_the_end(connect, server):
    server.answer = refuse(429, "Resource exhausted.")
    client = connect()
    with pytest.raises(ServiceError, match="GEMINI_REQUESTS_PER_MINUTE"):
        ask(client)
    assert client.reporter.waits == [60, 60, 60]


BOTH_QUOTAS = {"violations": [{"quotaId": "RequestsPerMinute"}, {"quotaId": "RequestsPerDay"}]}


@pytest.mark.parametrize(
    ("fault", "answer", "message"),
    [
        ("429-day", None, "daily quota"),
        ("bad-key", None, "GEMINI_API_KEY"),
        ("ok", refuse(429, "Over.", QuotaFailure=BOTH_QUOTAS, RetryInfo={"retryDelay": "2s"}), "daily quota"),
        ("ok", refuse(429, "Quota exceeded, limit: 0, model: x"), "no quota for"),
        ("ok", refuse(403, "Denied."), "GEMINI_API_KEY"),
        ("ok", refuse(404, "No such model."), "PAPERLENS_MODEL"),
    ],
)
def test_a_hopeless_refusal_stops_at_once_and_for_good(connect, server, fault, answer, message):
    server.faults, server.answer = [fault], answer
    client = connect()
    for _ in range(2):
        with pytest.raises(ModelUnavailableError, match=message):
            ask(client)
    assert (len(server.log), client.reporter.waits, client.usage.requests) == (1, [], 0)


def test_an_overloaded_service_is_tried_only_once_more_as_each_try_costs_quota(connect, server):
    server.faults = ["503"] * 3
    client = connect()
    with pytest.raises(ServiceError, match="HTTP 503"):
        ask(client)
    assert (len(server.log), len(client.reporter.waits)) == (2, 1)
    assert ask(connect()) == NAMES


def test_a_request_that_times_out_is_tried_once_more(connect, server):
    release, seen = threading.Event(), []
    server.answer = lambda body: seen.append(body) or (release.wait(30) and "{}")
    client = connect(GEMINI_TIMEOUT_SECONDS=0.5)
    with pytest.raises(ServiceError, match="did not answer in time"):
        ask(client)
    release.set()
    assert (len(client.reporter.waits), client.usage.requests) == (1, 0)


@pytest.mark.parametrize(
    ("status", "page", "message", "tries"),
    [
        (200, b"<html>Sign in</html>", "GEMINI_BASE_URL", 1),
        (407, b"<html>Sign in</html>", "GEMINI_BASE_URL", 1),
        (502, b"<html>Bad gateway</html>", "HTTP 502", 2),
        (504, b'{"error": {"code": 504, "status": "DEADLINE_EXCEEDED"}}', "did not answer in time", 2),
    ],
)
def test_a_gateways_own_page_is_reported(connect, server, status, page, message, tries):
    class Gateway(BaseHTTPRequestHandler):
        def do_POST(self):
            server.log.append(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response_only(status)
            self.end_headers()
            self.wfile.write(page)

    server.RequestHandlerClass = Gateway
    with pytest.raises(ServiceError, match=message):
        ask(connect())
    assert len(server.log) == tries


def test_a_server_that_hangs_up_is_reported(connect, server):
    server.RequestHandlerClass = BaseRequestHandler
    client = connect()
    with pytest.raises(ServiceError, match="could not be reached"):
        ask(client)
    assert client.reporter.waits == [2, 6]


@pytest.mark.parametrize("fault", ["recitation", "malformed"])
def test_an_empty_reply_is_asked_again_once_for_ids_only(connect, server, fault):
    server.faults = [fault]
    client = connect()
    assert ask(client) == NAMES
    assert "passage ID only" in request_text(server.log[1]["body"])
    server.faults = [fault] * 3
    with pytest.raises(EmptyReplyError, match=fault.upper()):
        ask(client, max_requests=3)
    assert client.usage.requests == 4


@pytest.mark.parametrize("text", ["", "I cannot help with that.", "{}", '{"names": []}', '{"other": 1}'])
def test_a_reply_with_nothing_in_it_is_never_an_answer(connect, server, text):
    server.answer = lambda body: text
    with pytest.raises(EmptyReplyError):
        ask(connect(), essential="names")
    assert len(server.log) == 2


@pytest.mark.parametrize(("fault", "reason"), [("blocked", "PROHIBITED_CONTENT"), ("safety", "SAFETY")])
def test_a_filtered_request_is_not_sent_again(connect, server, fault, reason):
    server.faults = [fault]
    with pytest.raises(BlockedError, match=rf"\({reason}\)"):
        ask(connect())
    assert len(server.log) == 1


def test_after_a_cut_the_whole_items_are_kept_and_only_the_rest_is_asked_for(connect, server):
    def only_what_is_new(body):
        return json.dumps({"names": [name for name in NAMES if f'"{name}"' not in request_text(body)]})

    server.faults, server.answer = ["max-tokens"], only_what_is_new
    assert ask(connect()) == NAMES
    assert 0 < len(json.loads(only_what_is_new(server.log[1]["body"]))["names"]) < 6


def test_items_that_a_continuation_repeats_count_once(connect, server):
    server.faults = ["max-tokens"]
    assert ask(connect()) == NAMES


def test_cut_json_is_not_whole_even_if_the_service_says_so(connect, server):
    server.answer = lambda body: '{"names": ["first", "second"'
    with pytest.raises(CutOffError):
        ask(connect())
    assert len(server.log) == 2


def test_a_request_over_the_token_quota_is_not_sent(connect, server):
    with pytest.raises(OverTokenQuotaError, match="GEMINI_TOKENS_PER_MINUTE is 5,000"):
        ask(connect(GEMINI_TOKENS_PER_MINUTE=5000), "word " * 5000)
    assert server.log == []


@pytest.mark.parametrize("padding", [0, 180])
def test_a_key_that_the_service_echoes_is_in_no_error(connect, server, padding):
    server.answer = refuse(400, f"{'x' * padding} Bad request for {KEY}.")
    with pytest.raises(ServiceError, match="HTTP 400") as caught:
        ask(connect())
    assert KEY[:8] not in "".join(traceback.format_exception(caught.value))


def test_braces_in_a_paper_stay_text(connect, server):
    ask(connect(), "{x} and {{text}} & <b>")
    assert "of {x} and {{text}} & <b> as" in request_text(server.log[0]["body"])


def test_the_users_highest_version_of_a_prompt_wins(connect):
    client = connect()
    assert client.prompt("code").name.startswith("code-v")
    for version in (9, 10):
        write_prompt(client, f"code-v{version}.md", "Mine, with {{papre}}")
    assert client.prompt("code").name == "code-v10"
    with pytest.raises(InputError, match=r"code-v10\.md uses an unknown variable, papre"):
        client.prompt("code").render({"paper": ""})


def test_a_stream_is_retried_before_its_first_piece_and_counted(connect, server):
    server.faults = ["503"]
    client = connect()
    pieces = [piece.text for piece in client.chat.stream([HumanMessage("Go on.")])]
    assert len(pieces) > 1
    assert json.loads("".join(pieces)) == {"names": NAMES}
    assert (client.usage.requests, client.model_name) == (1, "gemini-3.8-flash")


@pytest.mark.parametrize(
    ("fault", "error"),
    [("max-tokens", CutOffError), ("recitation", EmptyReplyError), ("blocked", BlockedError)],
)
def test_a_stream_that_does_not_finish_raises(connect, server, fault, error):
    server.faults = [fault]
    with pytest.raises(error):
        list(connect().chat.stream([HumanMessage("Go on.")]))


def test_an_agent_calls_tools_through_the_same_retries(connect, server):
    def width(layer: str) -> str:
        """The width of a layer."""
        return f"{layer} is 12 wide"

    def answer(body):
        if "functionResponse" in body["contents"][-1]["parts"][0]:
            return json.dumps(body["contents"][-1])
        return [{"functionCall": {"name": "width", "args": {"layer": "stem"}}}]

    server.faults, server.answer = ["ok", "429-minute"], answer
    client = connect()
    state = create_agent(client.chat, [width]).invoke({"messages": [HumanMessage("How wide?")]})
    assert "stem is 12 wide" in state["messages"][-1].text
    assert (client.usage.requests, client.reporter.waits) == (2, [2])
