#!/usr/bin/env python3
"""Measures speed and memory beside peer.py, and how soon the cursor and the sound answer."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import polars as pl
from rig import PROGRAM, ROOT, SoundServer, Terminal, start
from web import in_a_browser

Command = list[str]
MOVES: list[str] = [
    *("next", "previous", "next 5000", "last", "min", "max", "worst", "best", "first"),
    *("goto 5 mar 2001", "above 101", "above 99999", "below 0.001", "details", "where"),
]
ROTORS: list[str] = ["week", "month", "quarter", "year", "phase", "peak", "trough", "big-move"]


def write_prices(rows: int) -> str:
    """Writes six columns: days for a short file, and minutes for a long one."""
    chance = np.random.default_rng(1)
    close = 100 * np.exp(np.cumsum(chance.normal(0, 0.2 / rows**0.5, rows)))
    steps = np.arange(rows).astype("timedelta64[D]" if rows < 10_000 else "timedelta64[m]")
    dates = (np.datetime64("2000-01-01") + steps).astype("M8[D]" if rows < 10_000 else "M8[ms]")
    prices = {"Open": close * 1.001, "High": close * 1.01, "Low": close * 0.99, "Close": close}
    table = pl.DataFrame({"Date": dates, **prices, "Volume": chance.integers(1, 10**7, rows)})
    table.write_csv(f"{rows}.csv", float_precision=2, datetime_format="%Y-%m-%d %H:%M:%S")
    return f"{rows}.csv"


def measure(commands: list[Command], runs: int) -> list[tuple[float, float]]:
    """Returns each command's median seconds and peak megabytes. They take turns, to share noise."""
    megabytes = []
    for command in commands:
        done = subprocess.run(["time", "-f", "%M", *command], capture_output=True, check=True)
        megabytes.append(int(done.stderr.split()[-1]) / 1024)
    seconds: list[list[float]] = [[] for _ in commands]
    for _ in range(runs):
        for command, taken in zip(commands, seconds):
            began = time.perf_counter()
            subprocess.run(command, capture_output=True, check=True)
            taken.append(time.perf_counter() - began)
    return list(zip(map(statistics.median, seconds), megabytes))


def ours(file: str) -> list[Command]:
    return [[PROGRAM, "render", file, "-o", "ours.wav"], [PROGRAM, "describe", file]]


def beside_the_script(rows: int, runs: int) -> None:
    file = write_prices(rows)
    script = [sys.executable, str(ROOT / "Benchmarks/peer.py"), file, "peer.wav"]
    peer, *results = measure([script, *ours(file)], runs)
    print(f"{rows:,} rows, the script: {peer[0]:.3f} seconds, {peer[1]:.0f} MB.")
    for name, (seconds, size) in zip(("render", "describe"), results):
        ratio = peer[0] / seconds
        print(
            f"{rows:,} rows, {name}: {ratio:.1f} times as fast, "
            f"{seconds:.3f} seconds, {size:.0f} MB."
        )


def growth() -> None:
    results = measure(ours("1000000.csv") + ours(write_prices(10_000_000)), 5)
    os.remove("10000000.csv")
    for name, small, large in zip(("render", "describe"), results, results[2:]):
        slower, larger = large[0] / small[0], large[1] / small[1]
        print(
            f"Ten million rows, {name}: {slower:.1f} times the time, {larger:.1f} times the memory."
        )
    minute, hour = measure([ours("252.csv")[0] + ["--duration", n] for n in ("60", "3600")], 1)
    print(f"A minute of audio: {minute[1]:.1f} MB. An hour: {hour[1]:.1f} MB.")


def many_stocks() -> None:
    """Lists 500 files, tells their news, and values a portfolio that has traded them all."""
    os.mkdir("stocks")
    headings, *samples = (ROOT / "Data/portfolio/trades.csv").read_text().splitlines()
    trades = [headings]
    for number in range(500):
        sample, symbol = ("ACME", "BOLT")[number % 2], f"S{number}"
        shutil.copy(ROOT / f"Data/{sample}.csv", f"stocks/{symbol}.csv")
        trades += [row.replace(sample, symbol) for row in samples if sample in row]
    Path("trades.csv").write_text("\n".join(trades))
    commands = [["list"], ["news"], ["portfolio", "trades.csv"]]
    listed, *others = measure([[PROGRAM, *words, "stocks"] for words in commands], 5)
    print(f"A list of 500 five-year files: {listed[0]:.2f} seconds.")
    for name, (seconds, size) in zip(("news", "portfolio"), others):
        print(f"Their {name}: {seconds / listed[0]:.1f} times the time, {size:.0f} MB.")


def kinds() -> None:
    """Sets a million dots, and a million values in bins, beside the line of a million prices."""
    x, noise = np.random.default_rng(1).normal(50, 10, (2, 1_000_000))
    pl.DataFrame({"Hours": x, "Score": x + noise}).write_csv("dots.csv", float_precision=3)
    pl.DataFrame({"Wait": x}).write_csv("values.csv", float_precision=3)
    files = {"line": "1000000.csv", "scatter": "dots.csv", "histogram": "values.csv"}
    commands = [[PROGRAM, "describe", file, "--kind", kind] for kind, file in files.items()]
    line, *others = measure(commands, 9)
    for kind, (seconds, size) in zip(("scatter", "histogram"), others):
        print(
            f"A million-point {kind}: {seconds / line[0]:.1f} times a line's time and "
            f"{size / line[1]:.1f} times its memory, {seconds:.3f} seconds, {size:.0f} MB."
        )


def cursor() -> None:
    commands = MOVES + [step for name in ROTORS for step in (f"rotor {name}", "next", "previous")]
    taken: dict[str, list[float]] = {}
    # Each command is timed at its first use in a fresh program, where nothing is cached.
    for _ in range(5):
        with start("explore", "1000000.csv") as child:
            child.stdout.readline()
            for number, command in enumerate(commands):
                began = time.perf_counter()
                os.write(child.stdin.fileno(), command.encode() + b"\n")
                child.stdout.readline()
                taken.setdefault(f"{number} {command}", []).append(time.perf_counter() - began)
    slowest = max(taken, key=lambda name: statistics.median(taken[name]))
    milliseconds = statistics.median(taken[slowest]) * 1000
    print(
        f"The slowest move on a million points, {slowest.split(' ', 1)[1]}: {milliseconds:.1f} ms."
    )


def first_answers() -> None:
    """Times opening, a zoom and a summary on a million points, beyond the time to read them."""
    [(reading, _)] = measure([[PROGRAM, "inspect", "1000000.csv"]], 7)
    taken: dict[str, list[float]] = {"opening": [], "zoom 2000-02 2001-10": [], "summary": []}
    for _ in range(7):
        began = time.perf_counter()
        with start("explore", "1000000.csv") as child:
            for command, times in taken.items():
                if command != "opening":
                    began = time.perf_counter()
                    os.write(child.stdin.fileno(), command.encode() + b"\n")
                child.stdout.readline()
                times.append(time.perf_counter() - began - (reading if command == "opening" else 0))
    for command, times in taken.items():
        milliseconds = statistics.median(times) * 1000
        print(f"On a million points, {command.split()[0]}: {milliseconds:.0f} ms after reading.")


def many_series() -> None:
    for count in (500, 5000):
        steps = np.random.default_rng(1).normal(0, 0.01, (count, 252))
        columns = {f"S{n}": 100 * np.exp(np.cumsum(row)) for n, row in enumerate(steps)}
        dates = np.datetime64("2000-01-01") + np.arange(252)
        pl.DataFrame({"Date": dates, **columns}).write_csv(f"wide{count}.csv", float_precision=2)
    few, many = measure([[PROGRAM, "describe", f"wide{count}.csv"] for count in (500, 5000)], 7)
    print(f"5,000 series, described: {many[0] / few[0]:.1f} times the time of 500.")


def latency(speakers: SoundServer) -> None:
    os.environ["PULSE_SERVER"] = speakers.address
    delays: dict[str, list[float]] = {
        "Key to sound": [],
        "Play to sound": [],
        "Interrupt to silence": [],
    }
    with Terminal(PROGRAM, "explore", "1000000.csv") as terminal:
        terminal.line()
        for _ in range(20):
            began = time.monotonic()
            terminal.press("l")
            delays["Key to sound"].append(speakers.first_sound(after=began) - began)
            speakers.wait_for_silence()
    for _ in range(20):
        began = time.monotonic()
        with start("play", ROOT / "Data/ACME.csv") as child:
            delays["Play to sound"].append(speakers.first_sound(after=began) - began)
            time.sleep(0.3)
            began = time.monotonic()
            child.send_signal(2)
        speakers.wait_for_silence()
        last = max(moment for moment, block in speakers.blocks[-400:] if block.any())
        delays["Interrupt to silence"].append(last - began)
    for name, all_of in delays.items():
        print(
            f"{name}: median {statistics.median(all_of) * 1000:.0f} ms, "
            f"worst {max(all_of) * 1000:.0f} ms."
        )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["XDG_CONFIG_HOME"] = folder
        beside_the_script(252, runs=15)
        beside_the_script(1_000_000, runs=9)
        growth()
        many_stocks()
        many_series()
        kinds()
        first_answers()
        cursor()
        in_a_browser(Path("1000000.csv"), lambda file: measure([ours(str(file))[1]], 3)[0][0])
        if not shutil.which("pulseaudio"):
            print("Install pulseaudio to measure how soon sound starts.")
            return
        speakers = SoundServer(Path(folder))
        try:
            latency(speakers)
        finally:
            speakers.stop()


if __name__ == "__main__":
    main()
