"""The Python in a lesson: cells, setup and build blocks, and figures inside prose."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from coursekit.authoring.blocks import Chunk, add_option, split, valid_id
from coursekit.course import Place

Kind = Literal["cell", "setup", "build", "figure", "answer", "content"]
_FENCE_KINDS: dict[str, Kind] = {"cell": "cell", "setup": "setup", "build": "build"}
_CODE_SPAN = re.compile(r"(?<![`\\])(`+)(?!`)((?:(?!\n\s*\n).)+?)(?<!`)\1(?!`)", re.DOTALL)
_FIGURE_PREFIX = "{python}"


class Snippet(NamedTuple):
    """Python that the build runs. `place` is its first line."""

    kind: Kind
    source: str
    place: Place
    id: str = ""
    raises: str = ""
    after: str = ""
    download: str = ""


Prose = list[str | Snippet]


def read_fence(fence: Chunk) -> Snippet | None:
    """Return the snippet in a fence, or None for a fence that only shows code."""
    language, *words = fence.header.split() or [""]
    is_python = language.lower() in ("python", "py")
    if not (is_python and words and words[0].isalpha()):
        if kinds := _FENCE_KINDS.keys() & {language, *re.sub('".*?"', "", " ".join(words)).split()}:
            raise fence.place.error(f"write ```python {kinds.pop()}, and then any options.")
        return None
    if words[0] not in _FENCE_KINDS:
        raise fence.place.error(f"unknown option {words[0]!r}. Write cell, setup or build.")
    kind = _FENCE_KINDS[words[0]]
    options: dict[str, str] = {}
    for word in words[1:]:
        key, _, value = word.partition("=")
        allowed = ("id", "raises", "after", "download") if kind == "cell" else ()
        add_option(options, key, value.strip("\"'"), allowed, fence.place)
    if "id" in options:
        valid_id(options["id"], fence.place)
    source = "\n".join(fence.body).rstrip()
    return Snippet(kind, source, fence.place.down(1), **options)


def option_value(
    block: Chunk, options: dict[str, str], key: str, kind: Kind = "content"
) -> Snippet:
    """Return the expression that one of a block's options holds."""
    if key not in options:
        raise block.place.error(f"this block needs the option `{key}`.")
    return Snippet(kind, options[key], block.place.down(1 + list(options).index(key)))


def read_prose(lines: list[str], start: Place) -> Prose:
    """Read the Markdown inside an exercise or a quiz."""
    prose: Prose = []
    for chunk in split(lines, start):
        if chunk.kind == "fence" and read_fence(chunk):
            raise chunk.place.error("runnable code cannot be inside a /// block.")
        prose += prose_of(chunk)
    return prose


def prose_of(chunk: Chunk) -> Prose:
    text = "\n".join(chunk.raw) + "\n"
    return list(_with_figures(text, chunk.place)) if chunk.kind == "text" else [text]


def figures_in(*proses: Prose) -> list[Snippet]:
    return [part for prose in proses for part in prose if isinstance(part, Snippet)]


def _with_figures(text: str, place: Place) -> Iterator[str | Snippet]:
    done = 0
    for span in _CODE_SPAN.finditer(text):
        if span[1] == "`" and span[2].startswith(_FIGURE_PREFIX):
            yield text[done : span.start()]
            place = place.down(text.count("\n", done, span.start()))
            expression = span[2].removeprefix(_FIGURE_PREFIX).replace("\n", " ").strip()
            yield Snippet("figure", expression, place)
            place, done = place.down(span[0].count("\n")), span.end()
    yield text[done:]
