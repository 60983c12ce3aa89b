"""What a described position leaves out, filled with what is usual. Replies name each assumption."""

from okey.game.deal import at_seat
from okey.moves import why_not_take
from okey.position import OPPOSITE, Other, Position, fullest_stock, tiles_on
from okey.rules import SEATS

_TILES_IN_AN_OPENING = 16
_DRAWS_BEFORE_AN_OPENING = 5
_TURNS_FOR_A_DRAW = 1.2
_FEWEST_ASSUMED = 4


def completed(position: Position) -> Position:
    """A discard that may not be taken is no offer."""
    if "others" in position.left_out:
        position = position._replace(others=_usual_others(position))
    if "stock" in position.left_out:
        position = position._replace(stock=_usual_stock(position))
    if position.offer and why_not_take(position.offer, position.opened, position.rules):
        position = position._replace(offer=None)
    if "turns" in position.left_out:
        # Nobody knows which discard came last, and a low one is likeliest.
        seen = tuple(sorted(position.piles[OPPOSITE], key=lambda tile: -tile.number))
        position = position._replace(piles=at_seat(position.piles, OPPOSITE, seen))
        drawn = fullest_stock(position.rules) - position.stock
        position = position._replace(turns=round(drawn * _TURNS_FOR_A_DRAW))
    return position._replace(left_out=())


def _usual_others(position: Position) -> tuple[Other, ...]:
    """The table's tiles that are not the reader's came from a few rivals, in equal parts."""
    size, opened = position.rules.rack_size, position.opened
    own = size + (not position.offer) - len(position.rack) if opened != "none" else 0
    laid = max(len(tiles_on(position.table)) - own, 0)
    has_pairs = opened != "pairs" and any(meld.kind == "pair" for meld in position.table)
    count = min(max(round(laid / _TILES_IN_AN_OPENING), bool(laid), has_pairs), SEATS - 1)
    left = max(size - max(laid // max(count, 1), _TILES_IN_AN_OPENING), _FEWEST_ASSUMED)
    rivals = [Other("pairs" if has_pairs and not at else "melds", left) for at in range(count)]
    return (*[Other("none", size)] * (SEATS - 1 - count), *rivals)


def _usual_stock(position: Position) -> int:
    rules, is_drawn = position.rules, position.phase == "play"
    discards = sum(map(len, position.piles))
    drawn = discards + (is_drawn and not position.taken) - rules.starter_extra_tile
    everyone = (position.opened, *(other.opened for other in position.others))
    openers = SEATS - everyone.count("none") if rules.is_101 else 0
    drawn = max(drawn, min(openers, SEATS - 1) * _DRAWS_BEFORE_AN_OPENING, 0)
    return max(fullest_stock(rules) - drawn, int(not is_drawn))
