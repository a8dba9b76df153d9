from playwright.sync_api import expect

from site_tests.support.widgets import cell, quiz


def test_typing_indents_and_ctrl_enter_runs(page, scratch):
    scratch.write("for n in [1]:")
    page.keyboard.type("\nprint(n + 1)")
    scratch.holds("for n in [1]:\nprint(n + 1)")
    assert scratch.editor.locator(".cm-line").last.text_content() == "    print(n + 1)"
    page.keyboard.press("ControlOrMeta+Enter")
    scratch.ends("done").shows("2")


def test_shift_ctrl_enter_checks(page, double):
    double.write("double = lambda x: x + x")
    page.keyboard.press("ControlOrMeta+Shift+Enter")
    double.ends("passed")


def test_tab_indents_and_escape_then_tab_leaves(page, scratch):
    scratch.write("1")
    expect(scratch.root.get_by_text("Esc, then Tab leaves")).to_be_visible()
    page.keyboard.press("Tab")
    assert scratch.editor.text_content() == "    1"
    page.keyboard.type(" + pri")
    expect(page.get_by_role("listbox")).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(scratch.button("Run")).to_be_focused()


def test_materials_hotkeys_leave_widgets_alone(page, playground):
    page.goto(playground.url + "quizzes/")
    box = cell(page).write("# ")
    page.keyboard.type("s f / n p . ,")
    box.holds("# s f / n p . ,").run()
    page.keyboard.type("sf/np.,")
    box.press("Reset").press("Undo")
    page.keyboard.type("sf/np.,")
    quiz(page, "one").choose("A ferry")
    page.keyboard.type("sf/np.,")
    assert page.url == playground.url + "quizzes/"
    expect(page.locator("#__search")).not_to_be_checked()

    page.locator("h1").click()
    page.keyboard.press("p")
    expect(page).not_to_have_url(playground.url + "quizzes/")


def test_completion_knows_lessonlib(page, course):
    page.goto(course.url)
    box = cell(page)
    for before, typed, offered in [
        ("from lessonlib import ", "load_e", "load_examples"),
        ("lessonlib", ".Rep", "Replay"),
        ("example", ".should", "should_pass"),
        ("fare_total = 1\n", "fare_", "fare_total"),
        ("x = ", "enumer", "enumerate"),
    ]:
        box.write(before)
        page.keyboard.type(typed)
        page.get_by_role("option", name=offered).first.click()
        assert box.editor.inner_text().endswith(offered)


def test_enter_after_a_whole_word_starts_a_new_line(page, scratch):
    scratch.write("total = totals = 1\n")
    page.keyboard.type("total")
    expect(page.get_by_role("listbox")).to_be_visible()
    page.wait_for_timeout(150)  # CodeMirror ignores keys just after the list opens.
    page.keyboard.type("\n2")
    scratch.holds("total = totals = 1\ntotal\n2")


def test_highlighting_follows_the_theme(new_context, course):
    colours = set()
    for scheme in ("light", "dark"):
        page = new_context(color_scheme=scheme).new_page()
        page.goto(course.url)
        for word in ("from", '"strong"'):
            token = cell(page).editor.get_by_text(word, exact=True)
            colours.add(token.evaluate("token => getComputedStyle(token).color"))
    assert len(colours) == 4


def test_without_the_editor_s_script_run_runs_what_is_shown(new_context, playground, errors):
    page = new_context().new_page()
    page.goto(playground.url)
    cell(page).run("6 * 7")
    playground.faults["chunk-view"] = "missing"
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    cell(page).says("6 * 7").run().shows("42")
    errors.clear()


def test_a_click_before_the_editor_arrives_keeps_its_focus_and_place(new_context, playground):
    page, held = new_context().new_page(), []
    page.route("**/chunk-view*", lambda route: held.append(route))
    page.goto(playground.url, wait_until="commit")
    expect(cell(page).button("Run")).to_be_enabled()
    cell(page).root.locator("pre").first.click()
    for route in held:
        route.continue_()
    expect(cell(page).editor).to_be_focused()
    page.keyboard.type("#n")
    cell(page).holds('print("built")#n')
