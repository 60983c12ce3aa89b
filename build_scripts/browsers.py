"""Plays the worked example with the mouse, on the built site, in Firefox and in WebKit."""

import argparse
import time
from base64 import b64decode
from typing import Any

from build_scripts.assets import build_site
from build_scripts.hosting import Host
from build_scripts.measuring import SIX_STEPS, WORKED_EXAMPLE
from build_scripts.project import CACHE, say
from build_scripts.webdriver import PATIENCE_S, Driver, firefox, webkit

BROWSERS = {"firefox": firefox, "webkit": webkit}
WINNING_STEPS = [*SIX_STEPS[:5], ("J", "meld:1"), ("J", "meld:1"), ("Y2", "discard")]

WIDGET = "const widget = document.querySelector('okey-table');"
LISTEN = f"""{WIDGET}
  if (!widget.shadowRoot?.querySelector("[data-pick]")) return false;
  window.moves = [];
  widget.addEventListener("okey-move", ({{ detail }}) => moves.push(detail));
  return true;"""
MIDDLE_OF = f"""{WIDGET}
  widget.shadowRoot.querySelector(".board").scrollIntoView({{ block: "center" }});
  if (widget.shadowRoot.getAnimations().some((one) => one.playState === "running")) return null;
  const box = widget.shadowRoot.querySelector(arguments[0])?.getBoundingClientRect();
  const middle = (from, size) => Math.round(from + size / 2);
  return box && {{ x: middle(box.x, box.width), y: middle(box.y, box.height) }};"""


def wait_for(send: Driver, script: str, *arguments: object) -> Any:
    deadline = time.monotonic() + PATIENCE_S
    while not (value := send("ExecuteScript", {"script": script, "args": arguments})):
        if time.monotonic() > deadline:
            raise SystemExit(f"Gave up waiting for {arguments} in: {script}")
        time.sleep(0.1)
    return value


def move_tile(send: Driver, tile: str, place: str, *, drag: bool) -> None:
    down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
    to_tile, to_place = (
        {"type": "pointerMove", "duration": 100, **wait_for(send, MIDDLE_OF, selector)}
        for selector in (f"[data-pick][data-code='{tile}']", f"[data-drop='{place}']")
    )
    between = [to_tile | {"y": to_tile["y"] - 20}] if drag else [up]
    actions = [to_tile, down, *between, to_place, *([] if drag else [down]), up]
    send("PerformActions", {"actions": [{"type": "pointer", "id": "mouse", "actions": actions}]})


def play(send: Driver, address: str, steps: list[tuple[str, str]], *, drag: bool) -> Any:
    """Make each move, and give the widget's report of the last."""
    send("Navigate", {"url": address})
    wait_for(send, LISTEN)
    for number, (tile, place) in enumerate(steps):
        move_tile(send, tile, place, drag=drag)
        report = wait_for(send, "return moves[arguments[0]]", number)
        if not report["legal"]:
            raise SystemExit(f"Step {number + 1} was refused: {report['message']}")
    return report


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="dev.py browsers", description=__doc__)
    parser.add_argument("--only", choices=BROWSERS)
    only = parser.parse_args(argv).only
    with Host(build_site(), "/school/") as host:
        for name in [only] if only else BROWSERS:
            with BROWSERS[name]() as (send, version):
                say(f"{name} {version}")
                taught = play(send, host.url + WORKED_EXAMPLE, SIX_STEPS, drag=False)
                if taught["rack"] != ["J", "J"] or taught["finished"]:
                    raise SystemExit(f"The six steps should leave two okeys: {taught}")
                best = play(send, host.url + WORKED_EXAMPLE, WINNING_STEPS, drag=True)
                if not best["finished"]:
                    raise SystemExit(f"Laying off both okeys should finish the deal: {best}")
                picture = CACHE / f"{name}.png"
                picture.write_bytes(b64decode(send("TakeScreenshot", {"full": False})))
                print(f"Passed: the six steps by click, and the win by drag. See {picture}")
