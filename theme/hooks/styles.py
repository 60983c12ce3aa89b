"""Joins Material's style sheet and the theme's into one, without the parts of Material that no
page has. The first paint waits for it, and this nearly halves it."""

import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.utils import get_theme_dir

SHEETS = ("palette", "layout", "content", "home", "print")
UNUSED_CLASS = re.compile(
    r"\.md-(?!(typeset|main|main__inner|container|grid|skip|toggle|button|button--primary)(?![\w-]))"
)
RULE = re.compile(r"([^{}]+)(\{[^{}]*\})")
SELECTOR = re.compile(r"(?:\([^)]*\)|[^,])+")
ICON = re.compile(r"""(--md-[\w-]+):url\((?:'[^']*'|"[^"]*")\);?""")


def _used_part(rule: re.Match[str]) -> str:
    used = [
        part
        for part in SELECTOR.findall(rule[1])
        if ":not(.md-" in part or not UNUSED_CLASS.search(part)
    ]
    return ",".join(used) + rule[2] if used else ""


def _pruned(material: str) -> str:
    # A selector on the class attribute makes any change of class, in any widget, restyle all
    # that lies below it.
    material = material.replace(":not([class])", ":not(.highlighttable)").replace("[class]", "")
    kept = RULE.sub(_used_part, re.sub(r"/\*#.*?\*/", "", material))
    return ICON.sub(lambda icon: icon[0] if f"var({icon[1]})" in kept else "", kept)


# Before the files to keep offline are listed.
@event_priority(50)
def on_post_build(config: MkDocsConfig) -> None:
    own, material = Path(__file__).parents[1], Path(get_theme_dir("material"))
    base = next(material.glob("assets/stylesheets/main.*.css")).read_text("utf-8")
    sheets = [(own / "css" / f"{name}.css").read_text("utf-8") for name in SHEETS]
    Path(config.site_dir, "school.css").write_text("\n".join([_pruned(base), *sheets]), "utf-8")
