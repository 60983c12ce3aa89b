import pytest

from build_scripts.bench._deals import audited_deal, bot_positions, mixed_table
from okey.bots import LEVELS, next_moves
from okey.chance import Chance
from okey.explain.advice.warnings import warning
from okey.game import Draw, Show, Take, Win, new_deal, position_of
from okey.moves import Discard, Place
from okey.rules import PRESETS
from okey.tiles import OKEY
from tests.coach.tables import forget_searches, hinted, position, rehidden, tile, with_switches


@pytest.mark.parametrize("preset", PRESETS)
def test_bots_play_sound_deals(preset):
    outcomes = {audited_deal(PRESETS[preset], seed).outcome for seed in range(0, 256, 31)}
    assert "finished" in outcomes


@pytest.mark.parametrize("preset", PRESETS)
def test_bots_play_sound_deals_under_any_house_rules(preset):
    for seed in range(0, 256, 23):
        audited_deal(with_switches(preset, Chance("switches", seed)), seed)


@pytest.mark.parametrize("preset", PRESETS)
def test_hidden_tiles_change_no_move_hint_or_warning(preset):
    def thoughts(deal):
        forget_searches()
        view = position_of(deal, deal.seat)
        move = Draw() if deal.phase == "draw" else next_moves(view, "medium")[0]
        return (
            [next_moves(view, level) for level in LEVELS],
            hinted(deal),
            warning(view, move, None),
        )

    deals = list(bot_positions(new_deal(PRESETS[preset], 3), mixed_table(228)))[:-1]
    for at, deal in enumerate(deals[::2]):
        other = rehidden(deal, deal.seat, Chance(at))
        assert other.racks != deal.racks
        assert thoughts(other) == thoughts(deal)


def moves(deal, level):
    return next_moves(position_of(deal, deal.seat), level)


WAITING = "R1 R2 R3 R4 B5 B6 B7 B8 R9 B9 Y9 K2 K3 Y6"


@pytest.mark.parametrize("level", LEVELS)
def test_every_bot_takes_a_win(level):
    assert moves(position("classic", WAITING, offer="K4"), level) == (Take(),)
    (win,) = moves(position("classic", f"{WAITING} K4"), level)
    assert isinstance(win, Win)
    assert win.tile == tile("Y6")


def test_only_the_easy_bot_overlooks_a_discard_that_makes_a_meld():
    deal = position("classic", "R1 R2 R3 B4 B5 B6 R9 B9 K2 K3 Y6 K12 R12 Y2", offer="K9")
    assert [moves(deal, level) for level in LEVELS] == [(Draw(),), *[(Take(),)] * 3]


@pytest.mark.parametrize("level", LEVELS)
def test_bots_show_the_indicators_twin(level):
    deal = position("traditional", "R1 R2 R3 B4 B5 B6 R9 B9 K2 K3 Y6 K12 R12 Y12")
    assert moves(deal, level)[0] == Show()


TWO_WAITS = "R1 R2 R3 R4 B1 B2 B3 B4 Y1 Y2 Y3 K7 K8 R11 R12"


@pytest.mark.parametrize(
    ("seen", "thrown"), [("K6 K6 K9 K9", {"K7", "K8"}), ("R10 R10 R13 R13", {"R11", "R12"})]
)
def test_the_hard_bot_gives_up_a_meld_whose_tiles_are_gone(seen, thrown):
    (move,) = moves(position("classic", TWO_WAITS, seen=seen), "hard")
    assert move.tile.code in thrown


@pytest.mark.parametrize(("picked", "thrown"), [("K6", "B10"), ("B9", "K7")])
def test_the_hard_bot_does_not_feed_the_next_player(picked, thrown):
    deal = position("classic", "R1 R2 R3 R4 B1 B2 B3 B4 Y1 Y2 Y3 R12 R13 K7 B10", picked=picked)
    assert moves(deal, "hard") == (Discard(tile(thrown)),)


def test_the_hard_bot_waits_for_an_okey_finish_only_while_the_risk_is_small():
    deal = position("traditional", "R2 R3 R4 R5 B5 B6 B7 B8 K3 K4 K5 K9 K10 J Y1")
    assert moves(deal._replace(turns=4), "hard") == (Discard(tile("Y1")),)
    assert isinstance(moves(deal._replace(turns=44), "hard")[0], Win)
    assert isinstance(moves(deal._replace(turns=4), "medium")[0], Win)


@pytest.mark.parametrize("level", LEVELS)
def test_bots_avoid_a_fine_and_all_but_the_easy_one_exchange(level):
    deal = position("101", "K9 B2 Y5 Y7 R13", table="R9 B9 Y9 J", opened="melds")
    played = moves(deal._replace(stock=()), level)
    placed = [move.tile for move in played if isinstance(move, Place)]
    assert (tile("K9") in placed) == (level != "easy")
    assert played[-1].tile not in (OKEY, tile("K9"))


OPENS = "R10 R11 R12 R13 B10 B11 B12 B13 K2 K3 K4 Y1 Y5 B7 K9"


def test_the_hard_bot_puts_off_opening_until_the_deal_may_end():
    def opens(deal, level="hard"):
        return len(moves(deal, level)) > 1

    deal = position("101", OPENS)
    assert opens(deal, "medium")
    assert not opens(deal)
    assert opens(deal._replace(stock=deal.stock[:3]))
    assert opens(deal._replace(racks=(*deal.racks[:3], deal.racks[3][:1])))
    assert opens(position("101", OPENS, escalating=True))


def test_the_hard_bot_keeps_an_okey_until_the_deal_may_end():
    deal = position("101", "J B2 Y5 K7 R13", table="R4 R5 R6", opened="melds")
    assert len(moves(deal, "hard")) == 1
    threatened = deal._replace(racks=(*deal.racks[:3], deal.racks[3][:1]))
    assert moves(threatened, "hard")[0].tile == OKEY
