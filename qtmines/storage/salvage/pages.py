"""Reads a damaged SQLite file page by page, so that one bad page costs only its own rows."""

import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_SIZES = [2**power for power in range(9, 17)]
_USUAL_SIZE = 4096
_UNREADABLE = (IndexError, ValueError, struct.error)


class Pages:
    def __init__(self, data: bytes) -> None:
        self._data = data
        has_header = data.startswith(b"SQLite format 3\0")
        size = self._number(16, 2)
        size = 65536 if size == 1 else size
        self._size = size if has_header and size in _SIZES else _USUAL_SIZE
        self._count = -(-len(data) // self._size)
        self._free = self._free_pages()
        self.version = self._number(60, 4) if has_header else 0
        self.is_cut = len(data) % self._size > 0 or (
            has_header and self._number(28, 4) > self._count and self._points_past_end()
        )

    def rows(self) -> Iterator[tuple[int, list[Any]]]:
        """Yield the id and values of every table's rows. Text that is not UTF-8 stays bytes."""
        for page in self._pages():
            if (page[0] ^ _TABLE_LEAF).bit_count() <= 1:  # The page's type can be damaged too.
                yield from self._rows_in(page)

    def index_entries(self) -> Iterator[list[Any]]:
        """Yield the values of each entry of every index. The last value is the row's id."""
        most = (self._size - 12) * 64 // 255 - 23
        for kind, skipped in ((_INDEX_LEAF, 0), (_INDEX_BRANCH, 4)):
            for page, at in self._cells(kind):
                with suppress(*_UNREADABLE):
                    length, at = _varint(page, at + skipped)
                    yield _values(self._payload(page, at, length, most)[0])

    def highest_id(self) -> int:
        """Return the highest row id that the tables' branch pages mention."""
        highest = 0
        for page, at in self._cells(_TABLE_BRANCH):
            with suppress(*_UNREADABLE):
                highest = max(highest, _varint(page, at + 4)[0])
        return highest

    def _number(self, at: int, length: int) -> int:
        return int.from_bytes(self._data[at : at + length])

    def _page(self, number: int) -> bytes:
        return self._data[(number - 1) * self._size : number * self._size] if number else b""

    def _points_past_end(self) -> bool:
        """Say whether any page links to one past the end, which shows that the file was cut."""
        starts = range(self._size, len(self._data), self._size)
        branches = [at for at in starts if self._data[at] in (_INDEX_BRANCH, _TABLE_BRANCH)]
        return not branches or any(self._number(at + 8, 4) > self._count for at in branches)

    def _free_pages(self) -> set[int]:
        """Return the numbers of the unused pages, which may still hold games that were cleared."""
        free: set[int] = set()
        trunk = self._number(32, 4)
        while 1 < trunk <= self._count and trunk not in free:
            at = (trunk - 1) * self._size
            following, leaves = self._number(at, 4), self._number(at + 4, 4)
            if self._data[at] or leaves > self._size // 4 - 2:
                break  # This is no list of free pages.
            free |= {trunk, *(self._number(at + 8 + 4 * leaf, 4) for leaf in range(leaves))}
            trunk = following
        return free

    def _pages(self) -> Iterator[bytes]:
        numbers = range(2, self._count + 1)  # The first page holds only the schema.
        return (self._page(number) for number in numbers if number not in self._free)

    def _cells(self, kind: int) -> Iterator[tuple[bytes, int]]:
        first = 8 if kind == _INDEX_LEAF else 12
        for page in self._pages():
            if page[0] == kind:
                yield from ((page, at) for at in _pointers(page, first))

    def _rows_in(self, page: bytes) -> Iterator[tuple[int, list[Any]]]:
        """Yield a page's rows. One whose pointer is lost is found where its neighbour ends."""
        places = list(dict.fromkeys([*_pointers(page, 8), int.from_bytes(page[5:7])]))
        seen = set(places)
        for place in places:
            with suppress(*_UNREADABLE):
                length, at = _varint(page, place)
                rowid, at = _varint(page, at)
                payload, end = self._payload(page, at, length, self._size - 35)
                values = _values(payload)
                if end not in seen:
                    seen.add(end)
                    places.append(end)
                if rowid < 2**62:
                    yield rowid, values

    def _payload(self, page: bytes, at: int, length: int, most: int) -> tuple[bytes, int]:
        """Return a cell's bytes, with any overflow pages, and the offset at which the cell ends."""
        if length <= most:
            return page[at : at + length], at + length
        if length > len(self._data):
            raise ValueError
        least = (self._size - 12) * 32 // 255 - 23
        here = least + (length - least) % (self._size - 4)
        here = here if here <= most else least
        parts, link = [page[at : at + here]], page[at + here : at + here + 4]
        for _ in range((length - here + self._size - 5) // (self._size - 4)):
            more = self._page(int.from_bytes(link))
            link = more[:4]
            parts.append(more[4:])
        return b"".join(parts)[:length], at + here + 4


def _pointers(page: bytes, first: int) -> Iterator[int]:
    for pointer in range(first, min(first + 2 * int.from_bytes(page[3:5]), len(page)), 2):
        at = int.from_bytes(page[pointer : pointer + 2])
        if pointer < at < len(page):
            yield at


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """Read one of SQLite's variable-length integers, and return it with the offset after it."""
    value = 0
    for place in range(at, at + 8):
        value = value << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return value, place + 1
    return value << 8 | data[at + 8], at + 9


def _values(record: bytes) -> list[Any]:
    header_end, at = _varint(record, 0)
    start = header_end
    values: list[Any] = []
    while at < header_end:
        code, at = _varint(record, at)
        if code in _CONSTANTS:
            values.append(_CONSTANTS[code])
            continue
        length = (code - 12) // 2 if code >= 12 else _INTEGER_BYTES.get(code, 8)
        data, start = record[start : start + length], start + length
        values.append(_value(code, data))
    if start != len(record):
        raise ValueError
    return values


def _value(code: int, data: bytes) -> object:
    if code in _INTEGER_BYTES:
        return int.from_bytes(data, signed=True)
    if code == 7:
        return struct.unpack(">d", data)[0]
    if code % 2:
        with suppress(UnicodeDecodeError):
            return data.decode()
    return data
