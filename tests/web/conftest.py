"""Drives build/web/queens.html in a browser, as a user would."""

import contextlib
import functools
import http.server
import os
import shutil
import sys
import threading
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.ui import WebDriverWait

ROOT = Path(__file__).resolve().parents[2]
PAGE = Path(os.environ.get("QUEENS_PAGE", ROOT / "build/web/queens.html"))
sys.path.insert(0, str(ROOT / "tests/cli"))  # For the harness, which runs the native programs.


def start_chromium(*flags, preferences=None):
    options = webdriver.ChromeOptions()
    for flag in (
        "headless disable-gpu disable-quic no-first-run disable-background-networking "
        "disable-component-update disable-sync"
    ).split():
        options.add_argument("--" + flag)
    for flag in flags:
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.add_experimental_option("prefs", preferences or {})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class App:
    def __init__(self, browser, address):
        self.browser, self.address = browser, address

    def open(self, link="", width=1280, height=720):
        if hasattr(self.browser, "execute_cdp_cmd"):
            self.browser.execute_cdp_cmd(
                "Emulation.setDeviceMetricsOverride",
                {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False},
            )
        self.browser.get("about:blank")
        if hasattr(self.browser, "execute_cdp_cmd"):
            # A history that is full drops recent entries too, which Back would then skip.
            self.browser.execute_cdp_cmd("Page.resetNavigationHistory", {})
        self.browser.get(self.address + link)
        self.wait_for_start()

    def reload(self):
        self.browser.refresh()
        self.wait_for_start()

    def wait_for_start(self):
        """The app starts after the page has loaded. A browser that is too old starts nothing."""
        self.until(lambda: self.run("return 'queens' in window || !('ENGINE' in window)"))

    def until(self, condition):
        """Waits until it gives something, and returns that."""
        return WebDriverWait(self.browser, 60, 0.02, [StaleElementReferenceException]).until(
            lambda _: condition()
        )

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def __getitem__(self, selector):
        return self.until(lambda: self.all(selector))[0]

    def square(self, row, column):
        """Counting from 1, as the page shows them."""
        return self[f'td[data-row="{row - 1}"][data-column="{column - 1}"]']

    def button(self, text):
        return self.until(
            lambda: [
                each
                for each in self.browser.find_elements(
                    "xpath", f'//button[normalize-space()="{text}" or @aria-label="{text}"]'
                )
                if each.is_displayed() and each.is_enabled()
            ]
        )[0]

    def says(self, text, selector="body"):
        return self.until(lambda: text in self[selector].text)

    def run(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def call(self, name, **request):
        """Asks the page's engine directly."""
        return self.run("return queens.call(...arguments)", name, request)

    def serious_faults(self, rules=None):
        """What axe-core finds. A frame holds a page of its own, which is checked alone."""
        if not self.run("return 'axe' in window"):
            self.run((ROOT / "node_modules/axe-core/axe.min.js").read_text())
        return self.run(
            """return axe.run(arguments[0]).then(({violations}) => violations
            .filter(({impact}) => ["serious", "critical"].includes(impact))
            .map(({id, nodes}) => `${id}: ${nodes[0].html}`))""",
            {"iframes": False, "resultTypes": ["violations"]}
            | ({"runOnly": rules} if rules else {}),
        )

    def fits_across(self):
        return self.run("return document.documentElement.scrollWidth <= innerWidth")


@pytest.fixture(scope="session")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="session")
def chromium(downloads):
    with start_chromium(preferences={"download.default_directory": str(downloads)}) as browser:
        yield browser


@contextlib.contextmanager
def serving(folder):
    """A static host. Gives its address."""

    class Quiet(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    handler = functools.partial(Quiet, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@pytest.fixture(scope="session")
def served():
    """The page's address on a static host."""
    with serving(PAGE.parent) as site:
        yield site + PAGE.name


@pytest.fixture
def app(chromium):
    """From a file, with nothing stored. The page must log no error."""
    yield App(chromium, PAGE.as_uri())
    chromium.get("about:blank")
    chromium.get((PAGE.parent / "queens-offline.js").as_uri())
    chromium.execute_script("localStorage.clear(); sessionStorage.clear()")
    assert chromium.get_log("browser") == []
