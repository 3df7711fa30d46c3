"""Reading amounts."""

import re

import pytest
from harness import backtrack


@pytest.mark.parametrize(
    "text, amounts, told",
    [
        ("Tétel;Ár\n1001;1 200 Ft\n1007;300 Ft", "1200 + 300", "column 'Ár'"),
        ("d,x,y\na,1200,2200\nb,100,2300\nc,200,2500", "1200 + 100 + 200", "column 'x'"),
        (
            "a,1000\nb,200\nSubtotal,1200\nc,300\nTotal,1500",
            "1000 + 200 + 300",
            "line 3: this line is a total",
        ),
        ("Item,Cost\na,1200\nb,\nc,300", "1200 + 300", "line 3: this line has no amount"),
        ("1200 # rent\n300 // food\n7", "1200 + 300", ""),
        ("Invoice 12 1200\nInvoice 13 300\nInvoice 14 7", "1200 + 300", "column 3"),
        ("int a[2] = {1200, 300};", "1200 + 300", ""),
        ("900,600,700", "900 + 600", ""),
        ("Grand Hotel 1200\nBakery 300", "1200 + 300", ""),
    ],
)
def test_what_is_chosen_or_left_out_is_said(text, amounts, told):
    said = backtrack("subset", "list", "-", "--target", 1500, stdin=text, encoding="utf-8")
    assert re.sub(r" \(.*?\)", "", said.stdout) == amounts + " = 1500\n"
    assert told in said.stderr


def test_labels_stay_as_typed():
    label = "O’Brien – ＡＢ 🇫🇷"
    said = backtrack(
        "subset", "solve", "-", "--target", 5, stdin=f"{label},５\nb,7", encoding="utf-8"
    )
    assert said.stdout.startswith(f"5  {label}\n")


def test_a_sum_in_the_middle_may_be_a_subtotal():
    text = "Parts,40\nLabour,60\nNetto,100\nTax,25\n"
    count = ["subset", "count", "-", "--target", 100]
    assert "line 3" in backtrack(*count, stdin=text, code=2).stderr
    assert backtrack(*count, "--totals", "keep", stdin=text).stdout == "2\n"
    assert backtrack(*count, "--totals", "drop", stdin=text).stdout == "1\n"


@pytest.mark.parametrize(
    "text, line",
    [("3 34 4 12 5 2\n9\n", 2), ("6\n3 34 4 12 5 2\n", 1), ("3 34 4 12 5 2\n4 5\n3 4 2\n", 2)],
)
def test_a_short_line_may_be_a_count_a_target_or_an_answer(text, line):
    said = backtrack("subset", "count", "-", "--target", 9, stdin=text, code=2).stderr
    assert f"line {line}:" in said and "--input-format" in said


@pytest.mark.parametrize(
    "text", ["3 34 4 12\n5 2\n", "3, 34, 4, 12, 5,\n2\n", "[3, 34,\n4, 12, 5, 2]"]
)
def test_a_wrapped_list_is_one_list(text):
    assert backtrack("subset", "count", "-", "--target", 9, stdin=text).stdout == "2\n"


def test_a_last_row_that_adds_up_two_bare_ones_may_be_their_total():
    count = ["subset", "count", "-", "--target", 3551]
    text = "1234\n2317\n3551\n"
    assert "--totals" in backtrack(*count, stdin=text, code=2).stderr
    assert backtrack(*count, "--totals", "keep", stdin=text).stdout == "2\n"
    assert backtrack(*count, "--totals", "drop", stdin=text).stdout == "1\n"


def test_cents_may_be_a_second_column_unless_some_start_with_0():
    count = ["subset", "count", "-", "--target"]
    text = "1041,25\n2317,40\n1873,35\n"
    backtrack(*count, 60, stdin=text, code=2)
    assert backtrack(*count, 60, "--column", 2, stdin=text).stdout == "1\n"
    assert backtrack(*count, "2914.60", "--decimal", "comma", stdin=text).stdout == "1\n"
    assert backtrack(*count, "2914.60", stdin=text + "7,05\n").stdout == "1\n"


def test_a_comma_before_uneven_digits_may_part_two_columns():
    text = "101,10\n205,200\n309,5\n"
    count = ["subset", "count", "-", "--target", 15]
    assert "(table)" in backtrack(*count, stdin=text, code=2).stderr
    assert backtrack(*count, "--input-format", "table", "--column", 2, stdin=text).stdout == "1\n"
    assert backtrack(*count, "--decimal", "comma", stdin=text).stdout == "0\n"
    assert backtrack(*count, "--column", 2, stdin="101,7\n205,8\n").stdout == "1\n"


@pytest.mark.parametrize(
    "text",
    [
        "100 kip\n200 baht\n",
        "100 dollars\n200 Euros\n",
        "a,100,THB\nb,200,XAF\n",
        "a,100,kip\nb,200,USD\n",
        "a,100,EUR\nb,200,USD\nTotal,300,\n",
        "Item,Amount,Currency\na,100,pula\nb,200,US dollar\n",
    ],
)
def test_two_currencies_are_not_added(text):
    said = backtrack("subset", "count", "-", "--target", 300, stdin=text, code=2).stderr
    assert "can't be added" in said


@pytest.mark.parametrize(
    "text", ["1 dollar\n299 dollars\n", "100 Kip\n200 Ann\n", "100 cup\n200 pen\n"]
)
def test_one_currency_or_labels_are_added(text):
    assert backtrack("subset", "count", "-", "--target", 300, stdin=text).stdout == "1\n"
