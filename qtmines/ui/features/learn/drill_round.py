"""A round of drills, against the clock."""

import time
from functools import partial
from operator import methodcaller
from random import Random

from qtmines.analysis.coaching import Explanation, explain
from qtmines.engine.layout import Layout
from qtmines.engine.moves import Outcome
from qtmines.engine.visible import Position
from qtmines.training.drills import Drill, cut_mistake
from qtmines.training.exercise import Exercise, Slip
from qtmines.training.rounds import ROUND, Attempt
from qtmines.ui.context import Context
from qtmines.ui.explain import proofs
from qtmines.ui.explain.slide_show import Show
from qtmines.ui.explain.slides import Mark, Slide
from qtmines.ui.features.learn.dealer import DrillDealer
from qtmines.ui.features.learn.drill_page import DrillPage
from qtmines.ui.features.learn.praise import GreenFrame
from qtmines.ui.features.learn.progress_jobs import ProgressJobs
from qtmines.ui.features.learn.training import Training
from qtmines.ui.text import formatting


class DrillRound(Training):
    page: DrillPage
    drill: Drill

    def __init__(self, context: Context, progress: ProgressJobs) -> None:
        super().__init__(context, progress)
        self.page, self._frame = DrillPage(context), GreenFrame(context.screens.game.area)
        self._dealer = DrillDealer(context, progress, self)
        self._attempts: list[Attempt] = []
        self._opened = 0
        self._wants_drill = self._was_left = False
        self.page.gave_up.connect(partial(self._miss, None))
        self.page.next_wanted.connect(self._go_on)
        self._dealer.arrived.connect(self._take_next)
        self._dealer.failed.connect(
            lambda: context.noted.emit(self.tr("No drill could be made. Please try again."))
        )
        self.stack.changed.connect(self._describe)
        self.destroyed.connect(self._frame.deleteLater)

    def begin(self, first: Drill | None = None) -> None:
        """Have the round's drills made. The round is shown once the first has arrived."""
        self._attempts, self._wants_drill = [], True
        self._dealer.order(first)

    def practise(self, position: Position, layout: Layout, cell: int) -> None:
        """Begin with a drill that is cut from around a cell of one of the player's games."""
        self.query.ask(partial(cut_mistake, position, layout, cell, Random(cell)), self._on_cut)

    def enter(self) -> None:
        if self._was_left:  # Leaving has cancelled the drills that were still to come.
            self._dealer.order()

    def leave(self) -> None:
        self._was_left = True
        self.stack.model.set_paused(True)

    def restart(self) -> None:
        self.session.close()  # Nothing of the old round may count for the new.
        self.query.cancel()
        self.context.slides.close_show()
        self.begin()

    def confirm(self) -> None:
        if self.context.slides.shown:
            self.context.slides.forward()
        else:
            self.page.focus_main_button()

    def on_played(self, outcome: Outcome) -> None:
        if not outcome.opened:
            return
        self._opened += outcome.opened
        if outcome.ended or self._opened >= self.drill.to_open:
            self._close_drill(solved=True)
            self._go_on()
        else:
            self.changed.emit()

    def _on_cut(self, drill: Drill | None) -> None:
        if drill:
            self.begin(drill)
        else:
            self.context.noted.emit(self.tr("This position has no safe cell that fits in a drill."))

    def _go_on(self) -> None:
        self.context.slides.close_show()
        if len(self._attempts) < ROUND:
            self._wants_drill = True
            self._take_next()
        else:
            self._tell()

    def _take_next(self) -> None:
        if self._wants_drill and (drill := self._dealer.take()):
            self._wants_drill, self._opened, self.drill = False, 0, drill
            now, spent_ms = self.context.now, self._spent_ms()
            self.show_exercise(
                Exercise(drill.position, [drill.layout], now, self._miss, elapsed_ms=spent_ms)
            )
            self.context.ticker.tick()
            self._tell()

    def _tell(self) -> None:
        self.context.announced.emit(self.page.spoken_text())
        if self._attempts and self._attempts[-1].solved:
            self._frame.flash()

    def _spent_ms(self) -> int:
        return sum(attempt.ms for attempt in self._attempts)

    def _miss(self, slip: Slip | None) -> None:
        if self.session.takes_input:
            self._close_drill(solved=False)
            position = self.position.snapshot()
            work = partial(explain, position, slip.cell if slip else 0, None)
            self.query.ask(work, partial(self._show_answer, position, slip))

    def _close_drill(self, solved: bool) -> None:
        self.session.close()
        ms = self.session.clock.elapsed_ms - self._spent_ms()
        attempt = Attempt(int(time.time()), self.drill.pattern, solved, ms)
        self._attempts.append(attempt)
        self.progress.write(methodcaller("add_attempt", attempt, self.drill.own_key))
        self.changed.emit()

    def _show_answer(self, position: Position, slip: Slip | None, found: Explanation) -> None:
        if found.walk is None:
            return
        slides = proofs.proof_slides(position, found.walk)
        if slip:
            text = self.tr(
                "The ringed cell had a {risk} chance of a mine. Press Next to see a safe cell."
            )
            if slip.chance == 1:
                text = self.tr("That is a mine. Press Next to see a safe cell.")
            text = text.format(risk=formatting.risk(slip.chance))
            slides.insert(0, Slide(text, marks={slip.cell: Mark.CHOSEN}))
        is_last = len(self._attempts) == ROUND
        skip = self.tr("&End the round") if is_last else self.tr("&Skip the answer")
        pattern = proofs.pattern_line(found.walk.pattern)
        self.context.slides.begin(
            Show(position, self.tr("Missed"), slides, pattern, (skip, self._go_on), self._go_on)
        )

    def _describe(self) -> None:
        if self.stack.top is self and not self._wants_drill:
            to_open = None if self.session.is_closed else self.drill.to_open - self._opened
            self.page.describe(self._attempts, to_open, self.drill.own_key is not None)
