"""Resumes the saved game in the real window and plays on, printing each board that it has shown."""

import sys
from pathlib import Path
from random import Random

from qtmines.engine.grid import Size
from qtmines.engine.moves import Flag, Open
from qtmines.engine.rules import Difficulty
from qtmines.ui import startup
from qtmines.ui.assembly import assemble
from qtmines.ui.settings import options
from qtmines.ui.window.main_window import MainWindow
from tests.waiting import wait_in_event_loop

folder, random = Path(sys.argv[1]), Random(sys.argv[2])
app = startup.make_application("en")
settings = startup.open_settings(folder)
settings.override(options.EFFECTS, False)
window = MainWindow(settings)
context = assemble(window, folder)
window.show()
games, size = context.own_game, Size(40, 40)
if games.saved:
    games.resume()
    wait_in_event_loop(lambda: not games.saved, "the saved game")
    context.screens.game.close_menu()
else:
    games.start(Difficulty(size, 500), seed=1)
game = context.model.session.game
while True:
    app.processEvents()
    print(len(context.model.session.record.moves), game.visible.cells.decode(), flush=True)
    if sys.stdin.read(1) != "m":
        break
    cell = random.randrange(size.cells)
    is_mine = game.layout and game.layout.mask[cell]
    context.model.play((Flag if is_mine else Open)(*size.xy(cell)))
