### Every word that audiograph says, in English. docs/translating.md explains the format.

## The language

language-tag = en

# The plural category of a number, from its whole part and how many places follow the point.
plural =
    { $places ->
        [0]
            { $whole ->
                [1] one
               *[other] other
            }
       *[other] other
    }

## Lists. A form is the joint between items, and the last joint if that differs.

list-and = ,{ " " }
    .last = { " " }and{ " " }
list-or = ,{ " " }
    .last = { " " }or{ " " }
list-commas = ,{ " " }
list-semicolons = ;{ " " }
# For items that have commas of their own.
list-semicolons-and = ;{ " " }
    .last = ; and{ " " }
list-spaces = { " " }
list-run = { "" }
sentences = { LIST($all, form: "spaces") }
more = { $count } more
quoted =
    '{ $text }{ $cut ->
        [yes] …
       *[no] { "" }
    }'

## Numbers

number-group = ,
number-point = .
number-power =
    { $lead } times 10 to the power { $negative ->
        [yes] minus { $power }
       *[no] { $power }
    }
# Speech for a number with a long run of zeros: 0 point, 6 zeros, 1 2.
number-spelled = { $whole } point{ LIST($places, form: "run") }
number-digit = { " " }{ $digit }
number-zeros =
    , { $count } zeros{ $last ->
        [yes] { "" }
       *[no] ,
    }

## Files and options

standard-input = Standard input
option =
    { SURFACE() ->
        [app] the { $label } control
        [python]
            { $value ->
                [none] { $keyword }=
               *[other] { $keyword }="{ $value }"
            }
       *[command]
            { $value ->
                [none] --{ $name }
               *[other] --{ $name } { $value }
            }
    }
