"""The words agree with what an axis shows, or say how they differ."""

import audiograph
import numpy as np
import pytest
from findings import VALUES, at, points
from matplotlib.ticker import EngFormatter, PercentFormatter

LABELS = list("abcd")


@pytest.mark.parametrize(
    ("size", "formatter"),
    [
        (1e6, lambda y, _: f"{y / 1e6:.1f}"),
        (1e6, lambda y, _: f"${y / 1e6:.0f}M"),
        (3600, lambda y, _: f"{y / 3600:.1f}"),
        (3.47, PercentFormatter(347)),
    ],
)
def test_values_are_told_as_their_ticks_show_them(axes, size, formatter):
    axes.bar(LABELS, np.array(VALUES) * size)
    axes.yaxis.set_major_formatter(formatter)
    axes.set_ylabel("Sales (millions)")
    assert points(axes) == at(*LABELS)


@pytest.mark.parametrize(
    "formatter",
    [
        "${x:,.0f}",
        EngFormatter(),
        lambda y, _: f"{y:,.0f}".replace(",", "."),
        lambda y, _: f"{y / 1e6:.1f}M" if y >= 1e6 else f"{y / 1e3:.0f}K",
    ],
)
def test_ticks_that_only_write_a_number_differently_change_nothing(axes, formatter):
    axes.bar(LABELS, np.array(VALUES) * 2e5)
    axes.yaxis.set_major_formatter(formatter)
    assert points(axes)[1] == ("b", 1_800_000)


def test_a_unit_on_the_ticks_is_kept(axes):
    axes.bar(LABELS, np.array(VALUES) * 1000)
    axes.yaxis.set_major_formatter(lambda y, _: f"{y / 1000:g} km")
    assert "highest at 9 km" in audiograph.describe(axes).text


@pytest.mark.parametrize("show", [abs, lambda y: -y, lambda y: y + 32, lambda y: 2**y])
def test_ticks_that_no_factor_explains_are_refused(axes, show):
    axes.bar(LABELS, [-5, 9, -2, 7])
    axes.yaxis.set_major_formatter(lambda y, _: f"{show(y):g}")
    with pytest.raises(audiograph.AudiographError, match="do not match"):
        audiograph.describe(axes)


def test_names_on_some_ticks_are_given_as_a_key(axes):
    axes.plot([1, 2, 3, 4], VALUES)
    axes.set_xticks([1, 4], ["Jan", "Apr"])
    assert "1 is Jan, 4 is Apr" in audiograph.describe(axes).text


@pytest.mark.parametrize("title", [None, "Mine"])
def test_a_line_on_log_axes_has_the_shape_that_is_drawn(axes, title):
    axes.loglog(10.0 ** np.arange(8), 10.0 ** -np.arange(8))
    axes.set(xlabel="Dose (mg)", ylabel="Cost ($)")
    text = audiograph.describe(axes, title=title).text
    assert "told as log10" in text
    assert "to minus 7 at log10 of x 7. It is close to a straight line." in text


def test_a_histogram_on_a_log_axis_has_even_bins(axes):
    axes.hist([2, 20, 30, 40, 200, 300], [1, 10, 100, 1000])
    axes.set(xscale="log", xlabel="Income ($)")
    found = audiograph.describe(axes)
    assert [(b["to"], b["count"]) for b in found.distribution["bins"]] == [(1, 1), (2, 3), (3, 2)]
    assert "told as log10" in found.text
    assert found.text.count("$") == 1


@pytest.mark.parametrize("draw", ["plot", "bar", "scatter"])
@pytest.mark.parametrize(
    ("setting", "note"),
    [
        ({"yscale": "log"}, "drawn on a log scale, told as linear"),
        ({"yscale": "symlog"}, "drawn on a symlog scale, told as linear"),
        ({"ylim": (10, 0)}, "drawn with the lowest at the top"),
    ],
)
def test_an_unusual_axis_is_named_in_the_text(axes, draw, setting, note):
    getattr(axes, draw)(range(2020, 2026), [*VALUES, 3, 4])
    axes.set(**setting)
    found = audiograph.describe(axes, title="Mine", detail="brief")
    assert note in found.text
    assert max(series["max"]["value"] for series in found.series) in (9, 2025)


def test_an_axis_that_runs_backwards_matters_to_a_line_and_not_to_bars(axes):
    axes.invert_xaxis()
    bars = axes.bar(range(4), VALUES)
    assert "drawn" not in audiograph.describe(axes).text
    bars.remove()
    axes.plot(VALUES)
    assert "x drawn with the lowest on the right" in audiograph.describe(axes).text


@pytest.mark.parametrize("colours", [None, list("rrrbbb"), [0, 0, 0, 1, 1, 1]])
def test_dots_of_several_colours_are_said_to_be_told_together(axes, colours):
    axes.scatter(range(6), [*VALUES, 3, 4], c=colours)
    assert ("all groups together" in audiograph.describe(axes).text) == bool(colours)


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ({"yscale": "log"}, "log10 of Old"),
        ({"ylim": (99, 0)}, "(drawn with the lowest at the top): Line"),
    ],
)
def test_several_lines_carry_the_note_too(axes, setting, words):
    axes.plot(VALUES, label="Old")
    axes.plot([10, 20, 30, 40], label="New")
    axes.set(**setting)
    assert words in audiograph.describe(axes).text
