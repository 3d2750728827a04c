"""The page beside the board after a race."""

from qtmines.analysis.racing import Result, result_of, rival_record, turning_point
from qtmines.engine.game import State
from qtmines.ui.base.widgets import command_button, label, muted
from qtmines.ui.context import Context
from qtmines.ui.features.race import text
from qtmines.ui.features.race.chart import RIVAL, RaceChart
from qtmines.ui.features.race.scoreboard import Scoreboard
from qtmines.ui.game.activity import Activity
from qtmines.ui.panel.page import show_text
from qtmines.ui.playing.result_page import ResultPage
from qtmines.ui.text import formatting, game_status


class RaceResult(ResultPage):
    is_compact = True

    def __init__(self, context: Context, race: Activity, scoreboard: Scoreboard) -> None:
        super().__init__(context, race)
        self._scoreboard, commands = scoreboard, context.commands
        self._chart, self._turn = RaceChart(context.looks), muted(label(wrap=True))
        self._chart.picked.connect(self._open)
        self._chart.said.connect(context.announced)
        self.body.addWidget(self._chart)
        self.body.addWidget(self._turn)
        self._again = command_button(
            commands["retry"], lambda: self.tr("Race &again"), primary=True
        )
        self._challenge = command_button(commands["copy_challenge"], self._name_challenge)
        self._why = command_button(commands["explain"], lambda: self.tr("&Show why"))
        new_game = command_button(commands["new_game"], lambda: self.tr("&New game"))
        for each in (self._again, self._challenge, self._why, new_game):
            self.foot.addWidget(each)
        scoreboard.updated.connect(self._on_scored)

    def headline(self) -> str:
        result = self._result()
        return text.headline(result) if result else ""

    def sentence(self) -> str:
        game, result = self.session.game, self._result()
        if result is None:
            return ""
        ending = "" if game.state is State.WON else text.ending(game)
        return formatting.join(ending, text.margin(result, game, self._scoreboard.score.rival))

    def brief(self) -> list[str]:
        return [" · ".join(filter(None, [self.headline(), self.sentence()])), self.headline()]

    def spoken_lines(self) -> list[str]:
        has_won = self.session.game.state is State.WON
        time = game_status.outcome(self.session.game) if has_won else ""
        return [self.headline(), time, self.sentence(), self._turn.text()]

    def show_choices(self) -> None:
        game, score, result = self.session.game, self._scoreboard.score, self._result()
        has_won, turn = game.state is State.WON, None
        if result and has_won and score.rival.has_won:  # Otherwise a mine has decided the race.
            turn = turning_point(score.own, score.rival, score.at_ms, result is Result.WON)
        if result:
            self._chart.show_race(score, turn, has_won)
        self._chart.setVisible(result is not None)
        show_text(self._turn, text.turning_point(turn) if turn else "")
        self._challenge.setText(self._name_challenge())
        self._challenge.setVisible(has_won)
        self._why.setVisible(game.hit_a_fatal_mine)

    def go_on(self) -> None:
        self._again.click()

    def on_filed(self) -> None:
        """Speak the result once both the report and the final score are there."""
        if self.report and self._result():
            self.announce()

    def _name_challenge(self) -> str:
        is_replay = bool(self._scoreboard.score.rival.moves)
        return self.tr("C&opy challenge") if is_replay else self.tr("Challenge &back")

    def _result(self) -> Result | None:
        score = self._scoreboard.score
        return result_of(self.session.game, score.own, score.rival) if score.is_final else None

    def _on_scored(self) -> None:
        if self._scoreboard.score.is_final:
            self.describe()
            self.on_filed()

    def _open(self, side: int, at_ms: int) -> None:
        own = self.session.record
        self.context.watch((side == RIVAL and rival_record(own)) or own, at_ms)
