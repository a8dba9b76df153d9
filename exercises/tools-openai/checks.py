import json

import httpx2
import openai

from lessonlib import Response


class Client(openai.OpenAI):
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
    got = learner.ask_openai(client, name, system, user)
    assert len(client.sent) == 1, "Make one call, on the `client` that is passed in."
    assert isinstance(got, Response), "Return a `Response(text, finish_reason)`."
    return client.sent[0], got


def completion(text, finish_reason="stop"):
    message = {"role": "assistant", "content": text}
    return {"choices": [{"index": 0, "message": message, "finish_reason": finish_reason}]}


def test_the_request_and_the_text(learner):
    for name, system, user, text in [
        ("judge-1", "Be fair.", "Grade this.", '{"verdict": "PASS"}'),
        ("judge-2", "Be strict.", "And this.", '{"verdict": "FAIL"}'),
    ]:
        sent, got = ask(learner, completion(text), name, system, user)
        assert sent["model"] == name, "Send `name` as the model."
        messages = [(message.get("role"), message.get("content")) for message in sent["messages"]]
        assert messages == [("system", system), ("user", user)], (
            "Send two messages: the system prompt, then the user message, each with its role."
        )
        assert (got.text, got.finish_reason) == (text, "stop"), (
            "Return the content of the first choice's message, and that choice's finish reason."
        )


def test_a_response_that_was_cut_off(learner):
    _, got = ask(learner, completion('{"reason": "The', "length"))
    assert (got.text, got.finish_reason) == ('{"reason": "The', "length"), (
        "This response was cut off. Pass on its text and the choice's `finish_reason`."
    )


def test_a_refusal(learner):
    _, got = ask(learner, completion(None, "content_filter"))
    assert (got.text, got.finish_reason) == ("", "content_filter"), (
        "A filtered response has `None` as its content. Give an empty string, and keep the reason."
    )
