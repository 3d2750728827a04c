"""The sentences about a race."""

from PySide6.QtCore import QCoreApplication

from qtmines.analysis.racing import Result, Turn
from qtmines.engine.game import Game, State
from qtmines.play.record import Rival
from qtmines.ui.text import formatting

_EVEN_MS = 50
"""A lead under this would read as 0.0 seconds."""
translate = QCoreApplication.translate


def names(rival: Rival) -> tuple[str, str]:
    """Return what the player and the rival are called."""
    return translate("Races", "You"), rival.name.strip() or translate("Races", "Rival")


def goal(rival: Rival) -> str:
    if rival.has_won:
        line = translate("Races", "Time to beat: {time}")
        return line.format(time=formatting.seconds(rival.time_ms))
    return translate("Races", "Your rival did not finish. Get further!")


def lead(lead_ms: int | None) -> str:
    if lead_ms is None:
        return translate("Races", "Further than your rival got")
    if abs(lead_ms) < _EVEN_MS:
        return translate("Races", "Neck and neck")
    line = (
        translate("Races", "{time} ahead") if lead_ms > 0 else translate("Races", "{time} behind")
    )
    return line.format(time=formatting.tenths(abs(lead_ms)))


def signed_lead(lead_ms: int) -> str:
    return f"{'+' if lead_ms >= 0 else '−'}{formatting.tenths(abs(lead_ms))}"


def new_leader(is_player: bool) -> str:
    if is_player:
        return translate("Races", "You take the lead.")
    return translate("Races", "Your rival takes the lead.")


def headline(result: Result) -> str:
    return {
        Result.WON: translate("Races", "You won the race!"),
        Result.LOST: translate("Races", "You lost the race"),
        Result.TIED: translate("Races", "The race is a tie"),
    }[result]


def ending(lost: Game) -> str:
    if lost.ran_out_of_time:
        return translate("Races", "Your time ran out.")
    return translate("Races", "You hit a mine.")


def margin(result: Result, game: Game, rival: Rival) -> str:
    """Say by what a race was decided."""
    if result is Result.TIED:
        return ""
    if game.state is State.WON and rival.has_won:
        faster = translate("Races", "You were {time} faster.")
        line = faster if result is Result.WON else translate("Races", "You were {time} slower.")
        return line.format(
            time=formatting.seconds(10 * abs(game.time_ms // 10 - rival.time_ms // 10))
        )
    if result is Result.WON:
        return translate("Races", "You got further than your rival.")
    if rival.has_won:
        return translate("Races", "Your rival cleared the board.")
    return translate("Races", "Your rival got further.")


def turning_point(turn: Turn) -> str:
    gained = translate("Races", "From {start} to {end} you gained {time}.")
    line = (
        gained if turn.gain_ms > 0 else translate("Races", "From {start} to {end} you lost {time}.")
    )
    start, end = (formatting.tenths(ms) for ms in (turn.from_ms, turn.to_ms))
    return line.format(start=start, end=end, time=formatting.tenths(abs(turn.gain_ms)))
