## In any lesson's guide

guide-aim = In short.
minutes = Min
phase = Phase
guide-do = What happens
guide-say = What to say
guide-print = What to print
list-file = File
list-pages = Pages
list-paper = Paper
list-how = How to print it
print-one = one-sided
print-long-edge = two-sided, flip on long edge
print-short-edge = two-sided, flip on short edge
print-true-size = { $sides }, actual size
print-screen = for the projector; do not print
copy-for-groups = copy one for each group
copy-for-pupils = copy one for each pupil
who-level = Level
level-support = support
level-standard = standard
level-challenge = challenge
guide-glossary = Glossary
term-supervised-text = Machine learning from examples that come with the right answer, to predict the answer for new ones.
key-summary =
    Year { $year } · { $count ->
        [one] 1 sheet
       *[other] { $count } different sheets
    } · find each by the code in its top corner
short-guide-summary =
    Year { $year } · 45 minutes · no screens · { $count ->
        [one] 1 exercise
       *[other] { $count } different exercises
    }
short-guide-print = These are photocopy masters. Each group needs a group sheet, and each pupil a sheet of her own, both two-sided. A code finds her exercise in the key. If there are fewer sheets than pupils, print the file more than once.
short-guide-print-class = Print each file once. Every group and every pupil has a sheet, in group order, and one spare pupil's sheet lies last. A code finds each exercise in the key.
short-guide-mistakes = What to look for as you walk round
short-phase-open = Opening
short-phase-example = Watch first
short-phase-close = The words
term-training-text = The examples that a machine learns from. It knows nothing else.
term-neighbour-text = The known examples that are most like a new one. Their number is called k.
who-large = large print
guide-needs = Pupils with sheets of their own
guide-needs-text = For your eyes only. Their sheets lie with their groups' and have their names on.
needs-group = Group
needs-gets = Gets
needs-language = in two languages ({ $language })
title-guide = Teacher's guide
guide-slides = slide
phase-8-do = Each group counts its things back into the bag.
who-groups = Groups
who-axes = Axes
guide-learnt = Did they learn it?
guide-goal = Goal
guide-sign = You see it when …
guide-question = On their sheets
guide-answer = A good answer
guide-beliefs = What pupils often believe
beliefs-said = They say
beliefs-ask = Ask
beliefs-true = What is true
guide-background = Background
guide-curriculum = Curriculum links (LK20)
guide-curriculum-text = The lesson contributes to these aims, without covering them. They are paraphrased; the wording in force is at udir.no/lk20.
aim-chance = Mathematics, year 5 (MAT01-06, kv1024)
aim-chance-text = Chance in games, and algorithms with conditions and loops.
aim-centre = Mathematics, year 7 (MAT01-06, kv1026)
aim-centre-text = Measures of centre, and sorting and presenting data.
aim-model = Mathematics, year 10 (MAT01-06, kv1029)
aim-model-text = Modelling, and judging how well a model holds.
aim-species = Science, years 5–7 (NAT01-05)
aim-species-text = Dividing organisms into groups.
aim-society = Social studies, years 8–10 (SAF01-05)
aim-society-text = How algorithms and one-sided sources shape our understanding.
short-guide-table = For each group
short-guide-worksheets = For each pupil
short-guide-story = Read aloud
short-guide-late = Running late?
short-guide-late-text = Let the game take the time that it needs. The pupils' own sheets work as homework, or as the start of the next lesson.
short-guide-levels = Levels.
short-guide-real = In a real machine.
short-guide-series = Before and after.
key-game = The groups' game
key-own = The pupils' own sheets
