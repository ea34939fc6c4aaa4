# The parts of a score, and the ladder's rungs.

score-quests = Задания
score-levels = Новые уровни
score-life = Осталось здоровья
score-rounds = Кругов в запасе из 30

rung-pilgrimage = Паломничество
    .hint = Заданий — { $quests }, здоровья — { $life }.
rung-bare-shelves = Пустые полки
    .hint = В лавке одна карта.
rung-rising-dread = Нарастающий ужас
    .hint = Риск растёт, даже если была встреча.
rung-damp = Сырость
    .hint = Здоровья — { $life }.
rung-tide = Прилив
    .hint = Кругов на всё — { $turn_limit }.
rung-cough = Кашель
    .hint = Здоровья — { $life }.
rung-no-refuge = Без убежища
    .hint = Оберегов нет.
rung-third-vow = Третий обет
    .hint = Заданий — { $quests }.
rung-last-breath = На последнем дыхании
    .hint = Здоровья — { $life }.
rung-flood = Потоп
    .hint = Кругов на всё — { $turn_limit }.
