"""Writes `search.json` for each language: the text of every section, for `web/site/search.ts`."""

import json
from html.parser import HTMLParser
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

HEADINGS = {"h1", "h2", "h3"}
WITHIN_A_WORD = {"a", "b", "bdi", "code", "em", "i", "strong"}

_entries: list[dict[str, str]] = []


class _Sections(HTMLParser):
    """Splits a page at its headings, without widgets, and without tiles: every page has those."""

    def __init__(self) -> None:
        super().__init__()
        self.sections = [{"anchor": "", "heading": "", "text": ""}]
        self._filling = "text"
        self._skipping_until: str | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._skipping_until:
            return
        attributes = dict(attrs)
        if tag in HEADINGS:
            self._filling = "heading"
            if tag != "h1":
                self.sections.append(
                    {"anchor": f"#{attributes.get('id')}", "heading": "", "text": ""}
                )
        elif attributes.get("class") == "okey-inline":
            self.handle_data(" … ")
        elif (
            "data-tile" in attributes
            or tag.startswith("okey-")
            or tag in {"script", "style", "svg"}
        ):
            self._skipping_until = tag

    def handle_endtag(self, tag: str) -> None:
        if tag == self._skipping_until:
            self._skipping_until = None
        elif tag in HEADINGS:
            self._filling = "text"
        elif tag not in WITHIN_A_WORD | {"span"}:
            self.handle_data(" ")

    def handle_data(self, data: str) -> None:
        if not self._skipping_until:
            self.sections[-1][self._filling] += data


def on_pre_build(config: MkDocsConfig) -> None:
    _entries.clear()


def on_page_content(html: str, page: Page, config: MkDocsConfig, files: Files) -> None:
    parser = _Sections()
    parser.feed(html)
    _entries.extend(
        {
            "url": page.url + section["anchor"],
            "page": str(page.title),
            "heading": " ".join(section["heading"].split()),
            "text": " ".join(section["text"].split()),
        }
        for section in parser.sections
    )


# Early, because the next language is built from within this event.
@event_priority(50)
def on_post_build(config: MkDocsConfig) -> None:
    language = config.theme["language"]
    target = Path(config.site_dir, "" if language == "en" else language, "search.json")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(json.dumps(_entries, ensure_ascii=False), encoding="utf-8")
