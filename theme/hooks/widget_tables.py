"""Writes the widget reference's tables in place of `<!-- widgets -->`.

They come from the widgets' descriptions and the engine, and their words from `reference.json`.
"""

from collections.abc import Iterable
from typing import get_args

from mkdocs.config.defaults import MkDocsConfig

from okey.bots.levels import LEVELS
from okey.exercises import TASKS, arranging, counting, goals, scores
from okey.exercises.puzzles import THEMES
from okey.locales import LANGUAGES, catalogue
from okey.publish.descriptions import ATTRIBUTES, COMMON, EMBEDDABLE, WIDGETS

MARK = "<!-- widgets -->"
CHOICES: dict[str, Iterable[str]] = {
    "languages": LANGUAGES,
    "arrange_goals": arranging.GOALS,
    "play_goals": goals.GOALS,
    "counted": get_args(counting.Counted),
    "endings": scores.ENDINGS,
    "roles": scores.ROLES,
    "themes": THEMES,
    "levels": LEVELS,
}


def on_page_markdown(markdown: str, *, config: MkDocsConfig, **context: object) -> str:
    if MARK not in markdown:
        return markdown
    return markdown.replace(MARK, Reference(config.theme["language"]).text())


def table(heads: list[str], rows: Iterable[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (heads, ["---"] * len(heads), *rows))


class Reference:
    def __init__(self, lang: str) -> None:
        self.words = catalogue(lang, "reference")
        self.choices = {name: self.listed(values) for name, values in CHOICES.items()}

    def text(self) -> str:
        parts = [f"## {self.words['common']} {{ #common }}", self.attributes("", COMMON)]
        for name in EMBEDDABLE:
            about = self.words[f"widgets.{name}.about"].format_map(WIDGETS[name].defaults)
            parts += [f"## `okey-{name}`", about, self.attributes(name, WIDGETS[name].attributes)]
        return "\n\n".join([*parts, f"## {self.words['tasks']} {{ #tasks }}", self.tasks()])

    def listed(self, names: Iterable[str]) -> str:
        return self.words["comma"].join(f"`{name}`" for name in names)

    def heads(self, *columns: str) -> list[str]:
        return [self.words[f"columns.{column}"] for column in columns]

    def attributes(self, widget: str, names: Iterable[str]) -> str:
        rows = ([f"`{name}`", self.meaning(widget, name)] for name in names)
        return table(self.heads("attribute", "meaning"), rows)

    def meaning(self, widget: str, name: str) -> str:
        """The widget's own sentence about an attribute, or else the one that widgets share."""
        text = self.words.get(f"widgets.{widget}.{name}") or self.words[f"attributes.{name}"]
        text = text.format_map({**self.choices, **(WIDGETS[widget].defaults if widget else {})})
        if ATTRIBUTES[name].kind == "flag":
            text = self.words["flag"].format(meaning=text)
        if ATTRIBUTES[name].ties_to_page:
            text = self.words["tied-to-page"].format(meaning=text)
        return text

    def tasks(self) -> str:
        rows = ([f"`{n}`", self.listed(t.needs), self.listed(t.takes)] for n, t in TASKS.items())
        return table(self.heads("task", "needs", "takes"), rows)
