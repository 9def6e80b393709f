"""Lists, series and frames reach the program as they are."""

from datetime import date, datetime, timedelta
from decimal import Decimal

import audiograph
import numpy as np
import pandas as pd
import polars as pl
import pytest
from findings import VALUES, at, landmarks, points

DAYS = ["2024-03-08", "2024-03-09", "2024-03-10", "2024-03-11"]
HOURS = [f"2024-03-08T{hour:02}:30:00" for hour in (0, 1, 2, 23)]


@pytest.mark.parametrize("make", [list, tuple, np.array, pd.Series, pl.Series])
def test_a_point_is_never_a_thousands_mark(make):
    assert [y for _, y in points(make([1.234, 950.0, 1.001, 2.125]))] == [1.234, 950, 1.001, 2.125]


def test_whole_numbers_beside_three_places_do_not_make_a_thousands_mark():
    assert [y for _, y in points([1.234, 950, Decimal("1.050"), 990])] == [1.234, 990, 1.05, 990]


@pytest.mark.parametrize(
    "data",
    [
        [5, None, 7],
        [5, float("nan"), 7],
        np.ma.array([5, 99, 7], mask=[False, True, False]),
        pd.Series([5, pd.NA, 7], dtype="Int64"),
        pl.Series([5, None, 7]),
    ],
)
def test_a_gap_is_missing_and_keeps_its_place(data):
    (series,) = audiograph.describe(data).series
    assert (series["count"], series["missing"], series["last"]["x"]) == (2, 1, "3")


@pytest.mark.parametrize("zone", [None, "UTC", "America/New_York", "Asia/Tokyo"])
@pytest.mark.parametrize("times", [DAYS, HOURS])
def test_times_stay_on_their_own_clock(zone, times):
    assert points(pd.Series(VALUES, pd.to_datetime(times).tz_localize(zone))) == at(*times)
    column = pl.Series(map(datetime.fromisoformat, times)).dt.replace_time_zone(zone)
    assert points(pl.DataFrame({"when": column, "level": VALUES})) == at(*times)


@pytest.mark.parametrize(
    ("index", "places"),
    [
        (pd.period_range("2023-11", periods=4, freq="M"), "2023-11 2023-12 2024-01 2024-02"),
        (
            pd.period_range("2024-01-01", periods=4, freq="W-FRI"),
            "2024-01-05 2024-01-12 2024-01-19 2024-01-26",
        ),
        (range(2020, 2024), "2020 2021 2022 2023"),
        (range(1500, 1504), "1 2 3 4"),
        ([1850, 1900, 1910, 2000], "1850 1900 1910 2000"),
        ([10, 20, 30, 40], "10 20 30 40"),
        (range(0, 20, 5), "0 5 10 15"),
        (pd.Index([0.5, 1.234, 2.5, 8], name="Dose"), "0.5 1.234 2.5 8"),
    ],
)
def test_an_index_places_the_points(index, places):
    assert points(pd.Series(VALUES, index)) == at(*places.split())


def test_the_row_numbers_of_a_filtered_frame_are_not_data():
    frame = pd.DataFrame({"Day": map(date.fromisoformat, DAYS), "Sales": VALUES}, [3, 8, 9, 40])
    assert landmarks(frame) == {"Sales": at(*DAYS)}


@pytest.mark.filterwarnings("ignore:Taken as a scatter")
@pytest.mark.parametrize(
    "choose",
    [
        lambda frame: frame[frame.a > -1],
        lambda frame: frame.sort_values("a").sample(50, random_state=1),
        lambda frame: frame.loc[list(range(20, 70))],
    ],
)
def test_leftover_row_numbers_change_nothing(choose):
    frame = choose(pd.DataFrame(np.random.default_rng(1).normal(size=(80, 2)), columns=["a", "b"]))
    assert audiograph.describe(frame).text == audiograph.describe(frame.reset_index(drop=True)).text


def test_a_series_is_told_that_its_uneven_index_was_left_out():
    series = pd.Series(VALUES, [3, 8, 9, 40])
    with pytest.warns(audiograph.AudiographWarning, match="rename_axis"):
        assert points(series) == at(*"1234")
    assert points(series.rename_axis("Dose")) == at("3", "8", "9", "40")


@pytest.mark.parametrize(
    "labels", [['-a, "b"', "NA", "Zürich; 東京", "x"], ["#a", "b", "# c", "//"]]
)
def test_labels_stay_text(labels):
    series = pd.Series(VALUES, pd.CategoricalIndex(labels, name="# in list"), name='--n, "m"')
    assert landmarks(series) == {'--n, "m"': at(*labels)}


def test_a_heading_that_is_a_number_is_not_a_value():
    assert points(pd.Series(VALUES, name=2024)) == at("1", "2", "3", "4")
    found = landmarks(pd.DataFrame({2023: VALUES, 2024: [1, 2, 3, 4]}, list("abcd")))
    assert found["Series 2023"] == at(*"abcd")


@pytest.mark.parametrize("is_by_ticker", [False, True])
def test_a_yfinance_frame_gives_each_tickers_close(is_by_ticker):
    close = pd.Series(VALUES, pd.to_datetime(DAYS).rename("Date"))
    stock = pd.DataFrame({"Close": close, "High": close + 1, "Volume": 1000})
    frame = pd.concat({"BRK-B": stock, "7203.T": stock * 2}, axis=1, names=["Ticker", "Price"])
    if not is_by_ticker:
        frame = frame.swaplevel(axis=1).sort_index(axis=1)
    expected = {"BRK-B": at(*DAYS), "7203.T": [(x, y * 2) for x, y in at(*DAYS)]}
    assert landmarks(frame) == landmarks(frame.reset_index()) == expected


def test_an_index_of_dates_and_symbols_gives_a_series_for_each_symbol():
    index = pd.MultiIndex.from_product([["A", "B"], pd.to_datetime(DAYS)], names=["Symbol", None])
    assert landmarks(pd.Series([1, 2, 3, 4, *VALUES], index))["B"] == at(*DAYS)


@pytest.mark.parametrize(
    ("keys", "names", "name", "highest"),
    [
        ([list("aabb"), [4, 6, 4, 6]], ["Make", "Doors"], "Doors 6", "a"),
        ([list("aabc"), [4, 6, 4, 8]], ["Make", "Doors"], None, "a, Doors 6"),
        ([[1, 1, 2, 2], [4, 6, 4, 6]], ["Class", "Doors"], "Doors 6", "Class 1"),
        ([[7, 7, 8, 8], pd.to_datetime(DAYS[:2] * 2)], ["Shop", "Date"], "Shop 7", DAYS[1]),
        ([[2023, 2023, 2024, 2024], [11, 12, 1, 2]], ["year", "month"], None, "2023-12"),
        ([[2023, 2023, 2024, 2024], [1, 2, 1, 2]], ["at", "at"], None, "at 2023, at 2"),
    ],
)
def test_the_levels_of_an_index_are_keys(keys, names, name, highest):
    series = pd.Series(VALUES, pd.MultiIndex.from_arrays(keys, names=names), name="Sales")
    assert landmarks(series)[name or "Sales"][1] == (highest, 9)


@pytest.mark.parametrize("name", ["date", None])
def test_years_and_their_twelve_months_are_dates(name):
    days = pd.Series(1, pd.date_range("2023-01-01", "2024-02-29", name=name))
    found = points(days.groupby([days.index.year, days.index.month]).sum())
    assert found[2:] == [("2023-02", 28), ("2024-02", 29)]


@pytest.mark.parametrize("data", [{1: 5, 2: 7}, {1, 2}, b"12", np.ones((3, 2)), 5, None])
def test_other_things_are_refused(data):
    with pytest.raises(TypeError, match="Give a path"):
        audiograph.describe(data)


@pytest.mark.parametrize(
    ("values", "opening"),
    [
        (pd.Series(list("abbccc"), name="Fruit"), "Bar chart of Count by Fruit: c is"),
        (pl.Series("Fruit", list("abbccc")), "Bar chart of Count by Fruit: c is"),
        (pd.Series(list("abbccc")), "Bar chart of Count: c is"),
        (pd.cut(pd.Series(range(1, 14), name="Age"), range(0, 16, 3)), "Histogram of Age:"),
        (pd.cut(pd.Series(range(1, 14)), range(0, 16, 3)), "Histogram of Value:"),
    ],
)
def test_counts_say_what_was_counted(values, opening):
    assert audiograph.describe(values.value_counts()).text.startswith(opening)


@pytest.mark.parametrize("make", [pd.DataFrame, pl.DataFrame])
def test_durations_are_numbers_of_a_named_unit(make):
    waits = [timedelta(hours=hours) for hours in VALUES] + [None]
    frame = make({"Desk": list("abcde"), "Wait": waits})
    assert landmarks(frame) == {"Wait (hours)": at(*"abcd")}


def test_a_series_with_no_name_is_named_by_its_index_or_its_unit():
    sizes = pd.DataFrame({"Fruit": list("abbccc")}).groupby("Fruit").size()
    assert audiograph.describe(sizes).text.startswith("Bar chart of Value by Fruit: c is")
    waits = audiograph.describe(pd.Series(pd.to_timedelta(VALUES, "h")))
    assert waits.title == "Duration"
    assert waits.text.startswith("Duration ended at 7 hours.")
