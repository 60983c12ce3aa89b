"""What one deal costs each player, item by item. Players are numbered 1 to 4.

Takes `finisher` (absent if nobody finished), `with_okey` and `names`. For 101 also `elden`, and
`players`: four objects with `opened`, either `rack` or its sum `left` (a number, or text such as
`12 + 7`), and `fines` (counts of `discards`, `failed_openings` and `exchanged_okeys`). For the
14-tile game also `seven_pairs`, and `shown` (who showed the indicator's twin). Gives `scores`,
`void`, `message`, and `players`, each with `score` and `items` (`points`, `reason`, `message`).
"""

from okey.api.positions import read_setting
from okey.api.request import Reply, Request
from okey.api.scores import read_ending, read_names, score_fields
from okey.scoring import score_deal


def answer(request: Request) -> Reply:
    setting, names = read_setting(request), read_names(request)
    ending = read_ending(request, setting, names)
    return score_fields(request, ending, score_deal(ending, setting.rules), names)
