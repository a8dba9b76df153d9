"""Time lessonlib beside the usual tools. The method is in docs/teaching/speed.md."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from site_tests.support.simulation import FIVE_POINTS, RARE_FAILS, TEN_POINTS

ROUNDS = 5
# Runs a command, and prints its seconds and peak megabytes. Small, so it adds nothing to the peak.
MEASURE = """import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(time.perf_counter() - start, peak / (1e6 if sys.platform == "darwin" else 1e3))"""


def median_seconds(action):
    def once():
        start = time.perf_counter()
        action()
        return time.perf_counter() - start

    return statistics.median(once() for _ in range(ROUNDS))


def process(*arguments):
    command = [sys.executable, "-c", MEASURE, sys.executable, *map(os.fspath, arguments)]
    runs = [map(float, subprocess.check_output(command).split()) for _ in range(ROUNDS)]
    return [statistics.median(column) for column in zip(*runs, strict=True)]


def time_kappa(name, sample):
    from scipy.stats import bootstrap
    from sklearn.metrics import cohen_kappa_score

    from lessonlib import cohen_kappa

    a, b, _ = sample(random.Random(7), 200)
    options = {"paired": True, "vectorized": False, "n_resamples": 2000, "method": "percentile"}
    ours = median_seconds(lambda: cohen_kappa(a, b))
    usual = median_seconds(lambda: bootstrap((a, b), cohen_kappa_score, **options))
    print(
        f"| Kappa with its interval, {name} | {ours:.3f} s | {usual:.2f} s | {usual / ours:.0f}x |"
    )


def time_agree(rows, folder):
    rng, files = random.Random(rows), [folder / "a.csv", folder / "b.csv"]
    for file, scores in zip(files, FIVE_POINTS(rng, rows), strict=False):
        notes = ("", "", '"Fine, but long"')
        lines = [f"ticket-{n},{score + 1},{rng.choice(notes)}\n" for n, score in enumerate(scores)]
        rng.shuffle(lines)
        file.write_text("item,score,note\n" + "".join(lines))
    ours = process("-m", "lessonlib", "agree", *files)
    usual = process(Path(__file__).with_name("usual_agree.py"), *files)
    cells = " | ".join(f"{seconds:.2f} s, {peak:.0f} MB" for seconds, peak in (ours, usual))
    print(f"| `agree`, {rows:,} rows | {cells} | {usual[0] / ours[0]:.1f}x |")


def main():
    print("| Task | lessonlib | The usual tools | Ratio |\n|---|---:|---:|---:|")
    for name, sample in [("pass/fail", RARE_FAILS), ("1-5", FIVE_POINTS), ("1-10", TEN_POINTS)]:
        time_kappa(name, sample)
    with tempfile.TemporaryDirectory() as scratch:
        for rows in (100, 100_000, 1_000_000):
            time_agree(rows, Path(scratch))
    added = process("-c", "import lessonlib")[0] - process("-c", "pass")[0]
    print(f"| `import lessonlib` | {added:.3f} s | | |")
