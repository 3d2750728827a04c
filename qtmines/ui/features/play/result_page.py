"""The page beside the board that shows the result of a game."""

from PySide6.QtCore import Qt

from qtmines.analysis.report import Report
from qtmines.engine.game import State
from qtmines.play.record import Record
from qtmines.storage.history.records import Standing
from qtmines.ui.base.widgets import button, command_button, label, muted
from qtmines.ui.context import Context
from qtmines.ui.explain import reasoning
from qtmines.ui.panel.figures import Figures
from qtmines.ui.panel.page import PanelPage, show_text, side_by_side
from qtmines.ui.text import formatting, game_status
from qtmines.ui.window.game_menu import difficulty_button


class ResultPage(PanelPage):
    def __init__(self, context: Context) -> None:
        super().__init__(opens_panel=False)
        self._context, self._own, commands = context, context.own_game, context.commands
        self._time, self._meaning = label(scale=2.4), label(wrap=True)
        self._meaning.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._facts, self._reason = muted(label(wrap=True)), label(wrap=True)
        self._figures = Figures()
        self._why = command_button(commands["explain"], lambda: self.tr("&Show why"))
        self._undo = command_button(commands["take_back"], lambda: self.tr("&Undo"))
        self.body.addWidget(self._time)
        self.body.addWidget(self._meaning)
        self.body.addWidget(
            command_button(commands["new_game"], lambda: self.tr("&Play again"), primary=True)
        )
        watch = command_button(commands["watch"], lambda: self.tr("&Watch"))
        self.body.addLayout(
            side_by_side(watch, command_button(commands["review"], lambda: self.tr("&Review")))
        )
        self.body.addSpacing(4)
        self.body.addWidget(self._reason)
        self.body.addLayout(side_by_side(self._why, self._undo))
        self._practise = button(lambda: self.tr("Prac&tise this"), self._ask_to_practise)
        for widget in (self._practise, self._figures, self._facts):
            self.body.addWidget(widget)
        self.foot.addWidget(command_button(commands["retry"], lambda: self.tr("Retry this &board")))
        self.foot.addWidget(difficulty_button(commands, lambda: self.tr("Change &difficulty")))
        context.reports.arrived.connect(self._on_reported)

    def brief(self) -> list[str]:
        report, standing = self._known()
        if self._own.session.game.state is State.LOST:
            return [game_status.outcome(self._own.session, report), self.tr("You lost")]
        short = self.tr("★ New best") if standing and standing.rank == 1 else self.tr("You won")
        meaning = self._meaning.text()
        figures = [f"{name} {value}" for name, value, _ in self._figures.figures]
        fuller = [" · ".join([meaning or short, *figures[:count]]) for count in (3, 2) if figures]
        return list(filter(None, [*fuller, meaning, short]))

    def spoken_lines(self) -> list[str]:
        lines = [line.strip("★ ") for line in super().spoken_lines()]
        if self._own.session.game.state is State.WON:
            return [game_status.outcome(self._own.session, None), *lines[2:]]
        return [self.tr("You lost"), *lines]

    def _known(self) -> tuple[Report | None, Standing | None]:
        reports, session = self._context.reports, self._own.session
        return reports.report_of(session), reports.standing_of(session)

    def _on_reported(self, record: Record) -> None:
        if record is self._own.session.record and self._context.activities.top.page is self:
            self._context.announced.emit(self.spoken_text())

    def _ask_to_practise(self) -> None:
        report, layout = self._known()[0], self._own.session.game.layout
        if report and report.loss and layout:
            self._context.practise(report.loss.position, layout, report.loss.hit)

    def describe(self) -> None:
        session, (report, standing) = self._own.session, self._known()
        game, loss = session.game, report.loss if report else None
        has_won = game.state is State.WON
        self.heading.setText(
            self.tr("You won") if has_won else game_status.outcome(session, report)
        )
        show_text(self._time, formatting.seconds(game.time_ms) if has_won else "")
        # The line keeps its room, so that no button moves when the history has answered.
        self._meaning.setMinimumHeight(2 * self._meaning.fontMetrics().lineSpacing())
        self._meaning.setVisible(has_won)
        unranked = game_status.why_unranked(report) if report else ""
        self._meaning.setText(game_status.meaning(game.time_ms, standing) if standing else unranked)
        self._undo.setVisible(game.hit_a_fatal_mine)
        show_text(self._reason, reasoning.verdict_line(loss.verdict) if loss else "")
        self._why.setVisible(loss is not None)
        self._practise.setVisible(loss is not None and loss.verdict.proof is not None)
        self._figures.show_measures(report.measures if report else None)
        self._facts.setText(game_status.facts(session))
        self.changed.emit()
