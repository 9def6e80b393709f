"""Bars are told as a histogram only where their heights are those of bins."""

import audiograph
import numpy as np
import pytest
from findings import VALUES, at, landmarks, points

AGES = np.random.default_rng(1).normal(40, 10, 500)
DECADES = range(0, 81, 10)


def bins(axes, **options):
    found = audiograph.describe(axes, **options).distribution["bins"]
    return [b["count"] for b in found], [found[0]["from"]] + [b["to"] for b in found]


@pytest.mark.parametrize("style", [{}, {"rwidth": 0.8}, {"orientation": "horizontal"}])
@pytest.mark.parametrize(
    ("values", "wanted"),
    [(AGES, DECADES), (AGES, 10), (AGES, [0, 30, 40, 45, 80]), ([1, 2, 2, 3, 3, 3, 4, 9], 4)],
)
def test_a_histogram_has_the_bins_that_were_counted(axes, values, wanted, style):
    counts, edges, _ = axes.hist(values, wanted, **style)
    assert bins(axes) == (list(counts), pytest.approx(edges))
    assert ("unequal" in audiograph.describe(axes).text) == isinstance(wanted, list)


@pytest.mark.parametrize(
    ("wanted", "style"),
    [
        (DECADES, {"density": True}),
        ([0, 30, 40, 45, 80], {"density": True}),
        (DECADES, {"weights": np.full(500, 0.013)}),
    ],
)
def test_densities_and_weights_give_shares_and_no_count(axes, wanted, style):
    axes.hist(AGES, wanted, **style)
    assert bins(axes)[0] == pytest.approx(np.histogram(AGES, wanted)[0] / 500, abs=1e-5)
    assert "in all" not in audiograph.describe(axes).text


@pytest.mark.parametrize("direction", [1, -1])
@pytest.mark.parametrize(("density", "total"), [(False, 500), (True, 1)])
def test_running_totals_are_bars(axes, direction, density, total):
    axes.hist(AGES, DECADES, cumulative=direction, density=density)
    with pytest.warns(audiograph.AudiographWarning, match="cumulative"):
        found = audiograph.describe(axes)
    assert found.kind == "bars"
    assert found.series[0]["max"]["value"] == pytest.approx(total)


def test_bins_that_only_fall_are_a_histogram_when_asked(axes):
    axes.hist([1, 1, 1, 3, 3, 5], [0, 2, 4, 6])
    assert bins(axes, kind="histogram") == ([3, 2, 1], [0, 2, 4, 6])


def test_several_histograms_are_bars_named_by_their_bins(axes):
    (_, later), _, _ = axes.hist([AGES, AGES + 5], DECADES, label=["Now", "Later"])
    assert landmarks(axes)["Later"][1] == ("40 to 50", max(later))


def test_histograms_over_each_other_must_share_their_bins(axes):
    axes.hist(AGES, DECADES)
    later, _, _ = axes.hist(AGES + 5, DECADES, label="Later")
    assert landmarks(axes)["Later"][1] == ("40 to 50", max(later))
    axes.hist(AGES, 8)
    with pytest.raises(audiograph.AudiographError, match="same bins"):
        audiograph.describe(axes)


@pytest.mark.parametrize(("step", "width"), [(1, 1), (10, 0.8), (10, 8), (10, 10)])
def test_bars_on_numbers_are_not_bins(axes, step, width):
    places = np.arange(1, 5) * step
    axes.bar(places, VALUES, width)
    assert points(axes) == at(*map(str, places))
