"""Only a block whose"""

from lessonlib import (
    Response,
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
    text = "".join(b.text for b in message.content)
    reason = REASONS.get(message.stop_reason, message.stop_reason)
    return Response(text, reason)
