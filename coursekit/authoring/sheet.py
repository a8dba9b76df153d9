"""Read a `/// sheet` block: items for the learner to rate, which their code reads as a CSV file."""

import re
from dataclasses import dataclass
from typing import Any, NamedTuple

from coursekit.authoring.blocks import Chunk, block_id, take_options
from coursekit.authoring.snippets import Prose, Snippet, figures_in, option_value, read_prose
from coursekit.course import Place


class Form(NamedTuple):
    """HTML for each choice by its key on the keyboard, and for each item by its id."""

    choices: dict[str, str]
    items: dict[str, str]


@dataclass
class Sheet:
    id: str
    place: Place
    title: str
    file: str
    content: Snippet
    task: Prose

    def snippets(self) -> list[Snippet]:
        return [self.content, *figures_in(self.task)]

    def form(self, value: Any) -> Form:
        """Check what the block's `content` gave."""
        match value:
            case {"choices": dict(choices), "items": dict(items)} if choices and items:
                if any(len(key) != 1 for key in choices):
                    raise self.content.place.error("each choice is one key on the keyboard.")
                return Form(choices, items)
        raise self.content.place.error("`content` must give a dict of choices and items.")


def read_sheet(block: Chunk) -> Sheet:
    name = block_id(block)
    options, lines, start = take_options(block, ("title", "file", "content"))
    file = options.get("file", "")
    if not re.fullmatch(r"[\w-]+\.csv", file):
        raise block.place.error("a sheet needs a `file` option, such as my_ratings.csv.")
    content = option_value(block, options, "content")
    return Sheet(
        name, block.place, options.get("title", ""), file, content, read_prose(lines, start)
    )
