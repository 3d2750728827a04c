"""Lessons, drills and sprints."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from qtmines.late import late
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.settings.options import DETAILS

if TYPE_CHECKING:
    from qtmines.analysis.patterns import PatternName
    from qtmines.ui.features.learn import (
        course_card,
        drill_round,
        drill_statistics,
        lessons,
        progress_jobs,
        sprint,
    )
else:
    course_card = late("qtmines.ui.features.learn.course_card")
    drill_round = late("qtmines.ui.features.learn.drill_round")
    drill_statistics = late("qtmines.ui.features.learn.drill_statistics")
    lessons = late("qtmines.ui.features.learn.lessons")
    progress_jobs = late("qtmines.ui.features.learn.progress_jobs")
    sprint = late("qtmines.ui.features.learn.sprint")


def install(context: Context) -> None:
    Learning(context)


class Learning(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        add = context.commands.add
        add(
            "learn",
            lambda: self.tr("&Learn to Play"),
            lambda: lessons.Lessons(context, self._progress).go_on(),
            menu=Menu.COACH_TRAINING,
        )
        add(
            "drill",
            lambda: self.tr("&Drills (Puzzles)"),
            lambda: self._new_round().begin(),
            keys=["Ctrl+D"],
            menu=Menu.COACH_TRAINING,
        )
        add(
            "sprint",
            lambda: self.tr("&Sprint (Drills for a Minute)"),
            lambda: sprint.Sprint(context, self._progress).begin(),
            menu=Menu.COACH_TRAINING,
            when=lambda: context.settings[DETAILS],
        )
        context.drill = self._drill
        context.practise = lambda *mistake: self._new_round().practise(*mistake)
        context.statistics_pages.append((lambda: self.tr("&Drills", "a tab"), self._statistics))
        context.settled.connect(self._update_start_screen)
        context.activities.emptied.connect(self._update_start_screen)

    @cached_property
    def _progress(self) -> progress_jobs.ProgressJobs:
        return progress_jobs.ProgressJobs(self._context)

    def _new_round(self) -> drill_round.DrillRound:
        return drill_round.DrillRound(self._context, self._progress)

    def _drill(self, pattern: PatternName) -> None:
        drills = self._new_round()
        drills.asked_pattern = pattern
        drills.begin()

    def _statistics(self) -> QWidget:
        return drill_statistics.DrillStatistics(self._progress)

    def _update_start_screen(self) -> None:
        if self._context.window.is_at_start():
            course_card.update(self._context, self._progress)
