"""Dates as the player's region writes them, with any names in the game's language."""

import re
from datetime import date, datetime

from PySide6.QtCore import QDate, QDateTime, QLocale

from .translate import spoken_locale


def first_weekday() -> int:
    """The day on which the region's week starts. Monday is 0."""
    return QLocale().firstDayOfWeek().value - 1


def weekday_letter(weekday: int) -> str:
    return spoken_locale().standaloneDayName(weekday + 1, QLocale.FormatType.NarrowFormat)


def month_name(day: date) -> str:
    return f"{spoken_locale().standaloneMonthName(day.month)} {day.year}"


def day_name(day: date) -> str:
    """Write a date in words if the region has a way to in this language, or else in figures."""
    spoken, region = spoken_locale(), QLocale()
    form = spoken.dateFormat()
    if region.territory() != spoken.territory():
        form = "dddd, " + re.sub("y+", "yyyy", region.dateFormat(QLocale.FormatType.ShortFormat))
    return spoken.toString(QDate(day.year, day.month, day.day), form)


def date_and_time(moment: datetime) -> str:
    return QLocale().toString(QDateTime(*moment.timetuple()[:6]), QLocale.FormatType.ShortFormat)
