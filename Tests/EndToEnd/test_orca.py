"""What the Orca screen reader says of the page, the app and the extension, in Chromium."""

import base64
import json
import tempfile
from pathlib import Path

import pytest
from app import APP
from browser import ACME, STOCKS, terminal
from conftest import need, need_app, need_extension
from extension import EXTENSION, table, write_page
from rig import ROOT, run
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
    desktop.hear("Learn the sounds")
    desktop.hear("End of reading")
    return heard


def test_one_stock(desktop):
    stock = STOCKS[:1]
    description = words(run("describe", *stock).stdout)
    heard = read_through(desktop, *stock)
    assert heard.count(description[:40]) == 1 and description in heard
    assert "Line chart of Dune Water" in heard

    desktop.go("ctrl+Home", "Dune Water")
    assert "Play" in desktop.press("Tab", "Pitch rises with the price, from £10.01 to £14.93")
    assert "Pitch" not in desktop.press("Return", terminal(stock, "last")[0])
    desktop.press("Tab", "Compare with")
    assert "slider 11 56 December 31 2024" in desktop.press("Tab", "latest, end")
    desktop.press("Home", "14.01, January 2, 2024, start")
    desktop.press("Left", terminal(stock, "previous")[0])
    desktop.press("Right", "14.20, January 3, 2024, up 1.4%")
    desktop.press("Prior", "since January 3, 2024")
    keys = {"x": "max", "i": "details", "m": "mark", "w": "worst", "c": "compare"}
    for key, answer in zip(keys, terminal(stock, *keys.values())):
        desktop.press(key, answer)
    # The same words again.
    desktop.press("c", answer)
    commands = ("previous", "next", "details")
    for name, answer in zip(commands, terminal(stock, "worst", *commands)[1:]):
        desktop.press("Tab", name.title())
        desktop.press("Return", answer)
    desktop.go("h", "Go to")
    desktop.press("Return", "expanded")
    desktop.press("Tab", "Go to date")
    desktop.press("0 3", "Day")
    desktop.press("0 5", "Year")
    desktop.press("Return", terminal(stock, "goto 2024-03-05")[0])

    desktop.press("Escape", "slider")
    answers = terminal([*stock, "--braille", "--format=json"], "goto 2024-03-05", "max", "first")
    for key, answer in zip("bxa", answers, strict=True):
        desktop.press(key)
        desktop.feel(json.loads(answer)["braille"]["lines"][0])


def test_several_stocks(desktop):
    heard = read_through(desktop, *STOCKS)
    rows = run("list", *STOCKS).stdout.splitlines()
    parts = [*rows, run("describe", *STOCKS).stdout, run("describe", STOCKS[0]).stdout]
    places = [heard.index(words(part)) for part in parts]
    assert places == sorted(places)

    desktop.go("ctrl+Home", "Dune Water and KORN")
    desktop.press("Tab", rows[0])
    desktop.press("Tab", rows[1])
    desktop.press("Return", run("describe", STOCKS[1]).stdout)
    desktop.press("Tab Tab Tab", "slider")
    desktop.press("s", terminal(STOCKS, "open KORN", "last", "series")[2])
    desktop.press("z", "All")
    desktop.press("shift+r", "6 months")
    desktop.press("space", terminal([STOCKS[0], "--last", "6m"], "summary")[0])


def test_a_kept_portfolios_morning_takes_few_keys(desktop):
    need_app()
    prices = [ACME, ROOT / "Data/BOLT.csv"]
    trades = ROOT / "Data/portfolio/trades.csv"
    files = [
        {"name": file.name, "bytes": base64.b64encode(file.read_bytes()).decode(), "answers": {}}
        for file in (trades, *prices)
    ]
    visit = {"seen": "0", "before": "0"}
    backup = {"format": "audiograph backup", "version": 1, "options": {}, "visit": visit}
    Path("backup.json").write_text(json.dumps(backup | {"files": files}))
    desktop.open(APP)
    desktop.hear("Licences")
    desktop.hear("End of reading")
    desktop.go("ctrl+Home", "audiograph")
    desktop.press("Tab", "Open prices")
    desktop.choose_file(Path("backup.json").resolve())
    standing = words(run("portfolio", trades, *prices).stdout)
    assert desktop.hear("The backup is restored").count(standing) == 1

    desktop.press("F5")
    # Orca reads the page as it loads, and the announcement may come before, within or after that.
    reloaded, news = desktop.heard_up_to, run("news", *prices, "--holdings", trades).stdout
    for text in (standing, news.split(". ")[0], "End of reading"):
        desktop.heard_up_to = reloaded
        desktop.hear(text)
    details, march = terminal([ACME], "last", "details", "goto 2024-03-05")[1:]
    moves = [("ctrl+Home", "audiograph"), ("k", "ACME is down")]
    morning = [
        ("Return", run("describe", ACME).stdout), ("Tab", "Play"),
        ("Return", terminal([ACME], "last")[0]), ("Tab", "Compare with"), ("Tab", "slider"),
        ("i", details), ("g", "Go to date"), ("0 3", "Day"), ("0 5", "Year"), ("Return", march),
    ]  # fmt: skip
    for key, place in moves:
        desktop.go(key, place)
    for keys, answer in morning:
        desktop.press(keys, answer)
    assert sum(len(keys.split()) for keys, _ in moves + morning) <= 20


def test_the_extensions_key_leads_to_a_description_and_back(desktop):
    need_extension()
    rows = [("2024-01-10", 5), ("2024-01-11", 9), ("2024-01-12", 7.5)]
    Path("Kite.csv").write_text("Date,Close\n" + "".join(f"{x},{y}\n" for x, y in rows))
    body = table("Kite", "Date|Close", *(f"{x}|{y}" for x, y in rows))
    page = write_page(Path("page.html"), body, lines=[("Moss Fund", *zip(*rows))])
    desktop.open(page, f"--load-extension={EXTENSION}")
    desktop.hear("End of reading")
    desktop.press("alt+shift+j", "1 chart and 1 table")
    desktop.hear(run("describe", "Kite.csv", "--detail", "brief").stdout)
    desktop.hear("End of reading")
    desktop.go("ctrl+Home", "audiograph", drops_focus=True)
    desktop.go("h", "1 chart and 1 table")
    desktop.press("Tab", "Moss Fund")
    desktop.press("Tab", "Kite")
    desktop.press("Return", run("describe", "Kite.csv").stdout)
    desktop.press("Tab", "Play")
    desktop.press("alt+shift+j", "Funds")
