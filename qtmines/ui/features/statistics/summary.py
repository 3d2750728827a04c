"""The summary of the player's games, which is all of the statistics while Details is off."""

from functools import partial

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from qtmines.engine.rules import PRESETS
from qtmines.storage.history.summary import Summary, summary
from qtmines.ui.base.dialogs import SPACING, Button, Dialog, resize_in_lines, while_alive
from qtmines.ui.base.widgets import button, label
from qtmines.ui.context import Context
from qtmines.ui.features.statistics.tiles import CalendarTile, CountTile, TimesTile
from qtmines.ui.settings.options import DIFFICULTY
from qtmines.ui.text import formatting

_MOST_BEST_TIMES = 6
translate = QCoreApplication.translate


class SummaryPage(QWidget):
    """Shows the tiles. It reads the history each time that it comes into view."""

    filled = Signal(str)
    """The tiles have their figures. It carries them as sentences."""
    game_begun = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._promise = label(wrap=True)
        self._play = button(lambda: self.tr("Play a &game"), self._begin_game)
        self._games, self._wins = CountTile(self.tr("Games")), CountTile(self.tr("Wins"))
        self._streak = CountTile(self.tr("Wins in a row"))
        self._times = TimesTile(self.tr("Best times"))
        self._calendar = CalendarTile(self.tr("Days that you played"))
        offer, column = QHBoxLayout(), QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(SPACING)
        offer.addWidget(self._promise, 1)
        offer.addWidget(self._play)
        column.addLayout(offer)
        for tiles in ((self._games, self._wins, self._streak), (self._times, self._calendar)):
            column.addLayout(row := QHBoxLayout())
            for tile in tiles:
                row.addWidget(tile, 1)
        column.addStretch()
        self._promise.hide()
        self._play.hide()

    def showEvent(self, event: QShowEvent) -> None:
        self.reload()

    def reload(self) -> None:
        question = partial(summary, days=list(self._calendar.days))
        self._context.history.ask(question, while_alive(self, self._show))

    def _show(self, found: Summary) -> None:
        practice = self.tr("and %Ln for practice", "", found.practice)
        self._games.show_count(found.games, practice if found.practice else "")
        with_help = self.tr("%Ln with help", "", found.won_with_help)
        self._wins.show_count(found.wins, with_help if found.won_with_help else "")
        self._streak.show_count(found.streak, self.tr("without help"))
        how = "" if found.best else self.tr("Win without help to set one.")
        self._times.show_times(self._best_times(found), how)
        self._calendar.show_days(found.days_played)
        is_empty = not (found.games or found.practice)
        self._promise.setText(
            self.tr("Imported games are not counted on this page.")
            if found.has_imports
            else self.tr("No games yet. Your wins and your best times will be here.")
        )
        self._promise.setVisible(is_empty)
        self._play.setVisible(is_empty)
        if is_empty:
            self._play.setDefault(True)
            self._play.setFocus()
        spoken = (tile.accessibleName() for tile in (self._games, self._wins, self._times))
        self.filled.emit(self._promise.text() if is_empty else formatting.join(*spoken))

    def _best_times(self, found: Summary) -> dict[str, str]:
        """Return a time for each of the three difficulties, then for the other kinds of game."""
        times = {formatting.preset_name(preset): self.tr("none yet") for preset in PRESETS}
        for win in found.best:
            name = formatting.kind(win.kind, "")
            if name in times or len(times) < _MOST_BEST_TIMES:
                times[name] = formatting.seconds(win.measures.time_ms)
        return times

    def _begin_game(self) -> None:
        self.game_begun.emit()
        own = self._context.own_game
        if own.unfinished():
            own.resume()
        else:
            own.start(self._context.settings[DIFFICULTY])


class SummaryDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(lambda: translate("StatisticsDialog", "Statistics"), context.window)
        self.summary = SummaryPage(context)
        self.summary.game_begun.connect(self.accept)
        self.summary.filled.connect(self._make_room)
        self.summary.filled.connect(context.announced)
        self.body.addWidget(self.summary, 1)
        self.add_buttons(Button.Close).button(Button.Close).setFocus()
        resize_in_lines(self, 42, 26)

    def _make_room(self) -> None:
        self.resize(self.size().expandedTo(self.sizeHint()))
