"""Runs the guide's examples and the notebook."""

import re
import shutil
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs/python.md").read_text()
EXAMPLES = re.findall(r"^```python\n(.*?)^```\n(?:\n```text\n(.*?)^```)?", GUIDE, re.M | re.S)


@pytest.mark.filterwarnings("ignore::audiograph.AudiographWarning")
@pytest.mark.parametrize(("code", "output"), EXAMPLES)
def test_an_example_prints_what_is_shown(code, output, capsys):
    shutil.copytree(ROOT / "Data", "Data")
    exec(code, {})
    assert capsys.readouterr().out == output


def test_the_notebook_shows_words_a_player_and_a_page():
    notebook = nbformat.read(ROOT / "Python/tour.ipynb", as_version=4)
    NotebookClient(notebook, timeout=300, startup_timeout=300).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    words, sound, page, chart = (
        output.data["text/html"] for output in outputs if output.output_type == "execute_result"
    )
    assert "Visitors was 260 in December 2024" in words
    assert "<audio controls" in sound
    assert page.startswith('<iframe title="Visitors"')
    assert "Bar chart of Visitors by season: Summer is highest at 1,560" in chart
