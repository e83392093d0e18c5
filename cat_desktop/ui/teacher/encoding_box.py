"""The choice of a text file's encoding, shared by the class list and mark sheet previews."""

import codecs

from PySide6.QtWidgets import QComboBox

from cat_desktop.ui.core.formatting import tr


def show_encodings(box: QComboBox, current_encoding: str) -> None:
    """Fill `box` with encodings, whose data are codec names, and select `current_encoding`."""
    labels = {
        "utf-8": tr("Unicode (UTF-8)"),
        "utf-16": tr("Unicode (UTF-16)"),
        "cp1252": tr("Western European"),
        "cp1250": tr("Central European"),
        "iso8859-2": tr("Central European (ISO)"),
        "cp852": tr("Central European (DOS)"),
        "cp1257": tr("Baltic"),
        "cp1251": tr("Cyrillic"),
        "cp1253": tr("Greek"),
        "cp1254": tr("Turkish"),
        "cp1255": tr("Hebrew"),
        "cp1256": tr("Arabic"),
        "cp1258": tr("Vietnamese"),
        "mac-roman": tr("Macintosh"),
    }
    current_name = codecs.lookup(current_encoding or "utf-8").name.removesuffix("-sig")
    labels.setdefault(current_name, current_encoding)
    box.clear()
    for name, label in labels.items():
        box.addItem(label, name)
    box.setCurrentIndex(box.findData(current_name))
