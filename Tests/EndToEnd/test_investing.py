"""Measures beside TA-Lib, and portfolios and news through every output."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import talib
from rig import ROOT, closes, read_wav, run

DATA = ROOT / "Data"
TRADES, POSITIONS = DATA / "portfolio/trades.csv", DATA / "portfolio/positions.csv"
PRICES = [DATA / "ACME.csv", DATA / "BOLT.csv"]
WALK = np.round(100 * np.exp(np.cumsum(np.random.default_rng(7).normal(0, 0.02, 400))), 2)


def described(*words):
    return json.loads(run("describe", *words, "--format", "json").stdout)


def every_value(*words):
    answers = run("explore", *words, "--format", "json", stdin="next\n" * len(WALK)).stdout
    points = {point["index"]: point["value"] for point in map(json.loads, answers.splitlines())}
    return np.array(list(points.values()))


@pytest.mark.parametrize(
    ("measure", "wanted"),
    [
        ("rsi", talib.RSI(WALK, 14)),
        ("average-50", talib.SMA(WALK, 50)),
        ("average-3", talib.SMA(WALK, 3)),
        ("macd", talib.EMA(WALK, 12) - talib.EMA(WALK, 26)),
        ("return", talib.ROC(WALK, 1)),
        ("drawdown", 100 * (WALK / np.maximum.accumulate(WALK) - 1)),
    ],
)
def test_a_measure_agrees_with_ta_lib_at_every_point(measure, wanted):
    found = every_value(closes(Path("walk.csv"), WALK), "--measure", measure)
    np.testing.assert_allclose(found, wanted[~np.isnan(wanted)], rtol=0, atol=1e-8)


def test_the_macd_and_its_signal_line_end_where_ta_libs_do():
    line, signal, _ = talib.MACD(WALK)
    told = described(closes(Path("walk.csv"), WALK), "--measure", "macd")
    assert told["series"][0]["last"]["value"] == pytest.approx(line[-1])
    assert f"signal line, {signal[-1]:.2f}".replace("-", "minus ") in told["text"]


@pytest.mark.parametrize("measure", ["total-return", "return", "drawdown", "volume", "rsi", "macd"])
def test_a_measure_goes_through_every_output(measure):
    words = [PRICES[0], "--measure", measure, "--every", "month"]
    name = described(*words)["series"][0]["name"]
    assert name.startswith("ACME ")
    assert name in run("list", *words).stdout
    assert name in run("render", *words, "-o", "out.wav").stderr
    assert name in run("page", *words, "-o", "-").stdout


def test_a_price_and_its_average_share_one_scale():
    Path("both.csv").write_text("Date,Close,Mean\n2024-01-02,10,20\n2024-01-03,30,25\n")
    told = run("render", "both.csv", "--column", "Close", "--column", "Mean", "-o", "out.wav")
    assert "10" in told.stderr and "30" in told.stderr and "%" not in told.stderr


def test_a_portfolio_is_charted_as_it_is_told_and_compared_with_the_rest():
    told = json.loads(run("portfolio", TRADES, *PRICES, "--format", "json").stdout)
    chart = described(*PRICES, "--holdings", TRADES)
    assert chart["series"][0]["last"]["value"] == pytest.approx(told["totals"][0]["value"])
    assert chart["series"][0]["changePercent"] == pytest.approx(told["returnPercent"])
    assert "time-weighted" in chart["text"]
    compared = described(*PRICES, DATA / "KORN.csv", "--holdings", TRADES)
    assert [series["name"] for series in compared["series"]] == ["Portfolio", "KORN"]


def test_a_portfolio_opens_as_a_list_from_the_largest_holding():
    words = [*reversed(PRICES), "--holdings", POSITIONS]
    lines = run("explore", *words, stdin="next\nnext\nopen\nlast\n").stdout.splitlines()
    assert [line.split(",")[0] for line in lines[:3]] == ["Portfolio", "ACME", "BOLT"]
    assert lines[-1].startswith("$30.34")
    page = run("page", *words, "-o", "-").stdout
    assert page.index(">Portfolio, $14,762.80") < page.index(">ACME, $") < page.index(">BOLT, $")


def test_holdings_may_lie_among_the_prices():
    for path in [TRADES, *PRICES]:
        shutil.copy(path, ".")
    assert run("portfolio", "trades.csv", ".").stdout == run("portfolio", TRADES, *PRICES).stdout


def test_a_price_file_is_no_portfolio_and_a_portfolio_needs_prices_to_be_charted():
    assert "no positions or trades" in run("portfolio", PRICES[0], status=1).stderr
    assert "Give price files" in run("describe", "--holdings", TRADES, status=1).stderr


@pytest.mark.parametrize(("key", "names"), [("name", "ABC"), ("change", "CAB"), ("value", "BAC")])
def test_a_list_is_sorted(key, names):
    files = [closes(Path(f"{n}.csv"), v) for n, v in zip("BCA", ([90, 80], [1, 2], [50, 51]))]
    assert (
        "".join(row[0] for row in run("list", *files, "--sort", key).stdout.splitlines()) == names
    )


def test_a_briefing_has_speech_and_a_graph_for_each_mover():
    calm = [100, 101, 100, 99] * 10
    files = [closes(Path(f"{n}.csv"), [*calm, v]) for n, v in zip("ABC", (120, 80, 100))]
    lengths = []
    for seconds in (1, 3):
        run("news", *files, "-o", "news.wav", "--duration", seconds)
        samples, rate = read_wav(Path("news.wav"))
        lengths.append(len(samples) / rate)
    assert lengths[0] > 10
    assert lengths[1] - lengths[0] == pytest.approx(2 * 2, abs=0.05)
