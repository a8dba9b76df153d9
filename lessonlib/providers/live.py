"""What the live models share: a token meter, provenance, and keeping the key out of sight."""

import json
import os
import threading
from abc import ABC, abstractmethod
from typing import Any

from lessonlib.providers.models import ModelError, Request, Response

# A local server's made-up key, such as "x", is no secret, and hiding it would spoil the text.
_SHORTEST_SECRET = 12


class LiveModel(ABC):
    """A model behind an official SDK, which does the retrying."""

    sdk: str
    key_variable: str

    def __init__(
        self,
        name: str,
        *,
        base_url: str | None = None,
        max_tokens: int = 4096,
        concurrency: int = 4,
        prices: tuple[float, float] | None = None,
        client: Any = None,
        **settings: Any,
    ) -> None:
        if concurrency < 1:
            raise ValueError("concurrency must be at least 1.")
        self.name = name
        self.concurrency = concurrency
        self.tokens_read = self.tokens_written = 0
        self._max_tokens = max_tokens
        self._prices = prices
        self._settings = settings
        self._lock = threading.Lock()
        self._client = client or self._new_client(base_url)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.name!r})"

    @property
    def provenance(self) -> dict[str, str]:
        # The `extra_` settings hold headers and the like, where a key may be.
        shown = {
            k: v for k, v in self._settings.items() if k not in ("extra_headers", "extra_query")
        }
        server = self._client.base_url
        return {
            "model": self.name,
            "server": self._without_key(server.netloc.decode() + server.path),
            "method": f"the {self.sdk} SDK",
            "max_tokens": str(self._max_tokens),
            "settings": json.dumps(shown, sort_keys=True, default=repr),
        }

    @property
    def usage(self) -> str:
        tokens = f"{self.tokens_read:,} tokens read, {self.tokens_written:,} written"
        if self._prices is None:
            return f"{tokens}."
        cost = (self.tokens_read * self._prices[0] + self.tokens_written * self._prices[1]) / 1e6
        return f"{tokens}, cost {cost:.4f}."

    def ask(self, system: str, user: str) -> Response:
        """Return the model's response. A refusal is a response; a failure is a ModelError."""
        try:
            response = self._send(Request(system, user))
        except Exception as error:
            problem = f"{self.name} could not be asked. {type(error).__name__}: {error}"
        else:
            with self._lock:
                self.tokens_read += response.tokens_read
                self.tokens_written += response.tokens_written
            return response._replace(text=self._without_key(response.text))
        # Raised out here, so that the SDK's own error, which may quote the key, is not attached.
        raise ModelError(self._without_key(problem))

    def _new_client(self, base_url: str | None) -> Any:
        base_url = base_url or os.environ.get(f"{self.sdk.upper()}_BASE_URL")
        key = os.environ.get(self.key_variable, "").strip()
        if not key and not base_url:
            raise ModelError(f"Set {self.key_variable} in the environment.")
        try:
            return self._connect(key or "none", base_url)
        except ModuleNotFoundError as error:
            raise ModelError(f"This model needs its SDK: pip install {self.sdk}") from error
        except Exception as error:
            raise ModelError(f"The {self.sdk} SDK could not start: {error}") from None

    def _without_key(self, text: str) -> str:
        key = self._client.api_key or ""
        return text.replace(key, "[key]") if len(key) >= _SHORTEST_SECRET else text

    @abstractmethod
    def _connect(self, key: str, base_url: str | None) -> Any: ...

    @abstractmethod
    def _send(self, request: Request) -> Response: ...
