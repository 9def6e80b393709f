## What a listener should know about the data

caveat-splits-short =
    { $adjusted ->
        [yes] Ajustado
       *[no] Sin ajustar
    } por { $count ->
        [one] un split
       *[other] { $count } splits
    }.
caveat-a-split = el { $split }
caveat-splits =
    { $adjusted ->
        [yes] Los precios de fechas anteriores están ajustados
       *[no] Los precios no están ajustados
    } por { $named ->
        [none] { $count } splits
       *[other] { $named }
    }.
caveat-splits-among =
    { $adjusted ->
        [yes] Ajustado
       *[no] Sin ajustar
    } por splits en { $names }.
omitted-columns =
    { $count ->
        [one] Se omite la columna { $names }; se obtiene con { OPTION("column") }.
       *[other] Se omiten las columnas { $names }; se obtienen con { OPTION("column") }.
    }
omitted-measure = Se omite la columna { $heading }, donde { $name } termina con el valor más alto, { $value } { DATE($date, form: "on") }; se obtiene con { OPTION("column") }.
omitted-ends = En { $heading }, el valor más alto es el de { $highest }, { $high }, y el más bajo, el de { $lowest }, { $low }.
omitted-whole = Se omite la columna { $heading }, donde { $name } pasó de { $first } { DATE($from, form: "on") } a { $value } { DATE($to, form: "on") }; se obtiene con { OPTION("column") }.
omitted-largest = La columna en la que { $name } termina con el valor más alto es { $heading }, con { $value }.
omitted-groups =
    { $count ->
        [one] Se omite el grupo { $name }; se obtiene con { OPTION("series") }.
       *[other] Se omiten { $count } grupos, como { $name }; se obtienen con { OPTION("series") }.
    }
omitted-measures =
    { $count ->
        [one] Se omite la medida { $name }; se obtiene con { OPTION("series") }.
       *[other] Se omiten { $count } medidas, como { $name }; se obtienen con { OPTION("series") }.
    }
omitted-rows =
    { $count ->
        [one] Se omite una fila, en la { $place }.
       *[other] Se omiten { $count } filas, la primera en la { $place }.
    }
records-name = { $count } filas por { $heading }
name-of = { $name }, { $what }
records-sums = { $name }, suma por { $heading }
records-total =
    Se suman { $count } filas{ $value ->
        [none] { "" }
       *[other] , con un total de { $value }
    }.
records-yearly = Recuento anual por { $heading }
import-date-sums = En { $name } se suman las filas de cada fecha.
import-date-medians = En { $name }, cada fecha tiene la mediana de sus filas.
import-fiscal = Enero sigue a diciembre con el mismo año, así que los años se toman como ejercicios fiscales.
import-century = El archivo da los años con dos cifras, así que podrían ser de { $from } a { $to }.
import-ranks = Son puestos, así que el número más bajo va primero.
import-corner = La cabecera de la tabla dice { $unit }.
import-footnote = Al pie de la tabla dice { $unit }.
import-unit = La unidad indicada es { $unit }.
import-row-units = Las filas tienen unidades distintas.
records-blank =
    { $count ->
        [one] Una fila no tiene ese dato.
       *[other] { $count } filas no tienen ese dato.
    }
records-commonest =
    En { $heading }, lo más frecuente es { $value }, con { $count } filas{ $next ->
        [none] { "" }
       *[other] , y luego { $next }, con { $fewer }
    }.
records-span =
    En { $heading }, van de { $from } a { $to }{ $peak ->
        [none] { "" }
       *[other] , y el año más frecuente es { $peak }
    }.
records-figure =
    En { $heading }, la mediana es { $median }, y el valor más alto, { $value }{ $name ->
        [none] { "" }
       *[other] , en { $name }
    }.
records-contrast = En { $heading }, la mediana más alta es la de { $highest }, { $high }, y la más baja, la de { $lowest }, { $low }.
records-counted = Las filas se cuentan por { $heading }.
records-counted-remedy = Elija otra columna con { OPTION("x") }.
omitted-total =
    { $value ->
        [none] Se omite la fila { $label }.
       *[other] { $label }: { $value }.
    }
omitted-subtotal =
    { $value ->
        [none] { $label }
       *[other] { $label } con { $value }
    }
omitted-subtotals =
    { $name ->
        [none] Se omiten las filas que resumen otras: { $totals }.
       *[other] Se omiten las filas que resumen otras, con estos valores en { $name }: { $totals }.
    }
omitted-unreadable = Se omite la columna { $name }, ya que una celda como { $text } no es un solo número.
import-millions = Los valores como { $text } se leen como millones, no como minutos ni metros.
makeup-part = { $value } de { $name }
makeup-change = Su cambio { $span } se compone de { $parts }.
makeup-level = Su valor { DATE($date, form: "on") } se compone de { $parts }.
omitted-unfilled = Los ceros { span } se interpretan como datos aún no registrados.
omitted-multiple = Las cifras de { $name } son demasiado grandes para la unidad que indica el archivo, así que se dan tal como están escritas.
caveat-approximate = Valores aproximados, tomados de un dibujo.
caveat-future = Los valores de años futuros aún no son hechos.
caveat-regrouped =
    Solo cuenta el último { $close ->
        [yes] cierre
       *[no] valor
    } de cada { unit }.
caveat-basis =
    La línea de la cartera { $basis ->
        [holdings] muestra las posiciones de hoy a precios pasados
        [short] está ponderada por tiempo
       *[long]
            está ponderada por tiempo, { $dividends ->
                [yes] con
               *[no] sin
            } dividendos: el dinero aportado no es ganancia, y los valores anteriores no son saldos pasados
    }.{ $names ->
        [0] { "" }
       *[other] { " " }No incluye { $names }.
    }
caveat-dividends = Con los dividendos reinvertidos, { $move }.
caveat-dividends-one = { $name }, { $move }
caveat-dividends-among =
    Con los dividendos reinvertidos: { LIST($all, form: "semicolons-and") }.{ $unknown ->
        [0] { "" }
       *[other] { " " }Se desconocen los de { $unknown }.
    }
caveat-holes =
    { $count ->
        [one] No hay datos
       *[other] Los datos tienen { $count } huecos, el más largo
    } entre { DATE($from, form: "the") } y { DATE($to, form: "the") }.
caveat-holes-among = Hay huecos en { $names }.
caveat-pace = Hay un punto por { $before } hasta { DATE($date, form: "the") }, y luego uno por { $after }.
caveat-missing =
    { $count ->
        [one] Falta el valor { DATE($date, form: "of") }.
       *[other] Faltan { $count } valores.
    }
caveat-missing-from = Faltan valores en { $names }.
caveat-missing-in = { $count } en { $name }
caveat-missing-among = Valores que faltan: { $all }.
marked-as =
    { $meaning ->
        [forecast]
            { $count ->
                [one] como previsión
               *[other] como previsiones
            }
        [estimate]
            { $count ->
                [one] como estimación
               *[other] como estimaciones
            }
        [provisional]
            { $count ->
                [one] como dato provisional
               *[other] como datos provisionales
            }
        [asterisk] con un asterisco
        [letters] con «{ $sign }»
       *[footnote] con una nota al pie
    }
marked =
    El archivo marca { $count ->
        [1] { DATE($first, form: "the") }
        [2] { DATE($first, form: "the") } y { DATE($last, form: "the") }
       *[other]
            { $run ->
                [yes] los valores { DATE($first, form: "from") } { DATE($last, form: "to") }
               *[no] { $count } valores, el último { DATE($last, form: "on") },
            }
    } { $how }.
marked-among =
    { $names ->
        [0] Los últimos valores están marcados { $how }.
        [one] El último valor de { $names } está marcado { $how }.
       *[other] Los últimos valores de { $names } están marcados { $how }.
    }
forecast =
    { $figures } { $turn ->
        [none]
            { $way ->
                [up] suben hasta
                [down] bajan hasta
               *[flat] terminan en
            }
       *[other] { $turn } y terminan en
    } { $value } { DATE($date, form: "on") }.
forecasts = { $figures } llegan hasta { DATE($date, form: "the") }, con { LIST($all, form: "commas-and") }.
forecast-figures =
    { $meaning ->
        [forecast] Las previsiones
        [estimate] Las estimaciones posteriores
        [future] Las cifras de años futuros
       *[sign] Las cifras posteriores, marcadas { $how },
    }
forecast-turn =
    { $end ->
        [highest] tocan un máximo de
       *[lowest] tocan un mínimo de
    } { $value } { DATE($date, form: "on") }

## Data that may be wrong

doubt-option = { OPTION("skip-doubts") }
    .spoken =
        { SURFACE() ->
            [app] { OPTION("skip-doubts") }
           *[other] la opción skip doubts
        }
doubt-remedy =
    { $skip ->
        [yes]
            { $several ->
                [yes] ; { doubt-option } omite esos datos
               *[no] ; { doubt-option } omite lo dudoso
            }
       *[no] { "" }
    }
doubt-source =
    { $last ->
        [none]
            la { $unit ->
                [row] fila
                [record] entrada
                [column] columna
               *[line] línea
            } { $first }
       *[other]
            las { $unit ->
                [row] filas
                [record] entradas
                [column] columnas
               *[line] líneas
            } { $first } a { $last }
    }
doubt-place =
    { $source ->
        [none] { DATE($date, form: "on") }
       *[other] en { $source }
    }
doubt-stake =
    { $effect ->
        [last] , que determina el último valor
        [first] , que determina el valor inicial
        [highest] , que determina el máximo
        [lowest] , que determina el mínimo
        [everything] , que afecta a todos los puntos
        [figures] , y por tanto en sus cifras
       *[slight] { "" }
    }
doubt-short =
    Puede haber un error en los datos { $place }{ $more ->
        [0] { "" }
        [one] { " " }y en otro lugar
       *[other] { " " }y en { $more } lugares más
    }{ doubt-stake }{ doubt-remedy }.
doubt-long =
    Puede haber un error en los datos { $place }: { $cause }.{ $others ->
        [0] { "" }
       *[other] { " " }También puede haberlo { $others }.
    } { $several ->
        [yes] Sin esos datos
       *[no] Sin ese dato
    }, { $change }{ doubt-remedy }.
doubt-more-places =
    { $count ->
        [one] en otro lugar
       *[other] en { $count } lugares más
    }
doubt-for =
    { $place ->
        [none] de { $names }
       *[other] de { $names } { $place }
    }
doubt-figure =
    { $date ->
        [none] { $value }
       *[other] { $value } { DATE($date, form: "on") }
    }
doubt-scale =
    { $count ->
        [one] { $figure } es
       *[other] { $count } valores, a partir de { $figure }, son
    } unas { $factor } veces { $larger ->
        [yes] más
       *[no] menos
    } que { $other ->
        [none] los valores cercanos
       *[other] el valor de { $other }
    }
doubt-placeholder = { $figure } parece un relleno en lugar de un valor que falta
doubt-spike = { $figure } queda lejos de los valores de ambos lados
doubt-outside-bar = { $figure } queda fuera de sus propios mínimo y máximo, { $low } y { $high }
doubt-bar-scale =
    { $figure } tiene un { $end ->
        [highest] máximo
       *[lowest] mínimo
    } de { $value }
doubt-unit =
    el valor{ $date ->
        [none] { "" }
       *[other] { " " }{ DATE($date, form: "of") }
    } está escrito en { $unit ->
        [none] porcentaje
       *[other] { $unit }
    }, a diferencia del resto
doubt-stray-date = su fecha, { $date }, queda lejos de las de las filas vecinas
doubt-repeated-date =
    da { $figure }, pero { $other ->
        [none] otra fila
       *[other] { $other }
    } da { $value }
doubt-date-order =
    es lo único que obliga a leer las fechas con el { $day-first ->
        [yes] día
       *[no] mes
    } primero
doubt-then-order =
    todas las fechas se leen con el { $day-first ->
        [yes] mes
       *[no] día
    } primero
doubt-then-end =
    el { $latest ->
        [yes] último
       *[no] primer
    } valor es { $value } { DATE($date, form: "on") }
doubt-then-extreme = el { $extreme } es { $value }
doubt-then-nothing = no queda nada a la vista
doubt-then-same = el inicio, el final, el { $high } y el { $low } no cambian
