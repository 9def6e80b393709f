"""What the program tells the Python package, and a translator's catalog."""

import json
from pathlib import Path

import pytest
from rig import run

BAD_ROW = "Date,Close\n2024-01-02,10\n2024-01-03,ten\n2024-01-04,11\n"


@pytest.fixture
def python(monkeypatch):
    monkeypatch.setenv("AUDIOGRAPH_CALLER", "python")


def told(*words, status=0):
    return [json.loads(line) for line in run(*words, status=status).stderr.splitlines()]


def test_an_error_is_one_line_of_json(python):
    Path("a.csv").write_text(BAD_ROW)
    [error] = told("describe", "a.csv", status=1)
    assert (error["kind"], error["file"], error["line"]) == ("error", "a.csv", 3)
    assert error["cause"] == "import-not-a-number" and "a.csv" not in error["text"]
    assert [remedy["option"] for remedy in error["remedies"]] == ["decimal", "skip-bad-rows"]


def test_a_question_and_a_note_leave_the_status_alone(python):
    Path("a.csv").write_text("Date,Close\n01/02/2024,5\n03/04/2024,7\n02/05/2024,6\n")
    question, *_, note = told("page", "a.csv", "-o", "a.svg")
    assert (question["kind"], note["kind"], note["cause"]) == ("question", "note", "cli-wrote-page")
    assert question["remedies"][0]["text"] == 'If that is wrong, give date_order="dmy".'


def test_wrong_usage_names_keywords(python):
    [error] = told("describe", "a.csv", "--colum=1", status=2)
    assert error["text"] == "colum= is not an option of describe. Did you mean column=?"


def test_only_python_may_ask_for_an_entry(monkeypatch):
    assert "is not a command" in run("say", "import-rows", "count=1", status=2).stderr
    monkeypatch.setenv("AUDIOGRAPH_CALLER", "python")
    assert run("say", "import-rows", "count=1").stdout == "1 row\n"
    assert run("say", "import-rows", "count=1200").stdout == "1200 rows\n"
    assert run("say", "import-label", "part=007", "group=a=b").stdout == "007 in a=b\n"


def test_a_catalog_is_tried_with_no_build_and_english_fills_its_gaps(monkeypatch):
    Path("a.csv").write_text("")
    Path("de.ftl").write_text("import-empty = die Datei ist leer\n")
    monkeypatch.setenv("AUDIOGRAPH_CATALOG", "de.ftl")
    done = run("describe", "a.csv", status=1)
    assert done.stderr == "a.csv: die Datei ist leer. Download it again.\n"


@pytest.mark.parametrize(("path", "reason"), [("no.ftl", "no such file"), (".", "is a directory")])
def test_a_catalog_that_cannot_be_read_is_an_error(monkeypatch, path, reason):
    monkeypatch.setenv("AUDIOGRAPH_CATALOG", path)
    done = run("settings", status=1)
    assert done.stderr.startswith(f"{path}: the catalog cannot be read: {reason}")
