"""Values compare, hash, pickle and show themselves; bad input is an error that says why."""

import base64
import copy
import html
import pickle
import re
import xml.etree.ElementTree as xml

import pytest

import queens
from queens import Board, Solution
from queens.classics import knight

VALUES = {
    "board": lambda: Board(6, place="b6", block=[(2, 2)], excluded_rising=[0]),
    "regions": lambda: Board(2, regions=[["<b>", "<b>"], ["red", "red"]]),
    "solution": lambda: queens.solve(8, seed=3),
    "heat map": lambda: queens.count_by_square(6),
    "puzzle": lambda: queens.puzzle(6, seed=2),
    "picture": lambda: Board(5, place=(1, 1)).draw(attacks=True),
    "tree": lambda: queens.trace(4).tree(),
    "explanation": lambda: queens.explain(queens.puzzle(6, seed=2)),
    "replay": lambda: queens.trace(5, strategy="forward", by="rows"),
    "tour": lambda: knight.trace(3, 4),
    "verdict": lambda: queens.check([0, 1]),
    "best": lambda: queens.best([[1.5]]),
}


@pytest.mark.parametrize("name", VALUES)
def test_a_value_compares_hashes_and_pickles(name):
    value = VALUES[name]()
    for twin in VALUES[name](), pickle.loads(pickle.dumps(value)), copy.deepcopy(value):
        assert twin == value and hash(twin) == hash(value) and repr(twin) == repr(value)
    assert value != Board(9)


@pytest.mark.parametrize("name", list(VALUES)[:7])
def test_a_picture_is_an_image(name):
    data = re.fullmatch(
        r'<img src="data:image/svg\+xml;base64,([^"]+)"[^<>]*>', VALUES[name]()._repr_html_()
    )[1]
    assert xml.fromstring(base64.b64decode(data)).tag.endswith("svg")


@pytest.mark.parametrize("name", ["explanation", "replay", "tour"])
def test_a_page_is_a_frame(name, tmp_path):
    value = VALUES[name]()
    page = re.fullmatch(r'<iframe srcdoc="([^"<>]+)"[^<>]*></iframe>', value._repr_html_())[1]
    value.save(tmp_path / "page.html")
    assert html.unescape(page) == (tmp_path / "page.html").read_text(encoding="utf-8")
    assert not re.search(r'(src|href)="https?:', value.html)


def test_a_large_board_is_not_drawn_unasked():
    assert queens.solve(1000)._repr_html_() is None and Board(1000)._repr_svg_() is None


def test_a_pickled_replay_still_draws_its_tree():
    assert pickle.loads(pickle.dumps(queens.trace(4))).tree() == queens.trace(4).tree()


def test_a_solution_is_a_sequence():
    solution = Solution([1, 3, 0, 2])
    assert (solution[-1], solution[::2], solution.index(0), 3 in solution) == (2, (1, 0), 2, True)
    assert [1, 3, 0, 2] == solution and {solution} == {(1, 3, 0, 2)}
    assert solution < Solution([2, 0, 3, 1]) and list(reversed(solution)) == [2, 0, 3, 1]
    assert solution.to_text("columns", base=1) == "2 4 1 3\n"
    with pytest.raises(IndexError):
        solution[4]
    with pytest.raises(AttributeError):
        solution.board.size = 5


@pytest.mark.parametrize(
    "call, error, words",
    [
        ("count(0)", ValueError, "size must be from 1"),
        ("count(10**5000)", ValueError, "size must be from 1"),
        ("count(33)", ValueError, "32"),
        ("count(8.0)", TypeError, "a size or a Board"),
        ("count(True)", TypeError, "must be an int"),
        ("count('board.txt')", TypeError, "Board.read"),
        ("count(8, place=[(8, 0)])", ValueError, "row must be from 0 to 7"),
        ("count(8, block=[(0, -1)])", ValueError, "column must be from 0 to 7"),
        ("count(8, place=[1, 2, 3])", TypeError, "pair"),
        ("count(8, place='z9')", ValueError, "z9"),
        ("count(8, threads=-1)", ValueError, "threads"),
        ("count(8, time_limit=float('nan'))", ValueError, "time_limit"),
        ("count(8, symmetry='third')", ValueError, "half, quarter"),
        ("next(solutions(33))", ValueError, "32"),
        ("solve(8, seed=-1)", ValueError, "seed"),
        ("count(8, place=['1,1'])", ValueError, "(row, column) pair"),
        ("count(8, block='a1 (2, 3)')", ValueError, "chess name"),
        ("count(8, distinct='no')", TypeError, "distinct must be True or False"),
        ("best([[1]], minimise='no')", TypeError, "minimise must be True or False"),
        ("count(8, time_limit='1')", TypeError, "time_limit must be a number"),
        ("check(None)", TypeError, "a sequence, a text or a pathlib.Path, not None"),
        ("check('answers.txt')", ValueError, "pathlib.Path('answers.txt')"),
        ("best('data/weights.csv')", ValueError, "pathlib.Path"),
        ("Board.parse('board.txt')", ValueError, "Board.read()"),
        ("boards(16)", ValueError, "15"),
        ("Board(3, regions=['AAB', 'AAB', 'AAB'])", ValueError, "3 regions, not 2"),
        ("Board.parse('Q.', format='odd')", ValueError, "board, columns"),
        ("Board.read('/no/such/board')", FileNotFoundError, "board"),
        ("check([2, 4, 1, 3])", ValueError, "from 0 to 3"),
        ("check([(0, 0), (1, 2)])", ValueError, "board="),
        ("best([[1, 2], [3, 4], [5, 6]])", ValueError, "3 numbers"),
        ("best([[float('inf')]])", ValueError, "finite"),
        ("puzzle(4)", ValueError, "5"),
        ("explain(8, language='xx')", ValueError, "en, es"),
        ("trace(6, strategy='odd')", ValueError, "textbook"),
        ("next(solutions(36, limit=1))", ValueError, "any_order="),
        ("export(4, 'odd')", ValueError, "cnf, mzn, lp"),
    ],
)
def test_bad_arguments(call, error, words):
    with pytest.raises(error, match=re.escape(words)):
        eval(call, vars(queens).copy())


def test_a_bad_file_names_its_line(tmp_path):
    path = tmp_path / "board.txt"
    path.write_text("....\n.Q..\n...\n....\n")
    with pytest.raises(ValueError, match=r"board\.txt, line 3: ") as caught:
        Board.read(path)
    twin = pickle.loads(pickle.dumps(caught.value))
    assert (twin.line, twin.path, str(twin)) == (3, str(path), str(caught.value))


@pytest.mark.parametrize("marked", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_gives_the_encoding(tmp_path, marked):
    path = tmp_path / "board.txt"
    path.write_bytes("\ufeff.♛..\r\n....\r\n....\r\n....\r\n".encode(marked))
    assert Board.read(path) == Board.read(str(path), encoding="gbk") == Board(4, place="b4")


@pytest.mark.filterwarnings("ignore::queens.InputWarning")
def test_bytes_that_do_not_decode_matter_only_in_data(tmp_path):
    path = tmp_path / "board.txt"
    path.write_bytes("Lösung für vier\n.Q..\n....\n....\n....\n".encode("cp1252"))
    assert Board.read(path) == Board(4, place="b4")
    path.write_bytes("·Q··\n····\n····\n····\n".encode("cp1252"))
    assert Board.read(path, encoding="cp1252") == Board(4, place="b4")
    with pytest.raises(queens.InputError, match="another encoding; see encoding="):
        Board.read(path)


def test_a_notice_is_a_warning_at_the_callers_line():
    with pytest.warns(queens.InputWarning, match="totals at the edge") as heard:
        queens.best("a,b,c,d,Total\n" + "1,2,3,4,10\n" * 4)
    assert heard[0].filename == __file__


def test_a_files_name_is_not_taken_for_a_text(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "my answers", "1 3 0 2":
        (tmp_path / name).write_text("0 0 0 0")
    with pytest.raises(ValueError, match="pathlib.Path"):
        queens.check("my answers")
    assert queens.check("1 3 0 2")


def test_save_refuses_another_formats_suffix(tmp_path):
    for value, words in (
        (Board(4).draw(), "SVG"),
        (queens.trace(4), "HTML"),
        (queens.explain(4), "HTML"),
    ):
        with pytest.raises(ValueError, match=f"writes {words}"):
            value.save(tmp_path / "x.PNG")
    Board(4).draw().save(tmp_path / "x.svg")
    assert [path.name for path in tmp_path.iterdir()] == ["x.svg"]


def test_a_save_that_fails_leaves_the_old_file(tmp_path):
    old = tmp_path / "old.svg"
    old.write_text("old")
    with pytest.raises(UnicodeEncodeError):
        queens.Picture("\ud800", "half a character").save(old)
    with pytest.raises(ValueError, match="null"):
        Board(4).draw().save(f"{old}\0")
    (tmp_path / "link.svg").symlink_to("nowhere")
    for path, kind in (
        (tmp_path / "no" / "x.svg", FileNotFoundError),
        (tmp_path / "link.svg", FileNotFoundError),
        (tmp_path, IsADirectoryError),
    ):
        with pytest.raises(kind) as caught:
            Board(4).draw().save(path)
        assert caught.value.filename == str(path)
    assert old.read_text() == "old" and len(list(tmp_path.iterdir())) == 2
    with old.open() as reader:
        Board(4).draw().save(old)
        assert reader.read() == "old" and old.read_text() == Board(4).draw().svg
