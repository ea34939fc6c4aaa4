### Редактор города.

editor-map = Карта города. N выбирает следующий предмет, стрелки двигают его.
editor-north = ↑ Север
editor-cm = { $cm } см
editor-size = { $across } × { $along } см
editor-whereabouts = { $name }: { $west } см с запада, { $north } см с севера, { $across } на { $along } см.
editor-help = Перетаскивайте предметы, а за квадратики меняйте размер. Выберите здание, чтобы расставить двери, окна и лестницы.
editor-keys =
    N, Shift+N: следующий предмет, предыдущий
    Стрелки: сдвиг на 1 см, с Shift — размер
    T: повернуть. C: копия. Delete: убрать
    Ctrl+Z, Ctrl+Y: отменить, вернуть

## Инструменты

editor-building = Здание
editor-obstacle = Преграда
editor-table = Стол
editor-open = Открыть
editor-play = Играть
editor-back = Назад к готовым городам
editor-undo = Отменить
editor-redo = Вернуть
editor-turn = Повернуть
editor-copy = Скопировать
editor-add = Добавить: { $name }
editor-most = не больше { $most }
editor-height =
    { $height ->
        [low] низкая
       *[tall] не перелезть
    }

## Выбранный предмет

editor-selected = Выбранный предмет
editor-nothing = Выберите предмет
editor-piece =
    { $kind ->
        [board] Стол и улица
        [doors] Дверь
        [windows] Окно
        [stairs] Лестница
        [ladder] Приставная
        [inner] Перегородка
        [pitched] Скатная
        [flat] Плоская
        [balcony] С балконом
       *[horses] Лошадь
    }
editor-field =
    { $field ->
        [west] От западного края, см
        [north] От северного края, см
        [across] С запада на восток, см
        [along] С севера на юг, см
        [street] От запада до улицы, см
        [street-width] Ширина улицы, см
        [width] Ширина, см
        [at] Отступ по стене, см
        [depth] От фасада, см
        [roof] Крыша
        [low] Можно перелезть
        [bars] Решётка
       *[kind] Вид
    }

## Ошибки и сцены

editor-checking = Проверяем город…
editor-sound = Ошибок нет.
editor-suits = Ошибок нет. Подходящих сцен: { $count } из { $all }.
editor-suits-this = Ошибок нет. Сцену здесь можно сыграть.
editor-faults-title = Сначала исправьте
editor-fault =
    { $name }: { $cause ->
        [town-overlap] мешает «{ $other }». Раздвиньте их.
        [town-off-table] не помещается на столе. Сдвиньте к середине.
        [town-openings] дверям и окнам тесно. Разведите их на { $limit } см.
        [town-door-narrow] дверь уже { $limit } см. Расширьте её.
        [town-door-blocked] дверь загорожена. С обеих сторон нужно место.
        [town-unreachable] в комнату не попасть. Расчистите проход.
        [town-inner-wall] перегородке нет места. Увеличьте здание или уберите её.
        [town-roof-stairs] крыша и лестница не подходят друг другу. Выберите крышу заново.
        [town-stairs] к лестнице не подойти. Передвиньте её или расчистите путь.
        [town-horse] нужно свободное место вне зданий и проход к нему.
        [town-street] улица должна лежать на столе и быть не уже { $limit } см.
       *[town-cut-in-two] с одного конца не пройти на другой. Оставьте проход.
    }
editor-scenes-title = Сцены в этом городе
editor-play-scene = Играть: { $name }
editor-play-help = Город сохранится, и начнётся быстрая партия с компьютером.
editor-set-up = Выбрать банды, игроков или историю

## Открыть и сохранить

editor-open-title = С чего начать
editor-blank = Пустой стол
editor-dealt = Новый город
editor-as-copy = Копия
editor-copy-name = { $name } (копия)
editor-delete-title = Удалить этот город?
editor-save-title = Сохранить город
editor-name = Название города
editor-unnamed = Мой город
editor-replace-title = Заменить город с таким названием?
editor-saved = Город «{ $name }» сохранён.
editor-save-help = Сохранённый город лежит среди ваших наборов как дополнение и попадает в резервные копии. Друг добавит его файл в разделе «Наборы».
editor-print = Распечатать с размерами
editor-print-contents = План и список, по которому город можно собрать на настоящем столе.
editor-lay-out = Построить свой
