"""Maps each corrected shipped item to its released version, in `earlier_versions.py`.

Run `python -m tests.support.record_earlier_versions` after a correction that leaves an item the
same task with the same scores.
"""

import json
from pathlib import Path

from cat_desktop.item_bank import earlier_versions
from cat_desktop.item_bank.serialization import load_bank

RELEASED_VERSIONS_PATH = Path(__file__).with_name("released_item_versions.json")


def find_changed_items():
    """Yield the name, current version and released version of each item in which they differ."""
    for bank_name, version_by_id in json.loads(RELEASED_VERSIONS_PATH.read_text()).items():
        bank = load_bank(bank_name)
        for item_id, released_version in version_by_id.items():
            if (version := bank.get_item(item_id).version) != released_version:
                yield f"{bank_name}/{item_id}", version, released_version


if __name__ == "__main__":
    path = Path(earlier_versions.__file__)
    lines = [f'    "{new}": "{old}",  # {name}\n' for name, new, old in find_changed_items()]
    if lines:
        head = path.read_text().rstrip().removesuffix("}").rstrip()
        path.write_text(f"{head}\n{''.join(lines)}}}\n")
    print(f"Recorded {len(lines)} items")
