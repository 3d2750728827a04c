"""The only fonts that the tests see, whatever the machine has.

They are Noto Sans, its symbols and Ubuntu, from a Python package, and a stand-in for Chinese,
Japanese and Korean.
"""

import os
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

FAMILY, POINTS = "Noto Sans", 9
SHORT_LINES = "Ubuntu"
"""Its letters are about as wide, and its lines as short as those of DejaVu Sans."""
_PACKAGED = ("notos", "notosbo", "symbol2", "ubuntu")
_SQUARE_LETTERS = (
    *(range(0x3000, 0x3100), range(0x4E00, 0xA000)),
    *(range(0xAC00, 0xD7A4), range(0xFF00, 0xFF61)),
)
_FONTCONFIG = """<fontconfig>
  <dir>{folder}</dir>
  <cachedir>{folder}/cache</cachedir>
  <match><edit name="family" mode="append"><string>{family}</string></edit></match>
</fontconfig>
"""


def install():
    """Write the fonts to a temporary folder, point Qt at it, and return it."""
    import pymupdf_fonts

    temporary = TemporaryDirectory(prefix="qtmines-fonts-", ignore_cleanup_errors=True)
    folder = Path(temporary.name)
    for name in _PACKAGED:
        (folder / f"{name}.ttf").write_bytes(pymupdf_fonts.myfont(name))
    _write_squares(folder / "squares.ttf")
    config = _FONTCONFIG.format(folder=escape(str(folder)), family=FAMILY)
    (folder / "fonts.conf").write_text(config, encoding="utf-8")
    os.environ["FONTCONFIG_FILE"] = str(folder / "fonts.conf")  # For Linux.
    os.environ["QT_QPA_FONTDIR"] = str(folder)  # For the offscreen platform on Windows.
    return temporary


def use_in(application):
    """Make Noto Sans the default font. On macOS, Qt finds the files only in this way."""
    from PySide6.QtGui import QFont, QFontDatabase

    for path in sorted(Path(os.environ["QT_QPA_FONTDIR"]).glob("*.ttf")):
        assert QFontDatabase.addApplicationFont(str(path)) >= 0, path
    application.setFont(QFont(FAMILY, POINTS))


def _write_squares(path):
    """Write a font that draws each letter as a square, with the measures of Noto Sans CJK."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    pen = TTGlyphPen(None)
    pen.moveTo((100, -50))
    for corner in ((100, 750), (900, 750), (900, -50)):
        pen.lineTo(corner)
    pen.closePath()
    glyphs = dict.fromkeys([".notdef", "square"], pen.glyph())
    font = FontBuilder(unitsPerEm=1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(
        {code: "square" for block in _SQUARE_LETTERS for code in block}, allowFallback=True
    )
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 100)))
    font.setupHorizontalHeader(ascent=1160, descent=-288)
    font.setupNameTable({"familyName": "Squares", "styleName": "Regular"})
    # Without Fontconfig, Qt goes by these bits: Japanese, Korean and both kinds of Chinese.
    font.setupOS2(usWinAscent=1160, usWinDescent=288, ulCodePageRange1=0b1111 << 17)
    font.setupPost()
    font.save(path)
