"""Time the workbench in a warm page, and its command. Each round has new ratings."""

import random
import statistics

from playwright.sync_api import expect

from site_tests.benchmarks import report
from site_tests.benchmarks.browsing import new_profile
from site_tests.benchmarks.processes import process
from site_tests.support.host import Host
from site_tests.support.spreadsheets import as_csv, ratings, workbook

SIZES = 10_000, 100_000
KINDS = {"CSV": "labels.csv", "xlsx": "labels.xlsx", "CSV, continuous scores": "continuous.csv"}
# From the choice of a file to the drawn report: seconds, the longest freeze, and lines of progress.
WATCH = """(tool) => { window.watched = new Promise((resolve) => {
    addEventListener('change', async () => {
        const start = performance.now(), steps = new Set();
        let last = start, freeze = 0;
        do {
            await new Promise(requestAnimationFrame);
            freeze = Math.max(freeze, performance.now() - last);
            last = performance.now();
            steps.add(tool.querySelector('.ck-status').textContent);
        } while (!['done', 'error'].includes(tool.dataset.state));
        resolve([(last - start) / 1000, freeze / 1000, steps.size]);
    }, { capture: true, once: true });
}); }"""


def write(path, count, seed):
    rows, rng = ratings(count, seed), random.Random(seed)
    if path.stem == "continuous":
        rows[0][4:6] = "Rater 1", "Rater 2"
        for row in rows[1:]:
            row[4:7] = [(row[4] - rng.random()) / 5 for _ in range(3)]
    path.write_bytes(
        workbook({"Labels": rows}) if path.suffix == ".xlsx" else as_csv(rows).encode()
    )
    return path


def time_drop(page, file, count):
    tool = page.locator("[data-tool]")
    tool.evaluate(WATCH)
    tool.locator("[type=file]").set_input_files(file)
    measured = page.evaluate("watched")
    expect(tool).to_contain_text(f"on {count:,} of {count:,} items")
    tool.get_by_role("button", name="Remove").click()
    return measured


def time_kind(page, file, kind, rounds):
    limit = 2
    for count in SIZES:
        drops = [time_drop(page, write(file, count, seed), count) for seed in range(rounds)]
        seconds, freezes, steps = zip(*drops, strict=True)
        command = process("-m", "lessonlib", "report", file, "--out", file.with_suffix(".html"))
        beside = (
            f"Longest freeze: {report.seconds(max(freezes))}. Lines of progress: {min(steps)}. "
            f"Command line: {command}"
        )
        median = statistics.median(seconds)
        what, target = f"{count:,} rows in a warm page, {kind}", f"under {limit:.3g} s"
        yield report.row(what, report.spread(seconds), beside, target, median < limit)
        limit = 10 * median


def main(bench):
    folder = bench.new_folder()
    with Host(bench.site) as host, new_profile(host.url) as browser:
        page = browser.new_page()
        page.goto(host.url + "workbench/")
        expect(page.locator("[type=file]")).to_be_enabled()
        time_drop(page, write(folder / "warm.xlsx", 100, seed=0), 100)
        timed = (time_kind(page, folder / file, kind, bench.rounds) for kind, file in KINDS.items())
        report.targets(*(row for rows in timed for row in rows))
