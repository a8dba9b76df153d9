import pytest

from coursekit.authoring.explorer import Explorer
from coursekit.authoring.snippets import Snippet
from coursekit.course import CourseError, Place
from coursekit.kernel.tools import call


@pytest.mark.parametrize("name", ["empty.csv", "absent.csv"])
def test_a_problem_names_a_file_without_its_folder(tmp_path, name):
    """The workbench returns the first problem, and raises the second."""
    (tmp_path / "uploads").mkdir()
    (tmp_path / "uploads" / "empty.csv").touch()
    request = {"type": "show", "module": "workbench", "names": [name], "choices": {}, "site": ""}
    problem = call(request, tmp_path, print)["problem"]
    assert name in problem
    assert "uploads" not in problem


def test_an_explorer_option_that_is_not_text_is_named_at_its_line():
    explorer = Explorer("a", Place("page.md"), "", Snippet("content", "", Place("page.md", 2)), [])
    with pytest.raises(CourseError, match=r"page.md:2: .* must be strings"):
        explorer.views({"controls": [{"label": "n", "options": [1, 2]}], "views": ["a", "b"]})
