"""The base class of everything that the board is used for."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSize, Signal

from qtmines.analysis.report import Loss
from qtmines.engine.grid import Size
from qtmines.engine.moves import Move, Outcome
from qtmines.engine.visible import Position
from qtmines.play.record import Record
from qtmines.play.session import Session
from qtmines.ui.explain import reasoning
from qtmines.ui.explain.slides import Slide
from qtmines.ui.panel.page import PanelPage

if TYPE_CHECKING:
    from qtmines.ui.game.stack import ActivityStack

Handlers = Mapping[str, Callable[[], object] | None]


class Activity(QObject):
    """What the board is used for: a game, a replay, a review, an analysis, a lesson, a drill.

    A subclass sets `session` and `page`, and overrides what it needs. The stack shows the activity
    on top, and tells it what the player does.
    """

    changed = Signal()
    """Emit it to have the stack show the session, page, marks and commands as they now are."""

    session: Session
    """The board that the player sees."""
    page: PanelPage
    has_board = True
    """Whether the window shows the board. Only the start screen has none."""
    least_cell_side = 0
    """The smallest default size of a cell, in pixels."""
    least_room = QSize(0, 0)
    """How many cells the window keeps room for, so that it does not change size with each board."""
    sized_as: Size | None = None
    """The board that the window and the cells are sized for, if not the one that is shown."""
    is_own_game = False
    shows_a_game = False
    """Whether the board is a real game's, which can be saved, retried and analysed."""
    shows_clock = True
    shows_chances = False
    """Whether the coach's probabilities are switched on."""
    opens_menu = False
    """Whether the board waits behind the in-game menu when the activity comes to the top."""

    def __init__(self, stack: ActivityStack) -> None:
        super().__init__(stack)
        self.stack = stack
        stack.adopt(self)

    def title(self) -> str:
        """Return the words that stand before the program's name in the window's title."""
        return ""

    def enter(self) -> None:
        """Start work on coming to the top, for the first time or after being covered."""

    def leave(self) -> None:
        """Stop work on being covered or closed. The stack then cancels the activity's jobs."""

    def replaces(self, other: Activity) -> bool:
        """Return whether this activity closes an earlier one, instead of lying on top of it."""
        return type(other) is type(self)

    def confirm(self) -> None:
        """Answer Space or Enter on a board that takes no moves."""

    def restart(self) -> None:
        """Answer the face or F2. By default, a new game of the player's own begins."""
        self.stack.own_game.play_again()

    def hold(self) -> None:
        """Stop whatever moves by itself, because a menu, a dialog or an explanation is coming."""

    def on_played(self, outcome: Outcome) -> None:
        """React to a move on this activity's board, after it has been shown and spoken."""

    def on_cell_pressed(self, cell: int) -> None:
        """React to a press of the mouse on a board that takes no moves."""

    def handlers(self) -> Handlers:
        """Return what the activity does for each command id. Its other commands are disabled."""
        return {}

    def marks(self) -> Slide | None:
        """Return what to draw on the board. By default, that is the verdict on a lost game."""
        return reasoning.result_slide(self.loss) if self.loss else None

    def play(self, move: Move) -> None:
        """Make a move on this activity's board. It is dropped once the activity has been left."""
        if self.stack.top is self:
            self.stack.model.play(move)

    @property
    def can_be_coached(self) -> bool:
        return self.shows_a_game and not (self.hides_numbers or self.keeps_coach_out)

    @property
    def keeps_coach_out(self) -> bool:
        return self.is_own_game and self.stack.own_game.keeps_coach_out()

    @property
    def hides_numbers(self) -> bool:
        """Whether the Hidden mod is at work, so that any advice would give numbers away."""
        game = self.session.game
        return bool(game.rules.hide_after_ms) and not game.is_over

    @property
    def moves_by_itself(self) -> bool:
        return False

    @property
    def is_paused(self) -> bool:
        """Whether the menu's Pause entry is ticked."""
        return False

    @property
    def record(self) -> Record | None:
        """The log of the game on the board, or None if the board is no game's."""
        return self.session.whole_record if self.shows_a_game else None

    @property
    def finished_record(self) -> Record | None:
        """The log of the game on the board, unless the player can still add moves to it."""
        return self.record if self.session.is_watched or self.session.game.is_over else None

    @property
    def loss(self) -> Loss | None:
        """The verdict on the game on the board, once it is lost and has been judged."""
        report = self.stack.reports.report_of(self.session)
        return report.loss if report else None

    @property
    def position(self) -> Position:
        """The position that marks and advice are about: after a loss, that before the last move."""
        return self.loss.position if self.loss else self.session.game.visible
