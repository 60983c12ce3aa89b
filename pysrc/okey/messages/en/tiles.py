"""What tiles are, and what an indicator makes of them."""

from okey.messages import Catalogue

MESSAGES: Catalogue = {
    "read": "Read as {tiles}.",
    "none": "No tiles.",
    "okey": "The indicator is {indicator}, so the next number in its colour, {okey}, is the okey. Both copies are wild.",
    "okey-after-13": "The indicator is {indicator}, and after 13 the count starts again, so {okey} is the okey. Both copies are wild.",
    "false-joker-wild": "The two false jokers are wild too, which makes four wild tiles.",
    "false-joker-face": "The two false jokers are not wild: each plays as an ordinary {okey}.",
}
