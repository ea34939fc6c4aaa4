version = lonetable { $version } ({ $compiled ->
        [1] compiled
       *[other] plain Python
    })
number = { $value }
percent = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 2) }%

serving = The table is at { $address }
serving-elsewhere = Port { $wanted } is not free, so it took { $chosen }.
serving-shared = That link is the host’s: keep it to yourself. Friends reach the table at { $addresses }; start a game, and the page shows a link and a QR code for each.
serving-stop = Ctrl-C stops it. Your games are saved.

games-play = Play: lonetable play { $game } --preset { $preset }
games-going = Games in progress
    .hint = Go on: lonetable play --resume { $id }
games-finished = Finished games
    .hint = Watch again: lonetable replay { $id }
games-head =
    .id = Id
    .game = Game
    .saved = Saved
    .state = Where it stands
games-more = And { $count } more: --json lists them all.

rules-ours = Our rulings, where the source is silent or unclear:

replay-step = Step { $step } of { $steps }
replay-keys = ← → one step   ↑ ↓ ten steps   Home start   End finish   q quit
replay-saved = The record is in { $file }.
replay-unfinished = The game is unfinished after { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }.

## Errors

error-unknown-command = There is no command "{ $command }". Choose from: { $commands }.
error-unknown-flag = "{ $command }" has no option { $flag }. { $nearest ->
        [none] See { $command } --help.
       *[other] Did you mean { $nearest }?
    }
error-flag-needs-value = { $flag } needs a value after it. See { $command } --help.
error-flag-takes-nothing = { $flag } takes no value. Give it alone.
error-flag-too-early = --port and --no-browser can't stand before "{ $command }". Give them after "serve", or with no command.
error-extra-argument = "{ $argument }" is one argument too many. Put its option before it, or see { $command } --help.
error-no-game-named = No game is named. Give one after the command: { $games }.
error-no-record-named = No game is named. Give a record's file, an id from "lonetable games", or "last".
error-bad-setting = --set can't be "{ $setting }". Give OPTION=VALUE, such as lives=20.
error-bad-seed = --seed can't be "{ $value }". Give a whole number.
error-nothing-to-resume = There is no unfinished game to resume. Start one without --resume.
error-nothing-to-replay = There is no saved game yet. Play one first, or give a record's file.
error-resume-other-game = That is a game of { $found }, not { $game }. Leave the game's name out, or resume another.
error-resume-changes = { $flags } can't change a game that has begun. Leave that out, or start a new game.
error-played-elsewhere = This game has been played on in another window. Pick it up with: lonetable play --resume { $id }
error-script-line = Line { $line }: { $fault } The game is saved as { $id }.
