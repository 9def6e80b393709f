## What a listener should know about the data

caveat-splits-short =
    Cours { $adjusted ->
        [yes] ajustés
       *[no] non ajustés
    } { $count ->
        [one] d’un split
       *[other] de { $count } splits
    }.
caveat-a-split = { $split }
caveat-splits =
    { $adjusted ->
        [yes] Les cours antérieurs sont ajustés
       *[no] Les cours ne sont pas ajustés
    } pour { $named ->
        [none] { $count } splits
       *[other] { $named }
    }.
caveat-splits-among =
    Cours { $adjusted ->
        [yes] ajustés
       *[no] non ajustés
    } des splits pour { $names }.
omitted-columns =
    { $count ->
        [one] La colonne { $names } est omise ; { OPTION("column") } la donne.
       *[other] Les colonnes { $names } sont omises ; { OPTION("column") } les donne.
    }
omitted-measure = La colonne { $heading } est omise ; { $name } y finit en tête, à { $value } { DATE($date, form: "on") }, et { OPTION("column") } la donne.
omitted-ends = Dans la colonne { $heading }, la valeur est la plus haute pour { $highest }, à { $high }, et la plus basse pour { $lowest }, à { $low }.
omitted-whole = La colonne { $heading } est omise ; { $name } y passe de { $first } { DATE($from, form: "on") } à { $value } { DATE($to, form: "on") }, et { OPTION("column") } la donne.
omitted-largest = La colonne où { $name } finit au plus haut est { $heading }, à { $value }.
omitted-groups =
    { $count ->
        [one] Le groupe { $name } est omis ; { OPTION("series") } le donne.
       *[other] { $count } groupes, dont { $name }, sont omis ; { OPTION("series") } les donne.
    }
omitted-measures =
    { $count ->
        [one] La mesure { $name } est omise ; { OPTION("series") } la donne.
       *[other] { $count } mesures, dont { $name }, sont omises ; { OPTION("series") } les donne.
    }
omitted-rows =
    { $count ->
        [one] Une ligne est omise ({ $place }).
       *[other] { $count } lignes sont omises (premier cas : { $place }).
    }
records-name = { $count } lignes par { $heading }
name-of = { $name }, { $what }
records-sums = { $name }, somme par { $heading }
records-total =
    La somme porte sur { $count } lignes{ $value ->
        [none] { "" }
       *[other] , pour un total de { $value }
    }.
records-yearly = Nombre annuel par { $heading }
import-date-sums = Sous { $name }, les lignes de chaque date sont additionnées.
import-date-medians = Sous { $name }, chaque date a la médiane de ses lignes.
import-fiscal = Janvier suit décembre sous la même année, les années sont donc prises pour des exercices.
import-century = Le fichier donne les années sur deux chiffres, il peut donc aussi s’agir de { $from } à { $to }.
import-ranks = Ce sont des rangs : le plus petit nombre est en tête.
import-corner = L’en-tête du tableau indique { $unit }.
import-footnote = Une note sous le tableau indique { $unit }.
import-unit = L’unité indiquée est { $unit }.
import-row-units = Les lignes ont des unités différentes.
records-blank =
    { $count ->
        [one] Une ligne n’en a pas.
       *[other] { $count } lignes n’en ont pas.
    }
records-commonest =
    Dans la colonne { $heading }, la valeur la plus fréquente est { $value }, sur { $count } lignes{ $next ->
        [none] { "" }
       *[other] , puis { $next }, sur { $fewer }
    }.
records-span =
    Dans la colonne { $heading }, elles vont de { $from } à { $to }{ $peak ->
        [none] { "" }
       *[other] , et l’année la plus fréquente est { $peak }
    }.
records-figure =
    Dans la colonne { $heading }, la médiane est de { $median }, et la valeur la plus haute de { $value }{ $name ->
        [none] { "" }
       *[other] , pour { $name }
    }.
records-contrast = Dans la colonne { $heading }, la médiane est la plus haute pour { $highest }, à { $high }, et la plus basse pour { $lowest }, à { $low }.
records-counted = Les lignes sont comptées par { $heading }.
records-counted-remedy = Choisissez une autre colonne avec { OPTION("x") }.
omitted-total =
    { $value ->
        [none] La ligne { $label } est omise.
       *[other] { $label } vaut { $value }.
    }
omitted-subtotal =
    { $value ->
        [none] { $label }
       *[other] { $label } à { $value }
    }
omitted-subtotals =
    { $name ->
        [none] Les lignes qui en résument d’autres sont omises : { $totals }.
       *[other] Les lignes qui en résument d’autres sont omises, avec ces valeurs pour { $name } : { $totals }.
    }
omitted-unreadable = La colonne { $name } est omise, car une cellule comme { $text } n’est pas un nombre unique.
import-millions = Les valeurs comme { $text } sont lues en millions, et non en minutes ou en mètres.
makeup-part = { $value } pour { $name }
makeup-change = Sa variation { $span } se décompose ainsi : { $parts }.
makeup-level = Sa valeur { DATE($date, form: "on") } se décompose ainsi : { $parts }.
omitted-unfilled = Les zéros { span } sont considérés comme des valeurs pas encore saisies.
omitted-multiple = Les chiffres de { $name } sont trop grands pour l’unité indiquée dans le fichier ; ils sont donc donnés tels quels.
caveat-approximate = Valeurs approximatives, tirées d’un dessin.
caveat-future = Les valeurs des années à venir ne sont pas encore des faits.
caveat-regrouped =
    Seule compte la dernière { $close ->
        [yes] clôture
       *[no] valeur
    } de chaque { unit }.
caveat-basis =
    La courbe du portefeuille { $basis ->
        [holdings] valorise les positions actuelles aux cours passés
        [short] est pondérée par le temps
       *[long]
            est pondérée par le temps, { $dividends ->
                [yes] dividendes compris
               *[no] hors dividendes
            } : un versement n’est pas un gain, et les valeurs antérieures ne sont pas les soldes passés
    }.{ $names ->
        [0] { "" }
       *[other] { " " }Elle exclut { $names }.
    }
caveat-dividends = Dividendes réinvestis, la valeur est { $move }.
caveat-dividends-one = { $name } { $move }
caveat-dividends-among =
    Dividendes réinvestis : { $all }{ $unknown ->
        [0] { "" }
       *[other] { " " }; ils sont inconnus pour { $unknown }
    }.
caveat-holes =
    { $count ->
        [one] Il n’y a pas de données
       *[other] Les données ont { $count } lacunes, la plus longue
    } { span-between }.
caveat-holes-among = Il y a des lacunes pour { $names }.
caveat-pace = Il y a un point par { $before } { DATE($date, form: "until") }, puis un par { $after }.
caveat-missing =
    { $count ->
        [one] Il manque la valeur pour { DATE($date, form: "the") }.
       *[other] Il manque { $count } valeurs.
    }
caveat-missing-from = Il manque des valeurs pour { $names }.
caveat-missing-in = { $count } pour { $name }
caveat-missing-among = Valeurs manquantes : { $all }.
marked-as =
    { $meaning ->
        [forecast]
            comme { $count ->
                [one] prévision
               *[other] prévisions
            }
        [estimate]
            comme { $count ->
                [one] estimation
               *[other] estimations
            }
        [provisional]
            comme { $count ->
                [one] provisoire
               *[other] provisoires
            }
        [asterisk] par un astérisque
        [letters] par « { $sign } »
       *[footnote] par une note
    }
marked =
    Le fichier signale { $count ->
        [1] { DATE($first, form: "the") } { $how }
        [2] { DATE($first, form: "the") } et { DATE($last, form: "the") } { $how }
       *[other]
            { $run ->
                [yes] { $how } les valeurs depuis { DATE($first, form: "the") } { DATE($last, form: "until") }
               *[no] { $count } valeurs { $how }, la dernière { DATE($last, form: "on") }
            }
    }.
marked-among =
    { $names ->
        [0] Les dernières valeurs sont signalées
        [one] Pour { $names }, la dernière valeur est signalée
       *[other] Pour { $names }, les dernières valeurs sont signalées
    } { $how }.
forecast =
    { $figures } { $turn ->
        [none]
            { $way ->
                [up] montent à
                [down] descendent à
               *[flat] finissent à
            }
       *[other] { $turn } et finissent à
    } { $value } { DATE($date, form: "on") }.
forecasts = { $figures } vont { DATE($date, form: "until") }, avec { LIST($all, form: "commas-and") }.
forecast-figures =
    { $meaning ->
        [forecast] Les prévisions
        [estimate] Les estimations ultérieures
        [future] Les chiffres des années à venir
       *[sign] Les chiffres ultérieurs, que le fichier signale { $how },
    }
forecast-turn =
    { $end ->
        [highest] culminent à
       *[lowest] descendent jusqu’à
    } { $value } { DATE($date, form: "on") },

## Data that may be wrong

doubt-option = { OPTION("skip-doubts") }
    .spoken = l’option skip doubts
doubt-remedy =
    { $skip ->
        [yes]
            { " " }; { doubt-option } { $several ->
                [yes] les écarte
               *[no] l’écarte
            }
       *[no] { "" }
    }
# It has its own preposition, which contracts with its article.
doubt-source =
    { $unit ->
        [row] { doubt-lines }
        [record]
            { $last ->
                [none] à l’enregistrement { $first }
               *[other] aux enregistrements { $first } à { $last }
            }
        [column]
            { $last ->
                [none] à la colonne { $first }
               *[other] aux colonnes { $first } à { $last }
            }
       *[line] { doubt-lines }
    }
doubt-lines =
    { $last ->
        [none] à la ligne { $first }
       *[other] aux lignes { $first } à { $last }
    }
doubt-place =
    { $source ->
        [none] { DATE($date, form: "on") }
       *[other] { $source }
    }
doubt-stake =
    { $effect ->
        [last] , dont dépend la dernière valeur
        [first] , dont dépend le point de départ
        [highest] , dont dépend le plus haut
        [lowest] , dont dépend le plus bas
        [everything] , ce qui touche tous les points
        [figures] , et donc leurs chiffres aussi
       *[slight] { "" }
    }
doubt-short =
    Données peut-être erronées { $place }{ $more ->
        [0] { "" }
        [one] { " " }et dans un autre cas
       *[other] { " " }et dans { $more } autres cas
    }{ doubt-stake }{ doubt-remedy }.
doubt-long =
    Données peut-être erronées { $place } : { $cause }.{ $others ->
        [0] { "" }
       *[other] { " " }Erreur possible aussi { $others }.
    } Sans { $several ->
        [yes] ces valeurs
       *[no] cette valeur
    }, { $change }{ doubt-remedy }.
doubt-more-places =
    { $count ->
        [one] à un autre endroit
       *[other] à { $count } autres endroits
    }
doubt-for =
    pour { $names }{ $place ->
        [none] { "" }
       *[other] { " " }{ $place }
    }
doubt-figure =
    { $value }{ $date ->
        [none] { "" }
       *[other] { " " }{ DATE($date, form: "on") }
    }
doubt-scale =
    { $count ->
        [one] { $figure } est
       *[other] { $count } valeurs, à partir de { $figure }, sont
    } environ { $factor } fois { $larger ->
        [yes] plus
       *[no] moins
    } { $count ->
        [one] élevé
       *[other] élevées
    } que { $other ->
        [none] les valeurs voisines
       *[other] la valeur { $other }
    }
doubt-placeholder = { $figure } semble tenir lieu de valeur manquante
doubt-spike = { $figure } est loin des valeurs qui l’entourent
doubt-outside-bar = { $figure } sort de ses propres plus bas et plus haut, { $low } et { $high }
doubt-bar-scale = { $figure } a un { extreme-end } de { $value }
doubt-unit =
    la valeur{ $date ->
        [none] { "" }
       *[other] { " " }{ DATE($date, form: "on") }
    } est écrite en { $unit ->
        [none] pourcentage
       *[other] { $unit }
    }, contrairement aux autres
doubt-stray-date = sa date, { $date }, est loin de celles des lignes voisines
doubt-repeated-date =
    on y lit { $figure }, mais { $value } { $other ->
        [none] sur une autre ligne
       *[other] { $other }
    }
doubt-date-order =
    elle seule fait lire les dates avec le { $day-first ->
        [yes] jour
       *[no] mois
    } en premier
doubt-then-order =
    toutes les dates se lisent avec le { $day-first ->
        [yes] mois
       *[no] jour
    } en premier
doubt-then-end =
    la { $latest ->
        [yes] dernière
       *[no] première
    } valeur est de { $value } { DATE($date, form: "on") }
doubt-then-extreme = le { $extreme } est de { $value }
doubt-then-nothing = il ne reste rien à montrer
doubt-then-same = le début, la fin, le { $high } et le { $low } sont inchangés
