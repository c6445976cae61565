## The web page. Its strings start with web-.

web-tagline = Screen-free lessons on machine learning, ready for the copier.
web-private = Everything is made here in your browser. Nothing is sent anywhere.
web-language = Language
web-views = What do you want to do?
web-make = Make a pack
web-replay = Replay a game
web-lesson = Lesson
web-year = School year
web-pupils = Pupils
web-pupils-hint = Leave blank for photocopy masters.
web-class = Class list
web-class-hint = Paste names one to a line, or rows from a spreadsheet with the headers name, language, large print, level and group. They stay on this computer.
web-download-all = Download everything (zip)
web-download = Download
web-working = Making the pages …
web-saved = Downloaded: { $file }
web-files = For the copier
web-files-hint = Open each PDF and print it once, at “actual size” or 100%, never “fit to page”.
web-pages =
    { $count ->
        [one] 1 page
       *[other] { $count } pages
    }
web-preview = Preview
web-page-of = Page { $page } of { $count }
web-previous = Previous
web-next = Next

## Options

web-printing = Paper, ink and answers
web-paper = Largest paper size
web-ink = Ink
web-ink-colour = Colour
web-ink-grey = Greyscale
web-ink-outline = Outline, to colour in
web-large = Large print
web-blank-backs = Blank backs, for a copier set to two-sided
web-laminated = I have laminated sets already
web-header = Header, such as school and class
web-seed = Seed (another number gives other rolls and exercises)
web-groups = Groups and levels
web-group-count = Groups (in place of pupils)
web-grouping = Levels in a group
web-grouping-mixed = mixed
web-grouping-alike = like with like
web-groups-hint = Change only the groups that need something of their own. Names are optional; separate them with commas.
web-group = Group
web-whole-class = Whole class
web-as-class = Same as class
web-by-year = By year
web-yes = Yes
web-no = No
web-reprint = Replace lost cards
web-reprint-hint = Open the plan that came with the pack, and then enter what is missing.
web-reprint-set = Group
web-only = This plan makes only: { $kinds }.
web-make-all = Make everything

## The teacher's files

web-own = Your own cards and wording
web-drop = Drop a spreadsheet or a TOML bank here, together with its pictures, or choose the files. A wording file (.ftl) can come too.
web-choose-files = Choose files
web-starter = Download files to start from (zip)
web-using = In use: { $file }
web-use-built-in = Use the built-in cards and wording
web-checking = Playing every start …
web-plan = Class plan
web-plan-save = Save the plan
web-plan-open = Open a plan
web-plan-hint = A saved plan holds any names that you typed. A link never does, and it leaves out the header and your own files.
web-link = Copy a link
web-link-copied = The link is copied. It is also in the address bar.
web-link-shown = Copy the link from the address bar.
web-needs-file = The plan uses “{ $path }”. Choose that file together with the plan, or open the pack's zip file.
web-several-banks = Several of the files could be the bank: { $names }. Choose one at a time.
web-no-bank = None of the files is a bank, a plan or a wording file. A bank is a .toml, .csv, .tsv, .txt, .xlsx, .xls or .ods file.
web-zip-damaged = The zip file cannot be opened, or is too large.
web-broken = Something went wrong in the page itself. Reload the page.

## Replay

web-replay-hint = Enter the two features and the start from a group's round sheet, and step through the game together.
web-throw = Start { $number }
web-throw-hint = Across and up for each star, such as 1,4 3,3 6,2
web-compare = Show a second start alongside
web-first-step = To the start
web-last-step = To the end
web-fullscreen = Full screen
web-download-overlay = Download this overlay
