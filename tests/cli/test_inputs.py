"""Files as people really bring them. tests/data/inputs/README.md explains the cases."""
import csv
import re
import subprocess

import pytest
from harness import BIN, OWN_DATA, backtrack, queens

INPUTS = OWN_DATA / "inputs"
with open(INPUTS / "cases.tsv", encoding="utf-8", newline="") as table:
    CASES = list(csv.DictReader(table, delimiter="\t"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_case(case):
    program, *arguments = [INPUTS / case["file"] if word == "{}" else word
                           for word in case["command"].split()]
    result = subprocess.run([BIN / program, *arguments], capture_output=True, encoding="utf-8")
    first = result.stdout.partition("\n")[0]
    wanted = case["first_line"]
    as_given = result.returncode == int(case["exit"]) and (
        wanted in ("-", first) or (wanted == "valid" and first.startswith(wanted)))
    refused = result.returncode == 2 and result.stderr != ""
    assert {"read": as_given, "either": as_given or refused, "refuse": refused,
            "tell": as_given or result.stderr != ""}[case["must"]], result


@pytest.mark.parametrize("encoding, option", [
    ("utf-8", []), ("utf-8-sig", []), ("utf-16", []), ("utf-32", []), ("cp1252", []),
    ("utf-16-be", ["--encoding", "UTF-16BE"]), ("cp1250", ["--encoding", "windows-1250"]),
    ("gbk", ["--encoding", "gbk"])])
def test_encodings(tmp_path, encoding, option):
    (tmp_path / "graph").write_bytes("Pécs,Küstrin\r\n".encode(encoding))
    said = backtrack("colour", "solve", tmp_path / "graph", *option, encoding="utf-8")
    assert said.stdout == "Pécs=1 Küstrin=2\n"
    assert ("Windows-1252; --encoding" in said.stderr) == (encoding == "cp1252")


def test_an_unmarked_or_unknown_encoding_is_refused(tmp_path):
    (tmp_path / "list").write_bytes("2 4 1 3\n".encode("utf-16-le"))
    assert "--encoding" in queens("check", tmp_path / "list", code=2).stderr
    assert queens("check", tmp_path / "list", "--encoding", "utf-16le").stdout.startswith("valid")
    assert "'klingon'" in queens("check", "-", "--encoding", "klingon", code=2).stderr


def test_the_empty_list_is_right_only_where_there_is_no_solution():
    assert queens("check", "-", "--size", 3, stdin="[]").stdout.startswith("valid")
    assert queens("check", "-", stdin="n = 2\nOutput: []\n").stdout.startswith("valid")
    assert queens("check", "-", "--size", 4, stdin="[]", code=1).stdout.startswith("not valid")
    assert "--size" in queens("check", "-", stdin="[]", code=2).stderr


@pytest.mark.parametrize("arguments, text, cause", [
    ("count 8x10", "", "boards are square"),
    ("count -", "AABB\nACCB\nDCZB\nDDDB", "line 3: this 4 x 4 grid has 5 labels"),
    ("count -", "AABB\nACCB\nDCZB\nDDDB", "'Z' at row 3, column 3"),
    ("count -", (INPUTS / "regions-same-size.txt").read_text(), "two grids"),
    ("count -", "7 2\n1 3\n4 2\n", "(holes), or the first of some queens' squares (coords)"),
    ("check -", "0 1 0 0\n0 0 0 1\n1 0 2 0\n0 0 1 0", "line 3: this looks like a drawn board"),
    ("check -", " Q\n   Q\nQ\n  Q\n", "give the empty squares a mark")])
def test_messages_point_at_the_slip(arguments, text, cause):
    assert cause in queens(*arguments.split(), stdin=text, code=2).stderr


def test_a_block_that_check_skips_is_reported():
    said = queens("check", "-", stdin=".Q..\n...Q\nQ...\n..Q.\n\nWBWW\nWWWB\nBWWW\nWWBW\n")
    assert "line 6: this line starts a block that is not a drawn board" in said.stderr


def test_cells_and_characters():
    maze = "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n"
    assert backtrack("maze", "list", "-", stdin=maze).stdout == "RDL\n"
    drawn = backtrack("maze", "solve", "-", stdin=maze).stdout
    assert drawn == "+---+---+\n| S   * |\n+---+   +\n| E   * |\n+---+---+\n"
    assert backtrack("maze", "list", "-", stdin=drawn).stdout == "RDL\n"
    by_characters = ["maze", "solve", "-", "--format", "moves", "--input-format", "drawing"]
    assert backtrack(*by_characters, stdin=maze).stdout == "RRRDDLLL\n"


def test_our_own_dot_reads_back():
    dot = backtrack("colour", "best", "-", "--format", "dot", stdin='a b\nb "c d"\n"c d" a\ne')
    assert backtrack("colour", "solve", "-", stdin=dot.stdout).stdout == "a=1 b=2 c d=3 e=1\n"


def test_an_ambiguous_graph_is_settled_by_its_form():
    text = "3 2\n1 2\n1 3\n"
    assert "--input-format" in backtrack("colour", "best", "-", stdin=text, code=2).stderr
    for form, colours in (("counted", "2"), ("edges", "3")):
        said = backtrack("colour", "best", "-", "--input-format", form, stdin=text)
        assert said.stdout[0] == colours


@pytest.mark.parametrize("text, amounts, told", [
    ("Tétel;Ár\n1001;1 200 Ft\n1007;300 Ft", "1200 + 300", "column 'Ár'"),
    ("d,x,y\na,1200,2200\nb,100,2300\nc,200,2500", "1200 + 100 + 200", "column 'x'"),
    ("a,1000\nb,200\nSubtotal,1200\nc,300\nTotal,1500", "1000 + 200 + 300",
     "line 3: this line is a total"),
    ("Item,Cost\na,1200\nb,\nc,300", "1200 + 300", "line 3: this line has no amount"),
    ("1200 # rent\n300 // food\n7", "1200 + 300", ""),
    ("Invoice 12 1200\nInvoice 13 300\nInvoice 14 7", "1200 + 300", "column 3"),
    ("3 1500\n1200 300 7", "1200 + 300", "line 1: this line starts with the number of amounts"),
    ("int a[2] = {1200, 300};", "1200 + 300", ""),
    ("900,600,700", "900 + 600", ""),
    ("Grand Hotel 1200\nBakery 300", "1200 + 300", "")])
def test_what_is_chosen_or_left_out_is_said(text, amounts, told):
    said = backtrack("subset", "list", "-", "--target", 1500, stdin=text, encoding="utf-8")
    assert re.sub(r" \(.*?\)", "", said.stdout) == amounts + " = 1500\n"
    assert told in said.stderr


def test_labels_stay_as_typed():
    label = "O’Brien – ＡＢ 🇫🇷"
    said = backtrack("subset", "solve", "-", "--target", 5, stdin=f"{label},５\nb,7",
                     encoding="utf-8")
    assert said.stdout.startswith(f"5  {label}\n")
