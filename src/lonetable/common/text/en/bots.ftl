error-bot-has-no-turn = A bot chooses only on a seat's turn, and { $is_over ->
        [1] this game is over.
       *[0] this is a chance step: apply one of state.chances().
    }
error-own-bot-form = "{ $bot }" does not name a function. Write MODULE:FUNCTION, such as mybot:choose for the file mybot.py in this folder.
error-own-bot-import = The bot { $bot } can't be imported: { $error }
error-own-bot-not-function = The bot { $bot } is not a function. It should be: def choose(state, rng)
error-own-bot-needed = The bot { $bot } plays in this game. To go on with it, add --bot { $bot }
error-own-bot-raised = The bot { $bot } raised { $error }.
error-own-bot-illegal = The bot { $bot } returned an illegal action. { $fault }
error-own-bot-corrects = The bot { $bot } returned "{ $action }", but only a person may correct a game.
error-own-bot-endless = The bot { $bot } is going round in circles: the game has not ended after { $decisions } of its decisions.
error-own-bot-saved = { $failure } The game is saved; to see the position: lonetable replay { $file }
error-own-bot-unsaved = { $failure } The game could not be saved. { $fault }
