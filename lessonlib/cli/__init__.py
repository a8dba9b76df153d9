"""The command line: `python -m lessonlib`."""
