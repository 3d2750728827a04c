"""What a lesson and a round of drills have in common."""

from PySide6.QtCore import QSize

from qtmines.training.exercise import Exercise
from qtmines.ui.context import Context
from qtmines.ui.features.learn.progress_jobs import ProgressJobs
from qtmines.ui.game.activity import Activity


class Training(Activity):
    """An activity made of small exercises. It pushes itself each time that it has a new one."""

    session: Exercise
    least_cell_side, least_room = 56, QSize(8, 7)

    def __init__(self, context: Context, progress: ProgressJobs) -> None:
        super().__init__(context.activities)
        self.context, self.progress = context, progress
        self.query = context.solver_query(self)

    def replaces(self, other: Activity) -> bool:
        return isinstance(other, Training)

    def show_exercise(self, exercise: Exercise) -> None:
        self.session = exercise
        self.query.cancel()
        self.stack.push(self)
