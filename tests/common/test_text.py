import pytest

from cat_desktop.common.text import fold_accents


@pytest.mark.parametrize(
    ("text", "expected"),
    [("Šárka", "sarka"), ("S\u030ca\u0301rka", "sarka"), ("Straße 2B", "strasse 2b"), ("", "")],
)
def test_fold_accents_removes_case_and_diacritics(text, expected):
    assert fold_accents(text) == expected
