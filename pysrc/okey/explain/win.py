"""How near a rack of the 14-tile game is to a win, and hints that give away more and more."""

from okey.errors import Note, note
from okey.solver.win import Prospect, Win
from okey.tiles import in_order


def outcome(prospect: Prospect) -> Note:
    tile = prospect.discard
    if prospect.away:
        chances = note("away", "win.outs" if prospect.outs else "win.no-outs", count=prospect.outs)
        key = "win.discard-away" if tile else "win.away"
        return note("away", key, tile=tile, count=prospect.away, chances=chances)
    shape = "pairs" if prospect.seven_pairs else "melds"
    said = note("wins", f"win.discard-{shape}" if tile else f"win.{shape}", tile=tile)
    if prospect.doublings:
        return note("wins", "win.multiplied", what=said, factor=2**prospect.doublings)
    return said


def hints(win: Win) -> list[Note]:
    best, (melds, partial, spare) = win.best, win.layout
    if win.wins:
        first = "win.hint-pairs" if best.seven_pairs else "win.hint-wins"
        told = [note("hint", first, count=len(melds))]
    else:
        first = "win.hint-away-pairs" if best.seven_pairs else "win.hint-away"
        told = [note("hint", first, count=best.away)]
    if melds:
        told.append(note("hint", "win.hint-meld", meld=melds[0]))
    if partial:
        told.append(note("hint", "win.hint-partial", tiles=partial[0].tiles))
    if win.wins and best.discard:
        told.append(note("hint", "win.hint-discard", tile=best.discard))
    elif spare := in_order((*spare, *filter(None, [best.discard]))):
        told.append(note("hint", "win.hint-spare", tiles=spare))
    return told
