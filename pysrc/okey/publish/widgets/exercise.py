"""`okey-exercise`: a question whose solution and known mistakes the engine checks at build time."""

from html import escape

from okey.exercises import FIELDS as TASK_FIELDS
from okey.messages import phrase
from okey.publish import drawing
from okey.publish.block import Block, BlockError, Fields, as_json
from okey.publish.claims import check_claim
from okey.publish.outline import save_stars

CHECKS = frozenset({"mistakes"})


def request(block: Block) -> Fields:
    # With no `rules`, the task's own game decides.
    posed = block.given("task", *sorted(TASK_FIELDS))
    return {"op": "exercise", "rules": block.fields.get("rules"), **posed}


def _judging(block: Block, answer: object) -> Fields:
    return {**request(block), "op": "judge", "answer": answer}


def _replay(block: Block, posed: Fields, moves: object) -> Fields:
    start = {**block.given("rack", "table", "taken"), "opened": posed["position"]["opened"]}
    return {"op": "replay", **start, "moves": moves}


def _check_mistakes(block: Block) -> None:
    mistakes = block.fields.get("mistakes", [])
    if not isinstance(mistakes, list) or not all(
        isinstance(mistake, dict) and "answer" in mistake for mistake in mistakes
    ):
        raise BlockError("'mistakes' is a list such as [{answer: true, reason: no-wrap}]")
    for mistake in mistakes:
        claim = {name: value for name, value in mistake.items() if name != "answer"}
        try:
            verdict = block.ask(_judging(block, mistake["answer"]))
            # A claimed reason is enough: an answer that stops short is only unfinished.
            stops_short = "reason" in claim and verdict["status"] == "unfinished"
            check_claim(claim if stops_short else {"status": "wrong", **claim}, verdict)
        except BlockError as error:
            raise BlockError(f"for the mistake {as_json(mistake['answer'])}, {error}") from None


def _prepare_answers(block: Block, posed: Fields) -> None:
    """The verdicts that a reader is likely to want before Python has started."""
    kind, solution = posed["kind"], posed["answer"]
    answers = [True, False] if kind == "yes-no" else [solution] if kind in ("pick", "count") else []
    if kind == "pick" and (posed["single"] or block.fields.get("guided")):
        answers += [[tile] for tile in posed["choices"]]
    if kind == "play":
        moves = solution if block.fields.get("guided") else []
        for count in range(len(moves) + 1):
            block.prepare(_replay(block, posed, moves[:count]))
            answers += [moves[:count]] if count else []
        # A tap names no end of a run and no action.
        tapped = {name: part for name, part in solution[0].items() if name not in ("end", "action")}
        block.prepare(_replay(block, posed, [tapped]))
        answers.append([tapped])
    if kind == "arrange":
        answers = [[[code.partition("=")[0] for code in solution[0]]]]
    for answer in answers:
        block.prepare(_judging(block, answer))


def _as_real(posed: Fields) -> Fields:
    real, position = posed["real"], posed["position"]

    def printed(part: object) -> object:
        if isinstance(part, list):
            return [printed(each) for each in part]
        code = str(part).partition("=")[0]
        return real["okey"] if code == "J" else code

    rack = real["rack"]
    shown = {name: printed(part) for name, part in (position | {"rack": rack}).items()}
    choices = rack if posed.get("choices") == position.get("rack") else posed.get("choices", [])
    shown["indicator"] = real["indicator"]
    return posed | {"position": shown, "choices": printed(choices)}


def _position(posed: Fields, lang: str) -> str:
    position = posed["position"]
    choices = [] if posed.get("choices") == position.get("rack") else posed.get("choices", [])
    return (
        drawing.position(position, lang)
        + drawing.labelled("course.seen", [position.get("seen", [])], lang)
        + drawing.labelled("course.picked", [position.get("picked", [])], lang)
        + drawing.labelled("course.choices", [choices], lang)
        + drawing.listing(map(escape, posed.get("moves", [])))
    )


def _solution(block: Block, posed: Fields) -> str:
    lang, kind, answer = block.lang, posed["kind"], posed["answer"]
    if kind == "play":
        shown = drawing.steps(block.ask(_replay(block, posed, answer)), lang)
    else:
        yes_or_no = phrase("course.yes" if answer else "course.no", lang)
        brief = yes_or_no if kind == "yes-no" else answer if kind == "count" else answer or None
        shown = "" if brief is None else f"<p><b>{drawing.value(brief, lang)}</b></p>"
        shown += drawing.paragraph(" ".join(posed["explanation"]))
    return f"<details><summary>{phrase('course.answer', lang)}</summary>{shown}</details>"


def render(block: Block) -> str:
    fields = block.fields
    posed = block.remember(request(block))
    if not posed["solvable"]:
        raise BlockError(block.ask({**request(block), "lang": "en"})["message"])
    check_claim({"status": "right"}, block.ask(_judging(block, posed["answer"])))
    _check_mistakes(block)
    hints = fields.get("hints", [])
    if not isinstance(hints, list) or not all(isinstance(hint, str) for hint in hints):
        raise BlockError("'hints' is a list of sentences; quote any that holds a colon")
    if save_stars(block):
        fields.setdefault("variants", True)
    _prepare_answers(block, posed)
    return (
        drawing.paragraph(fields.get("prompt", posed["prompt"]), "label")
        + drawing.paragraph(" · ".join(posed["facts"]))
        + _position(_as_real(posed) if fields.get("real-tiles") else posed, block.lang)
        + _solution(block, posed)
    )


def sample(block: Block, making: Fields, kind: str) -> str:
    """The exercise that a request makes, to stand in for a widget that is all script."""
    words = drawing.paragraph(phrase(f"course.{kind}-sample", block.lang))
    return words + render(Block(block.ask(making)["exercise"], block.lang))
