"""A round of drills, against the clock."""

from functools import partial
from random import Random

from qtmines.analysis.coaching import Explanation, explain
from qtmines.engine.layout import Layout
from qtmines.engine.visible import Position
from qtmines.training.drills import Drill, cut_mistake
from qtmines.training.exercise import Slip
from qtmines.training.rounds import ROUND
from qtmines.ui.context import Context
from qtmines.ui.explain import proofs
from qtmines.ui.explain.slide_show import Show
from qtmines.ui.explain.slides import Mark, Slide
from qtmines.ui.features.learn.drill_page import DrillPage
from qtmines.ui.features.learn.drilling import Drilling
from qtmines.ui.features.learn.progress_jobs import ProgressJobs
from qtmines.ui.text import formatting


class DrillRound(Drilling):
    page: DrillPage

    def __init__(self, context: Context, progress: ProgressJobs) -> None:
        super().__init__(context, progress)
        self.page = DrillPage(context, self.ask_for_options)
        self.page.gave_up.connect(partial(self.miss, None))
        self.page.next_wanted.connect(self.go_on)

    def title(self) -> str:
        return self.tr("Drills")

    def practise(self, position: Position, layout: Layout, cell: int) -> None:
        """Begin with a drill that is cut from around a cell of one of the player's games."""
        self.query.ask(partial(cut_mistake, position, layout, cell, Random(cell)), self._on_cut)

    def confirm(self) -> None:
        if self.context.slides.shown:
            self.context.slides.forward()
        else:
            self.page.focus_main_button()

    def describe(self) -> None:
        self.page.describe(self.attempts, self.to_open, self.drill.own_key is not None, self.setup)

    def go_on(self) -> None:
        self.context.slides.close_show()
        if len(self.attempts) < ROUND:
            self.next_drill()
        else:
            self.tell()

    def miss(self, slip: Slip | None) -> None:
        if self.session.takes_input:
            self.close_drill(solved=False)
            position = self.position.snapshot()
            work = partial(explain, position, slip.cell if slip else 0, None)
            self.query.ask(work, partial(self._show_answer, position, slip))

    def _on_cut(self, drill: Drill | None) -> None:
        if drill:
            self.begin(drill)
        else:
            self.context.noted.emit(self.tr("This position has no safe cell that fits in a drill."))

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
        is_last = len(self.attempts) == ROUND
        skip = self.tr("&End the round") if is_last else self.tr("&Skip the answer")
        pattern = proofs.pattern_line(found.walk.pattern)
        self.context.slides.begin(
            Show(position, self.tr("Missed"), slides, pattern, (skip, self.go_on), self.go_on)
        )
