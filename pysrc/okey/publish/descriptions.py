"""The one description of each widget.

A Markdown block is checked against it. The build makes from it what each element watches, the
builder's forms and the reference's tables.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from okey.exercises import FIELDS as TASK_FIELDS
from okey.exercises import TASKS

# `words` are an author's own, and a `name` is one of ours. Both stay as they were written.
Kind = Literal["tile", "tiles", "melds", "words", "sentences", "name", "number", "flag", "data"]


class Attribute(NamedTuple):
    kind: Kind
    is_offered: bool = False
    """Whether the builder has a control for it."""
    ties_to_page: bool = False
    """Whether it reaches the page's address, storage or scripts, so that no link may set it."""
    follows_position: bool = False
    """Whether it makes no sense once the tiles have changed."""


# In the order of the builder's form and the reference's tables.
ATTRIBUTES = {
    "rules": Attribute("data"),
    "task": Attribute("name"),
    "goal": Attribute("name"),
    "tiles": Attribute("melds", is_offered=True),
    "table": Attribute("melds", is_offered=True),
    "meld": Attribute("tiles", is_offered=True),
    "tile": Attribute("tiles", is_offered=True),
    "rack": Attribute("tiles", is_offered=True),
    "choices": Attribute("tiles", is_offered=True),
    "indicator": Attribute("tile", is_offered=True),
    "seen": Attribute("tiles"),
    "picked": Attribute("tiles"),
    "opened": Attribute("data", is_offered=True),
    "taken": Attribute("tile"),
    "offer": Attribute("tile"),
    "stock": Attribute("number"),
    "others": Attribute("data"),
    "last-opening": Attribute("data"),
    "discards": Attribute("tiles", follows_position=True),
    "top": Attribute("number"),
    "quiz": Attribute("flag"),
    "verdict": Attribute("flag"),
    "moves": Attribute("data", is_offered=True),
    "notes": Attribute("sentences", is_offered=True),
    "played": Attribute("data", follows_position=True),
    "action": Attribute("name"),
    "end": Attribute("name"),
    "count": Attribute("number"),
    "of": Attribute("name"),
    "ending": Attribute("name"),
    "role": Attribute("name"),
    "fines": Attribute("number"),
    "all": Attribute("flag"),
    "inline": Attribute("flag"),
    "compact": Attribute("flag"),
    "compare": Attribute("data"),
    "prompt": Attribute("words", is_offered=True),
    "hints": Attribute("sentences", is_offered=True),
    "guided": Attribute("flag"),
    "variants": Attribute("flag"),
    "one-try": Attribute("flag"),
    "real-tiles": Attribute("flag"),
    "no-best": Attribute("flag"),
    "puzzle-theme": Attribute("name"),
    "level": Attribute("data"),
    "seed": Attribute("number", follows_position=True),
    "date": Attribute("name"),
    "version": Attribute("number"),
    "names": Attribute("sentences"),
    "deals": Attribute("data"),
    "record": Attribute("name"),
    "deal": Attribute("number"),
    "at": Attribute("number"),
    "view": Attribute("name"),
    "lessons": Attribute("data"),
    "frames": Attribute("data"),
    "kind": Attribute("name"),
    "skills": Attribute("data"),
    "questions": Attribute("data"),
    "pass": Attribute("number"),
    "save-as": Attribute("data", ties_to_page=True),
    "next": Attribute("words", ties_to_page=True),
    "sync-url": Attribute("flag", ties_to_page=True),
    "our-table": Attribute("flag", ties_to_page=True),
    "lang": Attribute("name"),
    "theme": Attribute("name"),
    "title": Attribute("words"),
    "no-embed": Attribute("flag"),
}
COMMON = ("rules", "indicator", "lang", "theme", "title", "no-embed")


class Recipe(NamedTuple):
    """Something that the builder can make."""

    presets: tuple[str, ...]
    """The games to choose from, beginning with the first."""
    example: Mapping[str, str] = {}
    """The position to start from. An exercise's names its task and goal too."""
    least_height: int = 0
    """The frame that it needs once in use, where that is more than it needs at first."""


class Widget(NamedTuple):
    own: tuple[str, ...]
    """Its attributes beyond the `COMMON` ones."""
    recipes: Mapping[str, Recipe] = {}
    """With none, it serves this site alone: it has no Embed link, builder, iframe or reference."""
    defaults: Mapping[str, str] = {}

    @property
    def attributes(self) -> list[str]:
        return sorted(self.own, key=list(ATTRIBUTES).index)

    def offers(self, recipe: Recipe) -> list[str]:
        """The attributes that the builder's form asks for. An example has tiles, or is empty."""
        task = TASKS.get(recipe.example.get("task", ""))
        unread = TASK_FIELDS - {*task.needs, *task.takes} if task else frozenset()
        if "inline" in recipe.example:
            return ["tiles"]
        if "compact" in recipe.example:
            return ["table", "rack", "indicator"]
        names = {*self.own, *(["indicator"] if recipe.example else [])} - unread
        return [name for name, each in ATTRIBUTES.items() if each.is_offered and name in names]


_101 = ("101",)
_FOURTEEN = ("classic", "traditional")
_ANY = (*_101, *_FOURTEEN)
_TURN = ("table", "rack", "opened")
_DEAL = ("seen", "taken", "offer", "stock", "last-opening")
_ASKING = ("guided", "variants", "one-try", "real-tiles")
_WORKED = {"table": "R4 J R6 | R9 B9 Y9 J | B10 B11 B12", "rack": "R5 K9 B13 R7 Y2 B9"}
_NEARLY_OPEN = "R11 R12 R13 R1 R5 R7 K11 K12 K13 K9 K2 K4 Y9 Y3 Y6 Y2 Y7 B9 B1 B4 B6 B8"
_ONE_OF_EACH_KIND = (
    "R4 R5 R6 | R11 R12 R13 | R9 B9 Y9 | R9 B9 Y9 K9 | K7 K7"
    " | B1 B2 B3 B4 B5 B6 B7 B8 B9 B10 B11 B12 B13 | R4 J R6 | R9 B9 Y9 J | R9 B9 J | R9 B9 J J"
)


def _task(task: str, presets: tuple[str, ...], **example: str) -> Recipe:
    return Recipe(presets, {"task": task, **example})


_EXERCISES = {
    "finish": _task("play", _101, goal="finish", **_WORKED),
    "finishOkey": _task(
        "play", _101, goal="finish-okey", table="R4 J R6 | B10 B11 B12", rack="R5 B13"
    ),
    "open": _task(
        "play",
        _101,
        goal="open",
        rack="R10 R11 R12 R13 B9 Y9 K9 K10 K11 K12 B2 Y5 B7",
        opened="none",
    ),
    "exchange": _task("play", _101, goal="exchange", **_WORKED),
    "leastCost": _task(
        "play", _101, goal="least-cost", table="R4 R5 R6 | B10 B11 B12", rack="R7 B13 Y2 K8 Y12"
    ),
    "pickFits": _task("pick-fits", _101, **_WORKED),
    "arrange": _task(
        "arrange", _FOURTEEN, goal="win", rack="R1 B7 R2 K11 Y7 R3 B4 K7 K12 B5 J K13 R4 B3 Y10"
    ),
    "pickDiscard": _task(
        "pick-discard", _FOURTEEN, rack="R1 R2 R3 B7 Y7 K7 K11 K12 K13 B3 B4 Y9 Y10 Y11 R13"
    ),
    "isMeld": _task("is-meld", _ANY, tiles="R12 R13 R1"),
    "pickMeld": _task("pick-meld", _ANY, tiles="B5 B6", choices="B4 R7 B7 B8 J"),
    "countPoints": _task("count-points", _101, tiles="R10 J R12 | B9 Y9 K9"),
}

WIDGETS = {
    "table": Widget(
        (*_TURN, "moves", "notes", "played", "prompt", "no-best"), {"table": Recipe(_101, _WORKED)}
    ),
    "tiles": Widget(
        ("tiles", "table", "rack", "all", "inline", "compact"),
        {
            "tiles": Recipe(_ANY, {"tiles": "R4 J R6 | B9 Y9 K9"}),
            "inline": Recipe(_ANY, {"tiles": "R4 J R6", "inline": ""}),
            "compact": Recipe(_ANY, {**_WORKED, "compact": ""}),
        },
    ),
    "meld": Widget(("tiles", "rack", "compare"), {"meld": Recipe(_ANY, {"tiles": "R4 R5"})}),
    "indicator": Widget(
        ("compare",), {"indicator": Recipe(_ANY, {"indicator": "R5"})}, {"indicator": "R5"}
    ),
    "layoff": Widget(
        (*_TURN, "save-as", "our-table"),
        {"layoff": Recipe(_101, _WORKED)},
        {"table": _ONE_OF_EACH_KIND},
    ),
    "rack": Widget(
        (*_TURN, *_DEAL, "played", "verdict", "seed", "sync-url", "our-table"),
        {"rack": Recipe(_ANY, _WORKED)},
    ),
    "odds": Widget(
        (
            *(*_TURN, *_DEAL, "picked", "others"),
            *("discards", "top", "quiz", "prompt", "record", "deal", "at", "played", "save-as"),
        ),
        {"odds": Recipe(_ANY, {"rack": _NEARLY_OPEN, "table": "", "opened": "none"})},
        {"top": "3"},
    ),
    "score": Widget(
        ("names", "deals", "save-as", "our-table"),
        {"score": Recipe(("101", "traditional"), least_height=760)},
    ),
    "puzzle": Widget(
        ("puzzle-theme", "level", "seed", "date", "version", "real-tiles", "sync-url"),
        {"puzzle": Recipe((), least_height=820)},
    ),
    "game": Widget(
        ("seed", "deals", "level", "record", "real-tiles", "sync-url", "our-table"),
        {"game": Recipe((*_FOURTEEN, *_101), least_height=700)},
        {"rules": "classic"},
    ),
    "exercise": Widget(
        ("task", *TASK_FIELDS, "prompt", "hints", *_ASKING, "save-as", "next"), _EXERCISES
    ),
    "deal": Widget(("frames", "guided", "save-as")),
    "setup": Widget(("frames", "notes")),
    "course": Widget(("view", "lessons", "our-table")),
    "our-table": Widget(("view", "questions", "our-table")),
    "quiz": Widget(("kind", "skills", "pass", "lessons", "save-as")),
    "worksheet": Widget(()),
    "builder": Widget(("prompt",)),
}
EMBEDDABLE = [name for name, widget in WIDGETS.items() if widget.recipes]
# The builder's menu: each recipe, under what an author wants to do.
PURPOSES = {
    "show": ("inline", "compact", "tiles"),
    "explain": ("table", "meld", "layoff", "indicator"),
    "advise": ("rack", "odds"),
    "ask": ("isMeld", "pickMeld", "countPoints", "pickFits", "pickDiscard"),
    "challenge": ("arrange", "open", "exchange", "finish", "finishOkey", "leastCost"),
    "offer": ("game", "puzzle", "score"),
}


def attributes_of_kind(*kinds: Kind) -> list[str]:
    return [name for name, attribute in ATTRIBUTES.items() if attribute.kind in kinds]
