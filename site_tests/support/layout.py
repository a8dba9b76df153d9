"""Load a page with its scripts held back, then let them in, and see what moves.

The browser scores only shifts that are in view, so every block's place is measured as well.
"""

import re
from typing import NamedTuple

_SCRIPTS = re.compile(r"\.m?js$")
_BEFORE = """() => {
    const blocks = [...document.querySelectorAll('article > *')];
    const boxOf = (block) => block.closest('.md-typeset__scrollwrap') ?? block;
    globalThis.tops = () => blocks.map((b) => boxOf(b).getBoundingClientRect().top + scrollY);
    globalThis.names = blocks.map((block) => Object.values(block.dataset)[0] ?? block.localName);
    globalThis.before = tops();
    const outputs = document.querySelectorAll('[data-cell] [data-output=built]');
    return outputs.length === document.querySelectorAll('[data-cell]').length
        && [...outputs].some((output) => output.textContent.trim());
}"""
_AFTER = """async () => {
    const frame = () => new Promise(requestAnimationFrame);
    const shift = { score: 0, moved: 0, after: '' };
    new PerformanceObserver((list) => list.getEntries().forEach((e) => shift.score += e.value))
        .observe({ type: 'layout-shift', buffered: true });
    const measure = () => tops().forEach((top, at) => {
        const moved = Math.abs(top - before[at]);
        if (moved < 1) return;
        shift.moved = Math.max(shift.moved, moved);
        shift.after ||= names[at - 1];
    });
    measure();
    // CodeMirror lays an editor out again when it comes into view.
    for (const editor of document.querySelectorAll('.ck-editor')) {
        editor.scrollIntoView();
        while (!editor.querySelector('[role=textbox]')) await frame();
        await frame();
        await frame();
        measure();
    }
    return shift;
}"""


class Load(NamedTuple):
    """`moved` is the most pixels that a block moved. The first to move comes `after` that one."""

    reads_without_scripts: bool
    score: float
    moved: float
    after: str


def load_scripts_late(context, url, width):
    page, held, python = context.new_page(), [], []
    page.set_viewport_size({"width": width, "height": 740})
    page.route(_SCRIPTS, lambda route: held.append(route))
    # Python comes last: the editors must not wait long for it.
    page.route("**/python.bin", lambda route: python.append(route))
    page.goto(url, wait_until="commit")
    page.locator(".md-footer").wait_for()
    page.wait_for_function("performance.getEntriesByName('first-contentful-paint').length")
    reads = page.evaluate(_BEFORE)
    page.route(_SCRIPTS, lambda route: route.continue_())
    for route in held:
        route.continue_()
    page.locator("[data-action=run]:enabled").first.wait_for(state="attached")
    page.wait_for_function("window.document$")
    shift = page.evaluate(_AFTER)
    for route in python:
        route.continue_()
    page.close()
    return Load(reads, **shift)
