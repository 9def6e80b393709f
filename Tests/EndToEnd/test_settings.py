import json
from pathlib import Path

import pytest
from rig import ROOT, closes, read_wav, run, start

FILE = Path("audiograph/settings.json")


def test_a_setting_is_used_until_a_flag_or_default_undoes_it():
    def shape(*words):
        run("render", closes(Path("a.csv"), [1, 2]), "-o", "a.wav", *words)
        return read_wav("a.wav")[0].shape

    run("settings", "duration", 1)
    run("settings", "mono", "on")
    assert shape() == (44_100, 1) and shape("--stereo", "--duration", 2) == (88_200, 2)
    assert run("settings", "mono", "default").stdout == "mono: off, the default\n"
    assert "below" in run("settings", "low", 5000, status=2).stderr
    assert json.loads(FILE.read_text()) == {"version": 1, "duration": 1, "favorites": []}


def test_favorites_come_first():
    run("explore", ROOT / "Data", stdin="last\nfavorite\n")
    first = run("list", ROOT / "Data").stdout.splitlines()[0]
    assert first.startswith("KORN") and first.endswith("favorite")
    assert run("explore", ROOT / "Data").stdout.startswith("Favorites: KORN")


def test_programs_that_save_at_once_lose_nothing():
    names = [f"Stock {number}" for number in range(12)]
    children = [start("explore", closes(Path(name + ".csv"), [1])) for name in names]
    for child in children:
        child.stdout.readline()
    for child in children:
        child.stdin.write(b"favorite\n")
        child.stdin.flush()
    for child in children:
        assert b"added to favorites" in child.communicate()[0]
    assert sorted(json.loads(FILE.read_text())["favorites"]) == sorted(names)


@pytest.mark.parametrize(
    ("text", "word"), [('{"version": 1, "lo', "damaged"), ('{"version": 2}', "newer")]
)
def test_a_damaged_or_newer_file_is_reported_and_kept(text, word):
    FILE.parent.mkdir()
    FILE.write_text(text)
    assert word in run("settings", "low", 100, status=1).stderr
    done = run("explore", closes(Path("a.csv"), [1]), stdin="favorite\n")
    assert word in done.stderr and "Favorites were not changed" in done.stdout
    assert FILE.read_text() == text
