import ast
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

import okey

PACKAGE = Path(okey.__file__).parent
ROWS = {
    "rules": "errors chance tiles rules setting melds placing moves scoring position game",
    "text": "packaged locales messages notation picture reading entering",
    "solver": "solver",
    "odds": "odds",
    "bots": "bots",
    "explain": "explain",
    "exercises": "exercises",
    "values": "values",
    "requests": "api answers functions",
    "people": "publish cli __main__",
}
LAYERS = " ".join(ROWS.values()).split()
ENGINE = LAYERS[: LAYERS.index("publish")]
# A tile parses, names and draws itself, and bad input words itself.
MAY_DEFER = {"tiles": "Tile", "errors": "BadInput"}
FILES = [file for file in sorted(PACKAGE.rglob("*.py")) if file != PACKAGE / "__init__.py"]


def imported(file):
    deferring = MAY_DEFER.get(file.stem) if file.parent == PACKAGE else None
    tree = ast.parse(file.read_bytes())
    tree.body = [node for node in tree.body if getattr(node, "name", "") != deferring]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def layer_of(file):
    return file.relative_to(PACKAGE).parts[0].removesuffix(".py")


@pytest.mark.parametrize("layer", sorted(set(map(layer_of, FILES))))
def test_imports_point_one_way_and_the_engine_needs_only_the_standard_library(layer):
    allowed = LAYERS[: LAYERS.index(layer) + 1]
    for file in (file for file in FILES if layer_of(file) == layer):
        for package, *parts in imported(file):
            if package == "okey":
                assert parts and parts[0] in allowed, f"{file.name} imports {parts}"
            elif layer in ENGINE:
                assert package in sys.stdlib_module_names, f"{file.name} imports {package}"


def check_for_cycles(package):
    """Imports count wherever they stand: in a function, or only for the type checker."""
    modules = {
        ".".join(file.relative_to(package.parent).with_suffix("").parts).removesuffix(
            ".__init__"
        ): file
        for file in package.rglob("*.py")
    }

    def module_of(parts):
        return ".".join(parts if ".".join(parts) in modules else parts[:-1])

    graph = {name: set(map(module_of, imported(file))) for name, file in modules.items()}
    TopologicalSorter(graph).prepare()


def test_no_modules_import_each_other_in_a_circle():
    check_for_cycles(PACKAGE)


@pytest.mark.parametrize(
    "closing", ["import layer.a", "from layer import a", "def late():\n from layer.a import name"]
)
def test_a_circle_within_a_layer_is_found(tmp_path, closing):
    layer = tmp_path / "layer"
    layer.mkdir()
    for name, text in {"__init__": "", "a": "from layer.b import name", "b": closing}.items():
        (layer / f"{name}.py").write_text(text)
    with pytest.raises(CycleError):
        check_for_cycles(layer)
