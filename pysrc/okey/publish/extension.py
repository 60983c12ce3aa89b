"""The Python-Markdown extension: fenced `okey` blocks, and tiles and figures in a sentence."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from html import escape, unescape
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions import Extension
from markdown.inlinepatterns import BACKTICK_RE, BacktickInlineProcessor
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from okey.locales import LANGUAGES
from okey.messages import phrase
from okey.publish import drawing, element, timing
from okey.publish.block import Block, BlockError, Fields
from okey.publish.claims import value_at
from okey.publish.fences import fences
from okey.publish.mapping import read_mapping
from okey.publish.source import page_name, resolved

# Tiles and figures in a sentence: `okey: R4 J R6`, `okey.points: id`, `okey.minutes: page`.
_SPAN = re.compile(r"okey(?:\.(?P<path>[\w.-]+))?:\s+(?P<text>\S.*)", re.DOTALL)


class OkeyExtension(Extension):
    def __init__(self, **options: Any) -> None:
        self.config = {
            "lang": ["en", f"The page's language: {', '.join(LANGUAGES)}"],
            "source": ["", "The page's file: errors name it, and `use` reads the .yml beside it"],
            "runtime": ["", "The address of the folder with embed.js, to add its tags to the page"],
            "defaults": [{}, "Fields for every widget that does not give them"],
            "docs": ["", "The folder of all pages"],
            "nav": [(), "The names of all pages, in reading order"],
        }
        super().__init__(**options)

    def extendMarkdown(self, md: Markdown) -> None:
        # Before fenced code is read, and after code spans are.
        md.preprocessors.register(_Blocks(md, self), "okey", 27)
        md.inlinePatterns.register(_OwnCode(BACKTICK_RE), "okey", 191)
        md.treeprocessors.register(_Spans(md, self), "okey", 19)
        if self.getConfig("runtime"):
            md.postprocessors.register(_Tags(md, self), "okey", 0)

    def block(self, written: Fields) -> Block:
        source = Path(self.getConfig("source")) if self.getConfig("source") else None
        docs = Path(self.getConfig("docs")) if self.getConfig("docs") else None
        page = page_name(source.relative_to(docs or source.parent).as_posix()) if source else ""
        nav = tuple(self.getConfig("nav"))
        return Block(resolved(written, source), self.getConfig("lang"), page, docs, nav)

    @contextmanager
    def naming(self, text: str = "") -> Iterator[None]:
        """Adds the page, and the start of the text at fault, to an error."""
        try:
            yield
        except BlockError as error:
            page = self.getConfig("source") or "the page"
            place = f", at `{'; '.join(text.splitlines())[:80]}`" if text else ""
            raise BlockError(f"In {page}{place}: {error}") from None


class _Part:
    def __init__(self, md: Markdown, extension: OkeyExtension) -> None:
        self.md, self.extension = md, extension


class _Blocks(_Part, Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        with self.extension.naming():
            found = list(fences(lines))
        for fence in reversed(found):
            with self.extension.naming(fence.text):
                block = self.extension.block(read_mapping(fence.text))
                html = element.render(block, self.extension.getConfig("defaults"))
            blank = fence.margin.rstrip()
            stored = [blank, fence.margin + self.md.htmlStash.store(html)]
            # An empty last line of a quotation would join the block in one paragraph.
            text_follows = any(line.strip("> ") for line in lines[fence.lines.stop :][:1])
            lines[fence.lines] = stored + [blank] * text_follows
        return lines


class _OwnCode(BacktickInlineProcessor):
    """Reads our code spans before an extension such as `inlinehilite` can, and skips the rest."""

    def handleMatch(self, m: re.Match[str], data: str) -> Any:  # type: ignore[override]
        code, start, end = super().handleMatch(m, data)
        is_ours = isinstance(code, Element) and _SPAN.fullmatch(code.text or "")
        return code if is_ours else None, start, end


class _Spans(_Part, Treeprocessor):
    def run(self, root: Element) -> None:
        samples = set(root.iterfind(".//pre/code"))
        for code in root.iter("code"):
            span = _SPAN.fullmatch(unescape(code.text or ""))
            if span and code not in samples:
                with self.extension.naming(span[0]):
                    html = _inline(span, self.extension.block)
                code.tag = "span"
                code.text = self.md.htmlStash.store(html)
                if span["path"] is None and "|" not in span["text"]:
                    _hold_punctuation(code)


def _inline(span: re.Match[str], block_of: Callable[[Fields], Block]) -> str:
    path, text = span["path"], span["text"].replace("\\|", "|")
    if path is None:
        block = block_of({})
        return drawing.inline(drawing.groups(block, text), block.lang)
    if path == "minutes" and (block := block_of({})).docs:
        count = timing.minutes(block.docs, text, block.lang)
        return phrase("course.minutes", block.lang, count=count)
    block = block_of(read_mapping(text) if text.startswith("{") else {"use": text})
    reply = block.ask(block.fields if "op" in block.fields else element.main_request(block))
    return drawing.value(value_at(reply, path), block.lang)


def _hold_punctuation(tiles: Element) -> None:
    """A line may break after tiles as after a picture, which would leave a full stop by itself."""
    tail = tiles.tail or ""
    if tail and unicodedata.category(tail[0]) == "Po":
        tiles.set("class", "okey-unbroken")
        tiles.text, tiles.tail = f"{tiles.text}{tail[0]}", tail[1:]


class _Tags(_Part, Postprocessor):
    def run(self, text: str) -> str:
        folder = escape(self.extension.getConfig("runtime").rstrip("/"))
        if "<okey-" in text:
            source = f'src="{folder}/embed.js" data-okey-root="{folder}/"'
            text = f'<script type="module" {source}></script>\n{text}'
        if 'class="okey-' in text:
            text = f'<link rel="stylesheet" href="{folder}/okey.css">\n{text}'
        return text
