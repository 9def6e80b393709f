"""What the Orca screen reader says of the page and the app, in Chromium."""

import tempfile

import pytest
from app import APP
from browser import ACME, STOCKS, terminal
from conftest import need, need_app
from rig import run
from screen_reader import PROGRAMS, Desktop, words


@pytest.fixture
def desktop(speakers):
    need(*PROGRAMS)
    # A socket's path must be short.
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        Desktop(folder) as desktop,
    ):
        yield desktop


def read_through(desktop, *files):
    """Opens a page, hears it read to its end, and returns what came before the controls."""
    run("page", *files, "--duration", 1, "-o", "page.html")
    desktop.open("page.html")
    heard = desktop.hear("Controls")
    desktop.hear("Full description toggle button collapsed")
    desktop.hear("End of reading")
    return heard


def test_one_stock(desktop):
    stock = STOCKS[:1]
    description = words(run("describe", *stock).stdout)
    heard = read_through(desktop, *stock)
    assert heard.count(description[:40]) == 1 and description in heard
    assert "Line chart of Dune Water" in heard

    desktop.press("ctrl+Home", "Dune Water")
    desktop.press("Tab", "All")
    assert "slider 14 01 January 2 2024 start" in desktop.press("Tab", "start")
    desktop.press("Left", terminal(stock, "previous")[0])
    desktop.press("Right", "14.20, January 3, 2024, up 1.4%")
    desktop.press("Prior", "since January 3, 2024")
    desktop.press("End", "latest, end")

    assert "Play" in desktop.press("Tab", "Range £10.01 to £14.93")
    assert "Range" not in desktop.press("Return", terminal(stock, "last")[0])
    buttons = {
        "First point": "first",
        "Latest point": "last", "Highest": "max", "Lowest": "min", "Largest rise": "best",
        "Largest fall": "worst", "Details": "details", "Mark": "mark", "Compare": "compare",
    }  # fmt: skip
    for name, answer in zip(buttons, terminal(stock, "last", *buttons.values())[1:]):
        desktop.press("Tab", name)
        desktop.press("Return", answer)
    # The same words again.
    desktop.press("Return", answer)
    desktop.press("Tab", "Price")
    desktop.press("1 2 Return", terminal(stock, "worst", "compare 12")[1])
    desktop.press("Tab", "Compare with price")
    desktop.press("Return", terminal(stock, "worst", "compare 12")[1])
    answers = terminal(stock, "goto 2024-03-05", "compare 2024-03-05", "previous", "next")
    desktop.press("Tab", "Go to date")
    desktop.press("0 3", "Day")
    desktop.press("0 5", "Year")
    desktop.press("Return", answers[0])
    desktop.press("Tab", "picker")
    for name, answer in zip(("Go", "Compare with date", "Previous", "Next"), answers):
        desktop.press("Tab", name)
        desktop.press("Return", answer)


def test_several_stocks(desktop):
    heard = read_through(desktop, *STOCKS)
    rows = run("list", *STOCKS).stdout.splitlines()
    parts = [*rows, run("describe", *STOCKS).stdout, run("describe", STOCKS[0]).stdout]
    places = [heard.index(words(part)) for part in parts]
    assert places == sorted(places)

    korn, dune, again = terminal(STOCKS, "open DUNW", "series", "series", "series")[1:]
    desktop.press("ctrl+Home", "Dune Water and KORN")
    desktop.press("Tab", rows[0])
    desktop.press("Tab", rows[1])
    desktop.press("Return", korn)
    desktop.press("Tab", "Previous series")
    desktop.press("Return", dune)
    desktop.press("Tab", "Next series")
    desktop.press("Return", again)
    desktop.press("Tab", "All")
    desktop.press("shift+r", "6 months")
    desktop.press("space", terminal([STOCKS[1], "--last", "6m"], "summary")[0])
    desktop.press("Tab", "slider")
    desktop.press("Right", "July 2, 2024")


def test_the_app_opens_a_file(desktop):
    need_app()
    desktop.open(APP)
    desktop.hear("Licences")
    desktop.hear("End of reading")
    desktop.press("ctrl+Home", "audiograph")
    desktop.press("Tab", "Open prices")
    desktop.choose_file(ACME)
    description = words(run("describe", ACME).stdout)
    assert desktop.hear(description).count(description) == 1
