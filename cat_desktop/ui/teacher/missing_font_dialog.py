"""The warning that a saved PDF has characters which no installed font can print."""

import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_label
from cat_desktop.ui.core.widgets.dialogs import Dialog


def show_missing_fonts(parent: QWidget, path: Path, families: Sequence[str]) -> None:
    """Open a dialog that names the `families` that the PDF at `path` lacks. It does not block."""
    summary = tr(
        "{file} was saved, but some of its letters show as boxes, because this computer has no "
        "font for them. Install these free fonts, restart CAT Desktop and save it again.",
        file=path.name,
    )
    source = tr("They are at fonts.google.com/noto.")
    if sys.platform == "linux":
        source = tr(
            "On Debian and Ubuntu, they are in these packages:\n"
            "fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji"
        )
    dialog = Dialog(
        parent,
        tr("A font is missing"),
        create_label(summary),
        create_label("\n".join(families), "strong"),
        create_label(source, "muted"),
        action_text=tr("Close"),
        can_cancel=False,
    )
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
