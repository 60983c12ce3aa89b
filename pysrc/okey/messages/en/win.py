"""How near a rack of the 14-tile game is to winning."""

from okey.messages import Catalogue

MESSAGES: Catalogue = {
    "rack-size": "This game is played with 14 tiles, or 15 before the discard. The rack has {count}.",
    "melds": "All 14 tiles are in runs and sets: this rack wins.",
    "pairs": "Seven pairs: this rack wins.",
    "discard-melds": "Discard {tile} and you win: the other 14 tiles are all in runs and sets.",
    "discard-pairs": "Discard {tile} and you win with seven pairs.",
    "multiplied": "{what} That scores {factor} times an ordinary win.",
    "away": "This rack is {count:tiles} from a win. {chances}",
    "discard-away": "Discard {tile} and you are {count:tiles} from a win. {chances}",
    "outs": {"one": "Only 1 unseen tile would help.", "other": "{count} unseen tiles would help."},
    "no-outs": "Every tile that would help has already been seen.",
    "hint-wins": "There is a win here, in {count:melds}.",
    "hint-pairs": "There is a win here. Look for twins, not runs and sets.",
    "hint-away": "No win yet: the nearest is {count:tiles} away.",
    "hint-away-pairs": "No win yet: the nearest is seven pairs, {count:tiles} away.",
    "hint-meld": "Start with {meld}.",
    "hint-partial": "Keep {tiles} together: they can become a meld.",
    "hint-discard": "The tile to let go is {tile}.",
    "hint-spare": "You can do without {tiles}.",
}
