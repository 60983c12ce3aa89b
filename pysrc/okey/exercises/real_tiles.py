"""An exercise as a real table would show it: no star on the okey, and the rack as it was dealt."""

from okey.chance import Chance
from okey.exercises.model import Exercise
from okey.solver.win import closeness
from okey.tiles import FACES, OKEY, Tile, Tiles, codes, okey_for


def as_real(exercise: Exercise) -> tuple[Tile | None, Tiles]:
    """The indicator and the rack. An okey with no indicator gets the one that matters least."""
    setting, shown = exercise.setting, exercise.shown
    chance = Chance("real", *codes(shown))
    rack = tuple(chance.shuffled(exercise.rack))
    if setting.indicator or OKEY not in shown:
        return setting.indicator, rack
    stood_for = [face for meld in exercise.table for face in meld.faces]
    faces = [tile for tile in (*shown, *stood_for) if tile.number]

    def interference(indicator: Tile) -> tuple[int, int, int]:
        okey = okey_for(indicator)
        return faces.count(okey), faces.count(indicator), closeness(okey, faces, setting)

    return min(chance.shuffled(FACES), key=interference), rack
