"""Data that a course pins, with its origin on loopback."""

import hashlib

import pytest

from site_tests.support.courses import build, config, coursekit, write
from site_tests.support.host import Host
from site_tests.support.widgets import cell

PAGE = """
    /// dataset | facts
    By its authors.
    ///

    ```python cell
    text = open("datasets/facts/deep/a b.txt").read()
    print(text)
    ```

    It has `{python} len(text)` characters.
"""


@pytest.fixture
def origin(tmp_path, other_origins):
    with Host(tmp_path / "origin") as host:
        other_origins.add(host.url.split("/")[2])
        yield host


@pytest.fixture
def text(origin):
    # New each time, since the build keeps what it has downloaded.
    return hashlib.sha256(str(origin.folder).encode() + origin.url.encode()).hexdigest()


@pytest.fixture
def source(tmp_path, origin, text):
    pin = f'{{ bytes = 64, sha256 = "{hashlib.sha256(text.encode()).hexdigest()}" }}'
    manifest = f'[facts]\norigin = "{origin.url}"\ncommit = "c0"\nfiles."deep/a b.txt" = {pin}'
    settings = config(datasets="datasets.toml", datasets_folder="local")
    files = {"mkdocs.yml": settings, "datasets.toml": manifest, "docs/index.md": PAGE}
    return write(tmp_path / "course", files)


@pytest.mark.parametrize("place", ["course/local/facts", "origin/c0"])
def test_the_site_serves_what_the_build_could_get(page, tmp_path, source, origin, text, place):
    write(tmp_path / place, {"deep/a b.txt": text})
    with Host(build(source, tmp_path / "site")) as host:
        page.goto(host.url)
        assert "It has 64 characters" in page.inner_text("article")
        cell(page).shows(text).run().shows(text)
    assert len(origin.requested) == place.startswith("origin")


def test_without_the_data_the_page_fetches_it_or_says_why(page, source, origin, text, errors):
    result = coursekit(source, "build")
    assert result.returncode == 0
    assert "Building without the data set facts" in result.stdout
    with Host(source / "site") as host:
        page.goto(host.url)
        assert "built without this data" in page.inner_text("[data-dataset]")
        assert "It has [?] characters" in page.inner_text("article")
        reading = cell(page).run(ends="error").says("holds no copy", "a%20b.txt did not answer")
        page.context.route(
            origin.url + "**",
            lambda route: route.fulfill(
                response=route.fetch(), headers={"Access-Control-Allow-Origin": "*"}
            ),
        )
        write(origin.folder, {"c0/deep/a b.txt": text[::-1]})
        reading.press("Retry").ends("error").says("is not the file that was pinned")
        write(origin.folder, {"c0/deep/a b.txt": text})
        reading.press("Retry").ends("done").shows(text)
    errors.clear()


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("local/facts/deep/a b.txt", "a", "b", "does not match its SHA-256"),
        ("datasets.toml", "deep/", "../", "needs a plain relative path"),
        ("datasets.toml", "commit", "comet", "needs a web `origin`, a `commit`"),
        (
            "docs/index.md",
            "| facts",
            "| fax",
            "index.md:1: the manifest in `datasets` does not pin",
        ),
    ],
)
def test_a_wrong_pin_fails_the_build(source, text, file, old, new, complaint):
    write(source, {"local/facts/deep/a b.txt": text})
    changed = (source / file).read_text().replace(old, new) + "\n"
    (source / file).write_text(changed)
    result = coursekit(source, "build")
    assert result.returncode
    assert complaint in result.stdout
