"""Bad input, described so that the window can translate it and a terminal can print it."""

from collections.abc import Callable

EXIT_REFUSED = 2
"""The exit code of a program that has reported a Problem."""


def QT_TRANSLATE_NOOP(context: str, text: str) -> str:
    """Mark a text for lupdate, which goes by this name, without importing Qt."""
    return text


class Problem(Exception):
    """One line that names the cause: a template in the "Problem" context, and its values."""

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template)
        self.template = template
        self.values = values
        self.subject = ""

    def about(self, subject: str) -> "Problem":
        """Name the file that has this problem."""
        self.subject = excerpt(subject, 200)
        return self

    def describe(self, translate: Callable[[str], str] = str) -> str:
        cause = translate(self.template).format(**self.values)
        return f"{self.subject}: {cause}" if self.subject else cause

    def __str__(self) -> str:
        return self.describe()


def excerpt(text: str, limit: int = 40) -> str:
    """A piece of someone's input that is safe to show on one line."""
    joiners = "\u200c\u200d" if len(text) > 1 else ""  # Persian and emoji are spelt with them.
    shown = "".join(c if c.isprintable() or c in joiners else ascii(c)[1:-1] for c in text[:limit])
    return shown + "…" if len(text) > limit else shown
