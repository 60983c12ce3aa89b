"""The rules in force, and the switches that they have.

Takes `rules`. Gives `preset`, its `name`, `rack_size`, `changes` (the switches that differ from the
preset), `message`, and `switches`, each with `key`, `label`, `about`, `value`, `value_label`,
`default` and `options` (`value`, `label`).
"""

from okey.api.request import Reply, Request
from okey.errors import note
from okey.messages import phrase
from okey.rules import PRESETS


def answer(request: Request) -> Reply:
    rules, lang = request.rules(), request.lang
    switches = [
        {
            "key": key,
            "label": phrase(f"rules.{key}", lang),
            "about": phrase(f"rules.{key}-about", lang),
            "value": getattr(rules, key),
            "value_label": _label(getattr(rules, key), lang),
            "default": getattr(PRESETS[rules.preset], key),
            "options": [{"value": value, "label": _label(value, lang)} for value in switch.options],
        }
        for key, switch in rules.switches.items()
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
        **request.explain(note("rules", key, preset=name, changes=changes)),
    }


def _label(value: object, lang: str) -> str:
    if type(value) is int:
        return str(value) if value else phrase("rules.zero", lang)
    return phrase(f"rules.{str(value).lower()}", lang)
