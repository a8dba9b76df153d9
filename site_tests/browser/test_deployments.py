"""A course is published again, on a host that lets browsers keep files for ten minutes."""

import shutil

import pytest
from playwright.sync_api import expect

from site_tests.support.courses import DOUBLE, DOUBLE_BLOCK, build, config, write
from site_tests.support.host import Host
from site_tests.support.offline import SAVED, offline_section, open_offline_section, save_course
from site_tests.support.profiles import ask_to_save_data
from site_tests.support.widgets import cell, exercise, go_to

SOLUTION = "def double(x):\n    return 2 * x"
UNTIL_REPLACED = """async () => {
    const saved = async () => (await caches.match("course-files.json")).json();
    for (let tries = 0; !(await saved()).previous; tries++) {
        if (tries === 200) throw new Error("The copy was not replaced");
        await new Promise((wake) => setTimeout(wake, 100));
    }
}"""


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    """Two editions that differ in a page, a data file and a style sheet."""
    folder = tmp_path_factory.mktemp("editions")
    for edition in ("first", "second"):
        files = {
            "mkdocs.yml": config(data_folders="[stock]") + "    extra_css: [look.css]\n",
            "docs/index.md": f"# Home {edition}\n\n```python cell\n"
            "print(open('stock/edition.txt').read())\n```\n\n" + DOUBLE_BLOCK,
            "docs/progress.md": "# Progress\n\n/// progress\n///\n",
            "docs/look.css": f"h1 {{ --edition: {edition} }}",
            "stock/edition.txt": edition,
        }
        build(write(folder / "course", files | DOUBLE), folder / edition)
    return folder


@pytest.fixture
def host(sites):
    with Host(sites / "first") as host:
        host.cache_seconds = 600
        yield host


def is_wholly(page, edition):
    expect(page.locator("h1")).to_contain_text(f"Home {edition}")
    expect(page.locator("h1")).to_have_css("--edition", edition)
    cell(page).run().shows(edition)


def come_back(page, host, path=""):
    page.goto("about:blank")
    page.goto(host.url + path, wait_until="commit")


def test_a_cached_page_gives_way_to_the_new_one(page, host, sites, errors):
    page.goto(host.url)
    exercise(page, "double").check(SOLUTION)
    host.folder = sites / "second"
    come_back(page, host)
    is_wholly(page, "second")
    exercise(page, "double").holds(SOLUTION).is_in("passed")
    page.get_by_role("textbox", name="Search").press_sequentially("Home")
    expect(page.locator(".md-search-result__link").first).to_contain_text("Home second")
    errors.clear()


def test_a_saved_copy_is_replaced_only_by_a_whole_one(page, host, sites, tmp_path, errors):
    page.goto(host.url)
    exercise(page, "double").check(SOLUTION)
    save_course(page, host)

    host.folder = shutil.copytree(sites / "second", tmp_path / "damaged")
    (data,) = host.folder.glob("assets/course/data/*")
    data.write_text("sec0nd", encoding="utf-8")
    open_offline_section(page, host).says("not the file that was published", "still works offline")
    host.stop()
    come_back(page, host)
    is_wholly(page, "first")

    with Host(sites / "second", port=host.server_port) as mended:
        come_back(page, mended)
        expect(page.locator("h1")).to_contain_text("Home second")
        # Any page brings the copy up to date, with no visit to the panel.
        page.evaluate(UNTIL_REPLACED)
    fetched = {path.rpartition("/")[2] for path in mended.requested if "/assets/" in path}
    assert fetched == {data.name}
    come_back(page, host)
    is_wholly(page, "second")
    exercise(page, "double").holds(SOLUTION).is_in("passed")
    errors.clear()


def test_data_saver_shows_the_new_version_and_updates_only_when_asked(page, host, sites):
    ask_to_save_data(page)
    save_course(page, host)
    host.folder = sites / "second"
    host.requested.clear()
    come_back(page, host)
    expect(page.locator("h1")).to_contain_text("Home second")
    page.evaluate("window.marker = 1")
    go_to(page, "Progress")
    section = offline_section(page).says("There is a new version")
    assert page.evaluate("window.marker") == 1
    assert [path for path in host.requested if "/data/" in path] == []
    section.press("Update the copy").says(SAVED)
    host.stop()
    go_to(page, "Home")
    is_wholly(page, "second")
