"""The HTML that every widget's frame is made of."""

from html import escape

STATUS = '<p class="ck-status" role="status"></p>'


def label(kind: str, title: str = "") -> str:
    named = f' <span class="ck-title">{escape(title)}</span>' if title else ""
    return f'<p class="ck-label">{kind}{named}<span class="ck-badge"></span></p>'


def buttons(names: list[str]) -> str:
    return "".join(
        f'<button type="button" class="ck-button" data-action="{name.lower()}" disabled>'
        f"{name}</button>"
        for name in names
    )
