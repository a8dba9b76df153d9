"""The package, installed outside the checkout. Its dependencies are this Python's."""

import re
import shutil
import zipfile
from importlib import metadata
from pathlib import Path

import pytest

from site_tests.support.commands import python, run
from site_tests.support.courses import ROOT, build, coursekit
from site_tests.support.serving import served
from site_tests.support.snapshot import snapshot

ONE_LESSON = """
exclude_docs: |
  *.md
  !/lessons/why-a-judge.md
not_in_nav: "*"
"""
ALONE = ("--quiet", "--no-deps", "--no-build-isolation")


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a git repository, with a course that builds only one lesson."""
    folder = tmp_path_factory.mktemp("repository")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in (name for name in listed.split("\0") if (ROOT / name).is_file()):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / name, folder / name)
    with (folder / "mkdocs.yml").open("a", encoding="utf-8") as config:
        config.write(ONE_LESSON + "watch: [named.txt]\n")
    for name in ("named.txt", "private.txt"):
        (folder / name).touch()
    author = ("-c", "user.name=test", "-c", "user.email=test@example.org")
    for command in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "All"]):
        run("git", *command, cwd=folder)
    return folder


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, repository, tmp_path_factory):
    """The environment of a user who has the package, and no Node."""
    folder = tmp_path_factory.mktemp(request.param)
    source = f"git+{repository.as_uri()}"
    if request.param == "wheel":
        python("-m", "pip", "wheel", *ALONE, repository, cwd=folder)
        (source,) = folder.glob("*.whl")
    python("-m", "pip", "install", *ALONE, "--no-compile", "--target=packages", source, cwd=folder)
    return {
        "PYTHONPATH": str(folder / "packages"),
        "PATH": str(folder),
        "PYTHONDONTWRITEBYTECODE": "1",
    }


def test_it_adds_two_packages_and_brings_all_that_needs_node(installed, tmp_path):
    packages = Path(installed["PYTHONPATH"])
    names = {path.name for path in packages.iterdir() if path.suffix != ".dist-info"}
    assert names == {"bin", "coursekit", "lessonlib"}
    (package,) = metadata.distributions(path=[str(packages)])
    for sdk in ("openai", "anthropic"):
        assert any(re.fullmatch(f"{sdk}>.*extra == .{sdk}.", line) for line in package.requires)
    script = "from coursekit.staging.prebuilt import stage_all; print(*stage_all(), sep='\\n')"
    staged = python("-c", script, cwd=tmp_path, **installed).splitlines()
    assert {Path(folder).parent for folder in staged} == {packages / "coursekit/prebuilt"}
    runs = ("-m", "lessonlib", "runs", "--json")
    assert python(*runs, cwd=tmp_path, **installed) == python(*runs, cwd=ROOT)


def test_serve_needs_no_course_and_writes_nothing_here_or_in_the_package(installed, tmp_path):
    before = snapshot(Path(installed["PYTHONPATH"]))
    with served(tmp_path, **installed) as server:
        assert server.eventually_shows('data-output="built"', "lessons/why-a-judge/")
    assert snapshot(Path(installed["PYTHONPATH"])) == before
    assert not snapshot(tmp_path)


def test_a_new_copy_builds_with_its_own_library_and_recordings(installed, tmp_path):
    assert coursekit(tmp_path, "new", "my course", **installed).returncode == 0
    copy = tmp_path / "my course"
    for name in ("named.txt", ".gitignore", ".github/workflows/publish.yml"):
        assert (copy / name).is_file()
    assert not (copy / "private.txt").exists()
    cell = "import lessonlib\nprint(lessonlib.MINE, lessonlib.load_prompt('mine'))"
    for name, text in [
        ("lessonlib/__init__.py", "MINE = 'My library,'\n"),
        ("recordings/prompts/mine.txt", "my prompt"),
        ("docs/lessons/why-a-judge.md", f"\n```python cell\n{cell}\n```\n"),
    ]:
        with (copy / name).open("a", encoding="utf-8") as file:
            file.write(text)
    page = build(copy, tmp_path / "site", **installed) / "lessons/why-a-judge/index.html"
    assert "My library, my prompt" in page.read_text(encoding="utf-8")
    judgments = copy / "recordings/judgments"
    shutil.copytree(judgments / "small", judgments / "my-judge")
    assert "my-judge" in python("-m", "lessonlib", "runs", cwd=copy, **installed)


def test_the_engine_in_a_copy_installs_as_editable_and_that_builds_nothing(tmp_path):
    coursekit(tmp_path, "new", ".")
    script = "import hatchling.build as b, sys; print(b.build_editable(sys.argv[1]))"
    name = python("-c", script, tmp_path, cwd=tmp_path / ".engine").strip()
    with zipfile.ZipFile(tmp_path / name) as wheel:
        (link,) = (name for name in wheel.namelist() if ".dist-info/" not in name)
        assert wheel.read(link).decode().strip() == str(tmp_path / ".engine")


def test_pytest_runs_a_copy_s_exercises(tmp_path):
    coursekit(tmp_path, "new", ".")
    assert "1 passed" in python("-m", "pytest", "exercises/demo-pass-rate", cwd=tmp_path)
