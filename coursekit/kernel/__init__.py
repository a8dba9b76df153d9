"""Runs cells and checks: at build time under CPython, and in the page under Pyodide.

Standard library only. Every module here is sent to the browser.
"""
