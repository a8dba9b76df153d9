"""The cache that staged files live in."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import platformdirs
from filelock import FileLock

# Folders of the cache that the wheel brings with it. A checkout has none.
PREBUILT = Path(__file__).parents[1] / "prebuilt"


def cache_folder() -> Path:
    folder = Path(os.environ.get("COURSEKIT_CACHE") or platformdirs.user_cache_dir("coursekit"))
    folder.mkdir(parents=True, exist_ok=True)
    return folder.resolve()


def cached(name: str, fill: Callable[[Path], None]) -> Path:
    """Return a cached folder. It is filled once, and appears whole or not at all."""
    folder = PREBUILT / name if (PREBUILT / name).is_dir() else cache_folder() / name
    if not folder.is_dir():
        with FileLock(f"{folder}.lock"), tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            if not folder.is_dir():
                partial = Path(scratch, name)
                partial.mkdir()
                fill(partial)
                partial.rename(folder)
    return folder
