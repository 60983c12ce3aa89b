"""Why a rack of 101 opens or does not, meld by meld, and hints that give away more and more."""

from collections.abc import Sequence
from itertools import accumulate

from okey.errors import Note, note
from okey.melds import Meld, describe
from okey.solver.opening import BestOpening, OpeningDraw
from okey.tiles import Tile


def outcome(best: BestOpening, draws: Sequence[OpeningDraw]) -> Note:
    figures = {"points": best.points, "pairs": best.pair_count, "short": best.points_short}
    if best.whole_rack:
        return note("opens", "open.opens-whole-rack", **figures)
    if best.opens:
        way = "pairs" if best.points_short else "melds" if best.pairs_short else "both"
        return note("opens", f"open.opens-{way}", **figures)
    outs, reason = sum(draw.unseen for draw in draws), "below-threshold"
    pairs_key = "open.pairs-short" if best.pairs else "open.no-pairs"
    return note(
        reason,
        "open.cannot",
        melds=note(reason, "open.points-short" if best.melds else "open.no-melds", **figures),
        pairs=note(reason, pairs_key, count=best.pair_count, needed=best.needed.pairs),
        draws=note(reason, "open.outs" if outs else "open.no-outs", count=outs),
    )


def steps(best: BestOpening) -> list[tuple[Meld, int, Note]]:
    """The melds, or the pairs where only they open, each with the running total."""
    by_pairs = best.by_pairs
    melds, key = (best.pairs, "open.step-pair") if by_pairs else (best.melds, "open.step-meld")
    totals = accumulate(1 if by_pairs else meld.points for meld in melds)
    return [
        (meld, total, note(meld.kind, key, what=describe(meld), total=total))
        for meld, total in zip(melds, totals, strict=True)
    ]


def hints(best: BestOpening, spare: Sequence[Tile]) -> list[Note]:
    if best.by_pairs:
        told = [note("hint", "open.hint-pairs")]
        if any(any(pair.wild) for pair in best.pairs):
            told.append(note("hint", "open.hint-okey-pair"))
        return [*told, note("hint", "open.hint-start", meld=best.pairs[0])]
    if not best.melds:
        return [note("hint", "open.hint-none")]
    aim = "whole-rack" if best.whole_rack else "points"
    told = [
        note("hint", "open.hint-opens" if best.opens else "open.hint-short"),
        note("hint", f"open.hint-{aim}", count=len(best.melds), points=best.points),
        note("hint", "open.hint-start", meld=max(best.melds, key=lambda meld: meld.points)),
    ]
    if pins := [piece.pin for meld in best.melds for piece in meld.pieces if piece.pin]:
        told.append(note("hint", "open.hint-okey", count=len(pins), tiles=pins))
    if spare:
        told.append(note("hint", "open.hint-spare", tiles=spare))
    return told
