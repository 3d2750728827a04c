"""The page beside the board in a review. It shows a summary, or one of its marks."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QProgressBar

from qtmines.analysis.review import Focus, Review
from qtmines.ui.base.language import keep_translated
from qtmines.ui.base.widgets import IconButton, button, command_button, label, muted
from qtmines.ui.context import Context
from qtmines.ui.features.review import text as reviews
from qtmines.ui.features.review.chart import Chart
from qtmines.ui.features.review.time_bars import TimeBars
from qtmines.ui.features.review.time_map import TIME_MAP
from qtmines.ui.panel.figures import Figures
from qtmines.ui.panel.page import PanelPage, show_text, side_by_side
from qtmines.ui.playback.counters import ReplayCounters
from qtmines.ui.settings import options
from qtmines.ui.settings.controls import check_box
from qtmines.ui.text import formatting

if TYPE_CHECKING:
    from qtmines.ui.features.review.activity import Reviewing


class ReviewPage(PanelPage):
    def __init__(self, context: Context, reviewing: Reviewing) -> None:
        super().__init__()
        self._reviewing, commands = reviewing, context.commands
        self._settings = context.settings
        self._place, self._words = muted(label()), label(wrap=True)
        self._praise, self._to_work_on = label(wrap=True), muted(label())
        self._figures, self._counters = Figures(), ReplayCounters(reviewing, only_running=True)
        self._bars = TimeBars(context.looks)
        self._map = check_box(context.settings, TIME_MAP, lambda: self.tr("Show a &time map"))
        self._progress = QProgressBar(textVisible=False)
        for widget in (self._place, self._progress, self._praise, self._to_work_on, self._words):
            self.body.addWidget(widget)
        for part in (self._bars, self._figures, self._counters):
            self.body.addWidget(part)
        self.tail.addWidget(self._map)
        self._chart = Chart(context.looks)
        self.timeline = self._chart.timeline
        self.timeline.picked.connect(reviewing.go_to)
        self.timeline.stepped.connect(partial(reviewing.jump, skips_minor=False))
        self.timeline.scrubbed.connect(reviewing.seek)
        self._show = button(lambda: self.tr("&Show me"), reviewing.show_answer)
        self._play = IconButton(context.looks, lambda: self.tr("Play or pause"), "play")
        self._play.clicked.connect(commands["pause"].trigger)
        back = command_button(commands["previous_mark"], lambda: self.tr("&Back"))
        forward = command_button(commands["next_mark"], lambda: self.tr("&Next"), primary=True)
        self._practise = button(lambda: self.tr("&Drill this"), reviewing.practise)
        self.body.addWidget(self._show)
        self.body.addWidget(self._practise)
        self.foot.addWidget(self._chart)
        self.foot.addLayout(side_by_side(self._play, back, forward))
        self.foot.addWidget(button(lambda: self.tr("C&lose"), context.activities.pop))
        reviewing.changed.connect(self._refresh)
        reviewing.moved.connect(lambda: self.timeline.show_time(reviewing.replay.at_ms))
        keep_translated(self, self._refresh)

    def show_progress(self, share: float) -> None:
        # A new value would repaint the window at once, and a hundred may come together.
        self._progress.setUpdatesEnabled(False)
        self._progress.setValue(round(100 * share))
        self._progress.setUpdatesEnabled(True)

    def _refresh(self) -> None:
        found, moment = self._reviewing.review, self._reviewing.moment
        is_playing = self._reviewing.moves_by_itself
        has_details = self._settings[options.DETAILS]
        summary = self._reviewing.summary
        praise = reviews.went_well(summary) if summary and not has_details else []
        self._chart.show_review(found, self._reviewing.moments)
        self._play.show_layers("pause" if is_playing else "play")
        self._progress.setVisible(found is None)
        self._show.setVisible(self._reviewing.has_answer)
        self._practise.setVisible(bool(moment and (moment.is_mistake or moment.pattern)))
        for each in (self._bars, self._map):
            each.setVisible(bool(summary and has_details))
        if summary:
            self._bars.show_split(summary.delays.split, self._reviewing.usual)
        self._figures.show_figures(reviews.figures(summary) if summary and has_details else [])
        self.heading.setText(reviews.title(moment) if moment else self.tr("Review"))
        has_headings = summary is not None and not has_details  # The figures need their room.
        lead = self.tr("What went well") if praise else self._where(found)
        show_text(self._place, lead)
        show_text(self._praise, "\n".join(praise))
        has_advice = summary and summary.luck is not None and summary.focus is not Focus.NOTHING
        show_text(self._to_work_on, self.tr("For next time") if has_advice and has_headings else "")
        usual = self._reviewing.usual
        advise = partial(reviews.detailed_advice, usual=usual) if has_details else reviews.advice
        words = reviews.task(moment) if moment else advise(found) if found else ""
        show_text(self._words, "" if is_playing else words)
        self.changed.emit()

    def _where(self, found: Review | None) -> str:
        if found is None:
            return self.tr("Going through the game…")
        if (moment := self._reviewing.moment) is None:
            return ""
        time, stops = formatting.clock(moment.ms // 1000), self._reviewing.stops
        if moment not in stops:
            return self.tr("At {time}").format(time=time)
        text = self.tr("Mark {number} of {count}, at {time}")
        return text.format(number=stops.index(moment) + 1, count=len(stops), time=time)
