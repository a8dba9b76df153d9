import json
import shutil

import pytest
from playwright.sync_api import expect

from site_tests.support.courses import build
from site_tests.support.widgets import Widget, cell, exercise, go_to, quiz

RIGHT = "double = lambda x: x + x"
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {
        configurable: true,
        get() { throw new DOMException("Access is denied", "SecurityError"); },
    });
}"""
FILL_STORAGE = """() => {
    for (let size = 2 ** 22, key = 0; size; ) {
        try { localStorage.setItem(`filler${key++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def panel(page):
    go_to(page, "Progress")
    return Widget(page.locator("[data-progress]"))


def export(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path().read_bytes()


def upload(page, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import").click()
    chooser.value.set_files(
        {"name": "mine.json", "mimeType": "application/json", "buffer": content}
    )


def progress_file(*records, **header):
    fields = {"kind": "coursekit-progress", "format": 1, "course": "test", "records": records}
    return json.dumps(fields | header).encode()


def draft(name, text, saved_at=1):
    return {"id": name, "page": "chain/", "savedAt": saved_at, "text": text}


def test_a_draft_survives_an_anchor_and_a_reload(page, scratch):
    scratch.write("never_run = 'κ'")
    page.get_by_role("link", name="Further down").last.click()
    page.reload()
    scratch.holds("never_run = 'κ'").is_in("idle")


def test_two_tabs_keep_each_others_work(page, playground, scratch):
    other = page.context.new_page()
    other.goto(playground.url)
    scratch.write("one = 1")
    cell(other).holds("one = 1").says("from another tab")
    cell(other, 1).write("two = 2")
    cell(page, 1).holds("two = 2")
    page.reload()
    scratch.holds("one = 1")


def test_a_tab_that_missed_a_change_keeps_both_versions(page, playground, scratch):
    asleep = page.context.new_page()
    asleep.add_init_script("addEventListener('storage', e => e.stopImmediatePropagation())")
    asleep.goto(playground.url)
    expect(cell(asleep).editor).to_be_visible()
    scratch.write("from_first = 1")
    asleep.wait_for_function("localStorage.getItem('coursekit:test:scratch')")
    cell(asleep).write("from_second = 2").says("Another version", "from_first = 1")
    cell(asleep).press("Swap it in").holds("from_first = 1").says("from_second = 2")
    expect(cell(asleep).press("Discard").root).not_to_contain_text("from_second")


def test_blocked_storage_warns_and_the_work_can_be_exported(page, playground):
    page.add_init_script(BLOCK_STORAGE)
    page.goto(playground.url)
    cell(page).run("kept = 1")
    expect(page.get_by_role("alert")).to_contain_text("not saved")
    go_to(page, "Chain")
    page.go_back()
    cell(page).holds("kept = 1")
    assert b"kept = 1" in export(page, page.get_by_role("button", name="Export my work"))


def test_full_storage_warns_then_recovers(page, scratch):
    scratch.write("early = 1")
    page.evaluate(FILL_STORAGE)
    cell(page, 1).write("late = 2")
    expect(page.get_by_role("alert")).to_contain_text("full or blocked")
    page.evaluate("localStorage.removeItem('filler0')")
    scratch.write("early = 11")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.reload()
    cell(page, 1).holds("late = 2")


def test_an_unreadable_record_is_kept(page, scratch):
    page.evaluate("localStorage.setItem('coursekit:test:scratch', '{\"text\": \"precious')")
    page.reload()
    scratch.write("fresh = 1")
    page.reload()
    scratch.holds("fresh = 1").says("could not be read", "precious")


def test_export_start_over_and_import(page, playground, new_context):
    page.goto(playground.url + "practice/")
    exercise(page, "double").check(RIGHT)
    go_to(page, "Quizzes")
    quiz(page, "open").check("The moon", ends="done")
    desk = panel(page).says("1 of 2 done")
    left = desk.root.get_by_role("link", name="exercise 2")
    expect(left).to_have_attribute("href", playground.url + "practice/#exercise-two-steps")
    saved = export(page, desk.button("Export"))
    desk.press("Start over").press("Cancel").says("1 of 2 done")
    desk.press("Start over").press("Erase everything").says("0 of 2 done")
    desk.press("Undo").says("1 of 2 done").press("Start over").press("Erase everything")
    go_to(page, "Practice")
    expect(exercise(page, "double").is_in("idle").root).not_to_contain_text("solution")

    elsewhere = new_context().new_page()
    elsewhere.goto(playground.url)
    desk = panel(elsewhere)
    upload(elsewhere, b"\xef\xbb\xbf" + saved.replace(b"\n", b"\r\n"))
    desk.says("Imported 2 items", "1 of 2 done", "1 of 4 done")
    go_to(elsewhere, "Practice")
    exercise(elsewhere, "double").holds(RIGHT).is_in("passed")


def test_a_bad_import_changes_nothing_and_says_why(page, scratch, tmp_path):
    scratch.write("mine = 1")
    before = page.evaluate("localStorage.getItem('coursekit:test:scratch')")
    desk = panel(page)
    good = draft("scratch", "theirs = 1", saved_at=2**50)
    for content, cause in [
        (progress_file(good)[:-9], "cut short"),
        (b"[1, 2]", "not a progress file"),
        (progress_file(good, course="cookery"), "another course, cookery"),
        (progress_file(good, format=2), "format 2"),
        (progress_file(good, draft("make", 5)), "damaged at records.1.text"),
        (progress_file(good, good), "scratch twice"),
    ]:
        upload(page, content)
        desk.says("nothing has changed", cause)
    (tmp_path / "huge.json").write_bytes(b" " * 20_000_001)
    page.locator("input[type=file]").set_input_files(tmp_path / "huge.json")
    desk.says("larger than 20 MB")
    assert page.evaluate("localStorage.getItem('coursekit:test:scratch')") == before


def test_an_import_keeps_both_versions_and_shows_the_newer(page, scratch):
    scratch.write("newer = 1")
    desk = panel(page)
    upload(page, progress_file(draft("scratch", "older = 1")))
    desk.says("In 1 place your work here was different")
    go_to(page, "Scratch")
    scratch.holds("newer = 1").says("older = 1")


def test_imported_code_runs_only_when_the_learner_runs_it(page, scratch):
    desk = panel(page)
    upload(page, progress_file(draft("make", "print('ran')\nfares = [1]") | {"imported": False}))
    desk.says("Imported 1 item")
    go_to(page, "Chain")
    cell(page, 3).run(ends="error").says("needs cell 1, which holds imported code")
    cell(page, 0).is_in("idle").shows("").press("Reset").editor.press("ControlOrMeta+z")
    cell(page, 3).run(ends="error").says("holds imported code")
    cell(page, 0).run().shows("ran")
    cell(page, 3).run().shows("6")


@pytest.fixture
def redeploy(playground, playground_source, tmp_path):
    def edit_and_publish(*edits):
        source = shutil.copytree(playground_source, tmp_path / "course")
        for name, old, new in edits:
            text = (source / name).read_text(encoding="utf-8")
            assert old in text
            (source / name).write_text(text.replace(old, new), encoding="utf-8")
        playground.folder = build(source, tmp_path / "site")

    return edit_and_publish


def test_changed_starters_lose_no_draft(page, scratch, redeploy):
    cell(page, 1).write("unnamed_draft = 1")
    go_to(page, "Chain")
    cell(page, 1).write("homeless_draft = 1")
    go_to(page, "Practice")
    double = exercise(page, "double").write("my_draft = 1")
    redeploy(
        ("docs/index.md", 'print("built")', 'print("rebuilt")\n```\n\n```python cell\nadded = 1'),
        ("docs/index.md", "print(second)", "print(second.upper())"),
        ("docs/chain.md", '```python cell id=unrelated\nprint("unrelated")\n```', ""),
        ("exercises/double/starter.py", "return 0", "return None"),
    )
    page.evaluate("window.oldBuild = true")
    with page.expect_event("load"):
        go_to(page, "Progress")
    assert page.evaluate("window.oldBuild") is None
    go_to(page, "Practice")
    double.holds("my_draft = 1").says("starting code has changed")
    double.press("Use the new code").holds("def double(x):\nreturn None").says("my_draft = 1")
    go_to(page, "Scratch")
    scratch.holds('print("rebuilt")')
    cell(page, 1).holds("added = 1")
    moved = cell(page, 2).holds("unnamed_draft = 1").says("starting code has changed")
    expect(moved.press("Keep my draft").root).not_to_contain_text("has changed")
    go_to(page, "Chain")
    expect(page.locator(".ck-leftovers")).to_contain_text("homeless_draft = 1")
