"""Everything that the menus offer, and the menus themselves."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenuBar, QWidget

from qtmines.ui.language import Text, keep_translated


class Actions(QObject):
    menu_opening = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.by_command: dict[str, QAction] = {}
        add = self._add

        self.open_file = add("open_file", lambda: self.tr("&Open…"))
        self.copy = add("copy", lambda: self.tr("&Copy Position"))
        self.copy_code = add("copy_code", lambda: self.tr("Copy &Board Code"))
        self.paste = add("paste", lambda: self.tr("Paste &and Play"))
        self.save_replay = add("save_replay", lambda: self.tr("&Save Replay…"))
        self.preferences = add("preferences", lambda: self.tr("&Preferences…"))
        self.quit = add("quit", lambda: self.tr("&Quit"))

        self.new_game = add("new_game", lambda: self.tr("&New Game"))
        self.retry = add("retry", lambda: self.tr("&Retry This Board"))
        self.hint = add("hint", lambda: self.tr("&Reveal a Mine"))
        self.explain = add("explain", lambda: self.tr("&Explain"))
        self.odds = add("odds", lambda: self.tr("&Probabilities"))
        self.take_back = add("take_back", lambda: self.tr("&Take It Back"))
        self.mods = add("mods", lambda: self.tr("Mo&ds…"))
        self.mute = add("mute", lambda: self.tr("M&ute"))
        self.pause = add("pause", lambda: self.tr("&Pause"))
        self.game_menu = add("game_menu", lambda: self.tr("In-Game &Menu"))
        self.start_screen = add("start_screen", lambda: self.tr("&Start Screen"))
        self.presets = {
            "beginner": add("beginner", lambda: self.tr("&Beginner")),
            "intermediate": add("intermediate", lambda: self.tr("&Intermediate")),
            "expert": add("expert", lambda: self.tr("&Expert")),
        }
        self.custom = add("custom", lambda: self.tr("&Custom…"))
        self.difficulties = [*self.presets.values(), self.custom]

        self.statistics = add("statistics", lambda: self.tr("&Statistics…"))
        self.watch = add("watch", lambda: self.tr("&Watch This Game"))
        self.step_back = add("step_back", lambda: self.tr("&Previous Move"))
        self.step_forward = add("step_forward", lambda: self.tr("&Next Move"))
        self.play_from_here = add("play_from_here", lambda: self.tr("Play from &Here"))
        self.close_replay = add("close_replay", lambda: self.tr("&Close the Replay"))

        self.zoom_in = add("zoom_in", lambda: self.tr("Zoom &In"))
        self.zoom_out = add("zoom_out", lambda: self.tr("Zoom &Out"))
        self.zoom_reset = add("zoom_reset", lambda: self.tr("&Normal Size"))
        self.full_screen = add("full_screen", lambda: self.tr("&Full Screen"))

        self.flag_mode = add("flag_mode", lambda: self.tr("&Flag Mode"))
        self.go_to = add("go_to", lambda: self.tr("&Go to a Cell…"))
        self.read_neighbours = add("read_neighbours", lambda: self.tr("Read the Neigh&bours"))
        self.read_row = add("read_row", lambda: self.tr("Read the &Row"))
        self.read_status = add("read_status", lambda: self.tr("Read the Mines and &Time"))
        self.read_message = add("read_message", lambda: self.tr("Read the &Message"))
        self.readings = [self.read_neighbours, self.read_row, self.read_status, self.read_message]

        self.keys = add("keys", lambda: self.tr("&Keys…"))
        self.how_to_play = add("how_to_play", lambda: self.tr("&How to Play"))
        self.about = add("about", lambda: self.tr("&About qtmines"))

        self.quit.setMenuRole(QAction.MenuRole.QuitRole)
        self.preferences.setMenuRole(QAction.MenuRole.PreferencesRole)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
        for action in (self.pause, self.odds, self.mute, self.flag_mode, self.full_screen):
            action.setCheckable(True)
        for action in (self.zoom_in, self.zoom_out, self.step_back, self.step_forward):
            action.setAutoRepeat(True)
        self.flag_mode.setEnabled(False)
        self.flag_mode.setIconVisibleInMenu(False)

    def fill(self, bar: QMenuBar) -> None:
        def menu(title: Text, *groups: list[QAction]) -> None:
            made = bar.addMenu("")
            made.aboutToShow.connect(self.menu_opening)
            keep_translated(made, lambda: made.setTitle(title()))
            for group in groups:
                made.addSeparator()
                made.addActions(group)

        menu(lambda: self.tr("&File"), [self.open_file, self.save_replay], [self.quit])
        menu(
            lambda: self.tr("&Edit"),
            [self.copy, self.copy_code, self.paste],
            [self.keys, self.preferences],
        )
        menu(
            lambda: self.tr("&Game"),
            [self.new_game, self.retry],
            [*self.difficulties, self.mods],
            [self.flag_mode, self.mute, self.pause, self.game_menu, self.start_screen],
        )
        menu(
            lambda: self.tr("&Coach"),
            [self.explain, self.hint, self.odds],
            [self.take_back],
        )
        menu(
            lambda: self.tr("&View"),
            [self.zoom_in, self.zoom_out, self.zoom_reset],
            [self.full_screen],
            [self.go_to, *self.readings],
        )
        menu(
            lambda: self.tr("&Records"),
            [self.statistics, self.watch],
            [self.step_back, self.step_forward, self.play_from_here, self.close_replay],
        )
        menu(lambda: self.tr("&Help"), [self.how_to_play], [self.about])

    def _add(self, command: str, text: Text) -> QAction:
        action = self.by_command[command] = QAction(self, autoRepeat=False)
        action.setObjectName(command)
        action.setMenuRole(QAction.MenuRole.NoRole)  # Else macOS moves items by their wording.
        keep_translated(action, lambda: action.setText(text()))
        self._window.addAction(action)
        return action
