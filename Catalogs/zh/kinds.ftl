bars-some = { $count }根柱
bars-at = { $who }，{ $value }
bars-highest =
    { $name }柱状图：{ $wholes ->
        [0] { "" }
       *[other] { LIST($wholes, form: "commas") }；其余各项中，
    }{ $who }{ $count ->
        [1] 最高，为
       *[other] 并列最高，均为
    }{ $value }{ $lead ->
        [none] { "" }
       *[other] ，比{ $next }高{ $lead }
    }{ apart-from }。
bars-commonest =
    { $name }柱状图：最常见的是{ $who }，{ $count ->
        [1] 共
       *[other] 各
    }{ $value }行。
bars-only = { $name }柱状图：只有一根柱，即{ $bar }。
bars-listed = { $name }柱状图：{ LIST($all, form: "semicolons") }。
bars-level = { $name }柱状图：{ bars-some }一样高，均为{ $value }。
bars-deepest = { $name }柱状图：{ bars-some }均低于零，最低的是{ $bar }。
bars-shallowest = 最接近零的是{ $bar }。
# Ignores $ties.
bars-next =
    { $place ->
        [none] { "" }
       *[other] 就{ $place }而言，
    }其次是{ LIST($all, form: "semicolons") }{ apart-from }。
bars-lowest =
    { of-named }{ $count ->
        [1] { "" }
       *[other] 并列
    }最低的是{ $bar }。
bars-ratio = 最高值约为最低值的{ $multiple }倍。
bars-close = 各项很接近：最低值与最高值相差不超过{ $size }。
bars-steady =
    每一项都比前一项{ $way ->
        [up] 高
       *[down] 低
    }。
bars-negative =
    { bars-some }{ $all ->
        [yes] 全部
       *[no] 中有{ $below }根
    }低于零。
bars-count =
    共{ bars-some }{ $labels ->
        [none] { "" }
       *[other] ，每行一根，但只有{ $labels }种标签
    }。
bars-in-order =
    { $heading ->
        [none]
            { $place ->
                [none] { "" }
               *[other] 就{ $place }而言，
            }
       *[other] 按{ $heading }
    }依次为：{ LIST($all, form: "semicolons") }。
bars-step =
    { $way ->
        [up] 上升，{ $figure }
       *[down] 下降，{ $figure }
    }
bars-middle =
    { $place ->
        [none] { "" }
       *[other] 就{ $place }而言，
    }居中的一半在{ $low }至{ $high }之间。
bars-row = 最高为{ DATE($date, form: "of") }{ $value }
shares-some = { $count }个部分
shares-slice =
    { $who }，{ $count ->
        [1] { "" }
       *[other] 各为
    }{ $value }{ $share ->
        [none] { "" }
       *[other] ，占总量的{ $share }
    }
shares-largest =
    { $name }，共{ shares-some }：{ $ties ->
        [1] { "" }
       *[other] 并列
    }最大的是{ $slice }{ apart-from }。
shares-smallest =
    { of-named }{ $ties ->
        [1] { "" }
       *[other] 并列
    }最小的是{ $slice }。
shares-few = 最大的{ $count }项合计占{ $share }。
shares-sides = 两方各自合计，{ $all }。
table-sided = 两方各自合计，{ $fact }
shares-total =
    { $percent ->
        [yes] 各项相加为{ $value }，占比均以此为基数。
       *[no] 总计{ $value }。
    }
shares-merged = { $count }行数据已按标签汇总。
shares-share = 占总量的{ $share }
histogram-shape = { $name }直方图：{ $shape }。
histogram-constant = 所有数值均为{ $value }
histogram-few = 数值太少，看不出分布形态
histogram-even = 分布大致均匀，没有明显的峰
histogram-humps =
    有{ $count }个峰，分别在{ $peaks }附近{ $tallest ->
        [none] { "" }
       *[other] ，其中第{ $tallest }个明显最高
    }
histogram-hump =
    { $edge ->
        [none] 单峰分布
        [highest] 在数值高的一端最密集
       *[lowest] 在数值低的一端最密集
    }，峰在{ $peak }附近{ $tail ->
        [none] { "" }
        [highest] ，高值一侧有长尾
       *[lowest] ，低值一侧有长尾
    }
histogram-about = 约{ $value }
histogram-beyond =
    { $end ->
        [highest] { $value }及以上
       *[lowest] 低于{ $value }
    }
histogram-middle-same = 居中的一半均为{ $median }。
histogram-middle =
    中位数为{ $median }，居中的一半{ $unit ->
        [value] 数值
       *[other] （按{ unit }计）
    }在{ $low }至{ $high }之间。
histogram-hump-shares = 从左到右，各峰分别占{ $shares }。
histogram-common = 按{ unit }计，有{ $share }恰好为{ $value }。
histogram-signs = 按{ unit }计，上涨的占{ $above }，下跌的占{ $below }。
value-on-date = { DATE($date, form: "of") }{ $value }
histogram-outliers =
    有{ counted }明显偏离整体{ $some ->
        [yes] ，偏离最远的是
       *[no] ：
    }{ $all }。
histogram-range = 共{ counted }，范围从{ $low }到{ $high }。
histogram-tails = 居中的九成在{ $low }至{ $high }之间。
histogram-tallest = 频数最高的一组是{ $bin }，占{ $share }。
histogram-bins =
    共{ $count }组，{ $width ->
        [none] 组距不等，按面积绘制
       *[other] 组距为{ $width }
    }{ $total ->
        [none] { "" }
       *[other] ，合计{ $total }个数值
    }。
histogram-bin =
    { $from ->
        [none] 低于{ $to }
       *[other]
            { $to ->
                [none] { $from }及以上
               *[other] { $from }至{ $to }
            }
    }
histogram-bin-at = 位于{ $value }
histogram-density =
    { $share ->
        [none] { "" }
       *[other] { $share }，
    }按组距折算后{ $end ->
        [highest] 最多
       *[lowest] 最少
    }
histogram-sound =
    音高表示各组的频数{ $even ->
        [yes] { "" }
       *[no] ，已按常规组距折算
    }。第一组是{ $first }，最后一组是{ $last }。
histogram-row = 频数直方图
scatter-title = { $y }与{ $x }的关系
scatter-opening = 散点图，纵轴为{ $y }，横轴为{ $x }
scatter-form =
    { $opening }：{ $body ->
        [yes] 不计离群点，
       *[no] { "" }
    }{ $form }。
scatter-no-link =
    { $unsure ->
        [yes] 数据点太少，无法确定是否相关
       *[no] 没有明显的相关性
    }
scatter-clusters = 分成{ $count }个独立的簇
scatter-link =
    呈{ $strength ->
        [very-strong] 极强的
        [strong] 强
        [moderate] 中等程度的
       *[weak] 弱
    }线性{ $way ->
        [up] 正
       *[down] 负
    }相关
scatter-link-told =
    { $link }，{ $x }越高，{ $y }越{ $way ->
        [up] 高
       *[down] 低
    }
scatter-curve =
    呈曲线，{ $way ->
        [up]
            { $steep ->
                [lowest] 先急升，后趋平
                [highest] 先缓升，后急升
               *[none] 上升快慢不一
            }
       *[down]
            { $steep ->
                [lowest] 先急降，后趋平
                [highest] 先缓降，后急降
               *[none] 下降快慢不一
            }
    }
scatter-wave =
    呈波浪形，先{ $way ->
        [up] 上升
       *[down] 下降
    }，共转向{ $count }次
scatter-turn =
    呈曲线，{ $value ->
        [none] 先
       *[other] 在{ $x }约为{ $value }时
    }{ $way ->
        [up] 升至高点，随后下降
       *[down] 降至低点，随后上升
    }
scatter-slope =
    { $x }每增加{ $step }，{ $y }平均{ $way ->
        [up] 高
       *[down] 低
    }{ $size }。
scatter-dot = { $x }为{ $across }、{ $y }为{ $up }
scatter-cluster = { $share }在{ $dot }附近
scatter-from-left = 从左到右：{ LIST($all, form: "semicolons") }。
scatter-within =
    各簇内部{ $link ->
        [none] 没有明显的相关性
       *[other] 总体{ $link }
    }。
scatter-way =
    { $way ->
        [up] 正相关
        [down] 负相关
       *[flat] 相关性不明
    }
scatter-within-each = 从左到右，各簇内部依次为{ $ways }。
scatter-outlier =
    { $name ->
        [none] { $dot }的点
       *[other] { $name }，其{ $dot }
    }
scatter-outliers =
    有{ points }明显偏离整体{ $all ->
        [0] { "" }
       *[other]
            { $some ->
                [yes] ，偏离最远的是
               *[no] ：
            }{ LIST($all, form: "semicolons") }
    }。
scatter-correlation =
    相关系数为{ $r }{ $body ->
        [none] { "" }
       *[other] ，不计离群点则为{ $body }
    }。
scatter-range =
    { $high ->
        [none] 始终为{ $low }
       *[other] 在{ $low }至{ $high }之间
    }
scatter-extent = 共{ points }，{ $x }{ $across }，{ $y }{ $up }。
scatter-unpaired = 有{ $count }行的数值不成对，未纳入。
scatter-sound = 每个音是一个数据点。从左到右表示{ $x }，{ $across }。
scatter-is-outlier = 离群点
scatter-row = 以{ $x }为横轴的散点图
curve-chart = { $name }随{ $axis }变化的折线图
curve-course =
    { $chart ->
        [none] { $name }
       *[other] { $chart }：
    }{ $course }。
curve-turns = 有升有降，转向{ often }
curve-level = 稳定在{ $value }
curve-leg =
    { $from ->
        [none] { "" }
       *[other] 从{ $from }
    }{ $way ->
        [up] 升至
       *[down] 降至
    }{ $to }
curve-stay =
    { $from ->
        [none] 保持不变直到{ $to }
       *[other] 从{ $from }保持不变直到{ $to }
    }
curve-legs = { LIST($all, form: "each-then") }
curve-point = { $place }处的{ $value }
curve-straight = 走势接近一条直线。
curve-steep =
    { $from ->
        [none] 在{ $to }之后基本走平，{ curve-way }主要发生在此之前
       *[other]
            { $to ->
                [none] 在{ $from }之前基本走平，{ curve-way }主要发生在此之后
               *[other] 在{ $from }之前和{ $to }之后基本走平，{ curve-way }主要发生在两者之间
            }
    }。
curve-way =
    { $way ->
        [up] 上升
       *[down] 下降
    }
curve-extreme =
    { $end ->
        [highest] 最高
       *[lowest] 最低
    }为{ $point }。
curve-extent = 共{ points }，从{ $from }到{ $to }。
curve-bare = { $chart }。
curve-run = 从{ $from }起是{ $name }
curve-top = { $chart }：从{ $from }起是{ $name }最高，随后{ LIST($later, form: "commas") }。
curve-above =
    { $chart }：{ $partial ->
        [yes]
            在{ $rival ->
                [none] 各序列
               *[other] 两者
            }都有数值的地方，
       *[no] { "" }
    }{ $name }始终{ $rival ->
        [none]
            最高{ $ties ->
                [yes] 或并列最高
               *[no] { "" }
            }
       *[other]
            { $ties ->
                [yes] 不低于
               *[no] 高于
            }{ $rival }
    }。
curve-row = 随{ $axis }变化的折线
grid-cell = { $row }，{ $column }
grid-contents =
    { $returns ->
        [yes] 月度收益率
       *[no] 月度平均值
    }
grid-cells =
    { $value }，{ $places ->
        [0]
            { $unit ->
                [value] 共{ $count }处
               *[other] 共{ counted }
            }
       *[other] 见于{ LIST($places, form: "semicolons") }
    }
grid-highest =
    { $name }热力图{ $contents ->
        [none] { "" }
       *[other] ，显示{ $contents }
    }：{ $level ->
        [yes] 所有{ grid-unit }均
       *[no] 最高的{ grid-unit }
    }为{ $value }。
grid-lowest = 最低为{ $value }。
grid-averages =
    { $thin ->
        [none] { "" }
       *[other] { $thin }因数据不全未计入。
    }平均来看，{ $highest }最高，为{ $high }；{ $lowest }最低，为{ $low }。
grid-years = 完整年份中，{ $highest }最高，{ $high }；{ $lowest }最低，{ $low }。
grid-gradient =
    从{ $from }到{ $to }，数值{ $always ->
        [yes] 一律
       *[no] 大多
    }{ $way ->
        [up] 上升
       *[down] 下降
    }。
grid-ridge =
    从{ $from }起，平均值一路{ $way ->
        [up] 上升
       *[down] 下降
    }，到{ $name }后转为{ $way ->
        [up] 下降
       *[down] 上升
    }。
grid-signs =
    { $unit ->
        [value] { $count }个数值
       *[other] { counted }
    }中，{ $returns ->
        [yes] { $above }个上涨，{ $below }个下跌
       *[no] { $above }个高于零，{ $below }个低于零
    }。
grid-shape = { $rows }行{ $columns }列
grid-size =
    共{ grid-shape }{ $empty ->
        [0] { "" }
       *[other] ，缺少{ $empty }个数值
    }。
grid-span =
    每行是一年，从{ $from }到{ $to }{ $cut ->
        [none] { "" }
       *[other] ，最后一年只到{ $cut }
    }。
grid-row =
    { $contents ->
        [none] { grid-shape }的
       *[other] { $contents }
    }热力图
grid-so-far = 至今
grid-sound = 从上到下逐行播放。
apart-from =
    { $apart ->
        [0] { "" }
       *[other] ，不计{ $apart }
    }
of-named =
    { $named ->
        [yes] 有具体名称的各项中，
       *[no] { "" }
    }
bars-whole =
    { $who }{ $count ->
        [1] { "" }
       *[other] 均
    }为{ $value }
bars-remainders = 此外还有{ LIST($all, form: "semicolons") }。
bars-of-period = { $name }（{ $period }）
bars-period = 这些是{ $period }的数据。
shares-wholes = 各部分不包括{ LIST($all, form: "semicolons") }。
grid-unit =
    { $unit ->
        [value] 数值
        [month] 月份
       *[other] { unit }
    }
picture-pooled = 每个色块是至多{ $count }个数值的平均值。
picture-some-labels = 部分标签未显示。
grid-latest = 最新为{ $value }。
curve-cross = 曲线在{ $all }附近相交。
table-opening =
    { $name ->
        [none] { "" }
       *[other] { $name }
    }{ $kind ->
        [stack] 堆积图
        [grid] 热力图
       *[bars] 分组柱状图
    }：{ $fact }
table-place =
    { $date ->
        [none] 合计
       *[other] { DATE($date, form: "alone") }
    }
table-figure = { $place }为{ $value }
table-since =
    { $way ->
        [up] 较此前上升（{ $figure }）
        [down] 较此前下降（{ $figure }）
       *[flat] 与{ $place }持平
    }
table-and-since =
    { $since ->
        [none] { "" }
       *[other] ，{ $since }
    }
table-highest =
    { $rest ->
        [yes] 其余各项中，
       *[no] { "" }
    }{ $who }{ $count ->
        [1] { "" }
       *[other] 并列，
    }{ LIST($all, form: "semicolons") }{ table-and-since }{ apart-from }。
# The column comes before 最高, or the row would be heard as the highest of the whole table.
table-led = 就{ $place }而言最高，为{ $value }
table-led-more = 另有{ $count }项也是最高
table-lowest =
    就{ $place }而言，{ of-named }{ $count ->
        [1] { "" }
       *[other] 并列
    }最低的是{ $bar }。
table-zeros = 有{ $count }个值为0，远低于其余各值，可能是缺失值，未参与比较。
table-values = { $name }：{ LIST($all, form: "commas") }{ table-and-since }。
table-counted =
    { $count }{ $partial ->
        [yes] 个可比项
       *[no] 项
    }
table-order =
    { $all ->
        [yes]
            { $wins ->
                [2] 两项
               *[other] 全部{ $count }
            }中，
       *[no]
            { $except ->
                [0] { $count }中有{ $wins }项，
               *[other] { $count }中，除{ $except }外，
            }
    }{ $name }都高于{ $rival ->
        [none] 其他序列
       *[other] { $rival }
    }。
table-order-ties =
    { $count }中，{ $name }有{ $wins }项高于{ $rival }，{ $except ->
        [0] 没有一项低于后者
       *[other] 仅在{ $except }上低于后者
    }。
table-overall =
    平均来看，{ $name }最高，{ $all ->
        [0] 在{ $low }至{ $high }之间
       *[other] { LIST($all, form: "commas") }
    }。
table-between =
    { $name }，{ $high ->
        [none] 为{ $low }
       *[other] 在{ $low }至{ $high }之间
    }
table-overall-next = 其次是{ LIST($all, form: "semicolons") }。
table-band-means = 平均值：{ LIST($all, form: "commas") }。
table-overall-lowest = { of-named }最低的是{ $row }。
table-spread =
    { $way ->
        [up] { $name }从{ $from }升至{ $to }。
        [down] { $name }从{ $from }降至{ $to }。
       *[flat] { $name }最低是{ $from }，最高是{ $to }。
    }
table-link =
    { $name }越高，{ $other }往往越{ $way ->
        [up] 高
       *[down] 低
    }。
table-negative =
    { $place }：{ $count }{ $all ->
        [yes] 全部
       *[no] 中有{ $below }项
    }低于零。
table-wins =
    { $count }中，{ $name }在{ $wins }项上高于其他序列{ $others ->
        [0] { "" }
       *[other] ，{ LIST($others, form: "commas") }
    }。
table-wins-too = { $name }有{ $wins }项
table-ticks = { $count }行中，取值为1最多的列是：{ $all }。
table-gap = 差距最大的是{ $name }：{ $high }，而{ $low }。
table-gap-contrary = 反向差距最大的是{ $name }：{ $high }对{ $low }。
table-way =
    { $way ->
        [up] 上升
        [down] 下降
       *[flat] 持平
    }
table-moves =
    从{ $from }到{ $to }，{ $all ->
        [yes]
            { $wins ->
                [2] 两项均
               *[other] { $count }全部
            }{ table-way }
       *[no]
            { $except ->
                [0]
                    { $count }中有{ $wins }项{ table-way }{ $against ->
                        [0] { "" }
                       *[other]
                            ，{ $against }项{ $way ->
                                [up] 下降
                               *[down] 上升
                            }
                    }
               *[other] { $count }中，除{ $except }外均{ table-way }
            }
    }。
table-mover =
    { $name }{ $way ->
        [up] 升幅最大，从{ $from }升至
       *[down] 降幅最大，从{ $from }降至
    }{ $to }。
table-deeper = { $name }的负值扩大最多，从{ $from }变为{ $to }。
table-turn =
    { $name }的{ $end ->
        [highest] 高点
       *[lowest] 低点
    }：{ $figure }。
table-share = 总体来看，{ $name }占总量{ $total }的{ $share }。
table-bar = { $row }的{ $column }
table-absent =
    { $all ->
        [0] 缺少{ $count }个数值。
       *[other] { $all }没有对应的柱。
    }
table-size =
    共{ $count }行{ $names ->
        [0] { "" }
       *[other]
            ，数据列有{ $names }{ $whole ->
                [none] { "" }
               *[other] ，相加即为{ $whole }
            }
    }。
stack-total = 合计
box-figure =
    { $figure ->
        [0] 最小值
        [1] 下四分位数
        [2] 中位数
        [3] 上四分位数
       *[4] 最大值
    }
box-some = { $count }个箱体
box-value =
    { $name ->
        [none] { "" }
       *[other] { $name }的
    }{ $value }
box-only = { $name }箱线图：中位数为{ $median }，居中的一半在{ $from }至{ $to }之间。
box-medians =
    { $name }箱线图：中位数{ $low ->
        [none] 均为{ $value }
       *[other] 最高为{ $high }，最低为{ $low }
    }。
box-next = 其次是{ $all }。
box-middle =
    居中的一半分布最{ $end ->
        [highest] 宽
       *[lowest] 窄
    }的是{ $name }，从{ $from }到{ $to }。
box-range = 数值从{ $low }到{ $high }。
box-outliers =
    { $count ->
        [1] 有一个离群值，是
       *[other] 有{ $count }个离群值，偏离最远的是
    }{ $furthest }。
box-count =
    共{ box-some }{ $most ->
        [none] { "" }
       *[other]
            ，{ $count ->
                [1] { "" }
               *[other] 每个
            }含{ $least ->
                [none] { "" }
               *[other] { $least }至
            }{ $most }个数值
    }。
box-disorder = { $names }的各项统计值大小顺序不对，可能有误。
box-sound = 每个箱体从小到大播放五个统计值。
python-not-text = { $text }含有NUL或其他非文本字符。请将其删除。
spec-unfollowed = 这份{ $library }图表定义用到了{ $feature }，这里不支持
spec-unfollowed-remedy = 请以表格或图表文档的形式提供它绘制的数值。
spec-repeats = 这份{ $library }图表定义在同一位置绘制了多个数值，或沿坐标轴折返
spec-repeats-remedy = 请以表格或图表文档的形式，按顺序为每个位置提供一个数值。
