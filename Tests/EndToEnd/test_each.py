"""One output for each file."""

import json
from pathlib import Path

import numpy as np
import pytest
from rig import closes, run


def test_each_makes_one_output_for_each_file_and_goes_on_past_a_bad_one():
    files = [closes(Path(f"{name}.csv"), np.arange(1, 9) * n) for n, name in enumerate("ab", 1)]
    Path("bad.csv").write_text("Date,Close\n")
    for command, ending in (("page", "svg"), ("page", "html"), ("render", "wav")):
        done = run(command, files[0], "bad.csv", files[1], "--each", "-o", f"%.{ending}", status=1)
        assert "bad.csv" in done.stderr and not Path(f"bad.{ending}").exists()
        run(command, files[1], "-o", f"alone.{ending}")
        assert Path(f"b.{ending}").read_bytes() == Path(f"alone.{ending}").read_bytes()
        assert Path(f"a.{ending}").exists()
    lines = [f"{file}: {run('describe', file).stdout}" for file in files]
    assert run("describe", *files, "--each").stdout == "".join(lines)
    lines = run("describe", *files, "--each", "--format", "json").stdout.splitlines()
    assert [json.loads(line)["file"] for line in lines] == ["a.csv", "b.csv"]


def test_each_writes_nothing_if_outputs_would_collide():
    files = [closes(Path(name), [1, 2]) for name in ("a.csv", "a.txt")]
    assert "percent sign" in run("page", *files, "--each", "-o", "a.svg", status=2).stderr
    assert "Rename one" in run("page", *files, "--each", "-o", "%.svg", status=1).stderr
    assert "also the input" in run("page", files[0], "--each", "-o", "%.csv", status=1).stderr
    assert not Path("a.svg").exists()


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("...csv", "...csv"),
        ("..csv", "..csv"),
        ("...csv.gz", "...csv.gz"),
        (".a.csv", ".a"),
        ("in/../\N{COMBINING ACUTE ACCENT}a.csv", "\N{COMBINING ACUTE ACCENT}a"),
    ],
)
def test_a_name_never_leads_out_of_its_place_in_the_output(file, name):
    Path("in", name).mkdir(parents=True)
    run("page", closes(Path(file), [1, 2]), "--each", "-o", "in/%/x.svg")
    assert list(Path().rglob("*.svg")) == [Path("in", name, "x.svg")]


def test_a_name_is_never_empty():
    run("page", closes(Path(".gz"), [1, 2]), "--each", "-o", "%.svg")
    assert Path(".gz.svg").exists()
