"""One Chromium for many tests, which is replaced when it will not let go of a test's pages."""

import threading
import warnings
from contextlib import suppress

import psutil
from playwright.sync_api import Error

from tests.browser.chromium import installed_chromium

NO_BACKGROUND_TRAFFIC = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
# Each start of Python would spend three seconds of CPU on optimised code that a short test hardly uses.
QUICK_START = ["--js-flags=--liftoff-only"]


class SharedBrowser:
    def __init__(self, playwright):
        self._playwright = playwright
        self._launch()

    def new_context(self, **options):
        return self._chromium.new_context(**options)

    def clear(self, seconds=15):
        """Closes every context. Playwright sets no limit on that, and Chromium may never answer."""
        given_up = threading.Event()
        watchdog = threading.Timer(seconds, lambda: (given_up.set(), self._kill()))
        watchdog.start()
        try:
            for context in self._chromium.contexts:
                context.close()
        except Error:
            if not given_up.is_set():
                raise
        finally:
            watchdog.cancel()
            watchdog.join()
        if given_up.is_set():
            warnings.warn(f"Chromium did not close its pages in {seconds} s, and was replaced.", stacklevel=2)
            self._launch()

    def close(self):
        self._chromium.close()

    def _launch(self):
        self._chromium = self._playwright.chromium.launch(
            executable_path=installed_chromium(), args=NO_BACKGROUND_TRAFFIC + QUICK_START
        )
        found = self._chromium.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        self.process = psutil.Process(next(each["id"] for each in found if each["type"] == "browser"))

    def _kill(self):
        with suppress(psutil.NoSuchProcess):
            for process in [self.process, *self.process.children(recursive=True)]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
