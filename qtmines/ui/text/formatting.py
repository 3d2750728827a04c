"""Formats names, times and chances in the player's language."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QDate, QLocale

from qtmines.engine.mods import ordered
from qtmines.engine.rules import Difficulty, FirstClick, Rules
from qtmines.formats.problem import Problem
from qtmines.ui.base.language import plain

if TYPE_CHECKING:
    from qtmines.play.record import Kind, Record, Unfinished
    from qtmines.solver.probability import Solution

translate = QCoreApplication.translate


def problem(error: Problem) -> str:
    return error.describe(lambda template: translate("Problem", template))


def preset_name(key: str) -> str:
    return {
        "beginner": translate("Wording", "Beginner"),
        "intermediate": translate("Wording", "Intermediate"),
        "expert": translate("Wording", "Expert"),
    }[key]


def difficulty_name(difficulty: Difficulty) -> str:
    if difficulty.name:
        return difficulty.name
    return preset_name(difficulty.preset) if difficulty.preset else translate("Wording", "Custom")


def game_name(game: Record | Unfinished) -> str:
    if game.daily:
        return translate("Wording", "Daily board")
    return translate("Wording", "Race") if game.rival else difficulty_name(game.difficulty)


def daily_name(day: date) -> str:
    return translate("Wording", "Daily board of {date}").format(date=short_date(QDate(day)))


def mod(name: str) -> tuple[str, str]:
    """Return a mod's name, with its mnemonic, and the line that explains the mod."""
    return {
        "hidden": (translate("Mods", "Hi&dden"), translate("Mods", "Numbers fade away")),
        "easy": (translate("Mods", "&Fewer mines"), translate("Mods", "A quarter fewer")),
        "hard": (translate("Mods", "Mo&re mines"), translate("Mods", "A quarter more")),
        "timed": (translate("Mods", "Ti&med"), translate("Mods", "Win before the time is up")),
        "no-fail": (
            translate("Mods", "N&o Fail"),
            translate("Mods", "A mine does not end the game"),
        ),
        "flag-all": (translate("Mods", "F&lag All"), translate("Mods", "Flag every mine to win")),
        "fair": (
            translate("Mods", "F&air"),
            translate("Mods", "A guess you have to make never loses"),
        ),
    }[name]


def mod_list(names: frozenset[str], rules: Rules) -> list[str]:
    """List the names of a game's mods, each with its seconds if it has any."""
    times = {"hidden": rules.hide_after_ms, "timed": rules.time_limit_ms}
    timed = translate("Wording", "{mod} {seconds} s")
    titles = {name: plain(mod(name)[0]) for name in ordered(names)}
    return [
        timed.format(mod=title, seconds=ms // 1000) if (ms := times.get(name)) else title
        for name, title in titles.items()
    ]


def board(difficulty: Difficulty | Rules) -> str:
    text = translate("Wording", "{width} × {height}, %Ln mine(s)", "", difficulty.mines)
    return text.format(width=difficulty.size.width, height=difficulty.size.height)


def preset_or_board(difficulty: Difficulty) -> str:
    """Return a standard difficulty's name, or else the size and the mines."""
    return preset_name(difficulty.preset) if difficulty.preset else board(difficulty)


def first_click(rule: FirstClick) -> str:
    return {
        FirstClick.OPENING: "",
        FirstClick.SAFE: translate("Wording", "safe first click"),
        FirstClick.UNPROTECTED: translate("Wording", "unprotected first click"),
    }[rule]


def no_guess(logic: str | None) -> str:
    return {
        None: "",
        "any": translate("Wording", "no guessing"),
        "easy": translate("Wording", "no guessing, easy logic"),
        "medium": translate("Wording", "no guessing, medium logic"),
        "hard": translate("Wording", "no guessing, hard logic"),
    }[logic]


def chance(odds: Solution, cell: int) -> str:
    """Format a cell's chance in per cent. Only a certainty reads 0 or 100; an estimate has a ~."""
    if cell in odds.safe or cell in odds.mines:
        return "0" if cell in odds.safe else "100"
    rounded = round(100 * odds.chances[cell])
    if not odds.exact:
        return f"~{min(max(rounded, 1), 99)}"
    return {0: "<1", 100: ">99"}.get(rounded, str(rounded))


def kind(game: Kind, name: str) -> str:
    """Describe a kind of game by all that sets it apart: its name, board, mods and first click."""
    parts = [name, preset_or_board(game.difficulty)]
    parts += [
        no_guess(game.no_guess),
        *mod_list(game.mods, game.rules),
        first_click(game.rules.first_click),
    ]
    return " · ".join(filter(None, parts))


def decimal(value: float, places: int) -> str:
    return QLocale().toString(float(value), "f", places)


def percent(share: float, places: int = 0) -> str:
    return translate("Wording", "{number}%").format(number=decimal(100 * share, places))


def seconds(ms: int) -> str:
    """Format a time to the hundredth, cut and not rounded, so that it agrees with the clock."""
    return translate("Wording", "{seconds} s").format(seconds=decimal(ms // 10 / 100, 2))


def short_date(day: QDate) -> str:
    return QLocale().toString(day, QLocale.FormatType.ShortFormat)


def best_time(ms: int) -> str:
    return translate("Wording", "Best: {time}").format(time=seconds(ms))


def clock(whole_seconds: int) -> str:
    minutes, second = divmod(whole_seconds, 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def risk(chance: float) -> str:
    """Format a chance as a percentage, with enough decimals that it does not look certain."""
    places = 1
    while 0 < chance < 1 and places < 6 and not 0 < round(100 * chance, places) < 100:
        places += 1
    return percent(chance, places if round(100 * chance, places) % 1 else 0)


def join(*sentences: str) -> str:
    """Join sentences with spaces, except after a Chinese or Japanese full stop."""
    return " ".join(filter(None, sentences)).replace("。 ", "。")


def tenths(ms: int) -> str:
    return translate("Wording", "{seconds} s").format(seconds=decimal(ms / 1000, 1))
