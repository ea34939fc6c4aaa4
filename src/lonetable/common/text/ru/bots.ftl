error-bot-has-no-turn = Бот выбирает только в ход игрока, а { $is_over ->
        [1] эта партия окончена.
       *[0] сейчас дело за случаем: примените один из исходов state.chances().
    }
error-own-bot-form = «{ $bot }» — не имя функции. Пишите МОДУЛЬ:ФУНКЦИЯ, например mybot:choose для файла mybot.py в этой папке.
error-own-bot-import = Не удалось импортировать бота { $bot }: { $error }
error-own-bot-not-function = Бот { $bot } — не функция. Нужно так: def choose(state, rng)
error-own-bot-needed = В этой партии играет бот { $bot }. Чтобы продолжить с ним, добавьте --bot { $bot }
error-own-bot-raised = Бот { $bot } выбросил исключение { $error }.
error-own-bot-illegal = Бот { $bot } вернул недопустимое действие. { $fault }
error-own-bot-corrects = Бот { $bot } вернул «{ $action }», но вносить поправки может только человек.
error-own-bot-endless = Бот { $bot } ходит по кругу: партия не кончилась, хотя число его решений дошло до { $decisions }.
error-own-bot-saved = { $failure } Партия сохранена; посмотреть позицию: lonetable replay { $file }
error-own-bot-unsaved = { $failure } Сохранить партию не удалось. { $fault }
