"""Write the files that are derived from others: replay indexes, ratings and the reference."""

from pathlib import Path

from lessonlib.providers.index import INDEX, index_text
from lessonlib.providers.replay import JUDGMENTS, bundled_models
from tools.record.ratings import rating_files
from tools.reference import reference_pages

REFERENCE = Path(__file__).parents[1] / "docs" / "reference"


def derived_files() -> dict[Path, str]:
    indexes = {JUDGMENTS / name / INDEX: index_text(JUDGMENTS / name) for name in bundled_models()}
    pages = {REFERENCE / name: text for name, text in reference_pages().items()}
    return indexes | rating_files() | pages


if __name__ == "__main__":
    for path, text in derived_files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
