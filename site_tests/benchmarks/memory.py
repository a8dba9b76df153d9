"""The private memory of the tab's renderer, which holds the page and its workers.

Shared libraries and the browser's smaller renderers would flatter the ratio, so they are left out.
No collection is forced.
"""

import re
import sys
from itertools import pairwise
from pathlib import Path

from site_tests.benchmarks import report
from site_tests.benchmarks.browsing import pause
from site_tests.benchmarks.learning import follow_link, press, stop_a_loop, tasks

# The browser hands freed memory back only once a tab has been quiet for a while.
IDLE_SECONDS = (5, 30)
LIMIT = 1.5


def main(bench):
    if sys.platform != "linux":
        return print("Memory is read from /proc, so this part needs Linux.\n")
    with bench.warm_visitor() as visitor:
        _work_through(visitor, bench.lessons[:1])
        one = _readings(visitor)
        _work_through(visitor, bench.lessons[1:])
        for _ in range(bench.stops):
            stop_a_loop(visitor.page, after_seconds=1)
        last = _readings(visitor)

    report.targets(
        *(
            report.row(
                f"Memory after {len(bench.lessons)} lessons and {bench.stops} Stops, {idle} s on",
                f"{size:.0f} MB",
                f"after one lesson: {first:.0f} MB, {size / first:.2f}x",
                f"at most {LIMIT}x",
                size <= LIMIT * first,
            )
            for idle, first, size in zip(IDLE_SECONDS, one, last, strict=True)
        )
    )


def _readings(visitor):
    sizes = []
    for before, until in pairwise((0, *IDLE_SECONDS)):
        pause(visitor.page, until - before)
        sizes.append(_megabytes(visitor))
    return sizes


def _work_through(visitor, lessons):
    for lesson in lessons:
        follow_link(visitor, lesson)
        for task in tasks(lesson):
            press(task.prepare(visitor.page), task.action, task.ending)


def _megabytes(visitor):
    session = visitor.browser.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    renderers = (process["id"] for process in processes if process["type"] == "renderer")
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in renderers)
    sizes = (re.findall(r"(?:RssAnon|VmSwap):\s+(\d+)", status) for status in statuses)
    return max(sum(map(int, kilobytes)) for kilobytes in sizes) * 1024 / 1e6
