"""Seeded positions of 101 that are hard to solve, and the solvers' comparison with the searches."""

from collections import Counter

from okey.chance import Chance
from okey.melds import read_meld
from okey.moves import Discard, Lay, Opening, Turn, play, replay
from okey.rules import OPENED, Rules
from okey.setting import Setting
from okey.solver.best import best_turn
from okey.solver.opening import best_opening, opening_draws
from okey.tiles import COLOURS, FACES, OKEY, Piece, Tile
from tests.solver import turn_oracle as oracle

FORBIDDEN = ("exchange", "lay-off", "lay-off-then-exchange", "meld")
FULL_SIZE_OPEN_EACH = 10
FULL_SIZE_BEST_EACH = 100


def crowd(chance, at_least):
    """The faces of a few colours over a few numbers, where melds overlap most."""
    colours = chance.shuffled(COLOURS)[: 1 + chance.below(4)]
    width = min(-(-at_least // len(colours)) + chance.below(4), 13)
    low = 1 + chance.below(14 - width)
    return [Tile(colour, number) for colour in colours for number in range(low, low + width)]


def take(chance, box, setting, faces, count):
    """Tiles from the box: of these faces while there are any."""
    tiles = chance.shuffled(tile for tile in box.elements() if tile != OKEY)
    tiles.sort(key=lambda tile: setting.face(tile) not in faces)
    box.subtract(tiles[:count])
    return tiles[:count]


def lay_table(chance, box, setting, faces, count, okeys):
    """Melds in and around the faces, with up to this many okeys among them."""
    shapes = [
        [run for run in oracle.RUNS if len(run) <= 4],
        [run for run in oracle.RUNS if len(run) <= 4 or len(run) >= 11],
        oracle.SETS,
        oracle.SETS,
        oracle.PAIRS,
    ]
    table = []
    for _ in range(count * 20):
        shape = chance.choice(chance.choice(shapes))
        for _ in range(20):
            if set(shape) & set(faces):
                break
            shape = chance.choice(chance.choice(shapes))
        wanted = okeys if len(table) == count - 1 else chance.below(okeys + 1)
        wild = chance.shuffled(range(len(shape)))[:wanted]
        pieces = [
            Piece(OKEY, face) if at in wild else Piece(setting.tile_for(face))
            for at, face in enumerate(shape)
        ]
        tiles = Counter(piece.tile for piece in pieces)
        if len(table) < count and tiles <= box:
            box.subtract(tiles)
            okeys -= len(wild)
            table.append(read_meld(pieces, setting))
    return tuple(table)


def hard_rack(seed):
    chance = Chance(seed, "open")
    size = 21 + chance.below(2) if seed % FULL_SIZE_OPEN_EACH == 0 else 3 + chance.below(12)
    faces = crowd(chance, size // 2 + chance.below(size)) if chance.below(5) else FACES
    setting = Setting(Rules(opening_threshold=chance.below(150)), chance.choice(faces))
    okeys = chance.below(3)
    rack = take(chance, setting.in_play(), setting, faces, size - okeys) + [OKEY] * okeys
    return tuple(chance.shuffled(rack)), setting


def hard_turn(seed):
    """A position, perhaps some moves into its turn, and the kinds of move that are forbidden."""
    chance = Chance(seed, "best")
    rules = Rules(
        opening_threshold=chance.choice((0, 12, 21, 27, 30, 36, 45)),
        escalating=not chance.below(4),
        lay_off_on_opening=bool(chance.below(4)),
        lay_offs_per_end=chance.choice((None, None, 2)),
        short_set_exchange=not chance.below(3),
        pair_opener_takes_discard=bool(chance.below(2)),
        discard_fines=bool(chance.below(6)),
    )
    if seed % FULL_SIZE_BEST_EACH == 0:
        return full_opening(
            chance, rules._replace(opening_threshold=chance.choice((51, 81, 101)))
        ), ()
    faces = crowd(chance, 4 + chance.below(5))
    setting = Setting(rules, chance.choice(faces))
    box = setting.in_play()
    okeys = chance.below(3)
    in_rack = chance.below(okeys + 1)
    table = lay_table(chance, box, setting, faces, chance.below(4), okeys - in_rack)
    size = 1 + chance.below(9 - 2 * okeys + (okeys == 2))
    strays = min(chance.below(3), size)
    rack = take(chance, box, setting, faces, size - strays) + take(chance, box, setting, (), strays)
    rack += [OKEY] * in_rack
    opened = chance.choice((*OPENED, "none"))
    taken = None if chance.below(4) else chance.choice(rack)
    turn = Turn(setting, tuple(rack), table, opened, Opening(chance.below(40), 4), taken)
    if opened == "none" and not chance.below(4):
        turn = turn._replace(laid=Opening(pairs=2 + chance.below(3)))
    elif not chance.below(4):
        turn = some_moves_on(chance, turn)
    return turn, () if chance.below(5) else (chance.choice(FORBIDDEN),)


def full_opening(chance, rules):
    setting = Setting(rules, chance.choice(FACES))
    box, okeys = setting.in_play(), chance.choice((0, 0, 0, 1))
    table = lay_table(chance, box, setting, FACES, chance.below(3), 0)
    rack = take(chance, box, setting, FACES, 22 - okeys) + [OKEY] * okeys
    return Turn(setting, tuple(rack), table, "none")


def some_moves_on(chance, turn):
    """Play a new meld if there is one, then the start of the solver's line."""
    melds = oracle.melds_in(turn.rack, turn.setting, oracle.RUNS + oracle.SETS)
    if melds and chance.below(2):
        turn = play(turn, Lay(chance.choice(melds))).turn
    line = best_turn(turn)
    for move in line.moves[: chance.below(3)] if line else ():
        if not isinstance(move, Discard):
            turn = play(turn, move).turn
    return turn


def compare_open(seed):
    rack, setting = hard_rack(seed)
    found = best_opening(rack, setting)
    assert found.points == oracle.most_points(rack, setting), seed
    assert found.pair_count == oracle.most_pairs(rack, setting), seed
    assert found.points == sum(meld.points for meld in found.melds), seed
    for melds in (found.melds, found.pairs):
        tiles = [tile for meld in melds for tile in meld.tiles]
        assert oracle.holds(rack, tiles) and len(tiles) <= 21, seed
        assert all(read_meld(meld.pieces, setting) == meld for meld in melds), seed
    return found


def compare_draws(seed):
    """The draws that open, against solving the rack afresh with each tile added."""
    rack, setting = hard_rack(seed)
    expected = []
    for tile, unseen in (setting.in_play() - Counter(rack)).items():
        after = best_opening((*rack, tile), setting)
        if after.opens:
            expected.append((tile, unseen, not after.points_short, not after.pairs_short))
    assert sorted(opening_draws(rack, setting)) == sorted(expected), seed


def compare_best(seed):
    turn, forbid = hard_turn(seed)
    line = best_turn(turn, forbid)
    assert (line and line.rank) == oracle.best_rank(turn, forbid), seed
    if line:
        verdicts = replay(turn, line.moves)
        assert all(verdict.legal for verdict in verdicts), seed
        assert oracle.rank(verdicts[-1].turn) == line.rank, seed
        kinds = {verdict.placing.action for verdict in verdicts if verdict.placing}
        kinds |= {"meld" for move in line.moves if isinstance(move, Lay)}
        assert not kinds & set(forbid), seed
    return line
