"""Finds a Chromium. As a script it prints the path, or fails."""

import os
import shutil
import sys
from pathlib import Path


def installed_chromium():
    # The headless shell is the same engine without a window's furniture, which slows every new context.
    names = [
        os.environ.get("CHROMIUM"),
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
    ]
    return next((path for name in names if name and (path := shutil.which(name))), None)


def playwrights_chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    return path if Path(path).exists() else None


if __name__ == "__main__":
    print(installed_chromium() or playwrights_chromium() or sys.exit(1))
