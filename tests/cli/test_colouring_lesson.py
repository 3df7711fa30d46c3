"""The picture of a graph, measured from its SVG, and the traces, against searches written here."""

import itertools
import json
import math
import random
import re
import xml.etree.ElementTree as xml

import pytest
from harness import backtrack


def at_random(vertices, share, seed):
    draw = random.Random(seed)
    return [pair for pair in itertools.combinations(range(vertices), 2) if draw.random() < share]


def named(edges):
    return [tuple(f"v{vertex}" for vertex in edge) for edge in edges]


AUSTRALIA = [
    tuple(edge.split())
    for edge in "WA NT,WA SA,NT SA,NT QLD,SA QLD,SA NSW,SA VIC,QLD NSW,NSW VIC,TAS".split(",")
]
PETERSEN = named(
    edge for i in range(5) for edge in [(i, (i + 1) % 5), (i, i + 5), (i + 5, (i + 2) % 5 + 5)]
)
# Each has the most crossings that it may be drawn with.
PICTURES = {
    "Australia": (AUSTRALIA, 0),
    "Petersen": (PETERSEN, 5),
    "cycle": (named((i, (i + 1) % 11) for i in range(11)), 0),
    "K5": (named(itertools.combinations(range(5), 2)), 5),
    "grid": (
        named([(i, i + 1) for i in range(30) if i % 6 < 5] + [(i, i + 6) for i in range(24)]),
        0,
    ),
    "tree": (named((i, (i - 1) // 2) for i in range(1, 31)), 0),
    "ladder": (named([(i, i + 2) for i in range(26)] + [(i, i + 1) for i in range(0, 28, 2)]), 0),
    "star": (named((0, i) for i in range(1, 25)), 0),
    "names": (
        [
            ("Western Australia", "北京市"),
            ("北京市", "A & B's"),
            ("Москва", "北京市"),
            ("Introduction to Algorithms and Data Structures II", "Москва"),
            ("alone",),
        ],
        0,
    ),
    "dense": (named(at_random(16, 0.45, 1)), None),
}


def colour(question, edges, *options, code=0):
    text = "".join(",".join(edge) + "\n" for edge in edges)
    return backtrack(
        "colour", question, "-", "--input-format", "edges", *options, stdin=text, code=code
    )


def neighbours_of(edges):
    graph = {vertex: set() for edge in edges for vertex in edge}
    for edge in edges:
        if len(edge) == 2:
            graph[edge[0]].add(edge[1])
            graph[edge[1]].add(edge[0])
    return graph


def points_along(path):
    numbers = list(map(float, re.findall(r"-?[\d.]+", path)))
    start, *control, end = map(complex, numbers[::2], numbers[1::2])
    middle = control[0] if control else (start + end) / 2
    return [
        (1 - t) ** 2 * start + 2 * t * (1 - t) * middle + t * t * end
        for t in (step / 40 for step in range(41))
    ]


def gap(point, box):
    """From a point to the rim of a box with round ends."""
    x, y, width, height = box
    nearest = min(max(point.real, x + height / 2), x + width - height / 2)
    return math.hypot(point.real - nearest, point.imag - y - height / 2) - height / 2


def cross(one, other):
    def parts(a, b, c, d):
        return ((c - a) / (b - a)).imag * ((d - a) / (b - a)).imag < 0

    return parts(*one, *other) and parts(*other, *one)


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_can_be_read(name):
    edges, most_crossings = PICTURES[name]
    text = colour("solve", edges, "--format", "svg").stdout
    assert text == colour("solve", edges, "--format", "svg").stdout
    picture = xml.fromstring(text)
    *_, width, height = map(float, picture.get("viewBox").split())
    boxes, numbers = {}, {}
    for group in picture.findall("{*}g"):
        vertex = group.find("{*}title").text.rsplit("=", 1)[0]
        boxes[vertex] = [
            float(group.find("{*}rect").get(key)) for key in ("x", "y", "width", "height")
        ]
        numbers[vertex] = int(group.findall("{*}text")[-1].text)
    assert numbers == json.loads(colour("solve", edges, "--format", "json").stdout)
    assert width < 4 * height or len(boxes) < 8

    for vertex, (x, y, w, h) in boxes.items():
        assert 0 < x < x + w < width and 0 < y < y + h < height
        for end in (complex(x + h / 2, y + h / 2), complex(x + w - h / 2, y + h / 2)):
            assert all(gap(end, box) > h for other, box in boxes.items() if other != vertex)

    courses = [points_along(path.get("d")) for path in picture.findall("{*}path")]
    touched = [
        sorted(
            vertex
            for vertex, box in boxes.items()
            if any(gap(point, box) < 0.15 for point in course)
        )
        for course in courses
    ]
    assert sorted(touched) == sorted(sorted(edge) for edge in edges if len(edge) == 2)
    if most_crossings is not None:
        chords = [(course[0], course[-1]) for course in courses]
        assert sum(cross(*pair) for pair in itertools.combinations(chords, 2)) <= most_crossings


def test_the_best_colouring_is_a_whole_picture():
    picture = xml.fromstring(colour("best", AUSTRALIA, "--format", "svg").stdout)
    assert picture.find("{*}title").text == "A graph in 3 colours"


def test_the_limits():
    path = named((i, i + 1) for i in range(200))
    assert "at most 200 vertices" in colour("best", path, "--format", "svg", code=2).stderr
    assert "solution 1" in colour("trace", path, "--colours", 2).stdout
    clique = named(itertools.combinations(range(46), 2))
    assert "at most 1000 edges" in colour("solve", clique, "--format", "svg", code=2).stderr
    long_path = named((i, i + 1) for i in range(1000))
    assert "at most 1000 vertices" in colour("trace", long_path, "--colours", 2, code=2).stderr
    assert "--colours" in colour("trace", AUSTRALIA, code=2).stderr


def search(graph, colours, dsatur, given):
    bare = [vertex for vertex in graph if vertex not in given]
    if not bare:
        yield {"event": "solution", "depth": len(given), "colouring": given}
        return

    def pressure(vertex):
        return (
            len({given[other] for other in graph[vertex] if other in given}),
            len(graph[vertex] - given.keys()),
        )

    vertex = max(bare, key=pressure) if dsatur else bare[0]
    for number in range(1, colours + 1):
        move = {"depth": len(given), "vertex": vertex, "colour": number}
        rivals = [other for other in graph if other in graph[vertex] and given.get(other) == number]
        yield {"event": "try", **move}
        if rivals:
            yield {"event": "reject", **move, "reason": "neighbour", "by": rivals[0]}
        else:
            yield {"event": "place", **move}
            yield from search(graph, colours, dsatur, {**given, vertex: number})
            yield {"event": "take_back", **move}


@pytest.mark.parametrize("strategy", ["textbook", "dsatur"])
@pytest.mark.parametrize(
    "edges, colours",
    [
        (AUSTRALIA, 3),
        (AUSTRALIA, 2),
        (PETERSEN, 3),
        (PICTURES["names"][0], 2),
        *((named(at_random(8, 0.55, seed)), 4) for seed in range(3)),
    ],
)
def test_the_trace_is_the_textbooks_search(edges, colours, strategy):
    options = ["--colours", colours, "--format", "json"]
    trace = colour("trace", edges, *options, "--strategy", strategy).stdout
    events = list(map(json.loads, trace.splitlines()))
    assert events == list(search(neighbours_of(edges), colours, strategy == "dsatur", {}))
    found = [list(event["colouring"].values()) for event in events if "colouring" in event]
    listed = colour("list", edges, *options, code=0 if found else 1).stdout.splitlines()
    assert sorted(found) == sorted(list(json.loads(line).values()) for line in listed)


def test_a_loop_rejects_every_colour():
    edges = [("a", "b"), ("b", "b")]
    trace = colour("trace", edges, "--colours", 2).stdout
    assert "reject b=2: it has a loop" in trace and "solution" not in trace
    assert "solution 2: a=2 b=1" in colour("trace", edges, "--colours", 2, "--ignore-loops").stdout


def test_the_page_gives_its_reasons(tmp_path):
    colour("trace", AUSTRALIA, "--colours", 3, "--html", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text()
    assert "Its neighbour, WA, already has colour 1." in page
    assert "none has more neighbours than its 5." in page
    assert "It sees 2 colours among its neighbours, more than any other vertex left." in page
