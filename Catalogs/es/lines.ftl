## A line

line-subject = { $name }, { $symbol },
line-it = el valor
line-was =
    { $close ->
        [yes] { $name } cerró en { $value } { DATE($date, form: "on") }
       *[no] { $name } se situó en { $value } { DATE($date, form: "on") }
    }
line-latest =
    { $move ->
        [none] { $was }.
       *[other]
            { $unit ->
                [none] { $was }, { $move } desde { DATE($from, form: "the") }.
               *[other] { $was }, { $move } en { unit-the }.
            }
    }
line-latest-step = { $name } terminó en { $value }.
line-latest-return =
    { $before ->
        [none] { $name } dio { $outcome } { DATE($date, form: "on") }.
       *[other] { $name } dio { $outcome } { DATE($date, form: "on") }, tras { $before }.
    }
line-outcome =
    { $way ->
        [up] una ganancia { size-de }
        [down] una pérdida { size-de }
       *[flat] un resultado nulo
    }
line-headline =
    { $first ->
        [none] { $was }, { $move } desde { DATE($from, form: "the") }.
       *[other] { $was }, { $move } frente a { $first } { DATE($from, form: "on") }.
    }
line-headline-step =
    { $first ->
        [none] { $name } terminó en { $value }, { $move } desde el inicio, a lo largo de { points }.
       *[other] { $name } terminó en { $value }, { $move } desde { $first }, a lo largo de { points }.
    }
line-only = { $was }, su único punto.
line-only-step = { $name } tiene un único punto: { $value }.
line-constant =
    { $close ->
        [yes] { $name } cerró siempre en { $value }
       *[no] { $name } se mantuvo siempre en { $value }
    }, { DATE($from, form: "from") } { DATE($to, form: "to") }.
line-constant-undated = { $name } se mantiene en { $value } en sus { points }.
line-row =
    { $move ->
        [none]
            { $from ->
                [none] { $value } { DATE($date, form: "on") }
               *[other] { $value } { DATE($from, form: "from") } { DATE($date, form: "to") }
            }
       *[other]
            { $from ->
                [none] { $value }, { $move }, { DATE($date, form: "on") }
               *[other] { $value }, { $move }, { DATE($from, form: "from") } { DATE($date, form: "to") }
            }
    }
line-gains-all =
    { $gain ->
        [yes] Hubo ganancias
       *[no] Hubo pérdidas
    } en cada { unit }.
line-gains =
    { $gain ->
        [yes] Hubo ganancias
       *[no] Hubo pérdidas
    } en { $most } de { counted }.
line-best-and-worst = Lo mejor fue { $best } { DATE($best-date, form: "on") }, y lo peor, { $worst } { DATE($worst-date, form: "on") }.
line-range =
    { $close ->
        [yes] Los cierres oscilaron
       *[no] Osciló
    } entre { $low } y { $high }.
line-usual = La mayor parte del tiempo estuvo entre { $low } y { $high }.
line-bulk =
    { $way ->
        [up] El alza
       *[down] La caída
    } se produjo { $when }.
line-second-visit =
    También se acercó a su { $end ->
        [highest] máximo
       *[lowest] mínimo
    } { DATE($date, form: "on") }.
line-standing =
    Ahora está { size-un } por debajo de su { $extreme }{ $value ->
        [none] { "" }
       *[other] , { $value }
    }{ $date ->
        [none] { "" }
       *[other] , marcado { DATE($date, form: "on") }
    }.
line-temper =
    { $choppier ->
        [yes] Oscila mucho más
       *[no] Oscila mucho menos
    } desde { DATE($date, form: "the") }, aproximadamente.
line-last-point = En el último punto, { $move } desde { DATE($from, form: "the") }.
line-last-step =
    { $count ->
        [1] En { unit-last }, { $move }.
       *[other] En { units-last } { counted }, { $move }.
    }
# Each step opens with its own article, since its gender differs.
line-largest =
    { $second ->
        [none] { CAPITAL($first) }.
       *[other] { CAPITAL($first) }, y { $second }.
    }
line-step =
    { $way ->
        [up] la mayor alza en { line-step-length } fue { size-de } { DATE($to, form: "on") }
        [down] la mayor caída en { line-step-length } fue { size-de } { DATE($to, form: "on") }
       *[other] el mayor movimiento en { line-step-length } fue { $size } { DATE($to, form: "on") }
    }
line-step-length =
    { $count ->
        [1] { unit-a }
       *[other] { $count } { unit-plural }
    }
line-step-between =
    { $way ->
        [up] la mayor alza fue { size-de }
        [down] la mayor caída fue { size-de }
       *[other] el mayor movimiento fue { $size }
    }, { DATE($from, form: "from") } { DATE($to, form: "to") }
# Returns and averages take different verbs, so each brings its own.
line-it-is = { CAPITAL(LIST($all, form: "semicolons")) }.
line-return =
    { $over ->
        [week] en la semana
        [month] en el mes
        [ytd] en lo que va del año
       *[year] en 12 meses
    }, { $move }{ $from ->
        [none] { "" }
       *[other] { " " }desde { DATE($from, form: "the") }
    }
line-below-high = Está { size-un } por debajo de su { $extreme }.
line-drawdown =
    La mayor caída desde un máximo fue { size-de }, { DATE($from, form: "from") } { DATE($to, form: "to") }, y { $back ->
        [none] no ha recuperado ese máximo
       *[other] recuperó ese máximo { DATE($back, form: "on") }
    }.
line-mean =
    En promedio se movió { size-un }, al alza o a la baja, { $unit ->
        [none] entre puntos
       *[other] por { unit }
    }.
line-average =
    está { $way ->
        [up] por encima de
        [down] por debajo de
       *[flat] en
    } su media de { $days } días{ $value ->
        [none] { "" }
       *[other] , que es { $value }
    }
line-traded-one =
    su precio negociado más { $end ->
        [highest] alto
       *[lowest] bajo
    } fue { $value } { DATE($date, form: "on") }
line-traded = { CAPITAL(LIST($all, form: "commas-and")) }.
line-volume =
    { $split ->
        [yes] Desde el split, el
       *[no] El
    } mayor volumen se dio { DATE($date, form: "on") }, con { $multiple } veces la media.
line-count =
    { $unit ->
        [none] Hay { $points }.
       *[other]
            { $count ->
                [1] Hay { $points }, uno por { unit }.
               *[other] Hay { $points }, uno cada { counted }.
            }
    }

## The shape of a line

gist =
    { $shape }{ $manner ->
        [none] { "" }
       *[other] , { $manner }
    }{ $ending ->
        [none] { "" }
       *[other] , { $ending }
    }.
gist-trend =
    { CAPITAL($did) }{ $length ->
        [none] { "" }
       *[other] { " " }en { $length }
    }
gist-net =
    { $multiple ->
        [none]
            { $way ->
                [up] para acabar { size-un } por encima del inicio
                [down] para acabar { size-un } por debajo del inicio
               *[flat] para acabar donde empezó
            }
       *[other] para acabar en { $multiple } veces su valor inicial
    }{ $length ->
        [none] { "" }
       *[other] { " " }tras { $length }
    }
gist-dip =
    { $did ->
        [none] Bajó
       *[other] { CAPITAL($did) }
    } y luego se recuperó{ $recovery ->
        [up] { " " }con creces
        [down] { " " }en parte
       *[flat] { "" }
    }, { $net }
gist-peak =
    { $did ->
        [none] Subió hasta un pico
       *[other] { CAPITAL($did) }
    } y luego { $recovery ->
        [up] perdió todo lo ganado y más
        [down] cedió buena parte de lo ganado
       *[flat] retrocedió
    }, { $net }
gist-step =
    Estaba estable, { $size ->
        [times-over] se multiplicó
       *[other]
            { $way ->
                [up] subió
               *[down] cayó
            }
    } de golpe{ $size ->
        [none] { "" }
        [times-over]
            { $sudden ->
                [yes] { " " }por { $size }
               *[no] { " " }por cerca de { $size }
            }
       *[other]
            { $sudden ->
                [yes] { " " }{ size-un }
               *[no] { " " }aproximadamente { size-un }
            }
    }{ $unit ->
        [none] { "" }
       *[other] { " " }en { unit-a }
    } y volvió a estabilizarse
gist-level =
    { $quiet ->
        [yes] Se mantuvo estable
       *[no] Tuvo altibajos
    }{ $length ->
        [none] { "" }
       *[other] { " " }durante { $length }
    }, sin tendencia duradera
gist-shape =
    { $shape ->
        [spike-up] Se disparó una vez muy por encima del resto
        [spike-down] Se desplomó una vez muy por debajo del resto
        [level-rise] Empezó estable y luego subió
        [level-fall] Empezó estable y luego cayó
        [rise-level] Subió y luego se estabilizó
        [fall-level] Cayó y luego se estabilizó
       *[other] Tuvo fuertes altibajos
    }, { $net }
gist-across-zero =
    Osciló por encima y por debajo de cero{ $length ->
        [none] { "" }
       *[other] { " " }a lo largo de { $length }
    }
gist-cycle =
    Sube y baja { $rhythm }{ $length ->
        [none] { "" }
       *[other] , a lo largo de { $length }
    }
gist-cycle-and-trend =
    Su media { $did ->
        [none]
            { $way ->
                [up] subió
               *[down] cayó
            }
       *[other] { $did }
    }{ $length ->
        [none] { "" }
       *[other] { " " }en { $length }
    }, con un ciclo que se repite { $rhythm }
gist-also-cycle = Además, sube y baja { $rhythm }.
gist-rhythm-points = aproximadamente cada { counted }
gist-rhythm = cada { unit }, con su pico { $peak }
gist-peak-quarter =
    en el { $quarter ->
        [1] primer
        [2] segundo
        [3] tercer
       *[4] cuarto
    } trimestre
gist-peak-month = en { month }
gist-peak-weekday =
    los { $weekday ->
        [6] sábados
        [7] domingos
       *[other] { weekday }
    }
gist-peak-hour =
    { $part ->
        [0] de madrugada
        [1] por la mañana
        [2] por la tarde
       *[3] al final del día
    }
gist-pace =
    { $pace ->
        [steady] a ritmo constante
        [speeding] cada vez más rápido
       *[slowing] cada vez más despacio
    }
gist-peaks =
    { $count ->
        [2] con dos picos
       *[other] con tres picos
    }
gist-spike =
    { $end ->
        [highest] con un breve salto al alza
       *[lowest] con un breve desplome
    }
gist-reversals =
    { $count ->
        [1]
            { $way ->
                [up] pese a una fuerte caída
               *[down] pese a un fuerte rebote
            }
       *[other]
            { $way ->
                [up] pese a varias caídas fuertes
               *[down] pese a varios rebotes fuertes
            }
    }
gist-record =
    { $end ->
        [highest] y ahora está en su máximo
       *[lowest] y ahora está en su mínimo
    }
gist-off =
    { $end ->
        [highest] pero está muy por debajo de su máximo
       *[lowest] pero está muy por encima de su mínimo
    }
gist-below-zero =
    { $agrees ->
        [yes] y
       *[no] pero
    } { $count ->
        [none] ahora está por debajo de cero
       *[other] ha estado por debajo de cero en { units-last } { counted }
    }
gist-lately =
    { $agrees ->
        [yes] y
       *[no] pero
    } ha { $sharp ->
        [yes]
            { $way ->
                [up] subido con fuerza
               *[down] caído con fuerza
            }
       *[no]
            { $way ->
                [up] repuntado
               *[down] retrocedido
            }
    } { $count ->
        [none] últimamente
        [1] en { unit-last }
       *[other] en { units-last } { length }
    }

## The story of a line

story =
    { $start ->
        [none]
            { $turn ->
                [1] A continuación
                [3] Desde ahí
               *[other] Después
            }
       *[other] Desde { $start }
    } { LIST($clauses, form: "then") }.
story-extreme = su { $extreme }, { $value },
story-level =
    { $low ->
        [none] se mantuvo estable
       *[other]
            { $high ->
                [none] se mantuvo en { $low }
               *[other] se mantuvo entre { $low } y { $high }
            }
    }
story-level-until = { $level } hasta { DATE($date, form: "the") }
story-to =
    { $size ->
        [none] { story-verb }
        [times-over] se multiplicó por { $size },
       *[other] { story-verb } { size-un },
    } hasta { $target } { $by ->
        [yes] para { DATE($date, form: "the") }
       *[no] { DATE($date, form: "on") }
    }
story-verb =
    { $way ->
        [up]
            { $varied ->
                [yes] avanzó
               *[no] subió
            }
       *[down]
            { $varied ->
                [yes] retrocedió
               *[no] cayó
            }
    }
story-by = { $did } hasta { DATE($date, form: "the") }
story-with-jump =
    { $jump ->
        [none] { $clause }
       *[other] { $clause }, { $jump }
    }
story-jump-step =
    { $all ->
        [yes] todo en { unit-a }
       *[no] la mayor parte en { unit-a }
    }
story-jump =
    { $from ->
        [none] sobre todo { DATE($to, form: "on") }
       *[other] sobre todo entre { DATE($from, form: "the") } y { DATE($to, form: "the") }
    }
story-since-then =
    Desde entonces { $did }{ $extreme ->
        [none] { "" }
       *[other] { " " }hasta su { $extreme }
    }{ $jump ->
        [none] { "" }
       *[other] , { $jump }
    }.
story-below-that = Ahora está { size-un } por debajo de ese nivel.
story-lately =
    { $alone ->
        [yes] Contando solo desde { DATE($date, form: "the") },
       *[no] Desde { DATE($date, form: "the") }
    } { $did }{ $jump ->
        [none] { "" }
       *[other] , { $jump }
    }.
story-broken =
    { $way ->
        [up] Durante el alza, retrocedió
       *[down] Durante la caída, rebotó
    } hasta { $value } { DATE($date, form: "on") }.
story-pause = Por el camino, { $level } { DATE($from, form: "from") } { DATE($to, form: "to") }.
story-began =
    { $extreme ->
        [none] empezó en { $value }
       *[other] empezó en su { $extreme }, { $value }
    }
story-ended = terminó en su { $extreme }
story-landmark = su { $extreme } fue { $value } { DATE($date, form: "on") }
story-landmarks = { CAPITAL(LIST($all, form: "commas-and")) }.

## Measures such as RSI, MACD, drawdown and volume

gauge-zone =
    { $way ->
        [up] por encima de 70
        [down] por debajo de 30
       *[flat] entre 30 y 70
    }
gauge-strength = { $was }, { gauge-zone }.
gauge-in-zone = { gauge-zone } durante { counted }, la última vez { DATE($date, form: "on") }
gauge-zones = De { counted }, estuvo { LIST($zones, form: "semicolons-and") }.
gauge-momentum =
    { $was }, { $way ->
        [up] por encima de cero
        [down] por debajo de cero
       *[flat] en cero
    } { $since ->
        [none] en todo el periodo
       *[other] desde { DATE($since, form: "the") }
    }.
gauge-signal =
    Está { $way ->
        [up] por encima de
        [down] por debajo de
       *[flat] en
    } su línea de señal, que es { $value }.
gauge-at-high = { $name } estaba { DATE($date, form: "on") } en su { $extreme } hasta entonces.
gauge-depth =
    { $name } estaba { DATE($date, form: "on") } un { $size } por debajo de su { $extreme } hasta entonces.{ $peak ->
        [none] { "" }
       *[other] { " " }Ese máximo se marcó { DATE($peak, form: "on") }.
    }
gauge-deepest = Desde { DATE($since, form: "the") }, su mayor caída desde máximos fue del { $size }, { DATE($date, form: "on") }.
gauge-volume =
    { $multiple ->
        [none] { $was }.
       *[other] { $was }, { $multiple } veces lo habitual.
    }
gauge-heaviest = Desde { DATE($since, form: "the") }, su mediana fue { $median }, y su máximo, { $value } { DATE($date, form: "on") }.
gauge-own = su { $measure }
gauge-against =
    Está { size-un } { $way ->
        [up] por encima
       *[down] por debajo
    } de { $other }, que está en { $value }, y { $since ->
        [none] lo ha estado en todo el periodo
       *[other] lo está desde { DATE($since, form: "the") }
    }.
gauge-level-with = Está al mismo nivel que { $other }, en { $value }.
gauge-range = Desde { DATE($since, form: "the") }, osciló entre { $low } { DATE($low-date, form: "on") } y { $high } { DATE($high-date, form: "on") }.

## Several prices. What is counted is series, which are feminine.

compare-all =
    { $count ->
        [2] Ambas series
       *[other] Las { $count } series
    }
compare-they =
    { $count ->
        [2] las dos series
       *[other] las { $count } series
    }
compare-together =
    { $way ->
        [up] { compare-all } subieron, a la par.
        [down] { compare-all } cayeron, a la par.
       *[flat] { CAPITAL(compare-they) } se movieron a la par.
    }
compare-parted = Las series fueron a la par hasta { DATE($date, form: "the") } y luego se separaron.
compare-met = Las series estaban muy separadas { DATE($date, form: "on") }, pero terminaron cerca.
compare-apart =
    { $way ->
        [up] { compare-all } subieron, y{ " " }
        [down] { compare-all } cayeron, y{ " " }
       *[flat] { "" }
    }{ $name } terminó muy por { $end ->
        [highest] delante
       *[lowest] detrás
    } del resto.
compare-in-step = { CAPITAL(compare-they) } subieron y bajaron a la vez, en distinta medida.
compare-one-each = Una serie subió y la otra cayó.
compare-move =
    { $value ->
        [none] { $move }
       *[other]
            { $way ->
                [flat] { $move }, en { $value }
               *[other] { $move }, hasta { $value }
            }
    }
compare-standing = { $name }, { $move }
compare-leader =
    { $way ->
        [down] { $name } fue la que menos cayó, con { $move }.
        [flat] { $name } quedó en cabeza, { $move }.
       *[other] { $name } quedó en cabeza, con { $move }.
    }
compare-turn =
    { $extreme ->
        [yes]
            { $end ->
                [highest] tocó su máximo de
               *[lowest] tocó su mínimo de
            }
       *[no]
            { $end ->
                [highest] tuvo un pico de
               *[lowest] bajó hasta
            }
    } { $value } { DATE($date, form: "on") }
compare-turns = { $name } { LIST($turns, form: "commas-and") }.
compare-highest =
    { $pair ->
        [yes] por encima
       *[no] en lo más alto
    }
compare-overtook =
    { $earlier } estuvo { compare-highest }{ $always ->
        [yes] { "" }
       *[no] { " " }la mayor parte del tiempo
    } { $date ->
        [point] hasta { $date }
       *[other] antes { DATE($date, form: "of") }
    }, y { $name } a partir de entonces.
compare-tie = { $names } empataron en cabeza: { $move }.
compare-shared-fall =
    { compare-all } cayeron { $most ->
        [none] un { $least }
       *[other] entre un { $least } y un { $most }
    }, { DATE($from, form: "from") } { DATE($to, form: "to") }.
compare-detour =
    { $way ->
        [up]
            En su máximo, { DATE($date, form: "on") }, { $name } llegó a { $size ->
                [times-over] multiplicarse por { $size }
               *[other] subir { size-un }
            }.
       *[down] En su mínimo, { DATE($date, form: "on") }, { $name } llegó a caer { size-un }.
    }
compare-setback = { $name } { $did } entre { DATE($from, form: "the") } y { DATE($to, form: "the") }.
compare-comeback = { $name } fue por detrás la mayor parte del tiempo, y lidera desde { DATE($date, form: "the") }.
compare-followers = A continuación: { LIST($all, form: "semicolons-and") }{ apart-from }.
compare-lagged = { $name } quedó atrás: { $move }.
compare-last = En último lugar, { LIST($all, form: "behind") }.
compare-starters =
    { $dated ->
        [yes] cuando
       *[no] donde
    } { $names ->
        [one] empieza
       *[other] empiezan
    } { $names }
compare-enders =
    { $dated ->
        [yes] cuando
       *[no] donde
    } { $names ->
        [one] termina
       *[other] terminan
    } { $names }
compare-span =
    El periodo va { DATE($from, form: "from") }{ $starters ->
        [none] { "" }
       *[other] , { $starters },
    } { DATE($to, form: "to") }{ $enders ->
        [none] { "" }
       *[other] , { $enders }
    }{ $unit ->
        [none] { "" }
       *[other] , comparado por { unit-plural }
    }.
compare-later-one =
    { $did ->
        [none]
            { $value ->
                [none] { $name } no varió
               *[other] { $name } seguía en { $value } { DATE($date, form: "on") }
            }
       *[other]
            { $value ->
                [none] { $name } { $did }
               *[other] { $name } { $did }, hasta { $value } { DATE($date, form: "on") }
            }
    }
compare-later =
    { $short ->
        [yes] Desde su última fecha en común
       *[no] Desde entonces
    }, { $all }{ $count ->
        [0] { "" }
        [one] , y otra serie se movió menos
       *[other] , y otras { $count } se movieron menos
    }.
compare-tally =
    De { $count } series, { $up ->
        [one] una subió
       *[other] { $up } subieron
    } y { $down ->
        [one] una cayó
       *[other] { $down } cayeron
    }.
compare-unshared =
    Se omiten { $dated ->
        [yes] las fechas
       *[no] los puntos
    } que no son comunes a todas las series.
compare-aside =
    { $names ->
        [one] Se omite
       *[other] Se omiten
    } { $names }{ $reason ->
        [none] { "" }
       *[other] , { $reason }
    }.
compare-ends-early =
    { $names ->
        [one] porque termina { DATE($date, form: "on") }, en { $value }
       *[other] porque terminan antes
    }
compare-starts-late =
    { $names ->
        [one] porque no empieza hasta { DATE($date, form: "the") }
       *[other] porque empiezan mucho después
    }
compare-one-point =
    { $names ->
        [one] por tener un solo punto
       *[other] por tener un solo punto cada una
    }
compare-other-axis = por tener otro tipo de eje horizontal
compare-none =
    Las { $count } series { $shared ->
        [yes] no se pueden clasificar por porcentaje
       *[no] no tienen un periodo en común que comparar
    }{ $names ->
        [0] { "" }
        [one] , y aquí no se describe { $names }
       *[other] , y aquí no se describen { $names }
    }.

## Several lines that are not prices

levels-opening =
    { $from ->
        [none] { CAPITAL($clause) }.
       *[other] { CAPITAL(DATE($from, form: "from")) } { DATE($to, form: "to") }, { $clause }.
    }
levels-all =
    { $count ->
        [1] una serie
        [2] ambas series
       *[other] las { $count } series
    }
levels-rose =
    { $count ->
        [1] subió
       *[other] subieron
    }
levels-fell =
    { $count ->
        [1] cayó
       *[other] cayeron
    }
levels-ended =
    { $count ->
        [1] terminó
       *[other] terminaron
    }
levels-up =
    { $up ->
        [one] subió una
       *[other] subieron { $up }
    }
levels-down =
    { $down ->
        [one] cayó una
       *[other] cayeron { $down }
    }
levels-tally =
    { $way ->
        [up]
            { $plain ->
                [yes] { levels-all } { levels-rose }
               *[no] { levels-all } { levels-ended } por encima de su nivel inicial
            }
        [down]
            { $plain ->
                [yes] { levels-all } { levels-fell }
               *[no] { levels-all } { levels-ended } por debajo de su nivel inicial
            }
       *[flat]
            { $up ->
                [0]
                    { $down ->
                        [0] { levels-all } { levels-ended } sin cambios
                       *[other] { levels-down } de las { $count } series
                    }
               *[other]
                    { $down ->
                        [0] { levels-up } de las { $count } series
                       *[other]
                            { $most ->
                                [down] { levels-down } de las { $count } series y { levels-up }
                               *[up] { levels-up } de las { $count } series y { levels-down }
                            }
                    }
            }
    }
levels-shared-turn =
    { $end ->
        [highest]
            { levels-all } { levels-rose } hasta un pico{ $date ->
                [none] { "" }
               *[other] { " " }hacia { DATE($date, form: "the") }
            } y luego { levels-fell }
       *[lowest]
            { levels-all } { levels-fell } hasta un mínimo{ $date ->
                [none] { "" }
               *[other] { " " }hacia { DATE($date, form: "the") }
            } y luego { levels-rose }
    }
levels-course =
    { levels-all } { LIST($legs, form: "commas") } y luego { $end ->
        [highest] cayeron
       *[lowest] subieron
    } { $slight ->
        [yes] un poco
       *[no] de nuevo
    }
levels-leg =
    { $end ->
        [highest] subieron
       *[lowest] cayeron
    } más o menos hasta { DATE($date, form: "the") }
levels-season = { levels-all } { levels-rose } y { levels-fell } cada { unit }
levels-season-of = { $name } subió y cayó { $rhythm }
levels-scattered = los valores estuvieron muy dispersos
levels-swings =
    { $all ->
        [yes] { levels-all }
       *[no] la mayoría de las { $count } series
    } subieron y bajaron
levels-together =
    { $all ->
        [yes] { levels-all }
       *[no] la mayoría de las { $count } series
    } tuvieron { $turns }
levels-extreme =
    su { $end ->
        [highest] máximo
       *[lowest] mínimo
    } hacia { DATE($date, form: "the") }
levels-fork = { levels-all } coincidieron hasta { DATE($date, form: "the") } y luego se separaron
levels-bursts = las series más altas subieron hasta picos y luego cayeron
levels-opposite =
    { $risen } subió { INITIAL($fallen) ->
        [i] e
       *[other] y
    } { $fallen } cayó
levels-furthest = la mayor subida fue la de { $risen }, y la mayor caída, la de { $fallen }
levels-lone =
    { $name } { $way ->
        [up] subió
       *[down] cayó
    }, mientras que { $other ->
        [none] las demás series apenas cambiaron
       *[other] { $other } apenas cambió
    }
levels-reign =
    { $name } estuvo { compare-highest } { $always ->
        [yes] en todo momento
       *[no] la mayor parte del tiempo
    }
levels-ragged =
    { $tally ->
        [none] las { $count } series cubren fechas distintas, así que se da el último valor de cada una
       *[other] { $tally }, cada una en sus propias fechas
    }
levels-value =
    { $date ->
        [none] { $value }
       *[other] { $value } { DATE($date, form: "on") }
    }
levels-from =
    { $way ->
        [up] { $latest }, tras subir desde { $first }
        [down] { $latest }, tras caer desde { $first }
       *[flat] { $latest }, igual que al inicio
    }
levels-nothing = casi 0
levels-journey =
    { $level }{ $when ->
        [none] { "" }
       *[other] , { $when }
    }{ $turns ->
        [0] { "" }
       *[other] , con { $turns }
    }
levels-turn =
    { $extreme ->
        [yes]
            { $end ->
                [highest] un máximo de
               *[lowest] un mínimo de
            }
       *[no]
            { $end ->
                [highest] un pico de
               *[lowest] una bajada hasta
            }
    } { $value } { DATE($date, form: "on") }
levels-when =
    { $still ->
        [yes]
            { $late ->
                [yes] casi sin cambios hasta { DATE($date, form: "the") }
               *[no] casi sin cambios tras { DATE($date, form: "the") }
            }
       *[no]
            { $late ->
                [yes] sobre todo tras { DATE($date, form: "the") }
               *[no] sobre todo hasta { DATE($date, form: "the") }
            }
    }
levels-level =
    { $rank ->
        [highest] { $name } terminó con el valor más alto, { $level }.
        [lowest] { $name } terminó con el valor más bajo, { $level }.
        [same] Terminó en { $level }.
        [named] Sin contar { $apart }, { $name } terminó con el valor más alto, { $level }.
        [part] De las otras { $count }, { $name } terminó con el valor más alto, { $level }.
        [earlier] De las que terminan antes, { $name } quedó aún más arriba, en { $level }.
        [mover]
            { $way ->
                [up] { $name } tuvo la mayor alza: terminó en { $level }.
               *[down] { $name } tuvo la mayor caída: terminó en { $level }.
            }
       *[none] { $name } terminó en { $level }.
    }
levels-tied = { $count } series empataron al final en el valor más alto, { $value }, entre ellas { $names }.
levels-ceiling = Ninguna terminó por encima de { $value }.
levels-peaks = { $name } tocó su máximo de { $value } { DATE($date, form: "on") }, al igual que { $others }.
levels-soared = { $name } tuvo una fuerte alza: terminó en { $level }.
levels-follower = { $name } en { $level }
levels-usual = Las medianas fueron: { LIST($all, form: "commas-and") }.
levels-ruled = Sin variación: { LIST($all, form: "commas-and") }.
levels-zeros = Todas las series valen 0 { span }.
yardstick-latest = { $name } se situó en { $value } { DATE($date, form: "on") }: { LIST($gaps, form: "commas-and") }.
yardstick-gap =
    { $way ->
        [up] { $size } más que { $mark }, que marcó { $value }
        [flat] igual que { $mark }
       *[down] { $size } menos que { $mark }, que marcó { $value }
    }
yardstick-tally =
    Estuvo por { $way ->
        [up] encima
       *[down] debajo
    } de { $mark } { $form ->
        [all] todo el tiempo
        [parted] en todo momento tras el inicio
        [share] el { $share } del tiempo
       *[count] en { $wins } de { $count } periodos
    }.
yardstick-crossed =
    Primero estuvo por { $way ->
        [up] debajo de { $mark }, y por encima
       *[down] encima de { $mark }, y por debajo
    } desde { DATE($date, form: "the") }.
yardstick-widest =
    La mayor diferencia por { $way ->
        [up] encima
       *[down] debajo
    } se dio { DATE($date, form: "on") }, con { $pair }.
yardstick-pair = { $value } frente a { $mark }
yardstick-began = Empezó en { $level }.
yardstick-side =
    { $name } queda por { $way ->
        [up] encima
       *[down] debajo
    } de { $mark } en { $all ->
        [yes] los { $count }
       *[no] { $wins } de los { $count }
    }.
yardstick-beyond =
    { $every ->
        [yes]
            { $way ->
                [up] Por encima
               *[down] Por debajo
            }
       *[no]
            { $way ->
                [up] Con mayor diferencia por encima
               *[down] Con mayor diferencia por debajo
            }
    }: { LIST($all, form: "commas-and") }.
rank-entry =
    { $part ->
        [joint] { $name } comparte el mejor puesto, el { $level }.
        [best] { $name } tiene el mejor puesto, el { $level }.
        [worst] { $name } tiene el peor puesto, el { $level }.
        [gained] { $name } fue quien más puestos ganó, y quedó en el { $level }.
        [lost] { $name } fue quien más puestos perdió, y quedó en el { $level }.
       *[plain] { $name }: puesto { $level }.
    }
rank-from = { $latest }, tras empezar en el { $first }
rank-turn =
    Su { $end ->
        [highest] mejor
       *[lowest] peor
    } puesto fue el { $level }.
rank-none = Sin puesto al final: { $names }.
levels-bulk =
    La mayor parte { $way ->
        [up] del alza
       *[down] de la caída
    } de { $name ->
        [none] cada serie
       *[other] { $name }
    } { $late ->
        [yes] se produjo tras
       *[no] ya se había producido para
    } { DATE($date, form: "the") }.
levels-bulk-between =
    La mayor parte { $way ->
        [up] del alza
       *[down] de la caída
    } de { $name } se produjo entre { DATE($from, form: "the") } y { DATE($to, form: "the") }.
levels-still =
    { $name ->
        [none] Cada serie
       *[other] { $name }
    } varió poco { $late ->
        [yes] hasta
       *[no] tras
    } { DATE($date, form: "the") }.
levels-crash = { compare-all } cayeron { DATE($from, form: "from") } { DATE($to, form: "to") }; { $name }, de { $high } a { $low }.
levels-earliest = { $name } tiene los datos más antiguos, desde { DATE($date, form: "the") }.
levels-ended-early = Se omiten { $count } series que terminan antes.
levels-median = la mediana
levels-median-of = la mediana de las { $count } series más largas
levels-other-units = Se omite lo que está en otra unidad: { $names }.
