"""Decide which earlier cells must run before a cell does."""

import builtins
from typing import NamedTuple

from coursekit.kernel.names import UNNAMED, Names, names_in

_ALWAYS_KNOWN = {*vars(builtins), "display"}


class Plan(NamedTuple):
    """`first` runs in order. A `required` cell defines a name that is read, so it must succeed."""

    first: list[int]
    required: list[int]
    from_scratch: bool


class Run(NamedTuple):
    cell: int
    source: str
    succeeded: bool


class History:
    """The runs that made the lesson's variables what they are."""

    def __init__(self) -> None:
        self._runs: list[Run] = []

    def record(self, run: Run) -> None:
        def is_overwritten(old: Run) -> bool:
            before = names_in(old.source)
            redefined = before.defines <= names_in(run.source).defines and run.succeeded
            return old.cell == run.cell and redefined and not _changes(before) & before.inputs

        self._runs = [*(old for old in self._runs if not is_overwritten(old)), run]

    def plan(self, sources: list[str], given: frozenset[str] = frozenset()) -> Plan:
        """Plan a run of the last of `sources`. `given` holds the names that the setup defines.

        What has run is kept only if it is how a run from the top would have begun.
        """
        needed, required, target = needs(sources, given), _providers(sources), len(sources) - 1
        wanted = set().union(*(names_in(sources[cell]).inputs for cell in [*needed, target]))
        provided = given.union(_ALWAYS_KNOWN, *(names_in(sources[cell]).defines for cell in needed))

        def matters(run: Run) -> bool:
            names = names_in(run.source)
            if run.cell >= target:
                return bool(_changes(names) & wanted & provided)
            may_have_changed = names.may_change and names.inputs & wanted & provided - _ALWAYS_KNOWN
            return bool(run.cell in needed or names.defines & wanted or may_have_changed)

        done = list(filter(matters, self._runs))
        is_a_beginning = len(done) <= len(needed) and all(
            (run.cell, run.source) == (cell, sources[cell])
            and (run.succeeded or cell not in required)
            for run, cell in zip(done, needed, strict=False)
        )
        return Plan(needed[len(done) :] if is_a_beginning else needed, required, not is_a_beginning)


def _changes(names: Names) -> frozenset[str]:
    return names.defines | names.mutates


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
