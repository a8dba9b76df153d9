"""What the manual tells instructors, where it takes the real page to show it."""

import csv

from site_tests.support.courses import coursekit
from site_tests.support.learner import rate
from site_tests.support.widgets import exercise, go_to, panel, quiz


def test_the_page_s_export_makes_a_class_table(page, playground, playground_source, tmp_path):
    page.goto(playground.url + "quizzes/")
    quiz(page, "one").choose("A ferry").check()
    quiz(page, "guess").check("0.3 %").says("Close enough")
    quiz(page, "several").choose("Two").check(ends="failed")
    go_to(page, "Practice")
    exercise(page, "double").check("double = lambda x: x + x")
    go_to(page, "Widgets")
    rate(page.locator("[data-sheet]"), "1")
    go_to(page, "Progress")
    panel(page).download("Export").save_as(tmp_path / "handed-in/ada.json")

    result = coursekit(tmp_path, "class", "handed-in", "-f", playground_source / "mkdocs.yml")
    assert result.returncode == 0, result.stdout
    (row,) = csv.DictReader((tmp_path / "class.csv").read_text("utf-8-sig").splitlines())
    assert {name for name in row if row[name] == "done"} == {"one", "guess", "double"}
    assert {name for name in row if row[name] == "started"} == {"several", "taste"}
    assert (row["file"], row["done (of 7)"], row["quizzes (of 4)"]) == ("ada.json", "3", "2")
