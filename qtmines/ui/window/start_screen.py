"""The start screen."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtSvgWidgets import QSvgWidget
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from qtmines.engine.rules import PRESETS, Difficulty, Rules
from qtmines.ui.base.language import Text, keep_translated
from qtmines.ui.base.text_size import plain_line
from qtmines.ui.base.theme import ICON, Looks
from qtmines.ui.base.widgets import Panel, button, label, muted, scrolling
from qtmines.ui.commands.registry import Commands
from qtmines.ui.settings import options
from qtmines.ui.settings.store import Settings
from qtmines.ui.text import formatting
from qtmines.ui.window.cards import Card, ProgressDots, Thumbnail
from qtmines.ui.window.daily_card import DailyCards
from qtmines.ui.window.mod_chips import ModChips

if TYPE_CHECKING:
    from qtmines.play.record import Unfinished

_CUSTOM = "custom"


class StartScreen(QWidget):
    continued = Signal()

    def __init__(self, commands: Commands, settings: Settings, looks: Looks) -> None:
        super().__init__()
        self._settings = settings
        self._unfinished: Unfinished | None = None
        self._best_ms: dict[Difficulty, int | None] = {}
        self._lessons_done: Sequence[bool] = ()
        self._next_lesson: Text = str
        self.continue_card = Card()
        self.continue_card.clicked.connect(self.continued)
        self._thumbnails = {key: Thumbnail(looks) for key in (*PRESETS, _CUSTOM)}
        self.cards = {key: Card(each, has_record=True) for key, each in self._thumbnails.items()}

        panel = Panel()
        column, grid = QVBoxLayout(panel), QGridLayout()
        column.setContentsMargins(22, 16, 22, 18)
        for layout in (column, grid):
            layout.setSpacing(10)
        column.addLayout(self._title())
        self._nothing_saved = label(lambda: self.tr("There is no saved game to resume."))
        column.addWidget(self._nothing_saved)
        column.addWidget(self.continue_card)
        for place, (key, card) in enumerate(self.cards.items()):
            card.clicked.connect(commands[key].trigger)
            grid.addWidget(card, *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
            grid.setColumnMinimumWidth(place % 2, 15 * plain_line(self))
        column.addLayout(grid)
        self.daily = DailyCards(commands)
        column.addLayout(self.daily)
        self._learn_card, self._dots = Card(), ProgressDots(looks)
        self._learn_card.add_beside_title(self._dots)
        self._learn_card.clicked.connect(commands["learn"].trigger)
        column.addWidget(self._learn_card)
        column.addWidget(ModChips(settings, panel))
        column.addLayout(self._links(commands))
        self._page = QWidget()
        QGridLayout(self._page).addWidget(panel, 0, 0, Qt.AlignmentFlag.AlignCenter)
        outer = QVBoxLayout(self)
        outer.setContentsMargins(0, 0, 0, 0)
        outer.addWidget(scrolling(self._page))
        keep_translated(self, self._describe_cards)
        settings.watch(
            self,
            self._describe_cards,
            options.MODS,
            options.CUSTOM,
            options.HIDE_CLOCK,
            options.COURSE_FINISHED,
        )

    def sizeHint(self) -> QSize:
        roomy = QSize(45, 34) * plain_line(self)
        return (self._page.sizeHint() + QSize(12, 12)).expandedTo(roomy)

    def difficulties(self) -> dict[str, Difficulty]:
        return PRESETS | {_CUSTOM: self._settings[options.CUSTOM]}

    def present(self, unfinished: Unfinished | None) -> None:
        """Highlight the card of the game to continue, or else that of the last difficulty."""
        self._unfinished = unfinished
        self._describe_cards()
        self._nothing_saved.hide()
        self.continue_card.setVisible(unfinished is not None)
        last = self.cards[self._settings[options.DIFFICULTY].preset or _CUSTOM]
        first = self.continue_card if unfinished else last
        for card in (self.continue_card, *self.cards.values()):
            card.set_primary(card is first)
        first.setFocus()

    def show_best_times(self, best_ms: dict[Difficulty, int | None]) -> None:
        self._best_ms = best_ms
        self._describe_cards()

    def show_course(self, done: Sequence[bool], next_title: Text) -> None:
        """Show which of the lessons are done, and the title of the next."""
        self._lessons_done, self._next_lesson = done, next_title
        self._dots.show_done(done)
        self._describe_course()

    def say_loading(self) -> None:
        self.continue_card.describe(self.tr("Con&tinue"), self.tr("One moment…"))

    def say_nothing_is_saved(self) -> None:
        self._nothing_saved.show()

    def _links(self, commands: Commands) -> QHBoxLayout:
        row = QHBoxLayout()
        row.addWidget(button(lambda: self.tr("&Mods (extra rules)…"), commands["mods"].trigger))
        row.addWidget(button(lambda: self.tr("&Drills (puzzles)"), commands["drill"].trigger))
        row.addWidget(button(lambda: self.tr("&Statistics"), commands["statistics"].trigger))
        row.addWidget(button(lambda: self.tr("&Preferences"), commands["preferences"].trigger))
        return row

    def _title(self) -> QHBoxLayout:
        logo = QSvgWidget(str(ICON))
        logo.setFixedSize(QSize(36, 36) * plain_line(self) / 10)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(label(lambda: "qtmines", scale=2.2))
        words.addWidget(muted(label(lambda: self.tr("Open every cell that is not a mine."))))
        row = QHBoxLayout()
        row.setSpacing(14)
        row.addWidget(logo)
        row.addLayout(words, 1)
        return row

    def _describe_cards(self) -> None:
        titles = (
            self.tr("&Beginner"),
            self.tr("&Intermediate"),
            self.tr("E&xpert"),
            self.tr("C&ustom…"),
        )
        mods = options.mods(self._settings)
        for title, (key, chosen) in zip(titles, self.difficulties().items(), strict=True):
            if (best_ms := self._best_ms.get(chosen)) is None:
                record = self.tr("No best time yet")
            else:
                record = f"★ {formatting.best_time(best_ms)}"
            board = formatting.board(mods.apply(Rules(chosen.size, chosen.mines)))
            self.cards[key].describe(title, board, record)
            self._thumbnails[key].board = chosen.size
            self._thumbnails[key].update()
        self._describe_course()
        if game := self._unfinished:
            name = formatting.game_name(game)
            time = formatting.clock(game.elapsed_ms // 1000)
            line = name if self._settings[options.HIDE_CLOCK] else f"{name} · {time}"
            self.continue_card.describe(self.tr("Con&tinue"), line)

    def _describe_course(self) -> None:
        line, done = self.tr("Three short lessons are enough to begin."), self._lessons_done
        if any(done):
            line = self.tr("{done} of {count} done. Next: {title}")
            line = line.format(done=sum(done), count=len(done), title=self._next_lesson())
        self._learn_card.describe(self.tr("&Learn to play"), line)
        self._learn_card.setVisible(not self._settings[options.COURSE_FINISHED])
