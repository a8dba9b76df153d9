"""A model that answers only from recordings."""

from functools import cached_property
from pathlib import Path

from lessonlib.data import RECORDINGS
from lessonlib.models import Request, Response
from lessonlib.nearest import describe_nearest, squeeze
from lessonlib.recording import read_recording


class NoRecording(LookupError):
    """No model was ever asked this request, so there is nothing to replay."""

    __module__ = "lessonlib"


class Replay:
    """Replay what a real model wrote. The bundled models are "strong" and "small".

    A request must match a recorded one in everything but whitespace.
    """

    def __init__(self, name: str = "strong", folder: Path | str = RECORDINGS / "judgments") -> None:
        self.name = name
        self._files = sorted(Path(folder, name).glob("*.json"))
        if not self._files:
            names = sorted({path.parent.name for path in Path(folder).glob("*/*.json")})
            choices = f"Choose from: {', '.join(names)}." if names else f"{folder} holds none."
            raise ValueError(f"There are no recordings of a model called {name!r}. {choices}")

    def __repr__(self) -> str:
        return f"Replay({self.name!r})"

    def ask(self, system: str, user: str) -> Response:
        """Return the recorded response, or raise NoRecording with the nearest recorded request."""
        request = Request(system, user)
        for part, text in request._asdict().items():
            if not isinstance(text, str):
                raise TypeError(f"{part} must be a string, not {type(text).__name__}.")
        response = self._responses.get(request) or self._without_whitespace.get(_squeezed(request))
        if response is None:
            raise NoRecording(
                f"The {self.name} model was never asked this, so there is nothing to replay.\n\n"
                + describe_nearest(request, self._responses)
            )
        return response

    @cached_property
    def _responses(self) -> dict[Request, Response]:
        return {
            request: response
            for path in self._files
            for request, response in read_recording(path).responses.items()
        }

    @cached_property
    def _without_whitespace(self) -> dict[Request, Response]:
        return {_squeezed(request): response for request, response in self._responses.items()}


def _squeezed(request: Request) -> Request:
    return Request(squeeze(request.system), squeeze(request.user))
