"""The lessons' sentences, in words that a child can read. {a}, {b} and so on are letters."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from qtmines.play.gestures import Habits
from qtmines.training.lessons import Goal

translate = QCoreApplication.translate


class LessonText(NamedTuple):
    title: str
    steps: tuple[str, ...]
    end: str


def lesson_text(name: str) -> LessonText:
    rest = translate("Lessons", "Good! Now open all the other safe cells.")
    return {
        "numbers": LessonText(
            translate("Lessons", "What a number means"),
            (
                translate(
                    "Lessons",
                    "A mine is hiding here. The cell with the ring is safe: open it.",
                ),
                translate(
                    "Lessons",
                    "A number counts the mines next to it. So one yellow cell is the mine: "
                    "open any other cell.",
                ),
            ),
            translate("Lessons", "You opened every cell but the mine, and that is how you win!"),
        ),
        "flags": LessonText(
            translate("Lessons", "Flags"),
            (
                translate(
                    "Lessons",
                    "The 1 at {a} touches just one covered cell, so that is its mine: put a "
                    "flag on it.",
                ),
                translate(
                    "Lessons", "The 2 at {a} touches just two covered cells, so put a flag on both."
                ),
            ),
            translate("Lessons", "Flags help you remember where the mines are."),
        ),
        "enough": LessonText(
            translate("Lessons", "A number that has its mines"),
            (
                translate(
                    "Lessons",
                    "The 1 at {a} already touches its one mine, so its yellow cells are safe: "
                    "open one.",
                ),
                translate(
                    "Lessons",
                    "Good! Keep going: flag each mine that you find, and open each safe cell.",
                ),
            ),
            translate("Lessons", "Now you know enough to play a real game!"),
        ),
        "chords": LessonText(
            translate("Lessons", "Chords"),
            (
                translate(
                    "Lessons",
                    "The 1 at {a} has its flag. Open all its yellow cells in one go: that is a "
                    "chord.",
                ),
                rest,
            ),
            translate("Lessons", "Chords are quick, but only safe when your flags are right."),
        ),
        "1-1": LessonText(
            translate("Lessons", "The 1-1 pattern"),
            (
                translate(
                    "Lessons",
                    "The mine of {a} touches {b} too, and {b} needs only one: open the cell "
                    "that only {b} touches.",
                ),
                rest,
            ),
            translate("Lessons", "With two 1s that start at an edge, the third cell is safe."),
        ),
        "1-2": LessonText(
            translate("Lessons", "The 1-2 pattern"),
            (
                translate(
                    "Lessons",
                    "{b} needs two mines, but only one fits next to {a}: flag the cell that "
                    "only {b} touches.",
                ),
                translate(
                    "Lessons",
                    "The other mine of {b} is in the shared cells, so open the cell that only "
                    "{a} touches.",
                ),
                rest,
            ),
            translate("Lessons", "Past the 2 is a mine, and past the 1 is a safe cell."),
        ),
        "1-2-1": LessonText(
            translate("Lessons", "The 1-2-1 pattern"),
            (
                translate(
                    "Lessons", "1-2-1 is a 1-2 from both sides, so flag the cell above {a} or {c}."
                ),
                translate(
                    "Lessons", "The cell above the 2 is safe, so open it and the other safe cells."
                ),
            ),
            translate("Lessons", "In 1-2-1, the mines are by the 1s."),
        ),
        "1-2-2-1": LessonText(
            translate("Lessons", "The 1-2-2-1 pattern"),
            (
                translate(
                    "Lessons",
                    "1-2-2-1 is a 1-2 from both sides too, so flag the cell above {b} or {c}.",
                ),
                rest,
            ),
            translate("Lessons", "In 1-2-2-1, the mines are by the 2s."),
        ),
        "subtracting": LessonText(
            translate("Lessons", "Taking away known mines"),
            (
                translate(
                    "Lessons",
                    "Take the flag away from each number, and 2-3-2 is just 1-2-1: flag the "
                    "cell above {a} or {c}.",
                ),
                rest,
            ),
            translate("Lessons", "Big numbers often hide small patterns."),
        ),
        "counting": LessonText(
            translate("Lessons", "Counting the mines"),
            (
                translate(
                    "Lessons",
                    "Look above the board: one mine is left. {a} and {b} both need it, so flag "
                    "the cell that they share.",
                ),
                translate("Lessons", "Now no mine is left, so open all the other cells."),
            ),
            translate("Lessons", "Near the end, look at the counter before you guess."),
        ),
        "guessing": LessonText(
            translate("Lessons", "How to guess"),
            (
                translate(
                    "Lessons",
                    "No cell is sure. The mine of {a} has three places to hide, and the mine "
                    "of {b} has five: guess next to {b}.",
                ),
            ),
            translate(
                "Lessons", "In a real game even a good guess can lose, so guess only when you must."
            ),
        ),
    }[name]


def instructions(goal: Goal, habits: Habits, open_key: str, flag_key: str) -> list[str]:
    """How to make the moves of a step, with the player's own buttons and keys."""
    click, hold = (
        translate("Lessons", "click"),
        translate("Lessons", "switch flag mode off, and click"),
    )
    opening = hold if habits.flag_mode else click
    flagging = click if habits.flag_mode else translate("Lessons", "right-click")
    is_one_click = habits.left_click_chords or habits.flag_mode
    chording = click if is_one_click else translate("Lessons", "middle-click")

    def line(template: str, mouse: str, key: str) -> str:
        both = translate("Lessons", "{mouse}, or press {key}").format(mouse=mouse, key=key)
        return template.format(how=both if key else mouse)

    to_open = line(translate("Lessons", "To open a cell: {how}."), opening, open_key)
    to_flag = line(translate("Lessons", "To flag a cell: {how}."), flagging, flag_key)
    return {
        Goal.OPEN: [to_open],
        Goal.FLAG: [to_flag],
        Goal.CHORD: [
            line(translate("Lessons", "To chord on a number: {how}."), chording, open_key)
        ],
        Goal.CLEAR: [to_open, to_flag],
    }[goal]
