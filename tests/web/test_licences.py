"""The page carries the notices that its libraries' licences ask for."""

import pytest
from conftest import PAGE


@pytest.mark.parametrize(
    "words",
    [
        "Jason Miller",
        "i18next",
        "Victor Zverovich",
        "Niels Lohmann",
        "Unicode, Inc",
        "Rich Felker",
        "Emscripten authors",
        "LLVM Exceptions",
        "END OF TERMS AND CONDITIONS",
    ],
)
def test_each_notice_is_in_the_page(words):
    page = PAGE.read_text()
    assert words in page and "licence was not found" not in page
