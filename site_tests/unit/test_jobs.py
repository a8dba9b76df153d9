"""Jobs run side by side, and none can affect another."""

import os
from contextlib import closing

import pytest

from coursekit.building.isolated import Runner
from coursekit.course import Course
from site_tests.support.courses import ROOT, build, config, coursekit, fence, write


def values(runner, *sources):
    job = {"type": "lesson", "snippets": [("figure", s, "") for s in sources], "solutions": {}}
    results = runner.start(job, 60, {}).result().results
    return [result.get("value", result.get("problem")) for result in results]


def test_a_job_s_edits_reach_its_own_imports_and_no_other_job(tmp_path):
    write(tmp_path, {"lib/__init__.py": "WORD = 'old'", "lib/broken.py": "def"})
    word = "__import__('lib').WORD"
    edit = "__import__('pathlib').Path('lib/__init__.py').write_text('WORD = \"new\"')"
    with closing(Runner(Course(tmp_path, "test", library=("lib",)))) as runner:
        assert values(runner, edit, word)[1] == "new"
        assert values(runner, word) == ["old"]
        assert "SyntaxError" in values(runner, "__import__('lib.broken')")[0]


@pytest.mark.skipif(os.cpu_count() == 1, reason="One core runs one lesson at a time.")
def test_lessons_run_side_by_side(tmp_path):
    def meet(mine, other):
        return fence(
            f"import os, time\nos.mkdir({str(tmp_path / mine)!r})\n"
            f"while not os.path.exists({str(tmp_path / other)!r}): time.sleep(0.01)\nprint(6 * 7)"
        )

    files = {"docs/index.md": meet("a", "b"), "docs/other.md": meet("b", "a")}
    site = build(write(tmp_path, files | {"mkdocs.yml": config(lesson_seconds=30)}), tmp_path / "s")
    assert "42\n" in (site / "other/index.html").read_text(encoding="utf-8")


def test_a_failed_build_names_the_first_fault_and_waits_for_no_later_lesson(tmp_path):
    finished = tmp_path / "finished"
    files = {
        "mkdocs.yml": config(),
        "docs/index.md": fence("1 / 0"),
        "docs/later.md": fence(f"import os, time\ntime.sleep(30)\nos.mkdir({str(finished)!r})"),
        "docs/misspelt.md": "/// quizz\n///",
    }
    result = coursekit(write(tmp_path, files), "build")
    assert "docs/index.md:2: this cell raised ZeroDivisionError" in result.stdout
    assert not finished.exists()


def test_the_line_under_an_output_leaves_out_what_only_the_prose_replayed():
    ask = "from lessonlib import *\ne = load_examples()[2]\n"
    ask += "judge(e.question, e.expected, e.answer, Replay({!r}))"
    snippets = [
        (kind, ask.format(name), "")
        for kind, name in [("cell", "small"), ("build", "strong"), ("cell", "small")]
    ]
    folders = {"library": ("lessonlib", "livejudge"), "data_folders": ("recordings",)}
    with closing(Runner(Course(ROOT, "test", live="livejudge", **folders))) as runner:
        job = {"type": "lesson", "snippets": snippets, "solutions": {}}
        last = runner.start(job, 60, {}).result().results[-1]
    assert dict(last["value"])["origin"] == "Replayed: small"
