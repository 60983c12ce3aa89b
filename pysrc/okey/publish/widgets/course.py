"""`okey-course`: the course map, the end of a lesson, "continue", practice and the progress file.

The element gets the outline of the course, read from the lessons' own pages, in `lessons`.
"""

import posixpath
from html import escape
from itertools import groupby
from pathlib import Path

from okey.exercises import FIELDS as TASK_FIELDS
from okey.messages import phrase
from okey.publish import drawing, timing
from okey.publish.block import Block, BlockError, Fields
from okey.publish.outline import Lesson, lesson_pages, read_lesson
from okey.publish.source import page_file
from okey.publish.widgets import exercise

VIEWS = ("map", "lesson", "continue", "practice", "file", "real-tiles")
CHECKS = frozenset({"next", "label"})

# An author's own prompt and hints lean on the lesson around them.
_PRACTISED = ("task", "rules", "indicator", *sorted(TASK_FIELDS))


def _lessons(block: Block, view: str) -> list[Lesson]:
    pages = lesson_pages(block.nav)
    if block.docs is None or not pages:
        raise BlockError("a course needs lessons under learn/ in the site's navigation")
    if view == "lesson":
        if block.page not in pages:
            raise BlockError("'view: lesson' belongs on a page of the course")
        pages = pages[pages.index(block.page) :][:2]
    if view in ("file", "real-tiles"):
        return []
    return [read_lesson(block.docs, page, block.lang) for page in pages]


def _for_practice(block: Block, fields: Fields) -> Fields | None:
    if fields["widget"] != "exercise":
        return None
    posed = Block(fields, block.lang)
    topic = posed.ask(exercise.request(posed))["topic"]
    return {"topic": topic, "fields": posed.given(*_PRACTISED)}


def _time(lessons: list[Fields], lang: str) -> str:
    return phrase("course.minutes", lang, count=sum(lesson["minutes"] for lesson in lessons))


def _outlined(block: Block, lesson: Lesson, view: str) -> Fields:
    outline: Fields = {
        "page": lesson.page,
        "title": lesson.title,
        "track": _track(lesson, block.lang),
        "exercises": list(lesson.exercises),
    }
    if view == "map" and block.docs:
        outline["description"] = lesson.description
        outline["minutes"] = timing.minutes(block.docs, lesson.page, block.lang)
    if view == "lesson" and lesson.page == block.page and lesson.switches:
        outline |= {"rules": lesson.rules, "switches": list(lesson.switches)}
    if view == "practice":
        outline["practice"] = [_for_practice(block, each) for each in lesson.exercises.values()]
    return outline


def _track(lesson: Lesson, lang: str) -> str:
    try:
        return phrase(f"course.track.{lesson.track}", lang)
    except KeyError:
        raise BlockError(f"name 'track.{lesson.track}' in {lang}/engine/course.json") from None


def _link(block: Block, lesson: Fields, anchor: str = "") -> str:
    here = block.page.removesuffix("index") or "."
    address = f"{posixpath.relpath(lesson['page'], here)}/{anchor}"
    return f'<a href="{escape(address)}">{escape(lesson["title"])}</a>'


def _own_next(block: Block, lesson: Fields) -> str:
    """Leads a lesson's end to the page in `next`, which may have an anchor."""
    page, mark, anchor = str(block.fields["next"]).partition("#")
    if not (label := block.fields.get("label")):
        raise BlockError("'next' needs a 'label' for its button")
    page_file(block.docs or Path(), page, block.lang)
    lesson["onward"] = [f"{page}/{mark}{anchor}", label]
    return f"<p>{_link(block, {'page': page, 'title': label}, mark + anchor)}</p>"


def _map(block: Block, lessons: list[Fields]) -> str:
    html, lang = "", block.lang
    for track, grouped in groupby(lessons, lambda lesson: lesson["track"]):
        own = list(grouped)
        html += drawing.paragraph(f"{track} ({_time(own, lang)})", "label")
        html += drawing.listing(
            f"{_link(block, each)}: {escape(each['description'])} ({_time([each], lang)})"
            for each in own
        )
    return html


def render(block: Block) -> str:
    view = block.fields.get("view", "map")
    if view not in VIEWS:
        raise BlockError(f"'view' is one of {', '.join(VIEWS)}")
    lessons = [_outlined(block, lesson, view) for lesson in _lessons(block, view)]
    block.fields["lessons"] = lessons
    block.fields["our-table"] = view == "lesson"
    if view == "map":
        return _map(block, lessons)
    if view == "continue":
        return f"<p>{phrase('course.first', block.lang)}: {_link(block, lessons[0])}</p>"
    if view == "lesson" and "next" in block.fields:
        return _own_next(block, lessons[0])
    if view == "lesson" and lessons[1:]:
        return f"<p>{phrase('course.next', block.lang)}: {_link(block, lessons[1])}</p>"
    return drawing.paragraph(phrase("course.needs-scripts", block.lang))
