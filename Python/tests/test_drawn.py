"""The words follow the clock, text and ink that a figure shows, and not what lies behind them."""

from zoneinfo import ZoneInfo

import audiograph
import matplotlib
import numpy as np
import pandas as pd
import pytest
from findings import VALUES, at, landmarks, points
from matplotlib import dates
from matplotlib.figure import Figure

LABELS = list("abcd")
NEW_YORK = ZoneInfo("America/New_York")


def clock(*hours):
    return at(*(f"2024-01-08T{hour:02}:30:00" for hour in hours))


@pytest.mark.parametrize("own_zone", [None, "UTC", "Asia/Tokyo"])
@pytest.mark.parametrize(
    "formatter",
    [
        lambda: dates.DateFormatter("%H:%M", tz=NEW_YORK),
        lambda: dates.AutoDateFormatter(dates.AutoDateLocator(), tz="America/New_York"),
        lambda: dates.ConciseDateFormatter(dates.AutoDateLocator(), tz=NEW_YORK),
    ],
)
def test_times_are_on_the_formatters_clock(axes, formatter, own_zone):
    times = pd.date_range("2024-01-08 18:30", periods=4, freq="h", tz="UTC")
    axes.plot(times.tz_convert(own_zone), VALUES)
    axes.xaxis.set_major_formatter(formatter())
    assert points(axes) == clock(13, 14, 15, 16)


def test_matplotlibs_own_zone_is_the_clock_of_an_axis_with_none(axes):
    with matplotlib.rc_context({"timezone": "America/New_York"}):
        axes.plot(pd.date_range("2024-01-08 18:30", periods=4, freq="h"), VALUES)
        assert points(axes) == clock(13, 14, 15, 16)


@pytest.mark.parametrize("own_zone", [None, "Asia/Tokyo"])
def test_days_keep_their_dates_on_any_clock(axes, own_zone):
    days = pd.date_range("2024-01-08", periods=4, tz=own_zone)
    axes.plot(days, VALUES)
    axes.xaxis.set_major_formatter(dates.DateFormatter("%b", tz=NEW_YORK))
    assert points(axes) == at(*days.strftime("%Y-%m-%d"))


@pytest.mark.parametrize(("form", "first"), [("%H:%M", 14), ("%b %d", 9)])
def test_the_datas_clock_gives_way_only_to_one_that_is_drawn(axes, form, first):
    axes.plot(pd.date_range("2024-01-08 09:30", periods=4, freq="h", tz=NEW_YORK), VALUES)
    axes.xaxis.set_major_formatter(dates.DateFormatter(form))
    assert points(axes) == clock(*range(first, first + 4))


def test_an_hour_that_the_clocks_repeat_has_both_its_values(axes):
    axes.plot(pd.date_range("2024-11-03 00:30", periods=4, freq="h", tz=NEW_YORK), VALUES)
    assert points(axes) == at(*(f"2024-11-03T0{hour}:30:00" for hour in (0, 1, 1, 2)))


def test_the_figures_title_and_labels_name_its_axes(axes):
    axes.plot([1, 2, 4, 8], VALUES)
    axes.figure.suptitle("Trial 7")
    axes.figure.supxlabel("Dose")
    axes.figure.supylabel("Heat (°C)")
    axes.set_title("Mice")
    assert audiograph.describe(axes).text.startswith(
        "Line chart of Trial 7, Mice, Heat (°C) by Dose"
    )
    assert audiograph.describe(axes, title="Mine").title == "Mine"


def test_a_title_over_several_panels_does_not_hide_which_is_told():
    figure = Figure()
    figure.suptitle("Price and volume")
    part = figure.subfigures(2)[1]
    part.suptitle("March")
    axes = part.subplots(2)[1]
    axes.bar(LABELS, VALUES)
    axes.set_ylabel("Volume")
    assert audiograph.describe(axes).title == "Price and volume, March, Volume"


@pytest.mark.parametrize(
    ("size", "formatter", "label", "words"),
    [
        (100, "${x:,.0f}", "", "highest at $900."),
        (-100, "${x:,.0f}", "GDP", "$900"),
        (100, r"\${x:,.0f}", "Sales", "highest at $900."),
        (100, "R$ {x:.0f}", "Sales", "highest at R$900."),
        (100, "CHF {x:.0f}", "Sales", "highest at 900 CHF."),
        (1, "${x:.0f}$", "Sales", "highest at 9."),
        (1e3, lambda y, _: f"€{y / 1e3:.0f}K", "Sales", "highest at €9,000."),
    ],
)
def test_a_currency_on_the_ticks_is_kept(axes, size, formatter, label, words):
    axes.bar(LABELS, np.array(VALUES) * size)
    axes.yaxis.set_major_formatter(formatter)
    axes.set_ylabel(label)
    assert words in audiograph.describe(axes).text


def test_a_currency_does_not_displace_the_size_in_a_label(axes):
    axes.bar(LABELS, VALUES)
    axes.yaxis.set_major_formatter("${x:.0f}")
    axes.set_ylabel("Sales in millions")
    text = audiograph.describe(axes).text
    assert "9 million $" in text or "$9 million" in text


def test_a_currency_along_the_axis_is_kept(axes):
    axes.scatter([10, 20, 40, 80], VALUES)
    axes.xaxis.set_major_formatter("£{x:.0f}")
    axes.set_xlabel("Rent")
    assert "£80" in audiograph.describe(axes).text


@pytest.mark.parametrize(
    ("written", "drawn"),
    [
        (r"CO$_2$ in $\mu$g per m$^{3}$", "CO₂ in μg per m³"),
        (r"$\Delta T_\mathrm{max}$ at 20$^\circ$C", "Δ T max at 20°C"),
        (r"$\frac{a+b}{2}\times10^{-3}$", "(a+b)/2×10⁻³"),
        (r"$e^{-x}\,\sqrt{n}$", "e^(-x) √n"),
        (r"$\log_{10}\bar{x}$ for $n = 5$", "log₁₀ bar x for n = 5"),
        (r"From \$5 to \$10", "From $5 to $10"),
        ("From $5-$10, in US$ and CA$", "From $5-$10, in US$ and CA$"),
        ("Two\nlines\0", "Two lines"),
    ],
)
def test_mathtext_is_told_as_it_is_drawn(axes, written, drawn):
    axes.bar([written, *LABELS[1:]], VALUES)
    axes.set_title(written)
    found = audiograph.describe(axes)
    assert (found.title, found.series[0]["first"]["x"]) == (drawn, drawn)


def test_mathtext_in_legends_and_axis_labels_is_told_as_it_is_drawn(axes):
    axes.plot(VALUES, label=r"$\alpha$")
    second = axes.plot(VALUES[::-1])
    axes.legend(second, [r"$\beta$"])
    axes.set(xlabel="Time $t$", ylabel=r"Heat ($^\circ$C)")
    assert list(landmarks(axes)) == ["α", "β"]
    assert "$" not in audiograph.describe(axes).text


@pytest.mark.parametrize(
    ("draw", "style"),
    [
        ("plot", {"alpha": 0, "marker": "o"}),
        ("plot", {"color": "none"}),
        ("plot", {"color": (1, 0, 0, 0)}),
        ("plot", {"linewidth": 0}),
        ("plot", {"linestyle": ""}),
        ("scatter", {"alpha": 0, "c": VALUES}),
        ("scatter", {"s": 0}),
        ("bar", {"alpha": 0}),
        ("bar", {"color": "none"}),
    ],
)
def test_what_leaves_no_mark_is_not_data(axes, draw, style):
    getattr(axes, draw)(range(4), [50, 60, 70, 80], **style)
    axes.plot(VALUES)
    assert points(axes) == at(*"0123")


@pytest.mark.parametrize(
    ("draw", "style", "kind"),
    [
        ("plot", {"linewidth": 0, "marker": "o"}, "scatter"),
        ("scatter", {"facecolors": "none", "edgecolors": "red"}, "scatter"),
        ("scatter", {"marker": "x", "c": VALUES}, "scatter"),
        ("bar", {"fill": False}, "bars"),
    ],
)
def test_an_outline_is_a_mark(axes, draw, style, kind):
    getattr(axes, draw)([1, 2, 4, 8], VALUES, **style)
    assert audiograph.describe(axes).kind == kind


def test_one_unseen_bar_is_missing(axes):
    axes.bar(["z", *LABELS], [99, *VALUES])[0].set_visible(False)
    assert points(axes) == at(*LABELS)


def test_bars_on_unseen_bars_float(axes):
    axes.bar(LABELS, [0, 5, 14, 16], alpha=0)
    axes.bar(LABELS, VALUES, bottom=[0, 5, 14, 16])
    with pytest.raises(audiograph.AudiographError, match="waterfall"):
        audiograph.describe(axes)
