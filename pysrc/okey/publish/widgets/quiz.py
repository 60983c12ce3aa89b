"""`okey-quiz`: drills and tests. The element gets the titles of their lessons in `lessons`."""

from okey.exercises.puzzles.skills import LESSONS, SKILLS
from okey.publish.block import Block, BlockError
from okey.publish.outline import lesson_pages, read_lesson
from okey.publish.widgets import exercise

KINDS = ("test", "placement", "drill")


def render(block: Block) -> str:
    fields = block.fields
    kind, skills, pass_mark = fields.get("kind", "test"), fields.get("skills"), fields.get("pass")
    if kind not in KINDS:
        raise BlockError(f"'kind' is one of {', '.join(KINDS)}")
    if not skills or not isinstance(skills, list) or not all(str(s) in SKILLS for s in skills):
        raise BlockError(f"'skills' is a list of {', '.join(SKILLS)}")
    if pass_mark not in (range(1, len(skills) + 1) if kind == "test" else [None]):
        raise BlockError(f"only a test has 'pass', which it needs: from 1 to {len(skills)}")
    pages = [page for page in lesson_pages(block.nav) if page in LESSONS]
    if block.docs is None or not pages:
        raise BlockError("a quiz needs the lessons under learn/ in the site's navigation")
    lessons = (read_lesson(block.docs, page, block.lang) for page in pages)
    fields["lessons"] = {f"{lesson.page}/": lesson.title for lesson in lessons}
    return exercise.sample(block, {"op": "question", "skill": skills[0], "seed": 1}, "quiz")
