"""Every screen holds in each language, and in fonts of other sizes and shapes."""

import pytest
from PySide6.QtGui import QFont, QFontInfo, QFontMetrics

from qtmines.engine.grid import Size
from qtmines.engine.rules import Difficulty
from qtmines.ui.base.language import LANGUAGES
from tests import fonts
from tests.shares import amount, in_full_run
from tests.ui.layout_faults import faults_of
from tests.ui.screens import tour

AS_WIDE_AS_DEJAVU = 112
"""In percent of the width of Noto Sans."""


@pytest.fixture
def use_font(qapp):
    usual = qapp.font()

    def use(family=fonts.FAMILY, scale=1, stretch=QFont.Stretch.AnyStretch):
        font = QFont(family)
        font.setPointSizeF(scale * fonts.POINTS)
        font.setStretch(stretch)
        qapp.setFont(font)

    yield use
    qapp.setFont(usual)


def faults_on_tour(player, folder):
    faults = []
    for screen, window in tour(player, folder):
        faults += [(screen, fault) for fault in faults_of(window)]
        if window.height() > window.screen().availableSize().height():
            faults.append((screen, "taller than the display"))
    return faults


def test_the_tests_have_their_own_fonts(qapp):
    metrics = QFontMetrics(qapp.font())
    assert QFontInfo(qapp.font()).family() == "Noto Sans"
    assert metrics.horizontalAdvance("地雷") == 2 * QFontInfo(qapp.font()).pixelSize()


@pytest.mark.parametrize("language", amount(quick=["de"], full=LANGUAGES))
@pytest.mark.parametrize("stretch", [AS_WIDE_AS_DEJAVU, *in_full_run(100)])
def test_nothing_is_cut_off_and_no_mnemonic_is_used_twice(
    launch, use_font, tmp_path, language, stretch
):
    use_font(stretch=stretch)
    assert faults_on_tour(launch(language), tmp_path) == []


@pytest.mark.parametrize("scale", [1.5, *in_full_run(2)])
def test_layouts_hold_in_a_larger_font(launch, use_font, tmp_path, scale):
    use_font(scale=scale)
    assert faults_on_tour(launch(), tmp_path) == []


def test_a_font_with_tall_lines_widens_nothing(launch, use_font):
    def widths(family):
        use_font(family)
        player = launch()
        start = player.window.size_for_start().width()
        player.press("Expert")
        return {
            "start screen": start,
            "panel": player.context.panel.width(),
            "face": player.context.screens.game.top_bar.face.width(),
            "cell": player.view.cell_size,
        }

    assert (
        QFontMetrics(QFont(fonts.FAMILY)).height() > QFontMetrics(QFont(fonts.SHORT_LINES)).height()
    )
    assert widths(fonts.FAMILY) == widths(fonts.SHORT_LINES)


@pytest.mark.parametrize("scale", [1, 1.5])
def test_a_beginner_board_fills_the_room_beside_the_panel(laptop_screen, launch, use_font, scale):
    use_font(scale=scale)
    player = launch(details=False)
    player.press("Beginner")
    assert player.view.size() == player.context.screens.game.area.room()


@pytest.mark.parametrize(
    "begin",
    [
        lambda player: player.context.own_game.start(Difficulty(Size(200, 200), 5000)),
        lambda player: player.window.commands["learn"].trigger(),
    ],
    ids=["scrolling", "lesson"],
)
def test_a_large_font_enlarges_the_cells(laptop_screen, launch, use_font, begin):
    def side(scale):
        use_font(scale=scale)
        player = launch()
        begin(player)
        player.settle()
        return player.view.cell_size

    assert side(1.5) > 1.2 * side(1)
