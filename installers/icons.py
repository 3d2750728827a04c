"""Render the game's icon as PNG, ICO and ICNS: python -m installers.icons FOLDER"""

import struct
import sys
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from installers.project import ICON, ICON_SIDES, NAME

# The last four are drawn on Retina screens, at half their side.
ICNS_SLOTS = {
    **{b"ic07": 128, b"ic08": 256, b"ic09": 512},
    **{b"ic11": 32, b"ic12": 64, b"ic13": 256, b"ic14": 512},
}


def render(side: int, path: Path) -> bytes:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(painter)
    image.save(str(path))
    return path.read_bytes()


def ico(pngs: dict[int, bytes]) -> bytes:
    held = {side: png for side, png in pngs.items() if side <= 256}
    index, offset = struct.pack("<3H", 0, 1, len(held)), 6 + 16 * len(held)
    for side, png in held.items():
        index += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(png), offset)
        offset += len(png)
    return index + b"".join(held.values())


def icns(pngs: dict[int, bytes]) -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    return chunk(b"icns", b"".join(chunk(slot, pngs[side]) for slot, side in ICNS_SLOTS.items()))


def write_icons(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    pngs = {side: render(side, folder / f"{side}.png") for side in ICON_SIDES}
    (folder / f"{NAME}.ico").write_bytes(ico(pngs))
    (folder / f"{NAME}.icns").write_bytes(icns(pngs))


if __name__ == "__main__":
    write_icons(Path(sys.argv[1]))
