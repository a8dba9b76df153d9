import random

from lessonlib import load_tickets


def draw_sample(tickets, per_slice, seed):
    rng = random.Random(seed)
    groups = {}
    for ticket in tickets:
        groups.setdefault(ticket.slice, []).append(ticket.id)
    chosen = []
    for ids in groups.values():
        chosen += rng.sample(ids, min(per_slice, len(ids)))
    rng.shuffle(chosen)
    return chosen


if __name__ == "__main__":
    tickets = load_tickets("development")
    slices = {ticket.id: ticket.slice for ticket in tickets}
    for name in draw_sample(tickets, per_slice=2, seed=1):
        print(name, slices[name])
