"""Showing and hiding the side panel, and its button for the in-game menu."""

from PySide6.QtCore import QCoreApplication

from qtmines.ui.base.widgets import IconButton
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.panel.growth import PanelGrowth
from qtmines.ui.settings.options import DETAILS
from qtmines.ui.settings.store import switch

PANEL = switch("window/panel", True)
_LINES_WITH_DETAILS = 40
"""The height that a result or a review needs for its figures. A game keeps that room ready."""
translate = QCoreApplication.translate


def install(context: Context) -> None:
    settings, panel = context.settings, context.panel
    context.commands.add(
        "panel",
        lambda: translate("Panel", "Side &Panel"),
        lambda: settings.change(PANEL, not settings[PANEL]),
        keys=["Ctrl+B"],
        menu=Menu.VIEW_WINDOW,
        checked=lambda: settings[PANEL],
    )
    menu = IconButton(context.looks, lambda: translate("Panel", "Menu"), "menu")
    menu.clicked.connect(context.screens.game.open_menu)
    panel.tools.insertWidget(0, menu)
    PanelGrowth(panel, context.model)

    def apply() -> None:
        panel.is_chosen, panel.tools_everywhere = settings[PANEL], settings[DETAILS]
        panel.least_lines = _LINES_WITH_DETAILS if settings[DETAILS] else 0
        panel.refresh()

    settings.watch(panel, apply, PANEL, DETAILS)
