"""OFX, in SGML and in XML, against ofxtools' reading of the same files."""

import json
import re
from pathlib import Path

import pytest
from ofxtools.Parser import OFXTree
from rig import run

STATUS = "<STATUS><CODE>0<SEVERITY>INFO</STATUS>"
SGML = (
    "OFXHEADER:100\nDATA:OFXSGML\nVERSION:102\nSECURITY:NONE\nENCODING:USASCII\nCHARSET:1252\n"
    "COMPRESSION:NONE\nOLDFILEUID:NONE\nNEWFILEUID:NONE\n\n"
)
XML = (
    '<?xml version="1.0" encoding="UTF-8" standalone="no"?>\n'
    '<?OFX OFXHEADER="200" VERSION="211" SECURITY="NONE" OLDFILEUID="NONE" NEWFILEUID="NONE"?>\n'
)
ACCOUNT = "55501234"


def code(number):
    return f"<SECID><UNIQUEID>00000000{number}<UNIQUEIDTYPE>CUSIP</SECID>"


SECURITIES = f"""<SECLISTMSGSRSV1><SECLIST>
<STOCKINFO><SECINFO>{code(1)}<SECNAME>Acme &amp; Sons<TICKER>ACME</SECINFO></STOCKINFO>
<STOCKINFO><SECINFO>{code(2)}<SECNAME>Bolt<TICKER>BOLT</SECINFO></STOCKINFO>
<DEBTINFO><SECINFO>{code(3)}<SECNAME>Town 4% 2031</SECINFO><PARVALUE>1000<DEBTTYPE>COUPON</DEBTINFO>
<OPTINFO><SECINFO>{code(4)}<SECNAME>Acme call<TICKER>ACME240621C00050000</SECINFO>
<OPTTYPE>CALL<STRIKEPRICE>50<DTEXPIRE>20240621<SHPERCTRCT>100{code(1)}</OPTINFO>
</SECLIST></SECLISTMSGSRSV1>"""


@pytest.fixture(params=[SGML, XML], ids=["sgml", "xml"])
def write(request):
    """Writes a.ofx, and returns what ofxtools makes of it."""

    def write(body):
        signon = f"<SONRS>{STATUS}<DTSERVER>20240311<LANGUAGE>ENG</SONRS>"
        text = f"<OFX><SIGNONMSGSRSV1>{signon}</SIGNONMSGSRSV1>{body}</OFX>"
        if request.param == XML:
            text = re.sub(r"<(\w+)>([^<\n]+)", r"<\1>\2</\1>", text)
        Path("a.ofx").write_text(request.param + text)
        tree = OFXTree()
        tree.parse("a.ofx")
        return tree.convert()

    return write


def investments(body):
    return f"""<INVSTMTMSGSRSV1><INVSTMTTRNRS><TRNUID>1{STATUS}<INVSTMTRS><DTASOF>20240311
<CURDEF>USD<INVACCTFROM><BROKERID>example.com<ACCTID>{ACCOUNT}</INVACCTFROM>
{body}</INVSTMTRS></INVSTMTTRNRS></INVSTMTMSGSRSV1>{SECURITIES}"""


def position(tag, number, side, units, price, value):
    return f"""<{tag}><INVPOS>{code(number)}<HELDINACCT>CASH<POSTYPE>{side}<UNITS>{units}
<UNITPRICE>{price}<MKTVAL>{value}<DTPRICEASOF>20240311</INVPOS></{tag}>"""


POSITIONS = investments(
    "<INVPOSLIST>"
    + position("POSSTOCK", 1, "LONG", "+00120.500", "48.20", "5808.10")
    + position("POSSTOCK", 2, "SHORT", "-30", "12.125", "-363.75")
    + position("POSDEBT", 3, "LONG", "5000", "98.5", "4925")
    + position("POSOPT", 4, "LONG", "2", "1.35", "270")
    + "</INVPOSLIST><INVBAL><AVAILCASH>410.55<MARGINBALANCE>0<SHORTBALANCE>0</INVBAL>"
)


def deal(way, day, number, units, price, total):
    return f"""<{way}STOCK><INV{way}><INVTRAN><FITID>{day}<DTTRADE>{day}</INVTRAN>{code(number)}
<UNITS>{units}<UNITPRICE>{price}<COMMISSION>5<TOTAL>{total}<SUBACCTSEC>CASH<SUBACCTFUND>CASH
</INV{way}><{way}TYPE>{way}</{way}STOCK>"""


def portfolio():
    done = run("portfolio", "a.ofx", "--format=json")
    assert ACCOUNT not in done.stdout + done.stderr
    return json.loads(done.stdout)


def test_positions_and_cash_agree(write):
    statement = write(POSITIONS).statements[0]
    found = portfolio()
    assert sorted((h["quantity"], h["value"]) for h in found["holdings"]) == sorted(
        (float(p.units), float(p.mktval)) for p in statement.positions
    )
    total = sum(p.mktval for p in statement.positions) + statement.balances.availcash
    assert found["totals"][0]["value"] == pytest.approx(float(total))


def test_trades_agree(write):
    trades = (
        deal("BUY", 20240102, 1, 100, 40, -4005)
        + deal("BUY", 20240103, 2, 7.5, 10, -80)
        + deal("SELL", 20240205, 1, -40, 45, 1795)
    )
    listed = f"<INVTRANLIST><DTSTART>20240101<DTEND>20240311{trades}</INVTRANLIST>"
    theirs = write(investments(listed))
    held = {
        security.ticker: float(sum(t.units for t in dealt))
        for security in theirs.securities
        if (
            dealt := [
                t for t in theirs.statements[0].transactions if t.uniqueid == security.uniqueid
            ]
        )
    }
    assert {h["symbol"]: h["quantity"] for h in portfolio()["holdings"]} == held


@pytest.mark.parametrize("is_card", [False, True])
def test_balances_agree(write, is_card):
    entries = "".join(
        f"<STMTTRN><TRNTYPE>OTHER<DTPOSTED>202402{day}<TRNAMT>{amount}<FITID>{day}<NAME>Shop</STMTTRN>\n"
        for day, amount in ((27, "-80.10"), (20, "1200.00"), (14, "-950.45"), (11, "-12.30"))
    )
    body = f"""<BANKTRANLIST><DTSTART>20240201<DTEND>20240229\n{entries}</BANKTRANLIST>
<LEDGERBAL><BALAMT>731.07<DTASOF>20240229</LEDGERBAL>"""
    card, group = ("CC", "CREDITCARD") if is_card else ("", "BANK")
    account = (
        f"<CCACCTFROM><ACCTID>{ACCOUNT}</CCACCTFROM>"
        if is_card
        else f"<BANKACCTFROM><BANKID>1<ACCTID>{ACCOUNT}<ACCTTYPE>CHECKING</BANKACCTFROM>"
    )
    statement = write(
        f"""<{group}MSGSRSV1><{card}STMTTRNRS><TRNUID>1{STATUS}<{card}STMTRS><CURDEF>USD
{account}{body}</{card}STMTRS></{card}STMTTRNRS></{group}MSGSRSV1>"""
    ).statements[0]
    dealt = sorted(statement.transactions, key=lambda t: t.dtposted)
    expected = [
        float(statement.balance.balamt - sum(t.trnamt for t in dealt[after:]))
        for after in range(1, len(dealt) + 1)
    ]
    told = json.loads(run("describe", "a.ofx", "--column=Balance", "--format=json").stdout)[
        "series"
    ]
    assert len(told) == 1
    assert [told[0][key]["value"] for key in ("first", "min", "max", "last")] == [
        expected[0],
        min(expected),
        max(expected),
        expected[-1],
    ]


def test_positions_are_no_prices_in_either_format(write):
    write(POSITIONS)
    Path("a.csv").write_text("Symbol,Quantity,Price,Market value\nACME,2,5,10\n")
    errors = [run("describe", name, status=1).stderr for name in ("a.ofx", "a.csv")]
    assert errors[0].replace("a.ofx", "a.csv") == errors[1]
