"""The real course, as a learner takes it."""

import pytest
from playwright.sync_api import expect

from coursekit.building.verify import expected_feedback
from coursekit.project import read_course
from site_tests.support.courses import ROOT
from site_tests.support.widgets import Widget, cell, exercise, nav_link, python_workers, quiz

_, PAGES = read_course(ROOT / "mkdocs.yml")
AXE = ROOT / "coursekit/web/node_modules/axe-core/axe.min.js"


def address(host, lesson):
    return host.url + lesson.path.removeprefix("docs/").replace(".md", "/").removesuffix("index/")


def each(pages):
    return pytest.mark.parametrize("lesson", pages, ids=lambda lesson: lesson.path)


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


def test_a_learner_completes_both_lessons(page, course):
    page.goto(course.url)
    expect(cell(page).button("Run")).to_be_in_viewport()
    cell(page).run().says("The strong judge says PASS", "The small judge says FAIL")
    page.get_by_role("link", name="Start lesson 1").click()

    for title, file in [("Why a judge", "why-a-judge"), ("Your first judge", "your-first-judge")]:
        expect(page.locator("h1")).to_contain_text(title)
        (lesson,) = (lesson for lesson in PAGES if file in lesson.path)
        for goal in lesson.goals:
            if goal not in lesson.exercises:
                answer_quiz(quiz(page, goal.id))
                continue
            widget = exercise(page, goal.id).check(ends="failed").says("Tried")
            widget.press("Hint").says("Hint 1 of").check(goal.solution).run()
        page.reload()
        for goal in lesson.exercises:
            exercise(page, goal.id).is_in("passed")
        expect(nav_link(page, title)).to_contain_text("✓")
        cell(page).run()
        workers = python_workers(page)
        page.locator(".md-footer__link--next").click()

    expect(page.locator("h1")).to_contain_text("Your progress")
    assert python_workers(page) == workers
    assert page.locator("[data-progress] progress").evaluate_all(
        "bars => bars.map(bar => bar.position)"
    )[:2] == [1, 1]
    assert not [path for path in course.requested if "stdlib" in path or path.endswith(".whl")]


@each([page for page in PAGES if any(snippet.kind == "cell" for snippet in page.snippets)])
def test_cells_run_last_to_first_give_the_built_output(page, course, lesson):
    page.goto(address(course, lesson))
    snippets = [snippet for snippet in lesson.snippets if snippet.kind == "cell"]
    built = page.locator("[data-cell] [data-output]").all_text_contents()
    for index, snippet in reversed(list(enumerate(snippets))):
        widget = cell(page, index).run(ends="error" if snippet.raises else "done")
        assert widget.output.text_content() == built[index]


@each([page for page in PAGES if page.exercises])
def test_each_starter_runs_and_each_mistake_gets_its_message(page, course, lesson):
    page.goto(address(course, lesson))
    for goal in lesson.exercises:
        widget = exercise(page, goal.id).run()
        for path in sorted(goal.folder.glob("mistakes/*.py")):
            mistake = path.read_text(encoding="utf-8")
            widget.check(mistake, ends="failed")
            expect(widget.output).to_contain_text(expected_feedback(mistake).replace("`", ""))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_pages_are_accessible_and_fit_a_phone(new_context, course, scheme):
    page = new_context(color_scheme=scheme, viewport={"width": 360, "height": 740}).new_page()
    for lesson in PAGES:
        page.goto(address(course, lesson))
        expect(page.locator("article button:disabled")).to_have_count(0)
        for root in page.locator("[data-exercise]").all()[:1]:
            Widget(root).check(ends="failed").press("Hint").press("Solution").says("Our solution")
        for root in page.locator("[data-quiz]").all():
            answer_quiz(Widget(root))
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, lesson.path
        page.add_script_tag(path=AXE)
        violations = page.evaluate("axe.run('article').then(results => results.violations)")
        serious = [v for v in violations if v["impact"] in ("serious", "critical")]
        assert [(v["id"], v["nodes"][0]["html"]) for v in serious] == [], lesson.path


def test_nothing_moves_when_the_editors_mount(page, course):
    tops = "boxes => boxes.map(box => box.getBoundingClientRect().top + scrollY)"
    held = []
    page.route("**/page-*.js", lambda route: held.append(route))
    with page.expect_request("**/page-*.js"):
        page.goto(course.url + "lessons/your-first-judge/")
    before = page.locator(".ck-box").evaluate_all(tops)
    held[0].continue_()
    expect(cell(page).editor).to_be_visible()
    assert page.locator(".ck-box").evaluate_all(tops) == pytest.approx(before, abs=1)
