"""A trace in another language uses only that language's words, and tells of the same search."""

import html
import json
import re
import unicodedata

import pytest
from harness import ROOT, backtrack, queens

FOLDER = ROOT / "src/text/languages"
OTHERS = sorted(path.stem for path in FOLDER.glob("*.json") if path.stem != "en")
SUDOKU = "..4678912672195348198342567859761423426853791713924856961537284287419635..5286179"
MAZE = "S..\n.#.\n..E\n"
# Each problem's arguments, its input, and its strategies beside the textbook's.
LESSONS = {
    "queens": (["queens", 5, "--block", "3,3"], "", ["forward", "fewest", "min-conflicts"]),
    "rows": (["queens", 3, "--by", "rows"], "", ["forward", "min-conflicts"]),
    "regions": (["queens", "-"], "AABB\nAABB\nCCDD\nCCDD\n", ["fewest"]),
    "colour": (["colour", "-", "--colours", 3], "1 2\n2 3\n3 1\n3 4\n", ["dsatur"]),
    "knight": (["knight", "3x4"], "", ["warnsdorff"]),
    "pieces": (
        ["pieces", "-", "--dominate", "--independent", "--distinct"],
        "...\n.#.\n...\n",
        ["forward"],
    ),
    "maze": (["maze", "-"], MAZE, ["nearest"]),
    "cover": (["cover", "-"], "A B C | X\nA B X:1\nA\nB C\nC X:2\n", ["first"]),
    "subset": (["subset", "-", "--target", 9], "3\n4\n-2\n5\n3\n6\n", ["bounds"]),
    "sudoku": (["sudoku", "-"], SUDOKU, ["fewest"]),
}


def trace(name, *options):
    (problem, *arguments), stdin, _ = LESSONS[name]
    if problem == "queens":
        return queens("trace", *arguments, *options, stdin=stdin).stdout
    return backtrack(problem, "trace", *arguments, *options, stdin=stdin).stdout


def words_of(text):
    """Without the names in capitals: regions, a maze's moves, and DSATUR."""
    return {word.lower() for word in re.findall(r"[A-Za-zÀ-ɏ]+", text) if not word.isupper()}


def messages_of(section):
    for entry in section.values():
        yield from messages_of(entry) if isinstance(entry, dict) else [entry]


def vocabulary(code):
    catalogue = json.loads((FOLDER / f"{code}.json").read_text())
    used = {name: catalogue[name] for name in ("list", "line", "fault", "replay", "lesson")}
    return words_of(re.sub(r"{{.*?}}", " ", " ".join(messages_of(used))))


def without_tags(markup):
    return html.unescape(re.sub("<[^>]*>", " ", markup))


def said_by_page(page):
    """All that the page's data can show, and its own messages."""
    lesson = json.loads(re.search('type="application/json">(.*?)</script>', page)[1])
    scene = lesson["scene"]
    said = [scene[name] for name in ("title", "rules", "tried", "placed", "ground", "captions")]
    said += [entry["meaning"] for entry in scene["key"]]
    for search in lesson["searches"]:
        said += [search["title"], *search["texts"], *(line["text"] for line in search["code"])]
    said += [re.sub(r"{{\w+}}", " ", message) for message in lesson["messages"].values()]
    return without_tags(" ".join(said))


@pytest.mark.parametrize("code", OTHERS)
@pytest.mark.parametrize("name", LESSONS)
def test_no_english_is_left(name, code):
    strategies = ["textbook", *LESSONS[name][2]]
    said = [trace(name, "--lang", code, "--strategy", each) for each in strategies]
    page = trace(name, "--lang", code, "--strategy", strategies[-1], "--html", "-")
    assert f'<html lang="{code}">' in page
    said += [said_by_page(page), without_tags(trace(name, "--lang", code, "--format", "svg"))]
    for text in said:
        assert text.strip() and "{{" not in text
        assert words_of(text) - vocabulary(code) == set()


def test_the_pages_markup_has_no_words_of_its_own():
    markup = (ROOT / "src/replay/page/index.html").read_text()
    labels = re.findall(r' (?:title|aria-label)="([^"]*)"', markup)
    assert words_of(without_tags(markup) + " ".join(labels)) == set()


@pytest.mark.parametrize("name", LESSONS)
def test_the_search_and_its_json_are_the_same(name):
    assert trace(name, "--format", "json", "--lang", "zh") == trace(name, "--format", "json")
    indents = [re.findall("^ *", trace(name, "--lang", code), re.M) for code in ("en", "hu")]
    assert indents[0] == indents[1]


def ends_of_cells(line):
    def width(text):
        return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text)

    return [width(line[: cell.end()]) for cell in re.finditer(r"\S+", line)]


@pytest.mark.parametrize("code", OTHERS)
def test_the_table_lines_up(code):
    table = trace("queens", "--compare", "--lang", code).splitlines()
    assert words_of(" ".join(table[:2])) <= vocabulary(code)
    headings, captions, *rows = map(ends_of_cells, table)
    assert [row[1:] for row in rows] == [captions[1:]] * 3
    assert captions[2] in headings and captions[4] == headings[-1]


def test_a_count_takes_no_language():
    assert "--lang is for trace" in backtrack("knight", "count", 5, "--lang", "es", code=2).stderr
