"""One tile onto one table meld in 101: a lay-off, an exchange for its okey, or a refusal."""

from functools import lru_cache
from typing import Literal, NamedTuple

from okey.errors import Note, note
from okey.melds import SHORTEST, Meld, run_from, set_of
from okey.setting import Setting
from okey.tiles import HIGHEST, OKEY, Tile, shifted, without

End = Literal["low", "high"]
Action = Literal["lay-off", "exchange"]
ENDS: tuple[End, ...] = ("low", "high")
ACTIONS: tuple[Action, ...] = ("lay-off", "exchange")


class Placing(NamedTuple):
    """A tile that fits: what it did, the meld afterwards, and the end of a run that it took."""

    action: Action
    meld: Meld
    end: End | None
    note: Note


def place(
    meld: Meld, tile: Tile, setting: Setting, end: End | None = None, action: Action | None = None
) -> Placing | Note:
    """Exchange where the tile can, else lay it off. `end` is a choice that only an okey has."""
    if meld.kind == "pair":
        return _onto_pair(meld, tile, action, setting)
    face = setting.face(tile)
    if action == "exchange" or (action is None and _means_exchange(meld, face, setting)):
        return _exchange(meld, tile, face, setting)
    if meld.is_full:
        return note("meld-full", f"placing.full-{meld.kind}", tile=tile, meld=meld)
    if meld.kind == "set":
        return _join_set(meld, tile, face, setting)
    return _extend_run(meld, tile, face, end, setting)


@lru_cache(maxsize=2048)
def accepts(meld: Meld, tile: Tile, setting: Setting) -> bool:
    return isinstance(place(meld, tile, setting), Placing)


def open_ends(meld: Meld) -> tuple[End, ...]:
    """The ends at which a run can still grow."""
    return tuple(_beside(meld)) if meld.kind == "run" else ()


def _beside(run: Meld) -> dict[End, Tile]:
    """The face that each open end takes."""
    faces = (shifted(run.faces[0], -1), shifted(run.faces[-1], 1))
    return {end: face for end, face in zip(ENDS, faces, strict=True) if face}


def _real_faces(meld: Meld) -> list[Tile]:
    return [face for face, wild in zip(meld.faces, meld.wild, strict=True) if not wild]


def _is_ambiguous(meld: Meld, setting: Setting) -> bool:
    short = meld.kind == "set" and len(_real_faces(meld)) < SHORTEST
    return short and not setting.rules.short_set_exchange


def _could_stand_for(meld: Meld, face: Tile) -> bool:
    if not any(meld.wild) or face in _real_faces(meld):
        return False
    return face in meld.faces if meld.kind == "run" else face.number == meld.faces[0].number


def _means_exchange(meld: Meld, face: Tile | None, setting: Setting) -> bool:
    if face is None or not _could_stand_for(meld, face):
        return False
    if meld.kind == "run" or meld.is_full:
        return True
    return setting.rules.exchange and not _is_ambiguous(meld, setting)


def _onto_pair(meld: Meld, tile: Tile, action: Action | None, setting: Setting) -> Placing | Note:
    if not (setting.rules.pair_exchange and setting.rules.exchange):
        return note("pair-closed", "placing.pair-closed", tile=tile, meld=meld)
    face = meld.faces[0]
    if action == "lay-off" or meld.wild.count(True) != 1 or setting.face(tile) != face:
        return note("pair-closed", "placing.pair-twin-only", tile=tile, meld=meld)
    after = Meld("pair", (tile, tile), meld.faces, (False, False))
    return _exchanged(meld, after, tile, face, setting)


def _exchange(meld: Meld, tile: Tile, face: Tile | None, setting: Setting) -> Placing | Note:
    if not any(meld.wild):
        return note("no-joker", "placing.no-joker", tile=tile, meld=meld)
    if not setting.rules.exchange:
        return note("no-exchange", "placing.no-exchange", tile=tile, meld=meld)
    if face is None:
        return note("joker-for-joker", "placing.joker-for-joker", meld=meld)
    if _is_ambiguous(meld, setting):
        key = "placing.ambiguous-full" if meld.is_full else "placing.ambiguous-joker"
        return note("ambiguous-joker", key, tile=tile, meld=meld)
    if not _could_stand_for(meld, face):
        if meld.kind == "set" and (misfit := _set_misfit(meld, tile, face)):
            return misfit
        reason = "wrong-number" if face.colour == meld.faces[0].colour else "wrong-colour"
        wanted = [piece.pin for piece in meld.pieces if piece.pin]
        return note(reason, "placing.other-tile", tile=tile, meld=meld, wanted=wanted)
    if meld.kind == "set":
        after = set_of(face.number, (*without(meld.tiles, [OKEY]), tile), setting)
    else:
        at = meld.faces.index(face)
        after = run_from(meld.faces[0], (*meld.tiles[:at], tile, *meld.tiles[at + 1 :]), setting)
    return _exchanged(meld, after, tile, face, setting)


def _exchanged(meld: Meld, after: Meld, tile: Tile, face: Tile, setting: Setting) -> Placing:
    key = "placing.exchange-fined" if setting.rules.exchanged_okey_fine else "placing.exchange"
    return Placing("exchange", after, None, note("exchange", key, tile=tile, meld=meld, face=face))


def _set_misfit(meld: Meld, tile: Tile, face: Tile) -> Note | None:
    number = meld.faces[0].number
    if face.number != number:
        return note("wrong-number", "placing.wrong-number", tile=tile, meld=meld, number=number)
    if face in _real_faces(meld):
        return note("duplicate-colour", "placing.duplicate-colour", tile=tile, meld=meld)
    return None


def _join_set(meld: Meld, tile: Tile, face: Tile | None, setting: Setting) -> Placing | Note:
    if face and (misfit := _set_misfit(meld, tile, face)):
        return misfit
    after = set_of(meld.faces[0].number, (*meld.tiles, tile), setting)
    key = "placing.beside-okey" if face and any(meld.wild) else "placing.fourth-colour"
    return Placing("lay-off", after, None, note("lay-off", key, tile=tile, meld=meld))


def _extend_run(
    meld: Meld, tile: Tile, face: Tile | None, end: End | None, setting: Setting
) -> Placing | Note:
    beside = _beside(meld)
    ends = tuple(beside)
    if face is None:
        end = end or ends[-1]
        if end not in ends:
            return note("no-wrap", f"placing.closed-{end}", meld=meld)
    else:
        end = next((side for side in ends if beside[side] == face), None)
        if end is None:
            return _run_misfit(meld, tile, face, list(beside.values()))
    if end == "low":
        after = run_from(beside[end], (tile, *meld.tiles), setting)
    else:
        after = run_from(meld.faces[0], (*meld.tiles, tile), setting)
    piece = after.pieces[0 if end == "low" else -1]
    return Placing("lay-off", after, end, note("lay-off", f"placing.{end}", tile=piece, meld=meld))


def _run_misfit(meld: Meld, tile: Tile, face: Tile, wanted: list[Tile]) -> Note:
    first, last = meld.faces[0], meld.faces[-1]
    if face.colour != first.colour:
        reason, key = "wrong-colour", "placing.wrong-colour"
    elif face in meld.faces:
        reason, key = "not-adjacent", "placing.inside-run"
    elif face.number == 1 and last.number == HIGHEST:
        reason, key = "no-wrap", "melds.no-wrap"
    elif face.number == HIGHEST and first.number == 1:
        reason, key = "no-wrap", "placing.before-one"
    else:
        reason, key = "not-adjacent", "placing.not-adjacent"
    return note(reason, key, tile=tile, meld=meld, wanted=wanted)
