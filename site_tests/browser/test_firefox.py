"""A smoke test in Debian's Firefox. Playwright cannot drive a stock Firefox, so Marionette does."""

import warnings

import pytest

from site_tests.support.offline import SAVE, SAVED
from tools.browser import NO_FIREFOX, firefox

# It tries the deprecated telnetlib before its own copy.
with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
    from marionette_driver.marionette import Marionette

CELL, DOUBLE, OFFLINE = "//*[@data-cell]", "//*[@data-exercise='double']", "//*[@data-offline]"
CONTROL = "\ue009"
# Marionette turns off updates, telemetry and remote settings. These end the other calls home.
QUIET = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "browser.region.network.url": "",
    "browser.topsites.contile.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "app.normandy.enabled": False,
}


class Tab:
    """Each method waits until its element is there."""

    def __init__(self, driver):
        self.driver = driver

    def find(self, path):
        return self.driver.find_element("xpath", path)

    def press(self, widget, name):
        button = self.find(f"{widget}//button[normalize-space()='{name}'][not(@disabled)]")
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", [button])
        button.click()

    def enter(self, widget, code, action):
        self.find(f"{widget}//*[@role='textbox']").click()
        keys = self.driver.actions.sequence("key", "keyboard")
        keys.key_down(CONTROL).send_keys("a").key_up(CONTROL).send_keys(code).perform()
        self.press(widget, action)

    def sees(self, path, text):
        assert text in self.find(f"{path}[contains(., '{text}')]").text


@pytest.fixture
def tab(tmp_path, monkeypatch):
    if not firefox():
        pytest.skip(NO_FIREFOX)
    # Without this, a released Firefox ignores the preference that turns off remote settings.
    monkeypatch.setenv("MOZ_REMOTE_SETTINGS_DEVTOOLS", "1")
    folders = {"workspace": str(tmp_path), "gecko_log": str(tmp_path)}
    driver = Marionette(
        bin=firefox(), app="fxdesktop", port=0, headless=True, prefs=QUIET, **folders
    )
    try:
        driver.start_session({"timeouts": {"implicit": 40_000}})
        yield Tab(driver)
        print(driver.find_element("tag name", "body").text)  # Shown if the test fails.
    finally:
        driver.cleanup()


def test_a_learner_runs_stops_checks_and_saves_in_firefox(tab, playground):
    output = f"{CELL}//*[@data-output='live']"
    tab.driver.navigate(playground.url)
    tab.enter(CELL, "import shelf; print(shelf.read('used.txt'))", "Run")
    tab.sees(output, "apples κ")
    tab.enter(CELL, "while print('looping') or True: sum(range(10**7))", "Run")
    tab.sees(output, "looping")
    tab.press(CELL, "Stop")
    tab.find(f"{CELL}[@data-state='stopped']")
    tab.enter(CELL, "6 * 7", "Run")
    tab.sees(output, "42")

    tab.driver.navigate(playground.url + "practice/")
    tab.enter(DOUBLE, "def double(x): return x * RATE", "Check")
    tab.find(f"{DOUBLE}[@data-state='passed']")
    tab.driver.refresh()
    tab.sees(f"{DOUBLE}//*[@role='textbox']", "def double(x): return x * RATE")

    tab.driver.navigate(playground.url + "progress/")
    tab.press(OFFLINE, SAVE)
    tab.sees(OFFLINE, SAVED)
    playground.stop()
    tab.driver.navigate(playground.url)
    tab.enter(CELL, "import shelf; print(shelf.read('unused.txt'))", "Run")
    tab.sees(output, "pears")
