import json

import anthropic
import httpx2

from lessonlib import Response


class Client(anthropic.Anthropic):
    """The real client, with a pretend server that gives one set reply."""

    def __init__(self, reply):
        self.sent = []

        def server(request):
            self.sent.append(json.loads(request.content))
            return httpx2.Response(200, json=reply)

        super().__init__(
            api_key="unused",
            base_url="https://replay.invalid",
            http_client=httpx2.Client(transport=httpx2.MockTransport(server)),
        )

    def __repr__(self):
        return "<a client>"


def ask(learner, reply, name="judge-1", system="Be fair.", user="Grade this."):
    client = Client(reply)
    got = learner.ask_anthropic(client, name, system, user)
    assert len(client.sent) == 1, "Make one call, on the `client` that is passed in."
    assert isinstance(got, Response), "Return a `Response(text, finish_reason)`."
    return client.sent[0], got


def text(words):
    return {"type": "text", "text": words}


def message(blocks, stop_reason="end_turn"):
    return {"type": "message", "role": "assistant", "content": blocks, "stop_reason": stop_reason}


def test_the_request_and_the_text(learner):
    for name, system, user, words in [
        ("judge-1", "Be fair.", "Grade this.", '{"verdict": "PASS"}'),
        ("judge-2", "Be strict.", "And this.", '{"verdict": "FAIL"}'),
    ]:
        sent, got = ask(learner, message([text(words)]), name, system, user)
        assert sent["model"] == name, "Send `name` as the model."
        assert sent["max_tokens"] == 1000, "Allow 1000 tokens: `max_tokens=1000`."
        assert sent.get("system") == system, "The system prompt has its own argument: `system=`."
        assert sent["messages"] == [{"role": "user", "content": user}], (
            "Send one message, with the role `user`."
        )
        assert got.text == words, "Return the text of the message's content blocks."


def test_the_blocks(learner):
    thinking = {"type": "thinking", "thinking": "It may FAIL.", "signature": "x"}
    for blocks, expected in [
        ([text('{"verdict": '), text('"PASS"}')], '{"verdict": "PASS"}'),
        ([thinking, text("Fine.")], "Fine."),
        ([], ""),
    ]:
        try:
            _, got = ask(learner, message(blocks))
        except AttributeError:
            raise AssertionError("Only a block whose `.type` is `text` has a `.text`.") from None
        except IndexError:
            raise AssertionError("There may be no blocks. The text is then empty.") from None
        assert got.text == expected, "Join every text block, with nothing between them."


def test_the_finish_reason(learner):
    for stop_reason, expected in [
        ("end_turn", "stop"),
        ("max_tokens", "length"),
        ("refusal", "content_filter"),
    ]:
        _, got = ask(learner, message([text("So")], stop_reason))
        assert got.finish_reason == expected, "Translate `stop_reason` as the task's table shows."


def test_another_finish_reason(learner):
    for stop_reason in ["tool_use", "pause_turn"]:
        advice = "Pass on any other `stop_reason` unchanged. It is not a normal stop."
        try:
            _, got = ask(learner, message([text("So")], stop_reason))
        except KeyError:
            raise AssertionError(advice) from None
        assert got.finish_reason == stop_reason, advice
