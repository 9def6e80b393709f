"""Finds the bins of a histogram, which matplotlib keeps only as bars."""

import math
from itertools import pairwise

from ._errors import AudiographError, warn
from ._marks import Marks, tidy
from ._program import say


def edges_of(drawn: list[Marks]) -> list[float] | None:
    """Returns the edges of the bins, or None if each bar stands for the number that it is on."""
    apart = [_edges([marks], may_gap=False) for marks in drawn]
    if not all(apart):
        return _edges(drawn, may_gap=True)
    if any(edges != apart[0] for edges in apart):
        raise AudiographError(say("python-bins-differ"))
    return apart[0]


def _edges(drawn: list[Marks], may_gap: bool) -> list[float] | None:
    if len(drawn[0].bars) < 2 or len({len(marks.bars) for marks in drawn}) > 1:
        return None
    middles, widths = [], []
    for group in zip(*(marks.bars for marks in drawn)):
        ends = [float(end) for bar in group for end in (bar.start, bar.start + bar.size)]
        middles.append((min(ends) + max(ends)) / 2)
        widths.append(max(ends) - min(ends))
    if middles[1] <= middles[0] or not min(widths) > 0:
        return None
    # Bars that leave gaps all fill the same part of their bins.
    filled = (widths[0] + widths[1]) / 2 / (middles[1] - middles[0])
    widths = [width / filled for width in widths]
    bins = [(middle - width / 2, middle + width / 2) for middle, width in zip(middles, widths)]
    if filled > 1.001 or any(abs(a[1] - b[0]) > min(widths) / 1e6 for a, b in pairwise(bins)):
        return None

    is_centred = all(_is_whole(middle / widths[0]) for middle in middles)
    # hist stands its bars on 0.0, and bar on 0. Nothing else tells them apart.
    is_hist = all(isinstance(n, float) for n in drawn[0].bars[0]) and drawn[0].width != 0.8
    is_on_numbers = is_centred and (not is_hist or math.isclose(widths[0], 1))
    if is_on_numbers or not (math.isclose(filled, 1, rel_tol=1e-6) or (is_hist and may_gap)):
        return None
    return [tidy(edge, min(widths)) for edge in [bins[0][0], *(end for _, end in bins)]]


def counts_in(
    edges: list[float], heights: list[float], is_percent: bool, is_asked: bool
) -> list[float] | None:
    """Returns each bin's count or share, or None if the heights do not surely give one."""
    if not all(height >= 0 for height in heights) or not any(heights):
        return None
    if not is_asked and heights in (sorted(heights), sorted(heights, reverse=True)):
        warn(say("python-maybe-cumulative"))
        return None
    widths = [end - start for start, end in pairwise(edges)]
    areas = [height * width for height, width in zip(heights, widths)]
    if math.isclose(sum(areas), 1, rel_tol=1e-5):
        return areas
    if not is_percent and all(height.is_integer() for height in heights):
        return heights
    # In bins of one width, densities and weights are both in proportion to the shares.
    if math.isclose(min(widths), max(widths), rel_tol=1e-5):
        return [height / sum(heights) for height in heights]
    return None


def _is_whole(number: float) -> bool:
    return abs(number - round(number)) < 1e-6
