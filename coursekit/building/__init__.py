"""Runs the Python of a course at build time, and writes its pages."""
