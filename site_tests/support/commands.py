"""Commands that must succeed. Each gives what it printed."""

import os
import subprocess
import sys


def run(*command, cwd, **environment):
    result = subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, encoding="utf-8"
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def python(*arguments, cwd, **environment):
    return run(sys.executable, *arguments, cwd=cwd, **environment)
