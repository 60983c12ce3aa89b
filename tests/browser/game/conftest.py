import pytest

from tests.browser.game.seat import PHONE, QUICK, Seat, storing


@pytest.fixture
def sit(harness):
    """Opens `<okey-game>` on a phone. With a `record`, that saved game is continued."""

    def sit(attributes="", *, record=None, settings=None, lang="en", script="", **options):
        stored = storing("game-settings", QUICK | (settings or {}))
        if record:
            stored += storing("game", {"record": record, "level": "easy"})
        html = f"<okey-game sync-url {attributes}></okey-game>"
        seat = Seat(harness.open(html, lang=lang, init_script=stored + script, **PHONE | options))
        if record:
            seat.start()
        return seat

    return sit
