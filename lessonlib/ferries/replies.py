"""The replies that three systems wrote to the tickets, as they were recorded."""

from lessonlib.data import RECORDINGS, Item
from lessonlib.ferries.tickets import SPLITS, chosen_splits, load_tickets
from lessonlib.providers.recording import read_recording

SYSTEMS = {"baseline": SPLITS, "candidate": SPLITS, "frontier": SPLITS[:1]}


def load_replies(system: str, split: str | None = None) -> list[Item]:
    items = []
    for name in chosen_splits(split, SYSTEMS[system]):
        replies = recorded_replies(f"{system}-{name}")
        items += [Item(t.id, t.question, replies[t.question], t.notes) for t in load_tickets(name)]
    return items


def recorded_replies(name: str) -> dict[str, str]:
    responses = read_recording(RECORDINGS / "replies" / f"{name}.json").responses
    return {request.user: response.text for request, response in responses.items()}
