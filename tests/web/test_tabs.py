"""Two tabs share what the browser stores, and neither may lose the other's work."""

import json

import pytest
from conftest import App
from test_making import OWN, painted, paste, press, square, start_painting, turn_to
from test_play import PUZZLE, shows


class Tabs:
    def __init__(self, app):
        self.app, self.browser = app, app.browser
        self.handles = [self.browser.current_window_handle]

    def add(self, kind="tab"):
        """A tab hides the one before, and a window leaves it in view."""
        self.browser.switch_to.new_window(kind)
        self.handles.append(self.browser.current_window_handle)

    def go(self, number):
        self.browser.switch_to.window(self.handles[number - 1])

    def close_last(self):
        self.go(len(self.handles))
        self.browser.close()
        self.handles.pop()
        self.go(1)


@pytest.fixture
def tabs(app, served):
    tabs = Tabs(App(app.browser, served))
    yield tabs
    while len(tabs.handles) > 1:
        tabs.close_last()
    tabs.app.open("#check")
    tabs.app.run("localStorage.clear()")


def let_a_minute_pass(app):
    app.run("const now = performance.now.bind(performance); performance.now = () => now() + 60000")
    app.says("1:", ".clock")


def stored(app):
    return json.loads(app.run("return localStorage['queens.games']"))["games"][0]["game"]


@pytest.mark.parametrize("kind", ["tab", "window"])
@pytest.mark.parametrize("moves", [True, False])
def test_a_game_keeps_its_clock_and_clues(tabs, kind, moves):
    app = tabs.app
    app.open(PUZZLE)
    app.square(6, 6).click()
    shows(app, "cross", (6, 6))
    tabs.add(kind)
    app.open(PUZZLE)
    shows(app, "cross", (6, 6))
    tabs.go(1)
    app.button("Clue").click()
    app.says("Look at", ".words")
    let_a_minute_pass(app)
    tabs.go(2)
    if moves:
        app.square(6, 5).click()
        shows(app, "cross", (6, 5), (6, 6))
    tabs.close_last()
    assert stored(app)["clues"] == 1
    shows(app, "cross", *[(6, 5)] * moves, (6, 6))
    app.open("#check")
    assert stored(app)["seconds"] >= 60


@pytest.mark.parametrize("kind", ["tab", "window"])
def test_starting_again_clears_both_clocks(tabs, kind):
    app = tabs.app
    app.open(PUZZLE)
    app.square(6, 6).click()
    shows(app, "cross", (6, 6))
    let_a_minute_pass(app)
    tabs.add(kind)
    app.open(PUZZLE)
    app.button("Start again").click()
    shows(app, "cross")
    tabs.go(1)
    shows(app, "cross")
    app.says("0:00", ".clock")


def test_a_draft_is_shared(tabs):
    app = tabs.app
    app.open("#play?n=4")
    app.square(1, 1)
    tabs.add()
    turn_to(app, OWN)
    start_painting(app, 4)
    square(app, 1, 2).click()
    app.says("15 squares are left", ".own")
    tabs.go(1)
    app.button("New game").click()
    app.button(OWN).click()
    paste(app, "AAAA")
    press(app, "Paint")
    app.until(lambda: painted(app) == ".A" + "." * 14)
    square(app, 1, 3).click()
    tabs.go(2)
    app.until(lambda: painted(app) == ".AA" + "." * 13)
    press(app, "Undo")
    turn_to(app, OWN)
    app.until(lambda: painted(app) == ".A" + "." * 14)
    press(app, "Paste")
    assert app[".own textarea"].get_attribute("value") == "AAAA"
