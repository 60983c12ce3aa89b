"""The commands of `dev.py`. Each takes the rest of the command line."""

import os
import pkgutil
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from importlib import import_module

from build_scripts import bench as benchmarks
from build_scripts.assets import (
    FLOOR,
    QUIET,
    build_assets,
    build_browser_types,
    build_contract,
    build_site,
    generate_modules,
)
from build_scripts.project import ROOT, files_in, run, say, tool


def assets(argv: list[str]) -> None:
    """Build the scripts, styles and runtime alone."""
    build_assets()


def build(argv: list[str]) -> None:
    """Write the whole site to site/."""
    say(f"The site is in {build_site()}")


def free_address() -> str:
    """The usual address for a preview, or a later port if another program has that one."""
    for port in range(8000, 8100):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            break
    return f"127.0.0.1:{port}"


def serve(argv: list[str]) -> None:
    """Open the site in a browser, rebuilding pages as they change. Takes mkdocs's options."""
    build_assets()
    say("Building the pages; the address follows. Stop with Ctrl+C")
    run(sys.executable, "-m", "mkdocs", "serve", "--open", "-a", free_address(), *argv, env=QUIET)


def lint(argv: list[str]) -> None:
    """Check style and types. With --fix, mend what can be mended first."""
    fix = "--fix" in argv
    python = [sys.executable, "-m"]
    sheets = [str(file) for file in files_in(ROOT / "web", ROOT / "theme") if file.suffix == ".css"]
    checks = {
        "ruff check": [*python, "ruff", "check", "-q", *(["--fix"] if fix else [])],
        "ruff format": [*python, "ruff", "format", "-q", *([] if fix else ["--diff"])],
        "biome": [tool("biome"), "check", "--error-on-warnings", *["--write"] * fix],
        "tsc": [tool("tsc")],
        "tsc, service worker": [tool("tsc"), "-p", "tsconfig.worker.json"],
        "styles on old browsers": ["node", str(FLOOR / "styles.mjs"), *sheets],
        "mypy": [*python, "mypy"],
    }
    generate_modules()
    build_contract()
    build_browser_types()
    failed = []
    for name, command in checks.items():
        say(name)
        try:
            run(*command)
        except SystemExit:
            failed.append(name)
    if failed:
        raise SystemExit(f"Failed: {', '.join(failed)}")


def test(argv: list[str]) -> None:
    """Run every check and test. Given arguments, run only pytest, with them."""
    jobs = [import_module("build_scripts.chromium").ensure_chromium]
    if not argv:
        # First, since both of the others would write these.
        generate_modules()
        build_contract()
        jobs += [partial(lint, []), build_site]
    with ThreadPoolExecutor() as pool:
        for job in list(map(pool.submit, jobs)):
            job.result()
    say("pytest")
    # A browser test waits for frames and timers, and one more worker fills that time.
    workers = str(min((os.cpu_count() or 1) + 1, 4))
    # Tests start Python many times, and without cached bytecode each would compile it all again.
    options = argv or ["-n", workers, "--dist", "worksteal"]
    run(sys.executable, "-m", "pytest", *options, env={"PYTHONDONTWRITEBYTECODE": ""})


def bench(argv: list[str]) -> None:
    """Run the named benchmark with its options, or all of them."""
    names = [module.name for module in pkgutil.iter_modules(benchmarks.__path__)]
    names = [name for name in names if not name.startswith("_")]
    if argv and argv[0] not in names:
        raise SystemExit(f"No benchmark is named {argv[0]}. There are: {', '.join(names)}.")
    import_module("build_scripts.chromium").ensure_chromium()
    for name in argv[:1] or names:
        say(f"Benchmark: {name}")
        if status := import_module(f"build_scripts.bench.{name}").main(argv[1:]):
            raise SystemExit(status)


def shots(argv: list[str]) -> None:
    """Take screenshots of the given pages: narrow and wide, light and dark."""
    import_module("build_scripts.chromium").ensure_chromium()
    import_module("build_scripts.shots").main(argv)


def browsers(argv: list[str]) -> None:
    """Play a lesson, the lab and a deal in Firefox 100 and WebKit (on Linux)."""
    import_module("build_scripts.browsers").main(argv)


def blogs(argv: list[str]) -> None:
    """Publish an article on WordPress, Hugo, Jekyll and Material, and play it (on Debian)."""
    import_module("build_scripts.chromium").ensure_chromium()
    import_module("build_scripts.blogs.publishing").main(argv)


def profile(argv: list[str]) -> None:
    """Record which of Pyodide's functions belong in the first download."""
    import_module("build_scripts.profiling").main()


def train(argv: list[str]) -> None:
    """Train the coach for one game on seeded deals, and write its weights."""
    import_module("build_scripts.coach.training").main(argv)


COMMANDS = {
    command.__name__: command
    for command in (serve, test, build, assets, lint, bench, shots, browsers, blogs, profile, train)
}
