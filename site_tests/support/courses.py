"""Small courses written for a test, and the command line run on them."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

ROOT = Path(__file__).parents[2]
CONFIG = """
    site_name: Test course
    site_url: !ENV SITE_URL
    theme: {name: material, font: false, features: [navigation.instant, navigation.footer]}
    markdown_extensions: [admonition, pymdownx.superfences]
    plugins:
      - search
      - coursekit:
          id: test
"""
DOUBLE = {
    "exercises/double/starter.py": "def double(x):\n    return 0\n",
    "exercises/double/solution.py": "def double(x):\n    return x * 2\n",
    "exercises/double/checks.py": """
        def test_doubles(learner):
            for x in (3, 10):
                assert learner.double(x) == x + x, "Twice as much, please."
    """,
}
DOUBLE_BLOCK = "/// exercise | double\nDouble it.\n///\n"


def write(folder, files):
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return folder


def fence(code, header="cell"):
    return f"```python {header}\n{code}\n```\n"


def config(**options):
    return CONFIG + "".join(f"          {key}: {value}\n" for key, value in options.items())


def coursekit(folder, *arguments, **environment):
    return subprocess.run(
        [sys.executable, "-m", "coursekit", *map(str, arguments)],
        cwd=folder,
        env=os.environ | {"PYTHONUTF8": "1"} | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        check=False,
    )


def build(folder, site, **environment):
    result = coursekit(folder, "build", "--site-dir", site, **environment)
    assert result.returncode == 0, result.stdout
    return site
