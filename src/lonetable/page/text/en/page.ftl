### The page's own words. Only text, variables and selectors on a variable are understood.

## Everywhere

close = Close
cancel = Cancel
to-home = Home
try-again = Try again
trouble-title = That didn’t work
no-such-page = There is no such page. The link may be cut short.
no-board = This game has no board yet. Play it in a terminal: lonetable play { $game }
server-silent = The table isn’t answering. Check that Lonetable is still running; your game is saved.
server-failed = The table couldn’t do that. Reload the page; your game is saved.
seat = Player { $number }

## Home

tagline = Pull up a chair. The table keeps the rules and rolls the dice.
unofficial = Lonetable is an unofficial fan project, not endorsed by the games’ makers. It runs on your own device, and your games stay there.
set-up = Set up your own game
in-progress = In progress
finished = Finished
resume = Resume
replay = Replay
show-all = Show all { $count }
import = Open a file
export = Export the record
delete = Delete
delete-title = Delete this game?
delete-text = { $title }: { $summary }. It can’t be brought back unless you have exported its record.

## A new game

new-game = New game
presets = Difficulty
house-rules = House rules
change-a-card = Change a card…
option-unset = As the rules say
bot-named = { $name } bot.
human = Person
dice = Dice
dice-name =
    { $dice ->
        [real] My own dice
        [real-cards] My dice and cards
       *[computer] On the screen
    }
dice-hint =
    { $dice ->
        [real] You roll real dice and tap or type the result.
        [real-cards] You also draw real cards and name them.
       *[computer] The table rolls for you.
    }
odds-unknown = Nobody has measured the odds of this set-up.
start = Start
quoted = “{ $text }”

## The table

log = The story so far
skip-hint = Click or tap to skip ahead
stop = Stop
thinking =
    { $bots ->
        [1] The bot is thinking
       *[other] Player { $number } is thinking
    }
thinking-stopped = It is the bot’s move.
thinking-resume = Let it play
bots-play = The bots are playing
bots-steps = You can watch the game once it is over. Steps so far: { $count }
undo = Undo
take-back-title = Take it back?
take-back-text = You have already seen what came of that choice. You may still take it back, but the game’s record will show it.
take-back-roll-text = Entered the wrong roll, or changed your mind? You may take it back. The table can’t tell which it was, so the game’s record will show it either way.
take-back = Take back
warning-title = Think twice
hand-over = Pass the screen on. Everyone else, look away.
hand-over-done = It’s me
more = More
tip-done = Got it
tips-off = No more tips
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Whole map or close-up

## The end

show-ending = The ending
again = Play again
another-set-up = Change the set-up
take-backs =
    { $count ->
        [one] With { $count } take-back.
       *[other] With { $count } take-backs.
    }

## Replay

replay-step = Step { $step } of { $steps }
replay-position = Place in the game
replay-first = To the start
replay-back = Step back
replay-play = Play
replay-pause = Pause
replay-next = Step forward
replay-last = To the end

## Rules

rules = Rules
contents = Contents
read-rule = Read the rule
house-rules-here = House rules in this game override the text below.
switch-on = on
switch-off = off
rulings = Our rulings
rulings-hint = The original is silent or unclear here, so these are ours.

## Settings

settings = Settings
language = Language
language-auto = Browser’s
speed = Speed
speed-name =
    { $speed ->
        [slow] Slow
        [fast] Fast
        [instant] Instant
       *[normal] Normal
    }
sound = Sound and vibration
sound-help = Dice, cards, shots and blows. Nothing is told by sound alone.
tips = Tips
tips-help = Explain each rule the first time it matters. Switching them on starts them afresh.
keys = Keyboard
key-space = Space
key-skip = Skip ahead
key-roll = Enter a roll of your own dice
key-yes = Answer “yes”
key-zoom = Zoom the map
key-step = Step back or forward
key-ends = To the start or the end
key-play = Play or pause
