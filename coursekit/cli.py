"""The `coursekit` command."""

import runpy
import sys
from pathlib import Path

import click

from coursekit.building.verify import verify
from coursekit.course import CourseError
from coursekit.project import read_course

_PASS_ON = {"ignore_unknown_options": True}


@click.group()
def main() -> None:
    """Serve, build and check a course. Run it in the folder that holds mkdocs.yml."""


@main.command(context_settings=_PASS_ON)
@click.argument("options", nargs=-1)
def serve(options: tuple[str, ...]) -> None:
    """Serve the course and reload on edits. OPTIONS go to `mkdocs serve`."""
    _mkdocs("serve", *options)


@main.command(context_settings=_PASS_ON)
@click.argument("options", nargs=-1)
def build(options: tuple[str, ...]) -> None:
    """Build the site. OPTIONS go to `mkdocs build --strict`."""
    _mkdocs("build", "--strict", *options)


@main.command()
@click.option("-f", "--config-file", default="mkdocs.yml", type=click.Path(path_type=Path))
def check(config_file: Path) -> None:
    """Prove that each solution passes, each starter fails and each mistake gets its message."""
    try:
        course, lessons = read_course(config_file)
        proofs = verify(course, lessons)
    except CourseError as error:
        raise click.ClickException(str(error)) from error
    problems = [proof for proof in proofs if proof.problem]
    for file, problem in problems:
        click.echo(f"{file}: {problem}\n", err=True)
    exercises = sum(len(lesson.exercises) for lesson in lessons)
    click.echo(f"Exercises: {exercises}. Files checked: {len(proofs)}. Problems: {len(problems)}.")
    sys.exit(bool(problems))


def _mkdocs(*arguments: str) -> None:
    sys.argv = ["mkdocs", *arguments]
    runpy.run_module("mkdocs", run_name="__main__")
