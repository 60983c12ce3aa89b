"""`okey serve` and `okey export`: the whole site, as the wheel carries it."""

import errno
import shutil
from pathlib import Path

from okey.cli.parser import YES, Commands, Options
from okey.errors import bad_request
from okey.messages import phrase

BUILT = Path(__file__).parent.parent / "publish" / "built"
# The MkDocs plugin needs the assets by themselves, so the wheel holds the site in two layers.
LAYERS = ("site", "assets")
MARKS_OF_A_COPY = ("embed.js", "service-worker.js", "okey-assets")
PORTS = range(65536)


def register(commands: Commands) -> None:
    serve = commands.add("serve", _serve)
    serve.option("--port", type=int, default=8000, metavar="N")
    serve.option("--host", default="127.0.0.1", metavar="ADDRESS")
    serve.option("--open", about="open-browser", action="store_true")
    export = commands.add("export", _export)
    export.option("folder", about="export-folder", metavar="DIR")
    export.option("--force", action="store_true")


def _site_files() -> dict[str, Path]:
    """Each file, by its path within the site."""
    if not (BUILT / "site" / "index.html").is_file():
        raise bad_request("site.missing")
    return {
        file.relative_to(BUILT / layer).as_posix(): file
        for layer in LAYERS
        for file in (BUILT / layer).rglob("*")
        if file.is_file()
    }


def _serve(options: Options) -> int:
    import webbrowser

    from okey.cli.server import SiteServer

    if options.port not in PORTS:
        raise bad_request("site.bad-port", port=options.port, most=PORTS[-1])
    files = _site_files()
    try:
        server = SiteServer(options.host, options.port, files)
    except (OSError, TypeError) as error:
        taken = getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES)
        key = "site.port-taken" if taken else "site.bad-host"
        raise bad_request(key, port=options.port, host=options.host) from None
    with server:
        home = server.url + ("" if options.lang == "en" else f"{options.lang}/")
        print(phrase("site.serving", options.lang, address=home), flush=True)
        if options.open:
            webbrowser.open(home)
        server.serve_forever()
    return YES


def _export(options: Options) -> int:
    files, folder = _site_files(), Path(options.folder)
    try:
        if folder.exists() and not folder.is_dir():
            raise bad_request("site.not-a-folder", path=options.folder)
        is_copy = all((folder / mark).exists() for mark in MARKS_OF_A_COPY)
        if folder.exists() and any(folder.iterdir()) and not (is_copy or options.force):
            raise bad_request("site.not-empty", path=options.folder)
        for path, file in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, folder / path)
    except OSError as error:
        key = "site.disk-full" if error.errno == errno.ENOSPC else "site.unwritable"
        raise bad_request(key, path=options.folder) from None
    print(phrase("site.exported", options.lang, path=options.folder))
    return YES
