"""Prove the `win` solver's one assumption: the supply of tiles never changes a distance."""

import argparse
from collections.abc import Iterator, Sequence
from importlib import import_module
from itertools import combinations_with_replacement

from okey.tiles import FACES, HIGHEST

# The faces that a hand holds at least once and twice, as bits; and how many copies go beyond that.
Copies = tuple[int, int, int]


def main(argv: list[str]) -> None:
    argparse.ArgumentParser(prog="dev.py bench win_supply", description=__doc__).parse_args(argv)
    for one_after_thirteen in (False, True):
        count = prove_supply(one_after_thirteen)
        print(f"12-13-1 {one_after_thirteen}: each of {count} hands has a stand-in")


def prove_supply(one_after_thirteen: bool) -> int:
    """Show that whatever a rack keeps of any hand, it keeps of one with at most one third copy.

    That hand can be had: a wild tile covers the third copy and another the indicator, and where
    the okey's face is out of play, there are two more wild tiles. Colours are alike, so it is
    enough to go through the hands with a red tile three times.
    """
    # The search is a test, which has no types.
    every_meld = import_module("tests.solver.win_oracle").every_meld
    short = (meld for meld in every_meld(one_after_thirteen) if len(meld) <= 5)
    melds = [sum(1 << FACES.index(face) for face in meld) for meld in short]
    through = {1 << at: [m for m in melds if m >> at & 1] for at in range(len(FACES))}

    def has_stand_in(once: int, twice: int, hand: Copies, places: int) -> bool:
        if hand[2] > 1 or once.bit_count() + twice.bit_count() > places:
            return False
        return not places or any(
            has_stand_in(
                once & ~meld | twice, twice & ~meld, _with(hand, meld), places - meld.bit_count()
            )
            for meld in (through[once & -once] if once else melds)
        )

    overdrawn = {(once, twice) for once, twice, extra in _hands(melds) if extra > 1}
    for once, twice in overdrawn:
        if not has_stand_in(once, twice, (0, 0, 0), 14):
            raise SystemExit(f"No stand-in for the faces {once:b}, with {twice:b} twice.")
    return len(overdrawn)


def _hands(melds: Sequence[int]) -> Iterator[Copies]:
    for red in range(HIGHEST):
        for three in combinations_with_replacement([m for m in melds if m >> red & 1], 3):
            hand = _with(_with(_with((0, 0, 0), three[0]), three[1]), three[2])
            places = 14 - sum(meld.bit_count() for meld in three)
            yield from (_with(hand, meld) for meld in (0, *melds) if meld.bit_count() == places)


def _with(hand: Copies, meld: int) -> Copies:
    once, twice, extra = hand
    return once | meld, twice | once & meld, extra + (twice & meld).bit_count()
