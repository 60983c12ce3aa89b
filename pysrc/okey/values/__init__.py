"""Handles that add a language to the engine's melds, turns and games, and their verdicts."""

from okey.values.game import Game, Played
from okey.values.meld import Meld, Placement
from okey.values.moves import Verdict
from okey.values.odds import Choice
from okey.values.turn import Line, Turn

__all__ = ["Choice", "Game", "Line", "Meld", "Placement", "Played", "Turn", "Verdict"]
