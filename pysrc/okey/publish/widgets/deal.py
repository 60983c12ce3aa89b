"""`okey-deal`: the last turns of a deal, which the reader plays with a note on each move.

The engine plays every line that `steps` allow, and words every objection, when the page is built.
The element only goes from frame to frame, so it answers before Python has started.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from okey.api.fields import table_codes
from okey.errors import BadInput, note
from okey.explain.game import headline, prompt, retold, said, seat_name
from okey.game import READER, Act, Deal, Draw, Game, Take, Win, step
from okey.game.table_moves import okeys_in
from okey.messages import say
from okey.moves import Discard, Lay, Place
from okey.notation import read_pieces
from okey.position import PREVIOUS, tiles_on
from okey.publish import drawing
from okey.publish.block import Block, BlockError, Fields
from okey.publish.outline import save_stars
from okey.reading.positions import read_rack
from okey.reading.tiles import read_setting, read_table
from okey.rules import SEATS, Opened
from okey.solver.declaring import declared_win
from okey.tiles import OKEY, Tile, codes

Groups = list[list[str]]

CHECKS = frozenset({"rack", "table", "opened", "steps", "notes", "real-tiles"})
_STEPS = ("others", "draw", "take", "meld", "place", "discard", "win")


class _DealFrames:
    """Unfolds the steps into `frames`. Where a step leaves a choice, each has a line of its own."""

    def __init__(self, block: Block) -> None:
        self.block = block
        self.setting = read_setting(block.completed({}))
        self.steps = [part for each in block.fields.get("steps", []) for part in self._read(each)]
        self.own = [at for at, (do, _) in enumerate(self.steps) if do != "others"]
        if not self.own:
            raise BlockError("'steps' has no move for the reader")
        self.notes = block.fields.get("notes", [])
        if len(self.notes) != len(self.own):
            raise BlockError(f"'notes' needs a sentence for each of {len(self.own)} moves")
        self.frames: list[Fields] = []
        written = self._tiles(str(block.fields.get("rack", "")).replace("|", " "))
        self._unfold(self._start(), 0, [[code] for code in codes(written)])

    def _read(self, written: object) -> list[tuple[str, str]]:
        ((do, tiles),) = written.items() if isinstance(written, dict) else [(written, "")]
        if do not in _STEPS:
            raise BlockError(f"there is no step '{do}'; choose from {', '.join(_STEPS)}")
        return [(do, part) for part in (tiles.split() if do == "others" else [tiles])]

    def _tiles(self, text: str) -> tuple[Tile, ...]:
        return tuple(self.setting.as_played(piece.tile) for piece in read_pieces(text))

    def _start(self) -> Deal:
        """A deal joined half-way. The other racks get what is neither shown nor to be drawn."""
        fields, setting = self.block.fields, self.setting
        rack = read_rack(fields.get("rack", ""), setting)
        table = read_table(fields.get("table", ""), setting)
        drawn = " ".join(tiles for do, tiles in self.steps if do in ("others", "draw"))
        named = [*rack, *self._tiles(drawn), *tiles_on(table)]
        setting.check_copies(named)
        spare = tuple(t for t in (setting.in_play() - Counter(named)).elements() if t.number)
        size = len(spare) // SEATS
        others: Opened = "melds" if table else "none"
        okeys = (okeys_in(meld, to, PREVIOUS) for to, meld in enumerate(table, 1))
        return Deal(
            setting,
            seed=0,
            number=1,
            starter=READER,
            racks=(rack, *(spare[seat * size :][:size] for seat in range(1, SEATS))),
            stock=spare[:size],
            seat=(READER - self.own[0]) % SEATS,
            turns=SEATS,
            table=table,
            laid_by=(PREVIOUS,) * len(table),
            okeys=tuple(chain(*okeys)),
            opened=(fields.get("opened", "none"), others, others, others),
        )

    def _unfold(self, deal: Deal, at: int, before: Groups) -> int:
        """Adds the frame before step `at`, and all that follow it. Gives its place."""
        place, frame = len(self.frames), self._picture(deal, before)
        self.frames.append(frame)
        if at == len(self.steps):
            if not deal.ending or deal.ending.finisher != READER:
                raise BlockError("the steps must end with the reader's finish")
            frame["note"] = say(headline(Game(1, deal)), self.block.lang)
            return place
        do, tiles = self.steps[at]
        if do == "others":
            (tile,) = self._tiles(tiles)
            thrown = _after(_after_drawing(deal, tile), Discard(tile))
            frame["next"] = self._unfold(thrown, at + 1, frame["rack"])
            return place
        outcomes = dict(self._outcomes(deal, do, tiles))
        lines = {move: after for move, after in outcomes.items() if isinstance(after, Deal)}
        if not lines:
            raise BlockError(f"the rules allow no '{do}: {tiles}' at step {at + 1}")
        number = self.own.index(at)
        frame["note"], frame["number"] = self.notes[number], number + 1
        frame["why"] = {move: why for move, why in outcomes.items() if move not in lines}
        frame["otherwise"] = self._say("fetch-first" if deal.phase == "draw" else "not-yet")
        frame["moves"] = {
            move: self._unfold(played, at + 1, frame["rack"]) for move, played in lines.items()
        }
        return place

    def _outcomes(self, deal: Deal, do: str, tiles: str) -> Iterator[tuple[str, Deal | str]]:
        """Each move of the step's kind, as the element names it: where it leads, or why not."""
        if do == "meld":
            lays = (Lay(tuple(read_pieces(meld))) for meld in tiles.split("|"))
            yield "open" if deal.opened[READER] == "none" else "lay", _after(deal, *lays)
            return
        named = self._tiles(tiles)
        if do in ("draw", "take"):
            yield do, _after_drawing(deal, *named) if do == "draw" else _after(deal, Take())
            if pile := deal.piles[deal.previous]:
                yield "draw" if do == "take" else "take", self._on_offer(deal, pile[-1], do)
            return
        for tile in dict.fromkeys(deal.rack):
            is_meant = not named or tile in named
            if do == "place":
                for to in range(1, len(deal.table) + 1):
                    yield f"place {tile.code} {to}", self._tried(deal, Place(tile, to), is_meant)
            elif do == "win" and isinstance(win := declared_win(deal, tile), Win):
                yield f"discard {tile.code}", self._tried(deal, win, is_meant)
            else:
                is_meant = is_meant and do == "discard"
                yield f"discard {tile.code}", self._tried(deal, Discard(tile), is_meant)

    def _tried(self, deal: Deal, act: Place | Discard | Win, is_meant: bool) -> Deal | str:
        legal, why, after = step(deal, act)
        if legal and is_meant:
            return _after(deal, act)
        if not legal or after.log[-1].fine:
            return say(why, self.block.lang)
        if isinstance(act, Place):
            return self._say("other-move")
        if act.tile == OKEY:
            return self._say("keep-okey", tile=self.setting.okey or OKEY)
        mates = self._mates(deal.rack, act.tile)
        return self._say("keep" if mates else "other-move", tile=act.tile, tiles=mates)

    def _on_offer(self, deal: Deal, tile: Tile, do: str) -> str:
        mates = self._mates((*deal.rack, tile), tile)
        if len(mates) < 2:
            return self._say("no-use" if do == "draw" else "other-move", tile=tile)
        return self._say("take-it" if do == "take" else "other-move", tile=tile, tiles=mates)

    def _mates(self, rack: tuple[Tile, ...], tile: Tile) -> list[Tile]:
        """The tiles that the engine sorts beside this one."""
        groups = self.block.ask({"op": "sort", "rack": codes(rack)})["groups"]
        own: list[str] = next((group for group in groups if tile.code in group), [])
        return [each for each in self._tiles(" ".join(own)) if each != tile]

    def _say(self, name: str, **particulars: object) -> str:
        return say(note(name, f"course.{name}", **particulars), self.block.lang)

    def _picture(self, deal: Deal, before: Groups) -> Fields:
        event = deal.log[-1] if deal.log else None
        told = retold(deal) if event else [prompt(deal)]
        if is_unmarked := self.block.fields.get("real-tiles") and deal.drawn == OKEY:
            told = [said("drew", tile=self.setting.okey)]
        return {
            "rack": self._grouped(deal.racks[READER], before, 1 if is_unmarked else 0),
            "table": table_codes(deal.table),
            "piles": [codes(pile[-2:]) for pile in deal.piles],
            "said": " ".join(say(each, self.block.lang) for each in told),
            "seat": event and event.seat + 1,
        }

    def _grouped(self, rack: tuple[Tile, ...], before: Groups, apart: int) -> Groups:
        """Sorted, with each group where it stood. An unmarked okey stays `apart`, to be noticed."""
        kept = len(rack) - apart
        if not kept:
            return [[]]
        reply = self.block.ask({"op": "sort", "rack": codes(rack[:kept])})
        old = [code for group in before for code in group]

        def stood(code: str) -> int:
            return old.index(code) if code in old else len(old)

        groups = sorted(reply["groups"], key=lambda group: min(map(stood, group)))
        return [*groups, sorted(reply["rest"], key=stood) + codes(rack[kept:])]


def _after(deal: Deal, *acts: Act) -> Deal:
    """The deal after moves that the rules must allow, and must not fine."""
    for act in acts:
        legal, why, deal = step(deal, act)
        if not legal or deal.log[-1].fine:
            raise BlockError(f"the deal cannot go as written: {say(why)}")
    return deal


def _after_drawing(deal: Deal, tile: Tile) -> Deal:
    return _after(deal._replace(stock=(*deal.stock, tile)), Draw())


def _main_line(frames: list[Fields]) -> Iterator[str]:
    """What a reader who makes no mistake is told, in order."""
    frame = frames[0]
    while "moves" in frame or "next" in frame:
        yield drawing.paragraph(frame["said"])
        yield drawing.paragraph(frame.get("note"))
        frame = frames[frame["next"] if "next" in frame else min(frame["moves"].values())]
    yield drawing.paragraph(f"{frame['said']} {frame['note']}")


def render(block: Block) -> str:
    fields, lang = block.fields, block.lang
    try:
        deal = _DealFrames(block)
    except BadInput as error:
        raise BlockError(str(error)) from None
    okey = deal.setting.okey
    fields["frames"] = {
        "names": [say(seat_name(seat), lang) for seat in range(SEATS)],
        "okey": okey.code if okey and fields.get("real-tiles") else "J",
        "moves": len(deal.own),
        "all": deal.frames,
    }
    save_stars(block)
    start = block.ask({"op": "position", **block.given("rack", "table")})
    return drawing.position(start, lang) + "".join(_main_line(deal.frames))
