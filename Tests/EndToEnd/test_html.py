"""Tables in web pages, and our own pages, which are not data."""

import json
from pathlib import Path

from rig import closes, run


def test_our_own_page_is_written_over_and_stays_out_of_a_folder():
    closes(Path("a.csv"), [1, 2, 3])
    listed = run("list", ".").stdout
    for _ in range(2):
        run("page", "a.csv", "-o", "a.html")
    assert run("list", ".").stdout == listed
    assert "web page" in run("describe", "a.html", status=1).stderr


def test_a_page_of_holdings_is_read():
    Path("a.html").write_text(
        "<html><table><tr><th rowspan=2>Symbol<th rowspan=2>Quantity<th colspan=2>Market"
        "<tr><th>Price<th>Value<tr><td>ACME<td>10<td>$5.00<td>$50.00"
        "<tr><td>BOLT<td>2<td>$600.00<td>$1,200.00<tr><td colspan=3>Total<td>$1,250.00</table>"
    )
    assert (
        json.loads(run("portfolio", "a.html", "--format=json").stdout)["totals"][0]["value"] == 1250
    )


def test_a_page_of_prices_is_never_written_over():
    page = "<table><tr><th>Date<th>Close<tr><td>2024-01-02<td>5</table>"
    Path("a.html").write_text(page)
    run("page", closes(Path("b.csv"), [1, 2, 3]), "-o", "a.html", status=1)
    assert Path("a.html").read_text() == page
