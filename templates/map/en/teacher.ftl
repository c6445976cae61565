## The guide's first page

file-guide = teachers-guide
guide-summary = Year { $year } · 60 minutes · { $class }
guide-groups =
    { $count ->
        [one] 1 group
       *[other] { $count } groups
    }
guide-masters = photocopy masters
guide-aim-text = Pupils lay cards on a map, and find groups of like cards by moving stars. It is real machine learning. The slides teach the game, so this page is enough in the lesson. Keep the technical words for phase 7. By the end, pupils can say:
goal-1 = I can follow an algorithm step by step, and I know when it has finished.
goal-1-senior = I can carry out k-means, and compare two results by their total distance.
goal-2 = I can explain how a machine finds clusters without being told the answer.
goal-3 = I can say which choices people made, and how they change the result.
guide-story = Read aloud in phase 1
phase-1-do = Hand out the bags, and read the story from the slides. Let them just look.
phase-1-say = “What differences can you find? I have no answer sheet either.”
phase-2-do-fixed = Hand out grids and round sheets. Groups read their axes and take roles.
phase-2-say-fixed = “A person chose these two features. What does the map leave out?”
phase-2-do-free = Hand out grids and round sheets. Groups choose two features and take roles.
phase-2-say-free = “You choose what counts. Others may choose the same.”
phase-2-mixed = Empty axes are for the group to fill in; printed ones stay.
phase-3-do = They share out the cards, and each lays her own. No sorting yet.
phase-3-say = “Can you see every card? Do you see a pattern?”
phase-4-do = Two rolls for each star. They write down the squares, and wait.
phase-4-say = “A computer does not know where to look, so it starts at random.”
phase-show = Watch a game
phase-show-do = Hands off the map. Click through a whole game, and pause at each question.
phase-show-say = “Tell the one next to you what you think, before I click.”
phase-5-do = They play, usually 3–4 rounds, with the rules below. Walk round and read their round sheets.
phase-5-second = Groups whose round sheet has a second game play it as soon as they finish.
phase-5-say = “Does it add up? Did any card switch? Then go round again.”
phase-5b-do = Same cards, new start, as many stars. They compare total distances: the steps from each card to its star, added up. If you are behind, this can wait until next time.
phase-6-do = They walk round. Then draw out three reasons: the features, the start and the number of stars.
phase-6-say = “Same cards, same rules. Why do the maps differ?”
phase-7-do = Show the words, and hand out the word sheets. They answer alone for the last five minutes. Collect them.
phase-7-say = “You followed an algorithm, and it found clusters. When a computer does that, it is machine learning.”

## Preparing

guide-print-class = Print each file once: the copies for your class are already in it.
guide-print-masters = These are photocopy masters. Each group needs a card sheet, a grid and a round sheet with the same axes, and each pupil a word sheet. If there are several grids, at least two groups should get the same one.
guide-print-scale = Choose “actual size” or 100%, never “fit to page”.
guide-print-laminated = Use your laminated sets, and check their axes against the table of groups. Only cards and grids that differ from the standard ones are in this pack.
guide-hand-out = Hand out in phase { $phase }
guide-survey = Ask first.
guide-survey-text = These cards hold answers from a form. Ask the pupils before you use their data, and leave out anyone who says no. An unusual answer can show who gave it, even without a name.
print-cards = { $sides }, actual size, on thick paper
guide-fetch-class = What you need
guide-fetch-masters = What each group needs
fetch-tools =
    { $count ->
        [one] One die and one 30 cm ruler
       *[other] { $count } dice, and as many 30 cm rulers
    }
fetch-string = { $count } pieces of yarn or string, 1.5 m each (about { $metres } m in all).
fetch-colours = Use { $count } colours, one for each star.
fetch-long-string = { $count } pieces of string, each about 3 m long, for the large edition ({ $metres } m in all)
fetch-bags =
    { $count ->
        [one] 1 zip bag or envelope
       *[other] { $count } zip bags or envelopes
    }
fetch-rest = Pencils, a projector, and a table where the map can lie flat. Laminated grids with empty axes need a whiteboard pen.
fetch-calculators = Calculators for the means, if you like
guide-cut = Cutting and laminating
cut-measure = Measure the 100 mm line on a card sheet and on a grid. If it is short, the printer has shrunk the page.
cut-stack = The lines run straight across and are in the same place on every sheet, so a guillotine cuts a whole stack at once. Cut the stars apart along the dashed lines.
cut-large = Large cards have other lines, so keep them out of that stack.
cut-laminate = The quick way is to laminate whole sheets and then cut. For sealed edges, cut first and leave a rim of 2 mm: the cards still fit their squares. On a laminated grid, pupils write with a whiteboard pen.
cut-bag = Every card has its group's number. Put each set in a bag with its label, stars, role cards, string and die.
cut-backs = The backs show the group's number too, so mixed sets are quick to sort.
cut-join = A grid on several sheets is joined on a grid line. Trim one margin at each join, lay that edge on the next sheet's line so that the half diamonds become whole, and glue or tape.
guide-next-year = Next year
guide-next-year-text = you are spared the cutting. Keep the bags and grids, tell the program that you have laminated sets, and print only the round sheets and word sheets.
guide-lost = Lost a card?
guide-lost-text = Open this pack's plan file on the web page, and print that card again exactly as it was.
guide-who = Who gets what
guide-threes = Pupils work in threes. The map reader moves the stars, the measurer counts steps and lays the string, and the scribe fills in the round sheet. A fourth pupil is the checker, and counts again.
guide-fours = Groups of four: { $groups }.
who-stars = Stars
who-language = Language
who-free = Free choice

## The phases

guide-phases = Each phase in full
guide-no-spoilers = Until phase 7, speak only of stars, loops and rounds. The words stick better once the hands have done the work. In each phase, the slide with a clock is the one to leave up while they work.
guide-look = Look for:
phase-1-full = Enjoy this part, and let them look. Write what they notice on the board without judging any of it, and say plainly that there is no right way to sort the cards.
phase-2-full-fixed = Let the groups read their axes aloud. The map knows nothing else about the cards. Several groups have the same pair on purpose: if their maps end differently, it cannot be the features.
phase-2-full-free = Give them half a minute to choose, and let them choose alike. Two groups with the same pair can be compared later: if their maps end differently, it cannot be the features.
phase-3-full = Everyone lays cards at once, so it goes quickly. Ask whether they see a pattern. Most will, and the game may later disagree with them.
look-3 = swapped axes, and cards that hide under another. With printed axes, the dots on the round sheet show where the cards should lie.
phase-4-full = Pupils will want to put a star somewhere sensible. Do not let them. The computer has all the data, but it does not know where the cards gather, so it must start at random.
look-4 = that the start is written down, with across first.
phase-show-full = The slides play a whole game, with the round sheet filling in beside it. Most slides need only ten seconds. Take your time over the questions, and over the two small maps that show a card switching: that is how they will know when to stop.
phase-5-full = The first round is the slow one. Most cards are plainly nearest one star, so only those near a border need counting. The game ends with the first round in which no card switches, and that round is filled in too.
look-5 = diagonal steps, stars that move before every card has its letter, and counts that do not add up.
look-5-senior = that each pupil works out one star, or time runs out; and that two cards in one square both go into the sums.
phase-5b-full = This one goes faster, since the cards are laid and the routine is known. A group that is still in its first game finishes that. The hour is full, so take a double lesson if you can. Totals compare fairly only with the same features and number of stars.
phase-6-full = Keep the walk short, and start the talk with two groups that had the same axes. Three reasons matter most, and each has a slide with two maps to compare. Slips in counting can also play a part. End on the point of the hour: people did not choose the answer, they chose the question.
look-6 = pupils who say that another group is wrong. Ask which rule it broke.
phase-7-full = Now tell them what they have been doing. Four words are to keep; the rest are for the curious. Let them point to a cluster on their own map. Then bring it home to their phones, and let them guess about the chatbot before you click: it learns from data too, but to guess the next word.
phase-7-full-senior = Now name what they have been doing, and go briskly: every word is on their sheet. Let them point to a cluster and a centroid on their own map. A chatbot does not work this way: it learns from data too, but to guess the next word. Questions 1 and 2 matter most.
look-7 = answers that say who did what, not just “the computer knew”.
goal-1-sign = every round on the round sheet adds up, and the last has 0 switched.
goal-1-senior-sign = the means on the round sheet follow from the sums, the better game is argued from its total, and the centroid on the word sheet is right.
goal-2-sign = the pupil names both steps, nearest star and moving to the middle, and says that they repeat. One step alone is halfway there.
goal-3-sign = the pupil writes the features or the number of stars as people's choices, and says in the gallery talk that another choice gives another map.
ask-common-answer = Something about both features on the map, such as “much of the one and little of the other”.
ask-better-answer = The one with the lower total, if both had as many stars. More stars nearly always give less, so then the total does not settle it.
exit-how-answer = Each card went to the nearest star, and the star moved to the middle. We repeated that until nothing changed.
exit-who-answer = People chose the features, the number of stars and the rules. The algorithm settled which cards ended up together.
exit-why-answer = Different features, a different start or a different number of stars. A slip in counting is also a fair answer.
exit-mean-answer = (3, 4), since 12 ÷ 4 = 3 and 16 ÷ 4 = 4.
exit-k-answer = The k after which the bars fall only a little. The highest k nearly always has the lowest total, but tiny clusters tell us nothing.
exit-challenge-answer = Stars in the middle of the top and bottom rows never move, though left and right would be tighter. No small step helps.
ask-elbow-answer = Where the bars level out, often at three or four.
ask-fair-answer = Zero. It would be useless, since nothing has been sorted.
ask-why-answer = The stars started somewhere else, and each round only builds on the last.
belief-right = “Which map is right?”
belief-right-ask = “What would you use the clusters for? Which map suits that?”
belief-right-text = There is no answer key, but some results are tighter or more useful than others.
belief-knows = “The machine understands them.”
belief-knows-ask = “Could you have played with the cards face down?”
belief-knows-text = Once they are laid, yes. The algorithm uses only two numbers from each.
belief-given = “Someone put the answer in.”
belief-given-ask = “Who knew how it would end when you rolled the die?”
belief-given-text = People wrote the steps. The result comes from the data and the start.
belief-all = “So there are three kinds.”
belief-all-ask = “How many would you have found with five stars?”
belief-all-text = It finds clusters whether or not there are any. A person chose how many.
guide-timings = A shorter or longer lesson
timing-short = In 45 minutes:
timing-short-text = have everything on the tables beforehand, play one game only, show the gallery's slides in place of the walk, and set the questions as homework.
timing-long = In 90 minutes:
timing-long-text = let pupils sort the cards their own way first, and give every group a spare round sheet for one more game. End by discussing who should choose the features when it is people who are sorted.

## Help

guide-when = What to do when …
when-stack = Cards share a square
when-stack-text = They always get the same letter, and each of them counts.
when-empty = A star gets no cards
when-empty-text = It stays put and gets no string. It may win cards later. If not, they have found fewer loops than stars, which is worth showing to the class.
when-shared = A star has nowhere to stand
when-shared-text = A star may stand on a card, and after a move two stars may share a square.
when-middle = They disagree about the middle
when-middle-text = Take one direction at a time, sideways first. Let them put a finger on each of the two outermost cards, and walk the fingers towards each other.
when-mean = A mean looks wrong
when-mean-text = It must lie between the outermost cards. Let one pupil read each card's number aloud while another adds, one direction at a time.
when-endless = The game will not end
when-endless-text = Look for diagonal steps, and for ties that are settled differently each round. When the round sheet is full, stop and use the map as it lies.
when-early = A group finishes early
when-early-text = Let them name each loop for what its cards share, and guess what a new start would give.
guide-levels = Differentiation
guide-levels-text = A class list gives each pupil her own level, home language and size of print, and a class plan does the same for whole groups. The pupils' sheets never name a level.
level-support-text = The values are printed on the cards. The round sheet has the rules as pictures and, with fixed axes, shows where each card goes. Sentences to finish replace the questions.
level-standard-text = Years 5–7 get their axes, and find the middle halfway between the outermost cards. Years 8–10 choose axes, compute means, play twice and compare total distances.
level-challenge-text = The pupil gets a harder last task. A whole group at this level plays as years 8–10 do, and has a page on how many stars to use.
level-large = large print
level-large-text = The pupil's own sheets are set at 18 pt. Her group's cards and squares are twice the size, which also suits a demonstration on the floor.

## Background

background-algorithm = The algorithm.
background-algorithm-text = K-means looks for k clusters in which everything lies close to its own middle. It repeats two steps: give each point to the nearest centre, and move each centre to the mean of its points. When no point switches, it has finished.
background-simpler = What is simplified.
background-simpler-text = A computer measures straight lines, lets the centres stand anywhere, scores a result by squared distances, and can use hundreds of features. The game counts steps on squares, with two. The loop of assigning and moving is the same.
background-middle = Halfway and the mean.
background-middle-text = Halfway looks at the two outermost cards, while the mean lets every card pull. With the built-in cards they give the same number more than nine times in ten, and are otherwise one square apart.
background-chance = Why the start matters.
background-chance-text = The algorithm stops when no small change helps. After an unlucky start the result can be poor: with the built-in cards, about one start in six ends with twice the spread of the best. In practice it is therefore run many times, and the tightest result is kept.
background-uses = Where it is used.
background-uses-text = Shops divide customers into types, image programs reduce millions of colours to a few, and biologists group cells that behave alike. In each case, people decide which features count.
background-overlay = The example sheet.
background-overlay-text = The program can draw one possible run on a page that matches the grid. It is not an answer key, just one of many possible endings.
background-overlay-included = This pack has one possible run for each pair of features, on a page that matches the grid. It is not an answer key, just one of many possible endings.
background-overlay-real = The web page can replay the start that a group really rolled.
term-cluster-text = Data points that lie close together. On the table: the cards inside one string.
term-algorithm-text = A fixed series of steps that can be followed without understanding them.
term-machine-learning-text = Algorithms that find patterns in data, in place of following rules that someone wrote for each case.
term-ai-text = A broad name for programs that do tasks which take thought. Most of today's are built with machine learning.
term-clustering-text = Dividing data into clusters without labels to learn from.
term-k-means-text = A clustering algorithm that moves k centres to the means of their points.
term-k-value-text = The number of clusters to look for, chosen by a person. On the table: the number of stars.
term-centroid-text = The mean position of a cluster's points. On the table: the star after it has moved.
term-iteration-text = One pass through the steps of an algorithm. On the table: a round.
term-convergence-text = The state in which another iteration changes nothing.
term-unsupervised-text = Machine learning that looks for structure in examples that have no labels.
guide-bank = The cards' values
guide-bank-text = Use the table to check a map, or a set that has been mixed up.

## The overlay

title-answers = One possible run
folder-answers = possible-run
file-answers = possible-run
run-caveat = This is one way that the game can go. A different start, or another way to find the middle, can end differently.
rule-squares = It is played by the classroom rules, with computed means.
rule-halfway = It is played by the classroom rules, with the middle halfway between the outermost cards.
rule-exact = It is played as a computer does, with straight lines and unrounded means.
run-settled =
    { $count ->
        [one] The game settles after 1 round.
       *[other] The game settles after { $count } rounds.
    }
run-unsettled = The game has not settled after { $count } rounds.
run-legend = Each star starts at its small star and follows the arrows.
run-ending = Cards in each loop at the end
run-nobody = no cards
run-after = After round { $round }
run-sheet = The rounds in figures
run-other = A different start, a different ending
run-other-text = The same map from the start { $throw }, first and last.
run-no-other = The next 200 starts all ended in the same loops as this one.
replay-throw = The stars stand where the die put them.
replay-count = Each card goes to its nearest star.
replay-switched =
    { $count ->
        [0] No card switches star, so this is the last round.
        [one] 1 card switches star.
       *[other] { $count } cards switch star.
    }
replay-loop = String goes round the cards with one letter.
replay-move = Each star moves to the middle of its cards.
bank-number = No.
bank-name = Name
pack-series = This is the first of six lessons with the monster cards. Next comes “Ask the neighbours”, where the examples have answers.
