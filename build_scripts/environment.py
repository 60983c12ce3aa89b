"""Sets up `.venv` and `node_modules` in the checkout. Needs only the standard library."""

import json
import os
import shutil
import subprocess
import sys
import tomllib

from build_scripts.project import PYTHON, ROOT, VENV, fingerprint, run, say, step

OLDEST_NODE = 20


def output_of(*command: str) -> str:
    """What a command prints, or nothing if it is missing or fails."""
    try:
        return subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout.strip()
    except OSError:
        return ""


def preferred_python() -> str:
    """Python 3.13 if there is one, as only it can compile the browser's library."""
    for command in (["python3.13"], ["py", "-3.13"]):
        if found := output_of(*command, "-c", "import sys; print(sys.executable)"):
            return found
    return sys.executable


def set_up_python() -> None:
    if not PYTHON.exists():
        say("Creating .venv")
        try:
            run(preferred_python(), "-m", "venv", "--clear", VENV)
        except BaseException:
            # Half a .venv would be taken for a whole one next time.
            shutil.rmtree(VENV, ignore_errors=True)
            raise
    constraints = ROOT / "constraints.txt"
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    key = fingerprint([constraints], repr(project))
    installed = VENV / "okey-installed"
    with step("python", key, installed) as stale:
        if stale:
            say("Installing Python packages into .venv (a minute or so, the first time)")
            run(PYTHON, "-m", "pip", "install", "-c", constraints, "-e", ".[dev]")
            installed.touch()


def node_packages_match_lock() -> bool:
    installed = ROOT / "node_modules" / ".package-lock.json"
    if not installed.exists():
        return False
    have = json.loads(installed.read_bytes())["packages"]
    want = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    return all(
        have.get(name, {}).get("version") == package["version"]
        for name, package in want.items()
        if name and not package.get("optional")
    )


def set_up_node() -> None:
    if node_packages_match_lock():
        return
    version = output_of("node", "--version")
    if not version or int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise SystemExit(f"Node {OLDEST_NODE} or later is needed; found {version or 'none'}.")
    say("Installing Node packages into node_modules")
    run("npm", "ci", "--no-audit", "--no-fund")


def enter() -> None:
    """Set up what is missing, and carry on with the same command line inside `.venv`."""
    set_up_python()
    set_up_node()
    if VENV.samefile(sys.prefix):
        return
    command = [str(PYTHON), *sys.argv]
    if os.name == "nt":
        raise SystemExit(subprocess.call(command))
    os.execv(PYTHON, command)
