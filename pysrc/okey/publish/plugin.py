"""The MkDocs plugin: the Markdown extension, the runtime, and each page's script tags."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mkdocs.config import Config, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from okey.locales import LANGUAGES
from okey.publish.block import BlockError, language_of
from okey.publish.source import page_name

ASSETS = Path(__file__).parent / "built" / "assets"
BUILDER = "embedding/builder"
WITH_EMBED_LINKS = ("embedding/", "reference/")


class OkeyConfig(Config):  # type: ignore[no-untyped-call]
    lang = config_options.Optional(config_options.Choice(LANGUAGES))


def _pages_in(nav: Any) -> Iterator[str]:
    if isinstance(nav, str):
        yield page_name(nav)
    elif nav:
        for item in nav.values() if isinstance(nav, dict) else nav:
            yield from _pages_in(item)


class OkeyPlugin(BasePlugin[OkeyConfig]):  # type: ignore[no-untyped-call]
    nav: tuple[str, ...] = ()
    needs: dict[str, list[str]]

    def on_config(self, config: MkDocsConfig) -> None:
        if not (ASSETS / "widgets.json").is_file():
            raise PluginError(
                "This installation has no widgets. Install the whole package from its repository, "
                "with Node 20 or later. In a checkout, run `python build_scripts/dev.py assets`."
            )
        self.needs = json.loads((ASSETS / "widgets.json").read_text("utf-8"))
        # Only the first time: a hook may go on to narrow the navigation.
        self.nav = self.nav or tuple(_pages_in(config.nav))
        if "okey" not in config.markdown_extensions:
            config.markdown_extensions.append("okey")

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for path in ASSETS.rglob("*"):
            if path.is_file():
                name = path.relative_to(ASSETS).as_posix()
                files.append(File(name, str(ASSETS), config.site_dir, use_directory_urls=False))

    def _language(self, page: Page, config: MkDocsConfig) -> str:
        theme = config.theme
        wanted = [page.meta.get("lang"), self.config.lang, theme.get("language"), theme.locale]
        return next(filter(None, map(language_of, wanted)), "en")

    # Just before Material's blog, which makes a parser for the page's excerpt at -50.
    @event_priority(-49)
    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> None:
        source = Path(page.file.abs_src_path or "")
        config.mdx_configs["okey"] = {
            "lang": self._language(page, config),
            "source": str(source) if source.is_relative_to(config.docs_dir) else "",
            "docs": config.docs_dir,
            "nav": self.nav,
            "defaults": {"no-embed": self._hides_embed_links(page)},
        }

    def _hides_embed_links(self, page: Page) -> bool | str:
        """They lead to the builder, which only Okey School's own site has. Its footer has a box
        that asks for them on a learner's pages."""
        if BUILDER not in self.nav:
            return True
        return False if page.file.src_uri.startswith(WITH_EMBED_LINKS) else "until-asked"

    def on_build_error(self, *, error: Exception) -> None:
        if isinstance(error, BlockError):
            raise PluginError(str(error)) from None

    def _script_tags(self, widgets: list[str], content: str, url: str, lang: str) -> Iterator[str]:
        """The first paint waits for the widgets, so that none shifts the text as it takes over."""
        if "exercise" in widgets and "save-as" in content:
            widgets.insert(widgets.index("exercise"), "exercise-parts")
        needs = [self.needs[name] for name in dict.fromkeys(widgets) if name in self.needs]
        files = dict.fromkeys(file for _, *rest in needs for file in rest)
        # A pack of words has one file for each language. Nothing imports it, so it needs a tag.
        words = [file.format(lang=lang) for file in files if "{lang}" in file]
        for file in (file for file in files if "{lang}" not in file):
            yield f'<link rel="modulepreload" href="{get_relative_url(file, url)}">'
        for entry in (*words, *(first for first, *_ in needs)):
            source = get_relative_url(entry, url)
            yield f'<script type="module" blocking="render" src="{source}"></script>'
        source, root = get_relative_url("embed.js", url), get_relative_url(".", url)
        yield f'<script type="module" src="{source}" data-okey-root="{root}"></script>'

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        """Looks at the whole page: a blog's index shows widgets that its own Markdown lacks."""
        # Material's instant navigation runs only the scripts of the first page that is opened.
        is_instant = "navigation.instant" in (config.theme.get("features") or [])
        widgets = re.findall(r"<okey-([a-z-]+)[\s>]", output)
        has_widget = is_instant or widgets
        if has_widget:
            tags = "\n".join(
                self._script_tags(widgets, output, page.url, self._language(page, config))
            )
            output = re.sub("(?=<link |</head>)", lambda _: f"{tags}\n", output, count=1)
        if has_widget or 'class="okey-' in output:
            tag = f'<link rel="stylesheet" href="{get_relative_url("okey.css", page.url)}">'
            output = output.replace("</head>", f"{tag}\n</head>", 1)
        return output
