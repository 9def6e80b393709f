## Bars and shares. A name never follows "de", which might need elision.

bars-some =
    { $count ->
        [1] une barre
        [one] { $count } barre
       *[other] { $count } barres
    }
bars-at = { $who } à { $value }
bars-highest =
    Graphique en barres, { $name } : { $wholes ->
        [0] { "" }
       *[other] { $wholes } ; pour le reste,{ " " }
    }{ $who } { $count ->
        [one] arrive en tête
       *[other] arrivent en tête à égalité
    }, à { $value }{ $lead ->
        [none] { "" }
       *[other] , soit { $lead } devant { $next }
    }{ apart-from }.
bars-commonest =
    Graphique en barres, { $name } : { $count ->
        [one] la valeur la plus fréquente est { $who }, sur { $value } lignes.
       *[other] les valeurs les plus fréquentes sont { $who }, sur { $value } lignes chacune.
    }
bars-only = Graphique en barres, { $name } : sa seule barre est { $bar }.
bars-listed = Graphique en barres, { $name } : { LIST($all, form: "semicolons") }.
bars-level = Graphique en barres, { $name } : les { bars-some } sont toutes à { $value }.
bars-deepest = Graphique en barres, { $name } : les { bars-some } sont toutes sous zéro ; au plus bas, { $bar }.
bars-shallowest = Au plus près de zéro : { $bar }.
bars-next =
    { $count ->
        [one] Vient
       *[other] Viennent
    } ensuite{ $place ->
        [none] { "" }
       *[other] , { $place },
    } { $ties ->
        [yes] { LIST($all, form: "semicolons-and") }
       *[no] { $all }
    }{ apart-from }.
bars-lowest =
    En dernier{ of-named }{ $count ->
        [one] { "" }
       *[other] , à égalité
    } : { $bar }.
bars-ratio = La plus haute barre vaut environ { $multiple } fois la plus basse.
bars-close = Les barres sont proches : la plus basse est au plus à { $size } de la plus haute.
bars-steady =
    Chaque barre est plus { $way ->
        [up] haute
       *[down] basse
    } que la précédente.
bars-negative =
    { $all ->
        [yes]
            { $below ->
                [one] La seule barre est négative.
               *[other] Les { bars-some } sont négatives.
            }
       *[no]
            { $below ->
                [one] Une des { bars-some } est négative.
               *[other] { $below } des { bars-some } sont négatives.
            }
    }
bars-count =
    Il y a { bars-some }{ $labels ->
        [none] { "" }
        [one] , une par ligne, mais un seul libellé
       *[other] , une par ligne, mais seulement { $labels } libellés
    }.
bars-in-order =
    { $heading ->
        [none]
            Dans l’ordre{ $place ->
                [none] { "" }
               *[other] , { $place }
            }
       *[other] Par { $heading }, dans l’ordre
    } : { LIST($all, form: "semicolons") }.
bars-step =
    { $way ->
        [up] hausse jusqu’à { $figure }
       *[down] baisse jusqu’à { $figure }
    }
bars-middle =
    La moitié centrale{ $place ->
        [none] { "" }
       *[other] { " " }{ $place }
    } va de { $low } à { $high }.
bars-row = maximum de { $value } { DATE($date, form: "on") }
shares-some =
    { $count ->
        [one] une part
       *[other] { $count } parts
    }
shares-slice =
    { $who } à { $value }{ $count ->
        [one] { "" }
       *[other] { " " }chacune
    }{ $share ->
        [none] { "" }
       *[other] , soit { $share } du total
    }
shares-largest =
    { $name }, en { shares-some } : { $ties ->
        [one] la plus grande est
       *[other] les plus grandes, à égalité, sont
    } { $slice }{ apart-from }.
shares-smallest =
    { $ties ->
        [one] La plus petite{ of-named } est
       *[other] Les plus petites{ of-named }, à égalité, sont
    } { $slice }.
shares-few = Les { $count } plus grandes pèsent { $share }.
shares-sides = En additionnant chaque côté : { $all }.
table-sided = en additionnant chaque côté, { $fact }
shares-total =
    { $percent ->
        [yes] La somme des valeurs est de { $value }, et chaque part s’y rapporte.
       *[no] Le total est de { $value }.
    }
shares-merged = Les { $count } lignes sont additionnées par libellé.
shares-share = { $share } du total

## Histograms

histogram-shape = Histogramme, { $name } : { $shape }.
histogram-constant = toutes les valeurs sont { level-at }
histogram-few = trop peu de valeurs pour dégager une forme
histogram-even = répartition à peu près uniforme, sans bosse
histogram-humps =
    { $count } bosses (sommets : { $peaks }){ $tallest ->
        [none] { "" }
       *[other]
            , la { $tallest ->
                [1] première
                [2] deuxième
                [3] troisième
                [4] quatrième
               *[other] numéro { $tallest }
            } étant de loin la plus haute
    }
histogram-hump =
    { $edge ->
        [none] une seule bosse
        [highest] maximum du côté des valeurs hautes
       *[lowest] maximum du côté des valeurs basses
    }, vers { $peak ->
        [move] une valeur{ " " }
       *[other] { "" }
    }{ $peak }{ $tail ->
        [none] { "" }
        [highest] , avec une longue queue de valeurs hautes
       *[lowest] , avec une longue queue de valeurs basses
    }
histogram-about = { $value } environ
histogram-beyond =
    { $end ->
        [highest] { $value } ou plus
       *[lowest] moins de { $value }
    }
histogram-middle-same = Toute la moitié centrale est { level-median }.
histogram-middle =
    La médiane est { level-median }, et la moitié centrale{ $unit ->
        [value] { "" }
       *[other] { " " }des { unit-plural }
    } va { level-range }.
histogram-hump-shares = De gauche à droite, les bosses regroupent { $shares }.
histogram-common = { $share } des { unit-plural } sont exactement { level-at }.
histogram-signs = { $above } des { unit-plural } sont en hausse, et { $below } en baisse.
value-on-date = { $value } { DATE($date, form: "on") }
histogram-outliers =
    { CAPITAL(counted) } { $count ->
        [one] s’écarte
       *[other] s’écartent
    } nettement du reste{ $some ->
        [yes] , surtout
       *[no] { " " }:
    } { $all }.
histogram-range = Les { counted } vont { level-range }.
histogram-tails = Les neuf dixièmes centraux vont { level-range }.
histogram-tallest = La classe la plus fournie, { $bin }, regroupe { $share }.
histogram-bins =
    Il y a { $count ->
        [one] une classe
       *[other] { $count } classes
    } { $width ->
        [none] de largeur inégale, où l’aire donne l’effectif
       *[other] de largeur { $width }
    }{ $total ->
        [none] { "" }
       *[other] , pour { $total } valeurs en tout
    }.
histogram-bin =
    { $from ->
        [none]
            { $to ->
                [move] en deçà d’une valeur
               *[other] moins de
            } { $to }
       *[other]
            { $to ->
                [none]
                    { $from }{ $from ->
                        [move] { " " }et au-delà
                       *[other] { " " }et plus
                    }
               *[other]
                    { $from ->
                        [move] d’une valeur
                       *[other] de
                    } { $from } à { $to ->
                        [move] une valeur{ " " }
                       *[other] { "" }
                    }{ $to }
            }
    }
histogram-bin-at = { level-at }
# A return comes as a move, such as "en hausse de 2 %", which cannot follow a preposition.
level-at =
    { $value ->
        [move] { "" }
       *[other] à{ " " }
    }{ $value }
level-median =
    { $median ->
        [move] { "" }
       *[other] à{ " " }
    }{ $median }
level-range =
    { $low ->
        [move] d’une valeur
       *[other] de
    } { $low } à { $high ->
        [move] une valeur{ " " }
       *[other] { "" }
    }{ $high }
histogram-density =
    { $share ->
        [none] { "" }
       *[other] { $share },{ " " }
    }densité la plus { $end ->
        [highest] forte
       *[lowest] faible
    }
histogram-sound =
    La hauteur du son donne l’effectif de chaque classe{ $even ->
        [yes] { "" }
       *[no] , ramené à la largeur habituelle
    }. Première classe : { $first } ; dernière : { $last }.
histogram-row = histogramme des effectifs

## Scatter plots

scatter-title = { $y } selon { $x }
scatter-opening = Nuage de points, { $y } selon { $x }
scatter-form =
    { $opening } : { $body ->
        [yes] hors valeurs atypiques,{ " " }
       *[no] { "" }
    }{ $form }.
scatter-no-link =
    { $unsure ->
        [yes] trop peu de points pour conclure à un lien
       *[no] pas de lien net
    }
scatter-clusters = { $count } groupes distincts
scatter-link =
    un lien linéaire { $way ->
        [up] croissant
       *[down] décroissant
    } { $strength ->
        [very-strong] très fort
        [strong] fort
        [moderate] modéré
       *[weak] faible
    }
scatter-link-told =
    { $link }, où { $y } { $way ->
        [up] augmente
       *[down] diminue
    } quand { $x } augmente
scatter-curve =
    une courbe qui { $way ->
        [up] monte
       *[down] descend
    } { $steep ->
        [lowest] d’abord fortement, puis s’aplatit
        [highest] d’abord doucement, puis fortement
       *[none] irrégulièrement
    }
scatter-wave =
    une onde qui { $way ->
        [up] monte
       *[down] descend
    } d’abord, et change { $count } fois de sens
scatter-turn =
    une courbe qui { $way ->
        [up] monte jusqu’à un sommet{ scatter-near }, puis descend
       *[down] descend jusqu’à un creux{ scatter-near }, puis remonte
    }
scatter-near =
    { $value ->
        [none] { "" }
       *[other] { " " }vers { $x } { $value }
    }
scatter-slope =
    En moyenne, { $y } { $way ->
        [up] augmente
       *[down] diminue
    } de { $size } quand { $x } augmente de { $step }.
scatter-dot = { $x } { $across } et { $y } { $up }
scatter-cluster = { $share } vers { $dot }
scatter-from-left = De gauche à droite : { LIST($all, form: "semicolons") }.
scatter-within =
    Au sein des groupes, il { $link ->
        [none] n’y a pas de lien net
       *[other] y a, dans l’ensemble, { $link }
    }.
scatter-way =
    { $way ->
        [up] croissant
        [down] décroissant
       *[flat] incertain
    }
scatter-within-each = Au sein des groupes, de gauche à droite, le lien est { $ways }.
scatter-outlier =
    { $name ->
        [none] à { $dot }
       *[other] { DATE($name, form: "the") }, avec { $dot }
    }
scatter-outliers =
    { $count ->
        [one] Un point s’écarte
       *[other] { points } s’écartent
    } nettement du reste{ $all ->
        [0] { "" }
       *[other]
            { $some ->
                [yes] , surtout
               *[no] { " " }:
            } { LIST($all, form: "semicolons") }
    }.
scatter-correlation =
    La corrélation est de { $r }{ $body ->
        [none] { "" }
       *[other] , ou de { $body } hors valeurs atypiques
    }.
scatter-range =
    { $high ->
        [none]
            toujours { $low ->
                [move] { "" }
               *[other] à{ " " }
            }{ $low }
       *[other] { level-range }
    }
scatter-extent = Il y a { points }, avec { $x } { $across }, et { $y } { $up }.
scatter-unpaired =
    { $count ->
        [one] Une ligne sans paire de valeurs est omise.
       *[other] { $count } lignes sans paire de valeurs sont omises.
    }
scatter-sound = Chaque note est un point. De gauche à droite : { $x }, { $across }.
scatter-is-outlier = valeur atypique
scatter-row = nuage de points selon { $x }

## Lines over numbers

curve-chart = Courbe, { $name } selon { $axis }
curve-course =
    { $chart ->
        [none] { $name } { $course }.
       *[other] { $chart } : la valeur { $course }.
    }
curve-turns = monte et descend, en changeant { often } de sens
curve-level = reste à { $value }
curve-leg =
    { $way ->
        [up] monte
       *[down] descend
    } { $from ->
        [none] { "" }
       *[other] de { $from }{ " " }
    }à { $to }
curve-stay =
    { $from ->
        [none] reste à ce niveau jusqu’à { $to }
       *[other] vaut { $from } et reste à ce niveau jusqu’à { $to }
    }
curve-legs = { LIST($all, form: "each-then") }
curve-point = { $value } pour { $place }
curve-straight = C’est presque une droite.
curve-steep =
    La courbe est presque plate { $from ->
        [none] dès { $to } : { curve-most } avant
       *[other]
            { $to ->
                [none] jusqu’à { $from } : { curve-most } après
               *[other] jusqu’à { $from } et dès { $to } : { curve-most } entre les deux
            }
    }.
curve-most =
    l’essentiel de la { $way ->
        [up] hausse
       *[down] baisse
    } se fait
curve-extreme =
    Le { $end ->
        [highest] maximum
       *[lowest] minimum
    } est de { $point }.
curve-extent = Il y a { points }, entre { $from } et { $to }.
curve-bare = { $chart }.
curve-run = { $name } dès { $from }
curve-top = { $chart } : { $name } est en tête dès { $from }, puis { $later }.
curve-above =
    { $chart } : { $name } { $rival ->
        [none]
            est en tête{ $ties ->
                [yes] , parfois à égalité,
               *[no] { "" }
            } { $partial ->
                [yes] partout où toutes les séries ont une valeur
               *[no] d’un bout à l’autre
            }
       *[other]
            { $ties ->
                [yes] égale ou dépasse
               *[no] dépasse
            } { $rival } { $partial ->
                [yes] partout où les deux ont une valeur
               *[no] d’un bout à l’autre
            }
    }.
curve-row = courbe selon { $axis }

## Grids

grid-cell = { $row }, { $column }
grid-contents =
    { $returns ->
        [yes] rendements mensuels
       *[no] moyennes mensuelles
    }
grid-cells =
    { $places ->
        [0]
            { $unit ->
                [value] { $value }, dans { $count } cases
               *[other] { $value } pour { counted }
            }
       *[other]
            { $value }{ $unit ->
                [value] , pour
                [month] { " " }en
               *[other] { " " }pour
            } { LIST($places, form: "semicolons-and") }
    }
grid-highest =
    Grille, { $name }{ $contents ->
        [none] { "" }
       *[other] , { $contents }
    }. { $level ->
        [yes] Pour chaque { grid-unit }
       *[no] Maximum
    } : { $value }.
grid-lowest = Minimum : { $value }.
grid-averages =
    { $thin ->
        [none] En moyenne
       *[other] Sans compter { $thin }, aux données incomplètes, en moyenne
    }, { $highest } est en tête, { $high ->
        [move] { "" }
       *[other] à{ " " }
    }{ $high }, et { $lowest } en dernier, { $low ->
        [move] { "" }
       *[other] à{ " " }
    }{ $low }.
grid-years = Parmi les années complètes, la plus haute est { $highest }, { $high }, et la plus basse { $lowest }, { $low }.
grid-gradient =
    Les valeurs { $way ->
        [up] montent
       *[down] baissent
    } { $always ->
        [yes] sans exception
       *[no] le plus souvent
    } entre { $from } et { $to }.
grid-ridge =
    Depuis { $from }, les moyennes { $way ->
        [up] montent jusqu’à { $name }, puis baissent
       *[down] baissent jusqu’à { $name }, puis remontent
    }.
grid-signs =
    Sur { $unit ->
        [value] { $count } valeurs
       *[other] { counted }
    }, { $above } { $above ->
        [one] est
       *[other] sont
    } { $returns ->
        [yes] en hausse et { $below } en baisse
       *[no] au-dessus de zéro et { $below } au-dessous
    }.
grid-shape =
    { $rows ->
        [one] une ligne
       *[other] { $rows } lignes
    } et { $columns ->
        [one] une colonne
       *[other] { $columns } colonnes
    }
grid-size =
    La grille compte { grid-shape }{ $empty ->
        [0] { "" }
        [one] , et il manque une valeur
       *[other] , et il manque { $empty } valeurs
    }.
grid-span =
    Chaque ligne est une année, { span }{ $cut ->
        [none] { "" }
       *[other] , qui s’arrête { DATE($cut, form: "on") }
    }.
grid-row =
    { $contents ->
        [none] grille à { grid-shape }
       *[other] grille de { $contents }
    }
grid-so-far = à ce stade
grid-sound = La lecture se fait ligne par ligne, depuis le haut.

## More of bars, shares, grids and lines over numbers

apart-from =
    { $apart ->
        [0] { "" }
       *[other] , sans compter { $apart }
    }
of-named =
    { $named ->
        [yes] { " " }parmi les catégories nommées
       *[no] { "" }
    }
bars-whole =
    { $who } { $count ->
        [one] est
       *[other] sont
    } à { $value }
bars-remainders = Hors classement : { $all }.
bars-of-period = { $name } en { $period }
bars-period = Les chiffres portent sur { DATE($period, form: "the") }.
shares-wholes = Les parts n’incluent pas { $all }.
grid-unit =
    { $unit ->
        [value] valeur
       *[other] { unit }
    }
picture-pooled = Chaque case est la moyenne d’au plus { $count } valeurs.
picture-some-labels = Certains libellés ne sont pas affichés.
grid-latest = Dernière valeur : { $value }.
curve-cross = Les courbes se croisent vers { $all }.

## Tables of labels by labels

table-opening =
    { $kind ->
        [stack] Graphique empilé
        [grid] Grille
       *[bars] Graphique en barres groupées
    }{ $name ->
        [none] { "" }
       *[other] , { $name }
    } : { $fact }
table-place =
    { $date ->
        [none] au total
       *[other] { DATE($date, form: "on") }
    }
table-figure = { $value } { $place }
table-since =
    { $way ->
        [up] en hausse par rapport à { $figure }
        [down] en baisse par rapport à { $figure }
       *[flat] comme { $place }
    }
table-and-since =
    { $since ->
        [none] { "" }
       *[other] , { $since }
    }
table-highest =
    { $rest ->
        [yes] Pour le reste,{ " " }
       *[no] { "" }
    }{ $who } { $count ->
        [one] arrive en tête
       *[other] arrivent en tête à égalité
    } { LIST($all, form: "commas-and") }{ table-and-since }{ apart-from }.
table-led = { $place }, à { $value }
table-led-more =
    dans { $count ->
        [one] un autre cas
       *[other] { $count } autres cas
    }
table-lowest =
    En dernier{ of-named } { $place }{ $count ->
        [one] { "" }
       *[other] , à égalité
    } : { $bar }.
table-zeros =
    { $count ->
        [one] Une valeur est à 0, très en dessous des autres ; elle manque peut-être, et n’est pas classée.
       *[other] { $count } valeurs sont à 0, très en dessous des autres ; elles manquent peut-être, et ne sont pas classées.
    }
table-values = { $name } est à { $all }{ table-and-since }.
table-counted =
    { $count } cas{ $partial ->
        [yes] { " " }comparables
       *[no] { "" }
    }
table-order =
    { $name } dépasse { $rival ->
        [none] les autres
       *[other] { $rival }
    } dans { $all ->
        [yes]
            { $wins ->
                [2] les deux cas
               *[other] les { $count }
            }
       *[no]
            { $except ->
                [0] { $wins } des { $count }
               *[other] { $wins } des { $count }, mais pas pour { $except }
            }
    }.
table-order-ties =
    { $name } dépasse { $rival } dans { $wins } des { $count }, et { $except ->
        [0] n’est jamais au-dessous
       *[other] n’est au-dessous que pour { $except }
    }.
table-overall =
    { $name } est en tête en moyenne, { $all ->
        [0] entre { $low } et { $high }
       *[other] à { $all }
    }.
table-between =
    { $name }, { $high ->
        [none] à { $low }
       *[other] entre { $low } et { $high }
    }
table-overall-next =
    { $all ->
        [1] Vient ensuite { $all }.
       *[other] Viennent ensuite { LIST($all, form: "semicolons-and") }.
    }
table-band-means = Les moyennes sont de { $all }.
table-overall-lowest = En dernier{ of-named } : { $row }.
table-spread =
    { $name } { $way ->
        [up] monte
        [down] descend
       *[flat] va
    } de { $from } à { $to }.
table-link =
    Là où la valeur de { $name } est plus haute, celle de { $other } tend à être plus { $way ->
        [up] haute
       *[down] basse
    }.
table-negative =
    { CAPITAL($place) }, { $all ->
        [yes] les { $count }
       *[no] { $below } des { $count }
    } sont sous zéro.
table-wins =
    { $name } dépasse les autres dans { $wins } cas sur { $count }{ $others ->
        [0] { "" }
       *[other] , contre { $others }
    }.
table-wins-too = { $wins } pour { $name }
table-ticks = les colonnes qui valent le plus souvent 1, sur { $count } lignes, sont { $all }.
table-gap = L’écart est le plus grand pour { $name } : { $high }, contre { $low }.
table-gap-contrary = En sens inverse, pour { $name } : { $high }, contre { $low }.
table-way =
    { $way ->
        [up] en hausse
        [down] en baisse
       *[flat] sans changement
    }
table-moves =
    Entre { $from } et { $to }, { $all ->
        [yes]
            { $wins ->
                [2] les deux cas
               *[other] les { $count }
            } sont { table-way }
       *[no]
            { $except ->
                [0]
                    { $wins } des { $count } { $wins ->
                        [one] est
                       *[other] sont
                    } { table-way }{ $against ->
                        [0] { "" }
                       *[other]
                            , et { $against } { $way ->
                                [up] en baisse
                               *[down] en hausse
                            }
                    }
               *[other] sur { $count }, tous sont { table-way } sauf { $except }
            }
    }.
table-mover =
    { $name } a le plus { $way ->
        [up] progressé
       *[down] reculé
    }, passant de { $from } à { $to }.
table-deeper = { $name } s’enfonce le plus sous zéro, passant de { $from } à { $to }.
table-turn =
    { $name } { $end ->
        [highest] culmine
       *[lowest] touche un creux
    } à { $figure }.
table-share = Au total, { $name } pèse { $share } de { $total }.
table-bar = { $column } dans { $row }
table-absent =
    { $all ->
        [0]
            { $count ->
                [one] Il manque une valeur.
               *[other] Il manque { $count } valeurs.
            }
        [1] Il n’y a pas de barre pour { $all }.
       *[other] Il n’y a pas de barres pour { $all }.
    }
table-size =
    Le tableau compte { $count } lignes{ $names ->
        [0] { "" }
       *[other]
            , avec des valeurs pour { $names }{ $whole ->
                [none] { "" }
               *[other] , dont la somme est de { $whole }
            }
    }.
stack-total = Total

## Box plots

box-figure =
    { $figure ->
        [0] Minimum
        [1] Premier quartile
        [2] Médiane
        [3] Troisième quartile
       *[4] Maximum
    }
box-some =
    { $count ->
        [one] une boîte
       *[other] { $count } boîtes
    }
box-value =
    { $value }{ $name ->
        [none] { "" }
       *[other] { " " }pour { $name }
    }
box-only = Boîte à moustaches, { $name } : la médiane est de { $median }, et la moitié centrale va de { $from } à { $to }.
box-medians =
    Boîtes à moustaches, { $name } : { $low ->
        [none] toutes les médianes sont de { $value }
       *[other] la plus haute médiane est de { $high }, et la plus basse de { $low }
    }.
box-next =
    { $all ->
        [1] Vient ensuite { $all }.
       *[other] Viennent ensuite { LIST($all, form: "commas-and") }.
    }
box-middle =
    La moitié centrale est la plus { $end ->
        [highest] large
       *[lowest] étroite
    } pour { $name }, de { $from } à { $to }.
box-range = Les valeurs vont de { $low } à { $high }.
box-outliers =
    Il y a { $count ->
        [one] une valeur atypique,
       *[other] { $count } valeurs atypiques, la plus éloignée étant
    } { $furthest }.
box-count =
    Il y a { box-some }{ $most ->
        [none] { "" }
        [one] , d’une seule valeur
       *[other]
            , de { $least ->
                [none] { "" }
               *[other] { $least } à{ " " }
            }{ $most } valeurs
    }.
box-disorder = Pour { $names }, les chiffres sont dans le désordre, et donc peut-être erronés.
box-sound = Chaque boîte joue ses cinq chiffres, en partant du plus petit.
python-not-text = { $text } contient un NUL ou un autre code qui n’est pas du texte. Retirez-le.
spec-unfollowed = cette spécification { $library } utilise { $feature }, ce qui n’est pas pris en charge
spec-unfollowed-remedy = Donnez les valeurs qu’elle trace, en tableau ou en document de graphique.
spec-repeats = cette spécification { $library } trace plusieurs valeurs au même endroit, ou revient en arrière sur son axe
spec-repeats-remedy = Donnez une valeur par endroit, dans l’ordre, en tableau ou en document de graphique.
