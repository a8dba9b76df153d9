"""Reads what an author wrote: lessons, quizzes and exercise folders."""
