"""A position within a turn of 101."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from okey import moves as engine
from okey.explain.best import Explanation, why_stuck
from okey.messages import say
from okey.moves import Move
from okey.picture import picture_of
from okey.position import Position, check
from okey.reading.fields import Speaking, decoded
from okey.reading.positions import TurnRequest, check_playable, read_turn
from okey.reading.tiles import read_tiles
from okey.rules import AnyRules, Opened, Rules
from okey.scoring import turn_cost, turn_penalty
from okey.solver.best import best_turn
from okey.tiles import Tile, codes
from okey.values.meld import AnyTiles, Meld
from okey.values.moves import checked_move
from okey.values.odds import Choice, choices_of
from okey.values.verdicts import Verdict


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
        request: dict[str, object] = {
            "op": "Turn",
            "rack": rack,
            "table": table,
            "opened": opened,
            "taken": taken,
        }
        request |= {"last_opening": last_opening, "rules": rules, "indicator": indicator}
        with Speaking(lang) as known:
            turn = read_turn(decoded(TurnRequest, request))
            check_playable(turn.rack, turn.setting)
        return cls(turn, known)

    @property
    def rules(self) -> Rules:
        return self._turn.setting.rules

    @property
    def indicator(self) -> Tile | None:
        return self._turn.setting.indicator

    @property
    def rack(self) -> tuple[Tile, ...]:
        return self._turn.rack

    @property
    def table(self) -> tuple[Meld, ...]:
        return tuple(Meld(meld, self._turn.setting, self._lang) for meld in self._turn.table)

    @property
    def opened(self) -> Opened:
        return self._turn.opened

    @property
    def discarded(self) -> Tile | None:
        return self._turn.discarded

    @property
    def finished(self) -> bool:
        """Whether the discard has finished the deal."""
        return self._turn.finished

    @property
    def with_okey(self) -> bool:
        return self._turn.with_okey

    @property
    def penalty(self) -> int:
        """What the rack would cost after an opponent's ordinary finish."""
        return turn_penalty(self._turn)

    @property
    def fine(self) -> int:
        return self._turn.fine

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
        return Line(legal, why.reason, say(why, self._lang), accepted, Turn(after, self._lang))

    def best(self) -> Line:
        """The cheapest way to end the turn, by exact search. It is false if no moves can end it."""
        line = best_turn(self._turn)
        if line is None:
            why = why_stuck(self._turn)
            return Line(False, why.reason, say(why, self._lang), (), self)
        why = Explanation(self._turn, line.moves).outcome()
        return Line(True, why.reason, say(why, self._lang), line.moves, Turn(line.turn, self._lang))

    def odds(self, *, seen: AnyTiles = (), stock: int | None = None) -> tuple[Choice, ...]:
        """The ways to end the turn, best first by the coach's estimate. `stock` is tiles left."""
        turn = self._turn
        with Speaking(self._lang):
            start = Position(
                turn.setting, piles=((), (), read_tiles(seen, "seen", turn.setting), ())
            )
            position = start.after(turn)._replace(taken=turn.taken, last_opening=turn.last_opening)
            if stock is not None:
                position = position._replace(stock=stock, left_out=("others", "turns"))
            check(position)
        return () if turn.discarded else choices_of(position, self._lang)

    def __repr__(self) -> str:
        rack, table = " ".join(codes(self.rack)), " | ".join(map(str, self.table))
        return f"<Turn {rack!r}, table {table!r}>"

    def _repr_svg_(self) -> str | None:
        setting, rack, table, *_ = self._turn
        shown = rack or table
        return (
            picture_of(self._lang, indicator=setting.indicator, table=table, rack=rack).svg
            if shown
            else None
        )
