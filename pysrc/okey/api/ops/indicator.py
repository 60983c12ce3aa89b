"""What an indicator makes of the other tiles.

Takes `indicator`. Gives `okey` (the wild face), `false_joker` (`"wild"`, or the face that it plays
as), `wild_count`, `message` and `false_joker_message`.
"""

from okey.api.positions import read_setting
from okey.api.request import Reply, Request
from okey.errors import note
from okey.tiles import HIGHEST, okey_for


def answer(request: Request) -> Reply:
    setting = read_setting(request)
    indicator, wild = setting.indicator, setting.rules.false_joker_wild
    if indicator is None:
        raise request.fault("indicator", "input.missing")
    okey = okey_for(indicator)
    key = "tiles.okey-after-13" if indicator.number == HIGHEST else "tiles.okey"
    false_key = "tiles.false-joker-wild" if wild else "tiles.false-joker-face"
    return {
        "indicator": indicator.code,
        "okey": okey.code,
        "false_joker": "wild" if wild else okey.code,
        "wild_count": sum(n for tile, n in setting.in_play().items() if setting.is_wild(tile)),
        **request.explain(note("okey", key, indicator=indicator, okey=okey)),
        "false_joker_message": request.say(note("false-joker", false_key, okey=okey)),
    }
