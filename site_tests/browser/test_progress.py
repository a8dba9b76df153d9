"""Drafts outlast reloads, other tabs, failing storage and a changed course."""

import shutil

import pytest
from playwright.sync_api import expect

from site_tests.support.courses import build
from site_tests.support.widgets import Widget, cell, exercise, go_to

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
    export = Widget(page.get_by_role("alert")).download("Export my work")
    assert b"kept = 1" in export.path().read_bytes()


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
