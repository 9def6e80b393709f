## Bars and shares. A value is highest, and never a name, whose gender is not known.

bars-some =
    { $count ->
        [one] una barra
       *[other] { $count } barras
    }
bars-at = { $who } con { $value }
bars-highest =
    Gráfico de barras de { $name }: { $wholes ->
        [0] { "" }
       *[other] { $wholes }; del resto,{ " " }
    }{ $count ->
        [one] { $who } tiene
       *[other] { $who } comparten
    } el valor más alto, { $value }{ $lead ->
        [none] { "" }
       *[other]
            , y { $count ->
                [one] supera
               *[other] superan
            } en { $lead } a { $next }
    }{ apart-from }.
bars-commonest =
    Gráfico de barras de { $name }: lo más frecuente es { $who }, con { $value } filas{ $count ->
        [one] .
       *[other] { " " }en cada caso.
    }
bars-only = Gráfico de barras de { $name }: su única barra es { $bar }.
bars-listed = Gráfico de barras de { $name }: { LIST($all, form: "semicolons") }.
bars-level = Gráfico de barras de { $name }: las { bars-some } valen lo mismo, { $value }.
bars-deepest = Gráfico de barras de { $name }: las { bars-some } están bajo cero; la más larga: { $bar }.
bars-shallowest = Más cerca de cero: { $bar }.
bars-next =
    { $count ->
        [one] Sigue
       *[other] Siguen
    }{ $place ->
        [none] { "" }
       *[other] , { $place },
    } { $ties ->
        [yes] { LIST($all, form: "semicolons-and") }
       *[no] { $all }
    }{ apart-from }.
bars-lowest =
    { $count ->
        [one] En último lugar{ of-named } está { $bar }.
       *[other] En último lugar{ of-named } empatan { $bar }.
    }
bars-ratio = El valor más alto es unas { $multiple } veces el más bajo.
bars-close = Las barras son parecidas: la más baja queda a no más de un { $size } de la más alta.
bars-steady =
    Cada barra es más { $way ->
        [up] alta
       *[down] baja
    } que la anterior.
bars-negative =
    { $all ->
        [yes]
            { $below ->
                [one] La única barra está
               *[other] Las { bars-some } están
            }
       *[no]
            { $below ->
                [one] Una de las { bars-some } está
               *[other] { $below } de las { bars-some } están
            }
    } por debajo de cero.
bars-count =
    Hay { bars-some }{ $labels ->
        [none] { "" }
        [one] , una por fila, aunque solo una etiqueta
       *[other] , una por fila, aunque solo { $labels } etiquetas
    }.
bars-in-order =
    { $heading ->
        [none]
            { $place ->
                [none] En orden
               *[other] En orden, { $place }
            }
       *[other] Por orden de { $heading }
    }: { LIST($all, form: "semicolons") }.
bars-step =
    { $way ->
        [up] sube a { $figure }
       *[down] baja a { $figure }
    }
bars-middle =
    La mitad central{ $place ->
        [none] { "" }
       *[other] { " " }{ $place }
    } va de { $low } a { $high }.
bars-row = máximo de { $value } { DATE($date, form: "on") }
shares-some =
    { $count ->
        [one] una parte
       *[other] { $count } partes
    }
shares-slice =
    { $who } con { $value }{ $count ->
        [one] { "" }
       *[other] { " " }cada una
    }{ $share ->
        [none] { "" }
       *[other] , el { $share } del total
    }
shares-largest =
    { $name }, en { shares-some }: { $ties ->
        [one] la mayor es { $slice }
       *[other] las mayores, empatadas, son { $slice }
    }{ apart-from }.
shares-smallest =
    { $ties ->
        [one] La menor{ of-named } es { $slice }.
       *[other] Las menores{ of-named }, empatadas, son { $slice }.
    }
shares-few = Las { $count } mayores suman el { $share }.
shares-sides = Sumando cada lado: { $all }.
table-sided = sumando cada lado, { $fact }
shares-total =
    { $percent ->
        [yes] Los valores suman { $value }, y cada proporción se calcula sobre esa suma.
       *[no] El total es { $value }.
    }
shares-merged = Las { $count } filas se suman por etiqueta.
shares-share = { $share } del total

## Histograms

histogram-shape = Histograma de { $name }: { $shape }.
histogram-constant = todos los valores son { $value }
histogram-few = muy pocos valores para mostrar una forma
histogram-even = reparto casi uniforme, sin ningún pico
histogram-humps =
    { $count } picos, cerca de { $peaks }{ $tallest ->
        [none] { "" }
       *[other]
            ; el { $tallest ->
                [1] primero
                [2] segundo
                [3] tercero
                [4] cuarto
               *[other] número { $tallest }
            } es con mucho el más alto
    }
histogram-hump =
    { $edge ->
        [none] un solo pico
        [highest] el pico está en el extremo superior
       *[lowest] el pico está en el extremo inferior
    }, cerca de { $peak }{ $tail ->
        [none] { "" }
        [highest] , con una cola larga de valores altos
       *[lowest] , con una cola larga de valores bajos
    }
histogram-about = aproximadamente { $value }
histogram-beyond =
    { $end ->
        [highest] { $value } o más
       *[lowest] menos de { $value }
    }
histogram-middle-same = Toda la mitad central vale { $median }.
histogram-middle =
    La mediana es { $median }, y la mitad central{ $unit ->
        [value] { "" }
       *[other] { " " }de { units-the } { unit-plural }
    } va de { $low } a { $high }.
histogram-hump-shares = De izquierda a derecha, los picos reúnen { $shares }.
histogram-common = El { $share } de { units-the } { unit-plural } da exactamente { $value }.
histogram-signs = El { $above } de { units-the } { unit-plural } es al alza, y el { $below }, a la baja.
value-on-date = { $value } { DATE($date, form: "on") }
histogram-outliers =
    { $count ->
        [one] { CAPITAL(unit-a) } queda
       *[other] { counted } quedan
    } lejos del resto{ $some ->
        [yes] , sobre todo
       *[no] :
    } { $all }.
histogram-range = { CAPITAL(units-the) } { counted } van de { $low } a { $high }.
histogram-tails = Las nueve décimas partes centrales van de { $low } a { $high }.
histogram-tallest = El intervalo más frecuente, { $bin }, reúne el { $share }.
histogram-bins =
    Hay { $count ->
        [one] un intervalo
       *[other] { $count } intervalos
    } { $width ->
        [none] de ancho desigual, con la frecuencia como área
       *[other] de { $width } de ancho
    }{ $total ->
        [none] { "" }
       *[other] , con { $total } valores en total
    }.
histogram-bin =
    { $from ->
        [none] menos de { $to }
       *[other]
            { $to ->
                [none] { $from } o más
               *[other] de { $from } a { $to }
            }
    }
histogram-bin-at = en { $value }
histogram-density =
    { $share ->
        [none] { "" }
       *[other] { $share },{ " " }
    }{ $end ->
        [highest] la mayor densidad
       *[lowest] la menor densidad
    }
histogram-sound =
    El tono es la frecuencia de cada intervalo{ $even ->
        [yes] { "" }
       *[no] , ajustada al ancho habitual
    }. El primero es { $first }, y el último, { $last }.
histogram-row = histograma de frecuencias

## Scatter plots

scatter-title = { $y } frente a { $x }
scatter-opening = Gráfico de dispersión de { $y } frente a { $x }
scatter-form =
    { $body ->
        [yes] { $opening }: sin los valores atípicos, { $form }.
       *[no] { $opening }: { $form }.
    }
scatter-no-link =
    { $unsure ->
        [yes] muy pocos puntos para asegurar una relación
       *[no] no hay relación clara
    }
scatter-clusters = { $count } grupos separados
scatter-link =
    una relación lineal { $way ->
        [up] ascendente
       *[down] descendente
    } { $strength ->
        [very-strong] muy fuerte
        [strong] fuerte
        [moderate] moderada
       *[weak] débil
    }
scatter-link-told =
    { $link }: a mayor { $x }, { $way ->
        [up] mayor
       *[down] menor
    } { $y }
scatter-curve =
    una curva que { $way ->
        [up] sube
       *[down] baja
    } { $steep ->
        [lowest] con fuerza al principio y luego se aplana
        [highest] despacio al principio y luego con fuerza
       *[none] de forma irregular
    }
scatter-wave =
    una onda que primero { $way ->
        [up] sube
       *[down] baja
    } y cambia de sentido { $count } veces
scatter-turn =
    { $way ->
        [up]
            una curva que sube hasta un pico{ $value ->
                [none] { "" }
               *[other] { " " }cerca de { $x } { $value }
            } y luego baja
       *[down]
            una curva que baja hasta un mínimo{ $value ->
                [none] { "" }
               *[other] { " " }cerca de { $x } { $value }
            } y luego sube
    }
scatter-slope =
    En promedio, { $y } { $way ->
        [up] sube
       *[down] baja
    } { size-un } por cada aumento de { $step } en { $x }.
scatter-dot = { $x } { $across } y { $y } { $up }
scatter-cluster = el { $share } cerca de { $dot }
scatter-from-left = De izquierda a derecha: { LIST($all, form: "semicolons") }.
scatter-within =
    { $link ->
        [none] Dentro de los grupos no hay relación clara.
       *[other] Dentro de los grupos hay, en conjunto, { $link }.
    }
scatter-way =
    { $way ->
        [up] ascendente
        [down] descendente
       *[flat] poco clara
    }
scatter-within-each = Dentro de cada grupo, de izquierda a derecha, la relación es { $ways }.
scatter-outlier =
    { $name ->
        [none] en { $dot }
       *[other] { $name }, con { $dot }
    }
scatter-outliers =
    { $count ->
        [one] Un punto queda
       *[other] { points } quedan
    } lejos del resto{ $all ->
        [0] { "" }
       *[other]
            { $some ->
                [yes] , sobre todo
               *[no] :
            } { LIST($all, form: "semicolons") }
    }.
scatter-correlation =
    { $body ->
        [none] La correlación es { $r }.
       *[other] La correlación es { $r }, o { $body } sin los valores atípicos.
    }
scatter-range =
    { $high ->
        [none] siempre { $low }
       *[other] de { $low } a { $high }
    }
scatter-extent = Hay { points }, con { $x } { $across }, y { $y } { $up }.
scatter-unpaired =
    { $count ->
        [one] Se omite una fila
       *[other] Se omiten { $count } filas
    } sin par de valores.
scatter-sound = Cada nota es un punto. De izquierda a derecha va { $x }, { $across }.
scatter-is-outlier = valor atípico
scatter-row = gráfico de dispersión frente a { $x }

## Lines over numbers

curve-chart = Gráfico de líneas de { $name } según { $axis }
curve-course =
    { $chart ->
        [none] { $name } { $course }.
       *[other] { $chart }: { $course }.
    }
curve-turns = sube y baja, y cambia de sentido { often }
curve-level = se mantiene en { $value }
curve-leg =
    { $way ->
        [up] sube
       *[down] baja
    } { $from ->
        [none] hasta { $to }
       *[other] de { $from } a { $to }
    }
curve-stay =
    { $from ->
        [none] se mantiene hasta { $to }
       *[other] vale { $from } y se mantiene hasta { $to }
    }
curve-legs = { LIST($all, form: "each-then") }
curve-point = { $value } en { $place }
curve-straight = Es casi una línea recta.
curve-steep =
    Apenas varía { $from ->
        [none] a partir de { $to }, así que la mayor parte { curve-way } ocurre antes
       *[other]
            { $to ->
                [none] hasta { $from }, así que la mayor parte { curve-way } ocurre después
               *[other] hasta { $from } y a partir de { $to }, así que la mayor parte { curve-way } ocurre entre ambos
            }
    }.
curve-way =
    { $way ->
        [up] del alza
       *[down] de la caída
    }
curve-extreme =
    El { $end ->
        [highest] máximo
       *[lowest] mínimo
    } es { $point }.
curve-extent = Hay { points }, de { $from } a { $to }.
curve-bare = { $chart }.
curve-run = { $name } desde { $from }
curve-top = { $chart }: { $name } está en lo más alto desde { $from }, y luego { $later }.
curve-above =
    { $chart }: { $name } está { $rival ->
        [none]
            en lo más alto{ $ties ->
                [yes] , con algún empate,
               *[no] { "" }
            } { $partial ->
                [yes] allí donde todas las series tienen valor
               *[no] en todo el recorrido
            }
       *[other]
            { $ties ->
                [yes] al nivel o por encima
               *[no] por encima
            } de { $rival } { $partial ->
                [yes] allí donde ambas series tienen valor
               *[no] en todo el recorrido
            }
    }.
curve-row = línea según { $axis }

## Grids

grid-cell = { $row }, { $column }
grid-contents =
    { $returns ->
        [yes] rentabilidades mensuales
       *[no] medias mensuales
    }
grid-cells =
    { $places ->
        [0]
            { $unit ->
                [value] { $value }, en { $count } celdas
               *[other] { $value } en { counted }
            }
       *[other]
            { $value }{ $unit ->
                [value] ,
               *[other] { "" }
            } en { LIST($places, form: "semicolons-and") }
    }
grid-highest =
    Cuadrícula de { $name }{ $contents ->
        [none] { "" }
       *[other] , { $contents }
    }: { $level ->
        [yes] cada { grid-unit } da
       *[no] el { grid-unit } más alto da
    } { $value }.
grid-lowest = El más bajo da { $value }.
grid-averages =
    { $thin ->
        [none] En promedio
       *[other] Sin contar { $thin }, por falta de datos, en promedio
    }, lo más alto es { $highest }, con { $high }, y lo más bajo, { $lowest }, con { $low }.
grid-years = De los años completos, el más alto es { $highest }, con { $high }, y el más bajo, { $lowest }, con { $low }.
grid-gradient =
    Los valores { $always ->
        [yes] siempre
       *[no] en general
    } { $way ->
        [up] suben
       *[down] bajan
    } de { $from } a { $to }.
grid-ridge =
    Desde { $from }, las medias { $way ->
        [up] suben hasta { $name } y luego bajan
       *[down] bajan hasta { $name } y luego suben
    }.
grid-signs =
    De { $unit ->
        [value] { $count } valores
       *[other] { counted }
    }, { $returns ->
        [yes]
            { $above ->
                [one] uno es
               *[other] { $above } son
            } al alza y { $below } a la baja
       *[no]
            { $above ->
                [one] uno está
               *[other] { $above } están
            } por encima de cero y { $below } por debajo
    }.
grid-shape =
    { $rows ->
        [one] una fila
       *[other] { $rows } filas
    } y { $columns ->
        [one] una columna
       *[other] { $columns } columnas
    }
grid-size =
    Tiene { grid-shape }{ $empty ->
        [0] { "" }
        [one] , y falta un valor
       *[other] , y faltan { $empty } valores
    }.
grid-span =
    Cada fila es un año, de { $from } a { $to }{ $cut ->
        [none] { "" }
       *[other] , que solo llega hasta el { $cut }
    }.
grid-row =
    cuadrícula de { $contents ->
        [none] { grid-shape }
       *[other] { $contents }
    }
grid-so-far = hasta la fecha
grid-sound = Suena fila por fila, desde arriba.

## More of bars, shares, grids and lines over numbers

apart-from =
    { $apart ->
        [0] { "" }
       *[other] , sin contar { $apart }
    }
of-named =
    { $named ->
        [yes] , sin contar las categorías genéricas,
       *[no] { "" }
    }
bars-whole =
    { $count ->
        [one] { $who } vale { $value }
       *[other] { $who } valen { $value }
    }
bars-remainders = Fuera de la clasificación: { $all }.
bars-of-period = { $name } en { $period }
bars-period = Las cifras corresponden { DATE($period, form: "to") }.
shares-wholes = Las partes no incluyen { $all }.
grid-unit =
    { $unit ->
        [value] valor
       *[other] { unit }
    }
picture-pooled = Cada recuadro es la media de hasta { $count } valores.
picture-some-labels = No se muestran todas las etiquetas.
grid-latest = El más reciente da { $value }.
curve-cross = Se cruzan cerca de { $all }.

## Tables of labels by labels

table-opening =
    { $kind ->
        [stack] Gráfico apilado
        [grid] Cuadrícula
       *[bars] Gráfico de barras agrupadas
    }{ $name ->
        [none] { "" }
       *[other] { " " }de { $name }
    }: { $fact }
table-place =
    { $date ->
        [none] en total
       *[other] { DATE($date, form: "on") }
    }
table-figure = { $value } { $place }
table-since =
    { $way ->
        [up] tras subir desde { $figure }
        [down] tras caer desde { $figure }
       *[flat] igual que { $place }
    }
table-and-since =
    { $since ->
        [none] { "" }
       *[other] , { $since }
    }
table-highest =
    { $rest ->
        [yes] Del resto,{ " " }
       *[no] { "" }
    }{ $count ->
        [one] { $who } tiene
       *[other] { $who } comparten
    } el valor más alto { LIST($all, form: "commas-and") }{ table-and-since }{ apart-from }.
table-led = { $place }, con { $value }
table-led-more = en { $count } más
table-lowest =
    { CAPITAL($place) }, en último lugar{ of-named } { $count ->
        [one] está
       *[other] empatan
    } { $bar }.
table-zeros =
    { $count ->
        [one] Un valor es 0, muy por debajo del resto; puede que falte, y no se compara.
       *[other] { $count } valores son 0, muy por debajo del resto; puede que falten, y no se comparan.
    }
table-values = { $name } registra { $all }{ table-and-since }.
table-counted =
    { $partial ->
        [yes] { $count } casos comparables
       *[no] { $count } casos
    }
table-order =
    { $all ->
        [yes] { "" }
       *[no]
            { $except ->
                [0] { "" }
               *[other] De los { $count },{ " " }
            }
    }{ $name } supera { $rival ->
        [none] al resto
       *[other] a { $rival }
    } { $all ->
        [yes]
            { $wins ->
                [2] en ambos casos
               *[other] en los { $count }
            }
       *[no]
            { $except ->
                [0] en { $wins } de los { $count }
               *[other] en todos salvo en { $except }
            }
    }.
table-order-ties =
    { $name } supera a { $rival } en { $wins } de los { $count }, y { $except ->
        [0] nunca queda por debajo
       *[other] solo queda por debajo en { $except }
    }.
table-overall =
    { $name } tiene la media más alta, { $all ->
        [0] y va de { $low } a { $high }
       *[other] con { $all }
    }.
table-between =
    { $high ->
        [none] { $name }, con { $low }
       *[other] { $name }, entre { $low } y { $high }
    }
table-overall-next =
    { $all ->
        [1] Sigue { $all }.
       *[other] Siguen { LIST($all, form: "semicolons-and") }.
    }
table-band-means = Los promedios son { $all }.
table-overall-lowest = En último lugar{ of-named } está { $row }.
table-spread =
    { $name } { $way ->
        [up] sube
        [down] baja
       *[flat] va
    } de { $from } a { $to }.
table-link =
    Donde { $name } es mayor, { $other } tiende a ser { $way ->
        [up] mayor
       *[down] menor
    }.
table-negative =
    { CAPITAL($place) }, { $all ->
        [yes] los { $count }
       *[no] { $below } de los { $count }
    } están por debajo de cero.
table-wins =
    { $name } supera al resto en { $wins } de los { $count } casos{ $others ->
        [0] { "" }
       *[other] , frente a { $others }
    }.
table-wins-too = { $wins } de { $name }
table-ticks = las columnas que más veces valen 1, en { $count } filas, son { $all }.
table-gap = La mayor diferencia se da en { $name }: { $high }, frente a { $low }.
table-gap-contrary = En sentido contrario, en { $name }: { $high }, frente a { $low }.
table-way =
    { $way ->
        [up] suben
        [down] bajan
       *[flat] no cambian
    }
table-way-one =
    { $way ->
        [up] sube
        [down] baja
       *[flat] no cambia
    }
table-moves =
    De { $from } a { $to }, { $all ->
        [yes]
            { $wins ->
                [2] ambos casos { table-way }
               *[other] los { $count } { table-way }
            }
       *[no]
            { $except ->
                [0]
                    { $wins ->
                        [one] uno de los { $count } { table-way-one }
                       *[other] { $wins } de los { $count } { table-way }
                    }{ $against ->
                        [0] { "" }
                        [one]
                            , y uno { $way ->
                                [up] baja
                               *[down] sube
                            }
                       *[other]
                            , y { $against } { $way ->
                                [up] bajan
                               *[down] suben
                            }
                    }
               *[other] de los { $count }, todos { table-way } salvo { $except }
            }
    }.
table-mover =
    { $name } tiene la mayor { $way ->
        [up] alza
       *[down] caída
    }, de { $from } a { $to }.
table-deeper = { $name } es lo que más se aleja por debajo de cero, de { $from } a { $to }.
table-turn =
    { $end ->
        [highest] { $name } toca un pico de { $figure }.
       *[lowest] { $name } baja hasta { $figure }.
    }
table-share = En conjunto, { $name } representa el { $share } de { $total }.
table-bar = { $column } en { $row }
table-absent =
    { $all ->
        [0]
            { $count ->
                [one] Falta un valor.
               *[other] Faltan { $count } valores.
            }
        [1] No hay barra para { $all }.
       *[other] No hay barras para { $all }.
    }
table-size =
    Tiene { $count } filas{ $names ->
        [0] { "" }
       *[other]
            , con valores de { $names }{ $whole ->
                [none] { "" }
               *[other] , que suman { $whole }
            }
    }.
stack-total = Total

## Box plots

box-figure =
    { $figure ->
        [0] Mínimo
        [1] Primer cuartil
        [2] Mediana
        [3] Tercer cuartil
       *[4] Máximo
    }
box-some =
    { $count ->
        [one] una caja
       *[other] { $count } cajas
    }
box-value =
    { $name ->
        [none] { $value }
       *[other] { $value } en { $name }
    }
box-only = Diagrama de caja de { $name }: la mediana es { $median }, y la mitad central va de { $from } a { $to }.
box-medians =
    Diagrama de caja de { $name }: { $low ->
        [none] todas las medianas son { $value }
       *[other] la mediana más alta es { $high }, y la más baja, { $low }
    }.
box-next =
    { $all ->
        [1] Le sigue { $all }.
       *[other] Le siguen { LIST($all, form: "commas-and") }.
    }
box-middle =
    La mitad central más { $end ->
        [highest] ancha
       *[lowest] estrecha
    } es la de { $name }, de { $from } a { $to }.
box-range = Los valores van de { $low } a { $high }.
box-outliers =
    { $count ->
        [one] Hay un valor atípico, { $furthest }.
       *[other] Hay { $count } valores atípicos; el más alejado es { $furthest }.
    }
box-count =
    Hay { box-some }{ $most ->
        [none] { "" }
        [one] , de un valor
       *[other]
            { $least ->
                [none] , de { $most } valores
               *[other] , de entre { $least } y { $most } valores
            }
    }.
box-disorder = Las cifras de { $names } están desordenadas y pueden ser erróneas.
box-sound = Cada caja suena con sus cinco cifras, de menor a mayor.
python-not-text = { $text } contiene un NUL u otro código que no es texto. Quítelo.
spec-unfollowed = esta especificación de { $library } usa { $feature }, que aquí no se interpreta
spec-unfollowed-remedy = Indique los valores que dibuja, como tabla o como documento de gráfico.
spec-repeats = esta especificación de { $library } dibuja varios valores en un mismo lugar, o retrocede por su eje
spec-repeats-remedy = Indique un valor por lugar, en orden, como tabla o como documento de gráfico.
