"""Find a Chromium for the browser tests, and install one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

SETTING = "COURSEKIT_BROWSER"
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_ADVICE = f"""The tests need Chromium or Chrome, and none could be installed. Do one of these:
  Debian:            sudo apt-get install chromium
  any system:        {sys.executable} -m playwright install --with-deps chromium
  already have one:  set {SETTING} to the path of its executable"""


def chosen_browser() -> str | None:
    """Return the browser in the setting or on PATH. None means Playwright's own."""
    if setting := os.environ.get(SETTING):
        found = shutil.which(Path(setting).expanduser())
        return found or sys.exit(f"{SETTING} is {setting}, which is not an executable.")
    return next(filter(None, map(shutil.which, _NAMES)), None)


def _starts() -> bool:
    with sync_playwright() as playwright:
        try:
            playwright.chromium.launch(executable_path=chosen_browser()).close()
        except Error:
            return False
    return True


def _installers() -> list[list[list[str]]]:
    installers = [[[sys.executable, "-m", "playwright", "install", "chromium"]]]
    if shutil.which("apt-get") and os.geteuid() == 0:
        installers.append([["apt-get", "update"], ["apt-get", "install", "-y", "chromium"]])
    return installers


def main() -> None:
    if _starts():
        return
    for commands in _installers():
        print("No browser starts. Trying:", " ".join(commands[-1]), flush=True)
        if all(subprocess.run(c, check=False).returncode == 0 for c in commands) and _starts():
            return
    sys.exit(_ADVICE)


if __name__ == "__main__":
    main()
