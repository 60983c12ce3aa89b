"""Whether a hint, the review and the lab all advise the first choice of `odds`."""

from functools import partial
from typing import Any

from build_scripts.bench._sampling import for_seeds, seed_parser
from okey.api import answer
from okey.rules import PRESETS


def _ask(op: str, **fields: object) -> dict[str, Any]:
    return answer({"op": op, **fields})


def _lab_agrees(scene: dict[str, Any], rules: str) -> bool:
    """The lab describes the position. Its hints end in the advice, and only that is called best."""
    given = {**scene, "rack": [tile for group in scene["rack"] for tile in group], "rules": rules}
    odds = _ask("odds", **given | ({} if rules == "101" else {"others": None}), top=3)
    first, *others = (choice["grade"] for choice in odds["choices"])
    return odds["hints"][-1] == odds["message"] and first == "best" and "best" not in others


def agreements(preset: str, seed: int) -> list[bool]:
    """For each position of a deal in which seat 1, a weak player, is to draw or to play."""
    game, agreed, first = _ask("game", rules=preset, seed=seed), [], {}
    while (position := game["position"])["phase"] != "over":
        record = game["record"]
        game = _ask("game", record=record, bot="easy" if position["mover"] == 1 else "medium")
        drawn = next((each for each in game["frames"] if each["phase"] == "play"), position)
        for at in sorted({position["at"], drawn["at"]}) if position["mover"] == 1 else ():
            then = _ask("game", record=game["record"], at=at)["record"]
            odds, hint = _ask("odds", record=then, top=1), _ask("hint", record=then)
            first[at] = moves = odds["choices"][0]["moves"]
            agreed.append(
                hint["moves"] == moves[: len(hint["moves"])]
                and hint["choices"][0] == odds["choices"][0]
                and _lab_agrees(odds["scene"], preset)
            )
    faults = (each["fault"] for each in _ask("review", record=game["record"])["decisions"])
    advised = {fault["at"]: fault["better"] for fault in faults if fault}
    return [
        agrees and advised.get(at, moves) == moves[: len(advised.get(at, moves))]
        for agrees, (at, moves) in zip(agreed, first.items(), strict=True)
    ]


def main(argv: list[str]) -> int:
    options, disagreements = seed_parser("one_judge", __doc__, 230).parse_args(argv), 0
    for preset in PRESETS:
        found = [each for deal in for_seeds(partial(agreements, preset), options) for each in deal]
        print(f"{preset}: {len(found)} positions, {found.count(False)} disagreements", flush=True)
        disagreements += found.count(False)
    return int(disagreements > 0)
