"""Decide which earlier cells must run before a cell does."""

import builtins
from typing import NamedTuple

from coursekit.kernel.names import UNNAMED, names_in

_ALWAYS_KNOWN = {*vars(builtins), "display"}


class Plan(NamedTuple):
    """`first` runs in order. A `required` cell defines a name that is read, so it must succeed."""

    first: list[int]
    required: list[int]


class History:
    """Which version of each cell has run, and in what order."""

    def __init__(self) -> None:
        self._ran: dict[int, str] = {}
        self._succeeded: dict[int, bool] = {}

    def record(self, index: int, source: str, succeeded: bool) -> None:
        self._ran.pop(index, None)
        self._ran[index], self._succeeded[index] = source, succeeded

    def plan(self, sources: list[str], given: frozenset[str] = frozenset()) -> Plan:
        """Plan a run of the last of `sources`. `given` holds the names that the setup defines."""
        needed, required = needs(sources, given), _providers(sources)
        order = {index: turn for turn, index in enumerate(self._ran)}
        target = len(sources) - 1
        wanted = set().union(*(names_in(sources[index]).inputs for index in [*needed, target]))
        stale: list[int] = []

        def is_stale(index: int) -> bool:
            if self._ran.get(index) != sources[index]:
                return True
            if index in required and not self._succeeded[index]:
                return True
            provided = names_in(sources[index]).defines & wanted
            overwritten = any(
                order[other] > order[index] and names_in(source).defines & provided
                for other, source in self._ran.items()
                if other > target
            )
            return overwritten or any(
                other in stale or order[other] > order[index]
                for other in needs(sources[: index + 1], given)
                if other in needed
            )

        for index in needed:
            if is_stale(index):
                stale.append(index)
        return Plan(stale, required)


def _providers(sources: list[str]) -> list[int]:
    """Return the nearest earlier cell to define each name that is read, and so on upwards."""
    *earlier, target = (names_in(source) for source in sources)
    wanted, providers = set(target.inputs), []
    for index, cell in reversed(list(enumerate(earlier))):
        if cell.defines & wanted:
            providers.append(index)
            wanted = (wanted - cell.defines) | cell.inputs
    if wanted - _ALWAYS_KNOWN:
        providers += [index for index, cell in enumerate(earlier) if not cell.readable]
    return sorted(providers)


def needs(sources: list[str], given: frozenset[str] = frozenset()) -> list[int]:
    """Return the earlier cells that define, or may change, what the last of `sources` reads."""
    *earlier, target = (names_in(source) for source in sources)
    defined = given.union(*(cell.defines for cell in earlier))
    wanted = (target.inputs & defined) | {UNNAMED}
    unexplained = target.inputs - defined - _ALWAYS_KNOWN
    needed: set[int] = set()
    while True:
        found = {
            index
            for index, cell in enumerate(earlier)
            if index not in needed
            and (
                cell.defines & wanted
                or (cell.inputs & wanted and (cell.may_change or cell.defines))
                # A cell with a syntax error may be the one meant to define a missing name.
                or (unexplained and not cell.readable)
            )
        }
        if not found:
            return sorted(needed)
        needed |= found
        for index in found:
            # What a needed cell defines can be another name for the same object.
            wanted |= (earlier[index].inputs | earlier[index].defines) & defined
            unexplained |= earlier[index].inputs - defined - _ALWAYS_KNOWN
