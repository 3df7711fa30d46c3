"""The Watch screen: instances made by hand, and their replays against the native ones."""

import contextlib
import functools
import json
import re
import shutil
from urllib.parse import parse_qsl, urlencode
from xml.etree import ElementTree

import pytest
from conftest import PAGE, App
from harness import BIN, ROOT, backtrack, queens, run
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.ui import Select

LESSON = ROOT / "examples/lesson"
HOSTILE = "<img/src=x/onerror=document.title=1></script>"
ENDLESS = "#watch?problem=queens&n=32&limit=all"


def data_of(page):
    """Whichever strategy it opens on."""
    data = json.loads(re.search('type="application/json">(.*?)</script>', page, re.S)[1])
    return {**data, "first": None}


def native(program, *arguments, **options):
    return data_of(program(*arguments, "--html", "-", **options).stdout)


def native_queens(*arguments, **options):
    return native(
        queens, "trace", *arguments, "--strategy", "min-conflicts", "--limit", "10", **options
    )


def replay(app):
    """The data of the page in the frame, once it is the one that the address names."""
    return data_of(
        app.until(
            lambda: app.run("""return new Promise(requestAnimationFrame).then(() =>
        document.querySelector(".stage:not([inert]) iframe.answered")?.srcdoc)""")
        )
    )


def link(app):
    return dict(parse_qsl(app.run("return location.hash").partition("?")[2]))


@contextlib.contextmanager
def in_frame(app):
    app.browser.switch_to.frame(app[".stage:not([inert]) iframe.answered"])
    try:
        yield
    finally:
        app.browser.switch_to.default_content()


def choose(app, label, option):
    Select(
        app.browser.find_element("xpath", f'//label[starts-with(., "{label}")]/select')
    ).select_by_visible_text(option)


def drag(app, start, end):
    ActionChains(app.browser, 20).click_and_hold(app.square(*start)).move_to_element(
        app.square(*end)
    ).release().perform()


def paste(app, text, selector="textarea"):
    app.run(
        """const [field, value] = arguments;
        field.closest("details")?.setAttribute("open", "");
        Object.assign(field, {value}).dispatchEvent(new Event("input"))""",
        app[selector],
        text,
    )


def type_in(app, text, answer="The text was read."):
    paste(app, text)
    app.button("Use this text").click()
    app.says(answer, ".editor")


def typed(app):
    return app["textarea"].get_property("value")


def settle(app, field, value):
    options = Select(app[f".reading [name={field}]"]).options
    next(each for each in options if each.get_property("value") == value).click()


def test_each_example_equals_the_native_page(app):
    examples = {
        "maze": ("nearest", 10, LESSON / "maze.txt"),
        "knight": ("warnsdorff", 1, "5x5", "--from", "5,5"),
        "subset": ("bounds", 10, LESSON / "amounts.txt", "--target", "18"),
        "colour": ("dsatur", 10, LESSON / "australia.txt", "--colours", "3"),
        "sudoku": ("fewest", 1, LESSON / "sudoku.txt"),
    }
    app.open("#watch")
    assert replay(app) == native_queens("6")
    app.until(lambda: link(app).get("step", "0") != "0")  # It plays by itself.
    for problem, (strategy, limit, *arguments) in examples.items():
        app[f'.bar a[href$="{problem}"]'].click()
        app.until(lambda: link(app)["problem"] == problem and "step" in link(app))
        assert replay(app) == native(
            backtrack, problem, "trace", *arguments, "--strategy", strategy, "--limit", limit
        )
        assert app.serious_faults() == []


def test_queens_by_hand(app):
    app.open("#watch?n=5&step=0")
    choose(app, "Size", "7")
    app.square(1, 2).click()
    app.square(2, 3).click()
    app.says("(1,2) and (2,3) attack each other", ".outcome")
    assert app.all("iframe") == []
    app.square(2, 3).click()
    drag(app, (1, 2), (1, 4))
    app.button("Blocked").click()
    drag(app, (4, 1), (4, 3))
    app[".editor .tick"].click()
    assert replay(app) == native_queens(
        "7", "--place", "1,4", "--block", "4,1 4,2 4,3", "--by", "rows"
    )
    regions = "AABB\nAABB\nCCDD\nCCDD\n"
    type_in(app, regions)
    assert replay(app) == native_queens("-", "--by", "rows", stdin=regions)


def test_a_maze_by_hand(app):
    def native_maze(text):
        return native(
            backtrack, "maze", "trace", "-", "--strategy", "nearest", "--limit", "10", stdin=text
        )

    app.open("#watch?problem=maze&step=0")
    choose(app, "Rows", "3")
    choose(app, "Columns", "4")
    app.button("Clear").click()
    drag(app, (2, 1), (2, 3))
    app.square(2, 2).click()
    app.button("End").click()
    app.square(2, 3).click()
    assert replay(app) == native_maze("S...\n#.E.\n....\n")
    thin = "+--+--+\n|S |  |\n+  +  +\n|    E|\n+--+--+\n"
    type_in(app, thin)
    assert replay(app) == native_maze(thin)
    assert app.square(1, 1).accessible_name == "Start, wall to the right"
    type_in(app, "S" + "." * 40 + "E\n" + "." * 42, "at most 32 rows")
    assert link(app)["columns"] == "2"


def test_a_mazes_open_digit_is_asked_for(app):
    app.open("#watch?problem=maze&step=0")
    type_in(app, "0 0 1\n1 0 1\n1 0 0\n", "(see “Digit for an open square”)")
    settle(app, "open", "0")
    app.button("Use this text").click()
    app.until(lambda: link(app)["walls"] == "001101100")


def test_a_tour_and_a_sudoku_by_keyboard(app):
    app.open("#watch?problem=knight&rows=3&columns=4&from=2.2&step=0")
    app.square(1, 1).send_keys(Keys.DOWN, Keys.DOWN, Keys.ENTER)
    assert replay(app) == native(
        backtrack,
        "knight",
        "trace",
        "3x4",
        "--from",
        "3,1",
        "--strategy",
        "warnsdorff",
        "--limit",
        "1",
    )
    app.button("Example").send_keys(Keys.TAB)
    app.until(lambda: app.run("return document.activeElement.localName") == "iframe")
    with in_frame(app):
        app[".strategy:focus"].send_keys("2")
    app.until(lambda: link(app)["strategy"] == "warnsdorff")

    app.open("#watch?problem=sudoku&step=0")
    app.square(1, 1).send_keys(Keys.DELETE, Keys.RIGHT, Keys.RIGHT, "4")
    app.button("6").send_keys(Keys.ENTER)
    app.square(1, 4).send_keys(Keys.SPACE)
    assert link(app)["digits"].startswith("034670000")
    type_in(app, "123456789\n" * 4 + "1234\n" + "123456789\n" * 4, "Line 5")
    type_in(app, "1,2,3,4,5,6,7,8,9\r\n" + "0,0,0,0,0,0,0,0,0\r\n" * 8)
    assert link(app)["digits"] == "123456789" + "0" * 72


def test_amounts_are_typed(app):
    app.open("#watch?problem=subset&step=0")
    amounts = f"item;amount\n{HOSTILE};1,50\ncake;3,75\ntea;2,25\npie;4,00\n"
    paste(app, amounts)
    app[".editor input"].send_keys(Keys.BACKSPACE * 2, "3,75")
    assert replay(app) == native(
        backtrack,
        "subset",
        "trace",
        "-",
        "--target",
        "3,75",
        "--strategy",
        "bounds",
        "--limit",
        "10",
        stdin=amounts,
    )
    app[".editor input"].send_keys("<b>")
    app.says("3,75<b>", ".outcome")
    paste(app, "1\n" * 101)
    paste(app, "5", ".editor input")
    app.says("100", ".outcome")
    paste(app, "1\n" * 30_000)
    app.says("at most 50,000 characters")
    app.browser.back()
    app.until(lambda: app[".editor input"].get_property("value") == "18")


def test_a_graph_by_hand_and_as_text(app):
    def tap(name):
        app[f'.graph [title="{name}"]'].click()

    app.open("#watch?problem=colour&step=0")
    app.button("Clear").click()
    for _ in range(3):
        app.button("Add a vertex").click()
    for name in "ABACCDDAADDAB":
        tap(name)
    app.button("Remove it").click()
    choose(app, "Colours", "2")
    text = "A - C\nC - D\nD - A\n"
    app.until(lambda: typed(app) == text)
    assert replay(app) == native(
        backtrack,
        "colour",
        "trace",
        "-",
        "--colours",
        "2",
        "--strategy",
        "dsatur",
        "--limit",
        "10",
        stdin=text,
    )
    assert app[".graph button"].accessible_name == "A, joined to C, D"
    type_in(app, json.dumps({HOSTILE: ["b"]}))
    assert app[".graph button"].get_property("textContent") == HOSTILE
    with in_frame(app):
        app["#forward"].click()
        app.says(HOSTILE[:12], "#narration")
        assert app.all("img") == []
    assert app.all("main img") == []


def open_graph(app):
    """The edges name the vertices out of order, and one has none."""
    graph = {"names": "WA\nNew York\nV\nBaden-Baden\n7", "edges": "3.2_4.1_2.4"}
    app.open("#watch?" + urlencode({"problem": "colour", "colours": 3, "step": 0, **graph}))
    app["summary"].click()
    app.until(lambda: typed(app))
    return graph


@pytest.mark.parametrize("added, edge", [("", ""), ("\n", ""), ("WA-V", "_1.3")])
def test_a_graphs_own_text_changes_only_by_what_is_added(app, added, edge):
    graph = open_graph(app)
    type_in(app, typed(app) + added)
    assert (link(app)["names"], link(app)["edges"]) == (graph["names"], graph["edges"] + edge)


def test_typed_text_outlasts_other_edits(app):
    open_graph(app)
    paste(app, "P - Q")
    app.button("Add a vertex").click()
    app.says("The graph has changed since you typed this.")
    assert typed(app) == "P - Q"
    for problem in ("queens", "maze", "sudoku"):
        app[f'.bar a[href*="problem={problem}"]'].click()
        app[f'.bar a[href*="problem={problem}"][aria-current]']
        paste(app, f"half a {problem}")
        app.button("Clear").click()
    for problem, text in {
        "queens": "half a queens",
        "maze": "half a maze",
        "sudoku": "half a sudoku",
        "colour": "P - Q",
    }.items():
        app[f'.bar a[href*="problem={problem}"]'].click()
        app.until(lambda: typed(app) == text)
    app["summary"].click()
    app.button("Discard my text").click()
    app.until(lambda: "New York" in typed(app) and "A" in typed(app).split())


def test_a_doubt_about_a_graphs_first_line_is_settled(app):
    open_graph(app)
    type_in(app, "Up,Down\nA,B\nB,C\nC,A\n", "(see “Written as”)")
    settle(app, "format", "headed")
    app.button("Use this text").click()
    app.until(lambda: link(app)["names"] == "A\nB\nC")


def open_amounts(app, amounts, target):
    app.open(
        "#watch?"
        + urlencode({"problem": "subset", "amounts": amounts, "target": target, "step": 0})
    )


def native_amounts(amounts, target):
    return native(
        backtrack,
        "subset",
        "trace",
        "-",
        "--target",
        target,
        "--strategy",
        "bounds",
        "--limit",
        "10",
        stdin=amounts,
    )


def test_a_doubt_about_amounts_is_settled_in_the_link(app):
    open_amounts(app, "1,250\n2,500\n", "3750")
    app.says("(see “Decimal mark”)", ".outcome")
    assert [each.get_attribute("name") for each in app.all(".reading [name]")] == ["mark"]
    settle(app, "mark", "point")
    assert replay(app) == native_amounts("1250\n2500\n", "3750")
    app.reload()
    assert replay(app) == native_amounts("1250\n2500\n", "3750")
    assert app.serious_faults() == []

    open_amounts(app, "in;out\n1;5\n2;7\n4;9\n", "12")
    app.says("(see “Column”)", ".outcome")
    app[".reading [name=column]"].send_keys("out")
    app.until(lambda: link(app).get("column") == "out")
    assert replay(app) == native(
        backtrack,
        "subset",
        "trace",
        "-",
        "--target",
        "12",
        "--column",
        "out",
        "--strategy",
        "bounds",
        "--limit",
        "10",
        stdin="in;out\n1;5\n2;7\n4;9\n",
    )


def test_a_doubtful_total_is_kept_or_dropped(app):
    items = "tea;2\ncake;3\npie;7\n"
    open_amounts(app, items + "Total;5\n", "5")
    app.says("(see “Totals”)", ".outcome")
    settle(app, "totals", "drop")
    dropped = replay(app)
    assert dropped == native_amounts(items, "5")
    settle(app, "totals", "keep")
    app.until(lambda: replay(app) != dropped)


def test_each_choice_of_a_form_has_its_words(app):
    app.open()
    library = app.call("describe")
    described = {each["name"]: each for each in library["problems"]} | library
    words = json.loads((ROOT / "src/text/languages/en.json").read_text())["web"]["reading"]
    for reader, problem in {
        "board": "queens",
        "maze": "maze",
        "graph": "colour",
        "sudoku": "sudoku",
        "amounts": "subset",
    }.items():
        assert set(words[reader]) == {
            choice
            for field in described[problem]["fields"]
            for choice in field["choices"]
            if not choice.isdigit()
        }


def test_a_problem_in_one_new_folder_gets_a_form(app):
    """tests/toy_problem is only in the target `extended`."""
    build, native_build = PAGE.parent, BIN.resolve().parent
    for folder in build, native_build:
        run("cmake", "--build", folder, "--target", "extended")
    shutil.copy(build / "NOTICES", build / "extended")
    run("node", ROOT / "apps/web/build.mjs", build / "extended")
    app.open("#watch")
    app.says("Sudoku", ".bar nav")
    assert "Stairs" not in app[".bar nav"].text

    def shows(*arguments):
        expected = native(
            functools.partial(run, native_build / "extended/bin/backtrack"),
            "stairs",
            "trace",
            *arguments,
            "--limit",
            "10",
        )
        app.until(lambda: replay(app) == expected)

    app = App(app.browser, (build / "extended/queens.html").as_uri())
    app.open("#watch")
    app.browser.find_element("link text", "Stairs").click()
    shows("4", "--longest-stride", "3")
    assert app.serious_faults() == []
    paste(app, "6")
    app.until(lambda: link(app)["text"] == "6")
    app[".editor .tick"].click()
    app.until(lambda: "uneven" in link(app))
    choose(app, "In which", "falling")
    app.until(lambda: "order" in link(app))
    app.reload()
    shows("6", "--longest-stride", "3", "--uneven", "--order", "falling")
    paste(app, "9", "[name=longest_stride]")
    app.says("the longest stride must be a whole number from 1 to 5", ".outcome")


def test_back_forward_and_reload_over_http(app, served):
    app = App(app.browser, served)
    app.open("#watch?problem=queens&n=5&strategy=fewest&step=7")
    with in_frame(app):
        app.says("step 7 of")
        app["#forward"].click()
    app.until(lambda: link(app)["step"] == "8")
    for size in "47":
        choose(app, "Size", size)
        assert replay(app)["scene"]["title"] == f"{size} queens"
    for move, size, step in [("back", 4, 0), ("back", 5, 8), ("refresh", 5, 8), ("forward", 4, 0)]:
        getattr(app.browser, move)()
        app.until(lambda: replay(app)["scene"]["title"] == f"{size} queens")
        with in_frame(app):
            app.says(f"step {step} of")
            app.says("Fewest first", '[aria-pressed="true"]')


def test_the_replay_follows_the_language_and_the_theme(app):
    app.open("#watch?n=5&step=9")
    app.button("Light or dark").click()
    Select(app["footer select"]).select_by_value("hu")
    assert replay(app) == native_queens("5", "--lang", "hu")
    assert app.serious_faults() == []
    scheme = "return document.documentElement.style.colorScheme"
    with in_frame(app):
        assert (app.run(scheme), app["#timeline"].get_property("value")) == ("dark", "9")
        assert app.run("return origin") == "null"
    app["footer button"].click()
    with in_frame(app):
        app.until(lambda: app.run(scheme) == "")


def test_a_bad_link(app):
    app.open("#watch?n=4")
    for query in [
        "problem=constructor",
        "n=33",
        "n=4&queens=5.1",
        "strategy=dsatur",
        "limit=0",
        "step=-1",
        "problem=maze&rows=1&columns=2&walls=0&from=1.1&to=1.2",
        "problem=knight&rows=5&columns=5",
        "problem=subset&target=3",
        "problem=colour&names=a&edges=1.2&colours=2",
        "problem=sudoku&digits=123",
    ]:
        app.run("location.hash = arguments[0]", "#watch?" + query)
        app.says("That link could not be read")
        app.run("arguments[0].click()", app[".messages button"])
    assert replay(app)["scene"]["title"] == "6 queens"


def test_cancelling(app):
    app.open("#watch?n=4")
    # The engine gets no request, so that the recording lasts until it is cancelled.
    app.run("window.post = Worker.prototype.postMessage; Worker.prototype.postMessage = () => {}")
    app.run("location.hash = arguments[0]", ENDLESS)
    app.button("Cancel").click()
    app.says("Cancelled.")
    app.run("Worker.prototype.postMessage = post")
    app.button("Try again").click()
    app[".outcome .running"]
    choose(app, "Size", "5")
    assert replay(app)["scene"]["title"] == "5 queens"


def test_a_small_search_is_downloaded_in_full(app, downloads):
    def saved(name):
        app.until((downloads / name).exists)
        return app.until((downloads / name).read_text)

    def save_every_move(link):
        app.open(link)
        app.button("Download").click()
        app["dialog summary"].click()
        app["dialog details .tick"].click()
        app.button("Every move (SVG)").click()

    def shapes(svg):
        return [(each.tag, each.attrib, each.text) for each in svg.iter()][1:]

    save_every_move("#watch?n=4&limit=all&strategy=forward&step=0")
    tree = ElementTree.fromstring(saved("queens-forward-moves.svg"))
    drawn = queens("trace", "4", "--strategy", "forward", "--format", "svg", "--boards").stdout
    assert shapes(tree) == shapes(ElementTree.fromstring(drawn))
    assert int(tree.get("width")) <= 1122 and int(tree.get("height")) <= 793
    assert app.serious_faults() == []
    save_every_move("#watch?n=7&step=0")
    app.says("too many moves to label on one page", "dialog")


def test_on_a_phone(app):
    app.open("#watch?step=0", 360, 640)
    with in_frame(app):
        assert app.fits_across()
    box = app["iframe"].rect
    assert (box["width"], round(box["y"] + box["height"])) == (app[".layout"].rect["width"], 640)
    app[".edit"].click()
    for problem in ["maze", "knight", "subset", "colour", "sudoku", "queens"]:
        Select(app[".bar select"]).select_by_value(problem)
        assert app[".editor"].is_displayed() and app.fits_across()


def test_each_problem_keeps_its_edits(app):
    app.open("#watch?problem=queens&n=4&step=0")
    app.square(1, 2).click()
    app.until(lambda: link(app).get("queens") == "1.2")
    app['.bar a[href*="problem=knight"]'].click()
    app['.bar a[href*="problem=knight"][aria-current]']
    app['.bar a[href*="problem=queens"]'].click()
    app.until(lambda: link(app)["problem"] == "queens")
    assert (link(app)["n"], link(app)["queens"]) == ("4", "1.2")
