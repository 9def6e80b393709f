## Errors, notes and questions. A whole sentence after a colon takes a capital.

problem =
    { $file ->
        [none]
            { $place ->
                [none] { $text }
               *[other] { $place }: { $text }
            }
       *[other]
            { $place ->
                [none] { $file }: { $text }
               *[other] { $file }, { $place }: { $text }
            }
    }
problem-files =
    { $file }{ $others ->
        [0] { "" }
        [one] { " " }und eine weitere Datei
       *[other] { " " }und { $others } weitere Dateien
    }
problem-place =
    { $unit ->
        [record] Datensatz
        [column] Spalte
        [row] Zeile
       *[line] Zeile
    } { $number }
problem-clause =
    { $opens ->
        [yes] { CAPITAL($cause) }.
       *[no] { $cause }.
    }
problem-names = Die Namen sind { $names }.
standard-output = Standardausgabe
system-error =
    { $reason ->
        [missing] Datei oder Ordner nicht gefunden
        [denied] keine Berechtigung
        [forbidden] Vorgang nicht zulässig
        [folder] Das ist ein Ordner
        [no-folder] Das ist kein Ordner
        [full] kein Speicherplatz mehr auf dem Gerät
        [quota] Speicherkontingent überschritten
        [large] Datei zu groß
        [read-only] Dateisystem schreibgeschützt
        [long-name] Dateiname zu lang
        [many-files] zu viele offene Dateien
       *[device] Fehler bei der Eingabe oder Ausgabe
    }
-give = verwenden Sie
-add =
    { SURFACE() ->
        [app] verwenden Sie
       *[other] ergänzen Sie
    }
-output =
    { SURFACE() ->
        [python] { OPTION("output") }
       *[other] -o
    }
option-opening = { $option }

## Files that cannot be read

import-download-again = Laden Sie die Datei erneut herunter.
import-unreadable = Lesen nicht möglich: { $reason }
import-unreadable-remedy = Prüfen Sie Namen und Berechtigungen.
import-empty = Die Datei ist leer
import-binary = Das ist weder Text noch eine Arbeitsmappe
import-binary-remedy = Exportieren Sie die Daten als CSV, JSON oder xlsx; für UTF-16 { -give } { $option }.
import-web-page = Das ist eine Webseite oder anderes HTML, keine Daten
import-web-page-remedy = Melden Sie sich auf der Website an, und exportieren Sie die Daten als CSV.
import-pdf = Das ist ein PDF-Dokument, keine Daten
import-pdf-remedy = Exportieren Sie die Daten als CSV.
import-old-workbook = Das ist eine alte, binäre oder gesperrte Excel-Arbeitsmappe
import-old-workbook-remedy = Speichern Sie sie ohne Passwort als xlsx oder als CSV.
import-locked = Die Datei ist mit einem Passwort gesperrt
import-locked-remedy = Speichern oder entpacken Sie sie ohne Passwort.
import-unknown-packing = Das Archiv ist auf ungewöhnliche Weise gepackt
import-unknown-packing-remedy = Entpacken Sie es.
import-not-a-workbook = Dieses Archiv ist keine Arbeitsmappe und enthält { $files }
import-not-a-workbook-remedy = Entpacken Sie es, und geben Sie den Ordner oder eine Datei an.
import-server-message = Das ist eine Meldung, keine Daten. Sie lautet { $text }
import-statement =
    Das sind die { $trades ->
        [yes] Transaktionen
       *[no] Positionen
    } eines Depots, kein Kursverlauf
import-statement-remedy =
    { SURFACE() ->
        [app] Wählen Sie die Datei unter { OPTION("holdings") }
       *[other] Übergeben Sie die Datei an audiograph portfolio
    }, oder stellen Sie mit { OPTION("column") } eine ihrer Spalten dar.
import-no-data = Es gibt keine Datenzeilen
import-no-data-remedy = Exportieren Sie einen Zeitraum, der Daten enthält.
import-no-numbers = Keine Spalte enthält Zahlen
import-no-numbers-remedy = Prüfen Sie den Export, oder nennen Sie mit { OPTION("delimiter") } das Trennzeichen.
import-only-identifiers = Es gibt nichts darzustellen, denn die einzigen Zahlen sind die Kennungen in { $column }
import-only-identifiers-remedy = Falls es Messwerte sind, nennen Sie die Spalte mit { OPTION("column") }.
import-no-values = Spalte { $column } hat keine Werte
import-no-values-remedy = Wählen Sie mit { OPTION("column") } eine andere.
import-damaged-archive = Die komprimierten Daten sind beschädigt oder abgeschnitten
import-damaged-workbook = Die Arbeitsmappe ist beschädigt
import-invalid-json = Das ist kein gültiges JSON
import-truncated-json = Das JSON ist abgeschnitten
import-uneven-json = Die Liste { $name } hat nicht genau einen Wert je Datum
import-unknown-encoding = { $name } ist keine bekannte Zeichenkodierung
import-unknown-encoding-remedy = Geben Sie für { OPTION("encoding") } einen Namen wie windows-1252 an.
import-invalid-text = Der Text ist kein gültiges { $encoding } oder ist abgeschnitten
import-not-utf8 = Der Text ist kein gültiges UTF-8
import-encoding-remedy =
    { SURFACE() ->
        [app] In welcher Schrift ist die Datei verfasst?
       *[other] Nennen Sie mit { OPTION("encoding") } die richtige Zeichenkodierung.
    }
import-open-quote = Ein Anführungszeichen wird nie geschlossen; die Datei ist womöglich abgeschnitten
import-unclear-value = Es ist unklar, welches Feld der Wert ist
import-unclear-value-remedy = Senden Sie eine Zahl je Zeile, oder verwenden Sie { OPTION("column") }.
import-mixed-currencies = Die Währung wechselt von { $old } zu { $new }
import-mixed-currencies-remedy = Verwenden Sie je Reihe nur eine Währung.
import-mixed-units = Die Einheit wechselt von { $old } zu { $new }
import-mixed-units-remedy = Verwenden Sie je Reihe nur eine Einheit.
import-unknown-name =
    Es gibt { $kind ->
        [series] keine Reihe
        [sheet] kein Tabellenblatt
       *[column] keine Spalte
    } { $name }
import-limit =
    { $limit ->
        [rows] Die Datei überschreitet die Grenze von { $most } Zeilen
        [series] Die Datei überschreitet die Grenze von { $most } Reihen
        [lineBytes] Die Zeile überschreitet die Grenze von { $most } Megabyte
        [columns] Die Zeile überschreitet die Grenze von { $most } Spalten
        [jsonDepth] Das JSON ist tiefer verschachtelt als die erlaubten { $most } Ebenen
        [jsonBytes] Das JSON überschreitet die Grenze von { $most } Megabyte
        [jsonValues] Das JSON überschreitet die Grenze von { $most } Werten je Liste
        [jsonMembers] Das JSON überschreitet die Grenze von { $most } Schlüsseln
        [jsonTextBytes] Ein Wert im JSON überschreitet die Grenze von { $most } Megabyte
        [memory] Das JSON ist zu groß für den Arbeitsspeicher
        [packing] Entpackt überschreiten die Daten die Grenze des { $most }-Fachen ihrer Größe
       *[unpackedBytes] { import-limit-size }
    }
import-limit-size =
    Die Daten überschreiten die Grenze von { $most ->
        [one] einem
       *[other] { $most }
    } Gigabyte
import-limit-remedy =
    { $limit ->
        [packing] Falls es die richtige Datei ist, entpacken Sie sie zuerst.
       *[other] Prüfen Sie, ob es die richtige Datei ist, oder exportieren Sie weniger.
    }
import-empty-cell = Eine leere Zelle
import-stray-quote = Ein Feld geht nach dem schließenden Anführungszeichen weiter
import-stray-quote-remedy = Korrigieren Sie die Zeile, oder { -add } { OPTION("skip-bad-rows") }.
import-too-few-fields =
    Die Zeile hat { $found ->
        [one] ein Feld
       *[other] { $found } Felder
    } statt { $expected } und ist womöglich abgeschnitten
import-too-few-fields-remedy = Laden Sie die Datei erneut herunter, oder { -add } { OPTION("skip-bad-rows") }.
import-too-many-fields =
    Die Zeile hat { $found ->
        [one] ein Feld
       *[other] { $found } Felder
    } statt { $expected }
import-too-many-fields-remedy = Setzen Sie jedes Feld, das das Trennzeichen enthält, in Anführungszeichen, oder { -add } { OPTION("skip-bad-rows") }.
import-not-a-number = { $text } in Spalte { $column } ist keine Zahl
import-not-a-number-remedy = Korrigieren Sie den Wert, { -give } bei anderem Dezimalzeichen { OPTION("decimal") }, oder { -add } { OPTION("skip-bad-rows") }.
import-out-of-range = { $text } ist zu groß oder zu klein für ein Diagramm
import-out-of-range-remedy = Korrigieren Sie den Wert, oder { -add } { OPTION("skip-bad-rows") }.
import-not-a-date = { $text } in Spalte { $column } ist kein Datum wie die anderen
import-not-a-date-remedy = Korrigieren Sie es, { -give } bei anderer Reihenfolge { OPTION("date-order") }, oder { -add } { OPTION("skip-bad-rows") }.

## What was guessed or left out

import-rows =
    { $count ->
        [one] einer Zeile
       *[other] { $count } Zeilen
    }
import-date-order =
    mit dem { $order ->
        [dmy] Tag
        [mdy] Monat
       *[ymd] Jahr
    } zuerst
import-ambiguous-dates = Datumsangaben wie { $example } sind mehrdeutig und wurden { $order } gelesen.
import-ambiguous-decimal =
    Zahlen wie { $example } sind mehrdeutig und wurden mit { $mark ->
        [point] Dezimalpunkt und einem Komma
       *[comma] Dezimalkomma und einem Punkt
    } für die Tausender gelesen.
import-guess-remedy =
    { SURFACE() ->
        [app]
            { $about ->
                [decimal] Welches ist das Dezimalzeichen?
               *[date-order] In welcher Reihenfolge steht das Datum?
            }
       *[other] Falls das falsch ist, verwenden Sie { $option }.
    }
import-guessed-encoding = Der Text wurde als { $encoding } gelesen.
import-guessed-encoding-remedy = Falls ein Name falsch ist, { -give } { OPTION("encoding") }.
import-guessed-prices = Mangels Kopfzeile gilt Spalte { $column } als Schlusskurs, da sich vier Spalten wie Eröffnung, Hoch, Tief und Schluss verhalten.
import-only-adjusted = Die Werte sind bereinigte Schlusskurse, aus Spalte { $column }.
import-repeated-dates =
    In { $rows } wiederholt sich ein Datum, zuerst { $first }, mit { $differ ->
        [yes] anderem Wert. Je Datum gilt die letzte Zeile.
       *[no] demselben Wert. Jedes zählt einmal.
    }
import-repeated-times = In { $rows } wiederholt sich eine Uhrzeit, zuerst { $first }. Alle bleiben in ihrer Reihenfolge erhalten.
import-more-warnings = Weitere Warnungen dieser Art, für andere Reihen: { $count }.
import-bad-rows =
    { $count ->
        [one] Eine unlesbare Zeile übersprungen,
       *[other] { $count } unlesbare Zeilen übersprungen, zuerst
    } { import-first-place }: { $cause }.
import-first-place =
    { $place ->
        [none] am Anfang
       *[other] in { $place }
    }
import-skipped-rows =
    { $count ->
        [one] Eine Zeile übersprungen,
       *[other] { $count } Zeilen übersprungen, zuerst
    } { $place }: { $reason }.
import-skipped = { $place } übersprungen: { $reason }.
import-unreadable-extras =
    { $count ->
        [one] Eine unlesbare Zelle
       *[other] { $count } unlesbare Zellen
    } neben den dargestellten Werten ausgelassen, zuerst in { $place }, Spalte { $column }.
import-possibly-cut-off = Der letzte Wert, { $text } in { $place }, ist womöglich abgeschnitten: Er ist kurz, und die Datei endet dort.
import-undated = Spalte { $column } ließ sich nicht als Datum lesen, daher stehen die Punkte in der Reihenfolge der Datei.
import-other-sheets = Gelesen wurde das Tabellenblatt { $sheet }.
import-other-columns =
    Gelesen { $count ->
        [1] wurde die Spalte
       *[other] wurden
    } { $columns }.
import-others-remedy = Mit { $option } wählen Sie { $others }.
import-empty-series = Ausgelassen, da ohne Werte: { $names }.
import-zero-prices = Ein Kurs von null gilt in { $rows } als fehlend, zuerst in { $place }.
import-skipped-columns = Ausgelassen, da kein eigener Zeitraum: { $names }.
import-local-midnights = Die Uhrzeiten sind Mitternacht Ortszeit, in UTC geschrieben; daher gilt jeweils der folgende Tag.
import-live-row = Die neueste Zeile ist ein laufender Kurs und ersetzt die Zeile ihres Tages, ihrer Woche oder ihres Monats.
skipped-preamble = Text vor den Daten
skipped-blank = leer
skipped-comment = ein Kommentar
skipped-header = erneut die Kopfzeile
skipped-text = Text, keine Daten
skipped-table = Teil einer zweiten Tabelle
skipped-total = eine Summe
skipped-event = eine Dividende oder ein Split, kein Kurs
skipped-doubted = möglicher Datenfehler
skipped-period = eine andere Periodenlänge als die gelesenen { skipped-periods }
skipped-periods =
    { $length ->
        [day] Tage
        [week] Wochen
        [month] Monate
        [quarter] Quartale
        [half] Halbjahre
       *[year] Jahre
    }

## Holdings that are not understood

ledger-unknown-columns =
    Keine Spalte enthält erkennbar die { $role ->
        [name] Namen der Positionen
       *[quantity] Stückzahlen
    }. Es gibt { LIST($columns, form: "semicolons-and") }
ledger-unknown-columns-remedy =
    { SURFACE() ->
        [app] Welche ist es?
       *[other]
            Nennen Sie mit { OPTION("role") } ihre Nummer, etwa { $role ->
                [name] 2=name
               *[quantity] 2=quantity
            }.
    }
ledger-long = Die Datei überschreitet die Grenze von { $most } Zeilen für ein Depot
ledger-long-remedy = Exportieren Sie weniger Konten oder die Positionen statt der Transaktionen.
ledger-column =
    Spalte { $number }{ $heading ->
        [none] { "" }
       *[other] { " " }({ $heading })
    }
ledger-remedy =
    { SURFACE() ->
        [app] Was enthält diese Spalte?
       *[other] Klären Sie das mit { LIST($answers, form: "or") }.
    }
ledger-assumed-quantity = Spalte { $number } wird als Stückzahl gelesen, kann aber ein Geldbetrag sein.
ledger-purchases = Dieselben Stückzahlen stehen in { $column } an mehreren Tagen und werden als Käufe addiert. Falls es Ihre Bestände waren, ergänzen Sie eine Spalte mit Werten.
ledger-snapshots = { $column } wird als Ihr Bestand am jeweiligen Datum gelesen, nicht als Ihre Zahlung.
ledger-paid = { $column } wird als Ihre Zahlung am jeweiligen Datum gelesen, nicht als Ihr Bestand.
ledger-added-across = { $column } wurde nicht verstanden; Zeilen, die sich darin unterscheiden, werden addiert.
ledger-unknown-figure = { $column } wurde nicht verstanden und ist ausgelassen.
ledger-marked-sold =
    Zeile { $line } ist mit { $word } gekennzeichnet, { $out ->
        [yes] daher sind solche Zeilen ausgelassen
       *[no] zählt aber zum Bestand
    }.
ledger-total = Zeile { $line } entspricht der Summe anderer Zeilen und ist deshalb ausgelassen.
ledger-uncounted = Zeile { $line }, { $name }, hat einen Wert, aber keine Stückzahl, und zählt als Position.
ledger-terms =
    Zeile { $line } wird als { $unit ->
        [face] Anleihe gelesen, notiert in Prozent des Nennwerts
       *[contracts] Option auf 100 Aktien gelesen
    }.
ledger-written = Zeile { $line }, { $name }, wird als Option gelesen, deren Stillhalter Sie sind, da kein Kauf vorausgeht.
ledger-none = Es wurden keine Positionen oder Transaktionen gefunden
ledger-currency =
    { $currency ->
        [none] Die Werte lauten womöglich alle auf eine Währung, für { $column } gilt aber die der jeweiligen Zeile.
       *[other] Für alle Werte in { $column } gilt { $currency }, die Währung aus einer anderen Überschrift.
    }
-role =
    { $role ->
        [none] unklar
        [date] das Datum
        [action] der Vorgang
        [account] das Konto
        [level] die Detailebene
        [status] der Status
        [symbol] das Symbol
        [isin] die ISIN
        [name] der Name
        [description] eine Beschreibung
        [currency] die Währung
        [sumCurrency] die Währung der Beträge
        [quantity] die Stückzahl
        [filled] die ausgeführte Stückzahl
        [price] der Kurs
        [quote] der aktuelle Kurs
        [value] der Wert
        [amount] der gezahlte oder erhaltene Betrag
        [debit] der gezahlte Betrag
        [credit] der erhaltene Betrag
        [balance] der Kontostand
        [fee] eine Gebühr
        [cost] der gesamte Einstand
        [costEach] der Einstand je Stück
        [anyCost] der Einstand
        [gain] der Gewinn
        [dayChange] die Tagesveränderung
        [dayPercent] die Tagesveränderung in Prozent
        [priceChange] die Kursveränderung
        [multiplier] der Multiplikator
        [strike] der Basispreis
        [expiry] der Verfall
        [effect] die Angabe, ob eine Position eröffnet oder geschlossen wird
        [sort] die Art der Position
       *[ignored] nicht nötig
    }
inspect-holdings =
    { $kind ->
        [trades] Transaktionen
        [snapshots] Positionen an mehreren Stichtagen, zuletzt
       *[positions] Positionen
    } in { inspect-securities }.
inspect-securities =
    { $count ->
        [one] einem Wertpapier
       *[other] { $count } Wertpapieren
    }
inspect-holdings-column = Spalte { $number }, { $heading }, ist { -role }.
app-role = Spalte { $column } ist { -role }

## Bank statements

balance-extreme =
    { balance-end } { $value }{ $unit ->
        [none] { " " }{ DATE($date, form: "on") }
        [day] , { DATE($date, form: "on") } im Lauf des Tages
       *[other] , zeitweise { unit-in-the } { unit } bis { DATE($date, form: "to") }
    }.
balance-end =
    Der { $end ->
        [highest] höchste
       *[lowest] niedrigste
    } Stand war
balance-overdrawn =
    Der Stand war { $throughout ->
        [yes] durchgehend
       *[no] zeitweise
    } im Minus.
balance-overdraft =
    { $first ->
        [none]
            { $spell ->
                [open] Der Stand ist seit { DATE($from, form: "dative") } im Minus.
               *[other] Der Stand war { balance-spell } im Minus.
            }
       *[other]
            { $spell ->
                [open] Der Stand ist im Minus und war es insgesamt { balance-times }: erstmals { DATE($first, form: "on") }, jetzt seit { DATE($from, form: "dative") }.
               *[other] Der Stand war { balance-times } im Minus: erstmals { DATE($first, form: "on") }, zuletzt { balance-spell }.
            }
    }
balance-times =
    { $count ->
        [2] zweimal
       *[other] { $count }-mal
    }
balance-spell =
    { $spell ->
        [day] { DATE($from, form: "on") } für einen Teil des Tages
       *[closed] { span }
    }
doubt-unbalanced = die Umsätze ergeben nicht den Kontostand von { $figure }; womöglich fehlt eine Zeile
bank-balance = Kontostand
bank-running-total = Laufende Summe
bank-account = Konto { $number }
bank-accounts = Die Datei enthält { $count } Konten, die getrennt gelesen werden. Ihre ersten Zeilen: { $places }.
bank-no-balance = Kein Kontostand gefunden. Dies ist die laufende Summe der Umsätze, ab null gezählt.
bank-unsigned = Das sind Zahlungen ohne Kontostand, und { bank-column } zeigt nicht, welche Eingänge und welche Ausgänge sind
bank-unsigned-remedy =
    Exportieren Sie sie mit Kontostand, oder stellen Sie die Umsätze mit { $option } unverändert dar.{ $sums ->
        [none] { "" }
       *[other] { " " }{ $sums } summiert sie.
    }
bank-unproved = Der Kontostand in { bank-column } ergibt sich nicht aus den Umsätzen; womöglich fehlen Zeilen, oder Konten sind vermischt
bank-unproved-remedy = Exportieren Sie alle Zeilen eines Kontos, oder stellen Sie den Kontostand mit { $option } unverändert dar.
bank-payments = Die Werte in { bank-column } sind einzelne Zahlungen, kein Kontostand.
bank-split = Sie sind nach { bank-column } in Reihen aufgeteilt.
bank-column =
    Spalte { $number }{ $name ->
        [none] { "" }
       *[other] { " " }({ $name })
    }
bank-late-rows =
    { $count ->
        [one] { $place } ist früher datiert als die Zeile, an deren Kontostand sie anschließt, und zählt zu deren Tag.
       *[other] { $count } Zeilen, zuerst { $place }, sind früher datiert als die Zeilen, an deren Kontostand sie anschließen, und zählen zu deren Tagen.
    }
bank-unheaded = Das sind Zahlungen ohne Überschriften, und keine Zahlenspalte erweist sich als ihr Kontostand
bank-unheaded-remedy = Stellen Sie eine mit { LIST($answers, form: "or") } unverändert dar.
skipped-no-balance = kein Kontostand, wie bei einer vorgemerkten Zahlung
skipped-undated = kein Datum
inspect-bank =
    { $steps ->
        [0] Ein Kontoauszug, den Überschriften nach.
       *[other] Ein Kontoauszug: Der Kontostand folgt den Umsätzen in { $proved } von { $steps } Schritten.
    } Jeder Punkt ist der Kontostand am Ende eines Tages.
inspect-bank-total = Ein Kontoauszug ohne Kontostand. Jeder Punkt ist die Summe der Umsätze bis zum Ende eines Tages.
inspect-bank-column =
    Spalte { $number }{ $name ->
        [none] { "" }
       *[other] , { $name },
    } ist { inspect-bank-role }, { $reason }.
inspect-bank-role =
    { $role ->
        [balance] der Kontostand
        [account] das Konto
       *[amount] der Eingang oder Ausgang
    }

## File formats

import-suspect-encoding = Der Text wurde als { $encoding } gelesen, was die Ursache sein kann. Falls ja, { -give } { OPTION("encoding") }.
import-markup-size = Die Datei überschreitet die Grenze von { $most } Megabyte für OFX und HTML
import-markup-depth = Die Tags der Datei sind mehr als { $most } Ebenen tief verschachtelt
import-markup-remedy = Prüfen Sie, ob es die richtige Datei ist, oder exportieren Sie weniger.
ofx-stray-tag = Das Tag { $tag } schließt etwas, das nie geöffnet wurde
ofx-cut-off = Das OFX hat kein Ende; die Datei ist womöglich abgeschnitten
ofx-no-statement = Diese OFX-Datei enthält weder Umsätze noch Positionen noch einen Kontostand
ofx-no-statement-remedy = Laden Sie einen Kontoauszug für einen Zeitraum herunter, der welche enthält.
ofx-missing = In { $parent } fehlt { $tag }
ofx-bad-value =
    { $text } in { $tag } ist { $kind ->
        [date] kein Datum
       *[number] keine Zahl
    }
ofx-remedy = Laden Sie die Datei erneut herunter, oder exportieren Sie sie als CSV.
ofx-no-balance = Der Auszug nennt keinen Kontostand
ofx-no-balance-remedy = Stellen Sie seine Umsätze mit { $option } dar.
ofx-repeated-account = Die Datei enthält mehrere Auszüge desselben Kontos
ofx-repeated-account-remedy = Wählen Sie mit { OPTION("sheet") } einen aus: { $names }.
ofx-account =
    { $kind ->
        [checking] Girokonto
        [savings] Sparkonto
        [card] Karte
        [investment] Depot
       *[other] Konto
    } { $number }
ofx-other-accounts = Die Datei enthält mehrere Konten. Gelesen: { $names }.
ofx-no-positions = { $name } enthält Transaktionen, aber keine Positionen, und ist daher ausgelassen.
ofx-unlisted = Die Datei nennt keine Positionen; was vor ihrer ersten Transaktion gekauft wurde, zählt daher nicht mit.
ofx-uncounted =
    { $balance ->
        [margin] Der Margin-Saldo
        [short] Der Short-Saldo
       *[cash] Das Guthaben
    } von { $amount } in { $place } zählt nicht mit.
ofx-swept-cash = Das verfügbare Guthaben in { $place } entspricht einem Fonds mit dem Kurs 1 und zählt daher nur einmal.
ofx-balance-apart = Die Kontostände sind aus dem Stand vom { $date } errechnet, die Umsätze reichen aber bis { $end }. Fehlen dazwischen welche, weicht jeder Kontostand um deren Summe ab.
ofx-converted =
    { $count ->
        [one] Ein Betrag in anderer Währung wurde zum Kurs der Datei umgerechnet,
       *[other] { $count } Beträge in anderen Währungen wurden zu den Kursen der Datei umgerechnet, zuerst
    } in { $place }.
import-hidden-rows =
    { $count ->
        [one] Eine ausgeblendete Zeile von { $sheet } wird mitgelesen:
       *[other] { $count } ausgeblendete Zeilen von { $sheet } werden mitgelesen, zuerst
    } { $place }.
import-hidden-rows-remedy = Löschen Sie, was nicht zählen soll.
import-uncalculated =
    { $count ->
        [one] Eine Formel in { $sheet } wurde nie berechnet und gilt als leer,
       *[other] { $count } Formeln in { $sheet } wurden nie berechnet und gelten als leer, zuerst
    } in { $place }.
import-uncalculated-remedy = Öffnen Sie die Datei in einer Tabellenkalkulation, berechnen Sie sie neu, und speichern Sie sie.
html-table = Tabelle { $number }
html-cut-off = Die Seite endet mitten in { $table }; die letzte Zeile ist womöglich abgeschnitten.

## Names that a file does not give

import-untitled = Die Reihe
import-column = Spalte { $number }
import-unlabeled = Ohne Bezeichnung
import-label = { $part } in { $group }
import-pair = { $first }–{ $second }
import-labels = { LIST($labels, form: "commas") }
import-part = { $whole } { $column }
request-namesake = { $name } ({ $origin })

## The inspect command

inspect-series =
    { $name }: { inspect-points }, { $missing ->
        [0] { "" }
        [one] einer fehlt,{ " " }
       *[other] { $missing } fehlen,{ " " }
    }{ $span }.
inspect-points =
    { $count ->
        [one] ein Datenpunkt
       *[other] { $count } Datenpunkte
    }
inspect-split =
    Die Kurse sind { $adjusted ->
        [yes] { "" }
       *[no] nicht{ " " }
    }um den { split-kind } { DATE($date, form: "on") } bereinigt ({ $ratio }).
inspect-more-series =
    Und { $count ->
        [one] eine weitere Reihe
       *[other] { $count } weitere Reihen
    }.
inspect-warning = Warnung: { $warning }
inspect-format =
    { $format ->
        [delimited] Text in { inspect-encoding }. Trennzeichen: { $delimiter }.
        [json] JSON in { inspect-encoding }.
        [ofx] OFX, Konto { $sheet }.
        [html] HTML, Tabelle { $sheet }.
       *[other] Arbeitsmappe, Tabellenblatt { $sheet }.
    }
inspect-encoding =
    { $encoding }{ $compressed ->
        [yes] , komprimiert
       *[no] { "" }
    }
import-delimiter =
    { $name ->
        [comma] Komma
        [semicolon] Semikolon
        [tab] Tabulator
        [bar] senkrechter Strich
       *[space] Leerzeichen
    }
import-unread-figure = Eine Zelle wie { $text } wird nicht als Zahl gelesen. Schreiben Sie sie als einfache Zahl, etwa 25.5.
inspect-keys = Die Namen stammen aus den Schlüsseln.
inspect-header =
    { $place ->
        [none] Keine Kopfzeile.
       *[other] Kopfzeile: { $place }.
    }
inspect-transposed = Das Datum läuft über die Spalten, und jede Zeile ist eine Reihe.
inspect-column =
    Spalte { $number }{ $name ->
        [none] { "" }
       *[other] , { $name },
    } ist { inspect-role }, { $reason }.
inspect-role =
    { $role ->
        [date] das Datum
        [time] die Uhrzeit
        [year] das Jahr
        [quarter] das Quartal
        [month] der Monat
        [week] die Woche
        [day] der Tag
        [hour] die Stunde
        [minute] die Minute
        [open] die Eröffnung
        [high] das Hoch
        [low] das Tief
        [close] der Schlusskurs
        [last] der letzte Kurs
        [price] der Kurs
        [adjustedClose] der bereinigte Schlusskurs
        [value] der Wert
        [volume] das Volumen
        [symbol] das Symbol
        [name] der Name
        [currency] die Währung
        [unit] die Einheit
        [split] der Split
        [dividend] die Dividende
        [label] die Beschriftung
       *[other] etwas anderes
    }
inspect-reason =
    { $reason ->
        [heading] laut Überschrift
        [content] dem Inhalt nach
        [behaviour] dem Verhalten der Werte nach
        [option] wie angegeben
       *[unused] nicht verwendet
    }
inspect-unused = Nicht verwendet: { $names }.
inspect-order =
    Die Zeilen sind { inspect-row-order }{ $dates ->
        [none] { "" }
       *[other] ; das Datum steht { $dates }
    }.
inspect-row-order =
    { $rows ->
        [ascending] zeitlich aufsteigend sortiert
        [descending] zeitlich absteigend sortiert
       *[unordered] unsortiert
    }
inspect-decimal =
    Die Zahlen haben { $mark ->
        [point] einen Dezimalpunkt
       *[comma] ein Dezimalkomma
    }.
inspect-places =
    { $unit ->
        [record] Datensätze
        [column] Spalten
        [row] Zeilen
       *[line] Zeilen
    } { $first } bis { $last }
inspect-more-skipped =
    { $count ->
        [one] Eine weitere Zeile
       *[other] { $count } weitere Zeilen
    } übersprungen.
