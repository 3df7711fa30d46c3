"""The Play screen: puzzles, the scored game, help, links and saved games."""

import json

import pytest
from conftest import PAGE, ROOT, App, start_chromium
from harness import queens
from selenium.webdriver import ActionChains, Keys

PUZZLE = "#play?size=6&difficulty=hard&seed=1"
FIXTURE = ROOT / "tests/fixtures/browser-games-v1.json"


def native_puzzle(size, difficulty, seed, *more):
    return queens("puzzle", size, "--difficulty", difficulty, "--seed", seed, *more).stdout


def native_regions(*recipe):
    rows = json.loads(native_puzzle(*recipe, "--format", "json"))["regions"]
    return [region - 1 for row in rows for region in row]


def native_explanation(tmp_path, *recipe, language="en"):
    (tmp_path / "puzzle.txt").write_text(native_puzzle(*recipe))
    return json.loads(
        queens(
            "explain", str(tmp_path / "puzzle.txt"), "--format", "json", "--lang", language
        ).stdout
    )


def labels(app):
    """What a screen reader hears of each square."""
    return {
        (row, column): label
        for row, column, label in app.run("""
        return [...document.querySelectorAll(".board tbody td")].map(
            ({dataset, ariaLabel}) => [+dataset.row + 1, +dataset.column + 1, ariaLabel])""")
    }


def having(app, words):
    return sorted(square for square, label in labels(app).items() if words in label.split(", "))


def shows(app, words, *squares):
    app.until(lambda: labels(app) and having(app, words) == sorted(squares))


def tap_at_once(app, *squares):
    """All before the engine can answer the first."""
    app.square(1, 1)
    app.run(
        """for (const [row, column] of arguments[0])
        document.querySelector(`[data-row="${row - 1}"][data-column="${column - 1}"]`).click()""",
        squares,
    )


def scores(app, score):
    app.until(lambda: app[".score"].text == str(score))


def press(app, *keys):
    ActionChains(app.browser).send_keys(*keys).perform()


def centre(app, row, column):
    box = app.square(row, column).rect
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(app, *points):
    moves = [("Move", [each]) for each in points[1:]]
    for kind, at in [("Start", points[:1]), *moves, ("End", [])]:
        app.browser.execute_cdp_cmd(
            "Input.dispatchTouchEvent",
            {"type": "touch" + kind, "touchPoints": [{"x": x, "y": y} for x, y in at]},
        )


def open_with_stored(app, text):
    app.browser.get((PAGE.parent / "CMakeCache.txt").as_uri())
    app.run("localStorage.setItem('queens.games', arguments[0])", text)
    app.open()


def test_puzzles_and_explanations_equal_the_native_ones(app, tmp_path):
    app.open(PUZZLE)
    for size, difficulty, seed in [(5, "easy", 0), (8, "medium", 2**64 - 1), (10, "hard", 7)]:
        made = app.call("makePuzzle", size=size, difficulty=difficulty, seed=str(seed))
        assert made["board"]["regions"] == native_regions(size, difficulty, seed)
        assert made["seed"] == str(seed)
        *steps, ending = app.call("explain", board=made["board"])
        native = native_explanation(tmp_path, size, difficulty, seed)
        assert ending["words"] == [native["ending"]]
        for step, wanted in zip(steps, native["steps"], strict=True):
            assert step["words"] == [wanted["text"]]
            for ours, theirs in [("place", "place"), ("ruledOut", "rule_out"), ("left", "left")]:
                assert [[row + 1, column + 1] for row, column in step[ours]] == wanted[theirs]


def test_the_first_screen_is_the_days_puzzle(app):
    app.open()
    app.says("Today's puzzle", "h2")
    assert app.run("return location.hash") == "#play?day=today"
    app.open("#play?day=2024-03-01")
    app.says("March 1, 2024")
    assert [ord(label[-1]) - ord("A") for label in labels(app).values()] == native_regions(
        8, "hard", 20240301
    )


def test_a_puzzle_is_played_to_its_end(app, tmp_path):
    steps = native_explanation(tmp_path, 6, "hard", 1)["steps"]
    solution = [tuple(square) for step in steps for square in step["place"]]
    app.open(PUZZLE)
    tap_at_once(app, (1, 1), (1, 1), (1, 4), (1, 4), (6, 6))
    shows(app, "clashes", (1, 1), (1, 4))
    shows(app, "cross", (6, 6))
    app.says("(1,1) and (1,4) attack each other along row 1.", ".words")
    assert app.serious_faults() == []
    app.button("Start again").click()
    shows(app, "queen")
    app.button("Undo").click()
    shows(app, "clashes", (1, 1), (1, 4))
    app.button("Redo").click()
    # The last tap comes after the win, and must not spoil it.
    tap_at_once(app, *solution, *solution, solution[0])
    app.says("You needed no clue.")
    assert having(app, "queen") == sorted(solution)
    assert app.all(".confetti")
    app.button("Next puzzle").click()
    shows(app, "queen")
    app.says("6 × 6 · Hard")
    app.browser.back()
    app.says("Solved in")
    app.browser.forward()
    shows(app, "queen")


def test_the_scored_game_keeps_its_rules(app):
    app.open("#play?n=4")
    tap_at_once(app, (1, 1), (1, 1), (1, 2), (2, 3))
    app.says("(2,3) is attacked by (1,2) along a falling diagonal.")
    scores(app, 0)
    assert having(app, "queen") == having(app, "in the way") == [(1, 2)]
    app.button("Undo").click()
    scores(app, -1)
    app.button("Redo").click()
    scores(app, 0)
    app.button("Finish it for me").click()
    app.says("Solved for you")
    scores(app, 0)
    app.button("Undo").click()
    tap_at_once(app, (2, 4), (3, 1), (4, 3))
    app.says("Your score: 3.")
    app.button("Start again").click()
    scores(app, 0)
    app.button("Undo").click()
    scores(app, 3)
    app.button("Next size").click()
    app.says("5 × 5", ".heading")


def test_given_queens_and_blocked_squares_stay(app):
    app.open("#play?n=4&queens=1.1&blocked=2.3")
    app.says("No solution")
    tap_at_once(app, (1, 1), (2, 3), (2, 4))
    scores(app, 1)
    assert (having(app, "given queen"), having(app, "blocked")) == ([(1, 1)], [(2, 3)])
    app.button("Finish it for me").click()
    app.says("can't be finished")


def test_touch_on_a_phone(app):
    app.open(PUZZLE, 360, 640)
    touch(app, centre(app, 2, 1), centre(app, 2, 4))
    shows(app, "cross", (2, 1), (2, 2), (2, 3), (2, 4))
    touch(app, centre(app, 2, 4), centre(app, 2, 3))
    shows(app, "cross", (2, 1), (2, 2))
    app.button("Undo").click()
    shows(app, "cross", (2, 1), (2, 2), (2, 3), (2, 4))
    box = app.square(2, 1).rect
    border, y = box["x"] + box["width"], box["y"] + 20
    touch(app, (border - 3, y), (border + 3, y))
    shows(app, "queen", (2, 1))
    assert app.fits_across()
    assert app.run("return document.querySelector('.say').getBoundingClientRect().bottom") <= 640
    app.open("#play?n=64", 360, 640)
    app.square(64, 64).click()
    scores(app, 1)
    assert app.fits_across()


@pytest.mark.parametrize("link", [PUZZLE, "#play?n=8"])
def test_the_lower_buttons_fit_a_small_phone(app, link):
    app.open(link, 360, 640)
    box = app.button("Start again").rect
    assert box["y"] + box["height"] <= 640


def test_clues_alone_solve_a_puzzle_by_keyboard(app, tmp_path):
    app.open("#play?size=5&difficulty=easy&seed=1")
    app.square(1, 1)
    press(app, Keys.TAB * 6, Keys.DOWN, Keys.RIGHT, " ")
    shows(app, "cross", (2, 2))
    assert app[".say .unseen"].get_attribute("textContent") == "Cross on row 2, column 2."
    press(app, "q")
    shows(app, "queen", (2, 2))
    press(app, "uuur")
    shows(app, "cross", (2, 2))
    press(app, Keys.DELETE)
    shows(app, "cross")
    steps = native_explanation(tmp_path, 5, "easy", 1)["steps"]
    for step in steps:
        press(app, "c")
        app.says("Look at", ".words")
        assert having(app, "look here")
        press(app, "c")
        if not step["place"]:
            shows(app, "just ruled out", *map(tuple, step["rule_out"]))
            continue
        press(app, "c")
        shows(app, "a queen goes here", *map(tuple, step["place"]))
        press(app, "c")
        shows(app, "a queen goes here")
    app.says(f"You used {len(steps)} clues.")


@pytest.mark.parametrize(
    "buttons",
    [
        ["Explain it all", "Back to the game", "Start again"],
        ["Clue", "Start again"],
        ["Start again", "Clue", "Undo"],
    ],
)
def test_help_with_a_puzzle_stays_counted(app, tmp_path, buttons):
    steps = native_explanation(tmp_path, 6, "hard", 1)["steps"]
    solution = [tuple(square) for step in steps for square in step["place"]]
    app.open(PUZZLE)
    tap_at_once(app, (6, 6))  # After a real click, the page would take the next ones for its echo.
    shows(app, "cross", (6, 6))
    for button in buttons:
        app.button(button).click()
    tap_at_once(app, *solution, *solution)
    app.says("Solved in")
    assert "You used 1 clue." in app[".words"].text


@pytest.mark.parametrize("button", ["Undo", "Start again"])
def test_a_solution_that_was_shown_stays_counted(app, button):
    app.open("#play?n=4")
    app.button("Finish it for me").click()
    app.says("Solved for you")
    solution = having(app, "queen")
    app.button(button).click()
    shows(app, "queen")
    app.open("#play?n=4")
    tap_at_once(app, *solution)
    app.says("Solved in")
    assert "You used 1 clue." in app[".words"].text


def test_clues_that_a_stored_step_holds_are_counted(app):
    open_with_stored(app, FIXTURE.read_text().replace('"clues": 0}}', '"clues": 2}}'))
    app.open("#play?n=4")
    tap_at_once(app, (1, 1), (1, 2), (2, 4), (3, 1), (4, 3))
    app.says("Solved in")
    assert "You used 2 clues." in app[".words"].text


def test_the_largest_board_has_clues_and_can_be_finished(app):
    app.open("#play?n=64")
    app.button("Clue").click()
    app[".say.advice"]
    app.button("Finish it for me").click()
    app.says("Solved for you")


def test_a_clue_crosses_out_and_finds_a_wrong_cross(app):
    app.open(PUZZLE)
    app.button("Clue").click()
    app.button("Tell more").click()
    app.says("The queen of region F must be in row 6")
    ruled_out = [(6, 1), (6, 2), (6, 5), (6, 6)]
    assert having(app, "just ruled out") == having(app, "cross") == ruled_out
    app.square(1, 2).click()
    app.button("Clue").click()
    shows(app, "in the way", (1, 2))


def follow_a_clue(app, piece="queen"):
    """Asks until it has made its move. Gives the squares that it marked."""
    before = having(app, piece)
    app.button("Clue").click()
    app.button("Tell more").click()
    app.until(lambda: having(app, "just ruled out") or "Another clue" in app[".words"].text)
    if crossed := having(app, "just ruled out"):
        return {"rule_out": crossed}
    app.button("Tell more").click()
    [place] = app.until(lambda: having(app, f"a {piece} goes here"))
    assert place in having(app, "look here")
    app.button("Place it").click()
    shows(app, piece, *before, place)
    return {"place": [place]}


def follow_clues(app, steps, piece="queen"):
    for step in steps:
        kind = "place" if step["place"] else "rule_out"
        assert follow_a_clue(app, piece) == {kind: sorted(map(tuple, step[kind]))}


def test_clues_follow_on_as_the_explanation_does(app, tmp_path):
    steps = native_explanation(tmp_path, 6, "hard", 1)["steps"]
    app.open(PUZZLE)
    follow_clues(app, steps)
    app.says(f"You used {len(steps)} clues.")


def test_a_clue_says_why_a_board_cannot_be_finished(app):
    app.open("#play?n=8")
    tap_at_once(app, (1, 1), (2, 3), (3, 5), (4, 2), (5, 4))
    scores(app, 5)
    app.button("Finish it for me").click()
    app.says("A clue will say why")
    assert app.button("Clue").get_attribute("aria-disabled") == "false"
    app.button("Clue").click()
    app.says("Take off", ".words")


def test_clearing_a_refused_queen_is_free(app):
    app.open("#play?n=4")
    tap_at_once(app, (1, 1), (2, 2))
    app[".is-refused"]
    tap_at_once(app, (2, 2))
    app.until(lambda: not app.all(".is-refused"))
    scores(app, 0)
    tap_at_once(app, (2, 2))
    scores(app, -1)


def test_a_clues_square_is_scrolled_into_view(app):
    app.open("#play?n=40&queens=1.1", 360, 640)
    app.square(40, 39).click()
    for button in "Clue", "Tell more":
        app.button(button).click()
    assert app.run(
        """const {x, y, width, height} = arguments[0].getBoundingClientRect();
        return arguments[0].contains(document.elementFromPoint(x + width / 2, y + height / 2))""",
        app[".is-place"],
    )


def test_a_finished_board_that_is_chosen_again_is_a_new_game(app):
    app.open("#play?n=8")
    app.button("Finish it for me").click()
    app.says("Solved for you")
    for queens_found in [], [(1, 1)]:  # The second time it is unfinished, and so is kept.
        app.button("New game").click()
        app.says("8 queens", ".new-game")
        app.says("Continue" if queens_found else "Play", ".new-game form button")
        app[".new-game form button"].click()
        shows(app, "queen", *queens_found)
        app.until(lambda: not app.all("dialog[open]"))
        if not queens_found:
            tap_at_once(app, (1, 1))
        scores(app, 1)
    assert app.run("return JSON.parse(localStorage['queens.games']).games[0].game.clues") == 0


def test_the_explanation_follows_the_language_and_loses_nothing(app, tmp_path):
    app.open(PUZZLE)
    app.square(3, 3).click()
    app.button("Explain it all").click()
    app.says("Step 1 of")
    press(app, Keys.ENTER)
    app.says(native_explanation(tmp_path, 6, "hard", 1)["steps"][1]["text"], ".say")
    app.button("Light or dark").click()
    assert app.serious_faults() == []
    app["footer option[value=hu]"].click()
    app.says(native_explanation(tmp_path, 6, "hard", 1, language="hu")["steps"][1]["text"], ".say")
    app.button("Vissza a játékhoz").click()
    shows(app, "iksz", (3, 3))


def test_choosing_a_game(app):
    app.open(PUZZLE, 360, 640)
    app.button("New game").click()
    assert app.serious_faults() == []
    app[".new-game option[value='5']"].click()
    app[".new-game option[value=easy]"].click()
    app.button("Play").click()
    app.says("5 × 5 · Easy")
    app.button("New game").click()
    app["#scored-size"].send_keys(Keys.CONTROL, "a", Keys.NULL, "65", Keys.ENTER)
    assert app.all(".new-game[open] input:invalid")
    app["#scored-size"].send_keys(Keys.BACKSPACE, Keys.ENTER)
    app.says("Place 6 queens")


def test_making_a_puzzle_can_be_cancelled(app):
    app.open(PUZZLE)
    app.square(1, 1)
    app.run("""
        const send = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {
            send.call(this, message);
            if (/"size":16/.test(message.json)) document.querySelector(".running button").click();
        };
        location.hash = "#play?size=16&difficulty=hard&seed=1";""")
    app.says("Cancelled.")
    app.button("New game").click()
    app.button("Today's puzzle").click()
    app.square(1, 1)


@pytest.mark.parametrize(
    "query",
    [
        "n=65",
        "day=2025-02-30",
        "size=17&difficulty=easy&seed=1",
        "n=2&regions=01",
        f"size=5&difficulty=easy&seed={2**64}",
        "n=4&queens=1.1_1.2",
    ],
)
def test_a_bad_link_gives_a_message_and_a_board(app, query):
    app.open("#play?" + query)
    app.says("could not be read", ".messages")
    app.says("Today's puzzle", "h2")


def test_a_regions_name_stays_text(app):
    app.open("#play?n=2&regions=0011&names=<img src=x>%0A<b>")
    tap_at_once(app, (1, 1), (1, 1))
    shows(app, "queen", (1, 1))
    assert "<img src=x>" in labels(app)[1, 1]
    assert not app.all("main img")


def test_a_game_and_its_clock_survive_closing_the_page(app, served):
    app = App(app.browser, served)
    app.open("#play?n=6")
    tap_at_once(app, (1, 2), (2, 2), (2, 4))
    scores(app, 1)
    app.until(lambda: app[".clock"].text != "0:00")
    app.open()
    shows(app, "queen", (1, 2), (2, 4))
    assert app[".clock"].text != "0:00"
    app.button("Undo").click()
    scores(app, 0)
    app.open("#watch")
    app.run("localStorage.clear()")


def test_a_game_stored_by_version_1_is_resumed(app):
    open_with_stored(app, FIXTURE.read_text())
    shows(app, "queen", (1, 2))
    assert having(app, "cross") == [(6, 1), (6, 2)]
    assert app[".clock"].text >= "1:23"
    app.button("Redo").click()
    shows(app, "cross", (3, 3), (6, 1), (6, 2))
    app.open("#play?n=4")
    scores(app, -1)
    assert app[".messages"].text == ""


def test_a_stored_game_passes_through_the_library_whole(app):
    app.open(PUZZLE)
    boards = [{"size": 6, "regions": native_regions(6, "hard", 1)}, {"size": 4}]
    for board, save in zip(boards, json.loads(FIXTURE.read_text())["games"], strict=True):
        assert app.call("play", board=board, game=save["game"])["game"] == save["game"]


@pytest.mark.parametrize(
    "sound, damaged",
    [
        ("{", ""),
        ('"version": 1', '"version": 2'),
        ('"queens": [[0, 1]]', '"queens": [[0, 9]]'),
        ('"score": 0', '"score": 9'),
        ('"mark": "cross"', '"mark": 1'),
        ('"past": [', '"past": [null, '),
        ('"seconds": 83.25', '"seconds": -1'),
    ],
)
def test_a_damaged_save_gives_a_message_and_a_board(app, sound, damaged):
    assert sound in FIXTURE.read_text()
    open_with_stored(app, FIXTURE.read_text().replace(sound, damaged, 1))
    app.says("Your saved game could not be read")
    tap_at_once(app, (2, 3))
    app.until(lambda: (2, 3) in having(app, "cross") + having(app, "queen"))
    assert (1, 2) not in having(app, "queen")


def test_without_storage_a_game_lasts_as_long_as_the_page(served):
    blocked = {"profile.default_content_setting_values.cookies": 2}
    with start_chromium(preferences=blocked) as browser:
        app = App(browser, served)
        app.open(PUZZLE)
        app.says("keeps nothing")
        app.square(1, 1).click()
        app["nav a[href^='#check']"].click()
        app["main.check"]
        browser.back()
        shows(app, "cross", (1, 1))
