"""How a result shows itself: in a terminal, in a page, as a data frame and as JSON."""

import html
from abc import ABC, abstractmethod
from typing import Any, TypeAlias

from lessonlib.table import Table, printable

Row = dict[str, Any]
Section: TypeAlias = "str | list[Row] | Report"


class Report(ABC):
    """A result. It prints as text, and draws itself in a page or a notebook."""

    @abstractmethod
    def rows(self) -> list[Row]:
        """Return the result's main table, as dicts."""

    def sections(self) -> list[Section]:
        return [self.rows()]

    def to_frame(self) -> Any:
        """Return `rows()` as a pandas DataFrame."""
        import pandas

        return pandas.DataFrame(self.rows())

    def to_json(self) -> Any:
        """Return the result as plain values, for `json.dumps`."""
        return self.rows()

    def __repr__(self) -> str:
        parts = self._parts()
        return "\n\n".join(printable(p) if isinstance(p, str) else repr(p) for p in parts)

    def _repr_html_(self) -> str:
        return "".join(
            f"<p>{html.escape(part)}</p>" if isinstance(part, str) else part._repr_html_()
            for part in self._parts()
        )

    def _parts(self) -> "list[str | Table | Report]":
        shown = (section for section in self.sections() if section not in ("", []))
        return [Table(part, digits=3) if isinstance(part, list) else part for part in shown]
