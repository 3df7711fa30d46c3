"""What every screen shares."""
import pytest
from selenium.common.exceptions import JavascriptException


def test_the_engine_reads_a_board(app):
    app.open()
    assert app.call("readBoard", text=".Q..\n....\n....\n#...\n", largest=8)["queens"] == [[0, 1]]
    with pytest.raises(JavascriptException, match="Line 2"):
        app.call("readBoard", text=".Q..\n...\n....\n#...\n", largest=8)
