from collections import Counter, namedtuple
from itertools import pairwise

Ticket = namedtuple("Ticket", "id slice")


def made(**sizes):
    tickets = [Ticket(f"{kind[0]}{n}", kind) for kind, size in sizes.items() for n in range(size)]
    return sorted(tickets, key=lambda ticket: ticket.id[1:])


def drawn(learner, tickets, per_slice, seed):
    given = list(tickets)
    got = learner.draw_sample(given, per_slice, seed)
    assert isinstance(got, list | tuple), "Return a list of ids."
    ids = [ticket.id for ticket in tickets]
    assert all(entry in ids for entry in got), "Return one flat list, with each ticket's `id`."
    assert len(set(got)) == len(got), "A ticket came up twice. `rng.sample` never repeats one."
    assert given == tickets, "Leave the list of tickets as it was. Shuffle a list of your own."
    return list(got)


def test_as_many_from_each_slice(learner):
    for sizes, per_slice in [({"pets": 4, "vans": 2}, 2), ({"a": 3, "b": 6, "c": 4}, 3)]:
        for seed in range(5):
            got = drawn(learner, made(**sizes), per_slice, seed)
            counts = dict(Counter(name[0] for name in got))
            assert counts == {kind[0]: per_slice for kind in sizes}, (
                "Take `per_slice` tickets from every slice. Here an id starts with its slice's "
                "first letter."
            )


def test_a_small_slice(learner):
    message = "A slice with fewer than `per_slice` tickets gives all that it has."
    try:
        got = drawn(learner, made(pets=5, vans=1), 3, 0)
    except ValueError:
        raise AssertionError(message) from None
    assert sorted(name[0] for name in got) == ["p", "p", "p", "v"], message


def test_the_seed_fixes_the_sample(learner):
    tickets = made(pets=6, vans=6)
    for seed in range(3):
        first = drawn(learner, tickets, 3, seed)
        assert drawn(learner, tickets, 3, seed) == first, (
            "The same seed must give the same list. Make every random choice with `rng`."
        )


def test_every_ticket_has_a_chance(learner):
    tickets = made(pets=4, vans=4)
    seen = {name for seed in range(50) for name in drawn(learner, tickets, 2, seed)}
    assert len(seen) == len(tickets), (
        "Over 50 seeds, some tickets were never picked. Choose at random within each slice, "
        "with the `seed` that is passed in."
    )


def test_the_slices_are_mixed(learner):
    tickets = made(pets=4, vans=4)
    orders = [[name[0] for name in drawn(learner, tickets, 3, seed)] for seed in range(20)]
    assert any(sum(a != b for a, b in pairwise(order)) > 1 for order in orders), (
        "The ids come out one slice after another. Shuffle them before you return them."
    )
