"""Adds to the wheel a copy of the course, and all that takes Node to build."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WheelHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from coursekit.bundled import IN_WHEEL, new_course
        from coursekit.staging.cache import PREBUILT
        from coursekit.staging.prebuilt import stage_all

        self._scratch = tempfile.TemporaryDirectory()
        extras = Path(self._scratch.name)
        course = IN_WHEEL.relative_to(self.root)
        new_course(extras / course)
        if shutil.which("node"):
            for folder in stage_all():
                shutil.copytree(folder, extras / PREBUILT.relative_to(self.root) / folder.name)
        else:  # Installing from source for lessonlib alone must not need Node.
            self.app.display_warning("There is no Node, so this wheel needs it to build a site.")
        self._point_at_recordings(extras / "lessonlib" / "data.py", course)
        build_data["force_include"] |= {str(path): path.name for path in extras.iterdir()}

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self._scratch.cleanup()

    def _point_at_recordings(self, target: Path, course: Path) -> None:
        """The installed lessonlib has no recordings beside it, so it reads the course's."""
        source = Path(self.root, "lessonlib", "data.py").read_text(encoding="utf-8")
        before, after = source.split('.parent.parent / "recordings"')
        target.parent.mkdir()
        moved = f'{before}.parent.parent / "{course.as_posix()}/recordings"{after}'
        target.write_text(moved, encoding="utf-8", newline="\n")
