"""The coach names every fine that its advice brings, and calls no discard free that is not."""

import pytest

from okey.api import handle
from okey.explain.advice.reasons import plain_reason
from okey.explain.advice.warnings import warning
from okey.game import Take, TakeUp, position_of, step
from okey.messages import say
from okey.moves import Place
from okey.odds.options import Odds
from tests.coach.tables import hinted, position, tile
from tests.coach.test_advice import OPENED, RICH, after, lay

PARTNER = 2
FINED_DISCARD = (
    "1.101.1668.1.A2O2N27KXkx-7JWw-7st0_uv-7Bbo-E2a2M2T2I2A27xyz-7ghij-7FGHIJ-G2b2W2a2S270_MZm-7LYy"
    "-7ERer-7CPp-8wC08jB0B28lI08cK0t37MZz-7RSTUV-7rst-71dq-K271Qd-8uN0c27HUh-8qN08QM0F28mL08uQ08pN0"
    "l38kF08lF08vN08fF08PM08OM0L28oN08nN0g28eF0Y.38c57927"
)


def okey_laid_by(seat, rack, **more):
    deal = position("101", rack, **OPENED, partners=True, exchanged_okey_fine=True, **more)
    return deal._replace(okeys=tuple(okey._replace(seat=seat) for okey in deal.okeys))


def test_a_hint_leaves_a_partners_okey_that_is_not_worth_the_fine():
    for seat, fined in ((1, [1]), (PARTNER, [])):
        deal = okey_laid_by(seat, "R5 K1 Y5 Y9")._replace(stock=())
        fines = after(deal, *hinted(deal).moves).fines
        assert [who for who in range(4) if fines[who].exchanged_okeys] == fined


@pytest.mark.parametrize(("seat", "is_told"), [(PARTNER, True), (1, False)])
@pytest.mark.parametrize(("rack", "offer"), [("R5 K1", ""), ("K1", "R5")])
def test_a_finish_that_fines_the_partner_says_so(seat, is_told, rack, offer):
    advice = hinted(okey_laid_by(seat, rack, offer=offer))
    assert "finish" in say(advice.note)
    assert ("partner is fined 101" in say(advice.note)) == is_told


def test_taking_a_discard_is_worth_less_by_the_fine_that_it_brings_the_partner():
    def take(seat):
        view = position_of(okey_laid_by(seat, "K1 Y5 Y9", offer="R5"), 0)
        choice = Odds(view).of([Take()]).choice
        return choice.forecast.points, say(plain_reason(view, choice))

    (from_rival, _), (from_partner, said) = take(1), take(PARTNER)
    assert from_rival - from_partner == pytest.approx(101)
    assert "partner is fined 101" in said


def test_warns_before_a_partners_okey_is_taken():
    move = Place(tile("R5"), 1)
    deal = okey_laid_by(PARTNER, "R5 K1 Y5 Y9")
    assert "fined 101" in say(warning(position_of(deal, 0), move, after(deal, move).log[-1]).note)


@pytest.mark.parametrize("is_fined", [True, False])
def test_taking_up_names_its_fine_which_a_turn_pays_once(is_fined):
    deal = position("101", f"{RICH} K9", failed_opening_fine=is_fined)
    for fine in (is_fined, False):
        deal = after(deal, lay("R10 R11 R12"))
        advice, before = hinted(deal), deal.fines
        deal = step(deal, TakeUp()).deal
        assert advice.moves == (TakeUp(),)
        assert ("fined 101" in say(advice.note)) == (deal.fines != before) == fine


def test_the_review_names_the_lay_offs_that_make_a_discard_safe():
    moments = handle({"op": "review", "record": FINED_DISCARD})["moments"]
    message = next(moment["message"] for moment in moments if moment["reason"] == "fine")
    assert "red 11, red 12, blue 2, yellow 6 and yellow 11 on the table" in message


def test_a_void_deal_that_charges_the_twin_does_not_score_nothing():
    reply = handle({"op": "score", "rules": "traditional", "shown": 1})
    assert reply["scores"] == [0, -1, -1, -1]
    said = [item["message"] for player in reply["players"] for item in player["items"]]
    assert not any("scores nothing" in message for message in said)
