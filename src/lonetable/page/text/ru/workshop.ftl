workshop = Мастерская
workshop-what = Придумайте домашнее правило или карту, испытайте и отправьте другу.
workshop-start = Добавить карты или правила
workshop-start-copy = Скопировать всю коробку
workshop-edit-copy = Изменить копию
workshop-gone = В этом браузере нет такого черновика. Возможно, он удалён.
workshop-unnamed = Мой набор
workshop-copy-of = { $name }, копия
workshop-unsaved = Браузер не может сохранить черновик: его память заполнена или отключена. Перед уходом нажмите «Отправить» и сохраните файл.
workshop-draft-name = Название набора
workshop-add-rule = Правило
workshop-add-card = Карта
workshop-empty = Здесь пока пусто. Всё, что вы добавите, будет играть вместе с обычными картами.
workshop-to-pack = Напечатать или сохранить таблицей
workshop-delete = Удалить черновик
workshop-delete-title = Удалить черновик?
workshop-delete-text = Черновик «{ $name }» исчезнет. Если вы его испытывали или отправляли, та версия останется среди наборов.
workshop-saved = Черновик сам сохраняется в этом браузере. Когда вы его испытываете или отправляете, он попадает в наборы, а значит, и в резервные копии.
workshop-redo = Вернуть
workshop-try = Испытать
workshop-trying = «Испытать» начнёт партию, где эта карта уже у вас или выпадет первой. «Назад» в браузере вернёт сюда.
workshop-compare = Что это меняет?
workshop-other-faults = В другой карте этого набора ошибка. Исправьте её, чтобы играть.
workshop-kind = Вид
workshop-start-from = С чего начать
workshop-which = Что взять
workshop-name = Название
workshop-add = Добавить
workshop-copy = Сделать копию
workshop-choose-picture = Выбрать картинку
workshop-drop-picture = Убрать картинку
workshop-bad-picture = Файл { $file } не подходит. Нужна картинка PNG, JPEG или WebP размером до { $megabytes } МБ.
workshop-add-ability = Добавить способность
workshop-drop-ability = Убрать эту способность
workshop-when = Когда
workshop-if = Если
workshop-then = Тогда
workshop-cost = Цена
workshop-how = Как
workshop-either = Либо
workshop-or = Либо же
workshop-test = Бросок
workshop-passed = Успех
workshop-failed = Провал
workshop-condition = Условие
workshop-effect = Действие
workshop-sense = Выполнено ли условие
workshop-so = … это так
workshop-not-so = … это не так
workshop-add-condition = Добавить условие
workshop-add-cost = Добавить цену
workshop-add-effect = Добавить действие
workshop-number = { $of }: число
workshop-remove = Убрать: { $what }
workshop-way =
    { $way ->
        [copy] С копии
        [change] Изменить готовое
       *[new] С нуля
    }
workshop-fork =
    { $fork ->
        [test] По броску кубика
        [or] Игрок выбирает одно из двух
       *[none] Всегда, как выше
    }

## Sending rules to a friend

send = Отправить
send-share = Поделиться
send-too-large = В ссылку это не помещается. Отправьте файл.
send-paste = Эта ссылка ведёт на ваш компьютер и по нажатию не откроется. Другу нужно вставить её у себя на экране «Наборы».
send-address = Сайт, который откроет ссылка
send-address-help = Если вы знаете сайт с Lonetable, укажите его адрес, и ссылка откроется там.
send-file = Сохранить файлом
send-file-help = В файле лежат правила, карты и картинки. Он открывается на экране «Наборы».
received = Правила от друга
received-for = Вам прислали для игры { $title }
received-not-kept = Пока вы не нажмёте кнопку, на устройстве ничего не сохранится.
