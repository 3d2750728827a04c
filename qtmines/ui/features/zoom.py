"""Keeps the size of the cells and the size of the window in step."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtWidgets import QApplication

from qtmines.engine.grid import Size
from qtmines.ui.board.tiles import MAX_CELL, MIN_CELL
from qtmines.ui.commands.keymap import Key
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.settings.options import DETAILS
from qtmines.ui.settings.store import Option, number
from qtmines.ui.window.game_screen import GAP
from qtmines.ui.window.placement import ancestors, is_fixed, largest_size, resize_window


def _parse_sides(text: str) -> dict[str, int]:
    sides = {board: int(side) for board, side in (each.split(":") for each in text.split())}
    return {board: side for board, side in sides.items() if MIN_CELL <= side <= MAX_CELL}


def _write_sides(sides: dict[str, int]) -> str:
    return " ".join(f"{board}:{side}" for board, side in sides.items())


CELL_SIZE = number("window/cell_size", 44, MIN_CELL, MAX_CELL)
CELL_SIZES: Option[dict[str, int]] = Option("window/cell_sizes", {}, _parse_sides, _write_sides)
"""The size of a cell for each size of board that the player has zoomed, such as `30x16`."""
ZOOMED_PAST_SCREEN = Option("window/zoomed_past_screen", "", str)
"""The size of the board that the player has zoomed until it scrolls."""

_REMEMBERED_BOARDS = 20
_SCROLLING_SIDE = 28
"""The size of a cell on a board that cannot fit the screen, until the player zooms it."""
_LINES_A_CELL = 2.3
"""A cell's least default size in lines of text, which makes Beginner as tall as the panel."""
_ZOOM_STEP = 1.125
_SETTLE_MS = 150
"""How long to wait for a window manager, which sends a new size and state in either order."""


def install(context: Context) -> None:
    Zoom(context)


class Zoom(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._window, self._area = context.window, context.screens.game.area
        self._settings, self._panel = context.settings, context.panel
        self._activities, self._shows_board = context.activities, context.screens.shows_board
        self._fitted_for = ""
        self._arranged_for: Size | None = None
        self._side: int | None = None
        """What the cells should measure, or None to fill the room that there is."""
        self._scrolls = False
        # A window manager reports sizes late, so ours are told from the player's by their value.
        self._own_sizes: set[QSize] = set()
        self._last_size = QSize()
        self._resized_by_player = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._resized_by_player.timeout.connect(self._remember_resize)
        self._area.resized.connect(self._on_resized)
        self._area.view.zoom_asked.connect(self.step)
        self._panel.toggled.connect(self._follow_panel)
        context.activities.switched.connect(self._on_switched)
        context.closing.connect(self._on_closing)
        self._window.state_changed.connect(self._follow_window_state)
        # Another language or theme gives everything around the board another size.
        for signal in (self._window.retranslated, context.looks.changed):
            signal.connect(self._make_room, Qt.ConnectionType.QueuedConnection)
        context.settings.changed.connect(self._follow_details)
        add = partial(context.add_board_command, menu=Menu.VIEW)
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

    def step(self, steps: int) -> None:
        current = self._area.view.cell_size
        wanted = round(current * _ZOOM_STEP**steps)
        while self._sharp(wanted) == current and MIN_CELL < wanted < MAX_CELL:
            wanted += 1 if steps > 0 else -1
        side = self._sharp(wanted)
        self._remember(side, past_screen=side > self._largest_side())
        self._show(side)

    def reset(self) -> None:
        self._settings.reset([CELL_SIZE])
        self._remember(None)
        self._make_room()

    def _on_switched(self) -> None:
        shape = self._board_name() if self._shows_board() else ""
        if shape != self._fitted_for or not shape:
            self._resized_by_player.stop()
            self._fitted_for = shape
            self._make_room()
        elif self._area.view.board.visible.size != self._arranged_for:
            self._arrange()

    def _make_room(self) -> None:
        """Use the player's cell size, or a smaller one if that spares them scrolling."""
        if not self._fitted_for:
            self._resize(self._window.size_for_start().expandedTo(self._window.size()))
            return
        board, largest = self._board_name(), self._largest_side()
        own = self._settings[CELL_SIZES].get(board)
        side = own or max(self._usual_side(), self._least_side())
        if largest < MIN_CELL:
            self._show(own or min(side, self._for_font(_SCROLLING_SIDE)))
        elif self._settings[ZOOMED_PAST_SCREEN] == board:
            self._show(side)
        else:
            # Unless the player has zoomed, there is room for the panel to open with no cell moved.
            beside_panel = largest
            if not (own or self._panel.is_open):
                beside_panel = self._largest_side(adds_panel=True)
            side = min(side, beside_panel if beside_panel >= MIN_CELL else largest)
            self._show(None if is_fixed(self._window) else side)

    def _usual_side(self) -> int:
        """Return the saved size of a cell. Its default grows with a large font."""
        saved = self._settings[CELL_SIZE]
        return self._for_font(saved) if saved == CELL_SIZE.default else saved

    def _least_side(self) -> int:
        return self._for_font(self._activities.top.least_cell_side)

    def _for_font(self, side: int) -> int:
        """Return a default size of a cell, enlarged if the font is large."""
        growth = _LINES_A_CELL * self._area.fontMetrics().height() / CELL_SIZE.default
        return round(side * max(1, growth))

    def _show(self, side: int | None) -> None:
        view = self._area.view
        middle = view.indexAt(view.viewport().rect().center())
        self._side = None if side is None else self._sharp(side)
        self._scrolls = self._side is not None and self._side > self._largest_side()
        if self._side:
            size, bar = self._sized_as(), view.verticalScrollBar().sizeHint().width()
            board = QSize(size.width, size.height) * self._side + QSize(bar, bar) * self._scrolls
            least_room = self._activities.top.least_room * min(self._side, self._least_side())
            board = board.expandedTo(least_room)
            beside_panel = QSize(0, self._panel.sizeHint().height() if self._panel.is_open else 0)
            self._resize((board + self._surround()).expandedTo(beside_panel))
        self._arrange()
        view.scrollTo(middle, view.ScrollHint.PositionAtCenter)

    def _arrange(self) -> None:
        room, self._arranged_for = self._area.room(), self._area.view.board.visible.size
        fitted = min(self._fitted(room), self._fitted(room, self._arranged_for))
        if self._scrolls and self._side:
            self._area.set_cell_size(self._side)
        else:
            self._area.set_cell_size(max(MIN_CELL, min(self._side or MAX_CELL, fitted)))

    def _follow_details(self, option: object) -> None:
        """Make room for the panel, whose height depends on Details."""
        if option is DETAILS and self._fitted_for:
            self._make_room()

    def _follow_panel(self, before: QSize) -> None:
        """Widen or narrow the window by the panel's width at its right, so that no cell moves."""
        if self._fitted_for == self._board_name():
            change = self._panel.sizeHint().width() + GAP
            wider = QSize(change if self._panel.is_open else -change, 0)
            self._surround()
            self._resize(before + wider, keep_centre=False)

    def _on_resized(self) -> None:
        size, unforced = self._window.size(), self._last_size.expandedTo(self._window.minimumSize())
        is_ours = size in (unforced, *self._own_sizes) or self._last_size.isEmpty()
        self._last_size = size
        if self._fitted_for != self._board_name():
            return
        if not is_ours:
            self._own_sizes.clear()
            if not self._scrolls or self._fitted(self._area.room()) >= (self._side or 0):
                self._side, self._scrolls = None, False
                self._resized_by_player.start()
        self._arrange()

    def _remember_resize(self) -> None:
        """Save the cell size that the player's resizing gave, unless the window is maximised."""
        self._resized_by_player.stop()
        if not is_fixed(self._window):
            self._remember(self._area.view.cell_size)

    def _on_closing(self) -> None:
        if self._resized_by_player.isActive():
            self._remember_resize()

    def _follow_window_state(self, old: Qt.WindowState) -> None:
        if is_fixed(self._window) != is_fixed(old):
            QTimer.singleShot(_SETTLE_MS // 2, self, self._after_change_of_state)

    def _after_change_of_state(self) -> None:
        self._resized_by_player.stop()
        self._make_room()

    def _resize(self, wanted: QSize, keep_centre: bool = True) -> None:
        window = self._window
        if not is_fixed(window):
            size = wanted.boundedTo(largest_size(window)).expandedTo(window.minimumSize())
            self._own_sizes |= {window.size(), size}
            resize_window(window, size, keep_centre)

    def _remember(self, side: int | None, past_screen: bool = False) -> None:
        board = self._board_name()
        others = [each for each in self._settings[CELL_SIZES].items() if each[0] != board]
        own = {} if side is None else {board: side}
        self._settings[CELL_SIZES] = dict(others[-_REMEMBERED_BOARDS:]) | own
        self._settings[ZOOMED_PAST_SCREEN] = board if past_screen else ""

    def _sized_as(self) -> Size:
        return self._activities.top.sized_as or self._area.view.board.visible.size

    def _board_name(self) -> str:
        size = self._sized_as()
        return f"{size.width}x{size.height}"

    def _largest_side(self, adds_panel: bool = False) -> int:
        window = self._window
        largest = window.size() if is_fixed(window) else largest_size(window)
        panel = QSize(self._panel.sizeHint().width() + GAP if adds_panel else 0, 0)
        return self._fitted(largest - self._surround() - panel)

    def _surround(self) -> QSize:
        """Return how much wider and taller the window is than the room for the board."""
        self._own_sizes.add(self._window.size())
        for widget in ancestors(self._area):  # Qt would lay them out later, one at a time.
            if layout := widget.layout():
                layout.invalidate()
                layout.activate()
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        return self._window.size() - self._area.room()

    def _fitted(self, room: QSize, size: Size | None = None) -> int:
        size = size or self._sized_as()
        side = min(room.width() // size.width, room.height() // size.height)
        return self._sharp(side) if side >= MIN_CELL else side

    def _sharp(self, side: int) -> int:
        """Return the nearest size at or below `side` that is a whole number of screen pixels."""
        side = min(max(side, MIN_CELL), MAX_CELL)
        ratio = self._window.devicePixelRatioF()
        near = range(side, max(side - 4, MIN_CELL - 1), -1)
        return next((each for each in near if (each * ratio).is_integer()), side)
