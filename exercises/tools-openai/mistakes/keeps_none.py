"""Give an empty string"""

from lessonlib import (
    Response,
)


def ask_openai(client, name, system, user):
    messages = [
        {"role": "system", "content": system},
        {"role": "user", "content": user},
    ]
    result = client.chat.completions.create(model=name, messages=messages)
    choice = result.choices[0]
    return Response(choice.message.content, choice.finish_reason)
