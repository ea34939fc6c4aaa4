### Scores, daily deals, ladders and challenges.

score = Счёт { $total }
score-best = Ваш рекорд — { $best }.
score-new-best = Новый рекорд! Был { $best }.
next-thing = { $kind ->
        [rung] Дальше: ступень { $number }, «{ $name }»
       *[daily] Дальше: расклад дня
    }
standing-head = { $column ->
        [best] Рекорд
        [streak] Побед подряд
        [longest] Лучшая серия
        [rung] Ступень
       *[role] Кем играли
    }
daily = Расклад дня
daily-of = Сегодняшний расклад: { $title }
daily-what = В этот день всем выпадает одно и то же. В зачёт идёт первая попытка, а совет или отмена хода оставляют пометку.
daily-play = Играть
daily-go-on = Продолжить
daily-again = Сыграть ещё раз, без зачёта
daily-unfinished = Не доиграно
daily-result = { $won ->
        [1] Победа
       *[0] Поражение
    }, счёт { $points }{ $marked ->
        [1] , с помощью
       *[0] {""}
    }
daily-past = Другие дни
daily-to-today = Сегодняшний расклад
daily-master-plays = Мастер играет этот расклад
daily-master = В этом раскладе бот Мастер { $won ->
        [1] победил
       *[0] проиграл
    } со счётом { $points }.
daily-marked = Попытка засчитана с пометкой «с помощью».
daily-not-first = В зачёт идёт только первая попытка.
daily-copy = Скопировать для чата
ladder = Лестница
ladder-what = Каждая ступень добавляет к прежним одно наше домашнее правило. Победа открывает следующую.
challenge = Вызвать друга
challenge-help = Другу достанутся те же правила и тот же расклад, а с ними ваш счёт.
challenge-received = Вызов
challenge-what = У вас будет тот же расклад, что у друга. Счёт друга — { $theirs }.
challenge-new-deal = Играть с новым раскладом
challenge-result = { $lead ->
        [ahead] Вы обошли друга: у него { $theirs }.
        [level] У вас с другом ничья.
       *[behind] Счёт друга — { $theirs }.
    }
