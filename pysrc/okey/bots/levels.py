"""The strengths of the bots, weakest first."""

from typing import Literal

Level = Literal["easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard", "expert")
