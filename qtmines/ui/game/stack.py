"""The stack of activities, which alone decides what the board and the panel show."""

from PySide6.QtCore import QObject, Signal

from qtmines.engine.moves import Outcome
from qtmines.play.session import Session
from qtmines.ui.base.jobs import Jobs
from qtmines.ui.commands.registry import Commands
from qtmines.ui.explain.slide_show import SlideShow
from qtmines.ui.game.activity import Activity
from qtmines.ui.game.own_game import OwnGame
from qtmines.ui.game.reports import Reports
from qtmines.ui.panel.page import PanelPage
from qtmines.ui.panel.side_panel import SidePanel


class Choosing(Activity):
    """The start screen, where the player's own game waits out of sight."""

    has_board = False

    def __init__(self, stack: "ActivityStack") -> None:
        super().__init__(stack)
        self.page = PanelPage(opens_panel=False)

    @property
    def session(self) -> Session:  # type: ignore[override]
        return self.stack.own_game.session


class ActivityStack(QObject):
    """Shows the activity on top, while those under it wait.

    The bottom one is the start screen or the player's own game, and lives as long as the window.
    Any other is deleted with its page when it is taken off.
    """

    switched = Signal()
    """An activity has come to the top, or has been pushed again to show another board."""
    changed = Signal()
    """What is shown has been replaced, begun, paused, resumed, ended or judged."""
    emptied = Signal(bool)
    """Only the bottom activity is left. It carries whether the player went back to it."""

    def __init__(
        self, own_game: OwnGame, panel: SidePanel, slides: SlideShow, commands: Commands
    ) -> None:
        super().__init__(own_game.parent())
        self.own_game, self.model, self.reports = own_game, own_game.model, Reports(self)
        self._panel, self._slides, self._commands = panel, slides, commands
        self._alive: list[Activity] = []
        self._start_screen = Choosing(self)
        self._bottoms: set[Activity] = {self._start_screen}
        self._stack: list[Activity] = [self._start_screen]
        commands.handlers = lambda: self.top.handlers()
        self.switched.connect(own_game.loading.cancel)
        self.model.played.connect(self._on_played)
        self.model.move_finished.connect(lambda outcome: self.top.on_played(outcome))
        for signal in (
            self.model.paused_changed,
            self.reports.arrived,
            own_game.saved_changed,
        ):
            signal.connect(self.refresh)

    @property
    def top(self) -> Activity:
        return self._stack[-1]

    def can_pop(self) -> bool:
        return len(self._stack) > 1

    def adopt(self, activity: Activity) -> None:
        """Own a new activity, so that it is ended if another is shown before it is pushed."""
        self._alive.append(activity)
        activity.changed.connect(self.refresh)

    def add_bottom(self, activity: Activity) -> None:
        """Keep an activity for as long as the window, for use with `reset`."""
        self._bottoms.add(activity)

    def push(self, activity: Activity) -> None:
        """Show an activity. One that it replaces is closed, with all that lies on that one."""
        if activity not in self._alive:  # The player has gone elsewhere while it got ready.
            return
        above = enumerate(self._stack[1:], start=1)
        replaced = (n for n, each in above if each is activity or activity.replaces(each))
        self._switch([*self._stack[: next(replaced, None)], activity])

    def pop(self) -> None:
        """Close the activity on top, and go back to the one under it."""
        if self.can_pop():
            self._switch(self._stack[:-1])
            if not self.can_pop():
                self.emptied.emit(True)

    def reset(self, bottom: Activity) -> None:
        """Close every activity, and show the start screen or the player's own game."""
        self._switch([bottom])
        self.emptied.emit(False)

    def show_start(self) -> None:
        self.reset(self._start_screen)

    def refresh(self) -> None:
        """Show the session, page, marks and commands of the activity on top as they now are."""
        top = self.top
        if top.session is not self.model.session:
            self.model.load(top.session)
        self._slides.set_marks(top.marks(), top.position)
        self._commands.refresh()
        self.changed.emit()
        self._panel.show_page(top.page)

    def _switch(self, stack: list[Activity]) -> None:
        old, new = self.top, stack[-1]
        if old is not new:
            old.leave()
            _cancel_jobs(old)
        self._stack = stack
        self.refresh()
        for ended in [each for each in self._alive if each not in (*stack, *self._bottoms)]:
            self._alive.remove(ended)
            _cancel_jobs(ended)
            self._panel.delete_page(ended.page)
            ended.deleteLater()
        self.switched.emit()
        if old is not new:
            new.enter()

    def _on_played(self, outcome: Outcome) -> None:
        """Refresh after a game's first cell and its last. Other moves must stay quick."""
        if outcome.ended or self.model.session.has_just_begun(outcome):
            self.refresh()


def _cancel_jobs(activity: Activity) -> None:
    for jobs in (*activity.findChildren(Jobs), *activity.page.findChildren(Jobs)):
        jobs.cancel()
