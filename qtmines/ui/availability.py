"""Which actions make sense at the moment."""

from PySide6.QtGui import QAction

from qtmines.engine.game import State
from qtmines.play.session import Session
from qtmines.ui.actions import Actions


def enable_actions(actions: Actions, session: Session | None) -> None:
    """`session` is the game that is shown, or None on the start screen."""
    game, watched = session and session.game, bool(session and session.is_watched)
    over, in_sight = bool(game and game.is_over), bool(session and not session.is_paused)
    zooms = [actions.zoom_in, actions.zoom_out, actions.zoom_reset]
    conditions: list[tuple[object, list[QAction]]] = [
        (session, [actions.game_menu, actions.start_screen, actions.odds, actions.flag_mode]),
        (session, [*zooms, *actions.readings]),
        (in_sight, [actions.copy, actions.go_to]),
        (in_sight and not over, [actions.explain]),
        (session and (watched or not over), [actions.pause]),
        (session and session.takes_input, [actions.hint]),
        (game and game.hit_a_fatal_mine and not watched, [actions.take_back]),
        (game and game.layout, [actions.retry, actions.copy_code]),
        (game and (watched or game.state is not State.READY), [actions.save_replay]),
        (over and not watched, [actions.watch]),
        (
            watched,
            [actions.step_back, actions.step_forward, actions.play_from_here, actions.close_replay],
        ),
    ]
    for holds, governed in conditions:
        for action in governed:
            action.setEnabled(bool(holds))
