"""The lessons: one sentence at a time, and the player makes every move."""

import time
from functools import partial
from operator import methodcaller

from qtmines.analysis.coaching import Explanation, explain_cell
from qtmines.engine.moves import Outcome
from qtmines.engine.rules import PRESETS, FirstClick, Logic, Rules
from qtmines.engine.visible import Position
from qtmines.play.record import Record
from qtmines.storage.progress import Progress
from qtmines.training.exercise import Exercise, Slip
from qtmines.training.lessons import LESSONS, Cue, Goal, Step, next_lesson
from qtmines.ui.base.dialogs import while_alive
from qtmines.ui.context import Context
from qtmines.ui.explain import proofs
from qtmines.ui.explain.slide_show import Show
from qtmines.ui.explain.slides import (
    Mark,
    Slide,
    clue_name,
    lettered,
    place_name,
    plain_text,
    spoken_marks,
)
from qtmines.ui.features.learn.lesson_page import LessonPage
from qtmines.ui.features.learn.progress_jobs import ProgressJobs
from qtmines.ui.features.learn.text import lesson_text, sentence
from qtmines.ui.features.learn.training import Training
from qtmines.ui.text import formatting

_MARKS = {Cue.SAFE: Mark.SAFE, Cue.MINE: Mark.MINE, Cue.MAYBE_MINE: Mark.MAYBE_MINE}
_SPOKEN_TARGETS = 2
"""How many of the cells to open or flag a screen reader is told of."""


class Lessons(Training):
    page: LessonPage
    shows_clock = False

    def __init__(self, context: Context, progress: ProgressJobs) -> None:
        super().__init__(context, progress)
        self.page = LessonPage(context)
        self._done: set[str] = set()
        self._number = 0
        self._step: Step | None = None
        """What the player is to do next, or None once the lesson is done."""
        self.page.course.chosen.connect(self._choose)
        self.page.lesson_wanted.connect(self._begin)
        self.page.game_wanted.connect(self._play_a_game)
        self.stack.changed.connect(self._describe)
        for signal in (context.commands.keymap.changed, context.commands["flag_mode"].toggled):
            signal.connect(self.changed)

    def title(self) -> str:
        return self.tr("Learn to play")

    def go_on(self) -> None:
        """Begin the first lesson that is not done, once the player's progress has been read."""
        self.progress.ask(Progress.lessons_done, while_alive(self, self._on_read), set[str]())

    def restart(self) -> None:
        self._begin(self._number)

    def confirm(self) -> None:
        self.page.focus_main_button()

    def marks(self) -> Slide:
        if self._step is None:
            end = lesson_text(LESSONS[self._number].name).end
            return Slide(end, end)
        position, step = self.position, self._step
        text = sentence(step, self.context.board.delegate.gestures.habits)
        letters = {position.size.cell(*at): place for place, at in enumerate(step.clues)}
        cues = step.cues(position)
        marks = {cell: _MARKS[cue] for cell, cue in cues.items() if cue is not Cue.LOOK}
        areas = {
            clue: [cell for cell in position.size.neighbours(clue) if cues.get(cell) is Cue.LOOK]
            for clue in letters
        }
        shown = text.format(**{name: lettered(place) for place, name in enumerate("abcd")})
        places = [clue_name(position, *each) for each in letters.items()]
        if (start := self.session.ringed_cell) is not None:
            places.append(place_name(position, start))
        wanted = Mark.MINE if step.goal is Goal.FLAG else Mark.SAFE
        targets = [cell for cell, mark in marks.items() if mark is wanted][:_SPOKEN_TARGETS]
        spoken = formatting.join(
            plain_text(shown),
            *(f"{each}." for each in places),
            spoken_marks(position, dict.fromkeys(targets, wanted)),
        )
        return Slide(shown, spoken, letters, areas, marks)

    @property
    def can_be_coached(self) -> bool:
        return self._step is not None and self._step.is_unaided

    def on_played(self, outcome: Outcome) -> None:
        if self._step is None:
            return
        self.query.cancel()
        before, self._step = self._step, LESSONS[self._number].step_for(self.session.game)
        if self._step is None:
            self._finish()
        self.changed.emit()
        if self._step != before:
            self.context.announced.emit(self.page.spoken_text())

    def _on_read(self, done: set[str]) -> None:
        self._done = done
        self._begin(next_lesson(done) or 0)

    def _begin(self, number: int) -> None:
        lesson = LESSONS[number]
        exercise = Exercise(
            lesson.position,
            lesson.layouts,
            lambda: 0,
            self._on_slip,
            needs_flags=lesson.needs_flags,
            checks_flags=True,
            start=lesson.start,
        )
        self._number, self._step = number, lesson.step_for(exercise.game)
        self.show_exercise(exercise)
        if self.stack.top is self:
            self.context.announced.emit(self.page.spoken_text())

    def _choose(self, number: int) -> None:
        """Begin a lesson from the map, which keeps the focus so that arrows go on to others."""
        had_focus = self.page.course.has_focus()
        self._begin(number)
        if had_focus:
            self.page.course.focus_current()

    def _describe(self) -> None:
        if self.stack.top is self:
            self.page.describe(self._number, self._step, self.marks(), self._done)

    def _finish(self) -> None:
        name = LESSONS[self._number].name
        self.session.close()
        self._done.add(name)
        self.progress.write(methodcaller("finish_lesson", name, int(time.time())))

    def _play_a_game(self) -> None:
        """Start one Beginner game with no mods, which easy logic can clear. No setting changes."""
        beginner = PRESETS["beginner"]
        rules = Rules(beginner.size, beginner.mines, FirstClick.OPENING)
        self.context.own_game.begin(Record(beginner, rules, no_guess=Logic.EASY.value))

    def _on_slip(self, slip: Slip) -> None:
        position, say = self.position.snapshot(), self.context.noted.emit
        if slip.chance in (0, 1):
            work = partial(explain_cell, position, slip.cell, slip.chance == 1)
            self.query.ask(work, partial(self._show_why, position, slip))
        elif position.cells.count(b".") == position.size.cells:
            say(self.tr("Start with the ringed cell."))
        elif slip.is_flag:
            say(self.tr("That cell may be safe, so do not flag it yet. Try another."))
        else:
            say(self.tr("That cell may hide a mine. Nothing is lost: try another."))

    def _show_why(self, position: Position, slip: Slip, found: Explanation) -> None:
        assert found.walk
        if slip.is_flag:
            heading, mark, goal = self.tr("That cell is safe"), Mark.SAFE, Goal.OPEN
            lead = self.tr("Nothing is lost. Open it, or press Next to see why.")
        else:
            heading, mark, goal = self.tr("That is a mine"), Mark.MINE, Goal.FLAG
            lead = self.tr("Nothing is lost. Flag it, or press Next to see why.")
        slides = [
            Slide(formatting.join(lead, self.page.how_to(goal)[0]), marks={slip.cell: mark}),
            *proofs.proof_slides(position, found.walk),
        ]
        show = self.context.slides
        show.begin(Show(position, heading, slides, go_on=show.close_show))
