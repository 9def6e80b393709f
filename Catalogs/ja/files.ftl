problem =
    { $file ->
        [none]
            { $place ->
                [none] { $text }
               *[other] { $place }：{ $text }
            }
       *[other]
            { $place ->
                [none] { $file }：{ $text }
               *[other] { $file }、{ $place }：{ $text }
            }
    }
problem-files =
    { $others ->
        [0] { $file }
       *[other] { $file }とほか{ $others }ファイル
    }
problem-place =
    { $unit ->
        [row] { $number }行目
        [record] レコード{ $number }
        [column] { $number }列目
       *[line] { $number }行目
    }
# Ignores $opens.
problem-clause = { $cause }。
problem-names = 使える名前は{ $names }です。
standard-output = 標準出力
system-error =
    { $reason ->
        [missing] ファイルまたはフォルダーがありません
        [denied] アクセス権がありません
        [forbidden] 許可されていない操作です
        [folder] フォルダーです
        [no-folder] フォルダーではありません
        [full] 空き容量がありません
        [quota] ディスクの割り当て量を超えています
        [large] ファイルが大きすぎます
        [read-only] 読み取り専用のファイルシステムです
        [long-name] ファイル名が長すぎます
        [many-files] 開いているファイルが多すぎます
       *[device] 入出力エラーです
    }
-give =
    { SURFACE() ->
        [app] 設定
       *[other] 指定
    }
-add =
    { SURFACE() ->
        [app] 使用
       *[other] 指定
    }
-output =
    { SURFACE() ->
        [python] { OPTION("output") }
       *[other] -o
    }
option-opening = { $option }
import-download-again = もう一度ダウンロードしてください。
import-unreadable = 読み込めません。{ $reason }
import-unreadable-remedy = 名前とアクセス権を確認してください。
import-empty = ファイルの中身がありません
import-binary = テキストでもブックでもありません
import-binary-remedy = データをCSV、JSON、xlsxのどれかで書き出してください。UTF-16であれば、{ $option }を{ -give }してください。
import-web-page = データではなく、ウェブページなどのHTMLです
import-web-page-remedy = サイトにログインし、データをCSVで書き出してください。
import-pdf = データではなく、PDF文書です
import-pdf-remedy = データをCSVで書き出してください。
import-old-workbook = 旧形式、バイナリー形式、またはロックされたExcelブックです
import-old-workbook-remedy = パスワードなしのxlsxか、CSVで保存してください。
import-locked = ファイルがパスワードで保護されています
import-locked-remedy = パスワードなしで保存するか、展開してください。
import-unknown-packing = 対応していない方式の圧縮ファイルです
import-unknown-packing-remedy = 先に展開してください。
import-not-a-workbook = この圧縮ファイルはブックではなく、中身は{ $files }です
import-not-a-workbook-remedy = 展開して、フォルダーか1つのファイルを指定してください。
import-server-message = データではなく、メッセージです。内容は{ $text }です
import-statement =
    価格の推移ではなく、口座の{ $trades ->
        [yes] 取引履歴
       *[no] 保有銘柄の一覧
    }です
import-statement-remedy =
    { SURFACE() ->
        [app] { OPTION("holdings") }で選ぶか
       *[other] audiograph portfolioに渡すか
    }、{ OPTION("column") }でグラフにする列を選んでください。
import-no-data = データの行がありません
import-no-data-remedy = データのある期間を書き出してください。
import-no-numbers = 数値の列がありません
import-no-numbers-remedy = 書き出した内容を確認するか、{ OPTION("delimiter") }で区切り文字を指定してください。
import-only-identifiers = 数字は{ $column }の識別番号だけで、グラフにするものがありません
import-only-identifiers-remedy = 数値として扱うなら、{ OPTION("column") }でその列を指定してください。
import-no-values = 列{ $column }に数値がありません
import-no-values-remedy = { OPTION("column") }で別の列を選んでください。
import-damaged-archive = 圧縮データが壊れているか、途中で切れています
import-damaged-workbook = ブックが壊れています
import-invalid-json = 正しいJSONではありません
import-truncated-json = JSONが途中で切れています
import-uneven-json = リスト{ $name }の数値の個数が、日付の個数と合いません
import-unknown-encoding = { $name }という文字コードには対応していません
import-unknown-encoding-remedy = { OPTION("encoding") }に、shift_jisのような名前を指定してください。
import-invalid-text = テキストが正しい{ $encoding }ではないか、途中で切れています
import-not-utf8 = テキストが正しいUTF-8ではありません
import-encoding-remedy =
    { SURFACE() ->
        [app] ファイルは何語の文字で書かれていますか？
       *[other] { OPTION("encoding") }で正しい文字コードを指定してください。
    }
import-open-quote = 引用符が閉じられていません。ファイルが途中で切れている可能性があります
import-unclear-value = どのフィールドが数値か判別できません
import-unclear-value-remedy = 1行に1つずつ数値を送るか、{ OPTION("column") }を指定してください。
import-mixed-currencies = 通貨が{ $old }から{ $new }に変わっています
import-mixed-currencies-remedy = 1つの系列では通貨を統一してください。
import-mixed-units = 単位が{ $old }から{ $new }に変わっています
import-mixed-units-remedy = 1つの系列では単位を1つにしてください。
import-unknown-name =
    { $name }という{ $kind ->
        [series] 系列
        [sheet] シート
       *[column] 列
    }はありません
import-limit =
    { $limit ->
        [rows] ファイルが上限の{ $most }行を超えています
        [series] ファイルが上限の{ $most }系列を超えています
        [lineBytes] 行の長さが上限の{ $most }メガバイトを超えています
        [columns] この行は上限の{ $most }列を超えています
        [jsonDepth] JSONの入れ子が上限の{ $most }階層を超えています
        [jsonBytes] JSONが上限の{ $most }メガバイトを超えています
        [jsonValues] JSONのリストの要素が上限の{ $most }個を超えています
        [jsonMembers] JSONのキーが上限の{ $most }個を超えています
        [jsonTextBytes] JSONに上限の{ $most }メガバイトを超える値があります
        [memory] JSONが大きすぎて、メモリーに収まりません
        [packing] 展開後のサイズが、上限である元の{ $most }倍を超えます
       *[unpackedBytes] { import-limit-size }
    }
import-limit-size = データが上限の{ $most }ギガバイトを超えています
import-limit-remedy =
    { $limit ->
        [packing] 正しいファイルであれば、先に展開してください。
       *[other] 正しいファイルか確認するか、書き出す量を減らしてください。
    }
import-empty-cell = 空欄のセル
import-stray-quote = 閉じる引用符の後にも、フィールドが続いています
import-stray-quote-remedy = 行を修正するか、{ OPTION("skip-bad-rows") }を{ -add }してください。
import-too-few-fields = フィールドが{ $expected }個のはずが{ $found }個しかなく、行が途中で切れている可能性があります
import-too-few-fields-remedy = もう一度ダウンロードするか、{ OPTION("skip-bad-rows") }を{ -add }してください。
import-too-many-fields = フィールドが{ $expected }個のはずが、{ $found }個あります
import-too-many-fields-remedy = 区切り文字を含むフィールドを引用符で囲むか、{ OPTION("skip-bad-rows") }を{ -add }してください。
import-not-a-number = 列{ $column }の{ $text }は数値ではありません
import-not-a-number-remedy = 修正するか、{ OPTION("skip-bad-rows") }を{ -add }してください。小数点の記号が違う場合は、{ OPTION("decimal") }を{ -give }してください。
import-out-of-range = { $text }は大きすぎるか小さすぎて、グラフにできません
import-out-of-range-remedy = 修正するか、{ OPTION("skip-bad-rows") }を{ -add }してください。
import-not-a-date = 列{ $column }の{ $text }は、ほかと同じ形式の日付ではありません
import-not-a-date-remedy = 修正するか、{ OPTION("skip-bad-rows") }を{ -add }してください。日付の順序が違う場合は、{ OPTION("date-order") }を{ -give }してください。
import-rows = { $count }行
import-date-order =
    { $order ->
        [dmy] 日にちが先
        [mdy] 月が先
       *[ymd] 年が先
    }
import-ambiguous-dates = { $example }などの日付は複数の読み方ができるため、{ $order }の順で読みました。
import-ambiguous-decimal =
    { $example }などの数値は2通りに読めるため、{ $mark ->
        [point] ピリオドを小数点、コンマ
       *[comma] コンマを小数点、ピリオド
    }を桁区切りとして読みました。
import-guess-remedy =
    { SURFACE() ->
        [app]
            { $about ->
                [decimal] 小数点の記号はどちらですか？
               *[date-order] 日付はどの順序ですか？
            }
       *[other] 違う場合は、{ $option }を指定してください。
    }
import-guessed-encoding = 文字コードは{ $encoding }とみなしました。
import-guessed-encoding-remedy = 名前が文字化けしていれば、{ OPTION("encoding") }を{ -give }してください。
import-guessed-prices = 見出しがありませんが、4つの列が始値、高値、安値、終値の動きに合うため、{ $column }列目を終値とみなしました。
import-only-adjusted = 数値は、列{ $column }の調整後終値です。
import-repeated-dates =
    { $rows }で日付が重複しています。最初は{ $first }です。{ $differ ->
        [yes] 数値が異なるため、日付ごとに最後の行を使います。
       *[no] 数値は同じで、それぞれ1回だけ数えます。
    }
import-repeated-times = { $rows }で時刻が重複しています。最初は{ $first }です。すべて順に残します。
import-more-warnings = ほかの系列にも同種の警告が{ $count }件あります。
import-bad-rows = 読めない{ $count }行を飛ばしました。最初は{ import-first-place }で、{ $cause }。
import-first-place =
    { $place ->
        [none] 先頭
       *[other] { $place }
    }
import-skipped-rows =
    { $count ->
        [1] { $place }の1行を飛ばしました。理由：{ $reason }。
       *[other] { $count }行を飛ばしました。最初は{ $place }です。理由：{ $reason }。
    }
import-skipped = { $place }を飛ばしました。理由：{ $reason }。
import-unreadable-extras = グラフの数値以外で、読めないセル{ $count }個を除外しました。最初は{ $place }の列{ $column }です。
import-possibly-cut-off = { $place }にある最後の数値{ $text }は、途中で切れている可能性があります。桁が少なく、ファイルがそこで終わっています。
import-undated = 列{ $column }を日付として読めなかったため、点はファイルの順に並べています。
import-other-sheets = シート{ $sheet }を読み込みました。
import-other-columns =
    { $count ->
        [1] 列
       *[other] { "" }
    }{ $columns }を読み込みました。
import-others-remedy = { $others }は{ $option }で選べます。
import-empty-series = { $names }は、数値がないため除外しました。
import-zero-prices = 価格がゼロの{ $rows }は、データ欠落とみなしました。最初は{ $place }です。
import-skipped-columns = { $names }は、独立した期間ではないため除外しました。
import-local-midnights = 時刻は現地の午前0時をUTCで表したものなので、それぞれ翌日の日付にしました。
import-live-row = 最新の行は取引中の価格のため、同じ日、週、または月の行を置き換えます。
skipped-preamble = データの前の文章
skipped-blank = 空白の行
skipped-comment = コメント
skipped-header = 見出しの繰り返し
skipped-text = データではない文章
skipped-table = 2つ目の表の一部
skipped-total = 合計の行
skipped-event = 価格ではなく、配当か株式分割
skipped-doubted = 誤りの疑いがあるデータ
skipped-period = 読み込んだ{ skipped-periods }のデータと期間の長さが異なる
skipped-periods =
    { $length ->
        [day] 日次
        [week] 週次
        [month] 月次
        [quarter] 四半期
        [half] 半期
       *[year] 年次
    }
ledger-unknown-columns =
    { $role ->
        [name] 銘柄名
       *[quantity] 数量
    }の列を判別できません。候補は、{ LIST($columns, form: "commas") }です
ledger-unknown-columns-remedy =
    { SURFACE() ->
        [app] どの列ですか？
       *[other]
            { OPTION("role") }で、{ $role ->
                [name] 2=name
               *[quantity] 2=quantity
            }のように列の番号を指定してください。
    }
ledger-long = 保有ファイルの上限、{ $most }行を超えています
ledger-long-remedy = 書き出す口座を減らすか、取引履歴の代わりに保有残高を書き出してください。
ledger-column =
    { $heading ->
        [none] { $number }列目
       *[other] { $number }列目の{ $heading }
    }
ledger-remedy =
    { SURFACE() ->
        [app] その列の内容は何ですか？
       *[other] { LIST($answers, form: "or") }で確定してください。
    }
ledger-assumed-quantity = { $number }列目は株数とみなしましたが、金額の可能性もあります。
ledger-purchases = { $column }では同じ数量が複数の日付にあり、購入として合算しました。保有残高であれば、評価額の列を追加してください。
ledger-snapshots = { $column }は、支払額ではなく、各日付の保有残高とみなしました。
ledger-paid = { $column }は、保有残高ではなく、各日付の支払額とみなしました。
ledger-added-across = { $column }は解釈できず、この列の内容が異なる行も合算しました。
ledger-unknown-figure = { $column }は解釈できないため、除外しました。
ledger-marked-sold =
    { $line }行目には{ $word }とある{ $out ->
        [yes] ため、同様の行は除外しました
       *[no] ものの、保有中として数えました
    }。
ledger-total = { $line }行目はほかの行の合計と一致するため、合計の行として除外しました。
ledger-uncounted = { $line }行目の{ $name }は、評価額だけで数量がありませんが、保有銘柄として数えました。
ledger-terms =
    { $line }行目は、{ $unit ->
        [face] 価格を額面に対するパーセントで表した債券
       *[contracts] 100株を対象とするオプション
    }とみなしました。
ledger-written = { $line }行目の{ $name }は、先に購入の記録がないため、オプションの売り建てとみなしました。
ledger-none = 保有残高も取引も見つかりません
ledger-currency =
    { $currency ->
        [none] 評価額はすべて同じ通貨の可能性もありますが、{ $column }は各行の通貨建てとみなしました。
       *[other] { $column }の金額はすべて、別の見出しにある通貨、{ $currency }建てとみなしました。
    }
-role =
    { $role ->
        [none] 不明な内容
        [date] 日付
        [action] 取引の種類
        [account] 口座
        [level] 明細の階層
        [status] 状態
        [symbol] 銘柄コード
        [isin] ISIN
        [name] 銘柄名
        [description] 摘要
        [currency] 通貨
        [sumCurrency] 金額の通貨
        [quantity] 数量
        [filled] 約定数量
        [price] 価格
        [quote] 現在の価格
        [value] 評価額
        [amount] 受渡金額
        [debit] 支払額
        [credit] 受取額
        [balance] 残高
        [fee] 手数料
        [cost] 取得額の合計
        [costEach] 取得単価
        [anyCost] 取得額
        [gain] 損益
        [dayChange] 前日比
        [dayPercent] 前日比の変化率
        [priceChange] 価格の変化
        [multiplier] 取引単位の倍率
        [strike] 権利行使価格
        [expiry] 満期日
        [effect] 新規か決済かの区分
        [sort] 資産の種類
       *[ignored] 不要な内容
    }
inspect-holdings =
    { $kind ->
        [trades] { inspect-securities }の取引履歴です。
        [snapshots] 複数の日付の保有残高で、最新は{ inspect-securities }です。
       *[positions] { inspect-securities }の保有残高です。
    }
inspect-securities = { $count }銘柄
inspect-holdings-column = { $number }列目の{ $heading }は{ -role }です。
app-role = 列{ $column }は{ -role }
balance-extreme =
    { balance-end }{ $unit ->
        [none] { DATE($date, form: "alone") }の{ $value }
        [day] { DATE($date, form: "alone") }の日中の{ $value }
       *[other] { $date }までの{ unit-one }の途中に記録した{ $value }
    }。
balance-end =
    { $end ->
        [highest] 最高は
       *[lowest] 最低は
    }
balance-overdrawn =
    { $throughout ->
        [yes] 全期間で
       *[no] 一時、
    }残高はマイナスだった。
balance-overdraft =
    { $first ->
        [none]
            { $spell ->
                [open] 残高は{ $from }からマイナスが続いている。
               *[other] 残高は{ balance-spell }マイナスだった。
            }
       *[other]
            { $spell ->
                [open] 残高は現在マイナス。マイナスになったのは{ balance-times }で、最初は{ DATE($first, form: "alone") }、今回は{ $from }から。
               *[other] 残高は{ balance-times }マイナスになった。最初は{ DATE($first, form: "alone") }、最後は{ balance-spell }。
            }
    }
balance-times = { $count }回
balance-spell =
    { $spell ->
        [day] { DATE($from, form: "alone") }の一時期
       *[closed] { $from }から{ $to }まで
    }
doubt-unbalanced = 入出金を足しても残高が{ $figure }にならず、行が抜けている可能性があります
bank-balance = 残高
bank-running-total = 累計
bank-account = 口座{ $number }
bank-accounts = ファイルには{ $count }口座あり、別々に読み込みました。それぞれの最初の行は{ $places }です。
bank-no-balance = 残高が見つかりません。これは、入出金をゼロから積み上げた累計です。
bank-unsigned = 残高のない入出金明細で、{ bank-column }からは入金と出金を区別できません
bank-unsigned-remedy =
    残高付きで書き出すか、{ $option }で金額をそのままグラフにしてください。{ $sums ->
        [none] { "" }
       *[other] { $sums }で合計できます。
    }
bank-unproved = { bank-column }の残高が入出金と合いません。行が抜けているか、複数の口座が混ざっている可能性があります
bank-unproved-remedy = 1つの口座のすべての行を書き出すか、{ $option }で残高をそのままグラフにしてください。
bank-payments = { bank-column }の数値は個々の入出金で、残高ではありません。
bank-split = { bank-column }で系列に分けています。
bank-column =
    { $name ->
        [none] { $number }列目
       *[other] { $number }列目の{ $name }
    }
bank-late-rows =
    { $count ->
        [1] { $place }
       *[other] { $place }をはじめ{ $count }行
    }は、残高の上で直前にあたる行より日付が古いため、その行の日付で数えました。
bank-unheaded = 見出しのない入出金明細で、残高と確認できる数値の列がありません
bank-unheaded-remedy = { LIST($answers, form: "or") }で、1つの列をそのままグラフにしてください。
skipped-no-balance = 未確定の支払いなどで、残高がない
skipped-undated = 日付がない
inspect-bank =
    { $steps ->
        [0] 見出しから、銀行の明細と判断しました。
       *[other] 銀行の明細です。残高の変化{ $steps }回のうち{ $proved }回が、入出金と一致します。
    }各点は、その日の最終残高です。
inspect-bank-total = 残高のない銀行の明細です。各点は、その日までの入出金の累計です。
inspect-bank-column = { bank-column }は{ inspect-bank-role }（{ $reason }）。
inspect-bank-role =
    { $role ->
        [balance] 残高
        [account] 口座
       *[amount] 入出金
    }
import-suspect-encoding = 文字コードを{ $encoding }とみなしたことが原因かもしれません。その場合は、{ OPTION("encoding") }を{ -give }してください。
import-markup-size = OFXとHTMLの上限、{ $most }メガバイトを超えています
import-markup-depth = タグの入れ子が{ $most }階層を超えています
import-markup-remedy = 正しいファイルか確認するか、書き出す量を減らしてください。
ofx-stray-tag = 終了タグ{ $tag }に対応する開始タグがありません
ofx-cut-off = OFXの終わりがなく、ファイルが途中で切れている可能性があります
ofx-no-statement = このOFXファイルには、取引も保有銘柄も残高もありません
ofx-no-statement-remedy = データのある期間の口座明細をダウンロードしてください。
ofx-missing = { $parent }に{ $tag }がありません
ofx-bad-value =
    { $tag }の{ $text }は{ $kind ->
        [date] 日付
       *[number] 数値
    }ではありません
ofx-remedy = もう一度ダウンロードするか、CSVで書き出してください。
ofx-no-balance = 明細に残高がありません
ofx-no-balance-remedy = { $option }で取引をグラフにしてください。
ofx-repeated-account = 同じ口座の明細が複数あります
ofx-repeated-account-remedy = { OPTION("sheet") }で、{ $names }から1つ選んでください。
ofx-account =
    { $kind ->
        [checking] 当座預金
        [savings] 普通預金
        [card] カード
        [investment] 証券口座
       *[other] 口座
    }{ $number }
ofx-other-accounts = ファイルには複数の口座があります。{ $names }を読み込みました。
ofx-no-positions = { $name }は、取引だけで保有残高がないため除外しました。
ofx-unlisted = ファイルに保有残高がないため、取引履歴より前に購入したものは集計していません。
ofx-uncounted =
    { $place }の{ $balance ->
        [margin] 信用取引の残高
        [short] 売り建ての残高
       *[cash] 現金
    }、{ $amount }は集計していません。
ofx-swept-cash = { $place }の利用可能な現金は、価格が1のファンドと同額のため、1回だけ数えました。
ofx-balance-apart = 残高は{ $date }の残高から計算していますが、取引は{ $end }までです。その間に抜けた取引があれば、すべての残高がその合計額だけずれます。
ofx-converted =
    別の通貨の金額{ $count }件を、ファイルにあるレートで換算しました。{ $count ->
        [1] 場所
       *[other] 最初
    }は{ $place }です。
import-hidden-rows =
    { $sheet }で非表示の{ $count }行も読み込みました。{ $count ->
        [1] 場所
       *[other] 最初
    }は{ $place }です。
import-hidden-rows-remedy = 集計しない行は削除してください。
import-uncalculated =
    { $sheet }で未計算の数式{ $count }個は、空欄として読みました。{ $count ->
        [1] 場所
       *[other] 最初
    }は{ $place }です。
import-uncalculated-remedy = 表計算ソフトでファイルを開き、再計算して保存してください。
html-table = 表{ $number }
html-cut-off = ページが{ $table }の途中で終わっており、最後の行が切れている可能性があります。
import-untitled = この系列
import-column = 列{ $number }
import-unlabeled = ラベルなし
import-label = { $group }の{ $part }
import-pair = { $first }–{ $second }
import-labels = { LIST($labels, form: "commas") }
import-part = { $whole }の{ $column }
request-namesake = { $name }（{ $origin }）
inspect-series =
    { $name }：{ inspect-points }、{ $missing ->
        [0] { "" }
       *[other] 欠落{ $missing }件、
    }{ $span }。
inspect-points = { $count }点
inspect-split =
    { $date }の、{ $ratio }{ split-kind }は{ $adjusted ->
        [yes] 調整済みです
       *[no] 調整していません
    }。
inspect-more-series = ほかに{ $count }系列あります。
inspect-warning = 警告：{ $warning }
inspect-format =
    { $format ->
        [delimited] テキスト、文字コードは{ inspect-encoding }。区切り文字は{ $delimiter }。
        [json] JSON、文字コードは{ inspect-encoding }。
        [ofx] OFX、口座は{ $sheet }。
        [html] HTML、表は{ $sheet }。
       *[other] ブック、シートは{ $sheet }。
    }
inspect-encoding =
    { $compressed ->
        [yes] { $encoding }、圧縮あり
       *[no] { $encoding }
    }
import-delimiter =
    { $name ->
        [comma] コンマ
        [semicolon] セミコロン
        [tab] タブ
        [bar] 縦線
       *[space] スペース
    }
import-unread-figure = { $text }のようなセルは数値として読めません。25.5のように、数字だけで書いてください。
inspect-keys = 名前はキーから取りました。
inspect-header =
    { $place ->
        [none] 見出しはありません。
       *[other] 見出しは{ $place }です。
    }
inspect-transposed = 日付は横に並び、各行が1つの系列です。
inspect-column = { bank-column }は{ inspect-role }（{ $reason }）。
inspect-role =
    { $role ->
        [date] 日付
        [time] 時刻
        [year] 年
        [quarter] 四半期
        [month] 月
        [week] 週
        [day] 日にち
        [hour] 時
        [minute] 分
        [open] 始値
        [high] 高値
        [low] 安値
        [close] 終値
        [last] 直近の価格
        [price] 価格
        [adjustedClose] 調整後終値
        [value] 数値
        [volume] 出来高
        [symbol] 銘柄コード
        [name] 名前
        [currency] 通貨
        [unit] 単位
        [split] 株式分割
        [dividend] 配当
        [label] ラベル
       *[other] その他
    }
inspect-reason =
    { $reason ->
        [heading] 見出しから判断
        [content] 内容から判断
        [behaviour] 数値の動きから判断
        [option] 指定どおり
       *[unused] 未使用
    }
inspect-unused = { $names }は使っていません。
inspect-order =
    行は{ inspect-row-order }です。{ $dates ->
        [none] { "" }
       *[other] 日付は{ $dates }の順で書かれています。
    }
inspect-row-order =
    { $rows ->
        [ascending] 古い順
        [descending] 新しい順
       *[unordered] 順不同
    }
inspect-decimal =
    小数点は{ $mark ->
        [point] ピリオド
       *[comma] コンマ
    }です。
inspect-places =
    { $unit ->
        [row] { $first }行目から{ $last }行目
        [record] レコード{ $first }から{ $last }
        [column] { $first }列目から{ $last }列目
       *[line] { $first }行目から{ $last }行目
    }
inspect-more-skipped = ほかに{ $count }行を飛ばしました。
