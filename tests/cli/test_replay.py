"""Drives the replay page in a browser."""
import os
import re
import shutil

import pytest
from harness import queens, release_only

webdriver = pytest.importorskip("selenium.webdriver")
Keys = webdriver.Keys
pytestmark = release_only


@pytest.fixture(scope="module")
def browser():
    from selenium.webdriver.chrome.service import Service
    if not shutil.which("chromedriver"):
        pytest.skip("chromedriver is not on the PATH")
    options = webdriver.ChromeOptions()
    for flag in ("headless disable-gpu disable-quic no-first-run disable-background-networking "
                 "disable-component-update disable-sync").split():
        options.add_argument("--" + flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    with webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options) as driver:
        yield driver


class Page:
    def __init__(self, browser, path):
        self.browser, self.path = browser, path

    def open(self, *arguments, width=1280, height=720):
        queens("trace", *arguments, "--html", self.path)
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})
        self.browser.get(self.path.as_uri())

    def __getitem__(self, selector):
        return self.browser.find_element("css selector", selector)

    def count(self, selector):
        return len(self.browser.find_elements("css selector", selector))

    def press(self, keys):
        self["body"].send_keys(keys)

    def evaluate(self, expression):
        return self.browser.execute_script("return " + expression)


@pytest.fixture
def page(browser, tmp_path):
    yield Page(browser, tmp_path / "replay.html")
    assert browser.get_log("browser") == []


def test_needs_no_other_file(page):
    page.open(8)
    assert not re.search(r"(src|href)=\"(?!data:|#)", page.path.read_text())
    assert page.evaluate("performance.getEntriesByType('resource').length") == 0


def test_steps_forward_and_back(page):
    page.open(8)
    empty_tree = page.evaluate("tree.toDataURL()")
    page.press(Keys.RIGHT * 4)
    assert page["#narration"].text == "Reject (1,2)\nThe queen on (1,1) attacks it along a row."
    assert "reject it" in page["#code [aria-current]"].text
    assert [page.count(each) for each in (".queen", ".attacked", "circle.attack")] == [1, 21, 1]
    assert page.evaluate("tree.toDataURL()") != empty_tree
    page["#back"].click()
    assert page["#narration b"].text == "Try (1,2)"
    page.press(Keys.HOME)
    assert page.count(".queen") == 0


def test_solutions_and_totals(page):
    page.open(8)
    page["#next"].click()
    assert (page["#narration b"].text, page.count(".queen")) == ("★ Solution 1", 8)
    page.press("nnp")
    assert page["#solutions"].text == "2"
    for key in "123":
        page.press(key + Keys.END)
        totals = f"{page['#tried'].text} tried, {page['#placed'].text} placed"
        assert totals in page[".strategy:has(:checked)"].text
        assert page["#solutions"].text == "92"
    assert "15,720 tried, 2,056 placed" in page[".strategy"].text
    assert not page["#cut"].is_displayed() and not page["#next"].is_enabled()


def test_plays_to_the_end(page):
    from selenium.webdriver.support.ui import WebDriverWait
    page.open(6, "--strategy", "forward")
    page.press(" ")
    assert page["#playing"].text == "Pause"
    page.press("+" * 12)
    WebDriverWait(page.browser, 60).until(lambda _: page["#playing"].text == "Play")
    assert page["#narration"].text == "Done\nThe search found 4 solutions."
    page["#timeline"].click()
    assert 0 < int(page["#solutions"].text) < 4


def test_says_when_it_is_cut(page):
    page.open(11)
    page.press(Keys.END)
    assert "too large to replay whole" in page["#cut"].text


def test_fits_a_phone_and_has_a_dark_theme(page):
    page.open(8, width=360, height=740)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    light = page["body"].value_of_css_property("background-color")
    page["#theme"].click()
    assert page["body"].value_of_css_property("background-color") != light
