from playwright.sync_api import expect

from site_tests.support.widgets import cell


def test_output_is_built_until_a_run_makes_it_live(scratch):
    expect(scratch.shows("built").output).to_have_attribute("data-output", "built")
    expect(scratch.run("print('live')").shows("live").output).to_have_attribute(
        "data-output", "live"
    )
    scratch.press("Reset").shows("built").holds('print("built")').is_in("idle")


def test_python_starts_before_run_is_pressed(page, playground):
    with page.context.expect_event("request", lambda request: request.url.endswith("python.bin")):
        page.goto(playground.url)
    cell(page).is_in("idle")


def test_what_a_run_shows(scratch):
    for code, shown in [
        ("0", "0"),
        ("False", "False"),
        ("''", "''"),
        ("None", ""),
        ("1; # quiet", ""),
        ("1 # loud;", "1"),
    ]:
        scratch.run(code).shows(shown)
    # Unterminated text shows, and stays in its run.
    scratch.run("print('a', end='')").shows("a")
    scratch.run("print('b')").shows("b")
    scratch.run("import asyncio\nawait asyncio.sleep(0.01, 'woke')").shows("'woke'")
    scratch.run("input('n?')", ends="error").says("input() is not supported here")
    # Printed markup stays text.
    scratch.run("print('<b>x</b> κ')\n'<i>y</i>'").shows("<b>x</b> κ '<i>y</i>'")
    expect(scratch.output.locator("b, i")).to_have_count(0)
    # Output streams while the code runs.
    scratch.write("print('first', end='')\nwhile True: pass").press("Run")
    scratch.shows("first").is_in("running")


def test_rich_output_can_neither_run_nor_make_a_request(page, playground, scratch):
    markup = (
        "<table><tr><td colspan=2 onclick='window.hit=1'>kept</td></tr></table>"
        "<script>window.hit=1</script><img src='probe.png' onerror='window.hit=1'>"
        "<p style='background:url(probe.png)'>p</p><a href='javascript:1'>a</a>"
        "<style>body{display:none}</style><iframe src='probe.html'></iframe>"
    )
    scratch.run(f"class Rich:\n    def _repr_html_(self): return {markup!r}\nRich()")
    scratch.output.locator("td").click()
    assert scratch.output.locator(".ck-rich").inner_html() == (
        '<table><tbody><tr><td colspan="2">kept</td></tr></tbody></table><img><p>p</p>a'
    )
    assert page.evaluate("window.hit") is None
    assert not [path for path in playground.requested if "probe" in path]


def test_a_traceback_holds_own_lines_marks_one_and_explains(scratch):
    scratch.run(
        "import json\ndef read(text):\n    return json.loads(text)\nread('{')", ends="error"
    )
    expect(scratch.output.locator(".ck-trace")).to_have_text(
        "Line 4: read('{') Line 3: return json.loads(text)"
    )
    scratch.says("JSONDecodeError", "The text is not valid JSON")
    expect(scratch.root.locator(".ck-error-line")).to_have_text("return json.loads(text)")
    scratch.run("x = 1\nif x\n    pass", ends="error").says("SyntaxError", "missing bracket")
    expect(scratch.root.locator(".ck-error-line")).to_have_text("if x")
    scratch.run("total = 1\ntotl", ends="error").says("Did you mean: 'total'")
    scratch.write("1")
    expect(scratch.root.locator(".ck-error-line")).to_have_count(0)


def test_a_later_cell_runs_what_it_needs_first(page, chain):
    cell(page, 3).run().shows("15").says("needed 2 earlier cells")
    cell(page, 1).is_in("idle")
    cell(page, 3).run().shows("15")
    cell(page, 0).write("fares = [100]")
    cell(page, 3).run().shows("105")
    cell(page, 2).write("fares.append(6)")
    cell(page, 3).run().shows("106")
    cell(page, 1).run("sum = 0").press("Reset")
    cell(page, 3).run().shows("106")


def test_a_broken_earlier_cell_is_named(page, chain):
    cell(page, 0).write("fares = [1 / 0]")
    cell(page, 3).run(ends="error").says("needs cell 1, which has an error")
    cell(page, 0).is_in("error").says("ZeroDivisionError")
    cell(page, 0).write("fares = [1]")
    cell(page, 2).write("fares.append(1 / 0)")
    cell(page, 3).run().shows("1").says("Cell 3 uses the same variables and ended in an error")


def test_data_downloads_on_first_use_only(playground, scratch):
    scratch.run("import shelf")
    assert not [path for path in playground.requested if "/data/" in path]
    scratch.run("print(open('stock/used.txt').read())")
    scratch.shows("apples κ").run()
    assert len([path for path in playground.requested if "/data/" in path]) == 1


def test_the_rest_of_the_standard_library_imports(playground, scratch):
    scratch.run("import no_such_module", ends="error").says("not part of this site")
    assert not [path for path in playground.requested if "stdlib" in path]
    scratch.run(
        "import sqlite3, xml.dom.minidom, json.tool, concurrent.futures.thread, unittest.mock\n"
        "'é'.encode('cp1252'), sqlite3.connect(':memory:').execute('select 2').fetchone()"
    ).shows("(b'\\xe9', (2,))")


def test_a_background_task_does_not_print_into_a_later_run(scratch):
    chatter = "async def chat():\n    while await asyncio.sleep(0.01, True): print('tick')"
    scratch.run(f"import asyncio\n{chatter}\ntask = asyncio.create_task(chat())")
    scratch.run("await asyncio.sleep(0.2, 'quiet')").shows("'quiet'")
