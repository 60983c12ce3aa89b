"""Checks what a block's `expect` claims against the engine's reply."""

import re
from typing import Any

from okey.publish.block import Block, BlockError, Fields, as_json

POSITION = ("rack", "table", "opened")


def value_at(reply: Any, path: str) -> Any:
    """The part of a reply at a path such as `steps.0.action`."""
    for step in path.split("."):
        if isinstance(reply, dict) and step in reply:
            reply = reply[step]
        elif isinstance(reply, list) and step in map(str, range(-len(reply), len(reply))):
            reply = reply[int(step)]
        else:
            raise BlockError(f"the engine's reply has no '{path}': {as_json(reply)[:400]}")
    return reply


def _agrees(claimed: Any, actual: Any) -> bool:
    if isinstance(claimed, dict):
        return all(_agrees(value, value_at(actual, str(key))) for key, value in claimed.items())
    if isinstance(claimed, str) and isinstance(actual, list):
        is_table = any(isinstance(item, list) for item in actual)
        claimed = claimed.split("|") if is_table else claimed.split()
    if isinstance(claimed, list) and isinstance(actual, list):
        return len(claimed) == len(actual) and all(map(_agrees, claimed, actual))
    if claimed == "J" and isinstance(actual, str):
        return re.fullmatch(r"J(=\w+)?", actual) is not None
    # As text, since YAML reads 101 as a number, and since True == 1.
    return str(claimed) == str(actual)


def check_claim(claim: Any, reply: Fields) -> None:
    if not isinstance(claim, dict) or not claim:
        raise BlockError("'expect' takes parts of the engine's reply, such as {legal: true}")
    for path, claimed in claim.items():
        actual = value_at(reply, str(path))
        if not _agrees(claimed, actual):
            raise BlockError(
                f"the page claims {path}: {as_json(claimed)}, but the engine gives "
                f"{as_json(actual)}. {reply.get('message', '')}".rstrip()
            )


def check_claims(block: Block, claims: Any, request: Fields) -> None:
    """Each claim is about the reply to `request`, or to its own `ask` about the same position."""
    for claim in claims if isinstance(claims, list) else [claims]:
        if not isinstance(claim, dict) or "ask" not in claim:
            check_claim(claim, block.ask(request))
        elif isinstance(claim["ask"], dict):
            rest = {path: value for path, value in claim.items() if path != "ask"}
            check_claim(rest, block.ask(block.given(*POSITION) | claim["ask"]))
        else:
            raise BlockError("'ask' takes a request, such as {op: best}")
