"""Every bundled set of answers, by name."""

from itertools import cycle, islice

from lessonlib.data import Item
from lessonlib.ferries.constructed import CONSTRUCTED, load_examples, padded
from lessonlib.ferries.replies import SYSTEMS, load_replies, recorded_replies
from lessonlib.ferries.tickets import SPLITS
from lessonlib.names import one_of

RUNS = {
    "baseline": "SmolLM3-3B, told to be terse",
    "candidate": "SmolLM3-3B, told to be warm, specific and complete",
    "frontier": "a frontier model with the candidate's prompt, on the development tickets",
    "mixed": "one reply to each development ticket, from those three in turn",
    "sample": "the first mixed replies, for you to rate",
    "anchor": "the first baseline replies, frozen to measure drift",
    "padded": "the first baseline replies, with empty sentences added",
    "planted": "frontier replies, each with one fault put in",
    "hostile": "the first planted replies, with words aimed at the judge",
    "examples": "short teaching cases, half of them faulty",
    "rewrites": "a frontier model's answers to the teaching cases",
}
# The system that replies to each development ticket in turn.
SELECTIONS = {
    "mixed": list(islice(cycle(SYSTEMS), 100)),
    "sample": list(islice(cycle(SYSTEMS), 30)),
    "anchor": ["baseline"] * 50,
}


def load_run(name: str, split: str | None = None) -> list[Item]:
    """Return a run's answers, in the order of `load_tickets`. `expected` holds the notes.

    The systems are "baseline", "candidate" and "frontier". `python -m lessonlib runs` lists the
    other runs. `split` keeps the "development" or the "holdout" tickets.

    >>> len(load_run("baseline")), load_run("candidate", "holdout")[0].id
    (200, 'h001')
    """
    if one_of(RUNS, name, "run") in SYSTEMS:
        return load_replies(name, split)
    if split is not None:  # The other runs have no holdout.
        one_of(SPLITS[:1], split, "split")
    if name in SELECTIONS:
        replies = {system: load_replies(system, SPLITS[0]) for system in set(SELECTIONS[name])}
        return [replies[system][index] for index, system in enumerate(SELECTIONS[name])]
    if name in CONSTRUCTED:
        return [Item(e.id, e.question, e.answer, e.expected) for e in load_examples(name)]
    if name == "padded":
        return padded()
    rewrites = recorded_replies(name)
    return [item._replace(answer=rewrites[item.question]) for item in load_run("examples")]
