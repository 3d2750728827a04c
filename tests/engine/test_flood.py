from random import Random

import pytest

from qtmines.engine import masks
from qtmines.engine.flood import flood
from qtmines.engine.grid import Size


@pytest.mark.parametrize("size", [Size(1, 40), Size(70, 1), Size(9, 9), Size(70, 50)])
@pytest.mark.parametrize("share", [0.3, 0.45, 0.6, 0.97, 1])
def test_a_flood_takes_what_a_walk_from_cell_to_cell_does(size, share):
    for seed in range(8):
        random = Random(seed)
        mask = bytearray(random.random() < share for _ in range(size.cells))
        mask[first := random.randrange(size.cells)] = 1
        rest, patch = mask.copy(), [first]
        rest[first] = 0
        for cell in patch:
            for other in size.neighbours(cell):
                if rest[other]:
                    rest[other] = 0
                    patch.append(other)
        touched = set(patch).union(*map(size.neighbours, patch))
        band, flooded = flood(size, mask, first)
        runs = masks.runs(size, flooded, band)
        assert [cell for run in runs for cell in range(*run)] == sorted(touched)
        assert all(start // size.width == (stop - 1) // size.width for start, stop in runs)
        assert mask == rest
