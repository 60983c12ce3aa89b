"""`okey-our-table`: the reader's own house rules, which only a script can keep."""

from okey.messages import phrase
from okey.publish import drawing
from okey.publish.block import Block
from okey.rules import PRESETS


def render(block: Block) -> str:
    if block.fields.get("view") == "differences":
        block.fields |= {"our-table": True, "no-embed": True}
        is_101 = block.completed({})["rules"] == "101"
        for preset in (name for name, rules in PRESETS.items() if rules.is_101 == is_101):
            block.remember({"op": "rules", "rules": preset})
        return ""
    block.remember({"op": "rules"})
    return drawing.paragraph(phrase("rules.static", block.lang))
