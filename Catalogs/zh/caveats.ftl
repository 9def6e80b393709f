caveat-splits-short =
    { $adjusted ->
        [yes] 已
       *[no] 未
    }按{ $count ->
        [1] { "" }
       *[other] { $count }次
    }拆股或合股复权。
caveat-a-split = { $split }
caveat-splits =
    { $adjusted ->
        [yes] 此前价格已
       *[no] 价格未
    }{ $named ->
        [none] 按{ $count }次拆股或合股复权
       *[other] 复权：{ LIST($named, form: "semicolons") }
    }。
caveat-splits-among =
    { $names }{ $adjusted ->
        [yes] 已
       *[no] 未
    }按拆股或合股复权。
omitted-columns =
    { $count ->
        [1] 未纳入{ $names }这一列
       *[other] 未纳入的列有{ $names }
    }，可用{ OPTION("column") }选取。
omitted-measure = 未纳入{ $heading }这一列，其中{ $name }最终最高，{ DATE($date, form: "alone") }为{ $value }，可用{ OPTION("column") }选取。
omitted-ends = { $heading }一列以{ $highest }最高，为{ $high }，以{ $lowest }最低，为{ $low }。
omitted-whole = 未纳入{ $heading }这一列，其中{ $name }从{ DATE($from, form: "alone") }的{ $first }变为{ DATE($to, form: "alone") }的{ $value }，可用{ OPTION("column") }选取。
omitted-largest = { $name }最终数值最高的一列是{ $heading }，为{ $value }。
omitted-groups =
    未纳入{ $count ->
        [1] 汇总项{ $name }
       *[other] { $name }等{ $count }个汇总项
    }，可用{ OPTION("series") }选取。
omitted-measures =
    { $count ->
        [1] 未纳入指标{ $name }，可用{ OPTION("series") }选择。
       *[other] 未纳入{ $name }等{ $count }个指标，可用{ OPTION("series") }选择。
    }
omitted-rows =
    { $count ->
        [1] 有一行未纳入，位于
       *[other] 有{ $count }行未纳入，第一处位于
    }{ $place }。
records-name = 按{ $heading }统计的{ $count }行记录
name-of = { $name }，{ $what }
records-sums = 按{ $heading }汇总的{ $name }
records-total =
    共汇总{ $count }行{ $value ->
        [none] { "" }
       *[other] ，总计{ $value }
    }。
records-yearly = 按{ $heading }统计的每年数量
import-date-sums = { $name }按日期对各行求和。
import-date-medians = { $name }取每个日期各行的中位数。
import-fiscal = 12月之后是同一年的1月，因此年份按财年处理。
import-century = 文件中的年份只有两位，因此也可能是{ $from }年至{ $to }年。
import-ranks = 这些是名次，数字越小越靠前。
import-corner = 表头标有{ $unit }。
import-footnote = 表下注有{ $unit }。
import-unit = 标注的单位为{ $unit }。
import-row-units = 各行单位不同。
records-blank = 有{ $count }行此项为空。
records-commonest =
    { $heading }一列中最常见的是{ $value }，共{ $count }行{ $next ->
        [none] { "" }
       *[other] ，其次是{ $next }，共{ $fewer }行
    }。
records-span =
    { $heading }一列从{ $from }年到{ $to }年{ $peak ->
        [none] { "" }
       *[other] ，最多的是{ $peak }年
    }。
records-figure =
    { $heading }一列的中位数为{ $median }，最高为{ $value }{ $name ->
        [none] { "" }
       *[other] ，属于{ $name }
    }。
records-contrast = { $heading }一列的中位数以{ $highest }最高，为{ $high }，以{ $lowest }最低，为{ $low }。
records-counted = 已按{ $heading }统计行数。
records-counted-remedy = 可用{ OPTION("x") }另选一列。
omitted-total =
    { $value ->
        [none] 未纳入{ $label }这一行。
       *[other] { $label }为{ $value }。
    }
omitted-subtotal =
    { $value ->
        [none] { $label }
       *[other] { $label }为{ $value }
    }
omitted-subtotals =
    { $name ->
        [none] 未纳入汇总其他行的行：{ $totals }。
       *[other] 未纳入汇总其他行的行，其{ $name }的值如下：{ $totals }。
    }
omitted-unreadable = 未纳入{ $name }这一列，因为{ $text }这样的单元格不是单个数字。
import-millions = { $text }这样的值按百万理解，而不是分钟或米。
makeup-part = { $name }的{ $value }
makeup-change = { $span }的变化由{ $parts }构成。
makeup-level = { DATE($date, form: "alone") }的数值由{ $parts }构成。
omitted-unfilled = { $from }至{ $to }的0视为尚未填写。
omitted-multiple = { $name }的数值对于文件所注单位来说过大，因此按原样给出。
caveat-approximate = 数值测自图形，为近似值。
caveat-future = 未来年份的数值尚非事实。
caveat-regrouped =
    只取每{ unit-plural }的最后一个{ $close ->
        [yes] 收盘价
       *[no] 数值
    }。
caveat-basis =
    投资组合曲线{ $basis ->
        [holdings] 按当前持仓和历史价格计算
        [short] 按时间加权计算
       *[long]
            按时间加权计算，{ $dividends ->
                [yes] 已计入分红
               *[no] 不含分红
            }：入金不算收益，此前的数值也不是当时的余额
    }。{ $names ->
        [0] { "" }
       *[other] 其中不包括{ $names }。
    }
caveat-dividends = 若分红再投资，则为{ $move }。
caveat-dividends-one = { $name }{ $move }
caveat-dividends-among =
    若分红再投资：{ LIST($all, form: "commas") }{ $unknown ->
        [0] { "" }
       *[other] ；{ $unknown }的分红情况未知
    }。
caveat-holes =
    { $count ->
        [1] { $from }至{ $to }之间没有数据。
       *[other] 数据有{ $count }段缺失，最长一段在{ $from }至{ $to }之间。
    }
caveat-holes-among = { $names }有成段的数据缺失。
caveat-pace = { $date }之前每{ $before }一个数据点，此后每{ $after }一个。
caveat-missing =
    { $count ->
        [1] 缺少{ $date }的数值。
       *[other] 缺少{ $count }个数值。
    }
caveat-missing-from = { $names }有数值缺失。
caveat-missing-in = { $name }缺{ $count }个
caveat-missing-among = 数值缺失：{ LIST($all, form: "commas") }。
marked-as =
    { $meaning ->
        [forecast] 标为预测值
        [estimate] 标为估计值
        [provisional] 标为初步数据
        [asterisk] 标有星号
        [letters] 标有“{ $sign }”
       *[footnote] 附有脚注
    }
marked =
    文件中，{ $count ->
        [1] { $first }的数值{ $how }
        [2] { $first }和{ $last }的数值{ $how }
       *[other]
            { $run ->
                [yes] { $first }至{ $last }的数值{ $how }
               *[no] 有{ $count }个数值{ $how }，最后一个{ DATE($last, form: "on") }
            }
    }。
marked-among =
    { $names ->
        [0] { "" }
       *[other] { $names }的
    }最新数值{ $how }。
forecast =
    { $figures }显示，数值{ $turn ->
        [none]
            { DATE($date, form: "on") }{ $way ->
                [up] 升至
                [down] 降至
               *[flat] 为
            }
       *[other] { $turn }，最终{ DATE($date, form: "on") }为
    }{ $value }。
forecasts = { $figures }延伸至{ $date }：{ LIST($all, form: "semicolons") }。
forecast-figures =
    { $meaning ->
        [forecast] 预测
        [estimate] 后续估计
        [future] 未来年份的数据
       *[sign] 后续{ $how }的数据
    }
forecast-turn =
    { DATE($date, form: "on") }{ $end ->
        [highest] 升至最高点
       *[lowest] 降至最低点
    }{ $value }
doubt-option = { OPTION("skip-doubts") }
    .spoken = skip doubts选项
# Ignores $several.
doubt-remedy =
    { $skip ->
        [yes] ；可用{ doubt-option }剔除
       *[no] { "" }
    }
doubt-source =
    第{ $first }{ $last ->
        [none] { "" }
       *[other] 至第{ $last }
    }{ $unit ->
        [row] 行
        [record] 条记录
        [column] 列
       *[line] 行
    }
doubt-place =
    { $source ->
        [none] { DATE($date, form: "alone") }
       *[other] { $source }
    }
doubt-stake =
    { $effect ->
        [last] ，最新值取决于此
        [first] ，起点值取决于此
        [highest] ，最高值取决于此
        [lowest] ，最低值取决于此
        [everything] ，这会影响所有数据点
        [figures] ，相关数字也可能因此有误
       *[slight] { "" }
    }
doubt-short =
    数据可能有误：{ $place }{ $more ->
        [0] { "" }
       *[other] 及另外{ $more }处
    }{ doubt-stake }{ doubt-remedy }。
doubt-long =
    数据可能有误：{ $place }，{ $cause }。{ $others ->
        [0] { "" }
       *[other] { $others }也可能有误。
    }若不计{ $several ->
        [yes] 这些数据
       *[no] 该数据
    }，{ $change }{ doubt-remedy }。
doubt-more-places = 另外{ $count }处
doubt-for =
    { $names }{ $place ->
        [none] { "" }
       *[other] （{ $place }）
    }
doubt-figure =
    { $date ->
        [none] { "" }
       *[other] { DATE($date, form: "of") }
    }{ $value }
doubt-scale =
    { $count ->
        [1] { $figure }
       *[other] 从{ $figure }起的{ $count }个数值
    }约为{ $other ->
        [none] 邻近数值
       *[other] { $other }数值
    }的{ $factor }{ $larger ->
        [yes] 倍
       *[no] 分之一
    }
doubt-placeholder = { $figure }像是代表缺失值的占位数字
doubt-spike = { $figure }与前后数值都相差很远
doubt-outside-bar = { $figure }不在当期最低价{ $low }和最高价{ $high }之间
doubt-bar-scale =
    { $figure }对应的{ $end ->
        [highest] 最高价
       *[lowest] 最低价
    }为{ $value }
doubt-unit =
    { $date ->
        [none] 该
       *[other] { DATE($date, form: "of") }
    }数值以{ $unit ->
        [none] 百分比
       *[other] { $unit }
    }表示，与其余数值不同
doubt-stray-date = 其日期为{ $date }，与相邻各行相差很远
doubt-repeated-date =
    此处是{ $figure }，{ $other ->
        [none] 另一行
       *[other] { $other }
    }却是{ $value }
doubt-date-order =
    仅因这一处，所有日期都按{ $day-first ->
        [yes] 日在前
       *[no] 月在前
    }读取
doubt-then-order =
    所有日期都按{ $day-first ->
        [yes] 月在前
       *[no] 日在前
    }读取
doubt-then-end =
    { $latest ->
        [yes] 最新值
       *[no] 起点值
    }为{ DATE($date, form: "of") }{ $value }
doubt-then-extreme = { $extreme }为{ $value }
doubt-then-nothing = 当前范围内就没有数据了
doubt-then-same = 起点、终点、{ $high }和{ $low }都不变
