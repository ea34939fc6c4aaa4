## Советы

hint = Совет
hints = Советы
hints-help = Показывать лучший ход по кнопке или клавише H. Каждый совет отмечается в записи партии.
hints-title = Включить советы?
hints-text = Совет — это лучший ход, шанс на победу и объяснение. Он появляется, только если вы попросите, и отмечается в записи партии.
hints-on = Включить
hints-used =
    { $count ->
        [one] Получен { $count } совет.
        [few] Получено { $count } совета.
       *[many] Получено { $count } советов.
    }
hint-waiting = Взвешиваем ходы
hint-best = Лучший ход
hint-chance = Шанс выиграть партию
hint-outranked = Это оценки, поэтому у лучшего хода число не всегда самое большое.
hint-same = почти так же
hint-margin = Это оценка, плюс-минус { $margin }%
chance-to-win = Шанс на победу
method-exact = Шансы точные
method-estimated = Как получены эти оценки

## Числа

percent =
    { $exact ->
        [1] { $value }%
       *[other] ≈{ $value }%
    }
points =
    { $exact ->
        [1] { $sign }{ $value } п. п.
       *[other] ≈ { $sign }{ $value } п. п.
    }

## Разбор

review = Разбор
review-working = Разбираем партию
review-working-text = Каждое решение сравнивается с другими возможными ходами.
review-log-scale = От линии к линии шанс растёт в десять раз.
review-luck = Удача
review-luck-and-others = Удача и другие игроки
review-points-key = П. п. — процентные пункты шанса на победу: было 50%, стало 40% — это −10.
review-decisions = Решения
review-mistakes = Самые дорогие решения
review-made = Выбрано
review-better = Лучше
review-better-was = Лучше: { $label }
review-swings = Повороты удачи
review-dice = Честны ли кубики?
review-dice-key = Столбики — броски этой партии, чёрточки — сколько в среднем дают честные кубики.
review-face =
    { $count ->
        [one] Число { $roll } выпало { $count } раз
        [few] Число { $roll } выпало { $count } раза
       *[other] Число { $roll } выпало { $count } раз
    }
review-retry = Переиграть отсюда
review-to-board = К столу
review-to-report = К разбору
