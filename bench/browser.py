#!/usr/bin/env python3
"""Times the browser app in Chromium, and prints a Markdown table.

It needs Selenium, Chromium and chromedriver. Build first, with scripts/web. Counts that are
compared take turns, and the fastest of each counts. The other rows give the median and the slowest.

With --opening-beside PAGE it times only the opening, of this page and another in turn.
"""

import argparse
import importlib
import os
import shutil
import statistics
import sys
import time
from pathlib import Path
from typing import Any, TypeAlias

# Selenium's types vary from release to release, so the type checker is not shown them.
WebDriver: TypeAlias = Any

PAGE = Path(__file__).resolve().parents[1] / "build/web/queens.html"
SOLUTIONS = {16: "14772512", 18: "666090624"}

# The textbook search, with no use of symmetry.
BITMASK_SEARCH = """
const full = (1 << arguments[0]) - 1;
function count(columns, falling, rising) {
  if (columns === full) return 1;
  let found = 0;
  for (let free = full & ~(columns | falling | rising); free !== 0; free &= free - 1) {
    const queen = free & -free;
    found += count(columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
  }
  return found;
}
return `${count(0, 0, 0)}`;
"""

# As Explore deals a count of this length: one shard to each worker.
COUNT = """
const [size, of] = arguments;
const parts = await Promise.all(Array.from({length: of}, (_, i) => queens.call(
  "countShard", {board: {size}, method: "split", bySquare: false, index: i + 1, of})));
return `${parts.reduce((sum, {total}) => sum + BigInt(total), 0n)}`;
"""

PUZZLE = 'await queens.call("makePuzzle", {size: 10, difficulty: "hard", seed: `${arguments[0]}`});'

MAKE_STAR_PUZZLE = """
const [seed, level] = arguments;
const difficulty = ["easy", "medium", "hard"][level];
window.made = await queens.call("makePuzzle", {size: 10, stars: 2, difficulty, seed: `${seed}`});
"""

# Games on the puzzle last made: untouched, and after each fifth of its explanation's steps.
PLAY_PARTLY = """
const {board} = made;
const steps = await queens.call("explain", {board});
const {game} = await queens.call("play", {board});
window.games = [0, 1, 2, 3, 4].map((fifths) => {
  const done = steps.slice(0, Math.floor(steps.length * fifths / 5));
  return {
    ...game,
    queens: done.flatMap(({place}) => place),
    crosses: done.flatMap(({ruledOut}) => ruledOut),
  };
});
"""

CLUE = """
const rungs = await queens.call("findClue", {board: made.board, game: games[arguments[0]]});
const {place, ruledOut} = rungs.at(-1);
return (place ?? ruledOut).length > 0 ? "a move" : "no move";
"""

# Until the frame after the one that first shows the numbers.
NUMBERS_SHOWN = """
const frame = () => new Promise(requestAnimationFrame);
do await frame(); while (!document.querySelector('[data-settled="true"] td b'));
await new Promise((resolve) => setTimeout(resolve));
"""

# By what is timed: a link, and what the page has once it has shown that.
OPENINGS = {
    "the engine's first answer": ("#explore?n=12", '[data-settled="true"] td b'),
    "a day's puzzle": ("#play?day=2024-03-01", "td[data-row]"),
}

# It runs before the page's own scripts, so the driver's delays are not in the time.
NOTE_OPENING = """
window.opened = new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.querySelector(SELECTOR)) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, {subtree: true, childList: true, attributes: true}));
"""

CLICK = (
    """
document.querySelectorAll("td[data-row]")[arguments[0]].click();
"""
    + NUMBERS_SHOWN
)


def start_chromium() -> WebDriver:
    webdriver = importlib.import_module("selenium.webdriver")
    options = webdriver.ChromeOptions()
    for flag in "headless", "no-first-run", "disable-background-networking", "window-size=1280,720":
        options.add_argument("--" + flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    service = webdriver.chrome.service.Service(shutil.which("chromedriver"))
    browser = webdriver.Chrome(service=service, options=options)
    browser.set_script_timeout(600)
    return browser


def timed(browser: WebDriver, script: str, *arguments: int, expected: str | None = None) -> float:
    """In seconds, by the page's own clock."""
    milliseconds, answer = browser.execute_script(
        f"""
        const start = performance.now();
        const answer = await (async () => {{ {script} }})();
        return [performance.now() - start, answer];""",
        *arguments,
    )
    if answer != expected:
        sys.exit(f"the answer was {answer}, not {expected}")
    return float(milliseconds) / 1000


def time_to_open(browser: WebDriver, page: Path, link: str, selector: str) -> float:
    """From the start of loading until the frame that shows the selector has been drawn."""
    browser.get("about:blank")
    source = NOTE_OPENING.replace("SELECTOR", repr(selector))
    script = browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": source})
    browser.get(page.resolve().as_uri() + link)
    milliseconds = browser.execute_script("return opened")
    browser.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", script)
    browser.execute_script("localStorage.clear()")
    return float(milliseconds) / 1000


def spread(times: list[float]) -> str:
    return f"{1000 * statistics.median(times):.0f} ms; at worst {1000 * max(times):.0f} ms"


def row(what: str, figure: str) -> None:
    print(f"| {what} | {figure} |", flush=True)


def time_in_new_browser(page: Path, link: str, selector: str) -> float:
    """A browser that has had another page open is still clearing that away, or reuses its code."""
    with start_chromium() as browser:
        time.sleep(1)  # For its own start to end.
        return time_to_open(browser, page, link, selector)


def compare_openings(page: Path, other: Path, rounds: int) -> None:
    for what, opening in OPENINGS.items():
        ours, theirs = [], []
        for _ in range(rounds):
            ours.append(time_in_new_browser(page, *opening))
            theirs.append(time_in_new_browser(other, *opening))
        share = statistics.median(ours) / statistics.median(theirs)
        row(
            f"opening it from a disk, until {what}",
            f"{spread(ours)}: {share:.2f}x the other page's time ({spread(theirs)})",
        )


def compare_counts(browser: WebDriver, rounds: int) -> None:
    def fastest(size: int, *rivals: tuple[str, int]) -> list[float]:
        runs = [
            [
                timed(browser, script, size, workers, expected=SOLUTIONS[size])
                for script, workers in rivals
            ]
            for _ in range(rounds)
        ]
        return [min(column) for column in zip(*runs)]

    ours, plain = fastest(16, (COUNT, 1), (BITMASK_SEARCH, 1))
    row(
        "`count 16`, one worker",
        f"{ours:.3f} s: {plain / ours:.0f}x a JavaScript bitmask search ({plain:.1f} s)",
    )
    one, two = fastest(18, (COUNT, 1), (COUNT, 2))
    row("`count 18`, two workers", f"{two:.2f} s: {one / two:.2f}x one ({one:.2f} s)")


def time_star_battle(browser: WebDriver, puzzles: int) -> None:
    making, clues = [], []
    for seed in range(puzzles):
        making.append(timed(browser, MAKE_STAR_PUZZLE, seed, seed % 3))
        timed(browser, PLAY_PARTLY)
        clues += [timed(browser, CLUE, fifths, expected="a move") for fifths in range(5)]
    row("a new two-star 10 x 10 puzzle, of each difficulty in turn", spread(making))
    row("a clue for it, at five points in each game", spread(clues))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--puzzles", type=int, default=20, help="how many seeds to try")
    parser.add_argument("--page", type=Path, default=PAGE)
    parser.add_argument("--opening-beside", type=Path, metavar="PAGE")
    options = parser.parse_args()

    with start_chromium() as browser:
        print(f"| in Chromium {browser.capabilities['browserVersion']} | measured |\n|---|---|")
        row("the file", f"{options.page.stat().st_size / 1e6:.2f} MB")
        if options.opening_beside:
            compare_openings(options.page, options.opening_beside, options.rounds)
            return
        opening = OPENINGS["the engine's first answer"]
        row(
            "opening it from a disk, until the engine's first answer",
            spread([time_to_open(browser, options.page, *opening) for _ in range(options.rounds)]),
        )
        # Each square is clicked twice: to place a queen, and to take her away.
        clicks = [timed(browser, CLICK, square) for square in range(0, 144, 11) for _ in range(2)]
        row("the numbers on every square of a 12 x 12 board, after a click", spread(clicks))
        compare_counts(browser, options.rounds)
        row(
            "a new hard 10 x 10 puzzle",
            spread([timed(browser, PUZZLE, seed) for seed in range(options.puzzles)]),
        )
        time_star_battle(browser, options.puzzles)


if __name__ == "__main__":
    main()
