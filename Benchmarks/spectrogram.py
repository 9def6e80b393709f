#!/usr/bin/env python3
"""Draws each mode and instrument beside its data. Needs Matplotlib. Usage: PROGRAM OUT.png"""

import io
import subprocess
import sys

import matplotlib.pyplot as plt
import soundfile

BARS: list[tuple[int, int, int, int]] = [
    (102, 106, 98, 100),
    (100, 126, 99, 122),
    (122, 124, 108, 110),
    (110, 143, 109, 140),
    (140, 141, 115, 118),
]
PANELS: list[tuple[str, str]] = [
    *((mode, "soft") for mode in ("continuous", "discrete", "candles")),
    *(("continuous", instrument) for instrument in ("sine", "reed", "strings", "organ")),
]


def main(program: str, out: str) -> None:
    rows = [f"2024-01-0{day},{','.join(map(str, bar))}" for day, bar in enumerate(BARS, 1)]
    data = "\n".join(["Date,Open,High,Low,Close", *rows, ""]).encode()
    figure, axes = plt.subplots(2, 4, figsize=(12, 5.5), layout="constrained")
    axes[0, 0].plot([0.5, 1.5, 2.5, 3.5, 4.5], [bar[3] for bar in BARS], "o-")
    axes[0, 0].set(title="Closes (generated)", xlim=(0, 5), xlabel="Seconds", ylabel="Price")
    for panel, (mode, instrument) in zip(axes.flat[1:], PANELS):
        command = [program, "render", "-", "-o", "-", "--mono", "--mode", mode]
        command += ["--instrument", instrument]
        audio = subprocess.run(command, input=data, capture_output=True, check=True).stdout
        samples, rate = soundfile.read(io.BytesIO(audio))
        panel.specgram(samples, NFFT=2048, Fs=rate, noverlap=1792, vmin=-90, cmap="gray_r")
        panel.set(title=f"{mode}, {instrument}", yscale="log", ylim=(120, 14_000), ylabel="Hertz")
    figure.savefig(out, dpi=80)


if __name__ == "__main__":
    main(*sys.argv[1:])
