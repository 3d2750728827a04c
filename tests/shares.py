"""How much of a long test is run: a small seeded share, or all of it under `--all`."""

from random import Random

is_full_run = False


def amount(*, quick, full):
    """Choose the size of a run, such as a number of seeds."""
    return full if is_full_run else quick


def share(cases, count):
    """Return `count` of the cases, always the same ones and in order, or all under `--all`."""
    cases = list(cases)
    chosen = sorted(Random(1).sample(range(len(cases)), count))
    return cases if is_full_run else [cases[place] for place in chosen]


def in_full_run(*cases):
    """Return the cases under `--all`, and none otherwise."""
    return cases if is_full_run else ()
