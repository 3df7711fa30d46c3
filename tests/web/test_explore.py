"""The Explore screen, as a user sees it."""

import json
import re
from xml.etree import ElementTree

import pytest
from harness import queens
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.ui import Select


def settles_on(app, text):
    app.until(lambda: app.all('[data-settled="true"]') and app[".total h2"].text == text)


def open_with_cores(app, cores, link):
    app.open("#explore?n=1")
    app.run(f"Object.defineProperty(navigator, 'hardwareConcurrency', {{value: {cores}}})")
    app.run("location.hash = arguments[0]", link)


def labels(app):
    return app.run("return [...document.querySelectorAll('td[data-row]')].map(e => e.ariaLabel)")


def numbers(app):
    """None where a square shows no number."""
    return [
        int(label.split()[0].replace(",", "")) if label[0].isdigit() else None
        for label in labels(app)
    ]


def shows_native_numbers(app, *arguments):
    wanted = map(int, queens("count", *arguments, "--by-square").stdout.split())
    pairs = [(shown, own) for shown, own in zip(numbers(app), wanted) if shown is not None]
    return pairs and all(shown == own for shown, own in pairs)


def shown_columns(app):
    size = len(app.all(".grid tbody tr"))
    return [i % size + 1 for i, label in enumerate(labels(app)) if "queen" in label.lower()]


def test_each_change_is_counted_and_kept_in_the_address(app):
    app.open("#explore")
    settles_on(app, "92 solutions")
    assert shows_native_numbers(app, 8)
    app.square(1, 4).click()
    settles_on(app, "18 solutions")
    app.button("✕Block").click()
    ActionChains(app.browser).drag_and_drop(app.square(2, 1), app.square(2, 2)).perform()
    conditions = 8, "--place", "1,4", "--block", "2,1", "2,2"
    left = f"{queens('count', *conditions).stdout.strip()} solutions"
    settles_on(app, left)
    assert shows_native_numbers(app, *conditions)
    app.browser.back()
    settles_on(app, "18 solutions")
    app.browser.forward()
    app.reload()
    settles_on(app, left)
    app.button("Clear").click()
    Select(app['select[aria-label="Size"]']).select_by_value("6")
    settles_on(app, "4 solutions")


def test_the_keyboard_places_and_blocks_and_clashes_are_named(app):
    app.open("#explore?n=5")
    app.square(1, 1).send_keys(Keys.ENTER)
    settles_on(app, "2 solutions")
    ActionChains(app.browser).send_keys(Keys.RIGHT, "x").perform()
    app.until(lambda: labels(app)[1] == "Blocked")
    ActionChains(app.browser).send_keys(Keys.DOWN, "q").perform()
    settles_on(app, "No solutions")
    app.says("break a rule", ".total [role=status]")
    assert [i for i, label in enumerate(labels(app)) if "breaks a rule" in label] == [0, 6]


def test_chess_labels_mean_what_they_do_to_the_programs(app):
    def heads(selector):
        return "".join(each.text for each in app.all(selector))

    app.open("#explore?n=8")
    app.button("Chess labels").click()
    app.until(lambda: heads(".grid thead th") == "abcdefgh")
    ranks = heads(".grid tbody th")
    app.square(ranks.index("4") + 1, 2).click()
    app.square(ranks.index("5") + 1, 4).click()
    settles_on(app, "2 solutions")
    assert shows_native_numbers(app, 8, "--place", "b4", "d5")
    assert app.browser.current_url.endswith("labels=chess&queens=b4_d5")
    app.button("Chess labels").click()
    app.until(lambda: app.browser.current_url.endswith("?n=8&queens=5.2_4.4"))

    app.open("#explore?n=8&queens=B4,d5&blocked=1.1")
    app.until(lambda: heads(".grid thead th") == "abcdefgh")
    Select(app['select[aria-label="Size"]']).select_by_value("9")
    app.until(lambda: app.browser.current_url.endswith("n=9&labels=chess&queens=b4_d5&blocked=a8"))
    Select(app['select[aria-label="Size"]']).select_by_value("27")
    app.until(lambda: heads(".grid thead th").startswith("123"))


def test_a_phone_shows_legible_numbers_and_a_tap_shows_every_digit(app):
    wanted = list(
        map(int, queens("count", 16, "--place", "a1", "c2", "--by-square").stdout.split())
    )
    app.open("#explore?n=16&queens=a1_c2", 360, 640)
    app.says("“Look” shows every digit")
    unit = int(re.sub(r"\D", "", app[".readout .unit"].text))
    written = app.run("""return [...document.querySelectorAll(".grid td b")].map((each) => [
        each.dataset.figures,
        parseFloat(getComputedStyle(each).fontSize),
        each.offsetWidth + 2 <= each.closest("td").offsetWidth])""")
    assert all(pixels >= 10 and fits for _, pixels, fits in written)
    assert int(written[0][0]) == round(wanted[1] / unit)
    app.button("Look").click()
    app.square(2, 4).click()
    app.says(f"d15: {wanted[19]:,} solutions", ".readout")
    assert app.browser.current_url.endswith("queens=a1_c2")
    assert app.serious_faults() == []


def test_a_finished_count_is_kept_unless_it_is_damaged(app):
    def reload_and_list_calls():
        app.open("#explore?n=1")
        app.run("""window.sent = [];
            const post = Worker.prototype.postMessage;
            Worker.prototype.postMessage = function (message) {
              if (message.json) sent.push(JSON.parse(message.json).name);
              post.call(this, message);
            };
            location.hash = "#explore?n=15&blocked=o1_e14";""")
        settles_on(app, total)
        assert shows_native_numbers(app, *conditions)
        return app.run("return sent")

    conditions = 15, "--block", "2,5", "15,15"
    total = f"{int(queens('count', *conditions).stdout):,} solutions"
    app.open("#explore?n=15&blocked=2.5_15.15")
    settles_on(app, total)
    assert "countShard" not in reload_and_list_calls()
    app.run("""const counts = JSON.parse(localStorage["queens.counts"]);
        counts[0].squares[7] += "0";
        localStorage["queens.counts"] = JSON.stringify([null, 7, ...counts])""")
    assert "countShard" in reload_and_list_calls()


def test_a_longer_count_is_shared_among_workers(app):
    open_with_cores(app, 3, "#explore?n=15&blocked=2.5")
    settles_on(app, f"{int(queens('count', 15, '--block', '2,5').stdout):,} solutions")
    assert shows_native_numbers(app, 15, "--block", "2,5")


def test_a_long_count_waits_shows_the_time_left_and_can_be_cancelled(app):
    app.open("#explore?n=25")
    app.says("This is a long count")
    app.button("Count").click()
    app.says("Time left: about")
    app.button("Cancel").click()
    app.says("Cancelled.")
    Select(app['select[aria-label="Size"]']).select_by_value("7")
    settles_on(app, "40 solutions")


def test_a_count_that_proves_long_stops_and_asks(app):
    open_with_cores(app, 1, "#explore?n=1")
    app.run("""const now = performance.now.bind(performance);
        performance.now = () => 1000 * now();  // As on a very slow machine.
        location.hash = "#explore?n=17";""")
    app.says("This is a long count")
    app.button("Count").click()
    app.until(lambda: float(app[".total progress"].get_attribute("value")) > 0)
    app.button("Cancel").click()
    app.says("Cancelled.")


def test_the_total_comes_before_numbers_that_take_long(app):
    open_with_cores(app, 1, "#explore?n=17")
    app.says("95,815,104 solutions")
    assert set(numbers(app)) == {None}


def test_paging_follows_the_native_list(app):
    listed = [
        list(map(int, line.split()))
        for line in queens("list", 8, "--place", "1,3", "--format", "columns").stdout.splitlines()
    ]
    app.open("#explore?n=8&queens=1.3")
    app.button("Solutions").click()
    app.until(lambda: shown_columns(app) == listed[0])
    app.button("Next solution").click()
    app.until(lambda: shown_columns(app) == listed[1])
    app.says("Symmetric images: 4 different")
    assert [each.text for each in app.all(".images em")].count("not on your board") == 6
    app[".pager input"].send_keys(Keys.CONTROL, "a", Keys.NULL, "16", Keys.ENTER)
    app.until(lambda: shown_columns(app) == listed[15])
    assert app.button("Next solution").get_attribute("aria-disabled") == "true"
    app[".pager input"].send_keys("0", Keys.ENTER)
    app.says("from 1 to 16")
    app.open("#explore?n=8&solution=93")
    app.says("fewer solutions")


def test_downloads_are_the_native_files(app, downloads):
    def downloaded(format_name, file):
        Select(app['select[aria-label="Format"]']).select_by_value(format_name)
        app.button("Download").click()
        app.until(lambda: (downloads / file).exists() and (downloads / file).stat().st_size)
        return (downloads / file).read_bytes()

    app.open("#explore?n=6&solution=2")
    app.button("Download")
    listed = queens("list", 6, "--format", "chess").stdout
    assert (
        downloaded("chess", "queens-6-solution-2-chess.txt").decode() == listed.splitlines(True)[1]
    )
    assert downloaded("png", "queens-6-solution-2.png").startswith(b"\x89PNG")
    assert ElementTree.fromstring(downloaded("svg", "queens-6-solution-2.svg")).tag.endswith("svg")
    assert json.loads(downloaded("json", "queens-6-solution-2.json"))["columns"] == [
        3,
        6,
        2,
        5,
        1,
        4,
    ]
    Select(app['select[aria-label="Which solutions"]']).select_by_value("all")
    several = downloaded("json", "queens-6-all.json").decode()
    assert json.loads(several) == [
        json.loads(line) for line in queens("list", 6, "--format", "json").stdout.splitlines()
    ]
    assert "1 of 1 correct" in queens("check", "--all", "-", stdin=several).stdout
    assert ElementTree.fromstring(downloaded("svg", "queens-6-all.svg")).tag.endswith("svg")
    app.run("navigator.clipboard.writeText = async (text) => { window.copied = text; }")
    for each in app.call("solutionFormats", size=6):
        assert (
            app.call("writeSolutions", board={"size": 6}, format=each["name"], most=9)
            == queens("list", 6, "--format", each["name"]).stdout
        )
    Select(app['select[aria-label="Format"]']).select_by_value("chess")
    app.button("Copy").click()
    assert app.until(lambda: app.run("return window.copied")) == listed


def test_a_downloads_name_tells_its_board(app, downloads):
    def download(query, format_name):
        before = set(downloads.glob("queens-8-*"))
        app.open("#explore?n=8&solution=1&" + query)
        app.button("Download")
        Select(app['select[aria-label="Format"]']).select_by_value(format_name)
        app.button("Download").click()
        ending = "svg" if format_name == "svg" else "txt"
        return app.until(lambda: set(downloads.glob(f"queens-8-*.{ending}")) - before).pop()

    picture = download("queens=d5_b4", "svg")
    assert picture.name == "queens-8-on-b4-d5-solution-1-chess.svg"
    native = queens("list", 8, "--place", "b4", "d5", "--limit", 1, "--format", "svg").stdout
    app.until(lambda: picture.read_text() == native)
    assert download("blocked=1.2", "rows").name == "queens-8-blocked-r1c2-solution-1-rows.txt"
    crowded = "blocked=" + "_".join(f"{row}.{row}" for row in range(1, 9))
    for last in "_1.2", "_1.3":
        assert re.fullmatch(
            r"queens-8-0-placed-9-blocked-\w+-solution-1-rows.txt",
            download(crowded + last, "rows").name,
        )


def test_a_bad_link_gives_a_message_and_a_board(app):
    for query in (
        "n=33",
        "n=8&queens=9.1",
        "n=8&solution=0",
        "n=<img src=x>",
        "n=2&regions=0011",
        "n=8&queens=i1",
        "n=8&queens=a9",
        "n=27&queens=a1",
    ):
        app.open("#explore?" + query)
        app.says("could not be read")
        settles_on(app, "92 solutions")


@pytest.mark.parametrize(
    "query, theme", [("n=6&queens=1.2&blocked=3.3", "light"), ("n=5&queens=1.1&solution=1", "dark")]
)
def test_it_is_accessible_and_fits_a_phone(app, query, theme):
    app.open("#explore?" + query, 360, 640)
    app.run("document.documentElement.style.colorScheme = arguments[0]", theme)
    assert app['[data-settled="true"]'] and app.serious_faults() == []
    for code in "es", "hu", "zh":
        Select(app["footer select"]).select_by_value(code)
        assert app.fits_across()
