"""The course's first pandas cell on a return visit, beside a bare page with the same wheels.

Our cell first runs the earlier cells that it needs. The bare page groups three rows.
"""

from coursekit.kernel.names import names_in
from site_tests.benchmarks import report
from site_tests.benchmarks.bench import LESSONS
from site_tests.benchmarks.browsing import course, visitor_to
from site_tests.benchmarks.peers import stock
from site_tests.support.learner import cells_of

READING_SECONDS = 5  # Long enough for both to have started Python.


def main(bench):
    path, name = next(
        (lesson.path.removeprefix("docs/").replace(".md", "/"), snippet.id)
        for lesson in LESSONS
        for snippet in cells_of(lesson)
        if "pandas" in names_in(snippet.source).imports
    )
    ours, peer = course(bench.site, path, f'[data-cell="{name}"]'), stock.contender()
    times = {ours: [], peer: []}
    for contender in [ours, peer] * bench.rounds:
        with visitor_to(contender.site, bench.max_age) as visitor:
            first, again = visitor.visit(contender), visitor.visit(contender)
            read = visitor.visit(contender, READING_SECONDS)
        times[contender].append((first.output, again.output, read.output - read.pressed))

    first, again, pressed = zip(*(zip(*times[side], strict=True) for side in times), strict=True)
    what = "First pandas cell, return visit"
    report.targets(
        report.faster(f"{what}, from navigation", again[0], peer.name, again[1], 2),
        report.faster(
            f"{what}, from Run pressed {READING_SECONDS} s in", pressed[0], peer.name, pressed[1], 2
        ),
        report.row(
            "First pandas cell, first visit, from navigation",
            report.spread(first[0]),
            f"{peer.name}: {report.spread(first[1])}",
        ),
    )
