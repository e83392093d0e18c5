"""The locale's alphabetical order, for lists of students."""

from PySide6.QtCore import QCollator, QLocale

from cat_desktop.common.person_names import set_collation


def install_collation(locale: QLocale) -> None:
    """Sort names as `locale` does: in Czech, Č follows C and Ch follows H."""
    # The C locale compares code points, which would put Šárka after Zoe.
    is_c_locale = locale.language() == QLocale.Language.C
    collator = QCollator(QLocale(QLocale.Language.English) if is_c_locale else locale)
    collator.sortKey("")  # QCollator initializes lazily, which is not safe on worker threads.
    set_collation(collator.sortKey)
