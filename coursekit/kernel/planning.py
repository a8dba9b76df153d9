"""Decide which earlier cells must run before a cell does."""

import builtins

from coursekit.kernel.names import UNNAMED, names_in

_ALWAYS_KNOWN = {*vars(builtins), "display"}


class History:
    """Which version of each cell has run, and in what order."""

    def __init__(self) -> None:
        self._ran: dict[int, str] = {}

    def record(self, index: int, source: str, succeeded: bool) -> None:
        """Note a run. A failed cell counts as not run."""
        self._ran.pop(index, None)
        if succeeded:
            self._ran[index] = source

    def plan(self, sources: list[str], given: frozenset[str] = frozenset()) -> list[int]:
        """Return the cells to run, in order, before the last of `sources`.

        `given` holds the names that the lesson's setup defines.
        """
        needed = needs(sources, given)
        order = {index: turn for turn, index in enumerate(self._ran)}
        target = len(sources) - 1
        wanted = set().union(*(names_in(sources[index]).inputs for index in [*needed, target]))
        stale: list[int] = []
        for index in needed:
            defines = names_in(sources[index]).defines
            if self._ran.get(index) != sources[index]:
                stale.append(index)
                continue
            outdated = any(
                other in stale or order[other] > order[index]
                for other in needs(sources[: index + 1], given)
                if other in needed
            )
            overwritten = any(
                order[other] > order[index] and names_in(source).defines & defines & wanted
                for other, source in self._ran.items()
                if other > target
            )
            if outdated or overwritten:
                stale.append(index)
        return stale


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
