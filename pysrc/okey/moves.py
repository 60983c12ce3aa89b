"""One turn of 101 after the draw: new melds, the opening, lay-offs, exchanges and the discard."""

from collections.abc import Iterable
from typing import NamedTuple

from okey.errors import Note, bad_request, note
from okey.melds import Meld, describe, read_meld
from okey.placing import Action, End, Placing, accepts, open_ends, place
from okey.rules import FINE, PAIRS_TO_OPEN, Opened, Rules
from okey.setting import Setting
from okey.tiles import OKEY, Piece, Tile, without


class Place(NamedTuple):
    """A tile onto the table meld numbered `to`, counting from 1."""

    tile: Tile
    to: int
    end: End | None = None
    action: Action | None = None


class Lay(NamedTuple):
    """A new meld from the rack."""

    pieces: tuple[Piece, ...]


class Discard(NamedTuple):
    tile: Tile


Move = Place | Lay | Discard


class Opening(NamedTuple):
    """Points in runs and sets, and a count of pairs: laid, needed, or to be beaten."""

    points: int = 0
    pairs: int = 0


class Turn(NamedTuple):
    """A position within a turn. The first six fields describe its start."""

    setting: Setting
    rack: tuple[Tile, ...]
    table: tuple[Meld, ...] = ()
    opened: Opened = "melds"
    last_opening: Opening = Opening()
    taken: Tile | None = None
    """A discard that was taken into the rack and has yet to reach the table."""

    laid: Opening = Opening()
    """What an unopened player has laid in this turn. It stays once the opening is accepted."""
    laid_tiles: int = 0
    lay_offs: tuple[tuple[int, End], ...] = ()
    discarded: Tile | None = None
    fine: int = 0

    @property
    def needed(self) -> Opening:
        return opening_needed(self.setting.rules, self.last_opening)

    @property
    def meets_threshold(self) -> bool:
        if self.laid.pairs:
            return self.laid.pairs >= self.needed.pairs
        return self.laid.points >= max(self.needed.points, 1)

    @property
    def waives_threshold(self) -> bool:
        """A whole rack in runs and sets needs no threshold, if the tile left is then discarded."""
        is_whole = self.laid_tiles == self.setting.rules.rack_size and not self.taken
        return is_whole and not self.meets_threshold

    @property
    def reaches_opening(self) -> bool:
        """Whether what has been laid in this turn is enough to open."""
        return self.meets_threshold or self.waives_threshold

    @property
    def finished(self) -> bool:
        return self.discarded is not None and not self.rack and self.opened != "none"

    @property
    def with_okey(self) -> bool:
        return self.finished and self.discarded == OKEY

    @property
    def is_kafa(self) -> bool:
        """Whether a whole rack in its own melds has finished, where that is always elden."""
        rules = self.setting.rules
        return rules.elden_after_openings and self.finished and self.laid_tiles == rules.rack_size


class Verdict(NamedTuple):
    """What a move did and why. After a refusal, `turn` is as it was."""

    legal: bool
    note: Note
    turn: Turn
    placing: Placing | None = None
    fine: int = 0
    """What this move costs. A refusal costs something only as a failed opening."""


def opening_needed(rules: Rules, last: Opening) -> Opening:
    if not rules.escalating:
        return Opening(rules.opening_threshold, PAIRS_TO_OPEN)
    return Opening(
        max(rules.opening_threshold, last.points + 1), max(PAIRS_TO_OPEN, last.pairs + 1)
    )


def why_not_take(tile: Tile, opened: Opened, rules: Rules) -> Note | None:
    """Why this player may not take a discard, if so."""
    if opened == "pairs" and not rules.pair_opener_takes_discard:
        return note("pair-opener", "turn.pair-opener-takes", tile=tile)
    return None


def why_not_taken(turn: Turn) -> Note | None:
    """The same within a turn. Who opens with pairs in this turn was still free to take."""
    if turn.taken is None or any(turn.laid):
        return None
    return why_not_take(turn.taken, turn.opened, turn.setting.rules)


def why_fined(tile: Tile, table: Iterable[Meld], setting: Setting) -> Note | None:
    """Why discarding this tile costs a fine, if so, unless it finishes the deal."""
    if not setting.rules.discard_fines:
        return None
    if tile == OKEY:
        return note("okey-discarded", "turn.okey-discarded", fine=FINE)
    for meld in table:
        if accepts(meld, tile, setting):
            return note("playable-discarded", "turn.playable", tile=tile, meld=meld, fine=FINE)
    return None


def play(turn: Turn, move: Move) -> Verdict:
    if turn.discarded:
        return Verdict(False, note("turn-over", "turn.over", tile=turn.discarded), turn)
    if refusal := why_not_taken(turn):
        return Verdict(False, refusal, turn)
    if isinstance(move, Lay):
        outcome = _lay(turn, move.pieces)
    elif falls_short(turn) and not (turn.waives_threshold and isinstance(move, Discard)):
        return _failed_opening(turn, move)
    elif isinstance(move, Place):
        outcome = _place(_with_opening(turn), move)
    else:
        outcome = _discard(_with_opening(turn), move.tile)
    return outcome if isinstance(outcome, Verdict) else Verdict(False, outcome, turn)


def replay(turn: Turn, moves: Iterable[Move]) -> list[Verdict]:
    """A verdict for each move, up to and including the first refusal."""
    verdicts = []
    for move in moves:
        verdict = play(turn, move)
        verdicts.append(verdict)
        if not verdict.legal:
            break
        turn = verdict.turn
    return verdicts


def after_moves(turn: Turn, moves: Iterable[Move]) -> Turn:
    """The turn after the moves, up to the first refusal."""
    verdicts = replay(turn, moves)
    return verdicts[-1].turn if verdicts else turn


def ends_left(turn: Turn, to: int) -> tuple[End, ...]:
    """The ends of a table run that can still take a tile in this turn."""
    limit = turn.setting.rules.lay_offs_per_end
    ends = open_ends(turn.table[to - 1])
    return tuple(end for end in ends if limit is None or turn.lay_offs.count((to, end)) < limit)


def falls_short(turn: Turn) -> bool:
    """Whether an opening has been begun and is below the threshold."""
    return turn.opened == "none" and any(turn.laid) and not turn.meets_threshold


def take_up_fine(turn: Turn, has_failed: bool) -> int:
    """For withdrawing an opening that falls short. A turn is fined once."""
    return FINE * (turn.setting.rules.failed_opening_fine and falls_short(turn) and not has_failed)


def _with_opening(turn: Turn) -> Turn:
    if turn.opened != "none" or not any(turn.laid):
        return turn
    return turn._replace(opened="pairs" if turn.laid.pairs else "melds")


def _failed_opening(turn: Turn, move: Move) -> Verdict:
    if turn.laid.pairs:
        key, laid, needed = "turn.too-few-pairs", turn.laid.pairs, turn.needed.pairs
    else:
        key, laid, needed = "turn.too-few-points", turn.laid.points, turn.needed.points
    why = note("below-threshold", key, laid=laid, needed=needed, short=needed - laid)
    if isinstance(move, Place):
        key = "turn.whole-rack-discards" if turn.waives_threshold else "turn.lay-offs-uncounted"
        why = note(why.reason, key, why=why)
    if not turn.setting.rules.failed_opening_fine:
        return Verdict(False, why, turn)
    fined = note(why.reason, "turn.failed-opening-fined", why=why, fine=FINE)
    return Verdict(False, fined, turn, fine=FINE)


def _missing(turn: Turn, tiles: list[Tile]) -> Note | None:
    lacking = [tile for tile in dict.fromkeys(tiles) if tiles.count(tile) > turn.rack.count(tile)]
    return note("not-in-rack", "turn.not-in-rack", tiles=lacking) if lacking else None


def _after_putting(turn: Turn, tiles: tuple[Tile, ...], table: tuple[Meld, ...]) -> Turn:
    taken = None if turn.taken in tiles else turn.taken
    return turn._replace(rack=without(turn.rack, tiles), table=table, taken=taken)


def _lay(turn: Turn, pieces: tuple[Piece, ...]) -> Verdict | Note:
    if refusal := _missing(turn, [piece.tile for piece in pieces]):
        return refusal
    meld = read_meld(pieces, turn.setting)
    if isinstance(meld, Note):
        return meld
    if refusal := _why_not_this_kind(turn, meld):
        return refusal
    if len(meld.tiles) == len(turn.rack):
        return note("last-tile", "turn.last-tiles", meld=meld)
    after = _after_putting(turn, meld.tiles, (*turn.table, meld))
    if turn.opened != "none":
        return Verdict(True, describe(meld), after)
    after = after._replace(laid_tiles=turn.laid_tiles + len(meld.tiles))
    if meld.kind == "pair":
        after = after._replace(laid=Opening(pairs=turn.laid.pairs + 1))
        unit, laid, needed = "pairs", after.laid.pairs, after.needed.pairs
    else:
        after = after._replace(laid=Opening(points=turn.laid.points + meld.points))
        unit, laid, needed = "points", after.laid.points, after.needed.points
    key = f"turn.{unit}-{'reached' if after.reaches_opening else 'so-far'}"
    if after.waives_threshold:
        key = "turn.whole-rack"
    progress = note(meld.kind, key, what=describe(meld), laid=laid, short=needed - laid)
    return Verdict(True, progress, after)


def _why_not_this_kind(turn: Turn, meld: Meld) -> Note | None:
    is_pair = meld.kind == "pair"
    if turn.opened == "none" and (turn.laid.points if is_pair else turn.laid.pairs):
        return note("mixed-opening", "turn.mixed-opening", meld=meld)
    if turn.opened == "pairs" and not is_pair:
        return note("pair-opener", "turn.pair-opener", meld=meld)
    # Only a pair opener lays the first pair, so the table shows whether there is one.
    if turn.opened == "melds" and is_pair and all(other.kind != "pair" for other in turn.table):
        return note("no-pair-opener", "turn.no-pair-opener", meld=meld)
    return None


def _place(turn: Turn, move: Place) -> Verdict | Note:
    tile, to, end, action = move
    if not 1 <= to <= len(turn.table):
        raise bad_request("input.no-such-meld", number=to, count=len(turn.table))
    if turn.opened == "none":
        return note("not-opened", "turn.not-opened", tile=tile)
    if any(turn.laid) and not turn.setting.rules.lay_off_on_opening:
        return note("opening-turn", "turn.opening-turn", tile=tile)
    if refusal := _missing(turn, [tile]):
        return refusal
    meld, ends = turn.table[to - 1], ends_left(turn, to)
    placing = place(meld, tile, turn.setting, end or (ends[-1] if ends else None), action)
    if isinstance(placing, Note):
        return placing
    if placing.end and placing.end not in ends:
        limit = turn.setting.rules.lay_offs_per_end
        return note("end-limit", "turn.end-limit", tile=tile, meld=meld, limit=limit)
    if placing.action == "lay-off" and len(turn.rack) == 1:
        return note("last-tile", "turn.last-tile", tile=tile)
    after = _after_putting(turn, (tile,), (*turn.table[: to - 1], placing.meld, *turn.table[to:]))
    if placing.action == "exchange":
        # A rack whose last tile goes into a table meld was not laid whole.
        after = after._replace(rack=(*after.rack, OKEY), laid_tiles=0)
    elif placing.end:
        after = after._replace(lay_offs=(*turn.lay_offs, (to, placing.end)))
    return Verdict(True, placing.note, after, placing)


def _discard(turn: Turn, tile: Tile) -> Verdict | Note:
    if refusal := _missing(turn, [tile]):
        return refusal
    if turn.taken:
        return note("taken-unused", "turn.taken-unused", tile=turn.taken)
    after = turn._replace(rack=without(turn.rack, [tile]), discarded=tile)
    if after.finished:
        key = "turn.finished-with-okey" if after.with_okey else "turn.finished"
        why = note("finished", key, tile=tile)
        return Verdict(
            True, note("finished", "turn.kafa", what=why) if after.is_kafa else why, after
        )
    if fined := why_fined(tile, turn.table, turn.setting):
        return Verdict(True, fined, after._replace(fine=turn.fine + FINE), fine=FINE)
    return Verdict(True, note("discard", "turn.discard", tile=tile), after)
