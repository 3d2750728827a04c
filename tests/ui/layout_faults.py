"""Finds what is cut off or ambiguous on a screen."""

import re
from collections import Counter

from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QMenu,
    QScrollArea,
    QTabBar,
    QWidget,
)


def shown(window, kind=QWidget):
    found = window.findChildren(kind)
    return [w for w in found if w.isVisible() and w.isEnabled() and w.window() is window]


def mnemonics(texts):
    return [found[1].lower() for text in texts if (found := re.search(r"&(\w)", text))]


def faults_of(window):
    """What is cut off on a screen, and each mnemonic that is used twice."""
    QApplication.processEvents()  # A scroll area follows a longer text one turn after its label.
    texts = [widget.text() for widget in shown(window, QAbstractButton)]
    texts += [label.text() for label in shown(window, QLabel) if label.buddy()]
    texts += [bar.tabText(tab) for bar in shown(window, QTabBar) for tab in range(bar.count())]
    menus = window.findChildren(QMenu) if hasattr(window, "menuBar") else []
    texts += [menu.title() for menu in menus]
    for group in (texts, *([action.text() for action in menu.actions()] for menu in menus)):
        twice = {letter for letter, count in Counter(mnemonics(group)).items() if count > 1}
        yield from (f"same mnemonic: {text}" for text in group if twice & set(mnemonics([text])))
    for widget in shown(window, QAbstractButton) + shown(window, QLabel):
        wraps = isinstance(widget, QLabel) and widget.wordWrap()
        if not wraps and widget.text() and widget.width() < widget.sizeHint().width():
            yield f"cut off: {widget.text()}"
        if wraps and widget.text() and widget.height() < widget.heightForWidth(widget.width()):
            yield f"squeezed: {widget.text()}"
    for area in shown(window, QScrollArea):
        if not area.horizontalScrollBar().isVisible() and area.horizontalScrollBar().maximum():
            yield f"too wide: {[label.text() for label in area.findChildren(QLabel)[:1]]}"
    if menus and window.menuBar().sizeHint().width() > window.width():
        yield "cut off: the menu bar"
