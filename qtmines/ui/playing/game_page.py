"""The page beside the board while a game lasts."""

from PySide6.QtWidgets import QVBoxLayout

from qtmines.engine.game import State
from qtmines.engine.moves import Consult, Hint, Outcome
from qtmines.ui.base.language import Text
from qtmines.ui.base.widgets import command_button, label, muted
from qtmines.ui.context import Context
from qtmines.ui.game.activity import Activity
from qtmines.ui.panel.page import PanelPage, show_text
from qtmines.ui.playing.counters import GameCounters
from qtmines.ui.settings.options import DETAILS, KEEPS_COACH_OUT
from qtmines.ui.text import formatting, game_status
from qtmines.ui.window.game_menu import difficulty_button


class GamePage(PanelPage):
    def __init__(self, context: Context, activity: Activity) -> None:
        super().__init__(opens_panel=False)
        self._own, self._activity, commands = context.own_game, activity, context.commands
        self._flag_mode = commands["flag_mode"]
        self._settings = context.settings
        self._facts, self._goal = muted(label(wrap=True)), muted(label(wrap=True))
        self._goal_text: Text = str
        self.progress = QVBoxLayout()
        """Room under the goal, in which a subclass shows how the game stands."""
        self._tip = label(wrap=True)
        self._difficulty = difficulty_button(commands, lambda: self.tr("Change &difficulty"))
        self._pause = command_button(commands["pause"], lambda: self.tr("Pau&se"))
        self._kept = label(
            lambda: self.tr("Your last game is kept until you open a cell here."), wrap=True
        )
        self._undo = command_button(commands["take_back"], lambda: self.tr("&Undo"))
        self.body.addWidget(self._facts)
        self.body.addWidget(self._goal)
        self.body.addLayout(self.progress)
        self.counters = GameCounters(context.settings, activity)
        self.counters.counted.connect(self.brief_changed)
        self.body.addWidget(self.counters)
        self.body.addSpacing(4)
        for widget in (self._difficulty, self._pause, self._tip, self._kept, self._undo):
            self.body.addWidget(widget)
        for text in (self._tip, self._kept):
            text.setContentsMargins(0, 8, 0, 0)
        self._about_help = muted(label(wrap=True))
        self._more_help = (
            command_button(commands["odds"], lambda: self.tr("&Probabilities")),
            command_button(commands["hint"], lambda: self.tr("Reveal &a mine")),
        )
        self._explain = command_button(commands["explain"], lambda: self.tr("E&xplain"))
        for widget in (self._about_help, *self._more_help, self._explain):
            self.foot.addWidget(widget)
        self._flag_mode.toggled.connect(self.describe)
        context.settings.watch(self, self._show_buttons, KEEPS_COACH_OUT)

    def brief(self) -> list[str]:
        """List the counters in ever shorter forms: fewer of them, and at last without names."""
        named = [f"{name} {value}" for name, value, _ in self.counters.figures]
        bare = [value for _, value, _ in self.counters.figures]
        counts = range(len(named), 0, -1)
        return [" · ".join(texts[:count]) for texts in (named, bare) for count in counts]

    def show_goal(self, goal: Text) -> None:
        """Show a line about what there is to beat, such as the best time."""
        self._goal_text = goal
        self.describe()

    def follow_move(self, outcome: Outcome) -> None:
        """Describe the game again if a move changes this page. Most do not, and must stay quick."""
        is_help = isinstance(outcome.move, Consult | Hint)
        if outcome.hit or outcome.defused or is_help or self._activity.session.game.is_clear:
            self.describe()

    def describe(self) -> None:
        session = self._activity.session
        goal, details = self._goal_text(), self._settings[DETAILS]
        is_new = not (goal or details)
        self.heading.setText(formatting.game_name(session.record))
        self._facts.setText(game_status.facts(session, details))
        show_text(self._goal, goal)
        show_text(self._tip, game_status.next_step(session, self._flag_mode.isChecked(), is_new))
        self._show_buttons()
        self.counters.follow()
        self.changed.emit()

    def _line_about_help(self) -> str:
        if self._own.keeps_coach_out():
            return ""
        if self._activity.session.game.rules.hide_after_ms:
            return self.tr("Explain is off under Hidden, since it would give numbers away.")
        if self._own.needs_warning_of_help():
            return formatting.join(self.tr("Stuck? Explain helps."), game_status.help_warning())
        return ""

    def _show_buttons(self) -> None:
        """Show every button with Details on, and otherwise Explain and the most useful other."""
        details, can_undo = self._settings[DETAILS], self._own.can_bring_back()
        is_ready = self._activity.session.game.state is State.READY
        self._kept.setVisible(can_undo and is_ready)
        self._undo.setVisible(can_undo)
        has_choice = not self._activity.session.record.is_contest
        self._difficulty.setVisible(has_choice and (details or (is_ready and not can_undo)))
        self._pause.setVisible(details or not (is_ready or can_undo))
        has_coach = not self._own.keeps_coach_out()
        show_text(self._about_help, self._line_about_help())
        self._explain.setVisible(has_coach)
        for each in self._more_help:
            each.setVisible(details and has_coach)
