"""The parts of the rules that a mistake can be about. Learners' saved progress counts by these."""

from okey.errors import Note

_REASONS = {
    "runs": ("run", "duplicate-number", "not-adjacent", "no-wrap", "wrong-colour"),
    "sets": ("set", "duplicate-colour", "wrong-number"),
    "pairs": ("pair", "no-twin", "pair-opener", "no-pair-opener"),
    "opening": ("not-opened", "below-threshold", "mixed-opening", "opening-turn"),
    "exchange": ("exchange", "ambiguous-joker", "joker-for-joker", "no-joker"),
    "finishing": ("last-tile",),
    "fines": ("okey-discarded", "playable-discarded"),
    "turn": ("taken-unused", "turn-over"),
}
_TOPIC_OF = {reason: topic for topic, reasons in _REASONS.items() for reason in reasons}

TOPICS = ("tiles", "okey", *_REASONS, "winning", "discarding", "laying-off", "scoring")


def topic_of(why: Note, otherwise: str) -> str:
    """The rule that a verdict turns on."""
    topic = _TOPIC_OF.get(why.reason, otherwise)
    # A tile that misfits a table meld has the same reasons as one that misfits a new meld.
    if why.key.startswith("placing.") and topic != "exchange":
        is_exchange = why.key == "placing.other-tile" or otherwise == "exchange"
        return "exchange" if is_exchange else "laying-off"
    return "sets" if why.key == "melds.long-set" else topic
