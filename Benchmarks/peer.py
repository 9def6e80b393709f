"""The fastest thing a user could write instead: CSV to a 5-second WAV in a few lines."""

import sys

import numpy as np
import polars as pl
import soundfile

closes = pl.read_csv(sys.argv[1], try_parse_dates=True)["Close"].to_numpy()
fractions = (closes - closes.min()) / (closes.max() - closes.min())
places = np.linspace(0, len(closes) - 1, 5 * 44_100)
hertz = 200 * 8 ** np.interp(places, np.arange(len(closes)), fractions)
tone = 0.5 * np.sin(2 * np.pi * np.cumsum(hertz) / 44_100)
soundfile.write(sys.argv[2], np.column_stack([tone, tone]), 44_100, subtype="PCM_16")
