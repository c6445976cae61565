## Nearest neighbours

title-neighbours-worksheets = Запитай сусідів
folder-neighbours = susidy
file-neighbours-worksheets = susidy-zavdannia
warm-up = Розминка
warm-up-text = Машина вже знає дві речі. Тепер вона бачить нову. Познач ознаки, які є і в нової речі.
warm-up-text-short = Познач те, що є і в нової речі.
warm-up-answer = Найближче до худі на мапі буде:
trait-long-sleeves = довгі рукави
trait-upper-body = носять зверху
trait-stripe = широка смуга
trait-hood = каптур
trait-no-sleeves = без рукавів
trait-pleats = складки
trait-waist = пояс
neighbours-new = нове
neighbours-place = { $name }: { $x } праворуч, { $y } угору
neighbours-example = Машина вивчила більше речей і розклала їх на мапі так, що схожі лежать поруч. Щоб угадати нову річ, вона дає проголосувати найближчим сусідам. Кількість тих, хто голосує, позначають літерою k.
neighbours-example-short = Голосують найближчі сусіди. k — це їх кількість.
neighbours-counting = Рахуй кроки від нової речі: убік, угору або вниз, але не навскіс.
neighbours-garment = Річ
neighbours-steps = Кроки
neighbours-vote = Найближчі: { $voters }. Голоси: { $tally }. Відповідь машини:
neighbours-moral = Худі — це не спідниця! Один нетиповий сусід може ввести в оману. Три — надійніше.
neighbours-task = На місці знака питання — нова річ. Порахуй кроки до кожної речі й заповни таблицю. Потім нехай проголосують найближчі сусіди.
neighbours-task-short = Порахуй кроки від знака питання. Що найближче?
neighbours-nearest = Найближчі (літери)
neighbours-votes = Голоси
neighbours-guess = Відповідь машини
ask-alike = Кому ти довіряєш більше: найближчому сусідові чи більшості з трьох? Чому?
ask-alike-start = Три сусіди можуть бути надійнішими за одного, бо …
ask-k = Тут k — це кількість сусідів, а не зірок. Що буде, якщо голосуватимуть усі?
neighbours-challenge = Чи може ще одна річ на мапі змінити відповідь для k = 3? Намалюй її або поясни, чому ні.
