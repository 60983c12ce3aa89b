"""Whether a rack of the 14-tile game wins, and if not, how near it is. Exact.

Takes `rack` of 14 or 15 tiles; optional `seen` (tiles known to be elsewhere, which lower the unseen
counts). With 15 tiles, all but `discards` describes the 14 that the best discard leaves.

Gives `wins`; `discard` (null for 14 tiles); `with_okey`; `seven_pairs` (the arrangement is of
pairs); the arrangement as finished `melds`, `partial` groups (each `tiles` and the tiles it `waits`
for) and `spare` tiles; `away` (the fewest tiles to swap for a win); `helpful` (the tiles that lower
it), `unseen` (how many of each) and `outs` (their sum); `discards` (each different tile, best
first, as `tile`, `away`, `helpful`, `unseen`, `outs`, `best` and `message`); `hints` (sentences
that give away more and more); `reason` (`wins` or `away`) and `message`.

Discards rank by `away`, then by what the win scores, then by `outs`.
"""

from okey.api.positions import check_position, read_rack, read_setting, read_tiles, table_codes
from okey.api.request import Reply, Request
from okey.errors import Note, note
from okey.solver.win import Prospect, Win, solve_win
from okey.tiles import OKEY, codes


def answer(request: Request) -> Reply:
    setting = read_setting(request, "14")
    rack, size = read_rack(request, setting), setting.rules.rack_size
    if len(rack) not in (size, size + 1):
        raise request.fault("rack", "win.rack-size", count=len(rack))
    seen = read_tiles(request, "seen", setting) if request.has("seen") else ()
    with request.reading("seen"):
        check_position(setting, (*rack, *seen))
    win = solve_win(rack, setting, seen)
    best, layout = win.best, win.layout
    return {
        "wins": win.wins,
        "discard": best.discard and best.discard.code,
        "with_okey": win.wins and best.discard == OKEY,
        "seven_pairs": best.seven_pairs,
        "melds": table_codes(layout.melds),
        "partial": [
            {"tiles": codes(tiles), "waits": codes(waits)} for tiles, waits in layout.partial
        ],
        "spare": codes(layout.spare),
        **_distance(best, win),
        "discards": [
            {
                "tile": option.discard and option.discard.code,
                **_distance(option, win),
                "best": option.merit == best.merit,
                "message": request.say(_outcome(option)),
            }
            for option in win.discards
        ],
        "hints": [request.say(hint) for hint in _hints(win)],
        **request.explain(_outcome(best)),
    }


def _distance(prospect: Prospect, win: Win) -> Reply:
    return {
        "away": prospect.away,
        "helpful": codes(prospect.helpful),
        "unseen": {tile.code: win.unseen[tile] for tile in prospect.helpful},
        "outs": prospect.outs,
    }


def _outcome(prospect: Prospect) -> Note:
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


def _hints(win: Win) -> list[Note]:
    best, (melds, partial, spare) = win.best, win.layout
    if win.wins:
        first = "win.hint-pairs" if best.seven_pairs else "win.hint-wins"
        hints = [note("hint", first, count=len(melds))]
    else:
        first = "win.hint-away-pairs" if best.seven_pairs else "win.hint-away"
        hints = [note("hint", first, count=best.away)]
    if melds:
        hints.append(note("hint", "win.hint-meld", meld=melds[0]))
    if partial:
        hints.append(note("hint", "win.hint-partial", tiles=partial[0].tiles))
    if best.discard:
        hints.append(note("hint", "win.hint-discard", tile=best.discard))
    elif spare:
        hints.append(note("hint", "win.hint-spare", tiles=spare))
    return hints
