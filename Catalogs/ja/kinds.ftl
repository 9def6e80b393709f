bars-some = { $count }項目
bars-at = { $who }の{ $value }
bars-highest =
    { $name }の棒グラフ。{ $wholes ->
        [0] { "" }
       *[other] { $wholes }。それ以外で
    }{ $apart ->
        [0] { "" }
       *[other] { $apart }を除くと、
    }{ $count ->
        [1] 最も高いのは
       *[other] 同率で最も高いのは
    }{ $who }で、{ $value }。{ $lead ->
        [none] { "" }
       *[other] { $next }を{ $lead }上回る。
    }
bars-commonest =
    { $name }の棒グラフ。最も多いのは{ $who }で、{ $count ->
        [1] { "" }
       *[other] それぞれ
    }{ $value }行。
bars-only = { $name }の棒グラフ。項目は1つだけで、{ $bar }。
bars-listed = { $name }の棒グラフ。{ LIST($all, form: "commas") }。
bars-level = { $name }の棒グラフ。{ bars-some }すべてが{ $value }。
bars-deepest = { $name }の棒グラフ。{ bars-some }すべてがマイナスで、最も低いのは{ $bar }。
bars-shallowest = 最もゼロに近いのは{ $bar }。
# Ignores $count.
bars-next =
    { $place ->
        [none] { "" }
       *[other] { $place }では
    }{ apart-from }次いで、{ $ties ->
        [yes] { LIST($all, form: "semicolons-and") }
       *[no] { $all }
    }。
bars-lowest =
    { of-named }{ $count ->
        [1] { "" }
       *[other] 同率で
    }最も低いのは{ $bar }。
bars-ratio = 最高は最低の約{ $multiple }倍。
bars-close = 差は小さく、最低と最高の開きは{ $size }以内。
bars-steady =
    どの項目も、1つ前より{ $way ->
        [up] 高い
       *[down] 低い
    }。
bars-negative =
    { $all ->
        [yes] { bars-some }すべて
       *[no] { bars-some }のうち{ $below }項目
    }がマイナス。
bars-count =
    全部で{ bars-some }。{ $labels ->
        [none] { "" }
       *[other] 1行を1項目としたが、ラベルは{ $labels }種類のみ。
    }
bars-in-order =
    { $heading ->
        [none]
            { $place ->
                [none] 順に
               *[other] { $place }では順に
            }
       *[other] { $heading }の順に
    }、{ LIST($all, form: "commas") }。
bars-step =
    { $way ->
        [up] 上昇して{ $figure }
       *[down] 低下して{ $figure }
    }
bars-middle =
    { $place ->
        [none] { "" }
       *[other] { $place }では、
    }中央の半数は{ $low }から{ $high }の範囲。
bars-row = 最高は{ DATE($date, form: "alone") }の{ $value }
shares-some = { $count }項目
shares-slice =
    { $who }の{ $count ->
        [1] { "" }
       *[other] それぞれ
    }{ $value }{ $share ->
        [none] { "" }
       *[other] 、全体の{ $share }
    }
shares-largest =
    { $name }の内訳は{ shares-some }。{ apart-from }{ $ties ->
        [1] { "" }
       *[other] 同率で
    }最も大きいのは{ $slice }。
shares-smallest =
    { of-named }{ $ties ->
        [1] { "" }
       *[other] 同率で
    }最も小さいのは{ $slice }。
shares-few = 上位{ $count }項目で{ $share }を占める。
shares-sides = 両側をそれぞれ合計すると、{ $all }。
table-sided = 両側をそれぞれ合計すると、{ $fact }
shares-total =
    { $percent ->
        [yes] 数値の合計は{ $value }で、構成比はこれに対する割合。
       *[no] 合計は{ $value }。
    }
shares-merged = { $count }行をラベルごとに合算。
shares-share = 全体の{ $share }
histogram-shape = { $name }のヒストグラム。{ $shape }。
histogram-constant = 数値はすべて{ $value }
histogram-few = データが少なく、分布の形は分からない
histogram-even = ほぼ均等に分布し、山はない
histogram-humps =
    山は{ $count }個で、{ $peaks }の付近{ $tallest ->
        [none] { "" }
       *[other] 。{ $tallest }番目の山が際立って高い
    }
histogram-hump =
    { $edge ->
        [none] 山は1つで
        [highest] 数値の大きい側の端が最も多く
       *[lowest] 数値の小さい側の端が最も多く
    }、{ $peak }の付近{ $tail ->
        [none] { "" }
        [highest] 。数値の大きい側に裾が長い
       *[lowest] 。数値の小さい側に裾が長い
    }
histogram-about = 約{ $value }
histogram-beyond =
    { $end ->
        [highest] { $value }以上
       *[lowest] { $value }未満
    }
histogram-middle-same = 中央の半数はすべて{ $median }。
histogram-middle =
    中央値は{ $median }。{ $unit ->
        [value] { "" }
       *[other] { histogram-of }
    }中央の半数は{ $low }から{ $high }の範囲。
histogram-of =
    { $unit ->
        [value] 全体の
        [return] 全体の
        [cell] 全体の
        [point] 全体の
       *[other] { unit }ごとに見て、
    }
histogram-hump-shares = それぞれの山の割合は、左から{ $shares }。
histogram-common = { histogram-of }{ $share }がちょうど{ $value }。
histogram-signs = { histogram-of }{ $above }が上昇、{ $below }が下落。
value-on-date = { DATE($date, form: "alone") }の{ $value }
histogram-outliers =
    外れ値は{ counted }。{ $some ->
        [yes] 特に離れているのは
       *[no] { "" }
    }{ $all }。
histogram-range = 全{ counted }の範囲は{ $low }から{ $high }まで。
histogram-tails = 中央の9割は{ $low }から{ $high }の範囲。
histogram-tallest = 最も多い階級は{ $bin }で、全体の{ $share }。
histogram-bins =
    階級は{ $count }個で、{ $width ->
        [none] 幅が不均一なため面積で表示
       *[other] 幅は{ $width }
    }。{ $total ->
        [none] { "" }
       *[other] データは計{ $total }件。
    }
histogram-bin =
    { $from ->
        [none] { $to }未満
       *[other]
            { $to ->
                [none] { $from }以上
               *[other] { $from }から{ $to }
            }
    }
histogram-bin-at = { $value }
histogram-density =
    { $share ->
        [none] { "" }
       *[other] { $share }、
    }幅あたりで{ $end ->
        [highest] 最も多い
       *[lowest] 最も少ない
    }
histogram-sound =
    音の高さは階級ごとの件数{ $even ->
        [yes] { "" }
       *[no] を標準の幅に換算したもの
    }です。最初の階級は{ $first }、最後は{ $last }です。
histogram-row = 件数のヒストグラム
scatter-title = { $x }と{ $y }の関係
scatter-opening = 横軸が{ $x }、縦軸が{ $y }の散布図
scatter-form =
    { $opening }。{ $body ->
        [yes] 外れ値を除くと、
       *[no] { "" }
    }{ $form }。
scatter-no-link =
    { $unsure ->
        [yes] 点が少なく、関係があるかは判断できない
       *[no] 明確な関係はない
    }
scatter-clusters = { $count }個の集団に分かれる
scatter-link =
    { $strength ->
        [very-strong] 非常に強い
        [strong] 強い
        [moderate] 中程度の
       *[weak] 弱い
    }{ $way ->
        [up] 右上がり
       *[down] 右下がり
    }の直線的な関係
scatter-link-told =
    { $link }があり、{ $x }が大きいほど{ $y }は{ $way ->
        [up] 大きい
       *[down] 小さい
    }
scatter-curve =
    { $way ->
        [up]
            { $steep ->
                [lowest] 初めは急に上がり、やがて平らになる曲線
                [highest] 初めは緩やかに、やがて急に上がる曲線
               *[none] 不規則に上がる曲線
            }
       *[down]
            { $steep ->
                [lowest] 初めは急に下がり、やがて平らになる曲線
                [highest] 初めは緩やかに、やがて急に下がる曲線
               *[none] 不規則に下がる曲線
            }
    }
scatter-wave =
    まず{ $way ->
        [up] 上がり
       *[down] 下がり
    }、{ $count }回向きを変える波形
scatter-turn =
    { $value ->
        [none] { "" }
       *[other] { $x }が{ $value }の付近で
    }{ $way ->
        [up] ピークに達し、その後下がる曲線
       *[down] 底を打ち、その後上がる曲線
    }
scatter-slope =
    { $x }が{ $step }増えるごとに、{ $y }は平均で{ $size }{ $way ->
        [up] 高くなる
       *[down] 低くなる
    }。
scatter-dot = { $x }が{ $across }、{ $y }が{ $up }
scatter-cluster = { $dot }の付近に{ $share }
scatter-from-left = 左から順に、{ LIST($all, form: "semicolons") }。
scatter-within =
    集団の中では、{ $link ->
        [none] 明確な関係はない
       *[other] おおむね{ $link }がある
    }。
scatter-way =
    { $way ->
        [up] 右上がり
        [down] 右下がり
       *[flat] 不明確
    }
scatter-within-each = 集団の中での関係は、左から{ $ways }。
scatter-outlier =
    { $name ->
        [none] { $dot }
       *[other] { $name }で、{ $dot }
    }
scatter-outliers =
    外れ値は{ points }。{ $all ->
        [0] { "" }
       *[other]
            { $some ->
                [yes] 特に離れているのは、
               *[no] { "" }
            }{ LIST($all, form: "semicolons") }。
    }
scatter-correlation =
    相関係数は{ $r }{ $body ->
        [none] { "" }
       *[other] 、外れ値を除くと{ $body }
    }。
scatter-range =
    { $high ->
        [none] 常に{ $low }
       *[other] { $low }から{ $high }まで
    }
scatter-extent = データは{ points }。{ $x }は{ $across }、{ $y }は{ $up }。
scatter-unpaired = 数値が2つそろわない{ $count }行は除外。
scatter-sound = 1つの音が1点です。左から右が{ $x }で、{ $across }です。
scatter-is-outlier = 外れ値
scatter-row = 横軸が{ $x }の散布図
curve-chart = 横軸が{ $axis }の、{ $name }の折れ線グラフ
curve-course =
    { $chart ->
        [none] { $name }は、{ $course }。
       *[other] { $chart }。{ $course }。
    }
curve-turns = 上下に動き、{ often }向きを変える
curve-level = { $value }で横ばい
curve-leg =
    { $from ->
        [none] { "" }
       *[other] { $from }から
    }{ $to }まで{ $way ->
        [up] 上昇
       *[down] 低下
    }
curve-stay =
    { $from ->
        [none] { $to }まで横ばい
       *[other] { $from }から{ $to }まで横ばい
    }
curve-legs = { LIST($all, form: "each-then") }
curve-point = { $place }での{ $value }
curve-straight = ほぼ直線。
curve-steep =
    { $from ->
        [none] { $to }以上ではほぼ横ばいで、{ curve-way }の大半はその手前で起きる。
       *[other]
            { $to ->
                [none] { $from }まではほぼ横ばいで、{ curve-way }の大半はその先で起きる。
               *[other] { $from }までと{ $to }以上ではほぼ横ばいで、{ curve-way }の大半はその間で起きる。
            }
    }
curve-way =
    { $way ->
        [up] 上昇
       *[down] 低下
    }
curve-extreme =
    { $end ->
        [highest] 最高
       *[lowest] 最低
    }は{ $point }。
curve-extent = データは{ $from }から{ $to }までの{ points }。
curve-bare = { $chart }。
curve-run = { $from }からは{ $name }
curve-top = { $chart }。最も高いのは、{ $from }からは{ $name }、{ $later }。
curve-above =
    { $chart }。{ $name }は{ $rival ->
        [none]
            { $partial ->
                [yes] 全系列に数値がある範囲で
               *[no] { "" }
            }常に{ $ties ->
                [yes] 単独か同率で
               *[no] { "" }
            }最も高い
       *[other]
            { $partial ->
                [yes] 両方に数値がある範囲で
               *[no] { "" }
            }常に{ $rival }{ $ties ->
                [yes] と同じか、それより高い
               *[no] より高い
            }
    }。
curve-row = 横軸が{ $axis }の折れ線
grid-cell = { $row }、{ $column }
grid-contents =
    { $returns ->
        [yes] 月次騰落率
       *[no] 月ごとの平均
    }
grid-cells =
    { $value }{ $places ->
        [0]
            { $unit ->
                [value] で、{ $count }か所
               *[other] で、該当は{ counted }
            }
       *[other] （{ LIST($places, form: "grid") }）
    }
list-grid = 、および
grid-highest =
    { $name }のヒートマップ{ $contents ->
        [none] { "" }
       *[other] 、{ $contents }
    }。{ $level ->
        [yes] すべての{ grid-unit }が
       *[no] 最も高い{ grid-unit }は
    }{ $value }。
grid-lowest = 最低は{ $value }。
grid-averages =
    { $thin ->
        [none] { "" }
       *[other] データが不完全な{ $thin }を除くと、
    }平均が最も高いのは{ $highest }で{ $high }、最も低いのは{ $lowest }で{ $low }。
grid-years = 通年の最高は{ $highest }で{ $high }、最低は{ $lowest }で{ $low }。
grid-gradient =
    数値は{ $from }から{ $to }に向かって{ $always ->
        [yes] 常に
       *[no] おおむね
    }{ $way ->
        [up] 上昇
       *[down] 低下
    }。
grid-ridge =
    平均は{ $from }から{ $name }まで{ $way ->
        [up] 上昇し、その後低下
       *[down] 低下し、その後上昇
    }。
grid-signs =
    { counted }のうち、{ $returns ->
        [yes] 上昇は{ $above }{ unit-plural }、下落は{ $below }{ unit-plural }
       *[no] プラスは{ $above }{ unit-plural }、マイナスは{ $below }{ unit-plural }
    }。
grid-shape = { $rows }行{ $columns }列
grid-size =
    大きさは{ grid-shape }{ $empty ->
        [0] { "" }
       *[other] で、数値が{ $empty }件欠けている
    }。
grid-span =
    1行が1年分で、{ $from }から{ $to }まで。{ $cut ->
        [none] { "" }
       *[other] 最後の月は{ $cut }まで。
    }
grid-row =
    { $contents ->
        [none] { grid-shape }
       *[other] { $contents }
    }のヒートマップ
grid-so-far = 途中経過
grid-sound = 上から1行ずつ再生します。
apart-from =
    { $apart ->
        [0] { "" }
       *[other] { $apart }を除くと、
    }
of-named =
    { $named ->
        [yes] 個別の項目のうち
       *[no] { "" }
    }
bars-whole =
    { $who }は{ $count ->
        [1] { "" }
       *[other] それぞれ
    }{ $value }
bars-remainders = 順位の対象外は、{ $all }。
bars-of-period = { $period }の{ $name }
bars-period = 数値は{ $period }のもの。
shares-wholes = 内訳に含まれないものは、{ $all }。
grid-unit =
    { $unit ->
        [value] 数値
       *[other] { unit }
    }
picture-pooled = 1マスは最大{ $count }件の平均。
picture-some-labels = ラベルは一部のみ表示。
grid-latest = 最新は{ $value }。
curve-cross = 交差するのは{ $all }の付近。
table-opening =
    { $name ->
        [none] { "" }
       *[other] { $name }の
    }{ $kind ->
        [stack] 積み上げグラフ
        [grid] ヒートマップ
       *[bars] 集合棒グラフ
    }。{ $fact }
table-place =
    { $date ->
        [none] 合計
       *[other] { DATE($date, form: "alone") }
    }
table-figure = { $place }で{ $value }
table-since =
    { $way ->
        [up] { $figure }だったのに比べ上昇
        [down] { $figure }だったのに比べ低下
       *[flat] { $place }と同じ
    }
table-and-since =
    { $since ->
        [none] { "" }
       *[other] 。{ $since }
    }
table-highest =
    { $rest ->
        [yes] それ以外では、
       *[no] { "" }
    }{ apart-from }{ $count ->
        [1] { $who }は
       *[other] { $who }が並び
    }、{ LIST($all, form: "commas-and") }{ table-and-since }。
table-led = { $place }で最高の{ $value }
table-led-more = ほか{ $count }項目でも最高
table-lowest =
    { $place }で{ of-named }{ $count ->
        [1] { "" }
       *[other] 同率で
    }最も低いのは{ $bar }。
table-zeros = { $count }個の値は他よりはるかに低い0で、欠測の可能性があるため比較から除外。
table-values = { $name }は、{ $all }{ table-and-since }。
table-counted =
    { $partial ->
        [yes] 比較できる
       *[no] { "" }
    }{ $count }項目
table-order =
    { $name }は、{ $all ->
        [yes]
            { $wins ->
                [2] 両方で
               *[other] { $count }すべてで
            }
       *[no]
            { $except ->
                [0] { $count }のうち{ $wins }項目で
               *[other] { $count }のうち{ $except }を除くすべてで
            }
    }{ $rival ->
        [none] ほか
       *[other] { $rival }
    }を上回る。
table-order-ties =
    { $name }は、{ $count }のうち{ $wins }項目で{ $rival }を上回り、{ $except ->
        [0] 下回る項目はない
       *[other] 下回るのは{ $except }のみ
    }。
table-overall =
    平均が最も高いのは{ $name }。{ $all ->
        [0] 最低は{ $low }、最高は{ $high }
       *[other] { $all }
    }。
table-between =
    { $name }の{ $high ->
        [none] { $low }
       *[other] { $low }から{ $high }の範囲
    }
table-overall-next = 次いで、{ LIST($all, form: "commas") }。
table-band-means = 平均は、{ LIST($all, form: "commas") }。
table-overall-lowest = { of-named }最も低いのは{ $row }。
table-spread =
    { $way ->
        [up] { $name }は、{ $from }から{ $to }へと上昇。
        [down] { $name }は、{ $from }から{ $to }へと低下。
       *[flat] { $name }の最低は{ $from }、最高は{ $to }。
    }
table-link =
    { $name }が高いほど、{ $other }は{ $way ->
        [up] 高い
       *[down] 低い
    }傾向。
table-negative =
    { $place }では、{ $count }{ $all ->
        [yes] すべて
       *[no] のうち{ $below }項目
    }がマイナス。
table-wins =
    { $name }は{ $count }項目のうち{ $wins }項目で最も高い。{ $others ->
        [0] { "" }
       *[other] これに対し、{ $others }。
    }
table-wins-too = { $name }は{ $wins }項目
table-ticks = { $count }行のうち、1が多い列は、{ $all }。
table-gap = 差が最も大きいのは{ $name }。{ $high }に対し、{ $low }。
table-gap-contrary = 逆向きで最も大きいのは{ $name }。{ $high }に対し、{ $low }。
table-way =
    { $way ->
        [up] 上昇
        [down] 低下
       *[flat] 変わらず
    }
table-moves =
    { $from }から{ $to }にかけて、{ $all ->
        [yes]
            { $wins ->
                [2] 両方とも
               *[other] { $count }すべてが
            }{ table-way }
       *[no]
            { $except ->
                [0]
                    { $count }のうち{ $wins }項目が{ table-way }{ $against ->
                        [0] { "" }
                       *[other]
                            、{ $against }項目が{ $way ->
                                [up] 低下
                               *[down] 上昇
                            }
                    }
               *[other] { $count }のうち{ $except }を除くすべてが{ table-way }
            }
    }。
table-mover =
    { $way ->
        [up] 上昇
       *[down] 低下
    }が最も大きいのは{ $name }で、{ $from }から{ $to }になった。
table-deeper = マイナス幅の拡大が最も大きいのは{ $name }で、{ $from }から{ $to }になった。
table-turn =
    { $name }の{ $end ->
        [highest] ピーク
       *[lowest] 底
    }は、{ $figure }。
table-share = 全体では、{ $name }が合計{ $total }の{ $share }を占める。
table-bar = { $row }の{ $column }
table-absent =
    { $all ->
        [0] 数値が{ $count }件欠けている。
       *[other] { $all }はデータがない。
    }
table-size =
    全部で{ $count }行。{ $names ->
        [0] { "" }
       *[other]
            数値があるのは{ $names }{ $whole ->
                [none] { "" }
               *[other] で、足すと{ $whole }
            }。
    }
stack-total = 合計
box-figure =
    { $figure ->
        [0] 最小値
        [1] 第1四分位数
        [2] 中央値
        [3] 第3四分位数
       *[4] 最大値
    }
box-some = 箱は{ $count }個
box-value =
    { $name ->
        [none] { $value }
       *[other] { $name }の{ $value }
    }
box-only = { $name }の箱ひげ図。中央値は{ $median }で、中央の半数は{ $from }から{ $to }の範囲。
box-medians =
    { $name }の箱ひげ図。{ $low ->
        [none] 中央値はすべて{ $value }
       *[other] 中央値の最高は{ $high }、最低は{ $low }
    }。
box-next = 次に高いのは、{ LIST($all, form: "commas-and") }。
box-middle =
    中央の半数の幅が最も{ $end ->
        [highest] 広い
       *[lowest] 狭い
    }のは{ $name }で、{ $from }から{ $to }まで。
box-range = 数値の範囲は{ $low }から{ $high }まで。
box-outliers =
    { $count ->
        [1] 外れ値は1件で、{ $furthest }。
       *[other] 外れ値は{ $count }件で、最も離れているのは{ $furthest }。
    }
box-count =
    { box-some }{ $most ->
        [none] { "" }
       *[other]
            で、データは{ $count ->
                [1] { "" }
               *[other] それぞれ
            }{ $least ->
                [none] { "" }
               *[other] { $least }件から
            }{ $most }件
    }。
box-disorder = { $names }は数値の大小の順序が合わず、誤りの疑いがある。
box-sound = 箱ごとに5つの数値を、小さい順に鳴らします。
python-not-text = { $text }にNULなど、文字ではないコードが含まれています。取り除いてください。
spec-unfollowed = この{ $library }の定義は、未対応の{ $feature }を使っています
spec-unfollowed-remedy = 描画される数値を、表かグラフ文書で指定してください。
spec-repeats = この{ $library }の定義は、同じ位置に複数の数値を描くか、軸を逆戻りしています
spec-repeats-remedy = 位置ごとに1つの数値を順に並べ、表かグラフ文書で指定してください。
