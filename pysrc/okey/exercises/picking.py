"""Pick every tile that fits."""

from okey.errors import Note, bad_input
from okey.exercises.model import (
    HELD,
    Exercise,
    Task,
)
from okey.exercises.questions import Pick, PickOne, Ruling
from okey.exercises.wording import (
    hint,
    why_no_pair,
    win_hint,
    words,
)
from okey.melds import Meld, describe, read_meld
from okey.moves import why_fined
from okey.placing import Placing, place
from okey.setting import Setting
from okey.solver.win import Study
from okey.tiles import COLOURS, FALSE_JOKER, HIGHEST, OKEY, Tile, Tiles, in_order, okey_for


def pick_okey(exercise: Exercise) -> Pick:
    indicator = _indicator(exercise.setting)
    okey = okey_for(indicator)
    choices = exercise.choices or _near_misses(indicator)

    def rule(tile: Tile) -> Ruling:
        return tile == okey, _why_okey_or_not(tile, indicator)

    if okey not in choices:
        choices = in_order((*choices, okey))
    return PickOne(words("ask.pick-okey"), choices, rule, "okey", hint("okey"))


def pick_wild(exercise: Exercise) -> Pick:
    setting, indicator = exercise.setting, _indicator(exercise.setting)

    def rule(tile: Tile) -> Ruling:
        wild = setting.is_wild(setting.as_played(tile))
        if tile == FALSE_JOKER:
            return wild, words("false-joker-wild" if wild else "false-joker", okey=setting.okey)
        return wild, _why_okey_or_not(tile, indicator)

    return Pick(words("ask.pick-wild"), exercise.rack, rule, "okey", hint("okey"))


def pick_meld(exercise: Exercise) -> Pick:
    setting, held = exercise.setting, tuple(piece.tile for piece in exercise.pieces)
    faces = {face for tile in held if (face := setting.face(tile))}
    starts_set = len(faces) > 1 and len({face.number for face in faces}) == 1

    def rule(tile: Tile) -> Ruling:
        meld = read_meld((*exercise.pieces, tile), setting)
        if isinstance(meld, Meld):
            if meld.kind == "pair" or all(meld.wild):
                return True, describe(meld, setting)
            # Several tiles may be right, so each gets only a few words.
            return True, words("makes", tile=tile, meld=meld)._replace(reason=meld.kind)
        if not held[1:]:
            return False, why_no_pair(tile, held[0])
        if starts_set and meld.reason == "wrong-colour":
            return False, words("off-set", tile=tile, tiles=held)._replace(reason="wrong-number")
        return False, meld

    if held[1:]:
        return Pick(words("ask.pick-meld"), exercise.choices, rule, "runs", hint("meld"))
    has_wild = any(map(setting.is_wild, (*held, *exercise.choices)))
    first = hint("pair" if has_wild else "twins")
    return Pick(words("ask.pick-pair"), exercise.choices, rule, "pairs", first)


def pick_fits(exercise: Exercise) -> Pick:
    setting, action = exercise.setting, exercise.action

    def rule(tile: Tile) -> Ruling:
        # The meld that a learner most likely had in mind gives the reason.
        melds = sorted(exercise.table, key=lambda meld: -_likeness(tile, meld, setting))
        outcomes = [place(meld, tile, setting, action=action) for meld in melds]
        for outcome in outcomes:
            if isinstance(outcome, Placing):
                return True, outcome.note
        return False, next(outcome for outcome in outcomes if isinstance(outcome, Note))

    kinds = {meld.kind for meld in exercise.table}
    first = f"on-{kinds.pop()}" if len(kinds) == 1 else "on-table"
    topic = "exchange" if action == "exchange" else "laying-off"
    prompt = words(f"ask.pick-{action or 'fits'}")
    return Pick(prompt, exercise.rack, rule, topic, hint(action if topic == action else first))


def pick_fined(exercise: Exercise) -> Pick:
    def rule(tile: Tile) -> Ruling:
        why = why_fined(tile, exercise.table, exercise.setting)
        return (True, why) if why else (False, words("not-fined", tile=tile))

    return Pick(words("ask.pick-fined"), exercise.rack, rule, "fines", hint("fines"))


def pick_helpful(exercise: Exercise) -> Pick:
    away = Study(exercise.rack, exercise.setting).away

    def rule(tile: Tile) -> Ruling:
        after = Study((*exercise.rack, tile), exercise.setting).away
        if after >= away:
            return False, words("no-help", tile=tile, count=away)
        return True, words("helps" if after else "completes", tile=tile, count=after)

    prompt = words("ask.pick-winning" if away == 1 else "ask.pick-helpful")
    return Pick(prompt, exercise.choices, rule, "winning", win_hint(exercise.setting.rules))


def pick_discard(exercise: Exercise) -> Pick:
    # Imported only now, so that other exercises do not make a browser fetch the whole coach.
    from okey.exercises.best_discard import PickDiscard

    return PickDiscard(exercise)


def _indicator(setting: Setting) -> Tile:
    if setting.indicator is None:
        raise bad_input("needs-indicator", "exercise.needs-indicator")
    return setting.indicator


def _near_misses(indicator: Tile) -> Tiles:
    okey = okey_for(indicator)
    before = Tile(indicator.colour, (indicator.number - 2) % HIGHEST + 1)
    others = [Tile(colour, okey.number) for colour in COLOURS if colour != okey.colour]
    return in_order((before, indicator, okey, *others[:2], FALSE_JOKER))


def _why_okey_or_not(tile: Tile, indicator: Tile) -> Note:
    if tile in (okey_for(indicator), OKEY):
        name = "is-okey-after-13" if indicator.number == HIGHEST else "is-okey"
    elif tile == FALSE_JOKER:
        name = "false-joker-is-no-okey"
    elif tile == indicator:
        name = "indicator-is-no-okey"
    elif tile.colour != indicator.colour:
        name = "other-colour-is-no-okey"
    else:
        name = "other-number-is-no-okey"
    return words(name, tile=tile, indicator=indicator)


def _likeness(tile: Tile, meld: Meld, setting: Setting) -> int:
    face = setting.face(tile)
    if face is None:
        return any(meld.wild)
    if meld.kind != "set" and meld.faces[0].colour == face.colour:
        return 2 * HIGHEST - min(abs(other.number - face.number) for other in meld.faces)
    return 2 * HIGHEST if meld.kind != "run" and meld.faces[0].number == face.number else 0


TASKS = {
    "pick-okey": Task(pick_okey, (), ("choices",), hides_okey=True),
    "pick-wild": Task(pick_wild, ("rack",), hides_okey=True, is_of_any_game=True),
    "pick-meld": Task(pick_meld, ("tiles", "choices"), is_of_any_game=True),
    "pick-fits": Task(pick_fits, ("table", "rack"), ("action",), "101", tells_opened=True),
    "pick-helpful": Task(pick_helpful, ("rack", "choices"), game="14", rack_sizes=(HELD, HELD)),
    "pick-fined": Task(pick_fined, ("rack",), ("table",), "101"),
    "pick-discard": Task(
        pick_discard, ("rack",), ("seen", "picked"), "14", rack_sizes=(HELD + 1, HELD + 1)
    ),
}
