help-simulate = Дать ботам сыграть много партий и подсчитать исходы.
    .usage = lonetable simulate ИГРА [КЛЮЧИ]
    .more = Ctrl-C выводит то, что уже известно.
    .examples =
        lonetable simulate dead-and-alive --set character=swat --games 20000
        lonetable simulate dungeon --precision 0.05 --report dungeon.html
help-compare = Сравнить правила, персонажей, фракции или ботов.
    .usage = lonetable compare ИГРА ВАРИАНТ... [КЛЮЧИ]
    .more = Вариант — это набор правил, значения вроде lives=20 и bot=best или то и другое в кавычках. Каждый сравнивается с первым.
    .examples =
        lonetable compare dead-and-alive as-written lives=20 "lives=15 kill_on=5"
        lonetable compare dead-and-alive --preset starter --vary character
        lonetable compare dungeon bot=steady bot=random
help-tune = Найти наименьшее изменение правил, которое даёт нужную долю побед.
    .usage = lonetable tune ИГРА --target ДОЛЯ --vary ПАРАМЕТР=ЗНАЧЕНИЯ [КЛЮЧИ]
    .more = Ответ проверяется на новых партиях. Если цель недостижима, выводится ближайший вариант.
    .examples =
        lonetable tune dead-and-alive --target 0.5 --vary lives=10..40 --vary kill_on
        lonetable tune dungeon --target 75% --vary life=6..16 --save gentle

help-flag-bots = Один бот на все места или по одному на каждое. По умолчанию — steady.
    .value = ИМЯ
help-flag-count = Сколько партий сыграть. По умолчанию 10 000 в dead-and-alive, 2000 в dungeon и 200 в dead-mans-hand.
    .value = N
help-tune-count = Наибольшее число партий на один набор правил. На стольких же новых проверяется ответ.
    .value = N
help-flag-precision = Играть, пока интервал 95% не сузится до этой ширины: 0.02 — это ±1 п. п.
    .value = ШИРИНА
help-flag-target = Нужная доля побед, например 0.5 или 50%.
    .value = ДОЛЯ
help-flag-within = Допуск: по умолчанию 0.015, а вблизи 0 и 1 меньше.
    .value = ДОЛЯ
help-flag-vary = Что перебирать: lives=10..40, lives=10..40:5, kill_on=4,5,6 или имя параметра — все его значения.
    .value = ПАРАМЕТР=ЗНАЧЕНИЯ
help-flag-player = Чьи победы считать. По умолчанию — первого игрока.
    .value = N
help-tune-save = Сохранить ответ как набор правил с этим названием.
    .value = НАЗВАНИЕ
help-flag-jobs = Сколько процессов занять. По умолчанию — по числу ядер. На результат это не влияет.
    .value = N
help-flag-scheduler = Играть на кластере Dask по этому адресу.
    .value = АДРЕС
help-flag-report = Записать ещё и страницу с графиками.
    .value = ФАЙЛ.html
help-flag-as_csv = Вывести только результат, в CSV.
