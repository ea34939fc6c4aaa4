prompt-waiting = Ждём игрока { $player }.
offer-pass = Пас
offer-roll = { $subject }
offer-draw = { NAME($subject) }

bot-random = Наугад
    .hint = Делает любой допустимый ход.
bot-novice = Новичок
    .hint = Правила знает, но часто ошибается.
bot-steady = Бывалый
    .hint = Держится простой, но разумной тактики.
bot-best = Мастер
    .hint = Считает наперёд и играет в полную силу.

preset-as-written = Как в правилах
    .hint = Исходные правила без изменений.

preset-easy = Легко
    .hint = Наименьшее изменение правил, при котором бывалый игрок выигрывает три партии из четырёх.
preset-fair = На равных
    .hint = Наименьшее изменение правил, при котором бывалый игрок выигрывает каждую вторую партию.
preset-hard = Трудно
    .hint = Наименьшее изменение правил, при котором бывалый игрок выигрывает одну партию из четырёх.

odds-often = Бывалый игрок выигрывает около { $percent }% партий.
odds-seldom = Бывалый игрок выигрывает примерно 1 партию из { $games }.

rules-house-rules = Ниже указаны исходные значения. Любое из них можно изменить перед новой партией.
    .title = Домашние правила
rules-house-rules-rule = Правило
rules-house-rules-option = Параметр
rules-house-rules-default = Исходно
rules-house-rules-values = Значения
rules-house-rules-meaning = Что меняет
rules-any-text = текст
rules-by-the-rules = по правилам
rules-house-rules-range = { $help } От { $low } до { $high }.
rules-figure = { $card }: { $figure }
    .help = На карте: { $usual }.
rules-switch = { $on ->
        [1] да
       *[other] нет
    }

percent-figure = { $value }%
percent-margin = { $figure } ± { $margin }
