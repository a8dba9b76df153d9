from playwright.sync_api import expect

from site_tests.support.widgets import cell, exercise, nav_link

RIGHT = "def double(x):\n    return x + x"


def test_a_failure_says_what_was_tried_got_and_expected(double):
    double.check("def double(x):\n    print('saw', x)\n    return 6", ends="failed")
    expect(double.says("Twice as much").output.locator("dt, dd")).to_have_text(
        ["Tried", "double(10)", "Got", "6", "Expected", "20", "Printed", "saw 10"]
    )


def test_a_pass_shows_the_solution_keeps_the_code_and_survives_reload(page, double):
    double.check(RIGHT).says("return x * 2").holds(RIGHT)
    expect(nav_link(page, "Practice")).to_contain_text("1/2")
    page.reload()
    double.is_in("passed").holds(RIGHT)
    exercise(page, "two-steps").check("name, scaled = 'κ', RATE * 10")
    expect(nav_link(page, "Practice").get_by_role("img", name="2 of 2 done")).to_have_text("✓")


def test_run_and_check_see_the_setup_and_nothing_else(page, double):
    cell(page).run("import builtins, shelf\nleak = builtins.planted = shelf.LIMIT = RATE = 7")
    double.run("RATE").shows("2")
    double.run("leak", ends="error").says("NameError")
    double.run("helper = 2")
    for name in ("leak", "planted", "helper"):
        double.check(f"def double(x): return x * {name}", ends="failed").says("NameError")
    double.check("import shelf\ndef double(x): return x * RATE + shelf.LIMIT - 3")
    cell(page).run("leak, shelf.LIMIT").shows("(7, 7)")


def test_check_has_a_time_limit(double):
    double.check("def double(x):\n    while True: pass", ends="failed").says("limit of 2 seconds")
    double.check(RIGHT)


def test_hints_come_one_at_a_time_and_reset_hides_everything(page, double):
    expect(double.press("Hint").says("First nudge").root).not_to_contain_text("Second nudge")
    expect(double.press("Hint").says("Hint 2 of 2").button("Hint")).to_be_disabled()
    double.press("Solution").says("return x * 2").is_in("idle")
    double.check(RIGHT).press("Reset").is_in("idle").holds("def double(x):\nreturn 0")
    expect(double.root.locator(".ck-card")).to_have_count(0)
    expect(nav_link(page, "Practice")).to_contain_text("1/2")
    double.press("Undo").holds(RIGHT).is_in("passed")


def test_steps_advance_with_their_own_hints(page, double):
    steps = exercise(page, "two-steps").says("Step 1 of 2")
    steps.check(ends="failed").says("Use <b>κ</b> itself.").press("Hint").says("It is Greek")
    steps.check("name, scaled = 'κ', 0", ends="failed").says("Step 1 passed", "Step 2 of 2")
    expect(steps.root.get_by_text("ten times")).to_be_visible()
    expect(steps.press("Hint").says("Multiply.").root).not_to_contain_text("It is Greek")
    steps.check("name = (", ends="failed").says("SyntaxError", "Step 2 of 2")
    page.reload()
    steps.says("Step 2 of 2")


def test_missing_checks_can_be_retried(page, playground, errors):
    playground.faults["/exercises/"] = "missing"
    page.goto(playground.url + "practice/")
    double = exercise(page, "double").press("Hint").says("could not be downloaded")
    double.check(RIGHT, ends="error")
    playground.faults.clear()
    double.press("Retry").ends("passed")
    errors.clear()


def test_a_slow_download_does_not_count_against_the_time_limit(playground, double):
    playground.faults["stdlib"] = "slow"
    double.check(f"import wave\n{RIGHT}")


def test_a_stuck_background_task_does_not_block_check(page, double):
    stuck = "async def later():\n    await asyncio.sleep(0.2)\n    while True: pass"
    cell(page).run(f"import asyncio\n{stuck}\ntask = asyncio.create_task(later())")
    page.wait_for_timeout(600)
    double.check(RIGHT)


def test_a_loop_of_failed_downloads_still_runs_out_of_time(playground, double, errors):
    playground.faults["/data/"] = "missing"
    retrying = "while True:\n    try: open('stock/used.txt')\n    except OSError: time.sleep(0.2)"
    double.check(f"import time\n{retrying}", ends="failed").says("Out of time")
    errors.clear()
