"""A seeded player who does anything, at any moment."""

from collections import Counter
from random import Random

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QMenu,
    QSpinBox,
    QTabBar,
    QWidget,
)

from qtmines.engine.grid import Size
from qtmines.engine.moves import Open
from qtmines.engine.rules import Difficulty
from qtmines.engine.visible import CLOSED
from qtmines.ui.base.language import LANGUAGES
from qtmines.ui.base.theme import THEMES
from qtmines.ui.commands.keymap import key_names
from qtmines.ui.features.files import Files
from qtmines.ui.settings import options
from tests.fair_play import SQUARE, TO_THE_SQUARE
from tests.paths import SAMPLES
from tests.random_play import EVERY_MOD_SET
from tests.ui.player import LEFT, MIDDLE, RIGHT

VISITS = (
    "learn",
    "drill",
    "review",
    "analyse",
    "statistics",
    "daily",
    "calendar",
    "race",
    "sprint",
)


class Monkey:
    def __init__(self, player, seed):
        self.player, self.window, self.random = player, player.window, Random(seed)
        self.context = player.context
        self.seen = Counter()
        """The actions that were taken on each page and dialog, by its class."""
        self.defused = 0
        """How many mines Fair has forgiven."""
        self.context.model.played.connect(self._count_defused)
        keys = self.context.commands.preset("arrows") | {"quit": ("Tab", "Space", "Shift+H")}
        self.keys = [key for bound in keys.values() for key in key_names(bound)]
        self.tricks = {
            self.play_well: 25,
            self.mouse: 22,
            self.key: 22,
            self.let_time_pass: 10,
            self.control: 8,
            self.menu_item: 6,
            self.new_board: 2,
            self.visit: 1.5,
            self.change_mods: 1.5,
            self.resize: 1,
            self.open_file: 0.5,
            self.guess_under_fair: 0.3,
            self.finish_game: 0.3,
            self.import_folder: 0.1,
            self.change_looks: 0.3,
            self.minimise: 0.2,
        }

    def act(self):
        dialogs = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        self.seen[type(dialogs[-1] if dialogs else self.context.panel.page).__name__] += 1
        if not dialogs:
            self.random.choices(list(self.tricks), self.tricks.values())[0]()
        elif isinstance(dialogs[-1], QFileDialog) or self.random.random() < 0.4:
            dialogs[-1].reject()
            self.player.activate()
        else:
            self.control(dialogs[-1])
        if popup := QApplication.activePopupWidget():
            popup.close()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def play_well(self):
        game, size = self.player.game, self.player.game.rules.size
        cell = self.random.randrange(size.cells)
        is_mine = game.layout and game.layout.mask[cell]
        if self.context.screens.shows_board():
            self.player.click(*size.xy(cell), RIGHT if is_mine else LEFT)

    def finish_game(self):
        """Open every safe cell at once, since chance would never win a daily board or a race."""
        game, model = self.player.game, self.context.model
        if self.player.activity.is_own_game and game.layout and model.session.takes_input:
            for cell, is_mine in enumerate(game.layout.mask):
                if not is_mine and game.visible.cells[cell] in CLOSED:
                    model.play(Open(*game.layout.size.xy(cell)))

    def guess_under_fair(self):
        """Hit a mine on a guess that had to be made, and go on without waiting for the verdict."""
        self.window.settings[options.MODS] = frozenset({"fair"})
        self.player.start(SQUARE)
        for at in (*TO_THE_SQUARE, (1, 0)):
            self.context.model.play(Open(*at))

    def _count_defused(self, outcome):
        self.defused += len(outcome.defused)

    def mouse(self):
        size, button = self.player.game.rules.size, self.random.choice([LEFT, LEFT, RIGHT, MIDDLE])
        at = self.random.uniform(-1, size.width), self.random.uniform(-1, size.height)
        if self.context.screens.shows_board():
            self.player.move(*at)
            send = self.player.up if self.player.held & button else self.player.down
            send(button, *at)

    def key(self):
        self.player.keys(self.random.choice(self.keys))

    def let_time_pass(self):
        self.player.wait(self.random.choice([20, 300, 4000]))
        if self.player.activity.moves_by_itself:
            self.player.activity.next_frame()
        self.player.settle()

    def control(self, window=None):
        window = window or self.window
        kinds = (QAbstractButton, QComboBox, QAbstractSlider, QSpinBox, QTabBar)
        controls = [
            widget
            for widget in window.findChildren(QWidget)
            if isinstance(widget, kinds) and widget.isVisible() and widget.isEnabled()
            if not (hasattr(widget, "menu") and widget.menu())  # That would wait for a choice.
        ]
        match control := self.random.choice(controls):
            case QAbstractButton():
                control.click()
            case QComboBox() | QTabBar() if control.count():
                control.setCurrentIndex(self.random.randrange(control.count()))
            case QAbstractSlider():
                control.setValue(self.random.randint(control.minimum(), control.maximum()))
            case QSpinBox():
                control.setValue(self.random.randint(0, 30))

    def menu_item(self):
        menu = self.random.choice(self.window.menuBar().findChildren(QMenu))
        action = self.random.choice(menu.actions() or [self.window.commands["new_game"]])
        if action is not self.window.commands["quit"]:
            action.trigger()

    def visit(self, command=None):
        self.window.commands[command or self.random.choice(VISITS)].trigger()
        self.player.settle()

    def import_folder(self):
        self.context.import_files([SAMPLES])

    def new_board(self):
        size = Size(self.random.randint(1, 12), self.random.randint(2, 12))
        mines = self.random.choice([1, size.cells - 1, *[size.cells // 6 + 1] * 4])
        self.context.own_game.start(Difficulty(size, mines), self.random.getrandbits(32))

    def change_mods(self):
        self.window.settings[options.MODS] = self.random.choice(EVERY_MOD_SET)
        self.window.settings[options.NO_GUESS] = self.random.random() < 0.3

    def resize(self):
        self.window.resize(self.random.randint(200, 900), self.random.randint(200, 800))

    def open_file(self):
        self.player.part(Files).transfer.open_file(self.random.choice(sorted(SAMPLES.iterdir())))

    def change_looks(self):
        self.window.settings[options.LANGUAGE] = self.random.choice(list(LANGUAGES))
        self.window.settings[options.THEME] = self.random.choice(THEMES)

    def minimise(self):
        self.window.showMinimized()
        self.window.showNormal()
        self.player.activate()
