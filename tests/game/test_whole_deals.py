"""Seeded random play under random house rules, with the books checked after every move."""

from collections import Counter

import pytest

from okey.chance import Chance
from okey.game import (
    Draw,
    PutBack,
    Show,
    Take,
    TakeUp,
    new_game,
    position_of,
    read_record,
    record,
    replayed,
    step,
    write_record,
)
from okey.melds import Meld, read_meld
from okey.moves import Discard, Lay, Place
from okey.placing import accepts
from okey.rules import PRESETS, SEATS
from okey.tiles import OKEY, Piece


def random_rules(preset, chance):
    rules = PRESETS[preset]
    rules = rules._replace(
        **{key: chance.choice(switch.options) for key, switch in rules.switches.items()}
    )
    if rules.is_101:
        return rules._replace(opening_threshold=chance.choice((0, 30)))
    return rules._replace(turn_limit=chance.choice((60, 120)))


def random_moves(deal, chance):
    """Moves worth trying, many of them illegal."""
    moves = [Draw(), Take(), Show(), *(Discard(chance.choice(deal.rack)) for _ in range(3))]
    if deal.turn is None:
        return moves
    near = []
    for rack in (sorted(set(deal.rack)), sorted(set(deal.rack), key=lambda tile: tile[::-1])):
        near += [rack[at : at + 3] for at in range(len(rack) - 2)]
        near += [[OKEY, *rack[at : at + 2]] for at in range(len(rack) - 1) if OKEY in rack]
    near += [[tile, tile] for tile, count in Counter(deal.rack).items() if count == 2]
    melds = [tiles for tiles in near if isinstance(read_meld(tiles, deal.setting), Meld)]
    moves += [Lay(tuple(map(Piece, tiles))) for tiles in melds * 2]
    if deal.opened[deal.seat] != "none":
        spots = [(tile, to) for tile in deal.rack for to in range(len(deal.table))]
        moves += [Place(t, to + 1) for t, to in spots if accepts(deal.table[to], t, deal.setting)]
    return [*moves, PutBack(), *[TakeUp()] * (chance.below(6) == 0)]


def check_books(deal):
    on_table = [tile for meld in deal.table for tile in meld.tiles]
    everywhere = [*deal.stock, *on_table, *sum(deal.racks, ()), *sum(deal.piles, ())]
    assert Counter(everywhere) == deal.setting.in_play()
    assert len(everywhere) + 1 == 106
    assert len(deal.okeys) == on_table.count(OKEY)
    assert len(deal.laid_by) == len(deal.table)
    for known, rack in zip(deal.known, deal.racks, strict=True):
        assert not Counter(known) - Counter(rack)


def can_end_turn(deal):
    """Whatever has been tried, these moves lead to a discard."""
    for move in (PutBack(), TakeUp(), Draw()):
        deal = step(deal, move).deal
    return step(deal, Discard(deal.rack[0])).deal.turns == deal.turns + 1


def played_out(deal, chance):
    while deal.phase != "over":
        assert can_end_turn(deal)
        for move in chance.shuffled(random_moves(deal, chance)):
            result = step(deal, move)
            if result.legal:
                break
            assert result.deal is deal
        deal = result.deal
        check_books(deal)
    return deal


@pytest.mark.parametrize(
    ("preset", "seed"),
    [(preset, seed) for preset in PRESETS for seed in range(6 if preset == "101" else 3)],
)
def test_random_play_keeps_every_tile_never_sticks_and_replays(preset, seed):
    chance = Chance(preset, seed)
    game = new_game(random_rules(preset, chance), seed, length=2)
    game = game._replace(deal=played_out(game.deal, chance))
    assert list(replayed(game.deal))[-1] == game.deal
    game = game.next_deal()
    game = game._replace(deal=played_out(game.deal, chance))

    text = write_record(game)
    record._recent.clear()
    assert read_record(text) == game


@pytest.mark.parametrize("preset", PRESETS)
def test_a_view_is_the_same_wherever_the_hidden_tiles_are(preset):
    chance = Chance("hidden", preset)
    final = played_out(new_game(random_rules(preset, chance), 5).deal, chance)
    for deal in replayed(final):
        for seat in range(SEATS):
            others = [other for other in range(SEATS) if other != seat]
            hidden = [*deal.stock, *(tile for other in others for tile in deal.racks[other])]
            view = position_of(deal, seat)
            seen_taken = [tile for other in others for tile in deal.known[other]]
            assert view.unseen() + Counter(seen_taken) == Counter(hidden)

            hidden.reverse()
            racks = list(deal.racks)
            for other in others:
                racks[other] = tuple(hidden.pop() for _ in racks[other])
            swapped = deal._replace(racks=tuple(racks), stock=tuple(hidden), seed=-1)
            if seat != deal.seat:
                swapped = swapped._replace(drawn=None, turn=None)
            assert position_of(swapped, seat) == view
    assert all(event.tile is None for event in final.log if event.move == Draw())
