"""The switches of one game's `presets`, in the engine's words, as plain HTML with no element."""

from html import escape

from okey.publish import drawing
from okey.publish.block import Block, as_json


def render(block: Block) -> str:
    presets = [str(preset) for preset in block.fields.get("presets", [101])]
    replies = [block.ask({"op": "rules", "rules": preset}) for preset in presets]
    rows = []
    for same in zip(*(reply["switches"] for reply in replies), strict=True):
        switch = same[0]
        values = []
        for option in switch["options"]:
            usual = [
                p for p, own in zip(presets, same, strict=True) if own["default"] == option["value"]
            ]
            code = f"<code>{escape(as_json(option['value']))}</code>"
            whose = f" ({', '.join(usual)})" if len(usual) < len(presets) else ""
            values.append(f"<b>{code}{whose}</b>" if usual else code)
        rows.append(
            drawing.case(
                f'<p class="okey-label"><code>{switch["key"]}</code></p>',
                drawing.paragraph(f"{switch['label']}. {switch['about']}")
                + f'<p><bdi dir="ltr">{" · ".join(values)}</bdi></p>',
            )
        )
    return "".join(rows)
