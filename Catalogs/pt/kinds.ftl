## Bars and shares. It is a value that is highest, and never a name, whose gender is not known.

bars-some =
    { $count ->
        [one] { count-feminine } barra
       *[other] { count-feminine } barras
    }
bars-at = { $who }, com { $value }
bars-highest =
    Gráfico de barras de { $name }: { $wholes ->
        [0] { "" }
       *[other] { $wholes }; no restante,{ " " }
    }{ $who } { $count ->
        [one] tem o
       *[other] empatam no
    } maior valor, { $value }{ $lead ->
        [none] { "" }
       *[other] , com vantagem de { $lead } sobre { $next }
    }{ apart-from }.
bars-commonest =
    Gráfico de barras de { $name }: { $count ->
        [one] o mais comum é { $who }, em { $value } linhas.
       *[other] os mais comuns são { $who }, em { $value } linhas cada.
    }
bars-only = Gráfico de barras de { $name }: a única barra é { $bar }.
bars-listed = Gráfico de barras de { $name }: { LIST($all, form: "semicolons") }.
bars-level = Gráfico de barras de { $name }: as { bars-some } têm o mesmo valor, { $value }.
bars-deepest = Gráfico de barras de { $name }: as { bars-some } estão abaixo de zero; a mais longa: { $bar }.
bars-shallowest = Mais perto de zero: { $bar }.
# Ignores $ties, since every item has a comma of its own.
bars-next =
    Em seguida{ $place ->
        [none] { "" }
       *[other] , { $place },
    } { $count ->
        [one] vem
       *[other] vêm
    } { LIST($all, form: "semicolons-and") }{ apart-from }.
# "Em último lugar" could be heard as the last bar on the axis.
bars-lowest =
    { $count ->
        [one] O menor valor{ of-named } é o de
       *[other] Empatam no menor valor{ of-named }
    } { $bar }.
bars-ratio = O maior valor é cerca de { multiple-times } o menor.
bars-close = As barras são parecidas: a menor fica a no máximo { $size } da maior.
bars-steady =
    Cada barra é mais { $way ->
        [up] alta
       *[down] baixa
    } que a anterior.
bars-negative =
    { $all ->
        [yes]
            { $below ->
                [one] A única barra está
               *[other] As { bars-some } estão
            }
       *[no]
            { $below ->
                [one] Uma das { bars-some } está
                [2] Duas das { bars-some } estão
               *[other] { $below } das { bars-some } estão
            }
    } abaixo de zero.
bars-count =
    São { bars-some }{ $labels ->
        [none] { "" }
        [one] , uma por linha, mas só { $labels } rótulo
       *[other] , uma por linha, mas só { $labels } rótulos
    }.
bars-in-order =
    { $heading ->
        [none]
            Em ordem{ $place ->
                [none] { "" }
               *[other] , { $place }
            }
       *[other] Por ordem de { $heading }
    }: { LIST($all, form: "semicolons") }.
bars-step =
    { $way ->
        [up] sobe para { $figure }
       *[down] cai para { $figure }
    }
bars-middle =
    A metade central{ $place ->
        [none] { "" }
       *[other] , { $place },
    } vai de { $low } a { $high }.
bars-row = maior valor, { $value }, { DATE($date, form: "on") }
shares-some =
    { $count ->
        [one] { count-feminine } parte
       *[other] { count-feminine } partes
    }
shares-slice =
    { $who }, com { $value }{ $count ->
        [one] { "" }
       *[other] { " " }cada
    }{ $share ->
        [none] { "" }
       *[other] , ou { $share } do total
    }
shares-largest =
    { $name }, em { shares-some }: { $ties ->
        [one] a maior é
       *[other] as maiores, empatadas, são
    } { $slice }{ apart-from }.
shares-smallest =
    { $ties ->
        [one] A menor{ of-named } é
       *[other] Empatam como menores{ of-named }
    } { $slice }.
shares-few = As { count-feminine } maiores somam { $share }.
shares-sides = Somando cada lado: { $all }.
table-sided = somando cada lado, { $fact }
shares-total =
    { $percent ->
        [yes] Os valores somam { $value }, e cada participação é calculada sobre essa soma.
       *[no] O total é { $value }.
    }
shares-merged = As { count-feminine } linhas são somadas por rótulo.
shares-share = { $share } do total

## Histograms

histogram-shape = Histograma de { $name }: { $shape }.
histogram-constant = todos os valores são { $value }
histogram-few = não há valores suficientes para mostrar uma forma
histogram-even = distribuição quase uniforme, sem pico
histogram-humps =
    { $count } picos, perto de { $peaks }{ $tallest ->
        [none] { "" }
       *[other] ; o { $tallest }º é de longe o mais alto
    }
histogram-hump =
    { $edge ->
        [none] um só pico
        [highest] pico no extremo superior
       *[lowest] pico no extremo inferior
    }, perto de { $peak }{ $tail ->
        [none] { "" }
        [highest] , com uma cauda longa de valores altos
       *[lowest] , com uma cauda longa de valores baixos
    }
histogram-about = cerca de { $value }
histogram-beyond =
    { $end ->
        [highest] { $value } ou mais
       *[lowest] menos de { $value }
    }
histogram-middle-same = Toda a metade central é igual a { $median }.
histogram-middle =
    A mediana é { $median }, e a metade central{ $unit ->
        [value] { "" }
       *[other] { " " }{ units-of }
    } vai de { $low } a { $high }.
histogram-hump-shares = Da esquerda para a direita, os picos reúnem { $shares }.
histogram-common = Em { $share } { units-of }, o resultado é exatamente { $value }.
histogram-signs = Há alta em { $above } { units-of }, e queda em { $below }.
value-on-date = { $value } { DATE($date, form: "on") }
histogram-outliers =
    { CAPITAL(counted) } { $count ->
        [one] destoa
       *[other] destoam
    } do resto{ $some ->
        [yes] , sobretudo
       *[no] :
    } { $all }.
histogram-range = São { counted }, de { $low } a { $high }.
histogram-tails = Os nove décimos centrais vão de { $low } a { $high }.
histogram-tallest = A faixa mais frequente, { $bin }, reúne { $share }.
histogram-bins =
    Há { count-feminine } { $count ->
        [one] faixa
       *[other] faixas
    } { $width ->
        [none] de largura desigual, com a frequência dada pela área
       *[other] com largura de { $width }
    }{ $total ->
        [none] { "" }
       *[other] , e { $total } valores ao todo
    }.
histogram-bin =
    { $from ->
        [none] menos de { $to }
       *[other]
            { $to ->
                [none] { $from } ou mais
               *[other] de { $from } a { $to }
            }
    }
histogram-bin-at = em { $value }
histogram-density =
    { $share ->
        [none] { "" }
       *[other] { $share },{ " " }
    }a { $end ->
        [highest] maior
       *[lowest] menor
    } densidade
histogram-sound =
    O tom é a frequência de cada faixa{ $even ->
        [yes] { "" }
       *[no] , ajustada à largura habitual
    }. A primeira é { $first }, e a última, { $last }.
histogram-row = histograma de frequências

## Scatter plots

scatter-title = { $y } em função de { $x }
scatter-opening = Gráfico de dispersão de { $y } em função de { $x }
scatter-form =
    { $opening }: { $body ->
        [yes] fora os pontos atípicos,{ " " }
       *[no] { "" }
    }{ $form }.
scatter-no-link =
    { $unsure ->
        [yes] não há pontos suficientes para afirmar uma relação
       *[no] não há relação clara
    }
scatter-clusters = { $count } grupos separados
scatter-link =
    uma relação linear { $way ->
        [up] crescente
       *[down] decrescente
    } { $strength ->
        [very-strong] muito forte
        [strong] forte
        [moderate] moderada
       *[weak] fraca
    }
scatter-link-told =
    { $link }; quanto maior o valor de { $x }, { $way ->
        [up] maior
       *[down] menor
    } o de { $y }
scatter-curve =
    uma curva que { $way ->
        [up] sobe
       *[down] cai
    } { $steep ->
        [lowest] com força no início e depois se achata
        [highest] devagar no início e depois com força
       *[none] de forma irregular
    }
scatter-wave =
    uma onda que começa { $way ->
        [up] subindo
       *[down] caindo
    } e muda de sentido { count-feminine } vezes
scatter-near =
    { $value ->
        [none] { "" }
       *[other] , perto de { $x } { $value },
    }
scatter-turn =
    uma curva que { $way ->
        [up] sobe até um pico{ scatter-near } e depois cai
       *[down] cai até uma mínima{ scatter-near } e depois sobe
    }
scatter-slope =
    Em média, { $y } { $way ->
        [up] sobe
       *[down] cai
    } { $size } a cada aumento de { $step } em { $x }.
scatter-dot = { $x } { $across } e { $y } { $up }
scatter-cluster = { $share } perto de { $dot }
scatter-from-left = Da esquerda para a direita: { LIST($all, form: "semicolons") }.
scatter-within =
    Dentro dos grupos, { $link ->
        [none] não há relação clara
       *[other] há, no geral, { $link }
    }.
scatter-way =
    { $way ->
        [up] crescente
        [down] decrescente
       *[flat] incerta
    }
scatter-within-each = Dentro de cada grupo, da esquerda para a direita, a relação é { $ways }.
scatter-outlier =
    { $name ->
        [none] em { $dot }
       *[other] { $name }, com { $dot }
    }
scatter-outliers =
    { $count ->
        [one] Um ponto destoa
       *[other] { points } destoam
    } do resto{ $all ->
        [0] { "" }
       *[other]
            { $some ->
                [yes] , sobretudo
               *[no] :
            } { LIST($all, form: "semicolons") }
    }.
scatter-correlation =
    A correlação é { $r }{ $body ->
        [none] { "" }
       *[other] , ou { $body } sem os pontos atípicos
    }.
scatter-range =
    { $high ->
        [none] sempre em { $low }
       *[other] de { $low } a { $high }
    }
scatter-extent = São { points }, com { $x } { $across }, e { $y } { $up }.
scatter-unpaired =
    { $count ->
        [one] Uma linha sem par de valores fica
       *[other] { CAPITAL(count-feminine) } linhas sem par de valores ficam
    } de fora.
scatter-sound = Cada nota é um ponto. Da esquerda para a direita vai { $x }, { $across }.
scatter-is-outlier = ponto atípico
scatter-row = gráfico de dispersão em função de { $x }

## Lines over numbers

curve-chart = Gráfico de linhas de { $name } por { $axis }
curve-course =
    { $chart ->
        [none] { $name } { $course }.
       *[other] { $chart }: { $course }.
    }
curve-turns = sobe e cai, mudando de sentido { often }
curve-level = fica estável em { $value }
curve-leg =
    { $way ->
        [up] sobe
       *[down] cai
    }{ $from ->
        [none] { "" }
       *[other] { " " }de { $from }
    } para { $to }
curve-stay =
    { $from ->
        [none] fica nesse nível até { $to }
       *[other] vale { $from } e fica nesse nível até { $to }
    }
curve-legs = { LIST($all, form: "each-then") }
curve-point = { $value } em { $place }
curve-straight = É quase uma linha reta.
curve-way =
    a maior parte da { $way ->
        [up] alta
       *[down] queda
    }
curve-steep =
    Quase não varia { $from ->
        [none] a partir de { $to }; { curve-way } ocorre antes disso
       *[other]
            { $to ->
                [none] até { $from }; { curve-way } ocorre depois disso
               *[other] até { $from }, nem a partir de { $to }; { curve-way } ocorre entre os dois
            }
    }.
curve-extreme =
    A { $end ->
        [highest] máxima
       *[lowest] mínima
    } é { $point }.
curve-extent = São { points }, de { $from } a { $to }.
curve-bare = { $chart }.
curve-run = { $name } a partir de { $from }
curve-top = { $chart }: { $name } fica no topo a partir de { $from }, e depois { $later }.
curve-above =
    { $chart }: { $name } fica { $rival ->
        [none]
            no topo{ $ties ->
                [yes] , com algum empate,
               *[no] { "" }
            } { $partial ->
                [yes] onde todas as séries têm valor
               *[no] do início ao fim
            }
       *[other]
            { $ties ->
                [yes] no mesmo nível ou acima
               *[no] acima
            } de { $rival } { $partial ->
                [yes] onde as duas séries têm valor
               *[no] do início ao fim
            }
    }.
curve-row = linha por { $axis }

## Grids

grid-cell = { $row }, { $column }
grid-contents =
    { $returns ->
        [yes] retornos mensais
       *[no] médias mensais
    }
grid-cells =
    { $value }, em { $places ->
        [0]
            { $unit ->
                [value] { count-feminine } células
               *[other] { counted }
            }
       *[other] { LIST($places, form: "semicolons-and") }
    }
grid-highest =
    Grade de { $name }{ $contents ->
        [none] { "" }
       *[other] , { $contents }
    }: { $level ->
        [yes] cada { grid-unit } é igual a
       *[no] o maior resultado é
    } { $value }.
grid-lowest = O menor é { $value }.
grid-averages =
    { $thin ->
        [none] A
       *[other] Sem contar { $thin }, por falta de dados, a
    } maior média é a de { $highest }, com { $high }, e a menor, a de { $lowest }, com { $low }.
grid-years = Entre os anos completos, o maior resultado é o de { $highest }, com { $high }, e o menor, o de { $lowest }, com { $low }.
grid-gradient =
    Os valores { $always ->
        [yes] sempre
       *[no] em geral
    } { $way ->
        [up] sobem
       *[down] caem
    } de { $from } a { $to }.
grid-ridge =
    A partir de { $from }, as médias { $way ->
        [up] sobem até { $name } e depois caem
       *[down] caem até { $name } e depois sobem
    }.
grid-signs =
    De { $unit ->
        [value] { $count } valores
       *[other] { counted }
    }, { $above } { $returns ->
        [yes]
            { $above ->
                [one] é
               *[other] são
            } de alta e { $below } de queda
       *[no]
            { $above ->
                [one] está
               *[other] estão
            } acima de zero e { $below } abaixo
    }.
grid-shape =
    { $rows ->
        [1] uma linha
        [2] duas linhas
        [one] { $rows } linha
       *[other] { $rows } linhas
    } e { $columns ->
        [1] uma coluna
        [2] duas colunas
        [one] { $columns } coluna
       *[other] { $columns } colunas
    }
grid-size =
    Tem { grid-shape }{ $empty ->
        [0] { "" }
        [one] , e falta um valor
       *[other] , e faltam { $empty } valores
    }.
grid-span =
    Cada linha é um ano, de { $from } a { $to }{ $cut ->
        [none] { "" }
       *[other] , que só vai até { $cut }
    }.
grid-row =
    grade de { $contents ->
        [none] { grid-shape }
       *[other] { $contents }
    }
grid-so-far = até agora
grid-sound = Toca linha por linha, de cima para baixo.

## More of bars, shares, grids and lines over numbers

apart-from =
    { $apart ->
        [0] { "" }
       *[other] , sem contar { $apart }
    }
of-named =
    { $named ->
        [yes] , entre os itens identificados,
       *[no] { "" }
    }
bars-whole =
    { $who } { $count ->
        [one] registra
       *[other] registram
    } { $value }
bars-remainders = Fora da classificação: { LIST($all, form: "semicolons-and") }.
bars-of-period =
    { $name } { $period ->
        [quarter] no
       *[other] em
    } { $period }
bars-period = Os números se referem { DATE($period, form: "to") }.
shares-wholes = As partes não incluem { $all }.
grid-unit =
    { $unit ->
        [value] valor
       *[other] { unit }
    }
picture-pooled = Cada quadro é a média de até { $count } valores.
picture-some-labels = Nem todos os rótulos aparecem.
grid-latest = O mais recente é { $value }.
curve-cross = As séries se cruzam perto de { $all }.

## Tables of labels by labels

table-opening =
    { $kind ->
        [stack] Gráfico empilhado
        [grid] Grade
       *[bars] Gráfico de barras agrupadas
    }{ $name ->
        [none] { "" }
       *[other] { " " }de { $name }
    }: { $fact }
table-place =
    { $date ->
        [none] no total
       *[other] { DATE($date, form: "on") }
    }
table-figure = { $value } { $place }
table-since =
    { $way ->
        [up] em alta ante { $figure }
        [down] em queda ante { $figure }
       *[flat] o mesmo que { $place }
    }
table-and-since =
    { $since ->
        [none] { "" }
       *[other] , { $since }
    }
table-highest =
    { $rest ->
        [yes] No restante,{ " " }
       *[no] { "" }
    }{ $who } { $count ->
        [one] tem o
       *[other] empatam no
    } maior valor { LIST($all, form: "commas-and") }{ table-and-since }{ apart-from }.
table-led = { $place }, com { $value }
table-led-more = em mais { $count }
table-lowest =
    { $count ->
        [one] O menor valor { $place }{ of-named } é o de
       *[other] Empatam no menor valor { $place }{ of-named }
    } { $bar }.
table-zeros =
    { $count ->
        [one] Um valor é 0, muito abaixo dos demais; pode estar faltando, e não é comparado.
       *[other] { $count } valores são 0, muito abaixo dos demais; podem estar faltando, e não são comparados.
    }
table-values = { $name } registra { $all }{ table-and-since }.
table-counted =
    { $count } casos{ $partial ->
        [yes] { " " }comparáveis
       *[no] { "" }
    }
table-order =
    { $name } supera { $rival ->
        [none] os demais
       *[other] { $rival }
    } { $all ->
        [yes]
            { $wins ->
                [2] nos dois casos
               *[other] em todos os { $count }
            }
       *[no]
            { $except ->
                [0] em { $wins } dos { $count }
               *[other] em todos os { $count }, exceto { $except }
            }
    }.
table-order-ties =
    { $name } supera { $rival } em { $wins } dos { $count }, e { $except ->
        [0] nunca fica abaixo
       *[other] só fica abaixo em { $except }
    }.
table-overall =
    { $name } tem a maior média, { $all ->
        [0] com valores de { $low } a { $high }
       *[other] com { $all }
    }.
table-between =
    { $high ->
        [none] { $name }, com { $low }
       *[other] { $name }, entre { $low } e { $high }
    }
table-overall-next =
    Em seguida { $all ->
        [1] vem { $all }
       *[other] vêm { LIST($all, form: "semicolons-and") }
    }.
table-band-means = As médias são { $all }.
table-overall-lowest = A menor média{ of-named } é a de { $row }.
table-spread =
    { $name } { $way ->
        [up] sobe
        [down] cai
       *[flat] vai
    } de { $from } a { $to }.
table-link =
    Onde { $name } é maior, { $other } tende a ser { $way ->
        [up] maior
       *[down] menor
    }.
table-negative =
    { CAPITAL($place) }, { $all ->
        [yes] todos os { $count }
       *[no] { $below } dos { $count }
    } estão abaixo de zero.
table-wins =
    { $name } supera os demais em { $wins } dos { $count } casos{ $others ->
        [0] { "" }
       *[other] , contra { $others }
    }.
table-wins-too = { $wins } de { $name }
table-ticks = as colunas que mais vezes valem 1, em { $count } linhas, são { $all }.
table-gap = A maior diferença está em { $name }: { $high }, contra { $low }.
table-gap-contrary = No sentido oposto, em { $name }: { $high }, contra { $low }.
table-way =
    { $way ->
        [up] alta
        [down] queda
       *[flat] estabilidade
    }
table-moves =
    { $from ->
        [quarter] Do { $from } ao { $to }
       *[other] De { $from } a { $to }
    }, há { table-way } { $all ->
        [yes]
            { $wins ->
                [2] nos dois casos
               *[other] em todos os { $count }
            }
       *[no]
            { $except ->
                [0]
                    em { $wins ->
                        [1] um
                        [one] { $wins }
                       *[other] { $wins }
                    } dos { $count }{ $against ->
                        [0] { "" }
                       *[other]
                            , e { $way ->
                                [up] queda
                               *[down] alta
                            } em { $against }
                    }
               *[other] em todos os { $count }, exceto { $except }
            }
    }.
table-mover =
    { $name } tem a maior { $way ->
        [up] alta
       *[down] queda
    }, de { $from } para { $to }.
table-deeper = { $name } é o que mais se afasta abaixo de zero, de { $from } para { $to }.
table-turn =
    { $name } { $end ->
        [highest] atinge o pico de
       *[lowest] recua a
    } { $figure }.
table-share = No conjunto, { $name } responde por { $share } de { $total }.
table-bar = { $column } em { $row }
table-absent =
    { $all ->
        [0]
            { $count ->
                [one] Falta um valor.
               *[other] Faltam { $count } valores.
            }
        [1] Não há barra para { $all }.
       *[other] Não há barras para { $all }.
    }
table-size =
    Tem { count-feminine } linhas{ $names ->
        [0] { "" }
       *[other]
            , com valores de { $names }{ $whole ->
                [none] { "" }
               *[other] , que somam { $whole }
            }
    }.
stack-total = Total

## Box plots

box-figure =
    { $figure ->
        [0] Mínimo
        [1] Primeiro quartil
        [2] Mediana
        [3] Terceiro quartil
       *[4] Máximo
    }
box-some =
    { $count ->
        [one] { count-feminine } caixa
       *[other] { count-feminine } caixas
    }
box-value =
    { $name ->
        [none] { $value }
       *[other] { $value } em { $name }
    }
box-only = Diagrama de caixa de { $name }: a mediana é { $median }, e a metade central vai de { $from } a { $to }.
box-medians =
    Diagrama de caixa de { $name }: { $low ->
        [none] todas as medianas são { $value }
       *[other] a maior mediana é { $high }, e a menor, { $low }
    }.
box-next =
    Em seguida { $all ->
        [1] vem { $all }
       *[other] vêm { LIST($all, form: "commas-and") }
    }.
box-middle =
    A metade central mais { $end ->
        [highest] larga
       *[lowest] estreita
    } é a de { $name }, de { $from } a { $to }.
box-range = Os valores vão de { $low } a { $high }.
box-outliers =
    { $count ->
        [one] Há um ponto atípico, { $furthest }.
       *[other] Há { $count } pontos atípicos; o mais distante é { $furthest }.
    }
box-count =
    Há { box-some }{ $most ->
        [none] { "" }
        [one] , com { $most } valor
       *[other]
            { $least ->
                [none] , com { $most } valores
               *[other] , com { $least } a { $most } valores
            }
    }.
box-disorder = Os números de { $names } estão fora de ordem e podem estar errados.
box-sound = Cada caixa toca seus cinco números, do menor ao maior.
python-not-text = { $text } contém um NUL ou outro código que não é texto. Remova-o.
spec-unfollowed = esta especificação do { $library } usa { $feature }, que não é interpretado aqui
spec-unfollowed-remedy = Informe os valores que ela desenha, como tabela ou documento de gráfico.
spec-repeats = esta especificação do { $library } desenha vários valores no mesmo lugar, ou volta atrás no eixo
spec-repeats-remedy = Informe um valor para cada lugar, em ordem, como tabela ou documento de gráfico.
