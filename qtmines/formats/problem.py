"""Describes bad input so that the window can translate the message and a terminal can print it."""

from collections.abc import Callable

EXIT_REFUSED = 2
"""The exit code of a program that has reported a Problem."""


def QT_TRANSLATE_NOOP(context: str, text: str) -> str:
    """Mark a text for translation without importing Qt. Qt's lupdate looks for this name."""
    return text


class Problem(Exception):
    """An error to show to the user: a one-line template, and the values that fill it in."""

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template)
        self.template = template
        self.values = values
        self.subject = ""

    def about(self, subject: str) -> "Problem":
        """Put a file's name in front of the message, and return this Problem."""
        self.subject = excerpt(subject, 200)
        return self

    def describe(self, translate: Callable[[str], str] = str) -> str:
        cause = translate(self.template).format(**self.values)
        return f"{self.subject}: {cause}" if self.subject else cause

    def __str__(self) -> str:
        return self.describe()


def excerpt(text: str, limit: int = 40) -> str:
    """Shorten someone's input and escape what is unprintable, so that it fits in a message."""
    joiners = "\u200c\u200d" if len(text) > 1 else ""  # Persian words and emoji need these.
    shown = "".join(c if c.isprintable() or c in joiners else ascii(c)[1:-1] for c in text[:limit])
    return shown + "…" if len(text) > limit else shown


def cause_of(error: BaseException, longest: int = 300) -> str:
    """Return an unexpected exception's kind and message, shortened to show to the player."""
    return excerpt(f"{type(error).__name__}: {error}", longest)
