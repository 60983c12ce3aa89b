"""No string is kept, and translated, that nothing shows."""

import ast
import json
import re
import subprocess
from functools import cache

import pytest

from build_scripts.assets import build_contract
from build_scripts.descriptions import write_descriptions
from build_scripts.project import LOCALES, PACKAGE, ROOT, tool
from build_scripts.strings import PLURAL_KEY, type_name, write_strings
from okey.locales import catalogue, document
from okey.publish.descriptions import ATTRIBUTES, COMMON, EMBEDDABLE, WIDGETS

WORD = re.compile(r"[\w-]+")


def keys(name):
    return {PLURAL_KEY.sub(r"\1", key) for key in catalogue("en", name)}


def names_in(folder):
    return sorted(file.stem for file in (LOCALES / "en" / folder).glob("*.json"))


def text_of(folder, pattern):
    return "\n".join(file.read_text("utf-8") for file in folder.rglob(pattern))


def engine_spellings():
    """The engine's strings, options and fields, and its f-strings with None for each gap."""
    spelled, templates = set(), set()
    for file in PACKAGE.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(file.read_bytes())))
        own = {str(n.value).removeprefix("--") for n in nodes if isinstance(n, ast.Constant)}
        spelled |= own | {n.target.id for n in nodes if isinstance(n, ast.AnnAssign) and n.simple}
        for node in (node for node in nodes if isinstance(node, ast.JoinedStr)):
            parts = tuple(p.value if isinstance(p, ast.Constant) else None for p in node.values)
            text = "".join(filter(None, parts))
            if re.search("[a-z]", text):
                templates.add(parts)
            elif text in ("", "-") and parts.count(None) == 2:
                # With no word of its own it could spell anything, so it joins only its file's.
                spelled |= {first + text + second for first in own for second in own}
    return spelled, templates


def test_the_engine_spells_out_every_key_whole_or_in_parts():
    spelled, templates = engine_spellings()
    spelled |= {track.name for track in (ROOT / "docs" / "learn").iterdir()}

    def fills(parts, text):
        if not parts:
            return not text
        if parts[0]:
            return text.startswith(parts[0]) and fills(parts[1:], text.removeprefix(parts[0]))
        cuts = range(len(text) + 1)
        return any(fills(parts[1:], text[cut:]) and is_spelled(text[:cut]) for cut in cuts)

    @cache
    def is_spelled(text):
        return text in spelled or any(fills(parts, text) for parts in templates)

    areas = set(names_in("engine")) - {"counted"}
    every = {f"{area}.{key}" for area in areas for key in keys(f"engine/{area}")}
    assert sorted(key for key in every if not is_spelled(key)) == []
    assert not is_spelled("placing.a-key-that-nothing-uses")


def test_every_counted_noun_is_counted_somewhere():
    sentences = text_of(LOCALES, "*.json")
    assert [noun for noun in keys("engine/counted") if f":{noun}}}" not in sentences] == []


def test_the_theme_shows_every_word():
    theme = text_of(ROOT / "theme", "*.html") + text_of(ROOT / "theme", "*.py")
    named = {*re.findall(r"say\.(\w+)", theme), *re.findall(r"[\"']([\w/-]+)[\"']", theme)}
    words = document("en", "theme")
    assert words.keys() - named == set()
    nav = (ROOT / "mkdocs.yml").read_text("utf-8").partition("\nnav:")[2]
    assert list(words["sections"]) == re.findall(r"- (.+):\n", nav)


def test_the_reference_explains_each_attribute_and_no_other():
    assert set(ATTRIBUTES) == {*COMMON, *(name for each in WIDGETS.values() for name in each.own)}
    words = document("en", "reference")
    assert words["widgets"].keys() == set(EMBEDDABLE)
    shared = set(COMMON)
    for name, own in words["widgets"].items():
        assert own.keys() <= {"about", *WIDGETS[name].own}, name
        shared |= set(WIDGETS[name].own) - own.keys()
    assert words["attributes"].keys() == shared


def type_errors(folder, **settings):
    """What tsc says under the project's settings and the given ones: one text for each error."""
    write_strings()
    write_descriptions()
    build_contract()
    config = folder / "tsconfig.json"
    config.write_text(json.dumps({"extends": str(ROOT / "tsconfig.json"), **settings}))
    report = subprocess.run([tool("tsc"), "-p", config], capture_output=True, encoding="utf-8")
    return re.split(r"\n(?=\S)", report.stdout.strip())


@pytest.fixture(scope="module")
def complaints(tmp_path_factory):
    """With every table of strings empty, tsc names each key that the widgets read."""
    folder = tmp_path_factory.mktemp("empty")
    paths = {}
    for name in names_in("widgets"):
        kind, file = type_name(name), folder / f"{name}.ts"
        # The one member names the table where it is spread into another object.
        file.write_text(
            f"export interface {kind} {{ {kind}: never }}\n"
            f"export default {{}} as Record<string, {kind}>"
        )
        paths[f"#strings/{name}"] = [str(file)]
    return type_errors(folder, compilerOptions={"paths": paths})


@pytest.mark.parametrize("name", names_in("widgets"))
def test_a_widget_reads_every_key(name, complaints):
    web = text_of(ROOT / "web", "*.ts")
    own = "\n".join(error for error in complaints if type_name(name) in error)
    read = set(re.findall(r"['\"]([\w-]+)['\"]", own))
    read |= set(WORD.findall(" ".join(re.findall(r"following properties from .*: (.*)", own))))
    if "used to index type" in own:
        read |= set(re.findall(r'"([\w-]+)"', web))
    paths = [key.split(".") for key in keys(f"widgets/{name}")]
    assert {path[0] for path in paths} - read == set()
    # The member of a group is chosen by a value, which may be the engine's.
    values = set(WORD.findall(web + text_of(PACKAGE, "*.py")))
    assert [
        path for path in paths if path[1:] and not path[1].isdigit() and path[1] not in values
    ] == []


def test_a_wrong_key_or_argument_fails_the_type_check(tmp_path):
    lines = [
        f'import strings from "{ROOT.as_posix()}/.cache/strings/course.ts";',
        "const say = strings.en; say.solvedOf({ done: 1, all: 2 }); say.imported(3);",
        "say.strat;",
        "say.solvedOf({ done: 1 });",
        "say.solvedOf({ done: 1, all: 2, most: 3 });",
        'say.imported("three");',
        "say.nextLesson();",
    ]
    (tmp_path / "use.ts").write_text("\n".join(lines))
    errors = type_errors(tmp_path, include=["use.ts"])
    assert [int(re.search(r"use\.ts\((\d+)", error)[1]) for error in errors] == [3, 4, 5, 6, 7]
