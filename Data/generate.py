#!/usr/bin/env python3
"""Writes the sample price histories. The companies and their prices are made up."""

import csv
import datetime as dt
import json
import math
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

FOLDER: Path = Path(__file__).parent
HOLIDAYS: set[tuple[int, int]] = {(1, 1), (7, 4), (12, 25)}


@dataclass
class Bar:
    day: dt.date
    open: float
    high: float
    low: float
    close: float
    volume: int


def history(seed: int, first_year: int, course: Sequence[float], jitter: float) -> list[Bar]:
    """Returns daily bars to the end of 2024 that wander about evenly spaced prices."""
    chance = random.Random(seed)
    start = dt.date(first_year, 1, 1)
    days = [start + dt.timedelta(n) for n in range((dt.date(2025, 1, 1) - start).days)]
    days = [d for d in days if d.weekday() < 5 and (d.month, d.day) not in HOLIDAYS]
    bars: list[Bar] = []
    drift, before = 0.0, course[0]
    for index, day in enumerate(days):
        leg, part = divmod(index / len(days) * (len(course) - 1), 1)
        level = course[int(leg)] * (course[int(leg) + 1] / course[int(leg)]) ** part
        step = chance.gauss(0, jitter) * (4 if chance.random() < 0.015 else 1)
        drift = 0.95 * drift + step
        close = level * math.exp(drift)
        opening = before * math.exp(chance.gauss(0, jitter / 3))
        high = max(opening, close) * (1 + jitter * chance.random())
        low = min(opening, close) * (1 - jitter * chance.random())
        volume = int(1e6 * (1 + chance.random()) * (1 + abs(step) / jitter))
        bars.append(Bar(day, opening, high, low, close, volume))
        before = close
    return bars


def cents(*prices: float) -> list[str]:
    return [f"{price:.2f}" for price in prices]


def write(name: str, header: str, rows: Iterable[Sequence[object]], delimiter: str = ",") -> None:
    with (FOLDER / name).open("w", encoding="utf-8", newline="") as file:
        file.write(header + "\n")
        csv.writer(file, delimiter=delimiter, lineterminator="\n").writerows(rows)


ACME: list[Bar] = history(1, 2020, [60, 48, 85, 110, 96, 70, 78, 104, 131, 124], 0.011)
BOLT: list[Bar] = history(2, 2020, [22, 35, 64, 41, 30, 33, 29], 0.016)
SPLIT_DAY: dt.date = dt.date(2021, 6, 14)


def five_years_with_a_split() -> None:
    rows = []
    for bar in ACME:
        shares = 2 if bar.day < SPLIT_DAY else 1
        prices = [round(price, 2) for price in (bar.open, bar.high, bar.low, bar.close)]
        traded = cents(*(price * shares for price in prices))
        rows.append([bar.day, *traded, *cents(prices[3]), bar.volume // shares])
    write("ACME.csv", "Date,Open,High,Low,Close,Adj Close,Volume", rows)


def dollars_newest_first() -> None:
    rows = []
    for bar in reversed(BOLT):
        close, *rest = ("$" + text for text in cents(bar.close, bar.open, bar.high, bar.low))
        rows.append([f"{bar.day:%m/%d/%Y}", close, bar.volume, *rest])
    write("BOLT.csv", "Date,Close/Last,Volume,Open,High,Low", rows)


def german_with_a_missing_day() -> None:
    rows = []
    for bar in history(3, 2024, [940, 1010, 1190, 1060, 1120], 0.008):
        prices = [f"{price:,.2f}" for price in (bar.open, bar.high, bar.low, bar.close)]
        prices = [text.translate(str.maketrans(",.", ".,")) for text in prices]
        is_missing = bar.day == dt.date(2024, 5, 9)
        rows.append([f"{bar.day:%d.%m.%Y}", *(["-"] * 4 if is_missing else prices)])
    write("KORN.csv", "Datum;Eröffnung;Hoch;Tief;Schlusskurs", rows, delimiter=";")


def json_records() -> None:
    about = {"note": "Generated sample", "name": "Dune Water", "symbol": "DUNW", "currency": "GBP"}
    records = ",\n".join(
        json.dumps({"date": str(bar.day), "close": round(bar.close, 2), "volume": bar.volume})
        for bar in history(4, 2024, [14, 13.8, 14.2, 10.5, 11.4], 0.009)
    )
    (FOLDER / "DUNW.json").write_text(
        f'{{"meta": {json.dumps(about)}, "prices": [\n{records}\n]}}\n'
    )


def trades() -> None:
    deals = [("ACME", 40, 30), ("BOLT", 120, 150), ("ACME", 700, 25), ("BOLT", 820, -50)]
    rows: list[list[object]] = [[SPLIT_DAY, "Stock Split", "ACME", 30, "", "", ""]]
    for symbol, index, quantity in deals:
        bar = {"ACME": ACME, "BOLT": BOLT}[symbol][index]
        price = round(bar.open, 2) * (2 if symbol == "ACME" and bar.day < SPLIT_DAY else 1)
        sums = [f"${price:.2f}", "$1.00", f"{-quantity * price - 1:.2f}"]
        rows.append([bar.day, "Buy" if quantity > 0 else "Sell", symbol, abs(quantity), *sums])
    rows.append([dt.date(2024, 3, 15), "Dividend", "BOLT", "", "", "", "42.00"])
    rows.sort(key=lambda row: str(row[0]))
    write("portfolio/trades.csv", "Date,Action,Symbol,Quantity,Price,Fees,Amount", rows)


def positions() -> None:
    held = [("ACME", "Acme", 85, ACME, 5200), ("BOLT", "Bolt", 100, BOLT, 3100)]
    rows, total = [], 1250.0
    for symbol, name, quantity, bars, cost in held:
        price, before = round(bars[-1].close, 2), round(bars[-2].close, 2)
        sums = cents(price, quantity * price, quantity * (price - before), cost)
        rows.append([symbol, name, quantity, *sums])
        total += quantity * price
    rows += [["Cash", "", "", "", "1250.00", "", ""], ["Total", "", "", "", *cents(total), "", ""]]
    headings = "Symbol,Name,Quantity,Price ($),Value ($),Day change ($),Cost basis ($)"
    write("portfolio/positions.csv", "Positions as of 2024-12-31\n" + headings, rows)


if __name__ == "__main__":
    five_years_with_a_split()
    dollars_newest_first()
    german_with_a_missing_day()
    json_records()
    (FOLDER / "portfolio").mkdir(exist_ok=True)
    trades()
    positions()
