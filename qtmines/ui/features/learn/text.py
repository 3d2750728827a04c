"""The lessons' sentences, in words that a child can read. {a} and {b} become numbers' letters."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from qtmines.play.gestures import Habits
from qtmines.training.lessons import Goal, Step

translate = QCoreApplication.translate


class LessonText(NamedTuple):
    title: str
    end: str


def lesson_text(name: str) -> LessonText:
    return {
        "numbers": LessonText(
            translate("Lessons", "What a number means"),
            translate("Lessons", "You opened every cell but the mine, and that is how you win!"),
        ),
        "flags": LessonText(
            translate("Lessons", "Flags"),
            translate("Lessons", "Flags help you remember where the mines are."),
        ),
        "enough": LessonText(
            translate("Lessons", "Finding safe cells"),
            translate(
                "Lessons",
                "Now you can play a real game: the first cell is always safe, so start anywhere!",
            ),
        ),
        "chords": LessonText(
            translate("Lessons", "Open many at once"),
            translate("Lessons", "That is quick, but only safe when your flags are right."),
        ),
        "1-1": LessonText(
            translate("Lessons", "The 1-1 pattern"),
            translate("Lessons", "With two 1s that start at an edge, the third cell is safe."),
        ),
        "1-2": LessonText(
            translate("Lessons", "The 1-2 pattern"),
            translate("Lessons", "Past the 2 is a mine, and past the 1 is a safe cell."),
        ),
        "1-2-1": LessonText(
            translate("Lessons", "The 1-2-1 pattern"),
            translate("Lessons", "In 1-2-1, the mines are by the 1s."),
        ),
        "1-2-2-1": LessonText(
            translate("Lessons", "The 1-2-2-1 pattern"),
            translate("Lessons", "In 1-2-2-1, the mines are by the 2s."),
        ),
        "subtracting": LessonText(
            translate("Lessons", "Patterns in disguise"),
            translate("Lessons", "Big numbers often hide small patterns."),
        ),
        "counting": LessonText(
            translate("Lessons", "Counting the mines"),
            translate("Lessons", "Near the end, look at the counter before you guess."),
        ),
        "guessing": LessonText(
            translate("Lessons", "How to guess"),
            translate(
                "Lessons", "In a real game even a good guess can lose, so guess only when you must."
            ),
        ),
    }[name]


def sentence(step: Step, habits: Habits) -> str:
    by_click = translate(
        "Lessons",
        "{a} has its flag, so click the number {a} to open all the green cells at once.",
    )
    by_middle_click = translate(
        "Lessons",
        "{a} has its flag, so middle-click the number {a} to open all the green cells at once.",
    )
    return {
        "ring": translate(
            "Lessons",
            "A mine is a hidden bomb, and you lose if you open it: start with the safe cell "
            "in the ring.",
        ),
        "number": translate(
            "Lessons",
            "A number counts the mines next to it, so one red cell around {a} is a mine. This "
            "board has only one mine, so the green cells are safe: open one.",
        ),
        "blank": translate(
            "Lessons",
            "Blank cells touch no mine. The 1 at {a} touches just one covered cell, so that is "
            "the mine: open the green cell.",
        ),
        "only_cell": translate(
            "Lessons",
            "The 1 at {a} touches just one covered cell, so that is its mine: put a flag on it.",
        ),
        "both": translate(
            "Lessons", "The 2 at {a} touches just two covered cells, so put a flag on both."
        ),
        "one_more": translate("Lessons", "The 2 at {a} needs one more flag."),
        "has_its_mine": translate(
            "Lessons",
            "The 1 at {a} already touches its one mine, so the green cells are safe: open one.",
        ),
        "keep_going": translate(
            "Lessons", "Good! Keep going: flag each mine that you find, and open each safe cell."
        ),
        "chord": by_click if _click_chords(habits) else by_middle_click,
        "one_one": translate(
            "Lessons",
            "The mine of {a} touches {b} too, and {b} needs only one: open the cell that only"
            " {b} touches.",
        ),
        "past_the_two": translate(
            "Lessons",
            "{b} needs two mines, but only one fits next to {a}: flag the cell that only {b} "
            "touches.",
        ),
        "past_the_one": translate(
            "Lessons",
            "The other mine of {b} is in the shared cells, so open the cell that only {a} touches.",
        ),
        "other_side": translate(
            "Lessons",
            "It works from the other side too: flag the cell that {b} touches and {a} does not.",
        ),
        "above_the_two": translate(
            "Lessons", "The cell above the 2 is safe, so open it and the other safe cells."
        ),
        "still_need": translate(
            "Lessons",
            "{a}, {b} and {c} each have one flag, so they still need 1-2-1: flag the cell "
            "above {a} or {c}.",
        ),
        "one_left": translate(
            "Lessons",
            "Look above the board: one mine is left. {a} and {b} both need it, so flag the "
            "cell that they share.",
        ),
        "none_left": translate("Lessons", "Now no mine is left, so open all the other cells."),
        "guess": translate(
            "Lessons",
            "No cell is sure. The mine of {a} has five places to hide, and the mine of {b} "
            "has only three: guess next to {a}.",
        ),
        "rest": translate("Lessons", "Good! Now open all the other safe cells."),
    }[step.says]


def _click_chords(habits: Habits) -> bool:
    return habits.left_click_chords or habits.flag_mode


def instructions(goal: Goal, habits: Habits, open_key: str, flag_key: str) -> list[str]:
    """Say how to make a step's moves, with the player's own mouse buttons and keys."""
    click = translate("Lessons", "click")
    hold = translate("Lessons", "switch flag mode off, and click")
    opening = hold if habits.flag_mode else click
    flagging = click if habits.flag_mode else translate("Lessons", "right-click")
    chording = click if _click_chords(habits) else translate("Lessons", "middle-click")

    def line(template: str, mouse: str, key: str) -> str:
        both = translate("Lessons", "{mouse}, or press {key}")
        both = both.replace(" {key}", "\N{NO-BREAK SPACE}{key}")  # No letter gets a line to itself.
        return template.format(how=both.format(mouse=mouse, key=key) if key else mouse)

    to_open = line(translate("Lessons", "To open a cell: {how}."), opening, open_key)
    to_flag = line(translate("Lessons", "To flag a cell: {how}."), flagging, flag_key)
    return {
        Goal.OPEN: [to_open],
        Goal.FLAG: [to_flag, translate("Lessons", "To take a flag off, do the same again.")],
        Goal.CHORD: [
            line(translate("Lessons", "To open all around a number: {how}."), chording, open_key)
        ],
        Goal.CLEAR: [to_open, to_flag],
    }[goal]


def how_to_move(keys: list[str]) -> str:
    """Say which keys move the cursor: the given ones, or else the arrows."""
    if keys:
        text = translate("Lessons", "To move from cell to cell: {keys}.")
        return text.format(keys=", ".join(keys))
    return translate("Lessons", "The arrow keys move from cell to cell.")
