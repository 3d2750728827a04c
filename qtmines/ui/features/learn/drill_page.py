"""The page beside the board in a round of drills."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtmines.training.rounds import ROUND, Attempt, Setup
from qtmines.ui.base.widgets import button, command_button, label, muted
from qtmines.ui.context import Context
from qtmines.ui.explain.proofs import pattern_name
from qtmines.ui.features.learn.praise import praise_label
from qtmines.ui.panel.figures import Figures
from qtmines.ui.panel.page import PanelPage, show_text
from qtmines.ui.settings import options
from qtmines.ui.text import formatting


class SetupBox(QWidget):
    """Says what the player has chosen for their drills, above the button that changes it."""

    def __init__(self, ask_for_options: Callable[[], object]) -> None:
        super().__init__()
        self._line, column = muted(label(wrap=True)), QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._line)
        column.addWidget(button(lambda: self.tr("&Options…"), ask_for_options))

    def describe(self, setup: Setup) -> None:
        parts = [
            pattern_name(setup.pattern) if setup.pattern else self.tr("Mixed patterns"),
            "" if setup.has_flags else self.tr("no flags"),
            formatting.preset_name("expert") if setup.is_in_expert else "",
        ]
        self._line.setText(" · ".join(filter(None, parts)))


class DrillPage(PanelPage):
    gave_up = Signal()
    next_wanted = Signal()

    def __init__(self, context: Context, ask_for_options: Callable[[], object]) -> None:
        super().__init__()
        self._settings = context.settings
        self._score, self._task, self._figures = label(), label(wrap=True), Figures()
        self._source = muted(label(lambda: self.tr("From one of your own games"), wrap=True))
        self._praise = praise_label()
        self._give_up = button(lambda: self.tr("&Show me"), self.gave_up.emit)
        self._next = button(lambda: self.tr("Ne&xt drill"), self.next_wanted.emit, primary=True)
        again = context.commands["new_game"]
        self._again = command_button(again, lambda: self.tr("&Another round"), primary=True)
        for widget in (self._score, self._task, self._source, self._praise, self._figures):
            self.body.addWidget(widget)
        self._setup = SetupBox(ask_for_options)
        self._sprint = command_button(context.commands["sprint"], lambda: self.tr("Sp&rint"))
        for control in (self._setup, self._sprint, self._give_up, self._next, self._again):
            self.foot.addWidget(control)
        self.foot.addWidget(button(lambda: self.tr("C&lose"), context.activities.pop))

    def spoken_lines(self) -> list[str]:
        return [line for line in super().spoken_lines() if line != self._score.text()]

    def focus_main_button(self) -> None:
        (self._again if self._again.isVisible() else self._next).setFocus()

    def describe(
        self, attempts: Sequence[Attempt], to_open: int | None, is_own: bool, setup: Setup
    ) -> None:
        """Show the round so far. `to_open` is None once the current drill is solved or missed."""
        is_open, is_over = to_open is not None, len(attempts) == ROUND
        ticks = ["✓" if each.solved else "✗" for each in attempts]
        self._score.setText(" ".join(ticks + ["○"] * (ROUND - len(attempts))))
        heading = self.tr("Drill {number} of {count}")
        heading = heading.format(number=len(attempts) + is_open, count=ROUND)
        self.heading.setText(self.tr("Round complete") if is_over else heading)
        task = self.tr("Open %Ln safe cell(s).", "", to_open or 0)
        score = self.tr("You solved {solved} of {count}.")
        score = score.format(solved=sum(each.solved for each in attempts), count=ROUND)
        show_text(self._task, task if is_open else score if is_over else "")
        self._source.setVisible(is_own and not is_over)
        praise = self.tr("Drill {number} was right!").format(number=len(attempts))
        show_text(self._praise, praise if attempts and attempts[-1].solved else "")
        has_figures = is_over and self._settings[options.DETAILS]
        self._figures.show_figures(self._result(attempts) if has_figures else [])
        self._setup.describe(setup)
        for each in (self._setup, self._sprint):
            each.setVisible(self._settings[options.DETAILS])
        self._give_up.setVisible(is_open)
        self._next.setVisible(not is_open and not is_over)
        self._again.setVisible(is_over)

    def _result(self, attempts: Sequence[Attempt]) -> list[tuple[str, str, str]]:
        solved, ms = sum(each.solved for each in attempts), sum(each.ms for each in attempts)
        return [
            (self.tr("Accuracy"), formatting.percent(solved / ROUND), ""),
            (self.tr("Time"), formatting.tenths(ms), ""),
            (self.tr("Time a drill"), formatting.tenths(ms // ROUND), ""),
        ]
