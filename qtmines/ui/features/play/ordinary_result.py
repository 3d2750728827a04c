"""The result of an ordinary game, with what a player may want to do next."""

from qtmines.ui.base.widgets import button, command_button
from qtmines.ui.context import Context
from qtmines.ui.features.play.fair_offer import FairOffer
from qtmines.ui.features.play.sitting import SittingTable
from qtmines.ui.game.activity import Activity
from qtmines.ui.panel.page import side_by_side
from qtmines.ui.playing.result_page import ResultPage
from qtmines.ui.settings.options import DETAILS
from qtmines.ui.window.game_menu import difficulty_button


class OrdinaryResult(ResultPage):
    def __init__(self, context: Context, activity: Activity) -> None:
        super().__init__(context, activity)
        commands = context.commands
        new_game = command_button(commands["new_game"], lambda: self.tr("&New game"), primary=True)
        watch = command_button(commands["watch"], lambda: self.tr("&Watch"))
        review = command_button(commands["review"], lambda: self.tr("&Review"))
        retry = command_button(commands["retry"], lambda: self.tr("Retr&y"))
        race = command_button(commands["race"], lambda: self.tr("Rac&e"))
        self._with_details = watch, review, retry, race
        self._practise = button(lambda: self.tr("Drill &this"), self._ask_to_practise)
        self._undo = command_button(commands["take_back"], lambda: self.tr("&Undo"))
        self._why = command_button(commands["explain"], lambda: self.tr("&Show why"))
        self._difficulty = difficulty_button(commands, lambda: self.tr("Change &difficulty"))
        self._fair_offer = FairOffer(context)
        self._sitting = SittingTable(context.history)
        self.body.addWidget(self._sitting)
        self.tail.addWidget(self._practise)
        self.tail.addLayout(side_by_side(watch, review))
        self.tail.addLayout(side_by_side(retry, race))
        self.foot.addWidget(self._fair_offer)
        self.foot.addWidget(new_game)
        self.foot.addWidget(self._difficulty)
        self.foot.addLayout(side_by_side(self._why, self._undo))
        self._sitting.counted.connect(activity.changed)

    def spoken_lines(self) -> list[str]:
        return [*super().spoken_lines(), *self._fair_offer.spoken_lines()]

    def show_choices(self) -> None:
        report, game, details = self.report, self.session.game, self.context.settings[DETAILS]
        self._fair_offer.show_for(report)
        for each in self._with_details:
            each.setVisible(details)
        self._why.setVisible(game.hit_a_fatal_mine)
        self._undo.setVisible(details and game.hit_a_fatal_mine)
        self._practise.setVisible(details and game.hit_a_fatal_mine)
        self._practise.setEnabled(bool(report and report.loss and report.loss.verdict.proof))
        self._difficulty.setVisible(not (details or game.hit_a_fatal_mine))
        self._sitting.describe(report if details else None)

    def _ask_to_practise(self) -> None:
        report, layout = self.report, self.session.game.layout
        if report and report.loss and layout:
            self.context.practise(report.loss.position, layout, report.loss.hit)
