"""What a learner does in a tab of the course, timed inside the page."""

from typing import NamedTuple

from coursekit.kernel.names import names_in
from site_tests.benchmarks.browsing import pause
from site_tests.support.learner import address, cells_of
from site_tests.support.widgets import cell, exercise

HOVER_SECONDS = 0.2
_HEAVY = {"pandas", "numpy", "matplotlib", "openai", "anthropic", "pydantic", "pydantic_evals"}
_LINK = "url => [...document.querySelectorAll('.md-nav--primary a')].find(a => a.href === url)"
_WATCH_THE_CLICK = """(runs) => {
    const left = document.querySelector('article');
    const clicked = new Promise((resolve) =>
        addEventListener('click', resolve, { capture: true, once: true }));
    globalThis.timed = clicked.then(async ({ timeStamp }) => {
        await stopwatch.until(() => !left.isConnected && document.querySelector('article'));
        await stopwatch.until(() => stopwatch.button(document, 'run'));
        if (runs) await stopwatch.press(document.querySelector('[data-cell]'), 'run', runs);
        return stopwatch.now() - timeStamp / 1000;
    });
}"""
_STOP_AND_RUN = """async (box) => {
    const start = stopwatch.now();
    stopwatch.button(box, 'stop').click();
    await stopwatch.until(() => box.dataset.state === 'stopped');
    await stopwatch.press(box, 'run', 'done');
    return stopwatch.now() - start;
}"""


class Task(NamedTuple):
    """One press of a button. An exercise has its `solution` typed in first."""

    id: str
    action: str
    ending: str
    is_heavy: bool
    index: int = 0
    solution: str = ""

    def prepare(self, page):
        widget = exercise(page, self.id) if self.solution else cell(page, self.index)
        widget.root.evaluate("box => box.scrollIntoView()")
        return widget.write(self.solution) if self.solution else widget


def tasks(lesson):
    """Yield every cell, and then every exercise. A cell that needs a heavy one is heavy too."""
    heavy_names = set()
    for index, snippet in enumerate(cells_of(lesson)):
        names = names_in(snippet.source)
        is_heavy = bool(names.imports & _HEAVY or names.inputs & heavy_names)
        heavy_names = heavy_names | names.defines if is_heavy else heavy_names - names.defines
        yield Task(snippet.id, "run", "error" if snippet.raises else "done", is_heavy, index)
    for goal in lesson.exercises:
        is_heavy = any(names_in(code).imports & _HEAVY for code in (goal.solution, goal.checks))
        yield Task(goal.id, "check", "passed", is_heavy, solution=goal.solution)
        yield Task(goal.id, "run", "done", is_heavy, solution=goal.solution)


def press(widget, action="run", ending="done"):
    return widget.root.evaluate("(box, how) => stopwatch.press(box, ...how)", [action, ending])


def follow_link(visitor, lesson, run_ends=None):
    """Return the seconds from the click until Run works, or until the first cell has run."""
    page = visitor.page
    link = page.evaluate_handle(_LINK, address(visitor.host, lesson)).as_element()
    page.evaluate(_WATCH_THE_CLICK, run_ends)
    link.hover()
    link.dispose()  # A handle would keep the old page in memory.
    pause(page, HOVER_SECONDS)
    page.mouse.down()
    page.mouse.up()
    return page.evaluate("timed")


def stop_a_loop(page, after_seconds):
    """Return the seconds from Stop to the output of the next run."""
    looping = cell(page).write("print('going')\nwhile True: pass").press("Run").shows("going")
    looping.write("6 * 7")
    pause(page, after_seconds)
    taken = looping.root.evaluate(_STOP_AND_RUN)
    looping.shows("42")
    return taken
