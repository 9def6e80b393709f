caveat-splits-short =
    { $adjusted ->
        [yes] Um
       *[no] Nicht um
    } { $count ->
        [one] einen Split
       *[other] { $count } Splits
    } bereinigt.
caveat-a-split = den { $split }
caveat-splits =
    { $adjusted ->
        [yes] Frühere Kurse sind
       *[no] Die Kurse sind nicht
    } bereinigt um { $named ->
        [none] { $count } Splits
       *[other] { $named }
    }.
caveat-splits-among =
    { $adjusted ->
        [yes] Um
       *[no] Nicht um
    } Splits bereinigt: { $names }.
omitted-columns =
    { $count ->
        [one] Die Spalte { $names } ist
       *[other] Die Spalten { $names } sind
    } ausgelassen; { OPTION("column") } zeigt sie.
omitted-measure = Ausgelassen ist die Spalte { $heading }, in der { $name } zuletzt am höchsten liegt, mit { $value } { DATE($date, form: "on") }; { OPTION("column") } zeigt sie.
omitted-ends = Unter { $heading } liegt { $highest } am höchsten, mit { $high }, und { $lowest } am niedrigsten, mit { $low }.
omitted-whole = Ausgelassen ist die Spalte { $heading }, in der { $name } von { $first } { DATE($from, form: "on") } auf { $value } { DATE($to, form: "on") } kam; { OPTION("column") } zeigt sie.
omitted-largest = Am höchsten liegt { $name } zuletzt in der Spalte { $heading }, mit { $value }.
omitted-groups =
    { $count ->
        [one] Die Gruppe { $name } ist
       *[other] { $count } Gruppen, etwa { $name }, sind
    } ausgelassen; { OPTION("series") } zeigt sie.
omitted-measures =
    { $count ->
        [one] Die Messgröße { $name } ist ausgelassen; { OPTION("series") } zeigt sie.
       *[other] { $count } Messgrößen, etwa { $name }, sind ausgelassen; { OPTION("series") } zeigt sie.
    }
omitted-rows =
    { $count ->
        [one] Eine Zeile ist ausgelassen: { $place }.
       *[other] { $count } Zeilen sind ausgelassen, zuerst { $place }.
    }
records-name = { $count } Zeilen nach { $heading }
name-of = { $name }, { $what }
records-sums = { $name }, summiert nach { $heading }
records-total =
    Summiert sind { $count } Zeilen{ $value ->
        [none] { "" }
       *[other] , insgesamt { $value }
    }.
records-yearly = Anzahl pro Jahr nach { $heading }
import-date-sums = Unter { $name } sind die Zeilen jedes Datums addiert.
import-date-medians = Unter { $name } gilt für jedes Datum der Median seiner Zeilen.
import-fiscal = Auf Dezember folgt Januar mit derselben Jahreszahl, daher gelten die Jahre als Geschäftsjahre.
import-century = Die Datei gibt Jahre zweistellig an, es kann also auch { $from } bis { $to } gemeint sein.
import-ranks = Es sind Rangplätze; die kleinste Zahl steht an erster Stelle.
import-corner = Im Tabellenkopf steht { $unit }.
import-footnote = Unter der Tabelle steht { $unit }.
import-unit = Als Einheit ist { $unit } angegeben.
import-row-units = Die Zeilen haben verschiedene Einheiten.
records-blank =
    { $count ->
        [one] Eine Zeile hat
       *[other] { $count } Zeilen haben
    } keine Angabe.
records-commonest =
    Unter { $heading } ist { $value } am häufigsten, in { $count } Zeilen{ $next ->
        [none] { "" }
       *[other] , dann { $next }, in { $fewer }
    }.
records-span =
    Unter { $heading } reichen sie von { $from } bis { $to }{ $peak ->
        [none] { "" }
       *[other] , das häufigste Jahr ist { $peak }
    }.
records-figure =
    Unter { $heading } beträgt der Median { $median } und der höchste Wert { $value }{ $name ->
        [none] { "" }
       *[other] , für { $name }
    }.
records-contrast = Unter { $heading } ist der Median für { $highest } am höchsten, mit { $high }, und für { $lowest } am niedrigsten, mit { $low }.
records-counted = Die Zeilen sind nach { $heading } gezählt.
records-counted-remedy = Wählen Sie mit { OPTION("x") } eine andere Spalte.
omitted-total =
    { $value ->
        [none] Die Zeile { $label } ist ausgelassen.
       *[other] { $label }: { $value }.
    }
omitted-subtotal =
    { $value ->
        [none] { $label }
       *[other] { $label } mit { $value }
    }
omitted-subtotals =
    { $name ->
        [none] Zeilen, die andere zusammenfassen, sind ausgelassen: { $totals }.
       *[other] Zeilen, die andere zusammenfassen, sind ausgelassen, mit diesen Werten für { $name }: { $totals }.
    }
omitted-unreadable = Die Spalte { $name } ist ausgelassen, da eine Zelle wie { $text } keine einzelne Zahl ist.
import-millions = Werte wie { $text } werden als Millionen gelesen, nicht als Minuten oder Meter.
makeup-part = { $value } aus { $name }
makeup-change = Die Veränderung { $span } setzt sich so zusammen: { $parts }.
makeup-level = Der Wert { DATE($date, form: "on") } setzt sich so zusammen: { $parts }.
omitted-unfilled = Die Nullen { span } gelten als noch nicht eingetragen.
omitted-multiple = Die Werte für { $name } sind zu groß für die Einheit, die die Datei nennt, und werden daher unverändert angegeben.
caveat-approximate = Näherungswerte, aus einer Zeichnung.
caveat-future = Werte für kommende Jahre sind noch keine Tatsachen.
caveat-regrouped =
    Je { unit } zählt nur der letzte { $close ->
        [yes] Schlusskurs
       *[no] Wert
    }.
caveat-basis =
    Die Depotkurve { $basis ->
        [holdings] zeigt die heutigen Positionen zu früheren Kursen
        [short] ist zeitgewichtet
       *[long]
            ist zeitgewichtet, { $dividends ->
                [yes] mit
               *[no] ohne
            } Dividenden: Einzahlungen sind kein Gewinn, und frühere Werte sind nicht die damaligen Depotstände
    }.{ $names ->
        [0] { "" }
       *[other] { " " }Nicht enthalten: { $names }.
    }
caveat-dividends = Mit reinvestierten Dividenden: { $move }.
caveat-dividends-one = { $name } { $move }
caveat-dividends-among =
    Mit reinvestierten Dividenden: { $all }{ $unknown ->
        [0] { "" }
       *[other] ; für { $unknown } sind sie nicht bekannt
    }.
caveat-holes =
    { $count ->
        [one] Keine Daten
       *[other] Die Daten haben { $count } Lücken, die längste
    } zwischen { DATE($from, form: "dative") } und { DATE($to, form: "dative") }.
caveat-holes-among = Lücken gibt es für { $names }.
caveat-pace = Bis { DATE($date, form: "to") } gibt es einen Datenpunkt pro { $before }, danach einen pro { $after }.
caveat-missing =
    { $count ->
        [one] Der Wert { DATE($date, form: "on") } fehlt.
       *[other] { $count } Werte fehlen.
    }
caveat-missing-from = Es fehlen Werte für { $names }.
caveat-missing-in = { $count } bei { $name }
caveat-missing-among = Fehlende Werte: { $all }.
marked-as =
    { $meaning ->
        [forecast]
            { $count ->
                [one] als Prognose
               *[other] als Prognosen
            }
        [estimate]
            { $count ->
                [one] als Schätzung
               *[other] als Schätzungen
            }
        [provisional] als vorläufig
        [asterisk] mit einem Sternchen
        [letters] mit „{ $sign }“
       *[footnote] mit einer Fußnote
    }
marked =
    Die Datei kennzeichnet { $count ->
        [1] den Wert { DATE($first, form: "on") } { $how }
        [2] die Werte { DATE($first, form: "on") } und { DATE($last, form: "on") } { $how }
       *[other]
            { $run ->
                [yes] die Werte ab { DATE($first, form: "dative") } bis { DATE($last, form: "to") } { $how }
               *[no] { $count } Werte { $how }, den letzten { DATE($last, form: "on") }
            }
    }.
marked-among =
    { $names ->
        [0] Die letzten Werte sind
        [one] Der letzte Wert für { $names } ist
       *[other] Die letzten Werte für { $names } sind
    } { $how } gekennzeichnet.
forecast =
    { $figures } { $turn ->
        [none]
            { $way ->
                [up] steigen bis { DATE($date, form: "to") } auf
                [down] fallen bis { DATE($date, form: "to") } auf
               *[flat] enden { DATE($date, form: "on") } bei
            }
       *[other] { $turn } und enden { DATE($date, form: "on") } bei
    } { $value }.
forecasts = { $figures } reichen bis { DATE($date, form: "to") }: { LIST($all, form: "commas-and") }.
forecast-figures =
    { $meaning ->
        [forecast] Die Prognosen
        [estimate] Spätere Schätzungen
        [future] Die Zahlen für kommende Jahre
       *[sign] Spätere Zahlen, { $how } gekennzeichnet,
    }
forecast-turn =
    erreichen { DATE($date, form: "on") } ein { $end ->
        [highest] Hoch
       *[lowest] Tief
    } von { $value }

## Data that may be wrong

doubt-option = { OPTION("skip-doubts") }
    .spoken =
        die Option { SURFACE() ->
            [app] { OPTION("skip-doubts") }
           *[other] skip doubts
        }
doubt-remedy =
    { $skip ->
        [yes]
            ; { doubt-option } lässt { $several ->
                [yes] die fraglichen Werte
               *[no] den fraglichen Wert
            } aus
       *[no] { "" }
    }
doubt-source =
    { $unit ->
        [record] Datensatz
        [column] Spalte
        [row] Zeile
       *[line] Zeile
    } { $first }{ $last ->
        [none] { "" }
       *[other] { " " }bis { $last }
    }
doubt-place =
    { $source ->
        [none] { DATE($date, form: "on") }
       *[other] in { $source }
    }
doubt-stake =
    { $effect ->
        [last] ; das bestimmt den letzten Wert
        [first] ; das bestimmt den Startwert
        [highest] ; das bestimmt das Hoch
        [lowest] ; das bestimmt das Tief
        [everything] ; das betrifft jeden Punkt
        [figures] ; das betrifft auch deren Zahlen
       *[slight] { "" }
    }
doubt-short =
    Möglicher Datenfehler { $place }{ $more ->
        [0] { "" }
        [one] { " " }und an einer weiteren Stelle
       *[other] { " " }und an { $more } weiteren Stellen
    }{ doubt-stake }{ doubt-remedy }.
doubt-long =
    Möglicher Datenfehler { $place }: { CAPITAL($cause) }.{ $others ->
        [0] { "" }
       *[other] { " " }Weitere Fehler sind möglich { $others }.
    } Ohne { $several ->
        [yes] diese Werte
       *[no] diesen Wert
    } { $change }{ doubt-remedy }.
doubt-more-places =
    an { $count ->
        [one] einer weiteren Stelle
       *[other] { $count } weiteren Stellen
    }
doubt-for =
    für { $names }{ $place ->
        [none] { "" }
       *[other] { " " }{ $place }
    }
doubt-figure =
    { $date ->
        [none] { $value }
       *[other] { $value } { DATE($date, form: "on") }
    }
doubt-scale =
    { $count ->
        [one] { $figure } ist
       *[other] { $count } Werte, beginnend mit { $figure }, sind
    } etwa um den Faktor { $factor } { $larger ->
        [yes] größer
       *[no] kleiner
    } als { $other ->
        [none] die benachbarten Werte
       *[other] der Wert in { $other }
    }
doubt-placeholder = { $figure } sieht aus wie ein Platzhalter für einen fehlenden Wert
doubt-spike = { $figure } liegt weit entfernt von den Werten davor und danach
doubt-outside-bar = { $figure } liegt außerhalb der eigenen Spanne vom Tief { $low } bis zum Hoch { $high }
doubt-bar-scale =
    zu { $figure } gehört ein { $end ->
        [highest] Hoch
       *[lowest] Tief
    } von { $value }
doubt-unit =
    der Wert{ $date ->
        [none] { "" }
       *[other] { " " }{ DATE($date, form: "on") }
    } ist anders als die übrigen in { $unit ->
        [none] Prozent
       *[other] { $unit }
    } angegeben
doubt-stray-date = das Datum, { DATE($date, form: "alone") }, liegt weit entfernt von dem der Nachbarzeilen
doubt-repeated-date =
    dort steht { $figure }, in { $other ->
        [none] einer anderen Zeile
       *[other] { $other }
    } aber { $value }
doubt-date-order =
    nur deshalb wird jedes Datum mit dem { $day-first ->
        [yes] Tag
       *[no] Monat
    } zuerst gelesen
# These follow "Ohne diesen Wert", and so start with their verb.
doubt-then-order =
    würde jedes Datum mit dem { $day-first ->
        [yes] Monat
       *[no] Tag
    } zuerst gelesen
doubt-then-end =
    läge der { $latest ->
        [yes] letzte
       *[no] erste
    } Wert { DATE($date, form: "on") } bei { $value }
doubt-then-extreme = läge das { $extreme } bei { $value }
doubt-then-nothing = bliebe nichts mehr zu zeigen
doubt-then-same = blieben Anfang, Ende, { $high } und { $low } gleich
