"""What a matplotlib Axes draws, as one table for each series."""

import math
from typing import Any

from ._bins import counts_in, edges_of, names_of
from ._errors import AudiographError
from ._marks import INSTEAD, Marks, drawn_on
from ._places import dates_on, is_categorical, labels_on, numbers_on, percent_scale
from ._tables import Reading, Table, heading


def read(axes: Any, asked_kind: object) -> Reading:
    drawn = drawn_on(axes)
    across, up = (axes.yaxis, axes.xaxis) if drawn[0].is_sideways else (axes.xaxis, axes.yaxis)
    if is_categorical(up) or dates_on(up, []) is not None:
        raise AudiographError(f"The values are labels or dates, and not numbers. {INSTEAD}")
    x_label, y_label = across.get_label_text(), up.get_label_text()
    title = next(filter(None, map(axes.get_title, ("center", "left", "right"))), "")

    kind, numbers = drawn[0].kind, numbers_on(drawn)
    labels, dates = labels_on(across, drawn), dates_on(across, numbers)
    x_percent, y_percent = None if labels or dates else percent_scale(across), percent_scale(up)
    if x_percent:
        numbers = [[_scaled(x, x_percent) for x in own] for own in numbers]
        x_label = x_label if "%" in x_label else f"{x_label or 'x'} (%)"
    places = labels or dates or numbers
    values = [[_cell(y, y_percent) for _, y in marks.points] for marks in drawn]
    x = heading(x_label or ("Label" if labels else "Date" if dates else "x"))
    if kind == "scatter" and places is numbers:
        table = Table([[x, heading(y_label or "y")]], [sum(numbers, []), sum(values, [])])
        return [table], {"kind": kind, "x": "1", "column": "2", "title": title or None}
    if places is numbers and (edges := edges_of(drawn)):
        edges, heights = [_scaled(e, x_percent) for e in edges], [y for _, y in drawn[0].points]
        is_asked = asked_kind == "histogram"
        if len(drawn) == 1 and (counts := counts_in(edges, heights, bool(y_percent), is_asked)):
            table = Table([["from", "to", "Count"]], [edges[:-1], edges[1:], counts])
            return [table], {"kind": "histogram", "title": _joined(title, x_label) or "Value"}
        places = [names_of(edges)] * len(drawn)
        title = _joined(title, x_label) or ("" if y_label or len(drawn) > 1 else "Bins")
    if labels and len(drawn) == len(set(sum(labels, []))) == len(sum(labels, [])) > 1:
        # Bars that were drawn one at a time, each for its colour, are one series.
        drawn, places, values = [Marks(kind, "", None, [])], [sum(labels, [])], [sum(values, [])]
    if any(len(set(own)) < len(own) for own in places):
        raise AudiographError(f"A series has several values at one place. {INSTEAD}")
    if any(map(_doubles_back, drawn)):
        raise AudiographError(
            "A line doubles back, so it has no one course from left to right."
            " Sort its points, or draw them with scatter."
        )
    if kind == "scatter":
        kind = "bars" if labels else "line"

    if len(drawn) == 1:
        name = drawn[0].label if axes.get_legend() or not (title or y_label) else ""
        tables = [Table([[x, heading(y_label or name)]], [places[0], values[0]])]
        # A heading such as Price is too common to name a chart, so it goes in the title too.
        whole = _joined(title, name, y_label)
        if kind == "bars" and labels and x_label and not (title or y_label):
            whole = f"{name or 'Value'} by {x_label}"
        return tables, {"kind": kind, "x": x, "title": whole}
    tables = []
    for number, (marks, own, cells) in enumerate(zip(drawn, places, values), 1):
        # A name has no colon, and at most 80 characters. In brackets, the label gives only a unit.
        name = heading(marks.label or number).replace(":", ",")[:80]
        tables.append(Table([[f"Name: {name}"], [x, f"Value ({y_label})"]], [own, cells], name))
    return tables, {"kind": kind, "x": x, "title": _joined(title, y_label)}


def _joined(*parts: str) -> str | None:
    """Joins a title and labels, leaving out a label that has already been said."""
    said: list[str] = []
    for part in filter(None, parts):
        if f" {part.lower()} " not in f" {' '.join(said).lower()} ":
            said.append(part)
    return ", ".join(said) or None


def _scaled(number: float, scale: float | None) -> float:
    return float(f"{number * scale:.14g}") if scale else number


def _cell(value: float, percent: float | None) -> object:
    if not math.isfinite(value):
        return None
    return f"{_scaled(value, percent)}%" if percent else value


def _doubles_back(marks: Marks) -> bool:
    places = [x for x, _ in marks.points]
    return marks.kind == "line" and places not in (sorted(places), sorted(places, reverse=True))
