"""Follows a measure from game to game, with its moving average, and puts that into words."""

from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from PySide6.QtCore import QCoreApplication, QDateTime

from qtmines.analysis.measures import MEASURES, Unit
from qtmines.storage.history.statistics import Point, Statistics
from qtmines.ui.features.statistics.table import date_text
from qtmines.ui.text import formatting, measures

translate = QCoreApplication.translate
BY_BBBV = "time_by_bbbv"
KEYS = ("time_ms", "bbbv_per_s", "efficiency", BY_BBBV, "won", "needless_guesses")
_OF_ALL_GAMES = {"won": Unit.SHARE, "needless_guesses": Unit.RATE}
_LEAST_CHANGE_MS = 50
_SPANS = (50, 20, 10, 5, 3)
FEWEST_COMPARED, _MOST_COMPARED = 3, 50


def name_of(key: str) -> str:
    if key == BY_BBBV:
        return translate("Trends", "Time against 3BV")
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
        return _OF_ALL_GAMES.get(self.key) or MEASURES[_field_of(self.key)].unit

    def across(self, place: int) -> float:
        """Return where a game lies from left to right, as a share: by its turn, or by its 3BV."""
        if self.key != BY_BBBV:
            return (place + 0.5) / len(self.points)
        lowest, highest = self.points[0].bbbv, self.points[-1].bbbv
        return (self.points[place].bbbv - lowest + 0.5) / (highest - lowest + 1)

    def axis_text(self, place: int) -> str:
        point = self.points[place]
        if self.key == BY_BBBV:
            return translate("Trends", "3BV {bbbv}").format(bbbv=point.bbbv)
        return formatting.short_date(QDateTime.fromSecsSinceEpoch(point.ended_at).date())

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
        date = date_text(self.points[place].ended_at)
        return text.format(
            date=self.axis_text(place) if self.key == BY_BBBV else date,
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
    points = [point for point in games if getattr(point, _field_of(key)) is not None]
    if key == BY_BBBV:
        points.sort(key=lambda point: point.bbbv)
    values = [float(getattr(point, _field_of(key))) for point in points]
    span = next((span for span in _SPANS if len(points) >= 5 * span), _SPANS[-1])
    averages = [
        fmean(values[end - span : end]) if end >= span else None
        for end in range(1, len(values) + 1)
    ]
    return Trend(key, points, values, span, averages)


def _field_of(key: str) -> str:
    return "time_ms" if key == BY_BBBV else key


def direction(now: list[int], before: list[int]) -> int:
    """Return -1 if some times are lower than as many before them, 1 if higher, and else 0."""
    change = fmean(now) - fmean(before)
    # A gap within one standard error is as likely to be the luck of the boards.
    if abs(change) <= max(_LEAST_CHANGE_MS, stdev(now + before) * sqrt(2 / len(now))):
        return 0
    return 1 if change > 0 else -1


def progress(wins: list[Point]) -> str:
    """Say whether the latest wins are faster than the same number of wins before them."""
    count = min(len(wins) // 2, _MOST_COMPARED)
    if count < FEWEST_COMPARED:
        return translate(
            "Trends", "After six wins, you will see here whether you are getting faster."
        )
    times = [win.time_ms for win in wins]
    latest, earlier = times[-count:], times[-2 * count : -count]
    now, before = fmean(latest), fmean(earlier)
    if not direction(latest, earlier):
        text = translate(
            "Trends",
            "No change: the last {count} wins average {time}, much like the {count} before.",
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
