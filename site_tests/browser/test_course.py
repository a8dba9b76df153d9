"""The real course, as a learner goes from page to page."""

import pytest
from playwright.sync_api import expect

from site_tests.support.learner import PAGES, address, answer_quiz, cells_of, rate
from site_tests.support.widgets import Widget, cell, exercise, nav_link, python_workers, quiz


def test_a_learner_completes_the_first_lesson_and_comes_back(page, course):
    page.goto(course.url)
    expect(cell(page).button("Run")).to_be_in_viewport()
    cell(page).run().says("The strong judge says PASS", "The small judge says FAIL")
    page.get_by_role("link", name="Start lesson 1").click()

    expect(page.locator("h1")).to_contain_text("Why a judge")
    (lesson,) = (lesson for lesson in PAGES if "why-a-judge" in lesson.path)
    for goal in lesson.goals:
        if goal in lesson.exercises:
            widget = exercise(page, goal.id).check(ends="failed").says("Tried")
            widget.press("Hint").says("Hint 1 of").check(goal.solution)
        else:
            answer_quiz(quiz(page, goal.id))
    page.reload()
    for goal in lesson.exercises:
        exercise(page, goal.id).is_in("passed")
    expect(nav_link(page, "Why a judge")).to_contain_text("✓")
    cell(page).run()
    workers = python_workers(page)

    nav_link(page, "Home").click()
    expect(page.locator(".ck-map tr", has_text="Why a judge")).to_contain_text("✓")
    page.get_by_role("link", name="Continue with 2. Your first judge").click()
    expect(page.locator("h1")).to_contain_text("Your first judge")
    cell(page).run()
    assert python_workers(page) == workers
    assert not [path for path in course.requested if "stdlib" in path or path.endswith(".whl")]


@pytest.mark.parametrize("scores", ["3", "15243" * 6], ids=["one rating", "all ratings"])
def test_the_learner_s_ratings_reach_the_later_lessons_and_the_card(page, course, scores):
    page.goto(course.url + "lessons/rate-the-sample/")
    expect(cell(page).editor).to_be_visible()
    rate(page.locator("[data-sheet]"), scores)
    readers = 0
    for lesson in (lesson for lesson in PAGES if "/lessons/" in lesson.path):
        cells = cells_of(lesson)
        for index in (i for i, s in enumerate(cells) if "load_my_ratings(" in s.source):
            if page.url != address(course, lesson):
                page.locator(f'.md-nav--primary a[href$="{lesson.path[12:-3]}/"]').click()
            expect(page.locator(f'[data-cell="{cells[index].id}"] .cm-editor')).to_be_attached()
            expect(cell(page, index).run().output).not_to_contain_text("stand in")
            readers += 1
    assert readers >= 4
    nav_link(page, "What the judge never decides alone").click()
    card = Widget(page.locator("[data-download]")).download()
    assert card.suggested_filename == "judge-card.md"
    text = card.path().read_text(encoding="utf-8")
    assert "model-labelled" in text
    assert f"of {len(scores)} (" in text.partition("agrees with these ratings")[2]
