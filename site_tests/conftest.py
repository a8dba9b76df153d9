import pytest
from filelock import FileLock
from hypothesis import settings

from site_tests.support.courses import ROOT, build

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def once(tmp_path_factory, worker_id):
    """Gives a folder that is filled once in a run, by whichever worker needs it first."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent

    def folder(name, fill):
        with FileLock(shared / f"{name}.lock"):
            if not (shared / f"{name}.done").exists():
                fill(shared / name)
                (shared / f"{name}.done").touch()
        return shared / name

    return folder


@pytest.fixture(scope="session")
def course_site(once):
    """The real course, built with no knowledge of where it will be served."""
    return once("course-site", lambda site: build(ROOT, site, SITE_URL=""))


@pytest.fixture
def local_pip(tmp_path, monkeypatch):
    """An empty cache, and a pip that finds only the wheels in `tmp_path`."""
    monkeypatch.setenv("COURSEKIT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
