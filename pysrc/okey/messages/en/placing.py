"""Why a tile goes onto a table meld, or does not."""

from okey.messages import Catalogue

MESSAGES: Catalogue = {
    "low": "{tile} is laid off at the low end of {meld}.",
    "high": "{tile} is laid off at the high end of {meld}.",
    "fourth-colour": "{tile} is laid off on {meld} as its fourth colour.",
    "beside-okey": "{tile} is laid off on {meld}. The okey stays, since it can stand for another missing colour.",
    "exchange": "The okey in {meld} stands for {face}, so {tile} takes its place and the okey goes to your rack.",
    "exchange-fined": "The okey in {meld} stands for {face}, so {tile} takes its place and the okey goes to your rack. If another player laid that okey, they are fined.",
    "pair-closed": "{tile} cannot go on {meld}: a pair takes no lay-off and no exchange.",
    "full-set": "{tile} cannot be laid off: {meld} already has all four colours.",
    "full-run": "{tile} cannot be laid off: {meld} already has all 13 numbers.",
    "no-joker": "{meld} holds no okey to exchange {tile} for.",
    "joker-for-joker": "An okey is never exchanged for an okey. The one in {meld} comes out only for the tile that it stands for.",
    "ambiguous-joker": "{tile} cannot take the okey from {meld}: it could be more than one of the missing colours. A set gives up its okey only once it has three real tiles.",
    "ambiguous-full": "{tile} cannot take an okey from {meld}: with only two real tiles, neither okey has a fixed colour.",
    "other-tile": "In {meld} the okey stands for {wanted:or}, so {tile} cannot take its place.",
    "wrong-number": "{tile} does not fit {meld}: every tile in it must be number {number}.",
    "duplicate-colour": "{tile} does not fit {meld}: that colour is already there.",
    "wrong-colour": "{tile} is the wrong colour for {meld}, which goes on with {wanted:or}.",
    "inside-run": "{tile} is already in {meld}, which grows only at its ends, with {wanted:or}.",
    "not-adjacent": "{tile} would leave a gap: {meld} goes on with {wanted:or}.",
    "before-one": "{tile} cannot come before 1: a run does not go round the corner.",
    "closed-low": "Nothing comes before 1, so the okey can only go at the high end of {meld}.",
    "closed-high": "Nothing follows 13, so the okey can only go at the low end of {meld}.",
    "none-left": "You cannot hold {tile}: every copy of it is already in sight.",
    "takes": "{meld} takes {tiles:or}.",
    "exchanges": "{tiles:or} exchanges for its okey.",
    "takes-none": "{meld} takes none of these tiles as a lay-off.",
}
