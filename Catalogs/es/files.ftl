## Errors, notes and questions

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
    { $others ->
        [0] { $file }
        [one] { $file } y otro archivo
       *[other] { $file } y otros { $others } archivos
    }
# A record is an "entrada", so that every place takes "la".
problem-place =
    { $unit ->
        [row] fila
        [record] entrada
        [column] columna
       *[line] línea
    } { $number }
problem-clause =
    { $opens ->
        [yes] { CAPITAL($cause) }.
       *[no] { $cause }.
    }
problem-names = Los nombres son { $names }.
standard-output = Salida estándar
system-error =
    { $reason ->
        [missing] no existe el archivo o la carpeta
        [denied] permiso denegado
        [forbidden] operación no permitida
        [folder] es una carpeta
        [no-folder] no es una carpeta
        [full] no queda espacio en el dispositivo
        [quota] se superó la cuota de disco
        [large] archivo demasiado grande
        [read-only] sistema de archivos de solo lectura
        [long-name] nombre de archivo demasiado largo
        [many-files] demasiados archivos abiertos
       *[device] error de entrada o salida
    }
-give =
    { SURFACE() ->
        [app] use
       *[other] indique
    }
-add =
    { SURFACE() ->
        [app] use
       *[other] añada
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

import-download-again = Vuelva a descargarlo.
import-unreadable = no se puede leer: { $reason }
import-unreadable-remedy = Revise el nombre y los permisos.
import-empty = el archivo está vacío
import-binary = no es texto ni un libro de hojas de cálculo
import-binary-remedy = Exporte los datos como CSV, JSON o xlsx; si es UTF-16, { -give } { $option }.
import-web-page = es una página web u otro HTML, no datos
import-web-page-remedy = Inicie sesión en el sitio y exporte los datos como CSV.
import-pdf = es un documento PDF, no datos
import-pdf-remedy = Exporte los datos como CSV.
import-old-workbook = es un libro de Excel antiguo, binario o protegido
import-old-workbook-remedy = Guárdelo como xlsx sin contraseña, o como CSV.
import-locked = el archivo está protegido con contraseña
import-locked-remedy = Guárdelo o descomprímalo sin contraseña.
import-unknown-packing = el archivo está comprimido de una forma poco habitual
import-unknown-packing-remedy = Descomprímalo.
import-not-a-workbook = este archivo comprimido no es un libro de hojas de cálculo, y contiene { $files }
import-not-a-workbook-remedy = Descomprímalo e indique la carpeta o un archivo.
import-server-message = es un mensaje, no datos. Dice { $text }
import-statement =
    contiene las { $trades ->
        [yes] operaciones
       *[no] posiciones
    } de una cuenta, no precios a lo largo del tiempo
import-statement-remedy =
    { SURFACE() ->
        [app] Elíjalo con { OPTION("holdings") }
       *[other] Páselo a audiograph portfolio
    }, o represente una de sus columnas con { OPTION("column") }.
import-no-data = no hay filas de datos
import-no-data-remedy = Exporte un periodo que tenga datos.
import-no-numbers = ninguna columna contiene números
import-no-numbers-remedy = Revise la exportación, o indique el separador con { OPTION("delimiter") }.
import-only-identifiers = no hay nada que representar, porque los únicos números son los identificadores de { $column }
import-only-identifiers-remedy = Si son cifras, indique la columna con { OPTION("column") }.
import-no-values = la columna { $column } no tiene valores
import-no-values-remedy = Elija otra con { OPTION("column") }.
import-damaged-archive = los datos comprimidos están dañados o cortados
import-damaged-workbook = el libro está dañado
import-invalid-json = no es JSON válido
import-truncated-json = el JSON está cortado
import-uneven-json = la lista { $name } no tiene un valor por cada fecha
import-unknown-encoding = { $name } no es una codificación conocida
import-unknown-encoding-remedy = Indique en { OPTION("encoding") } un nombre como windows-1252.
import-invalid-text = el texto no es { $encoding } válido, o está cortado
import-not-utf8 = el texto no es UTF-8 válido
import-encoding-remedy =
    { SURFACE() ->
        [app] ¿En qué tipo de escritura está el archivo?
       *[other] Indique la codificación correcta con { OPTION("encoding") }.
    }
import-open-quote = unas comillas no se cierran, así que el archivo puede estar cortado
import-unclear-value = no está claro qué campo es el valor
import-unclear-value-remedy = Envíe un número por línea, o indique { OPTION("column") }.
import-mixed-currencies = la moneda cambia de { $old } a { $new }
import-mixed-currencies-remedy = Use una sola moneda en cada serie.
import-mixed-units = la unidad cambia de { $old } a { $new }
import-mixed-units-remedy = Use una sola unidad en cada serie.
import-unknown-name =
    no existe la { $kind ->
        [series] serie
        [sheet] hoja
       *[column] columna
    } { $name }
import-limit =
    { $limit ->
        [rows] el archivo supera el límite de { $most } filas
        [series] el archivo supera el límite de { $most } series
        [lineBytes] la línea supera el límite de { $most } megabyte
        [columns] la fila supera el límite de { $most } columnas
        [jsonDepth] el JSON supera el límite de { $most } niveles de anidación
        [jsonBytes] el JSON supera el límite de { $most } megabytes
        [jsonValues] el JSON supera el límite de { $most } valores en una lista
        [jsonMembers] el JSON supera el límite de { $most } claves
        [jsonTextBytes] un valor del JSON supera el límite de { $most } megabytes
        [memory] el JSON no cabe en la memoria
        [packing] los datos descomprimidos superan el límite de { $most } veces su tamaño
       *[unpackedBytes] { import-limit-size }
    }
import-limit-size =
    los datos superan el límite de { $most ->
        [one] un gigabyte
       *[other] { $most } gigabytes
    }
import-limit-remedy =
    { $limit ->
        [packing] Si es el archivo correcto, descomprímalo antes.
       *[other] Compruebe que es el archivo correcto, o exporte menos datos.
    }
import-empty-cell = una celda vacía
import-stray-quote = un campo continúa tras sus comillas de cierre
import-stray-quote-remedy = Corrija la fila, o { -add } { OPTION("skip-bad-rows") }.
import-too-few-fields =
    la fila tiene { $found ->
        [one] un campo
       *[other] { $found } campos
    }, no { $expected }, así que puede estar cortada
import-too-few-fields-remedy = Vuelva a descargar el archivo, o { -add } { OPTION("skip-bad-rows") }.
import-too-many-fields =
    la fila tiene { $found ->
        [one] un campo
       *[other] { $found } campos
    }, no { $expected }
import-too-many-fields-remedy = Ponga entre comillas los campos que contengan el separador, o { -add } { OPTION("skip-bad-rows") }.
import-not-a-number = { $text }, en la columna { $column }, no es un número
import-not-a-number-remedy = Corríjalo, { -give } { OPTION("decimal") } si su separador decimal es otro, o { -add } { OPTION("skip-bad-rows") }.
import-out-of-range = { $text } es demasiado grande o demasiado pequeño para representarlo
import-out-of-range-remedy = Corríjalo, o { -add } { OPTION("skip-bad-rows") }.
import-not-a-date = { $text }, en la columna { $column }, no es una fecha como las demás
import-not-a-date-remedy = Corríjala, { -give } { OPTION("date-order") } si su orden es otro, o { -add } { OPTION("skip-bad-rows") }.

## What was guessed or left out in reading a file

import-rows =
    { $count ->
        [one] una fila
       *[other] { $count } filas
    }
import-date-order =
    con el { $order ->
        [dmy] día
        [mdy] mes
       *[ymd] año
    } primero
import-ambiguous-dates = Las fechas como { $example } son ambiguas, y se leyeron { $order }.
import-ambiguous-decimal =
    Los números como { $example } son ambiguos, y se leyeron con { $mark ->
        [point] punto decimal y coma
       *[comma] coma decimal y punto
    } para los miles.
import-guess-remedy =
    { SURFACE() ->
        [app]
            { $about ->
                [decimal] ¿Cuál es el separador decimal?
               *[date-order] ¿En qué orden están las fechas?
            }
       *[other] Si esa lectura es incorrecta, indique { $option }.
    }
import-guessed-encoding = Se supuso que el texto está en { $encoding }.
import-guessed-encoding-remedy = Si algún nombre sale mal, { -give } { OPTION("encoding") }.
import-guessed-prices = Al no haber encabezado, la columna { $column } se toma como cierre, porque cuatro columnas se comportan como apertura, máximo, mínimo y cierre.
import-only-adjusted = Los valores son cierres ajustados, de la columna { $column }.
import-repeated-dates =
    Se repite una fecha en { $rows }, la primera vez { $first }, { $differ ->
        [yes] con otro valor. Se usa la última fila de cada fecha.
       *[no] con el mismo valor. Cada fecha cuenta una vez.
    }
import-repeated-times = Se repite una hora en { $rows }, la primera vez { $first }. Se conservan todas, en orden.
import-more-warnings = Más avisos de este tipo, de otras series: { $count }.
import-bad-rows =
    { $count ->
        [one] Se omitió una fila ilegible,
       *[other] Se omitieron { $count } filas ilegibles, la primera
    } { import-first-place }: { $cause }.
import-first-place =
    { $place ->
        [none] al inicio
       *[other] en la { $place }
    }
import-skipped-rows =
    { $count ->
        [one] Se omitió una fila
       *[other] Se omitieron { $count } filas, la primera
    } en la { $place }: { $reason }.
import-skipped = Sin leer, { $place }: { $reason }.
import-unreadable-extras =
    { $count ->
        [one] Se omitió una celda ilegible junto a los valores representados,
       *[other] Se omitieron { $count } celdas ilegibles junto a los valores representados, la primera
    } en la { $place }, columna { $column }.
import-possibly-cut-off = El último valor, { $text } en la { $place }, puede estar cortado: es corto, y el archivo termina ahí.
import-undated = La columna { $column } no se pudo leer como fechas, así que los puntos siguen el orden del archivo.
import-other-sheets = Se leyó la hoja { $sheet }.
import-other-columns =
    { $count ->
        [1] Se leyó la columna { $columns }.
       *[other] Se leyeron { $columns }.
    }
import-others-remedy = Elija { $others } con { $option }.
import-empty-series = Se omite lo que no tiene valores: { $names }.
import-zero-prices = Un precio de cero se toma como valor que falta en { $rows }, por primera vez en la { $place }.
import-skipped-columns = Se omite lo que no es un periodo propio: { $names }.
import-local-midnights = Las horas son medianoches locales escritas en UTC, así que cada una se fecha al día siguiente.
import-live-row = La última fila es una cotización en tiempo real, y sustituye a la de su mismo día, semana o mes.
skipped-preamble = texto anterior a los datos
skipped-blank = en blanco
skipped-comment = un comentario
skipped-header = el encabezado repetido
skipped-text = texto que no son datos
skipped-table = parte de una segunda tabla
skipped-total = un total
skipped-event = un dividendo o un split, no un precio
skipped-doubted = datos que pueden ser erróneos
skipped-period = un periodo de otra duración, pues se leen { skipped-periods }
skipped-periods =
    { $length ->
        [day] días
        [week] semanas
        [month] meses
        [quarter] trimestres
        [half] semestres
       *[year] años
    }

## Holdings that are not understood

ledger-unknown-columns =
    no se sabe qué columna contiene { $role ->
        [name] los nombres de las posiciones
       *[quantity] las cantidades
    }. Están { LIST($columns, form: "semicolons-and") }
ledger-unknown-columns-remedy =
    { SURFACE() ->
        [app] ¿Cuál es?
       *[other]
            Indique { OPTION("role") } con su número, como en { $role ->
                [name] 2=name
               *[quantity] 2=quantity
            }.
    }
ledger-long = el archivo supera el límite de { $most } filas para posiciones
ledger-long-remedy = Exporte menos cuentas, o las posiciones en lugar de las operaciones.
ledger-column =
    { $heading ->
        [none] la columna { $number }
       *[other] la columna { $number }, { $heading }
    }
ledger-remedy =
    { SURFACE() ->
        [app] ¿Qué es esa columna?
       *[other] Aclárelo con { LIST($answers, form: "or") }.
    }
ledger-assumed-quantity = La columna { $number } se toma como número de acciones, pero puede ser dinero.
ledger-purchases = Las mismas cantidades aparecen en varias fechas en { $column }, y se suman como compras. Si son lo que tenía, añada una columna de valores.
ledger-snapshots = { CAPITAL($column) }, se toma como lo que tenía en cada fecha, y no como lo que pagó.
ledger-paid = { CAPITAL($column) }, se toma como lo que pagó en cada fecha, y no como lo que tiene.
ledger-added-across = { CAPITAL($column) }, no se entiende, y las filas que difieren en ella se suman.
ledger-unknown-figure = { CAPITAL($column) }, no se entiende, y se omite.
ledger-marked-sold =
    La línea { $line } lleva la marca { $word }, { $out ->
        [yes] así que se omiten las filas como ella
       *[no] pero cuenta como posición abierta
    }.
ledger-total = La línea { $line } equivale a la suma de otras filas, y se omite por ser su total.
ledger-uncounted = La línea { $line }, { $name }, tiene valor pero no cantidad, y cuenta como posición.
ledger-terms =
    La línea { $line } se toma como { $unit ->
        [face] un bono, con el precio en porcentaje de su valor nominal
       *[contracts] una opción sobre 100 acciones
    }.
ledger-written = La línea { $line }, { $name }, se toma como una opción que usted emitió, porque no hay una compra anterior.
ledger-none = no se encontraron posiciones ni operaciones
ledger-currency =
    { $currency ->
        [none] Puede que todos los valores estén en una sola moneda, pero se toma la de cada fila para { $column }.
       *[other] Se toma la moneda de otro encabezado, { $currency }, para todos los valores de { $column }.
    }
-role =
    { $role ->
        [none] algo que no se entiende
        [date] la fecha
        [action] el tipo de operación
        [account] la cuenta
        [level] el nivel de detalle
        [status] el estado
        [symbol] el símbolo
        [isin] el ISIN
        [name] el nombre
        [description] una descripción
        [currency] la moneda
        [sumCurrency] la moneda de los importes
        [quantity] la cantidad
        [filled] la cantidad ejecutada
        [price] el precio
        [quote] el precio actual
        [value] el valor
        [amount] el dinero pagado o recibido
        [debit] el dinero pagado
        [credit] el dinero recibido
        [balance] el saldo
        [fee] una comisión
        [cost] el { word-cost } total
        [costEach] el { word-cost } unitario
        [anyCost] el { word-cost }
        [gain] la ganancia
        [dayChange] la variación del día
        [dayPercent] la variación del día en porcentaje
        [priceChange] la variación del precio
        [multiplier] el multiplicador
        [strike] el precio de ejercicio
        [expiry] el vencimiento
        [effect] la apertura o el cierre de la posición
        [sort] el tipo de activo
       *[ignored] innecesaria
    }
inspect-holdings =
    { $kind ->
        [trades] Operaciones en { inspect-securities }.
        [snapshots] Posiciones de varias fechas, las más recientes en { inspect-securities }.
       *[positions] Posiciones en { inspect-securities }.
    }
inspect-securities =
    { $count ->
        [one] un valor
       *[other] { $count } valores
    }
inspect-holdings-column = La columna { $number }, { $heading }, es { -role }.
app-role = La columna { $column } es { -role }

## Bank statements

balance-extreme =
    { balance-end } { $value }{ $unit ->
        [none] { " " }{ DATE($date, form: "on") }
        [day] , en algún momento { DATE($date, form: "of") }
       *[other] , durante { unit-the } hasta { DATE($date, form: "the") }
    }.
balance-end =
    El { $end ->
        [highest] máximo
       *[lowest] mínimo
    } fue
balance-overdrawn =
    Estuvo en negativo { $throughout ->
        [yes] todo el periodo
       *[no] durante un tiempo
    }.
balance-overdraft =
    { $first ->
        [none]
            { $spell ->
                [open] Está en negativo desde { DATE($from, form: "the") }.
               *[other] Estuvo en negativo { balance-spell }.
            }
       *[other]
            { $spell ->
                [open] Está en negativo, y lo ha estado { balance-times }: la primera { DATE($first, form: "on") }, y ahora desde { DATE($from, form: "the") }.
               *[other] Estuvo en negativo { balance-times }: la primera { DATE($first, form: "on") }, y la última { balance-spell }.
            }
    }
balance-times =
    { $count ->
        [2] dos veces
       *[other] { $count } veces
    }
balance-spell =
    { $spell ->
        [day] durante parte del día, { DATE($from, form: "on") }
       *[closed] desde { DATE($from, form: "the") } hasta { DATE($to, form: "the") }
    }
doubt-unbalanced = los importes no cuadran con el saldo de { $figure }, así que puede faltar una fila
bank-balance = Saldo
bank-running-total = Total acumulado
bank-account = Cuenta { $number }
bank-accounts = El archivo tiene { $count } cuentas, que se leen por separado. Sus primeras filas: { $places }.
bank-no-balance = No se encontró ningún saldo. Este es el total acumulado de los importes, contado desde cero.
bank-unsigned = son movimientos sin saldo, y { bank-column } no indica cuáles son ingresos y cuáles son cargos
bank-unsigned-remedy =
    Expórtelos con saldo, o represente los importes tal cual con { $option }.{ $sums ->
        [none] { "" }
       *[other] { " " }{ $sums } los suma.
    }
bank-unproved = el saldo de { bank-column } no cuadra con los importes, así que pueden faltar filas o haber cuentas mezcladas
bank-unproved-remedy = Exporte todas las filas de una sola cuenta, o represente el saldo tal cual con { $option }.
bank-payments = Los valores de { bank-column } son movimientos sueltos, no un saldo.
bank-split = Se dividen en series según { bank-column }.
bank-column =
    { $name ->
        [none] la columna { $number }
       *[other] la columna { $number } ({ $name })
    }
bank-late-rows =
    { $count ->
        [one] El movimiento de la { $place } tiene fecha anterior a la de aquel cuyo saldo continúa, y cuenta en el día de aquel.
       *[other] { $count } movimientos, el primero en la { $place }, tienen fecha anterior a la de aquellos cuyos saldos continúan, y cuentan en esos días.
    }
bank-unheaded = son movimientos sin encabezados, y ninguna columna de cifras resulta ser su saldo
bank-unheaded-remedy = Represente una tal cual con { LIST($answers, form: "or") }.
skipped-no-balance = no tiene saldo, como ocurre con un movimiento pendiente
skipped-undated = no tiene fecha
inspect-bank =
    { $steps ->
        [0] Un extracto bancario, según sus encabezados.
       *[other] Un extracto bancario: el saldo cuadra con los importes en { $proved } de { $steps } pasos.
    } Cada punto es el saldo al final de un día.
inspect-bank-total = Un extracto bancario sin saldo. Cada punto es el total de los importes hasta el final de un día.
inspect-bank-column =
    La columna { $number }{ $name ->
        [none] { "" }
       *[other] , { $name },
    } es { inspect-bank-role }, { $reason }.
inspect-bank-role =
    { $role ->
        [balance] el saldo
        [account] la cuenta
       *[amount] el dinero que entra o sale
    }

## File formats

import-suspect-encoding = Se supuso que el texto está en { $encoding }, y esa puede ser la causa. Si es así, { -give } { OPTION("encoding") }.
import-markup-size = el archivo supera el límite de { $most } megabytes para OFX y HTML
import-markup-depth = las etiquetas del archivo tienen más de { $most } niveles de anidación
import-markup-remedy = Compruebe que es el archivo correcto, o exporte menos datos.
ofx-stray-tag = la etiqueta { $tag } cierra algo que nunca se abrió
ofx-cut-off = el OFX no tiene final, así que el archivo puede estar cortado
ofx-no-statement = este archivo OFX no contiene movimientos, posiciones ni saldo
ofx-no-statement-remedy = Descargue un extracto de la cuenta, de fechas que tengan datos.
ofx-missing = { $parent } no tiene { $tag }
ofx-bad-value =
    { $text }, en { $tag }, no es { $kind ->
        [date] una fecha
       *[number] un número
    }
ofx-remedy = Vuelva a descargarlo, o expórtelo como CSV.
ofx-no-balance = el extracto no da ningún saldo
ofx-no-balance-remedy = Represente sus movimientos con { $option }.
ofx-repeated-account = el archivo tiene varios extractos de una misma cuenta
ofx-repeated-account-remedy = Elija uno entre { $names } con { OPTION("sheet") }.
ofx-account =
    { $kind ->
        [checking] Cuenta corriente
        [savings] Cuenta de ahorro
        [card] Tarjeta
        [investment] Cuenta de inversión
       *[other] Cuenta
    } { $number }
ofx-other-accounts = El archivo tiene varias cuentas. Se leyó: { $names }.
ofx-no-positions = { $name } tiene operaciones pero no posiciones, así que se omite.
ofx-unlisted = El archivo no incluye posiciones, así que no se cuenta lo comprado antes de sus primeros movimientos.
ofx-uncounted =
    No se cuenta { $balance ->
        [margin] el saldo de margen
        [short] el saldo en corto
       *[cash] el efectivo
    } de { $amount }, en la { $place }.
ofx-swept-cash = El efectivo disponible, en la { $place }, coincide con un fondo cuyo precio es 1, así que se cuenta una sola vez.
ofx-balance-apart = Los saldos se calculan a partir del saldo del { $date }, pero los movimientos llegan hasta el { $end }. Si falta alguno entre ambas fechas, todos los saldos se desvían en lo que sumen los que faltan.
ofx-converted =
    { $count ->
        [one] Se convirtió un importe en otra moneda al tipo de cambio del propio archivo, en la { $place }.
       *[other] Se convirtieron { $count } importes en otras monedas a los tipos de cambio del propio archivo, el primero en la { $place }.
    }
import-hidden-rows =
    { $count ->
        [one] Una fila oculta de { $sheet } se lee con el resto, en la { $place }.
       *[other] { $count } filas ocultas de { $sheet } se leen con el resto, la primera en la { $place }.
    }
import-hidden-rows-remedy = Elimine las que no deban contar.
import-uncalculated =
    { $count ->
        [one] Una fórmula de { $sheet } nunca se calculó y se lee como vacía, en la { $place }.
       *[other] { $count } fórmulas de { $sheet } nunca se calcularon y se leen como vacías, la primera en la { $place }.
    }
import-uncalculated-remedy = Abra el archivo en un programa de hojas de cálculo, vuelva a calcularlo y guárdelo.
html-table = Tabla { $number }
html-cut-off = La página termina dentro de { $table }, así que su última fila puede estar cortada.

## Names that a file does not give

import-untitled = La serie
import-column = Columna { $number }
import-unlabeled = Sin etiqueta
import-label = { $part } en { $group }
import-pair = { $first }–{ $second }
import-labels = { LIST($labels, form: "commas") }
import-part = { $whole } { $column }
request-namesake = { $name } ({ $origin })

## The inspect command

inspect-series =
    { $name }: { inspect-points }, { $missing ->
        [0] { "" }
       *[other] { $missing } sin valor,{ " " }
    }{ $span }.
inspect-points =
    { $count ->
        [one] un punto
       *[other] { $count } puntos
    }
inspect-split =
    Los precios { $adjusted ->
        [yes] están
       *[no] no están
    } ajustados por un { split-noun } de { $ratio } { DATE($date, form: "of") }.
inspect-more-series =
    Y { $count ->
        [one] una serie
       *[other] { $count } series
    } más.
inspect-warning = Aviso: { $warning }
inspect-format =
    { $format ->
        [delimited] Texto en { inspect-encoding }. Separador: { $delimiter }.
        [json] JSON en { inspect-encoding }.
        [ofx] OFX, cuenta { $sheet }.
        [html] HTML, tabla { $sheet }.
       *[other] Libro, hoja { $sheet }.
    }
inspect-encoding =
    { $compressed ->
        [yes] { $encoding }, comprimido
       *[no] { $encoding }
    }
import-delimiter =
    { $name ->
        [comma] coma
        [semicolon] punto y coma
        [tab] tabulador
        [bar] barra vertical
       *[space] espacio
    }
import-unread-figure = Una celda como { $text } no se lee como número. Escríbala como un número simple, por ejemplo 25.5.
inspect-keys = Los nombres proceden de las claves.
inspect-header =
    { $place ->
        [none] Sin encabezado.
       *[other] Encabezado: { $place }.
    }
inspect-transposed = Las fechas van en las columnas, y cada fila es una serie.
inspect-column =
    La columna { $number }{ $name ->
        [none] { "" }
       *[other] , { $name },
    } es { inspect-role }, { $reason }.
inspect-role =
    { $role ->
        [date] la fecha
        [time] la hora del día
        [year] el año
        [quarter] el trimestre
        [month] el mes
        [week] la semana
        [day] el día
        [hour] la hora
        [minute] el minuto
        [open] la apertura
        [high] el máximo
        [low] el mínimo
        [close] el cierre
        [last] el último precio
        [price] el precio
        [adjustedClose] el cierre ajustado
        [value] el valor
        [volume] el volumen
        [symbol] el símbolo
        [name] el nombre
        [currency] la moneda
        [unit] la unidad
        [split] el split
        [dividend] el dividendo
        [label] la etiqueta
       *[other] otro dato
    }
inspect-reason =
    { $reason ->
        [heading] por su encabezado
        [content] por su contenido
        [behaviour] por cómo se comportan sus valores
        [option] según lo indicado
       *[unused] sin usar
    }
inspect-unused = Sin usar: { $names }.
inspect-order =
    Las filas van { inspect-row-order }{ $dates ->
        [none] { "" }
       *[other] , y las fechas, { $dates }
    }.
inspect-row-order =
    { $rows ->
        [ascending] de la más antigua a la más reciente
        [descending] de la más reciente a la más antigua
       *[unordered] sin orden
    }
inspect-decimal =
    Los números llevan { $mark ->
        [point] punto
       *[comma] coma
    } decimal.
inspect-places =
    { $unit ->
        [row] filas
        [record] entradas
        [column] columnas
       *[line] líneas
    } { $first } a { $last }
inspect-more-skipped =
    { $count ->
        [one] Se omitió una fila más.
       *[other] Se omitieron { $count } filas más.
    }
