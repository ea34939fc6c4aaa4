## Presets

as-written = Как в правилах
as-written-hint = Правила без единого изменения.
switch-state =
    { $on ->
        [0] нет
       *[1] да
    }
preset-delete-title = Удалить набор правил?
preset-delete-text = Набор правил «{ $name }» исчезнет. В начатых с ним партиях правила останутся прежними.
odds-working = Считаем шансы…

## The lab's form

lab-try = В лабораторию
lab = Лаборатория
lab-game = Игра
lab-question = Ваш вопрос
lab-kind =
    { $kind ->
        [compare] Что меняет это домашнее правило?
        [tune] Какие правила дадут нужный шанс?
       *[simulate] Как это играется?
    }
lab-kind-hint =
    { $kind ->
        [compare] Ваши правила рядом с другими — и вывод.
        [tune] Ищет наименьшее изменение.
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
lab-set-aside = Добавить сюда правила из формы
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
        [1] Будет сыграно партий: { $games }.
       *[other] Наборов правил: { $count }. Партий на каждый: { $games }.
    }
lab-search-size = Наборов правил: { $count }. Партий на каждый — до { $games }.
lab-search-too-large = Наборов правил выходит { $count }, а предел — { $most }. Отметьте меньше или увеличьте шаг.
lab-run = Узнать

## Its results

lab-idle-title = Пусть сначала сыграют боты
lab-idle = Выберите вопрос и правила. Боты сыграют по ним много раз, и ответ сложится здесь у вас на глазах.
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
lab-saved = Сохранено как «{ $name }».
lab-play = Сыграть так
