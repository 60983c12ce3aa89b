"""One question under several rules, side by side."""

from typing import Any

from okey.publish import drawing
from okey.publish.block import Block


def offered(block: Block) -> list[Any]:
    """The rules that a widget's `compare` attribute offers, with the one it starts on first."""
    compare = block.fields.get("compare")
    listed = compare if isinstance(compare, list) else ["classic", "traditional"] * bool(compare)
    presets = [str(preset) for preset in listed]
    first = block.fields.get("rules") or (presets[0] if presets else "101")
    return [first, *(preset for preset in presets if preset != str(first))]


def _labels(block: Block, choices: list[Any]) -> list[str]:
    """Each column is named by what sets it apart: its preset, and switches that are changed."""
    replies = [block.ask({"op": "rules", "rules": rules}) for rules in choices]
    presets_differ = len({reply["preset"] for reply in replies}) > 1
    changed = {s["key"] for r in replies for s in r["switches"] if s["value"] != s["default"]}
    return [
        " · ".join(
            [reply["name"]] * (presets_differ or not changed)
            + [
                f"{s['label']}: {s['value_label']}"
                for s in reply["switches"]
                if s["key"] in changed
            ]
        )
        for reply in replies
    ]


def columns(block: Block, choices: list[Any], answers: list[str]) -> str:
    """Each answer, which is HTML, under the name of its rules. A lone answer needs no name."""
    if len(answers) == 1:
        return answers[0]
    cells = (
        f"<div>{drawing.paragraph(label, 'label')}{answer}</div>"
        for label, answer in zip(_labels(block, choices), answers, strict=True)
    )
    return f'<div class="okey-columns">{"".join(cells)}</div>'
