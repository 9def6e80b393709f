"""What a matplotlib Axes draws, as a chart document."""

import math
from typing import Any

from ._bins import counts_in, edges_of
from ._errors import AudiographError
from ._marks import Marks, drawn_on
from ._places import dates_on, is_categorical, labels_on, numbers_on
from ._program import say
from ._scales import Scale, notes_on, scale_of
from ._tables import heading
from ._text import label_of, titles_of


def read(axes: Any, asked_kind: object, asked_title: object) -> dict[str, Any]:
    drawn = drawn_on(axes)
    across, up = (axes.yaxis, axes.xaxis) if drawn[0].is_sideways else (axes.xaxis, axes.yaxis)
    if is_categorical(up) or dates_on(up, []) is not None:
        raise AudiographError(say("python-not-numbers"))
    above, title = titles_of(axes)
    # Over several panels, a title such as "Price and volume" must not stand for this one's label.
    if len(axes.figure.figure.axes) == 1:
        above, title = "", _joined(above, title)

    kind, numbers = drawn[0].kind, numbers_on(drawn)
    labels, dates = labels_on(across, drawn), dates_on(across, numbers)
    x_scale = Scale(label_of(across)) if labels or dates else scale_of(across, True)
    y_scale = scale_of(up)
    x_label, y_label = x_scale.label, y_scale.label
    numbers = [[_scaled(x, x_scale) for x in own] for own in numbers]
    places = labels or dates or numbers
    values = [[_scaled(y, y_scale) for _, y in marks.points] for marks in drawn]
    # matplotlib draws years as numbers, and dates in text as labels, so only its dates are sure.
    x = {"name": x_label, "type": "date" if dates and not labels else None}
    y = {"name": y_label, "unit": "%" if y_scale.is_percent else y_scale.currency or None}

    def notes(is_x_logged: bool = False, is_y_logged: bool = False) -> tuple[str, str]:
        x_notes = [*notes_on(across, is_x_logged, drawn[0].kind != "bars"), x_scale.key]
        return _joined(*x_notes), _joined(*notes_on(up, is_y_logged, True))

    def chart(kind: str, name: str, series: list[Any], note: str, *other: str) -> dict[str, Any]:
        """`other` is the choice and the note for the axis that `note` is not about."""
        if other[1]:
            said = say("python-axis-note", choice=other[0], name=x_label or "x", note=other[1])
            note = f"{note}; {said}" if note else said
        name = str(asked_title or ", ".join(dict.fromkeys(filter(None, (above, name)))))
        if note:
            name = say("python-noted", title=name or say("python-untitled"), note=note)
        return {"kind": kind, "title": name, "x": x, "y": y, "series": series}

    if kind == "scatter" and places is numbers:
        x_note, y_note = notes()
        pooled = say("python-pooled") if len(drawn) > 1 or drawn[0].is_mixed else ""
        dots = {"x": sum(numbers, []), "y": sum(values, [])}
        return chart(kind, title, [dots], _joined(pooled, y_note), "x", x_note)
    if edges := places is numbers and edges_of(drawn):
        edges, heights = [_scaled(e, x_scale) for e in edges], [h for _, h in drawn[0].points]
        is_asked = asked_kind == "histogram"
        if len(drawn) == 1 and (counts := counts_in(edges, heights, y_scale.is_percent, is_asked)):
            logs = _logs(across, [edges])
            (edges,), (x_note, y_note), y = logs or [edges], notes(bool(logs)), {}
            name = _joined(title, x_label) or say("python-counts", choice="values")
            bins = {"edges": edges, "y": counts}
            return chart("histogram", name, [bins], x_note, "counts", y_note)
        places = [edges] * len(drawn)
        title = _joined(title, x_label) or ("" if y_label or len(drawn) > 1 else say("python-bins"))
    if labels and len(drawn) == len(set(sum(labels, []))) == len(sum(labels, [])) > 1:
        # Bars that were drawn one at a time, each for its colour, are one series.
        drawn, places, values = [Marks(kind, "", None, [])], [sum(labels, [])], [sum(values, [])]
    if any(len(set(own)) < len(own) for own in places):
        raise AudiographError(say("python-repeats"))
    if any(map(_doubles_back, drawn)):
        raise AudiographError(say("python-doubles-back"))
    # A point plot compares groups, and its line is no course through time.
    if kind == "scatter" or (labels and drawn[0].has_errors):
        kind = "bars" if labels else "line"

    # A line over numbers is told by its shape, but one over dates by its levels and their ratios.
    is_years = all(1700 <= n <= 2100 for n in numbers[0])
    is_shape = kind == "line" and places is numbers and not is_years
    x_logs, y_logs = (_logs(across, numbers), _logs(up, values)) if is_shape else (None, None)
    x_note, y_note = notes(bool(x_logs), bool(y_logs))
    names: list[str | None] = [heading(m.label or number) for number, m in enumerate(drawn, 1)]
    whole = _joined(title, y_label)
    if len(drawn) == 1:
        name = drawn[0].label if axes.get_legend() or not (title or y_label) else ""
        names, whole = [None], _joined(title, name, y_label)
        y["name"] = y_label or name or "Value"
        if kind == "bars" and labels and x_label and not (title or y_label):
            whole = say(
                "python-by", values=name or say("python-counts", choice="values"), name=x_label
            )
    # The unit in an axis's label is not that of its logarithms.
    if x_logs:
        x, places = {"name": say("python-log", name="x"), "type": "number"}, x_logs
    if y_logs:
        y, values, names = {}, y_logs, [n and say("python-log", name=n) for n in names]
    series = [
        {"name": called, "edges" if edges else "x": own, "y": levels}
        for called, own, levels in zip(names, places, values)
    ]
    return chart(kind, whole, series, y_note, "log" if x_logs and x_label else "x", x_note)


def _joined(*parts: str) -> str:
    """Joins a title and labels, leaving out a label that has already been said."""
    said: list[str] = []
    for part in filter(None, parts):
        if f" {part.lower()} " not in f" {' '.join(said).lower()} ":
            said.append(part)
    return ", ".join(said)


def _logs(axis: Any, series: list[list[Any]]) -> list[list[Any]] | None:
    """Returns the numbers as a log axis spaces them, if it is one and can show them all."""
    if axis.get_scale() != "log" or any(n <= 0 for own in series for n in own):
        return None
    return [[round(math.log10(n), 12) for n in own] for own in series]


def _scaled(number: float, scale: Scale) -> float:
    """Returns a number as its axis shows it. One that cannot be drawn is missing."""
    if math.isinf(number):
        return math.nan
    is_plain = scale.factor == 1 and not scale.is_percent
    return number if is_plain else float(f"{number * scale.factor:.14g}")


def _doubles_back(marks: Marks) -> bool:
    places = [x for x, _ in marks.points]
    return marks.kind == "line" and places not in (sorted(places), sorted(places, reverse=True))
