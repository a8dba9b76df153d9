"""Plugs a live model into the page's `Replay`, and says where each output's judgments came from."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from lessonlib.providers.models import Model
from lessonlib.providers.replay import Replay

if TYPE_CHECKING:
    from livejudge.model import PageModel

__all__: list[str] = []
# Variables outlast a run, so these hold for the whole of a lesson's session.
_replayed: set[str] = set()
_live: set[str] = set()


def begin(connection: Any, say: Callable[[str], None]) -> Callable[[], None]:
    """Called before each run. `connection` is None unless the learner has set one up."""
    model = None
    if connection:
        from livejudge.model import PageModel

        model = PageModel(connection.settings, connection.known, connection.relay)

    def stand_in(name: str) -> "PageModel | None":
        return model if model and name == model.replaces else None

    def noted_stand_in(name: str) -> Model | None:
        chosen = stand_in(name)
        names, shown = (_live, f"{chosen.name} in place of {name}") if chosen else (_replayed, name)
        if shown not in names:
            names.add(shown)
            say(_origin())
        return chosen

    def end() -> None:
        # What the build replays between cells, for the prose, is behind no output.
        Replay.stand_in = staticmethod(stand_in)

    Replay.stand_in = staticmethod(noted_stand_in)
    say(_origin())
    return end


def recording(settings: dict[str, Any], answers: dict[str, str]) -> dict[str, str]:
    """Return the name and text of a file that `Replay` can play."""
    from livejudge.transcript import as_recording

    return as_recording(settings, answers)


def _origin() -> str:
    kinds = (("Live", _live), ("Replayed", _replayed))
    return " · ".join(f"{kind}: {', '.join(sorted(names))}" for kind, names in kinds if names)
