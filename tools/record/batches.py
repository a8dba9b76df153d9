"""Share requests among batch files, for a model that reads a whole file at once."""

import random
from collections import defaultdict

from lessonlib import Request
from lessonlib.providers.batch import by_custom_id
from tools.record.asking import Calls

MOST_IN_A_BATCH = 50
_HOW_TO_ANSWER = """\
Below are one system message and {count} independent user messages, each with an id. Answer each \
user message yourself, as the model that the system message addresses, and treat each on its own. \
Write one line for each, in exactly this shape, with your whole reply as a JSON string:
{{"custom_id": "ID", "response": {{"body": \
{{"choices": [{{"message": {{"content": "REPLY"}}}}]}}}}}}
"""


def share_out(calls: Calls, seed: str) -> list[list[Request]]:
    """Return batches with one system prompt each, in random order, and no ticket twice in one."""
    shuffle = random.Random(seed).shuffle
    grouped: dict[str, dict[str, list[Request]]] = defaultdict(lambda: defaultdict(list))
    for request, ticket in {request: ticket for ticket, request in calls}.items():
        grouped[request.system][ticket].append(request)
    batches = []
    for by_ticket in grouped.values():
        tickets = list(by_ticket.values())
        shuffle(tickets)
        for requests in tickets:
            shuffle(requests)
        # A ticket's requests are neighbours here, so dealing them out like cards parts them.
        deck = [request for ticket in tickets for request in ticket]
        hands = max(-(-len(deck) // MOST_IN_A_BATCH), *map(len, tickets))
        batches += [deck[hand::hands] for hand in range(hands)]
    for batch in batches:
        shuffle(batch)
    return batches


def as_text(batch: list[Request]) -> str:
    parts = [_HOW_TO_ANSWER.format(count=len(batch)), f"===== system =====\n{batch[0].system}\n"]
    parts += [f"===== user, id {name} =====\n{r.user}\n" for name, r in by_custom_id(batch).items()]
    return "\n".join(parts)
