"""What a round of drills and a sprint have in common: one drill after another, against a clock."""

import time
from operator import methodcaller

from qtmines.analysis.patterns import PatternName
from qtmines.engine.grid import Size
from qtmines.engine.moves import Outcome
from qtmines.engine.rules import PRESETS
from qtmines.training.drills import Drill
from qtmines.training.exercise import Exercise, Slip
from qtmines.training.rounds import Attempt, Setup
from qtmines.ui.base.dialogs import while_alive
from qtmines.ui.context import Context
from qtmines.ui.features.learn.dealer import DrillDealer
from qtmines.ui.features.learn.drill_options import chosen_setup, has_own_cell_size
from qtmines.ui.features.learn.praise import GreenFrame
from qtmines.ui.features.learn.progress_jobs import ProgressJobs
from qtmines.ui.features.learn.setup_dialog import SetupDialog
from qtmines.ui.features.learn.training import Training
from qtmines.ui.game.activity import Handlers
from qtmines.ui.settings.options import DIFFICULTY


class Drilling(Training):
    """The base of a series of drills. A subclass sets its page, and says what follows a drill."""

    drill: Drill
    time_limit_ms: int | None = None
    """The time after which the series ends. Without one, it is a round of a fixed length."""

    def __init__(self, context: Context, progress: ProgressJobs) -> None:
        super().__init__(context, progress)
        self._frame = GreenFrame(context.screens.game.area)
        self.dealer = DrillDealer(context, progress, self)
        self.setup = Setup()
        self.asked_pattern: PatternName | None = None
        """A pattern that replaces the one in the options, until the player changes those."""
        self.attempts: list[Attempt] = []
        self._opened = 0
        self.wants_drill = self._was_left = False
        self.dealer.arrived.connect(self._take_next)
        self.dealer.failed.connect(
            lambda: context.noted.emit(self.tr("No drill could be made. Please try again."))
        )
        self.stack.changed.connect(self._describe_if_shown)
        self.destroyed.connect(self._frame.deleteLater)

    @property
    def to_open(self) -> int | None:
        """How many safe cells are still to be opened, or None once the drill is over."""
        return None if self.session.is_closed else self.drill.to_open - self._opened

    @property
    def spent_ms(self) -> int:
        return sum(attempt.ms for attempt in self.attempts)

    @property
    def is_paused(self) -> bool:
        return self.session.is_paused

    def handlers(self) -> Handlers:
        return {"pause": None if self.session.is_closed else self.context.screens.game.toggle_menu}

    def describe(self) -> None:
        raise NotImplementedError

    def go_on(self) -> None:
        """Go on after a drill: to the next one, or to the result."""
        raise NotImplementedError

    def miss(self, slip: Slip | None) -> None:
        raise NotImplementedError

    def begin(self, first: Drill | None = None) -> None:
        """Have the drills made. The series is shown once the first has arrived."""
        chosen = chosen_setup(self.context.settings)
        self.attempts = []
        self.setup = chosen._replace(pattern=self.asked_pattern or chosen.pattern)
        self._order(first)
        if first:
            self.setup = self.setup._replace(pattern=first.pattern)
        self.next_drill()

    def enter(self) -> None:
        if self._was_left:  # Leaving has cancelled the drills that were still to come.
            self._order(None)

    def leave(self) -> None:
        self._was_left = True
        self.stack.model.set_paused(True)

    def restart(self) -> None:
        self.session.close()  # Nothing of the old series may count for the new.
        self.query.cancel()
        self.context.slides.close_show()
        self.begin()

    def ask_for_options(self) -> None:
        """Open the options, and begin again if any has changed when they are closed."""
        settings = self.context.settings
        before = chosen_setup(settings), has_own_cell_size(settings)

        def follow(_: int) -> None:
            if before != (chosen_setup(settings), has_own_cell_size(settings)):
                self.asked_pattern = None
                self.restart()

        dialog = SetupDialog(settings, self.context.window)
        dialog.finished.connect(while_alive(self, follow))
        self.context.show_dialog(dialog)

    def on_played(self, outcome: Outcome) -> None:
        if not outcome.opened:
            return
        self._opened += outcome.opened
        if outcome.ended or self._opened >= self.drill.to_open:
            self.close_drill(solved=True)
            self.go_on()
        else:
            self.changed.emit()

    def next_drill(self) -> None:
        self.wants_drill = True
        self._take_next()
        if self.wants_drill and (self.setup.pattern or self.setup.is_in_expert):
            self.context.panel.tell(self.tr("One moment…"))

    def close_drill(self, solved: bool) -> None:
        self.session.close()
        ms = self.session.clock.elapsed_ms - self.spent_ms
        attempt = Attempt(int(time.time()), self.drill.pattern, solved, ms)
        self.attempts.append(attempt)
        self.progress.write(methodcaller("add_attempt", attempt, self.drill.own_key))
        self.changed.emit()

    def tell(self) -> None:
        self.context.announced.emit(self.page.spoken_text())
        if self.attempts and self.attempts[-1].solved:
            self._frame.flash()

    def _order(self, first: Drill | None) -> None:
        self.dealer.order(self.setup, first, is_endless=self.time_limit_ms is not None)

    def _take_next(self) -> None:
        if not (self.wants_drill and (drill := self.dealer.take())):
            return
        self.wants_drill, self._opened = False, 0
        self.drill = drill if self.setup.has_flags else drill.without_flags()
        self._choose_size()
        position, now = self.drill.position, self.context.now
        exercise = Exercise(position, [drill.layout], now, self.miss, elapsed_ms=self.spent_ms)
        exercise.time_limit_ms, exercise.known_safe = self.time_limit_ms, drill.safe
        self.show_exercise(exercise)
        self.context.ticker.tick()
        self.tell()

    def _choose_size(self) -> None:
        """Size the window for one board that stands for all drills, so that it never moves."""
        settings = self.context.settings
        if self.setup.is_in_expert:
            self.sized_as, self.least_cell_side = PRESETS["expert"].size, 0
        elif has_own_cell_size(settings):
            self.sized_as, self.least_cell_side = settings[DIFFICULTY].size, 0
        else:
            self.sized_as = Size(self.least_room.width(), self.least_room.height())
            self.least_cell_side = Training.least_cell_side

    def _describe_if_shown(self) -> None:
        if self.stack.top is self and not self.wants_drill:
            self.describe()
