"""The workbench, from a messy export to the report."""

from playwright.sync_api import expect
from sklearn.metrics import cohen_kappa_score, recall_score

from site_tests.support.commands import python
from site_tests.support.courses import ROOT
from site_tests.support.spreadsheets import HOSTILE, messy, ratings, workbook
from site_tests.support.whole_page import AXE, PHONE, serious_violations
from site_tests.support.widgets import Widget, cell


def open_workbench(new_context, course):
    page = new_context(viewport=PHONE).new_page()
    page.goto(course.url + "workbench/")
    expect(page.locator("[type=file]")).to_be_enabled()
    return page, Widget(page.locator("[data-tool]"))


def shows(tool, measure, value):
    row = tool.root.locator(f"tr:has(td:text-is('{measure}'))").first
    expect(row.locator("td").nth(1)).to_have_text(f"{value:.3f}")


def test_a_messy_export_gives_the_right_report(new_context, course, tmp_path):
    rows = ratings(150)
    for row in rows[1:]:
        row[2] = HOSTILE
    export = tmp_path / "week 12.csv"
    export.write_bytes(messy(rows))
    rated = [row for row in rows[1:] if row[6] != "refused"]
    good, passed = [min(r[4:6]) >= 3 for r in rated], [r[6] >= 3 for r in rated]

    page, tool = open_workbench(new_context, course)
    page.locator("[type=file]").set_input_files(export)
    shows(tool, "kappa", cohen_kappa_score(good, passed))
    shows(tool, "TNR", recall_score(good, passed, pos_label=False))
    shows(tool, "Ann with Bob", cohen_kappa_score(*([r[at] >= 3 for r in rated] for at in (4, 5))))
    tool.root.locator("summary").first.click()
    tool.says("no verdict on 1 of 150", "is left out: it sums up the others", HOSTILE)
    assert page.evaluate("window.hacked") is None

    tool.root.get_by_label("Bob").select_option("ignore")
    shows(tool, "TPR", recall_score([r[4] >= 3 for r in rated], passed))
    tool.root.locator("[name=bar]").fill("60%")
    page.keyboard.press("Enter")
    headline = "Good enough to catch bad answers and to let good answers through."
    tool.says(headline)
    cell(page).run().says(headline)

    report = tool.download("Download the report").path()
    options = ["--column", "Bob=ignore", "--bar", "60%", "--course", course.url]
    python("-m", "lessonlib", "report", export, "--out", tmp_path / "own.html", *options, cwd=ROOT)
    assert report.read_bytes() == (tmp_path / "own.html").read_bytes()

    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.add_script_tag(path=AXE)
    assert serious_violations(page) == []
    tool.root.get_by_role("link", name="Kappa").first.click()
    expect(page.locator("h1")).to_contain_text("Kappa")


def test_examples_workbooks_and_bad_files(new_context, course, tmp_path):
    page, tool = open_workbench(new_context, course)
    tool.press("Pairs in both orders").says("It has a position bias", "model-labelled")
    book = tmp_path / "book.xlsx"
    book.write_text("This is no workbook.")
    page.locator("[type=file]").set_input_files(book)
    tool.says("book.xlsx is not a workbook that can be read")
    sheets = {"Ann": [[1, True], [2, False], [3, False]], "Judge": [[2, 0.2], [1, 0.9], [3, 0.7]]}
    book.write_bytes(workbook({name: [["item", "score"], *rows] for name, rows in sheets.items()}))
    page.locator("[type=file]").set_input_files(book)
    tool.says("It fails 1 of 2 bad answers", "The judge passes from 0.5 on the scale 0-1")
