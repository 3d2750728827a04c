"""A layout as few bytes: one bit a cell, deflated."""

import zlib

from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout

_TO_DIGITS, _FROM_DIGITS = bytes.maketrans(b"\0\1", b"01"), bytes.maketrans(b"01", b"\0\1")
_NO_HEADER = -zlib.MAX_WBITS


def pack(layout: Layout) -> bytes:
    length = (layout.size.cells + 7) // 8
    bits = int(layout.mask.translate(_TO_DIGITS).ljust(8 * length, b"0"), 2)
    return zlib.compress(bits.to_bytes(length, "big"), wbits=_NO_HEADER)


def unpack(size: Size, packed: bytes) -> Layout:
    """Raises ValueError for anything but a layout of that size, and never inflates past it."""
    length = (size.cells + 7) // 8
    inflater = zlib.decompressobj(_NO_HEADER)
    try:
        bits = inflater.decompress(packed, length + 1)
    except zlib.error:
        raise ValueError("layout") from None
    if len(bits) != length or not inflater.eof or inflater.unused_data:
        raise ValueError("layout")
    digits = f"{int.from_bytes(bits, 'big'):0{8 * length}b}".encode()
    return Layout(size, digits[: size.cells].translate(_FROM_DIGITS))
