# The parts of a score, and the ladder's rungs.

score-way = Шагов к выходу
score-kills = Убито, не больше 30
score-lives = Осталось жизней
score-companions = Выведено спутников

rung-setting-out = Первые шаги
    .hint = Небольшой город, жизней — { $lives }. Можно разведывать и убегать.
rung-long-way = Долгий путь
    .hint = Город — { $size } на { $size }.
rung-alone = В одиночку
    .hint = Выживших больше нет.
rung-hungry = Голод
    .hint = Жизней на старте — { $lives }.
rung-torn-bag = Рваный рюкзак
    .hint = Мест в рюкзаке — { $bag }.
rung-wounded = Рана
    .hint = Жизней на старте — { $lives }.
rung-outskirts = С самой окраины
    .hint = Город — { $size } на { $size }.
rung-fever = Лихорадка
    .hint = Жизней на старте — { $lives }.
rung-suburbs = Из-за реки
    .hint = Город — { $size } на { $size }.
rung-blackout = Ни огонька
    .hint = Впереди ничего не видно.
