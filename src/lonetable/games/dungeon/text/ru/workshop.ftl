# Формы мастерской. Сообщения `plain-` заменяют ошибки, в которых приводится набранная запись.

field-name_en = Название по-английски
field-name_ru = Название
field-name_acc = Винительный падеж: вижу кого, что
field-manual = Правило, которое выполняют вручную
field-manual_en = Правило вручную, по-английски
field-manual_ru = Правило вручную, по-русски
field-picture = Картинка
field-abilities = Способности
field-on = Действует по умолчанию
field-always = всегда
field-use = когда вы решите применить
field-flavour_en = Художественный текст по-английски
field-flavour_ru = Художественный текст
field-once = раз за ход
field-life = Здоровье
field-melee = Бой
field-magic = Магия
field-speed = Скорость
field-level = Ур. { $level }
field-treasures = Мест для сокровищ
field-boons = Мест для преимуществ
field-charges = Заряды (0 — без счёта)
field-type = Тип
field-terrain = Местность
field-glory = Слава
field-peril = Риск
field-doors = Двери
field-hazard = На входе
field-threat = Угроза
field-fail = При провале
field-guardian = Страж
field-rooms = Локации
field-sacrifice = Что отдают
field-reward = Награда
field-breed = Порода
field-double = Повторяет характеристики героя
field-copies = Копий в колоде
field-boss = Босс
field-turns = Ходов (0 — пока не снимут)
field-effect = Что происходит
field-price = Цена
field-consumable = На один раз
field-category = Категория: носят только одну такую
field-to = Кладётся на
field-kind = { $name ->
        [hero] Герой
        [location] Локация
        [quest] Задание
        [guardian] Страж
        [monster] Чудовище
        [trap] Ловушка
        [curse] Проклятие
        [shift] Сдвиг
        [warp] Захват
        [treasure] Сокровище
        [boon] Преимущество
        [attachment] Приложение
       *[rule] Домашнее правило
    }
field-group = { $name ->
        [hero] Герой
        [fight] Бой
        [roll] Бросок
        [time] Круг
        [map] Карта подземелья
        [bonus] Прибавки
       *[cards] Карты
    }
field-test = { $name ->
        [melee] Кубик + Бой, нужно …
        [magic] Кубик + Магия, нужно …
        [speed] Кубик + Скорость, нужно …
       *[die] Один кубик, нужно …
    }
field-door = { $name ->
        [locked] Замок на { $target }
       *[trapped] Ловушка на { $target }
    }
field-choice = { $name ->
        [entrance] Вход
        [passage] Проход
        [room] Зал
        [slay] Одолеть стража
        [escort] Проводить из одной локации в другую
        [search] Поиск
        [threat] Испытание
        [sacrifice] Жертва
        [pit] Яма
        [trap] Ловушка
        [fight] Страж
        [open] Проём
        [wall] Стена
        [monster] Чудовище
       *[location] Локацию
    }
breed-name = { $name ->
        [undead] нежить
        [beast] зверь
        [spirit] дух
        [construct] истукан
        [human] человек
        [demon] демон
        [dragon] дракон
       *[giant] великан
    }
plain-phrase-endless = Это можно применять без конца. Отметьте «Раз за ход», добавьте цену или дайте карте заряды.
plain-phrase-roll = Постоянная прибавка, зависящая от броска, может менять только силу удара или бросок против угрозы. Выберите такой эффект или другое «Когда».
plain-phrase-miss = Бросок не может ждать проверки или выбора. Выберите «Только это».
plain-phrase-gain = При получении карты проверка невозможна. Выберите другое «Когда».
plain-pack-attacks = Чудовищу нужны либо Бой, Магия или Скорость, либо характеристики героя, но не то и другое.
plain-pack-room-count = Локаций у задания этого типа должно быть ровно { $count }.
plain-pack-needs-effect = Эта карта ничего не перемещает. Сдвиг должен двигать локацию, а захват — героя.
plain-slip-no-monster = Один из эффектов ничего не даёт: боя с живым чудовищем в этот момент нет.
plain-slip-helps-hero = Эта прибавка достаётся герою, а не чудовищу.
