## The terminal

error = error
note = note
written-to = Written to { $path }
no-effect = { $option } has no effect on what this run makes: { $kinds }.
moved-earlier = Files of the earlier pack { $code } are now in { $path }.
init-next = Edit these files, and then run: { $command }
generate-searching = Searching
generate-fell-short = The search fell short: some pairs miss the goal. The best bank found was written; another seed may do better.

## The bank's check

check-size = { $cards } cards with { $features } features.
check-summary = Pairs that will play well: { $good } of { $count }.
check-plays-well = Will play well.
pair-plays-badly = “{ $across }” with “{ $up }” will play badly.
pairs-play-badly = Pairs in use that will play badly: { $bad } of { $count }. “bank check” tells which, and why.
flaw-crowded = Crowded: one square holds { $figure } cards, and with more than 2 in a square, cards hide one another.
flaw-no-groups = No clear groups: the best ending explains { $figure }% of the spread, but clear groups need at least 80%.
flaw-odd-length = Uneven games: only { $figure }% take 3–4 rounds. Many games end at once or drag on.
flaw-long-games = Long games: { $figure }% take more than 5 rounds.
flaw-very-long-game = The longest game runs to { $figure } rounds, and the round sheet has 6.
flaw-empty-stars = Empty stars: { $figure }% of games end with a star that has no cards.
flaw-same-endings = Little to compare: two starts end alike { $figure }% of the time.
measure-pair = Pair
measure-cell = In a square
measure-groups = Explained
measure-short = 3–4 rounds
measure-five = ≤ 5 rounds
measure-longest = Longest
measure-empty = Empty star
measure-differ = Endings differ
measure-goal = Goal

## Where a problem is

at-line = { $file }, line { $line }
at-pasted-line = Line { $line } of the list
at-cell = { $file }, cell { $cell }
did-you-mean = Did you mean “{ $word }”?

## Problems with files

file-not-found = There is no file “{ $path }”. Check the name and the folder.
file-unreadable = “{ $path }” cannot be read: { $reason }.
file-exists = “{ $path }” already exists, and is left as it is. Choose another name or folder.
file-too-big = The file is larger than the limit of { $limit } MB.
file-not-unicode = The text is not Unicode, so letters such as ø and ę would be misread. Save it as “CSV UTF-8” (for other files: as UTF-8), or give the workbook itself (.xlsx or .ods).
cannot-write = “{ $path }” cannot be written: { $reason }.
reason-denied = you lack permission, or it is open in another program
reason-folder = it is a folder
reason-not-folder = a file stands where a folder should be
reason-full = the disk is full
path-outside = “{ $path }” is not a file inside the bank's folder. Put it there, and give its path from that folder, such as pictures/oak.jpg.
table-in-folder = Beside folder, table must be a file's name alone, not “{ $value }”.
generate-extension = The bank is written as TOML, so “{ $path }” must end in .toml.
bank-extension = A bank must be a .toml, .csv, .tsv, .txt, .xlsx, .xls or .ods file.
import-toml = This is a TOML bank already. Edit it as it is, or import the table itself.
toml-syntax = This is not valid TOML: { $text } – a line must read key = value, with text in straight quotes, and each key only once.
toml-too-long = The file holds far more than the limit of 200 cards or groups.
format-missing = The line format = { $newest } is missing. Put it at the top of the file.
format-unknown = This version reads up to format = { $newest }, but the file has { $key } = { $value }. A newer version may read it.
workbook-damaged = The workbook cannot be opened. Save it again as .xlsx or .ods, without a password.
workbook-too-big = The workbook is larger than the limit of { $limit } MB once unpacked.
workbook-sheets = Several sheets hold a table: { $names }. Choose one with --sheet NAME, or hide the others.
sheet-unknown =
    There is no visible sheet called “{ $value }”. { $count ->
        [0] Only a workbook has sheets.
       *[other] There are: { $names }.
    }
quote-open = A quotation mark opens here and is never closed, so the lines below would vanish into one cell. Close it or remove it.
picture-damaged = “{ $path }” is not a WebP, PNG or JPEG picture that can be read. Save it again in one of those formats.
picture-cut-off = “{ $path }” is cut off, so part of it would print grey. Copy or download it again.
picture-too-big = “{ $path }” is larger than the limit of { $limit } megapixels.

## Problems with keys and values

key-unknown = “{ $key }” is not known here. The keys are: { $choices }.
key-twice = “{ $key }” is given twice. Keep one.
want-text = { $key } must be text in quotes, not “{ $value }”.
want-flag = { $key } must be true or false, without quotes, not “{ $value }”.
want-whole = { $key } must be a whole number from { $least } to { $most }, not “{ $value }”.
want-number = “{ $key }” needs a number like the others in its column, not “{ $value }”.
want-choice = { $key } cannot be “{ $value }”. Choose from: { $choices }.
want-tables = { $key } cannot be “{ $value }”. Start each one with a line that reads [[{ $key }]].
want-words = { $key } must list 2 to 6 different words, in order, not “{ $value }”.
want-steps = { $key } must list where each step starts, rising, such as [0, 10, 20, 30, 40, 50], not “{ $value }”. A seventh number ends the last step.
want-rows = { $key } must list rows by their numbers, such as "2-10, 14", not “{ $value }”.
want-take = { $key } must be all, or a whole number from { $least } to { $most }, not “{ $value }”.
want-pair = { $key } must name two features, such as { $example }, not “{ $value }”.
want-cell = A star's square is two numbers from 1 to 6, such as 1,4, not “{ $value }”.
feature-unknown = The bank has no feature “{ $value }”. It has: { $choices }.
feature-twice = Both axes are “{ $value }”. Choose two different features.

## Problems with a plan

pupils-and-groups = Give either pupils or groups, not both.
needs-bank = { $key } is for a table of your own. Give one with --bank, or leave { $key } out.
groups-too-many = There are more groups than the limit of { $limit }.
groups-listed = { $key } = { $value } gives fewer groups ({ $count }) than are listed ({ $listed }). Change the number, or remove a group.
names-too-many = A group has at most { $limit } pupils, but these are listed: { $value }.
names-over-seats = The class has { $count } names, but { $key } = { $value } gives room for only { $limit }. Raise the number, or leave it out.
name-ambiguous = “{ $value }” fits several pupils on the class list, or one who is in another group. Use the list's column for groups.
pin-unknown = There is no group { $group }: the class makes { $count }. Choose another, or give the number of groups.
pins-too-many = Group { $group } gets { $count } pupils, but a group has at most { $limit }. Move some of them.
pupils-too-many = The list has more pupils than the limit of { $limit }.
pupil-twice = “{ $value }” is listed twice. Remove one; or, if they are two pupils, add something that tells them apart.
pupils-alike = Several pupils are printed as “{ $value }”. Add their last names to tell them apart.
class-and-pupils = Give either a class list or [[pupil]] entries, not both.
class-extension = A class list must be a .txt, .csv, .tsv, .xlsx, .xls or .ods file.
class-empty = The class list has no names.
class-sheets = Several sheets hold a list: { $names }. Hide all but this class's.
class-no-header = This line has several columns, and no header tells which is the pupil's name. Put a row above the list with headers such as name, or first name and last name; or give one name to a line.
class-no-name = A pupil's name is missing here. Fill it in, or remove the row.
class-comma = This line has more commas than the header. Put a name such as "Berg, Ada" in quotes.
class-comma-doubtful = “{ $value }” could be a last name and a first name, or a name and a remark. Write the first name first, and put any remark in brackets.
class-above-header = “{ $value }” is passed over, since it stands above the header.
class-hidden = Hidden rows were not read ({ $count }). If pupils are missing, clear the filter and save again.
class-cut = The class now ends before group { $group }, so these get no sheets: { $names }.
class-title = “{ $value }” is passed over, since it does not seem to be a pupil.
class-unused = These columns are not used: { $names }. Needs go in columns headed language, large print, level and group (a number).
class-remark = “{ $value }” is not part of the name, and is not used. Needs go in columns of their own.
class-names-twice = Two columns are headed “{ $value }”. Put all the pupils in one, and rename or remove the other.
class-filled-up = The list has { $listed } pupils and the class { $count }. The rest get sheets without names.
group-of-one = Group { $group } has only one pupil. Give her another group's number, or move someone there.
language-lacking = There are no sheets in “{ $value }”, so this pupil gets the class's language. A wording file can be her language.
language-pupils-only = “{ $value }” is only for pupils' sheets. Give it to a pupil in the class list, or to a group in a plan.
want-yes-or-no = { $key } must be yes, no or empty, not “{ $value }”.
nothing-to-print = These options leave nothing to print. Choose other kinds with --only, or leave it out.
monsters-instead = This lesson draws new monsters, so it uses the built-in monster cards and not your own.
stars-same-cell = Two stars are at { $value }. Roll again for the second.
star-count = A start has from 2 to { $most } stars, not { $count } ({ $value }).
k-against-stars = k is { $value }, but the start has { $count } stars. Leave k out.
card-unknown = The bank has no card “{ $value }”. Its numbers run from { $least } to { $most }.
set-without-groups = Group { $value }'s cards can be printed only for a class with groups. Give the pack's saved plan, or the number of pupils or groups.
too-many-pages = This would make { $count } pages or more, and the limit is { $limit }. Print for fewer groups at a time, or choose fewer kinds of sheet.

## Problems with a bank

card-count = A bank must have from { $least } to { $most } cards, but this one has { $count }.
take-hint = To draw some of them, give --take 24, or take = 24 in the plan.
feature-count = A bank must have from { $least } to { $most } features, but this one has { $count }. A feature is a column of numbers, or of a few words that you have put in order with “bank import”.
table-too-wide = The table has more than the limit of { $limit } columns. Hide or remove those that you do not need.
table-too-big = The table is past the limit of { $rows } rows or { $cells } cells. Hide or remove what you do not need.
table-one-column = The table has only one column. In a text file, the columns must be separated by commas, semicolons or tabs.
tables-several = A second table starts here, at “{ $value }”. Give each table a sheet or a file of its own, or hide the one that you do not want.
table-sideways = The table lies on its side: “{ $value }” is a row, but each feature must be a column and each card a row. Copy the table, and paste it into a new sheet with Paste Special and Transpose.
table-by-year = The table has a row for each “{ $place }” and each “{ $key }”, so the same thing would get many cards. Filter “{ $key }” to one value and save as .xlsx, or delete the other rows.
header-missing = No header was found. The row above the cards must name each column in words, such as id, eyes, teeth.
header-doubtful = Either this row or one above it could be the header. Keep one row of column names above the cards.
cell-without-header = “{ $value }” is in a column without a header. Name the column or empty the cell. If the columns are separated by commas, put numbers with a decimal comma in quotes.
row-of-totals = The row with “{ $value }” looks like totals or means. Remove it; or, if it is a card, rename it or move it up.
row-with-one-cell = This row holds only “{ $value }”. If it is a note, move it above the header. If it is a card, fill in its values.
column-twice = There is already a column for “{ $key }”. Remove or rename one of them.
column-unknown = The table has no column “{ $value }”. { $key } must be a header, a column's letter, or false.
column-personal = “{ $value }” holds addresses, timestamps or personal numbers, which are never printed. Choose another column.
column-constant = Every card has the same “{ $key }”, so it cannot be spread along an axis. Remove the column.
value-missing = “{ $key }” has no value here. Fill it in, or remove the whole card.
value-is-date = “{ $key }” holds a date here, perhaps because the spreadsheet turned a number such as 3.5 into one. Format the cell as a number and type it again.
number-doubtful = “{ $value }” in { $key } could be a decimal or a number in the thousands. Leave out the thousands separator, or add a 0 to the decimals.
id-twice = Two cards have the number { $value }. Give each its own.
monster-misspelt = “{ $key }” is not one of a monster's features.
monster-lacks = The monsters have no “{ $key }”. Each needs eyes, teeth, feet, size and hue; for other cards, write [[card]].
nearly-monsters = Without a column for “{ $key }”, the cards are not drawn as monsters.
feature-unused = The feature “{ $key }” is declared, but no card has it.
cards-twice = The cards are given a second time, by “{ $key }”. Use only one of [[monster]], [[card]] and table.
pairs-too-many = pairs may list up to three different pairs, and “{ $value }” is one too many.

## Problems with wording and printing

wording-syntax = This string cannot be read: { $text } – it must read key = text, with any further lines indented and every brace closed.
wording-key = There is no string called “{ $key }”.
wording-retired = “{ $key }” is no longer printed anywhere, and is passed over.
wording-braces = “{ $key }” may hold only text and variables. To print a brace, write {"{"}"{"{"}"{"}"}.
wording-variable =
    “{ $key }” has no variable { $name }. { $count ->
        [0] It has none at all.
       *[other] It has: { $choices }.
    }
wording-language = “{ $value }” is not a language tag. Use one such as “se” (Northern Sami) or “en-GB”.
wording-too-long = The wording is too long here, or a string has too many braces.
text-too-long = “{ $text }” is too long for its place on the page. Shorten it.
character-missing = The font has no “{ $character }” ({ $code }), which is used in “{ $text }”. Replace that character.
template-broken = The built-in template “{ $template }” is broken: { $detail }
