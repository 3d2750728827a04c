"""Turns a proof into slides, each with one short sentence."""

from dataclasses import replace

from PySide6.QtCore import QCoreApplication, QLocale

from qtmines.analysis.deductions import Deduction, Idea
from qtmines.analysis.patterns import Chain, Pattern, PatternName, Reason
from qtmines.analysis.walkthrough import Walkthrough
from qtmines.engine.visible import FLAG, HIT, ZERO, Position
from qtmines.ui.explain.slides import Mark, Slide, clue_name, lettered, spoken_marks
from qtmines.ui.text import formatting

translate = QCoreApplication.translate
_COUNTING = (
    Idea.LEFT,
    Idea.TAKE,
    Idea.NONE_ELSEWHERE,
    Idea.ALL_ELSEWHERE,
    Idea.TOO_FEW_LEFT,
    Idea.TOO_MANY_LEFT,
)
_BROKEN = (Idea.TOO_MANY, Idea.TOO_FEW, Idea.TOO_MANY_SHARED)


def pattern_name(name: Reason) -> str:
    names: dict[Reason, str] = {
        PatternName.SINGLE: translate("Proofs", "One number"),
        PatternName.PAIR: translate("Proofs", "Two numbers"),
        PatternName.SEVERAL: translate("Proofs", "Several numbers"),
        PatternName.COUNT: translate("Proofs", "Counting the mines"),
        Chain.TWO_STEPS: translate("Proofs", "Two steps"),
        Chain.MORE_STEPS: translate("Proofs", "Three or more steps"),
    }
    return names.get(name, name.value)


def pattern_line(pattern: Pattern) -> str:
    """Return a line that names a pattern such as 1-2-1, or nothing if it has no such name."""
    if not pattern.clues:
        return ""
    if pattern.is_reduced:
        text = translate("Proofs", "The {name} pattern, not counting known mines")
    else:
        text = translate("Proofs", "The {name} pattern")
    return text.format(name=pattern.name.value)


def where_to_look(position: Position, walk: Walkthrough) -> Slide:
    """Make the slide that points out a proof's numbers without giving the answer away."""
    letters = _letters(walk)
    if not letters:
        return Slide(translate("Proofs", "Count the mines that are left."))
    text = translate("Proofs", "Look at {numbers}.")
    if any(deduction.idea is Idea.LEFT for deduction in walk.deductions):
        text = translate("Proofs", "Look at {numbers}, and count the mines that are left.")
    shown = text.format(numbers=_listed([lettered(place) for place in letters.values()]))
    spoken = text.format(numbers=_listed([clue_name(position, *each) for each in letters.items()]))
    return Slide(shown, spoken, letters, dims=True)


def proof_slides(position: Position, walk: Walkthrough) -> list[Slide]:
    letters, slides = _letters(walk), []
    near = {cell for clue in letters for cell in position.size.neighbours(clue)}
    counts = any(deduction.idea in _COUNTING for deduction in walk.deductions)
    suppositions: list[int] = []
    for number, deduction in enumerate(walk.deductions, 1):
        if deduction.idea is Idea.SUPPOSE:
            suppositions += deduction.found
        elif deduction.idea is Idea.REFUTED:
            suppositions.pop()
        marks = _marks(position, deduction, None if counts else near)
        if deduction.idea is Idea.SETTLED and not marks:
            continue
        shown = {clue: letters[clue] for clue in deduction.areas}
        sentence = _sentence(position, deduction, marks)
        text = _filled(sentence, deduction, [lettered(place) for place in shown.values()])
        spoken = _filled(
            sentence, deduction, [clue_name(position, *each) for each in shown.items()]
        )
        if number == len(walk.deductions) and marks[walk.cell] is Mark.WRONG_FLAG:
            wrong = translate("Proofs", "The crossed flag is wrong.")
            text, spoken = formatting.join(text, wrong), formatting.join(spoken, wrong)
        found = {cell: marks[cell] for cell in deduction.found if cell in marks}
        spoken = formatting.join(spoken, spoken_marks(position, found))
        if number == len(walk.deductions):
            marks[walk.cell] = marks.pop(walk.cell)  # The last mark is scrolled into view.
        slide = Slide(text, spoken, letters, deduction.areas, marks, dims=not counts)
        slides.append(replace(slide, supposition=next(reversed(suppositions), None)))
    return [replace(slide, step=(n, len(slides))) for n, slide in enumerate(slides, 1)]


def _letters(walk: Walkthrough) -> dict[int, int]:
    clues = dict.fromkeys(clue for deduction in walk.deductions for clue in deduction.areas)
    return {clue: place for place, clue in enumerate(clues)}


def _marks(position: Position, deduction: Deduction, near: set[int] | None) -> dict[int, Mark]:
    """Choose the marks that show a deduction. Cells known before it are marked only `near`."""
    marks = {}
    is_told = deduction.idea is not Idea.SETTLED
    for cell, is_mine in (*deduction.known.items(), *deduction.found.items()):
        is_found = is_told and cell in deduction.found
        if cell in deduction.supposed:
            marks[cell] = Mark.SUPPOSED_MINE if is_mine else Mark.SUPPOSED_SAFE
        elif is_found and not is_mine:
            marks[cell] = Mark.WRONG_FLAG if position.cells[cell] == FLAG else Mark.SAFE
        elif is_found:
            marks[cell] = Mark.MINE
        elif (near is None or cell in near) and position.cells[cell] != HIT:
            marks[cell] = Mark.KNOWN_MINE if is_mine else Mark.RULED_OUT
    if deduction.idea in _BROKEN:
        marks[list(deduction.areas)[-1]] = Mark.BROKEN
    return marks


def _filled(sentence: str, deduction: Deduction, names: list[str]) -> str:
    first, second, *_ = [*names, "", ""]
    other, own = deduction.other, deduction.count - deduction.other
    return sentence.format(a=first, b=second, numbers=_listed(names), other=other, own=own)


def _listed(names: list[str]) -> str:
    return QLocale().createSeparatedList(names)


def _sentence(position: Position, deduction: Deduction, marks: dict[int, Mark]) -> str:
    count, is_mine = deduction.count, any(deduction.found.values())
    clue = next(iter(deduction.areas), None)
    has_some = clue is not None and position.cells[clue] - ZERO > count
    match deduction.idea:
        case Idea.SETTLED if Mark.RULED_OUT in marks.values():
            return translate("Proofs", "Other numbers have already settled the marked cells.")
        case Idea.SETTLED:
            return translate("Proofs", "Other numbers have already shown the marked mines.")
        case Idea.FULL if not count:
            return translate("Proofs", "{a} touches no mine, so its cells are safe.")
        case Idea.FULL:
            return translate(
                "Proofs",
                "{a} touches only %Ln mine(s), already found, so the other cells around it are "
                "safe.",
                "",
                count,
            )
        case Idea.TIGHT if has_some:
            return translate(
                "Proofs",
                "{a} touches %Ln more mine(s), and just %Ln covered cells are left, so "
                "they are the mines.",
                "",
                count,
            )
        case Idea.TIGHT:
            return translate(
                "Proofs",
                "{a} touches %Ln mine(s) and just %Ln covered cells, so they are the mines.",
                "",
                count,
            )
        case Idea.NEEDS if has_some:
            return translate(
                "Proofs", "{a} needs %Ln more mine(s), somewhere in its shaded cells.", "", count
            )
        case Idea.NEEDS:
            return translate(
                "Proofs", "{a} needs %Ln mine(s), somewhere in its shaded cells.", "", count
            )
        case Idea.AT_LEAST:
            return translate(
                "Proofs",
                "{a} needs %Ln mine(s), and its own cells can hold only {own}. So at least "
                "{other} must be in the cells that it shares with {b}.",
                "",
                count,
            )
        case Idea.AT_MOST:
            return translate(
                "Proofs",
                "{b} still needs only %Ln mine(s), so the cells that it shares with "
                "{a} hold no more.",
                "",
                count,
            )
        case Idea.REST_SAFE:
            return translate(
                "Proofs",
                "The shared cells give {b} the %Ln mine(s) that it needs, so its other "
                "cells are safe.",
                "",
                count,
            )
        case Idea.REST_MINES:
            return translate(
                "Proofs",
                "That leaves {a} %Ln mine(s) short, so its other cells are mines.",
                "",
                len(deduction.found),
            )
        case Idea.SUPPOSE if is_mine:
            return translate("Proofs", "Suppose that the cell with the dashed ring were a mine.")
        case Idea.SUPPOSE:
            return translate("Proofs", "Suppose that the cell with the dashed ring were safe.")
        case Idea.TOO_MANY:
            return translate("Proofs", "But now {a} has too many mines.")
        case Idea.TOO_FEW:
            return translate("Proofs", "But now {a} has no room for its mines.")
        case Idea.TOO_MANY_SHARED:
            return translate(
                "Proofs",
                "But now {a} puts %Ln mine(s) in the shared cells, and {b} needs only {other}.",
                "",
                count,
            )
        case Idea.REFUTED if is_mine:
            return translate("Proofs", "That cannot be, so the supposed cell is a mine.")
        case Idea.REFUTED:
            return translate("Proofs", "That cannot be, so the supposed cell is safe.")
        case Idea.LEFT:
            return translate("Proofs", "The whole board still hides %Ln mine(s).", "", count)
        case Idea.TAKE if len(deduction.areas) == 1:
            return translate("Proofs", "{a} takes %Ln of them.", "", count)
        case Idea.TAKE:
            return translate("Proofs", "{numbers} share no cell, and take %Ln of them.", "", count)
        case Idea.NONE_ELSEWHERE:
            return translate(
                "Proofs", "That leaves none, so every cell that is not shaded or marked is safe."
            )
        case Idea.ALL_ELSEWHERE:
            return translate(
                "Proofs", "That leaves %Ln mine(s) for just as many other cells.", "", count
            )
        case Idea.TOO_FEW_LEFT if deduction.other < 0:
            return translate("Proofs", "But that makes more mines than the board has.")
        case Idea.TOO_FEW_LEFT:
            return translate(
                "Proofs",
                "But the shaded cells need %Ln mine(s), with only {other} left.",
                "",
                count,
            )
        case Idea.TOO_MANY_LEFT:
            return translate(
                "Proofs", "But there is room for only %Ln mine(s), with {other} left.", "", count
            )
        case Idea.TANGLED:
            return translate(
                "Proofs",
                "Then no way of placing the mines fits all the numbers. The cases are "
                "too many to show.",
            )
