"""The page beside the board while a game lasts."""

from qtmines.engine.game import State
from qtmines.engine.moves import Consult, Hint, Outcome
from qtmines.storage.history.records import best_time
from qtmines.ui.base.widgets import command_button, label, muted
from qtmines.ui.context import Context
from qtmines.ui.panel.page import PanelPage, show_text
from qtmines.ui.text import formatting, game_status
from qtmines.ui.window.game_menu import difficulty_button


class GamePage(PanelPage):
    def __init__(self, context: Context) -> None:
        super().__init__(opens_panel=False)
        self._own, commands = context.own_game, context.commands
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
        self._history = context.history
        self._flag_mode.toggled.connect(self.describe)
        self._own.rules_changed.connect(self.find_best_time)

    def find_best_time(self) -> None:
        kind = self._own.session.record.kind
        self._history.ask(lambda history: best_time(history, kind), self._on_best)

    def _on_best(self, best_ms: int | None) -> None:
        self._best_ms = best_ms
        self.describe()

    def follow_move(self, outcome: Outcome) -> None:
        """Describe the game again if a move changes this page. Most do not, and must stay quick."""
        is_help = isinstance(outcome.move, Consult | Hint)
        if outcome.hit or is_help or self._own.session.game.is_clear:
            self.describe()

    def describe(self) -> None:
        session = self._own.session
        best_ms = self._best_ms
        self.heading.setText(formatting.difficulty_name(session.record.difficulty))
        self._facts.setText(game_status.facts(session))
        show_text(self._best, "" if best_ms is None else formatting.best_time(best_ms))
        show_text(self._tip, game_status.next_step(session, self._flag_mode.isChecked()))
        self._kept.setVisible(self._own.can_bring_back() and session.game.state is State.READY)
        self._undo.setVisible(self._own.can_bring_back())
        self.changed.emit()
