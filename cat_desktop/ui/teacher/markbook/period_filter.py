"""The choice of a term, a school year or any two dates."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QDate, QLocale, Signal
from PySide6.QtWidgets import QDateEdit, QWidget

from cat_desktop.services.results.periods import Period
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_combo_box, create_label
from cat_desktop.ui.core.widgets.layout import create_panel, create_row
from cat_desktop.ui.teacher.calibration.step import set_options

_CUSTOM = "custom"


def _format_period(period: Period) -> str:
    first_day, last_day = period
    if first_day.year != last_day.year:
        return tr("School year {first}/{last}", first=str(first_day.year), last=f"{last_day:%y}")
    first, last = (QLocale.system().standaloneMonthName(day.month) for day in period)
    return tr("{first} to {last} {year}", first=first, last=last, year=str(last_day.year))


class PeriodFilter(QWidget):
    """A list of periods, and two date fields that appear when "Choose dates…" is selected."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._period_by_text: dict[str, Period] = {}
        self.box = create_combo_box(tr("Term or dates"))
        self.box.setMinimumContentsLength(24)
        self.box.activated.connect(self._on_selected)
        self.date_edits = [
            self._create_date_edit(tr("First day"), QDate.currentDate().addMonths(-3)),
            self._create_date_edit(tr("Last day"), QDate.currentDate()),
        ]
        first_edit, last_edit = self.date_edits
        self.dates_panel = create_panel(
            create_row(first_edit, create_label(tr("to"), wrap=False), last_edit)
        )
        """Not a child of this widget, so that a row of filters can wrap before it."""
        self.dates_panel.hide()
        self.setLayout(create_row(self.box))

    def _create_date_edit(self, accessible_name: str, day: QDate) -> QDateEdit:
        edit = QDateEdit(day)
        edit.setAccessibleName(accessible_name)
        edit.setDisplayFormat("d MMM yyyy")
        # Timestamps before 1970 do not convert on Windows.
        edit.setDateRange(QDate(1971, 1, 1), QDate(2999, 12, 31))
        edit.dateChanged.connect(self.changed)
        return edit

    def set_periods(self, periods: Sequence[Period]) -> None:
        """Offer `periods`, keeping the selection if it is still among them."""
        self._period_by_text = {_format_period(period): period for period in periods}
        options = [
            (tr("All dates"), ""),
            *((text, text) for text in self._period_by_text),
            (tr("Choose dates…"), _CUSTOM),
        ]
        set_options(self.box, options, self.box.currentData())

    def get_period(self) -> Period | None:
        """Return the selected period, or None for all dates."""
        if self.box.currentData() != _CUSTOM:
            return self._period_by_text.get(self.box.currentData())
        days = (edit.date() for edit in self.date_edits)
        return Period(*sorted(date(day.year(), day.month(), day.day()) for day in days))

    def _on_selected(self) -> None:
        self.dates_panel.setVisible(self.box.currentData() == _CUSTOM)
        self.changed.emit()
