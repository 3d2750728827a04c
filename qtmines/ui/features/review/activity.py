"""Goes from mark to mark of a review, and lets the player look for each move."""

from dataclasses import replace
from functools import partial

from qtmines.analysis.coaching import (
    Explanation,
    explain,
    explain_cell,
    explain_chord,
    explain_forced,
)
from qtmines.analysis.delays import COSTLIEST, deduction_behind
from qtmines.analysis.guess_kind import wrong_flags_around
from qtmines.analysis.moments import Moment, MomentKind
from qtmines.analysis.patterns import drill_for
from qtmines.analysis.report import Loss
from qtmines.analysis.review import Review, for_review, review
from qtmines.analysis.time_split import TimeSplit
from qtmines.analysis.walkthrough import Walkthrough
from qtmines.engine.visible import OPEN, Position
from qtmines.play.record import Record
from qtmines.solver.probability import Solution, solve
from qtmines.storage.history.time_splits import usual_split
from qtmines.ui.base.dialogs import while_alive
from qtmines.ui.context import Context
from qtmines.ui.explain import proofs, reasoning
from qtmines.ui.explain.loss import loss_show
from qtmines.ui.explain.slide_show import Show
from qtmines.ui.explain.slides import Mark, Slide, spoken_marks
from qtmines.ui.features.review import text as reviews
from qtmines.ui.features.review.page import ReviewPage
from qtmines.ui.features.review.time_map import TIME_MAP, TimeMap
from qtmines.ui.game.activity import Handlers
from qtmines.ui.playback.activity import Playback
from qtmines.ui.settings.options import DETAILS
from qtmines.ui.text import formatting


class Reviewing(Playback):
    page: ReviewPage

    def __init__(self, context: Context, record: Record) -> None:
        # The review shows the numbers that Hidden took away.
        rules = replace(record.rules, hide_after_ms=None)
        super().__init__(context, replace(record, rules=rules, mods=record.mods - {"hidden"}))
        self.review: Review | None = None
        self.usual: TimeSplit | None = None
        """Where the time went in the recent wins of this game's player."""
        self.moments: list[Moment] = []
        """The marks of the timeline."""
        self.stops: list[Moment] = []
        """The marks that Next and Back go to, which leave out the minor runs of extra clicks."""
        self.moment: Moment | None = None
        """The mark at which the board has stopped."""
        self._stopped_at_ms = 0
        self._tried: dict[int, Mark] = {}
        self._whole_game = context.solver_query(self, context.background)
        self._query = context.solver_query(self)
        self.time_map = TimeMap(record, self)
        self.page = ReviewPage(context, self)
        self._whole_game.progressed.connect(self.page.show_progress)
        self.moved.connect(self._on_moved)
        self.replay.seek(record.elapsed_ms)
        self.is_seeking = True
        self.changed.connect(self._show_time_map)
        context.settings.changed.connect(self._on_setting_changed)
        context.history.ask(partial(usual_split, record=record), while_alive(self, self._on_usual))

    @property
    def summary(self) -> Review | None:
        """The review while its summary is shown: at no mark, and with the replay at rest."""
        return None if self.moment or self.moves_by_itself else self.review

    @property
    def has_answer(self) -> bool:
        moment = self.moment
        if not (moment and self.review and self.review.luck is not None) or moment.is_opening:
            return False
        if moment.kind is MomentKind.HESITATION:
            return moment.pattern is not None
        return moment.kind not in (MomentKind.NOT_JUDGED, MomentKind.EXTRA_CLICKS)

    def enter(self) -> None:
        self.context.model.add_overlay(self.time_map, beneath=self.context.slides.overlay)
        super().enter()
        if self.review is None:
            work = partial(review, for_review(self.replay.record))
            self._whole_game.ask(work, self._on_reviewed, reports_progress=True)

    def leave(self) -> None:
        super().leave()
        self.context.model.remove_overlay(self.time_map)

    def confirm(self) -> None:
        """Take the cursor's cell as the answer to the review's question, or else run or pause."""
        if self.has_answer:
            self.on_cell_pressed(self.position.size.cell(*self.context.board.keyboard.at))
        else:
            self.toggle()

    def on_cell_pressed(self, cell: int) -> None:
        position = self.session.visible
        if self.has_answer and position.cells[cell] not in OPEN + b"X":
            self._query.ask(partial(solve, position.snapshot()), partial(self._judge_try, cell))

    def handlers(self) -> Handlers:
        return {
            **super().handlers(),
            "previous_mark": partial(self.jump, -1) if self._can_jump(-1) else None,
            "next_mark": partial(self.jump, 1) if self._can_jump(1) else None,
        }

    def marks(self) -> Slide | None:
        if (moment := self.moment) is None:
            return super().marks()
        cells = [click.cell for click in moment.clicks] or [moment.cell]
        chosen = {} if moment.kind is MomentKind.PAUSE else dict.fromkeys(cells, Mark.CHOSEN)
        return Slide("", marks=chosen | self._tried)

    def hides_pointer(self) -> bool:
        """Hide the pointer at a mark, where it would give the next move away."""
        return self.moment is not None and self.replay.at_ms == self._stopped_at_ms

    def jump(self, step: int, skips_minor: bool = True) -> None:
        """Go to the next mark, or the one before. Back from the first leads to the summary."""
        if (place := self._neighbour(step, skips_minor)) is not None:
            self.go_to(place)
        elif step < 0:
            self.stop()
            self.moment = None
            self.seek(self.replay.record.elapsed_ms)
            self._tell()

    def go_to(self, place: int) -> None:
        """Show the board as it was just before the move of a mark."""
        self.stop()
        self._query.cancel()
        moment = self.moments[place]
        self.moment, self._tried = moment, {}
        self.replay.seek_move(moment.move)
        self.replay.at_ms = self._stopped_at_ms = max(self.replay.at_ms, moment.ms - 1)
        self.catch_up()
        self._tell()

    def show_answer(self) -> None:
        if (moment := self.moment) is None or self.is_seeking:
            return
        position = self.session.visible.snapshot()
        if moment.kind is MomentKind.WRONG_FLAG and (layout := self.replay.record.layout):
            chord = partial(explain_chord, position, layout, moment.cell)
            self._query.ask(chord, partial(self._show_wrong_flag, moment))
            return
        work = partial(explain, position, moment.cell, None)
        if moment.kind is MomentKind.HESITATION:
            move = self.replay.record.moves[moment.move].move
            deduction = deduction_behind(self.session.game, move)
            position, work = deduction.position, partial(explain_cell, *deduction)
        elif moment.kind is MomentKind.PROVABLE_MINE:
            work = partial(explain_cell, position, moment.cell, True)
        elif moment.kind is MomentKind.FORCED_GUESS:
            work = partial(explain_forced, position, moment.cell)
        self._query.ask(work, partial(self._show_answer, position, moment))

    def practise(self) -> None:
        if self.moment and self.moment.kind is MomentKind.HESITATION and self.moment.pattern:
            self.context.drill(drill_for(self.moment.pattern))
        elif self.moment and (layout := self.replay.record.layout) and not self.is_seeking:
            self.context.practise(self.session.visible.snapshot(), layout, self.moment.cell)

    def _judge_try(self, cell: int, solution: Solution) -> None:
        if self._is_wrong_flag(cell):
            note, mark = self.tr("Yes, that flag is wrong."), Mark.WRONG_FLAG
        elif cell in solution.safe:
            note, mark = self.tr("Yes, that cell is safe."), Mark.SAFE
        elif cell in solution.mines:
            note, mark = self.tr("That cell is certain to be a mine."), Mark.MINE
        else:
            note, mark = self.tr("That cell has a {risk} chance of a mine."), None
        self._tried = {cell: mark} if mark else {}
        self.changed.emit()
        self.context.noted.emit(note.format(risk=formatting.risk(solution.chances[cell])))

    def _is_wrong_flag(self, cell: int) -> bool:
        """Return whether a cell is the wrong flag that the mark asks for, provable or not."""
        moment, layout = self.moment, self.replay.record.layout
        if not (moment and layout and moment.kind is MomentKind.WRONG_FLAG):
            return False
        return cell in wrong_flags_around(self.session.visible, layout, moment.cell)

    def _show_wrong_flag(self, moment: Moment, found: tuple[Loss, Walkthrough | None]) -> None:
        self._begin(loss_show(*found, reviews.title(moment)))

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
            self.context.noted.emit(self.tr("Every covered cell that is left is a mine."))
            return
        self._begin(show)

    def _begin(self, show: Show) -> None:
        self.context.slides.begin(
            replace(show, go_on=partial(self.jump, 1) if self._can_jump(1) else None)
        )

    def _can_jump(self, step: int) -> bool:
        return self._neighbour(step) is not None or (step < 0 and self.moment is not None)

    def _neighbour(self, step: int, skips_minor: bool = True) -> int | None:
        """Return the place of the next mark in a direction. From the summary, that is the first."""
        replay, moments = self.replay, self.moments
        if self.moment:
            first = moments.index(self.moment) + step
        elif replay.is_at_end:
            first = 0 if step > 0 else -1
        else:
            first = sum(each.move < replay.played for each in moments) - (step < 0)
        places = range(first, len(moments) if step > 0 else -1, step)
        return next((n for n in places if not skips_minor or moments[n] in self.stops), None)

    def _on_reviewed(self, found: Review) -> None:
        self.review = found
        self._choose_marks()
        self._tell()

    def _on_usual(self, usual: TimeSplit | None) -> None:
        self.usual = usual
        self.changed.emit()

    def _on_setting_changed(self, option: object) -> None:
        if option in (DETAILS, TIME_MAP):
            self._choose_marks()
            self.changed.emit()

    def _choose_marks(self) -> None:
        if self.review:
            self.moments = self.review.marks(in_detail=self.context.settings[DETAILS])
            costliest = self.review.delays.runs[:COSTLIEST]
            self.stops = [each for each in self.moments if not each.clicks or each in costliest]
            self.moment = self.moment if self.moment in self.moments else None

    def _show_time_map(self) -> None:
        settings, summary = self.context.settings, self.summary
        is_wanted = settings[DETAILS] and settings[TIME_MAP] and self.replay.is_at_end
        self.time_map.show(summary.delays.by_cell if summary and is_wanted else None)

    def _on_moved(self) -> None:
        if self.moment and (self.moves_by_itself or self.replay.played != self.moment.move):
            self.moment = None
            self._query.cancel()
            self.changed.emit()
        elif self.moment:
            self.context.board.bring_into_view(self.moment.cell)

    def _tell(self) -> None:
        self.changed.emit()
        slide = self.marks() if self.moment else None
        marks = spoken_marks(self.session.visible, slide.marks) if slide else ""
        self.context.announced.emit(formatting.join(self.context.panel.page.spoken_text(), marks))
