"""A round of drills, against the clock."""

import time
from functools import partial
from operator import methodcaller
from random import Random

from PySide6.QtCore import QTimer

from qtmines.analysis.coaching import Explanation, explain
from qtmines.engine.layout import Layout
from qtmines.engine.moves import Outcome
from qtmines.engine.visible import Position
from qtmines.training.drills import Drill, cut_mistake
from qtmines.training.exercise import Exercise, Slip
from qtmines.training.rounds import ROUND, Attempt
from qtmines.ui.base.language import keep_translated
from qtmines.ui.base.solver_query import SolverQuery
from qtmines.ui.base.widgets import button, label, muted
from qtmines.ui.context import Context
from qtmines.ui.features.learn.notebook import Notebook
from qtmines.ui.features.learn.praise import GreenFrame, praise_label
from qtmines.ui.features.learn.supply import Supply
from qtmines.ui.game.mode import Mode
from qtmines.ui.text import proofs, reviews, wording
from qtmines.ui.text.slides import Mark, Slide
from qtmines.ui.window.figures import Figures
from qtmines.ui.window.page import PanelPage, Rank, show_text
from qtmines.ui.window.slide_show import Show


class DrillPage(PanelPage):
    def __init__(self, context: Context, notebook: Notebook) -> None:
        super().__init__(Rank.VISIT)
        self._context, self._games, self._notebook = context, context.games, notebook
        self._query, self._supply = SolverQuery(context.solver, self), Supply(context, notebook)
        self.drill: Drill | None = None
        self._exercise: Exercise | None = None
        self._attempts: list[Attempt] = []
        self._opened = 0
        self._waits_over: object = None
        """The session that was shown when the next drill was asked for, until that comes."""
        self._score, self._task, self._figures = label(), label(wrap=True), Figures()
        self._source = muted(label(lambda: self.tr("From one of your own games"), wrap=True))
        self._praise, self._frame = praise_label(), GreenFrame(context.screens.game.area)
        self._give_up = button(lambda: self.tr("&Show me"), partial(self._miss, None))
        self._next = button(lambda: self.tr("Ne&xt drill"), self._go_on, primary=True)
        self._again = button(lambda: self.tr("&Another round"), self.begin, primary=True)
        for widget in (self._score, self._task, self._source, self._praise, self._figures):
            self.body.addWidget(widget)
        for control in (self._give_up, self._next, self._again):
            self.foot.addWidget(control)
        self.foot.addWidget(button(lambda: self.tr("C&lose"), context.games.leave))
        context.panel.add_page(self)
        self._supply.arrived.connect(self._take_next)
        self._supply.failed.connect(
            lambda: self._games.noted.emit(self.tr("No drill could be made. Please try again."))
        )
        self._games.model.played.connect(self._on_played)
        self._games.presented.connect(self._on_presented)
        self._games.restart_asked.connect(self._restart)
        context.board.keyboard.confirming.append(self._confirm)
        keep_translated(self, self._describe)

    def is_wanted(self) -> bool:
        return self._games.shown is self._exercise

    def begin(self, first: Drill | None = None) -> None:
        if self._exercise and self.is_wanted():  # Nothing of the old round may count for the new.
            self._exercise.close()
            self._query.cancel()
            self._context.slides.close_show()
        self._attempts, self._waits_over = [], self._games.shown
        self._supply.order(first)

    def _restart(self) -> None:
        if self.is_wanted():
            self.begin()

    def practise(self, position: Position, layout: Layout, cell: int) -> None:
        self._query.ask(partial(cut_mistake, position, layout, cell, Random(cell)), self._on_cut)

    def _on_cut(self, drill: Drill | None) -> None:
        if drill:
            self.begin(drill)
        else:
            self._games.noted.emit(self.tr("This position has no safe cell that fits in a drill."))

    def _on_presented(self) -> None:
        if not self.is_wanted():
            self._query.cancel()
            self._supply.cancel()
            self._waits_over = None

    def _go_on(self) -> None:
        self._context.slides.close_show()
        if len(self._attempts) < ROUND:
            self._waits_over = self._games.shown
            self._take_next()
        else:
            self._tell()
            self._flash_if_solved()

    def _take_next(self) -> None:
        if self._waits_over is not self._games.shown or not (drill := self._supply.take()):
            return
        self._waits_over, self._opened, self.drill = None, 0, drill
        self._exercise = Exercise(
            drill.position,
            [drill.layout],
            self._context.now,
            self._miss,
            elapsed_ms=self._spent_ms(),
        )
        self._games.visit(Mode.LEARNING, self._exercise)
        self._games.ticker.tick()
        self._tell()
        self._flash_if_solved()

    def _has_just_solved(self) -> bool:
        return bool(self._attempts) and self._attempts[-1].solved

    def _flash_if_solved(self) -> None:
        if self._has_just_solved():
            self._frame.flash()

    def _spent_ms(self) -> int:
        return sum(attempt.ms for attempt in self._attempts)

    def _on_played(self, outcome: Outcome) -> None:
        if not self.is_wanted() or self.drill is None or not outcome.opened:
            return
        self._opened += outcome.opened
        if outcome.ended or self._opened >= self.drill.to_open:
            self._close_drill(solved=True)
            self._describe()
            QTimer.singleShot(0, self, self._go_on)  # Once everyone has heard of the move.
        else:
            self._describe()

    def _miss(self, slip: Slip | None) -> None:
        if not self._games.shown.takes_input:  # A new round has been asked for.
            return
        self._close_drill(solved=False)
        self._describe()
        position = self._games.shown.game.visible.snapshot()
        self._query.ask(
            partial(explain, position, slip.cell if slip else 0, None),
            partial(self._show_answer, position, slip),
        )

    def _close_drill(self, solved: bool) -> None:
        assert self._exercise and self.drill
        self._exercise.close()
        ms = self._exercise.clock.elapsed_ms - self._spent_ms()
        attempt = Attempt(int(time.time()), self.drill.pattern, solved, ms)
        self._attempts.append(attempt)
        self._notebook.write(methodcaller("add_attempt", attempt, self.drill.own_key))

    def _show_answer(self, position: Position, slip: Slip | None, found: Explanation) -> None:
        if found.walk is None or not self.is_wanted():
            return
        slides = proofs.proof_slides(position, found.walk)
        if slip:
            text = self.tr(
                "The ringed cell had a {risk} chance of a mine. Press Next to see a safe cell."
            )
            if slip.chance == 1:
                text = self.tr("That is a mine. Press Next to see a safe cell.")
            slides.insert(
                0,
                Slide(text.format(risk=wording.risk(slip.chance)), marks={slip.cell: Mark.CHOSEN}),
            )
        skip = (
            self.tr("&Skip the answer")
            if len(self._attempts) < ROUND
            else self.tr("&End the round"),
            self._go_on,
        )
        pattern = proofs.pattern_line(found.walk.pattern)
        self._context.slides.begin(
            Show(position, self.tr("Missed"), slides, pattern, skip, self._go_on)
        )

    def _confirm(self) -> bool:
        """After a miss, Space and Enter step through the answer."""
        if self.is_wanted() and self._context.slides.shown:
            self._context.slides.forward()
        elif self.is_wanted():
            main = self._again if self._again.isVisible() else self._next
            main.setFocus()
        return self.is_wanted()

    def _tell(self) -> None:
        self._describe()
        self._context.announced.emit(self.spoken_text())

    def spoken_lines(self) -> list[str]:
        return [line for line in super().spoken_lines() if line != self._score.text()]

    def _describe(self) -> None:
        if not self.is_wanted() or self.drill is None or self._exercise is None:
            return
        attempts, is_closed = self._attempts, self._exercise.is_closed
        is_over = len(attempts) == ROUND
        self._score.setText(
            " ".join(
                ["✓" if each.solved else "✗" for each in attempts] + ["○"] * (ROUND - len(attempts))
            )
        )
        heading = self.tr("Drill {number} of {count}").format(
            number=len(attempts) + (not is_closed), count=ROUND
        )
        self.heading.setText(self.tr("Round complete") if is_over else heading)
        task = self.tr("Open %Ln safe cell(s).", "", max(self.drill.to_open - self._opened, 0))
        show_text(self._task, "" if is_closed else task)
        self._source.setVisible(self.drill.own_key is not None and not is_over)
        praise = self.tr("Drill {number} was right!").format(number=len(attempts))
        show_text(self._praise, praise if self._has_just_solved() else "")
        self._figures.show_figures(self._result() if is_over else [])
        self._give_up.setVisible(not is_closed)
        self._next.setVisible(is_closed and not is_over)
        self._again.setVisible(is_over)
        self.changed.emit()

    def _result(self) -> list[tuple[str, str, str]]:
        solved = sum(attempt.solved for attempt in self._attempts)
        return [
            (self.tr("Accuracy"), wording.percent(solved / ROUND), ""),
            (self.tr("Time"), reviews.tenths(self._spent_ms()), ""),
            (self.tr("Time a drill"), reviews.tenths(self._spent_ms() // ROUND), ""),
        ]
