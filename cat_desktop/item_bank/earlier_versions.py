"""The earlier versions that corrected shipped items keep, and with them their calibrations.

A correction to an item's marking changes its content digest. Saved models and stored responses
identify an item by version, so the new digest is mapped to the version that they hold. Entries are
never removed, since stored banks may contain any of these digests.
"""

VERSION_BY_DIGEST: dict[str, str] = {
    "0ee1681b66b4": "f1f0ead05756",  # functions/solve-with-a-calculator
    "826d01177e78": "dc23b4575d9f",  # functions/side-of-a-right-triangle
    "cf52b12d90f5": "3c021d054327",  # algebra/area-from-a-formula
    "bcd2017ee19e": "bda27fab4605",  # algebra/perimeter-of-a-triangle
}
