"""Show a value: as a figure, as its own HTML, or as text."""

import base64
import io
import sys
from html import escape
from typing import Any

from coursekit.kernel.output import OUTPUT

LONGEST_VALUE = 20_000
_PIXELS_PER_INCH = 96


def display(*values: object) -> None:
    """Show values at once, as the last value of a cell is shown."""
    for value in values:
        OUTPUT.write("html", to_html(value))


def to_html(value: object) -> str:
    """Return HTML for a value. It may come from the value itself: sanitise it before use."""
    figures = sys.modules.get("matplotlib.figure")
    if figures and isinstance(value, figures.Figure):
        return _figure_html(value)
    if markup := _own_markup(value, "_repr_html_"):
        return markup
    if svg := _own_markup(value, "_repr_svg_"):
        return f'<img alt="Figure" src="{_data_url("image/svg+xml", svg.encode())}">'
    return f'<pre class="ck-value">{escape(shorten(_text(value), LONGEST_VALUE))}</pre>'


def is_plot_leftover(value: Any) -> bool:
    """Tell the lines and axes that plotting calls return, which the figure already shows."""
    artists = sys.modules.get("matplotlib.artist")
    if artists is None:
        return False
    if isinstance(value, artists.Artist):
        return not hasattr(value, "savefig")
    parts = value.flat[:3] if type(value).__name__ == "ndarray" else value
    is_sequence = parts is not value or isinstance(value, list | tuple)
    return is_sequence and any(map(is_plot_leftover, parts[:3]))


def show_figures() -> None:
    """Show and close every open pyplot figure."""
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        for number in pyplot.get_fignums():
            display(pyplot.figure(number))


def close_figures() -> None:
    """Drop figures that a failed run left half drawn."""
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close("all")


def shorten(text: str, limit: int) -> str:
    """Cut a long text, and say how much is missing."""
    if len(text) <= limit:
        return text
    return f"{text[:limit]}… ({len(text) - limit:,} more characters)"


def _text(value: object) -> str:
    text = repr(value)
    if isinstance(value, str) or not 80 < len(text) <= LONGEST_VALUE:
        return text
    import pprint

    return pprint.pformat(value, sort_dicts=False)


def _own_markup(value: object, method: str) -> str | None:
    markup = getattr(value, method)() if hasattr(type(value), method) else None
    return markup if isinstance(markup, str) else None


def _figure_html(figure: Any) -> str:
    png = io.BytesIO()
    figure.savefig(png, format="png", dpi=2 * _PIXELS_PER_INCH, bbox_inches="tight")
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close(figure)
    data = png.getvalue()
    width, height = (int.from_bytes(data[at : at + 4]) // 2 for at in (16, 20))
    titles = [figure.get_suptitle(), *(axes.get_title() for axes in figure.axes)]
    description = escape("; ".join(filter(None, titles)) or "Figure")
    source = _data_url("image/png", data)
    return f'<img alt="{description}" width="{width}" height="{height}" src="{source}">'


def _data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"
