"""Whatever the player does, the sentence is true and can be followed."""

from random import Random

import pytest

from qtmines.engine.moves import Chord, Flag, Open, Question
from qtmines.engine.visible import CLOSED, FLAG, OPEN, ZERO
from qtmines.solver.probability import solve
from qtmines.training.exercise import Exercise
from qtmines.training.lessons import LESSONS, Cue, Goal
from tests.shares import amount, share

ORDERS = amount(quick=25, full=60)


def asked_for(step, game):
    """Checks what the sentence claims, and gives the cells that its words point at."""
    position = game.visible
    size, cells = position.size, position.cells
    clues = [size.cell(*at) for at in step.clues]
    assert all(cells[clue] in OPEN for clue in clues)
    closed = {cell for cell in range(size.cells) if cells[cell] in CLOSED}
    numbers = [cells[clue] - ZERO for clue in clues]
    flags = [sum(cells[c] == FLAG for c in size.neighbours(clue)) for clue in clues]
    a, b, *_ = [closed & set(size.neighbours(clue)) for clue in clues] + [set(), set()]
    match step.says:
        case "ring":
            claim, wanted = game.opened == 0, {LESSONS[0].start}
        case "number":
            claim, wanted = numbers == [1] and len(a) > 1, closed - a
        case "blank":
            claim, wanted = ZERO in cells and numbers == [len(a)] == [1], closed - a
        case "only_cell":
            claim, wanted = (numbers, flags, len(a)) == ([1], [0], 1), a
        case "both":
            claim, wanted = (numbers, flags, len(a)) == ([2], [0], 2), a
        case "one_more":
            claim, wanted = (numbers, flags) == ([2], [1]), a
        case "has_its_mine":
            claim, wanted = numbers == flags == [1], a
        case "chord":
            claim, wanted = numbers == flags and bool(a), set(clues)
        case "one_one":
            claim, wanted = numbers == [1, 1] and a <= b, b - a
        case "past_the_two" | "other_side":
            claim, wanted = numbers == [1, 2], b - a
        case "past_the_one":
            claim, wanted = numbers == [1, 2] and not b - a, a - b
        case "above_the_two":
            claim, wanted = cells.count(b"2") == 1, {cells.find(b"2") - size.width}
        case "still_need":
            claim = (numbers, flags) == ([2, 3, 2], [1, 1, 1])
            wanted = {clue - size.width for clue in clues[::2]}
        case "one_left":
            claim = game.mines_left == 1 and [n - 1 for n in numbers] == flags
            wanted = a & b
        case "none_left":
            claim, wanted = game.mines_left == 0, closed
        case "guess":
            claim, wanted = (len(a), len(b)) == (5, 3) and not solve(position).safe, a
        case "rest" | "keep_going":
            claim, wanted = True, solve(position).safe
    assert claim, (step.says, position.rows())
    chances = solve(position).chances
    for cell, cue in step.cues(position).items():
        truth = {0: Cue.SAFE, 1: Cue.MINE}.get(chances[cell], Cue.MAYBE_MINE)
        assert cue in (Cue.LOOK, truth), (step.says, position.rows())
    assert wanted, (step.says, position.rows())
    return sorted(wanted)


@pytest.mark.parametrize("lesson", share(LESSONS, 4), ids=lambda lesson: lesson.name)
def test_any_moves_leave_a_true_sentence_that_leads_to_the_end(lesson):
    size, seen = lesson.position.size, set()
    for seed in range(ORDERS):
        random, slips = Random(seed), []
        exercise = Exercise(
            lesson.position,
            lesson.layouts,
            lambda: 0,
            slips.append,
            needs_flags=lesson.needs_flags,
            checks_flags=True,
            start=lesson.start,
        )
        assert exercise.game.visible.cells == lesson.position.cells
        for turn in range(4 * seed + size.cells):
            if (step := lesson.step_for(exercise.game)) is None:
                break
            seen.add(step)
            at = size.xy(random.choice(asked_for(step, exercise.game)))
            if turn < 4 * seed:
                move = random.choice([Open, Flag, Flag, Question, Chord])
                exercise.play(move(*size.xy(random.randrange(size.cells))))
            else:
                move = {Goal.FLAG: Flag, Goal.CHORD: Chord}.get(step.goal, Open)
                assert exercise.play(move(*at)).changed, (step.says, exercise.game.visible.rows())
        assert lesson.step_for(exercise.game) is None
        assert exercise.game.hits == 0
        assert exercise.game.is_over or lesson.name == "guessing"
    assert seen == set(lesson.steps)
