"""The engine's verdicts on any requests, as plain HTML with no element and no script."""

from difflib import get_close_matches

from okey.exercises import FIELDS as TASK_FIELDS
from okey.publish import comparing, drawing
from okey.publish.block import Block, BlockError, Fields
from okey.publish.claims import check_claim

_OWN = {"cases", "compare", "title", "expect", "id"}
_SPELT = {*_OWN, "rules", "indicator", *TASK_FIELDS}
_ARROW = '<span class="okey-arrow" aria-hidden="true">←</span>'


def _cases(block: Block) -> list[Fields]:
    cases = block.fields.get("cases", [{}])
    if not isinstance(cases, list) or not cases or not all(isinstance(c, dict) for c in cases):
        raise BlockError("'cases' is a list of requests, such as [{tile: R3}, {tile: B7}]")
    return [block.fields | case for case in cases]


def _request(case: Fields) -> Fields:
    # The engine passes over a field that it does not know, so a slip would change the question.
    for name in case.keys() - _SPELT:
        if near := get_close_matches(str(name), _SPELT, n=1, cutoff=0.8):
            raise BlockError(f"there is no field '{name}'; did you mean '{near[0]}'?")
    return {name: value for name, value in case.items() if name not in _OWN}


def request(block: Block) -> Fields:
    return _request(_cases(block)[0])


def _question(block: Block, case: Fields) -> str:
    lang = block.lang
    given = {
        name: drawing.groups(block, case[name])
        for name in ("indicator", "table", "rack", "tiles", "meld", "tile")
        if case.get(name)
    }
    main = [
        drawing.inline(given.pop(name), lang) for name in ("tiles", "meld", "tile") if name in given
    ]
    lines = "".join(drawing.labelled(f"picture.{name}", given[name], lang) for name in given)
    return lines + (f'<p class="okey-tried">{_ARROW.join(main)}</p>' if main else "")


def _answer(reply: Fields, lang: str) -> str:
    if reply.get("steps") and "legal" in reply:
        return drawing.steps(reply, lang)
    melds = [reply["meld"]] if reply.get("action") else reply.get("melds") or []
    return drawing.sentence(reply, drawing.inline(melds, lang))


def _claims(case: Fields, count: int) -> list[Fields | None]:
    """One claim for each column, from a claim whose values may be lists."""
    claim = case.get("expect")
    if not isinstance(claim, dict) or "compare" not in case:
        return [claim] * count
    varying = {path for path, v in claim.items() if isinstance(v, list) and len(v) == count}
    return [{p: v[at] if p in varying else v for p, v in claim.items()} for at in range(count)]


def _verdicts(block: Block, case: Fields) -> str:
    choices = case.get("compare", [case.get("rules", "101")])
    if not isinstance(choices, list) or not choices:
        raise BlockError("'compare' is a list of rules, such as [classic, traditional]")
    answers = []
    for rules, claim in zip(choices, _claims(case, len(choices)), strict=True):
        reply = block.ask(_request(case) | {"rules": rules})
        if claim is not None:
            check_claim(claim, reply)
        answers.append(_answer(reply, block.lang))
    return comparing.columns(block, choices, answers)


def render(block: Block) -> str:
    return "".join(
        drawing.case(_question(block, case), _verdicts(block, case)) for case in _cases(block)
    )
