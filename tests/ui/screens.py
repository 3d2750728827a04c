"""A tour of every screen and dialog, for the tests that must see them all."""

from itertools import chain

from PySide6.QtWidgets import QTabWidget

from qtmines.formats.opening import open_text
from qtmines.storage.history.store import History
from qtmines.ui.features.files import Files
from tests.boards import layout_from
from tests.fair_play import SQUARE, TO_THE_SQUARE
from tests.games import add_game
from tests.paths import CHALLENGE, REPLAY
from tests.waiting import wait_in_event_loop


def tour(player, folder):
    """Yields the name of each screen, and its window, while it is on show."""
    context, window, actions = player.context, player.window, player.window.commands
    for how in ("won", "lost", "abandoned"):
        add_game(History(folder), how, 1500)
    player.start("..... ...*. ..... *...* ..*..")
    player.click(0, 0)
    for _ in range(3):
        actions["explain"].trigger()
    player.settle()
    yield "game", window
    for name in (
        "custom",
        "mods",
        "preferences",
        "keys",
        "go_to",
        "counters",
        "statistics",
        "how_to_play",
        "about",
    ):
        actions[name].trigger()
        dialog = player.dialog()
        tabs = dialog.findChild(QTabWidget)
        for page in range(tabs.count() if tabs else 1):
            if tabs:
                tabs.setCurrentIndex(page)
            player.settle()
            yield f"{name}-{page}", dialog
        player.close_dialog()
    context.slides.close_show()  # Esc would close the explanation, and open no menu.
    for name, action in (("menu", actions["game_menu"]), ("start", actions["start_screen"])):
        action.trigger()
        player.settle()
        yield name, window
    context.own_game.taken_up.emit(False)
    actions["new_game"].trigger()
    player.settle()
    yield "next game", window
    actions["take_back"].trigger()
    player.click(3, 1)
    player.settle()
    yield "result", window
    player.part(Files).transfer.open_file(REPLAY)
    player.settle()
    yield "replay", window
    for name, shown in _studies(player, folder):
        player.settle()
        yield name, shown
    for name, shown in chain(_contests(player), _without_details(player), _contests(player)):
        player.settle()
        yield name, shown


def _contests(player):
    window = player.window
    player.run("daily")
    yield "daily board", window
    player.click(0, 0)
    player.lose()
    yield "lost daily board", window
    player.run("retry")
    player.click(0, 0)
    player.clear_board(1000)
    yield "won daily board", window
    player.run("calendar")
    yield "calendar", player.dialog()
    player.close_dialog()
    player.run("start_screen")
    yield "start after a daily board", window
    player.paste(CHALLENGE)
    player.click(0, 0)
    player.clear_board(100, clicks=2)
    yield "race", window
    player.clear_board(100)
    wait_in_event_loop(lambda: player.context.panel.page.heading.text(), "the race's result")
    yield "won race", window


def _without_details(player):
    window = player.window
    window.commands["details"].trigger()
    player.begin_beginner()
    yield "calm game", window
    player.lose()
    yield "calm loss", window
    player.start(SQUARE)
    for at in (*TO_THE_SQUARE, (1, 0)):
        player.click(*at)
    yield "offer of Fair", window
    window.commands["explain"].trigger()
    yield "sealed set", window
    player.begin_beginner()
    player.win()
    yield "calm win", window
    window.commands["statistics"].trigger()
    yield "summary", player.dialog()
    player.close_dialog()


def _studies(player, folder):
    context, window, actions = player.context, player.window, player.window.commands
    context.own_game.taken_up.emit(False)
    actions["review"].trigger()
    yield "review", window
    actions["next_mark"].trigger()
    yield "mark", window
    player.activity.show_answer()
    yield "answer", window
    context.own_game.taken_up.emit(False)
    position = open_text("5x5x3\n00000\n11211\nHHHHH\nHHHHH\nHHHHH")
    context.analyse(position, layout_from("..... ..... .*.*. ..... *...."))
    yield "analysis", window
    for name in ("learn", "drill", "sprint"):
        context.own_game.taken_up.emit(False)
        actions[name].trigger()
        yield name, window
    player.activity.ask_for_options()
    yield "drill options", player.dialog()
    player.close_dialog()
    player.wait(60_000)
    yield "end of a sprint", window
    context.offer_import(folder / "games.evfs", 3)
    yield "offer to import", player.dialog()
    player.close_dialog()
    context.import_files([REPLAY, folder / "missing.avf"])
    yield "import", player.dialog()
    context.claim_names(player.dialog())
    yield "claims", player.dialog()
    player.close_dialog()
    player.close_dialog()
    actions["statistics"].trigger()
    yield "statistics with imports", player.dialog()
    player.close_dialog()
