"""What every answer to a move has."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Verdict:
    """True when the move is legal. `reason` is a stable code, and `message` a sentence."""

    legal: bool
    reason: str
    message: str

    def __bool__(self) -> bool:
        return self.legal
