### Стол «Подземелья». Карты, знаки, действия и события описывает сама игра.

## Карта

dn-map = Карта подземелья
dn-risk =
    { $kind ->
        [locked] Заперто
        [trapped] Рана
        [pit] Падение
        [trap] Ловушка
        [fight] Будет бой
        [safe] Безопасно
       *[encounter] Стычка
    }
dn-walk =
    { $name }: дойти за { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }
dn-walk-on = Идти к цели
dn-walk-to-quest = К заданию { $number }
dn-goal-quest = Задание { $number }
dn-goal-exit = Выход
dn-attempt = Задание «{ $name }»
dn-lay-here = Положить
dn-turn-card = Развернуть карту
dn-turn-card-hint = Двери поменяются местами.

## Бои и поединки

dn-fight-on = Биться дальше
dn-fight-on-hint = Раунд за раундом, до победы или раны.
dn-retreat = Отступить
dn-free = Без очков
dn-to-pass = избежать провала
dn-to-win = выиграть бой
dn-costs-point = 1 очко
dn-odds =
    { $dodge ->
        [1] уворот
       *[0] удар
    } { $win }%, рана { $lose }%
dn-verdict =
    { $verdict ->
        [hit] Попадание!
        [hurt] Рана
        [dodged] Уворот
        [slain] Победа!
        [won] Вызов удался
        [lost] Вызов отбит
       *[tie] Ничья
    }
dn-duel = Поединок
dn-duel-hint = 1 очко. Характеристику выбираете вы.

## Лавка и обмен

dn-shop-hint =
    { $count ->
        [one] Вам по карману { $count } товар.
        [few] Вам по карману { $count } товара.
       *[many] Вам по карману { $count } товаров.
    }
dn-back-to-map = Назад к карте
dn-buy = Купить
dn-take-free = Взять даром
dn-no-room = Некуда положить
dn-too-expensive = Не хватает славы: { $short }
dn-at-entrance = Продаётся у входа
dn-trade = Обмен
dn-trade-hint = Сокровище за его цену, по согласию.
dn-price = Цена
dn-purse = Слава { $before } → { $after }
dn-seller = Продаёт
dn-buyer = Покупает

## Панели

dn-tab =
    { $tab ->
        [hero] Герой
        [quests] Задания
        [shop] Лавка
       *[log] Хроника
    }
dn-figure =
    { $id ->
        [points] действия
        [glory] слава
        [peril] риск
        [ward] обереги
       *[level] уровень
    }
dn-of = { $count } из { $total }
dn-quests = Задания
dn-quests-hint = Выполните их и вернитесь ко входу. Место задания отмечено на карте его номером.
dn-stage =
    { $name }: { $state ->
        [done] сделано
        [found] на карте
       *[unfound] ещё не нашли
    }
dn-led-by = Ведёт { $name }
dn-quest-done = Задание выполнено
dn-fallen = Путь окончен

## Конец партии

dn-tally-killer = причина гибели
dn-tally-locations =
    { $count ->
        [one] локация открыта
        [few] локации открыты
       *[many] локаций открыто
    }

## Клавиши

dn-key-move = Идти или положить карту (также W, A, S, D)
dn-key-explore = Исследовать
dn-key-end = Завершить ход
dn-key-number = Действие с этим номером
dn-key-stop = Остановить путь или бой, выйти из лавки
