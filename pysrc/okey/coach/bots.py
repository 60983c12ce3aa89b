"""The computer players. Each is a function of one seat's view: it cannot peek, and never varies."""

from okey.coach import bots_14, bots_101
from okey.coach.levels import LEVELS, Level
from okey.game import Act, Draw, Show, Take, View

__all__ = ["LEVELS", "Level", "next_moves"]


def next_moves(view: View, level: Level) -> tuple[Act, ...]:
    """The mover's draw; or, once that is made, the rest of the turn."""
    player = bots_101 if view.setting.rules.is_101 else bots_14
    shown = (Show(),) if view.may_show else ()
    if view.phase == "play":
        return (*shown, *player.play(view, level))
    return (*shown, Take() if view.offer and player.takes(view, view.offer, level) else Draw())
