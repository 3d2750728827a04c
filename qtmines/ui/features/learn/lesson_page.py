"""A lesson: one sentence at a time, and the player makes every move."""

import time
from functools import partial
from operator import methodcaller

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QComboBox

from qtmines.analysis.coaching import Explanation, explain_cell
from qtmines.engine.rules import PRESETS, Logic
from qtmines.engine.visible import CLOSED, Position
from qtmines.storage.progress import Progress
from qtmines.training.exercise import Exercise, Slip
from qtmines.training.lessons import ENOUGH_TO_PLAY, LESSONS, Lesson, Step
from qtmines.ui.base.language import keep_translated
from qtmines.ui.base.solver_query import SolverQuery
from qtmines.ui.base.widgets import button, label, muted, name_combo_box, restyle
from qtmines.ui.context import Context
from qtmines.ui.features.learn.notebook import Notebook
from qtmines.ui.game.mode import Mode
from qtmines.ui.settings import options
from qtmines.ui.text import proofs, wording
from qtmines.ui.text.lessons import how_to_move, instructions, lesson_text, sentence
from qtmines.ui.text.slides import Mark, Slide, clue_name, lettered, place_name, plain_text
from qtmines.ui.window.page import PanelPage, Rank, show_text
from qtmines.ui.window.slide_show import Show, marked_up

_ARROWS = {"left": "Left", "right": "Right", "up": "Up", "down": "Down"}


class LessonPage(PanelPage):
    def __init__(self, context: Context, notebook: Notebook) -> None:
        super().__init__(Rank.VISIT)
        self._context, self._games, self._notebook = context, context.games, notebook
        self._query = SolverQuery(context.solver, self)
        self._exercise: Exercise | None = None
        self._done: set[str] = set()
        self._number = 0
        self._step: Step | None = None
        """None once the lesson is done."""
        self._slide = Slide("")
        self._sentence, self._how = label(wrap=True), muted(label(wrap=True))
        self._sentence.setTextFormat(Qt.TextFormat.RichText)
        font = self._sentence.font()
        font.setPointSizeF(1.2 * font.pointSizeF())
        self._sentence.setFont(font)
        self._play = button(lambda: self.tr("&Play a game"), self._play_a_game, primary=True)
        self._next = button(
            lambda: self.tr("&Next lesson"), lambda: self.begin(self._number + 1), primary=True
        )
        for widget in (self._sentence, self._how):
            self.body.addWidget(widget)
        self.choice = QComboBox(minimumContentsLength=8, maxVisibleItems=len(LESSONS))
        self.choice.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.choice.addItems([""] * len(LESSONS))
        self.choice.activated.connect(self._choose)
        for control in (self._play, self._next, self.choice):
            self.foot.addWidget(control)
        self.foot.addWidget(button(lambda: self.tr("C&lose"), context.games.leave))
        context.panel.add_page(self)
        self._games.model.played.connect(self._on_played)
        self._games.restart_asked.connect(self._restart)
        context.slides.closed.connect(self._mark)
        context.board.keyboard.confirming.append(self._confirm)
        for signal in (context.commands.keymap.changed, context.commands["flag_mode"].toggled):
            signal.connect(self._describe)
        keep_translated(self, self._describe)

    def is_wanted(self) -> bool:
        return self._games.shown is self._exercise

    def spoken_lines(self) -> list[str]:
        return [
            self.heading.text(),
            self._slide.spoken,
            *self._how.text().split("\n"),
            self.note.text(),
        ]

    def go_on(self) -> None:
        """With the first lesson that is not done."""
        self._notebook.ask(Progress.lessons_done, self._on_read, set[str]())

    def begin(self, number: int) -> None:
        self._number, lesson = number, LESSONS[number]
        self._exercise = Exercise(
            lesson.position,
            lesson.layouts,
            lambda: 0,
            self._on_slip,
            needs_flags=lesson.needs_flags,
            checks_flags=True,
            start=lesson.start,
        )
        self._step = lesson.step_for(self._exercise.game)
        self._query.cancel()
        self._games.visit(Mode.LEARNING, self._exercise)
        self._tell()

    def _choose(self, number: int) -> None:
        """Each arrow chooses a lesson, so the list keeps the focus for the next."""
        had_focus = self.choice.hasFocus()
        self.begin(number)
        if had_focus:
            self.choice.setFocus()

    def _restart(self) -> None:
        if self.is_wanted():
            self.begin(self._number)

    def _on_read(self, done: set[str]) -> None:
        self._done |= done
        self.begin(next((n for n, each in enumerate(LESSONS) if each.name not in self._done), 0))

    @property
    def _lesson(self) -> Lesson:
        return LESSONS[self._number]

    def _on_played(self) -> None:
        if not self.is_wanted() or self._step is None or self._exercise is None:
            return
        self._query.cancel()
        before, self._step = self._step, self._lesson.step_for(self._exercise.game)
        if self._step is None:
            self._finish(self._exercise)
        if self._step == before:
            self._describe()
        else:
            self._tell()

    def _finish(self, exercise: Exercise) -> None:
        exercise.close()
        self._done.add(self._lesson.name)
        self._notebook.write(methodcaller("finish_lesson", self._lesson.name, int(time.time())))
        if all(each.name in self._done for each in LESSONS[:ENOUGH_TO_PLAY]):
            self._context.settings.change(options.IS_NEW, False)

    def _confirm(self) -> bool:
        """At the end of a lesson, Space and Enter go to its main button."""
        if self.is_wanted():
            main = self._play if self._play.isVisible() else self._next
            main.setFocus()
        return self.is_wanted()

    def _play_a_game(self) -> None:
        """The choice lasts for this run, and is not saved."""
        settings = self._context.settings
        settings.override(options.NO_GUESS, True)
        settings.override(options.LOGIC, Logic.EASY.value)
        settings.override(options.MODS, frozenset())
        self._games.start(PRESETS["beginner"])

    def _on_slip(self, slip: Slip) -> None:
        position = self._games.shown.visible.snapshot()
        if slip.chance in (0, 1):
            work = partial(explain_cell, position, slip.cell, slip.chance == 1)
            self._query.ask(work, partial(self._show_why, position, slip))
        elif position.cells.count(b".") == position.size.cells:
            self._games.noted.emit(self.tr("Start with the ringed cell."))
        elif slip.is_flag:
            self._games.noted.emit(
                self.tr("That cell may be safe, so do not flag it yet. Try another.")
            )
        else:
            self._games.noted.emit(
                self.tr("That cell may hide a mine. Nothing is lost: try another.")
            )

    def _show_why(self, position: Position, slip: Slip, found: Explanation) -> None:
        assert found.walk
        if not self.is_wanted():
            return
        heading = self.tr("That cell is safe") if slip.is_flag else self.tr("That is a mine")
        lead = Slide(
            self.tr("Nothing is lost. Press Next to see why, or just try again."),
            marks={slip.cell: Mark.CHOSEN},
        )
        slides = self._context.slides
        slides.begin(
            Show(
                position,
                heading,
                [lead, *proofs.proof_slides(position, found.walk)],
                go_on=slides.close_show,
            )
        )

    def _tell(self) -> None:
        self._describe()
        # After what is said of the move that led here.
        QTimer.singleShot(0, self, lambda: self._context.announced.emit(self.spoken_text()))

    def _describe(self) -> None:
        if not self.is_wanted():
            return
        text, step = lesson_text(self._lesson.name), self._step
        self._slide = self._slide_of(step) if step else Slide(text.end, text.end)
        self.heading.setText(text.title)
        self._sentence.setText(marked_up(self._slide.text))
        show_text(self._how, "\n".join(self._instructions(step)) if step else "")
        is_last = self._number + 1 == len(LESSONS)
        can_play = step is None and (is_last or self._number + 1 == ENOUGH_TO_PLAY)
        self._play.setVisible(can_play)
        self._next.setVisible(step is None and not is_last)
        restyle(self._next, "primary", not can_play)
        name_combo_box(self.choice, self.tr("Lesson"))
        for number, each in enumerate(LESSONS):
            tick = "✓ " if each.name in self._done else ""
            self.choice.setItemText(number, f"{tick}{number + 1}. {lesson_text(each.name).title}")
        titles = self.choice.view()
        titles.setMinimumWidth(titles.sizeHintForColumn(0))
        self.choice.setCurrentIndex(self._number)
        self._mark()
        self.changed.emit()

    def _instructions(self, step: Step) -> list[str]:
        keymap, habits = self._context.commands.keymap, self._context.board.delegate.gestures.habits
        native = QKeySequence.SequenceFormat.NativeText

        def key(command: str) -> str:
            return next((each.toString(native) for each in keymap.keys(command)), "")

        lines = instructions(step.goal, habits, key("open_cell"), key("flag"))
        if self._number >= ENOUGH_TO_PLAY:
            return lines
        if all(QKeySequence(arrow) in keymap.keys(way) for way, arrow in _ARROWS.items()):
            return [*lines, how_to_move([])]
        own = [key(way) for way in _ARROWS]
        return [*lines, how_to_move(own)] if all(own) else lines

    def _slide_of(self, step: Step) -> Slide:
        position = self._games.shown.game.visible
        text = sentence(step, self._context.board.delegate.gestures.habits)
        letters = {position.size.cell(*at): place for place, at in enumerate(step.clues)}
        areas = {
            clue: [
                cell for cell in position.size.neighbours(clue) if position.cells[cell] in CLOSED
            ]
            for clue in (letters if step.shades else ())
        }
        shown = text.format(**{name: lettered(place) for place, name in enumerate("abcd")})
        places = [clue_name(position, *each) for each in letters.items()]
        if (start := self._games.shown.ringed_cell) is not None:
            places.append(place_name(position, start))
        spoken = wording.join(plain_text(shown), *(f"{each}." for each in places))
        return Slide(shown, spoken, letters, areas, letters_shades=len(areas) > 1)

    def _mark(self) -> None:
        slides = self._context.slides
        if self.is_wanted() and not slides.shown:
            slides.overlay.show(self._slide, self._games.shown.game.visible)
