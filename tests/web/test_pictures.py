"""Puzzles from screenshots: chosen, pasted or dropped."""

import base64
import csv
import re
import struct
import zlib

import pytest
from harness import DATA, needs_data, queens
from selenium.webdriver.support.ui import Select
from test_making import OWN, painted, press, turn_to
from test_stars import ADDRESS

SCREENSHOTS = DATA / "screenshots"
ROWS = ["AABBB", "AACBB", "DCCCB", "DDCEE", "DDEEE"]
COLOURS = dict(zip("ABCDE", map(bytes.fromhex, "f09090 90f090 9090f0 f0f090 90f0f0".split())))


def png(width, height, pixels):
    def chunk(name, data):
        return (
            struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    return (
        b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(pixels)) + chunk(b"IEND", b"")
    )


def picture_of_rows():
    """Squares of 40 pixels, with black lines, in a white margin."""

    def colour(x, y):
        if not (0 <= x < 202 and 0 <= y < 202):
            return b"\xff" * 3
        return bytes(3) if min(x % 40, y % 40) < 2 else COLOURS[ROWS[y // 40][x // 40]]

    span = range(-20, 220)
    return png(240, 240, b"".join(b"\0" + b"".join(colour(x, y) for x in span) for y in span))


def hand_over(app, way, content):
    app.run(
        """const data = new DataTransfer();
        const bytes = Uint8Array.from(atob(arguments[1]), (letter) => letter.charCodeAt(0));
        data.items.add(new File([bytes], "picture.png", {type: "image/png"}));
        document.body.dispatchEvent(arguments[0] === "paste"
            ? new ClipboardEvent("paste", {clipboardData: data, bubbles: true})
            : new DragEvent("drop", {dataTransfer: data, bubbles: true}))""",
        way,
        base64.b64encode(content).decode(),
    )


def letters(app):
    return re.sub(r"\d", "", painted(app))


@needs_data
def test_the_given_screenshots(app):
    with open(SCREENSHOTS / "expected.tsv") as table:
        rows = [row for row in csv.DictReader(table, delimiter="\t") if row["question"] == "grid"]
    assert len(rows) == 15
    turn_to(app, OWN)
    for row in rows:
        press(app, "Paste")
        app[".own textarea"]
        app[".own [type=file]"].send_keys(str((SCREENSHOTS / row["file"]).resolve()))
        outcome = app[".screenshot [aria-pressed], .screenshot .error"]
        assert (outcome.tag_name == "p") == (row["answer"] == "refuse"), row["file"]
        if row["answer"] != "refuse":
            app.says("exactly one solution", ".own .verdict")
            app.until(lambda: "." not in letters(app))
            assert letters(app) == row["answer"].replace("/", ""), row["file"]


@pytest.mark.parametrize("way", ["paste", "drop"])
def test_a_picture_opens_the_painter_and_can_be_undone(app, way):
    app.open("#play?n=4")
    app.square(1, 1)
    hand_over(app, way, picture_of_rows())
    app.until(lambda: letters(app) == "".join(ROWS))
    app.says("Compare it with your picture", ".own")
    press(app, "Undo")
    app.says("49 squares are left", ".own")


def test_watch_takes_a_picture(app):
    app.open("#watch")
    app[".from-picture"]
    hand_over(app, "paste", picture_of_rows())
    regions = "".join(ROWS).translate(str.maketrans("ABCDE", "01234"))
    app.until(lambda: f"regions={regions}" in app.browser.current_url)


def test_bad_files_are_refused(app):
    app.open("#play?n=4")
    app.square(1, 1)
    jpeg = base64.b64decode(
        app.run("""const canvas = document.createElement("canvas");
        return canvas.toDataURL("image/jpeg").split(",")[1]""")
    )
    for content, words in (
        (picture_of_rows()[:-100], "cut short"),
        (png(10_000, 6000, bytes(100)), "10000 × 6000 pixels, and may have at most 50 million"),
        (jpeg[:-20], "cut short"),
        (jpeg, "puzzle"),
        (b"AABB", "could not be opened as a picture"),
    ):
        hand_over(app, "drop", content)
        app.says(words, ".screenshot .error")


@pytest.mark.parametrize("window", [(390, 720), (1280, 720)])
def test_the_picture_is_shown_in_the_grids_place(app, window):
    app.open("#play?n=4", *window)
    app.square(1, 1)
    hand_over(app, "paste", picture_of_rows())
    app.until(lambda: letters(app) == "".join(ROWS))
    app.says("solution", ".own .verdict")  # With a wide font, it brings a scroll bar.
    grid = app[".own .grid"].rect
    press(app, "Show picture")
    shown = app[".own .original"].rect
    assert abs(shown["y"] - grid["y"]) < 2 and shown["y"] + shown["height"] <= 720
    press(app, "Show picture")
    assert app[".own .grid"].rect == grid


def test_a_picture_with_no_frame_asks_for_its_size(app):
    renderings = pytest.importorskip("renderings")
    rows = queens("draw", ADDRESS, "--format", "letters").stdout.split()
    app.open("#play?n=4")
    app.square(1, 1)
    hand_over(app, "paste", picture_of_rows())
    app.says("solution", ".own .verdict")
    hand_over(app, "paste", renderings.encoded(renderings.frameless(rows)))
    app.says("see “Size”", ".screenshot .error")
    assert not app[".own .verdict"].is_displayed()
    Select(app["[name=pictureSize]"]).select_by_visible_text("10")
    app.says("exactly one solution", ".own .verdict")
    assert letters(app) == "".join(rows)
