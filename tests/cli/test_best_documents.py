"""`best` puts its value inside a document, so that other programs can open it."""

import json
import xml.etree.ElementTree as xml

import pytest
from harness import backtrack, queens

WEIGHTS = "0 1.5 0 0\n0 0 0 70\n3 0 0 0\n0 0 4 0\n"
CLASSICS = [
    ("colour", "-", "a b\nb c\nc a\n", 3, "3 colours"),
    ("knight", "4x4", "", 15, "15 squares"),
    ("maze", "-", "S..\n##.\nE..\n", 6, "6 moves"),
]


def test_the_sum_of_weights():
    assert queens("best", "-", stdin=WEIGHTS).stdout.startswith("78.5\n.Q..\n")
    text = queens("best", "-", "--format", "json", stdin=WEIGHTS).stdout
    assert json.loads(text) == {"n": 4, "columns": [2, 4, 1, 3], "value": "78.5"}
    assert queens("check", "-", stdin=text).stdout.startswith("valid")
    picture = xml.fromstring(queens("best", "-", "--format", "svg", stdin=WEIGHTS).stdout)
    assert "Sum 78.5" in "".join(picture.itertext())


@pytest.mark.parametrize("problem, source, text, value, words", CLASSICS)
def test_each_problem(problem, source, text, value, words):
    def best(*options):
        return backtrack(problem, "best", source, *options, stdin=text).stdout

    assert best().startswith(f"{value}\n")
    document = json.loads(best("--format", "json"))
    assert document["value"] == value and document["solution"]
    assert words in "".join(xml.fromstring(best("--format", "svg")).itertext())


def test_a_graph_and_a_subset():
    dot = backtrack("colour", "best", "-", "--format", "dot", stdin=CLASSICS[0][2]).stdout
    assert dot.startswith("graph ") and 'label="3 colours"' in dot
    fewest = backtrack(
        "subset", "best", "-", "--target", 12, "--format", "json", stdin="5\n7\n3\n4"
    )
    assert json.loads(fewest.stdout)["value"] == 2
