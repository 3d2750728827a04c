"""The analysis board: any position, with the coach, and open to editing. It is never a game."""

from dataclasses import replace

from PySide6.QtCore import QObject

from qtmines.analysis.report import Loss, Report
from qtmines.engine.game import State
from qtmines.engine.moves import Odds
from qtmines.engine.visible import Position
from qtmines.play.sandbox import Sandbox
from qtmines.play.session import Session
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.game.mode import Mode
from qtmines.ui.settings import options


def install(context: Context) -> None:
    Analysis(context)


class Analysis(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._games = context, context.games
        self._has_page = False
        self._lost: tuple[Session, Loss | None] | None = None
        games = self._games
        context.commands.add(
            "analyse",
            lambda: self.tr("&Analyse"),
            self._analyse,
            keys=["Ctrl+E"],
            menu=Menu.COACH_STUDY,
            when=lambda: (
                games.mode is Mode.CHOOSING or (games.shows_cells() and games.shows_a_game())
            ),
        )
        context.analysis_asked.connect(self._open)
        context.reported.connect(self._on_reported)

    def _on_reported(self, session: Session, report: Report) -> None:
        if session is self._games.shown:
            self._lost = session, report.loss

    def _analyse(self) -> None:
        games, session = self._games, self._games.shown
        if not games.has_board():
            chosen = self._context.settings[options.DIFFICULTY]
            self._open(Position.covered(chosen.size, chosen.mines))
            return
        if games.is_playing() and session.game.state is State.PLAYING:
            if session.record.rules.hide_after_ms:
                games.noted.emit(
                    self.tr("Analysis is off under Hidden, since it would give numbers away.")
                )
                return
            games.model.play(Odds(0, 0))  # It is help, so the game becomes practice.
        loss = self._lost[1] if self._lost and self._lost[0] is session else None
        position = loss.position if loss else session.visible
        if session.game.hit_a_fatal_mine and not loss:
            position = replace(position, cells=position.cells.replace(b"X", b"."))
        self._open(position)

    def _open(self, position: Position) -> None:
        if not self._has_page:
            from qtmines.ui.features.analysis.page import AnalysisPage

            self._context.panel.add_page(AnalysisPage(self._context))
            self._has_page = True
        self._games.visit(Mode.ANALYSING, Sandbox(position))
