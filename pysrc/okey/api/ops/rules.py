"""The rules in force, and the switches that they have."""

from typing import TypedDict

from okey.api.fields import Explained, explain, value_label
from okey.errors import note
from okey.messages import phrase
from okey.reading.fields import Request
from okey.rules import PRESETS, Preset, SwitchValue, read_rules


class SwitchOption(TypedDict):
    value: SwitchValue
    label: str


class NumberRange(TypedDict):
    least: int
    most: int


class HouseRule(TypedDict):
    key: str
    label: str
    about: str
    value: SwitchValue
    value_label: str
    default: SwitchValue
    options: list[SwitchOption]
    numbers: NumberRange | None
    """The whole numbers that it takes besides."""


class RulesReply(Explained):
    preset: Preset
    name: str
    rack_size: int
    changes: dict[str, SwitchValue]
    """The switches that differ from the preset."""
    switches: list[HouseRule]


def answer(request: Request, lang: str) -> RulesReply:
    rules = read_rules(request.get("rules"))
    switches: list[HouseRule] = [
        {
            "key": key,
            "label": phrase(f"rules.{key}", lang),
            "about": phrase(f"rules.{key}-about", lang),
            "value": getattr(rules, key),
            "value_label": value_label(key, getattr(rules, key), lang),
            "default": getattr(PRESETS[rules.preset], key),
            "options": [{"value": each, "label": value_label(key, each, lang)} for each in options],
            "numbers": {"least": numbers[0], "most": numbers[-1]} if numbers else None,
        }
        for key, (options, numbers) in rules.switches.items()
    ]
    name = phrase(f"rules.{rules.preset}", lang)
    changes = [f"{s['label']}: {s['value_label']}" for s in switches if s["key"] in rules.changes]
    key = "rules.changed" if changes else "rules.unchanged"
    return {
        "preset": rules.preset,
        "name": name,
        "rack_size": rules.rack_size,
        "changes": rules.changes,
        "switches": switches,
        **explain(note("rules", key, preset=name, changes=changes), lang),
    }
