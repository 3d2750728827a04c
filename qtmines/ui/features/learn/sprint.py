"""A sprint: as many drills as possible in a minute."""

import time
from operator import methodcaller

from qtmines.analysis.measures import Unit
from qtmines.training.drills import Drill
from qtmines.training.exercise import Slip
from qtmines.training.rounds import MISS_MS, SPRINT_MS
from qtmines.ui.base.dialogs import while_alive
from qtmines.ui.base.widgets import button, command_button, label, muted
from qtmines.ui.context import Context
from qtmines.ui.features.learn.drill_page import SetupBox
from qtmines.ui.features.learn.drilling import Drilling
from qtmines.ui.features.learn.praise import praise_label
from qtmines.ui.features.learn.progress_jobs import ProgressJobs
from qtmines.ui.panel.figures import Figures
from qtmines.ui.panel.page import PanelPage, show_text
from qtmines.ui.settings.options import DETAILS
from qtmines.ui.text.measures import figure


class Sprint(Drilling):
    page: "SprintPage"
    time_limit_ms = SPRINT_MS

    def __init__(self, context: Context, progress: ProgressJobs) -> None:
        super().__init__(context, progress)
        self.best: int | None = None
        """The best score with this setup before this sprint."""
        self.is_over = False
        self.page = SprintPage(context, self)
        context.ticker.ticked.connect(self._end_if_due)

    @property
    def solved(self) -> int:
        return sum(each.solved for each in self.attempts)

    @property
    def spent_ms(self) -> int:
        return super().spent_ms + MISS_MS * (len(self.attempts) - self.solved)

    def title(self) -> str:
        return self.tr("Sprint")

    def begin(self, first: Drill | None = None) -> None:
        self.is_over, self.best = False, None
        super().begin(first)
        best = methodcaller("best_sprint", self.setup)
        self.progress.ask(best, while_alive(self, self._keep_best), None)

    def enter(self) -> None:
        if not self.is_over:
            super().enter()

    def confirm(self) -> None:
        self.page.again.setFocus()

    def describe(self) -> None:
        self.page.describe()

    def miss(self, slip: Slip | None) -> None:
        self.close_drill(solved=False)
        self.go_on()

    def go_on(self) -> None:
        if self.spent_ms < SPRINT_MS:
            self.next_drill()
        else:
            self._end()

    def _keep_best(self, best: int | None) -> None:
        self.best = best
        self.changed.emit()

    def _end_if_due(self) -> None:
        is_running = self.stack.top is self and not (self.is_over or self.wants_drill)
        if is_running and self.session.seconds_left == 0:
            self._end()

    def _end(self) -> None:
        self.is_over = True
        self.dealer.stop()
        self.session.close()
        self.session.clock.stop(SPRINT_MS)
        self.context.ticker.tick()
        self.progress.write(methodcaller("add_sprint", self.setup, self.solved, int(time.time())))
        self.changed.emit()
        self.context.announced.emit(self.page.spoken_text())


class SprintPage(PanelPage):
    def __init__(self, context: Context, sprint: Sprint) -> None:
        super().__init__()
        self._sprint = sprint
        self._score = label(scale=2.4, wrap=True)
        self._task, self._missed = label(wrap=True), label(wrap=True)
        self._praise, self._figures = praise_label(), Figures()
        self._rule = muted(label(self._rule_text, wrap=True))
        for each in (
            self._score,
            self._task,
            self._praise,
            self._figures,
            self._missed,
            self._rule,
        ):
            self.body.addWidget(each)
        self._setup = SetupBox(sprint.ask_for_options)
        again = context.commands["new_game"]
        self.again = command_button(again, lambda: self.tr("&Another sprint"), primary=True)
        self.foot.addWidget(self._setup)
        self.foot.addWidget(self.again)
        self.foot.addWidget(button(lambda: self.tr("C&lose"), context.activities.pop))

    def spoken_lines(self) -> list[str]:
        """Keep to the score and the task while the clock runs, and say all at both ends."""
        if self._sprint.is_over or not self._sprint.attempts:
            return super().spoken_lines()
        return [self._missed.text(), self._score.text(), self._task.text()]

    def describe(self) -> None:
        sprint = self._sprint
        solved, best, is_over = sprint.solved, sprint.best, sprint.is_over
        self.heading.setText(self.tr("Time is up") if is_over else self.tr("Sprint"))
        self._score.setText(self.tr("%Ln solved", "", solved))
        task = self.tr("Open %Ln safe cell(s).", "", sprint.to_open or 0)
        show_text(self._task, "" if is_over else task)
        is_best = is_over and solved > (best or 0)
        show_text(self._praise, self.tr("A new best score!") if is_best else "")
        figures = [(self.tr("Missed"), figure(Unit.COUNT, len(sprint.attempts) - solved), "")]
        if best is not None:
            name = self.tr("Previous best") if is_best else self.tr("Best score")
            figures.append((name, figure(Unit.COUNT, best), ""))
        self._figures.show_figures(figures)
        has_missed = not is_over and sprint.attempts and not sprint.attempts[-1].solved
        show_text(self._missed, self.tr("✗ That cell was not certain.") if has_missed else "")
        self._rule.setVisible(not is_over)
        self._setup.describe(sprint.setup)
        self._setup.setVisible(sprint.context.settings[DETAILS])
        self.again.setVisible(is_over)

    def _rule_text(self) -> str:
        text = self.tr("Solve as many as you can in a minute. A miss costs {seconds} s.")
        return text.format(seconds=MISS_MS // 1000)
