## Игры и параметры

error-unknown-game = Игры «{ $game }» нет. Выберите из списка: { $games }.
error-unknown-option = Параметра «{ $option }» нет. Выберите из списка: { $options }.
error-unknown-figure = Числа «{ $option }» нет. У этой карты есть: { $figures }.
error-unknown-card = В наборе нет карты «{ $card }» с числами, которые можно менять.{ $nearest ->
        [none] {""}
       *[other] {" "}Может быть, «{ $nearest }»?
    }
error-bad-figures = При { $figures } набор не работает: { $fault }
error-unknown-preset = Набора правил «{ $preset }» нет. Выберите из списка: { $presets }.
error-unknown-bot = Бота «{ $bot }» нет. Выберите из списка: { $bots }.
error-unknown-language = Языка «{ $lang }» нет. Выберите из списка: { $languages }.
error-unknown-dice = Режима кубиков «{ $dice }» нет. Выберите из списка: { $choices }.
error-bad-number = { $option }: значение «{ $value }» не подходит. Укажите целое число от { $low } до { $high }.
error-bad-switch = { $option }: значение «{ $value }» не подходит. Укажите true или false.
error-bad-text = { $option }: значение «{ $value }» не подходит. Укажите одну строку текста.
error-bad-choice = { $option }: значение «{ $value }» не подходит. Выберите из списка: { $choices }.
error-seat-count = В этой игре { $seats ->
        [one] { $seats } место
        [few] { $seats } места
       *[many] { $seats } мест
    }, а игроков указано: { $given }. Укажите по одному на каждое место.
error-no-such-seat = Места { $seat } нет. Укажите место от 0 до { $last }.

## Действия

error-illegal-action = Действие «{ $action }» сейчас невозможно. Выберите из списка: { $legal }.
error-action-not-text = { $action } не является действием. Передайте его строкой, как в списке actions().
error-impossible-roll = «{ $action }» не может выпасть на { $dice }. Укажите от roll { $low } до roll { $high }.
error-roll-needed = Перед «{ $action }» нужен бросок { $dice }. Укажите от roll { $low } до roll { $high }.
error-game-over = Для «{ $action }» уже поздно: партия окончена. Начните новую.
error-not-your-turn = С «{ $action }» придётся подождать: сейчас ходит игрок { $player }.
error-nothing-to-undo = Отменять пока нечего. Сначала сделайте ход.
error-needs-take-back = С тех пор бросали кубики, открывали карты или ходил другой игрок. Просто отменить ход уже нельзя, но его можно взять назад.
error-stale-revision = Партия уже ушла вперёд, к версии { $revision }. Загрузите её заново и повторите ход.

## Файлы

error-cannot-read = Не удалось прочитать { $file }: { $why }. Проверьте путь.
error-cannot-write = Не удалось записать { $file }: { $why }. Выберите другое место.
error-in-file = { $file }: { $fault }
error-file-too-large = Lonetable не читает файлы больше { $limit } МБ. Проверьте, тот ли это файл.
error-file-not-text = Это не текст в кодировке UTF-8 или UTF-16. Проверьте, тот ли это файл, и сохраните его в UTF-8.
os-missing = такого файла или папки нет
os-folder = это папка
os-denied = нет прав доступа
os-full = на диске нет места

## Записи партий

error-record-empty = Файл пуст. Сохраните запись партии ещё раз.
error-record-broken = Запись оборвана или повреждена в строке { $line }. Сохраните её ещё раз или возьмите другую копию.
error-record-foreign = Это не запись партии Lonetable. Выберите файл, сохранённый из Lonetable.
error-record-newer = Запись сделана в более новой версии Lonetable (формат { $version }, а эта версия читает до { $known }). Обновите Lonetable.
error-record-newer-rules = Партия сыграна по более новым правилам (редакция { $version }, а здесь { $known }). Обновите Lonetable.
error-record-too-long = В записи больше шагов, чем бывает в партии: Lonetable читает не более { $limit }. Проверьте, тот ли это файл.
error-record-field = Запись повреждена: поля { $field } нет или оно заполнено неверно. Сохраните её ещё раз или возьмите другую копию.
error-record-step = Шаг { $step } в записи недопустим. { $fault }
error-record-astray = Шаги в записи не приводят к сохранённой в ней позиции. Сохраните её ещё раз или возьмите другую копию.

## Наборы

error-pack-syntax = Это не TOML: { $why }. Исправьте эту строку.
error-pack-other-game = Набор сделан для игры «{ $found }», а не «{ $game }». Укажите game = "{ $game }" или выберите другой набор.
error-pack-newer = У набора формат { $version }, а эта версия Lonetable читает до { $known }. Обновите Lonetable.
error-pack-by-id = Набора «{ $pack }» здесь нет. Выберите из списка: { $packs }.
error-pack-fault = { $where }: { $fault }{ $nearest ->
        [none] {""}
       *[other] {" "}Может быть, «{ $nearest }»?
    }
error-pack-one-line = в тексте есть перевод строки или управляющий знак. Уберите его.
error-pack-missing = этого поля не хватает. Добавьте его.
error-pack-extra = такого поля не бывает. Удалите его или проверьте написание.
error-pack-choice = «{ $value }» здесь не подходит. Выберите из списка: { $choices }.
error-pack-too-low = { $value } — слишком мало. Укажите не меньше { $limit }.
error-pack-too-high = { $value } — слишком много. Укажите не больше { $limit }.
error-pack-too-few = слишком мало элементов или букв. Нужно не меньше { $limit }.
error-pack-too-many = слишком много элементов или букв. Нужно не больше { $limit }.
error-pack-id = «{ $value }» не годится как идентификатор. Начните с буквы и используйте строчные латинские буквы, цифры и дефисы.
error-pack-same-id = идентификатор «{ $value }» уже занят. Дайте каждой карте свой.
error-pack-type = у значения «{ $value }» не тот тип. Укажите { $type ->
        [int] целое число
        [bool] true или false
        [string] текст в кавычках
        [list] список в квадратных скобках
       *[other] таблицу с полями
    }.

## Хранилище

error-saved-gang-name = В названии состава должно быть от 1 до { $most } печатных знаков. Назовите его иначе.
error-no-such-game = Сохранённой партии «{ $id }» нет. Найдите нужную в списке партий.

## Сервер

error-no-token = Нужен ключ игрока. Передайте его в заголовке «Authorization: Bearer TOKEN».
error-wrong-token = Ссылка (или ключ игрока) не подходит к этой партии или уже заменена. Попросите у хозяина стола новую.
error-secret-seat = Чужие карты скрыты до конца партии. Смотрите со своего места.
error-foreign-host = Адрес «{ $host }» не относится к этому столу. Откройте его через localhost или 127.0.0.1.
error-foreign-origin = Странице с «{ $origin }» нельзя обращаться к этому столу. Откройте его собственную страницу.
error-bad-request = В запросе нет поля { $field } или оно заполнено неверно. Отправьте JSON с нужными полями.
error-unknown-field = У этого маршрута нет поля «{ $field }». Уберите его или проверьте написание.
error-request-too-large = Запрос больше { $limit } МБ. Отправьте запрос поменьше.
error-no-such-route = Маршрута { $method } { $path } нет. Проверьте адрес и метод.
error-no-port = Не удалось открыть порт { $port } на { $host }: { $why }. Попробуйте другой --port или --host.

## Долгая работа

error-worker-lost = Рабочий процесс завершился, не дав ответа: возможно, не хватило памяти. Ничего не потеряно, попробуйте ещё раз.
error-still-playing = Партии ещё идут. Остановите их или дождитесь конца.
error-job-gone = Этот расчёт уже не идёт. Запустите его заново.

## Сохранённые наборы правил

error-preset-name = В названии набора правил должно быть от 1 до { $most } знаков, в одну строку.
error-preset-taken = Набор правил «{ $preset }» уже есть. Выберите другое название.
error-no-printout = У игры { $game } нет версии для печати. Играйте на странице или в терминале.
    .page = У игры { $game } нет версии для печати.
error-daily-date = «{ $date }» — не дата. Напишите today или дату вида 2026-03-08.
    .page = «{ $date }» — не дата, и расклада на неё нет. Сегодняшний уже готов.
error-daily-future = { $date } ещё нигде не наступило, и расклада пока нет. Сыграйте сегодняшний или проверьте часы устройства.
error-no-daily = В игре { $game } нет расклада дня.
error-daily-flags = У расклада дня свои правила, места и кубики. Уберите { $flags }.
error-challenge-unfinished = Вызов можно отправить только по законченной партии. Сначала доиграйте её.
error-challenge-damaged = Расклад в этом вызове повреждён. Попросите прислать снова или сыграйте по тем же правилам с новым раскладом.
error-challenge-other-rules = Этот вызов создан по { $is_newer ->
        [1] более новым правилам. Обновите Lonetable, чтобы сыграть его расклад,
       *[0] старым правилам, и очки нельзя сравнить. Попросите новый
    } или сыграйте с теми же настройками и новым раскладом.
error-sent-pack-missing = Нужен набор «{ $pack }», а в этом Lonetable его нет. Обновитесь или попросите прислать набор файлом.
