"""The start screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtSvgWidgets import QSvgWidget
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from qtmines.engine.rules import PRESETS
from qtmines.ui.base.language import keep_translated, without_mnemonic
from qtmines.ui.base.theme import ICON
from qtmines.ui.base.widgets import Panel, button, label, muted, restyle, scrolling
from qtmines.ui.commands.registry import Commands
from qtmines.ui.settings import options
from qtmines.ui.settings.store import Settings
from qtmines.ui.text import wording
from qtmines.ui.window.mods_panel import ModsPanel

if TYPE_CHECKING:
    from qtmines.play.record import Unfinished


class Card(QPushButton):
    """A large button with a second line."""

    def __init__(self) -> None:
        super().__init__()
        self.setAutoDefault(True)
        self.setObjectName("card")  # The style sheet hides its own text, for the labels' sake.
        self._title, self._detail = label(scale=1.2), label()
        self._title.setBuddy(self)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(14, 9, 14, 9)
        self._column.setSpacing(1)
        self._column.addWidget(self._title)
        self._column.addWidget(self._detail)

    def describe(self, title: str, detail: str) -> None:
        self.setText(without_mnemonic(title))  # The label has it, and presses its buddy.
        self.setAccessibleDescription(detail)
        self._title.setText(title)
        self._detail.setText(detail)

    def set_primary(self, primary: bool) -> None:
        for widget in (self, self._title, self._detail):
            restyle(widget, "primary", primary)

    def sizeHint(self) -> QSize:
        return self._column.sizeHint()

    minimumSizeHint = sizeHint


class StartScreen(QWidget):
    continued = Signal()

    def __init__(self, commands: Commands, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._unfinished: Unfinished | None = None
        self.continue_card = Card()
        self.continue_card.clicked.connect(self.continued)
        self.cards: dict[str | None, Card] = {key: Card() for key in (*PRESETS, None)}

        panel = Panel()
        column = QVBoxLayout(panel)
        column.setContentsMargins(20, 16, 20, 20)
        column.setSpacing(10)
        column.addLayout(self._title())
        self._nothing_saved = label(lambda: self.tr("There is no saved game to resume."))
        column.addWidget(self._nothing_saved)
        column.addWidget(self.continue_card)
        column.addLayout(self._difficulties([commands[name] for name in (*PRESETS, "custom")]))
        column.addWidget(label(lambda: self.tr("Mods"), scale=1))
        column.addWidget(ModsPanel(settings))
        column.addLayout(self._links(commands))
        self._page = QWidget()
        QGridLayout(self._page).addWidget(panel, 0, 0, Qt.AlignmentFlag.AlignCenter)
        outer = QVBoxLayout(self)
        outer.setContentsMargins(0, 0, 0, 0)
        outer.addWidget(scrolling(self._page))
        keep_translated(self, self._describe_cards)

    def sizeHint(self) -> QSize:
        return self._page.sizeHint() + QSize(24, 24)

    def present(self, unfinished: Unfinished | None) -> None:
        """Offer to continue a game if there is one, and else the last choice."""
        self._unfinished = unfinished
        self._describe_cards()
        self._nothing_saved.hide()
        self.continue_card.setVisible(unfinished is not None)
        last = self.cards[self._settings[options.DIFFICULTY].preset]
        first = self.continue_card if unfinished else last
        for card in (self.continue_card, *self.cards.values()):
            card.set_primary(card is first)
        first.setFocus()

    def say_loading(self) -> None:
        self.continue_card.describe(self.tr("Con&tinue"), self.tr("One moment…"))

    def say_nothing_is_saved(self) -> None:
        self._nothing_saved.show()

    def _links(self, commands: Commands) -> QHBoxLayout:
        row = QHBoxLayout()
        row.addWidget(button(lambda: self.tr("&Statistics"), commands["statistics"].trigger))
        row.addWidget(button(lambda: self.tr("&Preferences"), commands["preferences"].trigger))
        return row

    def _title(self) -> QHBoxLayout:
        logo = QSvgWidget(str(ICON))
        logo.setFixedSize(64, 64)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(label(lambda: "qtmines", scale=2.4))
        words.addWidget(muted(label(lambda: self.tr("Open every cell that is not a mine."))))
        row = QHBoxLayout()
        row.setSpacing(14)
        row.addWidget(logo)
        row.addLayout(words, 1)
        return row

    def _difficulties(self, actions: list[QAction]) -> QGridLayout:
        grid = QGridLayout()
        for place, (card, action) in enumerate(zip(self.cards.values(), actions, strict=True)):
            card.clicked.connect(action.trigger)
            grid.addWidget(card, *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
        return grid

    def _describe_cards(self) -> None:
        titles = (self.tr("&Beginner"), self.tr("&Intermediate"), self.tr("E&xpert"))
        for title, (key, preset) in zip(titles, PRESETS.items(), strict=True):
            self.cards[key].describe(title, wording.board(preset))
        self.cards[None].describe(
            self.tr("C&ustom…"), wording.board(self._settings[options.CUSTOM])
        )
        if game := self._unfinished:
            name = wording.difficulty_name(game.difficulty)
            time = wording.clock(game.elapsed_ms // 1000)
            self.continue_card.describe(self.tr("Con&tinue"), f"{name} · {time}")
