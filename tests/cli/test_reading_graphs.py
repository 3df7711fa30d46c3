"""Reading graphs."""

import pytest
from harness import backtrack


def test_our_own_dot_reads_back():
    dot = backtrack("colour", "best", "-", "--format", "dot", stdin='a b\nb "c d"\n"c d" a\ne')
    assert backtrack("colour", "solve", "-", stdin=dot.stdout).stdout == "a=1 b=2 c d=3 e=1\n"


def test_an_ambiguous_graph_is_settled_by_its_form():
    text = "3 2\n1 2\n1 3\n"
    assert "--input-format" in backtrack("colour", "best", "-", stdin=text, code=2).stderr
    for form, colours in (("counted", "2"), ("edges", "3")):
        said = backtrack("colour", "best", "-", "--input-format", form, stdin=text)
        assert said.stdout[0] == colours


def test_a_first_line_that_may_be_a_header_is_settled_by_its_form():
    text = "State,Neighbour\nOhio,Utah\nUtah,Iowa\n"
    count = ["colour", "count", "-", "--colours", 2]
    said = backtrack(*count, stdin=text, code=2).stderr
    assert "line 1" in said and "(edges)" in said and "(headed)" in said
    assert backtrack(*count, "--input-format", "edges", stdin=text).stdout == "4\n"
    assert backtrack(*count, "--input-format", "headed", stdin=text).stdout == "2\n"


def test_a_file_that_is_cut_short_is_read_only_on_request():
    text = "p edge 3 5\ne 1 2\n"
    assert "cut short" in backtrack("colour", "best", "-", stdin=text, code=2).stderr
    assert backtrack("colour", "best", "-", "--input-format", "dimacs", stdin=text).stdout[0] == "2"


def test_names_that_differ_only_in_case_are_a_doubt():
    text = "Ohio Utah\nutah Ohio\n"
    count = ["colour", "count", "-", "--colours", 3]
    assert "'Utah' and 'utah' could be one vertex" in backtrack(*count, stdin=text, code=2).stderr
    assert backtrack(*count, "--input-format", "edges", stdin=text).stdout == "12\n"
    assert backtrack(*count, stdin="a b\nB a\n").stdout == "12\n"


def test_short_names_with_dashes_are_no_links():
    square = "0-0 0-1\n0-0 1-0\n0-1 1-1\n1-0 1-1\n"
    assert backtrack("colour", "count", "-", "--colours", 3, stdin=square).stdout == "18\n"
    assert backtrack("colour", "best", "-", stdin="a-b b-c\nc-a c-d\n").stdout[0] == "3"
    doubt = backtrack("colour", "best", "-", stdin="a-b b-c\nc-a a-b\n", code=2)
    assert "each dash" in doubt.stderr


def test_a_last_line_that_stands_apart_may_be_a_note():
    text = "Ohio Utah\nUtah Iowa\n\nThe end\n"
    count = ["colour", "count", "-", "--colours", 2]
    assert "line 4" in backtrack(*count, stdin=text, code=2).stderr
    assert backtrack(*count, "--input-format", "edges", stdin=text).stdout == "4\n"


@pytest.mark.parametrize("note", ["The end", "The End", "Good luck", "Done."])
@pytest.mark.parametrize("edges", ["a b\nb c\n", "Ohio Utah\nUtah Iowa\n", "WA NT\nNT SA\n"])
def test_a_last_line_unlike_the_names_may_be_a_note(edges, note):
    said = backtrack("colour", "best", "-", stdin=edges + note, code=2).stderr
    assert f"line 3: '{note}' could be part of the graph" in said


def test_a_last_line_like_the_names_is_an_edge():
    text = "Ohio Utah\nUtah Iowa\nMaine Texas\n"
    assert backtrack("colour", "count", "-", "--colours", 2, stdin=text).stdout == "4\n"


def test_a_third_number_may_be_a_weight_or_a_neighbour():
    best = ["colour", "best", "-"]
    text = "1 2 3\n2 3 4\n3 4 5\n"
    assert "--input-format" in backtrack(*best, stdin=text, code=2).stderr
    assert backtrack(*best, "--input-format", "adjacency", stdin=text).stdout.startswith("3\n")
    assert backtrack(*best, "--input-format", "edges", stdin=text).stdout.startswith("2\n")
    assert backtrack(*best, stdin="from to weight\n" + text).stdout.startswith("2\n")


def test_a_square_of_weights_with_a_loop_may_be_a_matrix():
    text = "4\n0 0 0 0\n0 1.7 0 0\n13 0 0 0\n2.1 0 5.7 0\n"
    best = ["colour", "best", "-", "--ignore-loops"]
    assert "(matrix)" in backtrack(*best, stdin=text, code=2).stderr
    assert backtrack(*best, "--input-format", "matrix", stdin=text).stdout[0] == "3"


def test_node_link_json_is_named_as_such():
    text = '{"nodes": [{"id": "a"}, {"id": "b"}],\n"links": [{"source": "a", "target": "b"}]}'
    said = backtrack("colour", "best", "-", stdin=text, code=2).stderr
    assert "line 2" in said and "node-link" in said


def test_lists_that_cannot_be_edges_are_not_offered_as_edges():
    text = "[[1, 2], [3], [3], []]"  # A ring of four, which has 18 colourings in three colours.
    count = ["colour", "count", "-", "--colours", 3]
    said = backtrack(*count, stdin=text, code=2).stderr
    assert "(adjacency)" in said and "(edges)" not in said
    assert backtrack(*count, "--input-format", "adjacency", stdin=text).stdout == "18\n"
