"""The three presets and the house rules that can be switched in each."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from okey.errors import bad_request, in_field

SEATS = 4
PAIRS_TO_OPEN = 5
FINE = 101

Preset = Literal["classic", "traditional", "101"]
Opened = Literal["melds", "pairs", "none"]
SwitchValue = bool | int | str | None
OPENED: tuple[Opened, ...] = ("melds", "pairs", "none")


class _Switches(NamedTuple):
    """The defaults are those of 101."""

    preset: Preset = "101"
    partners: bool = False
    stock_out: Literal["scored", "void", "reshuffle"] = "scored"

    opening_threshold: int = 101
    escalating: bool = False
    partner_raises_threshold: bool = True
    lay_off_on_opening: bool = True
    lay_offs_per_end: int | None = None
    exchange: bool = True
    short_set_exchange: bool = False
    pair_exchange: bool = False
    pair_opener_takes_discard: bool = False
    discard_fines: bool = True
    failed_opening_fine: bool = False
    exchanged_okey_fine: bool = False
    taken_discard_fine: bool = False
    all_pairs_void: bool = True
    held_okey_flat: bool = False
    unopened_penalty: int = 202
    elden_after_openings: bool = False

    false_joker_wild: bool = False
    one_after_thirteen: bool = False
    seven_pairs: bool = False
    starter_extra_tile: bool = True
    turn_limit: int | None = None
    scoring: Literal["deals", "points"] = "points"
    starting_points: int = 20
    coloured_doubles: bool = False


class Rules(_Switches):
    """A preset with any of its switches changed. Each switch is an attribute.

    >>> Rules("traditional", partners=True).seven_pairs
    True
    """

    __slots__ = ()

    def __new__(cls, preset: str | int = "101", **switches: SwitchValue) -> "Rules":
        return read_rules({"preset": preset, **switches})

    def replace(self, **switches: SwitchValue) -> "Rules":
        return Rules(self.preset, **self.changes | switches)

    @property
    def is_101(self) -> bool:
        return self.preset == "101"

    @property
    def rack_size(self) -> int:
        """Tiles held between turns."""
        return 21 if self.is_101 else 14

    @property
    def counts_pairs(self) -> bool:
        return self.is_101 or self.seven_pairs

    @property
    def switches(self) -> Mapping[str, "Switch"]:
        return _SWITCHES_101 if self.is_101 else _SWITCHES_14

    def are_allies(self, seat: int, other: int | None) -> bool:
        """Whether two seats are the same player, or partners."""
        return seat == other or (self.partners and partner_of(seat) == other)

    @property
    def changes(self) -> dict[str, SwitchValue]:
        """The switches that differ from the preset."""
        preset = PRESETS[self.preset]
        values = {key: getattr(self, key) for key in self.switches}
        return {key: value for key, value in values.items() if value != getattr(preset, key)}

    @property
    def as_given(self) -> dict[str, SwitchValue]:
        """As the `rules` of a request."""
        return {"preset": self.preset, **self.changes}

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, SwitchValue]]:
        return (self.preset,), self.changes

    def __repr__(self) -> str:
        changes = "".join(f", {key}={value!r}" for key, value in self.changes.items())
        return f"Rules({self.preset!r}{changes})"


AnyRules = Rules | str | int | Mapping[str, SwitchValue]
"""`Rules`, a preset's name, or the `rules` of a request."""


class Switch(NamedTuple):
    """The usual values of a house rule, and any other numbers that it takes."""

    options: tuple[SwitchValue, ...] = (False, True)
    numbers: range = range(0)

    def allows(self, value: object) -> bool:
        if type(value) is int and value in self.numbers:
            return True
        # Types are compared too, since True == 1.
        return any(type(value) is type(option) and value == option for option in self.options)


_SWITCHES_101 = {
    "opening_threshold": Switch((101, 81, 51, 0), range(301)),
    "escalating": Switch(),
    "partners": Switch(),
    "partner_raises_threshold": Switch(),
    "lay_off_on_opening": Switch(),
    "lay_offs_per_end": Switch((None, 2)),
    "exchange": Switch(),
    "short_set_exchange": Switch(),
    "pair_exchange": Switch(),
    "pair_opener_takes_discard": Switch(),
    "discard_fines": Switch(),
    "stock_out": Switch(("scored", "void")),
    "failed_opening_fine": Switch(),
    "exchanged_okey_fine": Switch(),
    "taken_discard_fine": Switch(),
    "all_pairs_void": Switch(),
    "held_okey_flat": Switch(),
    "unopened_penalty": Switch((202, 101, 303, 404), range(501)),
    "elden_after_openings": Switch(),
}
_SWITCHES_14 = {
    "false_joker_wild": Switch(),
    "one_after_thirteen": Switch(),
    "seven_pairs": Switch(),
    "starter_extra_tile": Switch(),
    "stock_out": Switch(("reshuffle", "void")),
    "turn_limit": Switch((150, None), range(SEATS, 1001)),
    "scoring": Switch(("deals", "points")),
    "partners": Switch(),
    "starting_points": Switch((20, 10, 30, 40), range(1, 201)),
    "coloured_doubles": Switch(),
}

_CLASSIC = _Switches(
    "classic",
    false_joker_wild=True,
    starter_extra_tile=False,
    stock_out="reshuffle",
    turn_limit=150,
    scoring="deals",
)
_TRADITIONAL = _Switches("traditional", one_after_thirteen=True, seven_pairs=True, stock_out="void")
PRESETS: Mapping[str, Rules] = {
    each.preset: Rules._make(each) for each in (_CLASSIC, _TRADITIONAL, _Switches())
}


def read_rules(given: object, default: str = "101") -> Rules:
    """Rules as they are, from a preset's name, or from `{"preset": name, switch: value, …}`."""
    if isinstance(given, Rules):
        return given
    if isinstance(given, str) and given in PRESETS:
        return PRESETS[given]
    changes = dict(given) if isinstance(given, Mapping) else {"preset": given}
    name = changes.pop("preset", None)
    with in_field("rules"):
        return _switched(default if name is None else name, changes)


def _switched(name: object, changes: dict[str, Any]) -> Rules:
    rules = PRESETS.get(str(name))
    if rules is None:
        raise bad_request("input.unknown-preset", name=str(name), options=", ".join(PRESETS))
    if changes.get("opening_threshold") == "any":
        changes["opening_threshold"] = 0
    for key, value in changes.items():
        switch = rules.switches.get(key)
        if switch is None:
            options = ", ".join(rules.switches)
            raise bad_request("input.unknown-switch", name=key, preset=name, options=options)
        if not switch.allows(value):
            raise bad_request("input.not-an-option", field=key, options=_as_json(switch))
    return rules._replace(**changes)


def _as_json(switch: Switch) -> str:
    usual = [option for option in switch.options if option not in switch.numbers]
    spelled = ["null" if option is None else str(option).lower() for option in usual]
    if switch.numbers:
        spelled.append(f"{switch.numbers[0]}–{switch.numbers[-1]}")
    return ", ".join(spelled)


def partner_of(seat: int) -> int:
    """Seats count from 0, and partners sit opposite."""
    return (seat + SEATS // 2) % SEATS
