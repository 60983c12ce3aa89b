"""Packs the engine and the standard library into the one zip that Pyodide imports them from."""

import ast
import sys
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from build_scripts.imports import imported_by
from build_scripts.project import CACHE, PACKAGE, PYODIDE, files_in, fingerprint, run, say, step

STOCK_STDLIB = PYODIDE / "python_stdlib.zip"
PYODIDE_PYTHON = (3, 13)
NOT_FOR_BROWSERS = {
    "values",
    "functions.py",
    "answers.py",
    "cli",
    "publish",
    "__main__.py",
    "py.typed",
}
# The bundler and the site's build take these.
NOT_FOR_THE_ENGINE = [
    f"locales/*/{name}.json" for name in ("widgets/*", "theme", "reference", "wordpress")
]
REACHABLE = Path(__file__).with_name("reachable.mjs")
RECIPE = [Path(__file__), REACHABLE, Path(__file__).with_name("imports.py")]

Files = dict[str, bytes]


def can_compile() -> bool:
    return sys.version_info[:2] == PYODIDE_PYTHON and find_spec("pyodide_build") is not None


def engine_files() -> list[Path]:
    files = files_in(*(path for path in PACKAGE.iterdir() if path.name not in NOT_FOR_BROWSERS))
    return [file for file in files if not any(map(file.match, NOT_FOR_THE_ENGINE))]


def engine_sources() -> Files:
    """The engine's modules and data files, by their paths in the library."""
    return {f.relative_to(PACKAGE.parent).as_posix(): f.read_bytes() for f in engine_files()}


def read_zip(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def write_zip(path: Path, files: Files) -> None:
    """Write with no dates, so that the same files always give the same bytes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(path, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)


def compile_zip(path: Path, sources: Files) -> None:
    """Write `sources` as bytecode, without docstrings or dates. Failing that, as they are."""
    write_zip(path, sources)
    if not can_compile():
        return
    settings = {"PYTHONOPTIMIZE": "2", "SOURCE_DATE_EPOCH": "0"}
    run(sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", path, env=settings)


def outside_imports(sources: Files) -> list[str]:
    names = {
        name
        for file, source in sources.items()
        if file.endswith(".py")
        for name in imported_by(
            ast.parse(source, file), ".".join(file.split("/")[:-1]), in_functions=True
        )
    }
    return sorted(name for name in names if name.split(".")[0] != "okey")


def trimmed_stdlib(imports: list[str]) -> Files:
    path = CACHE / "stdlib.zip"
    key = fingerprint([STOCK_STDLIB, *RECIPE], str(can_compile()), *imports)
    with step("stdlib", key, path) as stale:
        if stale:
            needed, stock = CACHE / "stdlib.txt", read_zip(STOCK_STDLIB)
            run("node", REACHABLE, needed, *imports)
            compile_zip(path, {file: stock[file] for file in needed.read_text().split()})
    return read_zip(path)


def pack_library() -> Path:
    path = CACHE / "library.zip"
    key = fingerprint([STOCK_STDLIB, *RECIPE, *engine_files()], str(can_compile()))
    with step("library", key, path) as stale:
        if stale:
            say("Compiling the engine for browsers")
            if not can_compile():
                say("pyodide-build needs Python 3.13, so Pyodide will compile the source itself")
            sources = engine_sources()
            # snapshot/preload.py stands in for it.
            del sources["okey/packaged.py"]
            compile_zip(path, sources)
            write_zip(path, read_zip(path) | trimmed_stdlib(outside_imports(sources)))
    return path
