"""The package, installed in a clean environment away from the checkout, gives the whole site."""

import os
import re
import subprocess
import sys
import venv
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from build_scripts.measuring import FIRST_REQUEST, WORKED_EXAMPLE
from build_scripts.project import ROOT, WHOLE_PYTHON, files_in

pytestmark = pytest.mark.first_visit


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Installation:
    """A new environment that holds only the package. Nothing else, such as Node, is on its PATH."""

    def __init__(self, folder, *pip_arguments):
        venv.create(folder / "environment")
        scripts = folder / "environment" / ("Scripts" if os.name == "nt" else "bin")
        run(sys.executable, "-m", "pip", "--python", scripts.parent, "install", *pip_arguments)
        self.okey = scripts / "okey"
        variables = {name: os.environ[name] for name in os.environ.keys() - {"PYTHONPATH"}}
        self.place = {"cwd": folder, "env": variables | {"PATH": str(scripts)}}

    def build_blog(self):
        """With this package's MkDocs plugin. MkDocs itself is the checkout's."""
        folder = self.place["cwd"]
        (folder / "docs").mkdir()
        (folder / "docs/index.md").write_text("```okey\nwidget: meld\ntiles: R4 J R6\n```")
        settings = "site_name: Notes\ntheme: {name: material, font: false}\nplugins: [okey]"
        (folder / "mkdocs.yml").write_text(settings)
        (packages,) = folder.glob("environment/**/site-packages")
        variables = self.place["env"] | {"PYTHONPATH": str(packages)}
        run(sys.executable, "-m", "mkdocs", "build", cwd=folder, env=variables)
        return folder / "site"

    @contextmanager
    def serving(self):
        command = [self.okey, "serve", "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **self.place) as server:
            try:
                yield re.search(r"http://\S+", server.stdout.readline())[0]
            finally:
                server.terminate()


def play_a_move(visitor, address):
    page = visitor.new_page()
    page.goto(f"{address}tr/{WORKED_EXAMPLE}?all")
    table = page.locator("okey-table").first
    table.locator("[data-pick][data-code=B13]").click()
    table.locator("[data-drop='meld:3']").click()
    expect(table.locator("[data-drop='meld:3'] [data-tile=B13]")).to_be_visible()
    assert page.evaluate("okey.ask", FIRST_REQUEST)["action"] == "exchange"


def serve_and_play(installation, visitor):
    with installation.serving() as address:
        visitor.origins.add(address.rstrip("/"))
        play_a_move(visitor, address)
    page = visitor.new_page()
    page.goto(visitor.host(installation.build_blog()).url)
    expect(page.locator("okey-meld .frame")).to_be_visible()


def test_the_wheel_serves_and_exports_the_whole_site_without_node(site_folder, visitor, tmp_path):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    installation = Installation(tmp_path, "--no-index", "--no-deps", *tmp_path.glob("*.whl"))
    serve_and_play(installation, visitor)

    copy = tmp_path / "public" / "okey"
    run(installation.okey, "export", "public/okey", **installation.place)
    exported, built = (
        {file.relative_to(folder): hash(file.read_bytes()) for file in files_in(folder)}
        for folder in (copy, site_folder)
    )
    assert exported == {path: built[path] for path in built if path.parts[0] != WHOLE_PYTHON}
    play_a_move(visitor, visitor.host(copy, "/okey/").url)


@pytest.mark.registries
def test_the_git_address_gives_the_same_site(visitor, tmp_path):
    serve_and_play(Installation(tmp_path, f"git+{ROOT.as_uri()}"), visitor)
