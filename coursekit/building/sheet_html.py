"""A rating sheet, with every item in it. The page's script shows one at a time."""

from html import escape

from coursekit.authoring.sheet import Form, Sheet
from coursekit.building.frames import STATUS, buttons, label


def sheet_html(sheet: Sheet, form: Form) -> tuple[str, str]:
    """Return what goes before the sheet's task, and after it."""
    items = "".join(
        f'<div data-item="{escape(name)}"{" hidden" * (number > 1)}>'
        f'<p class="ck-count">{number} of {len(form.items)}</p>{item}'
        '<label class="ck-note">Note <input class="ck-field" autocomplete="off"></label>'
        '<div class="ck-notices"></div><div class="ck-notices"></div></div>'
        for number, (name, item) in enumerate(form.items.items(), start=1)
    )
    choices = "".join(
        f'<button type="button" data-choice="{escape(key)}" aria-pressed="false">'
        f"<kbd>{escape(key)}</kbd> <span>{meaning}</span></button>"
        for key, meaning in form.choices.items()
    )
    strip = "".join(
        f'<button type="button" aria-label="Item {number}"></button>'
        for number in range(1, len(form.items) + 1)
    )
    return (
        f'<div class="ck-box" id="sheet-{sheet.id}" data-sheet="{sheet.id}">'
        f'{label("Rate", sheet.title)}<div class="ck-task">',
        f'</div><div data-search-exclude><div class="ck-view" aria-live="polite">{items}</div>'
        f'<div class="ck-ratings" role="group" aria-label="Your rating">{choices}</div>'
        f'<div class="ck-strip" role="group" aria-label="Go to an item">{strip}</div>'
        f'<div class="ck-toolbar">{buttons(["Next", "Previous", "Download"])}{STATUS}</div>'
        "</div></div>",
    )
