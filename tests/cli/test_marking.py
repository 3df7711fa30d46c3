"""`queens check --all`, against solutions that are found here by brute force."""

import csv
import io
import itertools
import json
import random

import pytest
from harness import queens


def is_solution(columns):
    n = len(columns)
    return all(len({c + slope * r for r, c in enumerate(columns)}) == n for slope in (-1, 0, 1))


def solutions(n):
    return [each for each in itertools.permutations(range(n)) if is_solution(each)]


def transposed(columns):
    return tuple(columns.index(column) for column in range(len(columns)))


def class_of(columns):
    n = len(columns)
    return min(
        tuple(n - 1 - c if mirrored else c for c in each[::step])
        for each in (columns, transposed(columns))
        for step in (1, -1)
        for mirrored in (False, True)
    )


def numbers(columns, base=1, between=" "):
    return between.join(str(column + base) for column in columns)


def lines(placements, write=numbers):
    return "".join(write(each) + "\n" for each in placements)


def drawn(columns):
    return ["." * c + "Q" + "." * (len(columns) - 1 - c) for c in columns]


SIX, SEVEN = solutions(6), solutions(7)
STYLES = {
    "from 1": numbers,
    "from 0": lambda each: numbers(each, 0),
    "brackets": lambda each: f"[{numbers(each, 0, ',')}]",
    "digits": lambda each: numbers(each, 1, ""),
    "coords": lambda each: " ".join(f"({r},{c})" for r, c in enumerate(each)),
    "chess": lambda each: " ".join(f"{'abcdefg'[c]}{len(each) - r}" for r, c in enumerate(each)),
    "drawn": lambda each: "\n".join(drawn(each)) + "\n",
}


@pytest.fixture
def mark(tmp_path):
    """Marks texts by their names. A text of None is a file that is not there."""

    def run(files, *options, code=1, form="json"):
        for name, text in files.items():
            if text is not None:
                (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        result = queens(
            "check", "--all", "--format", form, *options, "--", *files, code=code, cwd=tmp_path
        )
        if form == "json":
            result.rows = [json.loads(line) for line in result.stdout.splitlines()]
        return result

    return run


def figures(row):
    return [row[key] for key in ("placements", "valid", "repeated", "missing", "verdict")]


def found(row, kind):
    return [(each["line"], each["text"]) for each in row["findings"] if each["kind"] == kind]


@pytest.mark.parametrize("distinct", [False, True])
def test_a_class_with_random_slips(mark, distinct):
    chance = random.Random(7)
    entry = class_of if distinct else tuple
    wanted = {entry(each): each for each in SEVEN}
    files, expected = {}, []
    for student, write in enumerate(list(STYLES.values()) * 4):
        listed = list(wanted.values())
        if student >= len(STYLES):
            listed = listed[chance.randrange(3) :] + chance.sample(SEVEN, chance.randrange(3))
            listed += [tuple(chance.choices(range(7), k=7)) for _ in range(chance.randrange(3))]
        chance.shuffle(listed)
        valid = [each for each in listed if is_solution(each)]
        different = len(set(map(entry, valid)))
        perfect = len(listed) == different == len(wanted)
        files[f"s{student}.txt"] = lines(listed, write)
        expected.append(
            [
                len(listed),
                len(valid),
                len(valid) - different,
                len(wanted) - different,
                "correct" if perfect else "incorrect",
            ]
        )
    assert [figures(row) for row in mark(files, *["--distinct"] * distinct).rows] == expected


@pytest.mark.parametrize("style", STYLES)
def test_what_is_missing_is_in_the_students_notation(mark, style):
    write = STYLES[style]
    (row,) = mark({"a": lines(SEVEN[:5] + SEVEN[6:], write)}).rows
    assert found(row, "missing") == [(None, write(SEVEN[5]).strip().replace("\n", "/"))]


@pytest.mark.parametrize(
    "style, fault",
    [
        (
            "from 1",
            "2 2 4 6 3 5 is not a solution: (1,2) and (2,2) attack each other along column 2",
        ),
        (
            "from 0",
            "1 1 3 5 2 4 is not a solution: (0,1) and (1,1) attack each other along column 1",
        ),
        ("chess", "b6 and b5 attack each other along file b"),
    ],
)
def test_faults_are_in_the_students_numbering(mark, style, fault):
    (row,) = mark({"a": lines([(1, 1, 3, 5, 2, 4), *SIX, SIX[1]], STYLES[style])}).rows
    ((line, text),) = found(row, "invalid")
    assert line == 1 and fault in text
    assert found(row, "repeated") == [(6, STYLES[style](SIX[1]) + " repeats line 3")]


def test_a_list_from_0_that_could_count_from_1(mark):
    (row,) = mark({"a": lines([(1, 1, 3, 4, 2, 4), *SIX], STYLES["from 0"])}).rows
    assert "(0,1) and (1,1)" in found(row, "invalid")[0][1]


def test_only_a_perfect_class_exits_with_0(mark):
    assert (
        "4 solutions" in mark({"a": lines(SIX), "b": lines(SIX[::-1])}, code=0, form="text").stdout
    )
    (row,) = mark({"a": lines(SIX[:1] * 4)}).rows
    assert figures(row) == [4, 4, 3, 3, "incorrect"]


def test_unreadable_files_do_not_stop_the_rest(mark, tmp_path):
    (tmp_path / "folder").mkdir()
    result = mark(
        {
            "absent": None,
            "folder": None,
            "binary": bytes(64),
            "words": "I ran out\n",
            "typo": lines(SIX) + "1 2 x 4 5 6\n",
            "empty": "\ufeff\r\n",
            "good": lines(SIX),
        }
    )
    assert [figures(row) for row in result.rows] == [[None] * 4 + ["unreadable"]] * 5 + [
        [0, 0, 0, 4, "incorrect"],
        [4, 4, 0, 0, "correct"],
    ]
    assert found(result.rows[4], "unreadable")[0][0] == 5
    assert all(f"queens: {row['file']}" in result.stderr for row in result.rows[:5])


@pytest.mark.parametrize(
    "slip, cause",
    [("2 4 6 1 3 9", "9 is off"), ("2 4 6 1 3 5 7", "7 numbers"), ("2 4 6 1 3", "5 queens, not 6")],
)
def test_a_list_that_does_not_fit_is_one_invalid_placement(mark, slip, cause):
    (row,) = mark({"a": lines(SIX[:2]) + slip + "\n" + lines(SIX[2:])}).rows
    ((line, text),) = found(row, "invalid")
    assert figures(row) == [5, 4, 0, 0, "incorrect"] and line == 3 and cause in text


def test_a_json_object_that_does_not_fit_is_one_invalid_placement(mark):
    (row,) = mark(
        {
            "a": lines(
                [(9, 1, 2, 3, 4, 5), *SIX],
                lambda each: json.dumps({"n": 6, "columns": [column + 1 for column in each]}),
            )
        }
    ).rows
    assert figures(row) == [5, 4, 0, 0, "incorrect"]


@pytest.mark.parametrize("style", ["from 1", "drawn"])
def test_a_wrong_count_at_the_top_is_not_the_size(mark, style):
    (row,) = mark({"a": "40\n" + lines(SEVEN[1:], STYLES[style])}).rows
    assert figures(row) == [39, 39, 0, 1, "incorrect"]


@pytest.mark.parametrize("style", STYLES)
def test_the_wrong_size(mark, style):
    files = {"six": lines(SIX, STYLES[style]), "seven": lines(SEVEN, STYLES[style])}
    six, seven = mark(files, "--size", 7).rows
    assert figures(six) == [4, 0, 0, 40, "incorrect"] and seven["verdict"] == "correct"
    assert "6 x 6" in found(six, "remark")[0][1]
    assert figures(mark(files, "--board", 6).rows[1]) == [40, 0, 0, 4, "incorrect"]


def test_the_size_when_none_is_set(mark):
    files = {"a": lines(SIX), "b": lines(SEVEN)}
    assert "its own" in mark(files, code=0).stderr
    assert mark(files, code=0, form="csv").stdout.splitlines() == [
        "file,placements,valid,repeated,missing,verdict,size",
        "a,4,4,0,0,correct,6",
        "b,40,40,0,0,correct,7",
    ]
    result = mark({**files, "c": lines(solutions(4) + SEVEN)})
    assert "against 7" in result.stderr and "--size" in result.stderr
    assert [figures(row) for row in result.rows] == [
        [4, 0, 0, 40, "incorrect"],
        [40, 40, 0, 0, "correct"],
        [42, 40, 0, 0, "incorrect"],
    ]
    huge = mark({"a": lines(SIX), "b": numbers(range(40))}).rows
    assert [row["verdict"] for row in huge] == ["correct", "unreadable"]


def test_nothing_is_the_right_answer_for_size_3(mark):
    mark({"a": "", "b": "[]\n"}, "--size", 3, code=0)


def test_a_board_with_conditions(mark):
    allowed = [each for each in SEVEN if each[0] == 1 and each[6] != 5]
    right, everything = mark(
        {"a": lines(allowed), "b": lines(SEVEN)}, "--place", "1,2", "--block", "7,6"
    ).rows
    assert right["verdict"] == "correct"
    assert figures(everything) == [40, len(allowed), 0, 0, "incorrect"]


def test_every_name_is_text_in_a_spreadsheet(mark):
    guarded = [
        "=1+1",
        "+a.txt",
        "-a.txt",
        "@SUM(A1)",
        " =a",
        '=a,"b".txt',
        "007",
        "1e5",
        "3-mar",
        "true",
    ]
    plain = ['O"Neil, Pat.txt', "a;b.txt", "2024117.txt", "Zoë.txt", "may"]
    text = mark(
        dict.fromkeys(guarded + plain + ["a\n=b"], lines(SIX)) | {"gone": None}, form="csv"
    ).stdout
    assert text.startswith("\ufefffile,placements,valid,repeated,missing,verdict,size\n")
    assert list(csv.reader(io.StringIO(text)))[1:] == [
        [name, "4", "4", "0", "0", "correct", "6"]
        for name in ["'" + name for name in guarded] + plain + ["a\\x0a=b"]
    ] + [["gone", "", "", "", "", "unreadable", ""]]


def test_the_number_of_examples(mark):
    files = {"a": lines(SEVEN[:1])}
    assert len(mark(files).rows[0]["findings"]) == 3
    (row,) = mark(files, "--examples", 100).rows
    assert [text for _, text in found(row, "missing")] == list(map(numbers, SEVEN[1:]))


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("- --all --size 17", "from 1 to 16"),
        ("- --all --size 101 --place 1,1", "from 1 to 100"),
        ("- --all --partial", "--partial"),
        ("- --distinct", "--all"),
        ("- --format csv", "--all"),
        ("a b", "--all"),
        ("- --all --place z9", "off the"),
    ],
)
def test_refusals(arguments, cause):
    result = queens("check", *arguments.split(), stdin=lines(SIX), code=2)
    assert result.stdout == "" and cause in result.stderr


def test_the_time_limit():
    assert queens("check", "-", "--all", "--size", 16, "--time-limit", 0.01, code=3).stdout == ""


def test_plain_check_names_the_size_and_the_repeats():
    assert queens("check", "-", stdin=lines([*SIX, SIX[2], SIX[0]])).stdout == (
        "valid: all 6 placements are solutions on the 6 x 6 board, "
        "but 2 are repeats (line 5 repeats line 3)\n"
    )
    assert queens("check", "-", stdin=lines(SIX + SEVEN)).stdout.endswith("from 6 x 6 to 7 x 7\n")
    assert "1 is a repeat" in queens("check", "-", stdin="b4 d3 a2 c1\nc1 a2 d3 b4\n").stdout


@pytest.mark.parametrize(
    "text",
    [
        "1 -> 3 -> 0 -> 2\n2 -> 0 -> 3 -> 1\n",
        "".join(
            f"Solution {number}\n"
            + "".join(f"Row {row}: Column {column}\n" for row, column in enumerate(columns, 1))
            for number, columns in [(1, [2, 4, 1, 3]), (2, [3, 1, 4, 2])]
        ),
    ],
)
def test_arrows_and_words_are_read(text):
    assert "2,2,0,0,correct" in queens("check", "-", "--all", "--format", "csv", stdin=text).stdout
