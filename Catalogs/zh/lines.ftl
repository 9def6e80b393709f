line-subject = { $name }（{ $symbol }）
line-it = 该序列
line-was =
    { $name }{ DATE($date, form: "on") }{ $close ->
        [yes] 收于
       *[no] 为
    }{ $value }
line-latest =
    { $was }{ $move ->
        [none] { "" }
       *[other]
            ，较{ $unit ->
                [none] { $from }
                [day] 前一日
               *[other] 前一{ unit-plural }
            }{ $move }
    }。
line-latest-step = { $name }最终为{ $value }。
line-latest-return =
    { $name }{ DATE($date, form: "on") }{ $outcome }{ $before ->
        [none] { "" }
       *[other] ，前一期{ $before }
    }。
line-outcome =
    { $way ->
        [up] 上涨{ $size }
        [down] 下跌{ $size }
       *[flat] 持平
    }
line-headline =
    { $was }，较{ $first ->
        [none] { $from }
       *[other] { DATE($from, form: "of") }{ $first }
    }{ $move }。
line-headline-step =
    { $name }最终为{ $value }，较起点{ $first ->
        [none] { "" }
       *[other] 的{ $first }
    }{ $move }，共{ points }。
line-only = { $was }，仅此一个数据点。
line-only-step = { $name }为{ $value }，仅此一个数据点。
line-constant =
    { $name }从{ $from }至{ $to }，每个数据点{ $close ->
        [yes] 均收于
       *[no] 均为
    }{ $value }。
line-constant-undated = { $name }的{ points }均为{ $value }。
line-row =
    { $value }，{ $move ->
        [none] { "" }
       *[other] { $move }，
    }{ $from ->
        [none] { DATE($date, form: "alone") }
       *[other] { $from }至{ $date }
    }
line-gains-all =
    每{ unit-plural }均为{ $gain ->
        [yes] 上涨
       *[no] 下跌
    }。
line-gains =
    { counted }中，有{ $most }{ unit-plural }{ $gain ->
        [yes] 上涨
       *[no] 下跌
    }。
line-best-and-worst = 表现最好的是{ DATE($best-date, form: "alone") }，{ $best }；最差的是{ DATE($worst-date, form: "alone") }，{ $worst }。
line-range =
    { $close ->
        [yes] 收盘价
       *[no] 数值
    }在{ $low }至{ $high }之间。
line-usual = 多数时候在{ $low }至{ $high }之间。
line-bulk =
    { $way ->
        [up] 上升
       *[down] 下降
    }{ $when }。
line-second-visit =
    { DATE($date, form: "on") }也曾接近{ $end ->
        [highest] 最高点
       *[lowest] 最低点
    }。
# With the date first, it would be heard as the high of that month alone.
line-standing =
    目前较{ $extreme }{ $value ->
        [none] { "" }
       *[other] { $value }
    }低{ $size }{ $date ->
        [none] { "" }
       *[other] ，该高点出现{ DATE($date, form: "on") }
    }。
line-temper =
    大约从{ $date }起，波动明显{ $choppier ->
        [yes] 加剧
       *[no] 减弱
    }。
line-last-point = 最后一个数据点较{ $from }{ $move }。
line-last-step =
    最近{ $count ->
        [1] 一{ unit-plural }
       *[other] { counted }
    }{ $move }。
line-largest =
    { $first }{ $second ->
        [none] { "" }
       *[other] ；{ $second }
    }。
line-step =
    { $count ->
        [1] { unit-single }
       *[other] { counted }内
    }最大{ $way ->
        [up] { rise-size }为{ $size }，出现{ DATE($to, form: "on") }
        [down] { fall-size }为{ $size }，出现{ DATE($to, form: "on") }
       *[other] 波动为{ $size }，出现{ DATE($to, form: "on") }
    }
line-step-between =
    最大{ $way ->
        [up] 升幅
        [down] 降幅
       *[other] 波动
    }为{ $size }，出现在{ $from }至{ $to }
line-it-is = { LIST($all, form: "commas") }。
line-return =
    { $over ->
        [week] 近一周
        [month] 近一个月
        [ytd] 年初以来
       *[year] 近12个月
    }{ $from ->
        [none] { "" }
       *[other] 较{ $from }
    }{ $move }
line-below-high = 目前较{ $extreme }低{ $size }。
line-drawdown =
    最大回撤为{ $size }，发生在{ $from }至{ $to }，{ $back ->
        [none] 此后尚未回到前期高点
       *[other] 其后{ DATE($back, form: "on") }回到前期高点
    }。
line-mean =
    不论升降，{ $unit ->
        [none] 相邻数据点之间平均
       *[other] 平均每{ unit-plural }
    }变动{ $size }。
line-average =
    { $way ->
        [up] 高于
        [down] 低于
       *[flat] 持平于
    }{ $days }日均线{ $value ->
        [none] { "" }
       *[other] 的{ $value }
    }
line-traded-one =
    盘中{ $end ->
        [highest] 最高价
       *[lowest] 最低价
    }为{ DATE($date, form: "of") }{ $value }
line-traded = { LIST($all, form: "commas") }。
line-volume =
    { $split ->
        [yes] 拆股或合股以来，
       *[no] { "" }
    }成交量{ DATE($date, form: "on") }最大，为平均水平的{ $multiple }倍。
line-count =
    共{ $points }{ $unit ->
        [none] { "" }
       *[other]
            ，每{ $count ->
                [1] { unit-plural }
               *[other] { counted }
            }一个
    }。
gist =
    { $shape }{ $manner ->
        [none] { "" }
       *[other] ，{ $manner }
    }{ $ending ->
        [none] { "" }
       *[other] ，{ $ending }
    }。
gist-trend =
    { $length ->
        [none] 整体
       *[other] { $length }内
    }{ $did }
gist-net =
    { $multiple ->
        [none]
            { $way ->
                [up]
                    { $length ->
                        [none] 最终较起点
                       *[other] { $length }累计
                    }上升{ $size }
                [down]
                    { $length ->
                        [none] 最终较起点
                       *[other] { $length }累计
                    }下降{ $size }
               *[flat]
                    { $length ->
                        [none] 最终
                       *[other] { $length }后
                    }与起点持平
            }
       *[other]
            { $length ->
                [none] 最终
               *[other] { $length }后
            }为起点的{ $multiple }倍
    }
gist-dip =
    先{ $did ->
        [none] 走低
       *[other] { $did }
    }，随后{ $recovery ->
        [up] 收复失地并继续走高
        [down] 收复部分失地
       *[flat] 收复失地
    }，{ $net }
gist-peak =
    先{ $did ->
        [none] 冲高
       *[other] { $did }
    }，随后{ $recovery ->
        [up] 回落至起点以下
        [down] 回吐其中很大一部分
       *[flat] 回落
    }，{ $net }
gist-step =
    起初走平，随后{ $unit ->
        [none] { "" }
       *[other] 在一{ unit-plural }内
    }{ $way ->
        [up] 跃升
       *[down]
            { $sudden ->
                [yes] 骤降
               *[no] 下降
            }
    }{ $size ->
        [none] { "" }
        [times-over]
            { $size }{ $sudden ->
                [yes] { "" }
               *[no] 左右
            }
       *[other]
            { $sudden ->
                [yes] { "" }
               *[no] 约
            }{ $size }
    }，之后再度走平
gist-level =
    { $length ->
        [none] 整体
       *[other] { $length }内
    }{ $quiet ->
        [yes] 保持平稳
       *[no] 上下震荡
    }，没有持续的趋势
gist-shape =
    { $shape ->
        [spike-up] 有一次急升，远高于其余水平
        [spike-down] 有一次骤降，远低于其余水平
        [level-rise] 起初走平，随后上升
        [level-fall] 起初走平，随后下降
        [rise-level] 先上升，随后走平
        [fall-level] 先下降，随后走平
       *[other] 走势起伏不定
    }，{ $net }
gist-across-zero =
    { $length ->
        [none] { "" }
       *[other] { $length }内
    }在正负之间来回波动
gist-cycle =
    { $length ->
        [none] { "" }
       *[other] { $length }内
    }呈周期性起伏，{ $rhythm }
gist-cycle-and-trend =
    平均水平{ $length ->
        [none] { "" }
       *[other] 在{ $length }内
    }{ $did ->
        [none]
            { $way ->
                [up] 上升
               *[down] 下降
            }
       *[other] { $did }
    }，同时呈周期性起伏，{ $rhythm }
gist-also-cycle = 此外还呈周期性起伏，{ $rhythm }。
gist-rhythm-points = 约每{ counted }一轮
gist-rhythm = 每{ unit-plural }一轮，高峰在{ $peak }
gist-peak-quarter = 第{ $quarter }季度
gist-peak-month = { month }
gist-peak-weekday = { weekday }
gist-peak-hour =
    { $part ->
        [0] 夜间
        [1] 上午
        [2] 下午
       *[3] 晚上
    }
gist-pace =
    { $pace ->
        [steady] 节奏平稳
        [speeding] 速度逐渐加快
       *[slowing] 速度逐渐放缓
    }
gist-peaks =
    其间{ $count ->
        [2] 两
       *[other] 三
    }度冲高
gist-spike =
    其间有一次短暂{ $end ->
        [highest] 急升
       *[lowest] 骤降
    }
gist-reversals =
    其间有{ $count ->
        [1] 一
       *[other] 数
    }次{ $way ->
        [up] 大幅回落
       *[down] 强劲反弹
    }
gist-record =
    目前处于{ $end ->
        [highest] 最高点
       *[lowest] 最低点
    }
gist-off =
    但目前{ $end ->
        [highest] 远低于最高点
       *[lowest] 远高于最低点
    }
gist-below-zero =
    { $agrees ->
        [yes] 且
       *[no] 但
    }{ $count ->
        [none] 目前为负值
       *[other] 最近{ counted }一直为负值
    }
gist-lately =
    { $agrees ->
        [yes] 且
       *[no] 但
    }{ $count ->
        [none] 近期
        [1] 最近一{ unit-plural }
       *[other] 最近{ length }
    }{ $sharp ->
        [yes]
            { $way ->
                [up] 大幅走高
               *[down] 大幅走低
            }
       *[no]
            { $way ->
                [up] 有所走高
               *[down] 有所走低
            }
    }
story =
    { $start ->
        [none]
            { $turn ->
                [1] 接着
                [3] 之后
               *[other] 其后
            }
       *[other]
            起点为{ $start }，{ $clauses ->
                [1] 随后
               *[other] 先是
            }
    }{ LIST($clauses, form: "then") }。
story-extreme = { $extreme }{ $value }
story-level =
    { $low ->
        [none] 保持平稳
       *[other]
            { $high ->
                [none] 维持在{ $low }
               *[other] 维持在{ $low }至{ $high }之间
            }
    }
story-level-until = { $level }，直至{ $date }
# Ignores $varied.
story-to =
    { $size ->
        [none] { "" }
       *[other]
            { $way ->
                [up] { rose }
               *[down] { fell }
            }{ $size }，
    }{ $by ->
        [yes] 到{ $date }
       *[no] { DATE($date, form: "on") }
    }{ $way ->
        [up] 升至
       *[down]
            { $price ->
                [yes] 跌至
               *[no] 降至
            }
    }{ $target }
story-by = 到{ $date }{ $did }
story-with-jump =
    { $clause }{ $jump ->
        [none] { "" }
       *[other] ，{ $jump }
    }
story-jump-step =
    { $all ->
        [yes] 全部
       *[no] 主要
    }发生在一{ unit-plural }之内
story-jump =
    主要发生{ $from ->
        [none] { DATE($to, form: "on") }
       *[other] 在{ $from }至{ $to }之间
    }
story-since-then =
    此后{ $did }{ $extreme ->
        [none] { "" }
       *[other] ，达到{ $extreme }
    }{ $jump ->
        [none] { "" }
       *[other] ，{ $jump }
    }。
story-below-that = 目前较该高点低{ $size }。
story-lately =
    { $alone ->
        [yes] 仅{ $date }以来就
       *[no] { $date }以来
    }{ $did }{ $jump ->
        [none] { "" }
       *[other] ，{ $jump }
    }。
story-broken =
    { $way ->
        [up] 上升途中，曾{ DATE($date, form: "on") }回落至{ $value }。
       *[down] 下降途中，曾{ DATE($date, form: "on") }回升至{ $value }。
    }
story-pause = 其间，{ $from }至{ $to }{ $level }。
story-began =
    起点{ $extreme ->
        [none] 为
       *[other] 即为{ $extreme }
    }{ $value }
story-ended = 终点即为{ $extreme }
story-landmark = { $extreme }为{ DATE($date, form: "of") }{ $value }
story-landmarks = { LIST($all, form: "commas") }。
gauge-zone =
    { $way ->
        [up] 高于70
        [down] 低于30
       *[flat] 在30至70之间
    }
gauge-strength = { $was }，{ gauge-zone }。
gauge-in-zone = 有{ counted }{ gauge-zone }，最近一次{ DATE($date, form: "on") }
gauge-zones = { counted }中，{ LIST($zones, form: "semicolons") }。
gauge-momentum =
    { $was }，{ $since ->
        [none] 始终
       *[other] { $since }以来一直
    }{ $way ->
        [up] 高于零
        [down] 低于零
       *[flat] 为零
    }。
gauge-signal =
    目前{ $way ->
        [up] 高于
        [down] 低于
       *[flat] 持平于
    }信号线的{ $value }。
gauge-at-high = { $name }{ DATE($date, form: "on") }处于截至当时的{ $extreme }。
gauge-depth =
    { $name }{ DATE($date, form: "on") }较此前的{ $extreme }低{ $size }。{ $peak ->
        [none] { "" }
       *[other] 该高点出现{ DATE($peak, form: "on") }。
    }
gauge-deepest = { $since }以来，最大回撤为{ $size }，出现{ DATE($date, form: "on") }。
gauge-volume =
    { $was }{ $multiple ->
        [none] { "" }
       *[other] ，是平时的{ $multiple }倍
    }。
gauge-heaviest = { $since }以来，中位数为{ $median }，最大为{ DATE($date, form: "of") }{ $value }。
gauge-own = 其{ $measure }
gauge-against =
    目前较{ $other }的{ $value }{ $way ->
        [up] 高
       *[down] 低
    }{ $size }，且{ $since ->
        [none] 始终
       *[other] 自{ $since }以来一直
    }在其{ $way ->
        [up] 上方
       *[down] 下方
    }。
gauge-level-with = 目前与{ $other }持平，为{ $value }。
gauge-range = { $since }以来，最低为{ DATE($low-date, form: "of") }{ $low }，最高为{ DATE($high-date, form: "of") }{ $high }。
compare-all =
    { $count ->
        [2] 两者
       *[other] { $count }个序列
    }均
compare-they =
    { $count ->
        [2] 两者
       *[other] { $count }个序列
    }
compare-together =
    { $way ->
        [up] { compare-all }上涨，
        [down] { compare-all }下跌，
       *[flat] { compare-they }
    }走势一致。
compare-parted = { $date }之前走势接近，此后分化。
compare-met = { DATE($date, form: "on") }差距很大，但最终趋于接近。
compare-apart =
    { $way ->
        [up] { compare-all }上涨，其中
        [down] { compare-all }下跌，其中
       *[flat] { "" }
    }{ $name }最终大幅{ $end ->
        [highest] 领先
       *[lowest] 落后
    }。
compare-in-step = { compare-they }同涨同跌，但幅度不同。
compare-one-each = 两者一涨一跌。
# Ignores $way.
compare-move =
    { $move }{ $value ->
        [none] { "" }
       *[other] ，报{ $value }
    }
compare-standing = { $name }，{ $move }
compare-leader =
    { $name }{ $way ->
        [down] 跌幅最小
       *[other] 表现最好
    }，{ $move }。
compare-turn =
    { DATE($date, form: "on") }{ $extreme ->
        [yes]
            { $end ->
                [highest] 达到最高点
               *[lowest] 达到最低点
            }
       *[no]
            { $end ->
                [highest] 一度升至
               *[lowest] 一度降至
            }
    }{ $value }
compare-turns = { $name }{ LIST($turns, form: "commas") }。
compare-highest =
    { $pair ->
        [yes] 较高
       *[no] 最高
    }
compare-overtook =
    { $date }之前{ $always ->
        [yes] { "" }
       *[no] 多数时候
    }是{ $earlier }{ compare-highest }，此后是{ $name }{ compare-highest }。
compare-tie = { $names }并列第一，{ $move }。
compare-shared-fall =
    { $from }至{ $to }，{ compare-all }下跌，跌幅{ $most ->
        [none] 为{ $least }
       *[other] 在{ $least }至{ $most }之间
    }。
compare-detour =
    { $name }{ DATE($date, form: "on") }处于{ $way ->
        [up] 最高点，当时累计上涨
       *[down] 最低点，当时累计下跌
    }{ $size }。
compare-setback = { $name }在{ $from }至{ $to }期间{ $did }。
compare-comeback = { $name }多数时候落后，自{ $date }起领先。
compare-followers = 其次是{ LIST($all, form: "semicolons") }{ apart-from }。
compare-lagged = { $name }表现落后，{ $move }。
compare-last = 垫底的是{ LIST($all, form: "behind") }。
# Ignores $dated.
compare-starters = { $names }的数据起点
# Ignores $dated.
compare-enders = { $names }的数据终点
compare-span =
    比较区间从{ $from }{ $starters ->
        [none] { "" }
       *[other] （即{ $starters }）
    }至{ $to }{ $enders ->
        [none] { "" }
       *[other] （即{ $enders }）
    }{ $unit ->
        [none] { "" }
       *[other] ，按{ unit-formal }比较
    }。
compare-later-one =
    { $name }{ $did ->
        [none] 持平
       *[other] { $did }
    }{ $value ->
        [none] { "" }
       *[other] ，{ DATE($date, form: "on") }为{ $value }
    }
compare-later =
    { $short ->
        [yes] 最后一个共同日期之后
       *[no] 此后
    }，{ LIST($all, form: "semicolons") }{ $count ->
        [0] { "" }
       *[other] ；{ others }变动较小
    }。
compare-tally = { $count }个序列中，{ $up }个上涨，{ $down }个下跌。
compare-unshared =
    只比较各序列共有的{ $dated ->
        [yes] 日期
       *[no] 数据点
    }。
compare-aside =
    { $names }未纳入比较{ $reason ->
        [none] { "" }
       *[other] ，{ $reason }
    }。
compare-ends-early =
    { $names ->
        [1] 因其数据止于{ DATE($date, form: "alone") }，当时为{ $value }
       *[other] 因其数据结束较早
    }
compare-starts-late =
    { $names ->
        [1] 因其数据从{ DATE($date, form: "alone") }才开始
       *[other] 因其数据开始得晚得多
    }
compare-one-point =
    { $names ->
        [1] 因其只有一个数据点
       *[other] 因其各只有一个数据点
    }
compare-other-axis = 因其横轴类型不同
compare-none =
    { $count }个序列{ $shared ->
        [yes] 无法按涨跌幅排名
       *[no] 没有可供比较的共同时段
    }{ $names ->
        [0] { "" }
       *[other] ，这里未介绍{ $names }
    }。
levels-opening =
    { $from ->
        [none] { "" }
       *[other] { $from }至{ $to }，
    }{ $clause }。
levels-all =
    { $count ->
        [1] 有一个序列
        [2] 两者均
       *[other] { $count }个序列均
    }
levels-tally =
    { $way ->
        [up]
            { levels-all }{ $plain ->
                [yes] 上升
               *[no] 最终高于起点
            }
        [down]
            { levels-all }{ $plain ->
                [yes] 下降
               *[no] 最终低于起点
            }
       *[flat]
            { $up ->
                [0]
                    { $down ->
                        [0] { levels-all }与起点持平
                       *[other] { $count }个序列中有{ $down }个下降
                    }
               *[other]
                    { $count }个序列中有{ $down ->
                        [0] { $up }个上升
                       *[other]
                            { $most ->
                                [down] { $down }个下降，{ $up }个上升
                               *[up] { $up }个上升，{ $down }个下降
                            }
                    }
            }
    }
levels-shared-turn =
    { levels-all }{ $date ->
        [none] 先
       *[other] 在{ $date }前后
    }{ $end ->
        [highest] 升至高点，随后回落
       *[lowest] 降至低点，随后回升
    }
levels-course =
    { levels-all }{ LIST($legs, form: "commas") }，随后{ $slight ->
        [yes] 略有
       *[no] 再度
    }{ $end ->
        [highest] 下降
       *[lowest] 上升
    }
levels-leg =
    { $end ->
        [highest] 上升
       *[lowest] 下降
    }至{ $date }前后
levels-season = { levels-all }每{ unit-plural }起伏一轮
levels-season-of = { $name }呈周期性起伏，{ $rhythm }
levels-scattered = 数值十分分散
levels-swings =
    { $all ->
        [yes] { levels-all }
       *[no] { $count }个序列中多数
    }有升有降
levels-together =
    { $all ->
        [yes] { levels-all }
       *[no] { $count }个序列中多数
    }{ LIST($turns, form: "commas") }
levels-extreme =
    在{ $date }前后{ $end ->
        [highest] 最高
       *[lowest] 最低
    }
levels-fork = { levels-all }相同直至{ $date }，随后分开
levels-bursts = 最高的几个序列升至高点，随后回落
levels-opposite = { $risen }上升，{ $fallen }下降
levels-furthest = { $risen }上升最多，{ $fallen }下降最多
levels-lone =
    { $name }{ $way ->
        [up] 上升
       *[down] 下降
    }，{ $other ->
        [none] 其余
       *[other] { $other }
    }变化不大
levels-reign =
    { $name }{ $always ->
        [yes] 始终
       *[no] 多数时候
    }{ compare-highest }
levels-ragged =
    { $tally ->
        [none] { $count }个序列的时段不同，因此只介绍各自的最新数值
       *[other] 按各自的时段计，{ $tally }
    }
levels-value =
    { $date ->
        [none] { $value }
       *[other] { $value }（{ DATE($date, form: "alone") }）
    }
levels-from =
    { $latest }，{ $way ->
        [up] 高于起初的{ $first }
        [down] 低于起初的{ $first }
       *[flat] 与起初持平
    }
levels-nothing = 接近0的水平
levels-journey =
    { $level }{ $when ->
        [none] { "" }
       *[other] ，{ $when }
    }{ $turns ->
        [0] { "" }
       *[other] ，其间{ LIST($turns, form: "commas") }
    }
levels-turn = { compare-turn }
levels-when =
    { $still ->
        [yes]
            { $late ->
                [yes] { $date }之前变化不大
               *[no] { $date }之后变化不大
            }
       *[no]
            { $late ->
                [yes] 主要发生在{ $date }之后
               *[no] 主要发生在{ $date }及之前
            }
    }
levels-level =
    { $rank ->
        [highest] { $name }最终最高，为
        [lowest] { $name }最终最低，为
        [same] 最终为
        [named] 不计{ $apart }，{ $name }最终最高，为
        [part] 其余{ $count }个中，{ $name }最终最高，为
        [earlier] 较早结束的序列中，{ $name }还要更高，为
        [mover]
            { $way ->
                [up] { $name }升幅最大，升至
               *[down] { $name }降幅最大，降至
            }
       *[none] { $name }最终为
    }{ $level }。
levels-tied = 最终有{ $count }个并列最高，均为{ $value }，包括{ $names }。
levels-ceiling = 最终均不高于{ $value }。
levels-peaks = { $name }{ DATE($date, form: "on") }达到最高点{ $value }，同期达到最高点的还有{ $others }。
levels-soared = { $name }急剧上升，达到{ $level }。
levels-follower = { $name }，为{ $level }
levels-usual = 中位数：{ LIST($all, form: "commas") }。
levels-ruled = 保持不变：{ LIST($all, form: "commas") }。
levels-zeros = { $from }至{ $to }，各序列均为0。
yardstick-latest = { $name }{ DATE($date, form: "on") }为{ $value }，{ LIST($gaps, form: "commas") }。
yardstick-gap =
    { $way ->
        [up] 比{ $mark }的{ $value }高{ $size }
        [flat] 与{ $mark }持平
       *[down] 比{ $mark }的{ $value }低{ $size }
    }
yardstick-tally =
    { $form ->
        [all] 始终
        [parted] 起点之后始终
        [share] { $share }的时间
       *[count] { $count }个时段中有{ $wins }个
    }{ $way ->
        [up] 高于
       *[down] 低于
    }{ $mark }。
yardstick-crossed =
    { $date }之前{ $way ->
        [up] 低于{ $mark }，此后一直高于{ $mark }
       *[down] 高于{ $mark }，此后一直低于{ $mark }
    }。
yardstick-widest =
    { DATE($date, form: "alone") }{ $way ->
        [up] 高出
       *[down] 低得
    }最多，为{ $pair }。
yardstick-pair = { $value }对{ $mark }
yardstick-began = 起初为{ $level }。
yardstick-side =
    { $name }在{ $all ->
        [yes] 全部{ $count }中均
       *[no] { $count }中有{ $wins }项
    }{ $way ->
        [up] 高于
       *[down] 低于
    }{ $mark }。
yardstick-beyond =
    { $every ->
        [yes]
            { $way ->
                [up] 较高的是
               *[down] 较低的是
            }
       *[no]
            { $way ->
                [up] 高出最多的是
               *[down] 低得最多的是
            }
    }{ LIST($all, form: "semicolons") }。
rank-entry =
    { $part ->
        [joint] { $name }名次并列最好，为{ $level }。
        [best] { $name }名次最好，为{ $level }。
        [worst] { $name }名次最差，为{ $level }。
        [gained] { $name }名次上升最多，现为{ $level }。
        [lost] { $name }名次下降最多，现为{ $level }。
       *[plain] { $name }的名次为{ $level }。
    }
rank-from = { $latest }，起初为{ $first }
rank-turn =
    { $end ->
        [highest] 最好
       *[lowest] 最差
    }名次为{ $level }。
rank-none = 没有最新名次的是{ $names }。
levels-bulk =
    { $name ->
        [none] 各序列
       *[other] { $name }
    }的{ $way ->
        [up] 上升
       *[down] 下降
    }主要发生在{ $date }{ $late ->
        [yes] 之后
       *[no] 及之前
    }。
levels-bulk-between =
    { $name }的{ $way ->
        [up] 上升
       *[down] 下降
    }主要发生在{ $from }至{ $to }之间。
levels-still =
    { $name ->
        [none] 各序列
       *[other] { $name }
    }在{ $date }{ $late ->
        [yes] 之前
       *[no] 之后
    }变化不大。
levels-crash = { $from }至{ $to }，{ compare-all }下降，{ $name }从{ $high }降至{ $low }。
levels-earliest = { $name }的数据最早，始于{ $date }。
levels-ended-early = { $count }个数据结束较早的序列未纳入。
levels-median = 中位数
levels-median-of = 最长的{ $count }个序列的中位数
levels-other-units = 因单位不同而未纳入：{ $names }。
