"""The Check screen, whose verdicts and marks must be those of `queens check`."""

import csv
import io
import itertools
import os
import re
from urllib.parse import unquote, urlencode

import pytest
from conftest import App
from harness import queens
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.ui import Select

MARKUP = "<img src=x onerror=document.title='run'>"


def link(**settings):
    return "#check?" + urlencode(settings)


def solutions(n):
    return [
        each
        for each in itertools.permutations(range(1, n + 1))
        if len({c + r for r, c in enumerate(each)}) == n == len({c - r for r, c in enumerate(each)})
    ]


def listed(placements, base=1):
    return "".join(" ".join(str(c - 1 + base) for c in each) + "\n" for each in placements)


SIX = solutions(6)
FAULTY = listed([SIX[0], (1, 2, 4, 6, 3, 5), SIX[0], (3, 6, 2, 5, 1, 1)])


def paste(app, text):
    app.run(
        """arguments[0].value = arguments[1];
        arguments[0].dispatchEvent(new InputEvent("input"))""",
        app["textarea"],
        text,
    )


def choose(app, paths):
    app["input[type=file]"].send_keys("\n".join(map(str, paths)))


def drop_paths(app, *paths):
    """As from a file manager."""
    app[".desk"]
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        app.browser.execute_cdp_cmd(
            "Input.dispatchDragEvent", {"type": kind, "x": 200, "y": 200, "data": data}
        )


def cards(app, count):
    app.until(lambda: len(app.all(".gallery li")) == count)
    return [card.text.split("\n") for card in app.all(".gallery li")]


def pictures(app):
    addresses = [each.get_attribute("src") for each in app.all(".gallery img")]
    return [unquote(address.partition(",")[2]) for address in addresses]


def picture_of(columns, *options, base=1):
    squares = [f"{row + base},{column - 1 + base}" for row, column in enumerate(columns)]
    return queens("draw", len(columns), "--base", base, *options, "--place", *squares).stdout


def table(app):
    return app.run("""return [...document.querySelectorAll("tr.mark")]
        .map((row) => [...row.cells].map((cell) => cell.textContent))""")


def verdicts(app):
    return {row[0]: row[-1] for row in table(app)}


def downloaded(app, button, path):
    path.unlink(missing_ok=True)
    app.button(button).click()
    return app.until(lambda: path.exists() and path.read_text())


@pytest.fixture
def homework(tmp_path):
    files = {
        "ada.txt": listed(SIX).encode(),
        "bo.txt": b"\xef\xbb\xbf" + listed(SIX, base=0).replace("\n", "\r\n").encode(),
        "cy.txt": FAULTY.encode(),
        "di.txt": b"Segmentation fault\n",
        "ed.txt": b"",
        "flo.txt": queens("list", 6, "--format", "board").stdout.encode(),
        "gus.txt": listed(solutions(5)).encode(),
        "=1+1 é.txt": listed(SIX[:3]).encode(),
        MARKUP: MARKUP.encode(),
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    return [tmp_path / name for name in files]


@pytest.fixture
def folders(tmp_path):
    """As from an archive, which gives all its files one time."""
    for name, text in {
        "ada/queens.txt": listed(SIX),
        "bo/queens.txt": listed(SIX),
        "cy/queens.txt": FAULTY,
        ".DS_Store": "",
        "cy/.git/HEAD": "",
    }.items():
        path = tmp_path / "class" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        os.utime(path, (1e9, 1e9))
    return tmp_path / "class"


IN_FOLDERS = {
    "class/ada/queens.txt": "correct",
    "class/bo/queens.txt": "correct",
    "class/cy/queens.txt": "incorrect",
}


def test_each_fault_is_told_and_drawn_as_the_program_does(app, served):
    app = App(app.browser, served)
    app.open("#check")
    paste(app, FAULTY)
    app.says("2 of the 4 placements are not solutions.", ".summary")
    app.says("line 3 repeats line 1", ".summary")
    shown = cards(app, 2)
    assert [card[0] for card in shown] == ["Placement 2, line 2", "Placement 4, line 4"]
    native = queens("check", "-", stdin=FAULTY, code=1).stdout.splitlines()
    assert ["  " + line for card in shown for line in card[1:]] == [
        line for line in native if line.startswith("  ")
    ]
    assert pictures(app)[0] == picture_of((1, 2, 4, 6, 3, 5), "--attacks")


def test_a_program_that_counts_from_0_is_answered_from_0(app):
    app.open(link(text="0 1 3 2"))
    assert "(0,0) and (1,1)" in cards(app, 1)[0][1]
    assert pictures(app) == [picture_of((1, 2, 4, 3), "--attacks", base=0)]


def test_a_rejection_says_how_it_was_read(app):
    app.open(link(text=listed([SIX[0], (2, 4, 6, 1, 3, 9), SIX[1]])))
    assert "9" in cards(app, 1)[0][-1]
    app.open(link(text="[1, 2, 4, 3]"))
    assert cards(app, 1)[0][-1].endswith("(see “Written as”)")


def test_what_is_asked_and_how_it_is_read(app):
    app.open(link(text="b4 d3", size=4))
    assert cards(app, 1)[0][1] == "a solution needs 2 more queens"
    Select(app["[name=ask]"]).select_by_value("partial")
    app.says("No queens attack each other.", ".summary")
    app.open(link(text=listed(SIX[:2]), ask="distinct"))
    app.says("one distinct solution")
    assert "is a rotation or reflection of line 1" in cards(app, 1)[0][1]
    app.open(link(text="1 2 3 4", base=0, size=4, format="chess"))
    app[".summary .error"]


@pytest.mark.parametrize("ask", ["all", "distinct"])
def test_the_marks_are_the_native_ones(app, homework, downloads, ask):
    app.open(link(**{"from": "files", "ask": ask}))
    choose(app, homework)
    app.says("of 9 correct")
    rows = table(app)
    flags = ["--all", "--examples", 100] + ["--distinct"] * (ask == "distinct")
    native = {
        form: queens(
            "check",
            *flags,
            "--format",
            form,
            *[row[0] for row in rows],
            cwd=homework[0].parent,
            code=1,
        )
        for form in ("csv", "text")
    }
    name = "marks-6x6" + "-distinct" * (ask == "distinct")
    assert downloaded(app, "Download CSV", downloads / f"{name}.csv") == native["csv"].stdout
    assert downloaded(app, "Full report", downloads / f"{name}.txt") == native["text"].stdout
    columns = ("placements", "valid", "repeated", "missing", "verdict")
    assert [[cell.replace("–", "") for cell in row[2:]] for row in rows] == [
        [row[column] for column in columns]
        for row in csv.DictReader(io.StringIO(native["csv"].stdout))
    ]
    app.says("all are marked against 6, the commonest (see “Size”)")
    app.says("it seems to be for the 5 x 5 board")
    assert app.run("return document.title") == "Check · Queens"
    faulty = {name: verdict for name, verdict in verdicts(app).items() if verdict != "correct"}
    if ask == "all":  # Otherwise none is correct, so there is nothing to hide.
        app["[name=faulty]"].click()
    app.until(lambda: verdicts(app) == faulty)


def test_marking_takes_conditions_as_the_program_does(app, tmp_path, downloads):
    conditions = ["--place", "b4", "--block", "1,1", "1,3"]
    texts = {"ada": queens("list", 8, *conditions).stdout, "bo": listed(solutions(8)[:9])}
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    app.open("#check?from=files")
    choose(app, tmp_path.iterdir())
    app.says("0 of 2 correct")
    app["[name=place]"].send_keys("b4")
    app["[name=block]"].send_keys("1,1 1,3")
    app.says("1 of 2 correct")
    app.says("With the conditions")
    native = queens("check", "--all", "--examples", 100, *texts, *conditions, cwd=tmp_path, code=1)
    assert downloaded(app, "Full report", downloads / "marks-8x8-conditions.txt") == native.stdout
    app.button("bo").click()
    assert "blocked" in app.until(lambda: pictures(app))[0]
    app["[name=place]"].send_keys("9")
    app.says("(see “Given queens”)", ".task")


@pytest.mark.parametrize(
    "conditions, key",
    [
        ({"place": "1,1"}, ["attacked", "given, but missing"]),
        ({"place": "1,1 2,4"}, ["given", "attacked", "given, but missing"]),
        ({"block": "1,2"}, ["blocked", "attacked", "on a blocked square"]),
    ],
)
def test_a_picture_shows_which_condition_is_broken(app, conditions, key):
    app.open(link(text="2 4 1 3", **conditions))
    picture = unquote(app[".gallery img"].get_attribute("src"))
    assert re.findall(">([a-z][a-z, ]+)</text>", picture) == key


def test_a_given_board_and_conditions_from_0(app):
    regions = "AABB\nAABB\nCCDD\nCCDD\n"
    app.open(link(text="2 4 1 3\n3 1 4 2\n", board=regions, block="0,1", base=0))
    app.says("1 of the 2 placements is not a solution.")
    assert cards(app, 1)[0][0] == "Placement 1, line 1"
    app.open(link(text="2 4 1 3", board="AAAA\nBBBB\nCCDD\nDDDD\n", ask="all"))
    app.says("1 of 1 correct")
    app.open(link(text="2 4 1 3", board="nothing"))
    app.says("(see “Given board”)", ".task")


def test_a_condition_that_cannot_be_read_is_not_blamed_on_the_size(app, tmp_path):
    for size in 4, 5:
        (tmp_path / str(size)).write_text(listed(solutions(size)))
    app.open(link(**{"from": "files", "block": "what"}))
    choose(app, tmp_path.iterdir())
    app.says("(see “Blocked squares”)", ".marks")
    assert "Size" not in app[".marks"].text


def test_a_files_faults_are_on_boards(app, homework):
    app.open("#check?from=files")
    choose(app, homework[:3])
    app.says("2 of 3 correct")
    app.button("cy.txt").click()
    assert [card[0] for card in cards(app, 6)] == [
        "Line 2: not valid",
        "Line 4: not valid",
        "Line 3: a repeat",
    ] + ["Missing"] * 3
    assert pictures(app) == [
        picture_of((1, 2, 4, 6, 3, 5), "--attacks"),
        picture_of((3, 6, 2, 5, 1, 1), "--attacks"),
        *map(picture_of, SIX),
    ]
    app.button("Remove this file").click()
    app.says("2 of 2 correct")


def test_a_byte_order_mark_overrides_the_encoding(app, tmp_path):
    for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
        (tmp_path / encoding).write_bytes(("\ufeffMegoldások\r\n" + listed(SIX)).encode(encoding))
    app.open("#check?from=files")
    choose(app, tmp_path.iterdir())
    app.says("3 of 3 correct")
    Select(app[".fields [name=encoding]"]).select_by_visible_text("GB18030")
    app.button("utf-8").click()
    app.button("Remove this file").click()
    app.says("2 of 2 correct")


def test_an_encoding_is_chosen_for_all_files_or_for_one(app, tmp_path):
    (tmp_path / "plain.txt").write_text(listed(SIX))
    (tmp_path / "wide.txt").write_bytes(listed(SIX).encode("utf-16-le"))
    app.open("#check?from=files")
    choose(app, tmp_path.iterdir())
    app.says("(see “Encoding”)", ".marks")
    assert verdicts(app) == {"plain.txt": "correct", "wide.txt": "unreadable"}
    Select(app[".fields [name=encoding]"]).select_by_value("UTF-16LE")
    app.until(lambda: verdicts(app) == {"plain.txt": "unreadable", "wide.txt": "correct"})
    app.button("plain.txt").click()
    Select(app[".marks [name=encoding]"]).select_by_visible_text("UTF-8")
    app.says("2 of 2 correct")


def test_the_encoding_is_blamed_only_for_bytes_that_matter(app, tmp_path):
    (tmp_path / "crash.txt").write_text("Segmentation fault\n")
    (tmp_path / "title.txt").write_bytes(("Megoldások\n" + listed(SIX)).encode("cp1250"))
    app.open("#check?from=files")
    choose(app, tmp_path.iterdir())
    app.says("1 of 2 correct")
    assert "stands for bytes of another encoding" in app[".marks"].text
    assert "Encoding" not in app[".marks"].text
    (tmp_path / "drawn.txt").write_bytes("·Q··\n···Q\nQ···\n··Q·\n".encode("cp1250"))
    choose(app, [tmp_path / "drawn.txt"])
    app.says("(see “Encoding”)", ".marks")
    app.open(link(text="\ufffd\ufffd"))
    app.says("retype any character", ".summary")


def test_the_encoding_is_named_only_if_another_reads_the_file(app, tmp_path):
    crash = 'Traceback (most recent call last):\n  File "José.py", line 3\nIndexError: no\n'
    for name, content in {
        "ascii.txt": crash.replace("é", "e").encode(),
        "brackets.txt": b"[1, 2, 4, 6, 3, 5]",
        "latin.txt": crash.encode("cp1252"),
        "padded.txt": crash.replace("é", "e").encode() + bytes(4),
        "picture.png": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        "right.txt": listed(SIX).encode(),
    }.items():
        (tmp_path / name).write_bytes(content)
    app.open("#check?from=files")
    choose(app, tmp_path.iterdir())
    app.says("1 of 6 correct")
    assert "(see" not in app[".marks"].text
    Select(app[".fields [name=encoding]"]).select_by_value("UTF-16LE")
    app.says("0 of 6 correct")
    assert "(see “Encoding”)" in app.all(".about")[-1].text


def test_files_of_one_name_are_told_apart_and_count_once(app, folders, downloads):
    ada, bo, cy = (folders / name / "queens.txt" for name in ("ada", "bo", "cy"))
    os.utime(bo, (2e9, 2e9))
    app.open("#check?from=files")
    for count, path in enumerate([ada, cy, bo], 1):
        choose(app, [path])
        app.says(f"of {count} correct")
    drop_paths(app, cy)
    app.says("One file was here already")
    numbered = {"queens.txt": "correct", "queens.txt (2)": "incorrect", "queens.txt (3)": "correct"}
    assert verdicts(app) == numbered
    saved = csv.DictReader(
        io.StringIO(downloaded(app, "Download CSV", downloads / "marks-6x6.csv"))
    )
    assert {row["file"]: row["verdict"] for row in saved} == numbered
    drop_paths(app, folders)
    app.says("3 files were here already")
    app.until(lambda: verdicts(app) == IN_FOLDERS)


def test_files_of_one_name_in_one_drop(app, folders):
    ada, cy = folders / "ada/queens.txt", folders / "cy/queens.txt"
    app.open("#check")
    drop_paths(app, ada, cy)
    app.says("1 of 2 correct")
    drop_paths(app, cy, ada)
    app.says("2 files were here already")
    assert sorted(verdicts(app).values()) == ["correct", "incorrect"]


@pytest.mark.parametrize("way", ["chosen", "dropped", "dropped without handles"])
def test_a_folder_keeps_its_names(app, served, folders, way):
    if way == "dropped without handles":
        app = App(app.browser, served)
    app.open("#check?from=files")
    if way == "dropped without handles":
        app.run("delete DataTransferItem.prototype.getAsFileSystemHandle")
    for sign in ("2 of 3 correct", "3 files were here already"):
        if way == "chosen":
            app["[webkitdirectory]"].send_keys(str(folders))
        else:
            drop_paths(app, folders)
        app.says(sign)
        assert verdicts(app) == IN_FOLDERS


def test_each_mark_shows_its_board(app, tmp_path):
    for name, text in {"a": listed(SIX), "b": listed(solutions(4)), "c": ""}.items():
        (tmp_path / name).write_text(text)
    app.open("#check?from=files")
    choose(app, [tmp_path / "a"])
    app.says("1 of 1 correct")
    assert table(app)[0][:2] == ["a", "6×6"]
    choose(app, [tmp_path / "b", tmp_path / "c"])
    app.says("2 of 3 correct")
    assert [row[1] for row in table(app)] == ["6×6", "4×4", "–"]


def test_dropped_files_and_their_limits(app):
    def drop(files):
        app.until(
            lambda: app.run(
                """const dataTransfer = new DataTransfer();
            for (const [name, text, times] of arguments[0])
              dataTransfer.items.add(new File([text.repeat(times)], name));
            return !dispatchEvent(new DragEvent("drop", {dataTransfer, cancelable: true}))""",
                files,
            )
        )

    app.open("#check")
    drop([["out.txt", listed(SIX), 1], ["out.txt", listed(SIX), 2], ["z", "x", 10_000_001]])
    app.says("It is over 10 MB")
    assert [row[-1] for row in table(app)] == ["correct", "incorrect", "unreadable"]
    drop([["more", "", 1]] * 298)
    app.says("the limit is 300 files")
    app["nav a"].click()
    app["nav a:last-child"].click()
    app.says("1 of 3 correct")


def test_many_faults_and_large_boards(app):
    app.open("#check")
    paste(app, "1 2 3 4\n" * 1000)
    app.says("12 of 1,000 are shown.")
    app.button("Show more").click()
    cards(app, 36)
    paste(app, listed([range(1, 101)]))
    assert "more faults" in cards(app, 1)[0][-1]
    assert pictures(app) == []
    Select(app["[name=ask]"]).select_by_value("all")
    app.says("16", ".task .error")
    paste(app, "1" * 300_001)
    app.says("over 300,000 characters")
    app["[name=size]"].send_keys("x")
    app.says("a size is from 1 to 10,000")


def test_marking_shows_how_far_it_is(app):
    app.open(link(**{"from": "files"}))
    app.until(lambda: app.all("input[type=file]"))
    app.run(
        """window.shares = new Set();
        new MutationObserver(() => shares.add(document.querySelector("progress")?.value ?? 0))
          .observe(document.body, {subtree: true, attributes: true, childList: true});
        const files = new DataTransfer();
        for (let i = 0; i < 200; i++) files.items.add(new File([arguments[0]], `${i}.txt`));
        const input = document.querySelector("input[type=file]");
        input.files = files.files;
        input.dispatchEvent(new Event("change"));""",
        queens("list", 10, "--format", "columns").stdout,
    )
    app.says("Marking 200 files", ".task")
    app.until(lambda: app.run("return [...shares].some((share) => share > 0 && share < 1)"))


def test_marking_can_be_cancelled_and_started_again(app):
    app.open(link(text="[]", ask="distinct", size=16))
    app.run("""const timer = setInterval(() => {
        const cancel = document.querySelector(".running button");
        if (cancel) { cancel.click(); clearInterval(timer); } })""")
    app.says("Cancelled.")
    app.button("Start again").click()
    app.button("Cancel")
    paste(app, listed(SIX))
    Select(app["[name=ask]"]).select_by_value("each")
    app["[name=size]"].send_keys(Keys.BACKSPACE * 2)
    app.says("All 4 placements are solutions.")


def test_the_text_survives_other_tabs_history_and_reloading(app):
    app.open("#check")
    paste(app, listed(SIX))
    Select(app["[name=ask]"]).select_by_value("all")
    app.says("1 of 1 correct")
    app.browser.back()
    app.says("All 4 placements")
    app.browser.forward()
    app.reload()
    app.says("1 of 1 correct")
    paste(app, listed(SIX) * 200)
    app.says("0 of 1 correct")
    app["nav a"].click()
    app["main.play"]
    app["nav a:last-child"].click()
    assert app["main.check textarea"].get_attribute("value") == listed(SIX) * 200
    app.reload()
    assert app["main.check textarea"].get_attribute("value") == listed(SIX) * 200
    app.run("sessionStorage.clear()")
    app.reload()
    app.says("too long for a link")


def test_back_undoes_choices_and_keeps_a_long_text(app):
    app.open("#check")
    Select(app["[name=ask]"]).select_by_value("partial")
    paste(app, listed(SIX) * 200)
    app.says("All 800 placements are free of attacks.")
    Select(app["[name=ask]"]).select_by_value("all")
    for text in listed(SIX) * 201, FAULTY + listed(SIX) * 200:  # Of one length.
        paste(app, text)
        app.until(lambda: table(app) and table(app)[0][3] == ("802" if FAULTY in text else "804"))
    app.browser.back()
    app.says("2 of the 804 placements break a rule.")
    app.browser.back()
    app.says("2 of the 804 placements are not solutions.")


@pytest.mark.parametrize("bad", ["ask=other", "size=-1", "encoding=none"])
def test_a_bad_link_gives_a_working_page(app, bad):
    app.open("#check?" + bad)
    app.says("That link could not be read")
    app.button("Try an example").click()
    app.says("2 of the 4 placements are not solutions.")


def test_by_keyboard_and_in_another_language(app):
    app.open("#check")
    app.run("arguments[0].focus()", app["nav a:last-child"])
    ActionChains(app.browser).send_keys(Keys.TAB * 3, "1 3 1").perform()
    app.says("It is not valid.")
    Select(app["footer select"]).select_by_value("es")
    app.says("No es válida.")
    app.says("columna 1", ".gallery")


@pytest.mark.parametrize("theme, width, height", [("light", 360, 640), ("dark", 1280, 720)])
def test_it_is_accessible_and_fits(app, homework, theme, width, height):
    app.open(link(text=FAULTY), width, height)
    app.run("document.documentElement.style.colorScheme = arguments[0]", theme)
    cards(app, 2)
    assert app.serious_faults() == [] and app.fits_across()
    app.button("A class's files").click()
    choose(app, homework)
    app.button("cy.txt").click()
    cards(app, 6)
    assert app.serious_faults() == [] and app.fits_across()
    assert app[".gallery img"].size["width"] >= 250
    assert all(each.size["width"] > 40 for each in app.all(".mark .verdict span"))
