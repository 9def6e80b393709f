## A line. A name may be plural, so a colon stands in for its verb, unless it is that of a security.

line-subject = { $name } ({ $symbol })
line-it = Wert
line-was =
    { $close ->
        [yes] { $name } schloss { DATE($date, form: "on") } bei { $value }
       *[no] { $name }: { $value } { DATE($date, form: "on") }
    }
line-latest =
    { $move ->
        [none] { $was }.
       *[other]
            { $was }, { $move } gegenüber { $unit ->
                [none] { DATE($from, form: "dative") }
                [day] dem Vortag
                [week] der Vorwoche
                [month] dem Vormonat
                [quarter] dem Vorquartal
                [year] dem Vorjahr
                [decade] dem Jahrzehnt davor
               *[other] der { unit } davor
            }.
    }
line-latest-step = { $name }: zuletzt { $value }.
line-latest-return =
    { $name }: { DATE($date, form: "on") } { $outcome }{ $before ->
        [none] { "" }
       *[other] , zuvor { $before }
    }.
line-outcome =
    { $way ->
        [up] ein Gewinn von { $size }
        [down] ein Verlust von { $size }
       *[flat] keine Veränderung
    }
line-headline =
    { $was }, { $move } { $first ->
        [none] gegenüber { DATE($from, form: "dative") }
       *[other] gegenüber { $first } { DATE($from, form: "on") }
    }.
line-headline-step =
    { $name }: zuletzt { $value }, { $move } gegenüber { $first ->
        [none] dem Anfang
       *[other] anfangs { $first }
    }, über { points } hinweg.
line-only = { $was }; das ist der einzige Datenpunkt.
line-only-step = { $name }: { $value }; das ist der einzige Datenpunkt.
line-constant =
    { $close ->
        [yes] { $name } schloss { span } stets bei { $value }
       *[no] { $name }: durchgehend { $value }, { span }
    }.
line-constant-undated = { $name }: durchgehend { $value }, bei allen { points-dative }.
line-row =
    { $value }{ $move ->
        [none] { "" }
       *[other] , { $move },
    } { $from ->
        [none] { DATE($date, form: "on") }
       *[other] { span-from } bis { DATE($date, form: "to") }
    }
line-gains-all =
    { $gain ->
        [yes] Gewinne
       *[no] Verluste
    } gab es { unit-every }.
line-gains =
    { $gain ->
        [yes] Gewinne
       *[no] Verluste
    } gab es { unit-in } { $most } von { counted-dative }.
line-best-and-worst = Das beste Ergebnis war { $best } { DATE($best-date, form: "on") }, das schlechteste { $worst } { DATE($worst-date, form: "on") }.
line-range =
    { $close ->
        [yes] Die Schlusskurse
       *[no] Die Werte
    } lagen zwischen { $low } und { $high }.
line-usual = Meist lag der Wert zwischen { $low } und { $high }.
line-bulk =
    Der { $way ->
        [up] Anstieg
       *[down] Rückgang
    } kam { $when }.
line-second-visit =
    Auch { DATE($date, form: "on") } kam der Wert seinem { $end ->
        [highest] Hoch
       *[lowest] Tief
    } nahe.
line-standing =
    Jetzt liegt der Wert { $size } unter seinem { $extreme }{ $value ->
        [none] { "" }
       *[other] { " " }von { $value }
    }{ $date ->
        [none] { "" }
       *[other] , erreicht { DATE($date, form: "on") }
    }.
line-temper =
    Etwa seit { DATE($date, form: "dative") } schwankt der Wert deutlich { $choppier ->
        [yes] stärker
       *[no] weniger
    }.
line-last-point = Letzter Punkt: { $move } gegenüber { DATE($from, form: "dative") }.
line-last-step =
    { $count ->
        [1] { CAPITAL(unit-in-the) } letzten { unit }
       *[other] In den letzten { counted-dative }
    }: { $move }.
line-largest =
    Größter { $first }.{ $second ->
        [none] { "" }
       *[other] { " " }Größter { $second }.
    }
line-step =
    { line-step-name } { $count ->
        [1] { unit-in } { unit-one-dative }
       *[other] in { counted-dative }
    }: { $size } { DATE($to, form: "on") }
line-step-name =
    { $way ->
        [up] Anstieg
        [down] Rückgang
       *[other] Ausschlag
    }
line-step-between = { line-step-name }: { $size } { span }
# The list is of returns, or of averages.
line-it-is = Zuletzt { $all }.
line-return =
    { $move } { $over ->
        [week] auf Wochensicht
        [month] auf Monatssicht
        [ytd] im laufenden Jahr
       *[year] auf Jahressicht
    }{ $from ->
        [none] { "" }
       *[other] { " " }ab { DATE($from, form: "dative") }
    }
line-below-high = Der Wert liegt { $size } unter seinem { $extreme }.
line-drawdown =
    Der tiefste Rückgang von einem Hoch betrug { $size }, { span }; { $back ->
        [none] dieses Hoch wurde seither nicht wieder erreicht
       *[other] { DATE($back, form: "on") } war dieses Hoch wieder erreicht
    }.
line-mean =
    Im Schnitt ging es { $unit ->
        [none] von Punkt zu Punkt
       *[other] von { unit } zu { unit }
    } um { $size } nach oben oder unten.
line-average =
    { $way ->
        [up] über
        [down] unter
       *[flat] auf
    } dem { $days }-Tage-Schnitt{ $value ->
        [none] { "" }
       *[other] { " " }von { $value }
    }
line-traded-one =
    der { $end ->
        [highest] höchste
       *[lowest] tiefste
    } gehandelte Kurs lag { DATE($date, form: "on") } bei { $value }
line-traded = { CAPITAL(LIST($all, form: "commas")) }.
line-volume =
    { $split ->
        [yes] Seit dem Split war das Volumen
       *[no] Das Volumen war
    } { DATE($date, form: "on") } am höchsten, mit dem { $multiple }-Fachen des Durchschnitts.
line-count =
    Insgesamt { $points }{ $unit ->
        [none] { "" }
       *[other]
            { $count ->
                [1] , einer pro { unit }
               *[other] , im Abstand von { counted-dative }
            }
    }.

## The shape of a line. "Der Wert" is both a value and a security, and gives "er" its gender.

gist =
    { $shape }{ $manner ->
        [none] { "" }
       *[other] , { $manner }
    }{ $ending ->
        [none] { "" }
       *[other] ; { $ending }
    }.
gist-trend =
    Der Wert { $did }{ $length ->
        [none] { "" }
       *[other] { " " }in { $length }
    }
gist-net =
    lag { $length ->
        [none] am Ende
       *[other] nach { $length }
    } { $multiple ->
        [none]
            { $way ->
                [up] { $size } höher
                [down] { $size } niedriger
               *[flat] auf dem Ausgangsniveau
            }
       *[other] { $multiple }-mal so hoch
    }
gist-dip =
    Der Wert { $did ->
        [none] fiel zunächst
       *[other] { $did }
    }, { $recovery ->
        [up] holte das dann mehr als auf
        [down] erholte sich dann teilweise
       *[flat] erholte sich dann wieder
    } und { $net }
gist-peak =
    Der Wert { $did ->
        [none] stieg auf ein Hoch
       *[other] { $did }
    }, { $recovery ->
        [up] verlor dann mehr als den ganzen Zuwachs
        [down] gab dann viel davon ab
       *[flat] fiel dann wieder zurück
    } und { $net }
gist-step =
    Der Wert war stabil, { $way ->
        [up] stieg
       *[down] fiel
    } dann sprunghaft{ $size ->
        [none] { "" }
       *[other]
            { $sudden ->
                [yes] { "" }
               *[no] { " " }etwa
            } { by-size }
    }{ $unit ->
        [none] { "" }
       *[other] { " " }{ unit-in } { unit-one-dative }
    } und war danach wieder stabil
gist-level =
    Der Wert { $quiet ->
        [yes] blieb
       *[no] schwankte
    }{ $length ->
        [none] { "" }
       *[other] { " " }im Lauf von { $length }
    }{ $quiet ->
        [yes] { " " }stabil
       *[no] { "" }
    }, ohne anhaltenden Trend
gist-shape =
    Der Wert { $shape ->
        [spike-up] schlug einmal weit nach oben aus
        [spike-down] schlug einmal weit nach unten aus
        [level-rise] war zunächst stabil, stieg dann
        [level-fall] war zunächst stabil, fiel dann
        [rise-level] stieg, lief dann seitwärts
        [fall-level] fiel, lief dann seitwärts
       *[other] schwankte auf und ab
    } und { $net }
gist-across-zero =
    Der Wert schwankte{ $length ->
        [none] { "" }
       *[other] { " " }im Lauf von { $length }
    } zwischen Plus und Minus
gist-cycle =
    Der Wert steigt und fällt { $rhythm }{ $length ->
        [none] { "" }
       *[other] , im Lauf von { $length }
    }
gist-cycle-and-trend =
    Der Durchschnitt { $did ->
        [none]
            { $way ->
                [up] stieg
               *[down] fiel
            }
       *[other] { $did }
    }{ $length ->
        [none] { "" }
       *[other] { " " }in { $length }
    }; dabei stieg und fiel der Wert { $rhythm }
gist-also-cycle = Zudem steigt und fällt der Wert { $rhythm }.
gist-rhythm-points = etwa alle { counted }
gist-rhythm = { unit-every }, mit dem Hoch { $peak }
gist-peak-quarter =
    im { $quarter ->
        [1] ersten
        [2] zweiten
        [3] dritten
       *[4] vierten
    } Quartal
gist-peak-month = im { month }
gist-peak-weekday = am { weekday }
gist-peak-hour =
    { $part ->
        [0] in der Nacht
        [1] am Vormittag
        [2] am Nachmittag
       *[3] am Abend
    }
gist-pace =
    { $pace ->
        [steady] in gleichmäßigem Tempo
        [speeding] mit zunehmendem Tempo
       *[slowing] mit nachlassendem Tempo
    }
gist-peaks =
    mit { $count ->
        [2] zwei
       *[other] drei
    } Hochpunkten
gist-spike =
    mit einem kurzen { $end ->
        [highest] Ausschlag nach oben
       *[lowest] Einbruch
    }
gist-reversals =
    trotz { $count ->
        [1]
            { $way ->
                [up] eines tiefen Rückschlags
               *[down] einer kräftigen Erholung
            }
       *[other]
            { $way ->
                [up] einiger tiefer Rückschläge
               *[down] einiger kräftiger Erholungen
            }
    }
gist-record =
    jetzt steht er auf dem { $end ->
        [highest] Höchststand
       *[lowest] Tiefststand
    }
gist-off =
    er liegt aber deutlich { $end ->
        [highest] unter seinem Hoch
       *[lowest] über seinem Tief
    }
gist-below-zero =
    er liegt{ $agrees ->
        [yes] { "" }
       *[no] { " " }aber
    } { $count ->
        [none] jetzt
       *[other] seit { counted-dative }
    } unter null
gist-lately =
    zuletzt { $sharp ->
        [yes]
            { $way ->
                [up] stieg
               *[down] fiel
            }
       *[no]
            { $way ->
                [up] legte
               *[down] gab
            }
    } er{ $agrees ->
        [yes] { "" }
       *[no] { " " }jedoch
    }{ $count ->
        [none] { "" }
       *[other] { " " }binnen { length }
    } { $sharp ->
        [yes] kräftig
       *[no]
            { $way ->
                [up] zu
               *[down] nach
            }
    }

## The story of a line. Each clause starts with its verb, so the subject must open the sentence.

# Ignores $turn.
story =
    { $start ->
        [none] Er
       *[other]
            Der Wert { $start ->
                [story-extreme] markierte zu Beginn
               *[other] startete bei
            } { $start }{ $clauses ->
                [1] { " " }und
               *[other] ,
            }
    } { LIST($clauses, form: "then") }.
story-extreme = sein { $extreme } von { $value }
# It follows "blieb".
story-level =
    { $low ->
        [none] stabil
       *[other]
            { $high ->
                [none] bei { $low }
               *[other] zwischen { $low } und { $high }
            }
    }
story-level-until = blieb bis { DATE($date, form: "to") } { $level }
# Ignores $by, since "bis" suits both an exact date and a rough one.
story-to =
    { $way ->
        [up]
            { $varied ->
                [yes] kletterte
               *[no] stieg
            }
       *[down]
            { $varied ->
                [yes] sank
               *[no] fiel
            }
    } bis { DATE($date, form: "to") }{ $size ->
        [none] { "" }
       *[other] { " " }{ by-size }
    } auf { $target }
story-by = { $did } bis { DATE($date, form: "to") }
story-with-jump =
    { $jump ->
        [none] { $clause }
       *[other] { $clause } ({ $jump })
    }
story-jump-step =
    { $all ->
        [yes] alles
       *[no] größtenteils
    } { unit-in } { unit-one-dative }
story-jump =
    größtenteils { $from ->
        [none] { DATE($to, form: "on") }
       *[other] zwischen { DATE($from, form: "dative") } und { DATE($to, form: "dative") }
    }
story-since-then =
    Seitdem { $did ->
        [story-level] blieb er { $did }
       *[other] { $did }
    }{ $extreme ->
        [none] { "" }
       *[other] { " " }auf sein { $extreme }
    }{ $jump ->
        [none] { "" }
       *[other] , { $jump }
    }.
story-below-that = Jetzt liegt er { $size } darunter.
story-lately =
    { $alone ->
        [yes] Allein seit
       *[no] Seit
    } { DATE($date, form: "dative") } { $did }{ $jump ->
        [none] { "" }
       *[other] , { $jump }
    }.
story-broken =
    { $way ->
        [up] Während des Anstiegs fiel er { DATE($date, form: "on") } auf { $value } zurück.
       *[down] Während des Rückgangs erholte er sich { DATE($date, form: "on") } auf { $value }.
    }
story-pause = Zwischendurch blieb er { span } { $level }.
story-began =
    der Wert startete { $extreme ->
        [none] bei
       *[other] auf seinem { $extreme } von
    } { $value }
story-ended = am Ende stand das { $extreme }
story-landmark = das { $extreme } lag { DATE($date, form: "on") } bei { $value }
story-landmarks = { CAPITAL(LIST($all, form: "commas")) }.

## Measures

gauge-zone =
    { $way ->
        [up] über 70
        [down] unter 30
       *[flat] zwischen 30 und 70
    }
gauge-strength = { $was }, also { gauge-zone }.
gauge-in-zone = { unit-in } { counted-dative } { gauge-zone }, zuletzt { DATE($date, form: "on") }
gauge-zones = Von { counted-dative } lag der Wert { LIST($zones, form: "semicolons-and") }.
gauge-momentum =
    { $was }, { $since ->
        [none] durchgehend
       *[other] seit { DATE($since, form: "dative") }
    } { $way ->
        [up] über
        [down] unter
       *[flat] bei
    } null.
gauge-signal =
    Der Wert liegt { $way ->
        [up] über
        [down] unter
       *[flat] auf
    } seiner Signallinie von { $value }.
gauge-at-high = { $name }: { DATE($date, form: "on") } auf dem bisherigen { $extreme }.
gauge-depth =
    { $name }: { $size } unter dem bisherigen { $extreme }, Stand { DATE($date, form: "alone") }.{ $peak ->
        [none] { "" }
       *[other] { " " }Dieses Hoch wurde { DATE($peak, form: "on") } erreicht.
    }
gauge-deepest = Der tiefste Drawdown seit { DATE($since, form: "dative") } betrug { $size }, { DATE($date, form: "on") }.
gauge-volume =
    { $was }{ $multiple ->
        [none] { "" }
       *[other] , das { $multiple }-Fache des Üblichen
    }.
gauge-heaviest = Seit { DATE($since, form: "dative") } lag der Median bei { $median }, das höchste Volumen { DATE($date, form: "on") } bei { $value }.
gauge-own = dem eigenen { $measure }
gauge-against =
    Der Wert liegt { $size } { $way ->
        [up] über
       *[down] unter
    } { $other } ({ $value }) und { $since ->
        [none] lag durchgehend
       *[other] liegt seit { DATE($since, form: "dative") }
    } { $way ->
        [up] darüber
       *[down] darunter
    }.
gauge-level-with = Der Wert liegt gleichauf mit { $other } ({ $value }).
gauge-range = Seit { DATE($since, form: "dative") } reichte die Spanne von { $low } { DATE($low-date, form: "on") } bis { $high } { DATE($high-date, form: "on") }.

## Several prices

compare-all =
    { $count ->
        [2] Beide
       *[other] Alle { $count }
    }
compare-they =
    { $count ->
        [2] die beiden
       *[other] die { $count } Reihen
    }
compare-together =
    { $way ->
        [up] { compare-all } stiegen im Gleichlauf.
        [down] { compare-all } fielen im Gleichlauf.
       *[flat] { CAPITAL(compare-they) } bewegten sich im Gleichlauf.
    }
compare-parted = Bis { DATE($date, form: "to") } lagen sie nah beieinander, dann liefen sie auseinander.
compare-met = Sie lagen { DATE($date, form: "on") } weit auseinander, am Ende aber nah beieinander.
compare-apart =
    { $way ->
        [up] { compare-all } stiegen;{ " " }
        [down] { compare-all } fielen;{ " " }
       *[flat] { "" }
    }{ $name } lag am Ende weit { $end ->
        [highest] vor
       *[lowest] hinter
    } den übrigen.
compare-in-step = { CAPITAL(compare-they) } stiegen und fielen zur selben Zeit, aber unterschiedlich stark.
compare-one-each = Ein Wert stieg, der andere fiel.
compare-move =
    { $value ->
        [none] { $move }
       *[other]
            { $move } { $way ->
                [flat] bei
               *[other] auf
            } { $value }
    }
compare-standing = { $name }, { $move }
compare-leader =
    { $way ->
        [down] { $name } fiel am wenigsten
       *[other] Vorn lag { $name }
    }: { $move }.
compare-turn =
    { $extreme ->
        [yes]
            { $end ->
                [highest] Höchststand
               *[lowest] Tiefststand
            }
       *[no]
            { $end ->
                [highest] Zwischenhoch
               *[lowest] Zwischentief
            }
    } von { $value } { DATE($date, form: "on") }
compare-turns = { $name }: { LIST($turns, form: "commas-and") }.
compare-highest =
    { $pair ->
        [yes] höher
       *[no] am höchsten
    }
compare-overtook =
    Vor { DATE($date, form: "dative") } { $always ->
        [yes] { "" }
       *[no] meist{ " " }
    }{ compare-highest }: { $earlier }; seitdem: { $name }.
compare-tie = Gemeinsam vorn lagen { $names }: { $move }.
compare-shared-fall =
    { compare-all } fielen zwischen { DATE($from, form: "dative") } und { DATE($to, form: "dative") }, um { $least }{ $most ->
        [none] { "" }
       *[other] { " " }bis { $most }
    }.
compare-detour =
    { $way ->
        [up]
            Auf dem Hoch { DATE($date, form: "on") } lag { $name } { $size ->
                [times-over] im Plus, gestiegen { $size }
               *[other] { $size } im Plus
            }
       *[down] Auf dem Tief { DATE($date, form: "on") } lag { $name } { $size } im Minus
    }.
compare-setback = { $name } { $did } zwischen { DATE($from, form: "dative") } und { DATE($to, form: "dative") }.
compare-comeback = { $name } lag die meiste Zeit zurück und führt seit { DATE($date, form: "dative") }.
compare-followers = Dahinter: { LIST($all, form: "semicolons-and") }{ apart-from }.
compare-lagged = Dahinter lag { $name }: { $move }.
compare-last = Schlusslicht war { LIST($all, form: "behind") }.
# Ignores $dated.
compare-starters =
    { $names ->
        [one] { $names } beginnt
       *[other] { $names } beginnen
    } dort
# Ignores $dated.
compare-enders =
    { $names ->
        [one] { $names } endet
       *[other] { $names } enden
    } dort
compare-span =
    Der Vergleich reicht { span-from }{ $starters ->
        [none] { "" }
       *[other] { " " }({ $starters })
    } bis { DATE($to, form: "to") }{ $enders ->
        [none] { "" }
       *[other] { " " }({ $enders })
    }{ $unit ->
        [none] { "" }
       *[other] , mit einem Wert je { unit }
    }.
compare-later-one =
    { $name } { $did ->
        [none]
            blieb { $value ->
                [none] unverändert
               *[other] bis { DATE($date, form: "to") } bei { $value }
            }
       *[other]
            { $did }{ $value ->
                [none] { "" }
               *[other] { " " }auf { $value } { DATE($date, form: "on") }
            }
    }
compare-later =
    { $short ->
        [yes] Seit dem letzten gemeinsamen Datum
       *[no] Seitdem
    }: { $all }{ $count ->
        [0] { "" }
        [one] ; { others } Reihe bewegte sich weniger
       *[other] ; { others } bewegten sich weniger
    }.
compare-tally =
    Von { $count } Reihen { $up ->
        [one] stieg eine
       *[other] stiegen { $up }
    }, { $down ->
        [one] eine fiel
       *[other] { $down } fielen
    }.
compare-unshared =
    { $dated ->
        [yes] Zeitpunkte
       *[no] Punkte
    }, die nicht alle Reihen haben, sind ausgelassen.
compare-aside =
    { $names ->
        [one] Ausgelassen ist
       *[other] Ausgelassen sind
    } { $names }{ $reason ->
        [none] { "" }
       *[other] : { $reason }
    }.
compare-ends-early =
    { $names ->
        [one] Die Reihe endet { DATE($date, form: "on") } bei { $value }
       *[other] Die Reihen enden früher
    }
compare-starts-late =
    { $names ->
        [one] Die Reihe beginnt erst { DATE($date, form: "on") }
       *[other] Die Reihen beginnen viel später
    }
compare-one-point =
    { $names ->
        [one] nur ein Datenpunkt
       *[other] jeweils nur ein Datenpunkt
    }
compare-other-axis = andere Art von waagerechter Achse
compare-none =
    Die { $count } Reihen { $shared ->
        [yes] lassen sich nicht nach Prozent ordnen
       *[no] haben keinen gemeinsamen Zeitraum für einen Vergleich
    }.{ $names ->
        [0] { "" }
        [one] { " " }Nicht beschrieben wird hier { $names }.
       *[other] { " " }Nicht beschrieben werden hier { $names }.
    }

## Several lines that are not prices

levels-opening =
    { $from ->
        [none] { CAPITAL($clause) }.
       *[other] { CAPITAL(span) }: { CAPITAL($clause) }.
    }
levels-all =
    { $count ->
        [1] eine Reihe
        [2] beide
       *[other] alle { $count }
    }
levels-rose =
    { $count ->
        [1] stieg
       *[other] stiegen
    }
levels-fell =
    { $count ->
        [1] fiel
       *[other] fielen
    }
levels-lay =
    { $count ->
        [1] lag
       *[other] lagen
    } am Ende
levels-up =
    { $up ->
        [one] eine
       *[other] { $up }
    }
levels-down =
    { $down ->
        [one] eine
       *[other] { $down }
    }
levels-up-verb =
    { $up ->
        [one] stieg
       *[other] stiegen
    }
levels-down-verb =
    { $down ->
        [one] fiel
       *[other] fielen
    }
levels-tally =
    { $way ->
        [up]
            { levels-all } { $plain ->
                [yes] { levels-rose }
               *[no] { levels-lay } über dem Ausgangsniveau
            }
        [down]
            { levels-all } { $plain ->
                [yes] { levels-fell }
               *[no] { levels-lay } unter dem Ausgangsniveau
            }
       *[flat]
            { $up ->
                [0]
                    { $down ->
                        [0] { levels-all } { levels-lay } auf dem Ausgangsniveau
                       *[other] { levels-down } von { $count } Reihen { levels-down-verb }
                    }
               *[other]
                    { $down ->
                        [0] { levels-up } von { $count } Reihen { levels-up-verb }
                       *[other]
                            { $most ->
                                [down] { levels-down } von { $count } Reihen { levels-down-verb }, { levels-up } { levels-up-verb }
                               *[up] { levels-up } von { $count } Reihen { levels-up-verb }, { levels-down } { levels-down-verb }
                            }
                    }
            }
    }
levels-shared-turn =
    { levels-all } { $end ->
        [highest] { levels-rose }
       *[lowest] { levels-fell }
    }{ $date ->
        [none] { "" }
       *[other] { " " }etwa bis { DATE($date, form: "to") }
    } auf ein { $end ->
        [highest] Hoch und { levels-fell } dann zurück
       *[lowest] Tief und { levels-rose } dann wieder
    }
levels-course =
    { levels-all } { LIST($legs, form: "commas") } und { $end ->
        [highest] fielen
       *[lowest] stiegen
    } dann { $slight ->
        [yes] ein wenig
       *[no] wieder
    }
levels-leg =
    { $end ->
        [highest] stiegen
       *[lowest] fielen
    } etwa bis { DATE($date, form: "to") }
levels-season = { levels-all } { levels-rose } und { levels-fell } { unit-every }
levels-season-of = der Wert für { $name } stieg und fiel { $rhythm }
levels-scattered = die Werte waren weit gestreut
levels-swings =
    { $all ->
        [yes] { levels-all }
       *[no] die meisten der { $count }
    } gingen auf und ab
levels-together =
    { $all ->
        [yes] { levels-all }
       *[no] die meisten der { $count }
    } hatten { $turns }
levels-extreme =
    ihr { $end ->
        [highest] Hoch
       *[lowest] Tief
    } etwa { DATE($date, form: "on") }
levels-fork = { levels-all } verliefen bis { DATE($date, form: "to") } gleich und trennten sich dann
levels-bursts = die höchsten Reihen stiegen auf Spitzenwerte und fielen dann zurück
levels-opposite = ein Anstieg bei { $risen }, ein Rückgang bei { $fallen }
levels-furthest = der größte Anstieg bei { $risen }, der größte Rückgang bei { $fallen }
levels-lone =
    ein { $way ->
        [up] Anstieg
       *[down] Rückgang
    } bei { $name }, kaum Veränderung bei { $other ->
        [none] den übrigen
       *[other] { $other }
    }
levels-reign =
    Die Reihe { $name } lag { $always ->
        [yes] durchgehend
       *[no] meist
    } { compare-highest }
levels-ragged =
    { $tally ->
        [none] die { $count } Reihen decken verschiedene Zeiträume ab, daher zählt jeweils der letzte Wert
       *[other] { $tally }, jeweils im eigenen Zeitraum
    }
levels-value =
    { $date ->
        [none] { $value }
       *[other] { $value } { DATE($date, form: "on") }
    }
levels-from =
    { $latest }, { $way ->
        [up] gestiegen von { $first }
        [down] gefallen von { $first }
       *[flat] wie zu Beginn
    }
levels-nothing = fast 0
levels-journey =
    { $level }{ $when ->
        [none] { "" }
       *[other] , { $when }
    }{ $turns ->
        [0] { "" }
       *[other] , mit { $turns }
    }
levels-turn =
    { $extreme ->
        [yes]
            { $end ->
                [highest] einem Höchststand
               *[lowest] einem Tiefststand
            }
       *[no]
            { $end ->
                [highest] einem Zwischenhoch
               *[lowest] einem Zwischentief
            }
    } von { $value } { DATE($date, form: "on") }
levels-when =
    { $still ->
        [yes]
            { $late ->
                [yes] kaum verändert bis { DATE($date, form: "to") }
               *[no] kaum verändert nach { DATE($date, form: "dative") }
            }
       *[no]
            { $late ->
                [yes] größtenteils nach { DATE($date, form: "dative") }
               *[no] größtenteils bis { DATE($date, form: "to") }
            }
    }
levels-level =
    { $rank ->
        [highest] Zuletzt am höchsten: { $name } mit { $level }.
        [lowest] Zuletzt am niedrigsten: { $name } mit { $level }.
        [same] Zuletzt lag die Reihe bei { $level }.
        [named] Abgesehen von { $apart } zuletzt am höchsten: { $name } mit { $level }.
        [part] Von den übrigen { $count } zuletzt am höchsten: { $name } mit { $level }.
        [earlier] Noch höher, aber früher endend: { $name } mit { $level }.
        [mover]
            Stärkster { $way ->
                [up] Anstieg
               *[down] Rückgang
            }: { $name }, auf { $level }.
       *[none] { $name }: zuletzt { $level }.
    }
levels-soared = Steiler Anstieg: { $name }, auf { $level }.
levels-tied = { $count } Reihen lagen zuletzt mit { $value } gemeinsam vorn, darunter { $names }.
levels-ceiling = Keine Reihe lag zuletzt über { $value }.
levels-peaks = { $name }: Höchststand von { $value } { DATE($date, form: "on") }, ebenso { $others }.
levels-follower = { $name } mit { $level }
levels-usual = Die Mediane: { LIST($all, form: "commas-and") }.
levels-ruled = Konstant: { LIST($all, form: "commas-and") }.
levels-zeros = Alle Reihen stehen { span } auf 0.
yardstick-latest = { $name } { DATE($date, form: "on") }: { $value }, also { LIST($gaps, form: "commas-and") }.
yardstick-gap =
    { $way ->
        [up] { $size } mehr als { $mark } mit { $value }
        [flat] gleichauf mit { $mark }
       *[down] { $size } weniger als { $mark } mit { $value }
    }
yardstick-tally =
    Der Wert lag { $form ->
        [all] durchgehend
        [parted] seit dem gemeinsamen Start
        [share] in { $share } der Zeit
       *[count] in { $wins } von { $count } Zeiträumen
    } { $way ->
        [up] über
       *[down] unter
    } { $mark }.
yardstick-crossed =
    Vor { DATE($date, form: "dative") } lag der Wert { $way ->
        [up] unter { $mark }, von da an darüber
       *[down] über { $mark }, von da an darunter
    }.
yardstick-widest =
    Am weitesten { $way ->
        [up] darüber
       *[down] darunter
    } lag er { DATE($date, form: "on") }, mit { $pair }.
yardstick-pair = { $value } gegenüber { $mark }
yardstick-began = Der Anfangswert war { $level }.
yardstick-side =
    Die Werte für { $name } liegen in { $all ->
        [yes] allen { $count }
       *[no] { $wins } von { $count }
    } Fällen { $way ->
        [up] über
       *[down] unter
    } denen für { $mark }.
yardstick-beyond =
    { $every ->
        [yes]
            { $way ->
                [up] Darüber
               *[down] Darunter
            }
       *[no]
            { $way ->
                [up] Am weitesten darüber
               *[down] Am weitesten darunter
            }
    }: { LIST($all, form: "commas-and") }.
rank-entry =
    { $part ->
        [joint] Gemeinsam mit anderen am besten platziert: { $name } auf Rang { $level }.
        [best] Am besten platziert: { $name } auf Rang { $level }.
        [worst] Am schlechtesten platziert: { $name } auf Rang { $level }.
        [gained] Die meisten Plätze gewonnen: { $name }, zuletzt auf Rang { $level }.
        [lost] Die meisten Plätze verloren: { $name }, zuletzt auf Rang { $level }.
       *[plain] { $name }: Rang { $level }.
    }
rank-from = { $latest }, anfangs Rang { $first }
rank-turn =
    Der { $end ->
        [highest] beste
       *[lowest] schlechteste
    } Rang war { $level }.
rank-none = Zuletzt ohne Rang: { $names }.
levels-bulk =
    Der { $way ->
        [up] Anstieg
       *[down] Rückgang
    } kam bei { $name ->
        [none] allen
       *[other] { $name }
    } größtenteils { $late ->
        [yes] nach { DATE($date, form: "dative") }
       *[no] bis { DATE($date, form: "to") }
    }.
levels-bulk-between =
    Der { $way ->
        [up] Anstieg
       *[down] Rückgang
    } kam bei { $name } größtenteils zwischen { DATE($from, form: "dative") } und { DATE($to, form: "dative") }.
levels-still =
    Bei { $name ->
        [none] allen
       *[other] { $name }
    } änderte sich { $late ->
        [yes] bis { DATE($date, form: "to") }
       *[no] nach { DATE($date, form: "dative") }
    } wenig.
levels-crash = { compare-all } fielen zwischen { DATE($from, form: "dative") } und { DATE($to, form: "dative") }, { $name } von { $high } auf { $low }.
levels-earliest = Am weitesten reicht die Reihe { $name } zurück, bis { DATE($date, form: "to") }.
levels-ended-early = { $count } Reihen, die früher enden, sind ausgelassen.
levels-median = Median
levels-median-of = Median der { $count } längsten Reihen
levels-other-units = Wegen anderer Einheit ausgelassen: { $names }.
