"""Exact cover has no editor of its own, so Watch gives it the general form."""

import re

from harness import backtrack
from selenium.webdriver.support.ui import Select
from test_watch import native, paste, replay, typed


def test_it_equals_the_native_page(app):
    def expected(text):
        arguments = "cover", "trace", "-", "--strategy", "first", "--limit", 10
        return native(backtrack, *arguments, stdin=text)

    app.open("#watch?problem=cover&step=0")
    assert replay(app) == expected(typed(app))
    app.says("The first line names the items", ".editor")
    assert app.serious_faults() == []
    paste(app, "a b\na c\n")
    app.says("'c' is an unknown item", ".outcome")
    coloured = "a b | x\na x:red\nb x:red\nb x:blue\n"
    paste(app, coloured)
    page = expected(coloured)
    app.until(lambda: replay(app) == page)


def test_the_general_form_is_translated(app):
    app.open("#watch?problem=cover&step=0")
    Select(app[".bottom select"]).select_by_value("zh")
    for problem, words in ("cover", "第一行"), ("pieces", "超级皇后"):
        app.run("location.hash = arguments[0]", f"#watch?problem={problem}&step=0")
        app.says(words, ".editor .settings")
        assert re.findall("[a-z]{2,}", app[".editor .settings"].text) == []
