## A line. Its subject is "la valeur", which is both a stock and any figure.

line-subject = { $name }, { $symbol },
line-it = la valeur
line-was =
    { $name } { $close ->
        [yes] a clôturé
       *[no] s’établissait
    } à { $value } { DATE($date, form: "on") }
line-latest =
    { $was }{ $move ->
        [none] { "" }
       *[other]
            , { $move } { $unit ->
                [none] depuis { DATE($from, form: "the") }
               *[other] { unit-over }
            }
    }.
line-latest-step = { $name } a terminé à { $value }.
line-latest-return =
    { $name } a enregistré { $outcome } { DATE($date, form: "on") }{ $before ->
        [none] { "" }
       *[other] , après { $before }
    }.
line-outcome =
    { $way ->
        [up] un gain de { $size }
        [down] une perte de { $size }
       *[flat] une variation nulle
    }
line-headline =
    { $was }, { $move }{ $first ->
        [none] { " " }depuis { DATE($from, form: "the") }
       *[other] { " " }par rapport à { $first } { DATE($from, form: "on") }
    }.
line-headline-step =
    { $name } a terminé à { $value }, { $move }{ $first ->
        [none] { " " }depuis le début
       *[other] { " " }par rapport à { $first } au départ
    }, sur { points }.
line-only = { $was }, son seul point.
line-only-step = { $name } n’a qu’un point : { $value }.
line-constant =
    { $name } { $close ->
        [yes] a clôturé
       *[no] s’établissait
    } à { $value } à chaque point, { span }.
line-constant-undated = { $name } vaut { $value } à chacun de ses { points }.
line-row =
    { $value }{ $move ->
        [none] { "" }
       *[other] , { $move },
    } { $from ->
        [none] { DATE($date, form: "on") }
       *[other] entre { DATE($from, form: "the") } et { DATE($date, form: "the") }
    }
line-gains-all =
    Chaque { unit } affiche { $gain ->
        [yes] un gain
       *[no] une perte
    }.
line-gains =
    { $gain ->
        [yes] Gain
       *[no] Perte
    } dans { $most } cas sur { counted }.
line-best-and-worst = Le meilleur résultat est { $best } { DATE($best-date, form: "on") }, et le pire, { $worst } { DATE($worst-date, form: "on") }.
line-range =
    { $close ->
        [yes] Les clôtures ont
       *[no] La valeur a
    } évolué entre { $low } et { $high }.
line-usual = La valeur est le plus souvent restée entre { $low } et { $high }.
line-bulk =
    La { $way ->
        [up] hausse
       *[down] baisse
    } a eu lieu { $when }.
line-second-visit = Elle a aussi frôlé son { extreme-end } { DATE($date, form: "on") }.
line-standing =
    La valeur est désormais à { $size } sous son { $extreme }{ $value ->
        [none] { "" }
       *[other] { " " }de { $value }
    }{ $date ->
        [none] { "" }
       *[other] , atteint { DATE($date, form: "on") }
    }.
line-temper =
    La valeur est bien plus { $choppier ->
        [yes] agitée
       *[no] calme
    } depuis { DATE($date, form: "the") } environ.
line-last-point = Dernier point : { $move } depuis { DATE($from, form: "the") }.
line-last-step = Dernière variation sur { counted } : { $move }.
line-largest =
    { CAPITAL($first) }{ $second ->
        [none] { "" }
       *[other] , et { $second }
    }.
line-step =
    { $way ->
        [up] la plus forte hausse en { counted } a été de { $size }
        [down] la plus forte baisse en { counted } a été de { $size }
       *[other] le plus fort mouvement en { counted }, { $size }, a eu lieu
    } { DATE($to, form: "on") }
line-step-between =
    { $way ->
        [up] la plus forte hausse a été de { $size },
        [down] la plus forte baisse a été de { $size },
       *[other] le plus fort mouvement, { $size }, a eu lieu
    } { span }
line-it-is = La valeur est { $all }.
line-return =
    { $move } { $over ->
        [week] sur une semaine
        [month] sur un mois
        [ytd] depuis le début de l’année
       *[year] sur 12 mois
    }{ $from ->
        [none] { "" }
       *[other] { " " }(par rapport { DATE($from, form: "to") })
    }
line-below-high = La valeur est à { $size } sous son { $extreme }.
line-drawdown =
    Le plus fort repli depuis un sommet a été de { $size }, { span }, et ce sommet { $back ->
        [none] n’a pas été retrouvé
       *[other] a été retrouvé { DATE($back, form: "on") }
    }.
line-mean =
    La variation moyenne, à la hausse ou à la baisse, est de { $size } { $unit ->
        [none] d’un point à l’autre
       *[other] par { unit-counted }
    }.
line-average =
    { $way ->
        [up] au-dessus de
        [down] sous
       *[flat] au niveau de
    } sa moyenne à { $days } jours{ $value ->
        [none] { "" }
       *[other] { " " }({ $value })
    }
line-traded-one = le { extreme-end } en séance a été de { $value } { DATE($date, form: "on") }
line-traded = { CAPITAL(LIST($all, form: "commas-and")) }.
line-volume =
    { $split ->
        [yes] Depuis le split, le
       *[no] Le
    } volume a culminé { DATE($date, form: "on") }, à { $multiple } fois la moyenne.
line-count =
    La série compte { $points }{ $unit ->
        [none] { "" }
       *[other]
            { $count ->
                [1] , un par { unit-counted }
               *[other] , à { counted } d’intervalle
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
    La valeur { $did }{ $length ->
        [none] { "" }
       *[other] { " " }en { $length }
    }
gist-net =
    pour finir { $multiple ->
        [none]
            { $way ->
                [up] { $size } plus haut
                [down] { $size } plus bas
               *[flat] à son niveau de départ
            }
       *[other] à { $multiple } fois son niveau de départ
    }{ $length ->
        [none] { "" }
       *[other] { " " }après { $length }
    }
gist-dip =
    La valeur { $did ->
        [none] a reculé
       *[other] { $did }
    }, puis { $recovery ->
        [up] a plus qu’effacé cette baisse
        [down] s’est en partie reprise
       *[flat] s’est reprise
    }, { $net }
gist-peak =
    La valeur { $did ->
        [none] est montée jusqu’à un sommet
       *[other] { $did }
    }, puis { $recovery ->
        [up] a plus qu’effacé cette hausse
        [down] a cédé une bonne part de cette hausse
       *[flat] est retombée
    }, { $net }
gist-step =
    D’abord stable, la valeur a { $way ->
        [up] bondi
       *[down] chuté
    }{ $size ->
        [none] { "" }
       *[other]
            { $sudden ->
                [yes] { " " }{ size-of }
               *[no]
                    { $size ->
                        [times-over] { " " }d’un { $size } environ
                       *[other] { " " }d’environ { $size }
                    }
            }
    }{ $unit ->
        [none] { "" }
       *[other] { " " }en { unit-a }
    }, puis s’est stabilisée
gist-level =
    La valeur { $quiet ->
        [yes] est restée stable
       *[no] a fluctué
    }{ $length ->
        [none] { "" }
       *[other] { " " }pendant { $length }
    }, sans tendance durable
gist-shape =
    { $shape ->
        [spike-up] La valeur a connu un pic isolé, très au-dessus du reste
        [spike-down] La valeur a connu un plongeon isolé, très au-dessous du reste
        [level-rise] D’abord stable, la valeur a ensuite progressé
        [level-fall] D’abord stable, la valeur a ensuite reculé
        [rise-level] La valeur a progressé, puis s’est stabilisée
        [fall-level] La valeur a reculé, puis s’est stabilisée
       *[other] La valeur a évolué en dents de scie
    }, { $net }
gist-across-zero =
    La valeur a oscillé de part et d’autre de zéro{ $length ->
        [none] { "" }
       *[other] { " " }pendant { $length }
    }
gist-cycle =
    { $length ->
        [none] La
       *[other] Sur { $length }, la
    } valeur monte et descend { $rhythm }
gist-cycle-and-trend =
    La moyenne { $did ->
        [none]
            { $way ->
                [up] a progressé
               *[down] a reculé
            }
       *[other] { $did }
    }{ $length ->
        [none] { "" }
       *[other] { " " }en { $length }
    }, et un cycle se répète { $rhythm }
gist-also-cycle = Un cycle se répète aussi { $rhythm }.
gist-rhythm-points = à { counted } d’intervalle environ
gist-rhythm = chaque { unit }, avec un sommet { $peak }
gist-peak-quarter = au { quarter-name }
gist-peak-month = en { month }
gist-peak-weekday = le { weekday }
gist-peak-hour =
    { $part ->
        [0] la nuit
        [1] le matin
        [2] l’après-midi
       *[3] le soir
    }
gist-pace =
    { $pace ->
        [steady] à un rythme régulier
        [speeding] de plus en plus vite
       *[slowing] de moins en moins vite
    }
gist-peaks =
    { $count ->
        [2] avec deux sommets
       *[other] avec trois sommets
    }
gist-spike =
    { $end ->
        [highest] avec un bref pic
       *[lowest] avec un bref plongeon
    }
gist-reversals =
    { $count ->
        [1]
            { $way ->
                [up] malgré une forte chute
               *[down] malgré un net rebond
            }
       *[other]
            { $way ->
                [up] malgré de fortes chutes
               *[down] malgré de nets rebonds
            }
    }
gist-record = et se trouve à son { extreme-end }
gist-off =
    { $end ->
        [highest] mais se trouve nettement sous son sommet
       *[lowest] mais se trouve nettement au-dessus de son plus bas
    }
gist-below-zero =
    { $agrees ->
        [yes] et
       *[no] mais
    } { $count ->
        [none] se trouve désormais sous zéro
       *[other] se trouve sous zéro depuis { counted }
    }
gist-lately =
    { $agrees ->
        [yes] et
       *[no] mais
    } { $sharp ->
        [yes]
            { $way ->
                [up] a fortement progressé
               *[down] a fortement reculé
            }
       *[no]
            { $way ->
                [up] a gagné du terrain
               *[down] a cédé du terrain
            }
    } { $count ->
        [none] récemment
       *[other] depuis { length }
    }

## The story of a line

story =
    { $start ->
        [none]
            { $turn ->
                [1] Ensuite, elle
                [3] De là, elle
               *[other] Par la suite, elle
            }
       *[other] Partie de { $start }, la valeur
    } { LIST($clauses, form: "then") }.
story-extreme = son { $extreme } de { $value }
story-level =
    { $low ->
        [none] est restée stable
       *[other]
            { $high ->
                [none] est restée à { $low }
               *[other] est restée entre { $low } et { $high }
            }
    }
story-level-until = { $level } { DATE($date, form: "until") }
story-to =
    { $way ->
        [up]
            { $varied ->
                [yes] a grimpé
               *[no] a progressé
            }
       *[down]
            { $varied ->
                [yes] a baissé
               *[no] a reculé
            }
    }{ $size ->
        [none] { "" }
       *[other] { " " }{ size-of }
    } jusqu’à { $target }{ $by ->
        [yes] , niveau atteint
       *[no] { "" }
    } { DATE($date, form: "on") }
story-by = { $did } { DATE($date, form: "until") }
story-with-jump =
    { $clause }{ $jump ->
        [none] { "" }
       *[other] , { $jump }
    }
story-jump-step =
    { $all ->
        [yes] le tout
       *[no] pour l’essentiel
    } en { unit-a }
story-jump =
    surtout { $from ->
        [none] { DATE($to, form: "on") }
       *[other] { span-between }
    }
story-since-then =
    Depuis, elle { $did }{ $extreme ->
        [none] { "" }
       *[other] { " " }jusqu’à son { $extreme }
    }{ $jump ->
        [none] { "" }
       *[other] , { $jump }
    }.
story-below-that = Elle est désormais à { $size } sous ce niveau.
story-lately =
    { $alone ->
        [yes] Rien que depuis
       *[no] Depuis
    } { DATE($date, form: "the") }, la valeur { $did }{ $jump ->
        [none] { "" }
       *[other] , { $jump }
    }.
story-broken =
    { $way ->
        [up] Pendant la hausse, elle est retombée à { $value } { DATE($date, form: "on") }.
       *[down] Pendant la baisse, elle a rebondi à { $value } { DATE($date, form: "on") }.
    }
story-pause = Entre-temps, { span }, elle { $level }.
story-began =
    la série a débuté à { $extreme ->
        [none] { $value }
       *[other] son { $extreme }, { $value }
    }
story-ended = la série a fini à son { $extreme }
story-landmark = le { $extreme } a été de { $value } { DATE($date, form: "on") }
story-landmarks = { CAPITAL(LIST($all, form: "commas-and")) }.

## Measures such as RSI, MACD, drawdown and volume

gauge-zone =
    { $way ->
        [up] au-dessus de 70
        [down] sous 30
       *[flat] entre 30 et 70
    }
gauge-strength = { $was }, { gauge-zone }.
gauge-in-zone = { gauge-zone } pendant { counted }, la dernière fois { DATE($date, form: "on") }
gauge-zones = Sur { counted }, l’indicateur a été { LIST($zones, form: "semicolons-and") }.
gauge-momentum =
    { $was }, { $way ->
        [up] au-dessus de zéro
        [down] sous zéro
       *[flat] à zéro
    } { gauge-since }.
gauge-since =
    { $since ->
        [none] sur toute la période
       *[other] depuis { DATE($since, form: "the") }
    }
gauge-signal =
    L’indicateur est { $way ->
        [up] au-dessus de
        [down] sous
       *[flat] au niveau de
    } sa ligne de signal, qui est à { $value }.
gauge-at-high = { $name } était { DATE($date, form: "on") } à son { $extreme } atteint jusque-là.
gauge-depth =
    { $name } était { DATE($date, form: "on") } à { $size } sous son { $extreme } atteint jusque-là.{ $peak ->
        [none] { "" }
       *[other] { " " }Ce plus haut a été atteint { DATE($peak, form: "on") }.
    }
gauge-deepest = Depuis { DATE($since, form: "the") }, le plus fort repli depuis un sommet a été de { $size }, { DATE($date, form: "on") }.
gauge-volume =
    { $was }{ $multiple ->
        [none] { "" }
       *[other] , soit { $multiple } fois le volume habituel
    }.
gauge-heaviest = Depuis { DATE($since, form: "the") }, la médiane est de { $median }, et le maximum de { $value } { DATE($date, form: "on") }.
gauge-own = sa courbe « { $measure } »
gauge-against =
    La valeur { $way ->
        [up] dépasse de { $size } { $other } ({ $value }), et reste au-dessus
       *[down] est à { $size } sous { $other } ({ $value }), et reste au-dessous
    } { gauge-since }.
gauge-level-with = La valeur est à égalité avec { $other }, à { $value }.
gauge-range = Depuis { DATE($since, form: "the") }, cette mesure a évolué entre { $low } { DATE($low-date, form: "on") } et { $high } { DATE($high-date, form: "on") }.

## Several prices. What is counted is series, which are feminine.

compare-all =
    { $count ->
        [2] Les deux séries
       *[other] Les { $count } séries
    }
compare-they =
    { $count ->
        [2] les deux séries
       *[other] les { $count } séries
    }
compare-together =
    { $way ->
        [up] { compare-all } ont progressé de concert.
        [down] { compare-all } ont reculé de concert.
       *[flat] { CAPITAL(compare-they) } ont évolué de concert.
    }
compare-parted = Les séries sont restées proches { DATE($date, form: "until") }, puis ont divergé.
compare-met = Très éloignées { DATE($date, form: "on") }, les séries ont fini proches.
compare-apart =
    { $way ->
        [up] { compare-all } ont progressé, et{ " " }
        [down] { compare-all } ont reculé, et{ " " }
       *[flat] { "" }
    }{ $name } a fini loin { $end ->
        [highest] devant
       *[lowest] derrière
    } les autres.
compare-in-step = { CAPITAL(compare-they) } ont monté et baissé aux mêmes moments, dans des proportions différentes.
compare-one-each = Une série a progressé, l’autre a reculé.
compare-move =
    { $value ->
        [none] { $move }
       *[other]
            { $way ->
                [flat] { $move } à { $value }
               *[other] { $move }, à { $value }
            }
    }
compare-standing = { $name }, { $move }
compare-leader =
    { $name } { $way ->
        [down] a le moins reculé
       *[other] arrive en tête
    }, { $move }.
compare-turn =
    { $extreme ->
        [yes]
            { $end ->
                [highest] a culminé à
               *[lowest] a touché un plus bas à
            }
       *[no]
            { $end ->
                [highest] a connu un sommet à
               *[lowest] a connu un creux à
            }
    } { $value } { DATE($date, form: "on") }
compare-turns = { $name } { LIST($turns, form: "commas-and") }.
compare-highest =
    { $pair ->
        [yes] au-dessus
       *[no] en tête
    }
compare-overtook =
    { $earlier } était { $always ->
        [yes] { "" }
       *[no] le plus souvent{ " " }
    }{ compare-highest } avant { DATE($date, form: "the") }, et { $name } ensuite.
compare-tie = { $names } sont en tête à égalité, { $move }.
# "Reculé de 33 % à 57 %" would be heard as a fall from one to the other.
compare-shared-fall =
    { compare-all } ont reculé { span-between }, { $most ->
        [none] de { $least }
       *[other] avec des baisses allant de { $least } à { $most }
    }.
compare-detour =
    À son { $way ->
        [up] plus haut, { DATE($date, form: "on") }, { $name } était en hausse
       *[down] plus bas, { DATE($date, form: "on") }, { $name } était en baisse
    } { size-of }.
compare-setback = { $name } { $did } { span-between }.
compare-comeback = { $name } a été derrière la plupart du temps, et mène depuis { DATE($date, form: "the") }.
compare-followers = Ensuite : { LIST($all, form: "semicolons-and") }{ apart-from }.
compare-lagged = { $name } est à la traîne, { $move }.
compare-last = En dernier : { LIST($all, form: "behind") }.
compare-starters =
    { $dated ->
        [yes] quand
       *[no] où
    } { $names ->
        [one] débute
       *[other] débutent
    } { $names }
compare-enders =
    { $dated ->
        [yes] quand
       *[no] où
    } { $names ->
        [one] s’arrête
       *[other] s’arrêtent
    } { $names }
compare-span =
    La comparaison{ $unit ->
        [none] { "" }
       *[other] , par { unit },
    } se fait entre { DATE($from, form: "the") }{ $starters ->
        [none] { "" }
       *[other] , { $starters },
    } et { DATE($to, form: "the") }{ $enders ->
        [none] { "" }
       *[other] , { $enders }
    }.
compare-later-one =
    { $name } { $did ->
        [none]
            { $value ->
                [none] n’a pas varié
               *[other] restait à { $value } { DATE($date, form: "on") }
            }
       *[other]
            { $did }{ $value ->
                [none] { "" }
               *[other] , à { $value } { DATE($date, form: "on") }
            }
    }
compare-later =
    { $short ->
        [yes] Depuis leur dernière date commune
       *[no] Depuis
    }, { $all }{ $count ->
        [0] { "" }
        [one] , et une autre série a moins varié
       *[other] , et { $count } autres séries ont moins varié
    }.
compare-tally = Sur { $count } séries, { levels-up } et { levels-down }.
compare-unshared =
    { $dated ->
        [yes] Les dates qui ne sont pas communes à toutes les séries sont omises.
       *[no] Les points qui ne sont pas communs à toutes les séries sont omis.
    }
compare-aside =
    { $names ->
        [one] La série { $names } est écartée
       *[other] Les séries { $names } sont écartées
    }{ $reason ->
        [none] { "" }
       *[other] , { $reason }
    }.
compare-ends-early =
    { $names ->
        [one] car elle s’arrête { DATE($date, form: "on") }, à { $value }
       *[other] car elles s’arrêtent plus tôt
    }
compare-starts-late =
    { $names ->
        [one] car elle débute seulement { DATE($date, form: "on") }
       *[other] car elles débutent bien plus tard
    }
compare-one-point =
    { $names ->
        [one] car elle n’a qu’un point
       *[other] car chacune n’a qu’un point
    }
compare-other-axis = car l’axe horizontal est d’un autre type
compare-none =
    Les { $count } séries { $shared ->
        [yes] ne peuvent pas être classées en pourcentage
       *[no] n’ont aucune période commune à comparer
    }{ $names ->
        [0] { "" }
        [one] , et la série { $names } n’est pas décrite ici
       *[other] , et les séries { $names } ne sont pas décrites ici
    }.

## Several lines that are not prices

levels-opening =
    { $from ->
        [none] { CAPITAL($clause) }.
       *[other] { CAPITAL(span) }, { $clause }.
    }
levels-all =
    { $count ->
        [1] une série
        [2] les deux séries
       *[other] les { $count } séries
    }
levels-all-have =
    { levels-all } { $count ->
        [1] a
       *[other] ont
    }
levels-up =
    { $up ->
        [0] aucune n’a
        [one] une a
       *[other] { $up } ont
    } progressé
levels-down =
    { $down ->
        [0] aucune n’a
        [one] une a
       *[other] { $down } ont
    } reculé
levels-tally =
    { $way ->
        [up]
            { levels-all-have } { $plain ->
                [yes] progressé
               *[no] fini plus haut qu’au départ
            }
        [down]
            { levels-all-have } { $plain ->
                [yes] reculé
               *[no] fini plus bas qu’au départ
            }
       *[flat]
            { $up ->
                [0]
                    { $down ->
                        [0] { levels-all-have } fini sans changement
                       *[other] sur { $count } séries, { levels-down }
                    }
               *[other]
                    sur { $count } séries, { $down ->
                        [0] { levels-up }
                       *[other]
                            { $most ->
                                [down] { levels-down } et { levels-up }
                               *[up] { levels-up } et { levels-down }
                            }
                    }
            }
    }
levels-shared-turn =
    { levels-all-have } { $end ->
        [highest] progressé jusqu’à un sommet{ levels-around }, puis reculé
       *[lowest] reculé jusqu’à un creux{ levels-around }, puis rebondi
    }
levels-course =
    { levels-all } ont { LIST($legs, form: "commas") }, puis { $slight ->
        [yes] un peu
       *[no] de nouveau
    } { $end ->
        [highest] reculé
       *[lowest] progressé
    }
levels-leg =
    { $end ->
        [highest] progressé
       *[lowest] reculé
    } jusque vers { DATE($date, form: "the") }
levels-around =
    { $date ->
        [none] { "" }
       *[other] { " " }vers { DATE($date, form: "the") }
    }
levels-season = { levels-all-have } monté et baissé chaque { unit }
levels-season-of = { $name } a monté et baissé { $rhythm }
levels-scattered = les valeurs ont été très dispersées
levels-swings =
    { $all ->
        [yes] { levels-all }
       *[no] la plupart des { $count } séries
    } ont connu des hauts et des bas
levels-together =
    { $all ->
        [yes] { levels-all }
       *[no] la plupart des { $count } séries
    } ont atteint { $turns }
levels-extreme =
    leur { $end ->
        [highest] plus haut
       *[lowest] plus bas
    } vers { DATE($date, form: "the") }
levels-fork = { levels-all } ont été identiques { DATE($date, form: "until") }, puis ont divergé
levels-bursts = les séries les plus hautes ont connu des pics, puis reculé
levels-opposite = { $risen } a progressé et { $fallen } a reculé
levels-furthest = { $risen } a le plus progressé et { $fallen } a le plus reculé
levels-lone =
    { $name } a { $way ->
        [up] progressé
       *[down] reculé
    }, et { $other ->
        [none] les autres ont
       *[other] { $other } a
    } peu varié
levels-reign =
    { $name } a { $always ->
        [yes] toujours
       *[no] le plus souvent
    } été { compare-highest }
levels-ragged =
    { $tally ->
        [none] les { $count } séries couvrent des dates différentes, et chacune est donc décrite par sa dernière valeur
       *[other] { $tally }, chacune sur sa propre période
    }
levels-value =
    { $value }{ $date ->
        [none] { "" }
       *[other] { " " }{ DATE($date, form: "on") }
    }
levels-from =
    { $latest }, { $way ->
        [up] en hausse par rapport à { $first }
        [down] en baisse par rapport à { $first }
       *[flat] comme au départ
    }
levels-nothing = presque 0
levels-journey =
    { $level }{ $when ->
        [none] { "" }
       *[other] , { $when }
    }{ $turns ->
        [0] { "" }
       *[other] , avec { $turns }
    }
levels-turn =
    { $extreme ->
        [yes]
            { $end ->
                [highest] un plus haut à
               *[lowest] un plus bas à
            }
       *[no]
            { $end ->
                [highest] un sommet à
               *[lowest] un creux à
            }
    } { $value } { DATE($date, form: "on") }
levels-when =
    { $still ->
        [yes]
            { $late ->
                [yes] presque sans changement { DATE($date, form: "until") }
               *[no] presque sans changement après { DATE($date, form: "the") }
            }
       *[no]
            { $late ->
                [yes] surtout après { DATE($date, form: "the") }
               *[no] surtout { DATE($date, form: "until") }
            }
    }
levels-level =
    { $rank ->
        [highest] { $name } a fini en tête, à { $level }.
        [lowest] { $name } a fini en dernier, à { $level }.
        [same] Cette série a fini à { $level }.
        [named] Sans compter { $apart }, { $name } a fini en tête, à { $level }.
        [part] Parmi les { $count } autres, { $name } a fini en tête, à { $level }.
        [earlier] Parmi les séries qui s’arrêtent plus tôt, { $name } était encore plus haut, à { $level }.
        [mover]
            { $name } a le plus { $way ->
                [up] progressé
               *[down] reculé
            }, à { $level }.
       *[none] { $name } a fini à { $level }.
    }
levels-soared = { $name } a fortement progressé, à { $level }.
levels-tied = { $count } séries ont fini en tête à égalité, à { $value }, dont { $names }.
levels-ceiling = Aucune n’a fini au-dessus de { $value }.
levels-peaks = { $name } a culminé à { $value } { DATE($date, form: "on") }, tout comme { $others }.
levels-follower = { $name } à { $level }
levels-usual = Les médianes : { LIST($all, form: "commas-and") }.
levels-ruled = Sans variation : { LIST($all, form: "commas-and") }.
levels-zeros = Toutes les séries sont à 0 { span }.
yardstick-latest = { $name } s’établissait à { $value } { DATE($date, form: "on") }, soit { LIST($gaps, form: "commas-and") }.
yardstick-gap =
    { $way ->
        [up] { $size } de plus que pour { $mark }, à { $value }
        [flat] autant que pour { $mark }
       *[down] { $size } de moins que pour { $mark }, à { $value }
    }
yardstick-tally =
    La valeur a été { $way ->
        [up] supérieure
       *[down] inférieure
    } à { $mark } { $form ->
        [all] sur toute la période
        [parted] en permanence après le départ
        [share] { $share } du temps
       *[count] sur { $wins } des { $count } périodes
    }.
yardstick-crossed =
    Avant { DATE($date, form: "the") }, la valeur était { $way ->
        [up] inférieure à { $mark }, et depuis, elle lui est supérieure
       *[down] supérieure à { $mark }, et depuis, elle lui est inférieure
    }.
yardstick-widest =
    Le plus grand écart { $way ->
        [up] positif
       *[down] négatif
    } a été atteint { DATE($date, form: "on") }, avec { $pair }.
yardstick-pair = { $value } contre { $mark }
yardstick-began = La valeur a débuté à { $level }.
yardstick-side =
    { $name } { $way ->
        [up] dépasse
       *[down] n’atteint pas
    } { $mark } dans { $all ->
        [yes] les { $count }
       *[no] { $wins } des { $count }
    }.
yardstick-beyond =
    { $every ->
        [yes]
            { $way ->
                [up] Au-dessus
               *[down] En dessous
            }
       *[no]
            { $way ->
                [up] Plus grands écarts positifs
               *[down] Plus grands écarts négatifs
            }
    } : { LIST($all, form: "commas-and") }.
rank-entry =
    { $part ->
        [joint] { $name } partage la meilleure place, au rang { $level }.
        [best] { $name } occupe la meilleure place, au rang { $level }.
        [worst] { $name } occupe la moins bonne place, au rang { $level }.
        [gained] { $name } a gagné le plus de places, pour finir au rang { $level }.
        [lost] { $name } a perdu le plus de places, pour finir au rang { $level }.
       *[plain] { $name } est au rang { $level }.
    }
rank-from = { $latest }, après un début au rang { $first }
rank-turn =
    Son { $end ->
        [highest] meilleur
       *[lowest] moins bon
    } classement a été le rang { $level }.
rank-none = Sans rang à la fin : { $names }.
levels-bulk =
    Pour { $name ->
        [none] chaque série
       *[other] { $name }
    }, l’essentiel de la { $way ->
        [up] hausse
       *[down] baisse
    } { $late ->
        [yes] a eu lieu après { DATE($date, form: "the") }
       *[no] était déjà fait { DATE($date, form: "on") }
    }.
levels-bulk-between =
    Pour { $name }, l’essentiel de la { $way ->
        [up] hausse
       *[down] baisse
    } a eu lieu { span-between }.
levels-still =
    { $name ->
        [none] Chaque série
       *[other] { $name }
    } a peu varié { $late ->
        [yes] { DATE($date, form: "until") }
       *[no] après { DATE($date, form: "the") }
    }.
levels-crash = { compare-all } ont reculé { span-between }, { $name } passant de { $high } à { $low }.
levels-earliest = { $name } remonte le plus loin, { DATE($date, form: "to") }.
levels-ended-early = { $count } séries qui s’arrêtent plus tôt sont omises.
levels-median = la médiane
levels-median-of = la médiane des { $count } séries les plus longues
levels-other-units = Séries écartées, car dans une autre unité : { $names }.
