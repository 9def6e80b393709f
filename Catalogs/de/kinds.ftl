## Bars and shares. A label may be plural, so a colon stands in for its verb.

bars-some =
    { $count ->
        [one] ein Balken
       *[other] { $count } Balken
    }
bars-at = { $who } mit { $value }
bars-highest =
    Balkendiagramm, { $name }. { $wholes ->
        [0]
            { $count ->
                [one] Am
               *[other] Gleichauf am
            }
       *[other]
            { $wholes }; von den übrigen { $count ->
                [one] am
               *[other] gleichauf am
            }
    } höchsten{ apart-from }: { $who } mit { $value }{ $lead ->
        [none] { "" }
       *[other] , das sind { $lead } mehr als { $next }
    }.
bars-commonest =
    Balkendiagramm, { $name }. Am häufigsten: { $who }, in { $count ->
        [one] { "" }
       *[other] je{ " " }
    }{ $value } Zeilen.
bars-only = Balkendiagramm, { $name }. Einziger Balken: { $bar }.
bars-listed = Balkendiagramm, { $name }: { LIST($all, form: "semicolons") }.
bars-level = Balkendiagramm, { $name }. Alle { bars-some } liegen gleichauf bei { $value }.
bars-deepest = Balkendiagramm, { $name }. Alle { bars-some } liegen unter null, am weitesten darunter { $bar }.
bars-shallowest = Am nächsten an null: { $bar }.
# Ignores $count.
bars-next =
    Dahinter{ $place ->
        [none] { "" }
       *[other] { " " }{ $place }
    }: { $ties ->
        [yes] { LIST($all, form: "semicolons-and") }
       *[no] { $all }
    }{ apart-from }.
bars-lowest =
    { $count ->
        [one] Am
       *[other] Gleichauf am
    } niedrigsten{ of-named }: { $bar }.
bars-ratio = Der höchste Wert ist etwa das { $multiple }-Fache des niedrigsten.
bars-close = Die Balken liegen nah beieinander: Der niedrigste liegt höchstens { $size } unter dem höchsten.
bars-steady =
    Jeder Balken ist { $way ->
        [up] höher
       *[down] niedriger
    } als der vorige.
bars-negative =
    { $all ->
        [yes]
            { $below ->
                [one] Der einzige Balken liegt
               *[other] Alle { bars-some } liegen
            }
       *[no]
            { $below ->
                [one] Einer der { bars-some } liegt
               *[other] { $below } der { bars-some } liegen
            }
    } unter null.
bars-count =
    Insgesamt { bars-some }{ $labels ->
        [none] { "" }
        [one] , einer je Zeile, aber nur eine Beschriftung
       *[other] , einer je Zeile, aber nur { $labels } Beschriftungen
    }.
bars-in-order =
    { $heading ->
        [none]
            Der Reihe nach{ $place ->
                [none] { "" }
               *[other] , { $place }
            }
       *[other] Geordnet nach { $heading }
    }: { LIST($all, form: "semicolons") }.
bars-step =
    { $way ->
        [up] steigend auf { $figure }
       *[down] fallend auf { $figure }
    }
bars-middle =
    Die mittlere Hälfte liegt{ $place ->
        [none] { "" }
       *[other] { " " }{ $place }
    } zwischen { $low } und { $high }.
bars-row = Höchstwert { $value } { DATE($date, form: "on") }
shares-some =
    { $count ->
        [one] ein Teil
       *[other] { $count } Teile
    }
shares-slice =
    { $who } mit { $count ->
        [one] { $value }
       *[other] je { $value }
    }{ $share ->
        [none] { "" }
       *[other] , also { $share } der Summe
    }
shares-largest =
    { $name }, { shares-some }. { $ties ->
        [one] Am
       *[other] Gleichauf am
    } größten{ apart-from }: { $slice }.
shares-smallest =
    { $ties ->
        [one] Am
       *[other] Gleichauf am
    } kleinsten{ of-named }: { $slice }.
shares-few = Die { $count } größten machen { $share } aus.
shares-sides = Je Seite summiert: { $all }.
table-sided = Je Seite summiert: { $fact }
shares-total =
    { $percent ->
        [yes] Die Werte ergeben zusammen { $value }; darauf bezieht sich jeder Anteil.
       *[no] Die Summe beträgt { $value }.
    }
shares-merged = Die { $count } Zeilen sind nach Beschriftung summiert.
shares-share = { $share } der Summe

## Histograms

histogram-shape = Histogramm, { $name }: { $shape }.
histogram-constant = Jeder Wert ist { $value }
histogram-few = zu wenige Werte, um eine Form zu erkennen
histogram-even = etwa gleichmäßig verteilt, ohne Gipfel
histogram-humps =
    { $count } Gipfel, nahe { $peaks }{ $tallest ->
        [none] { "" }
       *[other]
            ; { $tallest ->
                [1] der erste
                [2] der zweite
                [3] der dritte
                [4] der vierte
               *[other] Gipfel { $tallest }
            } ist mit Abstand der höchste
    }
histogram-hump =
    { $edge ->
        [none] ein Gipfel
        [highest] Gipfel am oberen Ende
       *[lowest] Gipfel am unteren Ende
    }, nahe { $peak }{ $tail ->
        [none] { "" }
        [highest] , mit langem Ausläufer zu hohen Werten
       *[lowest] , mit langem Ausläufer zu niedrigen Werten
    }
histogram-about = etwa { $value }
histogram-beyond =
    { $end ->
        [highest] { $value } oder mehr
       *[lowest] weniger als { $value }
    }
histogram-middle-same = Die ganze mittlere Hälfte liegt bei { $median }.
histogram-middle =
    Der Median beträgt { $median }, die mittlere Hälfte{ $unit ->
        [value] { "" }
       *[other] { " " }der { unit-plural }
    } liegt zwischen { $low } und { $high }.
histogram-hump-shares = Von links entfallen auf die Gipfel { $shares }.
histogram-common = { $share } der { unit-plural } liegen genau bei { $value }.
histogram-signs = { $above } der { unit-plural } liegen im Plus, { $below } im Minus.
value-on-date = { $value } { DATE($date, form: "on") }
histogram-outliers =
    { $count ->
        [one] { CAPITAL(unit-one) } liegt
       *[other] { counted } liegen
    } weit abseits{ $some ->
        [yes] , am weitesten
       *[no] { "" }
    }: { $all }.
histogram-range = Die { counted } reichen von { $low } bis { $high }.
histogram-tails = Die mittleren neun Zehntel liegen zwischen { $low } und { $high }.
histogram-tallest = Die stärkste Klasse, { $bin }, enthält { $share }.
histogram-bins =
    Es gibt { $count ->
        [one] eine Klasse
       *[other] { $count } Klassen
    } { $width ->
        [none] ungleicher Breite, flächentreu gezeichnet
       *[other] der Breite { $width }
    }{ $total ->
        [none] { "" }
       *[other] , mit insgesamt { $total } Werten
    }.
histogram-bin =
    { $from ->
        [none] unter { $to }
       *[other]
            { $to ->
                [none] ab { $from }
               *[other] { $from } bis { $to }
            }
    }
histogram-bin-at = bei { $value }
histogram-density =
    { $share ->
        [none] { "" }
       *[other] { $share },{ " " }
    }gemessen an der Breite am { $end ->
        [highest] meisten
       *[lowest] wenigsten
    }
histogram-sound =
    Die Tonhöhe ist die Anzahl je Klasse{ $even ->
        [yes] { "" }
       *[no] , umgerechnet auf die übliche Breite
    }. Erste Klasse: { $first }; letzte: { $last }.
histogram-row = Histogramm der Häufigkeiten

## Scatter plots

scatter-title = { $y } gegen { $x }
scatter-opening = Streudiagramm, { $y } gegen { $x }
scatter-form =
    { $opening }: { $body ->
        [yes] von Ausreißern abgesehen{ " " }
       *[no] { "" }
    }{ $form }.
scatter-no-link =
    { $unsure ->
        [yes] zu wenige Punkte für einen sicheren Zusammenhang
       *[no] kein klarer Zusammenhang
    }
scatter-clusters = { $count } getrennte Punktwolken
scatter-link =
    ein { $strength ->
        [very-strong] sehr starker
        [strong] starker
        [moderate] mäßiger
       *[weak] schwacher
    } { $way ->
        [up] positiver
       *[down] negativer
    } linearer Zusammenhang
scatter-link-told =
    { $link }; je höher { $x }, desto { $way ->
        [up] höher
       *[down] niedriger
    } { $y }
scatter-curve =
    eine Kurve, die { $steep ->
        [lowest] erst steil { scatter-verb } und dann abflacht
        [highest] erst sanft und dann steil { scatter-verb }
       *[none] ungleichmäßig { scatter-verb }
    }
scatter-verb =
    { $way ->
        [up] steigt
       *[down] fällt
    }
scatter-wave = eine Welle, die zuerst { scatter-verb } und { $count }-mal dreht
scatter-turn =
    eine Kurve, die auf ein { $way ->
        [up] Hoch
       *[down] Tief
    }{ $value ->
        [none] { "" }
       *[other] { " " }nahe { $x } { $value }
    } { $way ->
        [up] steigt und dann fällt
       *[down] fällt und dann steigt
    }
scatter-slope =
    Liegt der Wert für { $x } um { $step } höher, liegt der für { $y } im Schnitt um { $size } { $way ->
        [up] höher
       *[down] niedriger
    }.
scatter-dot = { $x } { $across } und { $y } { $up }
scatter-cluster = { $share } nahe { $dot }
scatter-from-left = Von links: { LIST($all, form: "semicolons") }.
scatter-within =
    Innerhalb der Punktwolken besteht { $link ->
        [none] kein klarer Zusammenhang
       *[other] insgesamt { $link }
    }.
scatter-way =
    { $way ->
        [up] positiv
        [down] negativ
       *[flat] unklar
    }
scatter-within-each = Innerhalb der Punktwolken ist der Zusammenhang, von links: { $ways }.
scatter-outlier =
    { $name ->
        [none] bei { $dot }
        [day] { DATE($name, form: "on") }, mit { $dot }
        [week] { DATE($name, form: "on") }, mit { $dot }
        [quarter] { DATE($name, form: "on") }, mit { $dot }
       *[other] { $name }, mit { $dot }
    }
scatter-outliers =
    { $count ->
        [one] Ein Datenpunkt liegt
       *[other] { points } liegen
    } weit abseits{ $all ->
        [0] { "" }
       *[other]
            { $some ->
                [yes] , am weitesten
               *[no] { "" }
            }: { LIST($all, form: "semicolons") }
    }.
scatter-correlation =
    Die Korrelation beträgt { $r }{ $body ->
        [none] { "" }
       *[other] , ohne Ausreißer { $body }
    }.
scatter-range =
    { $high ->
        [none] immer { $low }
       *[other] von { $low } bis { $high }
    }
scatter-extent = Insgesamt { points }, mit { $x } { $across } und { $y } { $up }.
scatter-unpaired =
    { $count ->
        [one] Eine Zeile ohne Wertepaar ist
       *[other] { $count } Zeilen ohne Wertepaar sind
    } ausgelassen.
scatter-sound = Jeder Ton ist ein Punkt. Von links nach rechts: { $x }, { $across }.
scatter-is-outlier = Ausreißer
scatter-row = Streudiagramm gegen { $x }

## Lines over numbers

curve-chart = Liniendiagramm, { $name } nach { $axis }
curve-course =
    { $chart ->
        [none] { $name }
       *[other] { $chart }
    }: { $course }.
curve-turns = Es geht auf und ab, die Richtung wechselt { often }
curve-level = konstant bei { $value }
curve-leg =
    { $way ->
        [up] Anstieg
       *[down] Rückgang
    }{ $from ->
        [none] { "" }
       *[other] { " " }von { $from }
    } auf { $to }
curve-stay =
    { $from ->
        [none] unverändert bis { $to }
       *[other] { $from } und unverändert bis { $to }
    }
curve-legs = { LIST($all, form: "each-then") }
curve-point = { $value } bei { $place }
curve-straight = Der Verlauf ist nahezu gerade.
curve-steep =
    Der Verlauf ist { $from ->
        [none] ab { $to }
       *[other]
            { $to ->
                [none] bis { $from }
               *[other] bis { $from } und ab { $to }
            }
    } fast flach; der { $way ->
        [up] Anstieg
       *[down] Rückgang
    } liegt also größtenteils { $from ->
        [none] davor
       *[other]
            { $to ->
                [none] danach
               *[other] dazwischen
            }
    }.
curve-extreme =
    Der { $end ->
        [highest] Höchstwert
       *[lowest] Tiefstwert
    } ist { $point }.
curve-extent = Insgesamt { points }, von { $from } bis { $to }.
curve-bare = { $chart }.
curve-run = { $name } ab { $from }
curve-top = { $chart }. Am höchsten: { $name } ab { $from }, dann { $later }.
curve-above =
    { $chart }: Die Linie { $name } liegt { $partial ->
        [yes] { "" }
       *[no] durchgehend{ " " }
    }{ $rival ->
        [none]
            { $ties ->
                [yes] allein oder gleichauf{ " " }
               *[no] { "" }
            }am höchsten
       *[other]
            { $ties ->
                [yes] gleichauf mit oder{ " " }
               *[no] { "" }
            }über { $rival }
    }{ $partial ->
        [yes]
            , wo immer { $rival ->
                [none] alle
               *[other] beide
            } einen Wert haben
       *[no] { "" }
    }.
curve-row = Linie nach { $axis }

## Grids

grid-cell = { $row }, { $column }
grid-contents =
    { $returns ->
        [yes] Monatsrenditen
       *[no] Monatsmittel
    }
grid-cells =
    { $value }{ $places ->
        [0]
            { $unit ->
                [value] , an { $count } Stellen
               *[other] { " " }in { counted-dative }
            }
       *[other]
            { $unit ->
                [value] , bei
               *[other] { " " }im
            } { LIST($places, form: "semicolons-and") }
    }
grid-highest =
    Raster, { $name }{ $contents ->
        [none] { "" }
       *[other] , { $contents }
    }: { $level ->
        [yes] Jeder
       *[no] Der höchste
    } { grid-unit } liegt bei { $value }.
grid-lowest = Der niedrigste liegt bei { $value }.
grid-averages =
    { $thin ->
        [none] Im Schnitt
       *[other] Ohne { $thin }, da unvollständig, im Schnitt
    } am höchsten: { $highest } mit { $high }; am niedrigsten: { $lowest } mit { $low }.
grid-years = Von den vollen Jahren am höchsten: { $highest } mit { $high }; am niedrigsten: { $lowest } mit { $low }.
grid-gradient =
    Die Werte { $way ->
        [up] steigen
       *[down] fallen
    } { $always ->
        [yes] durchweg
       *[no] meist
    } von { $from } bis { $to }.
grid-ridge =
    Ab { $from } { $way ->
        [up] steigen die Mittelwerte bis { $name } und fallen dann
       *[down] fallen die Mittelwerte bis { $name } und steigen dann
    }.
grid-signs =
    Von { $unit ->
        [value] { $count } Werten
       *[other] { counted-dative }
    } { $above ->
        [one] liegt einer
       *[other] liegen { $above }
    } { $returns ->
        [yes] im Plus und { $below } im Minus
       *[no] über null und { $below } darunter
    }.
grid-shape =
    { $rows ->
        [one] eine Zeile
       *[other] { $rows } Zeilen
    } und { $columns ->
        [one] eine Spalte
       *[other] { $columns } Spalten
    }
grid-size =
    Das Raster hat { grid-shape }{ $empty ->
        [0] { "" }
        [one] ; ein Wert fehlt
       *[other] ; { $empty } Werte fehlen
    }.
grid-span =
    Jede Zeile ist ein Jahr, von { $from } bis { $to }{ $cut ->
        [none] { "" }
       *[other] ; das letzte reicht nur bis { DATE($cut, form: "to") }
    }.
grid-row =
    Raster, { $contents ->
        [none] { grid-shape }
       *[other] { $contents }
    }
grid-so-far = bisher
grid-sound = Gespielt wird Zeile für Zeile, von oben.
apart-from =
    { $apart ->
        [0] { "" }
       *[other] , abgesehen von { $apart }
    }
of-named =
    { $named ->
        [yes] { " " }unter den namentlich genannten
       *[no] { "" }
    }
bars-whole =
    { $who }: { $count ->
        [one] { $value }
       *[other] je { $value }
    }
bars-remainders = Außer Wertung: { $all }.
bars-of-period = { $name }, { $period }
bars-period = Die Zahlen gelten für { DATE($period, form: "accusative") }.
shares-wholes = Nicht zu den Teilen gezählt: { $all }.
# Ignores $unit, which is only ever value or month.
grid-unit =
    { $unit ->
        [value] Wert
       *[other] Monatswert
    }
picture-pooled = Jedes Feld ist das Mittel aus bis zu { $count } Werten.
picture-some-labels = Nicht alle Beschriftungen werden gezeigt.
grid-latest = Der neueste liegt bei { $value }.
curve-cross = Sie kreuzen sich nahe { $all }.

## Tables of labels by labels

table-opening =
    { $kind ->
        [stack] Stapeldiagramm
        [grid] Raster
       *[bars] Gruppiertes Balkendiagramm
    }{ $name ->
        [none] { "" }
       *[other] , { $name }
    }. { $fact }
table-place =
    { $date ->
        [none] insgesamt
       *[other] { DATE($date, form: "on") }
    }
table-figure = { $value } { $place }
table-since =
    { $way ->
        [up] gestiegen von { $figure }
        [down] gefallen von { $figure }
       *[flat] ebenso viel wie { $place }
    }
table-and-since =
    { $since ->
        [none] { "" }
       *[other] , { $since }
    }
table-highest =
    { $rest ->
        [yes]
            Von den übrigen { $count ->
                [one] am
               *[other] gleichauf am
            }
       *[no]
            { $count ->
                [one] Am
               *[other] Gleichauf am
            }
    } höchsten{ apart-from }: { $who }, { LIST($all, form: "commas-and") }{ table-and-since }.
table-led = { $place } mit { $value }
table-led-more =
    in { $count ->
        [one] einem weiteren Fall
       *[other] { $count } weiteren Fällen
    }
table-lowest =
    { $count ->
        [one] Am
       *[other] Gleichauf am
    } niedrigsten{ of-named } { $place }: { $bar }.
table-zeros =
    { $count ->
        [one] Ein Wert ist 0, weit unter allen anderen; er fehlt vielleicht und wird nicht verglichen.
       *[other] { $count } Werte sind 0, weit unter allen anderen; sie fehlen vielleicht und werden nicht verglichen.
    }
table-values = { $name }: { $all }{ table-and-since }.
# In the dative, before "Fällen".
table-counted =
    { $partial ->
        [yes] { $count } vergleichbaren
       *[no] { $count }
    }
table-order =
    Die Werte für { $name } liegen über { $rival ->
        [none] den anderen
       *[other] denen für { $rival }
    }, { $all ->
        [yes]
            { $wins ->
                [2] in beiden Fällen
               *[other] in allen { $count } Fällen
            }
       *[no]
            { $except ->
                [0] in { $wins } von { $count } Fällen
               *[other] in allen { $count } Fällen, außer bei { $except }
            }
    }.
table-order-ties =
    Die Werte für { $name } liegen in { $wins } von { $count } Fällen über denen für { $rival } und { $except ->
        [0] nie darunter
       *[other] nur bei { $except } darunter
    }.
table-overall =
    Im Schnitt am höchsten: { $name }, mit { $all ->
        [0] Werten von { $low } bis { $high }
       *[other] { $all }
    }.
table-between =
    { $high ->
        [none] { $name } mit { $low }
       *[other] { $name }, zwischen { $low } und { $high }
    }
table-overall-next = Dahinter: { LIST($all, form: "semicolons-and") }.
table-band-means = Die Mittelwerte: { $all }.
table-overall-lowest = Am niedrigsten{ of-named }: { $row }.
table-spread =
    Die Werte für { $name } { $way ->
        [up] steigen
        [down] fallen
       *[flat] reichen
    } von { $from } { $way ->
        [up] auf
        [down] auf
       *[flat] bis
    } { $to }.
table-link =
    Wo { $name } höher ist, ist { $other } meist { $way ->
        [up] höher
       *[down] niedriger
    }.
table-negative =
    { CAPITAL($place) } liegen { $all ->
        [yes] alle { $count }
       *[no] { $below } der { $count }
    } unter null.
table-wins =
    Die Werte für { $name } liegen in { $wins } von { $count } Fällen vorn{ $others ->
        [0] { "" }
       *[other] , gegenüber { $others }
    }.
table-wins-too = { $wins } für { $name }
table-ticks = Am häufigsten eine 1 haben, bei { $count } Zeilen: { $all }.
table-gap = Am größten ist der Abstand bei { $name }: { $high } gegenüber { $low }.
table-gap-contrary = In der Gegenrichtung bei { $name }: { $high } gegenüber { $low }.
table-way =
    { $way ->
        [up] gestiegen
        [down] gefallen
       *[flat] unverändert
    }
table-moves =
    Von { $from } bis { $to } sind die Werte { $all ->
        [yes]
            { $wins ->
                [2] in beiden
               *[other] in allen { $count }
            } Fällen { table-way }
       *[no]
            { $except ->
                [0]
                    in { $wins ->
                        [one] einem
                       *[other] { $wins }
                    } von { $count } Fällen { table-way }{ $against ->
                        [0] { "" }
                       *[other]
                            { " " }und in { $against ->
                                [one] einem
                               *[other] { $against }
                            } { $way ->
                                [up] gefallen
                               *[down] gestiegen
                            }
                    }
               *[other] in allen { $count } Fällen { table-way }, außer bei { $except }
            }
    }.
table-mover =
    Stärkster { $way ->
        [up] Anstieg
       *[down] Rückgang
    }: { $name }, von { $from } auf { $to }.
table-deeper = Größter Schritt weiter unter null: { $name }, von { $from } auf { $to }.
table-turn =
    { $name }: { $end ->
        [highest] Hoch
       *[lowest] Tief
    } von { $figure }.
table-share = Insgesamt entfallen auf { $name } { $share } von { $total }.
table-bar = { $column } bei { $row }
table-absent =
    { $all ->
        [0]
            { $count ->
                [one] Ein Wert fehlt.
               *[other] { $count } Werte fehlen.
            }
        [1] Kein Balken für { $all }.
       *[other] Keine Balken für { $all }.
    }
table-size =
    Es gibt { $count } Zeilen{ $names ->
        [0] { "" }
       *[other]
            , mit Werten für { $names }{ $whole ->
                [none] { "" }
               *[other] , die zusammen { $whole } ergeben
            }
    }.
stack-total = Summe

## Box plots

box-figure =
    { $figure ->
        [0] Minimum
        [1] Unteres Quartil
        [2] Median
        [3] Oberes Quartil
       *[4] Maximum
    }
box-some =
    { $count ->
        [one] eine Box
       *[other] { $count } Boxen
    }
box-value =
    { $name ->
        [none] { $value }
       *[other] { $value } für { $name }
    }
box-only = Boxplot, { $name }: Der Median beträgt { $median }, die mittlere Hälfte liegt zwischen { $from } und { $to }.
box-medians =
    Boxplot, { $name }: { $low ->
        [none] Jeder Median beträgt { $value }
       *[other] Der höchste Median beträgt { $high }, der niedrigste { $low }
    }.
box-next =
    { $all ->
        [1] Es folgt { $all }.
       *[other] Es folgen { LIST($all, form: "commas-and") }.
    }
box-middle =
    Die mittlere Hälfte ist bei { $name } am { $end ->
        [highest] breitesten
       *[lowest] schmalsten
    }, von { $from } bis { $to }.
box-range = Die Werte reichen von { $low } bis { $high }.
box-outliers =
    Es gibt { $count ->
        [one] einen Ausreißer:
       *[other] { $count } Ausreißer, der fernste ist
    } { $furthest }.
box-count =
    Es gibt { box-some }{ $most ->
        [none] { "" }
        [one] { " " }aus einem Wert
       *[other]
            { " " }aus { $least ->
                [none] { "" }
               *[other] { $least } bis{ " " }
            }{ $most } Werten
    }.
box-disorder = Die Zahlen für { $names } stehen nicht in der richtigen Reihenfolge und können falsch sein.
box-sound = Jede Box spielt ihre fünf Werte, den kleinsten zuerst.
python-not-text = { $text } enthält NUL oder einen anderen Code, der kein Text ist. Entfernen Sie ihn.
spec-unfollowed = Diese Spezifikation für { $library } verwendet { $feature }, was hier nicht ausgewertet wird
spec-unfollowed-remedy = Geben Sie die gezeichneten Werte als Tabelle oder Diagrammdokument an.
spec-repeats = Diese Spezifikation für { $library } zeichnet mehrere Werte an einer Stelle oder läuft auf ihrer Achse zurück
spec-repeats-remedy = Geben Sie der Reihe nach einen Wert je Stelle an, als Tabelle oder Diagrammdokument.
