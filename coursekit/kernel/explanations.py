"""Plain words for the errors that learners meet most."""

# The first row wins whose name is a class of the error and whose phrase is in its message.
_EXPLANATIONS = (
    ("IndentationError", "", "Python groups lines by their indentation. Indent the lines of a "
     "block by four spaces, and line up those that belong together."),
    ("SyntaxError", "pip install", "There is no shell here. The packages that this site has load "
     "when you import them."),
    ("SyntaxError", "", "Python could not read this line, so nothing ran. Look here and just "
     "above for a missing bracket, quote, comma or colon."),
    ("UnboundLocalError", "", "The function uses this variable before giving it a value."),
    ("NameError", "", "Python does not know this name. Check its spelling, and that it is defined "
     "or imported before this line. If you meant text, put it in quotes."),
    ("ModuleNotFoundError", "", "That module is misspelt, or is not part of this site."),
    ("ImportError", "cannot import name", "The module has no such name. Check its spelling."),
    ("JSONDecodeError", "", "The text is not valid JSON. Print it to see what is really there."),
    ("ZoneInfoNotFoundError", "", "Named time zones are not part of this site. UTC works."),
    ("RuntimeError", "start new thread", "A browser's Python has no threads. Use a plain loop, or "
     "asyncio."),
    ("KeyError", "", "The dict has no such key. Print the dict to see the keys that it has."),
    ("IndexError", "", "There is no item at that position. Positions start at 0, so the last "
     "one is the length minus 1."),
    ("ZeroDivisionError", "", "The code divided by zero. Is the list or count empty?"),
    ("RecursionError", "", "A function kept calling itself. Give it a case that returns without "
     "calling itself again."),
    ("MemoryError", "", "The code asked for more memory than there is. Try a smaller size."),
    ("AttributeError", "'NoneType'", "The value is None. A function with no `return` gives None."),
    ("TypeError", "'NoneType'", "A value is None. A function with no `return` gives None."),
    ("AttributeError", "", "The value has no attribute of that name. Check the spelling, and "
     "print the value to see if it is what you expect."),
    ("TypeError", "not callable", "The code puts brackets after a value that is not a function."),
    ("TypeError", "not subscriptable", "This value cannot be indexed with square brackets."),
    ("TypeError", "positional argument", "The call's arguments do not match the function's."),
    ("TypeError", "", "A value has the wrong type for this operation, such as text where a "
     "number belongs. Print type(value) to see what it is."),
    ("ValueError", "to unpack", "The number of names on the left does not match the values."),
    ("ValueError", "", "The value has the right type, but its content cannot be used here."),
    ("AssertionError", "", "The condition after `assert` was false."),
    ("SystemExit", "", "The code called exit(), which ended the run."),
    ("RuntimeError", "running event loop", "Write `await main()` in place of asyncio.run(main())."),
    ("OSError", "I/O error", "A course file could not be downloaded. Check your connection and "
     "run the code again."),
)  # fmt: skip


def explain(error: BaseException) -> str:
    """Return advice for the error, or nothing if there is none to add."""
    classes = {cls.__name__ for cls in type(error).__mro__}
    parts = (*error.args, getattr(error, "text", ""))
    message = " ".join(part for part in parts if isinstance(part, str))
    matches = (
        text for name, phrase, text in _EXPLANATIONS if name in classes and phrase in message
    )
    return next(matches, "")
