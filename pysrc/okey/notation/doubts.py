"""Text that could mean two things is read both ways, and asked about if both make sense."""

from collections.abc import Callable, Iterator

from okey.errors import BadInput, Note, Reading, note
from okey.notation.writing import write_groups
from okey.tiles import Piece, codes

Groups = list[list[Piece]]

_CODE = "ambiguous-text"
# Each doubles the readings. Beyond this many, the question is asked with none.
_MOST_DOUBTS = 4


class Doubts:
    """One way of settling every doubt. A writer is consistent, so like doubts are settled alike."""

    def __init__(self, granted: frozenset[str]) -> None:
        self.granted = granted
        self.met: dict[str, Note] = {}
        self.must_ask = False

    def grants(self, key: str, about: str = "", /, **particulars: object) -> bool:
        """Whether this reading takes the second of the two meanings that the question offers."""
        self.met.setdefault(key + about, note(_CODE, key, **particulars))
        return key + about in self.granted

    def confirm(self, key: str, /, **particulars: object) -> None:
        """Have a likely meaning offered, and not taken for granted."""
        self.met.setdefault(key, note(_CODE, key, **particulars))
        self.must_ask = True


def settle(read: Callable[[Doubts], Groups], lang: str) -> Groups:
    """The one meaning that `read` finds. With several, or none, it raises."""
    attempts = list(_attempts(read, frozenset(), frozenset()))
    sound = [(doubts, groups) for doubts, groups in attempts if isinstance(groups, list)]
    if not sound:
        raise next(error for _, error in attempts if isinstance(error, BadInput))
    options = list({repr(groups): groups for _, groups in sound}.values())
    first = sound[0][0]
    if len(options) == 1 and not first.must_ask:
        return options[0]
    # Ask about a doubt on which the readings differ.
    open_keys = frozenset().union(*(first.granted ^ doubts.granted for doubts, _ in sound))
    error = BadInput(first.met[min(first.met, key=lambda key: key not in open_keys)], _CODE)
    error.readings = [
        Reading(text=write_groups(groups, lang), tiles=codes(stretch))
        for groups, stretch in zip(options, _differing(options), strict=True)
    ]
    raise error


def _attempts(
    read: Callable[[Doubts], Groups], granted: frozenset[str], settled: frozenset[str]
) -> Iterator[tuple[Doubts, Groups | BadInput]]:
    doubts = Doubts(granted)
    try:
        yield doubts, read(doubts)
    except BadInput as error:
        yield doubts, error
    for key in [key for key in doubts.met if key not in settled]:
        if len(granted) == _MOST_DOUBTS:
            raise BadInput(doubts.met[key], _CODE)
        settled |= {key}
        yield from _attempts(read, granted | {key}, settled)


def _differing(options: list[Groups]) -> list[list[Piece]]:
    """The stretch of each reading in which they differ, with a tile on either side."""
    rows = [[piece for group in groups for piece in group] for groups in options]
    if len(rows) < 2:
        return rows
    start = max(_shared_length(rows) - 1, 0)
    end = max(_shared_length([row[start:][::-1] for row in rows]) - 1, 0)
    end = min(end, max(min(map(len, rows)) - start - 2, 0))
    return [row[start : len(row) - end] for row in rows]


def _shared_length(rows: list[list[Piece]]) -> int:
    same = [len(set(column)) == 1 for column in zip(*rows, strict=False)]
    return [*same, False].index(False)
