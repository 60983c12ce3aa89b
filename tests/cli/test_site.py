import gzip
import socket
from contextlib import closing
from http.client import HTTPConnection
from threading import Thread

import pytest

from okey.cli import main, site
from okey.cli.server import SiteServer

FILES = {
    "site/index.html": "home",
    "site/service-worker.js": "",
    "site/tr/öğren/index.html": "ders",
    "assets/embed.js": "script",
    "assets/okey-assets/engine.wasm": "engine",
    "beside.txt": "not part of the site",
}


@pytest.fixture(autouse=True)
def built(tmp_path, monkeypatch):
    monkeypatch.setattr(site, "BUILT", tmp_path / "built")
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        (site.BUILT / name).parent.mkdir(parents=True, exist_ok=True)
        (site.BUILT / name).write_text(text)


@pytest.fixture
def fetch():
    def get(path, method="GET", **headers):
        connection = HTTPConnection("127.0.0.1", server.server_port)
        connection.request(method, path, headers=headers)
        with closing(connection), connection.getresponse() as response:
            return response.status, response.headers, response.read()

    with SiteServer("127.0.0.1", 0, site._site_files()) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield get
        server.shutdown()


@pytest.mark.parametrize(
    ("path", "kind", "body"),
    [
        ("/", "text/html", "home"),
        ("/tr/%C3%B6%C4%9Fren/?from=link", "text/html", "ders"),
        ("/embed.js?v=1", "text/javascript", "script"),
        ("/okey-assets/engine.wasm", "application/wasm", "engine"),
    ],
)
def test_both_layers_are_served_with_their_types_to_any_origin(fetch, path, kind, body):
    status, headers, text = fetch(path)
    assert (status, headers.get_content_type(), text) == (200, kind, body.encode())
    assert headers["Access-Control-Allow-Origin"] == "*"
    assert fetch(path, "HEAD")[1]["Content-Length"] == str(len(body))
    assert gzip.decompress(fetch(path, **{"Accept-Encoding": "gzip, br"})[2]) == text


def test_a_page_without_its_slash_is_redirected_and_keeps_its_query(fetch):
    status, headers, _ = fetch("/tr/%C3%B6%C4%9Fren?a=1")
    assert (status, headers["Location"]) == (302, "/tr/%C3%B6%C4%9Fren/?a=1")


@pytest.mark.parametrize("path", ["/nothing", "/okey-assets/", "/../beside.txt", "/%00"])
def test_nothing_else_is_served(fetch, path):
    assert fetch(path)[0] == 404


def test_a_port_that_cannot_be_used_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert main(["serve", "--port", str(port)]) == 2
    assert f"Port {port} is in use" in capsys.readouterr().err
    assert main(["serve", "--port", "70000", "--lang", "tr"]) == 2
    assert "70000 diye bir port yok" in capsys.readouterr().err


def test_export_writes_a_new_folder_and_updates_its_own_copy(tmp_path):
    assert main(["export", "a/b"]) == 0
    (site.BUILT / "site/index.html").write_text("newer")
    assert main(["export", "a/b"]) == 0
    assert (tmp_path / "a/b/index.html").read_text() == "newer"
    assert (tmp_path / "a/b/okey-assets/engine.wasm").read_text() == "engine"


def test_export_leaves_other_files_alone_unless_forced(tmp_path, capsys):
    mine = tmp_path / "index.html"
    mine.write_text("my blog")
    refusals = {".": "--force", "index.html": "not a folder", "index.html/a": "cannot be written"}
    for folder, words in refusals.items():
        assert main(["export", folder]) == 2
        assert words in capsys.readouterr().err
    assert mine.read_text() == "my blog"
    assert main(["export", ".", "--force"]) == 0
    assert mine.read_text() == "home"


@pytest.mark.parametrize("command", [["serve"], ["export", "copy"]])
def test_an_installation_with_no_site_says_how_to_get_one(command, capsys):
    (site.BUILT / "site/index.html").unlink()
    assert main(command) == 2
    assert "Node 20" in capsys.readouterr().err
