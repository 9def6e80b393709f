caveat-splits-short =
    株式分割・併合{ $count }回を{ $adjusted ->
        [yes] 調整済み
       *[no] 調整していない
    }。
caveat-a-split = { $split }
caveat-splits =
    { $adjusted ->
        [yes] 過去の価格は
       *[no] 価格は
    }、{ $named ->
        [none] { $count }回の株式分割・併合
       *[other] { $named }
    }を{ $adjusted ->
        [yes] 調整済み
       *[no] 調整していない
    }。
caveat-splits-among =
    { $names }は株式分割・併合を{ $adjusted ->
        [yes] 調整済み
       *[no] 調整していない
    }。
# Ignores $count.
omitted-columns = 列{ $names }は除外。{ OPTION("column") }で選べます。
omitted-measure = 列{ $heading }は除外。最後の数値が最も高いのは{ $name }で、{ DATE($date, form: "alone") }の{ $value }。{ OPTION("column") }で選べます。
omitted-ends = { $heading }は{ $highest }が最も高く{ $high }、{ $lowest }が最も低く{ $low }。
omitted-whole = 列{ $heading }は除外。{ $name }は{ DATE($from, form: "alone") }の{ $first }から{ DATE($to, form: "alone") }の{ $value }になった。{ OPTION("column") }で選べます。
omitted-largest = { $name }の最後の数値が最も高い列は{ $heading }で、{ $value }。
omitted-groups =
    { $count ->
        [1] グループ{ $name }
       *[other] { $name }など{ $count }グループ
    }は除外。{ OPTION("series") }で選べます。
omitted-measures =
    { $count ->
        [1] 指標{ $name }は除外。{ OPTION("series") }で選べます。
       *[other] { $name }など{ $count }個の指標は除外。{ OPTION("series") }で選べます。
    }
omitted-rows =
    { $count ->
        [1] { $place }の1行を除外。
       *[other] { $count }行を除外。最初は{ $place }。
    }
records-name = { $heading }別の件数（全{ $count }行）
name-of = { $name }の{ $what }
records-sums = { $heading }別の{ $name }の合計
records-total =
    { $count }行を集計{ $value ->
        [none] { "" }
       *[other] し、総計は{ $value }
    }。
records-yearly = { $heading }別の年ごとの件数
import-date-sums = { $name }は、同じ日付の行を合計しています。
import-date-medians = { $name }は、同じ日付の行の中央値です。
import-fiscal = 12月の次が同じ年の1月のため、年は年度として扱います。
import-century = ファイルの年は2桁のため、{ $from }年から{ $to }年の可能性もあります。
import-ranks = 値は順位で、数字が小さいほど上位。
import-corner = 表の見出しは{ $unit }。
import-footnote = 表の下の注は{ $unit }。
import-unit = 単位の表記は{ $unit }。
import-row-units = 行によって単位が異なる。
records-blank = { $count }行は記載なし。
records-commonest =
    { $heading }で最も多いのは{ $value }で、{ $count }行{ $next ->
        [none] { "" }
       *[other] 。次は{ $next }で、{ $fewer }行
    }。
records-span =
    { $heading }は{ $from }年から{ $to }年まで{ $peak ->
        [none] { "" }
       *[other] で、最も多いのは{ $peak }年
    }。
records-figure =
    { $heading }の中央値は{ $median }で、最大は{ $value }{ $name ->
        [none] { "" }
       *[other] （{ $name }）
    }。
records-contrast = { $heading }の中央値は{ $highest }が最も高く{ $high }、{ $lowest }が最も低く{ $low }。
records-counted = { $heading }別に行数を数えました。
records-counted-remedy = 別の列は{ OPTION("x") }で選べます。
omitted-total =
    { $value ->
        [none] { $label }の行は除外。
       *[other] { $label }は{ $value }。
    }
omitted-subtotal =
    { $value ->
        [none] { $label }
       *[other] { $label }の{ $value }
    }
omitted-subtotals =
    { $name ->
        [none] 他の行をまとめた行は除外：{ $totals }。
       *[other] 他の行をまとめた行は除外。{ $name }の値は{ $totals }。
    }
omitted-unreadable = { $text }などのセルは1つの数値ではないため、列{ $name }は除外。
import-millions = { $text }などの値は、分やメートルではなく百万単位として解釈。
makeup-part = { $name }の{ $value }
makeup-change = { $span }の変化の内訳は、{ $parts }。
makeup-level = { DATE($date, form: "alone") }の値の内訳は、{ $parts }。
omitted-unfilled = { $from }から{ $to }までの0は未入力とみなした。
omitted-multiple = { $name }の数値はファイルに記された単位には大きすぎるため、記載のまま示す。
caveat-approximate = 図から読み取った概算。
caveat-future = 将来の年の数値は実績ではない。
caveat-regrouped =
    { unit }ごとの最後の{ $close ->
        [yes] 終値
       *[no] 数値
    }のみを使用。
caveat-basis =
    ポートフォリオの推移は{ $basis ->
        [holdings] 、現在の保有銘柄を過去の価格で評価したもの
        [short] 時間加重で算出
       *[long]
            時間加重で算出し、{ $dividends ->
                [yes] 配当込み
               *[no] 配当は含まない
            }。入金は利益に数えず、過去の数値は当時の残高ではない
    }。{ $names ->
        [0] { "" }
       *[other] { $names }は除く。
    }
caveat-dividends = 配当を再投資した場合は{ $move }。
caveat-dividends-one = { $name }は{ $move }
caveat-dividends-among =
    配当を再投資した場合、{ $all }。{ $unknown ->
        [0] { "" }
       *[other] { $unknown }の配当は不明。
    }
caveat-holes =
    { $count ->
        [1] { $from }と{ $to }の間はデータがない。
       *[other] データ欠落が{ $count }か所あり、最長は{ $from }と{ $to }の間。
    }
caveat-holes-among = { $names }にデータ欠落がある。
caveat-pace = データは{ $date }まで{ $before }ごと、その後は{ $after }ごと。
caveat-missing =
    { $count ->
        [1] { $date }の数値が欠けている。
       *[other] 数値が{ $count }件欠けている。
    }
caveat-missing-from = { $names }は数値が一部欠けている。
caveat-missing-in = { $name }で{ $count }件
caveat-missing-among = 欠けている数値は、{ $all }。
marked-as =
    { $meaning ->
        [forecast] 予測
        [estimate] 推計
        [provisional] 速報値
        [asterisk] アスタリスク付き
        [letters] 「{ $sign }」付き
       *[footnote] 脚注付き
    }
marked =
    ファイルでは、{ $count ->
        [1] { $first }は{ $how }
        [2] { $first }と{ $last }は{ $how }
       *[other]
            { $run ->
                [yes] { $first }から{ $last }までは{ $how }
               *[no] { $count }件が{ $how }で、その最後は{ DATE($last, form: "alone") }
            }
    }。
marked-among =
    { $names ->
        [0] { "" }
       *[other] { $names }の
    }最新の数値は{ $how }。
forecast =
    { $figures }では、{ $turn ->
        [none]
            { DATE($date, form: "on") }{ $value }{ $way ->
                [up] まで上昇
                [down] まで低下
               *[flat] で終わる
            }
       *[other] { $turn }、最後は{ DATE($date, form: "alone") }の{ $value }
    }。
forecasts = { $figures }は{ $date }まであり、{ LIST($all, form: "commas-and") }。
forecast-figures =
    { $meaning ->
        [forecast] 予測
        [estimate] その後の推計
        [future] 将来の数値
       *[sign] その後の数値（{ $how }）
    }
forecast-turn =
    { DATE($date, form: "on") }{ $value }{ $end ->
        [highest] でピークを付け
       *[lowest] まで下がり
    }
doubt-option = { OPTION("skip-doubts") }
    .spoken = 疑わしいデータを除外するオプション
# Ignores $several.
doubt-remedy =
    { $skip ->
        [yes] { doubt-option }で除外できます。
       *[no] { "" }
    }
doubt-source =
    { $unit ->
        [row]
            { $last ->
                [none] { $first }行目
               *[other] { $first }行目から{ $last }行目
            }
        [record]
            { $last ->
                [none] レコード{ $first }
               *[other] レコード{ $first }から{ $last }
            }
        [column]
            { $last ->
                [none] { $first }列目
               *[other] { $first }列目から{ $last }列目
            }
       *[line]
            { $last ->
                [none] { $first }行目
               *[other] { $first }行目から{ $last }行目
            }
    }
doubt-place =
    { $source ->
        [none] { DATE($date, form: "alone") }
       *[other] { $source }
    }
doubt-stake =
    { $effect ->
        [last] 最新の数値を決めているデータです。
        [first] 起点の数値を決めているデータです。
        [highest] 最高値を決めているデータです。
        [lowest] 最低値を決めているデータです。
        [everything] すべての点に影響します。
        [figures] それぞれの数値にも影響します。
       *[slight] { "" }
    }
doubt-short =
    データに誤りの疑いがあります。場所は{ $place }{ $more ->
        [0] { "" }
       *[other] と、ほか{ $more }か所
    }です。{ doubt-stake }{ doubt-remedy }
doubt-long =
    { $place }のデータに誤りの疑いがあります。{ $cause }。{ $others ->
        [0] { "" }
       *[other] { $others }にも疑いがあります。
    }{ $several ->
        [yes] これら
       *[no] これ
    }を除くと、{ $change }。{ doubt-remedy }
doubt-more-places = ほか{ $count }か所
doubt-for =
    { $place ->
        [none] { $names }
       *[other] { $names }の{ $place }
    }
doubt-figure =
    { $date ->
        [none] { $value }
       *[other] { DATE($date, form: "alone") }の{ $value }
    }
doubt-scale =
    { $count ->
        [1] { $figure }
       *[other] { $figure }をはじめ{ $count }件
    }は、{ $other ->
        [none] 前後
       *[other] { $other }
    }の数値の約{ $factor }{ $larger ->
        [yes] 倍
       *[no] 分の1
    }です
doubt-placeholder = { $figure }は、欠けた数値の代わりに入れたものに見えます
doubt-spike = { $figure }は、前後の数値からかけ離れています
doubt-outside-bar = { $figure }は、同じ足の安値{ $low }と高値{ $high }の範囲外です
doubt-bar-scale =
    { $figure }に対し、{ $end ->
        [highest] 高値
       *[lowest] 安値
    }が{ $value }です
doubt-unit =
    { $date ->
        [none] この
       *[other] { DATE($date, form: "alone") }の
    }数値だけ、単位が{ $unit ->
        [none] パーセント
       *[other] { $unit }
    }です
doubt-stray-date = 日付の{ $date }が、前後の行からかけ離れています
doubt-repeated-date =
    この行は{ $figure }ですが、{ $other ->
        [none] 別の行
       *[other] { $other }
    }では{ $value }です
doubt-date-order =
    この行だけを根拠に、日付を{ $day-first ->
        [yes] 日にちが先
       *[no] 月が先
    }の順で読んでいます
doubt-then-order =
    日付はすべて{ $day-first ->
        [yes] 月が先
       *[no] 日にちが先
    }の順になります
doubt-then-end =
    { $latest ->
        [yes] 最新
       *[no] 最初
    }の数値は{ DATE($date, form: "alone") }の{ $value }です
doubt-then-extreme = { $extreme }は{ $value }です
doubt-then-nothing = 表示範囲にデータが残りません
doubt-then-same = 最初と最後の数値、{ $high }、{ $low }はいずれも同じままです
