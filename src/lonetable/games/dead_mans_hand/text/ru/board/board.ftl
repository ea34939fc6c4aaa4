dm-card-index = { $value ->
        [J] В
        [Q] Д
        [K] К
        [A] Т
       *[other] { $value }
    }
dm-card-down = Закрытая карта
dm-joker = Джокер

## Стол

dm-street = Улица
dm-order = Очерёдность
dm-order-hint = Персонажи ходят слева направо, начиная со старшей карты. Кто вмешался, тот теряет свою очередь.
dm-to-come = Оставшиеся действия.
dm-turn = Ход
dm-way-out = Путь побега
dm-cards = Карты
dm-goal = Цель
dm-log = Хроника
dm-news-out = { $name } выбывает
dm-news-hurt = { $name }: урон +{ $count }
dm-cm = { $cm } см
dm-figures = Маркеры урона: { $markers } из { $hits }. Дух { $nerve }+, меткость { $shoot }, драка { $brawl }.
dm-moves-made = Движения в этот ход: −{ $count } к выстрелам в этого персонажа.
dm-condition = { $state ->
        [empty] Кончились патроны: нужна перезарядка.
        [jammed] Оружие заклинило: нужны две перезарядки.
        [aim] Держит прицел.
        [surprised] Удивлённый персонаж: ходит последним и не может вмешаться.
        [waiting] Пока не действует, и атаковать этого персонажа нельзя.
        [held] Под замком, пока не выпустят свои.
        [loot] Несёт добычу.
        [climb] На крыше или балконе.
        [drunk] Пьян: только два действия.
        [brawl] В драке: стрелять не может.
        [out] Вне игры.
        [hidden] Прячется.
        [reserve] Ещё в пути.
        [escaped] Сбежал.
       *[unplaced] Ещё не выставлен.
    }
dm-callout = { $what ->
        [miss] Мимо
        [out] Выбыл!
        [out-of-ammo] Нет патронов
        [nerve-held] Устоял
        [nerve-failed] Дрогнул
        [took] Взял!
        [aimed] Целится
        [reloaded] Перезарядка
        [recovered] Отдых
        [hindered] Сорвалось
        [action-lost] Действие пропало
       *[marker] Ранен!
    }

## Задачи

dm-loot = Добыча
dm-loot-hint = Персонаж стороны, которая за ней пришла, берёт её одним действием, стоя не дальше 5 см. Если он выбудет, добыча останется на том же месте.
dm-objective-hint = Идти туда, насколько хватит действий.
dm-finish = Финиш
dm-last-turn = Время выйдет в конце хода { $last }.
dm-loot-state = { $state ->
        [gone] Добычу увезли из города.
        [carried] Добычу несёт { $name }.
       *[lying] Добыча лежит и ждёт.
    }
dm-role-state = { $role }: { $state ->
        [held] под замком
        [escaped] уже за городом
        [out] вне игры
        [in] на свободе
       *[other] ещё не на столе
    }.
dm-progress = { $kind ->
        [last] Осталось ходов: { $left } из { $needed }.
        [hold] { $name }, удержано ходов подряд: { $done } из { $needed }.
        [reach-building] { $name }, персонажей внутри: { $done } из { $needed }.
        [reach-end] Дошло до другого конца: { $done } из { $needed }.
       *[get-away] Ушло из города: { $done } из { $needed }.
    }

## Карты

dm-card-counts = В колоде { $deck } · { $gangs ->
        [2] у врага
       *[other] у врагов
    }
dm-peek = Посмотреть карты
dm-hide = Спрятать карты

## Выбор

dm-order-how = { $how ->
        [touch] { $shot ->
            [yes] Коснитесь врага — выстрел, земли — шаг.
           *[no] Коснитесь земли, чтобы пойти туда, или врага, чтобы выйти на выстрел.
        }
       *[mouse] Щёлкните по врагу, по земле или по обоим и подтвердите. Круги — это одно, два и три движения.
    }
dm-deed = { $deed ->
        [move] { $count ->
            [1] движение
            [2] 2 движения
           *[other] бегом
        }
        [aim] { $count ->
            [1] прицел
           *[other] двойной прицел
        }
        [shoot] { $count ->
            [1] выстрел
           *[other] { $count } выстрела
        }
        [reload] { $count ->
            [1] перезарядка
           *[other] { $count } перезарядки
        }
        [recover] { $count ->
            [1] отдых
           *[other] отдых ×{ $count }
        }
        [both-barrels] дуплет
        [free] открыть камеру
        [take] взять добычу
        [charge] в драку
        [leave] прочь из города
        [brawl] драться дальше
       *[waiting] стоять на месте
    }
dm-volley = { $name }: попадание { $hit }%{ $out ->
        [0] {""}
       *[other] {" "}· наповал { $out }%
    }
dm-gamble = Если карта не укажет на своего
dm-brawl-odds = Драка: победа { $win }% · поражение { $lose }%
dm-breaks-off = Чтобы вырваться, нужно испытание духа
dm-first-shot = Первый выстрел: { $why }
dm-unless-answered = Шансы даны для всех выстрелов вместе, если никто не вмешается.
dm-snag = { $snag ->
        [short] Дальше за этот ход не дойти
        [out-of-range] { $name } слишком далеко для выстрела
        [out-of-sight] { $name } оттуда не на виду
        [no-action] На выстрел не остаётся действия
        [barred] В эту цель сейчас стрелять нельзя
        [in-brawl] Сначала нужно вырваться из драки.
       *[no-way] Туда не пройти. Лестницы и лошади — среди планов вручную.
    }
dm-threat-from = { $name } может попасть в ответ: { $hit }%{ $cover ->
        [yes] , вы в укрытии
       *[no] {""}
    }
dm-no-threat = Это место сейчас не простреливается.
dm-clear = Начать заново
dm-by-hand = Объявить вручную
dm-briefly = { $verb ->
        [quick] { $name } стреляет
        [duck] { $name } уклоняется
        [both] { $name }, дуплетом
       *[shoot] { $name }
    }
dm-odds-briefly = { $hit }%{ $out ->
        [0] {""}
       *[other] {" "}· наповал { $out }%
    }
dm-point = Щёлкните по подсвеченной земле или выберите место стрелками и нажмите Enter.
dm-point-touch = Коснитесь подсвеченной земли, чтобы примериться, и ещё раз, чтобы встать туда.
dm-point-key = Тень покажет, чего оттуда не видно, чёрная линия — ваш выстрел, красный пунктир — вражеский.
dm-here = Сюда
dm-fine-here = Здесь встать можно.
dm-no-shots = Отсюда ни вы никого не достанете, ни вас.
dm-no-shot = Отсюда не выстрелить
dm-range = { $weapon } бьёт лишь на { $cm } см
dm-no-modifiers = Без модификаторов
dm-odds = Попадание { $hit }%{ $out ->
        [0] {""}
       *[other] {" "}· наповал { $out }%
    }
dm-threat = Ответный огонь: { $hit }%{ $cover ->
        [yes] , вы в укрытии
       *[no] {""}
    }
dm-may-quick = может вмешаться
dm-stance = { $stance ->
        [roof] Наверх
       *[mounted] Верхом
    }
dm-place-all = Расставить за меня
dm-compose = Другой план
dm-back = Назад
dm-swap = { $name } может обменять карту «{ $card }» на одну из этих.
dm-redraw = Вторую карту может взять подсвеченный персонаж рядом с боссом.
dm-trade = Чтобы отдать персонажу карту из руки, выберите её.
dm-pass = { $question ->
        [choose-preparation] Оставить как есть
        [may-cancel] Не бить
        [may-appear] Ещё рано
        [may-call] Ещё рано
        [choose-move] Пропустить
        [choose-target] Не стрелять
        [choose-duck] Остаться на месте
       *[reply] Не отвечать
    }

## Список клавиш

dm-key-number = Выбрать план, цель или ответ
dm-key-point = Сдвинуть точку (или W, A, S, D); с Shift — понемногу
dm-key-confirm = Подтвердить приказ или встать в выбранную точку
dm-key-next = Следующий план для того же приказа
dm-key-pass = Не отвечать или пропустить действие
