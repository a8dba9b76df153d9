import hashlib
import json
import re
import zipfile

import pytest
from packaging.version import Version

from coursekit.course import Course, CourseError
from coursekit.staging.pins import read_pins
from coursekit.staging.requirements import page_wheels
from site_tests.support.courses import ROOT

HASH = f"--hash=sha256:{'0' * 64}"
LOCKED = {"micropip": [], "stock": ["base"], "base": []}


@pytest.fixture
def pin(tmp_path):
    """Make a wheel, and return the line that pins it."""

    def make(name, *requires, files=(), tag="py3-none-any"):
        path, info = tmp_path / f"{name}-1-{tag}.whl", f"{name}-1.dist-info"
        headers = ["Metadata-Version: 2.1", f"Name: {name}", "Version: 1"]
        content = dict.fromkeys(files or [f"{name}.py"], "") | {
            f"{info}/WHEEL": "Wheel-Version: 1.0",
            f"{info}/METADATA": "\n".join(headers + [f"Requires-Dist: {r}" for r in requires]),
        }
        content[f"{info}/RECORD"] = "".join(f"{file},,\n" for file in content)
        with zipfile.ZipFile(path, "w") as wheel:
            for file, text in content.items():
                wheel.writestr(file, text)
        return f"{name}==1 \\\n    --hash=sha256:{hashlib.sha256(path.read_bytes()).hexdigest()}"

    return make


@pytest.fixture
def stage(tmp_path, local_pip):
    """Stage a requirements file, with pip limited to the wheels that the test made."""
    packages = {
        name: {"version": "2", "file_name": name, "sha256": "", "imports": [], "depends": depends}
        for name, depends in LOCKED.items()
    }
    (tmp_path / "lock.json").write_text(json.dumps({"packages": packages}))

    def stage_with(*lines, **settings):
        if lines:
            (tmp_path / "page.txt").write_text("\n".join(lines))
        course = Course(tmp_path, "test", requirements="page.txt", **settings)
        return page_wheels(course, tmp_path / "lock.json")

    return stage_with


def test_imports_and_dependencies_come_from_the_wheels(stage, pin, tmp_path):
    files = ["toy/__init__.py", "space/part/a.py", "_fast.abi3.so", "Top_Toy-1.data/scripts/x.py"]
    needs = ["mid[more]; sys_platform == 'emscripten'", "absent; python_version < '3.14'"]
    lines = [
        "# A comment",
        pin("Top_Toy", *needs, files=files),
        pin("mid", "stock>=2; extra == 'more'", "absent; extra == 'other'"),
        pin("base").replace("==1", "==1 ; sys_platform == 'emscripten'"),
        f"absent==1 ; sys_platform == 'linux' {HASH}",
    ]
    wheels, paths = stage(*lines)
    assert wheels["top-toy"].imports == ["_fast", "space", "toy"]
    assert {name: wheel.depends for name, wheel in wheels.items()} == {
        **LOCKED,
        "top-toy": ["mid"],
        "mid": ["stock"],
    }
    assert wheels["base"].file_name == paths["base"].name == "base-1-py3-none-any.whl"

    for wheel in tmp_path.glob("*.whl"):
        wheel.unlink()
    assert stage() == (wheels, paths), "The second build needs no download."


def test_a_wheel_for_another_platform_is_served_only_without_its_extensions(stage, pin):
    files = ["toy/__init__.py", "toy/fast.cpython-314-x86_64-linux-gnu.so"]
    line = pin("toy", files=files, tag="cp314-cp314-manylinux2014_x86_64")
    with pytest.raises(CourseError, match="could not get a wheel for the page"):
        stage(line)
    _, paths = stage(line, without_extensions=("Toy",))
    assert paths["toy"].name == "toy-1-py3-none-any.whl"
    with zipfile.ZipFile(paths["toy"]) as wheel:
        assert [name for name in wheel.namelist() if name.startswith("toy/")] == files[:1]


def test_a_wrong_hash_is_refused(stage, pin):
    pin("toy")
    with pytest.raises(CourseError, match=r"(?s)^page\.txt: .*DO NOT MATCH THE HASHES"):
        stage(f"toy==1 {HASH}")


@pytest.mark.parametrize(
    ("needs", "message"),
    [
        ("absent>=3", "page.txt: toy needs absent>=3, which the page does not have."),
        ("stock>=3", "page.txt: toy needs stock>=3, but the page has stock 2."),
    ],
)
def test_an_unmet_dependency_is_named(stage, pin, needs, message):
    with pytest.raises(CourseError, match=re.escape(message)):
        stage(pin("toy", needs))


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([], "the requirements file page.txt, which is missing"),
        (["a==1 \\", HASH, "toy==1"], "page.txt:3: toy has no hash"),
        (["", "toy>=1 \\", HASH], "page.txt:2: write `name==version"),
        (["-r other.txt"], "not `-r other.txt`"),
    ],
)
def test_a_faulty_file_is_explained(stage, lines, message):
    with pytest.raises(CourseError, match=re.escape(message)):
        stage(*lines)


def test_without_extensions_takes_only_pinned_names(stage):
    with pytest.raises(CourseError, match="lists other in `without_extensions`"):
        stage(f"toy==1 {HASH}", without_extensions=("other",))


def test_the_page_and_the_build_have_the_same_versions():
    def pinned(file):
        pins = read_pins(Course(ROOT, "test", requirements=file))
        return {(p.name, Version(s.version)) for p in pins for s in p.requirement.specifier}

    assert pinned("page-requirements.txt") <= pinned("requirements.txt"), "Run `make lock`."
