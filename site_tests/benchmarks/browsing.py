"""A new browser profile that can reach one host alone, and timed visits in it."""

import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from site_tests.benchmarks.line import SlowHost
from site_tests.support.profiles import LOOPBACK_ONLY
from tools.browser import chosen_browser

# Between visits, every contender gets this long to fill its caches.
SETTLING_SECONDS = 3
_STOPWATCH = Path(__file__).with_name("in_page.js").read_text(encoding="utf-8")


class Contender(NamedTuple):
    """In JavaScript, `button` gives Run once it works, and `output` is true once it has run."""

    name: str
    site: Path
    button: str
    output: str
    path: str = ""
    check: str = ""


class Visit(NamedTuple):
    """`began` is in seconds since the epoch, and the other times in seconds since then."""

    began: float
    painted: float
    pressed: float
    output: float
    transfers: list


def course(site, path="", cell="[data-cell]"):
    box = f"document.querySelector('{cell}')"
    button, output = f"stopwatch.button({box}, 'run')", f"stopwatch.hasEnded({box})"
    return Contender("the course", site, button, output, path, f"stopwatch.require({box}, 'done')")


@contextmanager
def new_profile(url, **options):
    """Give a browser with caches on disk. A request to any origin but the url's is an error."""
    with tempfile.TemporaryDirectory() as profile, sync_playwright() as playwright:
        browser = playwright.chromium.launch_persistent_context(
            profile, executable_path=chosen_browser(), args=[LOOPBACK_ONLY], **options
        )
        requested = []
        browser.on("request", lambda request: requested.append(urlsplit(request.url)))
        browser.add_init_script(_STOPWATCH)
        browser.set_default_timeout(90_000)
        try:
            pause(browser.pages[0], 1)  # Let the browser finish starting.
            yield browser
        finally:
            browser.close()
            hosts = {address.netloc for address in requested if address.scheme.startswith("http")}
            others = hosts - {urlsplit(url).netloc}
            assert not others, f"The page asked other origins for files: {others}"


class Visitor(NamedTuple):
    """One person, with one browser, at one site."""

    browser: object
    host: SlowHost

    def visit(self, contender, reading_seconds=0):
        """Close the last tab, open the contender in a new one, and press Run."""
        for tab in self.browser.pages[1:]:
            pause(tab, SETTLING_SECONDS)
            tab.close()
        page = self.browser.new_page()
        pause(page, 0.3)  # Opening the tab is no part of the visit.
        steps = f"() => {contender.button}, () => {contender.output}, {reading_seconds}"
        on_next_load(page, f"globalThis.timed = stopwatch.visit({steps})")
        page.goto(self.host.url + contender.path, wait_until="commit")
        times = page.evaluate("timed")
        page.evaluate(contender.check)
        transfers = [
            t for t in self.host.transfers if 0 <= t.start - times["began"] <= times["output"]
        ]
        return Visit(**times, transfers=transfers)

    @property
    def page(self):
        return self.browser.pages[-1]


@contextmanager
def visitor_to(site, max_age):
    with SlowHost(site, max_age) as host, new_profile(host.url) as browser:
        yield Visitor(browser, host)


def on_next_load(page, script):
    # Playwright does not promise that the browser's own copy of the stopwatch comes first.
    page.add_init_script(_STOPWATCH + script)


def pause(page, seconds):
    page.wait_for_timeout(seconds * 1000)
