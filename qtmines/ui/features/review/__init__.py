"""The review of a whole game: its summary, its timeline and its moments."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from qtmines.play.record import Record
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context

if TYPE_CHECKING:
    from qtmines.ui.features.review.reviewer import Reviewer

_AHEAD_MS = 400


def install(context: Context) -> None:
    Reviews(context)


class Reviews(QObject):
    """The rest is loaded soon after the start, or with a review that comes before that."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        self._reviewer: Reviewer | None = None
        games, add = context.games, context.commands.add
        add(
            "review",
            lambda: self.tr("Re&view This Game"),
            self._review_shown,
            keys=["Ctrl+Shift+V"],
            menu=Menu.COACH_STUDY,
            when=lambda: games.is_watching() or (games.is_playing() and games.shown.game.is_over),
        )
        for command, text, step, keys in (
            ("previous_mark", lambda: self.tr("Previous Mar&k"), -1, ["[", "Ctrl+PgUp"]),
            ("next_mark", lambda: self.tr("Ne&xt Mark"), 1, ["]", "Ctrl+PgDown"]),
        ):
            add(
                command,
                text,
                partial(self._jump, step),
                keys=keys,
                menu=Menu.COACH_REPLAY,
                when=partial(self._can_jump, step),
            )
        context.settled.connect(lambda: QTimer.singleShot(_AHEAD_MS, self, self._load))
        context.review_asked.connect(self._review)
        context.board.keyboard.confirming.append(self._try_cursor)

    def _review_shown(self) -> None:
        replay = self._context.replay.replay if self._context.games.is_watching() else None
        self._review((replay or self._context.games.shown).record)

    def _review(self, record: Record) -> None:
        self._load().begin(record)

    def _load(self) -> "Reviewer":
        if self._reviewer is None:
            from qtmines.ui.features.review.page import ReviewPage
            from qtmines.ui.features.review.reviewer import Reviewer

            self._reviewer = Reviewer(self._context)
            self._context.panel.add_page(ReviewPage(self._context, self._reviewer))
        return self._reviewer

    def _can_jump(self, step: int) -> bool:
        return self._reviewer is not None and self._reviewer.can_jump(step)

    def _jump(self, step: int) -> None:
        assert self._reviewer
        self._reviewer.jump(step)

    def _try_cursor(self) -> bool:
        """At a mark, Space and Enter try the cell, and do not play the replay."""
        games = self._context.games
        if not (self._reviewer and self._reviewer.has_answer and games.is_watching()):
            return False
        self._reviewer.try_cell(games.shown.visible.size.cell(*self._context.board.keyboard.at))
        return True
