"""What this course asks of itself, beyond what the engine demands of any course."""

import ast
import json
import re
import sys

import pytest

from coursekit.authoring.quiz import Quiz
from coursekit.kernel.names import names_in
from lessonlib import Replay, Verdict, judge, load_examples
from lessonlib.providers.recording import read_recording
from site_tests.support.courses import ROOT
from site_tests.support.learner import PAGES
from tools.refresh import derived_files

EXERCISES = [exercise for page in PAGES for exercise in page.exercises]
MAY_IMPORT_PACKAGES = (
    "coursekit/kernel/plot_backend.py",
    "lessonlib/providers/anthropic_messages.py",
    "lessonlib/providers/openai_chat.py",
    "lessonlib/report.py",
)


@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda exercise: exercise.id)
def test_an_exercise_has_hints_for_each_step_and_known_mistakes(exercise):
    for step in range(1, max(1, len(exercise.steps)) + 1):
        assert 2 <= sum(hint.step == step for hint in exercise.hints) <= 3
    assert len(list(exercise.folder.glob("mistakes/*.py"))) >= 2


def test_the_course_is_whole():
    lessons = [page for page in PAGES if "/lessons/" in page.path]
    assert len(lessons) == 17
    assert sum(len(lesson.exercises) for lesson in lessons) >= 50
    assert sum(isinstance(goal, Quiz) for lesson in lessons for goal in lesson.goals) >= 40
    assert sum(len(lesson.explorers) for lesson in lessons) == 4
    cases = [page for page in PAGES if "/cases/" in page.path]
    assert len(cases) == 3
    assert all(case.datasets and case.exercises for case in cases)


def test_every_choice_has_feedback():
    quizzes = [goal for page in PAGES for goal in page.goals if isinstance(goal, Quiz)]
    assert [quiz.id for quiz in quizzes if not all(c.feedback for c in quiz.choices)] == []


def test_tests_hints_and_solutions_are_in_no_page_and_not_in_search(course_site):
    def letters(text):
        return re.sub(r"<[^>]*>|&#?\w+;|\W", "", text)

    index = json.loads((course_site / "search/search_index.json").read_bytes())
    searchable = letters(" ".join(entry["text"] for entry in index["docs"]))
    pages = [*course_site.glob("lessons/*/index.html"), *course_site.glob("cases/*/index.html")]
    assert len(pages) == 20
    public = searchable + letters(" ".join(path.read_text(encoding="utf-8") for path in pages))
    for exercise in EXERCISES:
        assert letters(exercise.title) in searchable
        added = set(exercise.solution.split("\n")) - set(exercise.starter.split("\n"))
        tests = [n.name for n in ast.parse(exercise.checks).body if isinstance(n, ast.FunctionDef)]
        secrets = [max(added, key=len), *(name for name in tests if name.startswith("test_"))]
        secrets += [hint.markdown for hint in exercise.hints]
        assert [secret for secret in secrets if letters(secret) in public] == []
    feedback = letters("Counting needs no understanding")
    assert feedback in public
    assert feedback not in searchable


@pytest.mark.parametrize("name", ["strong", "small"])
def test_each_example_has_a_recorded_verdict_with_its_provenance(name):
    for e in load_examples():
        assert isinstance(judge(e.question, e.expected, e.answer, Replay(name)), Verdict)
    provenance, _ = read_recording(ROOT / f"recordings/judgments/{name}/examples.json")
    assert provenance.keys() == {"model", "method", "settings", "date"}


def test_imports_point_one_way():
    def imports(pattern):
        paths = [path for path in ROOT.glob(pattern) if "node_modules" not in path.parts]
        return {
            p.relative_to(ROOT).as_posix(): names_in(p.read_text(encoding="utf-8")).imports
            for p in paths
        }

    for folder, allowed in [
        ("lessonlib", {"lessonlib"}),
        ("livejudge", {"lessonlib", "livejudge"}),
        ("workbench", {"lessonlib", "workbench"}),
        ("coursekit/kernel", {"coursekit"}),
    ]:
        used = imports(f"{folder}/**/*.py")
        for optional in MAY_IMPORT_PACKAGES:
            used.pop(optional, None)
        assert set().union(*used.values()) - sys.stdlib_module_names == allowed, folder
    engine = imports("coursekit/**/*.py")
    assert [name for name, used in engine.items() if "lessonlib" in used] == []
    knowing_mkdocs = {name for name, used in engine.items() if "mkdocs" in used}
    assert {name.split("/")[1] for name in knowing_mkdocs} == {"plugin.py", "preview"}


def test_derived_files_are_up_to_date():
    stale = [p.name for p, text in derived_files().items() if p.read_text(encoding="utf-8") != text]
    assert stale == [], "Run `make refresh`."
