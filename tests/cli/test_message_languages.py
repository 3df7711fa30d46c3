"""What is said about an input is in the language that was asked for, and tells of the same thing.

Chinese shows it best, since any English word stands out there.
"""

import json
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import BIN, OWN_DATA, ROOT, backtrack, queens

INPUTS = sorted([*(OWN_DATA / "inputs").iterdir(), *(ROOT / "tests/fuzz/seeds").iterdir()])
# The names of formats, options' values and members of files are the same in every language.
CHINESE = (ROOT / "src/text/languages/zh.json").read_text()
SECTIONS = ("advice", "marks", "none", "read", "refusal", "verdict")
KEYWORDS = {"columns", "rows", "links", "counted", "table", "list", "gml", "qrbnks"}
READERS = {
    "check": ["queens", "check"],
    "marks": ["queens", "check", "--all"],
    "explain": ["queens", "explain"],
    "colour": ["backtrack", "colour", "trace", "--colours", "1"],
    "cover": ["backtrack", "cover", "trace"],
    "maze": ["backtrack", "maze", "trace"],
    "pieces": ["backtrack", "pieces", "trace"],
    "subset": ["backtrack", "subset", "trace", "--target", "1"],
    "sudoku": ["backtrack", "sudoku", "trace"],
}


def words_of(text):
    return set(re.findall("[a-z]{3,}", text.lower()))


def messages_of(section):
    for entry in section.values():
        yield from messages_of(entry) if isinstance(entry, dict) else [entry]


def said_about(path, reader, code):
    """A search's steps have a test of their own, so only its first complaints are heard."""
    program, *arguments = READERS[reader]
    command = [BIN / program, *arguments, "-", "--lang", code]
    with path.open("rb") as text:
        if arguments[0] == "check":
            result = subprocess.run(command, stdin=text, capture_output=True, timeout=60)
            return (result.stdout + result.stderr).decode()
        with subprocess.Popen(
            command, stdin=text, stdout=subprocess.PIPE, stderr=subprocess.PIPE
        ) as process:
            process.stdout.close()
            return process.stderr.read().decode()


@pytest.mark.parametrize("reader", READERS)
def test_nothing_is_said_in_english(reader):
    catalogue = json.loads(CHINESE)
    own = " ".join(messages_of({name: catalogue[name] for name in SECTIONS}))
    allowed = words_of(re.sub("{{.*?}}", " ", own)) | KEYWORDS | {"queens", "backtrack"}
    with ThreadPoolExecutor(2) as pool:
        said = list(pool.map(lambda path: said_about(path, reader, "zh"), INPUTS))
    assert sum(map(bool, said)) > 30
    strays = {}
    for path, text in zip(INPUTS, said, strict=True):
        # Quotations, flags and the file's own names are not ours to translate.
        ours = re.sub(r"'.*'|“.*?”|--[\w-]+", " ", text)
        if words_of(ours) - allowed - words_of(path.read_bytes().decode("latin-1")):
            strays[path.name] = text[:200]
    assert strays == {}


def test_a_verdict_and_its_advice():
    assert queens("check", "-", "--lang", "es", stdin="1 2 3 4\n", code=1).stdout.startswith(
        "no válida: colocación 1 (línea 1), 4 reinas en el tablero de 4 x 4\n"
        "  (1,1) y (2,2) se atacan"
    )
    assert queens("check", "-", "--lang", "hu", stdin="[]\n", code=2).stderr == (
        "queens: szabványos bemenet: egyetlen megoldást sem sorol fel, ami csak 2-es és 3-as "
        "méretnél helyes; a méretet ez adja meg: --size\n"
    )


def test_an_error_names_its_line_and_counts_in_the_plural():
    result = backtrack("maze", "trace", "-", "--lang", "es", stdin="1 1 1\n1 1\n1 1 1\n", code=2)
    assert result.stderr == (
        "backtrack: entrada estándar, línea 2: "
        "esta fila tiene 2 casillas, pero la de la línea 1 tiene 3\n"
    )


def test_marks_keep_the_words_that_programs_read():
    def marks(*options):
        return queens("check", "--all", "-", *options, stdin="2 4 1 3\n2 4 1 3\n", code=1).stdout

    text = marks("--lang", "es")
    assert "línea 2: 2 4 1 3 repite la línea 1\n  falta: 3 1 4 2\n" in text
    assert text.endswith("Correctos: 0 de 1. El tablero de 4 x 4 tiene 2 soluciones.\n")
    csv = marks("--format", "csv", "--lang", "zh").lstrip("\ufeff")
    assert csv.replace("标准输入", '"standard input"') == marks("--format", "csv")
    mark = json.loads(marks("--format", "json", "--lang", "es"))
    assert mark["verdict"] == "incorrect"
    assert [finding["kind"] for finding in mark["findings"]] == ["repeated", "missing"]


def test_a_picture_has_its_words_translated():
    picture = queens("puzzle", 6, "--seed", 1, "--format", "svg", "--lang", "es").stdout
    assert "<title>Reinas en un tablero de 6 por 6</title>" in picture


@pytest.mark.parametrize(
    "arguments, text",
    [
        (["colour", "best", "-"], "1 2\n2 3\n"),
        (["knight", "solve", 5], None),
        (["maze", "solve", "-"], "S.\n#E\n"),
        (["pieces", "solve", 5, "--torus"], None),
        (["pieces", "draw", "-"], "R.\n.R\n"),
        (["sudoku", "solve", "-"], "1234\n3412\n2143\n432.\n"),
    ],
)
def test_each_problems_picture_has_its_title_translated(arguments, text):
    picture = backtrack(*arguments, "--format", "svg", "--lang", "zh", stdin=text).stdout
    title = re.search("<title>(.*?)</title>", picture)[1]
    assert not title.isascii() and words_of(title) == set()


def test_the_plot_is_translated_and_the_table_is_not():
    plot = queens("compare", "4..8", "--format", "svg", "--lang", "zh").stdout
    assert "10,000" in plot and words_of(re.sub("<.*?>", " ", plot)) == set()
    assert "--format svg" in queens("compare", 4, "--lang", "zh", code=2).stderr


@pytest.mark.parametrize(
    "text, options, code",
    [
        ("Q#Q\n", [], 0),
        ("Q.Q\n", [], 1),
        ("K..\n", ["--dominate"], 1),
        ("Q#Q\n", ["--pieces", 1], 1),
        ("..\n", [], 1),
    ],
)
def test_a_verdict_on_pieces(text, options, code):
    said = backtrack("pieces", "check", "-", *options, "--lang", "zh", stdin=text, code=code).stdout
    assert said.startswith("无效" if code else "有效") and words_of(said) == set()


def test_a_remark_says_why_it_quotes_a_strange_character():
    marks = queens("check", "--all", OWN_DATA / "inputs/marks-legacy-title.txt").stdout
    assert "'Soluci\ufffdn del tablero' (\ufffd stands for bytes of another encoding)" in marks
