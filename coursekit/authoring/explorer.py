"""Read an `/// explorer` block: controls that switch between views which the build has drawn."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

from coursekit.authoring.blocks import Chunk, block_id, take_options
from coursekit.authoring.snippets import Prose, Snippet, figures_in, option_value, read_prose
from coursekit.course import Place


class Control(NamedTuple):
    label: str
    options: list[str]
    start: int = 0
    slider: bool = False


class Views(NamedTuple):
    """`views` has one piece of HTML for each setting of the controls. The last turns fastest."""

    controls: list[Control]
    views: list[str]
    details: dict[str, str]

    @property
    def first(self) -> str:
        index = 0
        for control in self.controls:
            index = index * len(control.options) + control.start
        return self.views[index]


@dataclass
class Explorer:
    id: str
    place: Place
    title: str
    content: Snippet
    description: Prose

    def snippets(self) -> list[Snippet]:
        return [self.content, *figures_in(self.description)]

    def views(self, value: Any) -> Views:
        """Check what the block's `content` gave."""
        try:
            controls = [Control(**fields) for fields in value["controls"]]
            views = Views(controls, list(value["views"]), dict(value.get("details", {})))
            settings = math.prod(len(control.options) for control in controls)
            starts_exist = all(0 <= c.start < len(c.options) for c in controls)
        except (KeyError, TypeError, ValueError) as error:
            raise self.content.place.error(
                f"`content` must give a dict of controls and views ({error!r})."
            ) from error
        if not all(isinstance(text, str) for c in controls for text in (c.label, *c.options)):
            raise self.content.place.error("a control's label and options must be strings.")
        if not starts_exist:
            raise self.content.place.error("a control starts at an option that it does not have.")
        if len(views.views) != settings:
            raise self.content.place.error(
                f"the controls have {settings} settings, but there are {len(views.views)} views."
            )
        return views


def read_explorer(block: Chunk) -> Explorer:
    name = block_id(block)
    options, lines, start = take_options(block, ("title", "content"))
    if not "".join(lines).strip():
        raise block.place.error(f"the explorer {name!r} needs a description, as its text.")
    content = option_value(block, options, "content")
    return Explorer(name, block.place, options.get("title", ""), content, read_prose(lines, start))
