"""The panel's page for a replay."""

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QComboBox

from qtmines.analysis.report import Report
from qtmines.engine.game import State
from qtmines.play.session import Session
from qtmines.ui.base.language import keep_translated
from qtmines.ui.base.widgets import IconButton, command_button, label, muted, name_combo_box
from qtmines.ui.context import Context
from qtmines.ui.features.replay.scrub_bar import ScrubBar
from qtmines.ui.text import reasoning, summary, wording
from qtmines.ui.window.counters import Counters
from qtmines.ui.window.page import PanelPage, Rank, show_text, side_by_side

_SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)


class ReplayPage(PanelPage):
    def __init__(self, context: Context) -> None:
        super().__init__(Rank.VISIT)
        self._context, self._player = context, context.replay
        commands, looks, player = context.commands, context.looks, context.replay
        self._described: tuple[object, ...] | None = None
        self._facts, self._reason, self._figures = (
            muted(label(wrap=True)),
            label(wrap=True),
            Counters(context.games, player),
        )
        for widget in (self._facts, self._reason, self._figures):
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
        self.scrub.scrubbed.connect(player.seek)
        self.scrub.sliderPressed.connect(lambda: player.set_playing(False))
        self.speed = QComboBox()
        self.speed.addItems([""] * len(_SPEEDS))
        self.speed.setCurrentIndex(_SPEEDS.index(player.speed))
        self.speed.currentIndexChanged.connect(self._set_speed)
        for each in (self.scrub, self.speed):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.foot.addWidget(self.scrub)
        self.foot.addLayout(side_by_side(back, self._play, forward, self.speed))
        review = command_button(commands["review"], lambda: self.tr("&Review"), primary=True)
        self.foot.addLayout(
            side_by_side(review, command_button(commands["analyse"], lambda: self.tr("&Analyse")))
        )
        go_on = command_button(commands["play_from_here"], lambda: self.tr("&Play from here"))
        self.foot.addLayout(
            side_by_side(go_on, command_button(commands["close_replay"], lambda: self.tr("C&lose")))
        )
        keep_translated(self, self._retranslate)
        player.moved.connect(self._refresh)
        context.games.presented.connect(self._refresh)

    def is_wanted(self) -> bool:
        return self._context.games.is_watching()

    def spoken_lines(self) -> list[str]:
        if self._player.is_playing:  # The counters would be old before they were said.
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
        self._player.speed = _SPEEDS[index]

    def _refresh(self) -> None:
        replay, session = self._player.replay, self._context.games.shown
        if replay is None or not self.is_wanted():
            self._described = None
            return
        self.scrub.show_time(replay.at_ms, replay.record.elapsed_ms)
        self._play.show_layers("pause" if self._player.is_playing else "play")
        report = self._player.report if session.game.is_over else None
        if (
            shown := (session, session.game.state, summary.facts(session), report)
        ) != self._described:
            self._described = shown
            self._describe(session, report)

    def _describe(self, session: Session, report: Report | None) -> None:
        game, loss = session.game, report.loss if report else None
        headings = {
            State.WON: self.tr("Replay: won in {time}"),
            State.LOST: self.tr("Replay: lost after {time}"),
        }
        heading = headings.get(game.state, self.tr("Replay"))
        self.heading.setText(heading.format(time=wording.seconds(game.time_ms)))
        self._facts.setText(
            "\n".join(filter(None, [summary.author(session.record), summary.facts(session)]))
        )
        show_text(self._reason, reasoning.verdict_line(loss.verdict) if loss else "")
        self.changed.emit()
        if report:
            self._context.reported.emit(session, report, None)
        if report and self._context.panel.page is self:
            self._context.announced.emit(self.spoken_text())
