"""Everything worth knowing about how two rating sheets agree."""

from dataclasses import dataclass

from lessonlib.report import Report, Row, Section
from lessonlib.sheets.joining import join, unmatched_message
from lessonlib.sheets.ratings import Sheet
from lessonlib.sheets.scales import shared_scale
from lessonlib.stats.agreement import Disagreements, agreement, disagreements, error_rates
from lessonlib.stats.confusion import Confusion, confusion
from lessonlib.stats.estimate import Estimates
from lessonlib.stats.kappa import cohen_kappa, kappa_of

_JSON_NAMES = {"exact agreement": "exact", "within 1": "within_one", "kappa": "kappa"}


@dataclass(frozen=True, repr=False)
class Calibration(Report):
    """Agreement on the exact `scores`, the `bad_or_not` view, the `table`, and what to `discuss`.

    `only_first` and `only_second` map each unmatched item to its row. `messages` says in words
    what was left out.
    """

    scores: Estimates
    bad: list[object]
    bad_or_not: Estimates | None
    table: Confusion
    discuss: Disagreements
    only_first: dict[str, int]
    only_second: dict[str, int]
    messages: list[str]

    def rows(self) -> list[Row]:
        binary = (e.named(f"bad or not: {e.name}") for e in self.bad_or_not or [])
        return Estimates([*self.scores, *binary]).rows()

    def sections(self) -> list[Section]:
        sections: list[Section] = [*self.messages, self.scores]
        if self.bad_or_not:
            bad, truth = ", ".join(map(str, self.bad)), self.table.raters[0]
            sections += [
                f"Bad or not. Bad is {bad}, or critical. TPR and TNR take {truth} as the truth."
            ]
            sections += [self.bad_or_not]
        sections += ["The table:", self.table]
        return [*sections, "To discuss first:", self.discuss] if self.discuss.total else sections

    def to_json(self) -> Row:
        values = {_JSON_NAMES[e.name]: e.value for e in self.scores if e.name in _JSON_NAMES}
        return {
            "n": self.table.n,
            **dict.fromkeys(_JSON_NAMES.values()),
            **values,
            "unrated": self.table.missing,
            "estimates": self.scores.rows(),
            "bad": self.bad,
            "bad_or_not": self.bad_or_not and self.bad_or_not.rows(),
            "table": self.table.to_json(),
            "discuss": self.discuss.rows(),
            "only_first": self.only_first,
            "only_second": self.only_second,
            "messages": self.messages,
        }


def calibrate(
    first: Sheet, second: Sheet, *, scale: str | None = None, pass_mark: str | None = None
) -> Calibration:
    """Join two sheets on their items and measure their agreement. Put the trusted one first.

    `scale` is a range, "1-10", or labels from worst to best, "poor,fair,good". Without it, the
    scale is the narrowest usual one (0-1, 1-5, 1-10, pass/fail) that fits.
    A rating below `pass_mark` is bad; by default that is the lower half of a range.
    """
    levels = shared_scale(first, second, scale, pass_mark)
    matched, only_first, only_second = join(first, second)
    messages = [unmatched_message(first, only_first), unmatched_message(second, only_second)]
    messages += first.warnings[:3] + second.warnings[:3]
    items, partners = list(matched), list(matched.values())
    if not items:
        raise ValueError(f"The sheets have no item in common. {' '.join(messages)}")
    a, b = levels.ratings(first, items), levels.ratings(second, partners)
    same_name = first.path.name == second.path.name
    raters = ("first", "second") if same_name else (first.path.name, second.path.name)
    table = confusion(a, b, levels.levels, raters)
    if not table.n:
        raise ValueError("No item has a score in both sheets.")
    if table.missing:
        item = next(i for i, x, y in zip(items, a, b, strict=True) if x is None or y is None)
        where = first.where(item) if first.scores[item] is None else second.where(matched[item])
        messages.append(f"Items left out for lack of a score: {table.missing:,}, as in {where}.")

    places = a, b
    if levels.is_ordered and not levels.is_numeric:
        place = {level: at for at, level in enumerate(levels.levels)}
        places = list(map(place.get, a)), list(map(place.get, b))
    scores = [agreement(a, b), kappa_of(table)]
    if levels.is_ordered and len(levels.levels) > 2:
        scores[1:] = [agreement(*places, within=1), scores[1], kappa_of(table, "quadratic")]
    bad_or_not = None
    if not levels.bad:
        messages.append(f'For the "bad or not" view on the scale {levels.name}, give --pass-mark.')
    else:
        good_a, good_b = levels.passes(first, items, a), levels.passes(second, partners, b)
        rates = error_rates(good_a, good_b)
        both = [rates["accuracy"].named("agreement"), cohen_kappa(good_a, good_b)]
        bad_or_not = Estimates([*both, rates["TPR"], rates["TNR"], rates["baseline"]])

    discuss = disagreements(*places, items)
    for row in discuss.ranked:
        item = row["item"]
        row["first"], row["second"] = first.scores[item], second.scores[matched[item]]
        notes = first.notes.get(item), second.notes.get(matched[item])
        row["notes"] = " | ".join(filter(None, notes))
    return Calibration(
        Estimates(scores),
        [level for level in levels.levels if level in levels.bad],
        bad_or_not,
        table,
        discuss,
        {item: first.rows[item] for item in only_first},
        {item: second.rows[item] for item in only_second},
        list(filter(None, messages)),
    )
