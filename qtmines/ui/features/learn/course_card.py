"""Shows the player's progress through the lessons on the start screen's card."""

from functools import partial

from qtmines.storage.progress import Progress
from qtmines.training.lessons import LESSONS, next_lesson
from qtmines.ui.context import Context
from qtmines.ui.features.learn.progress_jobs import ProgressJobs
from qtmines.ui.features.learn.text import lesson_text
from qtmines.ui.settings.options import COURSE_FINISHED


def update(context: Context, progress: ProgressJobs) -> None:
    progress.ask(Progress.lessons_done, partial(_show, context), set[str]())


def _show(context: Context, done: set[str]) -> None:
    place = next_lesson(done)
    context.settings.change(COURSE_FINISHED, place is None)
    if place is not None:
        context.window.start.show_course(
            [lesson.name in done for lesson in LESSONS],
            lambda: lesson_text(LESSONS[place].name).title,
        )
