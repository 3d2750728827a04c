"""Starts games, decides what is shown, and keeps the player's own game meanwhile."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from qtmines.engine.game import State
from qtmines.engine.layout import Layout
from qtmines.engine.moves import Outcome
from qtmines.engine.rules import Difficulty, FirstClick, Rules
from qtmines.play.clock import Now
from qtmines.play.record import Kind, Origin, Record, Unfinished
from qtmines.play.session import Session, is_slow_to_load
from qtmines.ui.base.jobs import Jobs
from qtmines.ui.board.model import BoardModel
from qtmines.ui.game.mode import Mode
from qtmines.ui.game.ticker import Ticker
from qtmines.ui.settings import options
from qtmines.ui.settings.store import Settings

RULE_OPTIONS = (
    *(options.FIRST_CLICK, options.NO_GUESS, options.LOGIC),
    *(options.MODS, options.HIDE_AFTER, options.TIME_LIMIT),
)


class GameController(QObject):
    presented = Signal(bool)
    """Something has been put on show, and `mode` says what. True if it waits behind the menu."""
    state_changed = Signal()
    """What is shown has been replaced, begun, paused, resumed or ended."""
    left = Signal()
    """A visit has been closed, and what it was opened from is back."""
    saved_changed = Signal()
    saved_wanted = Signal()
    """Whoever set `saved` is to load it, and call `restore`."""
    abandoned = Signal()
    """A new game has begun, so the one that was set aside or saved is given up."""
    restart_asked = Signal()
    """A new game is wanted in a lesson or a round of drills, which begins again instead."""
    noted = Signal(str)
    """Something to tell the player, until their next move."""

    def __init__(self, settings: Settings, now: Now, parent: QObject) -> None:
        super().__init__(parent)
        self._settings, self._now = settings, now
        self.mode = Mode.CHOOSING
        self.own = Session(self._record(settings[options.DIFFICULTY]), now)
        """The player's own game."""
        self.set_aside: Session | None = None
        """The game that another has replaced. It is kept until that one's first cell opens."""
        self.saved: Unfinished | None = None
        """A game that another run has left, and that has not been loaded."""
        self._loading = Jobs(self)
        self._way_back: list[tuple[Mode, Session]] = []
        self.model = BoardModel(self.own, self)
        self.ticker = Ticker(self.model, self)
        self.model.played.connect(self._on_played)
        for signal in (self.model.modelReset, self.model.paused_changed):
            signal.connect(self.state_changed)
        settings.watch(self, self._update_rules, *RULE_OPTIONS)

    @property
    def shown(self) -> Session:
        return self.model.session

    def has_board(self) -> bool:
        return self.mode is not Mode.CHOOSING

    def shows_cells(self) -> bool:
        return self.has_board() and not self.shown.is_paused

    def shows_a_game(self) -> bool:
        return self.mode in (Mode.PLAYING, Mode.WATCHING)

    def is_playing(self) -> bool:
        return self.mode is Mode.PLAYING

    def is_watching(self) -> bool:
        return self.mode is Mode.WATCHING

    def show_start(self) -> None:
        self._present(Mode.CHOOSING, self.own)

    def show_own(self, paused: bool = False) -> None:
        self._present(Mode.PLAYING, self.own, paused)

    def unfinished(self) -> Unfinished | None:
        """The game that `resume` would go on with."""
        session = self._resumable()
        return (
            Unfinished(session.record.difficulty, session.clock.elapsed_ms)
            if session
            else self.saved
        )

    def resume(self, paused: bool = False) -> None:
        if session := self._resumable():
            self._make_own(session, paused)
        elif self.saved:
            self.saved_wanted.emit()

    def can_bring_back(self) -> bool:
        is_open = self.own.game.state is State.READY or self.own.record.origin is Origin.REPLAY
        return self.is_playing() and is_open and bool(self.set_aside or self.saved)

    def bring_back(self) -> None:
        """Go back to the game that this one has replaced."""
        if self.set_aside:
            self._make_own(self.set_aside)
        else:
            self.saved_wanted.emit()

    def offer(self, saved: Unfinished | None) -> None:
        if saved != self.saved:
            self.saved = saved
            self.saved_changed.emit()

    def restore(self, session: Session) -> None:
        """A game from an earlier run waits behind the menu, so that no time is lost."""
        session.pause()
        self._make_own(session, paused=True)
        self.offer(None)
        self.state_changed.emit()

    def _resumable(self) -> Session | None:
        """A board with nothing but flags on it never hides a game that is under way."""
        if self.own.game.state is State.PLAYING:
            return self.own
        if self.set_aside:
            return self.set_aside
        return self.own if self.own.is_worth_keeping and not self.saved else None

    def visit(self, mode: Mode, session: Session) -> None:
        """Show something other than the player's own game, until `leave`."""
        modes = [*(earlier for earlier, _ in self._way_back), self.mode]
        if mode in modes:  # It takes the place of the earlier visit of its kind.
            del self._way_back[modes.index(mode) :]
        else:
            self._way_back.append((self.mode, self.shown))
        self._present(mode, session)

    def is_visiting(self) -> bool:
        return bool(self._way_back)

    def will_return_to(self, mode: Mode) -> bool:
        return any(earlier is mode for earlier, _ in self._way_back)

    def leave(self) -> None:
        """Go back to where a visit was opened from. A game under way waits behind the menu."""
        mode, session = self._way_back.pop()
        if mode is Mode.PLAYING:
            self.show_own(paused=self.own.game.state is State.PLAYING)
        elif mode is Mode.CHOOSING:
            self.show_start()
        else:
            self._present(mode, session)
        self.left.emit()

    def _present(self, mode: Mode, session: Session, paused: bool = False) -> None:
        self._loading.cancel()
        if mode is not Mode.PLAYING and self.shown is self.own:
            self.model.set_paused(True)
        self.mode = mode
        if mode in (Mode.CHOOSING, Mode.PLAYING):
            self._way_back.clear()
        if session is not self.shown:
            self.model.load(session)
        self.presented.emit(paused)
        self.state_changed.emit()

    def kind_of(self, difficulty: Difficulty) -> Kind:
        """The kind of game that the settings make of a difficulty."""
        return self._record(difficulty).kind

    def choose(self, difficulty: Difficulty) -> None:
        """Start a game at a difficulty that the player picked, and remember it."""
        self._settings[options.DIFFICULTY] = difficulty
        self.start(difficulty)

    def start(self, difficulty: Difficulty, seed: int | None = None) -> None:
        origin = Origin.RANDOM if seed is None else Origin.SEED
        self._begin(self._record(difficulty, origin=origin), seed)

    def start_layout(
        self, layout: Layout, start: int | None = None, origin: Origin = Origin.FILE
    ) -> None:
        self._begin(self._record(Difficulty(layout.size, layout.mines), layout, start, origin))

    def new_game(self) -> None:
        if self.mode is Mode.LEARNING:
            self.restart_asked.emit()
        else:
            self.start((self.shown if self.shows_a_game() else self.own).record.difficulty)

    def retry(self, record: Record | None = None) -> None:
        """Play the layout of a game again: by default, of the one that is shown."""
        record = record or self.shown.record
        self._begin(self._record(record.difficulty, record.layout, record.start, Origin.RETRY))

    def practise(self, so_far: Record, note: str = "") -> None:
        """Go on from a moment of an earlier game. That abandons no game of the player's."""

        def begin(session: Session) -> None:
            self._make_own(session)
            waits = self.tr("Your own game is kept: Undo brings it back.")
            if text := " ".join(filter(None, [note, waits if self.can_bring_back() else ""])):
                self.noted.emit(text)

        record = replace(so_far, origin=Origin.REPLAY)
        self._loading.cancel()
        if is_slow_to_load(record):
            self.noted.emit(self.tr("One moment…"))
            self._loading.run(partial(Session, record, self._now), begin)
        else:
            begin(Session(record, self._now))

    def settle_for(self, fewer_mines: int | None) -> None:
        """Where no no-guess board can be made: one with fewer mines, or else a random one."""
        old = self.own.record
        if fewer_mines is None:
            first_click = FirstClick(self._settings[options.FIRST_CLICK])
            record = replace(old, rules=replace(old.rules, first_click=first_click), no_guess=None)
        else:
            mods = options.mods(self._settings).for_fixed_layout()
            difficulty = Difficulty(old.rules.size, fewer_mines)
            rules = mods.apply(Rules(difficulty.size, fewer_mines))
            record = replace(old, difficulty=difficulty, rules=rules, mods=mods.names)
        self._begin(record.snapshot(), self.own.game.seed)

    def _on_played(self, outcome: Outcome) -> None:
        game, opened = self.shown.game, outcome.opened + outcome.hit
        is_first = opened > 0 and opened == game.opened + game.hits
        if is_first and self.is_playing() and self.own.record.origin is not Origin.REPLAY:
            self.set_aside = self.saved = None
            self.abandoned.emit()
        if is_first or outcome.ended:
            self.state_changed.emit()

    def _begin(self, record: Record, seed: int | None = None) -> None:
        self._make_own(Session(record, self._now, seed))

    def _make_own(self, session: Session, paused: bool = False) -> None:
        self.model.advance()
        old = self.own
        # Practice from a replay never takes the place of a game that waits already.
        gives_way = old.record.origin is Origin.REPLAY and bool(self.set_aside or self.saved)
        if self.set_aside is session:
            self.set_aside = None
        if old is not session and old.game.state is State.PLAYING and not gives_way:
            old.pause()
            self.set_aside = old
        self.own = session
        self.show_own(paused)

    def _update_rules(self) -> None:
        """Changed settings apply to a board that is waiting for its first cell."""
        session, old = self.own, self.own.record
        if session.game.state is State.READY:
            record = self._record(old.difficulty, old.layout, old.start, old.origin)
            self.own = Session(replace(record, moves=list(old.moves)), self._now, session.game.seed)
            if session.is_paused:
                self.own.pause()
            if self.shown is session:
                self.model.load(self.own)

    def _record(
        self,
        difficulty: Difficulty,
        layout: Layout | None = None,
        start: int | None = None,
        origin: Origin = Origin.RANDOM,
    ) -> Record:
        mods = options.mods(self._settings)
        first_click, no_guess = FirstClick(self._settings[options.FIRST_CLICK]), None
        if layout:
            mods = mods.for_fixed_layout()
        elif self._settings[options.NO_GUESS]:
            first_click, no_guess = FirstClick.OPENING, self._settings[options.LOGIC]
        rules = Rules(difficulty.size, (layout or difficulty).mines, first_click)
        return Record(
            difficulty, mods.apply(rules), mods.names, layout, start, origin, no_guess=no_guess
        )
