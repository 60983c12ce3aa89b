"""Finds or installs Chromium, and starts it through Playwright."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Playwright, sync_playwright

from build_scripts.project import run, say

NAMES = (
    # The same engine without a window to draw, which saves the tests a sixth of their work.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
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


def find_chromium(playwright: Playwright) -> str | None:
    if chosen := os.environ.get("OKEY_CHROMIUM"):
        return chosen
    downloaded = playwright.chromium.executable_path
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
        if find_chromium(playwright):
            return
    say("No Chromium or Chrome was found: downloading Playwright's")
    if subprocess.call([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]):
        say("That download failed")
        install_debian_packages("chromium-headless-shell", "fonts-noto-core")


def launch_options(playwright: Playwright, *flags: str) -> dict[str, Any]:
    program = find_chromium(playwright)
    if not program:
        raise RuntimeError("No Chromium: `dev.py test` installs it, or set OKEY_CHROMIUM.")
    disabled = f"--disable-features={','.join(FEATURES_OFF)}"
    return {"executable_path": program, "args": [*QUIET, disabled, *flags]}


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(**launch_options(playwright, *flags)) as browser,
    ):
        yield browser
