line-subject = { $name }（{ $symbol }）
line-it = 数値
line-was =
    { $close ->
        [yes] { $name }の終値は{ DATE($date, form: "on") }{ $value }
       *[no] { $name }は{ DATE($date, form: "on") }{ $value }
    }
line-latest =
    { $move ->
        [none] { $was }。
       *[other]
            { $unit ->
                [none] { $was }、{ $from }と比べ{ $move }。
               *[other] { $was }、{ unit-before }{ $move }。
            }
    }
line-latest-step = { $name }は最後が{ $value }。
line-latest-return =
    { $name }は{ DATE($date, form: "on") }{ $outcome }。{ $before ->
        [none] { "" }
       *[other] その前は{ $before }。
    }
line-outcome =
    { $way ->
        [up] { $size }のプラス
        [down] { $size }のマイナス
       *[flat] 増減なし
    }
line-headline =
    { $first ->
        [none] { $was }、{ $from }から{ $move }。
       *[other] { $was }、{ DATE($from, form: "alone") }の{ $first }から{ $move }。
    }
line-headline-step =
    { $name }は最後が{ $value }、{ $first ->
        [none] 最初
       *[other] 最初の{ $first }
    }から{ $move }。データは{ points }。
line-only = { $was }。データはこの1点のみ。
line-only-step = { $name }は{ $value }。データはこの1点のみ。
line-constant =
    { $name }{ $close ->
        [yes] の終値
       *[no] { "" }
    }は、{ $from }から{ $to }まで常に{ $value }。
line-constant-undated = { $name }は{ points }すべてが{ $value }。
line-row =
    { $value }、{ $move ->
        [none] { "" }
       *[other] { $move }、
    }{ $from ->
        [none] { DATE($date, form: "alone") }
       *[other] { $from }から{ $date }まで
    }
line-gains-all =
    すべての{ unit }で{ $gain ->
        [yes] プラス
       *[no] マイナス
    }。
line-gains =
    { counted }のうち{ $most }{ unit-plural }が{ $gain ->
        [yes] プラス
       *[no] マイナス
    }。
line-best-and-worst = 最高は{ DATE($best-date, form: "alone") }で{ $best }、最低は{ DATE($worst-date, form: "alone") }で{ $worst }。
line-range =
    { $close ->
        [yes] 終値は
       *[no] { "" }
    }{ $low }から{ $high }の範囲で推移。
line-usual = おおむね{ $low }から{ $high }の範囲で推移。
line-bulk =
    { $way ->
        [up] 上昇
       *[down] 低下
    }の{ $when }。
line-second-visit =
    { DATE($date, form: "alone") }にも{ $end ->
        [highest] 最高値
       *[lowest] 最低値
    }に接近。
line-standing =
    現在は、{ $date ->
        [none] { "" }
       *[other] { DATE($date, form: "on") }付けた
    }{ line-high-of-value }を{ $size }下回る。
line-high-of-value =
    { $value ->
        [none] { $extreme }
       *[other] { $extreme }{ $value }
    }
line-temper =
    { $date }ごろから変動が{ $choppier ->
        [yes] かなり激しくなった
       *[no] かなり穏やかになった
    }。
line-last-point = 最後の点は{ $from }と比べ{ $move }。
line-last-step = 直近の{ line-interval }は{ $move }。
line-interval =
    { $count ->
        [1] { unit-one }
       *[other] { counted }
    }
line-largest =
    { $second ->
        [none] { $first }。
       *[other] { $first }。{ $second }。
    }
line-step =
    { line-interval }で最大の{ $way ->
        [up] 上昇
        [down] { fell }
       *[other] 変動
    }は{ DATE($to, form: "alone") }の{ $size }
line-step-between =
    最大の{ $way ->
        [up] 上昇
        [down] 下げ
       *[other] 変動
    }は、{ $from }から{ $to }にかけての{ $size }
line-it-is = { LIST($all, form: "semicolons") }。
line-return =
    { $from ->
        [none]
            { $over ->
                [week] 1週間で
                [month] 1か月で
                [ytd] 年初来で
               *[year] 12か月で
            }
       *[other]
            { $over ->
                [week] { $from }からの1週間で
                [month] { $from }からの1か月で
                [ytd] { $from }を起点とする年初来で
               *[year] { $from }からの12か月で
            }
    }{ $move }
line-below-high = { $extreme }を{ $size }下回る。
line-drawdown =
    ピークからの最大の下げは、{ $from }から{ $to }にかけての{ $size }。{ $back ->
        [none] そのピークはまだ回復していない。
       *[other] { DATE($back, form: "on") }そのピークを回復した。
    }
line-mean =
    { $unit ->
        [none] 1点
       *[other] { unit-one }
    }あたりの変動は、上下を問わず平均{ $size }。
line-average =
    { $days }日移動平均{ $value ->
        [none] { "" }
       *[other] の{ $value }
    }{ $way ->
        [up] を上回る
        [down] を下回る
       *[flat] と同水準
    }
line-traded-one =
    取引時間中の{ $end ->
        [highest] 最高値
       *[lowest] 最安値
    }は{ DATE($date, form: "alone") }の{ $value }
line-traded = { LIST($all, form: "commas-and") }。
line-volume =
    { $split ->
        [yes] 株式分割・併合後の
       *[no] { "" }
    }出来高の最大は{ DATE($date, form: "alone") }で、平均の{ $multiple }倍。
line-count =
    データは{ $unit ->
        [none] { $points }
       *[other]
            { $count ->
                [1] { unit }
               *[other] { counted }
            }ごとに1点、計{ $points }
    }。
gist =
    { $shape }。{ $manner ->
        [none] { "" }
       *[other] { $manner }。
    }{ $ending ->
        [none] { "" }
       *[other] { $ending }。
    }
gist-trend =
    { $length ->
        [none] 全体で{ $did }
       *[other] { $length }で{ $did }
    }
gist-net =
    { $length ->
        [none] 通算では
       *[other] { $length }の通算では
    }{ $multiple ->
        [none]
            { $way ->
                [up] { $size }上昇
                [down] { $size }下がった
               *[flat] 変わらず
            }
       *[other] { $multiple }倍に上昇
    }
gist-dip =
    { $did ->
        [none] いったん下がった
       *[other] { $did }した
    }後、{ $recovery ->
        [up] 下げた分を超えて回復し
        [down] 一部を取り戻し
       *[flat] 元の水準に戻り
    }、{ $net }
gist-peak =
    { $did ->
        [none] ピークまで上昇した
       *[other] { $did }した
    }後、{ $recovery ->
        [up] 上げた分を超えて下がり
        [down] 上げた分の多くを失い
       *[flat] 元の水準に戻り
    }、{ $net }
gist-step =
    横ばいから{ $unit ->
        [none] { "" }
       *[other] { unit-one }で
    }{ $size ->
        [none] { "" }
       *[other]
            { $sudden ->
                [yes] { $size }
               *[no] 約{ $size }
            }
    }{ $way ->
        [up] 急上昇
       *[down] 急落
    }し、その後は再び横ばい
gist-level =
    { $length ->
        [none] { "" }
       *[other] { $length }にわたり
    }{ $quiet ->
        [yes] 横ばいで
       *[no] 上下を繰り返し
    }、持続的な方向感はない
gist-shape =
    { $shape ->
        [spike-up] 一度だけ突出して跳ね上がり
        [spike-down] 一度だけ極端に落ち込み
        [level-rise] 当初は横ばいで、その後上昇し
        [level-fall] 当初は横ばいで、その後下がり
        [rise-level] 上昇した後は横ばいとなり
        [fall-level] 下がった後は横ばいとなり
       *[other] 上下に振れ
    }、{ $net }
gist-across-zero =
    { $length ->
        [none] { "" }
       *[other] { $length }にわたり、
    }プラスとマイナスを行き来した
gist-cycle =
    { $length ->
        [none] { "" }
       *[other] { $length }にわたり、
    }{ $rhythm }上下を繰り返す
gist-cycle-and-trend =
    平均水準は{ $length ->
        [none] { "" }
       *[other] { $length }で
    }{ $did ->
        [none]
            { $way ->
                [up] 上昇
               *[down] 低下
            }
       *[other] { $did }
    }。その間、{ $rhythm }上下を繰り返す
gist-also-cycle = また、{ $rhythm }上下を繰り返す。
gist-rhythm-points = 約{ counted }の周期で
gist-rhythm = { $peak }をピークに{ unit-one }の周期で
gist-peak-quarter = 第{ $quarter }四半期
gist-peak-month = { month }
gist-peak-weekday = { weekday }
gist-peak-hour =
    { $part ->
        [0] 深夜から早朝
        [1] 午前
        [2] 午後
       *[3] 夕方から夜
    }
gist-pace =
    { $pace ->
        [steady] ペースは一定
        [speeding] ペースは次第に加速
       *[slowing] ペースは次第に鈍化
    }
gist-peaks = ピークは{ $count }回
gist-spike =
    一時的な{ $end ->
        [highest] 急上昇
       *[lowest] 急落
    }が1回
gist-reversals =
    途中で{ $way ->
        [up] 大幅な落ち込み
       *[down] 大幅な持ち直し
    }が{ $count ->
        [1] 1回
       *[other] 何度か
    }あった
gist-record =
    現在は期間中の{ $end ->
        [highest] 最高水準
       *[lowest] 最低水準
    }
gist-off =
    ただし現在は{ $end ->
        [highest] ピークを大きく下回る
       *[lowest] 底を大きく上回る
    }
gist-below-zero =
    { $agrees ->
        [yes] { "" }
       *[no] ただし
    }{ $count ->
        [none] 現在はマイナス
       *[other] 直近の{ counted }はマイナスが続く
    }
gist-lately =
    { $agrees ->
        [yes] { "" }
       *[no] ただし
    }{ $count ->
        [none] 足元では
       *[other] 直近の{ length }は
    }{ $sharp ->
        [yes]
            { $way ->
                [up] 急上昇
               *[down] 急落
            }
       *[no]
            { $way ->
                [up] 上向き
               *[down] 下向き
            }
    }
story =
    { $start ->
        [none]
            { $turn ->
                [1] 次に
                [3] そこから
               *[other] その後
            }
       *[other] { $start }を起点に
    }、{ LIST($clauses, form: "then") }。
story-extreme = { $extreme }{ $value }
story-level =
    { $low ->
        [none] 横ばいで推移
       *[other]
            { $high ->
                [none] { $low }のまま推移
               *[other] { $low }から{ $high }の範囲で推移
            }
    }
story-level-until = { $date }まで{ $level }
# Ignores $varied.
story-to =
    { $by ->
        [yes] { $date }にかけて
       *[no] { DATE($date, form: "on") }
    }{ $target }まで{ $size ->
        [none]
            { $way ->
                [up] 上昇
               *[down] { fell }
            }
       *[other]
            { $way ->
                [up] { $size }上昇
               *[down] { $size }{ fell }
            }
    }
story-by = { $date }にかけて{ $did }
story-with-jump =
    { $jump ->
        [none] { $clause }
       *[other] { $clause }（{ $jump }）
    }
story-jump-step =
    { $all ->
        [yes] すべて
       *[no] 大半は
    }{ unit-one }の動き
story-jump =
    大半は{ $from ->
        [none] { DATE($to, form: "alone") }
       *[other] { $from }から{ $to }にかけて
    }の動き
story-since-then =
    それ以降は{ $did }{ $extreme ->
        [none] { "" }
       *[other] し、{ $extreme }を付けた
    }。{ $jump ->
        [none] { "" }
       *[other] { $jump }。
    }
story-below-that = 現在はその水準を{ $size }下回る。
story-lately =
    { $date }以降{ $alone ->
        [yes] だけで
       *[no] は
    }{ $did }。{ $jump ->
        [none] { "" }
       *[other] { $jump }。
    }
story-broken =
    { $way ->
        [up] 上昇の途中、{ DATE($date, form: "on") }いったん{ $value }まで下がった。
       *[down] 下がる途中、{ DATE($date, form: "on") }いったん{ $value }まで持ち直した。
    }
story-pause = 途中、{ $from }から{ $to }までは{ $level }。
story-began =
    起点は{ $extreme ->
        [none] { $value }
       *[other] { $extreme }となる{ $value }
    }
story-ended = 最後の点が{ $extreme }
story-landmark = { $extreme }は{ DATE($date, form: "alone") }の{ $value }
story-landmarks = { LIST($all, form: "commas-and") }。
gauge-zone =
    { $way ->
        [up] 70より上
        [down] 30より下
       *[flat] 30から70の範囲
    }
gauge-strength = { $was }で、{ gauge-zone }。
gauge-in-zone = { gauge-zone }が{ counted }で、直近は{ DATE($date, form: "alone") }
gauge-zones = { counted }のうち、{ LIST($zones, form: "semicolons-and") }。
gauge-momentum =
    { $was }。{ $since ->
        [none] 全期間で
       *[other] { $since }以降は
    }{ $way ->
        [up] プラス圏
        [down] マイナス圏
       *[flat] ゼロ
    }。
gauge-signal =
    シグナル線の{ $value }{ $way ->
        [up] を上回る
        [down] を下回る
       *[flat] と同水準
    }。
gauge-at-high = { $name }は{ DATE($date, form: "alone") }時点で、それまでの{ $extreme }の水準。
gauge-depth =
    { $name }は{ DATE($date, form: "alone") }時点で、それまでの{ $extreme }を{ $size }下回る。{ $peak ->
        [none] { "" }
       *[other] 最高値を付けたのは{ DATE($peak, form: "alone") }。
    }
gauge-deepest = { $since }以降の最大ドローダウンは、{ DATE($date, form: "alone") }の{ $size }。
gauge-volume =
    { $multiple ->
        [none] { $was }。
       *[other] { $was }、通常の{ $multiple }倍。
    }
gauge-heaviest = { $since }以降の中央値は{ $median }、最大は{ DATE($date, form: "alone") }の{ $value }。
gauge-own = { $measure }
gauge-against =
    { $other }の{ $value }を{ $size }{ $way ->
        [up] 上回る
       *[down] 下回る
    }。{ $since ->
        [none] 全期間で
       *[other] { $since }以降、
    }この状態が続く。
gauge-level-with = { $other }の{ $value }と同水準。
gauge-range = { $since }以降の最低は{ DATE($low-date, form: "alone") }の{ $low }、最高は{ DATE($high-date, form: "alone") }の{ $high }。
compare-all =
    { $count ->
        [2] 両方とも
       *[other] { $count }系列すべてが
    }
compare-they = { $count }系列
compare-together =
    { $way ->
        [up] { compare-all }連動して上昇。
        [down] { compare-all }連動して下落。
       *[flat] { compare-they }は連動して推移。
    }
compare-parted = { $date }までは近い動きだったが、その後は差が開いた。
compare-met = { DATE($date, form: "alone") }には差が大きかったが、最後は接近した。
compare-apart =
    { $way ->
        [up] { compare-all }上昇し、
        [down] { compare-all }下落し、
       *[flat] { "" }
    }最後は{ $name }がほかを大きく{ $end ->
        [highest] 上回った
       *[lowest] 下回った
    }。
compare-in-step = { compare-they }は同じ時期に上下したが、その幅は異なる。
compare-one-each = 一方は上昇、もう一方は下落。
# Ignores $way.
compare-move =
    { $value ->
        [none] { $move }
       *[other] { $move }の{ $value }
    }
compare-standing = { $name }で、{ $move }
compare-leader =
    { $way ->
        [down] 下落が最も小さいのは
       *[other] 首位は
    }{ $name }で、{ $move }。
compare-turn =
    { $extreme ->
        [yes]
            { $end ->
                [highest] { DATE($date, form: "on") }最高の{ $value }を記録
               *[lowest] { DATE($date, form: "on") }最低の{ $value }を記録
            }
       *[no]
            { $end ->
                [highest] { DATE($date, form: "on") }いったん{ $value }まで上昇
               *[lowest] { DATE($date, form: "on") }いったん{ $value }まで低下
            }
    }
compare-turns = { $name }は{ LIST($turns, form: "commas-and") }。
compare-highest =
    { $pair ->
        [yes] 上回っていた
       *[no] 最も高かった
    }
compare-overtook =
    { $date }より前は{ $always ->
        [yes] { "" }
       *[no] おおむね
    }{ $earlier }が{ compare-highest }が、それ以降は{ $name }が逆転。
compare-tie = 首位は{ $names }が並び、{ $move }。
compare-shared-fall =
    { $from }から{ $to }にかけて{ compare-all }下落。下げ幅は{ $most ->
        [none] { $least }
       *[other] { $least }から{ $most }
    }。
compare-detour =
    { $name }は{ DATE($date, form: "alone") }の{ $way ->
        [up] 最高値の時点で{ $size }上昇
       *[down] 最安値の時点で{ $size }下落
    }していた。
compare-setback = { $name }は{ $from }から{ $to }にかけて{ $did }。
compare-comeback = { $name }は期間の大半で後れをとっていたが、{ $date }からは首位。
compare-followers = { apart-from }続くのは{ LIST($all, form: "semicolons-and") }。
compare-lagged = 最下位は{ $name }で、{ $move }。
compare-last = 最下位は{ LIST($all, form: "behind") }。
# Ignores $dated.
compare-starters = { $names }のデータの始まり
# Ignores $dated.
compare-enders = { $names }のデータの終わり
compare-span =
    対象は{ $from }{ $starters ->
        [none] { "" }
       *[other] （{ $starters }）
    }から{ $to }{ $enders ->
        [none] { "" }
       *[other] （{ $enders }）
    }まで{ $unit ->
        [none] { "" }
       *[other] で、{ unit }ごとに比較
    }。
compare-later-one =
    { $name }は{ $did ->
        [none]
            変わらず{ $value ->
                [none] { "" }
               *[other] 、{ DATE($date, form: "on") }{ $value }
            }
       *[other]
            { $did }{ $value ->
                [none] { "" }
               *[other] して{ DATE($date, form: "on") }{ $value }
            }
    }
compare-later =
    { $short ->
        [yes] 共通の最終日より後は
       *[no] その後は
    }、{ $all }。{ $count ->
        [0] { "" }
       *[other] { others }の動きはこれより小さい。
    }
compare-tally = { $count }系列のうち、上昇は{ $up }系列、下落は{ $down }系列。
compare-unshared =
    全系列に共通しない{ $dated ->
        [yes] 日付
       *[no] 点
    }は除外。
compare-aside =
    { $names }は{ $reason ->
        [none] { "" }
       *[other] 、{ $reason }
    }除外。
compare-ends-early =
    { $names ->
        [1] { DATE($date, form: "alone") }の{ $value }でデータが終わるため
       *[other] データが早く終わるため
    }
compare-starts-late =
    { $names ->
        [1] データが{ DATE($date, form: "alone") }からしかないため
       *[other] データの始まりが大幅に遅いため
    }
compare-one-point =
    { $names ->
        [1] { "" }
       *[other] それぞれ
    }データが1点しかないため
compare-other-axis = 横軸の種類が異なるため
compare-none =
    { $count }系列は{ $shared ->
        [yes] 変化率で順位を付けられない
       *[no] 共通の期間がなく、比較できない
    }。{ $names ->
        [0] { "" }
       *[other] { $names }の説明は省略。
    }
levels-opening =
    { $from ->
        [none] { $clause }。
       *[other] { $from }から{ $to }にかけて、{ $clause }。
    }
levels-all =
    { $count ->
        [1] 1系列が
        [2] 両方とも
       *[other] { $count }系列すべてが
    }
levels-tally =
    { $way ->
        [up]
            { $plain ->
                [yes] { levels-all }上昇
               *[no] { levels-all }最後は当初を上回った
            }
        [down]
            { $plain ->
                [yes] { levels-all }低下
               *[no] { levels-all }最後は当初を下回った
            }
       *[flat]
            { $up ->
                [0]
                    { $down ->
                        [0] { levels-all }最後は当初と同じ
                       *[other] { $count }系列のうち{ $down }系列が低下
                    }
               *[other]
                    { $down ->
                        [0] { $count }系列のうち{ $up }系列が上昇
                       *[other]
                            { $most ->
                                [down] { $count }系列のうち{ $down }系列が低下、{ $up }系列が上昇
                               *[up] { $count }系列のうち{ $up }系列が上昇、{ $down }系列が低下
                            }
                    }
            }
    }
levels-shared-turn =
    { levels-all }{ $date ->
        [none] { "" }
       *[other] { $date }ごろに
    }{ $end ->
        [highest] ピークを付け、その後低下
       *[lowest] 底を打ち、その後再び上昇
    }
levels-course =
    { levels-all }{ LIST($legs, form: "commas") }、その後{ $slight ->
        [yes] やや
       *[no] 再び
    }{ $end ->
        [highest] 低下
       *[lowest] 上昇
    }
levels-leg =
    { $date }ごろまで{ $end ->
        [highest] 上昇
       *[lowest] 低下
    }
levels-season = { levels-all }{ unit-one }の周期で上下
levels-season-of = { $name }は{ $rhythm }上下
levels-scattered = 値のばらつきが大きい
levels-swings =
    { $all ->
        [yes] { levels-all }
       *[no] { $count }系列の多くが
    }上下に変動
levels-together =
    { $all ->
        [yes] { levels-all }
       *[no] { $count }系列の多くが
    }{ LIST($turns, form: "commas") }
levels-extreme =
    { $date }ごろに{ $end ->
        [highest] 最高
       *[lowest] 最低
    }
levels-fork = { levels-all }{ $date }までは同じで、その後分かれる
levels-bursts = 上位の系列がピークを付け、その後低下
levels-opposite = { $risen }は上昇、{ $fallen }は低下
levels-furthest = 最も上昇したのは{ $risen }、最も低下したのは{ $fallen }
levels-lone =
    { $name }は{ $way ->
        [up] 上昇
       *[down] 低下
    }、{ $other ->
        [none] その他
       *[other] { $other }
    }はほぼ横ばい
levels-reign =
    { $name }が{ $always ->
        [yes] 常に
       *[no] おおむね
    }{ compare-highest }
levels-ragged =
    { $tally ->
        [none] { $count }系列は期間が異なるため、それぞれの最新の数値を示す
       *[other] それぞれの期間で、{ $tally }
    }
levels-value =
    { $date ->
        [none] { $value }
       *[other] { DATE($date, form: "alone") }の{ $value }
    }
levels-from =
    { $latest }で、{ $way ->
        [up] { $first }から上昇
        [down] { $first }から低下
       *[flat] 当初と同じ
    }
levels-nothing = ほぼ0
levels-journey =
    { $level }{ $when ->
        [none] { "" }
       *[other] 、{ $when }
    }{ $turns ->
        [0] { "" }
       *[other] 、途中で{ LIST($turns, form: "commas-and") }
    }
levels-turn = { compare-turn }
levels-when =
    { $still ->
        [yes]
            { $late ->
                [yes] { $date }まではほぼ横ばい
               *[no] { $date }より後はほぼ横ばい
            }
       *[no]
            { $late ->
                [yes] 大半は{ $date }より後の動き
               *[no] 大半は{ $date }までの動き
            }
    }
levels-level =
    { $rank ->
        [highest] 最後の数値が最も高いのは{ $name }。{ $level }。
        [lowest] 最後の数値が最も低いのは{ $name }。{ $level }。
        [same] 最後は{ $level }。
        [named] { $apart }を除くと、最後の数値が最も高いのは{ $name }。{ $level }。
        [part] 残る{ $count }系列で最後の数値が最も高いのは{ $name }。{ $level }。
        [earlier] 先にデータが終わる系列では、{ $name }がさらに高い。{ $level }。
        [mover]
            { $way ->
                [up] 上昇
               *[down] 低下
            }が最も大きいのは{ $name }。最後は{ $level }。
       *[none] { $name }は最後が{ $level }。
    }
levels-tied = 最後は{ $names }など{ $count }系列が{ $value }で並び、最も高い。
levels-ceiling = 最後の数値はいずれも{ $value }以下。
levels-peaks = { $name }は{ DATE($date, form: "on") }最高の{ $value }を記録。同じ時期に最高となったのは、{ $others }。
levels-soared = { $name }は急上昇。最後は{ $level }。
levels-follower = { $name }が{ $level }
levels-usual = 中央値は、{ LIST($all, form: "commas-and") }。
levels-ruled = 一定：{ LIST($all, form: "commas-and") }。
levels-zeros = { $from }から{ $to }までは全系列が0。
yardstick-latest = { $name }は{ DATE($date, form: "alone") }に{ $value }。{ LIST($gaps, form: "semicolons-and") }。
yardstick-gap =
    { $way ->
        [up] { $mark }の{ $value }を{ $size }上回る
        [flat] { $mark }と同じ
       *[down] { $mark }の{ $value }を{ $size }下回る
    }
yardstick-tally =
    { $form ->
        [all] 全期間で
        [parted] 起点より後は常に
        [share] 期間の{ $share }で
       *[count] { $count }期のうち{ $wins }期で
    }{ $mark }を{ $way ->
        [up] 上回った
       *[down] 下回った
    }。
yardstick-crossed =
    { $date }より前は{ $mark }を{ $way ->
        [up] 下回り、以降は上回った
       *[down] 上回り、以降は下回った
    }。
yardstick-widest =
    最も{ $way ->
        [up] 上回った
       *[down] 下回った
    }のは{ DATE($date, form: "alone") }で、{ $pair }。
yardstick-pair = { $value }（比較対象は{ $mark }）
yardstick-began = 最初は{ $level }。
yardstick-side =
    { $name }は、{ $count }{ $all ->
        [yes] すべてで
       *[no] のうち{ $wins }項目で
    }{ $mark }を{ $way ->
        [up] 上回る
       *[down] 下回る
    }。
yardstick-beyond =
    { $every ->
        [yes]
            { $way ->
                [up] 上回るのは
               *[down] 下回るのは
            }
       *[no]
            { $way ->
                [up] 特に大きく上回るのは
               *[down] 特に大きく下回るのは
            }
    }{ LIST($all, form: "commas-and") }。
rank-entry =
    { $part ->
        [joint] { $name }は最上位タイで、{ rank-level }。
        [best] 最上位は{ $name }で、{ rank-level }。
        [worst] 最下位は{ $name }で、{ rank-level }。
        [gained] 最も順位を上げたのは{ $name }で、{ rank-level }。
        [lost] 最も順位を下げたのは{ $name }で、{ rank-level }。
       *[plain] { $name }は{ rank-level }。
    }
rank-level =
    { $level ->
        [levels-value] { $level }位
        [rank-from] { $level }
       *[other] 順位は{ $level }
    }
rank-from = { $latest }位、当初は{ $first }位
rank-turn =
    { $end ->
        [highest] 最高
       *[lowest] 最低
    }順位は{ $level }位。
rank-none = 最新の順位がないのは{ $names }。
levels-bulk =
    { $name ->
        [none] どの系列も、
       *[other] { $name }の
    }{ $way ->
        [up] 上昇
       *[down] 低下
    }の大半は{ $date }{ $late ->
        [yes] より後
       *[no] まで
    }に起きた。
levels-bulk-between =
    { $name }の{ $way ->
        [up] 上昇
       *[down] 低下
    }の大半は{ $from }から{ $to }にかけて起きた。
levels-still =
    { $name ->
        [none] どの系列も
       *[other] { $name }は
    }{ $date }{ $late ->
        [yes] まで
       *[no] より後は
    }ほぼ横ばい。
levels-crash = { $from }から{ $to }にかけて{ compare-all }低下し、{ $name }は{ $high }から{ $low }になった。
levels-earliest = データが最も古いのは{ $name }で、{ $date }から。
levels-ended-early = データが早く終わる{ $count }系列は除外。
levels-median = 中央値
levels-median-of = 最も長い{ $count }系列の中央値
levels-other-units = { $names }は単位が異なるため除外。
