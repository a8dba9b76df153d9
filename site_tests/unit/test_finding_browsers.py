import sys

import pytest

from tools.browser import chosen_browser


def test_the_browser_setting_is_used_or_refused(monkeypatch):
    monkeypatch.setenv("COURSEKIT_BROWSER", sys.executable)
    assert str(chosen_browser()) == sys.executable
    monkeypatch.setenv("COURSEKIT_BROWSER", "no-such-browser")
    with pytest.raises(SystemExit, match="not an executable"):
        chosen_browser()
