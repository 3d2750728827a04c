"""Gives sizes in pixels that grow with the font.

They go by the size of its letters and not by the height of its lines, which in Noto Sans is a sixth
more than in DejaVu Sans. Only a height that must hold lines of text goes by the font's own lines.
"""

from string import ascii_lowercase

from PySide6.QtWidgets import QWidget

_LINE_PER_EM = 1.17
_LINES_PER_ALPHABET = 12


def plain_line(widget: QWidget) -> int:
    """Return the height that a line of the widget's text would have without extra spacing."""
    return round(_LINE_PER_EM * widget.fontInfo().pixelSize())


def width_of_lines(widget: QWidget, lines: int) -> int:
    """Return a width of so many line heights, or more in a font with wide letters."""
    alphabet = widget.fontMetrics().horizontalAdvance(ascii_lowercase)
    return lines * max(plain_line(widget), round(alphabet / _LINES_PER_ALPHABET))
