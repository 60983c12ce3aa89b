"""Turns a block into its custom element, with static HTML inside."""

import pkgutil
from difflib import get_close_matches
from html import escape
from importlib import import_module
from types import ModuleType

from okey.publish import drawing, widgets
from okey.publish.block import Block, BlockError, Fields, as_json
from okey.publish.claims import POSITION, check_claims
from okey.publish.descriptions import COMMON, EMBEDDABLE, WIDGETS

_MODULES = [module.name.replace("_", "-") for module in pkgutil.iter_modules(widgets.__path__)]


def _unknown(kind: str, name: object, known: list[str]) -> BlockError:
    near = get_close_matches(str(name), known, n=1)
    advice = f"did you mean '{near[0]}'?" if near else f"choose from {', '.join(sorted(known))}"
    return BlockError(f"there is no {kind} '{name}'; {advice}")


def _module(block: Block) -> ModuleType:
    if block.widget not in _MODULES:
        raise _unknown("widget", block.widget, _MODULES)
    return import_module(f"{widgets.__name__}.{block.widget.replace('-', '_')}")


def main_request(block: Block) -> Fields:
    """The request that the block's claims and figures are about."""
    if request := getattr(_module(block), "request", None):
        return dict(request(block))
    return {"op": "position", **block.given(*POSITION)}


def _attribute(name: str, value: object) -> str:
    # Left out, this one would follow the reader's own setting.
    if value is False and name == "real-tiles":
        return f" {name}='false'"
    if value is None or value is False:
        return ""
    if value is True:
        return f" {name}"
    text = as_json(value) if isinstance(value, list | dict) else str(value)
    # Single quotes keep JSON short.
    return f" {name}='" + escape(text, quote=False).replace("'", "&#39;") + "'"


def _replies(block: Block) -> str:
    pairs = ",".join(f"[{request},{as_json(reply)}]" for request, reply in block.replies.items())
    safe = pairs.replace("<", "\\u003c")
    return f'<script type="application/json" data-okey-replies>[{safe}]</script>' if pairs else ""


def static(block: Block) -> str:
    """What the block shows without scripts."""
    return drawing.paragraph(block.fields.get("title"), "title") + str(_module(block).render(block))


def render(block: Block, defaults: Fields) -> str:
    widget = block.widget
    if widget not in WIDGETS:
        return f'<div class="okey-block"><div class="okey-verdicts">{static(block)}</div></div>'
    checks = {"expect", *getattr(_module(block), "CHECKS", ())}
    known = {*COMMON, "id", *WIDGETS[widget].own, *checks}
    if strange := [name for name in block.fields if name not in known]:
        raise _unknown(f"{widget} field", strange[0], list(known))
    if "expect" in block.fields:
        check_claims(block, block.fields["expect"], main_request(block))
    block.fields = defaults | block.fields
    if widget not in EMBEDDABLE:
        block.fields["no-embed"] = True
    shown = static(block)
    fields = {name: value for name, value in block.fields.items() if name not in checks}
    attributes = "".join(_attribute(*item) for item in (fields | {"lang": block.lang}).items())
    return (
        f'<div class="okey-block"><okey-{widget}{attributes}>{_replies(block)}'
        f'<div class="okey-static">{shown}</div></okey-{widget}></div>'
    )
