"""Small SVG pictures. They take the colour of the text around them, so they suit any theme."""

_BAR_WIDTH = 130
_DARKEST = 0.32


def interval_bar(value: float, low: float, high: float, axis: tuple[float, float]) -> str:
    """Draw a dot on a bar, on a faint axis. A tick marks zero if the axis spans it."""
    start, end = axis

    def x(number: float) -> float:
        """In percent, so that a narrow page can squeeze the picture."""
        return 7 + (number - start) / (end - start or 1) * 86

    def bar(left: float, right: float, height: int, opacity: float) -> str:
        size = f'width="{right - left:.1f}%" height="{height}"'
        return f'<rect x="{left:.1f}%" y="{8 - height / 2}" {size} opacity="{opacity}"></rect>'

    zero = bar(x(0) - 0.5, x(0) + 0.5, 14, 0.5) if start < 0 < end else ""
    shapes = bar(x(start), x(end), 1, 0.3) + zero + bar(x(low), x(high), 6, 0.4)
    dot = f'<circle cx="{x(value):.1f}%" cy="8" r="4"></circle>'
    return f'<svg width="{_BAR_WIDTH}" height="16">{shapes}{dot}</svg>'


def heat_cell(count: int, largest: int) -> str:
    """Draw a count on a tile that is darker for a larger one."""
    width = max(40, 14 + 9 * len(str(largest)))
    opacity = 0.04 + _DARKEST * count / largest
    tile = f'<rect width="{width}" height="28" rx="3" opacity="{opacity:.2f}"></rect>'
    label = f'<text x="{width / 2}" y="19" text-anchor="middle">{count}</text>'
    return f'<svg width="{width}" height="28">{tile}{label}</svg>'
