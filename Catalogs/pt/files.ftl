## Errors, notes and questions. A place may be "linha" or "registro", so it takes no article.

problem =
    { $file ->
        [none]
            { $place ->
                [none] { $text }
               *[other] { $place }: { $text }
            }
       *[other]
            { $place ->
                [none] { $file }: { $text }
               *[other] { $file }, { $place }: { $text }
            }
    }
problem-files =
    { $file }{ $others ->
        [0] { "" }
        [one] { " " }e mais { $others } arquivo
       *[other] { " " }e mais { $others } arquivos
    }
problem-place =
    { $unit ->
        [row] linha
        [record] registro
        [column] coluna
       *[line] linha
    } { $number }
problem-clause =
    { $opens ->
        [yes] { CAPITAL($cause) }.
       *[no] { $cause }.
    }
problem-names = Os nomes são { $names }.
standard-output = Saída padrão
system-error =
    { $reason ->
        [missing] arquivo ou diretório inexistente
        [denied] permissão negada
        [forbidden] operação não permitida
        [folder] é um diretório
        [no-folder] não é um diretório
        [full] não há espaço no dispositivo
        [quota] cota de disco excedida
        [large] arquivo grande demais
        [read-only] sistema de arquivos somente para leitura
        [long-name] nome de arquivo longo demais
        [many-files] há arquivos abertos demais
       *[device] erro de entrada ou saída
    }
-give = use
-add =
    { SURFACE() ->
        [app] use
       *[other] acrescente
    }
-output =
    { SURFACE() ->
        [python] { OPTION("output") }
       *[other] -o
    }
option-opening =
    { SURFACE() ->
        [app] { CAPITAL($option) }
       *[other] { $option }
    }

## Files that cannot be read

import-download-again = Baixe-o de novo.
import-unreadable = não foi possível ler: { $reason }
import-unreadable-remedy = Confira o nome e as permissões.
import-empty = o arquivo está vazio
import-binary = isto não é texto nem planilha
import-binary-remedy = Exporte os dados como CSV, JSON ou xlsx; para UTF-16, { -give } { $option }.
import-web-page = isto é uma página da web ou outro HTML, e não dados
import-web-page-remedy = Entre no site e exporte os dados como CSV.
import-pdf = isto é um documento PDF, e não dados
import-pdf-remedy = Exporte os dados como CSV.
import-old-workbook = esta é uma pasta de trabalho do Excel antiga, binária ou protegida
import-old-workbook-remedy = Salve-a como xlsx sem senha, ou como CSV.
import-locked = o arquivo está protegido por senha
import-locked-remedy = Salve-o ou extraia-o sem senha.
import-unknown-packing = o arquivo está compactado de forma incomum
import-unknown-packing-remedy = Descompacte-o.
import-not-a-workbook = este arquivo compactado não é uma pasta de trabalho, e contém { $files }
import-not-a-workbook-remedy = Descompacte-o e informe a pasta ou um dos arquivos.
import-server-message = isto é uma mensagem, e não dados. Ela diz { $text }
import-statement =
    isto lista as { $trades ->
        [yes] operações
       *[no] posições
    } de uma conta, e não preços ao longo do tempo
import-statement-remedy =
    { SURFACE() ->
        [app] Escolha-o com { OPTION("holdings") }
       *[other] Passe-o para audiograph portfolio
    }, ou faça o gráfico de uma das colunas com { OPTION("column") }.
import-no-data = não há linhas de dados
import-no-data-remedy = Exporte um período que tenha dados.
import-no-numbers = nenhuma coluna contém números
import-no-numbers-remedy = Confira a exportação, ou indique o separador com { OPTION("delimiter") }.
import-only-identifiers = não há o que pôr no gráfico, pois os únicos números são os identificadores em { $column }
import-only-identifiers-remedy = Se forem valores, indique a coluna com { OPTION("column") }.
import-no-values = a coluna { $column } não tem valores
import-no-values-remedy = Escolha outra com { OPTION("column") }.
import-damaged-archive = os dados compactados estão corrompidos ou truncados
import-damaged-workbook = a pasta de trabalho está corrompida
import-invalid-json = isto não é JSON válido
import-truncated-json = o JSON está truncado
import-uneven-json = a lista { $name } não tem um valor para cada data
import-unknown-encoding = { $name } não é uma codificação conhecida
import-unknown-encoding-remedy = Use { OPTION("encoding") } com um nome como windows-1252.
import-invalid-text = o texto não é { $encoding } válido, ou está truncado
import-not-utf8 = o texto não é UTF-8 válido
import-encoding-remedy =
    { SURFACE() ->
        [app] Em que tipo de escrita está o arquivo?
       *[other] Indique a codificação certa com { OPTION("encoding") }.
    }
import-open-quote = há aspas que não se fecham; o arquivo pode estar truncado
import-unclear-value = não está claro qual campo é o valor
import-unclear-value-remedy = Envie um número por linha, ou use { OPTION("column") }.
import-mixed-currencies = a moeda muda de { $old } para { $new }
import-mixed-currencies-remedy = Mantenha uma só moeda em cada série.
import-mixed-units = a unidade muda de { $old } para { $new }
import-mixed-units-remedy = Mantenha uma só unidade em cada série.
import-unknown-name =
    a { $kind ->
        [series] série
        [sheet] planilha
       *[column] coluna
    } { $name } não existe
import-limit =
    { $limit ->
        [rows]
            o arquivo passa do limite de { $most ->
                [many] { $most } de
               *[other] { $most }
            } linhas
        [series] o arquivo passa do limite de { $most } séries
        [lineBytes] a linha passa do limite de { $most } megabyte
        [columns] a linha passa do limite de { $most } colunas
        [jsonDepth] o JSON passa do limite de { $most } níveis de aninhamento
        [jsonBytes] o JSON passa do limite de { $most } megabytes
        [jsonValues]
            o JSON passa do limite de { $most ->
                [many] { $most } de
               *[other] { $most }
            } valores em uma lista
        [jsonMembers]
            o JSON passa do limite de { $most ->
                [many] { $most } de
               *[other] { $most }
            } chaves
        [jsonTextBytes] um valor do JSON passa do limite de { $most } megabytes
        [memory] o JSON é grande demais para caber na memória
        [packing] descompactados, os dados passam do limite de { $most } vezes o próprio tamanho
       *[unpackedBytes] { import-limit-size }
    }
import-limit-size =
    os dados passam do limite de { $most } { $most ->
        [one] gigabyte
       *[other] gigabytes
    }
import-limit-remedy =
    { $limit ->
        [packing] Se for o arquivo certo, descompacte-o primeiro.
       *[other] { import-markup-remedy }
    }
import-empty-cell = uma célula vazia
import-stray-quote = um campo continua depois de fechar as aspas
import-stray-quote-remedy = Corrija a linha, ou { -add } { OPTION("skip-bad-rows") }.
import-too-few-fields = { import-too-many-fields }; pode estar truncada
import-too-few-fields-remedy = Baixe o arquivo de novo, ou { -add } { OPTION("skip-bad-rows") }.
import-too-many-fields =
    a linha tem { $found } { $found ->
        [one] campo
       *[other] campos
    }, em vez de { $expected }
import-too-many-fields-remedy = Ponha entre aspas os campos que contêm o separador, ou { -add } { OPTION("skip-bad-rows") }.
import-not-a-number = { $text } na coluna { $column } não é um número
import-not-a-number-remedy = Corrija o valor, { -give } { OPTION("decimal") } se o separador decimal for outro, ou { -add } { OPTION("skip-bad-rows") }.
import-out-of-range = { $text } é grande ou pequeno demais para o gráfico
import-out-of-range-remedy = Corrija o valor, ou { -add } { OPTION("skip-bad-rows") }.
import-not-a-date = { $text } na coluna { $column } não é uma data como as outras
import-not-a-date-remedy = Corrija a data, { -give } { OPTION("date-order") } se a ordem for outra, ou { -add } { OPTION("skip-bad-rows") }.

## What was guessed or left out in reading a file

import-rows =
    { count-feminine } { $count ->
        [one] linha
       *[other] linhas
    }
import-date-order =
    com o { $order ->
        [dmy] dia
        [mdy] mês
       *[ymd] ano
    } primeiro
import-ambiguous-dates = Datas como { $example } são ambíguas, e foram lidas { $order }.
import-ambiguous-decimal =
    Números como { $example } são ambíguos, e foram lidos com { $mark ->
        [point] ponto decimal e vírgula
       *[comma] vírgula decimal e ponto
    } para os milhares.
import-guess-remedy =
    { SURFACE() ->
        [app]
            { $about ->
                [decimal] Qual é o separador decimal?
               *[date-order] Em que ordem estão as datas?
            }
       *[other] Se não for isso, use { $option }.
    }
import-guessed-encoding = O texto foi lido como { $encoding }.
import-guessed-encoding-remedy = Se algum nome estiver errado, { -give } { OPTION("encoding") }.
import-guessed-prices = Sem cabeçalho, a coluna { $column } foi entendida como fechamento, pois quatro colunas se comportam como abertura, máxima, mínima e fechamento.
import-only-adjusted = Os valores são fechamentos ajustados, da coluna { $column }.
import-repeated-dates =
    Há data repetida em { $rows }, a começar por { $first }, com { $differ ->
        [yes] valor diferente. Vale a última linha de cada data.
       *[no] o mesmo valor. Cada data conta uma só vez.
    }
import-repeated-times = Há horário repetido em { $rows }, a começar por { $first }. Tudo foi mantido, em ordem.
import-more-warnings = Outros avisos desse tipo, de outras séries: { $count }.
import-bad-rows =
    { $count ->
        [one] Foi ignorada uma linha ilegível ({ import-first-place })
       *[other] Foram ignoradas { count-feminine } linhas ilegíveis (primeira ocorrência: { import-first-place })
    }: { $cause }.
import-first-place =
    { $place ->
        [none] início do arquivo
       *[other] { $place }
    }
import-skipped-rows =
    { $count ->
        [one] Foi ignorada uma linha ({ $place })
       *[other] Foram ignoradas { count-feminine } linhas (primeira ocorrência: { $place })
    }: { $reason }.
import-skipped = Trecho ignorado, { $place }: { $reason }.
import-unreadable-extras =
    { $count ->
        [one] Uma célula ilegível, ao lado dos valores do gráfico, fica de fora (
       *[other] { CAPITAL(count-feminine) } células ilegíveis, ao lado dos valores do gráfico, ficam de fora (primeira ocorrência:{ " " }
    }{ $place }, coluna { $column }).
import-possibly-cut-off = O último valor, { $text } ({ $place }), pode estar truncado: é curto, e o arquivo termina ali.
import-undated = Não foi possível ler a coluna { $column } como datas; os pontos seguem a ordem do arquivo.
import-other-sheets = Foi lida a planilha { $sheet }.
import-other-columns =
    { $count ->
        [1] Foi lida a coluna
       *[other] Foram lidas as colunas
    } { $columns }.
import-others-remedy = Escolha { $others } com { $option }.
import-empty-series = Fica de fora, por não ter valores: { $names }.
import-zero-prices = O preço zero foi entendido como ausente em { $rows } (primeira ocorrência: { $place }).
import-skipped-columns = Fica de fora, por não ser um período próprio: { $names }.
import-local-midnights = Os horários são a meia-noite local escrita em UTC; por isso, cada um leva a data do dia seguinte.
import-live-row = A linha mais recente é uma cotação em tempo real, e substitui a linha do mesmo dia, semana ou mês.
skipped-preamble = texto antes dos dados
skipped-blank = em branco
skipped-comment = comentário
skipped-header = cabeçalho repetido
skipped-text = texto que não é dado
skipped-table = parte de uma segunda tabela
skipped-total = um total
skipped-event = dividendo ou split, e não preço
skipped-doubted = dados que podem estar errados
skipped-period = período de duração diferente da que é lida, em { skipped-periods }
skipped-periods =
    { $length ->
        [day] dias
        [week] semanas
        [month] meses
        [quarter] trimestres
        [half] semestres
       *[year] anos
    }

## Holdings that are not understood

ledger-unknown-columns =
    não se sabe qual coluna contém { $role ->
        [name] os nomes dos ativos
       *[quantity] as quantidades
    }. O arquivo tem { LIST($columns, form: "semicolons-and") }
ledger-unknown-columns-remedy =
    { SURFACE() ->
        [app] Qual é?
       *[other]
            Use { OPTION("role") } com o número dela, como em { $role ->
                [name] 2=name
               *[quantity] 2=quantity
            }.
    }
ledger-long = o arquivo passa do limite de { $most } linhas para posições
ledger-long-remedy = Exporte menos contas, ou as posições em vez das operações.
ledger-column =
    a coluna { $number }{ $heading ->
        [none] { "" }
       *[other] { " " }({ $heading })
    }
ledger-remedy =
    { SURFACE() ->
        [app] O que é essa coluna?
       *[other] Resolva com { LIST($answers, form: "or") }.
    }
ledger-assumed-quantity = A coluna { $number } foi entendida como número de ações, mas pode ser dinheiro.
ledger-purchases = { CAPITAL($column) } traz as mesmas quantidades em várias datas, e elas foram somadas como compras. Se forem o que você tinha, inclua uma coluna de valores.
ledger-snapshots = { CAPITAL($column) } foi entendida como o que você tinha em cada data, e não como o que pagou.
ledger-paid = { CAPITAL($column) } foi entendida como o que você pagou em cada data, e não como o que tem.
ledger-added-across = { CAPITAL($column) } não foi entendida, e as linhas que diferem nela foram somadas.
ledger-unknown-figure = { CAPITAL($column) } não foi entendida e fica de fora.
ledger-marked-sold =
    A linha { $line } está marcada como { $word }{ $out ->
        [yes] ; por isso, as linhas como ela ficam de fora
       *[no] , mas conta como posição em carteira
    }.
ledger-total = A linha { $line } é igual à soma de outras, e fica de fora por ser o total delas.
ledger-uncounted = A linha { $line }, { $name }, tem valor, mas não quantidade, e conta como posição.
ledger-terms =
    A linha { $line } foi entendida como { $unit ->
        [face] título de renda fixa, cotado em percentual do valor de face
       *[contracts] opção sobre 100 ações
    }.
ledger-written = A linha { $line }, { $name }, foi entendida como opção que você vendeu como lançador, pois não há compra antes dela.
ledger-none = não foram encontradas posições nem operações
ledger-currency =
    { $currency ->
        [none] Os valores podem estar todos na mesma moeda, mas, para { $column }, foi adotada a moeda de cada linha.
       *[other] A moeda de outro cabeçalho, { $currency }, foi adotada para toda { $column }.
    }
-role =
    { $role ->
        [none] de sentido desconhecido
        [date] a data
        [action] o tipo de operação
        [account] a conta
        [level] o nível de detalhe
        [status] a situação
        [symbol] o código do ativo
        [isin] o ISIN
        [name] o nome
        [description] uma descrição
        [currency] a moeda
        [sumCurrency] a moeda dos totais
        [quantity] a quantidade
        [filled] a quantidade executada
        [price] o preço
        [quote] o preço atual
        [value] o valor
        [amount] o valor pago ou recebido
        [debit] o valor pago
        [credit] o valor recebido
        [balance] o saldo
        [fee] uma taxa
        [cost] o custo total
        [costEach] o custo unitário
        [anyCost] o custo
        [gain] o ganho
        [dayChange] a variação do dia
        [dayPercent] a variação percentual do dia
        [priceChange] a variação do preço
        [multiplier] o multiplicador
        [strike] o preço de exercício
        [expiry] o vencimento
        [effect] a indicação de abertura ou encerramento da posição
        [sort] o tipo de ativo
       *[ignored] desnecessária
    }
inspect-holdings =
    { $kind ->
        [trades] Operações, em
        [snapshots] Posições em várias datas, as mais recentes em
       *[positions] Posições, em
    } { inspect-securities }.
inspect-securities =
    { $count } { $count ->
        [one] ativo
       *[other] ativos
    }
inspect-holdings-column = A coluna { $number }, { $heading }, é { -role }.
app-role = A coluna { $column } é { -role }

## Bank statements

balance-extreme =
    { balance-end } { $value }, { $unit ->
        [none] { DATE($date, form: "on") }
        [day] durante o dia, { DATE($date, form: "on") }
       *[other] { unit-in } até { DATE($date, form: "the") }
    }.
balance-end =
    O { $end ->
        [highest] maior
       *[lowest] menor
    } saldo foi
balance-overdrawn =
    Ficou negativo { $throughout ->
        [yes] o tempo todo
       *[no] por algum tempo
    }.
balance-overdraft =
    { $first ->
        [none]
            { $spell ->
                [open] Está negativo desde { DATE($from, form: "the") }.
               *[other] Ficou negativo { balance-spell }.
            }
       *[other]
            { $spell ->
                [open] Está negativo, e já ficou assim { balance-times }: a primeira { DATE($first, form: "on") }, e agora desde { DATE($from, form: "the") }.
               *[other] Ficou negativo { balance-times }: a primeira { DATE($first, form: "on") }, e a última { balance-spell }.
            }
    }
balance-times = { count-feminine } vezes
balance-spell =
    { $spell ->
        [day] durante parte do dia, { DATE($from, form: "on") }
       *[closed] { DATE($from, form: "of") } até { DATE($to, form: "the") }
    }
doubt-unbalanced = os lançamentos não levam ao saldo de { $figure }, e pode faltar uma linha
bank-balance = Saldo
bank-running-total = Total acumulado
bank-account = Conta { $number }
bank-accounts = O arquivo tem { count-feminine } contas, lidas em separado. Início de cada uma: { $places }.
bank-no-balance = Nenhum saldo foi encontrado. Este é o total acumulado dos lançamentos, a partir de zero.
bank-unsigned = estes são lançamentos sem saldo, e a { bank-column } não mostra quais são entradas e quais são saídas
bank-unsigned-remedy =
    Exporte-os com o saldo, ou faça o gráfico dos valores como estão com { $option }.{ $sums ->
        [none] { "" }
       *[other] { " " }{ $sums } faz a soma.
    }
bank-unproved = o saldo na { bank-column } não bate com os lançamentos; pode haver linhas faltando ou contas misturadas
bank-unproved-remedy = Exporte todas as linhas de uma só conta, ou faça o gráfico do saldo como está com { $option }.
bank-payments = Os valores na { bank-column } são lançamentos avulsos, e não um saldo.
bank-split = Eles estão divididos em séries pela { bank-column }.
bank-column =
    coluna { $number }{ $name ->
        [none] { "" }
       *[other] { " " }({ $name })
    }
bank-late-rows =
    { $count ->
        [one] Uma linha ({ $place }) tem data anterior à daquela de que seu saldo decorre, e conta no dia daquela.
       *[other] { CAPITAL(count-feminine) } linhas (primeira ocorrência: { $place }) têm data anterior à daquelas de que seus saldos decorrem, e contam nos dias daquelas.
    }
bank-unheaded = estes são lançamentos sem cabeçalho, e nenhuma coluna de números se confirma como saldo
bank-unheaded-remedy = Faça o gráfico de uma delas como está com { LIST($answers, form: "or") }.
skipped-no-balance = sem saldo, como um lançamento pendente
skipped-undated = sem data
inspect-bank =
    Extrato bancário{ $steps ->
        [0] , a julgar pelos cabeçalhos
       *[other] : o saldo acompanha os lançamentos em { $proved } de { $steps } passos
    }. Cada ponto é o saldo ao fim de um dia.
inspect-bank-total = Extrato bancário sem saldo. Cada ponto é o total dos lançamentos até o fim de um dia.
inspect-bank-column =
    A coluna { $number }{ $name ->
        [none] { "" }
       *[other] , { $name },
    } é { inspect-bank-role }, { $reason }.
inspect-bank-role =
    { $role ->
        [balance] o saldo
        [account] a conta
       *[amount] a entrada ou saída de dinheiro
    }

## File formats

import-suspect-encoding = O texto foi lido como { $encoding }, o que pode ser a causa. Nesse caso, { -give } { OPTION("encoding") }.
import-markup-size = o arquivo passa do limite de { $most } megabytes para OFX e HTML
import-markup-depth = as tags do arquivo têm mais de { $most } níveis de aninhamento
import-markup-remedy = Confira se este é o arquivo certo, ou exporte menos dados.
ofx-stray-tag = a tag { $tag } fecha algo que não foi aberto
ofx-cut-off = o OFX não tem fim; o arquivo pode estar truncado
ofx-no-statement = este arquivo OFX não contém lançamentos, posições nem saldo
ofx-no-statement-remedy = Baixe um extrato da conta, de um período que tenha dados.
ofx-missing = { $parent } não tem { $tag }
ofx-bad-value =
    { $text } em { $tag } não é { $kind ->
        [date] uma data
       *[number] um número
    }
ofx-remedy = Baixe-o de novo, ou exporte-o como CSV.
ofx-no-balance = o extrato não informa o saldo
ofx-no-balance-remedy = Faça o gráfico dos lançamentos com { $option }.
ofx-repeated-account = o arquivo tem vários extratos da mesma conta
ofx-repeated-account-remedy = Use { OPTION("sheet") } para escolher entre { $names }.
ofx-account =
    { $kind ->
        [checking] Conta corrente
        [savings] Poupança
        [card] Cartão
        [investment] Investimentos
       *[other] Conta
    } { $number }
ofx-other-accounts = O arquivo tem várias contas. Foi feita a leitura de { $names }.
ofx-no-positions = { $name } lista operações, mas não posições, e fica de fora.
ofx-unlisted = O arquivo não lista posições; por isso, o que foi comprado antes do primeiro lançamento não é contado.
ofx-uncounted =
    O { $balance ->
        [margin] saldo de margem
        [short] saldo de posições vendidas
       *[cash] caixa
    } de { $amount } ({ $place }) não é contado.
ofx-swept-cash = O caixa disponível ({ $place }) é igual a um fundo cotado a 1 e, por isso, conta uma só vez.
ofx-balance-apart = Os saldos são calculados a partir do de { $date }, mas os lançamentos vão até { $end }. Se faltar algum nesse intervalo, todos os saldos estarão errados pela soma do que falta.
ofx-converted =
    { $count ->
        [one] Um valor em outra moeda foi convertido pelo câmbio do próprio arquivo ({ $place }).
       *[other] { $count } valores em outras moedas foram convertidos pelo câmbio do próprio arquivo (primeira ocorrência: { $place }).
    }
import-hidden-rows =
    { $count ->
        [one] Uma linha oculta de { $sheet } foi lida com as demais ({ $place }).
       *[other] { CAPITAL(count-feminine) } linhas ocultas de { $sheet } foram lidas com as demais (primeira ocorrência: { $place }).
    }
import-hidden-rows-remedy = Exclua as que não devem contar.
import-uncalculated =
    { $count ->
        [one] Uma fórmula em { $sheet } nunca foi calculada e foi lida como vazia ({ $place }).
       *[other] { CAPITAL(count-feminine) } fórmulas em { $sheet } nunca foram calculadas e foram lidas como vazias (primeira ocorrência: { $place }).
    }
import-uncalculated-remedy = Abra o arquivo em um programa de planilhas, recalcule e salve.
html-table = Tabela { $number }
html-cut-off = A página termina dentro de { $table }, cuja última linha pode estar truncada.

## Names that a file does not give

import-untitled = A série
import-column = Coluna { $number }
import-unlabeled = Sem rótulo
import-label = { $part } em { $group }
import-pair = { $first }–{ $second }
import-labels = { LIST($labels, form: "commas") }
import-part = { $whole } { $column }
request-namesake = { $name } ({ $origin })

## The inspect command

inspect-series =
    { $name }: { inspect-points }{ $missing ->
        [0] { "" }
       *[other] , { $missing } sem valor
    }, { $span }.
inspect-points = { points }
inspect-split =
    { $adjusted ->
        [yes] Com
       *[no] Sem
    } ajuste por um { split-named }, { DATE($date, form: "on") }.
inspect-more-series =
    E mais { count-feminine } { $count ->
        [one] série
       *[other] séries
    }.
inspect-warning = Aviso: { $warning }
inspect-format =
    { $format ->
        [delimited] Texto em { inspect-encoding }. Separador: { $delimiter }.
        [json] JSON em { inspect-encoding }.
        [ofx] OFX, conta { $sheet }.
        [html] HTML, tabela { $sheet }.
       *[other] Pasta de trabalho, planilha { $sheet }.
    }
inspect-encoding =
    { $encoding }{ $compressed ->
        [yes] , compactado
       *[no] { "" }
    }
import-delimiter =
    { $name ->
        [comma] vírgula
        [semicolon] ponto e vírgula
        [tab] tabulação
        [bar] barra vertical
       *[space] espaço
    }
import-unread-figure = Uma célula como { $text } não é lida como número. Escreva um número simples, como 25,5 ou 25.5, conforme o resto do arquivo.
inspect-keys = Os nomes vêm das chaves.
inspect-header =
    { $place ->
        [none] Sem cabeçalho.
       *[other] Cabeçalho: { $place }.
    }
inspect-transposed = As datas ficam nas colunas, e cada linha é uma série.
inspect-column =
    A coluna { $number }{ $name ->
        [none] { "" }
       *[other] , { $name },
    } é { inspect-role }, { $reason }.
inspect-role =
    { $role ->
        [date] a data
        [time] o horário
        [year] o ano
        [quarter] o trimestre
        [month] o mês
        [week] a semana
        [day] o dia
        [hour] a hora
        [minute] o minuto
        [open] a abertura
        [high] a máxima
        [low] a mínima
        [close] o fechamento
        [last] o último preço
        [price] o preço
        [adjustedClose] o fechamento ajustado
        [value] o valor
        [volume] o volume
        [symbol] o código do ativo
        [name] o nome
        [currency] a moeda
        [unit] a unidade
        [split] o split
        [dividend] o dividendo
        [label] o rótulo
       *[other] outro dado
    }
inspect-reason =
    { $reason ->
        [heading] pelo cabeçalho
        [content] pelo conteúdo
        [behaviour] pelo comportamento dos valores
        [option] conforme pedido
       *[unused] sem uso
    }
inspect-unused = Sem uso: { $names }.
inspect-order =
    As linhas { inspect-row-order }{ $dates ->
        [none] { "" }
       *[other] , e as datas são escritas { $dates }
    }.
inspect-row-order =
    { $rows ->
        [ascending] vão da mais antiga à mais recente
        [descending] vão da mais recente à mais antiga
       *[unordered] estão fora de ordem
    }
inspect-decimal =
    Os números têm { $mark ->
        [point] ponto
       *[comma] vírgula
    } decimal.
inspect-places =
    { $unit ->
        [row] linhas
        [record] registros
        [column] colunas
       *[line] linhas
    } { $first } a { $last }
inspect-more-skipped =
    { $count ->
        [one] Mais uma linha foi ignorada.
       *[other] Mais { count-feminine } linhas foram ignoradas.
    }
