"""What a learner does on a page of the real course."""

from playwright.sync_api import expect

from coursekit.project import read_course
from site_tests.support.courses import ROOT

_, PAGES = read_course(ROOT / "mkdocs.yml")


def address(host, lesson):
    return host.url + lesson.path.removeprefix("docs/").replace(".md", "/").removesuffix("index/")


def cells_of(lesson):
    return [snippet for snippet in lesson.snippets if snippet.kind == "cell"]


def answer_quiz(widget):
    if widget.root.get_attribute("data-kind") == "open":
        return widget.check("My own words.", ends="done")
    if number := widget.root.get_attribute("data-answer"):
        return widget.check(number)
    widget.root.locator("[data-right=false] input").first.click()
    widget.check(ends="failed").says("Not this one").press("Reset")
    for choice in widget.root.locator("[data-right=true] input").all():
        choice.click()
    return widget.check()


def rate(sheet, scores):
    sheet.locator(".ck-label").click()
    sheet.page.keyboard.type(scores)
    expect(sheet.locator(".ck-status")).to_contain_text(f"{len(scores)} of")


def work_explorer(explorer):
    """Move each control, see the view change, and open a detail if it has any."""
    view = explorer.locator(".ck-view")
    for control in explorer.locator(".ck-control").all():
        before = view.text_content()
        if control.get_by_role("slider").count():
            control.get_by_role("slider").press("End")
        else:
            control.locator("input:not(:checked)").first.click()
        expect(view).not_to_have_text(before)
    for opener in view.locator("[data-opens]").all()[-1:]:
        opener.click()
        expect(explorer.locator(".ck-detail")).to_contain_text("Reference notes")
