"""Finds the lines, bars and dots that a matplotlib Axes draws."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from importlib import import_module
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from ._errors import AudiographError, warn
from ._ink import dots_in, has_markers, has_stroke, is_painted
from ._program import say
from ._text import plain


class Bar(NamedTuple):
    start: float
    size: float
    base: Any
    """As matplotlib keeps it, since its type tells which call drew the bar."""


@dataclass
class Marks:
    """One line, set of bars or set of dots, in the units of the axes."""

    kind: str
    label: str
    colour: Any
    points: list[tuple[float, float]]
    is_sideways: bool = False
    width: float = 0
    bars: list[Bar] = field(default_factory=list)
    """One for each point."""
    has_dots: bool = False
    has_errors: bool = False
    is_mixed: bool = False
    """Whether its dots differ in colour or shape."""


def drawn_on(axes: Any) -> list[Marks]:
    """Returns the marks in view that are of the kind drawn first, and warns of the rest."""
    found: list[Marks] = []
    for marks in _marks(axes) if axes.name == "rectilinear" else []:
        if owner := _owner_of_error_bar(marks, found):
            owner.has_errors = True
            continue
        low, high = axes.get_ybound() if marks.is_sideways else axes.get_xbound()
        marks.bars = [bar for bar, (x, _) in zip(marks.bars, marks.points) if low <= x <= high]
        marks.points = [point for point in marks.points if low <= point[0] <= high]
        marks.label = marks.label or _legend_entry(axes, marks)
        if marks.points:
            found.append(marks)
    if not found:
        raise AudiographError(say("python-nothing-drawn"))
    if found[0].kind == "steps":
        raise AudiographError(say("python-steps"))
    drawn = [marks for marks in found if marks.kind == found[0].kind]
    # pandas draws stacked lines and areas at their running totals.
    if found[0].kind == "line" and len(drawn) > 1 and hasattr(axes, "_stacker_pos_prior"):
        raise AudiographError(say("python-stacked-lines"))
    _check_bases(axes, drawn)
    for other in sorted({marks.kind for marks in found} - {found[0].kind}):
        warn(say("python-left-out", choice=other, first=say("python-marks", choice=found[0].kind)))
    for twin in axes.figure.axes:
        if twin is not axes and twin.bbox.bounds == axes.bbox.bounds and twin.has_data():
            warn(say("python-second-scale"))
    return _as_one(drawn) if drawn[0].kind == "bars" else drawn


def _as_one(drawn: list[Marks]) -> list[Marks]:
    """Joins bars that were drawn in several calls only for their colours, as gains and losses."""
    pairs = [pair for marks in drawn for pair in zip(marks.points, marks.bars)]
    filled = [x for (x, y), _ in pairs if abs(y) > 0]
    signs = [{y > 0 for _, y in marks.points if abs(y) > 0} for marks in drawn]
    is_named = any(m.label for m in drawn) and signs not in ([{True}, {False}], [{False}, {True}])
    # Bars that stand side by side are off the whole numbers.
    is_apart = len(set(filled)) == len(filled) and all(x.is_integer() for (x, _), _ in pairs)
    if len(drawn) == 1 or is_named or not is_apart:
        return drawn
    # A bar of no height only keeps the place of one in another call.
    kept = {point[0]: (point, bar) for point, bar in sorted(pairs, key=lambda p: abs(p[0][1]) > 0)}
    points, bars = zip(*(kept[x] for x in sorted(kept)))
    return [replace(drawn[0], label="", points=list(points), bars=list(bars))]


def _owner_of_error_bar(line: Marks, earlier: list[Marks]) -> Marks | None:
    """seaborn draws each as a plain line, perhaps with caps, through a bar or a dot."""
    if line.kind != "line" or line.label or len(line.points) not in (2, 8):
        return None
    ends = line.points[3:5] or line.points
    for marks in (marks for marks in earlier if marks.bars or marks.has_dots):
        a, b = (end[marks.is_sideways] for end in ends)
        if a == b and any(math.isclose(a, x, abs_tol=1e-9) for x, _ in marks.points):
            return marks
    return None


def _check_bases(axes: Any, drawn: list[Marks]) -> None:
    """A bar is told by its length, which is its level only if it stands on zero."""
    scale = axes.get_xscale() if drawn[0].is_sideways else axes.get_yscale()
    # On a log scale, pandas stands bars on 1.
    floors = (0, 1) if scale == "log" else (0,)
    tops: dict[float, list[float]] = {}
    raised = []
    for marks in drawn:
        for (x, y), bar in zip(marks.points, marks.bars):
            if abs(y) > 0:
                tops.setdefault(x, []).append(bar.base + y)
                raised += [] if bar.base in floors else [(x, bar.base)]
    if not all(any(math.isclose(base, top) for top in tops[x]) for x, base in raised):
        raise AudiographError(say("python-floating-bars"))
    if raised:
        warn(say("python-stacked-bars"))


def _marks(axes: Any) -> Iterator[Marks]:
    """Yields what is drawn in the units of the data, which a line such as axhline's is not."""
    bars: dict[Any, Any] = {}
    trimmings: set[Any] = set()
    for group in axes.containers:
        if hasattr(group, "datavalues"):
            bars.update({bar: group for bar in list(filter(is_painted, group))[:1]})
        else:
            # The caps of error bars, and the baseline under stems.
            trimmings.update(part for part in group.get_children() if part is not group[0])
    for artist in axes.get_children():
        if not artist.get_visible() or artist in trimmings:
            continue
        if artist in bars:
            yield _bars(bars[artist])
        elif artist in axes.lines and artist.get_transform() == axes.transData:
            kind, has_dots = "line" if has_stroke(artist) else "scatter", has_markers(artist)
            points = artist.get_xydata().tolist() if kind == "line" or has_dots else []
            if artist.get_drawstyle() == "steps-post":
                # Ties make several steps at one place, and the last is the level from there on.
                points = [list(tied)[-1] for _, tied in groupby(points, lambda point: point[0])]
            yield Marks(kind, _label(artist), artist.get_color(), points, has_dots=has_dots)
        elif type(artist).__name__ == "PathCollection":
            dots = dots_in(artist)
            looks = len(set(map(tuple, artist.get_facecolor()))), len(artist.get_paths())
            is_mixed = max(looks) > 1 or artist.get_array() is not None
            yield Marks("scatter", _label(artist), None, dots, is_mixed=is_mixed)
        elif _is_steps(artist) and artist.get_data_transform() == axes.transData:
            yield Marks("steps", "", None, artist.get_path().vertices.tolist())


def _is_steps(artist: Any) -> bool:
    """Whether it is an outline with only square corners, and more of them than a box has."""
    if type(artist).__name__ not in ("Polygon", "StepPatch") or not is_painted(artist):
        return False
    corners = artist.get_path().vertices.tolist()
    return len(corners) > 5 and all(a == c or b == d for (a, b), (c, d) in pairwise(corners))


def _bars(bars: Any) -> Marks:
    is_sideways = bars.orientation == "horizontal"
    spans = [
        Bar(b.get_y(), b.get_height(), b.get_x())
        if is_sideways
        else Bar(b.get_x(), b.get_width(), b.get_y())
        for b in bars
    ]
    values = [float(b.get_width() if is_sideways else b.get_height()) for b in bars]
    values = [y if is_painted(bar) or not y else math.nan for bar, y in zip(bars, values)]
    points = [(tidy(start + size / 2, size), y) for (start, size, _), y in zip(spans, values)]
    label, width = _label(bars) or _label(bars[0]), abs(float(spans[0][1]))
    return Marks("bars", label, bars[0].get_facecolor(), points, is_sideways, width, spans)


def tidy(place: float, width: float) -> float:
    """Undoes the rounding in a bar's edge or middle, which is under a billionth of its width."""
    return round(float(place), 9 - math.floor(math.log10(abs(width) or 1))) + 0.0


def _label(artist: Any) -> str:
    label = str(artist.get_label() or "")
    return "" if label.startswith("_") or label == "None" else plain(label)


def _legend_entry(axes: Any, marks: Marks) -> str:
    """Returns the name that only the legend gives, found by colour as a reader would."""
    legend, same = axes.get_legend(), import_module("matplotlib.colors").same_color
    if legend is None or marks.colour is None:
        return ""
    getter = "get_facecolor" if marks.kind == "bars" else "get_color"
    names = [
        plain(text.get_text())
        for key, text in zip(legend.legend_handles, legend.get_texts())
        if hasattr(key, getter) and same(getattr(key, getter)(), marks.colour)
    ]
    return names[0] if len(names) == 1 else ""
