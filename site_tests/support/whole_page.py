"""Work a page of the real course from top to bottom, on a phone."""

from playwright.sync_api import expect

from coursekit.building.verify import expected_feedback
from site_tests.support.courses import ROOT
from site_tests.support.datasets import skip_without
from site_tests.support.learner import address, answer_quiz, cells_of, rate, work_explorer
from site_tests.support.widgets import Widget, cell, exercise

AXE = ROOT / "coursekit/web/node_modules/axe-core/axe.min.js"
PHONE = {"width": 360, "height": 740}
# The other rules give the same result in either colour scheme.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
# Its packages are slow to import, so test_requirements.py works it, along with its own tests.
SDK_LESSON = "docs/lessons/real-tools.md"


def open_on_a_phone(new_context, course, lesson):
    for dataset in lesson.datasets:
        skip_without(dataset.id)
    page = new_context(viewport=PHONE).new_page()
    page.goto(address(course, lesson))
    return page


def works_fits_and_is_accessible(page, lesson):
    expect(page.locator("article button:disabled")).to_have_count(0)
    for summary in page.locator("details:has([data-cell]) > summary").all():
        summary.click()
    cells_last_to_first_give_the_built_output(page, lesson)
    for goal in lesson.exercises[:1]:
        exercise(page, goal.id).press("Hint").press("Solution").says("Our solution")
    for goal in lesson.exercises:
        widget = exercise(page, goal.id).run().check(ends="failed")
        mistake = min(goal.folder.glob("mistakes/*.py")).read_text(encoding="utf-8")
        widget.check(mistake, ends="failed")
        expect(widget.output).to_contain_text(expected_feedback(mistake).replace("`", ""))
        widget.check(goal.solution).run()
    for root in page.locator("[data-quiz]").all():
        answer_quiz(Widget(root))
    for root in page.locator("[data-explorer]").all():
        work_explorer(root)
    for root in page.locator("[data-sheet]").all():
        rate(root, "12345" * 6)
    expect(page.locator("[data-complete]:not(.ck-nav-mark)")).to_have_count(len(lesson.goals))

    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=AXE)
    still = page.add_style_tag(content="* { transition: none !important }")
    assert serious_violations(page) == []
    switch_to(page, "slate", "label[for='__palette_1']")
    assert serious_violations(page, runOnly=COLOUR_RULES) == []
    switch_to(page, "default", "label[for='__palette_0']")
    still.evaluate("style => style.remove()")


def switch_to(page, scheme, button):
    page.locator(button).click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", scheme)


def cells_last_to_first_give_the_built_output(page, lesson):
    snippets = cells_of(lesson)
    built = page.locator("[data-cell] [data-output]").all_text_contents()
    for index, snippet in reversed(list(enumerate(snippets))):
        widget = cell(page, index).run(ends="error" if snippet.raises else "done")
        assert widget.output.text_content() == built[index], snippet.id


def serious_violations(page, **options):
    violations = page.evaluate(
        "options => axe.run(document, options).then(results => results.violations)",
        {"resultTypes": ["violations"], **options},
    )
    serious = (v for v in violations if v["impact"] in ("serious", "critical"))
    return [(v["id"], v["nodes"][0]["html"], v["nodes"][0]["failureSummary"]) for v in serious]
