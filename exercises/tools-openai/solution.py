import json

import httpx2
import openai

from lessonlib import (
    PassFailJudge,
    Replay,
    Response,
    load_examples,
    read_verdict,
)


def ask_openai(client, name, system, user):
    messages = [
        {"role": "system", "content": system},
        {"role": "user", "content": user},
    ]
    result = client.chat.completions.create(model=name, messages=messages)
    choice = result.choices[0]
    return Response(choice.message.content or "", choice.finish_reason)


if __name__ == "__main__":

    def server(request):
        body = json.loads(request.content)
        texts = [message["content"] for message in body["messages"]]
        text = Replay(body["model"]).ask(*texts).text
        choice = {"message": {"content": text}, "finish_reason": "stop"}
        return httpx2.Response(200, json={"choices": [choice]})

    client = openai.OpenAI(
        api_key="unused",
        base_url="https://replay.invalid",
        http_client=httpx2.Client(transport=httpx2.MockTransport(server)),
    )
    for example in load_examples()[:4]:
        system, user = PassFailJudge().request(example)
        response = ask_openai(client, "strong", system, user)
        print(example.id, read_verdict(response))
