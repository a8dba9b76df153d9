"""What a judge needs from a language model."""

from typing import NamedTuple, Protocol


class Request(NamedTuple):
    """One call to a model: its standing instructions and one message."""

    system: str
    user: str


class Response(NamedTuple):
    """What a model wrote, and why it stopped ("stop", or "length" if it was cut off)."""

    text: str
    finish_reason: str = "stop"


class Model(Protocol):
    """Anything that answers a request."""

    def ask(self, system: str, user: str) -> Response:
        """Send a system prompt and a user message, and return the model's response."""
