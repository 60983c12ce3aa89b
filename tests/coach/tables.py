"""Positions made for the bots and the coach. Seat 0 is to move, and the indicator is Y12."""

from okey.bots.deeper import first_odds
from okey.explain.advice.hints import hint
from okey.game import new_deal, position_of
from okey.game.deal import with_tile
from okey.melds import read_meld
from okey.odds.options import Odds
from okey.position import LaidOkey
from okey.rules import PRESETS, SEATS, read_rules
from okey.setting import Setting
from okey.solver.best import cheapest_turn
from okey.solver.win import remembered_study
from okey.tiles import Tile


def tile(code):
    return Tile(code[0], int(code[1:] or 0))


def tiles(text):
    return tuple(map(tile, text.split()))


def position(preset, rack, offer="", seen="", picked="", table="", opened="none", **switches):
    """Before the draw with an `offer` or a rack of 14; otherwise after it."""
    setting = Setting(read_rules({"preset": preset, **switches}), tile("Y12"))
    held = tiles(rack)
    melds = tuple(read_meld(tiles(meld), setting) for meld in table.split("|") if meld)
    deal = new_deal(setting.rules, 0)
    deal = deal._replace(
        setting=setting,
        racks=(held, *deal.racks[1:]),
        piles=((), (), tiles(seen), tiles(offer)),
        known=((), tiles(picked), (), ()),
        table=melds,
        okeys=tuple(
            LaidOkey(to, face if meld.kind == "run" else None, 1)
            for to, meld in enumerate(melds, 1)
            for face, wild in zip(meld.faces, meld.wild, strict=True)
            if wild
        ),
        opened=(opened, "melds" if melds else "none", "none", "none"),
        phase="draw",
        turn=None,
    )
    if offer or (preset != "101" and len(held) == 14):
        return deal
    return with_tile(deal._replace(racks=(held[:-1], *deal.racks[1:])), held[-1])


def with_switches(preset, chance):
    rules = PRESETS[preset]
    return rules._replace(
        **{key: chance.choice(switch.options) for key, switch in rules.switches.items()}
    )


def rehidden(deal, seat, chance):
    """The same deal for all that this seat can tell, with every hidden tile somewhere else."""
    others = [other for other in range(SEATS) if other != seat]
    hidden = chance.shuffled([*deal.stock, *(t for other in others for t in deal.racks[other])])
    racks = list(deal.racks)
    for other in others:
        racks[other] = tuple(hidden.pop() for _ in racks[other])
    return deal._replace(racks=tuple(racks), stock=tuple(hidden), seed=deal.seed + 1)


def forget_searches():
    remembered_study.cache_clear()
    cheapest_turn.cache_clear()
    first_odds.cache_clear()


def hinted(deal):
    return hint(Odds(position_of(deal, deal.seat)))
