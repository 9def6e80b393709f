"""Series and frames as CSV. Each is known by its methods, so nothing is imported."""

import csv
import io
import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from itertools import pairwise
from math import prod
from numbers import Number
from typing import Any

from ._errors import warn
from ._program import say

_UNITS = [("days", 86400), ("hours", 3600), ("minutes", 60)]
_TIME = re.compile(r"(1[7-9]|20)\d\d(\.0)?($|[-/Q])")


@dataclass
class Table:
    header: list[list[str]]
    columns: list[Iterable[Any]]

    def csv(self) -> bytes:
        header, columns = self.header, [list(map(_cell, column)) for column in self.columns]
        # A row that starts with a label such as #travel would be a comment.
        if columns and any(cell.lstrip().startswith(("#", "//")) for cell in columns[0]):
            header, columns = [row[1:] + row[:1] for row in header], columns[1:] + columns[:1]
        text = io.StringIO()
        writer = csv.writer(text, quoting=csv.QUOTE_ALL)
        writer.writerows(header)
        writer.writerows(zip(*columns, strict=True))
        return text.getvalue().encode(errors="backslashreplace")


def read(data: Any, asked_kind: object) -> tuple[bytes, dict[str, str | None]]:
    """Returns the table, and the options that say what is known of it."""
    if hasattr(data, "iloc"):
        table, known = _pandas(data)
    else:
        frame = data.to_frame() if hasattr(data, "to_frame") else data
        table, known = Table([list(map(heading, frame.columns))], frame.get_columns()), {}
    _count_durations(table)
    form = {"decimal": "point", "delimiter": "comma", "encoding": "utf-8"}
    return table.csv(), {**form, **known, "title": _title_of_counts(table, asked_kind)}


def heading(name: object) -> str:
    """Returns a column's heading. One such as 2024 or "5 km" would be read as a value,
    and "# of sales" as a comment."""
    if isinstance(name, tuple):
        return heading(" ".join(map(str, name)).strip())
    text = re.sub(r"^\s*#\s*", "Number ", "" if name is None else str(name)).strip()
    return f"Series {text}" if re.fullmatch(r"\W*\d[\d\W]*\w*\W*", text) else text or "Value"


def dated(period: Any) -> object:
    """Returns a pandas period, or for a week, which prints as a span, its last day."""
    return period.end_time.date() if "/" in str(period) else period


def _cell(value: object) -> str:
    # An empty cell alone in its row would be a blank line, and not a missing value.
    text = "NaN" if value is None else str(value)
    return "NaN" if text == "<NA>" else text


def _pandas(data: Any) -> tuple[Table, dict[str, str | None]]:
    frame = data if data.ndim == 2 else data.to_frame(heading(data.name))
    index = frame.index
    levels = [] if _counts_rows(frame) else list(map(index.get_level_values, range(index.nlevels)))
    across = [_across(level) for level in levels]
    if len(levels) > 1:
        across, levels = _keys(across, levels)
    columns = levels + [column for _, column in frame.items()]
    columns = [map(dated, c) if "period" in str(getattr(c, "dtype", "")) else c for c in columns]
    if frame.columns.nlevels == 2 and "Ticker" in frame.columns.names:
        # The program knows yfinance's two rows of headings.
        tickers = frame.columns.names.index("Ticker")
        header = [
            across + [str(names[1 - tickers]) for names in frame.columns],
            ["Ticker"] + [str(names[tickers]) for names in frame.columns][0 if levels else 1 :],
        ]
    else:
        header = [across + [heading(name) for name in frame.columns]]
    is_axis = len(levels) == 1 and (index.name is not None or index.dtype.kind not in "iu")
    kind = "line" if index.dtype.kind == "m" else None
    table, x = Table(header, [list(column) for column in columns]), across[0] if is_axis else None
    return table, {"x": x, "kind": kind}


def _count_durations(table: Table) -> None:
    """Turns durations into numbers of one unit, except in a first column that places the rest."""
    spans = {
        number: [v.total_seconds() if isinstance(v, timedelta) else None for v in column]
        for number, column in enumerate(table.columns)
        if (number or len(table.columns) == 1) and any(isinstance(v, timedelta) for v in column)
    }
    longest = max((abs(s) for own in spans.values() for s in own if s), default=0)
    unit, size = next((pair for pair in _UNITS if longest >= 3 * pair[1]), ("seconds", 1))
    for number, seconds in spans.items():
        name = table.header[0][number]
        table.header[0][number] = f"{'Duration' if name == 'Value' else name} ({unit})"
        table.columns[number] = [s and s / size for s in seconds]


def _title_of_counts(table: Table, asked_kind: object) -> str | None:
    """Says what was counted, which the heading from value_counts or size does not."""
    if table.header[0][1:] not in (["count"], ["proportion"], ["Value"]):
        return None
    (counted, measure), first = table.header[0], next(iter(table.columns[0]), None)
    is_named = counted not in ("Label", "Value", "x")
    if measure == "Value" and not (is_named and isinstance(first, str) and not _TIME.match(first)):
        return None
    if asked_kind == "histogram" or re.fullmatch(r"[(\[].+, .+[)\]]", str(first)):
        return counted if is_named else say("python-counts", choice="values")
    # An axis of numbers is named after the title.
    if is_named and not isinstance(first, Number):
        return say("python-counts-by", choice=measure, name=counted)
    return say("python-counts", choice=measure)


def _across(level: Any) -> str:
    if level.name is not None:
        return heading(level.name)
    return {"M": "Date", "O": "Label"}.get(level.dtype.kind, "x")


def _keys(names: list[str], levels: list[Any]) -> tuple[list[str], list[Any]]:
    """Returns the levels of an index as columns that cannot be taken for values."""
    is_time = [all(_TIME.match(str(key)) for key in level.unique()) for level in levels]
    # Grouping by index.year and index.month gives both levels the name of the index.
    if sorted(is_time) == [False, True] and names[0] == names[1]:
        if set(levels[is_time.index(False)]) == set(range(1, 13)):
            return ["Year" if timed else "Month" for timed in is_time], levels
    is_clear = len(set(names)) == len(names)
    is_dated = is_clear and any(is_time)
    columns = [
        level
        if is_dated and (timed or name.lower() in ("quarter", "month", "day"))
        else [f"{name} {key}" if isinstance(key, Number) else key for key in level]
        for name, level, timed in zip(names, levels, is_time)
    ]
    if is_dated or (is_clear and len(levels[0]) == prod(level.nunique() for level in levels)):
        return names, columns
    # Where some pairs of keys are absent there are no groups, so each row is named by all its keys.
    labels = [", ".join(map(str, keys)) for keys in zip(*columns)]
    return [" and ".join(names) if is_clear else "Label"], [labels]


def _counts_rows(frame: Any) -> bool:
    """Whether the index numbers rows, in whatever order a filter, sort or sample left them."""
    index, is_range = frame.index, hasattr(frame.index, "step")
    if index.name is not None or index.dtype.kind not in "iu":
        return False
    if list(frame.columns) in (["count"], ["proportion"]) and not is_range:
        return False
    if len(index) and (1900 if is_range else 1700) <= index.min() and index.max() <= 2100:
        return any(dtype.kind == "M" for dtype in frame.dtypes)
    if any(dtype.kind in "MO" for dtype in frame.dtypes):
        return True
    steps, is_series = {b - a for a, b in pairwise(index)}, frame.shape[1] == 1
    if len(steps) == 1 and min(steps) > 0:
        # A slice of rows is evenly spaced too.
        return is_range and steps == {1} if is_series else is_range or steps == {1}
    if len(steps) > 1 and is_series:
        warn(say("python-row-numbers"))
    return True
