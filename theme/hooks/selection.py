"""Chooses what a build holds.

`OKEY_PAGES=learn/101/*,play` builds only those pages and the home page. `OKEY_LANGS=ar` builds
only that language and English.
"""

import logging
import os
from fnmatch import fnmatch
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files, InclusionLevel

from okey.publish.source import page_name

# The theme has its own small script and search, and `styles.py` joins the style sheets.
UNUSED_THEME_FILES = ("assets/*", "css/*", "sitemap.xml")


def _listed(variable: str) -> list[str]:
    return [part.strip() for part in os.environ.get(variable, "").split(",") if part.strip()]


def _is_chosen(source: str) -> bool:
    name = page_name(source)
    globs = [glob.strip("/").removesuffix(".md") for glob in _listed("OKEY_PAGES")]
    return not globs or name == "index" or any(fnmatch(name, glob) for glob in globs)


def _chosen_nav(nav: list[Any]) -> list[Any]:
    chosen: list[Any] = []
    for item in nav:
        if isinstance(item, dict):
            ((title, children),) = item.items()
            if pages := _chosen_nav(children):
                chosen.append({title: pages})
        elif _is_chosen(item):
            chosen.append(item)
    return chosen


def on_config(config: MkDocsConfig) -> None:
    if not config.site_url:
        # Both need to know the site's address.
        config.theme.static_templates.difference_update({"404.html", "sitemap.xml"})
    if languages := _listed("OKEY_LANGS"):
        for language in config.plugins["i18n"].config["languages"]:
            language.build = language.default or language.locale in languages
    nav = _chosen_nav(config.nav or [])
    if nav != config.nav:
        config.nav = nav
        config.validation.links.not_found = logging.DEBUG
        config.validation.links.anchors = logging.DEBUG
        logging.getLogger("mkdocs.plugins.mkdocs_static_i18n.plugin").setLevel(logging.ERROR)


def on_files(files: Files, config: MkDocsConfig) -> Files:
    return Files(
        file
        for file in files
        if file.inclusion != InclusionLevel.EXCLUDED
        and (
            _is_chosen(file.src_uri)
            if file.is_documentation_page()
            else not any(fnmatch(file.src_uri, glob) for glob in UNUSED_THEME_FILES)
        )
    )
