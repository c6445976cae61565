## The web page. Its strings start with web-.

web-private = Everything is made here in your browser. Nothing is sent anywhere.
web-tagline = AI lessons without screens
web-language = Language
web-views = What do you want to do?
web-screen-lessons = Lessons
web-screen-class = My class
web-screen-print = Print
web-screen-cards = Own cards
web-screen-teach = Teach
web-previous = Previous
web-next = Next
web-done = Done
web-cancel = Cancel
web-close = Close
web-undo = Undo
web-changed = The change is made.
web-yes = Yes
web-no = No
web-mend-under = Go to
web-broken = Something went wrong in the page itself. Reload the page.
web-afresh = Empty the page and start again
web-cannot-start = The page cannot run here. On a computer, open the file in an up-to-date Chrome, Edge, Firefox or Safari, with JavaScript on. An iPad or iPhone cannot run it from Files: ask the school to put it on a web address.

## Lessons

web-lesson = Lesson
web-year = School year
web-pupils = Pupils
web-preview = Preview
web-sheet-kinds = Sheets
web-page-of = Page { $page } of { $count }
web-all-laminated = Nothing to print: the laminated sets serve every group.

## My class

web-class = Paste or type the names
web-list-example = One pupil per line
web-class-hint = Rows from a spreadsheet work too, with their headers. The names stay on this computer.
web-choose-list = Choose the school's list
web-other-list = Choose another list
web-pupils-hint = Without names, a number is enough. Leave it blank for photocopy masters.
web-names-stay = The names are forgotten when you close the tab. Save the plan to keep them.
web-class-read = The class is read from { $file }. Pupils: { $count }.
web-class-kept = Pupils who were there before keep their groups and needs.
web-class-unmatched = These had needs, and are not in the new list under the same name: { $names }.
web-no-sheets = no sheets in { $language }
web-pupil-count =
    { $count ->
        [one] 1 pupil
       *[other] { $count } pupils
    }
web-groups-count =
    { $count ->
        [one] 1 group
       *[other] { $count } groups
    }
web-seats-hint = Click a name to set level, language or large print. Drag it to another group, or onto a name to swap.
web-nameless-hint = With names, each pupil gets a sheet of their own. Or click a seat to set level, language or large print.
web-masters-hint = You get one of each sheet, and it says how many copies to make.
web-pupil = Pupil
web-name = Name, as it is printed
web-level-standard = The usual sheets for the year.
web-level-support = Less to read, and sentences to finish. The sheets never name the level.
web-level-challenge = A harder task. The sheets never name the level.
web-home-language = Home language, printed beneath the class's
web-none = No other
web-large = Large print
web-group = Group
web-a-new-group = A new group
web-new-group = Drag a pupil here for a new group
web-swap = Swap seats
web-group-full = Group { $group } is full: { $limit } is the most. Drop the name onto another name to swap them.
web-add-pupil = Add a pupil
web-remove-pupil = Remove from the class
web-forget-pupil = Reset the seat
web-removed = { $name } is removed.
web-pupil-gone = That pupil is no longer in the class.
web-clear = Clear all names
web-cleared = The names and each pupil's needs are cleared.
web-draw = New groups
web-draw-now = Draw
web-draw-hint = A group has at most four pupils.
web-group-range = These pupils ({ $count }) can make from { $least } to { $most } groups.
web-groups-in-place = In place of the number of pupils. Each group then has three pupils.
web-map-hint = The axes are the two features by which the cards are laid out on the map. Each star gathers the cards nearest to it.
web-drawn = The groups are drawn again.
web-group-count = Number of groups
web-grouping = Levels in a group
web-grouping-mixed = mixed
web-grouping-alike = like with like
web-group-options = Choices for the group
web-group-hint = For everyone in the group, and for the sheets that they share.
web-whole-class = Whole class
web-whole-class-hint = For every group and pupil that has no choice of its own.
web-as-class = Same as class
web-by-year = By year

## Print

web-laminated = We have the laminated sets
web-about-laminated = Cards and grids from an earlier time are not printed again.
web-header = Header, such as school and class
web-paper = Largest paper size
web-ink = Ink
web-ink-colour = Colour
web-ink-grey = Greyscale
web-ink-outline = Outline, to colour in
web-extras = More choices
web-blank-backs = Blank backs, for a copier set to two-sided
web-seed = Seed (another number gives other rolls and exercises)
web-variants = Different exercises (blank: one for each pupil)
web-files-hint = Open each PDF and print it once, at “actual size” or 100%, never “fit to page”.
web-download-all = Download everything (zip)
web-download = Download
web-open = Open
web-working = Making the pages …
web-saved = Downloaded: { $file }
web-pages =
    { $count ->
        [one] 1 page
       *[other] { $count } pages
    }
web-sheet-count =
    { $count ->
        [one] 1 sheet
       *[other] { $count } sheets
    }
web-for-groups =
    { $count ->
        [one] Group { $groups }
       *[other] Groups { $groups }
    }
web-for-teacher = For you
web-file-count =
    { $count ->
        [one] 1 file
       *[other] { $count } files
    }
web-sheets =
    { $count ->
        [one] 1 sheet of { $paper }
       *[other] { $count } sheets of { $paper }
    }
web-reprint = Replace lost cards
web-reprint-hint = Give the group, the cards' numbers, or both. The rest of your plan stays as it is.
web-reprint-set = The group's number
web-reprint-nothing = Give a group or some cards first.

## The plan and the link

web-plan = Class plan
web-plan-hint = Save it, and next lesson you have the same class and groups.
web-plan-save = Save the plan
web-plan-open = Open a plan
web-after-save-plan = Next time, choose “Open a plan” and that file.
web-saved-without-cards = Your own cards are not in it, since they are not ready.
web-saved-without-names = The names are not in it, since the number of pupils is blank.
web-after-share-plan = Send it with this page's own file. Your colleague opens the page, and chooses “Open a plan”.
web-plan-opened = Opened: { $file }
web-plan-unopened = Your class is kept: the plan { $file } was not opened.
web-plan-share = Share without names
web-plan-nameless = Plan without names
web-not-a-plan = This is not a plan. Choose a plan that you have saved, or a pack's zip file. A class list goes under “My class”, and a table under “Own cards”.
web-needs-file = The plan is waiting for the file “{ $path }”, which was saved with it. Choose that now, or the whole zip file.
web-link = Copy a link, without names
web-link-copied = The link is copied. It leaves out names, the header and your own files.
web-link-shown = Copy the link from the address bar.
web-link-opened = The choices come from the link.
web-link-broken = The link is damaged. Ask for it again, and copy all of it.

## The teacher's files

web-choose-files = Choose files
web-reading = Reading the files
web-unreadable = The file cannot be read. Close it in other programs, and choose it again.
web-too-many-files = There are more files than the limit of { $limit }. Choose only the table and its pictures.
web-no-bank = The page cannot use this. It reads spreadsheets (.xlsx, .xls, .ods, .csv), text lists, photos (.jpg, .png, .webp), saved plans and zip files of these.
web-zip-damaged = The zip file cannot be opened, or is too large.
web-which-file = Which of these do you want to use?
web-which-use = What is in { $file }?
web-as-class-list = My class list
web-as-cards = Things to make cards of
web-using = In use: { $file }
web-pictures-added = Pictures added: { $count }.
web-pictures-waiting = The pictures ({ $count }) are ready. Now choose the table that names them.
web-own-wording = Your own wording is in use:
web-drop-wording = Use the built-in wording
web-wording-dropped = The built-in wording is in use.

## Own cards

web-own = Play with your own cards
web-own-text = Any table with a row for each thing and two or more columns of numbers can take the monsters' place on the map.
web-own-table = Leaves that you have measured, planets, countries or football teams.
web-own-survey = The class's answers from Google or Microsoft Forms. Names and addresses are left out.
web-own-photos = Photos too, if a column has their file names.
web-drop = Drop the spreadsheet here, with any photos.
web-starter-hint = To change the monsters or the words on the sheets, edit the starter files and drop them here.
web-starter = Download files to start from (zip)
web-use-built-in = Back to the monsters
web-cards-dropped = The monsters are back.
web-axes-reset = Axes or stars that you had chosen do not fit these cards, and are chosen for you again.
web-table-hint = Each ticked row becomes a card. Pick above each column what it is used for.
web-used-whole = These cards are used just as the file has them. To change one, change the file and choose it again.
web-saved-cards = These cards are finished, as a saved plan holds them. To pick columns and rows again, choose the spreadsheet.
web-choose-lesson = Choose:
web-sheet = Sheet in the workbook
web-sheet-changed = The other sheet starts without your changes to the columns and rows.
web-ticks-reset = The rows have moved, so they are ticked afresh.
web-card = Card
web-row = Row
web-rows-shown = Rows shown: { $shown } of { $count }.
web-personal = Personal, and never shown or printed: { $names }.
web-use-of = Use of the column
web-use-feature = Feature
web-use-name = Name
web-use-id = Number
web-use-picture = Picture
web-use-unused = Not used
web-order-words = Order them from least to most
web-earlier = move up
web-later = move down
web-adjust = Adjust
web-feature-name = Name on the cards and axes
web-unit = Unit
web-steps = Where each of the six steps starts
web-steps-hint = Rising numbers, separated by semicolons. A seventh ends the last step.
web-title = The lesson's title
web-title-hint = It heads every sheet.
web-story = A story to read aloud, if you like
web-take = Number of cards
web-take-hint = If you choose fewer cards than there are rows, they are drawn so as to keep the spread.
web-about-cards = Title, story and number of cards
web-untick = Untick all
web-tick = Tick again
web-pictures-lacking = Pictures missing in all: { $count }.
web-perhaps-class = If this is your class list, it belongs under “My class”.
web-pair-unused = { $pair } (not printed)
web-map-of = The map of
web-plays-fairly = Can be played, with some drawbacks
web-plays-badly = Will play badly

## Teach

web-slides = Slides
web-replay = Replay a game
web-fullscreen = Full screen
web-first-step = To the start
web-last-step = To the end
web-minutes = min
web-work = At work
web-pause = Pause the timer
web-resume = Let the timer run on
web-game = Game
web-across = Across
web-up = Up
web-start = The start
web-throw-hint = Click the map, or type it: 1,4 3,3 6,2
web-stand = Where the stars stand now
web-stand-hint = If the group put one elsewhere, the game goes on from there.
web-move-hint = Drag a star to where the group really put it.
web-by-rule = Move by the rule
web-overlay-by-rule = It follows the rules, without the group's own moves.
web-card-count =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
web-roll = Roll the die
web-clear-stars = Clear
web-compare = Show a second game alongside
web-download-overlay = Download the overlay for this start

## What the page says in place of a message that speaks of commands or of TOML

web-says-file-not-found = The file “{ $path }” is missing. Choose it, or drop it on the page.
web-says-feature-count = The cards need from { $least } to { $most } features, and have { $count }. A feature is a column of numbers, or of a few words in order.
web-says-card-count = There must be from { $least } to { $most } cards, and there are { $count }.
web-says-monsters-instead = What you have chosen is printed with the monsters. Your own cards are used when you choose lesson 1 by itself.
web-says-card-unknown = There is no card “{ $value }”. The numbers run from { $least } to { $most }.
web-says-value-missing = “{ $key }” is empty here. To use the row, add the value in your spreadsheet and choose the file again.
web-says-class-unused = Columns that were not needed: { $names }.
web-says-take-hint = Choose fewer, or remove rows from the table.
web-says-want-take = Give a number from { $least } to { $most }.
web-says-want-steps = Give two to seven rising numbers, such as 0; 10; 20; 30; 40; 50.
web-says-workbook-sheets = Several sheets hold a table: { $names }. Hide all but one.
web-says-account-drawn = The cards are drawn from { $rows } rows, keeping their spread.
web-says-why-words = pick “Feature” to use these words.
web-says-why-not-listed = not picked.
web-says-row-summary-kept = “{ $value }” seems to sum up the other rows, but is a card.
web-says-pairs-play-badly = Pairs in use that will play badly: { $bad } of { $count }. The map under “Own cards” tells which.
web-says-names-over-seats = There are { $count } names, but room for only { $limit }. Raise the number.
web-says-group-of-one = Group { $group } has only one pupil.
web-says-language-lacking = There are no sheets in “{ $value }”. Pupils who speak it get the class's language.
web-says-set-without-groups = Photocopy masters have no groups. Leave the group out, or give the number of pupils.
web-says-nothing-to-print = These choices leave nothing to print.
