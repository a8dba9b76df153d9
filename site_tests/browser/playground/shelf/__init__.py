from pathlib import Path

LIMIT = 3


def read(name):
    return (Path(__file__).parents[1] / "stock" / name).read_text(encoding="utf-8")
