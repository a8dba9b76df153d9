"""The course engine: runnable cells, checked exercises and quizzes for MkDocs."""
