"""SVG pictures must be static and self-contained."""

import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.serialization import validate_image


def build_svg(body):
    return (
        '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" xmlns:e="urn:editor" '
        f'e:zoom="2" viewBox="0 0 9 9">{body}</svg>'
    ).encode()


def test_normalization_drops_metadata_and_is_idempotent():
    content = validate_image(
        build_svg('<e:view/><path id="p" d="M0 0 9 9"/><use href="#p"/>'), "a.svg"
    )
    assert content.startswith(b"<svg")
    assert b"editor" not in content
    assert b'xlink:href="#p"' in content
    assert validate_image(content, "a.svg") == content


@pytest.mark.parametrize(
    "body",
    [
        "<script>1</script>",
        '<rect onclick="1"/>',
        '<image href="other.png"/>',
        '<use href="other.svg#a"/>',
        '<rect style="fill: URL( other.svg#a)"/>',
        "<style>@import 'other.css';</style>",
        "<foreignObject/>",
        '<g id="a"><use href="#a"/></g>',
        "<g>" * 99 + "</g>" * 99,
        "<rect>",
    ],
)
def test_active_external_or_malformed_content_is_rejected(body):
    with pytest.raises(UserError, match=r"a\.svg"):
        validate_image(build_svg(body), "a.svg")
