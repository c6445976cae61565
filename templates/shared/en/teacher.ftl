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
term-supervised = supervised learning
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
short-guide-print = Each pupil or group gets one two-sided sheet and needs a pencil. The front is the same for all. The back has an exercise of its own, with a code that finds it in the key. If there are fewer sheets than pupils, print the file more than once.
short-guide-print-class = Print each file once. Every pupil has a sheet, in group order, and one spare lies last. All start with the same example. The exercise has a code that finds it in the key.
short-guide-mistakes = The usual mistakes
short-guide-questions = The closing questions
short-phase-open = Opening
short-phase-example = Worked example
short-phase-own = Own sheet
short-phase-compare = Compare
short-phase-close = Closing
term-training = training data
term-training-text = The examples that a machine learns from. It knows nothing else.
term-neighbour = nearest neighbours
term-neighbour-text = The known examples that are most like a new one. Their number is called k.
who-large = large print
guide-needs = Pupils with sheets of their own
guide-needs-text = For your eyes only. Their sheets lie with their groups' and have their names on.
needs-group = Group
needs-gets = Gets
needs-language = in two languages ({ $language })
