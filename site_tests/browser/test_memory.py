"""What a lesson took is given back when the learner moves on."""

from site_tests.support.widgets import cell, go_to

MARK = "import sys\nsys.marked = True\n"
IS_MARKED = "import sys\nhasattr(sys, 'marked')"


def test_a_page_that_was_left_is_let_go(page, chain):
    cell(page, 3).run()
    page.evaluate("void (window.left = new WeakRef(document.querySelector('article')))")
    for title in ("Practice", "Chain"):
        go_to(page, title)
    cell(page, 3).run()
    page.request_gc()
    assert page.evaluate("left.deref() === undefined")


def test_a_python_that_has_grown_is_replaced_on_the_next_page(page, scratch):
    scratch.run(MARK + "len(bytearray(300_000_000))")
    scratch.run(IS_MARKED).shows("True")
    go_to(page, "Chain")
    cell(page).run(IS_MARKED).shows("False")
