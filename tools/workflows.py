"""Run actionlint on the GitHub workflows, from PATH or else from conda-forge."""

import shutil
import subprocess
import sys
from pathlib import Path

from coursekit.course import CourseError
from coursekit.staging.cache import cached
from coursekit.staging.programs import run

_VERSION = "1.7.12"
_FOLDERS = (".github/workflows", "coursekit/templates/.github/workflows")


def _install(folder: Path) -> None:
    options = ("--yes", "--override-channels", "--channel=conda-forge", f"--prefix={folder}/env")
    run("micromamba", "create", *options, f"actionlint={_VERSION}", cwd=folder)


def _actionlint() -> str | Path:
    if on_path := shutil.which("actionlint"):
        return on_path
    if not shutil.which("micromamba"):
        raise CourseError("Neither actionlint nor micromamba is on PATH.")
    return cached(f"actionlint-{_VERSION}", _install) / "env/bin/actionlint"


def main() -> None:
    workflows = [path for folder in _FOLDERS for path in Path(folder).glob("*.yml")]
    try:
        sys.exit(subprocess.run([_actionlint(), *workflows], check=False).returncode)
    except CourseError as error:
        print(f"The workflows were NOT checked. {error}", file=sys.stderr)


if __name__ == "__main__":
    main()
