"""What a matplotlib Axes draws, as one table for each series."""

import math
from typing import Any

from ._bins import counts_in, edges_of, names_of
from ._errors import AudiographError
from ._marks import INSTEAD, Marks, drawn_on
from ._places import dates_on, is_categorical, labels_on, numbers_on
from ._scales import Scale, notes_on, scale_of
from ._tables import Reading, Table, heading


def read(axes: Any, asked_kind: object) -> Reading:
    drawn = drawn_on(axes)
    across, up = (axes.yaxis, axes.xaxis) if drawn[0].is_sideways else (axes.xaxis, axes.yaxis)
    if is_categorical(up) or dates_on(up, []) is not None:
        raise AudiographError(f"The values are labels or dates, and not numbers. {INSTEAD}")
    title = next(filter(None, map(axes.get_title, ("center", "left", "right"))), "")

    kind, numbers = drawn[0].kind, numbers_on(drawn)
    labels, dates = labels_on(across, drawn), dates_on(across, numbers)
    x_scale = Scale(across.get_label_text()) if labels or dates else scale_of(across, True)
    y_scale = scale_of(up)
    x_label, y_label = x_scale.label, y_scale.label
    numbers = [[_scaled(x, x_scale) for x in own] for own in numbers]
    places = labels or dates or numbers
    values = [[_cell(y, y_scale) for _, y in marks.points] for marks in drawn]
    x = heading(x_label or ("Label" if labels else "Date" if dates else "x"))

    def notes(is_x_logged: bool = False, is_y_logged: bool = False) -> tuple[str, str]:
        key = [f"marked so that {x_scale.key}"] if x_scale.key else []
        x_notes = notes_on(across, is_x_logged, drawn[0].kind != "bars") + key
        return ", ".join(x_notes), ", ".join(notes_on(up, is_y_logged, True))

    if kind == "scatter" and places is numbers:
        x_note, y_note = notes()
        pooled = "all groups together" if len(drawn) > 1 or drawn[0].is_mixed else ""
        note = _both(_joined(pooled, y_note) or "", x, x_note)
        table = Table([[x, heading(y_label or "y")]], [sum(numbers, []), sum(values, [])])
        return [table], {
            "kind": kind,
            "x": "1",
            "column": "2",
            "title": title or None,
            "note": note,
        }
    if places is numbers and (edges := edges_of(drawn)):
        edges, heights = [_scaled(e, x_scale) for e in edges], [y for _, y in drawn[0].points]
        is_asked = asked_kind == "histogram"
        if len(drawn) == 1 and (counts := counts_in(edges, heights, y_scale.is_percent, is_asked)):
            logs = _logs(across, [edges])
            (edges,), (x_note, y_note) = logs or [edges], notes(bool(logs))
            table = Table([["from", "to", "Count"]], [edges[:-1], edges[1:], counts])
            title, note = _joined(title, x_label) or "Value", _both(x_note, "counts", y_note)
            return [table], {"kind": "histogram", "title": title, "note": note}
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
    # A point plot compares groups, and its line is no course through time.
    if kind == "scatter" or (labels and drawn[0].has_errors):
        kind = "bars" if labels else "line"

    # A line over numbers is told by its shape, but one over dates by its levels and their ratios.
    is_years = all(1700 <= n <= 2100 for n in numbers[0])
    is_shape = kind == "line" and places is numbers and not is_years
    levels = [[y * y_scale.factor for _, y in marks.points] for marks in drawn]
    x_logs, y_logs = (_logs(across, numbers), _logs(up, levels)) if is_shape else (None, None)
    x_note, y_note = notes(bool(x_logs), bool(y_logs))
    note = _both(y_note, f"x is {x_label}," if x_logs and x_label else x, x_note)
    # A unit in a heading would be put on the logarithms.
    x, unit = "log10 of x" if x_logs else x, "" if y_logs else y_label
    places, values = x_logs or places, y_logs or values

    if len(drawn) == 1:
        name = drawn[0].label if axes.get_legend() or not (title or y_label) else ""
        header = [x, heading(unit or ("" if y_logs else name))]
        tables = [Table([header], [places[0], values[0]])]
        # A heading such as Price is too common to name a chart, so it goes in the title too.
        whole = _joined(title, name, y_label)
        if kind == "bars" and labels and x_label and not (title or y_label):
            whole = f"{name or 'Value'} by {x_label}"
        return tables, {"kind": kind, "x": x, "title": whole, "note": note}
    form, tables = "log10 of {}" if y_logs else "{}", []
    for number, (marks, own, cells) in enumerate(zip(drawn, places, values), 1):
        # A name has no colon, and at most 80 characters. In brackets, the label gives only a unit.
        name = form.format(heading(marks.label or number)).replace(":", ",")[:80]
        tables.append(Table([[f"Name: {name}"], [x, f"Value ({unit})"]], [own, cells], name))
    return tables, {"kind": kind, "x": x, "title": _joined(title, y_label), "note": note}


def _joined(*parts: str) -> str | None:
    """Joins a title and labels, leaving out a label that has already been said."""
    said: list[str] = []
    for part in filter(None, parts):
        if f" {part.lower()} " not in f" {' '.join(said).lower()} ":
            said.append(part)
    return ", ".join(said) or None


def _both(first: str, subject: str, second: str) -> str:
    return "; ".join(filter(None, [first, second and f"{subject} {second}"]))


def _logs(axis: Any, series: list[list[Any]]) -> list[list[Any]] | None:
    """Returns the numbers as a log axis spaces them, if it is one and can show them all."""
    if axis.get_scale() != "log" or any(n <= 0 for own in series for n in own):
        return None
    return [[round(math.log10(n), 12) if n < math.inf else None for n in own] for own in series]


def _scaled(number: float, scale: Scale) -> float:
    is_plain = scale.factor == 1 and not scale.is_percent
    return number if is_plain else float(f"{number * scale.factor:.14g}")


def _cell(value: float, scale: Scale) -> object:
    if not math.isfinite(value):
        return None
    return f"{_scaled(value, scale)}%" if scale.is_percent else _scaled(value, scale)


def _doubles_back(marks: Marks) -> bool:
    places = [x for x, _ in marks.points]
    return marks.kind == "line" and places not in (sorted(places), sorted(places, reverse=True))
