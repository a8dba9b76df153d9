import pytest
from playwright.sync_api import expect

from site_tests.support.widgets import cell, go_to


@pytest.mark.parametrize(
    "code",
    [
        "while True: pass",
        "import asyncio\nwhile True: await asyncio.sleep(1)",
        "import time\ntime.sleep(600)",
        "while True:\n    try: sum(range(10**12))\n    except BaseException: pass",
    ],
)
def test_stop_ends_it_and_the_next_run_works(page, scratch, code):
    assert page.evaluate("crossOriginIsolated") is False
    scratch.write(f"print('going')\n{code}").press("Run").shows("going")
    scratch.press("Stop").ends("stopped").shows("going").holds(f"print('going')\n{code}")
    scratch.run("6 * 7").shows("42")


def test_after_stop_earlier_cells_run_again(page, chain):
    cell(page, 3).run()
    cell(page, 1).write("print('going')\nwhile True: pass").press("Run").shows("going")
    waiting = cell(page, 3).press("Run").says("Waiting")
    waiting.press("Stop").ends("stopped")
    cell(page, 1).ends("stopped")
    waiting.run().shows("15")


def test_leaving_the_page_stops_its_code(page, scratch):
    scratch.write("print('going')\nwhile True: pass").press("Run").shows("going")
    go_to(page, "Chain")
    cell(page, 3).run().shows("15")


@pytest.mark.parametrize("flood", ["print(1)", "print('x' * 10**6, end='')", "display(1)"])
def test_a_flood_is_capped_and_the_page_still_answers(page, scratch, flood):
    scratch.write(f"while True: {flood}").press("Run").says("too much output")
    expect(scratch.output.locator(".ck-cut")).to_be_in_viewport()
    assert len(scratch.output.text_content()) < 201_000
    cell(page, 1).write("typed = True").holds("typed = True")
    scratch.press("Stop").ends("stopped")


def test_ordinary_runaway_recursion_is_a_short_error(scratch):
    scratch.run("def f(): f()\nf()", ends="error").says("RecursionError", "kept calling itself")
    assert len(scratch.output.text_content()) < 500


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (
            "import sys\nsys.setrecursionlimit(10**9)\ndef f(n): return f(n + 1)\nf(0)",
            "calling itself",
        ),
        (
            "import sys\nsys.setrecursionlimit(10**9)\n"
            "class A:\n    def __repr__(self): return repr(A())\nrepr(A())",
            "calling itself",
        ),
        ("hoard = []\nwhile True: hoard.append('x' * 10**7)", "ran out of memory"),
        ("import os\nos._exit(1)", "Python crashed"),
    ],
)
def test_a_dead_runtime_is_explained_and_replaced(scratch, errors, code, message):
    scratch.run(code, ends="error").says(message).holds(code)
    scratch.run("6 * 7").shows("42")
    errors.clear()


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("worker.js", "missing"),
        ("pyodide.asm.js", "text/plain"),
        ("python.bin", "missing"),
        ("python.bin", "dropped"),
        ("python-", "missing"),
    ],
)
def test_a_runtime_that_fails_to_load_offers_retry(page, playground, errors, file, fault):
    playground.faults[file] = fault
    page.goto(playground.url)
    broken = cell(page).run("6 * 7", ends="error").says("Python could not be loaded")
    broken.shows("built").holds("6 * 7")
    playground.faults.clear()
    broken.press("Retry").ends("done").shows("42")
    errors.clear()


@pytest.mark.parametrize(
    ("file", "code"),
    [("/data/", "import shelf\nshelf.read('used.txt')"), ("stdlib", "import wave")],
)
def test_a_file_that_fails_to_download_is_explained(playground, scratch, errors, file, code):
    playground.faults[file] = "missing"
    scratch.run(code, ends="error").says("could not be downloaded")
    playground.faults.clear()
    scratch.run()
    errors.clear()


def test_an_editor_that_fails_to_load_is_reported(page, playground, errors):
    playground.faults["-page-"] = "missing"
    page.goto(playground.url)
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    cell(page).shows("built")
    playground.faults.clear()
    page.get_by_role("button", name="Reload").click()
    cell(page).run()
    errors.clear()
