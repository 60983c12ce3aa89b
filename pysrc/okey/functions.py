"""The requests of `okey.api` as typed functions over codes. Import them from `okey`."""

from collections.abc import Sequence
from dataclasses import fields
from typing import TypeVar

from okey.answers import (
    MeldVerdict,
    Move,
    OpeningAnswer,
    PlaceVerdict,
    PlayedTurn,
    Player,
    RankedDiscard,
    ScoreAnswer,
    ScoreItem,
    Step,
    WinAnswer,
)
from okey.api import Reply, answer
from okey.api.fields import table_codes
from okey.moves import Opening
from okey.placing import Action, End
from okey.reading.fields import Speaking, decoded, plain
from okey.reading.positions import LastOpening, read_rack
from okey.reading.tiles import read_setting
from okey.rules import AnyRules, Opened
from okey.solver import opening
from okey.tiles import Tile
from okey.values import Meld

Tiles = str | Meld | Sequence[str | Tile]
Table = str | Sequence[Tiles]
Result = TypeVar("Result")


def read_tiles(text: str, *, indicator: Tile | str | None = None, lang: str = "en") -> list[str]:
    """What a person typed, as codes. Here alone, initials follow `lang`.

    >>> read_tiles("K4 okey K6, sahte okey", lang="tr")
    ['R4', 'J', 'R6', 'F']
    """
    return list(_ask("parse", "101", indicator, lang, text=text)["tiles"])


def check_meld(
    tiles: Tiles, *, rules: AnyRules = "101", indicator: Tile | str | None = None, lang: str = "en"
) -> MeldVerdict:
    """Whether the tiles make a run, a set or a pair.

    >>> check_meld("R12 R13 J").tiles
    ['J=R11', 'R12', 'R13']
    """
    return _shaped(MeldVerdict, _ask("meld", rules, indicator, lang, tiles=tiles))


def place(
    meld: Tiles,
    tile: Tile | str,
    *,
    end: End | None = None,
    action: Action | None = None,
    opened: Opened = "melds",
    rules: AnyRules = "101",
    indicator: Tile | str | None = None,
    lang: str = "en",
) -> PlaceVerdict:
    """Put one tile on a table meld in 101.

    >>> place("R4 R5 R6", "J", end="low").meld
    ['J=R3', 'R4', 'R5', 'R6']
    """
    given = {"meld": meld, "tile": tile, "opened": opened, "end": end, "action": action}
    return _shaped(PlaceVerdict, _ask("place", rules, indicator, lang, **given))


def replay(
    rack: Tiles,
    table: Table,
    moves: Sequence[Move],
    *,
    opened: Opened = "melds",
    taken: Tile | str | None = None,
    last_opening: dict[str, int] | None = None,
    rules: AnyRules = "101",
    indicator: Tile | str | None = None,
    lang: str = "en",
) -> PlayedTurn:
    """Play a turn of 101, or the start of one, up to its first refused move.

    >>> replay("R7 K2", "R4 R5 R6", [{"do": "discard", "tile": "R7"}]).fine
    101
    """
    start = {"opened": opened, "taken": taken, "last_opening": last_opening}
    reply = _ask("replay", rules, indicator, lang, rack=rack, table=table, moves=moves, **start)
    return _turn(reply)


def best_turn(
    rack: Tiles,
    table: Table = (),
    *,
    opened: Opened = "melds",
    taken: Tile | str | None = None,
    last_opening: dict[str, int] | None = None,
    rules: AnyRules = "101",
    indicator: Tile | str | None = None,
    lang: str = "en",
) -> PlayedTurn:
    """The cheapest whole turn in 101.

    >>> best_turn("R5 R7", "R4 J R6").with_okey
    True
    """
    start = {"opened": opened, "taken": taken, "last_opening": last_opening}
    return _turn(_ask("best", rules, indicator, lang, rack=rack, table=table, **start))


def best_opening(
    rack: Tiles,
    *,
    last_opening: dict[str, int] | None = None,
    rules: AnyRules = "101",
    indicator: Tile | str | None = None,
    lang: str = "en",
) -> OpeningAnswer:
    """The most points and the most pairs that a rack of 101 can lay.

    >>> best_opening("R11 R12 R13 B13 Y13 K13").points
    75
    """
    # Not the `open` op, which also solves the rack again for every tile that could be drawn.
    with Speaking(lang):
        setting = read_setting({"op": "open", "rules": rules, "indicator": indicator}, "101")
        to_beat = opening.NO_OPENING
        if last_opening:
            to_beat = Opening(**decoded(LastOpening, last_opening, "last_opening"))
        best = opening.best_opening(read_rack(rack, setting), setting, to_beat)
    return OpeningAnswer(
        best.opens,
        best.points,
        table_codes(best.melds),
        best.pair_count,
        table_codes(best.pairs),
        best.points_short,
        best.pairs_short,
    )


def check_win(
    rack: Tiles,
    *,
    seen: Tiles = (),
    rules: AnyRules = "classic",
    indicator: Tile | str | None = None,
    lang: str = "en",
) -> WinAnswer:
    """Whether 14 or 15 tiles win, and if not, how near they are and what to discard.

    >>> check_win("R1 R2 R3 B4 B5 B6 Y7 Y8 Y9 K1 K2 K3 K4 K5 B13").discard
    'B13'
    """
    reply = _ask("win", rules, indicator, lang, rack=rack, seen=seen)
    discards = [_shaped(RankedDiscard, discard) for discard in reply["discards"]]
    return _shaped(WinAnswer, reply | {"discards": discards})


def score(
    players: Sequence[Player] | None = None,
    *,
    finisher: int | None = None,
    with_okey: bool = False,
    elden: bool = False,
    seven_pairs: bool = False,
    shown: int | None = None,
    rules: AnyRules = "101",
    indicator: Tile | str | None = None,
    lang: str = "en",
) -> ScoreAnswer:
    """What a deal costs each player. They are numbered from 1, and only 101 needs `players`.

    >>> score([{}, {"rack": "R7 B8"}, {"left": 15, "opened": "pairs"}, {}], finisher=1).scores
    [-101, 15, 30, 202]
    """
    how = {"with_okey": with_okey, "elden": elden, "seven_pairs": seven_pairs, "shown": shown}
    reply = _ask("score", rules, indicator, lang, players=players, finisher=finisher, **how)
    items = [[_shaped(ScoreItem, item) for item in player["items"]] for player in reply["players"]]
    return _shaped(ScoreAnswer, reply | {"items": items})


def _ask(op: str, rules: AnyRules, indicator: object, lang: str, **given: object) -> Reply:
    request = {"op": op, **given, "rules": rules, "indicator": indicator, "lang": lang}
    return answer({name: plain(value) for name, value in request.items()}, stacklevel=4)


def _shaped(result: type[Result], reply: Reply) -> Result:
    names = (field.name for field in fields(result))  # type: ignore[arg-type]
    return result(**{name: reply[name] for name in names if name in reply})


def _turn(reply: Reply) -> PlayedTurn:
    return _shaped(PlayedTurn, reply | {"steps": [_shaped(Step, step) for step in reply["steps"]]})
