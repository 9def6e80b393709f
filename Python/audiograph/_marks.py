"""Finds the lines, bars and dots that a matplotlib Axes draws."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from ._errors import AudiographError, warn

INSTEAD = "Give the series or frame that it was drawn from."


@dataclass
class Marks:
    """One line, set of bars or set of dots, in the units of the axes."""

    kind: str
    label: str
    colour: Any
    points: list[tuple[float, float]]
    is_sideways: bool = False
    width: float = 0
    edges: list[tuple[float, float]] = field(default_factory=list)


def drawn_on(axes: Any) -> list[Marks]:
    """Returns the marks in view that are of the kind drawn first, and warns of the rest."""
    found = []
    for marks in _marks(axes) if axes.name == "rectilinear" else []:
        low, high = axes.get_ybound() if marks.is_sideways else axes.get_xbound()
        marks.points = [point for point in marks.points if low <= point[0] <= high]
        marks.label = marks.label or _legend_entry(axes, marks)
        if marks.points:
            found.append(marks)
    if not found:
        raise AudiographError(f"The Axes has no lines, bars or scatter plot in view. {INSTEAD}")
    drawn = [marks for marks in found if marks.kind == found[0].kind]
    # pandas draws stacked lines and areas at their running totals.
    if found[0].kind == "line" and len(drawn) > 1 and hasattr(axes, "_stacker_pos_prior"):
        raise AudiographError(f"Stacked lines do not hold their own values. {INSTEAD}")
    if others := sorted({marks.kind for marks in found} - {found[0].kind}):
        warn(f"Left out: the {' and '.join(others)}, drawn after the {found[0].kind}.")
    for twin in axes.figure.axes:
        if twin is not axes and twin.bbox.bounds == axes.bbox.bounds and twin.has_data():
            warn("Left out: what is drawn against the second scale, which is an Axes of its own.")
    return drawn


def _marks(axes: Any) -> Iterator[Marks]:
    """Yields what is drawn in the units of the data, which a line such as axhline's is not."""
    bars: dict[Any, Any] = {}
    trimmings: set[Any] = set()
    for group in axes.containers:
        if hasattr(group, "datavalues"):
            bars.update({bar: group for bar in group[:1]})
        else:
            # The caps of error bars, and the baseline under stems.
            trimmings.update(part for part in group.get_children() if part is not group[0])
    for artist in axes.get_children():
        if not artist.get_visible() or artist in trimmings:
            continue
        if artist in bars:
            yield _bars(bars[artist])
        elif artist in axes.lines and artist.get_transform() == axes.transData:
            kind = "scatter" if artist.get_linestyle() == "None" else "line"
            yield Marks(kind, _label(artist), artist.get_color(), artist.get_xydata().tolist())
        elif type(artist).__name__ == "PathCollection":
            dots = [dot for dot in artist.get_offsets().tolist() if None not in dot]
            yield Marks("scatter", _label(artist), None, dots)


def _bars(bars: Any) -> Marks:
    is_sideways = bars.orientation == "horizontal"
    spans = [
        (b.get_y(), b.get_height()) if is_sideways else (b.get_x(), b.get_width()) for b in bars
    ]
    values = [float(b.get_width() if is_sideways else b.get_height()) for b in bars]
    points = [(tidy(start + size / 2, size), y) for (start, size), y in zip(spans, values)]
    label, width = _label(bars) or _label(bars[0]), abs(float(spans[0][1]))
    edges = [(tidy(start, width), tidy(start + size, width)) for start, size in spans]
    return Marks("bars", label, bars[0].get_facecolor(), points, is_sideways, width, edges)


def tidy(place: float, width: float) -> float:
    """Undoes the rounding in a bar's edge or middle, which is under a billionth of its width."""
    return round(float(place), 9 - math.floor(math.log10(abs(width) or 1))) + 0.0


def _label(artist: Any) -> str:
    label = str(artist.get_label() or "")
    return "" if label.startswith("_") or label == "None" else label


def _legend_entry(axes: Any, marks: Marks) -> str:
    """Returns the name that only the legend gives, found by colour as a reader would."""
    legend, same = axes.get_legend(), import_module("matplotlib.colors").same_color
    if legend is None or marks.colour is None:
        return ""
    getter = "get_facecolor" if marks.kind == "bars" else "get_color"
    names = [
        str(text.get_text())
        for key, text in zip(legend.legend_handles, legend.get_texts())
        if hasattr(key, getter) and same(getattr(key, getter)(), marks.colour)
    ]
    return names[0] if len(names) == 1 else ""
