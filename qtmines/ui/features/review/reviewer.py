"""Goes from mark to mark of a review, and lets the player look for each move."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from qtmines.analysis.coaching import Explanation, explain, explain_cell, explain_chord
from qtmines.analysis.judging import wrong_flags_around
from qtmines.analysis.report import Loss
from qtmines.analysis.review import Moment, MomentKind, Review, for_review, review
from qtmines.analysis.walkthrough import Walkthrough
from qtmines.engine.visible import OPEN, Position
from qtmines.play.record import Record
from qtmines.solver.probability import Solution, solve
from qtmines.ui.base.solver_query import SolverQuery
from qtmines.ui.context import Context
from qtmines.ui.text import proofs, reasoning, reviews, wording
from qtmines.ui.text.slides import Mark, Slide, spoken_marks
from qtmines.ui.window.slide_show import Show


class Reviewer(QObject):
    changed = Signal()
    progressed = Signal(float)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._games, self._player = context, context.games, context.replay
        self._record: Record | None = None
        self.review: Review | None = None
        self.moment: Moment | None = None
        self._reviewing, self._query = (
            SolverQuery(context.background, self),
            SolverQuery(context.solver, self),
        )
        self._reviewing.progressed.connect(self.progressed)
        for query in (self._reviewing, self._query):
            query.lost.connect(context.games.noted)
        self._player.moved.connect(self._on_moved)
        self._games.presented.connect(self._on_moved)
        context.slides.closed.connect(self._mark)
        context.board.poked.connect(self.try_cell)

    @property
    def is_open(self) -> bool:
        return self._record is not None

    @property
    def has_answer(self) -> bool:
        is_judged = self.review is not None and self.review.luck is not None
        return (
            is_judged and self.moment is not None and self.moment.kind is not MomentKind.NOT_JUDGED
        )

    def begin(self, record: Record) -> None:
        """The review shows the numbers that Hidden took away."""
        record = replace(
            record, rules=replace(record.rules, hide_after_ms=None), mods=record.mods - {"hidden"}
        )
        self._player.watch(record, playing=False)
        self._record, self.review, self.moment = record, None, None
        self._player.seek(record.elapsed_ms)
        self._reviewing.ask(
            partial(review, for_review(record)), self._on_reviewed, reports_progress=True
        )
        self._tell(speaks=False)

    def can_jump(self, step: int) -> bool:
        has_marks = self.review is not None and self._games.is_watching()
        return has_marks and (
            self._neighbour(step) is not None or (step < 0 and self.moment is not None)
        )

    def jump(self, step: int) -> None:
        """Back from the first mark leads to the summary."""
        if (place := self._neighbour(step)) is not None:
            self.go_to(place)
        elif self._record and step < 0:
            self._player.set_playing(False)
            self._player.seek(self._record.elapsed_ms)
            self.moment = None
            self._tell()

    def go_to(self, place: int) -> None:
        assert self.review
        moment, self.moment = self.review.moments[place], None
        self._player.stop_before(moment.move, moment.ms)
        self.moment = moment
        self._mark()
        self._tell()

    def show_answer(self) -> None:
        if (moment := self.moment) is None or self._player.is_seeking:
            return
        position = self._games.shown.visible.snapshot()
        if moment.kind is MomentKind.WRONG_FLAG:
            assert self._record
            assert self._record.layout
            chord = partial(explain_chord, position, self._record.layout, moment.cell)
            self._query.ask(chord, partial(self._show_wrong_flag, moment))
            return
        work = partial(explain, position, moment.cell, None)
        if moment.kind is MomentKind.PROVABLE_MINE:
            work = partial(explain_cell, position, moment.cell, True)
        self._query.ask(work, partial(self._show_answer, position, moment))

    def practise(self) -> None:
        if self.moment and self._record and self._record.layout and not self._player.is_seeking:
            self._context.practice_asked.emit(
                self._games.shown.visible.snapshot(), self._record.layout, self.moment.cell
            )

    def try_cell(self, cell: int) -> None:
        position = self._games.shown.visible
        if (
            self.has_answer
            and self._games.is_watching()
            and position.cells[cell] not in OPEN + b"X"
        ):
            self._query.ask(partial(solve, position.snapshot()), partial(self._judge_try, cell))

    def _judge_try(self, cell: int, solution: Solution) -> None:
        if self._is_wrong_flag(cell):
            note, mark = self.tr("Yes, that flag is wrong."), Mark.WRONG_FLAG
        elif cell in solution.safe:
            note, mark = self.tr("Yes, that cell is safe."), Mark.SAFE
        elif cell in solution.mines:
            note, mark = self.tr("That cell is certain to be a mine."), Mark.MINE
        else:
            note, mark = self.tr("That cell has a {risk} chance of a mine."), None
        self._mark({cell: mark} if mark else {})
        self._games.noted.emit(note.format(risk=wording.risk(solution.chances[cell])))

    def _is_wrong_flag(self, cell: int) -> bool:
        """The one that the mark asks for, which the numbers need not have shown."""
        moment, layout = self.moment, self._record.layout if self._record else None
        if not (moment and layout and moment.kind is MomentKind.WRONG_FLAG):
            return False
        return cell in wrong_flags_around(self._games.shown.visible, layout, moment.cell)

    def _show_wrong_flag(self, moment: Moment, found: tuple[Loss, Walkthrough | None]) -> None:
        loss, walk = found
        proof = proofs.proof_slides(loss.position, walk) if walk else ()
        slides = [reasoning.verdict_slide(loss), *proof]
        pattern = proofs.pattern_line(walk.pattern) if walk else ""
        self._begin(Show(loss.position, reviews.title(moment), slides, pattern))

    def _show_answer(self, position: Position, moment: Moment, found: Explanation) -> None:
        if found.walk:
            slides = [
                proofs.where_to_look(position, found.walk),
                *proofs.proof_slides(position, found.walk),
            ]
            show = Show(
                position, reviews.title(moment), slides, proofs.pattern_line(found.walk.pattern)
            )
        elif found.guess and found.guess.cell is not None:
            show = Show(
                position,
                reasoning.guess_heading(found.guess),
                [reasoning.guess_slide(position, found.guess)],
            )
        else:
            self._games.noted.emit(self.tr("Every covered cell that is left is a mine."))
            return
        self._begin(show)

    def _begin(self, show: Show) -> None:
        self._context.slides.begin(
            replace(show, go_on=partial(self.jump, 1) if self.can_jump(1) else None)
        )

    def _neighbour(self, step: int) -> int | None:
        """The place of the next mark in a direction. From the summary, that is the first."""
        replay, moments = self._player.replay, self.review.moments if self.review else ()
        if replay is None:
            return None
        if self.moment:
            place = moments.index(self.moment) + step
        elif replay.is_at_end:
            place = 0 if step > 0 else -1
        else:
            place = sum(each.move < replay.played for each in moments) - (step < 0)
        return place if 0 <= place < len(moments) else None

    def _on_reviewed(self, found: Review) -> None:
        self.review = found
        self._tell()

    def _on_moved(self) -> None:
        replay = self._player.replay
        if self._record is None:
            return
        if replay is None or replay.record is not self._record:
            self._reviewing.cancel()
            self._record = self.review = self.moment = None
        elif self.moment and (self._player.is_playing or replay.played != self.moment.move):
            self.moment = None
            self._context.slides.overlay.show(None, self._games.shown.visible)
        else:
            self._mark()
            return
        self._query.cancel()
        self._tell(speaks=False)

    def _mark(self, more: dict[int, Mark] | None = None) -> None:
        slides, moment = self._context.slides, self.moment
        if moment and self._games.is_watching() and not slides.shown:
            own = {} if moment.kind is MomentKind.PAUSE else {moment.cell: Mark.CHOSEN}
            slides.overlay.show(Slide("", marks=own | (more or {})), self._games.shown.visible)
            self._context.board.bring_into_view(moment.cell)

    def _tell(self, speaks: bool = True) -> None:
        self.changed.emit()
        self._context.commands.refresh()
        if speaks and self._games.is_watching():
            slide, position = self._context.slides.overlay.slide, self._games.shown.visible
            marks = spoken_marks(position, slide.marks) if slide and self.moment else ""
            self._context.announced.emit(
                wording.join(self._context.panel.page.spoken_text(), marks)
            )
