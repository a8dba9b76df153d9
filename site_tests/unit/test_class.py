import csv
import io
from contextlib import suppress
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from coursekit.classroom.exports import Unreadable, read_export
from coursekit.cli import main
from site_tests.support.courses import DOUBLE, DOUBLE_BLOCK, config, write
from site_tests.support.exports import progress_file

HEADER = ["file", "last change (UTC)", "done (of 3)", "z (of 2)", "a (of 1)", "why", "s", "double"]
PAGE = """
    /// quiz | why
    Why?
    > So.
    ///
    /// quiz | demo-shown
    Why?
    > So.
    ///
    /// sheet | s
        file: s.csv
        content: {}
    Rate.
    ///
"""


def record(name, **fields):
    return {"id": name, "page": "a/", "savedAt": 1798916400000, **fields}


@pytest.fixture
def tabulate(tmp_path, monkeypatch):
    settings = config() + "    nav: [z.md, a.md]\n"
    write(tmp_path, DOUBLE | {"mkdocs.yml": settings, "docs/a.md": DOUBLE_BLOCK, "docs/z.md": PAGE})
    monkeypatch.chdir(tmp_path)

    def run(files, *options):
        (tmp_path / "in").mkdir(exist_ok=True)
        write(tmp_path / "in", files)
        return CliRunner().invoke(main, ["class", "in", *options], catch_exceptions=False)

    return run


def rows(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def test_a_row_for_each_file_in_the_menu_s_order_and_no_code_runs(tabulate):
    code = "open('ran', 'w')"
    passed = [record(name, passed=True, text=code) for name in ("double", "gone", "demo-shown")]
    files = {
        "Zoë/p.json": progress_file(*passed, record("s/1")),
        "new.json": progress_file(),
        ".DS_Store": "",
    }
    assert tabulate(files).exit_code == 0
    assert rows(Path("class.csv").read_bytes()) == [
        HEADER,
        ["Zoë/p.json", "2027-01-02 19:00", "1", "0", "1", "", "started", "done"],
        ["new.json", "", "0", "0", "0", "", "", ""],
    ]
    assert not Path("ran").exists()


def test_names_stay_text(tabulate):
    names = [" =1", "+1", "-1", "=1+1", "@a", "＝1"]
    result = tabulate(dict.fromkeys([*names, "a;=1"], progress_file()), "-o", "-")
    assert {row[0] for row in rows(result.stdout_bytes)[1:]} == {*(f"'{n}" for n in names), "a;=1"}
    assert '"a;=1"' in result.stdout


def test_each_bad_file_is_named_with_its_cause_and_the_rest_count(tabulate):
    bad = {
        "cut.json": (progress_file()[:-9], "cut short"),
        "deep.json": ("[" * 100_000, "damaged"),
        "all.zip": ("PK", "Unpack it"),
        "list.json": ("[]", "not a progress file"),
        "other.json": (progress_file(course="other"), "another course, 'other'"),
        "later.json": (progress_file(format=2), "format 2"),
        "none.json": (progress_file(records=None), "records can't be read"),
        "twice.json": (progress_file(record("s"), record("s")), "'s' twice"),
        "word.json": (progress_file(record("s"), record("why", passed="no")), "at record 2"),
        "time.json": (progress_file(record("s", savedAt=10**30)), "at record 1"),
        "large.json": (progress_file(record("s", text="x" * 20_000_000)), "larger than 20 MB"),
    }
    files = {name: text for name, (text, _) in bad.items()} | {
        "good.json": "\ufeff" + progress_file()
    }
    result = tabulate(files, "--output", "table.csv")
    causes = {line.split("'")[1]: line for line in result.stderr.splitlines()[:-1]}
    assert [name for name, (_, cause) in bad.items() if cause not in causes[name]] == []
    assert result.exit_code == 1
    assert [row[0] for row in rows(Path("table.csv").read_bytes())] == ["file", "good.json"]


def test_no_table_is_written_from_nothing_or_over_another(tabulate):
    assert "holds no progress file" in tabulate({}).stderr
    Path("class.csv").open("x").close()
    assert "exists already" in tabulate({"a.json": progress_file()}).stderr
    assert Path("class.csv").read_bytes() == b""


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=2),
    lambda inner: st.lists(inner, max_size=2),
    max_leaves=3,
)


@given(st.dictionaries(st.sampled_from(["id", "savedAt", "passed"]), JSON))
def test_any_record_is_read_or_refused_and_only_true_is_a_pass(tmp_path_factory, fields):
    path = tmp_path_factory.getbasetemp() / "any.json"
    path.write_text(progress_file(record("a") | fields))
    with suppress(Unreadable):
        (read,) = read_export(path, "test").values()
        assert read.passed is (fields.get("passed") is True)
