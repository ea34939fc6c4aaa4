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
field-name_ins = Творительный падеж: бить чем
field-gender = Род
field-name_plural = Множественное число по-английски
field-name_ru_plural = Множественное число: эти кто
field-name_gen = Родительный падеж: нет кого
field-name_gen_plural = Родительный множественного: пять кого
field-title_en = Заглавие по-английски
field-title_ru = Заглавие игры
field-story_en = Завязка по-английски
field-story_ru = Завязка
field-once = раз за здание
field-items = С чем начинает
field-diagonals = Ходов по диагонали
field-lives = Жизни (обычно 10)
field-bonus = Бонус, если это оружие
field-supply = Чем заряжается
field-gun = Стреляет издалека
field-noisy = Шумит
field-heals = Лечит жизней
field-burns = Годится на коктейль Молотова
field-armour = Как броня отводит рану на
field-toughness = Прибавка к порогу убийства
field-wounds = Сколько жизней отнимает
field-avoid_on = Обходится на
field-fail = Иначе
field-test = Кубик, нужно …
field-kind = { $name ->
        [character] Персонаж
        [item] Предмет
        [streets] Таблица зданий
        [building] Здание
        [enemy] Враг
        [trap] Ловушка
        [theme] Заглавие и завязка
       *[rule] Домашнее правило
    }
field-group = { $name ->
        [hero] Вы
        [fight] Бой
        [buildings] Здания
       *[items] Предметы
    }
field-genders = { $name ->
        [m] мужской
        [f] женский
       *[n] средний
    }
plain-phrase-bag = Размер рюкзака не может зависеть от условия. Уберите «Если».
error-slip-in-no-building = этого нет ни в одном здании, и в игре оно не встретится. Впишите его в таблицу какого-нибудь здания.
error-slip-off-the-streets = этого здания нет в таблице зданий, и в игре оно не встретится. Впишите его туда.
