### «Рука Мертвеца» за пределами карты: города, составы, сюжет и дуэль.

stage-side =
    { $seat ->
        [0] Хорошие парни
       *[other] Плохие парни
    }
stage-seat =
    { $seat ->
        [0] За хороших играет
       *[other] За плохих играет
    }
stage-seat-numbered = За фракцию { $number } играет
stage-yours = { $sides ->
        [0] Вы
       *[other] вы
    }
stage-programme = Во что играем
stage-programme-help = Сюжет — это несколько сцен подряд. Любую можно сыграть отдельно: выберите её под афишей.
stage-key-onward = Начать сцену, утвердить состав, продолжить
stage-key-duel = На дуэли: ещё, хватит

## Города

stage-town-title = Выберите город
stage-town-help = Затем соперники выберут, откуда им начинать.
stage-town-buildings =
    { $count ->
        [one] { $count } здание
        [few] { $count } здания
       *[many] { $count } зданий
    }
stage-town-new = Случайная застройка

## Состав фракции

stage-gang-title = { $gang }: соберите состав
stage-points = Репутация { $points } из { $limit }
stage-reputation = Репутация
stage-clear = Убрать всех
stage-gang-empty = Пока никого. Наймите людей из списка ниже.
stage-for-hire = Кого нанять
stage-hire = Нанять: { $name }, { $weapon }
stage-dismiss = Убрать: { $name }, { $weapon }
stage-legend = легенда, { $rank }
stage-figure =
    { $figure ->
        [hits] Предел
        [nerve] Дух
        [shoot] Меткость
       *[brawl] Драка
    }
stage-figure-hint =
    { $figure ->
        [hits] Набрав столько маркеров урона, персонаж выходит из игры.
        [nerve] Столько нужно выбросить на десятиграннике за вычетом маркеров в испытании духа. Чем меньше, тем лучше.
        [shoot] Прибавляется к двадцатиграннику при каждом выстреле.
       *[brawl] Прибавляется к десятиграннику в драке.
    }
stage-gang-legal =
    { $spare ->
        [0] Все в сборе, можно выступать.
       *[other] Можно выступать. Репутации в запасе: { $spare }.
    }
stage-muster = Выступаем
stage-ready-gangs = Готовые составы
stage-your-gangs = Ваши составы
stage-gang-name = Название состава
stage-gang-name-limit = Имя, до { $most } знаков
stage-save = Сохранить
stage-saved = Сохранено.
stage-saved-illegal = Сохранено, но в таком виде этот состав в эту сцену не выставить.
stage-save-empty = Сначала кого-нибудь наймите.
stage-replace = Заменить
stage-replace-title = Заменить состав с таким названием?
stage-delete = Удалить состав «{ $name }»
stage-delete-title = Удалить этот состав?

## Сюжет

stage-scene = Сцена
stage-billing = { $story } · сцена { $number } из { $count }
stage-goal = Цель.
stage-begin = Начать
stage-special = Особые правила
stage-standing = Далеко ли сторонам до победы
stage-race-title =
    { $measure ->
        [markers] Нанесено маркеров урона
        [losses] Свои потери и выбитая репутация
       *[enemies] Выведено из игры врагов
    }
stage-race =
    { $measure ->
        [markers] Маркеров урона у соперника: { $taken }. Чтобы сразить его, нужно { $all }.
        [losses] Потери: { $taken } из { $all }.
       *[enemies] Выведено из игры врагов: { $taken }. Чтобы закончить сцену, нужно { $all }.
    }
stage-gone = Выбыли из боя
stage-rep-removed = Выбито репутации: { $rep }.
stage-tests-nerve = Каждый ход — Большое испытание духа
stage-deck = Карт в колоде: { $count }
stage-scene-won = { $gang } берут верх
stage-won-by = { $gang } победили
stage-drawn = Ничья
stage-carried = Последствия
stage-carried-nothing = Никаких: все начинают с чистого листа.
stage-tally-turns = Сыграно ходов
stage-tally-rounds = Сыграно раундов
stage-tally-side =
    { $figure ->
        [scenes] { $gang }: выиграно сцен
        [markers] { $gang }: маркеры урона
        [reputation] { $gang }: выбито репутации
       *[losses] { $gang }: потери
    }

## Дуэль

stage-duel = Дуэль
stage-duel-round = Раунд { $round } из { $rounds }
stage-duel-help = Кто ближе к 21, тот стреляет первым.
stage-duel-last = В прошлом раунде
stage-duel-row = Ряд из шести закрытых карт, по одной на раунд.
stage-duel-hole = Пока оба не закончат набор, первую карту видит только её хозяин.
stage-duel-values = Туз стоит 1 или 11, картинки — по 10. Больше 21 — перебор.
stage-duel-markers = Маркеры урона: { $taken } из { $all }.
stage-duel-down = Сражён
stage-duel-bust = Перебор
stage-duel-stands = Хватит
stage-duel-too-low = Сначала наберите 12.
stage-duel-hit = Ещё
stage-duel-stand = Хватит
stage-duel-call =
    { $verb ->
        [hit] Взять открытую карту. При переборе вы не стреляете вовсе.
       *[stand] Больше не брать карт в этом раунде. Остановиться можно с 12 очков.
    }
