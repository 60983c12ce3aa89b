"""What an indicator makes of the other tiles."""

from okey.api.fields import Explained, explain
from okey.errors import note
from okey.messages import phrase
from okey.reading.decoding import required
from okey.reading.fields import Request
from okey.reading.tiles import read_setting
from okey.tiles import HIGHEST, okey_for


class IndicatorReply(Explained):
    indicator: str
    okey: str
    false_joker: str
    """The face that it plays as, or `wild`."""
    wild_count: int
    false_joker_message: str


def answer(request: Request, lang: str) -> IndicatorReply:
    setting = read_setting(request)
    indicator, wild = required(setting.indicator, "indicator"), setting.rules.false_joker_wild
    okey = okey_for(indicator)
    key = "tiles.okey-after-13" if indicator.number == HIGHEST else "tiles.okey"
    false_key = "tiles.false-joker-wild" if wild else "tiles.false-joker-face"
    return {
        "indicator": indicator.code,
        "okey": okey.code,
        "false_joker": "wild" if wild else okey.code,
        "wild_count": sum(n for tile, n in setting.in_play().items() if setting.is_wild(tile)),
        **explain(note("okey", key, indicator=indicator, okey=okey), lang),
        "false_joker_message": phrase(false_key, lang, okey=okey),
    }
