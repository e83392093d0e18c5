"""Stored keys and version of the manual score sheets, which are one JSON setting."""

from cat_desktop.common.stored_model import StoredKeys

MANUAL_SHEETS_SETTING = "typed-marks"
MANUAL_SHEETS_VERSION = 1
MANUAL_SHEETS = StoredKeys(version="format", rows_by_title="sheets")
