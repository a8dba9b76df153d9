"""Saving the course. "Network off" is a host that has really stopped."""

import json
import re

from playwright.sync_api import expect

from site_tests.support.host import Host
from site_tests.support.offline import (
    SAVE,
    SAVED,
    open_offline_section,
    save_course,
    workers_and_caches,
)
from site_tests.support.widgets import cell, exercise, go_to

STORED_BYTES = """async () => {
    const cache = await caches.open("coursekit-offline /a/b/");
    const blobs = await Promise.all((await cache.matchAll()).map((found) => found.blob()));
    return blobs.reduce((sum, blob) => sum + blob.size, 0);
}"""


def test_a_saved_course_works_with_the_network_off(page, playground, scratch):
    scratch.run()
    go_to(page, "Progress")
    section = page.locator("[data-offline=offered]")
    shown = float(re.search(r"takes ([\d.]+) MB", section.inner_text())[1])
    assert workers_and_caches(page) == [0, 0]
    section.get_by_role("button", name=SAVE).click()
    expect(page.get_by_text(SAVED)).to_be_visible()
    assert abs(shown - page.evaluate(STORED_BYTES) / 1e6) <= 0.1
    playground.stop()

    # This Python started before there was a service worker.
    go_to(page, "Scratch")
    scratch.run("import shelf\nlen(shelf.read('used.txt')) > 0").shows("True")

    page.goto(playground.url + "practice?from=a-link")
    page.evaluate("window.marker = 1")
    exercise(page, "double").check("def double(x):\n    return x * RATE")
    go_to(page, "Scratch")
    scratch.run("import mailbox, pandas, shelf\nshelf.read('unused.txt')\npandas.Series([2]).size")
    scratch.shows("1")
    page.get_by_role("textbox", name="Search").press_sequentially("kappa")
    expect(page.locator(".md-search-result__link").first).to_contain_text("Practice")
    assert page.evaluate("window.marker") == 1


def test_a_dropped_download_goes_on_with_what_arrived(page, playground, errors):
    playground.faults["pandas"] = "dropped"
    section = open_offline_section(page, playground).press(SAVE)
    section.says("could not be reached", "What arrived is kept")
    playground.requested.clear()
    # One more drop, which it gets over by itself.
    with page.context.expect_event("requestfailed", lambda request: "pandas" in request.url):
        section.press("Go on saving")
    playground.faults.clear()
    section.says(SAVED)
    assert [p for p in playground.requested if not re.search("pandas|/course-", p)] == []

    playground.faults[""] = "hung"
    page.goto(playground.url + "chain/")
    cell(page, 3).run().shows("15")
    errors.clear()


def test_a_full_disk_is_named_and_removal_leaves_other_caches(page, playground):
    section = open_offline_section(page, playground)
    page.evaluate("caches.open('coursekit-offline /another/course/').then(() => {})")
    devtools = page.context.new_cdp_session(page)
    origin = {"origin": page.evaluate("origin")}
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 2_000_000})
    section.press(SAVE).says("not enough space")
    section.press("Give up saving").says(SAVE)
    assert workers_and_caches(page) == [0, 1]


def test_a_browser_without_service_workers_is_told_so(page, playground):
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    open_offline_section(page, playground).says("This browser cannot save the course")
    go_to(page, "Scratch")
    expect(cell(page).editor).to_be_visible()


def test_the_worker_leaves_posts_other_addresses_and_a_preview_alone(
    page, playground, tmp_path, errors
):
    save_course(page, playground)
    answers = []
    page.on("response", lambda response: answers.append(response))
    page.evaluate("""async () => {
        await fetch("../chain/?probe", {method: "POST"});
        await fetch("/outside/?probe");
        await fetch("../chain/?probe");
    }""")
    assert [a.from_service_worker for a in answers if "probe" in a.url] == [False, False, True]

    # Like `mkdocs serve`, this host has no version.
    playground.stop()
    (tmp_path / "index.html").write_text("<h1>Preview</h1>", encoding="utf-8")
    with Host(tmp_path, port=playground.server_port) as preview:
        page.goto(preview.url)
        expect(page.locator("h1")).to_have_text("Preview")
    errors.clear()


def test_the_listing_has_only_what_a_page_can_ask_for(playground_site):
    listed = json.loads((playground_site / "course-files.json").read_bytes())["files"]
    assert {"index.html", "sitemap.xml", "search/search_index.json"} <= listed.keys()
    assert [name for name in listed if re.search(r"\.map$|/lunr/|\.gz$", name)] == []
