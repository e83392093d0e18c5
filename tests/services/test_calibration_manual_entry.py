import json

import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.services.calibration.manual_entry import ManualSheet, ManualSheetStore

ROWS = [["ID", "Name", "1"], ["", "Max points", "2"], ["7", "Al Li", "1"]]


def test_save_writes_version_1_keys(school):
    ManualSheetStore(school.database).save(ManualSheet("2B", ROWS))
    document = json.loads(school.database.get_setting("typed-marks"))
    assert document == {"format": 1, "sheets": {"2B": ROWS}}


@pytest.mark.parametrize("header", [{"format": 1}, {}])
def test_load_accepts_explicit_or_absent_version_1(school, header):
    school.database.set_setting("typed-marks", json.dumps(header | {"sheets": {"2B": ROWS}}))
    assert ManualSheetStore(school.database).load_all() == {"2B": ManualSheet("2B", ROWS)}


def test_unsupported_version_raises_and_is_not_overwritten(school):
    text = json.dumps({"format": 2, "tables": []})
    school.database.set_setting("typed-marks", text)
    with pytest.raises(UserError, match="format 2"):
        ManualSheetStore(school.database).save(ManualSheet("2B", ROWS))
    assert school.database.get_setting("typed-marks") == text
