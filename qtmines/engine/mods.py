"""The mods, each of which is a function that changes a game's rules."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from qtmines.engine.rules import Difficulty, Rules

MAX_HIDE_AFTER_S = 60
MAX_TIME_LIMIT_S = 999_999
_PRESET_TIME_LIMITS_S: dict[str | None, int] = {"beginner": 60, "intermediate": 240, "expert": 600}
_SECONDS_A_MINE = 6


@dataclass(frozen=True, slots=True)
class Mods:
    names: frozenset[str] = frozenset()
    hide_after_s: int = 5
    time_limit_s: int = 0
    """The time limit of the Timed mod, or 0 for the difficulty's own limit."""

    def apply(self, rules: Rules) -> Rules:
        preset = Difficulty(rules.size, rules.mines).preset
        settled = replace(
            self, time_limit_s=self.time_limit_s or _PRESET_TIME_LIMITS_S.get(preset, 0)
        )
        for name in ordered(self.names):
            rules = MODS[name].change(rules, settled)
        return rules

    def for_fixed_layout(self) -> "Mods":
        return replace(self, names=frozenset(n for n in self.names if not MODS[n].lays_mines))


class Mod(NamedTuple):
    change: Callable[[Rules, Mods], Rules]
    lays_mines: bool = False
    """Whether it changes the count of mines. One such mod at most applies, to a new layout only."""
    excludes: frozenset[str] = frozenset()
    """The mods that cannot be on with this one. Only one of the two need list the other."""


def _with_quarter(rules: Rules, sign: int) -> Rules:
    quarter = max(1, (rules.mines + 2) // 4)
    return replace(rules, mines=min(max(rules.mines + sign * quarter, 1), rules.size.cells - 1))


def _timed(rules: Rules, mods: Mods) -> Rules:
    return replace(rules, time_limit_ms=1000 * (mods.time_limit_s or _SECONDS_A_MINE * rules.mines))


MODS = {
    "hidden": Mod(lambda rules, mods: replace(rules, hide_after_ms=1000 * mods.hide_after_s)),
    "easy": Mod(lambda rules, _: _with_quarter(rules, -1), lays_mines=True),
    "hard": Mod(lambda rules, _: _with_quarter(rules, +1), lays_mines=True),
    "timed": Mod(_timed),
    "no-fail": Mod(lambda rules, _: replace(rules, mines_are_fatal=False)),
    "flag-all": Mod(lambda rules, _: replace(rules, needs_flags=True)),
    "fair": Mod(lambda rules, _: replace(rules, forgives_forced_guesses=True)),
}


def ordered(names: frozenset[str]) -> list[str]:
    return [name for name in MODS if name in names]


def rivals(name: str) -> frozenset[str]:
    """Return the mods that cannot be on together with the named one."""
    own = MODS[name]
    return frozenset(
        other
        for other, mod in MODS.items()
        if other != name
        and ((mod.lays_mines and own.lays_mines) or other in own.excludes or name in mod.excludes)
    )
