"""A game as one line of text: `version.rules.seed.deals.moves.check`.

`rules` is the preset, then `~switch-value` for each house rule. `moves` has every seat's moves,
with `~` between deals, so a record replays whatever becomes of the bots. `check` is a CRC-32 of
the rest: a link that was cut short would otherwise pass for a shorter game.
"""

from binascii import crc32

from okey.errors import BadInput, bad_input
from okey.game.acts import TakeUp
from okey.game.match import LARGEST_SEED, MOST_DEALS, Game, new_game
from okey.game.move_text import WHOLE_RACK, needs_mark, read_moves, write_deal
from okey.game.steps import step
from okey.rules import Rules, read_rules

VERSION = 1
LONGEST_RECORD = 15_000
_REMEMBERED = 8
_WORDS = {"true": True, "false": False, "none": None}

# The games last written or read. The next request nearly always brings one of them back, so a
# move costs the same however long the game has grown.
_recent: dict[str, Game] = {}


def write_record(game: Game) -> str:
    deal = game.deal
    changes = (f"~{key}-{str(value).lower()}" for key, value in deal.rules.changes.items())
    scripts = (*(played.script for played in game.past), write_deal(deal))
    rules = deal.rules.preset + "".join(changes)
    body = f"{VERSION}.{rules}.{deal.seed}.{game.length}.{'~'.join(scripts)}"
    return _remember(f"{body}.{_check(body)}", game)


def read_record(record: str) -> Game:
    """The game, with every move judged afresh."""
    game = _recent.get(record) or _replay(record)
    _remember(record, game)
    return game


def _remember(record: str, game: Game) -> str:
    _recent.pop(record, None)
    _recent[record] = game
    if len(_recent) > _REMEMBERED:
        del _recent[next(iter(_recent))]
    return record


def _check(body: str) -> str:
    return f"{crc32(body.encode('ascii', 'replace')):08x}"


def _damaged(cause: str, /, **particulars: object) -> BadInput:
    return bad_input("bad-record", f"game.record-{cause}", **particulars)


def _replay(record: str) -> Game:
    if len(record) > LONGEST_RECORD:
        raise bad_input("too-large", "game.record-too-long", limit=LONGEST_RECORD)
    version, dot, _ = record.partition(".")
    if not (dot and version.isascii() and version.isdigit() and len(version) < 4):
        raise _damaged("unknown")
    if version != str(VERSION):
        raise bad_input("unknown-version", "game.record-version", version=version)
    body, _, check = record.rpartition(".")
    if check != _check(body):
        raise _damaged("altered")
    try:
        _, rules, seed, length, scripts = body.split(".")
        game = new_game(_read_rules(rules), int(seed), int(length))
    except ValueError:
        raise _damaged("unknown") from None
    if not (0 <= game.deal.seed <= LARGEST_SEED and 1 <= game.length <= MOST_DEALS):
        raise _damaged("unknown")
    for index, script in enumerate(scripts.split("~")):
        game = _replay_deal(game, script, is_first=not index)
    return game


def _read_rules(text: str) -> Rules:
    preset, *changes = text.split("~")
    given: dict[str, object] = {"preset": preset}
    for change in changes:
        key, value = change.split("-")
        given[key] = int(value) if value.isdigit() else _WORDS.get(value, value)
    return read_rules(given)


def _replay_deal(game: Game, script: str, *, is_first: bool) -> Game:
    deal = game.deal
    try:
        game = game if is_first else game.next_deal()
        deal = game.deal
        for move in read_moves(script.removesuffix(WHOLE_RACK)):
            after = step(deal, move).deal
            if needs_mark(after) and not script.endswith(WHOLE_RACK):
                after = step(deal, TakeUp()).deal
            # A refusal leaves the log as it was, and so do moves that are never recorded.
            if len(after.log) != len(deal.log) + 1:
                raise ValueError(move)
            deal = after
    except ValueError:
        raise _damaged("move", deal=deal.number, move=len(deal.log) + 1) from None
    return game._replace(deal=deal)
