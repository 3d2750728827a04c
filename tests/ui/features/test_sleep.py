import pytest

from qtmines.play.clock import WakingTime
from qtmines.ui.settings import options
from tests.clocks import FakeClock


@pytest.fixture
def wall():
    return FakeClock()


@pytest.fixture
def timed(launch, clock, wall):
    player = launch(now=WakingTime(clock, wall))
    player.window.settings[options.MODS] = frozenset({"timed"})
    player.window.settings[options.TIME_LIMIT] = 10
    player.start("*.*.")
    clock.ms += 60_000  # Nothing is timed yet.
    player.click(1, 0)
    for _ in range(3):
        player.wait(1000)
    player.settle()
    assert not player.session.is_paused
    return player


@pytest.mark.parametrize("monotonic_ms", [15_000, 0], ids=["runs through it", "stops"])
def test_a_game_comes_back_from_sleep_paused_with_the_time_that_it_had(timed, wall, monotonic_ms):
    wall.ms += 15_000
    timed.wait(monotonic_ms)
    timed.settle()
    session = timed.session
    assert session.is_paused
    assert timed.game.state == "playing"
    assert session.clock.elapsed_ms == 3000
    timed.press("Continue")
    timed.wait(1000)
    assert session.clock.elapsed_ms == 4000


def test_a_click_that_comes_before_the_next_tick_does_not_count_the_sleep(timed, clock):
    clock.ms += 15_000
    timed.click(3, 0)
    assert timed.game.state == "won"
    assert timed.game.time_ms == 3000
