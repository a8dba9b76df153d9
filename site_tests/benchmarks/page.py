"""Time the built course beside its peer. The method is in docs/teaching/speed.md."""

import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import sync_playwright

from site_tests.benchmarks.line import SlowHandler, precompress
from site_tests.benchmarks.peer import NAME, build_peer
from site_tests.support.courses import ROOT, build
from site_tests.support.host import Host
from site_tests.support.learner import PAGES, address
from site_tests.support.widgets import cell, exercise, nav_link
from tools.browser import chosen_browser

ROUNDS = 5
# Both press Run as soon as it works, and give the time since navigation began.
OUR_FIRST_RUN = """async () => {
    const until = async (find) => { while (!find()) await new Promise(r => setTimeout(r, 4)); };
    const run = () => document.querySelector('[data-cell] [data-action=run]:enabled');
    await until(run);
    run().click();
    await until(() => document.querySelector('[data-cell][data-state=done]'));
    return performance.now();
}"""
PEER_FIRST_RUN = """async () => {
    const until = async (find) => { while (!find()) await new Promise(r => setTimeout(r, 4)); };
    const run = () => document.querySelector('.pyodide-clickable');
    await until(() => run()?.onclick);
    run().click();
    await until(() => document.querySelector('.pyodide-output').textContent.includes('42'));
    return performance.now();
}"""
PRESS = """async (box, action) => {
    const start = performance.now();
    box.querySelector(`[data-action=${action}]`).click();
    while (box.dataset.state === 'running') await new Promise(r => setTimeout(r));
    return performance.now() - start;
}"""
MOVE = """(box) => new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver(() => requestAnimationFrame(() => resolve(performance.now() - start)))
        .observe(box.querySelector('.ck-view'), { childList: true });
    box.querySelector('input').dispatchEvent(new Event('input', { bubbles: true }));
})"""


def visit(browser, url, first_run):
    page = browser.new_page()
    page.goto(url, wait_until="commit")
    return page, page.evaluate(first_run) / 1000


def time_lesson(page, times):
    start = time.perf_counter()
    nav_link(page, "Your first judge").dispatch_event("click")
    page.wait_for_function("document.querySelector('[data-exercise]')")
    page.evaluate(OUR_FIRST_RUN)
    times["Next lesson, click to live output"].append(time.perf_counter() - start)

    looping = cell(page).write("print('going')\nwhile True: pass").press("Run").shows("going")
    time.sleep(2)
    looping.write("6 * 7")
    milliseconds = sum(looping.root.evaluate(PRESS, action) for action in ("stop", "run"))
    looping.shows("42")
    times["Stop, to the next run's output"].append(milliseconds / 1000)
    milliseconds = looping.write("import pandas").root.evaluate(PRESS, "run")
    looping.ends("done")
    times["First import of pandas, with its download"].append(milliseconds / 1000)


def time_whole_course(page, host, times):
    """Time each cell and solution on its second go, when its data has been downloaded."""

    def second_go(widget, action):
        return [widget.root.evaluate(PRESS, action) / 1000 for _ in range(2)][-1]

    for lesson in (lesson for lesson in PAGES if "/lessons/" in lesson.path):
        cells = [snippet.source for snippet in lesson.snippets if snippet.kind == "cell"]
        if any("import openai" in source for source in cells):
            continue
        page.goto(address(host, lesson))
        page.wait_for_selector(".cm-editor")
        for index in (index for index, source in enumerate(cells) if "pandas" not in source):
            times["Run in a warm page"].append(second_go(cell(page, index), "run"))
        for goal in lesson.exercises:
            widget = exercise(page, goal.id).write(goal.solution)
            times["Check in a warm page"].append(second_go(widget, "check"))
            widget.is_in("passed")
        for explorer in page.locator("[data-explorer]").all():
            moves = [explorer.evaluate(MOVE) / 1000 for _ in range(4)]
            times["Moving an explorer's control"] += moves[1:]
    for package in ("openai", "anthropic", "pydantic_evals"):
        scratch = cell(page).write(f"import {package}")
        times[f"First import of {package}, with its download"].append(
            scratch.root.evaluate(PRESS, "run") / 1000
        )
        scratch.ends("done")


def main():
    ours, theirs = defaultdict(list), defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        contenders = [
            (build(ROOT, Path(scratch, "ours")), OUR_FIRST_RUN, ours),
            (build_peer(Path(scratch, "peer"), "print(6 * 7)"), PEER_FIRST_RUN, theirs),
        ]
        for site, first_run, times in contenders * ROUNDS:
            precompress(site)
            profile = tempfile.mkdtemp(dir=scratch)
            launch = playwright.chromium.launch_persistent_context
            with (
                Host(site, SlowHandler) as host,
                launch(profile, executable_path=chosen_browser()) as browser,
            ):
                time.sleep(1)  # Let the browser finish starting.
                page, seconds = visit(browser, host.url, first_run)
                times["First visit"].append(seconds)
                time.sleep(3)
                page.close()
                page, seconds = visit(browser, host.url, first_run)
                times["Return visit"].append(seconds)
                if times is ours:
                    time_lesson(page, times)
                if times is ours and len(ours["First visit"]) == ROUNDS:
                    time_whole_course(page, host, times)

    print(f"| Seconds | Median | 95th percentile | Slowest | {NAME} | Ratio |")
    print("|---|" + "---:|" * 5)
    for name, samples in ours.items():
        median = statistics.median(samples)
        peer = statistics.median(theirs[name]) if name in theirs else None
        comparison = f"{peer:.2f} | {peer / median:.1f}x" if peer else " | "
        high = sorted(samples)[int(0.95 * len(samples))]
        print(f"| {name} | {median:.2f} | {high:.2f} | {max(samples):.2f} | {comparison} |")
