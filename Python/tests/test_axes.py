"""A matplotlib Axes is told as it is drawn."""

from contextlib import nullcontext

import audiograph
import numpy as np
import pandas as pd
import pytest
from findings import VALUES, at, landmarks, points
from matplotlib.ticker import PercentFormatter

LABELS = ["North", '-a, "b"', "East", "West"]
STEPS = np.arange(4)


def test_the_title_and_labels_give_the_names_and_unit(axes):
    axes.plot([1, 2, 4, 8], VALUES)
    axes.set(title='--Run "7", b', xlabel="Dose", ylabel="Temperature (°C)")
    text = audiograph.describe(axes).text
    assert text.startswith('Line chart of --Run "7", b, Temperature (°C) by Dose')
    assert "9 °C at Dose 2" in text
    assert audiograph.describe(axes, title="Mine").title == "Mine"


def test_reference_lines_error_bars_and_hidden_lines_are_not_data(axes):
    axes.axhline(100)
    axes.axvline(2)
    axes.axline((0, 0), slope=50)
    axes.hlines(200, 0, 3)
    axes.plot(STEPS, STEPS * 99, visible=False)
    axes.errorbar(STEPS, VALUES, yerr=30, capsize=2)
    axes.fill_between(STEPS, 0, 300)
    assert points(axes) == at("0", "1", "2", "3")


def test_only_what_is_in_view_is_told(axes):
    axes.plot(range(6), [99, *VALUES, -99])
    axes.set_xlim(0.5, 4.5)
    assert points(axes) == at("1", "2", "3", "4")


@pytest.mark.parametrize(
    ("frequency", "zone", "form"),
    [
        ("D", None, "%Y-%m-%d"),
        ("B", None, "%Y-%m-%d"),
        ("W-FRI", None, "%Y-%m-%d"),
        ("D", "Asia/Tokyo", "%Y-%m-%d"),
        ("7min", "America/New_York", "%Y-%m-%dT%H:%M:%S"),
    ],
)
@pytest.mark.parametrize("is_by_pandas", [False, True])
def test_a_date_axis_gives_its_dates(axes, frequency, zone, form, is_by_pandas):
    times = pd.date_range("2024-03-08", periods=4, freq=frequency, tz=zone)
    if is_by_pandas:
        pd.Series(VALUES, times).plot(ax=axes)
    else:
        axes.plot(times, VALUES)
    assert points(axes) == at(*times.strftime(form))


def test_each_line_keeps_its_own_name_and_places(axes):
    axes.plot(STEPS, VALUES)
    axes.plot(STEPS + 0.5, VALUES)
    axes.legend(["Close", "EUR/USD"])
    assert landmarks(axes) == {"Close": at(*"0123"), "EUR/USD": at("0.5", "1.5", "2.5", "3.5")}
    assert "issing" not in audiograph.describe(axes).text


@pytest.mark.parametrize(
    "draw",
    [
        lambda axes: axes.bar(LABELS, VALUES, yerr=1, capsize=2),
        lambda axes: axes.barh(LABELS, VALUES),
        lambda axes: axes.bar(STEPS, VALUES, tick_label=LABELS, align="edge"),
        lambda axes: [axes.bar(label, value) for label, value in zip(LABELS, VALUES)],
        lambda axes: [axes.bar(LABELS[part], VALUES[part]) for part in (slice(3), slice(3, 4))],
        lambda axes: pd.Series(VALUES, LABELS).plot.barh(ax=axes),
    ],
)
def test_bars_keep_their_labels(axes, draw):
    draw(axes)
    assert audiograph.describe(axes).kind == "bars"
    assert points(axes) == at(*LABELS)


@pytest.mark.parametrize("kind", ["bar", "barh"])
@pytest.mark.parametrize("stacked", [False, True])
def test_grouped_and_stacked_bars_give_their_own_values(axes, kind, stacked):
    frame = pd.DataFrame({"Old": [10, 20, 30, 40], "New": VALUES}, LABELS)
    frame.plot(kind=kind, stacked=stacked, ax=axes)
    with pytest.warns(audiograph.AudiographWarning, match="stacked") if stacked else nullcontext():
        assert landmarks(axes)["New"] == at(*LABELS)


def test_bars_side_by_side_share_their_year(axes):
    axes.bar(STEPS + 2020 - 0.2, [1, 2, 3, 4], 0.4, label="Old")
    axes.bar(STEPS + 2020 + 0.2, VALUES, 0.4, label="New")
    assert landmarks(axes)["New"] == at("2020", "2021", "2022", "2023")


def test_a_histogram_keeps_its_bins(axes):
    axes.hist([0.05, 0.15, 0.15, 0.15, 0.25, 0.25], bins=[0, 0.1, 0.2, 0.3])
    bins = audiograph.describe(axes).distribution["bins"]
    assert [(b["from"], b["to"], b["count"]) for b in bins] == [
        (0, 0.1, 1),
        (0.1, 0.2, 3),
        (0.2, 0.3, 2),
    ]


@pytest.mark.parametrize(
    ("formatter", "whole"),
    [(PercentFormatter(1), 1), (PercentFormatter(), 100), (PercentFormatter(5), 5), ("{x:.0%}", 1)],
)
def test_percentages_are_told_as_the_axis_shows_them(axes, formatter, whole):
    axes.bar(LABELS, np.array(VALUES) / 100 * whole)
    axes.yaxis.set_major_formatter(formatter)
    assert points(axes) == at(*LABELS)
    assert "at 9%" in audiograph.describe(axes).text


def test_percentages_along_the_axis_place_the_points(axes):
    axes.plot([0.07, 0.14, 0.21, 0.28], VALUES)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    assert points(axes) == at("7", "14", "21", "28")


def test_a_scatter_plot_has_all_its_dots_and_not_its_fitted_line(axes):
    x, y = np.random.default_rng(1).normal(size=(2, 40))
    axes.scatter(x[:20], y[:20])
    axes.plot(x[20:], y[20:], "o")
    axes.plot([-1, 1], [-50, 50])
    axes.set(xlabel="Close", ylabel="Volume")
    with pytest.warns(audiograph.AudiographWarning, match="Left out: the line"):
        found = audiograph.describe(axes)
    assert found.relation["r"] == pytest.approx(np.corrcoef(x, y)[0, 1])


def test_a_second_scale_is_said_to_be_left_out(axes):
    axes.plot(VALUES)
    axes.twinx().plot([100, 200])
    with pytest.warns(audiograph.AudiographWarning, match="second scale"):
        assert points(axes) == at(*"0123")


@pytest.mark.parametrize(
    ("draw", "cause"),
    [
        (lambda axes: axes.pie(VALUES), "no lines"),
        (lambda axes: axes.boxplot([VALUES, VALUES]), "several values"),
        (lambda axes: axes.boxplot([VALUES, VALUES], patch_artist=True), "several values"),
        (lambda axes: axes.plot(VALUES, LABELS), "not numbers"),
        (lambda axes: pd.DataFrame({"a": VALUES, "b": VALUES}).plot.area(ax=axes), "Stacked"),
        (lambda axes: pd.Series(range(16), list("abcdefghijklmnop")).plot(ax=axes), "only some"),
        (lambda axes: axes.plot(np.cos(np.arange(7)), np.sin(np.arange(7))), "doubles back"),
        (lambda axes: axes.bar(LABELS, VALUES, bottom=[0, 5, 14, 16]), "waterfall"),
        (lambda axes: axes.barh(LABELS, VALUES, left=100), "waterfall"),
        (lambda axes: axes.hist(VALUES, histtype="step"), 'histtype="bar"'),
        (lambda axes: axes.hist(VALUES, histtype="stepfilled"), 'histtype="bar"'),
        (lambda axes: [axes.stairs(VALUES), axes.plot(VALUES)], 'histtype="bar"'),
    ],
)
def test_what_would_be_told_falsely_is_refused(axes, draw, cause):
    draw(axes)
    with pytest.raises(audiograph.AudiographError, match=cause):
        audiograph.describe(axes)


@pytest.mark.parametrize("has_caps", [False, True])
@pytest.mark.parametrize("style", ["bar", "barh", "dots"])
def test_error_bars_drawn_as_plain_lines_are_not_data(axes, style, has_caps):
    axes.plot(LABELS, VALUES, "o-") if style == "dots" else getattr(axes, style)(LABELS, VALUES)
    for x, y in enumerate(VALUES):
        line = [(x, y - 1), (x, y + 1)]
        if has_caps:
            low, high = ([(x - 0.1, end), (x + 0.1, end)] for end in (y - 1, y + 1))
            line = [*low, (np.nan, np.nan), *line, (np.nan, np.nan), *high]
        axes.plot(*np.transpose(line)[:: -1 if style == "barh" else 1])
    assert audiograph.describe(axes).kind == "bars"
    assert points(axes) == at(*LABELS)


def test_steps_with_ties_give_the_level_after_each(axes):
    axes.ecdf([1, 2, 2, 4])
    assert points(axes) == [("1", 0.25), ("4", 1), ("1", 0.25), ("4", 1)]


@pytest.mark.parametrize("is_padded", [False, True])
def test_gains_and_losses_drawn_apart_are_one_series(axes, is_padded):
    years, profits = STEPS + 2020, np.array([5, -1, 7, -4])
    for name, own in [("Gain", profits > 0), ("Loss", profits < 0)]:
        axes.bar(*((years, profits * own) if is_padded else (years[own], profits[own])), label=name)
    assert points(axes) == [("2020", 5), ("2022", 7), ("2023", -4), ("2023", -4)]


def test_a_common_label_still_names_the_chart(axes):
    axes.scatter(pd.date_range("2024-03-04", periods=4), VALUES)
    axes.set_ylabel("Price")
    assert audiograph.describe(axes).text.startswith("Price was 7")


def test_bars_with_no_name_are_named_by_their_axis(axes):
    axes.barh(LABELS, VALUES)
    axes.set_ylabel("Region")
    assert audiograph.describe(axes).text.startswith("Bar chart of Value by Region:")


@pytest.mark.parametrize("labels", [["a", "b", "c", "Total"], ["Mar", "Jan", "Q1", "# 4"]])
def test_every_bar_that_is_drawn_is_told(axes, labels):
    axes.bar(labels, [1, 2, 4, 7])
    assert points(axes) == [(labels[0], 1), (labels[3], 7), (labels[0], 1), (labels[3], 7)]


def test_a_name_is_kept_whole(axes):
    name = "Ratio 1:2, " + "long " * 20 + "name"
    axes.plot(VALUES, label=name)
    axes.plot(VALUES[::-1], label="Volume")
    assert list(landmarks(axes)) == [name, "Volume"]
