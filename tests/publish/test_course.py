import json
import re
from html import unescape

import pytest
from markdown import markdown

from okey.publish.block import BlockError

NAV = ("index", "course", "learn/okey/one", "learn/101/two")
WRAP = "widget: exercise\ntask: is-meld\ntiles: R12 R13 R1\n"


def fenced(text):
    return f"```okey\n{text.strip()}\n```\n"


@pytest.fixture
def build(tmp_path):
    for page, title in zip(NAV[2:], ("One", "Two <b>"), strict=True):
        file = tmp_path / f"{page}.md"
        file.parent.mkdir(parents=True)
        file.write_text(f"---\ndescription: About it.\n---\n# {title}\n\n{fenced('use: wrap')}")
        file.with_suffix(".yml").write_text("wrap:\n  " + WRAP.replace("\n", "\n  "))
    (tmp_path / "learn/okey/one.tr.md").write_text(f"# Bir\n\n{fenced('use: wrap')}")

    def build(text, page="course", lang="en", nav=NAV):
        source = str(tmp_path / f"{page}.md")
        options = {"source": source, "docs": str(tmp_path), "nav": nav, "lang": lang}
        return markdown(fenced(text), extensions=["okey"], extension_configs={"okey": options})

    return build


def outline(html):
    return json.loads(unescape(re.search(r"lessons='(.*?)'", html)[1]))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (WRAP + "expect: {answer: true}", "the page claims answer: true"),
        (WRAP + "mistakes: [{answer: false}]", 'for the mistake false, .* gives "right"'),
        (WRAP + "mistakes: [{answer: true, reason: wrong-colour}]", 'gives "no-wrap"'),
        (WRAP + "mistakes: [true]", "'mistakes' is a list"),
        (WRAP + "hints: Look again", "'hints' is a list"),
        ("widget: exercise\ntask: arrange\ngoal: melds\nrack: R1 R2 B3", "cannot all be put"),
        ("widget: course\nview: lesson", "belongs on a page of the course"),
        ("widget: course\nview: stars", "'view' is one of"),
        ("widget: puzzle\npuzzle-theme: mate", "theme"),
    ],
)
def test_a_false_or_broken_block_fails_the_build(build, text, complaint):
    with pytest.raises(BlockError, match=complaint):
        build(text)


def test_an_exercise_reads_without_scripts_and_hides_its_answer(build):
    static = build(WRAP).partition('<div class="okey-static">')[2]
    question, _, answer = static.partition("<details>")
    assert "Do these tiles make a meld?" in question and 'data-tile="R13"' in question
    assert "<b>No</b>" in answer and "cannot follow 13" in answer


def test_only_a_lesson_of_the_course_saves_stars(build):
    assert "save-as='learn/okey/one#wrap'" in build("use: wrap", "learn/okey/one", "tr")
    assert "save-as" not in build("use: wrap", "learn/okey/one", nav=NAV[2:])


def test_the_map_is_read_from_the_lessons_in_the_pages_language(build):
    html = build("widget: course", lang="tr")
    assert [(each["title"], each["track"], each["exercises"]) for each in outline(html)] == [
        ("Bir", "Okey öğren", ["wrap"]),
        ("Two <b>", "101 öğren", ["wrap"]),
    ]
    assert '<a href="../learn/101/two/">Two &lt;b&gt;</a>: About it.' in html


def test_links_work_from_the_home_page_and_from_a_lesson(build):
    assert 'href="learn/okey/one/"' in build("widget: course\nview: continue", "index")
    assert 'href="../../101/two/"' in build("widget: course\nview: lesson", "learn/okey/one")
