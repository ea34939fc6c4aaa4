help-usage = Вызов: { $usage }
help-commands = Команды:
help-flags = Ключи:
help-examples = Примеры:

help-lonetable = Игровой стол для тех, кто играет один или с друзьями.
    .usage = lonetable [КОМАНДА] [КЛЮЧИ]
    .more = Без команды запускает стол и открывает его в браузере.
    .examples =
        lonetable
        { $games }
        lonetable play --help
help-serve = Запустить стол и открыть его в браузере.
    .usage = lonetable serve [КЛЮЧИ]
    .more = Без --share он доступен только с этого компьютера.
    .examples =
        lonetable serve --port 9000 --no-browser
        lonetable serve --share
help-games = Показать игры, наборы правил и сохранённые партии.
    .usage = lonetable games [КЛЮЧИ]
    .examples = lonetable games
help-rules = Показать правила игры и то, что в них можно изменить.
    .usage = lonetable rules ИГРА [КЛЮЧИ]
    .examples = { $games }
help-play = Сыграть в терминале.
    .usage = lonetable play ИГРА [КЛЮЧИ]
    .more = Каждый шаг сохраняется. Шаги можно подать и на стандартный ввод, по одному в строке: «move left», «roll 7».
    .examples =
        { $games }
        lonetable play --resume last
help-replay = Повтор партию шаг за шагом.
    .usage = lonetable replay ФАЙЛ|КОД|last [КЛЮЧИ]
    .more = Если вывод перенаправлен, печатает всю хронику сразу.
    .examples =
        lonetable replay game.json
        lonetable replay last --save game.json

help-flag-help = Показать эту справку.
help-flag-version = Показать версию и вид сборки.
help-flag-lang = Язык. По умолчанию — как в системе.
    .value = ru|en
help-flag-as_json = Вывести только результат, в формате JSON.
help-flag-port = Порт: по умолчанию { $default }, а если он занят — любой свободный.
    .value = N
help-flag-share = Пускать по приглашениям друзей из локальной сети.
help-flag-host = С --share: принимать соединения только по этому адресу.
    .value = IP
help-flag-public_url = С --share: адрес, по которому стол открыт через обратный прокси.
    .value = URL
help-flag-no_browser = Напечатать адрес, не открывая браузер.
help-flag-settings = Изменить одно правило в выбранном наборе. Ключ можно повторять. Список: «lonetable rules ИГРА».
    .value = ИМЯ=ЗНАЧЕНИЕ
help-flag-preset = Набор правил из списка «lonetable games». По умолчанию — исходные правила.
    .value = ИМЯ
help-flag-seed = Одно и то же число даёт одни и те же броски.
    .value = N
help-flag-dice = «real»: вы бросаете свои кубики и вводите, что выпало. «real-cards»: карты тоже тянете сами. По умолчанию — «computer».
    .value = РЕЖИМ
help-flag-seats = «human» или имя бота, по одному ключу на место. По умолчанию играют только люди.
    .value = ИГРОК
help-flag-daily = Сыграть расклад дня, один для всех: today или дата вида 2026-03-08.
    .value = ДАТА
help-flag-resume = Продолжить партию: сохранённую, из файла или последнюю неоконченную.
    .value = КОД|ФАЙЛ|last
help-flag-no_tips = Играть без подсказок о правилах.
help-play-bots = Бот на места после вашего или на единственное место: его имя или МОДУЛЬ:ФУНКЦИЯ для своего.
help-play-save = Вести запись партии ещё и в этом файле.
    .value = ФАЙЛ
help-replay-save = Не показывать партию, а записать её в этот файл.
    .value = ФАЙЛ
