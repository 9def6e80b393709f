## What a listener should know about the data

caveat-splits-short =
    { $adjusted ->
        [yes] Com
       *[no] Sem
    } ajuste por { $count ->
        [one] um split
       *[other] { $count } splits
    }.
caveat-a-split = um { $split }
caveat-splits =
    { $adjusted ->
        [yes] Os preços anteriores estão
       *[no] Os preços não estão
    } ajustados por { $named ->
        [none] { $count } splits
       *[other] { $named }
    }.
caveat-splits-among =
    { $adjusted ->
        [yes] Com
       *[no] Sem
    } ajuste por splits em { $names }.
omitted-columns =
    { $count ->
        [one] A coluna { $names } fica de fora; para incluí-la
       *[other] As colunas { $names } ficam de fora; para incluí-las
    }, use { OPTION("column") }.
omitted-measure = Fica de fora a coluna { $heading }, em que { $name } termina com o maior valor, { $value } { DATE($date, form: "on") }; para incluí-la, use { OPTION("column") }.
omitted-ends = Em { $heading }, o maior valor é o de { $highest }, { $high }, e o menor, o de { $lowest }, { $low }.
omitted-whole = Fica de fora a coluna { $heading }, em que { $name } passou de { $first } { DATE($from, form: "on") } para { $value } { DATE($to, form: "on") }; para incluí-la, use { OPTION("column") }.
omitted-largest = A coluna em que { $name } termina com o maior valor é { $heading }, com { $value }.
omitted-groups =
    { $count ->
        [one] O grupo { $name } fica de fora; para incluí-lo
       *[other] { $count } grupos, como { $name }, ficam de fora; para incluí-los
    }, use { OPTION("series") }.
omitted-measures =
    { $count ->
        [one] A medida { $name } fica de fora; para incluí-la, use { OPTION("series") }.
       *[other] { $count } medidas, como { $name }, ficam de fora; para incluí-las, use { OPTION("series") }.
    }
omitted-rows =
    { $count ->
        [one] Uma linha fica de fora: { $place }.
       *[other] { CAPITAL(count-feminine) } linhas ficam de fora (primeira ocorrência: { $place }).
    }
records-name = { $count } linhas por { $heading }
name-of = { $name }, { $what }
records-sums = { $name }, soma por { $heading }
records-total =
    São somadas { $count } linhas{ $value ->
        [none] { "" }
       *[other] , com um total de { $value }
    }.
records-yearly = Contagem anual por { $heading }
import-date-sums = Em { $name }, as linhas de cada data são somadas.
import-date-medians = Em { $name }, cada data tem a mediana das suas linhas.
import-fiscal = Janeiro vem após dezembro com o mesmo ano, então os anos são tomados como anos fiscais.
import-century = O arquivo dá os anos com dois dígitos, então podem ser de { $from } a { $to }.
import-ranks = São posições, então o menor número vem primeiro.
import-corner = O cabeçalho da tabela diz { $unit }.
import-footnote = A nota sob a tabela diz { $unit }.
import-unit = A unidade indicada é { $unit }.
import-row-units = As linhas têm unidades diferentes.
records-blank =
    { $count ->
        [one] Uma linha não tem
       *[other] { CAPITAL(count-feminine) } linhas não têm
    } esse dado.
records-commonest =
    Em { $heading }, o mais comum é { $value }, em { count-feminine } linhas{ $next ->
        [none] { "" }
       *[other] , e depois { $next }, em { $fewer }
    }.
records-span =
    Em { $heading }, vão de { $from } a { $to }{ $peak ->
        [none] { "" }
       *[other] , e o ano mais comum é { $peak }
    }.
records-figure =
    Em { $heading }, a mediana é { $median }, e o maior valor, { $value }{ $name ->
        [none] { "" }
       *[other] , em { $name }
    }.
records-contrast = Em { $heading }, a maior mediana é a de { $highest }, { $high }, e a menor, a de { $lowest }, { $low }.
records-counted = As linhas são contadas por { $heading }.
records-counted-remedy = Escolha outra coluna com { OPTION("x") }.
omitted-total =
    { $value ->
        [none] A linha { $label } fica de fora.
       *[other] { $label }: { $value }.
    }
omitted-subtotal =
    { $value ->
        [none] { $label }
       *[other] { $label } com { $value }
    }
omitted-subtotals =
    { $name ->
        [none] Ficam de fora as linhas que resumem outras: { $totals }.
       *[other] Ficam de fora as linhas que resumem outras, com estes valores em { $name }: { $totals }.
    }
omitted-unreadable = A coluna { $name } fica de fora, pois uma célula como { $text } não é um só número.
import-millions = Valores como { $text } são lidos como milhões, não como minutos ou metros.
makeup-part = { $value } de { $name }
makeup-change = Sua variação { $span } compõe-se de { $parts }.
makeup-level = Seu valor { DATE($date, form: "on") } compõe-se de { $parts }.
omitted-unfilled = Os zeros { span } são tratados como valores ainda não preenchidos.
omitted-multiple = Os valores de { $name } são grandes demais para a unidade indicada no arquivo, por isso são dados como estão escritos.
caveat-approximate = Valores aproximados, tirados de um desenho.
caveat-future = Os valores dos próximos anos ainda não são fatos.
caveat-regrouped =
    Só conta o último { $close ->
        [yes] fechamento
       *[no] valor
    } de cada { unit }.
caveat-basis =
    A curva da carteira { $basis ->
        [holdings] mostra as posições de hoje a preços passados
        [short] é ponderada pelo tempo
       *[long]
            é ponderada pelo tempo, { $dividends ->
                [yes] com
               *[no] sem
            } dividendos: aportes não são ganho, e os valores anteriores não são saldos passados
    }.{ $names ->
        [0] { "" }
       *[other] { " " }Não inclui { $names }.
    }
caveat-dividends = Com dividendos reinvestidos, teve { $move }.
caveat-dividends-one = { $name } teve { $move }
caveat-dividends-among =
    Com dividendos reinvestidos: { $all }{ $unknown ->
        [0] { "" }
       *[other] ; os de { $unknown } são desconhecidos
    }.
caveat-holes =
    { $count ->
        [one] Não há dados
       *[other] Os dados têm { count-feminine } lacunas, a maior
    } entre { DATE($from, form: "the") } e { DATE($to, form: "the") }.
caveat-holes-among = Há lacunas em { $names }.
caveat-pace = Há um ponto por { $before } até { DATE($date, form: "the") } e, depois, um por { $after }.
caveat-missing =
    { $count ->
        [one] Falta o valor { DATE($date, form: "of") }.
       *[other] Faltam { $count } valores.
    }
caveat-missing-from = Faltam valores em { $names }.
caveat-missing-in = { $count } em { $name }
caveat-missing-among = Valores ausentes: { $all }.
marked-as =
    { $meaning ->
        [forecast]
            como { $count ->
                [one] projeção
               *[other] projeções
            }
        [estimate]
            como { $count ->
                [one] estimativa
               *[other] estimativas
            }
        [provisional] como informação preliminar
        [asterisk] com asterisco
        [letters] com “{ $sign }”
       *[footnote] com nota de rodapé
    }
marked =
    O arquivo marca { $count ->
        [1] { DATE($first, form: "the") }
        [2] { DATE($first, form: "the") } e { DATE($last, form: "the") }
       *[other]
            { $run ->
                [yes] os valores { DATE($first, form: "of") } { DATE($last, form: "to") }
               *[no] { $count } valores, o último { DATE($last, form: "on") },
            }
    } { $how }.
marked-among =
    { $names ->
        [0] Os últimos valores estão marcados
        [one] O último valor de { $names } está marcado
       *[other] Os últimos valores de { $names } estão marcados
    } { $how }.
forecast =
    { $figures } { $turn ->
        [none]
            { $way ->
                [up] sobem para
                [down] caem para
               *[flat] terminam em
            }
       *[other] { $turn } e terminam em
    } { $value } { DATE($date, form: "on") }.
forecasts = { $figures } vão até { DATE($date, form: "the") }: { LIST($all, form: "semicolons-and") }.
forecast-figures =
    { $meaning ->
        [forecast] As projeções
        [estimate] As estimativas posteriores
        [future] Os números dos próximos anos
       *[sign] Os números posteriores, marcados { $how },
    }
forecast-turn =
    { $end ->
        [highest] atingem o pico de
       *[lowest] chegam a cair para
    } { $value } { DATE($date, form: "on") }

## Data that may be wrong

doubt-option = { OPTION("skip-doubts") }
    .spoken = a opção skip doubts
doubt-remedy =
    { $skip ->
        [yes]
            ; { doubt-option } deixa { $several ->
                [yes] esses valores
               *[no] esse valor
            } de fora
       *[no] { "" }
    }
doubt-source =
    { $unit ->
        [row]
            { $last ->
                [none] linha { $first }
               *[other] linhas { $first } a { $last }
            }
        [record]
            { $last ->
                [none] registro { $first }
               *[other] registros { $first } a { $last }
            }
        [column]
            { $last ->
                [none] coluna { $first }
               *[other] colunas { $first } a { $last }
            }
       *[line]
            { $last ->
                [none] linha { $first }
               *[other] linhas { $first } a { $last }
            }
    }
doubt-place =
    { $source ->
        [none] { DATE($date, form: "on") }
       *[other] ({ $source })
    }
doubt-stake =
    { $effect ->
        [last] , e disso depende o último valor
        [first] , e disso depende o início
        [highest] , e disso depende a máxima
        [lowest] , e disso depende a mínima
        [everything] , e disso dependem todos os pontos
        [figures] , e portanto nos seus números
       *[slight] { "" }
    }
doubt-short =
    Pode haver erro nos dados { $place }{ $more ->
        [0] { "" }
        [1] { " " }e em mais um lugar
       *[other] { " " }e em mais { $more } lugares
    }{ doubt-stake }{ doubt-remedy }.
doubt-long =
    Pode haver erro nos dados { $place }: { $cause }.{ $others ->
        [0] { "" }
       *[other] { " " }Também pode haver erro { $others }.
    } Sem { $several ->
        [yes] esses valores
       *[no] esse valor
    }, { $change }{ doubt-remedy }.
doubt-more-places =
    em mais { $count ->
        [one] um lugar
       *[other] { $count } lugares
    }
doubt-for =
    de { $names }{ $place ->
        [none] { "" }
       *[other] { " " }{ $place }
    }
doubt-figure =
    { $date ->
        [none] { $value }
       *[other] { $value } { DATE($date, form: "on") }
    }
doubt-scale =
    { $count ->
        [one] { $figure } é
       *[other] { $count } valores, a partir de { $figure }, são
    } cerca de { $factor } vezes { $larger ->
        [yes]
            { $count ->
                [one] maior
               *[other] maiores
            }
       *[no]
            { $count ->
                [one] menor
               *[other] menores
            }
    } que { $other ->
        [none] os valores vizinhos
       *[other] outro valor ({ $other })
    }
doubt-placeholder = { $figure } parece estar no lugar de um valor ausente
doubt-spike = { $figure } destoa dos valores de antes e de depois
doubt-outside-bar = { $figure } está fora da própria mínima e máxima, { $low } e { $high }
doubt-bar-scale =
    { $figure } tem { $end ->
        [highest] máxima
       *[lowest] mínima
    } de { $value }
doubt-unit =
    o valor{ $date ->
        [none] { "" }
       *[other] { " " }{ DATE($date, form: "of") }
    } está em { $unit ->
        [none] porcentagem
       *[other] { $unit }
    }, ao contrário dos demais
doubt-stray-date = a data, { $date }, está longe das datas das linhas vizinhas
doubt-repeated-date =
    consta { $figure }, mas { $other ->
        [none] outra linha traz { $value }
       *[other] também { $value } ({ $other })
    }
doubt-date-order =
    é só por esse dado que as datas são lidas com o { $day-first ->
        [yes] dia
       *[no] mês
    } primeiro
doubt-then-order =
    todas as datas são lidas com o { $day-first ->
        [yes] mês
       *[no] dia
    } primeiro
doubt-then-end =
    o { $latest ->
        [yes] último
       *[no] primeiro
    } valor é { $value }, { DATE($date, form: "on") }
doubt-then-extreme = a { $extreme } é { $value }
doubt-then-nothing = não resta nada para mostrar
doubt-then-same = o início, o fim, a { $high } e a { $low } não mudam
