"""Whether a matplotlib artist leaves any mark. One that does not is no data."""

from importlib import import_module
from itertools import cycle
from typing import Any


def has_stroke(line: Any) -> bool:
    is_drawn = line.get_linestyle() != "None" and line.get_linewidth() > 0
    return is_drawn and _shows(line.get_color(), line.get_alpha())


def has_markers(line: Any) -> bool:
    if str(line.get_marker()).strip().lower() in ("none", "") or not line.get_markersize():
        return False
    colours = line.get_markerfacecolor(), line.get_markeredgecolor()
    return any(_shows(colour, line.get_alpha()) for colour in colours)


def is_painted(bar: Any) -> bool:
    has_edge = bar.get_linewidth() > 0 and _shows(bar.get_edgecolor())
    return bool(bar.get_visible() and (has_edge or _shows(bar.get_facecolor())))


def dots_in(collection: Any) -> list[tuple[float, float]]:
    # Colours that stand for numbers are otherwise worked out only at drawing.
    collection.update_scalarmappable()
    faces, edges = (
        cycle([colour[3] for colour in colours] or [0])
        for colours in (collection.get_facecolor(), collection.get_edgecolor())
    )
    sizes = cycle(collection.get_sizes().tolist() or [1])
    return [
        dot
        for dot, size, face, edge in zip(collection.get_offsets().tolist(), sizes, faces, edges)
        if None not in dot and size and (face or edge)
    ]


def _shows(colour: Any, alpha: float | None = None) -> bool:
    return bool(import_module("matplotlib.colors").to_rgba(colour, alpha)[3])
