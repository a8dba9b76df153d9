"""Turns a mistyped name into a list of the right ones."""

from collections.abc import Collection
from typing import TypeVar

Name = TypeVar("Name")


def one_of(names: Collection[Name], name: Name, kind: str) -> Name:
    """Return the name, or raise a ValueError unless it is among the names."""
    if name not in names:
        choices = ", ".join(map(str, names))
        raise ValueError(f"There is no {kind} {name!r} here. Choose from: {choices}.")
    return name
