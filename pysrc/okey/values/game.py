"""A match of any preset, with every seat in the caller's hands."""

from dataclasses import dataclass, field
from typing import Literal

from okey import game as engine
from okey.bots import LEVELS, Level, next_moves
from okey.errors import Note, bad_request
from okey.game import Act, Win
from okey.game.deal import Phase
from okey.messages import say
from okey.position import Position
from okey.reading.decoding import one_of
from okey.reading.fields import Speaking, decoded
from okey.reading.games import GameFields, read_game, read_new_game
from okey.rules import AnyRules, Rules
from okey.solver.declaring import declared_win
from okey.tiles import Tile
from okey.values.meld import Meld, public_meld
from okey.values.moves import Verdict, checked_move, played_tile
from okey.values.odds import Choice, choices_of
from okey.values.turn import Turn, public_turn


@dataclass(frozen=True)
class Played(Verdict):
    """The game after the moves that were accepted."""

    game: "Game"


@dataclass(frozen=True, repr=False)
class Game:
    """Made by `new` or `from_record`. Players count from 1, and equal records are equal games.

    >>> game = Game.new("101", seed=7)
    >>> Game.from_record(game.record) == game
    True
    """

    record: str
    """The whole game as one line of text, which the site opens too."""
    rules: Rules
    indicator: Tile | None
    player: int
    """Who is to move."""
    phase: Phase
    """`draw`, `play` once the turn's tile is held, or `over` when the deal is."""
    rack: tuple[Tile, ...]
    """Of the player who is to move."""
    table: tuple[Meld, ...]
    offer: Tile | None
    """The discard that may be taken now."""
    stock_left: int
    turn: Turn | None
    """In 101, after the draw."""
    scores: tuple[tuple[int, ...], ...]
    """The four scores of each deal that is over."""
    totals: tuple[int, ...]
    is_over: bool
    """Whether the match is."""
    _game: engine.Game = field(compare=False)
    _lang: str = field(compare=False)

    @classmethod
    def new(
        cls,
        rules: AnyRules = "101",
        *,
        seed: int,
        deals: int | Literal["full"] = 1,
        lang: str = "en",
    ) -> "Game":
        with Speaking(lang) as known:
            request = decoded(
                GameFields, {"op": "game", "rules": rules, "seed": seed, "deals": deals}
            )
            return _public(read_new_game(request), known)

    @classmethod
    def from_record(cls, record: str, *, lang: str = "en") -> "Game":
        with Speaking(lang) as known:
            return _public(read_game(decoded(str, record, "record")), known)

    def _movers_position(self) -> Position:
        if self.phase == "over":
            raise bad_request("game.deal-over")
        return engine.position_of(self._game.deal, self._game.deal.seat)

    def play(self, move: Act, /, *more: Act) -> Played:
        """Play for whoever is to move, up to the first refusal or fined opening."""
        deal = self._game.deal
        with Speaking(self._lang):
            for act in [checked_move(given, deal.setting) for given in (move, *more)]:
                legal, why, deal = engine.step(deal, act)
                if not legal or why.reason == "below-threshold":
                    break
        after = _public(self._game._replace(deal=deal), self._lang)
        return Played(legal, why.reason, say(why, self._lang), after)

    def bot_moves(self, level: Level = "hard") -> tuple[Act, ...]:
        """What a bot would do now: the draw, or once that is made, the rest of the turn."""
        with Speaking(self._lang):
            return next_moves(self._movers_position(), one_of(level, LEVELS, "level"))

    def odds(self) -> tuple[Choice, ...]:
        """The mover's choices, best first, from what that player can see."""
        with Speaking(self._lang):
            return choices_of(self._movers_position(), self._lang)

    def winning_move(self, discard: Tile | None = None) -> Win | None:
        """In the 14-tile game, the move that wins with this discard, or else with the best."""
        deal = self._game.deal
        win = declared_win(deal, discard and played_tile(discard, deal.setting))
        return None if isinstance(win, Note) or not win.melds else win

    def next_deal(self) -> "Game":
        with Speaking(self._lang):
            if self.phase != "over" or self.is_over:
                raise bad_request("game.no-next-deal")
        return _public(self._game.next_deal(), self._lang)

    def __repr__(self) -> str:
        state = "over" if self.phase == "over" else f"player {self.player} to {self.phase}"
        return f"<Game {self.rules.preset}, deal {self._game.deal.number}, {state}>"


def _public(game: engine.Game, lang: str) -> Game:
    deal = game.deal
    return Game(
        record=engine.write_record(game),
        rules=deal.rules,
        indicator=deal.setting.indicator,
        player=deal.seat + 1,
        phase=deal.phase,
        rack=deal.rack,
        table=tuple(public_meld(meld, deal.setting, lang) for meld in deal.table),
        offer=engine.position_of(deal, deal.seat).offer,
        stock_left=len(deal.stock),
        turn=public_turn(deal.turn, lang) if deal.turn else None,
        scores=tuple(score.totals for score in game.scores),
        totals=game.standing.totals,
        is_over=game.is_over,
        _game=game,
        _lang=lang,
    )
