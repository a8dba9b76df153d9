"""Documented options that no other test uses, on one small site."""

import re
from functools import partial

import pytest

from site_tests.support.commands import python, run
from site_tests.support.courses import DOUBLE, build, config, coursekit, write

PAGE = """
    /// exercise | double
        title: Twice over
    ///

    /// quiz | exact
        answer: 2 + 2
    How many?
    ///

    ```python cell after=double
    class Drawing:
        def _repr_svg_(self): return "<svg/>"
    display(Drawing())
    print("drawn")
    ```

    ```python build
    from backstage import WORD
    ```

    `{python} len(WORD)` letters
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    files = {"mkdocs.yml": config(helpers="[backstage]"), "docs/index.md": PAGE}
    helper = {"backstage/__init__.py": "WORD = 'unpublished'"}
    return write(tmp_path_factory.mktemp("options"), DOUBLE | files | helper)


@pytest.fixture(scope="module")
def site(folder):
    return build(folder, folder / "site", SITE_URL="https://example.org/course")


@pytest.mark.parametrize(
    "pattern",
    [
        r'data-exercise="double".*Twice over',
        r'data-within="0(\.0)?"',
        r'data-after="double" data-veiled',
        r'<img [^>]*src="data:image/svg\+xml[^>]*>.*drawn',
        r"11 letters",
        r'rel="canonical" href="https://example.org/course/"',
    ],
)
def test_an_option_reaches_the_page(site, pattern):
    assert re.search(pattern, (site / "index.html").read_text(encoding="utf-8"), re.DOTALL)


def test_the_page_s_script_gets_the_lessons_in_the_order_of_the_navigation(tmp_path):
    files = {f"docs/{name}.md": "Text" for name in "abcd"}
    write(tmp_path, files | {"mkdocs.yml": config() + "    nav: [d.md, b.md, c.md]"})
    (manifest,) = build(tmp_path, tmp_path / "site").glob("assets/course/manifest-*.js")
    assert re.findall(r'"url": "(\w)/"', manifest.read_text(encoding="utf-8")) == [*"dbca"]


def test_helpers_are_not_published(site):
    assert not [p for p in site.rglob("*") if p.is_file() and b"'unpublished'" in p.read_bytes()]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (config(lesson_seconds=1), "still running after 1 seconds"),
        (config().replace("id: test", "check_seconds: 1"), "'id'"),
    ],
    ids=["lesson_seconds", "id"],
)
def test_a_setting_is_enforced(tmp_path, settings, message):
    files = {"mkdocs.yml": settings, "docs/index.md": "```python cell\nwhile True: pass\n```"}
    result = coursekit(write(tmp_path, files), "build")
    assert (result.returncode, message in result.stdout) == (1, True)


def test_gh_deploy_pushes_the_site_with_its_runtime(folder, tmp_path):
    git = partial(run, "git", cwd=folder)
    git("init", "--bare", tmp_path)
    git("init")
    git("config", "user.name", "test")
    git("config", "user.email", "test@example.org")
    git("remote", "add", "origin", tmp_path)
    python("-m", "mkdocs", "gh-deploy", "--site-dir", folder / "deployed", cwd=folder)
    assert "python.bin" in git("-C", tmp_path, "ls-tree", "-r", "gh-pages")
