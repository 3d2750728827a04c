"""The panel beside the board. It shows the page of the activity on top, or one that covers it."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStackedLayout, QVBoxLayout, QWidget

from qtmines.engine.moves import Outcome
from qtmines.ui.base.language import keep_translated
from qtmines.ui.base.text_size import width_of_lines
from qtmines.ui.base.widgets import Panel
from qtmines.ui.board.model import BoardModel
from qtmines.ui.panel.page import PanelPage, show_text

_WIDTH_LINES = 17


class SidePanel(Panel):
    refreshed = Signal()
    brief_changed = Signal()
    toggled = Signal(QSize)
    """The panel has appeared or gone. It carries the size that the window had before."""

    def __init__(self, model: BoardModel) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._model = model
        self.is_chosen = True
        """Whether the player wants the panel. If not, only a page that needs it opens it."""
        self.is_open = True
        self.note = ""
        self._own_page = PanelPage(opens_panel=False)
        self._covers: list[PanelPage] = []
        self._stack = QStackedLayout()
        self._remarks = QWidget(self)
        self.remarks = QVBoxLayout(self._remarks)
        """Lines between the text and the buttons of whichever page is shown."""
        self.remarks.setContentsMargins(0, 0, 0, 0)
        self.tools_everywhere = True
        """Whether the row of tools is under every page. If not, it is under a game's alone."""
        self.least_lines = 0
        """The least height that the panel asks of the window for any page, in lines of text."""
        self.growth = 1.0
        """How much larger than usual the panel and its text are."""
        self._tools = QWidget()
        policy = self._tools.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._tools.setSizePolicy(policy)
        self.tools = QHBoxLayout(self._tools)
        """A row of small buttons under the page."""
        self.tools.setContentsMargins(0, 0, 0, 0)
        self.tools.addStretch()
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(12, 10, 12, 8)
        self._column.addLayout(self._stack, 1)
        self._column.addWidget(self._tools)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        model.modelReset.connect(self._forget_note)
        model.played.connect(self._on_played)
        keep_translated(self, self._forget_note)

    @property
    def page(self) -> PanelPage:
        """The page that is shown: the last cover that is wanted, or else the activity's."""
        return next((page for page in reversed(self._covers) if page.is_wanted()), self._own_page)

    def show_page(self, page: PanelPage) -> None:
        """Show the page of the activity on top."""
        self._own_page = page
        self.refresh()

    def add_cover(self, page: PanelPage) -> None:
        """Add a page that hides the activity's whenever it `is_wanted`, as an explanation does."""
        self._covers.append(page)
        self.add_page(page)

    def delete_page(self, page: PanelPage) -> None:
        self._stack.removeWidget(page)
        page.deleteLater()

    def add_page(self, page: PanelPage) -> None:
        """Take in a page. Doing so ahead of `show_page` spares a wait when it is first shown."""
        if self._stack.indexOf(page) < 0:
            self._stack.addWidget(page)
            page.changed.connect(self.refresh)
            page.brief_changed.connect(self.brief_changed)

    def put_tools_last(self) -> None:
        """Make Tab reach the row of tools after the page, though the page was added later."""
        # Not nextInFocusChain: PySide 6.9 takes what that returns for a child, and drops it with
        # the page.
        page, by_tab = self.page, Qt.FocusPolicy.TabFocus
        widgets = filter(page.isAncestorOf, page.findChildren(QWidget))
        *_, last = (each for each in widgets if each.focusPolicy() & by_tab)
        for place in range(self.tools.count()):
            if (item := self.tools.itemAt(place)) and (tool := item.widget()):
                self.setTabOrder(last, tool)
                last = tool

    def add_below_pages(self, widget: QWidget) -> None:
        self._column.insertWidget(1, widget)

    def tell(self, note: str) -> None:
        """Show a note until the next move."""
        self.note = note
        self.refresh()
        if note:
            self.page.scroller.ensureWidgetVisible(self.page.note, 0, 0)

    def refresh(self) -> None:
        self.add_page(self._own_page)
        page = self.page
        # A note may tell of the board, which a pause hides.
        show_text(page.note, "" if self._model.session.is_paused else self.note)
        page.scroller.setAccessibleName(page.spoken_text())
        if self._remarks.parent() is not page:
            page.add_above_foot(self._remarks)
        self._stack.setCurrentWidget(page)
        self._tools.setVisible(self.tools_everywhere or not page.opens_panel)
        if (is_open := self.is_chosen or page.opens_panel) != self.is_open:
            self.is_open, before = is_open, self.window().size()
            self.setVisible(is_open)
            self.toggled.emit(before)
        self.refreshed.emit()

    def usual_size(self) -> QSize:
        lines = max(self._own_page.height_lines, self.least_lines)
        return QSize(width_of_lines(self, _WIDTH_LINES), lines * self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        usual = self.usual_size()
        return QSize(round(self.growth * usual.width()), usual.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width(), 0)

    def _on_played(self, outcome: Outcome) -> None:
        if self.note and (outcome.changed or outcome.ended):
            self._forget_note()

    def _forget_note(self) -> None:
        self.tell("")
