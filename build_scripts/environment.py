"""Sets up `.venv` and `node_modules` in the checkout. Needs only the standard library."""

import json
import os
import shutil
import subprocess
import sys
import tomllib

from build_scripts.project import PYTHON, ROOT, VENV, fingerprint, run, say

OLDEST_NODE = 20


def output_of(*command: str, **settings: str) -> str:
    """What a command prints, or nothing if it is missing or fails."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, env=os.environ | settings)
    except OSError:
        return ""
    return done.stdout.strip()


def preferred_python() -> str:
    """Python 3.13 if there is one, as pyodide-build compiles on no other."""
    where = "import ensurepip, sys; print(sys.executable)"
    for command in (["python3.13"], ["py", "-3.13"]):
        if found := output_of(*command, "-c", where, PYENV_VERSION="3.13"):
            return found
    return sys.executable


def set_up_python(extra: str) -> None:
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
    stamp = VENV / "okey-installed"
    if not stamp.exists() or stamp.read_text() not in (f"{key} {extra}", f"{key} dev"):
        say("Installing Python packages into .venv (a minute or so, the first time)")
        stamp.unlink(missing_ok=True)
        run(PYTHON, "-m", "pip", "install", "--no-compile", "-c", constraints, "-e", f".[{extra}]")
        stamp.write_text(f"{key} {extra}")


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


def node_fault() -> str | None:
    """Why this machine cannot build the site, if so."""
    version = output_of("node", "--version")
    if not version or int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        return f"Node {OLDEST_NODE} or later is needed; found {version or 'none'}."
    return None if shutil.which("npm") else "Node's npm is needed, and was not found."


def set_up_node() -> None:
    if node_packages_match_lock():
        return
    if fault := node_fault():
        raise SystemExit(fault)
    say("Installing Node packages into node_modules")
    run("npm", "ci", "--no-audit", "--no-fund", "--ignore-scripts")


def enter(extra: str) -> None:
    """Set up what is missing, and carry on with the same command line inside `.venv`.

    `extra` names the packages that are needed: `build`, or `dev`, which includes them.
    """
    set_up_node()
    set_up_python(extra)
    if VENV.samefile(sys.prefix):
        return
    command = [str(PYTHON), *sys.argv]
    if os.name == "nt":
        raise SystemExit(subprocess.call(command))
    os.execv(PYTHON, command)
