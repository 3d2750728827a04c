"""One page of the side panel."""

from collections.abc import Iterator

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from qtmines.ui.base.widgets import label, scrolling
from qtmines.ui.panel.figures import FigureGrid


class PanelPage(QWidget):
    """A page of the side panel: a heading and a `body` that scroll, above a fixed `foot`."""

    changed = Signal()
    """Emit it when the page's text changes, or whether it is wanted."""
    brief_changed = Signal()
    """Emit it when only `brief` has changed, which takes less work to show."""
    height_lines = 25
    """The height that the page asks of the window, in lines of text. In less, it scrolls."""

    def __init__(self, opens_panel: bool = True) -> None:
        super().__init__()
        self.opens_panel = opens_panel
        """Whether the page is shown even to a player who has hidden the panel."""
        self.heading = label(scale=1.25, wrap=True)
        self.note = label(wrap=True)
        """The label in which the panel shows a passing message."""
        self.note.setObjectName("note")
        self.note.hide()
        self._text = QWidget()
        self.body, self.foot = QVBoxLayout(), QVBoxLayout()
        self.tail = QVBoxLayout()
        """Room just above the foot, for buttons that scroll away before any text is hidden."""
        lines = QVBoxLayout(self._text)
        lines.addWidget(self.heading)
        lines.addLayout(self.body)
        lines.addWidget(self.note)
        lines.addStretch()
        lines.addLayout(self.tail)
        self.scroller = scrolling(self._text)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._column = column = QVBoxLayout(self)
        column.addWidget(self.scroller, 1)
        column.addLayout(self.foot)
        for layout in (column, lines, self.body, self.tail, self.foot):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(6)

    def add_above_foot(self, widget: QWidget) -> None:
        self._column.insertWidget(1, widget)
        widget.show()

    def is_wanted(self) -> bool:
        """Return whether this page is to hide the activity's page now, as an explanation does."""
        return False

    def brief(self) -> list[str]:
        """Return a line for the top bar while the panel is hidden, in ever shorter forms."""
        return []

    def spoken_lines(self) -> list[str]:
        return list(_lines_of(self._text))

    def spoken_text(self) -> str:
        lines = filter(None, self.spoken_lines())
        return " ".join(line if line[-1] in ".!?…。" else f"{line}." for line in lines)


def _lines_of(widget: QWidget) -> Iterator[str]:
    for child in widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
        if not child.isVisibleTo(widget):
            continue
        if isinstance(child, FigureGrid):
            yield from (f"{name}: {value}" if value else name for name, value, _ in child.figures)
        elif isinstance(child, QLabel):
            if not child.buddy():  # A field's name is spoken with the field.
                yield from child.text().split("\n")
        else:
            yield from _lines_of(child)


def side_by_side(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    for widget in widgets:
        row.addWidget(widget)
    return row


def show_text(shown: QLabel, text: str) -> None:
    """Set a label's text, and hide the label while it has none."""
    shown.setText(text)
    shown.setVisible(bool(text))
