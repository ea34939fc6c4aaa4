## Games and options

error-unknown-game = There is no game "{ $game }". Choose from: { $games }.
error-unknown-option = There is no option "{ $option }". Choose from: { $options }.
error-unknown-figure = There is no figure "{ $option }". That card has: { $figures }.
error-unknown-card = The pack has no card "{ $card }" with a figure to change.{ $nearest ->
        [none] {""}
       *[other] {" "}Did you mean "{ $nearest }"?
    }
error-bad-figures = With { $figures } the pack does not work: { $fault }
error-unknown-preset = There is no preset "{ $preset }". Choose from: { $presets }.
error-unknown-bot = There is no bot "{ $bot }". Choose from: { $bots }. In a command, name your own as MODULE:FUNCTION.
error-unknown-language = There is no language "{ $lang }". Choose from: { $languages }.
error-unknown-dice = The dice can't be "{ $dice }". Choose from: { $choices }.
error-bad-number = { $option } can't be "{ $value }". Give a whole number from { $low } to { $high }.
error-bad-switch = { $option } can't be "{ $value }". Give true or false.
error-bad-text = { $option } can't be "{ $value }". Give one line of text.
error-bad-choice = { $option } can't be "{ $value }". Choose from: { $choices }.
error-seat-count = This game has { $seats ->
        [one] { $seats } seat
       *[other] { $seats } seats
    }, but { $given } were named. Name one player for each seat.
error-no-such-seat = There is no seat { $seat }. Give a seat from 0 to { $last }.

## Actions

error-illegal-action = "{ $action }" is not possible now. Choose from: { $legal }.
error-action-not-text = { $action } is not an action. Give its words as text, as actions() lists them.
error-impossible-roll = "{ $action }" is not a result that { $dice } can show. Give roll { $low } to roll { $high }.
error-roll-needed = "{ $action }" must wait for a roll of { $dice }. Give roll { $low } to roll { $high }.
error-game-over = "{ $action }" comes after the end of the game. Start a new game.
error-not-your-turn = "{ $action }" must wait: it is player { $player }'s turn.
error-nothing-to-undo = There is nothing to undo yet. Make a move first.
error-needs-take-back = Dice, cards or another player have had their say since then. Ask for a take-back instead.
error-stale-revision = The game has moved on to revision { $revision }. Load it again before you act.

## Files

error-cannot-read = Can't read { $file }: { $why }. Check the path.
error-cannot-write = Can't write { $file }: { $why }. Choose another place.
error-in-file = { $file }: { $fault }
error-file-too-large = The file is larger than { $limit } MB, which is more than Lonetable reads. Check that it is the right one.
error-file-not-text = The file is not text in UTF-8 or UTF-16. Check that it is the right one, and save it as UTF-8.
os-missing = there is no such file or folder
os-folder = it is a folder
os-denied = permission is denied
os-full = the disk is full

## Records

error-record-empty = The file is empty. Export the record again.
error-record-broken = The record is cut off or damaged at line { $line }. Export it again, or use another copy.
error-record-foreign = This is not a Lonetable record. Choose a file that Lonetable exported.
error-record-newer = The record comes from a newer Lonetable (format { $version }; this one reads up to { $known }). Update Lonetable.
error-record-newer-rules = The record was played under newer rules (revision { $version }; this Lonetable has { $known }). Update Lonetable.
error-record-too-long = The record has more steps than any game: Lonetable reads up to { $limit }. Check that it is the right file.
error-record-field = The record is damaged: its field { $field } is missing or wrong. Export it again, or use another copy.
error-record-step = Step { $step } of the record is illegal: { $fault }
error-record-astray = The record's steps do not lead to the position that it saved. Export it again, or use another copy.

## Packs

error-pack-syntax = This is not valid TOML: { $why }. Mend that line.
error-pack-other-game = The pack is for "{ $found }", not "{ $game }". Set game = "{ $game }", or choose another pack.
error-pack-newer = The pack has format { $version }, and this Lonetable reads up to { $known }. Update Lonetable.
error-pack-by-id = There is no pack "{ $pack }" here. Choose from: { $packs }.
error-pack-fault = { $where }: { $fault }{ $nearest ->
        [none] {""}
       *[other] {" "}Did you mean "{ $nearest }"?
    }
error-pack-one-line = the text has a line break or a control character. Remove it.
error-pack-missing = this field is missing. Add it.
error-pack-extra = there is no such field. Remove it, or check its spelling.
error-pack-choice = "{ $value }" is not allowed here. Choose from: { $choices }.
error-pack-too-low = { $value } is too low. Give { $limit } or more.
error-pack-too-high = { $value } is too high. Give { $limit } or less.
error-pack-too-few = there are too few entries or letters. Give at least { $limit }.
error-pack-too-many = there are too many entries or letters. Give at most { $limit }.
error-pack-id = "{ $value }" is not an id. Use small Latin letters, digits and hyphens, starting with a letter.
error-pack-same-id = the id "{ $value }" is already taken. Give each card its own.
error-pack-type = "{ $value }" is of the wrong type. Give { $type ->
        [int] a whole number
        [bool] true or false
        [string] text in quotes
        [list] a list in square brackets
       *[other] a table of fields
    }.

## The store

error-saved-gang-name = A gang's name takes 1 to { $most } printable characters. Give it another.
error-no-such-game = There is no saved game "{ $id }". Look it up in the list of games.

## The server

error-no-token = This needs a seat's token. Send it as "Authorization: Bearer TOKEN".
error-wrong-token = This link or token is not for a seat in this game, or has been replaced. Ask the host for a new one.
error-secret-seat = Another seat's hand stays hidden until the game is over. Watch from your own seat.
error-foreign-host = The host "{ $host }" is not this table. Open it at localhost or 127.0.0.1.
error-foreign-origin = A page from "{ $origin }" may not use this table. Open the table's own page.
error-bad-request = The request's { $field } is missing or wrong. Send JSON with the fields that the route asks for.
error-unknown-field = This route takes no field "{ $field }". Remove it, or check its spelling.
error-request-too-large = The request is larger than { $limit } MB. Send a smaller one.
error-no-such-route = There is no route { $method } { $path }. Check the address and the method.
error-no-port = Can't listen on { $host }, port { $port }: { $why }. Try another --port or --host.

## Long work

error-worker-lost = A worker process ended before it had answered, perhaps for lack of memory. Nothing is lost: try again.
error-still-playing = The games are still being played. Stop them, or wait until they end.
error-job-gone = That work is no longer running. Start it again.

## Saved presets

error-preset-name = A preset's name takes from 1 to { $most } characters, on one line.
error-preset-taken = There is already a preset "{ $preset }". Choose another name.
error-no-printout = { $game } has no printout. Play it on the page or in the terminal.
    .page = { $game } has no printout.
error-daily-date = "{ $date }" is not a date. Write today, or a date such as 2026-03-08.
    .page = “{ $date }” is not a date, so it has no deal. Today’s is ready.
error-daily-future = { $date } has not begun anywhere yet, so its deal is not out. Play today's, or check this device's clock.
error-no-daily = { $game } has no daily deal.
error-daily-flags = A daily deal has its own rules, seats and dice. Leave out { $flags }.
error-challenge-unfinished = Only a finished game can be sent as a challenge. Play it to its end first.
error-challenge-damaged = The deal in this challenge is damaged. Ask for it again, or play its rules with a new deal.
error-challenge-other-rules = This challenge was made under { $is_newer ->
        [1] newer rules. Update Lonetable to play its deal
       *[0] older rules, so its scores would not compare. Ask for a new one
    }, or play its settings with a new deal.
error-sent-add-ons-alone = This link or file holds only add-ons, with no pack under them. Ask for it again.
error-sent-pack-missing = This needs the pack "{ $pack }", which this Lonetable lacks. Update, or ask for that pack as a file.
