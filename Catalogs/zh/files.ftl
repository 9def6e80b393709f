problem =
    { $file ->
        [none]
            { $place ->
                [none] { "" }
               *[other] { $place }：
            }
       *[other]
            { $file }{ $place ->
                [none] { "" }
               *[other] ，{ $place }
            }：
    }{ $text }
problem-files =
    { $file }{ $others ->
        [0] { "" }
       *[other] 和另外{ $others }个文件
    }
problem-place =
    第{ $number }{ $unit ->
        [row] 行
        [record] 条记录
        [column] 列
       *[line] 行
    }
# Ignores $opens.
problem-clause = { $cause }。
problem-names = 现有名称：{ $names }。
standard-output = 标准输出
system-error =
    { $reason ->
        [missing] 没有该文件或目录
        [denied] 权限不足
        [forbidden] 不允许此操作
        [folder] 这是一个目录
        [no-folder] 不是目录
        [full] 设备上没有剩余空间
        [quota] 超出磁盘配额
        [large] 文件过大
        [read-only] 文件系统为只读
        [long-name] 文件名过长
        [many-files] 打开的文件过多
       *[device] 输入输出错误
    }
-give =
    { SURFACE() ->
        [app] 使用
       *[other] 指定
    }
-add =
    { SURFACE() ->
        [app] 使用
       *[other] 加上
    }
-output =
    { SURFACE() ->
        [python] { OPTION("output") }
       *[other] -o
    }
option-opening = { $option }
import-download-again = 请重新下载。
import-unreadable = 无法读取：{ $reason }
import-unreadable-remedy = 请检查名称和权限。
import-empty = 文件是空的
import-binary = 这既不是文本，也不是工作簿
import-binary-remedy = 请把数据导出为CSV、JSON或xlsx；如果是UTF-16，请{ -give }{ $option }。
import-web-page = 这是网页或其他HTML，不是数据
import-web-page-remedy = 请登录该网站，把数据导出为CSV。
import-pdf = 这是PDF文档，不是数据
import-pdf-remedy = 请把数据导出为CSV。
import-old-workbook = 这是旧版、二进制或已加密的Excel工作簿
import-old-workbook-remedy = 请另存为不带密码的xlsx，或另存为CSV。
import-locked = 文件有密码保护
import-locked-remedy = 请去掉密码后另存或解压。
import-unknown-packing = 压缩包的压缩方式不常见
import-unknown-packing-remedy = 请先解压。
import-not-a-workbook = 这个压缩包不是工作簿，里面有{ $files }
import-not-a-workbook-remedy = 请先解压，再提供文件夹或其中一个文件。
import-server-message = 这是一条消息，不是数据。内容是{ $text }
import-statement =
    这是账户的{ $trades ->
        [yes] 交易记录
       *[no] 持仓清单
    }，不是历史价格
import-statement-remedy =
    { SURFACE() ->
        [app] 请在{ OPTION("holdings") }中选择它
       *[other] 请用audiograph portfolio读取
    }，或用{ OPTION("column") }选一列生成图表。
import-no-data = 没有数据行
import-no-data-remedy = 请导出有数据的时段。
import-no-numbers = 没有任何一列含有数字
import-no-numbers-remedy = 请检查导出的文件，或用{ OPTION("delimiter") }指定分隔符。
import-only-identifiers = 没有可绘图的内容，仅有的数字是{ $column }中的编号
import-only-identifiers-remedy = 如果它们是数值，请用{ OPTION("column") }指定该列。
import-no-values = { $column }列没有数值
import-no-values-remedy = 请用{ OPTION("column") }另选一列。
import-damaged-archive = 压缩数据已损坏或不完整
import-damaged-workbook = 工作簿已损坏
import-invalid-json = 这不是有效的JSON
import-truncated-json = JSON不完整
import-uneven-json = 列表{ $name }中的数值与日期不是一一对应
import-unknown-encoding = { $name }不是已知的编码
import-unknown-encoding-remedy = 请为{ OPTION("encoding") }指定gb18030这样的名称。
import-invalid-text = 文本不是有效的{ $encoding }编码，或者不完整
import-not-utf8 = 文本不是有效的UTF-8编码
import-encoding-remedy =
    { SURFACE() ->
        [app] 文件用的是哪种文字？
       *[other] 请用{ OPTION("encoding") }指定正确的编码。
    }
import-open-quote = 有引号没有闭合，文件可能不完整
import-unclear-value = 无法确定哪个字段是数值
import-unclear-value-remedy = 请每行发送一个数字，或指定{ OPTION("column") }。
import-mixed-currencies = 币种从{ $old }变成了{ $new }
import-mixed-currencies-remedy = 一个序列请只用一种币种。
import-mixed-units = 单位从{ $old }变成了{ $new }
import-mixed-units-remedy = 请在一个序列中只用一种单位。
import-unknown-name =
    没有名为{ $name }的{ $kind ->
        [series] 序列
        [sheet] 工作表
       *[column] 列
    }
import-limit =
    { $limit ->
        [rows] 文件超出{ $most }行的上限
        [series] 文件超出{ $most }个序列的上限
        [lineBytes] 该行超出{ $most }兆字节的上限
        [columns] 该行超出{ $most }列的上限
        [jsonDepth] JSON的嵌套超出{ $most }层的上限
        [jsonBytes] JSON超出{ $most }兆字节的上限
        [jsonValues] JSON超出每个列表{ $most }个值的上限
        [jsonMembers] JSON超出{ $most }个键的上限
        [jsonTextBytes] JSON中有一个值超出{ $most }兆字节的上限
        [memory] JSON过大，内存无法容纳
        [packing] 数据解压后超出上限，即原大小的{ $most }倍
       *[unpackedBytes] { import-limit-size }
    }
import-limit-size = 数据超出{ $most }GB的上限
import-limit-remedy =
    { $limit ->
        [packing] 如果文件没选错，请先解压。
       *[other] 请确认文件没选错，或少导出一些数据。
    }
import-empty-cell = 空单元格
import-stray-quote = 有字段在结束引号之后还有内容
import-stray-quote-remedy = 请更正该行，或{ -add }{ OPTION("skip-bad-rows") }。
import-too-few-fields = 该行应有{ $expected }个字段，实际只有{ $found }个，可能不完整
import-too-few-fields-remedy = 请重新下载，或{ -add }{ OPTION("skip-bad-rows") }。
import-too-many-fields = 该行应有{ $expected }个字段，实际有{ $found }个
import-too-many-fields-remedy = 请给含有分隔符的字段加上引号，或{ -add }{ OPTION("skip-bad-rows") }。
import-not-a-number = { $column }列中的{ $text }不是数字
import-not-a-number-remedy = 请更正；如果是小数符号不同，请{ -give }{ OPTION("decimal") }；也可{ -add }{ OPTION("skip-bad-rows") }。
import-out-of-range = { $text }过大或过小，无法绘图
import-out-of-range-remedy = 请更正，或{ -add }{ OPTION("skip-bad-rows") }。
import-not-a-date = { $column }列中的{ $text }与其他日期的格式不符
import-not-a-date-remedy = 请更正；如果是日期顺序不同，请{ -give }{ OPTION("date-order") }；也可{ -add }{ OPTION("skip-bad-rows") }。
import-rows = { $count }行
import-date-order =
    { $order ->
        [dmy] 日在前
        [mdy] 月在前
       *[ymd] 年在前
    }
import-ambiguous-dates = { $example }这样的日期有歧义，已按{ $order }读取。
import-ambiguous-decimal =
    { $example }这样的数字有歧义，已把{ $mark ->
        [point] 圆点当作小数点，逗号
       *[comma] 逗号当作小数点，圆点
    }当作千位分隔符。
import-guess-remedy =
    { SURFACE() ->
        [app]
            { $about ->
                [decimal] 小数符号是哪一个？
               *[date-order] 日期是什么顺序？
            }
       *[other] 如果不对，请指定{ $option }。
    }
import-guessed-encoding = 文本已按{ $encoding }编码读取。
import-guessed-encoding-remedy = 如果名称有误，请{ -give }{ OPTION("encoding") }。
import-guessed-prices = 文件没有表头。有四列看起来是开盘价、最高价、最低价和收盘价，因此把第{ $column }列当作收盘价。
import-only-adjusted = 数值是复权收盘价，取自{ $column }列。
import-repeated-dates =
    有{ $rows }日期重复，第一处是{ $first }，{ $differ ->
        [yes] 且数值不同。每个日期采用最后一行
       *[no] 数值相同。每个日期只计一次
    }。
import-repeated-times = 有{ $rows }时间重复，第一处是{ $first }。已按顺序全部保留。
import-more-warnings = 其他序列还有{ $count }条同类警告。
import-bad-rows = 已跳过{ $count }行无法读取的数据，第一处在{ import-first-place }：{ $cause }。
import-first-place =
    { $place ->
        [none] 开头
       *[other] { $place }
    }
import-skipped-rows =
    已跳过{ $count }行，{ $count ->
        [1] 位于
       *[other] 第一处在
    }{ $place }：{ $reason }。
import-skipped = 已跳过{ $place }：{ $reason }。
import-unreadable-extras = 绘图数值之外有{ $count }个单元格无法读取，未纳入，第一处在{ $place }的{ $column }列。
import-possibly-cut-off = 最后一个数值{ $text }（{ $place }）可能不完整：它位数偏少，且文件到此结束。
import-undated = { $column }列无法按日期读取，因此数据点按文件中的顺序排列。
import-other-sheets = 已读取工作表{ $sheet }。
import-other-columns =
    已读取{ $columns }{ $count ->
        [1] 这一列
       *[other] { "" }
    }。
import-others-remedy = 可用{ $option }选择{ $others }。
import-empty-series = 因没有数值而未纳入：{ $names }。
import-zero-prices = 有{ $rows }价格为零，已按缺失处理，第一处在{ $place }。
import-skipped-columns = 因不是独立的期间而未纳入：{ $names }。
import-local-midnights = 这些时间是以UTC记录的当地零点，因此日期均记为次日。
import-live-row = 最新一行是实时报价，已取代其所在日、周或月的那一行。
skipped-preamble = 数据之前的文字
skipped-blank = 空行
skipped-comment = 注释
skipped-header = 重复的表头
skipped-text = 不是数据的文字
skipped-table = 属于第二张表
skipped-total = 合计行
skipped-event = 分红或拆股，不是价格
skipped-doubted = 可能有误的数据
skipped-period = 期间长度与所读取的{ skipped-periods }数据不同
skipped-periods =
    { $length ->
        [day] 日度
        [week] 周度
        [month] 月度
        [quarter] 季度
        [half] 半年度
       *[year] 年度
    }
ledger-unknown-columns =
    无法确定哪一列是{ $role ->
        [name] 持仓名称
       *[quantity] 数量
    }。现有{ LIST($columns, form: "semicolons") }
ledger-unknown-columns-remedy =
    { SURFACE() ->
        [app] 是哪一列？
       *[other]
            请用{ OPTION("role") }指定列号，如{ $role ->
                [name] 2=name
               *[quantity] 2=quantity
            }。
    }
ledger-long = 文件超出持仓文件{ $most }行的上限
ledger-long-remedy = 请少导出几个账户，或改为导出持仓而不是交易记录。
ledger-column =
    第{ $number }列{ $heading ->
        [none] { "" }
       *[other] （{ $heading }）
    }
ledger-remedy =
    { SURFACE() ->
        [app] 那一列是什么？
       *[other] 请用{ LIST($answers, form: "or") }确认。
    }
ledger-assumed-quantity = 第{ $number }列已按股数处理，但也可能是金额。
ledger-purchases = { $column }中，相同的数量出现在多个日期，已按多次买入累加。如果它们是当时的持仓量，请增加一列市值。
ledger-snapshots = { $column }已按各日期的持仓处理，而不是您支付的金额。
ledger-paid = { $column }已按各日期支付的金额处理，而不是您的持仓。
ledger-added-across = { $column }无法识别，该列内容不同的各行已相加。
ledger-unknown-figure = { $column }无法识别，未纳入。
ledger-marked-sold =
    第{ $line }行标有{ $word }，{ $out ->
        [yes] 因此这类行均未纳入
       *[no] 但仍计为持有
    }。
ledger-total = 第{ $line }行等于其他几行之和，已视为合计，未纳入。
ledger-uncounted = 第{ $line }行的{ $name }有市值但没有数量，已计为一项持仓。
ledger-terms =
    第{ $line }行已按{ $unit ->
        [face] 债券处理，价格为面值的百分比
       *[contracts] 期权处理，每张对应100股
    }。
ledger-written = 第{ $line }行的{ $name }此前没有买入记录，已按您卖出开仓的期权处理。
ledger-none = 没有找到持仓或交易记录
ledger-currency =
    { $currency ->
        [none] 各金额可能同属一种币种，但{ $column }已按每行各自的币种处理。
       *[other] { $column }中的所有金额，已按另一个列标题中的币种{ $currency }处理。
    }
-role =
    { $role ->
        [none] 无法识别的内容
        [date] 日期
        [action] 操作类型
        [account] 账户
        [level] 明细层级
        [status] 状态
        [symbol] 代码
        [isin] ISIN
        [name] 名称
        [description] 说明
        [currency] 币种
        [sumCurrency] 金额的币种
        [quantity] 数量
        [filled] 成交数量
        [price] 价格
        [quote] 现价
        [value] 市值
        [amount] 收付金额
        [debit] 支出金额
        [credit] 收入金额
        [balance] 余额
        [fee] 费用
        [cost] 总成本
        [costEach] 单位成本
        [anyCost] 成本
        [gain] 盈亏
        [dayChange] 当日涨跌额
        [dayPercent] 当日涨跌幅
        [priceChange] 价格变动
        [multiplier] 合约乘数
        [strike] 行权价
        [expiry] 到期日
        [effect] 开仓或平仓标志
        [sort] 持仓类别
       *[ignored] 不需要的内容
    }
inspect-holdings =
    { $kind ->
        [trades] 交易记录，涉及
        [snapshots] 多个日期的持仓，最新一期有
       *[positions] 持仓，共
    }{ inspect-securities }。
inspect-securities = { $count }只证券
inspect-holdings-column = 第{ $number }列，{ $heading }，是{ -role }。
app-role = “{ $column }”列是{ -role }
balance-extreme =
    { balance-end }{ $value }，出现{ $unit ->
        [none] { DATE($date, form: "on") }
        [day] { DATE($date, form: "on") }日内
       *[other] 在截至{ $date }的一{ unit-plural }内
    }。
balance-end =
    { $end ->
        [highest] 最高
       *[lowest] 最低
    }为
balance-overdrawn =
    余额{ $throughout ->
        [yes] 始终
       *[no] 一度
    }为负。
balance-overdraft =
    { $first ->
        [none]
            { $spell ->
                [open] 余额自{ $from }起至今为负
               *[other] 余额{ balance-spell }为负
            }
       *[other]
            { $spell ->
                [open] 余额目前为负，累计已有{ balance-times }：第一次{ DATE($first, form: "on") }，本次自{ $from }起
               *[other] 余额曾{ balance-times }为负：第一次{ DATE($first, form: "on") }，最近一次{ balance-spell }
            }
    }。
balance-times =
    { $count ->
        [2] 两
       *[other] { $count }
    }次
balance-spell =
    { $spell ->
        [day] { DATE($from, form: "on") }的部分时段
       *[closed] 在{ $from }至{ $to }期间
    }
doubt-unbalanced = 按各笔金额算不出{ $figure }这一余额，可能缺少一行
bank-balance = 余额
bank-running-total = 累计金额
bank-account = 账户{ $number }
bank-accounts = 文件中有{ $count }个账户，已分别读取。各自的首行在{ $places }。
bank-no-balance = 没有找到余额。这里是各笔金额从零起算的累计值。
bank-unsigned = 这是没有余额的收支记录，且{ bank-column }看不出哪些是收入、哪些是支出
bank-unsigned-remedy =
    请连同余额一起导出，或用{ $option }按原金额生成图表。{ $sums ->
        [none] { "" }
       *[other] { $sums }可将其汇总。
    }
bank-unproved = { bank-column }的余额与各笔金额对不上，可能缺行或混有多个账户
bank-unproved-remedy = 请导出同一账户的全部记录，或用{ $option }按原余额生成图表。
bank-payments = { bank-column }的数值是单笔收支，不是余额。
bank-split = 已按{ bank-column }分为多个序列。
bank-column =
    第{ $number }列{ $name ->
        [none] { "" }
       *[other] （{ $name }）
    }
bank-late-rows =
    { $count ->
        [1] { $place }的日期早于其余额所承接的那一行，已计入那一行的日期。
       *[other] 有{ $count }行的日期早于其余额所承接的行，已计入所承接行的日期，第一处在{ $place }。
    }
bank-unheaded = 这是没有表头的收支记录，且没有哪一列数字能确认是余额
bank-unheaded-remedy = 可用{ LIST($answers, form: "or") }按原样为其中一列生成图表。
skipped-no-balance = 没有余额，未入账的交易就是如此
skipped-undated = 没有日期
inspect-bank =
    { $steps ->
        [0] 根据表头判断，这是银行流水
       *[other] 银行流水：{ $steps }次余额变动中，有{ $proved }次与金额相符
    }。每个数据点是一天结束时的余额。
inspect-bank-total = 没有余额的银行流水。每个数据点是截至一天结束时的累计金额。
inspect-bank-column =
    第{ $number }列{ $name ->
        [none] { "" }
       *[other] ，{ $name }，
    }是{ inspect-bank-role }，{ $reason }。
inspect-bank-role =
    { $role ->
        [balance] 余额
        [account] 账户
       *[amount] 收支金额
    }
import-suspect-encoding = 文本是按{ $encoding }编码读取的，问题可能出在这里。若是如此，请{ -give }{ OPTION("encoding") }。
import-markup-size = 文件超出OFX和HTML文件{ $most }兆字节的上限
import-markup-depth = 文件的标签嵌套超过{ $most }层
import-markup-remedy = 请确认文件没选错，或少导出一些数据。
ofx-stray-tag = 结束标签{ $tag }没有对应的开始标签
ofx-cut-off = OFX没有结尾，文件可能不完整
ofx-no-statement = 此OFX文件中没有交易、持仓或余额
ofx-no-statement-remedy = 请选择有记录的时段，下载该账户的对账单。
ofx-missing = { $parent }中没有{ $tag }
ofx-bad-value =
    { $tag }中的{ $text }不是{ $kind ->
        [date] 日期
       *[number] 数字
    }
ofx-remedy = 请重新下载，或导出为CSV。
ofx-no-balance = 对账单没有给出余额
ofx-no-balance-remedy = 可用{ $option }为其中的交易生成图表。
ofx-repeated-account = 文件中有同一账户的多份对账单
ofx-repeated-account-remedy = 请用{ OPTION("sheet") }从{ $names }中选择一份。
ofx-account =
    { $kind ->
        [checking] 支票账户
        [savings] 储蓄账户
        [card] 信用卡
        [investment] 投资账户
       *[other] 账户
    }{ $number }
ofx-other-accounts = 文件中有多个账户。已读取{ $names }。
ofx-no-positions = { $name }只有交易记录，没有持仓，因此未纳入。
ofx-unlisted = 文件没有列出持仓，因此在交易记录开始之前买入的资产均未计入。
ofx-uncounted =
    { $place }的{ $balance ->
        [margin] 融资余额
        [short] 融券余额
       *[cash] 现金
    }{ $amount }未计入。
ofx-swept-cash = { $place }的可用现金与一只单价为1的基金金额相同，因此只计一次。
ofx-balance-apart = 各期余额由{ $date }的余额推算，但交易记录截至{ $end }。如果其间有交易遗漏，每个余额都会相差这些交易的总额。
ofx-converted =
    已按文件自带的汇率换算{ $count }笔其他币种的金额，{ $count ->
        [1] 位于
       *[other] 第一处在
    }{ $place }。
import-hidden-rows =
    { $sheet }中有{ $count }个隐藏行，已一并读取，{ $count ->
        [1] 位于
       *[other] 第一处在
    }{ $place }。
import-hidden-rows-remedy = 请删除不应计入的行。
import-uncalculated =
    { $sheet }中有{ $count }个公式从未计算，已按空值读取，{ $count ->
        [1] 位于
       *[other] 第一处在
    }{ $place }。
import-uncalculated-remedy = 请用电子表格软件打开文件，重新计算后保存。
html-table = 表格{ $number }
html-cut-off = 页面在{ $table }中途结束，其最后一行可能不完整。
import-untitled = 该序列
import-column = 第{ $number }列
import-unlabeled = 无标签
import-label = { $group }的{ $part }
import-pair = { $first }–{ $second }
import-labels = { LIST($labels, form: "commas") }
import-part = { $whole } { $column }
request-namesake = { $name }（{ $origin }）
inspect-series =
    { $name }：{ inspect-points }，{ $missing ->
        [0] { "" }
       *[other] 缺失{ $missing }个，
    }{ $span }。
inspect-points = { $count }个数据点
inspect-split =
    { $date }有一次{ split-kind }，{ $ratio }，{ $adjusted ->
        [yes] 已
       *[no] 未
    }复权。
inspect-more-series = 另有{ $count }个序列。
inspect-warning = 警告：{ $warning }
inspect-format =
    { $format ->
        [delimited] 文本，编码为{ inspect-encoding }。分隔符：{ $delimiter }
        [json] JSON，编码为{ inspect-encoding }
        [ofx] OFX，账户{ $sheet }
        [html] HTML，表格{ $sheet }
       *[other] 工作簿，工作表{ $sheet }
    }。
inspect-encoding =
    { $encoding }{ $compressed ->
        [yes] ，已压缩
       *[no] { "" }
    }
import-delimiter =
    { $name ->
        [comma] 逗号
        [semicolon] 分号
        [tab] 制表符
        [bar] 竖线
       *[space] 空格
    }
import-unread-figure = { $text }这样的单元格不会按数字读取。请写成普通数字，如25.5。
inspect-keys = 名称取自键名。
inspect-header =
    { $place ->
        [none] 没有表头
       *[other] 表头在{ $place }
    }。
inspect-transposed = 日期横向排列，每行是一个序列。
inspect-column =
    第{ $number }列{ $name ->
        [none] { "" }
       *[other] ，{ $name }，
    }是{ inspect-role }，{ $reason }。
inspect-role =
    { $role ->
        [date] 日期
        [time] 时间
        [year] 年份
        [quarter] 季度
        [month] 月份
        [week] 周
        [day] 日
        [hour] 小时
        [minute] 分钟
        [open] 开盘价
        [high] 最高价
        [low] 最低价
        [close] 收盘价
        [last] 最新价
        [price] 价格
        [adjustedClose] 复权收盘价
        [value] 数值
        [volume] 成交量
        [symbol] 代码
        [name] 名称
        [currency] 币种
        [unit] 单位
        [split] 拆股
        [dividend] 分红
        [label] 标签
       *[other] 其他内容
    }
inspect-reason =
    { $reason ->
        [heading] 依据是列标题
        [content] 依据是其内容
        [behaviour] 依据是数值特征
        [option] 由您指定
       *[unused] 未使用
    }
inspect-unused = 未使用：{ $names }。
inspect-order =
    各行{ inspect-row-order }{ $dates ->
        [none] { "" }
       *[other] ，日期写法为{ $dates }
    }。
inspect-row-order =
    { $rows ->
        [ascending] 从早到晚排列
        [descending] 从晚到早排列
       *[unordered] 没有固定顺序
    }
inspect-decimal =
    数字用{ $mark ->
        [point] 圆点
       *[comma] 逗号
    }作小数点。
inspect-places =
    第{ $first }至第{ $last }{ $unit ->
        [row] 行
        [record] 条记录
        [column] 列
       *[line] 行
    }
inspect-more-skipped = 另外还跳过了{ $count }行。
