## A line

line-subject = { $name } ({ $symbol })
line-it = o valor
line-was =
    { $name } { $close ->
        [yes] fechou
       *[no] ficou
    } em { $value } { DATE($date, form: "on") }
line-latest =
    { $was }{ $move ->
        [none] { "" }
       *[other]
            , { $move } { $unit ->
                [none] desde { DATE($from, form: "the") }
               *[other] { unit-in }
            }
    }.
line-latest-step = { $name } terminou em { $value }.
line-latest-return =
    { $name } teve { $outcome } { DATE($date, form: "on") }{ $before ->
        [none] { "" }
       *[other] , após { $before }
    }.
line-outcome =
    { $way ->
        [up] ganho de { $size }
        [down] perda de { $size }
       *[flat] variação zero
    }
line-headline =
    { $was }, { $move } { $first ->
        [none] desde { DATE($from, form: "the") }
       *[other] ante { $first } { DATE($from, form: "on") }
    }.
line-headline-step =
    { $name } terminou em { $value }, { $move } { $first ->
        [none] desde o início
       *[other] ante { $first }
    }, ao longo de { points }.
line-only = { $was }, seu único ponto.
line-only-step = { $name } tem um único ponto: { $value }.
line-constant =
    { $name } { $close ->
        [yes] fechou
       *[no] ficou
    } em { $value } em todos os pontos, { DATE($from, form: "of") } { DATE($to, form: "to") }.
line-constant-undated = { $name } fica em { $value } em todos os seus { points }.
line-row =
    { $value }{ $move ->
        [none] { "" }
       *[other] , { $move },
    } { $from ->
        [none] { DATE($date, form: "on") }
       *[other] { DATE($from, form: "of") } { DATE($date, form: "to") }
    }
line-gains-all =
    Houve { $gain ->
        [yes] ganho
       *[no] perda
    } em cada { unit }.
line-gains =
    Houve { $gain ->
        [yes] ganho
       *[no] perda
    } em { $most } de { counted }.
line-best-and-worst = O melhor resultado foi { $best } { DATE($best-date, form: "on") }, e o pior, { $worst } { DATE($worst-date, form: "on") }.
line-range =
    { $close ->
        [yes] Os fechamentos oscilaram
       *[no] Oscilou
    } entre { $low } e { $high }.
line-usual = Na maior parte do tempo, ficou entre { $low } e { $high }.
line-bulk =
    A { $way ->
        [up] alta
       *[down] queda
    } ocorreu { $when }.
line-second-visit =
    Também chegou perto da { $end ->
        [highest] máxima
       *[lowest] mínima
    } { DATE($date, form: "on") }.
line-standing =
    Agora está { $size } abaixo da { $extreme }{ $value ->
        [none] { "" }
       *[other] , de { $value }
    }{ $date ->
        [none] { "" }
       *[other] , registrada { DATE($date, form: "on") }
    }.
line-temper =
    Oscila muito { $choppier ->
        [yes] mais
       *[no] menos
    } desde { DATE($date, form: "the") }, aproximadamente.
line-last-point = No último ponto, teve { $move } desde { DATE($from, form: "the") }.
line-last-step =
    { $count ->
        [1] { CAPITAL(unit-in-last) }
       *[other] { CAPITAL(units-in-last) } { counted }
    }, teve { $move }.
line-largest =
    { $second ->
        [none] A maior { $first }.
       *[other] A maior { $first }, e a maior { $second }.
    }
line-step =
    { $way ->
        [up] alta em { counted } foi de
        [down] queda em { counted } foi de
       *[other] variação em { counted } foi uma
    } { $size }, { DATE($to, form: "on") }
line-step-between =
    { $way ->
        [up] alta foi de
        [down] queda foi de
       *[other] variação foi uma
    } { $size }, { DATE($from, form: "of") } { DATE($to, form: "to") }
# Returns and averages would take different verbs, so there is none.
line-it-is = { CAPITAL($all) }.
# "Na semana" and "no mês" would be heard as the week or month to date.
line-return =
    { $move } { $over ->
        [week] em uma semana
        [month] em um mês
        [ytd] no acumulado do ano
       *[year] em 12 meses
    }{ $from ->
        [none] { "" }
       *[other] { " " }(desde { DATE($from, form: "the") })
    }
line-below-high = Está { $size } abaixo da { $extreme }.
line-drawdown =
    A maior queda desde um pico foi de { $size }, { DATE($from, form: "of") } { DATE($to, form: "to") }, e esse pico { $back ->
        [none] ainda não foi recuperado
       *[other] foi recuperado { DATE($back, form: "on") }
    }.
line-mean =
    Em média, variou { $size }, para cima ou para baixo, { $unit ->
        [none] de um ponto a outro
       *[other] por { unit }
    }.
line-average =
    { $way ->
        [up] acima da
        [down] abaixo da
       *[flat] no nível da
    } média de { $days } dias{ $value ->
        [none] { "" }
       *[other] { " " }({ $value })
    }
line-traded-one =
    o { $end ->
        [highest] maior
       *[lowest] menor
    } preço negociado foi { $value }, { DATE($date, form: "on") }
line-traded = { CAPITAL(LIST($all, form: "commas-and")) }.
line-volume =
    { $split ->
        [yes] Desde o split, o
       *[no] O
    } maior volume ocorreu { DATE($date, form: "on") }, com { multiple-times } a média.
line-count =
    São { $points }{ $unit ->
        [none] { "" }
       *[other]
            { $count ->
                [1] , um por { unit }
               *[other] , um a cada { counted }
            }
    }.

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
       *[other] { " " }em { $length }
    }
gist-net =
    terminando { $multiple ->
        [none]
            { $way ->
                [up] { $size } acima do início
                [down] { $size } abaixo do início
               *[flat] onde começou
            }
       *[other] em { multiple-times } o valor inicial
    }{ $length ->
        [none] { "" }
       *[other] { " " }após { $length }
    }
gist-dip =
    { $did ->
        [none] Caiu
       *[other] { CAPITAL($did) }
    } e depois { $recovery ->
        [up] mais do que recuperou a perda
        [down] recuperou parte da perda
       *[flat] se recuperou
    }, { $net }
gist-peak =
    { $did ->
        [none] Subiu até um pico
       *[other] { CAPITAL($did) }
    } e depois { $recovery ->
        [up] devolveu toda a alta e caiu mais
        [down] devolveu boa parte da alta
       *[flat] devolveu a alta
    }, { $net }
gist-step =
    Estava estável, { $way ->
        [up] saltou
       *[down] caiu
    }{ $size ->
        [none] { "" }
       *[other]
            { $sudden ->
                [yes] { " " }{ size-after-verb }
               *[no]
                    { " " }{ $size ->
                        [times-over] para cerca de
                       *[other] cerca de
                    } { $size }
            }
    }{ $unit ->
        [none] { "" }
       *[other] { " " }em { unit-a }
    } e voltou a ficar estável
gist-level =
    { $quiet ->
        [yes] Ficou estável
       *[no] Teve altos e baixos
    }{ $length ->
        [none] { "" }
       *[other] { " " }ao longo de { $length }
    }, sem tendência duradoura
gist-shape =
    { $shape ->
        [spike-up] Teve um salto isolado, muito acima do resto
        [spike-down] Teve um tombo isolado, muito abaixo do resto
        [level-rise] Começou estável e depois subiu
        [level-fall] Começou estável e depois caiu
        [rise-level] Subiu e depois se estabilizou
        [fall-level] Caiu e depois se estabilizou
       *[other] Oscilou para cima e para baixo
    }, { $net }
gist-across-zero =
    Oscilou acima e abaixo de zero{ $length ->
        [none] { "" }
       *[other] { " " }ao longo de { $length }
    }
gist-cycle =
    Sobe e cai { $rhythm }{ $length ->
        [none] { "" }
       *[other] , ao longo de { $length }
    }
gist-cycle-and-trend =
    A média { $did ->
        [none]
            { $way ->
                [up] subiu
               *[down] caiu
            }
       *[other] { $did }
    }{ $length ->
        [none] { "" }
       *[other] { " " }em { $length }
    }, em meio a um ciclo que se repete { $rhythm }
gist-also-cycle = Também sobe e cai { $rhythm }.
gist-rhythm-points = aproximadamente a cada { counted }
gist-rhythm = a cada { unit }, com pico { $peak }
gist-peak-quarter =
    no { $quarter ->
        [1] primeiro
        [2] segundo
        [3] terceiro
       *[4] quarto
    } trimestre
gist-peak-month = em { month }
gist-peak-weekday =
    { $weekday ->
        [1] às segundas
        [2] às terças
        [3] às quartas
        [4] às quintas
        [5] às sextas
        [6] aos sábados
       *[7] aos domingos
    }
gist-peak-hour =
    { $part ->
        [0] de madrugada
        [1] de manhã
        [2] à tarde
       *[3] à noite
    }
gist-pace =
    { $pace ->
        [steady] em ritmo constante
        [speeding] em ritmo cada vez mais forte
       *[slowing] em ritmo cada vez mais fraco
    }
gist-peaks =
    com { $count ->
        [2] dois
       *[other] três
    } picos
gist-spike =
    com um breve { $end ->
        [highest] salto
       *[lowest] tombo
    }
gist-reversals =
    apesar de { $count ->
        [1]
            { $way ->
                [up] uma forte queda
               *[down] uma forte recuperação
            }
       *[other]
            { $way ->
                [up] algumas quedas fortes
               *[down] algumas recuperações fortes
            }
    }
gist-record =
    e agora está na { $end ->
        [highest] máxima
       *[lowest] mínima
    }
gist-off =
    mas está bem { $end ->
        [highest] abaixo do pico
       *[lowest] acima da mínima
    }
gist-below-zero =
    { $agrees ->
        [yes] e
       *[no] mas
    } { $count ->
        [none] agora está abaixo de zero
       *[other] está abaixo de zero há { counted }
    }
gist-lately =
    { $agrees ->
        [yes] e
       *[no] mas
    } { $sharp ->
        [yes]
            { $way ->
                [up] subiu
               *[down] caiu
            } com força
       *[no]
            { $way ->
                [up] avançou
               *[down] recuou
            }
    } { $count ->
        [none] recentemente
        [1] { unit-in-last }
       *[other] { units-in-last } { length }
    }

## The story of a line

story =
    { $start ->
        [none]
            { $turn ->
                [1] Em seguida
                [3] A partir daí
               *[other] Depois
            }
       *[other] Partindo de { $start }
    }, { LIST($clauses, form: "then") }.
story-extreme = { $value } ({ $extreme })
story-level =
    { $low ->
        [none] ficou estável
       *[other]
            { $high ->
                [none] ficou em { $low }
               *[other] ficou entre { $low } e { $high }
            }
    }
story-level-until = { $level } até { DATE($date, form: "the") }
story-to =
    { $way ->
        [up]
            { $varied ->
                [yes] avançou
               *[no] subiu
            }
       *[down]
            { $varied ->
                [yes] recuou
               *[no] caiu
            }
    } { $size ->
        [none] para
        [times-over] para { $size }, chegando a
       *[other] { $size }, para
    } { $target } { $by ->
        [yes] até { DATE($date, form: "the") }
       *[no] { DATE($date, form: "on") }
    }
story-by = { $did } até { DATE($date, form: "the") }
story-with-jump =
    { $clause }{ $jump ->
        [none] { "" }
       *[other] , { $jump }
    }
story-jump-step =
    { $all ->
        [yes] tudo
       *[no] a maior parte
    } em { unit-a }
story-jump =
    sobretudo { $from ->
        [none] { DATE($to, form: "on") }
       *[other] entre { DATE($from, form: "the") } e { DATE($to, form: "the") }
    }
story-since-then =
    Desde então, { $did }{ $extreme ->
        [none] { "" }
       *[other] , até a { $extreme }
    }{ $jump ->
        [none] { "" }
       *[other] , { $jump }
    }.
story-below-that = Agora está { $size } abaixo desse nível.
story-lately =
    { $alone ->
        [yes] Contando só desde
       *[no] Desde
    } { DATE($date, form: "the") }, { $did }{ $jump ->
        [none] { "" }
       *[other] , { $jump }
    }.
story-broken =
    { $way ->
        [up] Durante a alta, recuou
       *[down] Durante a queda, reagiu e subiu
    } para { $value } { DATE($date, form: "on") }.
story-pause = No caminho, { $level } { DATE($from, form: "of") } { DATE($to, form: "to") }.
story-began =
    { $extreme ->
        [none] começou em { $value }
       *[other] começou na { $extreme }, de { $value }
    }
story-ended = terminou na { $extreme }
story-landmark = a { $extreme } foi de { $value }, { DATE($date, form: "on") }
story-landmarks = { CAPITAL(LIST($all, form: "commas-and")) }.

## Measures such as RSI, MACD, drawdown and volume

gauge-zone =
    { $way ->
        [up] acima de 70
        [down] abaixo de 30
       *[flat] entre 30 e 70
    }
gauge-strength = { $was }, { gauge-zone }.
gauge-in-zone = { gauge-zone } em { counted }, a última vez { DATE($date, form: "on") }
gauge-zones = De um total de { counted }, ficou { LIST($zones, form: "semicolons-and") }.
gauge-momentum =
    { $was }, { $way ->
        [up] acima de zero
        [down] abaixo de zero
       *[flat] em zero
    } { $since ->
        [none] em todo o período
       *[other] desde { DATE($since, form: "the") }
    }.
gauge-signal =
    Está { $way ->
        [up] acima
        [down] abaixo
       *[flat] no nível
    } da linha de sinal, de { $value }.
gauge-at-high = { $name } estava, { DATE($date, form: "on") }, na { $extreme } até então.
gauge-depth =
    { $name } estava, { DATE($date, form: "on") }, { $size } abaixo da { $extreme } até então.{ $peak ->
        [none] { "" }
       *[other] { " " }Essa máxima foi registrada { DATE($peak, form: "on") }.
    }
gauge-deepest = Desde { DATE($since, form: "the") }, a maior queda em relação ao pico foi de { $size }, { DATE($date, form: "on") }.
gauge-volume =
    { $was }{ $multiple ->
        [none] { "" }
       *[other] , ou { multiple-times } o habitual
    }.
gauge-heaviest = Desde { DATE($since, form: "the") }, a mediana foi de { $median }, e o maior volume, de { $value }, { DATE($date, form: "on") }.
gauge-own = sua { $measure }
gauge-against =
    Está { $size } { $way ->
        [up] acima
       *[down] abaixo
    } de { $other } ({ $value }), e { $since ->
        [none] ficou desse lado em todo o período
       *[other] segue desse lado desde { DATE($since, form: "the") }
    }.
gauge-level-with = Está no mesmo nível de { $other } ({ $value }).
gauge-range = Desde { DATE($since, form: "the") }, oscilou entre { $low }, { DATE($low-date, form: "on") }, e { $high }, { DATE($high-date, form: "on") }.

## Several prices. What is counted is series, which are feminine.

compare-all = As { count-feminine } séries
compare-they = as { count-feminine } séries
compare-together =
    { $way ->
        [up] { compare-all } subiram, andando juntas.
        [down] { compare-all } caíram, andando juntas.
       *[flat] { CAPITAL(compare-they) } andaram juntas.
    }
compare-parted = As séries andaram juntas até { DATE($date, form: "the") } e depois se descolaram.
compare-met = As séries estavam distantes { DATE($date, form: "on") }, mas terminaram próximas.
compare-apart =
    { $way ->
        [up] { compare-all } subiram, e{ " " }
        [down] { compare-all } caíram, e{ " " }
       *[flat] { "" }
    }{ $name } terminou muito { $end ->
        [highest] à frente
       *[lowest] atrás
    } das demais.
compare-in-step = { CAPITAL(compare-they) } subiram e caíram nos mesmos momentos, com intensidades diferentes.
compare-one-each = Uma série subiu e a outra caiu.
compare-move =
    { $move }{ $value ->
        [none] { "" }
       *[other]
            { $way ->
                [flat] , em
               *[other] , para
            } { $value }
    }
compare-standing = { $name }, com { $move }
compare-leader =
    { $name } { $way ->
        [down] caiu menos
       *[other] liderou
    }, com { $move }.
compare-turn =
    { $extreme ->
        [yes]
            { $end ->
                [highest] atingiu a máxima de
               *[lowest] atingiu a mínima de
            }
       *[no]
            { $end ->
                [highest] teve um pico de
               *[lowest] recuou a
            }
    } { $value } { DATE($date, form: "on") }
compare-turns = { $name } { LIST($turns, form: "commas-and") }.
compare-highest =
    { $pair ->
        [yes] acima
       *[no] no topo
    }
compare-overtook =
    { $earlier } ficou { compare-highest }{ $always ->
        [yes] { "" }
       *[no] { " " }na maior parte do tempo
    } antes { DATE($date, form: "of") }, e { $name }, daí em diante.
compare-tie = { $names } empataram na liderança, com { $move }.
compare-shared-fall =
    { compare-all } caíram { $most ->
        [none] { $least }
       *[other] entre { $least } e { $most }
    }, { DATE($from, form: "of") } { DATE($to, form: "to") }.
compare-detour =
    { $way ->
        [up]
            Na máxima, { DATE($date, form: "on") }, { $name } acumulava alta { $size ->
                [times-over] para
               *[other] de
            } { $size }.
       *[down] Na mínima, { DATE($date, form: "on") }, { $name } acumulava queda de { $size }.
    }
compare-setback = { $name } { $did } entre { DATE($from, form: "the") } e { DATE($to, form: "the") }.
compare-comeback = { $name } ficou atrás na maior parte do tempo, e lidera desde { DATE($date, form: "the") }.
compare-followers = Em seguida: { LIST($all, form: "semicolons-and") }{ apart-from }.
compare-lagged = { $name } ficou para trás, com { $move }.
compare-last = Em último lugar ficou { LIST($all, form: "behind") }.
compare-starters =
    { $dated ->
        [yes] quando
       *[no] onde
    } { $names ->
        [one] começa
       *[other] começam
    } { $names }
compare-enders =
    { $dated ->
        [yes] quando
       *[no] onde
    } { $names ->
        [one] termina
       *[other] terminam
    } { $names }
compare-span =
    A comparação{ $unit ->
        [none] { "" }
       *[other] , por { unit },
    } vai { DATE($from, form: "of") }{ $starters ->
        [none] { "" }
       *[other] , { $starters },
    } { DATE($to, form: "to") }{ $enders ->
        [none] { "" }
       *[other] , { $enders }
    }.
compare-later-one =
    { $did ->
        [none]
            { $value ->
                [none] { $name } não variou
               *[other] { $name } seguia em { $value } { DATE($date, form: "on") }
            }
       *[other]
            { $name } { $did }{ $value ->
                [none] { "" }
               *[other] , para { $value } { DATE($date, form: "on") }
            }
    }
compare-later =
    { $short ->
        [yes] Desde a última data em comum
       *[no] Desde então
    }, { $all }{ $count ->
        [0] { "" }
        [one] , e outra série variou menos
       *[other] , e outras { count-feminine } variaram menos
    }.
compare-tally =
    De { count-feminine } séries, { $up ->
        [0] nenhuma subiu
       *[other] { levels-up } { levels-up-verb }
    } e { $down ->
        [0] nenhuma caiu
       *[other] { levels-down } { levels-down-verb }
    }.
compare-unshared =
    Ficam de fora { $dated ->
        [yes] as datas
       *[no] os pontos
    } que não são comuns a todas as séries.
compare-aside =
    { $names } { $names ->
        [one] fica
       *[other] ficam
    } de fora{ $reason ->
        [none] { "" }
       *[other] , { $reason }
    }.
compare-ends-early =
    { $names ->
        [one] pois termina { DATE($date, form: "on") }, em { $value }
       *[other] pois terminam antes
    }
compare-starts-late =
    { $names ->
        [one] pois só começa { DATE($date, form: "on") }
       *[other] pois começam muito depois
    }
compare-one-point =
    { $names ->
        [one] pois tem um só ponto
       *[other] pois têm um só ponto cada
    }
compare-other-axis = porque o eixo horizontal é de outro tipo
compare-none =
    { compare-all } { $shared ->
        [yes] não podem ser classificadas por percentual
       *[no] não têm período em comum para comparar
    }{ $names ->
        [0] { "" }
        [one] , e { $names } fica sem descrição aqui
       *[other] , e { $names } ficam sem descrição aqui
    }.

## Several lines that are not prices

levels-opening =
    { $from ->
        [none] { CAPITAL($clause) }.
       *[other] { CAPITAL(DATE($from, form: "of")) } { DATE($to, form: "to") }, { $clause }.
    }
levels-all =
    { $count ->
        [1] uma série
       *[other] as { count-feminine } séries
    }
levels-rose =
    { $count ->
        [1] subiu
       *[other] subiram
    }
levels-fell =
    { $count ->
        [1] caiu
       *[other] caíram
    }
levels-ended =
    { $count ->
        [1] terminou
       *[other] terminaram
    }
levels-up =
    { $up ->
        [1] uma
        [2] duas
       *[other] { $up }
    }
levels-up-verb =
    { $up ->
        [1] subiu
       *[other] subiram
    }
levels-down =
    { $down ->
        [1] uma
        [2] duas
       *[other] { $down }
    }
levels-down-verb =
    { $down ->
        [1] caiu
       *[other] caíram
    }
levels-some-rose = { levels-up } das { count-feminine } séries { levels-up-verb }
levels-some-fell = { levels-down } das { count-feminine } séries { levels-down-verb }
levels-tally =
    { $way ->
        [up]
            { levels-all } { $plain ->
                [yes] { levels-rose }
               *[no] { levels-ended } acima do nível inicial
            }
        [down]
            { levels-all } { $plain ->
                [yes] { levels-fell }
               *[no] { levels-ended } abaixo do nível inicial
            }
       *[flat]
            { $up ->
                [0]
                    { $down ->
                        [0] { levels-all } { levels-ended } sem variação
                       *[other] { levels-some-fell }
                    }
               *[other]
                    { $down ->
                        [0] { levels-some-rose }
                       *[other]
                            { $most ->
                                [down] { levels-some-fell } e { levels-up } { levels-up-verb }
                               *[up] { levels-some-rose } e { levels-down } { levels-down-verb }
                            }
                    }
            }
    }
levels-around =
    { $date ->
        [none] { "" }
       *[other] , por volta { DATE($date, form: "of") },
    }
levels-shared-turn =
    { $end ->
        [highest] { levels-all } { levels-rose } até um pico{ levels-around } e depois { levels-fell }
       *[lowest] { levels-all } { levels-fell } até uma mínima{ levels-around } e depois { levels-rose }
    }
levels-course =
    { levels-all } { LIST($legs, form: "commas") } e depois { $end ->
        [highest] caíram
       *[lowest] subiram
    } { $slight ->
        [yes] um pouco
       *[no] de novo
    }
levels-leg =
    { $end ->
        [highest] subiram
       *[lowest] caíram
    } até por volta { DATE($date, form: "of") }
levels-season = { levels-all } { levels-rose } e { levels-fell } a cada { unit }
levels-season-of = { $name } subiu e caiu { $rhythm }
levels-scattered = os valores ficaram muito dispersos
levels-swings =
    { $all ->
        [yes] { levels-all }
       *[no] a maioria das { count-feminine } séries
    } subiram e caíram
levels-together =
    { $all ->
        [yes] { levels-all }
       *[no] a maioria das { count-feminine } séries
    } tiveram { $turns }
levels-extreme =
    a { $end ->
        [highest] máxima
       *[lowest] mínima
    } por volta { DATE($date, form: "of") }
levels-fork = { levels-all } foram iguais até { DATE($date, form: "the") } e depois se separaram
levels-bursts = as séries mais altas subiram até picos e depois caíram
levels-opposite = { $risen } subiu e { $fallen } caiu
levels-furthest = { $risen } teve a maior alta e { $fallen }, a maior queda
levels-lone =
    { $name } { $way ->
        [up] subiu
       *[down] caiu
    }, enquanto { $other ->
        [none] as demais séries pouco mudaram
       *[other] { $other } pouco mudou
    }
levels-reign =
    { $name } ficou { compare-highest } { $always ->
        [yes] o tempo todo
       *[no] na maior parte do tempo
    }
levels-ragged =
    { $tally ->
        [none] { compare-they } cobrem datas diferentes e, por isso, cada uma é descrita pelo último valor
       *[other] { $tally }, cada uma em suas próprias datas
    }
levels-value =
    { $date ->
        [none] { $value }
       *[other] { $value } { DATE($date, form: "on") }
    }
levels-from =
    { $latest }, { $way ->
        [up] em alta ante { $first }
        [down] em queda ante { $first }
       *[flat] como no início
    }
levels-nothing = quase 0
levels-journey =
    { $level }{ $when ->
        [none] { "" }
       *[other] , { $when }
    }{ $turns ->
        [0] { "" }
       *[other] , com { $turns }
    }
levels-turn =
    { $extreme ->
        [yes]
            { $end ->
                [highest] máxima de
               *[lowest] mínima de
            }
       *[no]
            { $end ->
                [highest] um pico de
               *[lowest] um recuo a
            }
    } { $value } { DATE($date, form: "on") }
levels-when =
    { $still ->
        [yes]
            { $late ->
                [yes] quase sem mudança até { DATE($date, form: "the") }
               *[no] quase sem mudança após { DATE($date, form: "the") }
            }
       *[no]
            { $late ->
                [yes] sobretudo após { DATE($date, form: "the") }
               *[no] sobretudo até { DATE($date, form: "the") }
            }
    }
levels-level =
    { $rank ->
        [highest] { $name } terminou com o maior valor, { $level }.
        [lowest] { $name } terminou com o menor valor, { $level }.
        [same] Terminou em { $level }.
        [named] Sem contar { $apart }, { $name } terminou com o maior valor, { $level }.
        [part] Das outras { count-feminine }, { $name } terminou com o maior valor, { $level }.
        [earlier] Entre as que terminam antes, { $name } teve um valor ainda maior, { $level }.
        [mover]
            { $name } teve a maior { $way ->
                [up] alta
               *[down] queda
            }, para { $level }.
       *[none] { $name } terminou em { $level }.
    }
levels-tied = { CAPITAL(count-feminine) } séries terminaram empatadas no maior valor, { $value }, entre elas { $names }.
levels-ceiling = Nenhuma terminou acima de { $value }.
levels-peaks = { $name } atingiu a máxima de { $value } { DATE($date, form: "on") }, assim como { $others }.
levels-soared = { $name } subiu com força, para { $level }.
levels-follower = { $name }, com { $level }
levels-usual = As medianas foram: { LIST($all, form: "commas-and") }.
levels-ruled = Sem variação: { LIST($all, form: "commas-and") }.
levels-zeros = Todas as séries ficam em 0 { span }.
yardstick-latest = { $name } ficou em { $value } { DATE($date, form: "on") }: { LIST($gaps, form: "commas-and") }.
yardstick-gap =
    { $way ->
        [up] { $size } acima de { $mark }, que marcou { $value }
        [flat] o mesmo que { $mark }
       *[down] { $size } abaixo de { $mark }, que marcou { $value }
    }
yardstick-tally =
    Ficou { $way ->
        [up] acima
       *[down] abaixo
    } de { $mark } { $form ->
        [all] o tempo todo
        [parted] o tempo todo após o início
        [share] em { $share } do tempo
       *[count] em { $wins } de { $count } períodos
    }.
yardstick-crossed =
    Antes { DATE($date, form: "of") }, ficou { $way ->
        [up] abaixo de { $mark } e, daí em diante, acima
       *[down] acima de { $mark } e, daí em diante, abaixo
    }.
yardstick-widest =
    A maior diferença para { $way ->
        [up] cima
       *[down] baixo
    } ocorreu { DATE($date, form: "on") }, com { $pair }.
yardstick-pair = { $value } contra { $mark }
yardstick-began = Começou em { $level }.
yardstick-side =
    { $name } fica { $way ->
        [up] acima
       *[down] abaixo
    } de { $mark } em { $all ->
        [yes] todos os { $count }
       *[no] { $wins } dos { $count }
    }.
yardstick-beyond =
    { $every ->
        [yes]
            { $way ->
                [up] Acima
               *[down] Abaixo
            }
       *[no]
            { $way ->
                [up] Com maior diferença para cima
               *[down] Com maior diferença para baixo
            }
    }: { LIST($all, form: "commas-and") }.
rank-entry =
    { $part ->
        [joint] { $name } divide a melhor colocação, na posição { $level }.
        [best] { $name } tem a melhor colocação, na posição { $level }.
        [worst] { $name } tem a pior colocação, na posição { $level }.
        [gained] { $name } foi quem mais ganhou posições, e terminou na posição { $level }.
        [lost] { $name } foi quem mais perdeu posições, e terminou na posição { $level }.
       *[plain] { $name }: posição { $level }.
    }
rank-from = { $latest }, após começar na posição { $first }
rank-turn =
    Sua { $end ->
        [highest] melhor
       *[lowest] pior
    } colocação foi a posição { $level }.
rank-none = Sem posição no final: { $names }.
levels-bulk =
    A maior parte da { $way ->
        [up] alta
       *[down] queda
    } de { $name ->
        [none] cada série
       *[other] { $name }
    } ocorreu { $late ->
        [yes] após
       *[no] até
    } { DATE($date, form: "the") }.
levels-bulk-between =
    A maior parte da { $way ->
        [up] alta
       *[down] queda
    } de { $name } ocorreu entre { DATE($from, form: "the") } e { DATE($to, form: "the") }.
levels-still =
    { $name ->
        [none] Cada série
       *[other] { $name }
    } variou pouco { $late ->
        [yes] até
       *[no] após
    } { DATE($date, form: "the") }.
levels-crash = { compare-all } caíram { DATE($from, form: "of") } { DATE($to, form: "to") }; { $name }, de { $high } para { $low }.
levels-earliest = { $name } tem os dados mais antigos, desde { DATE($date, form: "the") }.
levels-ended-early = Ficam de fora { count-feminine } séries que terminam antes.
levels-median = mediana
levels-median-of = mediana das { count-feminine } séries mais longas
levels-other-units = Fica de fora o que está em outra unidade: { $names }.
