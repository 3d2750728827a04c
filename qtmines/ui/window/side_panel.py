"""The panel beside the board. It shows one page, and features bring the pages."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStackedLayout, QVBoxLayout, QWidget

from qtmines.engine.moves import Outcome
from qtmines.ui.base.language import keep_translated
from qtmines.ui.base.text_size import width_of_lines
from qtmines.ui.base.widgets import Panel
from qtmines.ui.game.controller import GameController
from qtmines.ui.window.page import PanelPage, Rank, show_text

_WIDTH_LINES = 17


class SidePanel(Panel):
    refreshed = Signal()
    toggled = Signal(QSize)
    """It has appeared or gone. Carries the size that the window had before."""

    def __init__(self, games: GameController) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._games = games
        self.is_chosen = True
        """The player wants it. Otherwise it opens only for a page that cannot do without."""
        self.is_open = True
        self.note = ""
        self._pages: list[PanelPage] = []
        self._stack = QStackedLayout()
        self._remarks = QWidget(self)
        self.remarks = QVBoxLayout(self._remarks)
        """Lines between the text and the buttons of whichever page is shown."""
        self.remarks.setContentsMargins(0, 0, 0, 0)
        self.tools = QHBoxLayout()
        """A row of small buttons under every page."""
        self.tools.addStretch()
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(12, 10, 12, 8)
        self._column.addLayout(self._stack, 1)
        self._column.addLayout(self.tools)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        games.noted.connect(self.tell)
        games.state_changed.connect(self.refresh)
        games.model.modelReset.connect(self._forget_note)
        games.model.played.connect(self._on_played)
        keep_translated(self, self._forget_note)

    @property
    def page(self) -> PanelPage:
        return max((page for page in self._pages if page.is_wanted()), key=lambda page: page.rank)

    def add_page(self, page: PanelPage) -> None:
        self._pages.append(page)
        self._stack.addWidget(page)
        page.changed.connect(self.refresh)

    def put_tools_last(self) -> None:
        """For Tab, which goes by the order in which widgets came into the window."""
        page = self.page
        last: QWidget = page.scroller
        each = last.nextInFocusChain()
        while each and page.isAncestorOf(each):
            if each.focusPolicy() & Qt.FocusPolicy.TabFocus:
                last = each
            each = each.nextInFocusChain()
        for place in range(self.tools.count()):
            if (item := self.tools.itemAt(place)) and (tool := item.widget()):
                self.setTabOrder(last, tool)
                last = tool

    def add_below_pages(self, widget: QWidget) -> None:
        self._column.insertWidget(1, widget)

    def choose(self, is_chosen: bool) -> None:
        self.is_chosen = is_chosen
        self.refresh()

    def tell(self, note: str) -> None:
        """Show a note until the next move."""
        self.note = note
        self.refresh()
        if note:
            self.page.scroller.ensureWidgetVisible(self.page.note, 0, 0)

    def refresh(self) -> None:
        if not any(page.is_wanted() for page in self._pages):  # The features are still to come.
            return
        page = self.page
        # A note may tell of the board, which a pause hides.
        show_text(page.note, "" if self._games.shown.is_paused else self.note)
        page.scroller.setAccessibleName(page.spoken_text())
        if self._remarks.parent() is not page:
            page.add_above_foot(self._remarks)
        self._stack.setCurrentWidget(page)
        if (is_open := self.is_chosen or page.rank >= Rank.VISIT) != self.is_open:
            self.is_open, before = is_open, self.window().size()
            self.setVisible(is_open)
            self.toggled.emit(before)
        self.refreshed.emit()

    def sizeHint(self) -> QSize:
        wanted = (page.height_lines for page in self._pages if page.is_wanted())
        lines = max(wanted, default=PanelPage.height_lines)
        return QSize(width_of_lines(self, _WIDTH_LINES), lines * self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width(), 0)

    def _on_played(self, outcome: Outcome) -> None:
        if self.note and (outcome.changed or outcome.ended):
            self._forget_note()

    def _forget_note(self) -> None:
        self.tell("")
