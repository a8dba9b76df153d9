import pytest
from hypothesis import settings

from site_tests.support.courses import ROOT, build

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def course_site(tmp_path_factory):
    """The real course, built with no knowledge of where it will be served."""
    return build(ROOT, tmp_path_factory.mktemp("course"), SITE_URL="")
