prompt-waiting = Waiting for player { $player }.
offer-pass = Pass
offer-roll = { $subject }
offer-draw = { NAME($subject) }

bot-random = Random
    .hint = Picks any legal move.
bot-novice = Novice
    .hint = Knows the game, but makes a beginner's mistakes.
bot-steady = Seasoned
    .hint = Plays by quick rules of thumb.
bot-best = Master
    .hint = Thinks ahead, and plays as well as it can.

preset-as-written = As written
    .hint = The rules with nothing changed.

preset-easy = Easy
    .hint = The smallest change that a seasoned player wins three times in four.
preset-fair = Fair
    .hint = The smallest change that gives a seasoned player an even chance.
preset-hard = Hard
    .hint = The smallest change that a seasoned player wins one time in four.

odds-often = A seasoned player wins about { $percent }% of games.
odds-seldom = A seasoned player wins about 1 game in { $games }.

rules-house-rules = Every game starts from the defaults below. Change any of them when you set out a new game.
    .title = House rules
rules-house-rules-rule = Rule
rules-house-rules-option = Option
rules-house-rules-default = Default
rules-house-rules-values = Values
rules-house-rules-meaning = Meaning
rules-any-text = text
rules-by-the-rules = by the rules
rules-house-rules-range = { $help } From { $low } to { $high }.
rules-figure = { $card }: { $figure }
    .help = The card says { $usual }.
rules-switch = { $on ->
        [1] on
       *[other] off
    }

percent-figure = { $value }%
percent-margin = { $figure } ± { $margin }
