import json

import anthropic
import httpx2

from lessonlib import (
    PassFailJudge,
    Replay,
    Response,
    load_examples,
    read_verdict,
)

REASONS = {
    "end_turn": "stop",
    "max_tokens": "length",
    "refusal": "content_filter",
}


def ask_anthropic(client, name, system, user):
    message = client.messages.create(
        model=name,
        max_tokens=1000,
        system=system,
        messages=[{"role": "user", "content": user}],
    )
    text = "".join(b.text for b in message.content if b.type == "text")
    reason = REASONS.get(message.stop_reason, message.stop_reason)
    return Response(text, reason)


if __name__ == "__main__":

    def server(request):
        body = json.loads(request.content)
        texts = body["system"], body["messages"][0]["content"]
        text = Replay(body["model"]).ask(*texts).text
        blocks = [{"type": "text", "text": text}]
        reply = {"content": blocks, "stop_reason": "end_turn"}
        return httpx2.Response(200, json=reply)

    client = anthropic.Anthropic(
        api_key="unused",
        base_url="https://replay.invalid",
        http_client=httpx2.Client(transport=httpx2.MockTransport(server)),
    )
    for example in load_examples()[:4]:
        system, user = PassFailJudge().request(example)
        response = ask_anthropic(client, "strong", system, user)
        print(example.id, read_verdict(response))
