"""A live model on the `openai` SDK."""

from typing import Any

from lessonlib.providers.completions import from_completion, from_error, messages
from lessonlib.providers.live import LiveModel
from lessonlib.providers.models import Request, Response


class OpenAIModel(LiveModel):
    """A model at OpenAI, or at any compatible server given by `base_url`. Needs `openai`.

    The key comes from OPENAI_API_KEY; a local server needs none. `prices` is the cost of a million
    tokens read and written. `client` is an SDK client of your own, for other retry or time-out
    settings. Further keywords, such as `temperature`, go to the API.
    """

    sdk = "openai"
    key_variable = "OPENAI_API_KEY"

    def _connect(self, key: str, base_url: str | None) -> Any:
        import openai

        return openai.OpenAI(api_key=key, base_url=base_url)

    def _send(self, request: Request) -> Response:
        import openai

        # OpenAI has renamed the limit, and many compatible servers know only the old name.
        is_openai = self._client.base_url.host.endswith((".openai.com", ".azure.com"))
        limit = {"max_completion_tokens" if is_openai else "max_tokens": self._max_tokens}
        try:
            completion = self._client.chat.completions.create(
                model=self.name, messages=messages(request), **limit, **self._settings
            )
        except openai.BadRequestError as error:
            if response := from_error(error.body):
                return response
            raise
        return from_completion(completion.model_dump(warnings=False))
