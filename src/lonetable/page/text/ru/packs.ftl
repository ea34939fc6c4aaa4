packs = Наборы
own-cards = Наборы и свои карты
pack = Набор
pack-add-ons = Дополнения
pack-add-on = Дополнение
pack-layers-clash = Их нельзя использовать вместе. { $why }
pack-shelf = Сохранённые наборы
pack-standard = Стандартный
pack-ours =
    { $pack ->
        [example] Небольшой образец
        [wilds] Вторая коробка, придуманная нами
       *[other] Входит в игру
    }
pack-look = Посмотреть этот набор или добавить свой
pack-gone = Такого набора нет. Возможно, он удалён.
pack-guide-title = Играйте со своими картами и таблицами
pack-how = Как сделать свой
pack-guide-what = Набор — это всё, чем играют: герои, чудовища, предметы и карты.
pack-guide-workshop = Карту или домашнее правило можно сделать прямо здесь. Целую коробку быстрее набрать в таблице:
pack-guide-download = Скачайте набор игры в виде таблицы.
pack-guide-change = Одна строка — одна карта. Поменяйте число или скопируйте строку и дайте ей новый код и название. Чтобы только добавить несколько карт, удалите остальные строки: получится дополнение.
pack-guide-words = Какие слова пишут в ячейках
pack-guide-columns = Код пишут латиницей, а названий хватит на одном языке. У каждого заголовка в таблице есть примечание: наведите на него указатель.
pack-guide-drop = Загрузите файл сюда. Вы увидите карты или ошибки, а боты проверят, можно ли выиграть.
pack-drop = Перетащите набор сюда
pack-choose = Выбрать файл
pack-formats = .xlsx, .ods, .csv, .toml или .json
pack-paste = Или вставьте ссылку друга
pack-reading = Читаем { $file }
pack-unreadable = Не удалось прочитать { $file }. Выберите сохранённый файл, а не папку.
pack-one-file = Набор — это один файл. Перетаскивайте их по одному.
pack-sound = Ошибок нет
pack-faults =
    { $count ->
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[many] { $count } ошибок
    }
pack-mend = Набор не добавлен. Исправьте файл, сохраните его и выберите снова.
pack-sheet = Лист «{ $sheet }»
pack-row = Строка { $row }
pack-column = Столбец { $column }
pack-whole-file = Файл
pack-nearest = Может быть, «{ $nearest }»?
pack-also-rows = То же { $count ->
        [1] в строке
       *[other] в строках
    } { $places }.
pack-also = То же: { $places }.
pack-notes = Замечания
pack-keep = Сохранить
pack-not-kept = Набор ещё не сохранён. Если начать игру или проверку, он сохранится сам.
pack-play = Играть
pack-winnable = Можно ли выиграть?
pack-delete-title = Удалить набор?
pack-delete-text = Набор «{ $name }» исчезнет. В начатых с ним партиях останется своя копия.
pack-search = Найти по названию
pack-none-found = В наборе нет ничего с таким названием.
pack-more = Показать ещё (осталось { $left })
pack-group =
    { $group ->
        [heroes] Герои
        [locations] Локации
        [quests] Задания
        [monsters] Чудовища
        [perils] Ловушки, проклятия, сдвиги и захваты
        [rules] Домашние правила
        [enemies] Враги
        [traps] Ловушки
        [gear] Сокровища и преимущества
        [tables] Таблицы для двух кубиков
        [items] Предметы
        [characters] Персонажи
        [legends] Легенды
        [gangs] Фракции
        [scenes] Сцены
        [stories] Сюжеты
        [towns] Города
       *[tricks] Карты
    }
pack-streets = Какое здание
pack-all-gangs = Все фракции
