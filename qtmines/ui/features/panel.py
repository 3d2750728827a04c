"""Showing and hiding the side panel, and its page for a game in progress."""

from PySide6.QtCore import QCoreApplication

from qtmines.engine.game import State
from qtmines.engine.moves import Consult, Hint, Outcome
from qtmines.storage.records import best_time
from qtmines.ui.base.language import keep_translated
from qtmines.ui.base.widgets import IconButton, command_button, label, muted
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.settings.store import switch
from qtmines.ui.text import summary, wording
from qtmines.ui.window.game_menu import difficulty_button
from qtmines.ui.window.page import PanelPage, Rank, show_text

PANEL = switch("window/panel", True)
translate = QCoreApplication.translate


def install(context: Context) -> None:
    settings, panel = context.settings, context.panel
    context.commands.add(
        "panel",
        lambda: translate("Panel", "Side &Panel"),
        lambda: settings.change(PANEL, not settings[PANEL]),
        keys=["Ctrl+B"],
        menu=Menu.VIEW_WINDOW,
        checked=lambda: settings[PANEL],
    )
    panel.add_page(GamePage(context))
    menu = IconButton(context.looks, lambda: translate("Panel", "Menu"), "menu")
    menu.clicked.connect(context.screens.game.open_menu)
    panel.tools.insertWidget(0, menu)
    settings.watch(panel, lambda: panel.choose(settings[PANEL]), PANEL)


class GamePage(PanelPage):
    def __init__(self, context: Context) -> None:
        super().__init__(Rank.GAME)
        self._games, commands = context.games, context.commands
        self._flag_mode = commands["flag_mode"]
        self._facts, self._best, self._tip = (
            muted(label(wrap=True)),
            muted(label()),
            label(wrap=True),
        )
        self.body.addWidget(self._facts)
        self.body.addWidget(self._best)
        self.body.addSpacing(4)
        self.body.addWidget(difficulty_button(commands, lambda: self.tr("Change &difficulty")))
        self.body.addWidget(command_button(commands["pause"], lambda: self.tr("Pau&se")))
        self.body.addWidget(self._tip)
        self._kept = label(
            lambda: self.tr("Your last game is kept until you open a cell here."), wrap=True
        )
        self._undo = command_button(commands["take_back"], lambda: self.tr("&Undo"))
        for widget in (self._tip, self._kept):
            widget.setContentsMargins(0, 8, 0, 0)
        self.body.addWidget(self._kept)
        self.body.addWidget(self._undo)
        self.foot.addWidget(
            command_button(commands["explain"], lambda: self.tr("E&xplain"), primary=True)
        )
        self.foot.addWidget(command_button(commands["odds"], lambda: self.tr("&Probabilities")))
        self.foot.addWidget(command_button(commands["hint"], lambda: self.tr("Reveal &a mine")))
        self._best_ms: int | None = None
        self._archive = context.archive
        for signal in (self._games.state_changed, self._flag_mode.toggled):
            signal.connect(self._refresh)
        self._games.model.modelReset.connect(self._find_best)
        self._games.model.played.connect(self._on_played)
        keep_translated(self, self._refresh)

    def is_wanted(self) -> bool:
        return True

    def _find_best(self) -> None:
        if self._games.is_playing():
            kind = self._games.own.record.kind
            self._archive.ask(lambda history: best_time(history, kind), self._on_best)

    def _on_best(self, best_ms: int | None) -> None:
        self._best_ms = best_ms
        self._refresh()

    def _on_played(self, outcome: Outcome) -> None:
        """Most moves change nothing here, and must stay quick."""
        if (
            outcome.hit
            or isinstance(outcome.move, Consult | Hint)
            or self._games.shown.game.is_clear
        ):
            self._refresh()

    def _refresh(self) -> None:
        session = self._games.shown
        if self._games.is_playing() and session.game.is_over:  # The result covers this page.
            return
        best_ms = self._best_ms
        self.heading.setText(wording.difficulty_name(session.record.difficulty))
        self._facts.setText(summary.facts(session))
        show_text(self._best, "" if best_ms is None else wording.best_time(best_ms))
        show_text(self._tip, summary.next_step(session, self._flag_mode.isChecked()))
        self._kept.setVisible(self._games.can_bring_back() and session.game.state is State.READY)
        self._undo.setVisible(self._games.can_bring_back())
        self.changed.emit()
