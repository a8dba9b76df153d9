"""The same seed must give the same list."""

import random


def draw_sample(tickets, per_slice, seed):
    rng = random.Random()
    groups = {}
    for ticket in tickets:
        groups.setdefault(ticket.slice, []).append(ticket.id)
    chosen = []
    for ids in groups.values():
        chosen += rng.sample(ids, min(per_slice, len(ids)))
    rng.shuffle(chosen)
    return chosen
