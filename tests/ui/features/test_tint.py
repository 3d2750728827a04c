from qtmines.ui.features.coach.tint import tint
from qtmines.ui.features.looks import ANIMATION


def test_only_a_safe_cell_is_green_and_every_risk_is_a_red(qapp):
    assert 90 < tint("0").hue() < 150
    for figure in ("<1", "~20", *map(str, range(1, 101))):
        assert not 20 < tint(figure).hue() < 340, figure


def test_a_far_cell_is_tinted_all_over(player):
    player.window.settings[ANIMATION] = False
    player.start("*..... .....* ......")
    player.click(1, 1)
    covered = player.tile(4, 1)
    player.keys("O")
    player.settle()
    tinted, side = player.tile(4, 1), player.view.cell_size
    assert tinted.pixel(side // 2, side // 2) == tinted.pixel(side // 6, side // 2)
    assert all(tinted.pixel(x, side // 2) != covered.pixel(x, side // 2) for x in range(side))
