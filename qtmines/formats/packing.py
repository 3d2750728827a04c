"""Stores a layout of mines in few bytes: one bit a cell, compressed with DEFLATE."""

import zlib

from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout

_TO_DIGITS, _FROM_DIGITS = bytes.maketrans(b"\0\1", b"01"), bytes.maketrans(b"01", b"\0\1")
_NO_HEADER = -zlib.MAX_WBITS


def to_bits(layout: Layout) -> bytes:
    """Return the layout as one bit a cell, high bit first, padded to a whole byte."""
    length = (layout.size.cells + 7) // 8
    return int(layout.mask.translate(_TO_DIGITS).ljust(8 * length, b"0"), 2).to_bytes(length)


def from_bits(size: Size, bits: bytes) -> Layout:
    digits = f"{int.from_bytes(bits):0{8 * len(bits)}b}".encode()
    return Layout(size, digits[: size.cells].translate(_FROM_DIGITS))


def pack(layout: Layout) -> bytes:
    return zlib.compress(to_bits(layout), wbits=_NO_HEADER)


def unpack(size: Size, packed: bytes) -> Layout:
    """Return a packed layout. Raises ValueError unless it has exactly this size."""
    length = (size.cells + 7) // 8
    inflater = zlib.decompressobj(_NO_HEADER)
    try:
        bits = inflater.decompress(packed, length + 1)
    except zlib.error:
        raise ValueError("layout") from None
    if len(bits) != length or not inflater.eof or inflater.unused_data:
        raise ValueError("layout")
    return from_bits(size, bits)
