"""Write the files that are derived from others: the replay indexes and lessonlib's reference."""

from pathlib import Path

from lessonlib.providers.index import INDEX, index_text
from lessonlib.providers.replay import JUDGMENTS, bundled_models
from tools.reference import reference_pages

REFERENCE = Path(__file__).parents[1] / "docs" / "reference"


def derived_files() -> dict[Path, str]:
    indexes = {JUDGMENTS / name / INDEX: index_text(JUDGMENTS / name) for name in bundled_models()}
    return indexes | {REFERENCE / name: text for name, text in reference_pages().items()}


if __name__ == "__main__":
    for path, text in derived_files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
