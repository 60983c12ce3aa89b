"""How bots play 101.

Medium is greedy: it takes any discard that it can use, lays all that the exact solver can, and
discards its most isolated tile. Easy does the same, but never takes a discard or exchanges an okey.
Hard discards by the unseen tiles, and while nobody looks like finishing it is patient: it puts off
its opening, so that nobody can lay off on its melds, and keeps an okey that it could lay off.
"""

from collections.abc import Callable, Sequence
from functools import partial

from okey.bots.chances import appeal, lay_off_chance, meld_chances
from okey.bots.levels import Level
from okey.game import Act, PutBack, TakeUp
from okey.moves import Discard, Move, Place, Turn, after_moves, replay, why_fined
from okey.position import Position, tiles_on
from okey.rules import SEATS
from okey.scoring import OKEY_IN_RACK, tile_cost
from okey.solver.best import Line, cheapest_turn, turn_taking
from okey.solver.opening import BestOpening, best_opening
from okey.solver.win import closeness
from okey.tiles import OKEY, Tile, without

# How often a greedy player finished in its next turn, by the tiles that it held.
_FINISH_RATE = {1: 0.4, 2: 0.14, 3: 0.14, 4: 0.03, 5: 0.02}
_FINISH_RATE_OTHERWISE = 0.01
# The points that patience may be expected to cost in a round.
_WORTH_OF_WAITING = 60
_WORTH_OF_AN_OKEY = 30
# A patient player gives up waiting for a discard that rids it of this many tiles.
_TILES_WORTH_OPENING = 3

# The rest are in points, and weigh one discard against another.
_MELD_WORTH = 20
_LAY_OFF_WORTH = 10
_PAIR_WORTH = 15
_PAIR_WORTH_BY_SHORTFALL = {0: 100, 1: 10}
_REARRANGING_SHARE = 0.3
_POINTS_SHARE = 0.7
_HOLDING_COST = 0.15
_APPEAL_COST = 0.05
# A round shows a player a draw, and a discard that is half as good as one.
_TILES_SEEN_IN_A_ROUND = 1.5


def takes(position: Position, offer: Tile, level: Level, *, patient: bool = True) -> bool:
    line = None if level == "easy" else turn_taking(position, offer)
    if line is None or line.finished or level == "medium":
        return line is not None
    if line.turn.fine:
        return False
    if position.opened != "none":
        return len(line.turn.rack) < len(position.rack)
    # Pairs seldom finish, so they are a last resort.
    if line.turn.opened == "pairs" and patient and position.stock >= 2 * SEATS:
        return False
    own = cheapest_turn(position.turn)
    if own is None or own.turn.opened == "none":
        return True
    gain = len(own.turn.rack) + 1 - len(line.turn.rack)
    return gain >= (_TILES_WORTH_OPENING if patient and _can_wait(position, line) else 1)


def play(position: Position, level: Level, *, patient: bool = True) -> tuple[Act, ...]:
    """The rest of the turn, which a reader who asks for a hint may have begun badly."""
    turn = position.turn
    line = cheapest_turn(turn, ("exchange",)) if level == "easy" else cheapest_turn(turn)
    if line is None:
        return (TakeUp() if any(turn.laid) else PutBack(),)
    is_last_turn = position.stock < SEATS and line.turn.opened != "none"
    if line.finished or (level == "hard" and is_last_turn):
        return line.moves
    laying = _held_back(position, turn, line) if level == "hard" and patient else line.moves[:-1]
    after = after_moves(turn, laying)
    # Tiles are sorted into spare and useful by the line, or else by the opening being worked for.
    spare, opening = (*line.turn.rack, *filter(None, [line.turn.discarded])), None
    if turn.opened == "none" and not laying and line.turn.opened != "melds" and not any(turn.laid):
        opening = best_opening(turn.rack, turn.setting, turn.last_opening)
        spare = without(turn.rack, tiles_on(opening.melds))
    worth: Callable[[Tile], float] = partial(closeness, rack=after.rack, setting=turn.setting)
    if level == "hard":
        worth = _valuer(position, line, after.rack, spare, opening)
    for tiles in (spare, after.rack):
        for tile in sorted(dict.fromkeys(tiles), key=worth):
            if (
                tile != OKEY
                and tile in after.rack
                and not why_fined(tile, after.table, position.setting)
            ):
                return (*laying, Discard(tile))
    return line.moves


def _risk(position: Position) -> float:
    """The chance that the deal ends before this seat's next turn."""
    if position.stock < SEATS:
        return 1
    return sum(_FINISH_RATE.get(other.tiles, _FINISH_RATE_OTHERWISE) for other in position.others)


def _can_wait(position: Position, line: Line) -> bool:
    # Where each opening must beat the last, one that is put off may never come.
    is_safe = position.stock >= SEATS and not position.rules.escalating
    at_stake = position.rules.unopened_penalty - line.cost
    return is_safe and _risk(position) * at_stake < _WORTH_OF_WAITING


def _held_back(position: Position, turn: Turn, line: Line) -> tuple[Move, ...]:
    """What a patient player lays of the best line."""
    laying = line.moves[:-1]
    if turn.opened == "none" and not (turn.taken or any(turn.laid)) and _can_wait(position, line):
        return ()
    fewer = tuple(move for move in laying if not (isinstance(move, Place) and move.tile == OKEY))
    if fewer == laying or _risk(position) * OKEY_IN_RACK >= _WORTH_OF_AN_OKEY:
        return laying
    # A later move may have needed the okey to be there.
    verdicts = replay(turn, [*fewer, line.moves[-1]])
    return fewer if verdicts[-1].legal and not verdicts[-1].fine else laying


def _valuer(
    position: Position,
    line: Line,
    rack: Sequence[Tile],
    spare: Sequence[Tile],
    opening: BestOpening | None,
) -> Callable[[Tile], float]:
    """What keeping a tile is worth: toward the `opening` if there is one to make, or to finish."""
    setting, unseen, table = position.setting, position.unseen(), line.turn.table
    per_copy = _TILES_SEEN_IN_A_ROUND * (position.stock // SEATS) / unseen.total()
    lays_melds = bool(opening) or line.turn.opened != "pairs"
    lays_pairs = any(meld.kind == "pair" for meld in table)
    share = _POINTS_SHARE if opening else 0

    def in_melds(tile: Tile, among: Sequence[Tile]) -> float:
        chances = meld_chances(tile, among, unseen, setting, per_copy)
        worth = sum(p * (share * points + (1 - share) * _MELD_WORTH) for p, points in chances)
        return worth / max(among.count(tile), 1) ** 2

    def in_pair(tile: Tile, among: Sequence[Tile]) -> float:
        return 1 if among.count(tile) > 1 else per_copy * unseen[tile]

    def worth(tile: Tile) -> float:
        total = lays_melds * (in_melds(tile, spare) + _REARRANGING_SHARE * in_melds(tile, rack))
        total += _LAY_OFF_WORTH * lay_off_chance(tile, table, unseen, setting, per_copy)
        total += _PAIR_WORTH * lays_pairs * in_pair(tile, spare) + _APPEAL_COST * appeal(
            tile, position
        )
        if opening:
            return total + _PAIR_WORTH_BY_SHORTFALL.get(opening.pairs_short, 0) * in_pair(
                tile, rack
            )
        return total - _HOLDING_COST * tile_cost(tile, setting)

    return worth
