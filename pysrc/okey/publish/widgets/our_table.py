"""`okey-our-table`: the reader's own house rules, which only a script can keep."""

from html import escape

from okey.messages import phrase
from okey.publish import drawing
from okey.publish.block import Block, BlockError
from okey.rules import PRESETS


def _questions(block: Block) -> str:
    questions = block.fields.get("questions")
    switches = {switch["key"] for switch in block.remember({"op": "rules"})["switches"]}
    if not isinstance(questions, dict) or not questions.keys() <= switches:
        raise BlockError("'questions' gives one for each switch, such as {partners: In teams?}")
    return drawing.listing((escape(str(each)) for each in questions.values()), "ul")


def render(block: Block) -> str:
    if block.fields.get("view") == "questions":
        return _questions(block)
    if block.fields.get("view") == "differences":
        block.fields["our-table"] = True
        is_101 = block.completed({})["rules"] == "101"
        for preset in (name for name, rules in PRESETS.items() if rules.is_101 == is_101):
            block.remember({"op": "rules", "rules": preset})
        return ""
    block.remember({"op": "rules"})
    return drawing.paragraph(phrase("rules.static", block.lang))
