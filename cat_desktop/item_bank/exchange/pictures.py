"""Decoding of the images in imported items."""

import base64
import binascii
import io
from urllib.parse import unquote_to_bytes

from PIL import Image

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.serialization import MAX_PIXEL_COUNT


def decode_base64_image(text: str) -> bytes:
    """Return the bytes encoded in `text`, or raise `UserError`."""
    try:
        return base64.b64decode(text)
    except (binascii.Error, ValueError) as error:
        raise UserError("Its picture is damaged.") from error


def decode_data_url(url: str) -> bytes:
    """Return the content of the `data:` URL `url`."""
    header, _, payload = url.partition(",")
    content = unquote_to_bytes(payload)
    return decode_base64_image(content.decode("latin-1")) if "base64" in header else content


def convert_to_bank_image(content: bytes) -> bytes:
    """Return a GIF, BMP or WebP image as PNG. Other `content` is left to the bank's validation."""
    try:
        with Image.open(io.BytesIO(content), formats=["GIF", "BMP", "WEBP"]) as image:
            if image.width * image.height > MAX_PIXEL_COUNT:
                return content
            if getattr(image, "is_animated", False):
                raise UserError("Its picture is animated, which a bank cannot show.")
            output = io.BytesIO()
            image.convert("RGBA").save(output, "PNG")
            return output.getvalue()
    except OSError, ValueError, Image.DecompressionBombError:
        return content
