"""Choosing the parts that leave the least in the rack: branch and bound, with a memo.

Each search takes a `limit` and answers only with a packing that leaves less. Side conditions (the
opening's points, parts that must be there) are tried for nothing first, on the packing that ignores
them; that packing is also their bound.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from okey.scoring import OKEY_IN_RACK
from okey.solver.masks import NUMBER_AT, indexes
from okey.solver.parts import FREED_OKEY, OWN_OKEY, REAL, WIDTH, Part, Stock

ENDLESS = 10_000

Want = Callable[[Part], bool]
"""A test that some part of the packing must pass."""

_Option = tuple[int, int, Part | None]
"""What a step takes from the stock, what it leaves in the rack, and its part if it has one."""


class Packing(NamedTuple):
    left: int
    parts: tuple[Part, ...]

    def after(self, parts: Sequence[Part], left: int = 0) -> "Packing":
        return Packing(self.left + left, (*parts, *self.parts))


class Packer:
    """Searches of one stock with one list of parts, which share what they learn."""

    def __init__(self, stock: Stock, parts: list[Part]) -> None:
        self.stock, self.parts = stock, parts
        self._overdrawn = stock.overdrawn
        self._tiles_from = stock.unit[0]
        self._parkings = [part for part in parts if part.need < self._tiles_from]
        self._floor: dict[int, int] = {}
        self._least = {0: 0}
        self._choice: dict[int, tuple[Part | None, int]] = {}
        self._reach = {0: 0}
        self._openings: dict[tuple[int, int], Packing | int] = {}
        self._arrange([part for part in parts if part.need >= self._tiles_from])

    def _arrange(self, parts: list[Part]) -> None:
        """File each step under its highest tile, where the search will meet it."""
        stock = self.stock
        steps: dict[int, list[_Option]] = {}
        wanted = 0
        for part in sorted(parts, key=lambda part: -part.fillers.count(REAL)):
            steps.setdefault((part.need.bit_length() - 1) // WIDTH, []).append((part.need, 0, part))
            wanted |= part.need
        for part in stock.discards():
            steps.setdefault((part.need.bit_length() - 1) // WIDTH, []).append((part.need, 0, part))
        costs = {stock.unit[at]: NUMBER_AT[at] for at in indexes(stock.held.once)}
        self._idle = [(unit, cost) for unit, cost in costs.items() if not wanted & 3 * unit]
        costs |= {stock.okey_unit[filler]: OKEY_IN_RACK for filler in (OWN_OKEY, FREED_OKEY)}
        for unit, cost in costs.items():
            steps.setdefault(unit.bit_length() // WIDTH, []).append((unit, cost, None))
        # A slot is forgotten once no tile left can use it, so that more states coincide.
        self._options: list[list[_Option]] = [[]]
        self._live = [0]
        live = -stock.discard
        for counter in range(stock.overdrawn.bit_length() // WIDTH):
            options = steps.get(counter, [])
            for need, _, _ in options:
                live |= need & -need
            self._options += [options] * WIDTH
            self._live += [live] * WIDTH

    def pack(self, state: int, points: int, wants: Sequence[Want], limit: int) -> Packing | None:
        """The best packing that counts `points` toward the opening and meets every want."""
        best = self._with_parking(state, points, limit)
        unmet = [want for want in wants if best and not any(map(want, best.parts))]
        if best is None or not unmet:
            return best
        floor, best = best.left, None
        for part in filter(unmet[0], self.parts):
            rest = state - part.need
            if limit > floor and not rest & self._overdrawn:
                others = [want for want in wants if not want(part)]
                if found := self.pack(rest, points - part.points, others, limit):
                    best, limit = found.after([part]), found.left
        return best

    def _with_parking(self, state: int, points: int, limit: int) -> Packing | None:
        """Also try parts of okeys alone. There are many, and nearly all come to the same."""
        best = self._without_idle(state, points, limit)
        limit = best.left if best else limit
        floors: dict[tuple[int, int], int] = {}
        for part in self._parkings:
            rest = state - part.need
            if not limit or rest & self._overdrawn:
                continue
            okeys = part.need & -self.stock.discard
            if floors.get((okeys, part.points), 0) >= limit:
                continue
            if (okeys, part.points) not in floors:
                free = self._with_parking(state - okeys, points - part.points, limit)
                floors[okeys, part.points] = free.left if free else limit
                if free is None:
                    continue
                if not (state - part.need - _need_of(free)) & self._overdrawn:
                    best, limit = free.after([part]), free.left
                    continue
            if found := self._with_parking(rest, points - part.points, limit):
                best, limit = found.after([part]), found.left
        return best

    def _without_idle(self, state: int, points: int, limit: int) -> Packing | None:
        """Charge at once for tiles that are in no part, but for one that may be the discard."""
        spared, left = state // self.stock.discard & 1, 0
        for unit, cost in self._idle:
            if count := state // unit & 3:
                state -= (count - spared) * unit
                left += (count - spared) * cost
                spared = 0
        found = self._opening(state & self._live[state.bit_length()], points, limit - left)
        return found and found.after((), left)

    def _opening(self, state: int, points: int, limit: int) -> Packing | None:
        known = self._openings.get((state, points), 0)
        if isinstance(known, Packing):
            return known if known.left < limit else None
        if known >= limit or self._search(state, limit) >= limit:
            return None
        floor = self._least[state]
        best: Packing | None = self._chosen(state)
        if best and sum([part.points for part in best.parts]) < points:
            best = None
            hopeful = self._most_points(state & -self.stock.okey_unit[FREED_OKEY]) >= points
            for need, left, part in self._options[state.bit_length()] if hopeful else ():
                rest = state - need
                if limit > floor and not rest & self._overdrawn:
                    rest &= self._live[rest.bit_length()]
                    still = points - part.points if part else points
                    if found := self._opening(rest, max(still, 0), limit - left):
                        best = found.after([part] if part else [], left)
                        limit = best.left
        self._openings[state, points] = best or limit
        return best

    def _search(self, state: int, limit: int) -> int:
        """The least that can be left if that is below `limit`, or else a floor for it."""
        least, floors, live, overdrawn = self._least, self._floor, self._live, self._overdrawn
        if state in least:
            return least[state]
        if floors.get(state, 0) >= limit:
            return floors.get(state, 0)
        floor, choice = ENDLESS, None
        for need, left, part in self._options[state.bit_length()]:
            rest = state - need
            if rest & overdrawn:
                continue
            if left < limit:
                rest &= live[rest.bit_length()]
                known = least.get(rest)
                if known is None:
                    known = floors.get(rest, 0)
                    if left + known < limit:
                        known = self._search(rest, limit - left)
                left += known
                if left < limit:
                    limit, choice = left, (part, rest)
                    if not left:
                        break
            if left < floor:
                floor = left
        if choice is None:
            floors[state] = floor
            return floor
        least[state], self._choice[state] = limit, choice
        return limit

    def _chosen(self, state: int) -> Packing:
        left, parts = self._least[state], []
        while state:
            part, state = self._choice[state]
            if part:
                parts.append(part)
        return Packing(left, tuple(parts))

    def _most_points(self, state: int) -> int:
        """The most that these tiles, with no slots and no discard, count toward the opening."""
        most = self._reach.get(state)
        if most is None:
            most = 0
            for need, _, part in self._options[state.bit_length()]:
                rest = state - need
                if (part is None or part.points) and not rest & self._overdrawn:
                    most = max(most, self._most_points(rest) + (part.points if part else 0))
            self._reach[state] = most
        return most


def _need_of(packing: Packing) -> int:
    return sum(part.need for part in packing.parts)
