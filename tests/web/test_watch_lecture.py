"""Watch in a lecture: on a projector and a phone, by clicker, and on paper."""

import re
from xml.etree import ElementTree

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.ui import Select
from test_watch import choose, data_of, in_frame, link, replay

SCREENS = [(360, 640), (390, 720), (720, 390), (1024, 768), (1280, 600)]
SVG = "{http://www.w3.org/2000/svg}"

# What is cut off, covered, off the screen or too small, at this step.
FAULTS = """
    const faults = [];
    const lit = [...document.querySelectorAll("#code [aria-current]")].slice(-1);
    const parts = "#board, #tree, #narration, dd, dt, #position, #cut:not([hidden]), button";
    for (const each of [...document.querySelectorAll(parts), ...lit]) {
        if (each.id === "theme") continue;
        const {left, right, top, bottom} = each.getBoundingClientRect();
        const box = each.closest("section, body").getBoundingClientRect();
        if (top < box.top - 1 || bottom > Math.min(box.bottom, innerHeight) + 1 || bottom <= top
            || left < box.left - 1 || right > Math.min(box.right, innerWidth) + 1)
            faults.push(`hidden: ${each.id || each.textContent}`);
    }
    for (const each of document.querySelectorAll("button, section, .controls, html"))
        if (each.scrollWidth > each.clientWidth + 1) faults.push(`spills: ${each.className}`);
    for (const each of [board, tree]) {
        const {width, height} = each.getBoundingClientRect();
        if (Math.min(width, height) < arguments[0]) faults.push(`${each.id}: ${width} x ${height}`);
    }
    return faults"""


def resize(app, width, height):
    app.browser.execute_cdp_cmd(
        "Emulation.setDeviceMetricsOverride",
        {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False},
    )
    replay(app)


def show_editor(app, shown):
    if (app[".edit"].get_attribute("aria-expanded") == "true") != shown:
        app[".edit"].click()


def press(app, *keys):
    """Wherever the focus is."""
    ActionChains(app.browser).send_keys(*keys).perform()


@pytest.mark.parametrize("language", ["en", "hu"])
def test_the_board_the_tree_and_the_code_are_seen_together(app, language):
    app.open("#watch?n=6&step=205")
    Select(app["footer select"]).select_by_value(language)
    app.run("scrollTo(0, 0)")
    for width, height in SCREENS:
        for editing in [False, True] if width > 1000 else [False]:
            show_editor(app, editing)
            resize(app, width, height)
            assert app.fits_across()
            assert app.run(
                "return arguments[0].getBoundingClientRect().bottom <= innerHeight + 1",
                app["iframe"],
            )
            across = app["iframe"].get_property("clientWidth")
            with in_frame(app):
                app.until(lambda: abs(app.run("return innerWidth") - across) <= 1)
                app.until(lambda: app.run("return tree.width == tree.clientWidth"))
                least = 200 if width > 1000 else 100
                assert app.run(FAULTS, least) == [], (width, height, editing)


def test_every_problem_is_named_in_full_in_a_long_language(app):
    app.open("#watch?n=4&step=0", 1280, 600)
    Select(app["footer select"]).select_by_value("hu")
    app.says("Pontos fedés", ".bar nav")
    names = app.all(".bar a")
    assert all(a.get_property("scrollWidth") <= a.get_property("clientWidth") for a in names)


def test_the_replay_in_its_frame_is_accessible(app):
    app.open("#watch?n=6&step=205", 360, 640)
    with in_frame(app):
        assert app.serious_faults() == []


def test_a_clicker_steps_the_replay_wherever_the_focus_is(app):
    def steps(*keys, to):
        press(app, *keys)
        app.until(lambda: link(app)["step"] == str(to))

    app.open("#watch?n=6&step=0")
    replay(app)
    steps(Keys.PAGE_DOWN, to=1)
    choose(app, "Size", "4")
    assert replay(app)["scene"]["title"] == "4 queens"
    app.run("arguments[0].focus()", app[".editor select"])
    steps(Keys.PAGE_DOWN, Keys.PAGE_DOWN, Keys.RIGHT, Keys.RIGHT, Keys.LEFT, to=3)
    assert link(app)["n"] == "4"
    app.run("arguments[0].focus()", app["footer select"])
    steps(Keys.PAGE_DOWN, to=4)
    assert app.run("return document.documentElement.lang") == "en"

    # A grid and a box of text keep their arrows.
    app.run("arguments[0].focus()", app.square(1, 1))
    steps(Keys.RIGHT, Keys.PAGE_UP, to=3)
    assert app.browser.switch_to.active_element == app.square(1, 2)
    app[".editor summary"].click()
    app["textarea"].click()
    steps("ac", Keys.LEFT, "b", Keys.PAGE_DOWN, to=4)
    assert app["textarea"].get_property("value") == "abc"


@pytest.mark.parametrize(
    "query, better",
    [("problem=knight&rows=5&columns=5&from=1.5", "Warnsdorff's rule"), ("n=16", "Fewest first")],
)
def test_a_replay_that_is_cut_short_ends_on_the_solution(app, query, better):
    app.open(f"#watch?{query}&step=999999", 360, 640)
    with in_frame(app):
        app.says(f"The strategy “{better}” does less work.", "#narration")
        assert app["#solutions"].text == "1"
        assert re.search(r"[\d,]+ steps skipped after step [\d,]+", app["#cut"].text)
        assert app.run(FAULTS, 100) == []


def saved(app, downloads, button, name):
    (downloads / name).unlink(missing_ok=True)
    app.button(button).click()
    app.until((downloads / name).exists)
    return app.until((downloads / name).read_text)


def saved_tree(app, downloads, name):
    """Its words, and how many stars and dead ends it has."""
    root = ElementTree.fromstring(saved(app, downloads, "The search tree (SVG)", name))
    assert (root.tag, root.get("viewBox")) == (SVG + "svg", "0 0 1122 793")
    paths = list(root.iter(SVG + "path"))
    points = [
        (float(x), float(y))
        for path in paths
        for x, y in re.findall(r"[ML](\S+) (-?[\d.]+)", path.get("d"))
    ]
    assert points and all(0 <= x <= 1050 and -1 <= y <= 636 for x, y in points)
    stars, dead_ends = (
        sum(
            len(re.findall(r"M[^A]*?z", path.get("d")))
            for path in paths
            if path.get("fill") == colour
        )
        for colour in ("#156b36", "#b3261e")
    )
    return " ".join(root.itertext()), stars, dead_ends


def test_the_downloaded_tree_is_the_one_on_the_screen(app, downloads):
    app.open("#watch?n=4&limit=all&step=0")
    with in_frame(app):
        app["#next"].click()
        shown = [app[part].get_property("textContent") for part in ("#tree-key", "#position")]
    app.until(lambda: link(app)["step"] != "0")
    app.button("Download").click()
    words, *symbols = saved_tree(app, downloads, "queens-textbook-tree.svg")
    assert symbols == [1, 2] and all(each in words for each in shown)
    assert app.serious_faults() == []
    app["dialog .tick"].click()
    assert saved_tree(app, downloads, "queens-textbook-tree.svg")[1:] == (2, 4)


@pytest.mark.parametrize("problem", ["knight", "sudoku"])
def test_a_large_tree_fits_the_page(app, downloads, problem):
    app.open(f"#watch?problem={problem}&step=0")
    app.button("Download").click()
    _, stars, dead_ends = saved_tree(app, downloads, f"{problem}-textbook-tree.svg")
    assert stars == 1 and dead_ends > 50


def test_a_downloaded_trees_key_has_the_dashes_if_the_tree_has(app, downloads):
    dashes = "−\xa0−\xa0−"
    app.open("#watch?problem=knight&rows=5&columns=5&from=1.5&step=1")
    app.button("Download").click()
    assert dashes not in saved_tree(app, downloads, "knight-textbook-tree.svg")[0]
    app["dialog .tick"].click()
    assert dashes in saved_tree(app, downloads, "knight-textbook-tree.svg")[0]


def test_a_local_search_is_downloaded_as_its_chart(app, downloads):
    app.open("#watch?n=6&strategy=min-conflicts&step=0")
    app.button("Download").click()
    assert "The conflicts after" in saved_tree(app, downloads, "queens-min-conflicts-tree.svg")[0]


def test_names_stay_text_in_a_downloaded_tree(app, downloads):
    app.open("#watch?problem=colour&names=%3Cb%3E%26%0Ac&edges=1.2&colours=2&limit=1&step=0")
    app.button("Download").click()
    assert "<b>&" in saved_tree(app, downloads, "colour-textbook-tree.svg")[0]


def test_the_downloaded_replay_has_the_screens_strategies(app, downloads):
    app.open("#watch?n=5&strategy=forward&step=0")
    shown = replay(app)
    app.button("Download").click()
    page = saved(app, downloads, "The replay (HTML)", "queens-replay.html")
    assert data_of(page) == shown and len(shown["searches"]) == 4
    assert '{"first":"forward"' in page


def test_an_edit_keeps_the_speed(app):
    app.open("#watch?n=5&step=0")
    with in_frame(app):
        app["#speed"].send_keys(Keys.RIGHT * 3)
        app.says("15/s", "#rate")
    choose(app, "Size", "4")
    assert replay(app)["scene"]["title"] == "4 queens"
    with in_frame(app):
        assert app["#rate"].text == "15/s"


def test_a_sudokus_repeated_digits_are_marked_at_once(app):
    def marked():
        return [
            tuple(int(each.get_attribute(f"data-{side}")) + 1 for side in ("row", "column"))
            for each in app.all("td.repeated")
        ]

    app.open("#watch?problem=sudoku&step=0&digits=5" + "0" * 80)
    for cell in (1, 9), (9, 1), (3, 3):
        app.square(*cell).send_keys("5")
        assert marked() == [(1, 1), cell]
        assert app.square(*cell).accessible_name == "5, repeated"
        app.says("repeated in its row, column or box", ".editor")
        app.square(*cell).send_keys(Keys.DELETE)
    app.square(4, 4).send_keys("5")
    assert marked() == []
