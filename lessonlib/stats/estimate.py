"""A number together with how sure it is."""

import html
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field, replace
from typing import Self

from lessonlib.drawing import interval_bar
from lessonlib.report import Report, Row, Section
from lessonlib.table import html_table

Interval = tuple[float, float]


@dataclass(frozen=True, repr=False)
class Estimate(Report):
    """A value with its n and its 95% interval, `low` to `high`.

    `value` is None if it is undefined, and `note` then says why. `missing` counts the items that
    had no rating, which are not in n. In a format such as `:.2f`, an estimate is its value.

    >>> rate = wilson(81, 263)
    >>> f"{rate:.0%}, from {rate.low:.0%} to {rate.high:.0%}"
    '31%, from 26% to 37%'
    """

    name: str
    value: float | None
    low: float | None
    high: float | None
    n: int
    method: str
    missing: int = 0
    note: str = ""
    counts: dict[str, int] = field(default_factory=dict)

    @classmethod
    def of(cls, name: str, value: float, interval: Interval, n: int, method: str) -> Self:
        """Build one. An interval from random draws is widened, if need be, to hold the value."""
        return cls(name, value, min(interval[0], value), max(interval[1], value), n, method)

    @classmethod
    def undefined(cls, name: str, n: int, why: str) -> Self:
        """Build one that has no value."""
        return cls(name, None, None, None, n, "none", note=why)

    def named(self, name: str) -> Self:
        """Return a copy under another name."""
        return replace(self, name=name)

    def leaving_out(self, missing: int) -> Self:
        """Return a copy that counts some items as missing."""
        return replace(self, missing=missing)

    def __float__(self) -> float:
        if self.value is None:
            raise ValueError(f"The {self.name} is undefined: {self.note}.")
        return float(self.value)

    def __format__(self, spec: str) -> str:
        if not spec:
            return repr(self)
        return "undefined" if self.value is None else format(self.value, spec)

    def __repr__(self) -> str:
        facts = [f"95% interval {self._interval()}"] if self.low is not None else []
        return f"{self.name}: {self:.3f} ({', '.join([*facts, f'n = {self._n()}'])}){self._note()}"

    def _repr_html_(self) -> str:
        return Estimates([self])._repr_html_()

    def rows(self) -> list[Row]:
        return [self.to_json()]

    def to_json(self) -> Row:
        return asdict(self)

    def _interval(self) -> str:
        return "" if self.low is None else f"{self.low:.3f} to {self.high:.3f}"

    def _n(self) -> str:
        return f"{self.n:,}" + (f", {self.missing:,} missing" if self.missing else "")

    def _note(self) -> str:
        return f": {self.note}" if self.note else ""


class Estimates(Report):
    """Several estimates, each found by its name. In a page they are an interval plot.

    >>> Estimates([wilson(18, 20).named("strong"), wilson(12, 20).named("small")])["small"].value
    0.6
    """

    def __init__(self, estimates: Iterable[Estimate]) -> None:
        self._estimates = list(estimates)

    def __iter__(self) -> Iterator[Estimate]:
        return iter(self._estimates)

    def __getitem__(self, name: str) -> Estimate:
        return {estimate.name: estimate for estimate in self}[name]

    def rows(self) -> list[Row]:
        return [estimate.to_json() for estimate in self]

    def sections(self) -> list[Section]:
        rows = [
            {"": e.name, "value": f"{e:.3f}", "95% interval": e._interval(), "n": e._n()}
            for e in self
        ]
        return [rows, *(f"{e.name}{e._note()}." for e in self if e.note)]

    def _repr_html_(self) -> str:
        ends = [end for e in self for end in (e.low, e.high) if end is not None]
        axis = min([0, *ends, *(-1 for end in ends if end < 0)]), max([1, *ends])
        body = []
        for e in self:
            is_drawn = e.value is not None and e.low is not None and e.high is not None
            bar = interval_bar(e.value or 0, e.low or 0, e.high or 0, axis) if is_drawn else ""
            body.append([html.escape(e.name), f"{e:.3f}", bar, e._interval(), e._n()])
        header = ["measure", "value", f"from {axis[0]:.2g} to {axis[1]:.2g}", "95% interval", "n"]
        notes = (f"<p>{html.escape(e.name + e._note())}.</p>" for e in self if e.note)
        return html_table(header, body) + "".join(notes)
