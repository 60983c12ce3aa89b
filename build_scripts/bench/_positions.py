"""Seeded positions for the solver benchmark: as dealt, and crowded so that melds overlap most."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from okey.api.fields import table_codes
from okey.chance import Chance
from okey.melds import Meld, read_meld
from okey.moves import Turn
from okey.rules import OPENED, PRESETS
from okey.setting import Setting
from okey.tiles import COLOURS, FACES, HIGHEST, OKEY, Piece, Tile, codes

TABLE_MELDS = 12


def request_for(op: str, seed: int, crowded: bool) -> dict[str, Any]:
    if op == "best":
        turn = best_position(seed, crowded)
        rack, setting = turn.rack, turn.setting
        more = {"table": table_codes(turn.table), "opened": turn.opened}
    else:
        (rack, setting), more = (open_rack if op == "open" else win_rack)(seed, crowded), {}
    indicator = setting.indicator and setting.indicator.code
    given = {"rules": setting.rules.preset, "indicator": indicator, "rack": codes(rack)}
    return {"op": op, **given, **more}


def crowded_faces(chance: Chance, tiles: int) -> list[Tile]:
    """One to four colours over just enough numbers to fill a rack, or up to twice as many."""
    colours = chance.shuffled(COLOURS)[: 1 + chance.below(len(COLOURS))]
    narrowest = -(-tiles // (2 * len(colours)))
    width = min(narrowest + chance.below(narrowest + 1), HIGHEST)
    low = 1 + chance.below(HIGHEST + 1 - width)
    return [Tile(colour, number) for colour in colours for number in range(low, low + width)]


def draw_rack(chance: Chance, setting: Setting, size: int, crowded: bool) -> tuple[Tile, ...]:
    """A crowded rack holds any count of wild tiles with equal chance."""
    box = chance.shuffled(setting.in_play().elements())
    if not crowded:
        return tuple(box[:size])
    wild = [tile for tile in box if setting.is_wild(tile)]
    wild = wild[: chance.below(len(wild) + 1)]
    faces = crowded_faces(chance, size)
    tiles = [tile for tile in box if not setting.is_wild(tile)]
    tiles.sort(key=lambda tile: setting.face(tile) not in faces)
    return (*wild, *tiles)[:size]


def win_rack(seed: int, crowded: bool) -> tuple[tuple[Tile, ...], Setting]:
    chance = Chance(seed, "win")
    setting = Setting(PRESETS[chance.choice(("classic", "traditional"))], chance.choice(FACES))
    return draw_rack(chance, setting, 15, crowded), setting


def open_rack(seed: int, crowded: bool) -> tuple[tuple[Tile, ...], Setting]:
    chance = Chance(seed, "open")
    setting = Setting(indicator=chance.choice(FACES))
    return draw_rack(chance, setting, 22, crowded), setting


def best_position(seed: int, crowded: bool) -> Turn:
    """22 tiles and 12 melds. The table of a crowded position holds every okey not in the rack."""
    chance = Chance(seed, "best")
    setting = Setting(indicator=chance.choice(FACES))
    rack = draw_rack(chance, setting, 22, crowded)
    box = setting.in_play() - Counter(rack)
    okeys = box[OKEY] if crowded else chance.below(box[OKEY] + 1)
    table: list[Meld] = []
    while len(table) < TABLE_MELDS:
        faces = _any_shape(chance)
        wild = chance.shuffled(range(len(faces)))[: chance.below(okeys + 1)]
        pieces = [
            Piece(OKEY, face) if at in wild else Piece(setting.tile_for(face))
            for at, face in enumerate(faces)
        ]
        tiles = Counter(piece.tile for piece in pieces)
        if tiles <= box and isinstance(meld := read_meld(pieces, setting), Meld):
            box -= tiles
            okeys -= len(wild)
            table.append(meld)
    return Turn(setting, rack, tuple(table), chance.choice(OPENED))


def _any_shape(chance: Chance) -> Sequence[Tile]:
    face, size = chance.choice(FACES), chance.choice((3, 3, 4))
    if not chance.below(20):
        return face, face
    if chance.below(2):
        return [Tile(colour, face.number) for colour in chance.shuffled(COLOURS)[:size]]
    low = min(face.number, HIGHEST + 1 - size)
    return [Tile(face.colour, low + step) for step in range(size)]
