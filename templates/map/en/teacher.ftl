## The guide's first page

title-guide = Teacher's guide
file-guide = teachers-guide
guide-summary = Year { $year } · 60 minutes · no screens · { $class }
guide-groups =
    { $count ->
        [one] 1 group
       *[other] { $count } groups
    }
guide-masters = copy masters
guide-aim-text = Pupils work in threes and carry out a real machine-learning algorithm, k-means, by hand. They see it find groups that nobody pointed out, and that people's choices decide what it finds. Keep the technical words back until phase 7. This page is enough to teach from.
minutes-count = { $count } minutes
guide-story = Read aloud in phase 1
guide-story-later = Your story is printed in full under phase 1, further on, and on the slides.
phase-1-do = Hand out the bags. Read the story. Two minutes of only looking. Collect remarks without judging them.
phase-1-say = “What differences can you find? There is no right way to group them. I do not have the answer either.”
phase-2-do-fixed = Hand out grids and round sheets. Groups read their two axes and share out the roles.
phase-2-say-fixed = “Your map shows only two features. A person chose them. What does the map leave out?”
phase-2-do-free = Hand out grids and round sheets. Groups choose two features, write them on the axes and share out the roles.
phase-2-say-free = “Choose two of the features listed on your map. It is fine if another group picks the same.”
phase-2-mixed = Some grids have their axes printed.
phase-3-do = The map reader lays each card in its cell. Cards may share a cell. No grouping yet.
phase-3-say = “First across, then up. Do you see anything? Remember it for later.”
phase-4-do = Two rolls for each star: across, then up. Roll again if another star is there. The scribe notes the throw.
phase-4-say = “No choosing! A computer has not seen the map either. It starts blind.”
phase-5-do = Show one round, then let them play, usually 3–4 rounds. Strings stay down until the next count, so that switches show. Roles swap each round. They end by sketching the result.
phase-5-second = Groups with a second game play it in the last 7–8 minutes.
phase-5-say = “Which star is nearest? Where would these cards balance? Did anyone switch? Then go round again.”
phase-6-do = Leave the maps lying, and walk round. Draw out three reasons: other features, another throw, another number of stars (shown under phase 6 and on the slides).
phase-6-say = “Same cards, same rules. Why do the maps differ? Nobody chose the answer. We chose the question.”
phase-7-do = Hand out the words, and point to each on a table. End with the exit questions.
phase-7-say = “A loop is a cluster, a star is a centroid, and the recipe is k-means. Nobody gave you the answers: that is unsupervised learning.”
phase-8 = Tidy up
phase-8-do = Each group counts its cards and stars back into the bag.

## Preparing

guide-print-class = Print each file once: the copies for your class are already in it.
guide-print-masters = These are copy masters. Copy one card sheet, one grid and one round sheet for each group, and the words for each pupil. If there are several grids, give each one that you use to at least two groups.
guide-print-scale = Choose “actual size” or 100%, never “fit to page”.
guide-print-laminated = Use your laminated sets, and check their axes against the table of groups. Only cards and grids that differ from the standard ones are in this pack.
guide-survey = Ask first.
guide-survey-text = These cards hold answers from a form. Ask the pupils before you use their data, and leave out anyone who says no. An unusual answer can show who gave it, even without a name.
print-cards = { $sides }, actual size, on thick paper
guide-fetch-class = What to fetch
guide-fetch-masters = What to fetch for each group
fetch-tools =
    { $count ->
        [one] 1 die and 1 ruler of 30 cm
       *[other] { $count } dice and { $count } rulers of 30 cm
    }
fetch-string = { $count } pieces of string, each about 1.5 m long ({ $metres } m in all)
fetch-long-string = { $count } pieces of string, each about 3 m long, for the large edition ({ $metres } m in all)
fetch-bags =
    { $count ->
        [one] 1 zip bag or envelope
       *[other] { $count } zip bags or envelopes
    }
fetch-rest = Pencils, and a table where the map can lie flat
guide-cut = Cutting and laminating
cut-measure = Measure the 100 mm line on a card sheet and on a grid. If it is short, the printer has shrunk the page.
cut-stack = The lines run straight across and are in the same place on every sheet, so a guillotine cuts a whole stack at once. Cut the stars apart along the dashed lines.
cut-large = Large cards have other lines, so keep them out of that stack.
cut-laminate = The quick way is to laminate whole sheets and then cut. For sealed edges, cut first and leave a rim of 2 mm: the cards still fit their cells. On a laminated grid, pupils write with a whiteboard pen.
cut-bag = Every card carries its group's number. Put each set in a bag with its label, stars, role cards, string and die. Any second set of stars is spare.
cut-backs = The backs show the group's number too, so mixed sets are quick to sort.
cut-join = A grid on several sheets is joined on a grid line. Trim one margin at each join, lay that edge on the next sheet's line so that the half diamonds become whole, and glue or tape.
guide-lost = Lost a card?
guide-lost-text = Keep the plan file that came with this pack. It reprints any card exactly as it was. Open it on the web page, or run:
guide-who = Who gets what
guide-threes = Pupils work in threes, as map reader, measurer and scribe. A left-over pupil joins a group as a fourth, who checks the counting.
guide-fours = Groups of four, with four rows on their round sheets: { $groups }.
who-groups = Groups
who-axes = Axes
who-stars = Stars
who-language = Language
who-free = Free choice

## The phases

guide-phases = Each phase in full
guide-no-spoilers = Until phase 7, speak only of stars, loops and rounds. The technical words stick better once the hands have done the work, and none of them is on the cards, grids or round sheets.
phase-1-full = Read the story, and let the groups spread out their cards. For two minutes they only look for differences. Write their remarks on the board without judging any. Say plainly that there is no right grouping. Eyes, teeth and feet are counted; size is read where the dotted line meets the scale; hue is the number on the colour patch. The line touches the very top, horns and ears included. Arms and wings are not feet.
phase-2-full-fixed = The axes are printed, so let the groups read them aloud. Make the point that a person chose these two features, and that the map knows nothing else about the cards. Several groups have the same pair on purpose. They are the control: if their maps end differently, the throw is enough to explain it.
phase-2-full-free = Each group chooses two features and writes them on the axes and on the round sheet. A feature must be something that can be counted or ranked. Do not steer groups away from each other's pairs. Two groups with the same pair are the control: if their maps end differently, the throw is enough to explain it. Groups with printed axes read them instead, and should know that a person chose them.
phase-3-full = The map reader lays each card in its cell, first across and then up, while the others check. Cards in the same cell lie a little askew, so that all can be seen. Nobody groups anything yet. Ask whether they see a pattern. Most will, and the algorithm may later disagree with them.
phase-4-full = The die places the stars: one roll for across and one for up, starting with star A. A star that lands on another star is thrown again; landing on a card is fine. Pupils will want to move a star somewhere sensible. Do not let them: a computer has not seen the map either, and the clumsy start is what makes the rounds interesting.
phase-5-full = Gather the class round one table and play the first round together. Count: most cards are plainly nearest one star, so only those near a border need counting. Loop: one string for each star. Move: the star goes to the middle of its cards, and the string stays where it is. In the next round, a card that now belongs to another star has switched; note how many did, and then lay the strings anew. Round 1 has no switches to count. The game ends after the first round with none, and that round counts. Three or four rounds is usual.
phase-5-by-eye = Pupils find the middle by eye, as the cell where the cards would balance on a tray. That is good enough, but it can lead to another ending than the computed one on an overlay. Neither is wrong.
phase-5-second-full = For the second game, groups sketch their first ending, leave the cards in place, and play again with a new throw or another number of stars. Ask about half of them to try each. The written questions can be homework. The better ending is usually the one where the cards lie closer to their stars, given the same number of stars.
phase-6-full = Everyone leaves the map as it ended and walks round the room. Ask why the maps differ when all had the same cards. There are three right answers: other features, another throw and another number of stars. Start with two groups that had the same axes. If nobody played with another number of stars, show the last map below, which is also on the slides. Then make the point of the hour: people did not choose the answer, they chose the question.
phase-7-full = Hand out the words. Take them one at a time, and let pupils point to each on their own table. Contrast this with supervised learning, where the examples come labelled: if each card had carried the name of its kind, the task would have been to learn those names, and there would have been a right answer.
phase-7-exit = Good answers to the exit questions: (1) other features, another throw or another k; (2) people chose the features, k and the rules, and the recipe decided who ended up together; (3) photos sorted by face, songs by sound, customers by what they buy.
exit-challenge-answer = The task with four corners: stars in the middle of the top and bottom rows never move, though left and right would be tighter. The recipe only takes small steps, and none of them helps.
phase-8-full = Each group lays its cards out in number order to see that none is missing. A stray card goes home by its group number.
guide-timings = A shorter or longer lesson
timing-short = In 45 minutes:
timing-short-text = have everything on the tables beforehand, play one game only, compare three maps in front of the class in place of the walk, and set the exit questions as homework.
timing-long = In 90 minutes:
timing-long-text = let pupils sort the cards their own way first, and let every group play a second game, with a new throw or other features. Finish by discussing who should choose the features when the cards are people.

## Help

guide-when = What to do when …
when-tie = Two stars are equally near
when-tie-text = The ruler decides between those two: the shorter straight line, centre to centre. If that is equal too, which happens about four times a game, the card keeps its star if that is one of them, and otherwise takes the earliest letter.
when-stack = Cards share a cell
when-stack-text = They always go to the same star. Each of them counts, so a pile pulls the middle harder than a single card.
when-empty = A star gets no cards
when-empty-text = It stays where it is and gets no string. It may win cards later. If not, the group has found fewer clusters than it had stars, which is worth showing on the gallery walk.
when-shared = A star has nowhere to stand
when-shared-text = A star may stand on a card, and after a move two stars may share a cell.
when-middle = They disagree about the middle
when-middle-text = Take one direction at a time: first across, then up. If it is halfway between two cells, take the higher number. They can also work out the mean.
when-endless = The game will not end
when-endless-text = Look for diagonal steps and for ties that are settled differently each round. After eight rounds, stop and use the map as it lies.
when-early = A group finishes early
when-early-text = Have them sketch the ending, predict what a new throw will give, and try it.
when-right = They ask for the right answer
when-right-text = There is none. Ask what they would use the groups for, and which map would suit that best.
guide-levels = Differentiation
guide-levels-text = A class list gives each pupil her own level, home language and size of print, and a class plan does the same for whole groups. The pupils' sheets never name a level.
level-support-text = The values are printed on the cards. The round sheet has the rules as pictures and, with fixed axes, shows where each card goes. Sentences to finish replace the questions.
level-standard-text = Pupils read the features off the cards and find the middle by eye. Years 8–10 choose their own axes and play a second game.
level-challenge-text = Pupils choose their axes, compute each mean, play a second game, and compare the two endings by total distance. More stars nearly always give a lower total, so only games with the same number compare fairly.
level-large = large print
level-large-text = The pupil's own sheets are set at 18 pt. Her group's cards and squares are twice the size, which also suits a demonstration on the floor.

## Background

guide-background = Background
background-algorithm = The algorithm.
background-algorithm-text = K-means looks for k groups in which everything lies close to its group's middle. It repeats two steps: give each point to the nearest centre, and move each centre to the mean of its points. When no point changes group, it has finished.
background-simpler = What the game simplifies.
background-simpler-text = A computer measures straight lines, lets the centres stand anywhere between the cells, and can use hundreds of features at once. The game counts steps, rounds each centre to a cell and uses two features. The loop of assigning and moving is the same.
background-chance = Why the throw matters.
background-chance-text = Each round only improves on the last, so the algorithm settles on a good answer near its start, which need not be the best. Real programs therefore often run it several times and keep the tightest result. It also always finds groups, even in data that has none.
background-uses = Where it is used.
background-uses-text = Shops divide customers into types, image programs reduce millions of colours to a few, and biologists group cells that behave alike. In each case, people decide which features count.
background-overlay = The overlay.
background-overlay-text = The program can draw one possible run on a page that matches the grid. It is never the right answer, only one of many.
background-overlay-included = This pack has one possible run for each pair of features, on a page that matches the grid. It is never the right answer, only one of many.
background-overlay-real = The web page replays the throw that a group really rolled, and so does this command:
term-cluster-text = A group of data points that lie close together. On the table: the cards inside one string.
term-clustering-text = Dividing data into clusters without labels to learn from.
term-k-means-text = A clustering algorithm that moves k centres to the means of their points.
term-k-value-text = The number of clusters to look for, chosen by a person. On the table: the number of stars.
term-centroid-text = The mean position of a cluster's points. On the table: the star after it has moved.
term-iteration-text = One pass through the steps of an algorithm. On the table: a round.
term-convergence-text = The state in which another iteration changes nothing.
term-unsupervised-text = Machine learning that looks for structure in examples that have no labels.
guide-bank = The cards' values
guide-bank-text = For checking a map, or a set that has been mixed up.

## The Norwegian curriculum, which only Norwegian packs print

guide-curriculum = Curriculum links (LK20)
guide-curriculum-text = The lesson contributes to these aims, without covering them. They are paraphrased; the wording in force is at udir.no/lk20.
aim-chance = Mathematics, year 5 (MAT01-06, kv1024)
aim-chance-text = Chance in games, and making algorithms.
aim-centre = Mathematics, year 7 (MAT01-06, kv1026)
aim-centre-text = Measures of centre, and sorting and presenting data.
aim-model = Mathematics, year 10 (MAT01-06, kv1029)
aim-model-text = Modelling, and judging how well a model holds.
aim-species = Science, year 7 (NAT01-04, kv79)
aim-species-text = Dividing organisms into groups.
aim-society = Social studies, year 10 (SAF01-04, kv147)
aim-society-text = How algorithms shape our understanding.

## The overlay

title-answers = One possible run
folder-answers = possible-run
file-answers = possible-run
run-caveat = This is one way that the game can go. Another throw, or a middle found by eye, can end differently and be just as good.
rule-squares = It is played by the classroom rules, with computed means.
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
run-sheet = The round sheet, filled in
run-other = Another throw, another ending
run-other-text = The same map from the throw { $throw }, at the start and at the end.
run-no-other = The next 200 throws all ended in the same groups as this one.
replay-step = Round { $round }: { $step }
replay-throw = The stars stand where the die put them.
replay-count = Each card goes to its nearest star.
replay-switched =
    { $count ->
        [0] No card switches star, so this is the last round.
        [one] 1 card switches star.
       *[other] { $count } cards switch star.
    }
replay-loop = String goes round each star and its cards.
replay-move = Each star moves to the middle of its cards.
bank-number = No.
bank-name = Name
