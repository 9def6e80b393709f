"""What a matplotlib Axes draws, as one table for each series."""

import math
from typing import Any

from ._errors import AudiographError
from ._marks import INSTEAD, Marks, drawn_on
from ._places import dates_on, is_categorical, labels_on, numbers_on
from ._tables import Reading, Table, heading


def read(axes: Any) -> Reading:
    drawn = drawn_on(axes)
    across, up = (axes.yaxis, axes.xaxis) if drawn[0].is_sideways else (axes.xaxis, axes.yaxis)
    if is_categorical(up) or dates_on(up, []) is not None:
        raise AudiographError(f"The values are labels or dates, and not numbers. {INSTEAD}")
    x_label, y_label = across.get_label_text(), up.get_label_text()
    title = next(filter(None, map(axes.get_title, ("center", "left", "right"))), "")

    kind, numbers = drawn[0].kind, numbers_on(drawn)
    labels, dates = labels_on(across, drawn), dates_on(across, numbers)
    places = labels or dates or numbers
    values = [[y if math.isfinite(y) else None for _, y in marks.points] for marks in drawn]
    x = heading(x_label or ("Label" if labels else "Date" if dates else "x"))
    if kind == "scatter" and places is numbers:
        table = Table([[x, heading(y_label or "y")]], [sum(numbers, []), sum(values, [])])
        return [table], {"kind": kind, "x": "1", "column": "2", "title": title or None}
    if places is numbers and _is_histogram(drawn):
        edges = [start for start, _ in drawn[0].edges] + [drawn[0].edges[-1][1]]
        table = Table([["from", "to", "Count"]], [edges[:-1], edges[1:], values[0]])
        return [table], {"kind": "histogram", "title": _joined(title, x_label)}
    if labels and len(drawn) == len(set(sum(labels, []))) == len(sum(labels, [])) > 1:
        # Bars that were drawn one at a time, each for its colour, are one series.
        drawn, places, values = [Marks(kind, "", None, [])], [sum(labels, [])], [sum(values, [])]
    if any(len(set(own)) < len(own) for own in places):
        raise AudiographError(f"A series has several values at one place. {INSTEAD}")
    if kind == "scatter":
        kind = "bars" if labels else "line"

    if len(drawn) == 1:
        name = drawn[0].label if axes.get_legend() or not (title or y_label) else ""
        tables = [Table([[x, heading(y_label or name)]], [places[0], values[0]])]
        # A title takes the place of the heading, which must still be heard.
        whole = _joined(title, name, y_label) if title or (name and y_label) else None
        return tables, {"kind": kind, "x": x, "title": whole}
    tables = []
    for number, (marks, own, heights) in enumerate(zip(drawn, places, values), 1):
        # A name has no colon, and at most 80 characters. In brackets, the label gives only a unit.
        name = heading(marks.label or number).replace(":", ",")[:80]
        tables.append(Table([[f"Name: {name}"], [x, f"Value ({y_label})"]], [own, heights], name))
    return tables, {"kind": kind, "x": x, "title": _joined(title, y_label)}


def _joined(*parts: str) -> str | None:
    """Joins a title and labels, leaving out a label that has already been said."""
    said: list[str] = []
    for part in filter(None, parts):
        if f" {part.lower()} " not in f" {' '.join(said).lower()} ":
            said.append(part)
    return ", ".join(said) or None


def _is_histogram(drawn: list[Marks]) -> bool:
    """Whether these are bars that touch, and do not stand on whole numbers such as years."""
    edges, points = drawn[0].edges, drawn[0].points
    return (
        len(drawn) == 1
        and len(edges) == len(points) > 1
        and all(math.isclose(end, start) for (_, end), (start, _) in zip(edges, edges[1:]))
        and not all(x.is_integer() for x, _ in points)
    )
