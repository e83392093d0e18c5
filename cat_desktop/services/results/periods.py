"""Ranges of dates, and the terms and school years in which there are results."""

from datetime import date, datetime, time, timedelta
from itertools import pairwise
from typing import NamedTuple

from cat_desktop.common.array_types import FloatArray

_TERM_STARTS = ((0, 9), (1, 1), (1, 4), (1, 9))
"""(Year offset, month) of each term of a school year, and of the next school year."""


class Period(NamedTuple):
    """A range of local dates that includes both of its ends."""

    first_day: date
    last_day: date

    def get_time_range(self) -> tuple[float, float]:
        """Return the timestamps of the midnights that start and end the period."""
        days = (self.first_day, self.last_day + timedelta(days=1))
        start_time, end_time = (datetime.combine(day, time.min).timestamp() for day in days)
        return start_time, end_time


def list_school_periods(timestamps: FloatArray) -> list[Period]:
    """Return each school year and then its terms, newest first, if it has any of `timestamps`.

    `timestamps` must be in ascending order.
    """
    if not len(timestamps):
        return []
    first_year, last_year = (date.fromtimestamp(timestamps[index]).year for index in (0, -1))
    periods = []
    for year in range(last_year, first_year - 2, -1):
        starts = [date(year + offset, month, 1) for offset, month in _TERM_STARTS]
        for start, end in [(starts[0], starts[-1]), *reversed(list(pairwise(starts)))]:
            period = Period(start, end - timedelta(days=1))
            start_index, end_index = timestamps.searchsorted(period.get_time_range())
            if start_index < end_index:
                periods.append(period)
    return periods
