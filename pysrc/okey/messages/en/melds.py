"""Why tiles make a meld, or make none."""

from okey.messages import Catalogue

MESSAGES: Catalogue = {
    "run": "{tiles} make a run worth {points:points}: one colour, with the numbers in a row.",
    "set": "{tiles} make a set worth {points:points}: one number, with no colour twice.",
    "plain-run": "{tiles} make a run: one colour, with the numbers in a row.",
    "plain-set": "{tiles} make a set: one number, with no colour twice.",
    "pair": "{tiles} make a pair: they count as the same tile twice.",
    "all-wild": "{tiles} are all wild, so they can stand for any run or set of that size.",
    "one-tile": "{tiles} alone is no meld: a run or a set needs at least three tiles.",
    "too-short": "{tiles} are only two tiles. A run or a set needs at least three, and a pair needs two that are identical.",
    "duplicate-colour": "{tile} is there twice, and a set takes each colour only once.",
    "duplicate-number": "{tile} is there twice, and a run takes each number only once.",
    "long-set": "{tiles} are too many for a set: there are only four colours.",
    "long-run": "A {colour:colour} run cannot hold {count:tiles}: the numbers stop at 13.",
    "wrong-colour": "A run keeps to one colour, so a {colour:colour} run has no place for {tiles}.",
    "wrong-number": "A set keeps to one number, so a set of {number}s has no place for {tiles}.",
    "no-pattern": "{tiles} share neither one colour, as a run does, nor one number, as a set does.",
    "no-wrap": "{tile} cannot follow 13: here a 1 only starts a run.",
    "past-one": "{tile} may follow 13, but the run ends there: a 2 can never come next.",
    "gap": "{tiles} are not in a row: the run lacks {missing}.",
    "gap-with-wild": "Between {tiles} the run lacks {missing}, and each wild tile fills only one gap.",
    "wrong-pin": "These tiles make a meld, but not with a wild tile standing for {pins}.",
}
