"""Turns positions along a matplotlib axis back into the numbers, labels or dates that it shows."""

import re
from datetime import datetime, time, timedelta, timezone, tzinfo
from importlib import import_module
from statistics import fmean
from typing import Any, TypeAlias

from ._errors import AudiographError
from ._marks import Marks, tidy
from ._program import say
from ._tables import dated
from ._text import plain

Places: TypeAlias = list[list[Any]]
"""Where each point of each series lies."""

_HALF_MILLISECOND = timedelta(microseconds=500) / timedelta(days=1)


def numbers_on(drawn: list[Marks]) -> Places:
    """Returns the positions. Bars that stand side by side share the middle of their group."""
    places = [[x for x, _ in marks.points] for marks in drawn]
    if drawn[0].kind == "bars":
        groups, reach = list(zip(*places)), drawn[0].width * len(drawn)
        if len(set(map(len, places))) == 1 and all(max(g) - min(g) < reach for g in groups):
            places = [[tidy(fmean(group), reach) for group in groups]] * len(drawn)
    return [[int(x) if x.is_integer() else x for x in own] for own in places]


def is_categorical(axis: Any) -> bool:
    return type(axis.get_major_formatter()).__name__ == "StrCategoryFormatter"


def labels_on(axis: Any, drawn: list[Marks]) -> Places | None:
    """Returns the label at each point, or None if the ticks do not name the points."""
    formatter, places = axis.get_major_formatter(), [[x for x, _ in m.points] for m in drawn]
    style = type(formatter).__name__
    if is_categorical(axis):
        return [list(map(plain, formatter.format_ticks(list(map(round, own))))) for own in places]
    if style == "TimeSeries_TimedeltaFormatter":
        return [formatter.format_ticks(own) for own in places]
    is_fixed = type(axis.get_major_locator()).__name__ == "FixedLocator"
    if not (is_fixed and style in ("FixedFormatter", "FuncFormatter")):
        return None
    ticks = axis.get_majorticklocs().tolist()
    named = {x: plain(text) for x, text in zip(ticks, formatter.format_ticks(ticks)) if text}
    reach = drawn[0].width * (len(drawn) - 0.5) + 1e-9
    nearest = {x: min(named, key=lambda t: abs(t - x)) for own in places for x in own if named}
    if named and all(abs(tick - x) <= reach for x, tick in nearest.items()):
        return [[named[nearest[x]] for x in own] for own in places]
    # Positions that only count the rows would be told as if they were the axis's values.
    if named and [round(x) for x in places[0]] == list(range(len(places[0]))):
        raise AudiographError(say("python-some-labels"))
    return None


def dates_on(axis: Any, places: Places) -> Places | None:
    """Returns the date at each place, or None if the axis is not of dates."""
    formatter = axis.get_major_formatter()
    converter = axis.get_converter() if hasattr(axis, "get_converter") else axis.converter
    styles = type(formatter).__name__ + type(converter).__name__
    if "TimeSeries_Date" in styles or "Period" in styles:
        frequency = formatter.freq if hasattr(formatter, "freq") else axis.freq
        return [[_period(round(x), frequency) for x in own] for own in places]
    if "Date" not in styles:
        return None
    zone = _zone(axis, places)
    return [[_moment(x, zone) for x in own] for own in places]


def _zone(axis: Any, places: Places) -> tzinfo | str | None:
    """Returns the clock that is drawn, or else the data's. None is matplotlib's own setting."""
    formatter, is_zoned = axis.get_major_formatter(), isinstance(axis.get_units(), tzinfo)
    zone: tzinfo | str = axis.get_units() if is_zoned else "UTC"
    # Midnights stand for days, which no other clock may move into the day before.
    is_days = all(_moment(x, zone).time() == time.min for own in places for x in own)
    has_hours = re.search("%-?[HIklRrTXc]", getattr(formatter, "fmt", "%H"))
    if is_days or (is_zoned and not has_hours):
        return zone
    return getattr(formatter, "tz", getattr(formatter, "_tz", zone))


def _moment(days: float, zone: tzinfo | str | None) -> datetime:
    # Days in floating point are a few microseconds out, which can fall in the day before.
    moment: datetime = import_module("matplotlib.dates").num2date(days + _HALF_MILLISECOND, zone)
    # With their offsets fixed, the two passes of an hour that the clocks repeat are not equal.
    offset = timezone(moment.utcoffset() or timedelta())
    return moment.replace(microsecond=moment.microsecond // 1000 * 1000, tzinfo=offset)


def _period(number: int, frequency: Any) -> object:
    """pandas places regular dates by the number of their period, counted from 1970."""
    if str(getattr(frequency, "rule_code", frequency)).lstrip("0123456789") == "B":
        return import_module("numpy").busday_offset("1970-01-01", number)
    return dated(import_module("pandas").Period(ordinal=number, freq=frequency))
