"""The page beside the board that shows the result of a game."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout

from qtmines.analysis.report import Report
from qtmines.engine.game import State
from qtmines.play.record import Record
from qtmines.play.session import Session
from qtmines.storage.history.records import Standing
from qtmines.ui.base.widgets import label, muted, sentence_label
from qtmines.ui.context import Context
from qtmines.ui.explain import reasoning
from qtmines.ui.game.activity import Activity
from qtmines.ui.panel.figures import Figures
from qtmines.ui.panel.page import PanelPage, show_text
from qtmines.ui.playing.celebration import Award, Confetti
from qtmines.ui.settings.options import DETAILS
from qtmines.ui.text import formatting, game_status, measures


class ResultPage(PanelPage):
    """Shows a result. What the report adds a moment later comes last, so that nothing moves.

    A subclass puts its buttons into the foot, and may word the result in its own way.
    """

    is_compact = False
    """Whether the award, the verdict and the figures are left out, to make room for a chart."""

    def __init__(self, context: Context, activity: Activity) -> None:
        super().__init__(opens_panel=False)
        self.context, self._activity = context, activity
        self._facts, self._award = muted(label(wrap=True)), Award(context.looks)
        self._time, self._sentence = label(scale=2.4), sentence_label()
        self._verdict, self._figures = label(scale=1, wrap=True), Figures(is_packed=True)
        self._records = label(scale=1, wrap=True)
        self._prize = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        self._prize.addWidget(self._award, alignment=Qt.AlignmentFlag.AlignCenter)
        self._prize.addWidget(self._time)
        self.body.addWidget(self._facts)
        self.body.addLayout(self._prize)
        self.body.addWidget(self._verdict)
        self.body.addWidget(self._sentence)
        self.body.addWidget(self._records)
        self.body.addWidget(self._figures)
        context.reports.arrived.connect(self._on_reported)

    @property
    def session(self) -> Session:
        return self._activity.session

    @property
    def report(self) -> Report | None:
        return self.context.reports.report_of(self.session)

    @property
    def standing(self) -> Standing | None:
        return self.context.reports.standing_of(self.session)

    def headline(self) -> str:
        game = self.session.game
        return self.tr("You won!") if game.state is State.WON else game_status.outcome(game)

    def sentence(self) -> str:
        """Return what a win's time means, or why the game was lost, once that is known."""
        game, report, details = self.session.game, self.report, self.context.settings[DETAILS]
        if report is None:
            return ""
        if self.standing:
            return game_status.meaning(report, self.standing, details)
        if game.state is State.WON:
            return game_status.why_unranked(report)
        if game.ran_out_of_time:
            return self.tr("The clock ran out before you had finished.")
        if report.loss is None:
            return ""
        if details and report.opening_loss:
            return reasoning.opening_loss_line()
        if details:
            return reasoning.verdict_line(report.loss.verdict)
        return reasoning.plain_reason(report.loss)

    def show_choices(self) -> None:
        """Show the buttons that suit this result."""

    def go_on(self) -> None:
        """Do what the brightest button does, which Space asks for. By default that is New game."""
        self._activity.restart()

    def on_filed(self) -> None:
        """React to the game's report, which comes once it is in the history."""
        self.announce()

    def announce(self) -> None:
        """Speak the result if it is on show, and celebrate a first win or a best time."""
        context = self.context
        if context.activities.top.page is self:
            context.announced.emit(self.spoken_text())
            if self.standing and self.standing.is_milestone and context.board.animations.enabled:
                Confetti(context.screens.game, until=context.activities.switched)

    def brief(self) -> list[str]:
        standing, game = self.standing, self.session.game
        if game.state is State.LOST:
            return [self._name_verdict() or game_status.outcome(game), self.tr("You lost")]
        short = self.tr("★ New best") if standing and standing.rank == 1 else self.tr("You won")
        meaning, records = self._sentence.text(), self._records.text().splitlines()
        if records and standing and standing.rank != 1:
            meaning, short = " · ".join(records), self.tr("★ New record")
        figures = [f"{name} {value}" for name, value, _ in self._figures.figures]
        fuller = [" · ".join([meaning or short, *figures[:count]]) for count in (3, 2) if figures]
        return list(filter(None, [*fuller, meaning, short]))

    def spoken_lines(self) -> list[str]:
        game, lines = self.session.game, super().spoken_lines()
        said = (self.heading.text(), self._time.text(), self._sentence.text())
        lost = self.tr("You lost") if game.state is State.LOST else ""
        rest = (line for line in lines if line not in said)
        return [lost, game_status.outcome(game), self._sentence.text(), *rest]

    def describe(self) -> None:
        session, report, standing = self.session, self.report, self.standing
        game, details = session.game, self.context.settings[DETAILS]
        has_award = game.state is State.WON and not self.is_compact
        has_figures = details and not self.is_compact
        self.heading.setText(self.headline())
        self._facts.setText(game_status.facts(session, details))
        self._award.setVisible(has_award)
        self._award.present(bool(standing and standing.is_milestone), is_large=not details)
        show_text(self._time, formatting.seconds(game.time_ms) if has_award else "")
        self._centre_prize(has_award and not details)
        show_text(self._verdict, self._name_verdict() if has_figures else "")
        show_text(self._sentence, self.sentence())
        figures = measures.of_result(report.measures) if report and has_figures else []
        self._figures.show_figures(figures)
        records = game_status.records(report, standing) if report and standing else []
        show_text(self._records, "\n".join(records if details else []))
        self.show_choices()
        self.changed.emit()

    def _centre_prize(self, is_centred: bool) -> None:
        """Put the award above the time, in the middle, or else beside it to save room."""
        directions, sides = QBoxLayout.Direction, Qt.AlignmentFlag
        self._prize.setDirection(directions.TopToBottom if is_centred else directions.LeftToRight)
        self._prize.setStretchFactor(self._time, 0 if is_centred else 1)
        for text in (self._time, self._sentence):
            text.setAlignment(
                sides.AlignVCenter | (sides.AlignHCenter if is_centred else sides.AlignLeft)
            )

    def _name_verdict(self) -> str:
        loss = self.report.loss if self.report else None
        if self.report and self.report.opening_loss and self.context.settings[DETAILS]:
            return self.tr("An opening loss")
        return game_status.verdict_headline(loss.verdict.kind) if loss else ""

    def _on_reported(self, record: Record) -> None:
        if record is self.session.record:
            self.on_filed()
