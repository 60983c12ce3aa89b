"""A plain exhaustive search for the 14-tile game, hard racks, and the comparison with the solver.

The search shares nothing with the solver: it tries melds of every length, lists each winning hand's
missing tiles in full, and counts them against the tiles in the box.
"""

from collections import Counter
from functools import cache
from itertools import combinations

from okey.chance import Chance
from okey.melds import Meld, read_meld
from okey.rules import PRESETS
from okey.setting import Setting
from okey.solver.win import Prospect, Win, solve_win
from okey.tiles import COLOURS, FACES, OKEY, Tile, without

Tiles = tuple[Tile, ...]


@cache
def every_meld(one_after_thirteen: bool) -> list[Tiles]:
    numbers = [*range(1, 14), *([1] if one_after_thirteen else [])]
    runs = [
        tuple(Tile(colour, number) for number in numbers[start : start + length])
        for colour in COLOURS
        for length in range(3, 14)
        for start in range(len(numbers) - length + 1)
    ]
    sets = [
        tuple(Tile(colour, number) for colour in colours)
        for number in range(1, 14)
        for size in (3, 4)
        for colours in combinations(COLOURS, size)
    ]
    return sorted(runs + sets, key=len)


@cache
def melds_with(face: Tile, one_after_thirteen: bool) -> list[frozenset[Tile]]:
    return [frozenset(meld) for meld in every_meld(one_after_thirteen) if face in meld]


@cache
def missing_from_melds(faces: Tiles, places: int, spare: int, wrap: bool) -> set[Tiles]:
    """Each way to fill `places` with melds of all but `spare` faces, as the faces it lacks."""
    empty = places - (len(faces) - spare)
    if empty < 0 or spare > len(faces) or places in (1, 2):
        return set()
    if spare == len(faces):
        return {(OKEY,) * places}
    found = set(missing_from_melds(faces[1:], places, spare - 1, wrap)) if spare else set()
    held = set(faces)
    for meld in melds_with(faces[0], wrap):
        if len(meld) > places:
            break
        lacking = meld - held
        if len(lacking) <= empty:
            left = without(faces, meld & held)
            for more in missing_from_melds(left, places - len(meld), spare, wrap):
                found.add(tuple(sorted((*lacking, *more))))
    return found


def missing_from_pairs(faces: Tiles, spare: int) -> set[Tiles]:
    counts = Counter(faces)
    return {
        tuple(face for face in chosen if counts[face] == 1)
        for chosen in combinations(counts, min(7, len(counts)))
        if sum(counts[face] for face in chosen) == len(faces) - spare
    }


def faces_of(rack: Tiles, setting: Setting) -> Tiles:
    return tuple(sorted(face for tile in rack if (face := setting.face(tile))))


def wilds_needed(lacking: Tiles, supply: Counter[Tile]) -> int:
    return len(
        [face for at, face in enumerate(lacking) if lacking[:at].count(face) >= supply[face]]
    )


def search(rack: Tiles, setting: Setting) -> tuple[int, set[Tile]]:
    """For 14 tiles, the fewest to swap and the helpful tiles."""
    box, faces = setting.in_play(), faces_of(rack, setting)
    wilds = [tile for tile in box.elements() if setting.is_wild(tile)]
    outside = box - Counter(rack)
    real = Counter(faces_of(tuple(outside.elements()), setting))
    for away in range(14):
        hands = missing_from_melds(faces, 14, away, setting.rules.one_after_thirteen)
        if setting.rules.seven_pairs:
            hands = hands | missing_from_pairs(faces, away)
        possible = [hand for hand in hands if wilds_needed(hand, real) <= len(wilds)]
        if possible:
            lacking = {setting.tile_for(face) for face in set().union(*possible) if real[face]}
            return away, {*lacking, *(tile for tile in wilds if outside[tile])} if away else set()
    raise AssertionError(rack)


def best_win(rack: Tiles, setting: Setting) -> int:
    """For 15 tiles, how many times the stake the best win pays, or 0 without one."""
    rules, stakes = setting.rules, [0]
    double = 2 if rules.scoring == "points" else 1
    for tile in set(rack):
        faces = faces_of(without(rack, [tile]), setting)
        stake = double if tile == OKEY else 1
        if missing_from_melds(faces, 14, 0, rules.one_after_thirteen):
            stakes.append(stake)
        if rules.seven_pairs and missing_from_pairs(faces, 0):
            stakes.append(stake * double)
    return max(stakes)


def hard_position(seed: int) -> tuple[Tiles, Setting]:
    """Any switches and count of wild tiles, with the rest crowded round the indicator."""
    chance = Chance("win", seed)
    rules = PRESETS[chance.choice(("classic", "traditional"))]
    if chance.below(3) == 0:
        rules = rules._replace(
            false_joker_wild=bool(chance.below(2)),
            one_after_thirteen=bool(chance.below(2)),
            seven_pairs=bool(chance.below(2)),
        )
    indicator = chance.choice(FACES)
    setting = Setting(rules, indicator)
    box = chance.shuffled(setting.in_play().elements())
    wilds = [tile for tile in box if setting.is_wild(tile)]
    colours, span = chance.choice(
        ((1, 13), (1, 9), (2, 5), (2, 8), (3, 4), (4, 3), (4, 5), (4, 13))
    )
    others = chance.shuffled(colour for colour in COLOURS if colour != indicator.colour)
    first = indicator.number - chance.below(span)
    crowd = {
        setting.tile_for(Tile(colour, (first + step - 1) % 13 + 1))
        for colour in (indicator.colour, *others)[:colours]
        for step in range(span)
    }
    real = [tile for tile in box if not setting.is_wild(tile)]
    if chance.below(8) == 0:
        real[:12] = [tile for tile in dict.fromkeys(real) if tile != indicator][:6] * 2
        real = [tile for at, tile in enumerate(real) if at < 12 or tile not in real[:12]]
    else:
        real.sort(key=lambda tile: tile not in crowd)
    rack = (*wilds[: chance.below(len(wilds) + 1)], *real)[: 14 + chance.below(2)]
    return tuple(chance.shuffled(rack)), setting


def compare(seed: int, every_discard: bool) -> Win:
    """Fail unless the solver agrees with the search on this position."""
    rack, setting = hard_position(seed)
    win = solve_win(rack, setting)
    one_more = [Chance(seed).choice(win.discards)] if win.discards else []
    for prospect in {win.best, *(win.discards if every_discard else one_more)}:
        kept = _kept(rack, prospect)
        assert (prospect.away, set(prospect.helpful)) == search(kept, setting), (seed, prospect)
    if len(rack) == 15:
        assert {prospect.discard for prospect in win.discards} == set(rack), seed
        assert win.best.away == min(prospect.away for prospect in win.discards), seed
        doublings = (win.best.discard == OKEY) + win.best.seven_pairs
        stake = 2**doublings if setting.rules.scoring == "points" else 1
        assert best_win(rack, setting) == stake * win.wins, seed
    _check_layout(_kept(rack, win.best), setting, win)
    missing_from_melds.cache_clear()
    return win


def _kept(rack: Tiles, prospect: Prospect) -> Tiles:
    return without(rack, [prospect.discard] if prospect.discard else [])


def _check_layout(kept: Tiles, setting: Setting, win: Win) -> None:
    melds, partial, spare = win.layout
    shown = [*(t for meld in melds for t in meld.tiles), *(t for p in partial for t in p.tiles)]
    assert Counter([*shown, *spare]) == Counter(kept), win
    for meld in melds:
        reading = read_meld(meld.pieces, setting)
        assert isinstance(reading, Meld), win
        assert (reading.kind == "pair") == win.best.seven_pairs, win
    assert not any(map(setting.is_wild, spare)), win
    assert win.wins == (not partial and not spare), win
    assert {tile for part in partial for tile in part.waits} <= set(win.best.helpful), win
