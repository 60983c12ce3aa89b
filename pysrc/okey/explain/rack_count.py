"""What a rack is worth as its player has arranged it."""

from collections.abc import Sequence
from typing import NamedTuple

from okey.errors import Note
from okey.explain.game import said
from okey.game import Deal
from okey.game.rack_melds import Span, counts_pairs, spans_in
from okey.moves import Lay, Turn, play
from okey.placing import accepts
from okey.scoring import turn_penalty
from okey.solver.win import Study
from okey.tiles import Tile, Tiles, in_order

_CHANCE_PAIRS = 3


class Figure(NamedTuple):
    label: Note
    value: int
    needed: int | None = None

    @property
    def reached(self) -> bool:
        return self.needed is not None and self.value >= self.needed


class RackCount(NamedTuple):
    spans: list[Span]
    """The melds or the pairs to mark on the rack."""
    figures: list[Figure]
    note: Note = said("rack-arrange")
    layable: Sequence[Span] = ()
    opens: bool = False
    wins: bool = False
    playable: Sequence[tuple[Tile, list[int]]] = ()
    """Each tile that fits the table, with the numbers of the melds that would accept it."""


def count_rack(deal: Deal, seat: int, rows: Sequence[Tiles]) -> RackCount:
    rack, setting = deal.racks[seat], deal.setting
    melds = spans_in(rows, setting, pairs=False)
    pairs = spans_in(rows, setting, pairs=True) if counts_pairs(deal.rules) else []
    if not deal.rules.is_101:
        return _toward_a_win(deal, rack, melds, pairs)
    turn = deal.turn if deal.seat == seat else None
    turn = turn or Turn(setting, rack, deal.table, deal.opened[seat], deal.to_beat[seat])
    has_opened = turn.opened != "none" or turn.reaches_opening
    count = (_after_opening if has_opened else _toward_opening)(turn, melds, pairs)
    takers = (
        (tile, [to for to, meld in enumerate(deal.table, 1) if accepts(meld, tile, setting)])
        for tile in in_order(set(rack))
    )
    return count._replace(playable=[(tile, numbers) for tile, numbers in takers if numbers])


def _toward_a_win(deal: Deal, rack: Tiles, melds: list[Span], pairs: list[Span]) -> RackCount:
    size = deal.rules.rack_size
    pairs = _meant(pairs, melds, enough=size // 2)
    in_melds = sum(len(span.meld.tiles) for span in melds)
    # All fifteen tiles can be in melds that leave none to discard.
    wins = max(in_melds, 2 * len(pairs)) >= size and not Study(rack, deal.setting).away
    figures = [Figure(said("count-tiles"), min(in_melds, size - (not wins)), size)]
    if deal.rules.seven_pairs:
        figures.append(Figure(said("count-pairs"), len(pairs), size // 2))
    news = said("rack-wins" if wins else "rack-arrange")
    return RackCount(_marked(melds, pairs), figures, news, wins=wins)


def _after_opening(turn: Turn, melds: list[Span], pairs: list[Span]) -> RackCount:
    by_pairs = turn.opened == "pairs" or turn.laid.pairs
    spans, _ = _layable(turn, pairs if by_pairs else _clear_of(melds, pairs))
    at_risk = turn_penalty(turn._replace(opened="pairs" if by_pairs else "melds"))
    return RackCount(spans, [Figure(said("count-at-risk"), at_risk)], layable=spans)


def _toward_opening(turn: Turn, melds: list[Span], pairs: list[Span]) -> RackCount:
    needed = turn.needed._replace(points=max(turn.needed.points, 1))
    pairs = _meant(pairs, melds, enough=needed.pairs - turn.laid.pairs)
    points = turn.laid.points + sum(span.meld.points for span in melds)
    figures = [
        Figure(said("count-points"), points, needed.points),
        Figure(said("count-pairs"), turn.laid.pairs + len(pairs), needed.pairs),
    ]
    for spans in (melds, pairs):
        laid, after = _layable(turn, spans)
        if after.reaches_opening:
            return RackCount(spans, figures, layable=laid, opens=True)
    short = said("rack-short", laid=points, points=needed.points, pairs=needed.pairs)
    return RackCount(_marked(melds, pairs), figures, short)


def _meant(pairs: list[Span], melds: list[Span], enough: int) -> list[Span]:
    """An okey in a run or a set is in no pair, unless only that makes `enough` pairs."""
    paired = {place for pair in pairs for place in pair.places}
    built = {place for meld in melds if meld.places - paired for place in meld.places}
    meant = [pair for pair in pairs if not (any(pair.meld.wild) and pair.places & built)]
    return pairs if len(meant) < enough <= len(pairs) else meant


def _clear_of(first: list[Span], second: list[Span]) -> list[Span]:
    """The first spans, then those of the second that share no tile with them."""
    used = {place for span in first for place in span.places}
    return [*first, *(span for span in second if not span.places & used)]


def _marked(melds: list[Span], pairs: list[Span]) -> list[Span]:
    """Pairs are marked only if the player seems to be after them: a few meet by chance."""
    in_melds = sum(len(span.meld.tiles) for span in melds)
    by_pairs = not melds or (len(pairs) > _CHANCE_PAIRS and 2 * len(pairs) > in_melds)
    return _clear_of(pairs, melds) if by_pairs else melds


def _layable(turn: Turn, spans: list[Span]) -> tuple[list[Span], Turn]:
    """The spans that the rules let this player lay, one after another, and the turn after them."""
    laid = []
    for span in spans:
        verdict = play(turn, Lay(span.meld.pieces))
        turn = verdict.turn
        if verdict.legal:
            laid.append(span)
    return laid, turn
