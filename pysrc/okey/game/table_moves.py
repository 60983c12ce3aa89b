"""A turn of 101 within a deal. `okey.moves` judges; this keeps the whole table's books."""

from okey.errors import Note, note
from okey.game.acts import Act, PutBack, TakeUp
from okey.game.deal import Deal, at_seat, known_after, logged
from okey.game.ending import after_discard
from okey.melds import Meld
from okey.moves import Discard, Lay, Move, Opening, Place, Turn, play, take_up_fine
from okey.placing import Placing
from okey.position import LaidOkey
from okey.rules import FINE, partner_of
from okey.scoring import is_elden, printed_number, taken_discard_fine
from okey.tiles import OKEY, Tile, without


def table_move(deal: Deal, turn: Turn, move: Move) -> Deal | Note:
    verdict = play(turn, move)
    if not verdict.legal:
        if verdict.fine and not deal.has_failed:
            return _failed_opening(deal, move, verdict.note)
        # A turn is fined once, so a second failure is a plain refusal.
        why = verdict.note.particulars.get("why") if verdict.fine else None
        return why if isinstance(why, Note) else verdict.note
    after, seat = verdict.turn, deal.seat
    tile = None if isinstance(move, Lay) else move.tile
    deal = logged(
        deal._replace(untouched=deal.untouched or deal), move, verdict.note, tile, verdict.fine
    )
    if after.opened != turn.opened:
        deal = _opened(deal, after)
    if isinstance(move, Discard):
        if verdict.fine:
            deal = _fined(deal, seat, "discards")
        deal = deal._replace(waived_threshold=turn.waives_threshold)
        start = (deal.untouched or deal).turn or turn
        return after_discard(deal, move.tile, finished=after.finished, elden=is_elden(start, after))
    deal = deal._replace(racks=at_seat(deal.racks, seat, after.rack), table=after.table, turn=after)
    if isinstance(move, Place) and verdict.placing:
        return _placed(deal, move, verdict.placing)
    return _laid(deal, after.table[-1])


def take_up(deal: Deal, turn: Turn) -> Deal | Note:
    """Unless it is fined, this leaves no trace in the log: the moves were never made."""
    if deal.untouched is None:
        return note("nothing-laid", "game.nothing-laid")
    if fine := take_up_fine(turn, deal.has_failed):
        return _failed_opening(deal, TakeUp(), note("below-threshold", "game.taken-up", fine=fine))
    return deal.untouched


def put_back(deal: Deal, turn: Turn) -> Deal | Note:
    tile = deal.taken
    if tile is None:
        return note("nothing-taken", "game.nothing-taken")
    fine = take_up_fine(turn, deal.has_failed)
    deal = _penalised(deal) if fine else deal.untouched or deal
    deal = deal._replace(
        racks=at_seat(deal.racks, deal.seat, without(deal.rack, [tile])),
        piles=at_seat(deal.piles, deal.previous, (*deal.piles[deal.previous], tile)),
        known=known_after(deal, gone=(tile,)),
        phase="draw",
        taken=None,
        has_put_back=True,
        turn=None,
    )
    said = note(
        "put-back", "game.put-back-fined" if fine else "game.put-back", tile=tile, fine=fine
    )
    return logged(deal, PutBack(), said, tile, fine)


def _opened(deal: Deal, turn: Turn) -> Deal:
    rules = deal.rules
    is_spared = rules.partners and not rules.partner_raises_threshold
    to_beat = tuple(
        old if is_spared and seat == partner_of(deal.seat) else Opening(*map(max, old, turn.laid))
        for seat, old in enumerate(deal.to_beat)
    )
    deal = deal._replace(
        opened=at_seat(deal.opened, deal.seat, turn.opened),
        openings=at_seat(deal.openings, deal.seat, turn.laid),
        to_beat=to_beat,
    )
    return _discarder_fined(deal, deal.taken) if deal.taken and rules.taken_discard_fine else deal


def was_discard_fined(deal: Deal) -> bool:
    """Whether the previous player paid for the last discard, which is then not fined again."""
    return next((event.fine > 0 for event in reversed(deal.log) if event.seat != deal.seat), False)


def _discarder_fined(deal: Deal, taken: Tile) -> Deal:
    if was_discard_fined(deal):
        return deal
    number = printed_number(taken, deal.setting)
    fine = taken_discard_fine(number, deal.opened[deal.seat])
    return deal._replace(
        taken_discards=at_seat(deal.taken_discards, deal.previous, number),
        log=(*deal.log[:-1], deal.log[-1]._replace(discarder_fine=fine)),
    )


def _penalised(deal: Deal) -> Deal:
    """The melds go back to the rack. They stay in the log, which must replay to the same fine."""
    restored = (deal.untouched or deal)._replace(log=deal.log, has_failed=True)
    return _fined(restored, deal.seat, "failed_openings")


def _failed_opening(deal: Deal, move: Act, why: Note) -> Deal:
    return logged(_penalised(deal), move, why, fine=FINE)


def _fined(deal: Deal, seat: int, cause: str) -> Deal:
    fines = deal.fines[seat]
    more = fines._replace(**{cause: getattr(fines, cause) + 1})
    return deal._replace(fines=at_seat(deal.fines, seat, more))


def _fixed_face(meld: Meld, face: Tile | None) -> Tile | None:
    return face if meld.kind == "run" else None


def okeys_in(meld: Meld, to: int, seat: int) -> list[LaidOkey]:
    places = zip(meld.faces, meld.wild, strict=True)
    return [LaidOkey(to, _fixed_face(meld, face), seat) for face, wild in places if wild]


def _laid(deal: Deal, meld: Meld) -> Deal:
    return deal._replace(
        laid_by=(*deal.laid_by, deal.seat),
        okeys=(*deal.okeys, *okeys_in(meld, len(deal.table), deal.seat)),
        known=known_after(deal, gone=meld.tiles),
    )


def _placed(deal: Deal, move: Place, placing: Placing) -> Deal:
    meld = placing.meld
    if placing.action == "lay-off":
        okeys = deal.okeys
        if move.tile == OKEY:
            face = _fixed_face(meld, meld.faces[0 if placing.end == "low" else -1])
            okeys = (*okeys, LaidOkey(move.to, face, deal.seat))
        return deal._replace(okeys=okeys, known=known_after(deal, gone=(move.tile,)))
    freed = next(okey for okey in deal.okeys if okey.is_freed_by(move, deal.setting))
    if freed.seat != deal.seat and deal.rules.exchanged_okey_fine:
        deal = _fined(deal, freed.seat, "exchanged_okeys")
    known = known_after(deal, gone=(move.tile,), gained=(OKEY,))
    return deal._replace(okeys=without(deal.okeys, [freed]), known=known)
