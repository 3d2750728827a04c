"""The calendar of daily boards, from which any day up to today is played, watched or copied."""

from datetime import date

from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtWidgets import QHBoxLayout

from qtmines.engine.daily import FIRST_DAY, LAST_DAY, plan_of
from qtmines.play.record import Record
from qtmines.storage.history.daily import Results, current_streak, daily_results
from qtmines.ui.base.dates import as_date, this_day
from qtmines.ui.base.dialogs import Button, Dialog, resize_in_lines, while_alive
from qtmines.ui.base.widgets import IconButton, button, label, muted, scrolling
from qtmines.ui.context import Context
from qtmines.ui.features.daily import text
from qtmines.ui.features.daily.month import DayLook, Month
from qtmines.ui.features.daily.sharing import copy_result
from qtmines.ui.text import formatting


class CalendarDialog(Dialog):
    """Shows the calendar. It is accepted when the player asks to play the `chosen` day."""

    def __init__(self, context: Context, chosen: date) -> None:
        super().__init__(lambda: self.tr("Daily Boards"), context.window)
        self._context, self._today, self.chosen = context, this_day(), chosen
        self._under_way = context.own_game.daily_under_way()
        self._results: Results = {}
        self._month, self._month_name, self._streak = Month(), label(scale=1), label()
        self._scroller = scrolling(self._month)
        self._date, self._status = label(scale=1), label(wrap=True)
        self._back = IconButton(context.looks, lambda: self.tr("Previous month"), "previous")
        self._forward = IconButton(context.looks, lambda: self.tr("Next month"), "next")
        self._back.clicked.connect(lambda: self._choose(QDate(self.chosen).addMonths(-1)))
        self._forward.clicked.connect(lambda: self._choose(QDate(self.chosen).addMonths(1)))
        self._month.wanted.connect(self._choose)
        self._play = button(lambda: self.tr("&Play"), lambda: None)
        self._watch = button(lambda: self.tr("&Watch"), self._ask_to_watch)
        self._copy = button(lambda: self.tr("C&opy result"), self._copy_result)
        self._lay_out()
        self._choose(QDate(chosen))
        self._month.chosen_button.setFocus()
        context.history.ask(daily_results, while_alive(self, self._show_results))

    def _lay_out(self) -> None:
        above = QHBoxLayout()
        for each in (self._back, self._forward, self._month_name):
            above.addWidget(each)
        above.addWidget(self._streak, 1, Qt.AlignmentFlag.AlignRight)
        legend = muted(
            label(lambda: self.tr("★ won on the day   ☆ won later   × tried"), wrap=True)
        )
        self.body.addLayout(above)
        self.body.addWidget(self._scroller, 1)
        for each in (legend, self._date, self._status):
            self.body.addWidget(each)
        self.add_buttons(Button.Close, self._watch, self._copy, primary=self._play)
        resize_in_lines(self, 38, 37)

    def _show_results(self, results: Results) -> None:
        self._results = results
        self._streak.setText(text.streak(current_streak(results, self._today)))
        self._choose(QDate(self.chosen))
        self._context.announced.emit(self._streak.text())

    def _last_day(self) -> date:
        """Return today, or a later day with a result, which a clock that was set back leaves."""
        return min(max(self._today, FIRST_DAY, *self._results), LAST_DAY)

    def _choose(self, wanted: QDate) -> None:
        last = self._last_day()
        day = self.chosen = min(max(as_date(wanted), FIRST_DAY), last)
        result, locale = self._results.get(day), QLocale()
        self._month.show_month(QDate(day), self._look_of)
        self._scroller.ensureWidgetVisible(self._month.chosen_button, 0, 0)
        month = locale.standaloneMonthName(day.month)
        self._month_name.setText(self.tr("{month} {year}").format(month=month, year=day.year))
        self._back.setEnabled(day.replace(day=1) > FIRST_DAY)
        self._forward.setEnabled(day.replace(day=1) < last.replace(day=1))
        self._date.setText(locale.toString(QDate(day)))
        self._status.setText(" · ".join(self._facts(day)))
        self._play.setEnabled(day <= self._today)
        self._watch.setEnabled(result is not None)
        self._copy.setEnabled(bool(result and result.won))

    def _facts(self, day: date) -> list[str]:
        result = self._results.get(day)
        status = text.status(result, day == self._under_way)
        board = formatting.board(plan_of(day).difficulty)
        return [status, *(text.effort(result) if result else ()), board]

    def _look_of(self, shown: QDate) -> DayLook:
        day = as_date(shown)
        result, mark, style = self._results.get(day), "", ""
        if result and result.won:
            sign, style = ("☆", "won_later") if result.is_late else ("★", "won")
            mark = f"{sign} {formatting.clock(result.time_ms // 1000)}"
        elif result or day == self._under_way:
            mark = "×"
        elif day == self._today:
            mark = self.tr("today")
        spoken = ", ".join([QLocale().toString(shown), *self._facts(day)])
        return DayLook(mark, style, spoken, can_be_chosen=day <= self._last_day())

    def _ask_to_watch(self) -> None:
        game = self._results[self.chosen].game
        self._context.history.ask(lambda history: history.record(game), while_alive(self, self._go))

    def _go(self, record: Record) -> None:
        if self.isVisible():  # A double click asks twice.
            self.reject()
            self._context.watch(record, None)

    def _copy_result(self) -> None:
        copy_result(self._context, self.chosen, while_alive(self, self._tell))

    def _tell(self, note: str) -> None:
        self._status.setText(note)
        self._context.announced.emit(note)
