"""What a rack is worth as its player has arranged it: only tiles side by side make a meld."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from okey.errors import Note
from okey.explain.game import said
from okey.game import Deal
from okey.melds import SHORTEST, Meld, read_meld
from okey.moves import Lay, Turn, play
from okey.placing import accepts
from okey.scoring import turn_penalty
from okey.setting import Setting
from okey.solver.win import Study
from okey.tiles import Tile, Tiles, in_order

_CHANCE_PAIRS = 3


class Span(NamedTuple):
    """A meld whose first tile is at `start` in the row with index `row`."""

    row: int
    start: int
    meld: Meld

    @property
    def places(self) -> set[tuple[int, int]]:
        return {(self.row, self.start + offset) for offset in range(len(self.meld.tiles))}


def _spans_in(rows: Sequence[Tiles], setting: Setting, *, pairs: bool) -> list[Span]:
    """The best pairs, or the best runs and sets, that each unbroken row of tiles divides into."""
    return [
        Span(index, start, meld)
        for index, row in enumerate(rows)
        for start, meld in _divided(row, setting, pairs)
    ]


@lru_cache(maxsize=128)
def _divided(row: Tiles, setting: Setting, pairs: bool) -> tuple[tuple[int, Meld], ...]:
    best: dict[int, tuple[int, tuple[tuple[int, Meld], ...]]] = {len(row): (0, ())}
    for start in reversed(range(len(row))):
        best[start] = best[start + 1]
        for meld in _melds_from(row[start:], setting, pairs):
            worth, rest = best[start + len(meld.tiles)]
            worth += meld.points if setting.rules.is_101 and not pairs else len(meld.tiles)
            if worth >= best[start][0]:
                best[start] = (worth, ((start, meld), *rest))
    return best[0][1]


def _melds_from(row: Tiles, setting: Setting, pairs: bool) -> Iterator[Meld]:
    for length in range(2, min(2, len(row)) + 1) if pairs else range(SHORTEST, len(row) + 1):
        faces = [face for tile in row[:length] if (face := setting.face(tile))]
        colours, numbers = ({face[part] for face in faces} for part in range(2))
        if len(colours) > 1 and len(numbers) > 1:
            return
        if isinstance(meld := read_meld(row[:length], setting), Meld):
            yield meld


class Figure(NamedTuple):
    label: Note
    value: int
    needed: int | None = None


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
    melds = _spans_in(rows, setting, pairs=False)
    pairs = _spans_in(rows, setting, pairs=True) if deal.rules.counts_pairs else []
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
