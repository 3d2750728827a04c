"""The offer of the Fair mod, which comes once: after the first loss by a forced guess."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtmines.analysis.report import Report
from qtmines.analysis.verdict import VerdictKind
from qtmines.ui.base.widgets import button, label
from qtmines.ui.context import Context
from qtmines.ui.settings import options
from qtmines.ui.settings.store import switch

OFFERS_FAIR = switch("game/offers_fair", True)


class FairOffer(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._settings, self._own, self._panel = context.settings, context.own_game, context.panel
        self._made_for: Report | None = None
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 6)
        self._line = label(
            lambda: self.tr("With Fair on, a guess you have to make never loses."), wrap=True
        )
        column.addWidget(self._line)
        column.addWidget(button(lambda: self.tr("Play with F&air"), self._accept))

    def show_for(self, report: Report | None) -> None:
        """Show the offer with this result if it is the first that calls for it, or else hide it."""
        is_forced = report is not None and report.verdict == VerdictKind.FORCED_GUESS
        is_due = self._settings[OFFERS_FAIR] and "fair" not in self._settings[options.MODS]
        if is_forced and is_due and self._panel.is_open:
            self._made_for = report
            self._settings.change(OFFERS_FAIR, False)
        self.setVisible(is_forced and report is self._made_for)

    def spoken_lines(self) -> list[str]:
        return [] if self.isHidden() else [self._line.text()]

    def _accept(self) -> None:
        self._settings.change(options.MODS, self._settings[options.MODS] | {"fair"})
        self._own.play_again()
