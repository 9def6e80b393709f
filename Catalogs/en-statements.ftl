
## Bank statements

# $unit is the period inside which the balance got so far, if it was gone by the end.
balance-extreme =
    { $unit ->
        [none] { balance-end } { $value } { DATE($date, form: "on") }.
        [day] { balance-end } { $value }, during the day { DATE($date, form: "on") }.
       *[other] { balance-end } { $value }, during the { unit } to { $date }.
    }
balance-end =
    { $end ->
        [highest] The highest was
       *[lowest] The lowest was
    }
balance-overdrawn =
    { $throughout ->
        [yes] It was overdrawn or in debt throughout.
       *[no] It was overdrawn for a time.
    }
balance-overdraft =
    { $first ->
        [none]
            { $spell ->
                [open] It is overdrawn, and has been since { $from }.
               *[other] It was overdrawn { balance-spell }.
            }
       *[other]
            { $spell ->
                [open] It is overdrawn, and has been so { balance-times }: first { DATE($first, form: "on") }, and now since { $from }.
               *[other] It was overdrawn { balance-times }: first { DATE($first, form: "on") }, and last { balance-spell }.
            }
    }
balance-times =
    { $count ->
        [2] twice
       *[other] { $count } times
    }
balance-spell =
    { $spell ->
        [day] for part of the day { DATE($from, form: "on") }
       *[closed] from { $from } until { $to }
    }
doubt-unbalanced = the amounts do not lead to the balance of { $figure }, so a row may be missing

# Names that a statement does not give. An account's own number is never said.
bank-balance = Balance
bank-running-total = Running total
bank-account = Account { $number }
bank-accounts = The file has { $count } accounts, read apart. Their first rows are at { $places }.
bank-no-balance = No balance was found. This is the running total of the amounts, counted from zero.
bank-unsigned = these are payments with no balance, and { bank-column } does not show which are in and which out
bank-unsigned-remedy = Export them with a balance, or chart the amounts as they are with { $option }.
bank-unproved = the balance in { bank-column } does not follow from the amounts, so rows may be missing or accounts mixed
bank-unproved-remedy = Export all the rows of one account, or chart the balance as it is with { $option }.
bank-payments = The values in { bank-column } are single payments, not a balance.
bank-split = They are split into series by { bank-column }.
bank-column =
    { $name ->
        [none] column { $number }
       *[other] column { $number } ({ $name })
    }
bank-late-rows =
    { $count ->
        [one] The row at { $place } is dated before the one that its balance follows, and counts on that one's day.
       *[other] { $count } rows, first at { $place }, are dated before those that their balances follow, and count on those days.
    }
skipped-no-balance = it has no balance, as a pending payment has none
skipped-undated = it has no date
inspect-bank =
    { $steps ->
        [0] A bank statement, by its headings.
       *[other] A bank statement: the balance steps by the amounts in { $proved } of { $steps } steps.
    } Each point is the balance at the end of a day.
inspect-bank-total = A bank statement with no balance. Each point is the total of the amounts up to the end of a day.
inspect-bank-column =
    { $name ->
        [none] Column { $number } is { inspect-bank-role }, { $reason }.
       *[other] Column { $number }, { $name }, is { inspect-bank-role }, { $reason }.
    }
inspect-bank-role =
    { $role ->
        [balance] the balance
        [account] the account
       *[amount] money in or out
    }
