"""A search tree shows the same search as the events."""

import json
import re
from xml.etree import ElementTree

import pytest
from harness import backtrack, queens

SVG = "{http://www.w3.org/2000/svg}"


def branches_of_events(*arguments):
    """Each move that is tried, with the moves above it and whether it was made."""
    path, branches = [], []
    for line in queens("trace", *arguments, "--format", "json").stdout.splitlines():
        event = json.loads(line)
        if event["event"] in ("place", "reject"):
            path[event["depth"] :] = ["({},{})".format(*event["square"])]
            branches.append((tuple(path), event["event"] == "place"))
    return branches


def drawn_nodes(*arguments):
    root = ElementTree.fromstring(queens("trace", *arguments, "--format", "svg").stdout)
    return root, root.findall(f"{SVG}g[@class]")


@pytest.mark.parametrize("strategy", ["textbook", "fewest"])
def test_dot_has_every_branch(strategy):
    dot = queens("trace", 5, "--strategy", strategy, "--format", "dot").stdout
    labels = dict(re.findall(r'(n\d+) \[label="([^"]*)"', dot))
    paths, branches = {"n0": ()}, []
    for parent, child in re.findall(r"(n\d+) -> (n\d+)", dot):
        paths[child] = (*paths[parent], labels[child].removeprefix("× "))
        branches.append((paths[child], "×" not in labels[child]))
    assert branches == branches_of_events(5, "--strategy", strategy)


@pytest.mark.parametrize("options", [(), ("--boards",)])
def test_four_queens_fit_a_slide(options):
    root, nodes = drawn_nodes(4, *options)
    kinds = [node.get("class") for node in nodes]
    assert [kinds.count(each) for each in ("placed", "solution", "rejected")] == [15, 2, 44]
    assert int(root.get("width")) <= 1600 and int(root.get("height")) <= 900


def test_no_two_nodes_overlap():
    _, nodes = drawn_nodes(6, "--no-rejected")
    assert len(nodes) == 1 + sum(made for _, made in branches_of_events(6))
    boxes = sorted(
        (float(box.get("y")), float(box.get("x")), float(box.get("width")))
        for box in (node.find(f"{SVG}rect") for node in nodes)
    )
    assert min(x for _, x, _ in boxes) >= 0
    for (y, x, width), (next_y, next_x, _) in zip(boxes, boxes[1:]):
        assert y < next_y or x + width < next_x


def test_each_small_board_has_the_queens_above_it():
    _, nodes = drawn_nodes(4, "--boards", "--no-rejected")
    drawn = [
        tuple(
            f"({int(use.get('y')) + 1},{int(use.get('x')) + 1})"
            for use in node.iter(f"{SVG}use")
            if use.get("x")
        )
        for node in nodes
    ]
    assert drawn == [(), *(path for path, made in branches_of_events(4) if made)]


def test_names_stay_text():
    name = 'a"\\N<&amp;'
    graph = json.dumps({name: ["b"], "b": [name]})
    svg, dot = (
        backtrack("colour", "trace", "-", "--colours", 2, "--format", form, stdin=graph).stdout
        for form in ("svg", "dot")
    )
    assert name in "".join(ElementTree.fromstring(svg).itertext())
    assert r"a\"\\N<&amp;amp;" in dot


def test_refusals():
    large = queens("trace", 9, "--format", "svg", code=2)
    assert large.stdout == "" and "20000" in large.stderr and "--limit" in large.stderr
    assert (
        "no search tree"
        in queens("trace", 4, "--format", "svg", "--strategy", "min-conflicts", code=2).stderr
    )
    for form in ("text", "json", "svg"):
        assert "choose one" in queens("trace", 4, "--html", "-", "--format", form, code=2).stderr


def test_a_tree_of_amounts_shows_the_running_sum():
    dot = backtrack("subset", "trace", "-", "--target", 8, "--format", "dot", stdin="3 5\n").stdout
    assert '"3 in → 3"' in dot and '"5 in → 8"' in dot


def test_a_trace_says_why_it_found_nothing():
    assert "is a wall" in backtrack("maze", "trace", "-", stdin="0 1\n1 1\n").stderr
