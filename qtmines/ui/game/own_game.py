"""The player's own game, the one that it has replaced, and the help that either has had."""

from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Signal

from qtmines.analysis.report import is_practice
from qtmines.engine.game import Game, State
from qtmines.engine.layout import Layout
from qtmines.engine.moves import Move, Outcome
from qtmines.engine.rules import Difficulty, FirstClick, Rules
from qtmines.play.clock import Now
from qtmines.play.record import Origin, Record, Unfinished
from qtmines.play.session import Session, is_slow_to_load
from qtmines.ui.base.dates import this_day
from qtmines.ui.base.jobs import Jobs
from qtmines.ui.board.model import BoardModel
from qtmines.ui.settings import options
from qtmines.ui.settings.store import Settings

RULE_OPTIONS = (
    *(options.FIRST_CLICK, options.NO_GUESS, options.LOGIC),
    *(options.MODS, options.HIDE_AFTER, options.TIME_LIMIT),
)


def new_record(
    settings: Settings,
    difficulty: Difficulty,
    layout: Layout | None = None,
    start: int | None = None,
    origin: Origin = Origin.RANDOM,
) -> Record:
    """Make the empty log of a game, with the rules and mods that the settings ask for."""
    mods = options.mods(settings)
    first_click, no_guess = FirstClick(settings[options.FIRST_CLICK]), None
    if layout:
        mods = mods.for_fixed_layout()
    elif settings[options.NO_GUESS]:
        first_click, no_guess = FirstClick.OPENING, settings[options.LOGIC]
    rules = mods.apply(Rules(difficulty.size, (layout or difficulty).mines, first_click))
    return Record(difficulty, rules, mods.names, layout, start, origin, no_guess=no_guess)


def is_helped_by(source: Game, rules: Rules, layout: Layout | None = None) -> bool:
    """Return whether help on the board of `source` also helps a game with these rules and layout.

    A real board helps games on its layout. The analysis board has no layout, and helps any game of
    its size and mine count.
    """
    if source.layout:
        return source.layout == layout
    return (source.rules.size, source.rules.mines) == (rules.size, rules.mines)


class OwnGame(QObject):
    """Starts and resumes the player's games, whatever the board shows meanwhile."""

    taken_up = Signal(bool)
    """The player's game is to be shown. It carries whether the game waits behind the menu."""
    rules_changed = Signal()
    saved_changed = Signal()
    helped = Signal(Move, Game)
    """Help has been given. It carries the move that logs it, and the board it was on."""
    saved_wanted = Signal(bool)
    """Asks the autosave to load the saved game for `restore`. It carries whether to pause it."""
    abandoned = Signal()
    """A new game has begun, so the one that was set aside or saved is given up."""
    noted = Signal(str)

    def __init__(self, settings: Settings, now: Now, parent: QObject) -> None:
        super().__init__(parent)
        self._settings, self._now = settings, now
        self.session = Session(new_record(settings, settings[options.DIFFICULTY]), now)
        self.set_aside: Session | None = None
        """The game that this one has replaced. It is kept until this one's first cell opens."""
        self.saved: Unfinished | None = None
        """A game that another run has left, and that has not been loaded."""
        self.loading = Jobs(self)
        """Work that gets a game ready. It is cancelled when the player goes elsewhere."""
        self.model = BoardModel(self.session, self)
        self.model.played.connect(self._on_played)
        settings.watch(self, self._update_rules, *RULE_OPTIONS)

    def note_help(self, move: Move, source: Session) -> bool:
        """Log help in every game that gains from it, and return whether one becomes practice.

        Every route to the solver or to a layout must pass here. `source` is the board on which
        the player got the help.
        """
        begun = (each for each in self.sessions() if each.game.state is State.PLAYING)
        games = [s for s in begun if is_helped_by(source.game, s.game.rules, s.game.layout)]
        was_ranked = any(not is_practice(each.record, each.game) for each in games)
        if self.saved and self.saved.elapsed_ms:
            was_ranked |= is_helped_by(source.game, self.saved.rules)
        if was_ranked:
            self._settings.change(options.WARNS_OF_HELP, False)
        for session in games:
            if session is self.model.session:
                self.model.play(move)
            else:
                session.play(move)
        self.helped.emit(move, source.game)
        return was_ranked

    def needs_warning_of_help(self) -> bool:
        """Return whether help would cost this game its best time, and the player is new to that."""
        return self._is_at_stake() and self._settings[options.WARNS_OF_HELP]

    def keeps_coach_out(self) -> bool:
        """Return whether the player wants no coach here, where help would spoil a result."""
        is_wanted = self._settings[options.KEEPS_COACH_OUT] and self._settings[options.DETAILS]
        record, game = self.session.record, self.session.game
        is_open_daily = record.daily is not None and not (game.is_over or game.was_helped)
        return is_wanted and (is_open_daily or self._is_at_stake())

    def sessions(self) -> list[Session]:
        """Return the game that is set aside, if there is one, and the current game."""
        return [each for each in (self.set_aside, self.session) if each]

    def unfinished(self) -> Unfinished | None:
        """Return the game that `resume` would go on with."""
        if session := self._resumable():
            return session.record.as_unfinished(session.clock.elapsed_ms)
        return self.saved

    def daily_under_way(self) -> date | None:
        """Return the date of the daily board under way, even if that is set aside or saved."""
        session = self._daily_session()
        game = session.record if session else self.saved
        return game.daily.day if game and game.daily else None

    def resume_daily(self) -> None:
        if session := self._daily_session():
            self._take_up(session)
        else:
            self.saved_wanted.emit(False)

    def resume(self, paused: bool = False) -> None:
        if session := self._resumable():
            self._take_up(session, paused)
        elif self.saved:
            self.saved_wanted.emit(paused)

    def can_bring_back(self) -> bool:
        session = self.session
        is_open = session.game.state is State.READY or session.record.origin is Origin.REPLAY
        return is_open and bool(self.set_aside or self.saved)

    def bring_back(self) -> None:
        """Go back to the game that this one has replaced."""
        if self.set_aside:
            self._take_up(self.set_aside)
        else:
            self.saved_wanted.emit(False)

    def offer(self, saved: Unfinished | None) -> None:
        """Name the saved game that Continue and Undo can load."""
        if saved != self.saved:
            self.saved = saved
            self.saved_changed.emit()

    def restore(self, session: Session, paused: bool) -> None:
        """Show a game from an earlier run. If `paused`, it waits behind the menu."""
        session.pause()
        self._take_up(session, paused)
        self.offer(None)

    def choose(self, difficulty: Difficulty) -> None:
        """Start a game at a difficulty that the player picked, and remember it."""
        self._settings[options.DIFFICULTY] = difficulty
        self.start(difficulty)

    def start(self, difficulty: Difficulty, seed: int | None = None) -> None:
        origin = Origin.RANDOM if seed is None else Origin.SEED
        self.begin(new_record(self._settings, difficulty, origin=origin), seed)

    def start_layout(
        self, layout: Layout, start: int | None = None, origin: Origin = Origin.FILE
    ) -> None:
        difficulty = Difficulty(layout.size, layout.mines)
        self.begin(new_record(self._settings, difficulty, layout, start, origin))

    def play_again(self) -> None:
        self.start_like(self.session.record)

    def start_like(self, old: Record) -> None:
        """Start a game at an earlier one's difficulty, or after a contest at the player's usual."""
        self.start(self._settings[options.DIFFICULTY] if old.is_contest else old.difficulty)

    def retry(self, old: Record) -> None:
        """Start a game on the layout of an earlier one. A race or a daily board is tried again."""
        # A replay from a friend further east may be of tomorrow's board.
        is_due = old.daily and (old.daily.day <= this_day() or old is self.session.record)
        if old.rival or is_due:
            self.begin(old.begun_again())
        else:
            board = old.difficulty, old.layout, old.start
            self.begin(new_record(self._settings, *board, Origin.RETRY))

    def begin(self, record: Record, seed: int | None = None) -> None:
        """Make a record the player's own game, and show it."""
        self._take_up(Session(record, self._now, seed))

    def practise(self, so_far: Record, note: str = "") -> None:
        """Go on from a moment of an earlier game. That abandons no game of the player's."""

        def begin(session: Session) -> None:
            self._take_up(session)
            waits = self.tr("Your own game is kept: Undo brings it back.")
            if text := " ".join(filter(None, [note, waits if self.can_bring_back() else ""])):
                self.noted.emit(text)

        record = replace(so_far, origin=Origin.REPLAY, daily=None, rival=None)
        self.loading.cancel()
        if is_slow_to_load(record):
            self.noted.emit(self.tr("One moment…"))
            self.loading.run(partial(Session, record, self._now), begin)
        else:
            begin(Session(record, self._now))

    def _is_at_stake(self) -> bool:
        record, game = self.session.record, self.session.game
        return not (game.is_over or is_practice(record, game))

    def _daily_session(self) -> Session | None:
        begun = (each for each in self.sessions() if each.game.state is State.PLAYING)
        return next((each for each in begun if each.record.daily), None)

    def _resumable(self) -> Session | None:
        """Pick the game to resume. One that is under way comes before a board with only flags."""
        if self.session.game.state is State.PLAYING:
            return self.session
        if self.set_aside:
            return self.set_aside
        return self.session if self.session.is_worth_keeping and not self.saved else None

    def _on_played(self, outcome: Outcome) -> None:
        session = self.session
        is_new_game = session is self.model.session and session.record.origin is not Origin.REPLAY
        if is_new_game and session.has_just_begun(outcome):
            self.set_aside = self.saved = None
            self.abandoned.emit()

    def _take_up(self, session: Session, paused: bool = False) -> None:
        self.model.advance()
        old = self.session
        # Practice from a replay never takes the place of a game that waits already.
        gives_way = old.record.origin is Origin.REPLAY and bool(self.set_aside or self.saved)
        if self.set_aside is session:
            self.set_aside = None
        if old is not session and old.game.state is State.PLAYING and not gives_way:
            old.pause()
            self.set_aside = old
        self.session = session
        self.taken_up.emit(paused)

    def _update_rules(self) -> None:
        """Apply changed settings to a board that is still waiting for its first cell."""
        session, old = self.session, self.session.record
        if session.game.state is State.READY and not old.is_contest:
            record = new_record(self._settings, old.difficulty, old.layout, old.start, old.origin)
            record.moves = list(old.moves)
            self.session = Session(record, self._now, session.game.seed)
            if session.is_paused:
                self.session.pause()
            self.rules_changed.emit()
