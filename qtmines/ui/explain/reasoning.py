"""Puts the solver's guesses, and its verdicts on a loss, into sentences and slides."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from qtmines.analysis.report import Loss
from qtmines.analysis.verdict import Verdict, VerdictKind
from qtmines.engine.visible import Position
from qtmines.late import late
from qtmines.ui.explain.slides import Mark, Slide, place_name, spoken_marks
from qtmines.ui.text.formatting import join, risk

if TYPE_CHECKING:
    from qtmines.solver import guess as guessing
else:
    guessing = late("qtmines.solver.guess")

translate = QCoreApplication.translate
_SPOKEN_CELLS = 8


def guess_heading(guess: guessing.Guess) -> str:
    """Return the heading for an advised guess. It says "best" only after an exact search."""
    if guess.win_chance is not None:
        return translate("Reasoning", "The best guess")
    if guess.reason is guessing.Reason.TANGLED:
        return translate("Reasoning", "The safest guess")
    return translate("Reasoning", "A good guess")


def guess_slide(position: Position, guess: guessing.Guess) -> Slide:
    marks = dict.fromkeys(sorted(guess.dead), Mark.DEAD)
    marks |= {cell: Mark.FIFTY_FIFTY for pair in guess.unavoidable for cell in pair}
    named: dict[int, Mark] = {}
    if guess.safest is not None and guess.cell is not None:
        named = {guess.safest: Mark.SAFEST, guess.cell: Mark.BEST}
    marks = {cell: mark for cell, mark in marks.items() if cell not in named} | named
    lines = {
        Mark.BEST: _chances(guess.risk, guess.win_chance),
        Mark.SAFEST: join(
            translate("Reasoning", "The safest cell."),
            _chances(guess.lowest_risk, guess.safest_win_chance),
        ),
        Mark.FIFTY_FIFTY: translate("Reasoning", "A 50/50 that cannot be avoided."),
        Mark.SEALED: translate("Reasoning", "A guess is needed in here."),
        Mark.DEAD: translate("Reasoning", "Dead: it would tell you nothing new."),
    }
    outlines = _outlines(guess)
    shown = {*marks.values(), *(Mark.SEALED for _ in outlines)}
    legend = [(mark, line) for mark, line in lines.items() if mark in shown]
    text = _why(guess)
    said = (
        join(spoken_marks(position, {cell: mark}), lines[mark])
        for cell, mark in reversed(named.items())
    )
    spoken = join(text, *said, *(_spoken_outline(position, cells) for cells in outlines[:1]))
    return Slide(text, spoken, marks=marks, legend=legend, outlines=outlines)


def _outlines(guess: guessing.Guess) -> list[tuple[int, ...]]:
    """Choose the sealed sets to outline, with that of the advised cell first. None overlap."""
    chosen, taken = [], set[int]()
    for cells in sorted(guess.sealed, key=lambda cells: guess.cell not in cells):
        has_marks_of_its_own = cells in guess.unavoidable and guess.cell not in cells
        if taken.isdisjoint(cells) and not has_marks_of_its_own:
            chosen.append(cells)
            taken.update(cells)
    return chosen


def _spoken_outline(position: Position, cells: Collection[int]) -> str:
    places = [place_name(position, cell) for cell in sorted(cells)[:_SPOKEN_CELLS]]
    if len(cells) > _SPOKEN_CELLS:
        places.append(translate("Reasoning", "and more"))
    text = translate("Reasoning", "%Ln cell(s) are outlined: {places}.", "", len(cells))
    return text.format(places="; ".join(places))


def _chances(of_mine: float, of_winning: float | None) -> str:
    if of_winning is None:
        return translate("Reasoning", "{risk} chance of a mine.").format(risk=risk(of_mine))
    text = translate("Reasoning", "{risk} chance of a mine, {win} chance of winning.")
    return text.format(risk=risk(of_mine), win=risk(of_winning))


def _why(guess: guessing.Guess) -> str:
    is_safest = guess.cell == guess.safest
    match guess.reason:
        case guessing.Reason.SAFE:
            return translate("Reasoning", "This cell is certain to be safe.")
        case guessing.Reason.UNAVOIDABLE:
            return translate("Reasoning", "No number can ever tell these two apart, so guess now.")
        case _ if any(guess.cell in cells for cells in guess.sealed):
            return translate(
                "Reasoning", "Nothing will ever tell the outlined cells apart, so guess now."
            )
        case guessing.Reason.ALL_ALIKE:
            return translate("Reasoning", "No cell would tell you anything, so any is as good.")
        case guessing.Reason.TANGLED:
            return translate(
                "Reasoning",
                "This board is too large or tangled to look ahead, so here is the "
                "safest cell found.",
            )
        case guessing.Reason.WINS_MOST if is_safest:
            return translate(
                "Reasoning", "No cell is certain. This one is the safest, and wins most often."
            )
        case guessing.Reason.WINS_MOST:
            return translate(
                "Reasoning",
                "Riskier than the safest cell, but it tells you more, and wins most often.",
            )
        case _ if is_safest:
            return translate(
                "Reasoning", "No cell is certain. This one is the safest, and a good way on."
            )
    return translate(
        "Reasoning", "Riskier than the safest cell, but it leaves you better chances later."
    )


def opening_loss_line() -> str:
    return translate("Reasoning", "A mine under an opening click is bad luck, and no mistake.")


def verdict_line(verdict: Verdict) -> str:
    """Say in a sentence or two why a game was lost."""
    match verdict.kind:
        case VerdictKind.PROVABLE_MINE:
            return translate("Reasoning", "The numbers showed a mine there.")
        case VerdictKind.NEEDLESS_GUESS:
            return join(_your_risk(verdict), translate("Reasoning", "Another cell was safe."))
        case VerdictKind.FORCED_GUESS if len(verdict.sealed) == 2:
            return translate(
                "Reasoning", "No number could ever tell those two cells apart. That was bad luck."
            )
        case VerdictKind.FORCED_GUESS if verdict.sealed:
            better = translate("Reasoning", "The starred one was a better try.")
            return join(
                translate("Reasoning", "Nothing could ever tell the outlined cells apart."),
                better if _was_worse(verdict) else translate("Reasoning", "That was bad luck."),
            )
        case VerdictKind.FORCED_GUESS:
            return join(_your_risk(verdict), _compared(verdict))
        case VerdictKind.WRONG_FLAG:
            return translate(
                "Reasoning", "A flag was in the wrong place, so the number beside it opened a mine."
            )
        case VerdictKind.UNKNOWN:
            return translate(
                "Reasoning", "The position was too tangled to tell whether a cell was safe."
            )


def plain_reason(loss: Loss) -> str:
    """Say why a game was lost in one sentence, with no figure in it."""
    marks = verdict_marks(loss).values()
    if Mark.SAFE in marks:
        return translate(
            "Reasoning", "That was a guess, and the cell that is marked green was safe."
        )
    if Mark.BEST in marks:
        return translate(
            "Reasoning", "You had to guess, and the cell with the star was a better try."
        )
    if loss.verdict.kind is VerdictKind.FORCED_GUESS:
        return translate("Reasoning", "You had to guess, so it was just bad luck.")
    return verdict_line(loss.verdict)


def verdict_marks(loss: Loss) -> dict[int, Mark]:
    """Mark the cell that the player should have opened instead, if the verdict names one."""
    verdict = loss.verdict
    cell, mark = verdict.cell, Mark.SAFE
    if verdict.kind is VerdictKind.FORCED_GUESS:
        has_better = _was_worse(verdict)
        cell, mark = verdict.guess.cell if verdict.guess and has_better else None, Mark.BEST
    elif verdict.kind is not VerdictKind.NEEDLESS_GUESS:
        cell = None
    return {} if cell is None or cell == loss.hit else {cell: mark}


def result_slide(loss: Loss) -> Slide:
    """Make the marks that lie on a lost game's board."""
    sealed = loss.verdict.sealed
    return Slide("", marks=verdict_marks(loss), outlines=[sealed] if sealed else [])


def verdict_slide(loss: Loss) -> Slide:
    """Make the slide that shows the losing move in the position just before it."""
    verdict, position = loss.verdict, loss.position
    text, played = verdict_line(verdict), {loss.hit: Mark.PLAYED}
    if verdict.kind is VerdictKind.PROVABLE_MINE and verdict.proof:
        text = translate(
            "Reasoning", "This is the board before your last move. Press Next to see why."
        )
    if verdict.kind is VerdictKind.WRONG_FLAG and verdict.cell is not None and not verdict.proof:
        played[verdict.cell] = Mark.WRONG_FLAG
    advice = guess_slide(position, verdict.guess) if verdict.guess else Slide("")
    marks = {**advice.marks, **played}
    legend = [(Mark.PLAYED, translate("Reasoning", "The mine that you hit."))]
    legend += [
        (mark, line) for mark, line in advice.legend if mark in (Mark.SEALED, *marks.values())
    ]
    named = {
        cell: mark for cell, mark in marks.items() if mark not in (Mark.DEAD, Mark.FIFTY_FIFTY)
    }
    outlined = _spoken_outline(position, verdict.sealed) if verdict.sealed else ""
    spoken = join(text, spoken_marks(position, named), outlined)
    return Slide(text, spoken, marks=marks, legend=legend, outlines=advice.outlines)


def _your_risk(verdict: Verdict) -> str:
    if verdict.risk is None:
        return ""
    text = translate("Reasoning", "Your cell had a {risk} chance of a mine.")
    return text.format(risk=risk(verdict.risk))


def _was_worse(verdict: Verdict) -> bool:
    guess = verdict.guess
    if verdict.sealed:
        return verdict.had_a_better_cell
    if guess is None or verdict.risk is None:
        return False
    if verdict.win_chance is not None and guess.win_chance is not None:
        return risk(verdict.win_chance) != risk(guess.win_chance)
    return verdict.risk > guess.risk and risk(verdict.risk) != risk(guess.risk)


def _compared(verdict: Verdict) -> str:
    guess = verdict.guess
    is_exact = guess is not None and None not in (verdict.win_chance, guess.win_chance)
    if guess is None or not _was_worse(verdict):
        if is_exact:
            return translate("Reasoning", "No guess was better: that was bad luck.")
        return translate("Reasoning", "It was a sensible guess: that was bad luck.")
    if verdict.win_chance is not None and guess.win_chance is not None:
        text = translate("Reasoning", "It wins {yours} of such games, and the starred cell {best}.")
        return text.format(yours=risk(verdict.win_chance), best=risk(guess.win_chance))
    return translate("Reasoning", "The starred cell had only {risk}.").format(risk=risk(guess.risk))
