import textwrap

import pytest

from cat_desktop.item_bank.exchange.importer import import_items
from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.serialization import load_bank
from tests.support.item_import import EMPTY_BANK

MANIFEST_HEADER = "format: 1\nid: trial\ntitle: Trial\n"


@pytest.fixture
def write_bank(tmp_path_factory):
    """Return a function that writes a bank directory from the YAML of its items."""

    def write(items, manifest=""):
        directory = tmp_path_factory.mktemp("bank")
        (directory / "bank.yaml").write_text(
            MANIFEST_HEADER + textwrap.dedent(manifest), encoding="utf-8"
        )
        (directory / "items.yaml").write_text(textwrap.dedent(items), encoding="utf-8")
        return directory

    return write


@pytest.fixture
def build_single_item_bank(write_bank):
    """Return a function that builds a bank with one item, `q`, from YAML lines."""

    def build(*lines):
        return load_bank(write_bank("- id: q\n" + "".join(f"  {line}\n" for line in lines)))

    return build


@pytest.fixture
def generate_instance(build_single_item_bank):
    return lambda *lines, seed=0, decimal_separator="point": generate_item(
        build_single_item_bank(*lines), "q", seed, decimal_separator
    )


@pytest.fixture
def png_bytes():
    import io

    from PIL import Image

    content = io.BytesIO()
    Image.new("RGB", (8, 6), "teal").save(content, "PNG")
    return content.getvalue()


@pytest.fixture
def import_content(tmp_path):
    def write_and_import(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return import_items(tmp_path / name, EMPTY_BANK)

    return write_and_import
