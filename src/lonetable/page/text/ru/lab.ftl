## Presets

as-written = Как в правилах
as-written-hint = Правила без единого изменения.
as-needed-hint = Исходные правила с поправкой на то, что карт в наборе мало: { $rules }
own-rules = Свои правила: { $rules }
rule-follows = { $label } теперь — «{ $name }».
rule-left-open = Выбор «{ $label }» сброшен на обычный.
lineup-count =
    { $count ->
        [0] По сторонам
       *[other] Любые { $count }
    }
seat-plays = { $name }: кто играет
switch-state =
    { $on ->
        [0] нет
       *[1] да
    }
preset-delete-title = Удалить эти правила?
preset-delete-text = Правила «{ $name }» исчезнут из списка. В начатых партиях ничего не изменится.
odds-working = Считаем шансы…

## The lab's form

lab-try = В лабораторию
lab = Лаборатория
lab-game = Игра
lab-question = Ваш вопрос
lab-kind =
    { $kind ->
        [cards] Какие карты выбиваются?
        [compare] Что меняет это домашнее правило?
        [tune] Какие правила дадут нужный шанс?
       *[simulate] Как идёт игра по этим правилам?
    }
lab-kind-hint =
    { $kind ->
        [cards] Слишком сильные, слабые и ненужные.
        [compare] Сравнит ваши правила с другими и сделает вывод.
        [tune] Найдёт самое малое изменение, которого хватит.
       *[simulate] Победы, длина партии и чем всё кончается.
    }
lab-bot =
    { $seats ->
        [1] Бот
       *[other] Бот за игрока { $number }
    }
lab-seat = Чьи победы считать
lab-games = Партий
lab-rivals = С чем сравнить
lab-set-aside = Добавить сюда правила, заданные ниже
lab-rivals-none = Отметьте, с чем сравнить.
lab-rivals-same = Отличий пока нет. Измените правило или бота.
lab-rivals-many = Отметьте для сравнения не больше { $most }.
lab-target = Шанс на победу
lab-percent = { $percent }%
lab-vary = Что можно менять
lab-from = от
lab-to = до
lab-stride = шаг
lab-vary-nothing = Отметьте правило, которое можно менять.
lab-vary-range = «{ $label }»: нужны целые числа от { $low } до { $high }, сначала меньшее, и шаг не меньше 1.
lab-size =
    { $count ->
        [1] Боты сыграют
       *[other] Вариантов правил: { $count }. На каждый боты сыграют
    } { $games } { $games ->
        [one] партию
        [few] партии
       *[many] партий
    }.
lab-search-size =
    { $count ->
        [one] { $count } вариант
        [few] { $count } варианта
       *[many] { $count } вариантов
    } правил, до { $games } { $games ->
        [one] партии
        [few] партий
       *[many] партий
    } на каждый.
lab-search-too-large = Вариантов правил выходит { $count }, а предел — { $most }. Отметьте меньше или увеличьте шаг.
lab-run = Узнать

## Its results

lab-idle-title = Пусть сначала сыграют боты
lab-idle = Выберите вопрос и правила и нажмите «Узнать». Боты сыграют много партий, и ответ сложится здесь у вас на глазах.
lab-state =
    { $state ->
        [running] Боты играют…
        [done] Готово.
       *[stopped] Остановлено. Вот что успели узнать.
    }
lab-report = Отчёт
lab-save = Сохранить правила
lab-save-name = Название
lab-save-yes = Сохранить
lab-saved = Правила «{ $name }» сохранены: их можно выбрать для новой партии.
lab-play = Сыграть так
lab-games-each = Партий на карту
lab-survey-size = Проверяются карты вашего набора, а без него — все наши. Партий на каждую: { $games }.
lab-without-pack = Без этого набора
lab-with-pack = С набором как он есть
