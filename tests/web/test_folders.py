"""The folders of `web/` import each other in one direction."""

import re
from graphlib import CycleError, TopologicalSorter

import pytest

from build_scripts.project import ROOT


def folder_of(file, web):
    """Each widget counts as a folder of its own."""
    parts = file.resolve().relative_to(web.resolve()).parts[:-1]
    return "/".join(parts[: 2 if parts[:1] == ("widgets",) else 1])


def imports_by_folder(web):
    graph = {}
    for file in (*web.rglob("*.ts"), *web.rglob("*.css")):
        paths = re.findall(r'(?:from |import ?\(?)"(\.[^"]+)"', file.read_text("utf-8"))
        own = folder_of(file, web)
        graph.setdefault(own, set()).update(
            {folder_of(file.parent / p, web) for p in paths} - {own}
        )
    return graph


def test_no_folders_import_each_other_in_a_circle():
    graph = imports_by_folder(ROOT / "web")
    TopologicalSorter(graph).prepare()
    assert (graph["base"], graph["board"]) == (set(), {"base"})


@pytest.mark.parametrize("closing", ['import type { A } from "../a/x.ts";', 'import("../a/x.ts");'])
def test_a_circle_through_other_files_is_found(tmp_path, closing):
    for name, text in {"a/x": "", "a/y": 'import "../b/x.ts";', "b/x": closing}.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / f"{name}.ts").write_text(text)
    with pytest.raises(CycleError):
        TopologicalSorter(imports_by_folder(tmp_path)).prepare()
