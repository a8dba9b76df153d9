import pytest
from playwright.sync_api import expect

from site_tests.support.widgets import cell, nav_link, quiz


@pytest.fixture(autouse=True)
def quizzes(page, playground):
    page.goto(playground.url + "quizzes/")


def test_single_choice_gives_feedback_for_the_answer(page):
    one = quiz(page, "one").press("Check").says("Choose an answer first")
    one.choose("An anchor").check(ends="failed").says("Anchors sink")
    expect(page.get_by_text("Ferries float")).to_be_hidden()
    one.choose("A ferry").is_in("idle").check().says("Ferries float")
    page.reload()
    expect(one.is_in("passed").root.get_by_label("A ferry")).to_be_checked()
    expect(nav_link(page, "Quizzes")).to_contain_text("1/4")
    expect(one.press("Reset").is_in("idle").root.get_by_label("A ferry")).not_to_be_checked()


def test_multiple_choice_needs_exactly_the_right_ones(page):
    several = quiz(page, "several").choose("Two").check(ends="failed").says("there is more")
    several.choose("Three", "Four").check(ends="failed").says("One is left over")
    several.choose("Three").check()


def test_a_prediction_is_marked_and_uncovers_the_result(page):
    guess, result = quiz(page, "guess"), cell(page).output.get_by_text("0.3")
    for typed, complaint in [("lots", "Type a number"), ("1,000", "1000 or 1.000")]:
        guess.write(typed).press("Check").says(complaint).is_in("idle")
    expect(result).to_be_hidden()
    expect(page.get_by_text("under a third")).not_to_have_css("filter", "none")
    guess.check("0.41", ends="failed").says("too high", "The answer is 0.3", "Three in ten")
    expect(result).to_be_visible()
    expect(page.get_by_text("under a third")).to_have_css("filter", "none")
    for typed in ("0.4", " 0,2 ", ".3"):
        guess.check(typed)


def test_an_open_question_shows_the_model_answer_after_your_own(page):
    question = quiz(page, "open").press("Check").says("Write your answer first")
    expect(page.get_by_text("Because of the tide")).to_be_hidden()
    question.write("<b>The moon</b>")
    page.reload()
    expect(question.editor).to_have_value("<b>The moon</b>")
    question.check(ends="done").says("Because of the tide")


def test_check_does_not_scroll_the_page(page):
    page.set_viewport_size({"width": 1300, "height": 400})
    several = quiz(page, "several").choose("Three")
    several.button("Check").scroll_into_view_if_needed()
    before = page.evaluate("scrollY")
    several.check(ends="failed")
    assert page.evaluate("scrollY") == before > 0
