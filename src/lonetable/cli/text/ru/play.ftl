keys = h совет   u отмена   l хроника   ? помощь   q выход
tip = Подсказка. { $tip }
orders-switched = { $on ->
        [1] Теперь вопросы будут только по делу.
       *[other] Теперь стол будет спрашивать обо всём.
    }
tips-switched = { $on ->
        [1] Подсказки включены.
       *[other] Подсказки выключены. Чтобы сразу играть без них, добавьте --no-tips.
    }
player-asked = Игрок { $player }. { $prompt }
curtain = Передайте клавиатуру игроку { $player } и отвернитесь. Игрок { $player }, нажмите Enter.
type-roll = Введите, сколько выпало.
wrong-entry = Варианта «{ $typed }» нет. Введите номер от 1 до { $last } или ? для справки.
wrong-roll = Столько выпасть не может. Введите число от { $low } до { $high }.
warning-ask = { $label }?
yes-or-no = (да/Нет)
take-back = Вы уже видели, чем обернулся этот ход. Взять его назад можно, но в записи партии останется пометка.
    .ask = Взять ход назад?
undone = { $take_back ->
        [1] Ход взят назад.
       *[other] Ход отменён.
    }
page-more = Enter — дальше, q — к игре
page-earlier = Enter — что было раньше, q — к игре
page-last = Enter — вернуться к игре
board-switch = { $value ->
        [1] да
       *[other] нет
    }

help-entry = Введите номер варианта, его название или обозначение в нотации и нажмите Enter.
help-rulebook = Правила: lonetable rules { $game }

## Слова, которые можно ввести вместо клавиши, через запятую

typed-yes = д, да
typed-run = дальше
    .help = Продолжать, пока что-нибудь не изменится (если это предложено).
typed-undo = отмена, отменить
    .help = Отменить последний выбор. После броска стол сначала переспросит.
typed-take-back = назад, взять ход назад
    .help = Взять ход назад даже после броска. В записи останется пометка.
typed-log = хроника
    .help = Прочитать всю хронику партии.
typed-orders = вопросы
    .help = Задавать все вопросы или только те, над которыми стоит подумать.
typed-tips = подсказки
    .help = Выключить подсказки или включить их снова.
typed-hint = совет
    .help = Показать лучший ход и шансы на победу. В записи останется пометка.
typed-help = помощь, справка
    .help = Показать эту справку.
typed-quit = выход, выйти
    .help = Выйти. Партия сохраняется после каждого шага.

## Конец партии

ending-winners = { $count ->
        [0] Победителя нет.
        [1] Побеждает игрок { $players }.
       *[other] Побеждают игроки { $players }.
    }
ending-bot = { $number } (бот)
ending-score = Счёт { $total }: { $parts }.
ending-master = В этом раскладе бот Мастер { $has_won ->
        [1] победил
       *[0] проиграл
    } со счётом { $points }.
ending-to-paste = Для чата:
    { $lines }
ending-take-backs = { $count ->
        [one] { $count } ход взят
        [few] { $count } хода взято
       *[many] { $count } ходов взято
    } назад.
ending-hints = Получено советов: { $count }.
parting-saved = Партия сохранена. Продолжить: lonetable play --resume { $id }
parting-over = Пересмотреть партию: lonetable replay { $id }
parting-review = Что решило исход: lonetable review { $id }
parting-gentler = Партия полегче: lonetable play { $game } --preset { $preset }
script-unused = Партия уже окончена, поэтому строка { $line } и следующие за ней не понадобились.
odds-legend = (что значат проценты: ?)
