import re
import textwrap

import markdown
import pytest

from coursekit.building.extension import CourseExtension
from coursekit.course import Course, CourseError, Place
from coursekit.staging.datasets import Datasets
from site_tests.support.courses import DOUBLE, DOUBLE_BLOCK, fence, write


@pytest.fixture
def render(tmp_path):
    write(tmp_path, DOUBLE)

    def convert(text, **settings):
        course = Course(tmp_path, "test", **settings)
        extension = CourseExtension(course, course.library, Datasets(course))
        extension.start = Place("lesson.md")
        extensions = ["admonition", "pymdownx.superfences", extension]
        return markdown.markdown(textwrap.dedent(text), extensions=extensions)

    return convert


def quiz(body):
    return f"/// quiz | q\n{body}\n///\n"


def explorer(content):
    return f"/// explorer | e\n    content: {content}\nText\n///\n"


def sheet(content):
    return f"/// sheet | s\n    file: s.csv\n    content: {content}\nText\n///\n"


def text_of(html):
    return " ".join(re.sub("<[^>]+>", "", html).split())


@pytest.mark.parametrize(
    ("page", "line", "message"),
    [
        (fence("x = 1\n1 / 0"), 3, "this cell raised ZeroDivisionError"),
        (fence("x = (", "setup"), 2, "this setup block raised SyntaxError"),
        (fence("assert 1 > 2, 'claim'", "build"), 2, "claim"),
        (fence("hidden = 1", "build") + fence("hidden"), 5, "NameError"),
        (fence("import os; os._exit(3)"), 2, "crashed"),
        (fence("1", "cell raises=KeyError"), 2, "should raise KeyError"),
        (fence("1 / 0", "cell raises=KeyError"), 2, "ZeroDivisionError"),
        (fence("import yaml"), 2, "imports yaml, which the page would not have"),
        ("a `b\nc` `{python} 1`\nd `{python} missing`", 3, "this figure raised NameError"),
        (fence("1", "cell hide=true"), 1, "unknown option 'hide'"),
        (fence("1", "id=a cell"), 1, "write ```python cell"),
        ("```python3 cell\n1\n```", 1, "write ```python cell"),
        (quiz("  answer: 5\nQ?\n> Five"), 2, "indented by four spaces"),
        ("/// exercise | double\n\n    title: T\n///", 3, "straight under"),
        (fence("import asyncio\nasyncio.run(None)"), 3, "Write `await main()`"),
        (fence("raise KeyError from OSError('root')"), 2, "Caused by OSError: root"),
        ("<!-- note --> `{python} missing`", 1, "NameError"),
        (fence("1", "cel"), 1, "unknown option 'cel'"),
        (fence("1", "cell id"), 1, "needs a value"),
        (fence("1", "cell id=No/Good"), 1, "not a valid id"),
        (fence("1", "cell after=nothing"), 1, "no quiz or exercise above"),
        (fence("1", "cell id=a") * 2, 4, "duplicate id 'a'. It is already used at lesson.md:1"),
        (DOUBLE_BLOCK * 2, 4, "duplicate id 'double'"),
        ("text\n```python cell\n1\n", 2, "never closed"),
        ("/// exercise\n///", 1, "missing id"),
        ("/// exercize | double\n///", 1, "Did you mean 'exercise'"),
        ("/// exercise | double\n\n" + quiz("?"), 1, "never closed"),
        ("/// exercise | other\n///", 1, "'other' has no exercises/other/starter.py"),
        ("/// exercise | double\n    colour: red\n///", 2, "unknown option 'colour'"),
        ("/// exercise | double\n### A\n### B\n///", 1, "has no test_step2_"),
        (f"/// exercise | double\n{fence('1')}///", 2, "cannot be inside"),
        (quiz("Q?\n\n- [ ] a\n- [ ] b"), 1, "no right answer"),
        (quiz("Q?"), 1, "no right answer"),
        (quiz("- [x] a"), 1, "no question"),
        (quiz("Q?\n- [x] a\n- [ ] a"), 4, "twice"),
        (quiz("Q?\n- [x] a\n    > Yes\n    indeed"), 4, "start each line of feedback with >"),
        (quiz("    answer: 'many'\nQ?"), 2, "ValueError"),
        (quiz("    answer: float('nan')\nQ?"), 2, "not a number"),
        (quiz("    answer: 1\n    within: -1\nQ?"), 1, "`within` must be"),
        ("/// explorer | e\nText\n///", 1, "needs the option `content`"),
        ("/// explorer | e\n    content: {}\n///", 1, "needs a description"),
        (explorer("{'views': []}"), 2, "a dict of controls and views"),
        (explorer("{'views': {1}}"), 2, "not JSON serializable"),
        (explorer("{'controls': [], 'views': ['a', 'b']}"), 2, "1 settings, but there are 2"),
        (explorer("{'controls': [{'label': '', 'options': []}], 'views': []}"), 2, "starts at"),
        ("/// sheet | s\n    file: ../x.csv\n///", 1, "needs a `file` option"),
        (sheet("{'items': {'a': ''}}"), 3, "a dict of choices and items"),
        (sheet("{'items': {'a': ''}, 'choices': {'10': ''}}"), 3, "one key"),
    ],
)
def test_an_authors_error_names_file_and_line(render, page, line, message):
    with pytest.raises(CourseError, match=rf"(?s)^lesson\.md:{line}: .*{re.escape(message)}"):
        render(page)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("checks.py", "x = 1", "lesson.md:1: exercises/double/checks.py has no test_"),
        ("checks.py", "x = 1\ndef test_a(:", "checks.py:2:"),
        ("checks.py", "def test_a(): ...", "checks.py:1: test_a must take one argument"),
        ("checks.py", "def test_a(learner): ...\n" * 2, "checks.py:2: test_a is defined twice"),
        ("checks.py", "def test_step2_a(learner): ...", "no heading for step 2"),
        ("hints.md", "Just text", "hints.md:1: write each hint as a list item"),
        ("hints.md", "- a\n## Step 2\n- b", "hints.md:2: the exercise has no step 2"),
    ],
)
def test_an_error_in_an_exercise_folder_is_named(render, tmp_path, name, content, message):
    write(tmp_path, {f"exercises/double/{name}": content})
    with pytest.raises(CourseError, match=re.escape(message)):
        render(DOUBLE_BLOCK)


def test_a_cell_that_never_ends_is_named(render):
    with pytest.raises(CourseError, match=r"lesson\.md:5: still running after 2 seconds"):
        render(fence("1") + fence("while True: pass"), lesson_seconds=2)


def test_figures_follow_the_cells_and_stay_text(render):
    html = render(
        fence("n = 0.25")
        + "A `{python} n:.0%` ``{python} n`` `{python} '<b>*x*</b>'`\n"
        + fence("n = 2")
        + fence("m = n + 1", "build")
        + "B `{python} n` `{python} m`"
    )
    assert "<p>A 25% <code>{python} n</code> &lt;b&gt;*x*&lt;/b&gt;</p>" in html
    assert "<p>B 2 3</p>" in html


def test_a_build_block_can_use_a_solution(render):
    page = DOUBLE_BLOCK + fence("s = await solution('double')", "build") + "`{python} s.double(21)`"
    assert "<p>42</p>" in render(page)


def test_built_output_is_escaped_and_sanitised(render):
    rich = "<td onclick=x>cell</td><script>x</script><img src=//far.test/a.png>"
    html = render(
        fence(f"print('<b>')\nclass R:\n def _repr_html_(s): return '<table>{rich}</table>'\nR()")
    )
    output = html.partition("data-output")[2]
    assert "&lt;b&gt;" in output
    assert "<td>cell</td>" in output
    assert not re.search("script|onclick|far.test", output)


def test_shown_and_commented_syntax_is_left_alone(render):
    html = render(f"````markdown\n{fence('1 / 0')}/// quiz\n````\n\n<!--\n{fence('1 / 0')}-->\n")
    assert "data-cell" not in html
    assert "/// quiz" in text_of(html)


def test_a_cell_works_inside_an_admonition(render):
    html = render("!!! note\n\n" + textwrap.indent(fence("if True:\n    print(6 * 7)"), "    "))
    assert re.search(
        r'(?s)"admonition note">.*data-cell.*42\n</span></pre></div><p [^>]*></p></div>\s*</div>',
        html,
    )


def test_results_are_cached_until_code_library_or_data_changes(render, tmp_path):
    write(tmp_path, {"lib/__init__.py": "A = 1", "stock/a.txt": "1"})
    page = fence("import lib, os\nos.urandom(8).hex()")

    def output(text):
        html = render(text, library=("lib",), data_folders=("stock",))
        return re.search('ck-value">(.*?)<', html)[1]

    seen = [output(page)]
    assert output("New prose.\n\n" + page) == seen[0]
    for change in ({"lib/__init__.py": "A = 2"}, {"stock/a.txt": "2"}):
        write(tmp_path, change)
        seen.append(output(page))
    seen.append(output(fence("x = 1") + page))
    assert len(set(seen)) == 4


def test_exercise_files_as_windows_saves_them(render, tmp_path):
    clean = render(DOUBLE_BLOCK)
    for path in (tmp_path / "exercises/double").iterdir():
        path.write_text(path.read_text(), encoding="utf-8-sig", newline="\r\n")
    assert render(DOUBLE_BLOCK) == clean
    path.write_text("# £", encoding="cp1252")
    with pytest.raises(CourseError, match=f"{path.name}:1: this file is not UTF-8"):
        render(DOUBLE_BLOCK)


def test_cells_see_the_data_folders_and_no_other_file(render, tmp_path):
    write(tmp_path, {"stock/a.txt": "apples", "private/b.txt": "pears"})
    page = fence("open('stock/a.txt').read()") + fence(
        "open('private/b.txt')", "cell raises=OSError"
    )
    assert "apples" in render(page, data_folders=("stock",))


def test_step_headings_and_numbered_choices_are_markdown(render):
    html = render(
        "/// exercise | double\n### Write `double`\n///\n" + quiz("Q?\n1. [x] a\n2. [ ] b")
    )
    assert re.search(r"<summary[^>]*>\s*<p>Write <code>double</code></p>\s*</summary>", html)
    assert html.count('type="radio"') == 2
