"""Several judges voting, and how much their shared errors take from the gain."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from lessonlib.report import Report, Row, Section
from lessonlib.stats.agreement import agreement
from lessonlib.stats.estimate import Estimate, Estimates
from lessonlib.stats.inputs import Ratings, complete, labels, passes, same_items, same_scale
from lessonlib.stats.rates import wilson


def majority(judges: Iterable[Ratings]) -> list[Any]:
    """Return, for each item, the rating that more than half of all the judges gave, or None.

    >>> majority([[True, True], [True, False], [False, None]])
    [True, None]
    """
    columns = [labels(ratings) for ratings in judges]
    if not columns:
        raise ValueError("A jury needs at least one judge.")
    same_items(*columns)
    same_scale(*columns)
    leaders = (Counter(votes).most_common(1)[0] for votes in zip(*columns, strict=True))
    return [rating if votes > len(columns) / 2 else None for rating, votes in leaders]


@dataclass(frozen=True, repr=False)
class Jury(Report):
    members: Estimates
    accuracy: Estimate
    all_wrong: Estimate
    if_independent: float | None

    def rows(self) -> list[Row]:
        return Estimates([*self.members, self.accuracy, self.all_wrong]).rows()

    def sections(self) -> list[Section]:
        table = Estimates([*self.members, self.accuracy, self.all_wrong])
        if self.if_independent is None:
            return [table]
        return [table, f"With independent errors, the jury would score {self.if_independent:.3f}."]


def jury(truth: Ratings, judges: Mapping[str, Ratings]) -> Jury:
    """Compare a pass/fail majority vote with its members.

    The result has each of the `members`' accuracy, the jury's `accuracy`, the share of items with
    `all_wrong`, and the accuracy `if_independent`: if the members' errors had nothing in common.

    >>> votes = [True, True, True, False]
    >>> clones = jury([True] * 4, {"a": votes, "b": votes, "c": votes})
    >>> clones.accuracy.value, clones.if_independent
    (0.75, 0.84375)
    """
    truths, votes = passes(truth), {name: passes(ratings) for name, ratings in judges.items()}
    members = Estimates(agreement(truths, given).named(name) for name, given in votes.items())
    rows, missing = complete(truths, *votes.values())
    all_wrong = wilson(sum(row[0] not in row[1:] for row in rows), len(rows), "all wrong")
    accuracy = agreement(truths, majority(votes.values())).named("jury")
    rates = [member.value for member in members if member.value is not None]
    expected = _majority_accuracy(rates) if len(rates) == len(votes) else None
    return Jury(members, accuracy, all_wrong.leaving_out(missing), expected)


def _majority_accuracy(rates: list[float]) -> float | None:
    chances = [1.0]  # chances[k]: that exactly k of the judges so far are right.
    for rate in rates:
        pairs = zip([*chances, 0.0], [0.0, *chances], strict=True)
        chances = [same * (1 - rate) + one_fewer * rate for same, one_fewer in pairs]
    right = sum(chance for k, chance in enumerate(chances) if k > len(rates) / 2)
    wrong = sum(chance for k, chance in enumerate(chances) if k < len(rates) / 2)
    return right / (right + wrong) if right + wrong else None
