"""Watching a replay: the activity, and its page with the controls."""

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QComboBox

from qtmines.analysis.report import Report
from qtmines.engine.game import State
from qtmines.play.record import Record
from qtmines.play.session import Session
from qtmines.ui.base.language import keep_translated
from qtmines.ui.base.widgets import IconButton, command_button, label, muted, name_combo_box
from qtmines.ui.context import Context
from qtmines.ui.explain import reasoning
from qtmines.ui.features.replay.scrub_bar import ScrubBar
from qtmines.ui.panel.page import PanelPage, show_text, side_by_side
from qtmines.ui.playback.activity import Playback
from qtmines.ui.playback.counters import ReplayCounters
from qtmines.ui.text import formatting, game_status

_SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)


class Watching(Playback):
    def __init__(self, context: Context, record: Record) -> None:
        super().__init__(context, record)
        self.page = ReplayPage(context, self)

    def enter(self) -> None:
        super().enter()
        if self.stack.reports.report_of(self.session):
            self.context.announced.emit(self.page.spoken_text())

    def begin(self, at_ms: int | None) -> None:
        self.stack.push(self)
        if at_ms is None:
            self.set_running(True)
        else:
            self.seek(at_ms)
        self.context.announced.emit(self.page.spoken_text())


class ReplayPage(PanelPage):
    def __init__(self, context: Context, playback: Playback) -> None:
        super().__init__()
        self._context, self._playback = context, playback
        commands, looks = context.commands, context.looks
        self._described: tuple[object, ...] | None = None
        self._facts, self._reason = muted(label(wrap=True)), label(wrap=True)
        for widget in (self._facts, self._reason, ReplayCounters(playback)):
            self.body.addWidget(widget)
        back = IconButton(looks, lambda: self.tr("Previous move"), "back")
        self._play = IconButton(looks, lambda: self.tr("Play or pause"), "play")
        forward = IconButton(looks, lambda: self.tr("Next move"), "forward")
        for control, command in (
            (back, "step_back"),
            (self._play, "pause"),
            (forward, "step_forward"),
        ):
            control.clicked.connect(commands[command].trigger)
        self.scrub = ScrubBar()
        self.scrub.scrubbed.connect(playback.seek)
        self.scrub.sliderPressed.connect(playback.hold)
        self.speed = QComboBox()
        self.speed.addItems([""] * len(_SPEEDS))
        self.speed.setCurrentIndex(_SPEEDS.index(context.replay_speed))
        self.speed.currentIndexChanged.connect(self._set_speed)
        for each in (self.scrub, self.speed):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.foot.addWidget(self.scrub)
        self.foot.addLayout(side_by_side(back, self._play, forward, self.speed))
        review = command_button(commands["review"], lambda: self.tr("&Review"), primary=True)
        self.foot.addLayout(
            side_by_side(review, command_button(commands["analyse"], lambda: self.tr("&Analyse")))
        )
        self.foot.addWidget(command_button(commands["race"], lambda: self.tr("Rac&e this game")))
        go_on = command_button(commands["play_from_here"], lambda: self.tr("&Play from here"))
        self.foot.addLayout(
            side_by_side(go_on, command_button(commands["close_replay"], lambda: self.tr("C&lose")))
        )
        keep_translated(self, self._retranslate)
        playback.moved.connect(self._refresh)
        context.reports.arrived.connect(self._refresh)

    def spoken_lines(self) -> list[str]:
        if self._playback.moves_by_itself:  # The counters would be old before they were said.
            return [self.heading.text(), *self._facts.text().split("\n")]
        return super().spoken_lines()

    def _retranslate(self) -> None:
        self.scrub.setAccessibleName(self.tr("Seconds into the replay"))
        name_combo_box(self.speed, self.tr("Speed"))
        for index, speed in enumerate(_SPEEDS):
            self.speed.setItemText(index, f"{QLocale().toString(speed)}×")
        self._described = None
        self._refresh()

    def _set_speed(self, index: int) -> None:
        self._context.replay_speed = _SPEEDS[index]

    def _refresh(self) -> None:
        replay, session = self._playback.replay, self._playback.session
        self.scrub.show_time(replay.at_ms, replay.record.elapsed_ms)
        self._play.show_layers("pause" if self._playback.moves_by_itself else "play")
        report = self._context.reports.report_of(session)
        shown = session, session.game.state, game_status.facts(session), report
        if shown != self._described:
            self._described = shown
            self._describe(session, report)

    def _describe(self, session: Session, report: Report | None) -> None:
        game, loss = session.game, report.loss if report else None
        headings = {
            State.WON: self.tr("Replay: won in {time}"),
            State.LOST: self.tr("Replay: lost after {time}"),
        }
        heading = headings.get(game.state, self.tr("Replay"))
        self.heading.setText(heading.format(time=formatting.seconds(game.time_ms)))
        facts = game_status.author(session.record), game_status.facts(session)
        self._facts.setText("\n".join(filter(None, facts)))
        show_text(self._reason, reasoning.verdict_line(loss.verdict) if loss else "")
        self.changed.emit()
        if report and self._context.panel.page is self:
            self._context.announced.emit(self.spoken_text())
