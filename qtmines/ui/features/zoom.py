"""Keeps the size of the cells and the size of the window in step."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtWidgets import QApplication

from qtmines.engine.grid import Size
from qtmines.ui.board.tiles import MAX_CELL, MIN_CELL
from qtmines.ui.commands.keymap import Key
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.game.mode import Mode
from qtmines.ui.settings.store import Option, number

CELL_SIZE = number("window/cell_size", 36, MIN_CELL, MAX_CELL)
ZOOMED_PAST_SCREEN = Option("window/zoomed_past_screen", "", str)
"""The size of the board that the player has zoomed until it scrolls, such as `30x16`."""

_SMALLEST_FITTED = 16
"""A board that fits only with smaller cells than this scrolls instead."""
_ZOOM_STEP = 1.125
_FIXED_STATES = Qt.WindowState.WindowMaximized | Qt.WindowState.WindowFullScreen
_SETTLE_MS = 100
"""A window manager sends a new size and a new state within this time, in either order."""
_TITLE_BAR = QSize(4, 36)
"""Allowed for the window's frame until the window manager has told its size."""
_INSIDE_FRAME = QPoint(2, 32)
"""Where the window's contents begin within that allowance."""


def install(context: Context) -> None:
    Zoom(context)


class Zoom(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        window, area, footer = (
            context.window,
            context.screens.game.area,
            context.screens.game.footer,
        )
        self._window, self._area, self._settings = window, area, context.settings
        self._games, self._footer = context.games, footer
        self._fitted_for: tuple[Size, Mode] | None = None
        # A window manager reports sizes late, so ours are told from the player's by their value.
        self._own_sizes: set[QSize] = set()
        self._last_size = QSize()
        self._side_before_resize = 0
        self._just_resized = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._missed_a_fit = False
        self._fitting = False
        self._scrolls = False
        area.resized.connect(self._on_resized)
        area.view.zoom_asked.connect(self.step)
        footer.height_wanted.connect(lambda pixels: self.grow_downward(pixels, footer.add_height))
        context.screens.switching.connect(self._on_switching)
        context.screens.switched.connect(self._on_switched)
        window.state_changed.connect(self.follow_window_state)
        # Another language or theme gives everything around the board another size.
        for signal in (window.retranslated, window.looks.changed):
            signal.connect(lambda: QTimer.singleShot(0, self, self._make_room))
        add = partial(context.commands.add, menu=Menu.VIEW, when=context.games.has_board)
        add(
            "zoom_in",
            lambda: self.tr("Zoom &In"),
            partial(self.step, 1),
            keys=[Key.ZoomIn, "Ctrl+="],
            repeats=True,
        )
        add(
            "zoom_out",
            lambda: self.tr("Zoom &Out"),
            partial(self.step, -1),
            keys=[Key.ZoomOut],
            repeats=True,
        )
        add("zoom_reset", lambda: self.tr("&Normal Size"), self.reset, keys=["Ctrl+0"])

    def _on_switching(self) -> None:
        self._fitting = True

    def _on_switched(self) -> None:
        self._fitting = False
        shape = self._games.shown.visible.size, self._games.mode
        if shape != self._fitted_for or not self._games.has_board():
            self._fitted_for = shape
            self._make_room()

    def _make_room(self) -> None:
        if self._games.has_board():
            self.fit_new_board()
        else:
            self.grow_window(self._window.size_for_start())

    def fit_new_board(self) -> None:
        """Use the player's cell size, or a smaller one if that spares them scrolling."""
        side = self._settings[CELL_SIZE]
        largest = self._fitted(self._most_room())
        keeps_zoom = self._settings[ZOOMED_PAST_SCREEN] == self._board_name()
        if largest >= _SMALLEST_FITTED and not keeps_zoom:
            side = largest if self._is_fixed() else min(side, largest)
        self._show(self._sharp(side))

    def step(self, steps: int) -> None:
        current = self._area.view.cell_size
        wanted = round(current * _ZOOM_STEP**steps)
        while self._sharp(wanted) == current and MIN_CELL < wanted < MAX_CELL:
            wanted += 1 if steps > 0 else -1
        side = self._sharp(wanted)
        self._remember(side, _SMALLEST_FITTED <= self._fitted(self._most_room()) < side)
        self._show(side)

    def reset(self) -> None:
        self._remember(CELL_SIZE.default, past_screen=False)
        self.fit_new_board()

    def follow_window_state(self, old: Qt.WindowState) -> None:
        """Maximising fills the screen with the board, but is no choice of a cell size."""
        if self._is_fixed():
            self._footer.give_height_back()
            self._own_sizes = {self._window.normalGeometry().size()}
            if self._just_resized.isActive():  # The new size came before the new state.
                self._settings[CELL_SIZE] = self._side_before_resize
        elif old & _FIXED_STATES:
            QTimer.singleShot(_SETTLE_MS, self, self._after_restoring)

    def _after_restoring(self) -> None:
        if self._area.isVisible() and self._missed_a_fit:
            self.fit_new_board()
        elif self._area.isVisible():
            self._fill_area()
        self._missed_a_fit = False

    def grow_downward(self, wanted: int, use: Callable[[int], object]) -> None:
        """Change the window's height by `wanted` pixels, or by as many as the screen has room for.

        `use` must give them to something under the board, which then stays where it is.
        """
        window = self._window
        below = window.screen().availableGeometry().bottom() - window.frameGeometry().bottom()
        change = min(wanted, 0 if self._is_fixed() else max(0, below))
        if change:
            self._missed_a_fit |= self._is_fixed()
            size = window.size() + QSize(0, 0 if self._is_fixed() else change)
            self._own_sizes |= {window.size(), size}
            with self.keeping_cell_size():
                use(change)
                QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
                window.resize(size)

    def grow_window(self, wanted: QSize) -> None:
        """Make the window at least this large, as far as the screen allows."""
        self._resize_window(wanted.expandedTo(self._window.size()))

    @contextmanager
    def keeping_cell_size(self) -> Iterator[None]:
        """Keep the cell size through changes of layout that are not the player's doing."""
        before, self._fitting = self._fitting, True
        try:
            yield
        finally:
            self._fitting = before

    def _show(self, side: int) -> None:
        view = self._area.view
        middle = view.indexAt(view.viewport().rect().center())
        self._area.set_cell_size(side)
        self._scrolls = side > self._fitted(self._most_room())
        bar = view.verticalScrollBar().sizeHint().width() if self._scrolls else 0
        self._resize_window(view.board_pixels() + QSize(bar, bar) + self._surround())
        view.scrollTo(middle, view.ScrollHint.PositionAtCenter)

    def _on_resized(self) -> None:
        size, unforced = self._window.size(), self._last_size.expandedTo(self._window.minimumSize())
        self._last_size = size
        if self._fitting or size in (unforced, *self._own_sizes) or not self._area.isVisible():
            return
        self._own_sizes.clear()
        side = self._fill_area()
        if self._is_fixed():
            self._own_sizes.add(self._window.normalGeometry().size())
        elif side:
            self._side_before_resize = self._settings[CELL_SIZE]
            self._just_resized.start()
            self._remember(side, past_screen=False)

    def _fill_area(self) -> int | None:
        """Size the cells to the room that there is, unless the board is better off scrolling."""
        side = self._fitted(self._area.size())
        if self._scrolls and side < self._area.view.cell_size:
            return None
        if side < MIN_CELL:
            self._area.set_cell_size(MIN_CELL)
            return None
        self._scrolls = False
        self._area.set_cell_size(side)
        return side

    def _resize_window(self, wanted: QSize) -> None:
        window = self._window
        if self._is_fixed():
            self._own_sizes.add(window.normalGeometry().size())
            self._missed_a_fit = True
            return
        size = wanted.boundedTo(self._largest_window()).expandedTo(window.minimumSize())
        self._own_sizes |= {window.size(), size}
        with self.keeping_cell_size():
            window.resize(size)
        screen, frame = window.screen().availableGeometry(), window.frameGeometry()
        frame.setSize(size + self._frame())
        if screen.contains(frame):
            return
        corner = QPoint(
            max(screen.left(), min(frame.left(), screen.right() + 1 - frame.width())),
            max(screen.top(), min(frame.top(), screen.bottom() + 1 - frame.height())),
        )
        if window.frameSize() == window.size():  # No frame yet, so `move` would leave it no room.
            window.setGeometry(QRect(corner + _INSIDE_FRAME, size))
        else:
            window.move(corner)

    def _remember(self, side: int, past_screen: bool) -> None:
        self._settings[CELL_SIZE] = side
        self._settings[ZOOMED_PAST_SCREEN] = self._board_name() if past_screen else ""

    def _board_name(self) -> str:
        size = self._area.view.board.visible.size
        return f"{size.width}x{size.height}"

    def _is_fixed(self) -> bool:
        return bool(self._window.windowState() & _FIXED_STATES)

    def _frame(self) -> QSize:
        known = self._window.frameGeometry().size() - self._window.size()
        return _TITLE_BAR if known.isNull() else known

    def _largest_window(self) -> QSize:
        return self._window.screen().availableSize() - self._frame()

    def _most_room(self) -> QSize:
        largest = self._window.size() if self._is_fixed() else self._largest_window()
        return largest - self._surround()

    def _surround(self) -> QSize:
        """The part of the window that is not the board's."""
        with self.keeping_cell_size():
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        return self._window.size() - self._area.size()

    def _fitted(self, room: QSize) -> int:
        size = self._area.view.board.visible.size
        side = min(room.width() // size.width, room.height() // size.height)
        return self._sharp(side) if side >= MIN_CELL else side

    def _sharp(self, side: int) -> int:
        """The nearest size at or below `side` that is a whole number of the screen's pixels."""
        side = min(max(side, MIN_CELL), MAX_CELL)
        ratio = self._window.devicePixelRatioF()
        near = range(side, max(side - 4, MIN_CELL - 1), -1)
        return next((each for each in near if (each * ratio).is_integer()), side)
