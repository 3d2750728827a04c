"""Follows a measure from game to game, with its moving average, and puts that into words."""

from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from PySide6.QtCore import QCoreApplication

from qtmines.analysis.measures import MEASURES, Unit
from qtmines.storage.history.statistics import Point, Statistics
from qtmines.ui.features.statistics.table import date_text
from qtmines.ui.text import formatting, measures

translate = QCoreApplication.translate
KEYS = ("time_ms", "bbbv_per_s", "efficiency", "won", "needless_guesses")
_OF_ALL_GAMES = {"won": Unit.SHARE, "needless_guesses": Unit.RATE}
_SPANS = (50, 20, 10, 5, 3)
_FEWEST_COMPARED, _MOST_COMPARED = 3, 50


def name_of(key: str) -> str:
    if key == "won":
        return translate("Trends", "Win rate")
    if key == "needless_guesses":
        return translate("Trends", "Needless guesses a game")
    return measures.label(key).name


@dataclass(frozen=True, slots=True)
class Trend:
    key: str
    points: list[Point]
    values: list[float]
    span: int
    """How many games the moving average takes in."""
    averages: list[float | None]
    """The moving average at each game. It is None until there are enough games."""

    @property
    def unit(self) -> Unit:
        return _OF_ALL_GAMES.get(self.key) or MEASURES[self.key].unit

    def caption(self) -> str:
        if len(self.points) <= self.span:
            return ""
        text = translate("Trends", "Wins: {count}. The line is the average of {span}.")
        if self.key in _OF_ALL_GAMES:
            text = translate("Trends", "Games: {count}. The line is the average of {span}.")
        return text.format(count=len(self.points), span=self.span)

    def describe(self, place: int) -> str:
        value = measures.figure(self.unit, self.values[place])
        if self.key == "won":
            won, lost = translate("Trends", "Won"), translate("Trends", "Lost")
            value = won if self.values[place] else lost
        elif self.key == "needless_guesses":
            value = measures.figure(Unit.COUNT, self.values[place])
        text = translate("Trends", "{date}: {value}")
        if self.averages[place] is not None:
            text = translate("Trends", "{date}: {value}, average {average}")
        return text.format(
            date=date_text(self.points[place].ended_at),
            value=value,
            average=measures.figure(self.unit, self.averages[place]),
        )

    def in_words(self) -> str:
        known = [average for average in self.averages if average is not None]
        if not known:
            return translate("Trends", "There are too few games for an average.")
        first, last, low, high = (
            measures.figure(self.unit, each)
            for each in (known[0], known[-1], min(known), max(known))
        )
        text = translate(
            "Trends",
            "It went from {first} to {last}. Its lowest was {low}, and its highest {high}.",
        )
        return formatting.join(
            self.caption(), text.format(first=first, last=last, low=low, high=high)
        )


def trend_of(found: Statistics, key: str) -> Trend:
    games = found.games if key in _OF_ALL_GAMES else found.wins
    points = [point for point in games if getattr(point, key) is not None]
    values = [float(getattr(point, key)) for point in points]
    span = next((span for span in _SPANS if len(points) >= 5 * span), _SPANS[-1])
    averages = [
        fmean(values[end - span : end]) if end >= span else None
        for end in range(1, len(values) + 1)
    ]
    return Trend(key, points, values, span, averages)


def progress(wins: list[Point]) -> str:
    """Say whether the latest wins are faster than the same number of wins before them."""
    count = min(len(wins) // 2, _MOST_COMPARED)
    if count < _FEWEST_COMPARED:
        return translate(
            "Trends", "After six wins, you will see here whether you are getting faster."
        )
    times = [win.time_ms for win in wins]
    now, before = fmean(times[-count:]), fmean(times[-2 * count : -count])
    # A gap within one standard error is as likely to be the luck of the boards.
    if abs(now - before) <= stdev(times[-2 * count :]) * sqrt(2 / count):
        text = translate(
            "Trends", "Steady: the last {count} wins average {time}, much like the {count} before."
        )
    elif now < before:
        text = translate(
            "Trends",
            "Faster: the last {count} wins average {time}, {gap} less than the {count} before.",
        )
    else:
        text = translate(
            "Trends",
            "Slower: the last {count} wins average {time}, {gap} more than the {count} before.",
        )
    gap = formatting.seconds(round(abs(now - before)))
    return text.format(count=count, time=formatting.seconds(round(now)), gap=gap)
