"""The times of the latest wins, as a plot. QtCharts is slow to load, so this is imported late."""

from itertools import accumulate

from PySide6.QtCharts import QChartView, QLegend, QLineSeries, QScatterSeries, QValueAxis
from PySide6.QtCore import QMargins, QPointF, Qt
from PySide6.QtGui import QPainter, QPen

from qtmines.analysis.report import Entry
from qtmines.ui.base.theme import Theme


class Plot(QChartView):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setAccessibleName(self.tr("Plot of your winning times. The table below lists them."))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumHeight(200)
        self.times, self.best = QScatterSeries(), QLineSeries()
        self._wins, self._seconds = QValueAxis(), QValueAxis()
        chart = self.chart()
        chart.setLocalizeNumbers(True)
        chart.setMargins(QMargins(4, 0, 8, 0))
        chart.setBackgroundBrush(theme.color("panel"))
        chart.setBackgroundRoundness(0)
        chart.layout().setContentsMargins(0, 0, 0, 0)
        chart.legend().setLabelColor(theme.color("text"))
        chart.legend().setMarkerShape(QLegend.MarkerShape.MarkerShapeFromSeries)
        for axis, title, side in (
            (self._wins, self.tr("Latest wins"), Qt.AlignmentFlag.AlignBottom),
            (self._seconds, self.tr("Seconds"), Qt.AlignmentFlag.AlignLeft),
        ):
            axis.setTitleText(title)
            axis.setTitleBrush(theme.color("text"))
            axis.setLabelsColor(theme.color("text"))
            axis.setGridLineColor(theme.color("border"))
            chart.addAxis(axis, side)
        for series, name in ((self.best, self.tr("Best of these")), (self.times, self.tr("Time"))):
            series.setName(name)
            chart.addSeries(series)
            series.attachAxis(self._wins)
            series.attachAxis(self._seconds)
        self.best.setPen(QPen(theme.color("warning"), 2))
        self.times.setColor(theme.color("accent"))
        self.times.setBorderColor(theme.color("panel"))
        self.times.setMarkerSize(9)
        self._wins.setLabelFormat("%.0f")
        self._wins.setTickType(QValueAxis.TickType.TicksDynamic)

    def show_wins(self, wins: list[Entry]) -> None:
        seconds = [win.report.measures.time_ms / 1000 for win in wins]
        for series, values in ((self.times, seconds), (self.best, accumulate(seconds, min))):
            series.replace([QPointF(number, value) for number, value in enumerate(values, 1)])
        self._wins.setRange(0.5, len(wins) + 0.6)
        self._wins.setTickInterval(len(wins) // 10 + 1)
        self._seconds.setRange(0, 1.05 * max([1, *seconds]))
        self._seconds.applyNiceNumbers()
