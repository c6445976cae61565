## What was made of a teacher's table

quoted = “{ $text }”
account-took = { $file } gives { $cards } cards. Features ({ $count }):
account-drawn = The cards are drawn from { $rows } rows, keeping their spread. --take gives another number.
account-anonymous = This looks like answers to a form, so the cards are anonymous.
account-format-1 = A plan or bank of format 1 takes its table whole, in equal steps. “bank import” proposes a bank that plays better.
account-hidden = What is hidden was not read (rows: { $rows }, columns: { $columns }).
account-left-out = Left out:
account-rows =
    { $count ->
        [one] row { $rows }
       *[other] rows { $rows }
    }
and-more = and { $count } more
likewise = Likewise:
value-far = “{ $value }” lies far from the other values of “{ $key }”. It is kept; check that it is right.
number-guessed = “{ $value }” and the like in “{ $key }” are read as thousands, since other columns have another decimal mark. If they are decimals, write them with that mark.
pictures-pasted = Pictures that are pasted into the workbook are not used. Save each as a file beside it, and list the files' names in a column.
pictures-without-column = The pictures beside the table ({ $count }) are not used, since no column names them. Add one with each card's file, such as oak.jpg.

## Why a row is left out

row-gap = a value is missing.
row-header = more of the header.
row-note = not part of the table.
row-not-listed = not listed under rows.
row-not-drawn = not drawn.
row-summary = “{ $value }” sums up the other rows.
row-summary-kept = “{ $value }” seems to sum up the other rows, but the bank or plan makes it a card.

## What a column is used for, or why it is not

why-feature = a feature.
why-title = the cards' names.
why-id = the cards' numbers.
why-picture = the cards' pictures.
why-address = e-mail addresses, which are never printed or saved.
why-timestamp = timestamps, which are never printed or saved.
why-private = phone numbers, birthdays or the like, which are personal.
why-anonymous = could tell who answered.
why-words = a few words, which make a feature once you put them in order.
why-text = neither numbers in one unit nor a few words that repeat.
why-date = dates.
why-year = years, which measure nothing.
why-class = classes or groups.
why-code = ids or codes, which measure nothing.
why-counter = only counts the rows.
why-bad-ids = not different whole numbers from 1 to 9999, so the cards are numbered afresh.
why-constant = the same in every row.
why-empty = empty.
why-no-header = has no header.
why-no-pictures = names of pictures that are not beside the table.
why-gaps = too many rows lack a usable value.
why-surplus = a card has room for six features, and others spread the cards better.
why-other-names = names, which are not shown on these cards.
why-not-listed = not listed as a [[feature]] in a TOML bank.
why-not-in-format-one = times or prices, which format 1 leaves out.

## bank import, and the comments in the file that it writes

import-hint = To change any of this: { $command }
import-next = Change what you like in it, and then run: { $command }
import-opening = A bank of cards made from a table. A line that starts with # has no effect.
import-rows = The rows that become cards, by their numbers in the table.
import-title = The column that names the cards, by its header or letter; false for none.
import-anonymous = The cards are anonymous and shuffled. To name them, put a column's header in place of false.
import-pairs = The pairs that play best get fixed axes. To choose your own, remove the # below.
import-features =
    Each feature: key is its column, and name is what is printed. Remove one, or add another.
    steps tells where each step starts. A seventh number ends the last; without it, that step is open.
import-words = To use this too, put the words in order from least to most, and remove the three #.
import-unused = Other columns:
