"""The Markdown extension, in plain Python-Markdown."""

import json
import re
from html.parser import HTMLParser
from textwrap import indent

import markdown
import pytest

from okey.api import handle
from okey.publish.block import BlockError
from okey.publish.source import blocks_of

POSITIONS = """
swap: {widget: table, table: R4 J R6, rack: R5 Y2}
swapped:
  use: swap
  moves: [{do: place, tile: R5, to: 1}]
run: {op: meld, tiles: R4 R5 R6}
loop: {use: loop}
"""
MARKUP = "<img src=x onerror=\"alert('x')\"> & </script>"


@pytest.fixture
def render(tmp_path):
    (tmp_path / "lesson.yml").write_text(POSITIONS, "utf-8")

    def render(text, *extensions, **options):
        config = {"source": str(tmp_path / "lesson.tr.md"), **options}
        return markdown.markdown(
            text, extensions=["okey", *extensions], extension_configs={"okey": config}
        )

    return render


def block(text):
    return f"```okey\n{text}\n```"


def tiles_in(html):
    return " ".join(re.findall(r'data-tile="([^"]+)"', html))


def tags_in(html):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


def test_a_block_needs_no_option_and_no_other_extension():
    html = markdown.markdown(block("widget: meld\ntiles: J R5 R6"), extensions=["okey"])
    assert dict(tags_in(html))["okey-meld"] == {"tiles": "J R5 R6", "lang": "en"}
    assert tiles_in(html) == "J=R4 R5 R6"
    assert handle({"op": "meld", "tiles": "J R5 R6"})["message"] in html


def test_a_position_comes_from_the_file_beside_the_page_and_the_pages_words_join_it(render):
    html = render(block("use: swapped\nprompt: Okeyi al\nno-best: true"), lang="tr")
    assert dict(tags_in(html))["okey-table"] == {
        "table": "R4 J R6",
        "rack": "R5 Y2",
        "moves": '[{"do":"place","tile":"R5","to":1}]',
        "prompt": "Okeyi al",
        "no-best": None,
        "lang": "tr",
    }
    assert 'aria-label="kırmızı 5"' in html


def test_blocks_of_gives_each_blocks_fields_and_id(render, tmp_path):
    page = tmp_path / "lesson.md"
    page.write_text(block("use: swap\nrack: R7 Y2"), "utf-8")
    assert list(blocks_of(page)) == [
        {"widget": "table", "table": "R4 J R6", "rack": "R7 Y2", "use": "swap"}
    ]


def test_the_replies_sent_with_a_page_are_the_engines_and_cover_every_first_move(render):
    shipped = json.loads(
        re.search(r"data-okey-replies>(.*?)</script>", render(block("use: swap")))[1]
    )
    assert all(reply == handle(request) for request, reply in shipped)
    moves = [[move["do"] for move in request["moves"]] for request, _ in shipped]
    assert moves == [[], ["place"], ["place"], ["discard"], ["discard"]]


@pytest.mark.parametrize(
    ("opening", "margin", "container"),
    [
        ("!!! tip", "    ", "div"),
        ('??? note "More"', "    ", "details"),
        ('=== "One"', "    ", "div"),
        ("> Quoted\n>", "> ", "blockquote"),
        ("- Listed", "    ", "ul"),
    ],
)
def test_a_block_stays_inside_its_container(render, opening, margin, container):
    inside = "\n".join(margin + line for line in block("use: swap").splitlines())
    gap = "\n" if margin == "> " else "\n\n"
    extensions = ["admonition", "pymdownx.details", "pymdownx.tabbed", "pymdownx.superfences"]
    html = render(f"{opening}{gap}{inside}\n\nAfter.", *extensions)
    assert re.search(rf"</okey-table></div>\s*(</\w+>\s*)*</{container}>\s*<p>After", html)
    assert "<p><div" not in html


def test_an_indented_block_right_after_a_line_of_text_is_no_code(render):
    assert "<okey-table" in render("Try it:\n" + indent(block("use: swap"), " " * 4))


def test_examples_of_the_syntax_are_left_alone(render):
    text = f"````\n{block('widget: no')}\n````\n\n`` `okey: R99` `` `okey.api`\n\n    okey: R99"
    html = render(text, "fenced_code")
    assert "widget: no" in html
    assert "okey-" not in html


@pytest.mark.parametrize(
    ("span", "expected"),
    [
        ("okey: R4 J F | K13", "R4 J F K13"),
        ("okey.tiles: {op: meld, tiles: R12 R13 J}", "J=R11 R12 R13"),
        ("okey.steps.0.meld: swapped", "R4 R5 R6"),
    ],
)
def test_tiles_in_a_sentence_keep_english_letters_in_turkish(render, span, expected):
    assert tiles_in(render(f"Bak: `{span}`.", lang="tr")) == expected


@pytest.mark.parametrize("colours_all", [False, True])
def test_an_extension_that_colours_code_leaves_tiles_and_keeps_the_rest(colours_all):
    html = markdown.markdown(
        "`#!yaml okey: R1` `` `okey: R2` `` `x` `okey: R4 J R6`",
        extensions=["okey", "pymdownx.inlinehilite"],
        extension_configs={"pymdownx.inlinehilite": {"style_plain_text": colours_all}},
    )
    assert (tiles_in(html), html.count("<code")) == ("R4 J R6", 3)


def test_punctuation_stays_on_the_line_of_the_tiles_before_it(render):
    assert re.search(r'class="okey-unbroken">.*،</span> ثم', render("`okey: R4 R5`، ثم"))
    assert "unbroken" not in render("`okey: R4 R5` and")


def test_a_quiz_with_no_right_answer_fails_the_build(render):
    rack = "R1 R2 R3 R4 B5 B6 B7 B8 R9 B9 Y9 K2 K3 Y6 K13"
    quiz = f"widget: odds\nquiz: true\nrules: classic\nrack: {rack}\ndiscards: "
    assert "<okey-odds" in render(block(quiz + "K13 R9"))
    with pytest.raises(BlockError, match="needs a right answer"):
        render(block(quiz + "B6 R9"))


def test_a_figure_in_a_sentence_comes_from_the_engine(render):
    html = render("`okey.points: run` and `okey.penalty: swapped`")
    assert re.findall(r">(\d+)</bdi>", html) == ["15", "103"]


def test_verdicts_compare_rules_under_the_engines_labels(render):
    html = render(
        block(
            "widget: verdict\nop: meld\ncompare: [classic, traditional]\n"
            "cases: [{tiles: R12 R13 R1, expect: {legal: [false, true]}}, {tiles: R1 R2 R3}]"
        )
    )
    assert re.findall(r"okey-(yes|no)", html) == ["no", "yes", "yes", "yes"]
    assert re.findall(r'okey-label">([^<]+)', html) == ["Classic", "Traditional"] * 2
    assert "<okey-" not in html


@pytest.mark.parametrize(
    "claim",
    [
        "{legal: true, rack: Y2 J, table: R4 R5 R6}",
        "{steps.0.action: exchange, steps.-1.legal: true}",
        "[{penalty: 103}, {ask: {op: replay, moves: [], opened: none}, penalty: 202}]",
    ],
)
def test_true_claims_pass_and_are_not_published(render, claim):
    assert "expect" not in render(block(f"use: swapped\nexpect: {claim}"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (block("widget: tiles\ntiles: R14"), "14"),
        (block("widget: tiles\nrack: R4 R4 R4"), "too-many-copies"),
        (block("widget: table\nrack: R1\ntable: R4 R5 R7"), "bad-table"),
        (block("widget: tabel"), "did you mean 'table'"),
        (block("use: swap\nrak: R1"), "did you mean 'rack'"),
        (block("use: nothing"), "lesson.yml has no 'nothing'"),
        (block("use: loop"), "uses itself"),
        (block("use: swap\nrack: R1\nrack: R2"), "given twice"),
        (block("widget: [meld"), "not valid YAML"),
        (block("widget: meld\ntitle:\xa0Run\ntiles: R4"), "line 2 has a no-break space"),
        (block("just words"), "name: value"),
        ("```okey\nwidget: meld", "never ends"),
        (block("use: swapped\nexpect: {legal: false}"), "claims legal: false"),
        (block("use: swapped\nexpect: {legal: 1}"), "claims legal: 1"),
        (block("use: swapped\nexpect: {rack: Y2}"), "claims rack"),
        (block("use: swapped\nexpect: {leagl: true}"), "has no 'leagl'"),
        (block("use: swapped\nexpect: {ask: {op: position}}"), "'expect' takes"),
        (block("use: swapped\nnotes: [a, b]"), "at most one sentence"),
        (block("use: swap\nmoves: [&m {do: discard, tile: R9}, *m]"), "move 1 is refused"),
        (block("widget: verdict\nuse: run\nexpect: {points: 16}"), "engine gives 15"),
        (block("widget: verdict\nuse: run\nindicater: R3"), "indicater"),
        (block("use: swap\ntitle: Puzzle #3"), "drop '#3' from 'title'"),
        (block("use: swap\ntitle: #1 kural"), "drop '#1 kural'"),
        (block("use: swapped\nnotes:\n- Çözüm şöyle # 2"), "drop '# 2' from 'notes'"),
        (block("use: swapped\nnotes:\n- Note: the okey is free"), "'notes' takes text"),
        (block("use: swap\ntitle: [Draft]"), "'title' takes text"),
        (block("use: swap\nlang: de"), "no language 'de'"),
        (block("use: swap\nlang: no"), "no language 'no'"),
        (block("widget: verdict\nuse: run\ncases: [{lang: de}]"), "lang"),
        (block("widget: puzzle\ndate: 2026-02-30"), "is not a date"),
        (block("widget: rack\nseed: 12:30"), "seed"),
        ("Take `okey: R4 Q5`.", "unknown-tile"),
        ("It is `okey.legal: run`.", "only a number"),
    ],
)
def test_a_fault_fails_the_build_naming_the_page_and_the_cause(render, text, cause):
    with pytest.raises(BlockError, match=r"In .*lesson\.tr\.md") as raised:
        render(text)
    assert cause in str(raised.value).split(": ", 1)[1]


def test_markup_in_an_authors_words_stays_text(render):
    words = json.dumps(MARKUP)
    html = render(block(f"use: swapped\ntitle: {words}\nprompt: {words}\nnotes: [{words}]"))
    tags = dict(tags_in(html))
    assert "img" not in tags
    assert tags["okey-table"]["title"] == MARKUP
    assert json.loads(tags["okey-table"]["notes"]) == [MARKUP]


def test_the_runtime_option_adds_only_the_tags_that_a_page_needs(render):
    def added(text):
        tags = tags_in(render(text, runtime="https://example.org/okey/"))
        return [found for _, a in tags if (found := a.get("href") or a.get("src"))]

    sheet, script = "https://example.org/okey/okey.css", "https://example.org/okey/embed.js"
    assert added("No tiles.") == []
    assert added("`okey: R4`") == [sheet]
    assert added(block("use: swap")) == [sheet, script]


@pytest.mark.parametrize(
    "words", ["12:30", "No", "on", "true", "010", "1.10", "1_000", "0x1F", "2026-02-30", "C#"]
)
def test_an_authors_words_are_not_converted(render, words):
    html = render(block(f"use: swapped\ntitle: {words}\nprompt: {words} # why\nnotes:\n- {words}"))
    given = dict(tags_in(html))["okey-table"]
    assert [given["title"], given["prompt"], *json.loads(given["notes"])] == [words] * 3


@pytest.mark.parametrize("words", ["No", "12:30"])
def test_the_label_of_a_button_is_an_authors_words_too(render, words):
    html = render(block(f"widget: exercise\ntask: is-meld\ntiles: R4 R5 R6\nnext: {words}"))
    assert dict(tags_in(html))["okey-exercise"]["next"] == words


def test_switches_and_numbers_are_read_as_people_write_them(render):
    html = render(
        block("widget: rack\nseed: 010\nrules: {preset: 101, partners: yes}\nno-embed: on")
    )
    given = dict(tags_in(html))["okey-rack"]
    assert (given["seed"], given["no-embed"]) == ("10", None)
    assert json.loads(given["rules"]) == {"preset": 101, "partners": True}


def test_a_position_may_have_any_name_and_take_in_another(render, tmp_path):
    positions = "yes: &run {widget: tiles, tiles: R4 R5}\nno: {<<: *run, title: 'Puzzle #3'}"
    (tmp_path / "lesson.yml").write_text(positions, "utf-8")
    assert dict(tags_in(render(block("use: no"))))["okey-tiles"]["title"] == "Puzzle #3"
    (tmp_path / "lesson.yml").write_text("no: {tiles: sarı 4}", "cp1254")
    with pytest.raises(BlockError, match=r"lesson\.yml is not UTF-8"):
        render(block("use: no"))
    (tmp_path / "lesson.yml").write_text("no:\n\twidget: tiles", "utf-8")
    with pytest.raises(BlockError, match="line 2 has a tab"):
        render(block("use: no"))


@pytest.mark.parametrize("tag", ["tr-TR", "tr_TR", "TR"])
def test_a_language_may_name_its_region(render, tag):
    verdict = "widget: verdict\nuse: run"
    for text in (verdict, "use: swap"):
        expected = render(block(text), lang="tr")
        assert render(block(text), lang=tag) == render(block(f"{text}\nlang: {tag}")) == expected


@pytest.mark.parametrize(
    "page",
    [
        "<!--\n{}\n-->",
        "Text <!-- for later\n\n{}\n\n--> goes on.",
        "<pre>\n{}\n</pre>",
        "Write this:\n\n{indented}",
        "{indented}",
        "- Listed\n\n{twice}",
        "!!! tip\n\n    Write this:\n\n{twice}",
        "Text <!-- `okey: R99` --> goes on.",
    ],
)
@pytest.mark.parametrize("fenced", ["fenced_code", "pymdownx.superfences"])
def test_a_block_in_a_comment_or_shown_as_code_is_left_alone(render, tmp_path, page, fenced):
    bad = block("widget: no")
    page = page.format(bad, indented=indent(bad, " " * 4), twice=indent(bad, " " * 8))
    page += f"\n\n`<!--` starts a comment.\n\n{block('use: swap')}\n\n`-->` ends it."
    html = render(page, "admonition", fenced)
    assert re.findall(r"<(okey-\w+)", html) == ["okey-table"]
    (tmp_path / "lesson.md").write_text(page, "utf-8")
    assert [fields["widget"] for fields in blocks_of(tmp_path / "lesson.md")] == ["table"]
