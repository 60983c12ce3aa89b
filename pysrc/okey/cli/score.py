"""`okey score`: what a deal costs each player."""

from okey.api import Reply
from okey.cli.parser import YES, Commands, Options
from okey.cli.requests import Engine, print_json
from okey.errors import bad_request
from okey.messages import name, phrase
from okey.rules import SEATS
from okey.scoring import Fines

_PLAYERS = range(1, SEATS + 1)


def register(commands: Commands) -> None:
    command = commands.add("score", _run)
    player = {"type": int, "choices": _PLAYERS, "metavar": "N"}
    command.option("--finisher", about="finisher", **player)
    command.option("--with-okey", action="store_true")
    command.list_option("--rack", metavar="N=TILES")
    command.list_option("--pairs", about="pair-opener", **player)
    command.list_option("--fine", metavar="N[=KIND]")
    command.list_option("--taken-discard", metavar="N=NUMBER")
    command.option("--elden", action="store_true")
    command.option("--seven-pairs", action="store_true")
    command.option("--shown", about="shown", **player)
    command.rules_options()
    command.output_options()


def _run(options: Options) -> int:
    engine = Engine(options)
    ending = ("finisher", "with_okey", "elden", "seven_pairs", "shown")
    fields = {field: getattr(options, field) for field in ending}
    reply = engine.ask("score", players=_players(engine, options), **fields)
    if options.json:
        print_json(reply)
        return YES
    print(reply["message"])
    for number, player in enumerate(reply["players"], 1):
        who = phrase("scoring.player", options.lang, number=number)
        print(f"{who}: {name(player['score'], options.lang)}")
        for item in player["items"]:
            print(f"  {item['message']}")
    return YES


def _players(engine: Engine, options: Options) -> list[Reply]:
    players: dict[str, Reply] = {
        str(number): {"opened": "pairs" if number in options.pairs else None, "fines": {}}
        for number in _PLAYERS
    }
    for given in options.rack:
        number, _, rack = (part.strip() for part in given.partition("="))
        if number not in players or not rack:
            raise bad_request("cli.bad-value", name="--rack", value=given)
        if players[number].keys() & {"rack", "left"}:
            raise bad_request("cli.two-racks", number=number)
        has_words = any(map(str.isalpha, rack))
        players[number] |= {"rack": engine.tiles(rack)} if has_words else {"left": rack}
    for given in options.fine:
        number, _, kind = given.partition("=")
        kind = kind or Fines._fields[0]
        if number not in players or kind not in Fines._fields:
            raise bad_request("cli.bad-value", name="--fine", value=given)
        fines = players[number]["fines"]
        fines[kind] = fines.get(kind, 0) + 1
    for given in options.taken_discard:
        number, _, tile = (part.strip() for part in given.partition("="))
        if number not in players or not tile.isdecimal() or len(tile) > 2:
            raise bad_request("cli.bad-value", name="--taken-discard", value=given)
        players[number]["taken_discard"] = int(tile)
    return list(players.values())
