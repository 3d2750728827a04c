"""Describes the board for a screen reader, from the visible position alone, never the layout."""

from itertools import groupby
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from qtmines.engine.moves import Chord, Hint, Open, Outcome
from qtmines.engine.visible import COVERED, FLAG, QUESTION, Position
from qtmines.late import late
from qtmines.play.gestures import Point
from qtmines.play.session import Session
from qtmines.ui.text import formatting

if TYPE_CHECKING:
    from qtmines.play import sandbox
else:
    sandbox = late("qtmines.play.sandbox")

translate = QCoreApplication.translate
_ROW_REACH = 30
"""How many cells on each side of the cursor are spoken when a long row is read out."""


def content(position: Position, at: Point) -> str:
    symbol = chr(position.at(*at))
    if symbol in "12345678":
        return symbol
    if symbol == "F" and position.size.cell(*at) in position.defused:
        return translate("Speech", "defused mine")
    if symbol == "F" and position.size.cell(*at) in position.hinted:
        return translate("Speech", "revealed mine")
    return {
        ".": translate("Speech", "covered"),
        "F": translate("Speech", "flag"),
        "?": translate("Speech", "question mark"),
        "0": translate("Speech", "blank"),
        "-": translate("Speech", "hidden number"),
        "*": translate("Speech", "mine"),
        "X": translate("Speech", "exploded mine"),
        "!": translate("Speech", "wrong flag"),
        "\0": translate("Speech", "edge"),
    }[symbol]


def first_cell() -> str:
    return translate("Speech", "original first cell")


def chance(per_cent: str) -> str:
    return translate("Speech", "{number}% chance of a mine").format(number=per_cent)


def cell_name(position: Position, at: Point, *remarks: str) -> str:
    name = translate("Speech", "{content}, row {row}, column {column}")
    return name.format(
        content=_listed(content(position, at), *remarks), row=at[1] + 1, column=at[0] + 1
    )


def neighbours(position: Position, at: Point) -> str:
    x, y = at

    def row(dy: int) -> str:
        cells = [(x + dx, y + dy) for dx in (-1, 0, 1) if position.size.contains(x + dx, y + dy)]
        return _listed(*(content(position, cell) for cell in cells or [(-1, -1)]))

    return translate(
        "Speech", "Above: {above}. Left: {left}. Right: {right}. Below: {below}."
    ).format(
        above=row(-1),
        left=content(position, (x - 1, y)),
        right=content(position, (x + 1, y)),
        below=row(1),
    )


def whole_row(position: Position, at: Point) -> str:
    x, y = at
    columns = range(max(0, x - _ROW_REACH), min(position.size.width, x + _ROW_REACH + 1))
    runs: list[str] = []
    for word, run in groupby(content(position, (column, y)) for column in columns):
        length = len(list(run))
        is_long = length > 2 and not word.isdigit()
        repeated = translate("Speech", "{content} %Ln time(s)", "", length).format(content=word)
        runs += [repeated] if is_long else [word] * length
    text = translate("Speech", "Row {row}, from column {column}: {cells}.")
    return text.format(row=y + 1, column=columns.start + 1, cells=_listed(*runs))


def mines_left(session: Session) -> str:
    left = session.game.mines_left
    if left < 0:
        return translate("Speech", "%Ln flag(s) too many.", "", -left)
    return translate("Speech", "%Ln mine(s) left.", "", left)


def seconds_left(seconds: int) -> str:
    return translate("Speech", "%Ln second(s) left.", "", seconds)


def status(session: Session) -> str:
    left, passed = session.seconds_left, session.clock.elapsed_ms // 1000
    played = translate("Speech", "%Ln second(s) played.", "", passed)
    return f"{mines_left(session)} {played if left is None else seconds_left(left)}"


def board_name(session: Session) -> str:
    record = session.record
    name = translate("Speech", "Board, {size}").format(size=formatting.board(record.rules))
    rules = [formatting.no_guess(record.no_guess), *formatting.mod_list(record.mods, record.rules)]
    return ", ".join(filter(None, [name, *rules]))


def outcome(happened: Outcome, session: Session, full: bool) -> str:
    """Say what a move did, in a game that is not over."""
    assert happened.move
    position, at = session.visible, (happened.move.x, happened.move.y)
    counter = mines_left(session) if full else ""
    if isinstance(happened.move, sandbox.SetTotal):
        return mines_left(session)
    if isinstance(happened.move, sandbox.SetCell):
        return cell_name(position, at)
    if not happened.changed:
        return _nothing_happened(happened, position.at(*at)) if full else _no_change()
    if isinstance(happened.move, Hint):
        return f"{cell_name(position, at)}. {counter}"
    if happened.defused:
        return f"{forgiveness(happened)} {counter}"
    if happened.hit:
        hit = translate("Speech", "You hit %Ln mine(s).", "", happened.hit)
        return f"{hit} {counter}"
    opened = translate("Speech", "Opened %Ln cell(s).", "", happened.opened)
    if happened.opened == 1 and isinstance(happened.move, Open):
        return f"{content(position, at)}. {opened}" if full else content(position, at)
    if happened.opened:
        return opened
    marked = {
        FLAG: translate("Speech", "Flag placed."),
        QUESTION: translate("Speech", "Question mark placed."),
        COVERED: translate("Speech", "Mark removed."),
    }[position.at(*at)]
    return f"{marked} {counter}"


def forgiveness(happened: Outcome) -> str:
    """Say that Fair has forgiven a move."""
    text = translate("Speech", "Defused! You had to guess, so you play on.")
    if isinstance(happened.move, Chord):
        return formatting.join(text, translate("Speech", "A flag at that number is wrong."))
    return text


def watched_outcome(happened: Outcome, session: Session, full: bool) -> str:
    """Say what a replay's move did, and name its cell, since the cursor is not there."""
    assert happened.move
    if isinstance(happened.move, Hint):
        return outcome(happened, session, full)
    name = cell_name(session.visible, (happened.move.x, happened.move.y))
    if happened.opened == 1 and isinstance(happened.move, Open):
        return name
    return f"{name}. {outcome(happened, session, full)}"


def _no_change() -> str:
    return translate("Speech", "No change.")


def _nothing_happened(happened: Outcome, symbol: int) -> str:
    if isinstance(happened.move, Open) and symbol == FLAG:
        return translate("Speech", "This cell has a flag. Remove it first.")
    if isinstance(happened.move, Chord):
        return translate("Speech", "Nothing opened.")
    return _no_change()


def _listed(*items: str) -> str:
    return translate("Speech", ", ", "between the items of a spoken list").join(items)
