from playwright.sync_api import expect

from site_tests.support.returning import wait_until_kept
from site_tests.support.widgets import cell, go_to

WATCH_STATUS = """status => {
    window.statuses = [];
    const note = () => statuses.push(status.textContent);
    new MutationObserver(note).observe(status, {childList: true});
}"""
WATCH_COMPILING = """import sys
compiled = []
sys.addaudithook(lambda event, details: event == "compile" and compiled.append(details[1]))
"pandas" in sys.modules"""
USE_PANDAS = """import pandas as pd
(
    [name for name in compiled if "site-packages" in str(name)],
    "dateutil.zoneinfo" in sys.modules,
    str(pd.Timestamp("2027-01-01", tz="dateutil/UTC")),
)"""


def test_pandas_and_matplotlib_load_on_first_use(page, playground, scratch):
    scratch.run("# import pandas\nimport zoneinfo\nzoneinfo.ZoneInfo('UTC').key").shows("'UTC'")
    assert not [path for path in playground.requested if path.endswith(".whl")]
    scratch.root.get_by_role("status").evaluate(WATCH_STATUS)

    # Otherwise the download may be over before there is anything to show.
    playground.faults["/pandas-"] = "slow"
    scratch.run("import pandas as pd\npd.DataFrame({'fare': [4, 6], 'note': ['<b>', 'κ']})")
    expect(scratch.output.locator("td")).to_have_text(["4", "<b>", "6", "κ"])
    progress = {text for text in page.evaluate("statuses") if text.startswith("Loading pandas: ")}
    assert len(progress) > 2
    playground.faults.clear()
    assert not [path for path in playground.requested if "matplotlib" in path]
    scratch.run("import importlib.metadata, micropip\nimportlib.metadata.version('pandas')").shows(
        "'3.0.2'"
    )

    # Here pandas imports matplotlib, after the cell has begun.
    scratch.run("import pandas as pd\nprint('once')\npd.Series([1, 3]).plot(title='Fares')")
    expect(scratch.shows("once").output.get_by_alt_text("Fares")).to_be_visible()

    scratch.run("import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.show()\nprint('after')")
    assert scratch.shows("after").output.locator("img").evaluate("img => img.naturalWidth") > 500
    scratch.run("plt.hist([1, 2, 2])").shows("")

    # A page that uses the package keeps it, as new. Any other page gives its memory back.
    scratch.run("pd.set_option('display.precision', 1)\npd.marked = True")
    go_to(page, "Tables")
    cell(page).run("import pandas as pd\npd.get_option('display.precision'), pd.marked")
    cell(page).shows("(6, True)")
    for part in ("site-packages", "site-packages/pandas"):
        wait_until_kept(page, part)
    go_to(page, "Chain")
    cell(page).run(WATCH_COMPILING).shows("False")
    cell(page, 1).run(USE_PANDAS).shows("([], False, '2027-01-01 00:00:00+00:00')")


def test_a_failed_package_download_can_be_retried(playground, scratch, errors):
    playground.faults["numpy-"] = "dropped"
    scratch.run("import numpy\nint(numpy.arange(4).sum())", ends="error").says(
        "could not be loaded"
    )
    playground.faults.clear()
    scratch.press("Retry").ends("done").shows("6")
    errors.clear()
