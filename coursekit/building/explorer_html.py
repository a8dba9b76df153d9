"""An explorer at its starting view, which is all that a page without scripts shows."""

from html import escape

from coursekit.authoring.explorer import Control, Explorer, Views
from coursekit.building.frames import label


def explorer_html(explorer: Explorer, views: Views) -> tuple[str, str]:
    """Return what goes before the explorer's description, and after it."""
    controls = "".join(
        _control(control, f"explorer-{explorer.id}-{number}")
        for number, control in enumerate(views.controls)
    )
    return (
        f'<div class="ck-box" id="explorer-{explorer.id}" data-explorer="{explorer.id}">'
        f'{label("Explore", explorer.title)}<div class="ck-task">',
        f'</div><div data-search-exclude><div class="ck-controls">{controls}</div>'
        f'<div class="ck-notices"></div><div class="ck-view">{views.first}</div>'
        '<div class="ck-detail" aria-live="polite" tabindex="0"></div></div></div>',
    )


def _control(control: Control, name: str) -> str:
    options = [escape(option) for option in control.options]
    if control.slider:
        chosen = options[control.start]
        return (
            f'<div class="ck-control"><label for="{name}">{escape(control.label)}</label>'
            f'<input type="range" id="{name}" max="{len(options) - 1}" value="{control.start}" '
            f'aria-valuetext="{chosen}" autocomplete="off"><output for="{name}">{chosen}</output>'
            "</div>"
        )
    radios = "".join(
        f'<label><input type="radio" name="{name}" value="{index}" autocomplete="off"'
        f"{' checked' * (index == control.start)}>{option}</label>"
        for index, option in enumerate(options)
    )
    return (
        f'<div class="ck-control" role="radiogroup" aria-labelledby="{name}">'
        f'<span id="{name}">{escape(control.label)}</span>{radios}</div>'
    )
