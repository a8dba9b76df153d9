"""A live model on the `anthropic` SDK."""

from typing import Any

from lessonlib.providers.live import LiveModel
from lessonlib.providers.models import Request, Response

_FINISH_REASONS = {
    "end_turn": "stop",
    "stop_sequence": "stop",
    "max_tokens": "length",
    "model_context_window_exceeded": "length",
    "refusal": "content_filter",
}
# The API has no code for these. If the wording changes, they become ordinary errors.
_ERROR_WORDS = {"content filtering policy": "content_filter", "prompt is too long": "length"}


class AnthropicModel(LiveModel):
    """A Claude model. Needs `anthropic`, and takes the same options as `OpenAIModel`.

    The key comes from ANTHROPIC_API_KEY.
    """

    sdk = "anthropic"
    key_variable = "ANTHROPIC_API_KEY"

    def _connect(self, key: str, base_url: str | None) -> Any:
        import anthropic

        return anthropic.Anthropic(api_key=key, base_url=base_url)

    def _send(self, request: Request) -> Response:
        import anthropic

        try:
            message = self._client.messages.create(
                model=self.name,
                system=request.system,
                messages=[{"role": "user", "content": request.user}],
                max_tokens=self._max_tokens,
                **self._settings,
            )
        except anthropic.BadRequestError as error:
            for words, finish_reason in _ERROR_WORDS.items():
                if words in error.message:
                    return Response(error.message, finish_reason)
            raise
        usage = message.usage
        cached = (usage.cache_creation_input_tokens or 0) + (usage.cache_read_input_tokens or 0)
        return Response(
            "".join(block.text for block in message.content if block.type == "text"),
            _FINISH_REASONS.get(message.stop_reason, str(message.stop_reason)),
            message.model,
            usage.input_tokens + cached,
            usage.output_tokens,
        )
