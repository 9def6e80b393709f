"""Runs the examples of the README and the manual."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from rig import PROGRAM, ROOT

DOCS = "\n".join(path.read_text() for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))])
BLOCKS = re.findall(r"^```sh\n(.*?)^```\n(?:\n```text\n(.*?)^```)?", DOCS, re.M | re.S)
EXAMPLES = [
    (script, output) for script, output in BLOCKS if not re.search("^(make|sudo) ", script, re.M)
]


@pytest.mark.parametrize(("script", "output"), EXAMPLES)
def test_an_example_runs_and_prints_what_is_shown(script, output, monkeypatch):
    shutil.copytree(ROOT / "Data", "Data")
    for folder in ("Data", "Data/portfolio"):
        shutil.copytree(ROOT / folder, ".", dirs_exist_ok=True)
    Path("alsa.conf").write_text("pcm.default { type null }")
    monkeypatch.setenv("PATH", f"{Path(PROGRAM).parent}:{os.environ['PATH']}")
    done = subprocess.run(
        ["sh", "-ec", script], input="", capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    assert not output or done.stdout == output
