"""Explorers, rating sheets, downloads, tooltips and the way back to where one left off."""

import pytest
from playwright.sync_api import expect

from lessonlib import read_sheet
from site_tests.support.exports import progress_file
from site_tests.support.widgets import Widget, cell, go_to, upload_progress


@pytest.fixture
def widgets(page, playground):
    page.goto(playground.url + "widgets/")
    expect(cell(page).editor).to_be_visible()
    return page


def sheet(page):
    return Widget(page.locator("[data-sheet]"))


def test_an_explorer_works_by_keyboard(widgets):
    explorer = Widget(widgets.locator("[data-explorer]")).says("It is 20.")
    explorer.choose("3").says("It is 30.")
    slider = explorer.root.get_by_role("slider")
    slider.press("ArrowRight")
    explorer.says("It is 300.")
    expect(slider).to_have_attribute("aria-valuetext", "100")
    for key in ("Tab", "ArrowRight", "Enter"):
        widgets.keyboard.press(key)
    explorer.says("By adding.")
    slider.press("Home")
    expect(explorer.says("It is 3.").root).not_to_contain_text("By adding.")


def test_an_explorer_that_cannot_load_says_so_and_recovers(widgets, errors):
    widgets.route("**/views-*", lambda route: route.abort())
    explorer = Widget(widgets.locator("[data-explorer]")).choose("3").says("could not be loaded")
    widgets.unroute("**/views-*")
    explorer.press("Retry").says("It is 30.")
    errors.clear()


def test_ratings_are_saved_as_they_are_given_and_reach_python(widgets):
    cell(widgets, 1).run().shows("No file")
    note = sheet(widgets).root.get_by_role("textbox")
    note.press_sequentially('=1, "2"')
    sheet(widgets).says("0 of 3 rated")
    for key in ("Enter", "1", "2"):
        widgets.keyboard.press(key)
    cell(widgets, 1).run().says("pear,2,", "fig,,")

    widgets.reload()
    sheet(widgets).says("2 of 3 rated", "A fig").press("2 Sweet").says("✓ Done")
    expect(widgets.locator(".ck-map")).to_contain_text("✓")
    expect(widgets.locator(".ck-leftovers")).to_be_empty()
    saved = read_sheet(sheet(widgets).download().path())
    assert saved.scores == {"lemon": 1, "pear": 2, "fig": 2}
    assert saved.notes == {"lemon": '\'=1, "2"'}

    go_to(widgets, "Scratch")
    cell(widgets).run("open('taste.csv').read()").says("fig,2")


def test_two_tabs_keep_each_other_s_ratings(widgets):
    other = widgets.context.new_page()
    other.goto(widgets.url)
    sheet(other).says("0 of 3").press("Next").press("2 Sweet")
    sheet(widgets).press("1 Sour").says("2 of 3 rated")
    sheet(other).says("2 of 3 rated")


def test_an_import_keeps_a_rating_that_differs_and_runs_no_code(widgets, playground):
    sheet(widgets).press("1 Sour")
    later = {"page": "widgets/", "savedAt": 2**42}
    records = [{"id": "taste/lemon", "text": "2"}, {"id": "show-sheet", "text": "print(1)"}]
    file = progress_file(*(record | later for record in records))
    widgets.goto(playground.url + "progress/")
    upload_progress(widgets, file).says("In 1 place your work")
    go_to(widgets, "Widgets")
    sheet(widgets).press("Item 1: 2").says("Another version").press("Swap it in")
    expect(sheet(widgets).button("Item 1: 1")).to_be_visible()
    cell(widgets, 1).press("Download").says("imported code").is_in("idle")


def test_a_cell_downloads_what_its_present_code_prints(widgets):
    file = cell(widgets, 1).write("print(text, 'κ')\n'not printed'").download()
    assert file.suggested_filename == "copy.txt"
    assert file.path().read_text(encoding="utf-8") == "No file κ\n"
    saved = []
    widgets.on("download", lambda download: saved.append(download))
    cell(widgets, 1).write("print('x ' * 200_000)").press("Download").says("no file was saved")
    assert saved == []


def test_a_term_gets_one_tooltip_and_code_gets_none(widgets):
    expect(widgets.locator("abbr")).to_have_text(["quince"])
    expect(widgets.locator("abbr")).to_have_attribute("title", 'A fruit, "<b>hard</b>" and sour.')


def test_the_start_link_leads_back_to_unfinished_work(widgets):
    link = widgets.locator(".ck-continue")
    expect(link).to_have_text("Start")
    sheet(widgets).press("1 Sour")
    expect(link).to_have_text("Continue with Widgets")
    sheet(widgets).press("1 Sour").press("1 Sour")
    link.click()
    expect(widgets.locator("h1")).to_contain_text("Practice")
