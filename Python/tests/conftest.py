"""The tests run against the installed wheel, each in an empty folder with no saved settings."""

import matplotlib
import pytest
from matplotlib.figure import Figure

matplotlib.use("agg")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)


@pytest.fixture
def axes():
    return Figure().subplots()
