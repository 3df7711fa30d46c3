"""Reading encodings: a byte-order mark decides, then --encoding, and else it is UTF-8."""

import pytest
from harness import backtrack, queens

EDGE = "Pécs,Küstrin\r\n"


def colour(tmp_path, data, *options, code=0):
    (tmp_path / "graph").write_bytes(data)
    return backtrack("colour", "solve", tmp_path / "graph", *options, encoding="utf-8", code=code)


@pytest.mark.parametrize(
    "encoding, option",
    [
        ("utf-8", []),
        ("utf-16-be", ["--encoding", "UTF-16BE"]),
        ("latin-1", ["--encoding", "latin1"]),
        ("cp1252", ["--encoding", "cp1252"]),
        ("cp1250", ["--encoding", "windows-1250"]),
        ("gbk", ["--encoding", "gbk"]),
    ],
)
def test_the_encoding_is_the_one_named_or_utf8(tmp_path, encoding, option):
    said = colour(tmp_path, EDGE.encode(encoding), *option)
    assert (said.stdout, said.stderr) == ("Pécs=1 Küstrin=2\n", "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("option", [[], ["--encoding", "windows-1250"]])
def test_a_byte_order_mark_decides(tmp_path, encoding, option):
    said = colour(tmp_path, ("\ufeff" + EDGE).encode(encoding), *option)
    assert said.stdout == "Pécs=1 Küstrin=2\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gb18030"])
def test_a_long_file_loses_no_character(tmp_path, encoding):
    names = [f"{'北𠮷é' * 20}{number}" for number in range(1000)]
    edges = "".join(f"hub,{name}\n" for name in names)
    said = colour(tmp_path, edges.encode(encoding), "--encoding", encoding)
    assert [pair.split("=")[0] for pair in said.stdout.split()] == ["hub", *names]


@pytest.mark.parametrize(
    "data, option",
    [
        (b"2 4 1\xe9 3\n", []),
        (b"2 4 1 3\xc3", []),
        (b"2 4 1\xff 3\n", ["--encoding", "shift_jis"]),
        (b"2 4 1\xff 3\n", ["--encoding", "euc-jp"]),
        (b"2 4 1\x81 3\n", ["--encoding", "gbk"]),
        (b"2 4 1\xe9 3\n", ["--encoding", "ascii"]),
    ],
)
def test_bytes_that_do_not_decode_are_refused_in_data(tmp_path, data, option):
    (tmp_path / "list").write_bytes(data)
    said = queens("check", tmp_path / "list", *option, encoding="utf-8", code=2).stderr
    assert "\ufffd" in said and "--encoding" in said


def test_they_are_harmless_in_a_title(tmp_path):
    (tmp_path / "board").write_bytes("# Lösung für vier\n.Q..\n...Q\nQ...\n..Q.\n".encode("cp1252"))
    assert queens("check", tmp_path / "board", encoding="utf-8").stdout.startswith("valid")


def test_an_unmarked_or_unknown_encoding_is_refused(tmp_path):
    assert "--encoding" in colour(tmp_path, "a,b\n".encode("utf-16-le"), code=2).stderr
    assert "'klingon'" in queens("check", "-", "--encoding", "klingon", code=2).stderr
