version = lonetable { $version } ({ $compiled ->
        [1] скомпилированная сборка
       *[other] сборка на чистом Python
    })
number = { $value }
percent = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 2) }%

serving = Стол открыт по адресу { $address }
serving-elsewhere = Порт { $wanted } недоступен, поэтому выбран { $chosen }.
serving-shared = Это ссылка хозяина: никому её не давайте. Для друзей стол открыт по адресу { $addresses }; начните партию, и на странице появятся ссылка и QR-код для каждого.
serving-stop = Чтобы закончить, нажмите Ctrl-C. Партии сохраняются сами.

games-play = Сыграть: lonetable play { $game } --preset { $preset }
games-going = Начатые партии
    .hint = Продолжить: lonetable play --resume { $id }
games-finished = Сыгранные партии
    .hint = Пересмотреть: lonetable replay { $id }
games-head =
    .id = Код
    .game = Игра
    .saved = Сохранена
    .state = Положение
games-more = И ещё { $count }: полный список выводит --json.

rules-ours = Наши уточнения (в оригинале об этом не сказано или сказано неясно):

replay-step = Шаг { $step } из { $steps }
replay-keys = ← → один шаг   ↑ ↓ десять шагов   Home в начало   End в конец   q выйти
replay-saved = Запись партии сохранена в { $file }.
replay-unfinished = Партия не окончена: { $steps ->
        [one] сделан { $steps } шаг
        [few] сделано { $steps } шага
       *[many] сделано { $steps } шагов
    }.

## Ошибки

error-unknown-command = Команды «{ $command }» нет. Выберите из списка: { $commands }.
error-unknown-flag = У команды «{ $command }» нет ключа { $flag }. { $nearest ->
        [none] Список ключей: { $command } --help.
       *[other] Может быть, { $nearest }?
    }
error-flag-needs-value = После { $flag } нужно значение. Подробнее: { $command } --help.
error-flag-takes-nothing = Ключу { $flag } значение не нужно. Укажите только сам ключ.
error-flag-too-early = Ключи --port и --no-browser не ставят перед «{ $command }». Укажите их после «serve» или без команды.
error-extra-argument = Аргумент «{ $argument }» лишний. Поставьте перед ним нужный ключ; их список: { $command } --help.
error-no-game-named = Не названа игра. Укажите её после команды: { $games }.
error-no-record-named = Не названа партия. Укажите файл с записью, код из списка «lonetable games» или «last».
error-bad-setting = Значение «{ $setting }» не подходит для --set. Укажите ИМЯ=ЗНАЧЕНИЕ, например lives=20.
error-bad-seed = Значение «{ $value }» не подходит для --seed. Укажите целое число.
error-nothing-to-resume = Неоконченных партий нет. Начните новую, без --resume.
error-nothing-to-replay = Сохранённых партий пока нет. Сыграйте партию или укажите файл с записью.
error-resume-other-game = Это партия игры { $found }, а не { $game }. Уберите название игры или выберите другую партию.
error-resume-changes = В начатой партии нельзя изменить { $flags }. Уберите лишнее или начните новую партию.
error-played-elsewhere = Эту партию уже продолжили в другом окне. Вернуться к ней: lonetable play --resume { $id }
error-script-line = Строка { $line }. { $fault } Партия сохранена под кодом { $id }.
