"""Put texts between tags, so that none of them can pose as the prompt."""


def tagged(**texts: str | None) -> str:
    """Return each text between tags that carry its name. A text that is None is left out."""
    return "\n".join(
        f"<{tag}>\n{_escape(tag, text)}\n</{tag}>"
        for tag, text in texts.items()
        if text is not None
    )


def _escape(tag: str, text: str) -> str:
    if not isinstance(text, str):
        raise TypeError(f"The {tag} must be a string, not {type(text).__name__}.")
    return text.replace("&", "&amp;").replace("<", "&lt;")
