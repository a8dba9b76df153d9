"""Give each glossary term a tooltip, where a page first uses it."""

import re
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor
from markdown.util import STX

_ENTRY = re.compile(
    r"^(?P<term>[^\s:].*)\n+ {0,3}:[ \t]+(?P<meaning>.+(?:\n[ \t]+\S.*)*)", re.MULTILINE
)
_AFTER_INLINE_MARKUP = 7


class GlossaryExtension(Extension):
    """`page` is Markdown that holds a definition list."""

    def __init__(self, page: str) -> None:
        super().__init__()
        self._meanings = {
            entry["term"].strip().lower(): " ".join(entry["meaning"].split())
            for entry in _ENTRY.finditer(page)
        }

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        if self._meanings:
            md.treeprocessors.register(
                _Tooltips(md, self._meanings), "glossary", _AFTER_INLINE_MARKUP
            )


class _Tooltips(Treeprocessor):
    def __init__(self, md: Markdown, meanings: dict[str, str]) -> None:
        super().__init__(md)
        self._meanings = meanings
        terms = "|".join(map(re.escape, sorted(meanings, key=len, reverse=True)))
        self._term = re.compile(rf"(?<![\w-])({terms})s?(?![\w-])", re.IGNORECASE)

    def run(self, root: Element) -> None:
        unseen = dict(self._meanings)
        for block in list(root.iter()):
            # Text that starts with a placeholder may lie inside a widget's label.
            if block.tag in ("p", "li") and not (block.text or "").startswith(STX):
                block.text, children = self._marked(block.text, unseen)
                for child in block:
                    child.tail, after = self._marked(child.tail, unseen)
                    children += [child, *after]
                block[:] = children

    def _marked(self, text: str | None, unseen: dict[str, str]) -> tuple[str | None, list[Element]]:
        """Return the text before the first new term, and the elements that hold the rest."""
        for found in self._term.finditer(text or ""):
            if meaning := unseen.pop(found[1].lower(), None):
                term = Element("abbr", title=meaning, tabindex="0")
                term.text = found[0]
                term.tail, rest = self._marked(found.string[found.end() :], unseen)
                return found.string[: found.start()], [term, *rest]
        return text, []
