"""A game as the bytes of a file."""

from qtmines.formats import game_log
from qtmines.formats.files import check_length
from qtmines.play.record import Record


def replay_file(record: Record) -> bytes:
    """Raises a Problem for one that could not be opened again."""
    data = game_log.write_log(record).encode()
    check_length(len(data), data)
    return data
