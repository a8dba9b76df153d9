import shutil
from contextlib import nullcontext
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from site_tests.support.courses import build
from site_tests.support.host import Host
from site_tests.support.profiles import LOOPBACK_ONLY, Profiles
from site_tests.support.returning import Returning
from site_tests.support.widgets import cell, exercise
from tools.browser import chosen_browser

expect.set_options(timeout=20_000)
# These fixtures load a playground page before the test begins, so it is not about that loading.
OPEN_A_PAGE = {"scratch", "double", "chain", "quizzes", "tool", "widgets"}
# V8 would optimise Python's main loop several times in each worker, on cores that the tests need.
COMPILE_ONCE = "--js-flags=--no-wasm-deopt"
ABOUT_VISITS = {"test_offline.py", "test_return_visit.py"}


@pytest.fixture(scope="package")
def browser():
    # Not for the whole session: Playwright's event loop would block asyncio.run in other tests.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chosen_browser(light=True), args=[LOOPBACK_ONLY, COMPILE_ONCE]
        )


@pytest.fixture(scope="session")
def playground_source(playground_site):
    """A copy that has been built, so that a copy of it builds quickly."""
    return playground_site.parent / "course"


@pytest.fixture(scope="session")
def playground_site(once):
    def fill(folder):
        source = Path(__file__).parent / "playground"
        build(shutil.copytree(source, folder / "course", dirs_exist_ok=True), folder / "site")

    return once("playground", fill) / "site"


@pytest.fixture(scope="package")
def shared_profile(browser, playground_site):
    with Host(playground_site) as host:
        profile = Returning(browser, host)
        yield profile
        profile.close()


@pytest.fixture
def returning(request):
    """The profile that has Python already, or None for a test that needs a first visit."""
    if OPEN_A_PAGE.isdisjoint(request.fixturenames) or request.path.name in ABOUT_VISITS:
        return None
    return request.getfixturevalue("shared_profile")


@pytest.fixture
def playground(playground_site, returning):
    with nullcontext(returning.host) if returning else Host(playground_site) as host:
        yield host


@pytest.fixture
def course(course_site):
    with Host(course_site) as host:
        yield host


@pytest.fixture
def errors():
    """Console errors. A test that causes some on purpose clears the list."""
    return []


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    # Checked before teardown, when a host that closes can cut a download short.
    result = yield
    assert item.funcargs.get("errors", []) == []
    return result


@pytest.fixture
def other_origins():
    """The hosts, beside the site's own, that a test has set up for the page to call."""
    return set()


@pytest.fixture
def new_context(browser, errors, other_origins):
    """Makes browser profiles in which a request to another origin fails the test."""
    profiles = Profiles(browser, errors)
    yield profiles.create
    profiles.close()
    assert len(profiles.origins - other_origins) <= 1, profiles.origins


@pytest.fixture
def page(new_context, returning, errors):
    if not returning:
        yield new_context().new_page()
        return
    returning.errors = errors
    page = returning.context.new_page()
    yield page
    origins = set(returning.origins)
    returning.forget(page)
    assert len(origins) <= 1, origins


@pytest.fixture
def scratch(page, playground):
    """The first cell of the playground's home page."""
    page.goto(playground.url)
    return cell(page)


@pytest.fixture
def double(page, playground):
    """The first exercise of the playground's practice page."""
    page.goto(playground.url + "practice/")
    return exercise(page, "double")


@pytest.fixture
def chain(page, playground):
    """Opens the playground's page of cells that need each other."""
    page.goto(playground.url + "chain/")
