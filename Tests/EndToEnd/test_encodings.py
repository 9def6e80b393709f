"""Exports in the older encodings, whose few words stand among many signs and digits."""

import json
from pathlib import Path

import pytest
from rig import run


def write(heading, cell, encoding):
    rows = "".join(f"2024-03-{day:02};{cell.format(day)}\n" for day in range(1, 29))
    Path("a.csv").write_bytes(f"Date;{heading}\n{rows}".encode(encoding))


@pytest.mark.parametrize(
    ("encoding", "heading", "cell"),
    [
        ("cp1252", "Clôture", "1\xa00{:02},25\xa0€"),
        ("cp1252", "Clôture", "1 0{:02},25 €"),
        ("cp1252", "Close", "1\xa00{:02},25\xa0€"),
        ("cp1252", "Close", "£10{:02}.25"),
        ("cp1252", "Último", "1.0{:02},25 €"),
        ("cp1250", "Wartość bieżąca", "1\xa00{:02},25\xa0zł"),
        ("cp1250", "Závěrečná cena", "1\xa00{:02},25\xa0Kč"),
        ("cp1250", "Zamknięcie", "10{:02},25 zł"),
        ("cp1251", "Цена закрытия", "1\xa00{:02},25"),
        ("cp1253", "Τιμή κλεισίματος", "1.0{:02},25 €"),
        ("cp932", "終値", "10{:02}.25円"),
        ("gbk", "收盘价", "10{:02}.25"),
    ],
)
def test_signs_on_every_row_do_not_outweigh_the_words(encoding, heading, cell):
    write(heading, cell, encoding)
    series = json.loads(run("describe", "a.csv", "--format=json").stdout)["series"][0]
    assert (series["column"], series["last"]["value"]) == (heading, 1028.25)


def test_a_failure_after_a_guess_names_the_encoding():
    write("Clôture (€)", "{}", "cp1252")
    with Path("a.csv").open("a") as file:
        file.write("2024-03-29;1x2\n2024-03-30;5\n")
    error = run("describe", "a.csv", status=1).stderr
    assert "line 30" in error
    assert "taken to be in WINDOWS-1252" in error
    assert "taken to be" not in run("describe", "a.csv", "--encoding=cp1252", status=1).stderr


def test_a_failure_in_plain_letters_does_not_blame_the_encoding():
    Path("a.csv").write_bytes("Ville,Habitants\nSète,4\nNîmes,1x2\nAlès,5\n".encode("cp1252"))
    error = run("describe", "a.csv", status=1).stderr
    assert "line 3" in error
    assert "--encoding" not in error
