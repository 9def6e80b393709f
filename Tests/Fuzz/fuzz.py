#!/usr/bin/env python3
"""Fuzzes each parser under the address sanitizer. Usage: fuzz.py SECONDS [TARGET...]"""

import gzip
import io
import os
import subprocess
import sys
import zipfile
from pathlib import Path

WORK: Path = Path(".build/fuzz")
PARTS: dict[str, str] = {
    "xl/worksheets/sheet1.xml": '<worksheet><sheetData><row r="1"><c r="A1" t="s"><v>0</v></c>'
    '<c t="inlineStr"><is><t>Close</t></is></c></row><row r="2"><c s="1"><v>45300</v></c>'
    '<c s="2"><v>1.5</v></c></row><row><c s="1"><v>45301.5</v></c><c><v>2</v></c></row>'
    '<row hidden="1"><c><v>3</v></c><c><f>B2</f></c></row>'
    "</sheetData></worksheet>",
    "xl/styles.xml": '<s><numFmt numFmtId="164" formatCode="[$€-1]0.0%"/><cellXfs><xf/>'
    '<xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></s>',
    "xl/sharedStrings.xml": "<sst><si><t>Date_x000D_</t></si></sst>",
    "xl/workbook.xml": '<w><workbookPr date1904="0"/><sheet name="A" id="r"/></w>',
    "xl/_rels/workbook.xml.rels": '<r><Relationship Id="r" Target="worksheets/sheet1.xml"/></r>',
    "_rels/.rels": '<r><x Id="r" Type="/officeDocument" Target="/a/../xl/workbook%2Exml"/></r>',
}
OPEN_DOCUMENT: str = (
    '<d><style name="h"><table-properties display="false"/></style><spreadsheet>'
    '<table name="A" style-name="h"/><table name="B"><table-row><table-cell><p>Date<s/></p>'
    "<annotation><p>x</p></annotation></table-cell><covered-table-cell/></table-row>"
    '<table-row number-rows-repeated="2"><table-cell value-type="date" date-value="2024-01-02"/>'
    '<table-cell value-type="time" time-value="PT09H30M00S"/>'
    '<table-cell value-type="currency" currency="EUR" value="1.5" number-columns-repeated="2"/>'
    '<table-cell value-type="percentage" value="0.1"/>'
    '<table-cell value-type="float" value="2"><p>R$ 2</p></table-cell></table-row></table>'
    "</spreadsheet></d>"
)
SECURITY: str = "<SECID><UNIQUEID>1<UNIQUEIDTYPE>ISIN</SECID>"
SEEDS: dict[str, list[str]] = {
    "text": [
        "Date,Close,Adj Close,Split\n2024-01-02,40,10,0\n2024-01-03,10,10,4\n2024-01-04,11,11,0\n",
        "Name,2020,2021,2022\nA,1,2,3\nB,4,,6\n",
        "sep=;\nSymbol: X\nYear;Month;Value\n2020;1;1,5%\n2020;2;2%\n\nTotal;;3\n",
        "symbol,time,price\nA,1700000000,1\nB,1700000000,2\nA,1700000060,3\nB,1700000060,1\n",
        "2020.01.02 00:00 1 3 1 2 9\n2020.01.02 00:01 2 4 1 3 9\n",
        'Price,Close,Close\nTicker,A,B\nDate,,\n"Jan 2, 24",1,2\n"Jan 3, 24",0.2 Dividend\n',
        "Letter\tShare\nA\t1\nB\t-2\n",
        "(Unit: %)\nItem,Q4 FY23,Q1 FY24,Total,Q2 FY24E\nSales,10 p,12,22,: c\nSum,10,12,22,\n",
        "Title,Index\n2021,1\n2022*,2\n2023 Q1,3\n2023 JAN,4\n2023 FEB,#DIV/0!\n2023 MAR,-999\n",
        "year,land,good,value\n2018/19,A,x,1\n2018/19,,y,2\n2019/20,a,x,3\n2019/20,,y,400\n",
        "Date,Close\n2024-03-04T23:00Z,10\n2024-03-05T23:00Z,0\n2042-03-06T23:00Z,1100\n",
    ],
    "numbers": ["$1,234.50", "(1.234,5 €)", "−1 234,5%", "1,23,456K", "1e-9", "4:1", "a,b\n1,2"],
    "dates": ["2024-03-05T09:30:00.5+01:00", "5 Mar 24 3:04 p.m.", "Q1 2024", "1700000000000"]
    + ["Dec '17", "2024-W05", "2024.5", "H1 2024", "02/24"],
    "json": [
        '{"symbol":"A","gmtoffset":3600,"r":[{"date":"2024-01-02","close":1},{"close":null}]}',
        '{"t":[1700000000,1700086400],"q":[{"c":[1,2.5]}]}',
        '{"A":{"2024-01-02":{"close":"1"},"2024-01-03":{"close":2}},"B":{"2024-01-02":{"close":3}}}',
        '{"columns":["date","close"],"index":["2024-01"],"data":[["2024-01-02",1]]}',
        '{"prices":[[1700000000000,1],[1700086400000,2]]}',
        '{"a":"\\u00e9","v":1}\n{"a":"b","v":NaN}',
    ],
    # The target supplies the opening, so that changes stay inside the format.
    "chart": [
        '"kind":"line","title":"T","x":{"type":"date"},"y":{"name":"Price","unit":"USD"},"series":'
        '[{"name":"A","x":["2024-01-03","2024-01-02T09:30+01:00","2024-01-04"],"y":[2,null,3],'
        '"open":[1,2,3],"high":[3,3,4],"low":[1,1,2],"volume":[9,8,null]}]}',
        '"kind":"bars","x":{"type":"label"},"series":[{"x":["a","b"],"y":[1,-2]},{"x":["b"],"y":[3]}]}',
        '"kind":"scatter","x":{"name":"kg","type":"number"},"series":[{"x":[3,1,2],"y":[1,4,2]}]}',
        '"series":[{"edges":[0,0.5,1,3],"y":[1,4,2]}]}',
        '"approximate":true,"y":{"unit":"%"},"series":[{"x":[2020,2021,2022],"y":[1.234,5,2e1]}]}',
    ],
    "xlsx": ["\0".join(PARTS.values())],
    "ods": [OPEN_DOCUMENT, OPEN_DOCUMENT + "\0<m><encryption-data/></m>"],
    # The target supplies the outer tags.
    "ofx": [
        "<STMTRS><CURDEF>EUR<ACCTTYPE>SAVINGS<DTEND>20240131<STMTTRN><DTPOSTED>20240105120000[-5]"
        "<TRNAMT>-1,50<FITID>a<NAME>A &amp; B</NAME></STMTTRN>\n<STMTTRN><DTPOSTED>20240102"
        "<TRNAMT>9<CORRECTFITID>b<MEMO><![CDATA[x]]><CURRENCY><CURRATE>2<CURSYM>GBP</CURRENCY>"
        "</STMTTRN><!-- c --><LEDGERBAL><BALAMT>7<DTASOF>20240131</LEDGERBAL></STMTRS>",
        f"<INVSTMTRS><CURDEF>USD<POSOPT>{SECURITY}<POSTYPE>SHORT<UNITS>2<UNITPRICE>1<MKTVAL>200"
        "<DTPRICEASOF>20240102</POSOPT><AVAILCASH>5<MARGINBALANCE>-1</INVSTMTRS><SECLIST><OPTINFO>"
        f"<SECINFO>{SECURITY}<SECNAME>N<TICKER>A</SECINFO><SHPERCTRCT>100</OPTINFO></SECLIST>",
        f"<INVSTMTRS><INVTRANLIST><BUYSTOCK><FITID>a<DTTRADE>20231120{SECURITY}<UNITS>10"
        f"<UNITPRICE>5<FEES>1<TOTAL>-51</BUYSTOCK><SPLIT><DTTRADE>20231201{SECURITY}<OLDUNITS>10"
        "<NEWUNITS>20<NUMERATOR>2<DENOMINATOR>1</SPLIT><TRANSFER><DTTRADE>20231202"
        f"{SECURITY}<UNITS>-1<TFERACTION>OUT</TRANSFER></INVTRANLIST></INVSTMTRS>",
    ],
    "html": [
        "<caption>A</caption><thead><tr><th rowspan=2>Date<th colspan=2>A<tr><th>Open<th>Close"
        "<tbody><tr><td>2024-01-02<td rowspan=0>1<sup>2</sup><td>2&euro;<tr hidden><td>2024-01-03"
        "<td><b style='display:none'>0</b>3<br>4<tfoot><tr><td colspan=2>Total<td>5</table>",
        "<tr><td>Symbol<td>Quantity<td>Value<tr><td>A<table><tr><td>x</table><td>1<td>$2"
        "<tr><td>B<td>3<td>$4</table><div><script>a<b</script></div>",
    ],
    "holdings": [
        "Symbol,Quantity,Price,Value,Cost Basis\nA,10,$5.00,$50.00,40\nCash,,,7\nTotal,,,57,\n",
        "Date,Action,Symbol,Quantity,Price,Amount,Currency\n2023-11-20,Buy,A,10,50,-500,USD\n"
        "2023-12-01,Dividend,A,10,,3,USD\n2023-12-05,Split,A,10,,,\n2024-01-03,Sell,A,5,30,150,GBp\n",
        "Namn;Antal;Värde;GAV (SEK);Valuta\nBitcoin;0,5;27,5;2;SEK\nB 4% 2030;1000;980;98;USD\n",
        "Date,Symbol,Shares,Value\n01/02/24,A,1,5\n01/02/24,B,2,6\n02/02/24,A,1,7\n02/02/24,B,2,8\n",
        "Date,Action,Symbol,Quantity,Price\n2023-12-01,Sell to open,A 1/2/2024 Put $45,2,1.5\n"
        "2023-12-04,Cancel,A,2,1.5\n2023-12-05,Spinoff,B,3,\n2023-12-06,Transfer out,B,3,\n",
    ],
    "bank": [
        "Date,Payee,Debit,Credit,Balance\n01/03/2024,Old Inn,7.90,,2.10\n"
        "01/03/2024,Bus Pass,5.00,,2.90 DR\n04/03/2024,Pay,,20.00,17.10\n05/03/2024,Due,1.00,,\n",
        "Konto;Datum;Betrag;Saldo;Währung\n12345678;01.03.24;-1,50;8,50;EUR\n"
        "87654321;01.03.24;2,00;4,00;USD\n12345678;02.03.24;3,00;11,50;EUR\n",
        "2024-03-01,Corner Shop,7.90,D\n2024-03-01,Old Inn,5.10,C\n2024-03-09,Bus Pass,1.00,D\n",
    ],
    "specification": [
        '{"mark":"line","title":"T","data":{"values":[{"k":"b","g":1,"v":2},{"k":"a","g":2,"v":"3"}]},'
        '"encoding":{"x":{"field":"k","sort":["a"]},"y":{"field":"v","type":"quantitative"},'
        '"color":{"field":"g"}}}',
        '{"data":[{"type":"bar","x":["a","b"],"y":{"dtype":"i2","bdata":"/v8sAQ=="}},'
        '{"type":"bar","y":[1,null]}],"layout":{"barmode":"stack","xaxis":{"title":{"text":"X"}}}}',
        '{"data":[{"type":"ohlc","x":["2024-01-02"],"open":[1],"high":[3],"low":[1],"close":[2]}]}',
        '{"type":"line","data":{"labels":["a","b"],"datasets":[{"label":"A","data":[1,{"x":"c","y":2}]},'
        '{"data":{"a":3}}]},"options":{"scales":{"y":{"stacked":true}}}}',
    ],
    "commands": [
        "next 5\nprevious 200\nrotor month\nnext\nrotor phase\nnext\nrotor peak\nnext\nwhere\nplay",
        "goto 5 dec 2023\nmark\nlast\ncompare\ncompare $1,000.5\nzoom nov to jan\nsummary\nbraille",
        "series B\ngoto 3:30 pm\nabove 55\nbelow 45\nworst\nbest\ndetails\nrotor missing\nnext",
        "back\nnext 2\nopen\nzoom x z\ngoto y\nmin\nmax\nzoom out\nfavorite\nfaster\nseries\nfirst",
    ],
    "settings": [
        '{"version":1,"low":220.5,"mono":true,"volume":"50%","favorites":["A"],"x":{"y":[null]},'
        '"speech-command":"a \'b c\'","rate":200,"hints":false,"instrument":"reed"}'
    ],
}


def seeds(target: str) -> list[bytes]:
    found = [text.encode() for text in SEEDS[target]]
    if target == "text":
        found += [path.read_bytes()[:900] for path in Path("Data").glob("*.csv")]
        found += [gzip.compress(found[0]), SEEDS[target][0].encode("utf-16")]
        found.append("日付,終値\n2024/1/4,1\n".encode("cp932"))
    if target == "xlsx":
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, part in PARTS.items():
                archive.writestr(name, part)
        found.append(packed.getvalue())
    return found


def main(seconds: str, *targets: str) -> int:
    # Without this, a crash hangs in the backtracer.
    os.environ.update(SWIFT_BACKTRACE="enable=no", AUDIOGRAPH_FUZZ="text")
    # At exit, the sanitizer takes static messages and the parsed catalog for leaks.
    os.environ.update(ASAN_OPTIONS="detect_leaks=0")
    build = ["swift", "build", "-c", "release", "--product", "Fuzz", "--scratch-path", str(WORK)]
    flags = ["-sanitize=fuzzer,address", "-enable-testing"]
    if sys.platform == "linux":
        flags.append("-use-ld=lld")  # The default linker fails on sanitized code.
    subprocess.run(build + [word for flag in flags for word in ("-Xswiftc", flag)], check=True)
    failed = []
    for target in targets or SEEDS:
        corpus = WORK / "corpus" / target
        corpus.mkdir(parents=True, exist_ok=True)
        for number, seed in enumerate(seeds(target)):
            (corpus / f"seed-{number}").write_bytes(seed)
        limits = [f"-max_total_time={seconds}", "-max_len=2048", "-timeout=10", "-detect_leaks=0"]
        command = [str(WORK / "release/Fuzz"), str(corpus), f"-artifact_prefix={WORK}/{target}-"]
        log = WORK / f"{target}.log"
        with log.open("wb") as output:
            environment = {**os.environ, "AUDIOGRAPH_FUZZ": target}
            done = subprocess.run(command + limits, env=environment, stderr=output, check=False)
        ending = [line for line in log.read_text(errors="replace").splitlines() if "Done " in line]
        print(
            f"{target}: {ending[-1] if done.returncode == 0 else f'failed, see {log}'}", flush=True
        )
        if done.returncode:
            failed.append(target)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
