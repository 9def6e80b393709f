"""One true ledger, written in many ways, gives hledger's figures or opens with a question."""

import csv
import io
import json
import random
import re
import subprocess
from datetime import date, timedelta
from pathlib import Path

import pytest
from conftest import need
from rig import PROGRAM, ROOT, run

# The date, action, name, quantity, price and money; then buy, sell and total.
LANGUAGES = [
    "Trade date,Action,Symbol,Quantity,Price,Amount,Bought,Sold,Total",
    "Datum,Typ,Wertpapier,Stück,Kurs,Betrag,Kauf,Verkauf,Summe",
    "Fecha,Operación,Nombre,Cantidad,Precio,Importe,Compra,Venta,Suma",
    "Date,Sens,Titre,Quantité,Cours,Montant,Achat,Vente,Ensemble",
    "Data,Operazione,Titolo,Quantità,Prezzo,Importo,Acquisto,Vendita,Totale",
    "Handelsdag,Transaksjon,Verdipapir,Antall,Kurs,Beløp,Kjøpt,Solgt,Totalt",
    "約定日,取引,銘柄,数量,単価,金額,買付,売却,合計",
    "成交日期,操作,证券名称,成交数量,成交价格,成交金额,买入,卖出,合计",
]
UNKNOWN = ["Xa", "Yo", "Zu", "Wi", "Vo", "Qe", "Plim", "Plom", "Plum"]
ASKS = re.compile(r"\b(line|column) \d|--role|must be partial", re.I)


def true_trades(chance):
    """Buys and sells KITE, and only buys MOSS, whose cost is then a plain sum."""
    trades, held, day = [], 0, date(2024, 1, 13)
    for _ in range(chance.randint(4, 9)):
        day += timedelta(chance.randint(1, 20))
        name = chance.choice(["KITE", "MOSS"]) if len(trades) > 1 else ["KITE", "MOSS"][len(trades)]
        is_sale = name == "KITE" and held > 1 and chance.random() < 0.6
        count = -chance.randint(1, held - 1) if is_sale else chance.randint(5, 90)
        held += count * (name == "KITE")
        trades.append((day, name, count, chance.randint(4000, 6000) / 100))
    return trades


def hledger(trades):
    journal = "".join(f"{d}\n  {n}  {c} {n} @ {p} USD\n  cash\n" for d, n, c, p in trades)

    def balances(*flags):
        command = ["hledger", "-f-", "balance", "-N", "-O", "csv", *flags]
        done = subprocess.run(command, input=journal, capture_output=True, text=True, check=True)
        rows = list(csv.reader(io.StringIO(done.stdout)))[1:]
        return {name: float(amount.split()[0]) for name, amount in rows if name != "cash"}

    return balances(), balances("--cost")["MOSS"]


def written(trades, held, chance):
    words = chance.choice(LANGUAGES).split(",")
    for place in chance.sample(range(9), chance.choice([0, 0, 1, 2])):
        words[place] = UNKNOWN[place]
    signs = chance.choice(["", "shares", "money"])
    rows = [
        [
            d,
            words[6 + (c < 0)],
            n,
            c if signs == "shares" else abs(c),
            p,
            round(abs(c) * p, 2) * (-1 if signs == "money" and c > 0 else 1),
        ]
        for d, n, c, p in trades
    ]
    columns = [0, 1, 2, 3, 4, 5]
    if are_positions := chance.random() < 0.3:
        rows = [["", "", n, int(c), 51.25, c * 51.25] for n, c in held.items()]
        columns = columns[2:]
    elif signs and chance.random() < 0.5:
        columns.remove(1)
    if chance.random() < 0.5:
        rows.reverse()
    if chance.random() < 0.5:
        rows.append(["", "", words[8], "", "", round(sum(row[5] for row in rows), 2)])
    chance.shuffle(columns)
    table = [[row[column] for column in columns] for row in [words, *rows]]
    if chance.random() < 0.5:
        table = [[*row, f"R{line}7" if line else "Ref"] for line, row in enumerate(table)]
    mark = chance.choice(",;\t")
    text = "".join(mark.join(map(str, row)) + "\n" for row in table)
    return text.replace(".", ",") if mark == ";" else text, are_positions


def test_any_layout_gives_the_true_figures_or_a_question():
    need("hledger")
    right = 0
    for seed in range(25):
        chance = random.Random(seed)
        trades = true_trades(chance)
        held, cost = hledger(trades)
        for _ in range(8):
            text, are_positions = written(trades, held, chance)
            command = [PROGRAM, "portfolio", "-", "--format", "json"]
            done = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
            told = json.loads(done.stdout) if done.returncode == 0 else None
            if ASKS.search(told["text"].split(". ")[0] if told else done.stderr):
                continue
            assert told, text + done.stderr
            found = {h["symbol"] or h["name"]: h for h in told["holdings"]}
            assert {name: h["quantity"] for name, h in found.items()} == held, text
            if are_positions:
                assert told["totals"][0]["value"] in (None, sum(held.values()) * 51.25), text
            else:
                assert found["MOSS"]["cost"] in (None, pytest.approx(cost)), text
            right += 1
    assert right > 150


def test_dated_files_of_positions_are_snapshots():
    for day, shares, value in (("01-31", 4, 100), ("02-29", 8, 240)):
        Path(f"{day}.csv").write_text(
            f"As of 2024-{day}\nSymbol,Shares,Value\nKITE,{shares},{value}\n"
        )
    told = run("portfolio", "01-31.csv", "02-29.csv").stdout
    assert "only the latest count. Your portfolio is worth 240.00, as of February 29" in told
    assert "KITE is up 20% to 30" in run("news", "01-31.csv", "--holdings", "02-29.csv").stdout


def test_a_price_file_is_told_which_holding_it_prices():
    Path("a.csv").write_text("Symbol,Shares\nKITE,4\n")
    Path("download.csv").write_text("Date,Close\n2024-01-02,9\n2024-01-03,10\n")
    assert "worth 40.00" in run("portfolio", "a.csv", "download.csv", "--symbol", "KITE").stdout


def test_inspect_says_how_holdings_were_read():
    told = run("inspect", ROOT / "Data/portfolio/trades.csv").stdout
    assert told.startswith("Trades, in 2 securities.") and "'Quantity', is the quantity." in told


@pytest.mark.parametrize(("command", "name"), [("page", "a.svg"), ("render", "a.flac")])
def test_a_file_to_pass_on_tells_no_more_than_it_shows(command, name):
    holdings = ["--holdings", ROOT / "Data/portfolio/trades.csv"]
    run(command, ROOT / "Data/ACME.csv", ROOT / "Data/BOLT.csv", *holdings, "-o", name)
    assert not re.search(rb"7,885|on the day|return", Path(name).read_bytes())


@pytest.mark.parametrize(("closes", "count"), [((10, 11), 1), ((40, 41), 2)])
def test_a_second_download_is_joined_only_if_it_is_of_the_same_stock(closes, count):
    Path("a.csv").write_text("Date,Close\n2024-01-02,9\n2024-01-03,10\n")
    Path("a (1).csv").write_text("Date,Close\n2024-01-03,{}\n2024-01-04,{}\n".format(*closes))
    told = json.loads(run("describe", "a.csv", "a (1).csv", "--format=json").stdout)
    assert len(told["series"]) == count
