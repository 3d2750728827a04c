"""The page beside the board that shows the result of a game."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout

from qtmines.analysis.report import Report
from qtmines.engine.game import State
from qtmines.play.record import Record
from qtmines.storage.history.records import Standing
from qtmines.ui.base.widgets import button, command_button, label, muted, sentence_label
from qtmines.ui.context import Context
from qtmines.ui.explain import reasoning
from qtmines.ui.features.play.celebration import Award, Confetti
from qtmines.ui.features.play.fair_offer import FairOffer
from qtmines.ui.panel.figures import Figures
from qtmines.ui.panel.page import PanelPage, show_text, side_by_side
from qtmines.ui.settings.options import DETAILS
from qtmines.ui.text import formatting, game_status
from qtmines.ui.window.game_menu import difficulty_button


class ResultPage(PanelPage):
    """Shows a result. What the report adds a moment later comes last, so that nothing moves."""

    def __init__(self, context: Context) -> None:
        super().__init__(opens_panel=False)
        self._context, self._own = context, context.own_game
        self._facts, self._award = muted(label(wrap=True)), Award(context.looks)
        self._time, self._sentence = label(scale=2.4), sentence_label()
        self._verdict, self._figures = label(scale=1, wrap=True), Figures()
        self._prize = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        self._prize.addWidget(self._award, alignment=Qt.AlignmentFlag.AlignCenter)
        self._prize.addWidget(self._time, 1)
        self.body.addWidget(self._facts)
        self.body.addLayout(self._prize)
        self.body.addWidget(self._verdict)
        self.body.addWidget(self._sentence)
        self.body.addWidget(self._figures)
        self._add_buttons()
        context.reports.arrived.connect(self._on_reported)

    def _add_buttons(self) -> None:
        commands = self._context.commands
        new_game = command_button(commands["new_game"], lambda: self.tr("&New game"), primary=True)
        watch = command_button(commands["watch"], lambda: self.tr("&Watch"))
        review = command_button(commands["review"], lambda: self.tr("&Review"))
        retry = command_button(commands["retry"], lambda: self.tr("Retry this &board"))
        self._with_details = watch, review, retry
        self._practise = button(lambda: self.tr("Prac&tise this"), self._ask_to_practise)
        self._undo = command_button(commands["take_back"], lambda: self.tr("&Undo"))
        self._why = command_button(commands["explain"], lambda: self.tr("&Show why"))
        self._difficulty = difficulty_button(commands, lambda: self.tr("Change &difficulty"))
        self._fair_offer = FairOffer(self._context)
        self.foot.addWidget(self._fair_offer)
        self.foot.addWidget(new_game)
        self.foot.addLayout(side_by_side(watch, review))
        self.foot.addWidget(retry)
        self.foot.addWidget(self._difficulty)
        self.foot.addWidget(self._practise)
        self.foot.addLayout(side_by_side(self._why, self._undo))

    def brief(self) -> list[str]:
        standing, game = self._known()[1], self._own.session.game
        if game.state is State.LOST:
            return [self._name_verdict() or game_status.outcome(game), self.tr("You lost")]
        short = self.tr("★ New best") if standing and standing.rank == 1 else self.tr("You won")
        meaning = self._sentence.text()
        figures = [f"{name} {value}" for name, value, _ in self._figures.figures]
        fuller = [" · ".join([meaning or short, *figures[:count]]) for count in (3, 2) if figures]
        return list(filter(None, [*fuller, meaning, short]))

    def spoken_lines(self) -> list[str]:
        game, lines = self._own.session.game, super().spoken_lines()
        said = (self.heading.text(), self._time.text(), self._sentence.text())
        lost = self.tr("You lost") if game.state is State.LOST else ""
        rest = (line for line in lines if line not in said)
        offer = self._fair_offer.spoken_lines()
        return [lost, game_status.outcome(game), self._sentence.text(), *rest, *offer]

    def describe(self) -> None:
        session, (report, standing) = self._own.session, self._known()
        game, details = session.game, self._context.settings[DETAILS]
        has_won = game.state is State.WON
        self.heading.setText(self.tr("You won!") if has_won else game_status.outcome(game))
        self._facts.setText(game_status.facts(session, details))
        self._award.setVisible(has_won)
        self._award.present(bool(standing and standing.is_milestone), is_large=not details)
        show_text(self._time, formatting.seconds(game.time_ms) if has_won else "")
        self._centre_prize(has_won and not details)
        show_text(self._verdict, self._name_verdict() if details else "")
        show_text(self._sentence, self._explain(report, standing) if report else "")
        self._figures.show_measures(report.measures if report and details else None)
        self._fair_offer.show_for(report)
        for each in self._with_details:
            each.setVisible(details)
        self._why.setVisible(game.hit_a_fatal_mine)
        self._undo.setVisible(details and game.hit_a_fatal_mine)
        self._practise.setVisible(details and game.hit_a_fatal_mine)
        self._practise.setEnabled(bool(report and report.loss and report.loss.verdict.proof))
        self._difficulty.setVisible(details or not game.hit_a_fatal_mine)
        self.changed.emit()

    def _centre_prize(self, is_centred: bool) -> None:
        """Put the award above the time, in the middle, or else beside it to save room."""
        directions, sides = QBoxLayout.Direction, Qt.AlignmentFlag
        self._prize.setDirection(directions.TopToBottom if is_centred else directions.LeftToRight)
        for text in (self._time, self._sentence):
            text.setAlignment(
                sides.AlignVCenter | (sides.AlignHCenter if is_centred else sides.AlignLeft)
            )

    def _explain(self, report: Report, standing: Standing | None) -> str:
        """Return what a win's time means, or why the game was lost."""
        game, details = self._own.session.game, self._context.settings[DETAILS]
        if standing:
            return game_status.meaning(report, standing, details)
        if game.state is State.WON:
            return game_status.why_unranked(report)
        if game.ran_out_of_time:
            return self.tr("The clock ran out before you had finished.")
        if report.loss is None:
            return ""
        if details:
            return reasoning.verdict_line(report.loss.verdict)
        return reasoning.plain_reason(report.loss)

    def _name_verdict(self) -> str:
        report = self._known()[0]
        return (
            game_status.verdict_headline(report.loss.verdict.kind) if report and report.loss else ""
        )

    def _known(self) -> tuple[Report | None, Standing | None]:
        reports, session = self._context.reports, self._own.session
        return reports.report_of(session), reports.standing_of(session)

    def _on_reported(self, record: Record) -> None:
        context = self._context
        if record is self._own.session.record and context.activities.top.page is self:
            context.announced.emit(self.spoken_text())
            standing = self._known()[1]
            if standing and standing.is_milestone and context.board.animations.enabled:
                Confetti(context.screens.game, until=context.activities.switched)

    def _ask_to_practise(self) -> None:
        report, layout = self._known()[0], self._own.session.game.layout
        if report and report.loss and layout:
            self._context.practise(report.loss.position, layout, report.loss.hit)
