"""A position within a turn of 101."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from okey import moves as engine
from okey.errors import Note
from okey.explain.best import Explanation
from okey.messages import say
from okey.moves import Move
from okey.picture import picture_of
from okey.position import Position, check
from okey.reading.fields import Speaking, decoded
from okey.reading.positions import TurnRequest, check_playable, read_turn
from okey.reading.tiles import read_tiles
from okey.rules import AnyRules, Opened, Rules
from okey.scoring import turn_cost, turn_penalty
from okey.tiles import Tile, codes
from okey.values.meld import AnyTiles, Meld, public_meld
from okey.values.moves import Verdict, checked_move
from okey.values.odds import Choice, choices_of


@dataclass(frozen=True)
class Line(Verdict):
    """The moves that were accepted, and the turn that they lead to."""

    moves: tuple[Move, ...]
    turn: "Turn"

    @property
    def finished(self) -> bool:
        return self.turn.finished


@dataclass(frozen=True, repr=False)
class Turn:
    """Made by `parse`, or found in a game. It starts after the draw.

    >>> Turn.parse("R5 B13 Y2", table="R4 J R6 | B10 B11 B12").best().finished
    True
    """

    rules: Rules
    indicator: Tile | None
    rack: tuple[Tile, ...]
    table: tuple[Meld, ...]
    opened: Opened
    discarded: Tile | None
    finished: bool
    """Whether the discard has finished the deal."""
    with_okey: bool
    fine: int
    _turn: engine.Turn
    _lang: str = field(compare=False)

    @classmethod
    def parse(
        cls,
        rack: AnyTiles,
        table: str | Iterable[Meld | AnyTiles] = (),
        *,
        opened: Opened = "melds",
        taken: Tile | str | None = None,
        last_opening: Mapping[str, int] | None = None,
        rules: AnyRules = "101",
        indicator: Tile | str | None = None,
        lang: str = "en",
    ) -> "Turn":
        """`taken` is a discard now in the rack. `last_opening` has `points` and `pairs` to beat."""
        request = {"op": "Turn", "rack": rack, "table": table, "opened": opened, "taken": taken}
        given = {**request, "last_opening": last_opening, "rules": rules, "indicator": indicator}
        with Speaking(lang) as known:
            turn = read_turn(decoded(TurnRequest, given))
            check_playable(turn.rack, turn.setting)
        return public_turn(turn, known)

    @property
    def penalty(self) -> int:
        """What the rack would cost after an opponent's ordinary finish."""
        return turn_penalty(self._turn)

    @property
    def cost(self) -> int:
        """The penalty and the fine."""
        return turn_cost(self._turn)

    def play(self, move: Move, /, *more: Move) -> Line:
        """Play up to the first refusal. The verdict is that of the last move that was tried."""
        if not all(isinstance(given, Move) for given in (move, *more)):
            raise TypeError("The moves of a turn are Lay, Place and Discard.")
        with Speaking(self._lang):
            moves = [checked_move(given, self._turn.setting) for given in (move, *more)]
            verdicts = engine.replay(self._turn, moves)
        legal, why, after, *_ = verdicts[-1]
        # A failed opening is refused, and fined all the same.
        after = after._replace(fine=self.fine + sum(verdict.fine for verdict in verdicts))
        accepted = tuple(moves[: len(verdicts) - (not legal)])
        return self._line(legal, why, accepted, after)

    def best(self) -> Line:
        """The cheapest way to end the turn, by exact search. It is false if no moves can end it."""
        told = Explanation(self._turn)
        return self._line(told.is_possible, told.outcome(), told.moves, told.end)

    def _line(self, legal: bool, why: Note, moves: tuple[Move, ...], end: engine.Turn) -> Line:
        return Line(legal, why.reason, say(why, self._lang), moves, public_turn(end, self._lang))

    def odds(self, *, seen: AnyTiles = (), stock: int | None = None) -> tuple[Choice, ...]:
        """The ways to end the turn, best first by the coach's estimate. `stock` is tiles left."""
        turn = self._turn
        with Speaking(self._lang):
            piles = ((), (), read_tiles(seen, "seen", turn.setting), ())
            start = Position(turn.setting, taken=turn.taken, last_opening=turn.last_opening)
            position = start.after(turn)._replace(piles=piles)
            if stock is not None:
                position = position._replace(stock=stock, left_out=("others", "turns"))
            check(position)
        return () if turn.discarded else choices_of(position, self._lang)

    def __repr__(self) -> str:
        rack, table = " ".join(codes(self.rack)), " | ".join(map(str, self.table))
        return f"<Turn {rack!r}, table {table!r}>"

    def _repr_svg_(self) -> str | None:
        setting, rack, table, *_ = self._turn
        if not (rack or table):
            return None
        return picture_of(self._lang, indicator=setting.indicator, table=table, rack=rack)["svg"]


def public_turn(turn: engine.Turn, lang: str) -> Turn:
    return Turn(
        rules=turn.setting.rules,
        indicator=turn.setting.indicator,
        rack=turn.rack,
        table=tuple(public_meld(meld, turn.setting, lang) for meld in turn.table),
        opened=turn.opened,
        discarded=turn.discarded,
        finished=turn.finished,
        with_okey=turn.with_okey,
        fine=turn.fine,
        _turn=turn,
        _lang=lang,
    )
