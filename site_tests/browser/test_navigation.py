import shutil

from playwright.sync_api import expect

from site_tests.support.courses import build
from site_tests.support.host import Host
from site_tests.support.profiles import ask_to_save_data
from site_tests.support.widgets import cell, exercise, go_to, python_workers


def test_one_worker_outlives_navigation_and_no_variable_does(page, scratch):
    page.evaluate("window.marker = 1")
    scratch.run(
        "import builtins, math, shelf\nmine = builtins.planted = shelf.LIMIT = math.pi = 99"
    )
    (worker,) = python_workers(page)
    go_to(page, "Chain")
    for name in ("mine", "planted"):
        cell(page).run(name, ends="error").says("NameError")
    cell(page).run("import math, shelf\nshelf.LIMIT, int(math.pi)").shows("(3, 3)")
    assert page.evaluate("window.marker") == 1
    assert python_workers(page) == [worker]


def test_back_mounts_each_cell_once(page, scratch):
    scratch.is_in("idle")
    go_to(page, "Chain")
    expect(page.locator("article").get_by_role("textbox")).to_have_count(4)
    page.go_back()
    expect(page.locator("article").get_by_role("textbox")).to_have_count(2)
    scratch.run("print('once')").shows("once")
    scroller = scratch.root.locator(".cm-scroller")
    assert scroller.evaluate("node => getComputedStyle(node).display") == "flex"


def test_the_404_page_has_its_assets_under_a_sub_path(page, playground_source, tmp_path, errors):
    source = shutil.copytree(playground_source, tmp_path / "course")
    with Host(tmp_path / "site") as host:
        build(source, host.folder, SITE_URL=host.url)
        failed = []
        page.on("response", lambda response: response.ok or failed.append(response.url))
        page.goto(host.url + "no/such/page/")
        go_to(page, "Chain")
        cell(page, 3).run().shows("15")
    assert failed == [host.url + "no/such/page/"]
    assert len(errors) == 1
    errors.clear()


def test_data_saver_holds_python_back_until_run(page, playground):
    ask_to_save_data(page)
    page.goto(playground.url)
    expect(cell(page).editor).to_be_visible()
    assert python_workers(page) == []
    cell(page).run()


def test_a_lesson_reads_whole_without_javascript(new_context, playground):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(playground.url + "quizzes/")
    cell(page).says("print(3 / 10)", "0.3")
    page.get_by_label("A ferry").click()
    expect(page.get_by_text("Ferries float.")).to_be_visible()
    expect(page.get_by_text("Because of the tide.")).to_be_visible()


def test_search_starts_when_it_is_wanted_on_whatever_page(page, playground, scratch):
    go_to(page, "Chain")
    cell(page).run()
    assert not [path for path in playground.requested if "search" in path]
    page.get_by_role("textbox", name="Search").press_sequentially("Practice")
    page.locator(".md-search-result__link[href$='practice/']").click()
    exercise(page, "double").check("def double(x): return 2 * x")


def test_a_link_within_the_first_page_leaves_its_work_alone(page, playground):
    page.set_viewport_size({"width": 1280, "height": 200})
    page.goto(playground.url + "tables/")
    cell(page).run("6 * 7")
    page.evaluate("scrollTo(0, 0)")
    page.locator(".md-sidebar--secondary a", has_text="Fares").dispatch_event("click")
    page.wait_for_function("location.hash === '#fares' && scrollY > 0")
    page.go_back()
    page.wait_for_function("location.hash === '' && scrollY === 0")
    cell(page).shows("42").run()
    assert len([path for path in playground.requested if path.endswith("/tables/")]) == 1


def test_on_a_phone_a_search_result_opens_at_its_own_place(page, playground):
    page.set_viewport_size({"width": 360, "height": 400})
    page.goto(playground.url + "quizzes/")
    page.evaluate("scrollTo(0, 300)")
    page.locator(".md-header label[for=__search]").first.click()
    expect(page.locator("body")).to_have_attribute("data-md-scrolllock", "")
    page.get_by_role("textbox", name="Search").press_sequentially("Practice")
    page.locator(".md-search-result__link[href$='practice/']").click()
    expect(page.locator("#__search")).not_to_be_checked()
    expect(exercise(page, "double").editor).to_be_attached()
    page.wait_for_timeout(300)  # Material would scroll a moment after search has closed.
    assert page.evaluate("scrollY") == 0
