"""Gathers what the site serves: the script, the Python runtime, wheels and course files."""
