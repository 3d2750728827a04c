"""The page beside the board in a lesson."""

from collections.abc import Collection

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence

from qtmines.training.lessons import ENOUGH_TO_PLAY, LESSONS, Goal, Step, next_lesson
from qtmines.ui.base.widgets import button, command_button, label, muted, restyle, sentence_label
from qtmines.ui.context import Context
from qtmines.ui.explain.slide_show import marked_up
from qtmines.ui.explain.slides import Slide
from qtmines.ui.features.learn.course_map import CourseMap
from qtmines.ui.features.learn.text import how_to_move, instructions, lesson_text
from qtmines.ui.panel.page import PanelPage, show_text

_ARROWS = {"left": "Left", "right": "Right", "up": "Up", "down": "Down"}


class LessonPage(PanelPage):
    game_wanted = Signal()
    lesson_wanted = Signal(int)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._spoken = context, ""
        self._following: int | None = None
        self._sentence, self._how = sentence_label(), muted(label(wrap=True))
        self._sentence.setTextFormat(Qt.TextFormat.RichText)
        self._play = button(lambda: self.tr("&Play a game"), self.game_wanted.emit, primary=True)
        self._next = button(lambda: self.tr("&Next lesson"), self._go_on, primary=True)
        for widget in (self._sentence, self._how):
            self.body.addWidget(widget)
        self.course = CourseMap(context.looks)
        self._explain = command_button(context.commands["explain"], lambda: self.tr("E&xplain"))
        for control in (self._explain, self._play, self._next, self.course):
            self.foot.addWidget(control)
        self.foot.addWidget(button(lambda: self.tr("C&lose"), context.activities.pop))

    def spoken_lines(self) -> list[str]:
        return [self.heading.text(), self._spoken, *self._how.text().split("\n"), self.note.text()]

    def focus_main_button(self) -> None:
        (self._play if self._play.isVisible() else self._next).setFocus()

    def describe(self, number: int, step: Step | None, slide: Slide, done: Collection[str]) -> None:
        """Show a step of a lesson, or without a step its end. `done` names the finished lessons."""
        self._spoken = slide.spoken
        self.heading.setText(lesson_text(LESSONS[number].name).title)
        self._sentence.setText(marked_up(slide.text))
        self._following = next_lesson(done, after=number)
        has_next = step is None and self._following is not None
        can_play = step is None and (not has_next or number + 1 in (ENOUGH_TO_PLAY, len(LESSONS)))
        show_text(self._how, "\n".join(self._instructions(number, step)) if step else self._ahead())
        self._explain.setVisible(step is not None and step.is_unaided)
        self._play.setVisible(can_play)
        self._next.setVisible(has_next)
        restyle(self._next, "primary", not can_play)
        self.course.show_progress(number, done, self._following)

    def _go_on(self) -> None:
        self.lesson_wanted.emit(self._following)

    def _ahead(self) -> str:
        if self._following is None:
            return self.tr("You have finished every lesson!")
        title = lesson_text(LESSONS[self._following].name).title
        return self.tr("Next: {title}").format(title=title)

    def how_to(self, goal: Goal) -> list[str]:
        """Say how to make a kind of move, with the player's own mouse buttons and keys."""
        habits = self._context.board.delegate.gestures.habits
        return instructions(goal, habits, self._key("open_cell"), self._key("flag"))

    def _key(self, command: str) -> str:
        keys = self._context.commands.keymap.keys(command)
        return keys[0].toString(QKeySequence.SequenceFormat.NativeText) if keys else ""

    def _instructions(self, number: int, step: Step) -> list[str]:
        keymap, lines = self._context.commands.keymap, self.how_to(step.goal)
        if number >= ENOUGH_TO_PLAY:
            return lines
        if all(QKeySequence(arrow) in keymap.keys(way) for way, arrow in _ARROWS.items()):
            return [*lines, how_to_move([])]
        own = [self._key(way) for way in _ARROWS]
        return [*lines, how_to_move(own)] if all(own) else lines
