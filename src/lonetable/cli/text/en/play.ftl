keys = h hint   u undo   l log   ? help   q quit
tip = Tip: { $tip }
orders-switched = { $on ->
        [1] You will be asked only what is worth a thought.
       *[other] You will be asked everything.
    }
tips-switched = { $on ->
        [1] Tips are on.
       *[other] Tips are off. Start with --no-tips to keep them off.
    }
player-asked = Player { $player }. { $prompt }
curtain = Pass the keyboard to player { $player }, and look away. Player { $player }: press Enter.
type-roll = Type what you rolled.
wrong-entry = "{ $typed }" is not a choice now. Type a number from 1 to { $last }, or ? for help.
wrong-roll = The dice can't show that. Type a number from { $low } to { $high }.
warning-ask = { $label }?
yes-or-no = (y/N)
take-back = You have seen how that move turned out. You may take it back, but the record will say so.
    .ask = Take it back?
undone = { $take_back ->
        [1] The move is taken back.
       *[other] The move is undone.
    }
page-more = Enter: more, q: back to the game
page-earlier = Enter: earlier, q: back to the game
page-last = Enter: back to the game
board-switch = { $value ->
        [1] yes
       *[other] no
    }

help-entry = Type a choice's number, its name or its notation, and press Enter.
help-rulebook = The rules: lonetable rules { $game }

## Words that may be typed in place of a key, with commas between them

typed-yes = y, yes
typed-run = go on
    .help = Play on until something changes, where that is offered.
typed-undo = undo
    .help = Undo your last choice. It asks first if that would be a take-back.
typed-take-back = take back, take-back, takeback
    .help = Take a move back even after the dice. The record will say so.
typed-log = log
    .help = Read the whole story so far.
typed-orders = orders
    .help = Be asked every question, or only those that are worth a thought.
typed-tips = tips
    .help = Switch the tips off, or on again.
typed-hint = hint
    .help = Show the best choice and the chances to win. The record will say so.
typed-help = help
    .help = Show this help.
typed-quit = quit, exit
    .help = Leave. The game is saved at every step.

## The end

ending-winners = { $count ->
        [0] Nobody wins.
        [1] Player { $players } wins.
       *[other] Players { $players } win.
    }
ending-bot = { $number } (a bot)
ending-score = Score { $total }: { $parts }.
ending-master = On this deal the Master { $has_won ->
        [1] won
       *[0] lost
    }, with a score of { $points }.
ending-to-paste = To paste into a chat:
    { $lines }
ending-take-backs = { $count ->
        [one] { $count } move was
       *[other] { $count } moves were
    } taken back.
ending-hints = { $count ->
        [one] { $count } hint was
       *[other] { $count } hints were
    } asked for.
parting-saved = The game is saved. Go on: lonetable play --resume { $id }
parting-over = Watch it again: lonetable replay { $id }
parting-review = See what decided it: lonetable review { $id }
parting-gentler = A gentler game: lonetable play { $game } --preset { $preset }
script-unused = The game ended before line { $line }, so the input from there on is unused.
odds-legend = (? explains the percentages)
