"""Lessons and drills. All but this file is loaded with the first of them."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from qtmines.analysis.report import Report
from qtmines.play.session import Session
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.settings import options

if TYPE_CHECKING:
    from qtmines.ui.features.learn.drill_page import DrillPage
    from qtmines.ui.features.learn.lesson_page import LessonPage
    from qtmines.ui.features.learn.notebook import Notebook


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
            lambda: self.lessons.go_on(),
            menu=Menu.COACH_TRAINING,
        )
        add(
            "drill",
            lambda: self.tr("&Drills"),
            lambda: self.drills.begin(),
            keys=["Ctrl+D"],
            menu=Menu.COACH_TRAINING,
        )
        context.practice_asked.connect(lambda *mistake: self.drills.practise(*mistake))
        context.statistics_pages.append((lambda: self.tr("&Drills", "a tab"), self._statistics))
        context.reported.connect(self._on_reported)

    @cached_property
    def notebook(self) -> "Notebook":
        from qtmines.ui.features.learn.notebook import Notebook

        return Notebook(self._context)

    @cached_property
    def lessons(self) -> "LessonPage":
        from qtmines.ui.features.learn.lesson_page import LessonPage

        return LessonPage(self._context, self.notebook)

    @cached_property
    def drills(self) -> "DrillPage":
        from qtmines.ui.features.learn.drill_page import DrillPage

        return DrillPage(self._context, self.notebook)

    def _statistics(self) -> QWidget:
        from qtmines.ui.features.learn.drill_statistics import DrillStatistics

        return DrillStatistics(self.notebook)

    def _on_reported(self, session: Session, report: Report) -> None:
        if session is self._context.games.own and report.measures.result == "won":
            self._context.settings.change(options.IS_NEW, False)
