"""Key mode and line mode, on a real pseudo-terminal."""

import csv
import re
from pathlib import Path

import pytest
from rig import PROGRAM, ROOT, Terminal, closes, wait_until

KEYS = {"End": "\x1b[F", "Left": "\x1b[D", "Up": "\x1b[A", "Down": "\x1b[B", "Enter": "\r"}
KEYS |= {"Page Down": "\x1b[6~", "Right": "\x1b[C"}
PROMPTS = {"g": "Date:", "c": "Price or date:"}
MANUAL = (ROOT / "docs/exploring.md").read_text()
RECIPES = re.findall(r"^- (.+?): (`.+`)\. It says: (.+)$", MANUAL, re.M)


@pytest.fixture
def file():
    return closes(Path("Acme.csv"), [11, 22, 99, 33])


def test_each_key_appends_one_plain_line(file):
    with Terminal(PROGRAM, "explore", file) as terminal:
        assert terminal.line().endswith("h is help.")
        assert terminal.press(KEYS["Right"]) == "22, on the 2nd"
        assert terminal.press("x") == "99, January 3, 2024, highest close"
        assert terminal.press("!") == "That key does nothing. Press h for help."
        assert terminal.answer(":", "Command:", "prevous").endswith("Did you mean previous?")
        assert terminal.press("\r").startswith("No sound device.")
        assert terminal.press("j") == "22, on the 2nd"


def test_verbosity_and_hints_can_be_changed(file):
    with Terminal(PROGRAM, "explore", file, "--verbosity=full", "--hints=off") as terminal:
        assert "help" not in terminal.line()
        assert terminal.press("l") == "22, Tuesday, January 2, 2024, up 100%"


@pytest.mark.parametrize("lines", [False, True])
@pytest.mark.parametrize("ending", ["q\r", "\x04", "\x03", None])
def test_the_terminal_is_restored(file, lines, ending):
    with Terminal(PROGRAM, "explore", file, *["--lines"][:lines]) as terminal:
        terminal.line()
        wait_until(terminal.takes_keys)
        terminal.type(ending) if ending else terminal.child.terminate()
        terminal.child.wait(30)
        assert terminal.mode() == terminal.first_mode


def test_the_terminal_is_restored_while_suspended(file):
    # A shell with job control but no line editing, which would hide the terminal's mode.
    script = '"$0" explore "$1"; echo Suspended; read -r line; fg'
    with Terminal("sh", "-mc", script, PROGRAM, file) as terminal:
        terminal.line()
        terminal.type("\x1a")
        terminal.until("Suspended")
        assert terminal.mode() == terminal.first_mode
        terminal.type("\r")
        wait_until(terminal.takes_keys)
        terminal.type("lq")
        assert "22, on the 2nd" in terminal.until("Goodbye.")


def test_line_mode_has_completion_and_history(file):
    with Terminal(PROGRAM, "explore", file, "--lines") as terminal:
        terminal.line()
        for typed, answer in (("nex\t\r", "22, on the 2nd"), (KEYS["Up"] + "\r", "99, on the 3rd")):
            wait_until(terminal.takes_keys)
            terminal.type(typed)
            assert "next" in terminal.until(answer)


def test_the_manual_has_eight_recipes():
    assert len(RECIPES) == 8


@pytest.mark.parametrize(("question", "steps", "answer"), RECIPES)
def test_a_recipe_of_the_manual_takes_at_most_five_keys(question, steps, answer):
    files = [ROOT / "Data/ACME.csv", ROOT / "Data/BOLT.csv"]
    with Terminal(PROGRAM, "explore", *files, "--start", "last") as terminal:
        terminal.until("help.\r\n")
        # Opening the stock counts as a key, so each recipe also works from a watchlist.
        said, pressed = terminal.press("\r"), 1
        keys = re.findall("`(.+?)`", steps)
        while keys:
            key = keys.pop(0)
            pressed += 1
            if key in PROMPTS:
                said = terminal.answer(key, PROMPTS[key], keys.pop(0))
                pressed += 1
            else:
                said = terminal.press(KEYS.get(key, key))
    assert pressed <= 5 and said == answer, question


def test_the_answers_in_the_manual_are_true():
    rows = list(csv.DictReader((ROOT / "Data/ACME.csv").read_text().splitlines()))
    by_date = {row["Date"]: float(row["Adj Close"]) for row in rows}
    values = list(by_date.values())
    worst = min(range(1, len(values)), key=lambda i: values[i] / values[i - 1])
    sides = {i: values[i] > sum(values[i - 49 : i + 1]) / 50 for i in range(49, len(values))}
    crossing = max(i for i in range(50, len(values)) if sides[i] != sides[i - 1])
    november = abs(by_date["2024-11-29"] / by_date["2024-10-31"] - 1) * 100
    other = (ROOT / "Data/BOLT.csv").read_text().splitlines()[1].split(",")[1]
    facts = [values[-1], max(values), by_date["2024-03-05"], f"{november:.1f}%", values[worst]]
    facts += [values[-1] - 95.5, values[crossing], other]
    for fact, (_, _, answer) in zip(facts, RECIPES, strict=True):
        assert (fact if isinstance(fact, str) else f"{fact:.2f}") in answer


def test_accents_can_be_typed_in_the_c_locale(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    Path("a.csv").write_text("Date,Nestl,Nestlé\n2024-01-02,1,7\n2024-01-03,2,8\n")
    with Terminal(PROGRAM, "explore", "a.csv", "--quiet") as terminal:
        terminal.line()
        assert terminal.answer(":", "Command:", "series Nestlé").startswith("Nestlé")
