"""Finds or installs Chromium, and starts it through Playwright."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserType, sync_playwright

from build_scripts.project import run, say

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
SHELL = "chromium-headless-shell"
"""The same engine with no window around it, which spares the tests a sixth of their work."""
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
FEATURES_OFF = (
    # Each new profile would draw the address bar's menus, which takes longer than most tests.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
    # This list replaces Playwright's, which stops these calling out or upsetting its control.
    "AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
    "AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,PaintHolding",
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades",
    "ThirdPartyStoragePartitioning",
)


def find_chromium(kind: BrowserType, *, light: bool = False) -> str | None:
    if chosen := os.environ.get("OKEY_CHROMIUM") or (light and shutil.which(SHELL)):
        return chosen
    downloaded = kind.executable_path
    on_path = next(filter(None, map(shutil.which, NAMES)), None)
    return on_path or (downloaded if Path(downloaded).exists() else None)


def install_debian_packages(*packages: str) -> None:
    if not shutil.which("apt-get"):
        raise SystemExit(f"Install these or their like, and try again: {' '.join(packages)}")
    say(f"Installing Debian packages: {' '.join(packages)}")
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    run(*apt, "update")
    run(*apt, "install", "-y", "--no-install-recommends", *packages)


def ensure_chromium() -> None:
    with sync_playwright() as playwright:
        if find_chromium(playwright.chromium):
            return
    say("No Chromium or Chrome was found: downloading Playwright's")
    if subprocess.call([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]):
        say("That download failed")
        install_debian_packages("chromium", SHELL, "fonts-noto-core")


def launch_options(kind: BrowserType, *flags: str, light: bool = False) -> dict[str, Any]:
    program = find_chromium(kind, light=light)
    if not program:
        raise RuntimeError("No Chromium: `dev.py test` installs it, or set OKEY_CHROMIUM.")
    disabled = f"--disable-features={','.join(FEATURES_OFF)}"
    return {"executable_path": program, "args": [*QUIET, disabled, *flags]}


@contextmanager
def chromium(*flags: str, light: bool = False) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        options = launch_options(playwright.chromium, *flags, light=light)
        with playwright.chromium.launch(**options) as browser:
            yield browser
