import pytest
from playwright.sync_api import expect

from site_tests.support.widgets import Widget, cell, go_to

DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'dropped.txt'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
}"""


@pytest.fixture
def tool(page, playground):
    page.goto(playground.url + "tool/")
    expect(page.locator("[type=file]")).to_be_enabled()
    return Widget(page.locator("[data-tool]"))


def give(tool, name, content):
    file = {"name": name, "mimeType": "text/plain", "buffer": content}
    tool.root.locator("[type=file]").set_input_files(file)
    return tool


def test_files_and_choices_reach_the_tool_and_the_cells(page, playground, tool):
    expect(tool.root.locator("[type=file]")).to_have_attribute("accept", ".txt")
    tool.press("Try a poem").says("poem.txt", "3 words")
    give(tool, "<b>κ.txt", b"a b\nc d\ne").says("<b>κ.txt", "5 words")
    page.evaluate(DROP, "f")
    tool.says("6 words").root.get_by_label("Count").select_option("lines")
    tool.says("4 lines")
    assert tool.download().path().read_text() == "4"
    cell(page).run().shows("['choices.json', 'uploads/<b>κ.txt', 'uploads/dropped.txt']")
    cell(page).run("import counter\ncounter.show = None")

    expect(tool.root.get_by_role("link")).to_have_text(["Inside"])
    go_to(page, "Words")
    page.go_back()
    tool.says("4 lines").press("Remove dropped.txt").says("5 words").press("Remove <b>κ.txt")
    cell(page).press("Reset").run().shows("[]")
    assert not any("uploads" in path or "dropped" in path for path in playground.requested)


def test_bad_files_are_named_and_a_long_job_can_be_stopped(tool):
    give(tool, "good.txt", b"a b").says("2 words")
    give(tool, "huge.txt", b" " * 1_200_000).says("huge.txt: that makes 1.2 MB", "2 words")
    give(tool, "none.txt", b"").ends("error")
    expect(tool.root.locator(".ck-notice")).to_have_text("none.txt is empty.")
    expect(tool.root.locator(".ck-view").last).to_be_empty()
    give(tool, "none.txt", b"endless").says("Still counting").press("Stop").ends("stopped")
    tool.press("Remove none.txt").says("2 words")
