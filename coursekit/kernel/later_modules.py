"""In the page, find the standard modules that the start-up archive leaves out."""

import importlib
import zipimport
from importlib.machinery import ModuleSpec


class LaterModules:
    """Imports from the whole standard library, a zip that downloads when it is first opened."""

    def __init__(self, archive: str) -> None:
        self._archive = archive
        # Known in advance, so that a mistyped import downloads nothing.
        self._names = frozenset(importlib.import_module("_later_modules").NAMES)

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self._names:
            return None
        # Opened first, because zipimport would hide why a download failed.
        with open(self._archive, "rb"):  # noqa: PTH123
            folder = name.rpartition(".")[0].replace(".", "/")
            return zipimport.zipimporter(f"{self._archive}/{folder}").find_spec(name)
