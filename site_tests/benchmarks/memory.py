"""The private memory of the tab's renderer, which holds the page and its workers.

Shared libraries and the browser's smaller renderers would flatter the ratio, so they are left out.
No collection is forced.
"""

import re
import sys
from pathlib import Path

from site_tests.benchmarks import report
from site_tests.benchmarks.browsing import pause
from site_tests.benchmarks.learning import follow_link, press, stop_a_loop, tasks

IDLE_SECONDS = 5
LIMIT = 1.5


def main(bench):
    if sys.platform != "linux":
        return print("Memory is read from /proc, so this part needs Linux.\n")
    with bench.warm_visitor() as visitor:
        _work_through(visitor, bench.lessons[:1])
        one = _megabytes(visitor)
        _work_through(visitor, bench.lessons[1:])
        every = _megabytes(visitor)
        for _ in range(bench.stops):
            stop_a_loop(visitor.page, after_seconds=1)
        stopped = _megabytes(visitor)

    def row(what, size, *target):
        beside = f"after one lesson: {one:.0f} MB, {size / one:.2f}x"
        return report.row(what, f"{size:.0f} MB", beside, *target)

    what = f"Memory after {len(bench.lessons)} lessons"
    report.targets(
        row(
            f"{what} and {bench.stops} Stops", stopped, f"at most {LIMIT}x", stopped <= LIMIT * one
        ),
        row(f"{what}, before the Stops", every),
    )


def _work_through(visitor, lessons):
    for lesson in lessons:
        follow_link(visitor, lesson)
        for task in tasks(lesson):
            press(task.prepare(visitor.page), task.action, task.ending)


def _megabytes(visitor):
    pause(visitor.page, IDLE_SECONDS)
    session = visitor.browser.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    renderers = (process["id"] for process in processes if process["type"] == "renderer")
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in renderers)
    sizes = (re.findall(r"(?:RssAnon|VmSwap):\s+(\d+)", status) for status in statuses)
    return max(sum(map(int, kilobytes)) for kilobytes in sizes) * 1024 / 1e6
