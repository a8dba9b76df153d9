"""Export, Import and Start over, on the progress page."""

from playwright.sync_api import expect

from site_tests.support.exports import progress_file
from site_tests.support.widgets import cell, exercise, go_to, panel, quiz, upload_progress

RIGHT = "double = lambda x: x + x"


def open_panel(page):
    go_to(page, "Progress")
    return panel(page)


def draft(name, text, saved_at=1):
    return {"id": name, "page": "chain/", "savedAt": saved_at, "text": text}


def test_export_start_over_and_import(page, playground, double, new_context):
    double.check(RIGHT)
    go_to(page, "Quizzes")
    quiz(page, "open").check("The moon", ends="done")
    desk = open_panel(page).says("1 of 2 done")
    left = desk.root.get_by_role("link", name="exercise 2")
    expect(left).to_have_attribute("href", playground.url + "practice/#exercise-two-steps")
    saved = desk.download("Export").path().read_text(encoding="utf-8")
    desk.press("Start over").press("Cancel").says("1 of 2 done")
    desk.press("Start over").press("Erase everything").says("0 of 2 done")
    desk.press("Undo").says("1 of 2 done").press("Start over").press("Erase everything")
    go_to(page, "Practice")
    expect(double.is_in("idle").root).not_to_contain_text("solution")

    elsewhere = new_context().new_page()
    elsewhere.goto(playground.url)
    desk = open_panel(elsewhere)
    upload_progress(elsewhere, "\ufeff" + saved.replace("\n", "\r\n"))
    desk.says("Imported 2 items", "1 of 2 done", "1 of 4 done")
    go_to(elsewhere, "Practice")
    exercise(elsewhere, "double").holds(RIGHT).is_in("passed")


def test_a_bad_import_changes_nothing_and_says_why(page, scratch, tmp_path):
    scratch.write("mine = 1")
    before = page.evaluate("localStorage.getItem('coursekit:test:scratch')")
    desk = open_panel(page)
    good = draft("scratch", "theirs = 1", saved_at=2**50)
    for content, cause in [
        (progress_file(good)[:-9], "cut short"),
        ("[1, 2]", "not a progress file"),
        (progress_file(good, course="cookery"), "another course, cookery"),
        (progress_file(good, format=2), "format 2"),
        (progress_file(good, draft("make", 5)), "damaged at records.1.text"),
        (progress_file(good, good), "scratch twice"),
    ]:
        upload_progress(page, content)
        desk.says("nothing has changed", cause)
    (tmp_path / "huge.json").write_bytes(b" " * 20_000_001)
    page.locator("input[type=file]").set_input_files(tmp_path / "huge.json")
    desk.says("larger than 20 MB")
    assert page.evaluate("localStorage.getItem('coursekit:test:scratch')") == before


def test_an_import_keeps_both_versions_and_shows_the_newer(page, scratch):
    scratch.write("newer = 1")
    desk = open_panel(page)
    upload_progress(page, progress_file(draft("scratch", "older = 1")))
    desk.says("In 1 place your work here was different")
    go_to(page, "Scratch")
    scratch.holds("newer = 1").says("older = 1")


def test_imported_code_runs_only_when_the_learner_runs_it(page, chain):
    desk = open_panel(page)
    upload_progress(
        page, progress_file(draft("make", "print('ran')\nfares = [1]") | {"imported": False})
    )
    desk.says("Imported 1 item")
    go_to(page, "Chain")
    cell(page, 3).run(ends="error").says("needs cell 1, which holds imported code")
    cell(page, 0).is_in("idle").shows("").press("Reset").editor.press("ControlOrMeta+z")
    cell(page, 3).run(ends="error").says("holds imported code")
    cell(page, 0).run().shows("ran")
    cell(page, 3).run().shows("6")
