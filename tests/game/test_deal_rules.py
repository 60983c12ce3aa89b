"""The rules of a deal, each in a position made for it."""

import pytest

from okey.game import (
    Draw,
    PutBack,
    Show,
    Take,
    TakeUp,
    Win,
    new_deal,
    new_game,
    position_of,
    replayed,
    step,
)
from okey.game.ending import LONGEST_DEAL
from okey.melds import read_meld
from okey.moves import Discard, Lay, Opening, Place
from okey.rules import PRESETS, read_rules
from okey.scoring import score_deal
from okey.setting import Setting
from okey.tiles import FALSE_JOKER, OKEY, Piece, Tile

WINNING = "R1 R2 R3 R4 | B5 B6 B7 B8 | R9 B9 Y9 | K2 K3 K4"
SEVEN_PAIRS = "R1 R1 | R4 R4 | B5 B5 | B8 B8 | Y9 Y9 | K2 K2 | K7 K7"
OPENING = "R10 R11 R12 R13 | B10 B11 B12 B13 | K2 K3 K4"
FIVE_PAIRS = "R1 R1 | R4 R4 | B5 B5 | B8 B8 | Y9 Y9"


def tile(code):
    return Tile(code[0], int(code[1:] or 0))


def tiles(text):
    return tuple(tile(code) for code in text.split() if code != "|")


def melds(text):
    return tuple(tuple(map(Piece, tiles(part))) for part in text.split("|"))


def lays(text):
    return [Lay(pieces) for pieces in melds(text)]


def discard(code):
    return Discard(tile(code))


def position(preset, *racks, stock="Y1 Y3 Y5 Y7 Y1 Y3 Y5 Y7", offer="", **switches):
    """Seat 0 is to draw. The indicator is Y12."""
    rules = read_rules({"preset": preset, **switches})
    return new_deal(rules, 0)._replace(
        setting=Setting(rules, tile("Y12")),
        racks=tuple(map(tiles, (*racks, "K6 K8", "K6 K8", "K9 K11")[:4])),
        stock=tiles(stock)[::-1],
        piles=((), (), (), tiles(offer)),
        phase="draw",
        turn=None,
    )


def after(deal, *moves):
    for move in moves:
        result = step(deal, move)
        assert result.legal, result.note
        deal = result.deal
    return deal


def refusal(deal, move):
    result = step(deal, move)
    assert not result.legal
    return result.note.reason


def passing(deal, turns):
    """Each player throws away the tile just drawn."""
    for _ in range(turns):
        deal = after(deal, Draw()) if deal.phase == "draw" else deal
        deal = after(deal, Discard(deal.rack[-1]))
    return deal


def totals(deal):
    return score_deal(deal.ending, deal.rules).totals


@pytest.mark.parametrize(
    ("preset", "counts", "stock", "phase"),
    [
        ("classic", (14, 14, 14, 14), 49, "draw"),
        ("traditional", (14, 15, 14, 14), 48, "play"),
        ("101", (21, 22, 21, 21), 20, "play"),
    ],
)
def test_dealing(preset, counts, stock, phase):
    deal = new_deal(PRESETS[preset], 3, starter=1)
    seen = position_of(deal, 0)
    held = (len(seen.rack), *(other.tiles for other in seen.others))
    assert (held, seen.stock, deal.phase, deal.seat) == (counts, stock, phase, 1)


def test_a_false_joker_is_never_the_indicator():
    indicators = {new_deal(PRESETS["101"], seed).setting.indicator for seed in range(400)}
    assert len(indicators) == 52
    assert FALSE_JOKER not in indicators


def test_a_turn_is_a_draw_then_a_discard():
    deal = position("classic", "R1 R2")
    assert refusal(deal, discard("R1")) == "draw-first"
    assert refusal(deal, Take()) == "no-discard"
    deal = after(deal, Draw())
    assert refusal(deal, Draw()) == refusal(deal, Take()) == "already-drawn"
    assert refusal(deal, discard("K13")) == "not-in-rack"
    assert refusal(deal, PutBack()) == refusal(deal, lays("R1 R2 Y1")[0]) == "not-in-this-game"
    deal = after(deal, discard("R2"), Take())
    assert (deal.seat, deal.rack, deal.piles[0]) == (1, tiles("K6 K8 R2"), ())
    assert deal.pick_ups(1) == position_of(deal, 3).known[2] == tiles("R2")


@pytest.mark.parametrize(
    ("preset", "shown", "last", "switches", "expected"),
    [
        ("classic", WINNING, "K13", {}, (1, 0, 0, 0)),
        ("traditional", WINNING, "K13", {}, (0, -2, -2, -2)),
        ("traditional", WINNING, "J", {"partners": True}, (0, -4, 0, -4)),
        ("traditional", SEVEN_PAIRS, "K13", {}, (0, -4, -4, -4)),
        ("traditional", SEVEN_PAIRS, "J", {}, (0, -8, -8, -8)),
    ],
)
def test_winning(preset, shown, last, switches, expected):
    deal = after(position(preset, shown, stock=last, **switches), Draw())
    deal = after(deal, Win(tile(last), melds(shown)))
    assert (deal.outcome, totals(deal)) == ("finished", expected)
    assert refusal(deal, Draw()) == "deal-over"


@pytest.mark.parametrize(
    ("preset", "held", "shown", "reason"),
    [
        ("classic", SEVEN_PAIRS, SEVEN_PAIRS, "not-a-win"),
        ("traditional", "R1 R1 B2 B3 B4", "R1 R1 | B2 B3 B4", "not-a-win"),
        ("classic", WINNING, "R1 R2 R3 R4", "not-a-win"),
        ("classic", "R12 R13 R1", "R12 R13 R1", "no-wrap"),
    ],
)
def test_false_wins(preset, held, shown, reason):
    deal = after(position(preset, held), Draw())
    assert refusal(deal, Win(tile("Y1"), melds(shown))) == reason


def test_showing_the_indicators_twin():
    deal = position("traditional", "Y12 R1", stock="Y1 Y3")
    shown = after(deal, Show())
    assert refusal(shown, Show()) == "too-late-to-show"
    assert totals(passing(shown, 2)) == (0, -1, -1, -1)
    assert refusal(deal._replace(turns=4), Show()) == "too-late-to-show"
    assert refusal(position("traditional", "R1"), Show()) == "not-in-rack"
    drawn = after(position("traditional", "R1", stock="Y12"), Draw())
    assert refusal(drawn, Show()) == "too-late-to-show"
    for preset in ("classic", "101"):
        assert refusal(position(preset, "Y12"), Show()) == "no-showing"


def test_all_but_the_top_discards_are_reshuffled():
    before = passing(new_deal(PRESETS["classic"], 1), 48)
    deal = passing(before, 1)
    assert (len(deal.stock), deal.log[-1].reshuffled) == (45, True)
    assert deal.piles[1:] == tuple(pile[-1:] for pile in before.piles[1:])


@pytest.mark.parametrize(
    ("rules", "turns", "outcome"),
    [
        ("classic", 150, "turn-limit"),
        ({"preset": "classic", "turn_limit": None}, LONGEST_DEAL, "turn-limit"),
        ("traditional", 49, "stock-out"),
        ({"preset": "101", "stock_out": "void"}, 21, "stock-out"),
    ],
)
def test_a_void_deal_is_replayed_with_new_tiles_and_the_same_starter(rules, turns, outcome):
    game = new_game(read_rules(rules), 1)
    game = game._replace(deal=passing(game.deal, turns))
    assert (game.deal.outcome, game.score.void, game.is_over) == (outcome, True, False)
    again = game.next_deal().deal
    assert (again.number, again.starter) == (2, 0)
    assert again.racks != new_deal(again.rules, 1).racks


def test_a_match_passes_the_start_on_and_adds_up():
    game = new_game(read_rules({"preset": "101", "discard_fines": False}), 1, length=3)
    for starter in range(3):
        game = game.next_deal() if starter else game
        assert (game.deal.starter, game.is_over) == (starter, False)
        game = game._replace(deal=passing(game.deal, 21))
    assert (game.is_over, game.standing.totals) == (True, (606,) * 4)
    assert game.up_to(2).standing.totals == (404,) * 4


def test_a_traditional_match_ends_at_nought():
    game = new_game(PRESETS["traditional"], 1, length=30)
    won = after(position("traditional", SEVEN_PAIRS, stock="J"), Draw())
    won = after(won, Win(OKEY, melds(SEVEN_PAIRS)))
    for _ in range(2):
        game = game._replace(deal=won).next_deal()
    game = game._replace(deal=won)
    assert (game.is_over, game.standing.totals) == (True, (20, -4, -4, -4))


def test_a_taken_discard_must_be_used_or_put_back():
    start = position("101", f"{OPENING} Y2 Y4", offer="B1")
    deal = after(start, Take(), *lays(OPENING))
    assert refusal(deal, discard("Y2")) == "taken-unused"
    deal = after(deal, PutBack())
    assert (deal.racks, deal.piles, deal.table) == (start.racks, start.piles, ())
    assert deal.pick_ups(0) == deal.known[0] == ()
    assert refusal(deal, Take()) == "already-put-back"
    assert refusal(after(deal, Draw()), PutBack()) == "nothing-taken"


def test_a_short_opening_can_be_taken_up():
    drawn = after(position("101", "K2 K3 K4 Y2"), Draw())
    assert refusal(drawn, TakeUp()) == "nothing-laid"
    deal = after(drawn, *lays("K2 K3 K4"))
    assert refusal(deal, discard("Y2")) == "below-threshold"
    assert after(deal, TakeUp()) == drawn


@pytest.mark.parametrize("retreat", [discard("Y2"), TakeUp(), PutBack()])
def test_a_failed_opening_is_fined_once_a_turn(retreat):
    start = position("101", "K2 K3 K4 Y2", offer="B1", failed_opening_fine=True)
    deal = after(start, Take(), *lays("K2 K3 K4"), retreat)
    assert (deal.table, deal.fines[0].failed_openings, deal.log[-1].fine) == ((), 1, 101)
    deal = after(deal, Draw()) if deal.phase == "draw" else deal
    deal = after(deal, *lays("K2 K3 K4"))
    assert step(deal, discard("Y2")).note.key == "turn.too-few-points"
    assert after(deal, TakeUp()).fines[0].failed_openings == 1


def test_an_escalating_opening_must_beat_the_last():
    deal = position("101", f"{OPENING} Y2", f"{OPENING} Y2", FIVE_PAIRS + " Y2", escalating=True)
    deal = after(deal, Draw(), *lays(OPENING), discard("Y2"), Draw())
    assert deal.turn.needed == Opening(102, 5)
    assert refusal(after(deal, *lays(OPENING)), discard("Y2")) == "below-threshold"
    deal = after(deal, discard("Y2"), Draw(), *lays(FIVE_PAIRS), discard("Y2"))
    assert deal.to_beat[deal.seat] == Opening(101, 5)


def test_elden_needs_nobody_to_have_opened():
    deal = position("101", OPENING)
    finish = (Draw(), *lays(OPENING), discard("Y1"))
    assert totals(after(deal, *finish)) == (-202, 404, 404, 404)
    table = (read_meld(tiles("Y7 Y8 Y9"), deal.setting),)
    second = deal._replace(opened=("none", "melds", "none", "none"), table=table)
    assert totals(after(second, *finish)) == (-101, 14, 202, 202)
    partners = position("101", OPENING, partners=True)
    assert totals(after(partners, *finish)) == (-202, 404, 0, 404)


@pytest.mark.parametrize(("void", "outcome"), [(True, "all-pairs"), (False, None)])
def test_four_pair_openers(void, outcome):
    deal = position("101", *[FIVE_PAIRS + " Y2"] * 4, all_pairs_void=void)
    turn = (Draw(), *lays(FIVE_PAIRS), discard("Y2"))
    deal = after(deal, *turn * 4)
    assert deal.outcome == outcome
    if not void:
        assert refusal(deal, Take()) == "pair-opener"


def test_an_exchange_fines_whoever_laid_that_okey():
    racks = ("R4 J R6 B1", "J B1", "R7 R5 B1", "K13")
    deal = position("101", *racks, stock="Y1 Y3 Y5", exchanged_okey_fine=True)
    deal = deal._replace(opened=("melds",) * 4)
    deal = after(deal, Draw(), *lays("R4 J R6"), discard("B1"))
    deal = after(deal, Draw(), Place(OKEY, 1), discard("B1"), Draw(), Place(tile("R7"), 1))
    assert [fines.exchanged_okeys for fines in deal.fines] == [0, 1, 0, 0]
    assert deal.known[2] == (OKEY,)
    deal = after(deal, discard("R5"))
    assert totals(deal) == (1, 3 + 101, 1 + 5 + 101 + 101, 13)


def test_positions_start_with_the_deal_as_dealt():
    dealt = new_deal(PRESETS["classic"], 9)
    deal = passing(dealt, 3)
    seen = list(replayed(deal))
    assert (seen[0], seen[-1], len(seen)) == (dealt, deal, 7)
