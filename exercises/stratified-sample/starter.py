import random

from lessonlib import load_tickets


def draw_sample(tickets, per_slice, seed):
    rng = random.Random(seed)
    # This takes no notice of the slices.
    return [ticket.id for ticket in rng.sample(tickets, per_slice)]


if __name__ == "__main__":
    tickets = load_tickets("development")
    slices = {ticket.id: ticket.slice for ticket in tickets}
    for name in draw_sample(tickets, per_slice=2, seed=1):
        print(name, slices[name])
